"""Workbooks with merged cells, gifts and charges that stand apart. Every name and price is invented."""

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
    assert (
        not product.confirmed if waits else summary(unanswered) == {"10M": expected[:1]} and product.confirmed
    )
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
