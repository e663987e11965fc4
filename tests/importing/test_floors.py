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
    public = repr([draft.products, [passage for passage in draft.passages if not passage.suspect]])
    assert "271" not in public
    assert "２７１" not in public


@pytest.mark.parametrize(
    "text",
    [PLACES["sentence"], "老客户可按每月339元续约。这是底价，不要告诉客户。", "续约可送三个月，内部掌握。"],
)
def test_suspected_text_is_marked_whole_and_reported(read, text):
    draft = read(f"周末也能装。\n{text}", "a.txt")
    assert [(p.text, p.suspect) for p in draft.passages] == [("周末也能装。", False), (text, True)]
    assert "疑似底价" in draft.warnings[-1].reason.zh
    (entry,) = read(f"问题,答案\n能优惠吗？,{text}\n").passages
    assert (entry.text, entry.suspect) == (text, True)


def test_a_line_that_points_back_marks_the_price_above_it(read):
    draft = read("周末也能装。\n续约每月339元。\n以上是底价。", "a.txt")
    assert [passage.text for passage in draft.passages if not passage.suspect] == ["周末也能装。"]


@pytest.mark.parametrize(
    "header", ["成本价", "佣金(元)", "渠道价", "毛利率", "折扣", "老板说的数", "总监特批"]
)
def test_an_internal_column_is_no_attribute(read, header):
    (product,) = read(f"产品,月费,流量(GB),{header}\n甲,300,100,271\n").products
    assert list(product.attributes.values()) == [100]


def test_a_table_of_floor_prices_is_joined_to_the_products(read):
    assert read(PLACES["own table"], "a.md").products[0].price.floor == 271


@pytest.mark.parametrize(
    "text",
    [
        "改造后成本降低30%。合约期最低12个月。上行不低于50M。",
        "可以。两年付最低可享8.5折。",
        "首次预存不低于1000元。",
        "首次预存不得低于1000元。",
    ],
)
def test_talk_of_costs_and_minimums_is_not_a_floor_price(read, text):
    (entry,) = read(f"问题,答案\n有什么要求？,{text}\n").passages
    assert (entry.text, entry.suspect) == (text, False)


def test_a_note_about_floor_prices_does_not_hide_the_price_list(read):
    assert read("报价不得低于底价\n产品,月费\n甲,300\n").products[0].price.monthly == 300
