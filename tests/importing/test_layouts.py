import pytest

from marketing_assistant.importing import FIELDS, Refused, field_label, read_source
from marketing_assistant.resources import Resources

LAYOUTS = {
    "products across": ("项目,甲,乙\n月费,299,599\n上行,50M,100M\n", {"甲": 299, "乙": 599}),
    "tiers across": ("产品,100M,200M\n甲,99,159\n", {"甲 100M": 99, "甲 200M": 159}),
    "tiers down": (
        "带宽,甲,乙\n100M,7,6\n200M,9,8\n",
        {"甲 100M": 7, "乙 100M": 6, "甲 200M": 9, "乙 200M": 8},
    ),
    "tiers in two cells": ("名称,速率,月租\n甲,100M/200M,99/159\n", {"甲 100M": 99, "甲 200M": 159}),
    "tiers in one cell": ("名称,月租\n甲,50M：800元；100M：1500元\n", {"甲 50M": 800, "甲 100M": 1500}),
    "spaces in thousands": ("名称,下行,月租\n甲,1 000,1 080\n", {"甲": 1080}),
    "a row a period": ("产品,计费周期,价格\n甲,年付,990\n甲,月付,99\n", {"甲": 99}),
    "side by side": ("产品,月费,,产品,月费\n甲,99,,乙,999\n丙,199,,,\n", {"甲": 99, "乙": 999, "丙": 199}),
    "name on the first row": ("产品,速率,月租\n甲,100M,99\n,200M,199\n", {"甲 100M": 99, "甲 200M": 199}),
    "series and edition": ("系列,套餐,月租\n甲,基础版,9\n乙,基础版,8\n", {"甲 基础版": 9, "乙 基础版": 8}),
    "a row of units": ("产品,价格,上行\n,元/月,Mbps\n甲,99,50\n", {"甲": 99}),
    "cards": ("产品名称：甲\n月费：299元\n\n产品名称：乙\n月费：399元\n", {"甲": 299, "乙": 399}),
    "list and offer price": ("产品,原价(元/月),优惠价(元/月)\n甲,399,299\n", {"甲": 299}),
    "withdrawn": ("产品,月费,状态\n甲,99,在售\n乙,88,已停售\n", {"甲": 99}),
    "repeated row": ("产品,月费\n甲,99\n甲,99\n合计,198\n", {"甲": 99}),
    "blank row inside": ("产品,月费\n甲,99\n\n乙,面议\n丙,88\n", {"甲": 99, "乙": None, "丙": 88}),
    "another table below": ("产品,月费\n甲,99\n\n区域,电话\n城东,10000\n", {"甲": 99}),
}


@pytest.mark.parametrize(("content", "prices"), LAYOUTS.values(), ids=LAYOUTS)
def test_a_layout_gives_a_product_for_each_price(read, content, prices):
    assert {product.name: product.price.monthly for product in read(content).products} == prices


def test_group_rows_and_first_row_labels_give_the_scenario(read):
    grouped = read("产品名称,月费\n一、直播类,\n甲,99\n二、监控类,\n乙,199\n")
    labelled = read("场景,产品名称,月费\n直播,甲,99\n,乙,88\n监控,丙,77\n")
    assert [p.intents for p in grouped.products] == [("live_streaming",), ("surveillance",)]
    assert [p.intents for p in labelled.products] == [("live_streaming",)] * 2 + [("surveillance",)]
    assert any("沿用" in warning.reason.zh for warning in labelled.warnings)


def test_a_title_gives_the_name_and_the_unit(read):
    (product,) = read("远山专线资费（单位：万元/年）\n带宽,资费\n100M,1.2\n").products
    assert (product.name, product.price.yearly, product.amount("uplink_mbps")) == (
        "远山专线 100M",
        12000,
        100,
    )


def test_one_off_fees_are_added_up_and_a_deposit_is_flagged(read):
    draft = read("产品,月费,安装费,调测费,押金\n甲,99,100,50,200\n")
    assert draft.products[0].price.one_off == 150
    assert any("押金" in warning.reason.zh for warning in draft.warnings)


def test_a_header_matched_by_meaning_is_marked_and_can_be_changed(read):
    content = "产品名称,每个月交多少\n甲,1200\n"
    column = read(content).columns[1]
    assert (column.field, column.guessed, column.example) == ("monthly", True, "1200")
    changed = read(content, columns={column.key: "yearly"})
    assert (changed.products[0].price.monthly, changed.products[0].price.yearly) == (None, 1200)
    assert not changed.columns[1].guessed


def test_a_refusal_offers_the_columns_that_can_cure_it(read):
    content = "甲,299\n乙,399\n"
    with pytest.raises(Refused, match="找不到产品名称列或价格列") as refusal:
        read(content)
    name, price = (column.key for column in refusal.value.columns)
    assert [p.price.monthly for p in read(content, columns={name: "name", price: "monthly"}).products] == [
        299,
        399,
    ]


def test_a_column_can_be_left_out(read):
    content = "产品名称,月费,年费\n甲,99,-1\n"
    with pytest.raises(Refused) as refusal:
        read(content)
    assert read(content, columns={refusal.value.columns[2].key: None}).products[0].price.yearly is None


def test_a_team_adds_its_own_header_as_data(resources):
    name = "knowledge_base/columns.yaml"
    edited = Resources(edits={name: resources.files[name].replace("yearly: [年费,", "yearly: [年费, 整付,")})
    assert read_source("a.csv", "产品,整付\n甲,990\n".encode(), edited).products[0].price.yearly == 990


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_field_has_a_label_of_its_own(language):
    assert len({field_label(field, language) for field in (*FIELDS, None)}) == len(FIELDS) + 1
