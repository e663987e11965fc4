"""A line's price is confirmed only when all that qualifies it was read. Every price is invented."""

import pytest

from tests.importing.test_tariffs import TITLE, summary

LEFT_OVER = {
    "a header's words": ("带宽,市区月租,商会月租\n100M,300,200\n", "商会"),
    "a scale that is unknown": ("带宽,月租（百元）\n100M,12\n", "百"),
    "a column like prices": ("带宽,月租,VIP\n100M,1000,800\n", "VIP"),
    "a rate that is not the total's": ("带宽,端口月租,带宽单价（元/M/月）\n100M,500,30\n", "带宽单价"),
    "a second sum in a cell": ("带宽,月租\n100M,800（900）\n", "900"),
    "a limit in a cell": ("带宽,月租\n100M,300（首年）\n", "首年"),
    "a place in a cell": ("带宽,资费\n100M,岚州299元/月；乡镇259元/月\n", "岚州"),
    "a faster tier that costs less": ("带宽,月租\n100M,300\n200M,40\n500M,800\n", "40"),
    "a leap between tiers": ("带宽,月租\n100M,300\n200M,4000\n", "4000"),
    "rows that differ in words": ("带宽,合约期,月租,对象\n10M,1年,900,散户\n10M,2年,700,商会\n", "商会"),
    "a title for some customers": ("一、老客户续约资费\n带宽,月租\n100M,800\n", "老客户"),
    "a charge in a remark": ("带宽,月租,备注\n100M,300,另收光猫租金10元/月\n", "光猫"),
    "a term in a note": ("带宽,月租\n100M,300\n注：享受本表价格的前提是签约两年。\n", "两年"),
    "a note about the figures": ("带宽,月租\n100M,30\n注：以上价格为每兆单价。\n", "每兆"),
}
READ = {
    "regions with their own names": (
        "带宽,岚州市区,,周边县市,\n,月,年,月,年\n100M,260,2860,220,2420\n",
        {"100M": ["monthly=260 yearly=2860 region=岚州市区", "monthly=220 yearly=2420 region=周边县市"]},
    ),
    "a region and its opposite": (
        "单位：元/月\n带宽,市区,非市区\n100M,300,260\n",
        {"100M": ["monthly=300 region=市区", "monthly=260 region=非市区"]},
    ),
    "bands of a rate beside speeds": (
        "计费区间,签约带宽,单价（元/Mbps·月）,月费合计（元）\n1G以下,800M,29,23200\n1G（含）以上,1G,22,22000\n",
        {"800M": ["monthly=23200"], "1000M": ["monthly=22000"]},
    ),
    "conditions after each amount": (
        "带宽,资费\n100M,400元/月（一年约）/350元/月（两年约）\n",
        {"100M": ["monthly=400 contract_months=12", "monthly=350 contract_months=24"]},
    ),
    "dedicated and shared across": (
        "带宽,独享（元/月）,共享（元/月）\n100M,400,300\n",
        {"独享 100M": ["monthly=400"], "共享 100M": ["monthly=300"]},
    ),
    "a rate for one part of a total": (
        "带宽,单价（元/M/月）,带宽月费,端口月费,月费合计\n100M,30,3000,400,3400\n",
        {"100M": ["monthly=3400"]},
    ),
    "a term for the offer alone": (
        "带宽,标准月租,优惠月租\n100M,300,200\n注：优惠资费须签约24个月。\n",
        {"100M": ["monthly=300", "monthly=200 list_price=300 contract_months=24"]},
    ),
    "a term in a title": (
        "一、包年资费（两年起签）\n带宽,资费（元/年）\n100M,2000\n",
        {"100M": ["yearly=2000 contract_months=24"]},
    ),
    "a region beside the speed": (
        "带宽,月租\n100M（市区）,300\n100M（乡镇）,200\n",
        {"100M": ["monthly=300 region=市区", "monthly=200 region=乡镇"]},
    ),
    "new orders beside renewals": ("速率,新装月租,续约月租\n十兆,100,90\n", {"10M": ["monthly=100"]}),
    "a rate in cells": ("带宽,单价,月租\n100M,30元/M,3000\n", {"100M": ["monthly=3000"]}),
    "kinds of charge under one header": (
        "类别,内容,收费标准\n一次性费用,手续费及调测费,手续费20元，调测费280元，共300元\n"
        "月租,下行200M，上行50M,268元/月；2680元/年\n,下行400M，上行80M,418元/月\n",
        {"200M": ["monthly=268 yearly=2680 one_off=300"], "400M": ["monthly=418 one_off=300"]},
    ),
    "tiers in sentences": (
        "1. 100M（上行20M）：200元/月，2000元/年。,\n2. 200M（上行40M），月租300元。,\n",
        {"100M": ["monthly=200 yearly=2000"], "200M": ["monthly=300"]},
    ),
    "prices under 资费说明": (
        "套餐,资费说明\n100M,月付200元，一次性缴纳一年2000元\n",
        {"100M": ["monthly=200 yearly=2000"]},
    ),
    "periods in the cells alone": (
        "带宽,资费,资费\n100M,100元/月,1000元/年\n",
        {"100M": ["monthly=100 yearly=1000"]},
    ),
    "periods in the names": (
        "项目,收费标准\n200M月租,180元/月\n200M包年,1800元/年\n",
        {"200M": ["monthly=180 yearly=1800"]},
    ),
    "a year paid at once": (
        "带宽,月租,年一次性缴费（享10个月价）\n100M,100,1000\n",
        {"100M": ["monthly=100 yearly=1000"]},
    ),
    "a discount to apply for": (
        "速率,月租,可申请折扣,折后月租\n10M,1000,8折,800\n",
        {"10M": ["monthly=1000"]},
    ),
    "a cap on addresses is no floor": (
        "速率,月租,公网IP（个）,\n,,随线赠送,最多可申请\n10M,900,1,4\n",
        {"10M": ["monthly=900"]},
    ),
    "fees and their total in a note": (
        "速率,月租\n10M,900\n光纤接入费1500元/条，调测费500元/条，合计2000元/条。\n",
        {"10M": ["monthly=900 one_off=2000"]},
    ),
}


