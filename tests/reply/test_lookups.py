"""Answers to questions, complaints and requests for advice, with no model."""

import pytest

from marketing_assistant.dialogue import commands as c
from marketing_assistant.resources import Resources
from marketing_assistant.retrieval import Answer, KnowledgeBase
from tests.reply.chatting import CAMERAS, Chat, need


@pytest.fixture
def live(samples):
    chat = Chat(samples.assistant())
    chat("三间六台高清", *need("live_streaming", rooms=3, devices=6, resolution="1080p"))
    return chat


def ask(chat, text):
    return chat(text, c.AskQuestion(topic="knowledge", words=text))


def complain(chat, text, words=None):
    return chat(text, c.RememberFact(kind="complaint", words=words or text))


def test_a_case_answers_the_very_point_that_was_asked(samples):
    chat = Chat(samples.assistant())
    chat("八个摄像头", *need(CAMERAS, cameras=8))
    assert ask(chat, "在外地用手机看监控得有固定IP吗").startswith("不需要固定IP")


def test_the_faq_replaces_a_promise_to_check(live):
    reply = complain(live, "现在那家报修没人管")
    assert reply.startswith("网坏了") and "24小时内修复" in reply and "条款" not in reply
    assert "出故障找谁报修" in live.note


def test_a_sample_answer_leaves_out_the_kind_of_line_that_nobody_has_in_mind(live):
    assert "专线" not in ask(live, "可以暂停使用吗")
    assert "专线" in ask(live, "要是专线，多久能装好")


def test_a_question_with_no_subject_is_not_promised_a_check(live):
    reply = ask(live, "可以开发票吗，这样到底行不行呢")
    assert "发票" in reply and "核实" not in reply and "行不行" in live.note


def test_a_short_question_is_read_with_what_leads_up_to_it(live):
    reply = live("合约没满就不想用了，得赔多少", c.AskQuestion(topic="knowledge", words="得赔多少"))
    assert "违约金" in reply


def test_a_worry_before_a_question_is_met_too(live):
    reply = live("他担心装修好的墙要打孔，能开发票吗", c.AskQuestion(topic="knowledge", words="能开发票吗"))
    assert "发票" in reply and "打孔" in reply


def test_a_description_read_as_a_complaint_gets_no_sympathy(live):
    assert "头疼" not in complain(live, "老板养了只鹦鹉")


def test_a_supposed_fault_is_answered_as_a_question(samples):
    chat = Chat(samples.assistant())
    chat("八个摄像头", *need(CAMERAS, cameras=8))
    assert complain(chat, "万一录像机被人偷走了呢", "录像机被人偷走了").startswith("录像丢不了")


@pytest.mark.parametrize(
    ("text", "words"),
    [("传45G要多长时间", "100M跑满算，45G大约61分钟"), ("20兆传45G要多长时间", "20M跑满算，45G大约5.1小时")],
)
def test_a_transfer_is_timed_at_the_named_speed_or_the_quoted_one(live, text, words):
    assert words in ask(live, text)


def test_a_bare_request_for_words_is_about_the_message_before(live):
    ask(live, "以前用过你们的不好")
    assert "抱歉" in live("这话我怎么接", c.AskForHelp(kind="advice"))


def test_advice_on_the_stage_is_not_added_to_an_answered_question(live):
    live(
        "可以开发票吗，怎么回",
        c.AskQuestion(topic="knowledge", words="可以开发票吗"),
        c.AskForHelp(kind="advice"),
    )
    assert "发票" in live.record.reply and "卡在哪" not in live.note


def test_a_draft_takes_up_each_topic_that_she_stresses(live):
    reply = live("帮我写段话，重点讲故障报修和周末上门安装", c.AskForHelp(kind="draft"))
    assert "24小时" in reply and "周末" in reply


def test_a_matter_that_is_both_feared_and_asked_is_answered_once(live):
    text = "就怕换线那天没网，切换要断多久"
    feared = c.RememberFact(kind="complaint", words="换线那天没网")
    reply = live(text, feared, c.AskQuestion(topic="knowledge", words="切换要断多久"))
    assert reply.count("中断") == 1


def test_what_she_wants_to_know_is_coached_whatever_the_customer_said(live):
    live("他说等这批货卖完再说，我隔多久再联系他比较好", c.AskForHelp(kind="advice"))
    assert "提前三五天联系" in live.note


def only_finding(monkeypatch, entry_id, odds):
    """Has every search find one playbook entry, at the given log-odds."""
    entry = next(each for each in Resources().playbook if each.id == entry_id)
    monkeypatch.setattr(KnowledgeBase, "answer", lambda *_: Answer(nearest=((entry, odds),)))


def test_a_doubtful_answer_goes_in_the_note_and_the_reply_promises_to_check(live, monkeypatch):
    only_finding(monkeypatch, "power-use", -0.8)
    reply = ask(live, "这套东西耗电厉害吗")
    assert "核实" in reply and "节能灯" not in reply and "节能灯" in live.note


