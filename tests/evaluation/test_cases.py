import pytest

from marketing_assistant.dialogue.commands import (
    DeclineQuestion,
    RememberFact,
    SayYes,
    SetSlot,
    SetTerms,
    StartFlow,
)
from marketing_assistant.evaluation.cases import load_cases
from marketing_assistant.evaluation.runner import run
from marketing_assistant.evaluation.saved import case_text, save_case, saved_cases
from marketing_assistant.services import LOCAL
from marketing_assistant.wording import UserError
from tests.support.talk import Talk

ONE = "- {name: one, turns: [{say: 你好}]}\n"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (ONE + "- {name: two, turns: [{say: 你好, intnet: office}]}", ["[two]", "intnet"]),
        ("- {name: one, tag: [a], turns: [{say: 你好}]}", ["[one]", "tag"]),
        ("- {name: one, turns: [{say: 你好, route: selling}]}", ["[one]", "route"]),
        ("- {name: one, turns: [{intent: office}]}", ["[one]", "say"]),
        ("- {name: one, turns: [{say: }]}", ["[one]", "say"]),
        ("- {name: one, turns: [{say: 你好, reply_has: 您好}]}", ["[one]", "reply_has"]),
        ("- {name: one, turns: []}", ["[one]", "turns"]),
        (ONE + "- 你好", ["[2]"]),
        ("- {name: one, turns: [{say: a, say: b}]}", ["say"]),
        (ONE + ONE, ["one"]),
        ("name: one", ["list"]),
        ("# nothing yet", ["没有用例"]),
    ],
)
def test_a_fault_is_named_with_its_file_and_case(cases_of, text, named):
    with pytest.raises(UserError) as refused:
        cases_of(text)
    assert all(words in str(refused.value) for words in ["cases.yaml", *named])


def test_folders_are_searched_and_each_file_is_read_once(tmp_path):
    (tmp_path / "inner").mkdir()
    (tmp_path / "a.yaml").write_text(ONE, encoding="utf-8-sig", newline="\r\n")
    (tmp_path / "inner" / "b.yml").write_text(ONE, encoding="utf-8")
    (tmp_path / "notes.txt").write_text("not a case")
    assert [case.file for case in load_cases([tmp_path, tmp_path / "a.yaml"])] == ["a.yaml", "b.yml"]


def test_a_missing_file_and_another_encoding_are_refused(tmp_path):
    (tmp_path / "gbk.yaml").write_text(ONE, encoding="gbk")
    for name, cause in (("gbk.yaml", "UTF-8"), ("missing.yaml", "读不了")):
        with pytest.raises(UserError, match=cause):
            load_cases([tmp_path / name])


def test_text_stays_as_typed_and_only_the_keys_present_are_expected(cases_of):
    (case,) = cases_of("- name: 7\n  turns:\n  - say: no\n  - {say: 010, intent: null, reply_has: [1.50]}")
    assert [turn.say for turn in case.turns] == ["no", "010"]
    assert [turn.expected for turn in case.turns] == [{}, {"intent": None, "reply_has": ["1.50"]}]


def test_a_conversation_with_buttons_and_private_numbers_replays(assistant, cases_of):
    talk = Talk(assistant)
    records = [
        talk("客户有3个直播间，电话138 1234 5678，身份证110101199003074518"),
        talk("5"),
        talk(
            "已修改",
            acts=[SetSlot(intent="live_streaming", slot="budget", value=900), SetTerms(discount=0.9)],
        ),
        talk("提交", acts=[StartFlow(action="lead")]),
        talk("星河 13912345678", acts=[RememberFact(kind="contact", words="13912345678"), DeclineQuestion()]),
        talk("确认", acts=[SayYes()]),
        talk("再见"),
    ]
    text = case_text("visit", records)
    assert not any(digits in text for digits in ("5678", "4518", "110101"))
    (case,) = cases_of(text)
    assert [turn.acts is not None for turn in case.turns] == [False, False, True, True, True, True, False]
    assert case.turns[2].needs == {"live_streaming": {"rooms": 3, "devices": 5, "budget": 900}}
    assert case.turns[-1].ended
    assert run(assistant, [case]).scores.passed.rate == 1


def test_a_contact_that_was_typed_into_a_flow_is_still_a_contact(assistant, cases_of):
    talk = Talk(assistant)
    records = [talk(text) for text in ("要装8个摄像头", "提交商机", "星河公司，13912345678", "确认")]
    assert records[-1].state.lead_submitted
    assert run(assistant, cases_of(case_text("lead", records))).scores.passed.rate == 1


def test_a_conversation_continued_from_a_summary_is_saved_with_its_start(workspace):
    def finished(job):
        job.done.wait()
        return job.conversation

    conversations, home = workspace.conversations(LOCAL), workspace.settings.home
    first = finished(conversations.end(finished(conversations.send(None, "客户有3个直播间"))))
    second = finished(conversations.send(finished(conversations.continue_from(first)), "预算2000"))
    assert saved_cases(home) == []
    file = save_case(home, "../回访", [turn.record for turn in conversations.turns(second)])
    assert file.parent == home / "cases"
    (case,) = saved_cases(home)
    assert case.start.needs == {"live_streaming": {"rooms": 3}}
    assert run(workspace.assistant(), [case]).scores.passed.count == 2


def test_a_saved_case_fails_once_the_faq_that_it_used_is_gone(workspace):
    knowledge, assistant = workspace.knowledge(LOCAL), workspace.assistant()
    knowledge.add_faq("城南营业厅有停车位吗", "有，地下一层可以免费停两小时。")
    save_case(workspace.settings.home, "停车", [Talk(assistant)("城南营业厅有停车位吗")])
    cases = saved_cases(workspace.settings.home)
    assert run(assistant, cases).scores.passed.rate == 1
    knowledge.roll_back()
    assert "faq" in [mismatch.key for mismatch in run(assistant, cases).failures[0].mismatches]
