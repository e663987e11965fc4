"""Workbooks with merged cells, gifts and charges that stand apart. Every name and price is invented."""

import re
from decimal import Decimal

import pytest

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.prices import Conditions
from marketing_assistant.catalog.product import Product
from marketing_assistant.catalog.rates import rate_of
from marketing_assistant.importing.template import products_file
from tests.importing.test_tariffs import TITLE, summary
from tests.support.talk import talk_with

FORM = """云杉专线资费|<|<|<
一、一次性费用|安装费|月付300元；年付减半；两年付免收|<
^|移机费|200元/次|<
二、套餐费用|速率|资费|配套
^|100M|299元/月；2990元/年；5380元/两年|送AP 2台
三、增值业务|加装AP|28元/月/台，最多加装10台|<
四、备注|基础业务税率9%，增值业务税率6%。|<|<"""
ALL = "monthly=299 yearly=2990 two_year=5380"
FEES = [f"{ALL} one_off=300", f"{ALL} one_off=150 payment=yearly", f"{ALL} one_off=0 payment=two_year"]
MERGED = {
    "a form": (FORM, {"100M": FEES, "加装AP": ["monthly=28"]}),
    "a form with numbered rows": (
        "1|产品名称|云杉专线|<\n2|一次性费用|300元|<\n3|套餐资费|带宽|月费\n^|^|100M|900\n4|备注|含税|<",
        {"100M": ["monthly=900 one_off=300"]},
    ),
    "editions side by side": (
        "云杉专线\n静态路由|<|BGP路由|<\n速率|月租|速率|月租\n10M|1000|200M|9000",
        {"静态路由 10M": ["monthly=1000"], "BGP路由 200M": ["monthly=9000"]},
    ),
    "fees in merged columns": (
        "云杉专线\n一、一次性费用\n费用项|<|标准\n手续费|<|10元\n调测费|<|900元\n二、月租\n速率|资费\nGE（1000M）|8000",
        {"1000M": ["monthly=8000 one_off=910"]},
    ),
    "fees by payment": (
        "云杉专线\n速率|包年|包两年|一次性费用|<\n^|^|^|包年|包两年\n10M|2400|4300|300|0",
        {
            "10M": [
                "yearly=2400 two_year=4300 one_off=300",
                "yearly=2400 two_year=4300 one_off=0 payment=two_year",
            ]
        },
    ),
}
PLAIN = {
    "a free month": (
        "速率,月付,年付\n10M,200（首月免费）,2000",
        ["monthly=200 free_months=1 payment=monthly", "yearly=2000"],
    ),
    "months that may be added": (
        "速率,年付（送2个月）,两年付\n10M,1200,2200元（送6个月）",
        ["yearly=1200 two_year=2200"],
    ),
    "a fee inside the price": ("速率,年付（含安装费）,其中安装费\n10M,1500,300", ["yearly=1500 one_off=0"]),
    "a ladder": ("速率,目录价（元/月）,一档优惠,二档优惠\n10M,2000,1600,1400", ["monthly=2000"]),
    "a fee for a kind of line": (
        "速率,月租\n10M,900\n注：宽带装机费200元；专线接入费800元。",
        ["monthly=900 one_off=800"],
    ),
    "no header": ("一、月租费（元）\n10M,900", ["monthly=900"]),
    "a fee in a note that is a range": (
        "速率,月租\n10M,900\n注：调测费500元；工程费800-2000元。",
        ["monthly=900"],
    ),
}
# The content, whether its product waits for the answer, the answer, and the rows that it gives.
ASKED = {
    "parts in sections": (
        "一、端口费\n速率,资费（元/月）\n10M,1000\n二、本地电路费\n速率,资费（元/月）\n10M,800",
        *(True, "sum", ["monthly=1800"]),
    ),
    "a charge in a note": (
        "速率,年租\n10M,9000\n注：另收线路月租费500元/月。",
        True,
        "always",
        ["yearly=15000"],
    ),
    "a quarter alone": ("速率,季付（元）\n10M,900", True, "spread", ["monthly=300 contract_months=3"]),
    "万元 left unsaid": ("速率,年租费\n10M,2.4", True, "right", ["yearly=2.4"]),
    "万元 said of a fee too": (
        "单位：万元/年\n速率,年租,初装费\n10M,1,2000",
        True,
        "right",
        ["yearly=10000 one_off=20000000"],
    ),
    "three years at once": (
        "速率,年付,三年付\n10M,1200,3000",
        *(False, "spread", ["yearly=1200", "yearly=1000 contract_months=36"]),
    ),
    "a discount in a note": (
        "速率,月租\n10M,1000\n注：签约两年享八五折。",
        *(False, "discounted", ["monthly=1000", "monthly=850 contract_months=24"]),
    ),
    "a region's share in a note": (
        "速率,月租\n10M,1000\n注：1、县城、乡镇按市区价格的七五折执行；2、工期十天。",
        *(False, "by_region", ["monthly=1000", "monthly=750 region=县城", "monthly=750 region=乡镇"]),
    ),
    "a share of one region's prices": (
        "速率,市区月租,乡镇月租\n10M,1000,600\n注：县域按城区9折，乡镇按城区5折。",
        False,
        "by_region",
        ["monthly=1000 region=市区", "monthly=600 region=乡镇", "monthly=900 region=县域"],
    ),
    "a table of discounts": (
        "速率,月租\n10M,1000\n二、合约优惠\n合约期,折扣\n3年,7折",
        *(False, "discounted", ["monthly=1000", "monthly=700 contract_months=36"]),
    ),
}


