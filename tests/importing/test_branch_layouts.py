"""Ways in which branch offices write their tiers. Every price is invented."""

import io

import docx
import pytest

from tests.importing.test_tariffs import TITLE, summary

TIERS = "速率,月租\n50M,600\n100M,900\n"
MONTHLY = {"50M": ["monthly=600"], "100M": ["monthly=900"]}
OTHERS = "速率,月租\n20M,400\n200M,1500\n"
BY_TERM = {"50M": ["monthly=600 contract_months=12", "monthly=500 contract_months=24"]}
BY_REGION = {"50M": ["monthly=600 region=市区", "monthly=500 region=县城"]}
READ = {
    "a list price for each edition": (
        "速率,静态版（元/月）,,BGP版（元/月）,\n,标准价,优惠价,标准价,优惠价\n50M,900,600,1500,1000\n",
        {"静态版 50M": ["monthly=600 list_price=900"], "BGP版 50M": ["monthly=1000 list_price=1500"]},
    ),
    "speeds under one header": (
        "合约期,速率,\n合约期,50M,100M\n一年,600,\n两年,500,\n单位：元/月\n",
        BY_TERM,
    ),
    "the speed in each title": ("50M\n合约期,月租\n一年,600\n两年,500\n", BY_TERM),
    "a fee as a row among the payments": (
        "50M\n收费项目,收费标准\n月租费,600元/月\n包年,6000元/年\n安装调测费,300元\n",
        {"50M": ["monthly=600 one_off=300", "yearly=6000 one_off=300 payment=yearly"]},
    ),
    "terms with slashes": ("速率,月租（一年/两年合约）\n50M,600/500\n", BY_TERM),
    "levels with slashes": (
        "速率,原价/优惠价（元/月）\n50M,900/600\n",
        {"50M": ["monthly=600 list_price=900"]},
    ),
    "bare figures after their terms": ("速率,月租\n50M,市区600 县城500\n", BY_REGION),
    "bare figures before their terms": ("速率,月租\n50M,600（市区） 500（县城）\n", BY_REGION),
    "sums that are no prices": (f"{TIERS}50M每月优惠100元；100M每月优惠200元。\n", MONTHLY),
    "a second price in brackets": ("速率,月租\n50M,600（年付6000）\n", {"50M": ["monthly=600 yearly=6000"]}),
    "hundreds": ("速率,月租\n50M,6百\n100M,9百\n", MONTHLY),
    "a unit in a sentence": (
        "速率,资费\n50M,0.6\n说明：金额以万元计，为每年费用。\n",
        {"50M": ["yearly=6000"]},
    ),
    "a commitment in a note": (
        "速率,月租\n50M,500\n注：以上为两年合约价，一年合约上浮20%。\n",
        {"50M": ["monthly=500 contract_months=24"]},
    ),
    "an offer within the contract": (
        "速率,月租,协议期内优惠价\n50M,900,600\n",
        {"50M": ["monthly=600 list_price=900"]},
    ),
    "one line and more": (
        "速率,1条,2条以上\n50M,600,500\n单位：元/月\n",
        {"50M": ["monthly=600", "monthly=500 min_quantity=2"]},
    ),
    "plans that go by their price": ("档位,速率\n600元/月,50M\n900元/月,100M\n", MONTHLY),
    "the same, across": ("套餐月费,600元,900元\n速率,50M,100M\n", MONTHLY),
    "cards side by side": (
        "基础版,,尊享版,\n速率,50M,速率,100M\n月费,600元,月费,900元\n",
        {"基础版 50M": ["monthly=600"], "尊享版 100M": ["monthly=900"]},
    ),
    "a poster with no labels": (
        "基础版,尊享版\n50M,100M\n600元/月,900元/月\n",
        {"基础版 50M": ["monthly=600"], "尊享版 100M": ["monthly=900"]},
    ),
    "a poster with a cell for each tier": ('"50M\n600元/月","100M\n900元/月"\n', MONTHLY),
    "before and after, side by side": (
        "序号,调整前,,调整后,\n,速率,月租,速率,月租\n1,20M,600,50M,600\n2,50M,900,100M,900\n",
        MONTHLY,
    ),
    "fees under one header": (
        "速率,一次性费用,,月租\n,调测费,工料费,\n50M,200,300,600\n",
        {"50M": ["monthly=600 one_off=500"]},
    ),
    "an empty row among the fees": (
        "一、一次性费用\n项目,月付,年付\n工料费,300,300\n\n调测费,200,200\n合计,500,500\n移机费,100,\n"
        "二、使用费\n速率,月租\n50M,600\n",
        {"50M": ["monthly=600 one_off=500"]},
    ),
    "a fee among a product's tiers": (
        "产品名称,规格,资费\n云杉专线,50M,600元/月\n云杉专线,初装费,300元\n青禾宽带,300M,99元/月\n",
        {"": ["monthly=600 one_off=300"], "青禾宽带": ["monthly=99"]},
    ),
    "fees and prices by term in rows": (
        "速率,费用项,一年,两年\n50M,月租,600,500\n,初装费,300,0\n",
        {"50M": ["monthly=600 one_off=300 contract_months=12", "monthly=500 one_off=0 contract_months=24"]},
    ),
    "a waiver in brackets": (
        "速率,月租,年费\n50M,600,6000\n初装费：300元（年付免）\n",
        {"50M": ["monthly=600 yearly=6000 one_off=300", "monthly=600 yearly=6000 one_off=0 payment=yearly"]},
    ),
    "a contract's total": (
        "速率,两年合约月租,两年合约总额\n50M,500,12000\n",
        {"50M": ["monthly=500 two_year=12000 contract_months=24"]},
    ),
    "a place beside a region": (
        "速率,城区,工业园区\n50M,600,500\n单位：元/月\n",
        {"50M": ["monthly=600 region=城区", "monthly=500 region=工业园区"]},
    ),
    "editions by their addresses": (
        "速率,不含IP,含5个IP\n50M,600,900\n单位：元/月\n",
        {"不含IP 50M": ["monthly=600"], "含5个IP 50M": ["monthly=900"]},
    ),
    "editions with no header": (
        ",速率,月租\n办公类,50M,600\n,100M,900\n网吧类,50M,1200\n",
        {"办公类 50M": ["monthly=600"], "办公类 100M": ["monthly=900"], "网吧类 50M": ["monthly=1200"]},
    ),
    "editions side by side with the same speeds": (
        "静态版,,,BGP版,\n速率,月租,,速率,月租\n50M,600,,50M,900\n",
        {"静态版 50M": ["monthly=600"], "BGP版 50M": ["monthly=900"]},
    ),
    "payments as titles among regions": (
        "带宽,50M,100M\n月付,,\n市区,600,\n县城,500,\n",
        BY_REGION,
    ),
    "a monthly access charge": (
        "速率,接入费（元/月）,端口费（元/月）,合计（元/月）\n50M,200,400,600\n",
        {"50M": ["monthly=600"]},
    ),
    "a length as the payment": ("速率,资费,缴费周期\n50M,9000,2年\n", {"50M": ["two_year=9000"]}),
    "less than a year": (
        "速率,不足一年,合同期≥1年\n50M,700,600\n单位：元/月\n",
        {"50M": ["monthly=700 contract_months=0", "monthly=600 contract_months=12"]},
    ),
    "a formula in words": ("速率,月租,年费\n50M,600,月租×10\n", {"50M": ["monthly=600"]}),
    "groups of speeds": ("速率,月租\n1、低速率\n50M,600\n2、高速率\n100M,900\n", MONTHLY),
    "a table that goes on": ("速率,月租\n50M,600\n续表1\n速率,月租\n100M,900\n", MONTHLY),
    "old prices": (f"{TIERS}\n历史资费\n{OTHERS}", MONTHLY),
    "a line that is no longer sold": (f"{TIERS}\n青禾专线（已停售）\n{OTHERS}", MONTHLY),
    "worked examples": (f"一、资费\n{TIERS}二、报价示例\n{OTHERS}", MONTHLY),
    "a rival's column": ("速率,月租,友商月租\n50M,600,700\n100M,900,1100\n", MONTHLY),
    "a rival's row": ("运营商,速率,月租\n我司,50M,600\n我司,100M,900\n友商A,200M,1500\n", MONTHLY),
}
HELD = {
    "a factor in a note": f"{TIERS}说明：实际收费=月租×区域系数。\n",
    "only part of the price": f"{TIERS}注：上表仅为端口费。\n",
    "a price that needs another product": f"{TIERS}以上价格需同时办理手机套餐。\n",
    "a lead that is not understood": "某同行的报价是：50M每月800元；100M每月1200元。\n",
    "figures with no header": "速率,月租,\n50M,600,500\n100M,900,800\n",
    "a row for some customers": "客户类型,50M,100M\n学校,300元/月,400元/月\n",
    "a sentence that limits a list": "老客户续约时，可享以下价格：\n50M：500元/月\n100M：800元/月\n",
}
NO_LINES = {
    "prices by the room": "速率,月租（元/间）\n200M,25\n",
    "a surcharge": "一、安全版（在基础版月租上加收）\n速率,月租\n50M,150\n",
    "addresses by speed": "一、IP地址\n适用速率,增购单价\n10M-50M,90元/个/月\n",
    "storage": "产品名称,规格,月费\n企业云盘,500G,50\n",
}
IN_DOCUMENTS = {
    "a list": "（一）50M：每月600元；\n（二）100M：每月900元。\n",
    "a paragraph": "本产品设两档，其中50M每月600元，100M每月900元。欢迎办理。\n",
    "bullets": "- **50M**：600元/月\n- **100M**：900元/月\n",
    "respectively": "50M、100M的月租分别为600元、900元。\n",
    "the period first": "月租：50M 600元、100M 900元\n",
    "a sentence under each speed": "一、50M\n月租600元。\n二、100M\n月租900元。\n",
    "named tiers": "1. 云杉专线50M，月租600元。\n2. 云杉专线100M，月租900元。\n",
    "cards": "## 50M 套餐\n\n- 月费：600元\n\n## 100M 套餐\n\n- 月费：900元\n",
}
ONLY_TALK = {
    "no tariff's title": "# 拜访纪要\n50M每月600元，100M每月900元。\n",
    "an answer": "# 云杉专线资费\n问：多少钱？\n答：\n50M每月600元；\n100M每月900元。\n",
    "one tier": "# 云杉专线资费\n50M每月600元，很划算。\n",
}