def test_know_how_answers_a_plain_question_from_under_even_odds(live, monkeypatch):
    only_finding(monkeypatch, "power-use", -0.5)
    assert "节能灯" in ask(live, "这套东西耗电厉害吗")


@pytest.mark.parametrize(("odds", "words"), [(0.3, "直播主要靠上行"), (0.7, "画面一糊")])
def test_a_complaint_gets_the_general_answer_unless_its_match_is_likely(live, monkeypatch, odds, words):
    only_finding(monkeypatch, "stream-blurry", odds)
    assert words in complain(live, "播出来效果很差")


def test_a_day_that_was_named_is_not_asked_for(samples):
    replies = [ask(Chat(samples.assistant()), text) for text in ("能加急装吗", "后天就要用，能加急装吗")]
    assert all("可以申请加急" in reply for reply in replies)
    assert ["哪天" in reply for reply in replies] == [True, False]


def test_the_deals_own_figure_outranks_a_sample_answer(live):
    assert "直播宽带 100M是下行500M、上行100M" in ask(live, "上行和下行是什么意思")


def test_a_particular_objection_stands_in_for_the_general_answer_on_price(live):
    remark = c.AskQuestion(topic="knowledge", words="今年生意不好")
    reply = live("太贵了，今年生意不好", c.AskQuestion(topic="too_dear", words="太贵了"), remark)
    assert "每笔钱都得掂量" in reply and "长期的开支" not in reply


def test_a_checklist_for_her_is_advice_whatever_text_it_was_read_as(live):
    reply = live("后天盖章，签约时要注意的地方列给我", c.AskForHelp(kind="itemised"))
    assert "签约前核对" in live.note and "报价明细" not in reply and "授权书" not in reply


def test_a_message_that_she_asks_for_is_written_though_coaching_fits(live):
    assert "您好" in live("写条微信，后面几周怎么跟进他", c.AskForHelp(kind="follow_up"))
    assert "跟进计划" not in live.note


def test_questions_for_a_rival_are_not_the_questions_for_the_customer(live):
    reply = live("想几条问题，让他去问广电那个价都含什么", c.AskForHelp(kind="advice"))
    assert "独享还是共享" in reply and "先问这几项" not in live.note


def test_a_statement_that_changes_nothing_is_looked_up(live):
    text = "她打算和隔壁铺子合拉一条，钱平摊"
    assert "不能分给别家" in live(text, c.RememberFact(kind="other", words=text))


def test_a_question_split_over_two_clauses_is_read_whole(live):
    reply = ask(live, "能不能平常就这样，旺季再临时提上去行不行")
    assert "提速" in reply and "这一点" not in reply


def test_whether_a_line_will_do_is_answered_from_the_deal(live):
    assert "够用" in ask(live, "会不会有点悬")


def test_a_question_on_the_cause_gets_the_complaints_explanation(live):
    assert "上行" in ask(live, "为什么播着播着就断流了")


def test_words_that_she_asks_for_go_in_the_reply_beside_a_price(live):
    wishes = (c.AskQuestion(topic="quote"), c.AskForHelp(kind="advice"))
    reply = live("他们要走账期，先用后付，怎么回", *wishes)
    assert "699" in reply and "账期" in reply


@pytest.mark.parametrize("size", ["六个G", "6G", "6个多G"])
def test_the_size_of_a_file_is_not_taken_for_a_speed(live, size):
    reply = ask(live, f"上行八十兆的话，{size}的素材要传多长时间")
    assert reply.count("跑满") == 1 and "上行80M跑满算，6G大约10分钟" in reply


def test_a_speed_in_gigabits_is_not_taken_for_the_file(live):
    assert "40G大约" in ask(live, "换成1G的专线，传40G的素材要多长时间")


def test_the_need_that_opens_a_visit_is_taken_up(samples):
    reply = Chat(samples.assistant())("卫健委发了通知，诊所必须装监控", *need(CAMERAS))
    assert "书面要求" in reply and "摄像头" in reply


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("执照写的是我哥的名字，我来办可以吗", "有执照就能办"),
        ("装上以后要是照样卡，能给退吗", "试用"),
        ("住店的人用我的网做违法的事，我有责任吗", "实名认证"),
    ],
)
def test_an_answer_fits_the_way_in_which_the_matter_was_put(live, question, words):
    assert words in ask(live, question)


def test_a_short_second_question_with_a_fair_match_is_answered(live):
    reply = ask(live, "坏了多久能修好，超时了有赔偿吗")
    assert "报修" in reply and "减免" in reply


def test_a_bare_request_for_words_answers_what_the_customer_asked(live):
    text = "客户想先体验几天再定，我怎么答复"
    asked = c.AskQuestion(topic="knowledge", words="客户想先体验几天再定")
    assert "试用" in live(text, asked, c.AskForHelp(kind="advice"))