@pytest.fixture
def merged(read, workbook):
    """Reads a workbook that is written with | between cells, where < merges to the left and ^ upwards."""

    def merged(text):
        rows = [line.split("|") for line in text.splitlines()]

        def merge(sheet):
            owners, ends = {}, {}
            for row, cells in enumerate(rows, 1):
                for column, cell in enumerate(cells, 1):
                    beside = {"<": (row, column - 1), "^": (row - 1, column)}.get(cell)
                    owners[row, column] = owners.get(beside, (row, column))
                    ends[owners[row, column]] = row, column
            for start, end in ends.items():
                if start != end:
                    sheet.merge_cells(None, *start, *end)

        return read(workbook(rows, merge), "资费.xlsx")

    return merged


@pytest.mark.parametrize(("text", "expected"), MERGED.values(), ids=MERGED)
def test_merged_cells_give_the_stated_prices(merged, text, expected):
    draft = merged(text)
    assert summary(draft) == expected
    assert all(product.confirmed for product in draft.products)


@pytest.mark.parametrize(("left", "right"), [("云杉宽带|<", "云杉专线|<"), ("云杉宽带|", "云杉专线|")])
def test_tables_side_by_side_keep_their_own_titles_and_footnotes(merged, left, right):
    draft = merged(
        f"资费一览|<|<|<|<\n{left}||{right}\n带宽|元/月||带宽|元/月\n200M|90||20M|700\n"
        "注：安装费150元|<||200M|3000\n|||500M|6000"
    )
    assert summary(draft) == {
        "云杉宽带 200M": ["monthly=90 one_off=150"],
        "20M": ["monthly=700"],
        "200M": ["monthly=3000"],
        "500M": ["monthly=6000"],
    }
    assert not draft.questions
    assert any("安装费150元" in passage.text for passage in draft.passages)


def test_a_sum_in_the_column_of_speeds_is_no_tier(read):
    assert summary(read(f"{TITLE}速率,月租,备注\n10M,900,\n光猫押金200元,,退网退还")) == {
        "10M": ["monthly=900"]
    }


@pytest.mark.parametrize(("corner", "below"), [("<", "^"), ("明细", "")])
def test_a_table_that_runs_across_may_group_its_labels(merged, corner, below):
    draft = merged(
        f"云杉专线资费|<|<|<\n类目|{corner}|轻享版|畅享版\n网络|下行|100M|300M\n{below}|上行|20M|60M\n"
        f"资费（元）|月付|100|200\n{below}|一次性付12个月|1000|2000\n{below}|一次性交24个月|1900|/"
    )
    assert summary(draft) == {
        "轻享版 100M": ["monthly=100 yearly=1000 two_year=1900"],
        "畅享版 300M": ["monthly=200 yearly=2000"],
    }
    assert not draft.questions


@pytest.mark.parametrize(
    ("title", "lead", "name"),
    [
        ("上网业务报价单", "我司「青松专线」价格如下：", "青松专线"),
        ("上网业务报价单", "我司“青松”专线价格如下：", "青松专线"),
        ("云杉专线报价单", "可与“青松宽带”同装，价格如下：", "云杉专线"),
    ],
)
def test_numbered_plans_are_named_after_the_line_that_is_offered(read, title, lead, name):
    rows = "| 方案 | 带宽 | 月租 |\n|-|-|-|\n| 方案七 | 10M | 500 |\n| 方案十二 | 20M | 800 |"
    draft = read(f"# {title}\n\n{lead}\n\n{rows}", "报价.md")
    assert [each.name for each in draft.products] == [f"{name} 方案七 10M", f"{name} 方案十二 20M"]


@pytest.mark.parametrize(
    ("title", "region", "asked"), [("固原市区", "固原市区", 0), ("沿江 城区", "城区", 1)]
)
def test_sections_by_place_need_one_answer_at_most(read, title, region, asked):
    tiers = "速率,月租\n10M,{}\n20M,{}\n"
    content = f"{TITLE}一、{title}\n{tiers.format(900, 1500)}二、白沙镇\n{tiers.format(700, 1200)}"
    answers = {question.key: "right" for question in read(content).questions}
    draft = read(content, answers=answers)
    assert len(answers) <= asked
    assert all(product.confirmed for product in draft.products)
    assert [(row.monthly, row.region.endswith(region)) for row in draft.products[0].prices] == [
        (900, True),
        (700, False),
    ]