@pytest.mark.parametrize(("content", "expected"), READ.values(), ids=READ)
def test_the_stated_prices_are_read_with_no_question(read, content, expected):
    draft = read(TITLE + content)
    assert (summary(draft), draft.questions) == (expected, ())
    assert all(product.confirmed for product in draft.products)


@pytest.mark.parametrize("content", HELD.values(), ids=HELD)
def test_a_price_that_may_not_be_everyones_is_asked_about(read, content):
    draft = read(TITLE + content)
    assert len(draft.questions) == 1
    assert {product.confirmed for product in draft.products} == {False}


@pytest.mark.parametrize("content", NO_LINES.values(), ids=NO_LINES)
def test_a_figure_beside_a_speed_is_not_always_a_lines_price(read, content):
    (product,) = read(TITLE + content).products
    assert product.category in ("增值服务", "专项业务")


@pytest.mark.parametrize("content", IN_DOCUMENTS.values(), ids=IN_DOCUMENTS)
def test_a_tariff_document_may_list_its_tiers_in_words(read, content):
    draft = read(f"# 云杉专线资费\n{content}", "a.md")
    assert (summary(draft), draft.questions) == (MONTHLY, ())


@pytest.mark.parametrize("content", ONLY_TALK.values(), ids=ONLY_TALK)
def test_other_prices_in_a_document_stay_text(read, content):
    draft = read(content, "a.md")
    assert not draft.products
    assert any("600元" in passage.text for passage in draft.passages)


