import pytest

from marketing_assistant.importing.draft import Draft
from marketing_assistant.passage import Passage
from marketing_assistant.retrieval.faq import CLOSE
from tests.support.knowledge import faq


@pytest.mark.parametrize(
    ("question", "entry"),
    [
        ("5台，多久能装好？", "多久能装好？"),
        ("客户是开火锅店的 中途取消要罚钱吗", "提前解约有违约金吗？"),
        ("能開專票嗎", "可以开发票吗？"),
        ("客户嫌贵", "太贵了"),
        ("How soon can it be installed?", "How long does installation take?"),
    ],
)
def test_a_paraphrase_gets_the_entry_verbatim(samples, question, entry):
    answer = samples.answer(question, "live_streaming")
    written = next(p for p in samples.contents("faq.csv").passages if p.title.startswith(entry))
    assert (answer.faq.title, answer.faq.text) == (entry, written.text)
    assert answer.passages[0] == answer.faq


@pytest.mark.parametrize(
    "question", ["摄像头防水吗", "积分怎么兑换", "快递多久能到", "多久", "Do you sell iPhones?"]
)
def test_a_foreign_question_gets_nothing(samples, question):
    answer = samples.answer(question)
    assert (answer.faq, answer.passages) == (None, ())


@pytest.mark.parametrize("question", ["空调坏了找谁修", "发票丢了能补吗", "你们营业厅几点下班"])
def test_a_near_miss_is_not_answered_verbatim(samples, question):
    assert samples.answer(question).faq is None


def test_nearness_in_meaning_raises_a_score_but_sends_nothing_verbatim(samples):
    matcher, question = samples._corpus().matcher, "空调坏了找谁修"
    row, plain = matcher.match(question, set(), []).scores[0]
    close, scores = matcher.match(question, set(), [row])
    assert plain < CLOSE < dict(scores)[row]
    assert not close


def test_an_entry_quoted_in_a_longer_question_needs_a_lower_score(knowledge):
    knowledge.publish(faq("a.csv", "饭卡在哪里充值？", "一楼服务台。"))
    quoted, reworded = map(knowledge.answer, ("食堂的饭卡在哪里充值", "食堂的饭卡去哪充值"))
    assert quoted.faq.score == reworded.passages[0].score < CLOSE
    assert reworded.faq is None


def test_every_phrasing_finds_its_own_entry(samples):
    entries = [passage for passage in samples.contents("faq.csv").passages if passage.kind == "faq"]
    found = {line: (samples.answer(line).faq, e.text) for e in entries for line in e.title.splitlines()}
    assert [line for line, (hit, text) in found.items() if not hit or hit.text != text] == []


def test_a_document_answers_with_its_source(samples):
    answer = samples.answer("有没有DDoS防护")
    assert answer.faq is None
    assert (answer.passages[0].title, answer.passages[0].source) == ("网络攻击防护", "服务政策.md")


def test_a_teams_entry_beats_the_sample_and_its_later_file_the_earlier(knowledge):
    knowledge.publish(faq("old.csv", "安装需要多长时间", "九天。"))
    assert knowledge.answer("多久能装好").faq.text == "九天。"
    knowledge.publish(faq("new.csv", "安装需要多长时间", "两天。"))
    assert knowledge.answer("多久能装好").faq.text == "两天。"


def test_a_teams_document_beats_an_invented_sample_answer(knowledge):
    passage = Passage(
        kind="document", title="违约责任", text="提前解约的，违约金为剩余月费的三成。", source=""
    )
    knowledge.publish(Draft(name="合同.md", passages=(passage,)))
    answer = knowledge.answer("提前解约要交违约金吗")
    assert (answer.faq, answer.passages[0].source) == (None, "合同.md")


def test_an_entry_holds_for_its_scenario_or_a_question_that_names_it(knowledge):
    knowledge.publish(faq("all.csv", "有备用线路吗", "没有。"))
    knowledge.publish(faq("leased.csv", "有备用线路吗", "有。", ("leased_line",)))
    assert knowledge.answer("有备用线路吗", "leased_line").faq.text == "有。"
    assert knowledge.answer("有备用线路吗", "office").faq.text == "没有。"
    assert knowledge.answer("专线有备用线路吗", "office").faq.text == "有。"
    assert knowledge.answer("有备用线路吗").faq.text == "没有。"


def test_an_answer_in_another_language_is_offered_but_not_verbatim(samples):
    answer = samples.answer("Do you have IPv6?")
    assert (answer.faq, answer.passages[0].title) == (None, "支持IPv6吗？")