@pytest.mark.parametrize(("content", "named"), LEFT_OVER.values(), ids=LEFT_OVER)
def test_what_is_left_over_holds_a_price_back_until_it_is_checked(read, content, named):
    draft = read(TITLE + content)
    (question,) = draft.questions
    assert named in question.text.zh
    assert question.products == tuple(product.name for product in draft.products)
    for answer in (None, "hold", "right"):
        products = read(TITLE + content, answers={question.key: answer}).products
        assert {product.confirmed for product in products} == {answer == "right"}


@pytest.mark.parametrize(("content", "expected"), READ.values(), ids=READ)
def test_what_is_read_leaves_no_doubt(read, content, expected):
    draft = read(TITLE + content)
    assert (summary(draft), draft.questions) == (expected, ())
    assert all(product.confirmed for product in draft.products)


def test_extras_with_no_header_do_not_join_the_fees_above(read):
    fees = "表2 装机费,\n付费方式,金额（元）\n按月后付,400\n表3 叠加包,\n固定IP,每个100元/月\n"
    line, extra = read(f"{TITLE}表1 套餐费,\n速率,月租\n100M,240\n{fees}").products
    assert (line.price.one_off, line.confirmed, extra.price.monthly) == (400, True, 100)


@pytest.mark.parametrize(
    "content",
    [
        "速率,月租,初装费\n10M,900,勘察后确定\n",
        "速率,月租,初装费\n10M,900,面议\n",
        "速率,月租\n10M,900\n二、一次性费用\n项目,金额\n初装费,按实收取\n调测费,500\n",
        "速率,月租\n10M,900\n注：初装费勘察后确定。\n",
    ],
)
def test_a_fee_that_is_not_set_is_a_remark(read, content):
    (line,) = read(TITLE + content).products
    assert (line.price.one_off, line.confirmed) == (None, True)
    assert "初装费金额待定" in line.remarks
