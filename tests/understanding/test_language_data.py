"""Scenarios, words and examples are data: adding to them, breaking them, and the scorer trained on them."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import yaml

from marketing_assistant.dialogue.commands import SetQuantity, Target
from marketing_assistant.dialogue.state import State
from marketing_assistant.evaluation.cases import load_cases
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.resources import Resources
from marketing_assistant.understanding.checking import faults
from marketing_assistant.understanding.examples import example_of
from marketing_assistant.understanding.explaining import explained
from marketing_assistant.understanding.notation import expanded, read_example
from marketing_assistant.understanding.reader import LocalReader
from marketing_assistant.understanding.scoring.corpus import ExampleCorpus
from marketing_assistant.understanding.scoring.scorer import READY_MADE, file_name
from marketing_assistant.understanding.spans.vocabulary import Vocabulary
from marketing_assistant.wording import UserError

pytestmark = pytest.mark.slow
TESTS = Path(__file__).parents[1]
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
HOTEL = """
name: 客房网络
means: 酒店客房的上网和Wi-Fi
opener: 酒店有80间客房，要做客房网络
ask: [guest_rooms, budget]
slots:
  guest_rooms:
    kind: count
    label: 客房数
    echo: "{value}间客房"
    question: 多少间客房？
    words: {nouns: [客房], units: [间]}
examples:
  - 住客总投诉房间里连不上网
  - 民宿每个房间都要有信号
  - 宾馆的无线网要重做
  - 旅馆房间里wifi很弱
  - 酒店想给客房装无线
  - 客栈住客说上网慢
  - 公寓式酒店每间房要通网
  - 快捷酒店新开业要布网
  - 度假村客房信号差
  - 招待所房间没有网
  - 酒店差评都说wifi不行
  - 青年旅舍要做无线
"""
TEAM = {
    "knowledge_base/scenarios/call_centre.yaml": CALL_CENTRE,
    "knowledge_base/scenarios/hotel.yaml": HOTEL,
    "knowledge_base/language/cues.yaml": "goodbye: [收工]",
    "knowledge_base/language/tables.yaml": "spellings: {监控: [天眼]}\nunits: []",
    "knowledge_base/language/examples/team.yaml": yaml.safe_dump(
        [f"(office) <remove>AP{n}咔嚓" for n in "给先都就"]
    ),
}


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(scope="module")
def team(cache, pricer):
    """A reader and a pricer with a team's own files. It is the one training that these tests pay for."""
    resources = Resources(edits=TEAM)
    reader = LocalReader(resources, cache)
    return {"reader": reader, "pricer": Pricer(resources.scenarios, pricer.catalogue, pricer.today)}


@pytest.fixture(scope="module")
def corpus(resources):
    return ExampleCorpus(resources, Vocabulary(resources))


def test_the_shipped_scorer_is_that_of_the_shipped_data(resources):
    stored = [path.name for path in READY_MADE.glob("scorer-*.npz")]
    assert stored == [file_name(resources)], (
        "run python -m marketing_assistant.understanding.examples --train"
    )


def test_no_long_message_of_a_case_is_an_example(corpus):
    examples = {
        read_example(line).text for name in corpus.files for line in corpus.lines(name) if "{" not in line
    }
    files = (*(TESTS / "conversations").glob("*.yaml"), *(TESTS / "deals").glob("*.yaml"))
    said = {turn.say for case in load_cases(files) for turn in case.turns}
    assert {each for each in said & examples if len(each) > 10} == set()


def test_a_new_scenario_takes_one_file_with_no_words(talk, team):
    state, plan = talk("客户要建呼叫中心，二十个坐席", **team)
    assert (state.needs, plan.asked) == ({"call_centre": {"agents": 20}}, ("recording", "number_type"))
    state, _ = talk("要的，全国热线", "再加5个坐席，不要通话录音，一年预算6万", state=state, **team)
    assert state.needs == {
        "call_centre": {"agents": 25, "recording": False, "number_type": "national", "budget": 5000}
    }
    assert talk("来电太多，客服接不过来", "8个", **team)[0].needs == {"call_centre": {"agents": 8}}


