from marketing_assistant.importing.passages import WHOLE


def test_an_faq_sheet_keeps_answers_as_written(read):
    draft = read('问题,答案,适用场景\n月费,"按月收取，\n次月出账。",直播\n能开票吗？,能,\n没写答案？,,\n')
    assert [(p.kind, p.title, p.text, p.intents) for p in draft.passages] == [
        ("faq", "月费", "按月收取，\n次月出账。", ("live_streaming",)),
        ("faq", "能开票吗？", "能", ()),
    ]
    assert [remark.place.zh for remark in draft.skipped] == ["第4行"]


def test_questions_and_answers_in_running_text_become_entries(read):
    draft = read("问：多久装好？\n答：三天。\n加急一天。\n\n以上仅供参考。", "a.txt")
    assert [(p.kind, p.title, p.text) for p in draft.passages] == [
        ("faq", "多久装好？", "三天。\n加急一天。"),
        ("document", "", "以上仅供参考。"),
    ]


def test_passages_follow_headings(read):
    draft = read("# 安装\n三天装好。\n\n周末也装。\n## 退订\n提前一个月申请。", "a.md")
    assert [(p.title, p.text) for p in draft.passages] == [
        ("安装", "三天装好。\n周末也装。"),
        ("退订", "提前一个月申请。"),
    ]


def test_long_text_is_cut_at_sentence_ends_and_loses_nothing(read):
    text = "".join(f"这是第{number}条关于上门安装的规定。" for number in range(200))
    chunks = [passage.text for passage in read(text, "a.txt").passages]
    assert "".join(chunks) == text
    assert all(chunk.endswith("。") and len(chunk) <= WHOLE for chunk in chunks)


def test_a_bar_in_a_sentence_does_not_make_a_table(read):
    text = "可选电信|联通|移动的线路。"
    assert read(text, "a.txt").passages[0].text == text


def test_another_kind_of_table_becomes_text_with_its_headers(read):
    assert read("故障等级,响应\n一级,半小时\n").passages[0].text == "故障等级：一级，响应：半小时"


def test_prices_in_running_text_are_flagged_and_not_quoted(read):
    draft = read("甲宽带每月299元。", "a.txt")
    assert draft.products == ()
    assert "不用于报价" in draft.warnings[0].reason.zh
