"""Scenarios and cues are data: adding to them, breaking them, and the classifier trained from them."""

import subprocess
import sys

import numpy as np
import pytest

from marketing_assistant.dialogue.state import State
from marketing_assistant.resources import Resources
from marketing_assistant.understanding import Understander
from marketing_assistant.wording import UserError
from tests.support.conversations import play

FILE = "knowledge_base/scenarios/call_centre.yaml"
CALL_CENTRE = """
name: 呼叫中心
means: 客服坐席的电话线路
opener: 想建一个呼叫中心
ask: [agents, recording, number_type, budget]
slots:
  agents: {kind: count, label: 坐席数, echo: "{value}个坐席", question: 几个坐席？, split: true}
  recording: {kind: flag, label: 通话录音, echo: 要录音, question: 要通话录音吗？}
  number_type:
    kind: choice
    label: 号码类型
    echo: "{value}"
    question: 用本地固话还是全国热线？
    choices: {local: {label: 本地固话}, national: {label: 全国热线}}
examples: [客服每天要接几百个来电, 电销团队要外呼, 来电要排队分给客服, 售后来电太多接不过来]
"""
CASES = """
- name: named
  turns:
    - {say: 客户要建呼叫中心，二十个坐席, needs: {call_centre: {agents: 20}}, asked: [recording, number_type]}
    - {say: 要的，全国热线, needs: {call_centre: {agents: 20, recording: true, number_type: national}}}
    - say: 再加5个坐席，不要通话录音，一年预算6万
      needs: {call_centre: {agents: 25, recording: false, number_type: national, budget: 5000}}
- name: described
  turns:
    - {say: 来电太多，客服接不过来, intent: call_centre}
    - {say: 8个, needs: {call_centre: {agents: 8}}}
"""


def test_a_sixth_scenario_takes_one_file(tmp_path):
    resources, cases = Resources(edits={FILE: CALL_CENTRE}), tmp_path / "cases.yaml"
    cases.write_text(CASES, encoding="utf-8")
    assert [turn for turn in play(Understander(resources), resources.scenarios, cases) if turn.wrong] == []


@pytest.mark.parametrize(
    ("cue", "named"), [("'(坐席'", "words.cues"), ("'a*'", "words.cues"), ("'<nope>'", "nope")]
)
def test_a_bad_cue_is_refused_by_name(cue, named):
    with pytest.raises(UserError, match=named):
        Understander(Resources(edits={FILE: f"{CALL_CENTRE}words: {{cues: [{cue}]}}"}))


def test_a_teams_cue_file_needs_only_the_lists_that_it_changes(classifier_cache, catalogue):
    resources = Resources(edits={"knowledge_base/language/cues.yaml": "goodbye: [收工]"})
    understander = Understander(resources, cache=classifier_cache)
    assert [understander.read(text, State(), catalogue).commands[0].act for text in ("收工", "你好")] == [
        "end",
        "chat",
    ]


@pytest.mark.usefixtures("understander")
def test_a_warm_start_does_not_import_sklearn(classifier_cache):
    script = (
        "import pathlib, sys\n"
        "from marketing_assistant.resources import Resources\n"
        "from marketing_assistant.understanding import Understander\n"
        "Understander(Resources(), cache=pathlib.Path(sys.argv[1]))\n"
        "sys.exit('sklearn' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script, classifier_cache], check=False).returncode == 0


@pytest.mark.usefixtures("understander")
def test_a_damaged_cache_is_trained_again(resources, classifier_cache, catalogue, tmp_path):
    [stored] = classifier_cache.iterdir()
    (tmp_path / stored.name).write_bytes(stored.read_bytes()[:100])
    reading = Understander(resources, cache=tmp_path).read("库房总丢货，想能回放", State(), catalogue)
    assert reading.commands[0].intent == "surveillance"


def test_the_embedder_reads_only_doubtful_messages_and_may_be_down(resources, catalogue):
    seen, down = [], []

    def embed(texts):
        seen.extend(texts)
        if down:
            raise UserError("errors.database_down")
        return np.array([[len(text), 1.0] for text in texts])

    understander = Understander(resources, embed=embed)
    assert len(seen) > 300
    seen.clear()
    down.append(True)
    for message in ("要装8个摄像头", "夜里总有人翻墙偷东西，想能回放"):
        assert understander.read(message, State(), catalogue).commands[0].intent == "surveillance"
    assert seen == ["夜里总有人翻墙偷东西，想能回放"]