@pytest.mark.parametrize(
    ("words", "months", "warned"),
    [
        (",新签客户前3个月免月租", 3, ""),
        (",\n注：1.工期十天；2.首月免费。", 1, ""),
        ("（首月免费）,", 1, ""),
        (",签约两年，首月免费", 0, "首月免费"),
        (",首月免费；仅限园区", 0, "首月免费"),
        (",\n注：云盘20元/月；首月免费。", 0, "首月免费"),
        (",送2个月", 0, "送2个月"),
        (",\n注：老客户再享9折。", 0, "老客户再享9折"),
        (",签约24个月免安装费", 0, ""),
    ],
)
def test_a_promotion_in_words_is_applied_or_warned_of(read, words, months, warned):
    draft = read(f"{TITLE}速率,月租,备注\n10M,900{words}")
    assert {row.free_months for row in draft.products[0].prices} == {months}
    reasons = [each.reason for each in draft.warnings if "change no quote" in each.reason.en]
    assert [warned in reason.zh for reason in reasons] == [True] * bool(warned)


@pytest.mark.parametrize(("content", "expected"), PLAIN.values(), ids=PLAIN)
def test_words_beside_a_price_are_read_where_they_are_plain(read, content, expected):
    draft = read(TITLE + content)
    assert (summary(draft), draft.questions) == ({"10M": expected}, ())


@pytest.mark.parametrize(("content", "waits", "answer", "expected"), ASKED.values(), ids=ASKED)
def test_a_price_that_must_be_worked_out_is_quoted_only_after_an_answer(
    read, content, waits, answer, expected
):
    unanswered = read(TITLE + content)
    (question,), (product,) = unanswered.questions, unanswered.products
    assert product.confirmed != waits
    stated = [row for row in expected if re.search(r"\d+", row)[0] in content]
    assert waits or summary(unanswered) == {"10M": stated}
    answered = read(TITLE + content, answers={question.key: answer})
    assert (summary(answered), answered.products[0].confirmed) == ({"10M": expected}, True)


@pytest.mark.parametrize(
    ("gift", "expected"),
    [
        ("送AP 2台、固话一部", {"AP": 2, "固话": 1}),
        ("套餐内含2台WiFi", {"AP": 2}),
        ("免费提供AP，最多3台", {"AP": 3}),
        ("10M及以上送AP 2台", {"AP": 2}),
        ("100M以上送AP 2台", {}),
        ("年付送AP 2台", {}),
        ("高级版：送AP 2台", {}),
        ("不含AP 2台", {}),
        ("送固话1部，可加购AP 2台", {"固话": 1}),
        ("送1路云存储", {}),
    ],
)
def test_a_gift_is_included_if_it_has_no_condition_and_is_one_product(read, gift, expected):
    extras = "二、加装\n名称,月费\nAP,20\n固话,10\n7天云存储,10\n30天云存储,20"
    line = read(f"{TITLE}速率,月租,配套\n10M,900,{gift}\n{extras}").products[0]
    assert {each.product.split()[-1]: each.quantity for each in line.includes} == expected
    assert gift in line.remarks


@pytest.mark.parametrize(
    ("content", "count"),
    [
        ("速率,月租,IP\n10M,900,/29", 5),
        ("速率,月租,IP\n10M,900,8个（可用5个）", 5),
        ("速率,月租\n10M,900\n注：均送4个固定IP，最多可申请12个。", 4),
        ("单位：元/月\n速率,1个IP,5个IP\n10M,900,1200", 1),
    ],
)
def test_included_addresses(read, content, count):
    assert read(TITLE + content).products[0].amount("static_ips") == count


@pytest.mark.parametrize(
    "extra", ["二、DDoS防护\n防护带宽,月租\n5G,3000", "二、上行升级\n上行速率,月租\n50M,90"]
)
def test_an_extra_by_speed_is_no_line(read, extra):
    products = read(f"{TITLE}一、月租\n速率,月租\n100M,4000\n{extra}").products
    assert [product.category for product in products] == ["线路", "增值服务"]


@pytest.mark.parametrize(
    ("monthly", "outright"), [("面议", False), ("100-200", False), ("", True), ("无", True)]
)
def test_a_fee_buys_a_product_only_if_it_has_no_recurring_price(read, scenarios, monthly, outright):
    products = read(f"产品名称,类别,月费,一次性费用\n网关,设备,{monthly},500\n").products
    again = read(products_file(products, scenarios, ".csv")).products
    assert [rate_of(each, Conditions()) is not None for each in (*products, *again)] == [outright] * 2


def test_format_1_sold_nothing_outright():
    stored = Product.model_validate_json('{"name": "云盘", "category": "增值服务", "one_off": "500"}')
    assert (stored.price.one_off, rate_of(stored, Conditions())) == (Decimal(500), None)


@pytest.mark.slow
def test_customers_are_quoted_from_an_imported_form(merged, samples, monkeypatch):
    catalogue = Catalogue(merged(FORM).products)
    line, office = talk_with(samples), talk_with(samples)
    for talk in (line, office):
        monkeypatch.setattr(talk.assistant.knowledge, "catalogue", lambda: catalogue)
    assert "299元" in line("客户要100M专线").reply
    quote = office("办公室30人").offer.quote
    assert [(each.product, each.included) for each in quote.lines] == [
        ("云杉专线 100M", 0),
        ("云杉专线 加装AP", 2),
    ]