@pytest.mark.parametrize(
    ("message", "given"),
    [
        ("酒店120间客房，住客说wifi太差", {"guest_rooms": 120}),
        ("有个民宿想让每间房都能上网", {}),
        ("宾馆60间房要装无线", {"guest_rooms": 60}),
        ("客人投诉房间没信号，酒店想整改", {}),
        ("新开的旅馆要做网络，30间", {"guest_rooms": 30}),
        ("客房网络想改造", {}),
    ],
)
def test_a_dozen_plain_examples_teach_a_scenario(talk, team, message, given):
    assert talk(message, **team)[0].needs == {"hotel": given}


def test_a_teams_words_of_format_1_still_count(talk, team):
    assert talk("收工", **team)[1].route == "end"
    assert talk("仓库要装天眼", **team)[0].focus == "surveillance"


def test_a_teams_examples_teach_a_wording(talk, team):
    state, _ = talk("办公网络，30人", "AP咔嚓", **team)
    assert [line.category for line in team["pricer"].quote(state).lines] == ["线路"]


@pytest.mark.usefixtures("team")
def test_a_damaged_cache_is_written_again(cache):
    [stored] = cache.iterdir()
    stored.write_bytes(stored.read_bytes()[:100])
    LocalReader(Resources(edits=TEAM), cache)
    assert zipfile.is_zipfile(stored)


def test_a_start_with_the_shipped_data_trains_nothing():
    script = (
        "import sys\n"
        "from marketing_assistant.resources import Resources\n"
        "from marketing_assistant.understanding.reader import LocalReader\n"
        "LocalReader(Resources())\n"
        "sys.exit('scipy.sparse' in sys.modules or 'sklearn' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize("cue", ["'(坐席'", "'a*'"])
def test_a_bad_cue_is_refused_by_name(cue):
    with pytest.raises(UserError, match=r"words\.cues"):
        LocalReader(
            Resources(edits={"knowledge_base/scenarios/a.yaml": f"{CALL_CENTRE}words: {{cues: [{cue}]}}"})
        )


def test_a_bad_example_is_refused_with_its_file():
    with pytest.raises(UserError, match=r"a\.yaml.*nope"):
        LocalReader(Resources(edits={"knowledge_base/language/examples/a.yaml": "- <nope>你好"}))


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("没有标签", "starts with a tag"),
        ("<remark if>你好", "mood"),
        ("(nowhere) <need>3个", "nowhere"),
        ("<need>[你好=add]", "role add"),
        ("<discount>便宜点", "no figure"),
        ("<need>$ZZZ", "no list"),
    ],
)
def test_the_checker_names_the_fault(corpus, line, fault):
    [found] = faults(corpus, [line])
    assert fault in found


def test_a_template_uses_every_alternative():
    assert set(expanded("<remove>$X{不要|删掉|去掉|免了}", {"X": ["AP"]})) == {
        f"<remove>AP{words}" for words in ("不要", "删掉", "去掉", "免了")
    }


def test_a_picked_reading_becomes_an_example_without_the_phone_number(talk, reader, pricer, corpus):
    state, _ = talk("办公网络，30人，200平")
    picked = [SetQuantity(target=Target(product="办公AP 标准版"), quantity=5)]
    line = example_of("AP整5个 13800000000", state, picked, reader, pricer.catalogue, pricer.quote(state))
    assert line == "(office ?video_meetings ?budget) <count>AP整5个"
    assert list(faults(corpus, [line])) == []


def test_an_undone_reading_teaches_that_the_words_change_nothing(talk, reader, pricer):
    state, _ = talk("要装10个摄像头，存30天，1080p，预算500")
    line = example_of("打九折", state, (), reader, pricer.catalogue, pricer.quote(state))
    assert line == "(surveillance) <remark>打九折"


def test_a_reading_is_explained(reader, catalogue):
    lines = explained(reader, "要装8个摄像头", State(), catalogue)
    assert lines[0] == "<need>要装8个摄像头"
    assert "→ SetSlot(intent=surveillance, slot=cameras, value=8)" in lines
