import pytest
import yaml

from marketing_assistant.importing.draft import Draft
from marketing_assistant.passage import Passage
from marketing_assistant.resources import Resources
from marketing_assistant.retrieval.index import Index
from tests.support.knowledge import faq

pytestmark = pytest.mark.slow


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


@pytest.mark.parametrize("question", ["积分怎么兑换", "快递多久能到", "多久", "Do you sell iPhones?"])
def test_a_foreign_question_gets_nothing(samples, question):
    answer = samples.answer(question)
    assert (answer.faq, answer.passages, answer.playbook) == (None, (), None)


@pytest.mark.parametrize(
    "question",
    ["空调坏了找谁修", "手机套餐可以升级吗", "你们营业厅几点下班"],
)
def test_a_familiar_question_on_another_subject_gets_no_entry(samples, question):
    assert samples.answer(question).faq is None


@pytest.mark.parametrize("question", ["你们经理的办公室朝南吗", "物业大爷养了几只鸟", "发票是谁发明的"])
def test_an_unrelated_question_gets_nothing_for_sharing_a_word(samples, question):
    answer, entries = samples.answer(question), samples.base.matcher().entries
    assert (answer.passages, answer.playbook) == ((), None)
    assert entries.unrelated(question) > 0.5 > entries.unrelated("物业不让拉线怎么办")


def test_a_remark_is_not_taken_for_a_question_with_its_words(samples):
    answer = samples.answer("探头一共九个，都装在一楼")
    assert (answer.passages, answer.playbook) == ((), None)


def test_one_word_with_several_meanings_finds_no_document(samples):
    assert samples.answer("没送").passages == ()


def test_the_index_reaches_every_entry(samples):
    matcher = samples.base.matcher()
    for row, passage in enumerate(matcher.entries.passages):
        if entry := matcher.entries.playbook.get(passage):
            assert row in samples.base.asked(entry.asks[0], None, matcher).cosines[0], entry.id


def test_an_entry_with_few_phrasings_holds_its_own_against_one_with_many(samples):
    answer = samples.answer("鸭棚里又湿又脏，摄像头撑得住吗", "surveillance")
    assert (answer.faq, answer.playbook.id) == (None, "camera-harsh-places")


def test_chroma_finds_what_words_miss_and_its_outage_costs_no_answer(samples, monkeypatch, pytestconfig):
    text = (pytestconfig.rootpath / "benchmarks/questions/reworded.yaml").read_text(encoding="utf-8")

    def found():
        hits = ((samples.answer(row["ask"]).faq, row) for row in yaml.safe_load(text)["answerable"])
        return {row["ask"] for hit, row in hits if hit and hit.title in row["entry"]}

    with_chroma = found()
    monkeypatch.setattr(Index, "nearest", lambda *_, **__: None)
    assert with_chroma - found()
    assert samples.answer("能开专票吗").faq.title == "可以开发票吗？"


def test_the_playbook_stays_without_the_samples_and_any_entry_outranks_it(knowledge):
    question = "装的话要交押金不"
    assert knowledge.answer(question).faq.source == "faq.csv"
    knowledge.remove_samples()
    answer = knowledge.answer(question)
    assert (answer.passages, answer.playbook.id) == ((), "deposit")
    knowledge.publish(faq("ours.csv", "押金怎么收", "五十元。"))
    assert knowledge.answer(question).faq.text == "五十元。"


def test_a_more_exact_playbook_entry_beats_a_loose_sample(samples):
    answer = samples.answer("收银老掉线", "broadband")
    assert (answer.faq, answer.playbook.id) == (None, "broadband-till-drops")


def test_an_entry_with_one_phrasing_is_found_by_words_that_it_lacks(knowledge):
    knowledge.remove_samples()
    knowledge.publish(faq("ours.csv", "移机怎么办理", "提前五天申请。"))
    assert knowledge.answer("明年要换办公室，线路能带走不").faq.text == "提前五天申请。"


def test_shipped_phrasings_name_only_entries_that_exist(samples):
    entries = samples.base.matcher().entries
    names = {p.title.splitlines()[0] for p in entries.sources.passages if p.kind == "faq"}
    names |= {entry.id for entry in entries.sources.playbook}
    listed = [name for matter in entries.sources.matters for name in matter.entries]
    assert len(listed) == len(names.intersection(listed))


def test_a_teams_entries_gain_from_shipped_phrasings_and_answer_what_those_leave_alone(knowledge):
    knowledge.remove_samples()
    knowledge.publish(faq("a.csv", "对服务不满意怎么投诉", "打热线。"))
    knowledge.publish(faq("b.csv", "400号码怎么办理", "填申请表。"))
    assert knowledge.answer("你们的人踢皮球，上面有没有人管").faq.text == "打热线。"
    assert knowledge.answer("怎么申请400号码").faq.text == "填申请表。"


def test_an_entry_on_a_subject_of_the_teams_own_is_found(knowledge):
    knowledge.publish(faq("a.csv", "饭卡在哪里充值？", "一楼服务台。"))
    assert knowledge.answer("饭卡去哪充值").faq.text == "一楼服务台。"


def test_a_teams_entry_does_not_answer_all_else_that_nothing_shipped_answers(knowledge):
    knowledge.publish(faq("a.csv", "营业厅周末开门吗", "开。"))
    assert knowledge.answer("哪里能买到货架").faq is None


def test_a_damaged_cache_and_a_second_process_give_the_same_answers(knowledge, open_knowledge, settings):
    questions = ("几天能通网", "晚上一开播就转圈", "他嫌贵")
    before = list(map(knowledge.answer, questions))
    [cache] = (settings.home / "cache").glob("projection-*")
    assert list(map(open_knowledge(settings).answer, questions)) == before
    cache.write_bytes(cache.read_bytes()[:1000])
    assert list(map(open_knowledge(settings).answer, questions)) == before


def test_an_edited_playbook_is_learnt_again(knowledge):
    entry = "- {id: tea, kind: stall, asks: [先喝杯茶, 坐下来品品龙井, 尝尝新到的普洱], reply: 好。}"
    assert knowledge.answer("品品新到的龙井茶").playbook is None
    knowledge.base.with_resources(Resources(edits={"knowledge_base/playbook/ours.yaml": entry}))
    assert knowledge.answer("品品新到的龙井茶").playbook.id == "tea"


def test_every_phrasing_finds_its_own_entry(samples):
    entries = [passage for passage in samples.contents("faq.csv").passages if passage.kind == "faq"]
    found = {line: (samples.answer(line).faq, e.text) for e in entries for line in e.title.splitlines()}
    assert [line for line, (hit, text) in found.items() if not hit or hit.text != text] == []


def test_a_document_answers_with_its_source(samples):
    answer = samples.answer("验收不合格怎么办")
    assert answer.faq is None
    assert (answer.passages[0].title, answer.passages[0].source) == ("竣工验收", "服务政策.md")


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
    answer = samples.answer("Is IPv6 or IPv4 supported?")
    assert (answer.faq, answer.passages[0].title) == (None, "支持IPv6吗？")
