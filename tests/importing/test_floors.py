import pytest

PRICES = "|产品|月费|\n|-|-|\n|甲|300|\n\n"
PLACES = {
    "column": "|产品|月费|最低折后价|\n|甲|300|271|",
    "unknown column": "|产品|月费|老板说的数|\n|甲|300|271|",
    "remark": "|产品|月费|备注|\n|甲|300|最低可到271元；送路由器|",
    "advantages": "|产品|月费|产品优势|成功案例|\n|甲|300|稳定。底价271|某店以内部价271元成交|",
    "row": "|产品|月费|\n|甲|300|\n|甲（底价）|271|",
    "row by kind of price": "|产品|口径|月费|\n|甲|挂牌|300|\n|乙|底价|271|",
    "turned table": "|项目|甲|乙|\n|月费|300|400|\n|上行|50|60|\n|底价|271|271|",
    "own table": PRICES + "|产品|底线价|\n|甲|271|",
    "table under a title": PRICES + "## 内部底价\n|产品|价格|\n|乙|271|",
    "table after a lead-in": PRICES + "各产品底价如下：\n\n|产品|月费|\n|乙|271|",
    "other table": PRICES + "|区域|审批人|限价|\n|城东|经理|271|",
    "row of another table": PRICES + "|事项|规定|\n|底价|271|\n|工期|三天|",
    "sentence": "三天装好。甲的底价是271元。欢迎咨询。",
    "traditional": "三天裝好。底價 ２７１ 元。",
    "list": "三天装好。\n底价如下：\n- 甲 271\n- 乙 271",
    "heading": "# 安装\n三天装好。\n# 底价\n甲每月271元。",
    "figure in a heading": "# 甲（底价271元）\n三天装好。",
    "answer": "|问题|答案|\n|能便宜吗？|可以申请。不得低于271元。|\n|底价是多少？|271元。|",
    "question": "|问题|答案|\n|多久装好？|三天。|\n|底价271还能降吗？|不能。|",
}


@pytest.mark.parametrize("content", PLACES.values(), ids=PLACES)
def test_a_floor_price_reaches_no_text_and_no_price(read, content):
    draft = read(content, "a.md")
    public = repr([draft.products, draft.passages])
    assert "271" not in public
    assert "２７１" not in public


def test_the_text_around_a_floor_price_is_kept_and_the_cut_is_reported(read):
    draft = read(PLACES["sentence"], "a.txt")
    assert [passage.text for passage in draft.passages] == ["三天装好。欢迎咨询。"]
    assert "底价" in draft.skipped[0].reason.zh


def test_a_table_of_floor_prices_is_joined_to_the_products(read):
    assert read(PLACES["own table"], "a.md").products[0].floor == 271


def test_talk_of_costs_and_minimums_is_not_a_floor_price(read):
    text = "改造后成本降低30%。合约期最低12个月。上行不低于50M。报价不得低于底价。"
    assert read(text, "a.txt").passages[0].text == text


def test_a_note_about_floor_prices_does_not_hide_the_price_list(read):
    assert read("报价不得低于底价\n产品,月费\n甲,300\n").products[0].monthly == 300