def test_spaces_may_line_up_a_table_in_word(read):
    document, data = docx.Document(), io.BytesIO()
    for line in ("云杉专线资费", "速率   月租   备注", "50M   600   -", "100M   900   -"):
        document.add_paragraph(line)
    document.save(data)
    assert summary(read(data.getvalue(), "a.docx")) == MONTHLY


def test_a_cards_speed_is_not_taken_for_both_ways(read):
    draft = read("青禾宽带资费\n300M\n月租,99\n500M\n月租,139\n")
    assert [product.amount("uplink_mbps") for product in draft.products] == [None, None]


def test_the_preview_does_not_call_a_commitment_a_period(read):
    draft = read(f"{TITLE}速率,一年期,两年期,年付\n50M,600,500,6000\n单位：元/月\n")
    assert [column.field for column in draft.columns] == ["speed", "price", "price", "yearly"]


def test_each_edition_has_its_own_addresses(read):
    draft = read(f"{TITLE}速率,普通版,,精品版,\n,月租,IP数,月租,IP数\n50M,600,1,900,5\n")
    assert [(p.price.monthly, p.amount("static_ips")) for p in draft.products] == [(600, 1), (900, 5)]


@pytest.mark.parametrize(("cell", "speed"), [("300M宽带+30G流量", 300), ("2×100M", None)])
def test_other_figures_are_no_speed(read, cell, speed):
    (product,) = read(f"{TITLE}速率,月租\n{cell},600\n").products
    assert product.amount("downlink_mbps") == speed


def test_a_speed_in_the_name_stands_beside_a_column_for_the_uplink(read):
    (product,) = read("产品名称,上行,月费\n青禾宽带300M,30M,99\n").products
    assert (product.amount("downlink_mbps"), product.amount("uplink_mbps")) == (300, 30)


def test_bands_of_speed_are_one_line_once_confirmed(read):
    content = f"{TITLE}带宽,单价（元/M/月）\n≤50M,30\n50M＜带宽≤100M,25\n100M以上,20\n"
    draft = read(content)
    (question,) = draft.questions
    (line,) = read(content, answers={question.key: "right"}).products
    assert (draft.products[0].confirmed, line.confirmed, line.unit) == (False, True, "M")
    assert [(row.min_quantity, row.monthly) for row in line.prices] == [(None, 30), (51, 25), (101, 20)]
