"""Titles that are partly internal, numbered forms, and a card for each tier. Every price is invented."""

import pytest

from marketing_assistant.importing import Refused
from tests.importing.test_tariffs import TITLE, summary

TIERS = "带宽,月租\n100M,300\n200M,500\n"
MONTHLY = {"100M": ["monthly=300"], "200M": ["monthly=500"]}
DISCOUNTS = "二、折扣权限\n审批人,客户经理,部门经理\n最低折扣,9折,7折\n"
FLOORS = "三、底价\n带宽,月租\n100M,271\n"
FIRST, SECOND = "100M\n月租,300\n\n", "200M\n月租,500\n"
READ = {
    "prices and discounts": (f"云杉专线标准资费及折扣权限\n一、月租\n{TIERS}{DISCOUNTS}", MONTHLY),
    "a table straight under such a title": (f"云杉专线资费与折扣权限\n{TIERS}{DISCOUNTS}", MONTHLY),
    "a numbered form with its own word for speed": (
        f"{TITLE}一、一次性费用,初装费,500元\n二、使用费,线路带宽,月租\n,100M,300\n,200M,500\n",
        {"100M": ["monthly=300 one_off=500"], "200M": ["monthly=500 one_off=500"]},
    ),
    "cards": (TITLE + FIRST + SECOND, MONTHLY),
    "cards that name the line": ("云杉专线100M\n月租,300\n云杉专线200M\n月租,500\n", MONTHLY),
    "cards in one column": (f"{TITLE}【100M套餐】\n月租：300元\n【200M套餐】\n月租：500元\n", MONTHLY),
    "cards with different labels": (
        f"{TITLE}1、100M档\n月租,300\n初装费,200\n合约期,1年\n2、200M档\n年费,5000\n月租,500\n",
        {"100M": ["monthly=300 one_off=200 contract_months=12"], "200M": ["monthly=500 yearly=5000"]},
    ),
    "cards of editions": (
        f"{TITLE}基础版 100M\n月租,300\n尊享版 200M\n月租,500\n",
        {"基础版 100M": ["monthly=300"], "尊享版 200M": ["monthly=500"]},
    ),
}
HELD = {
    "floor prices with no title of their own": f"云杉专线资费及底价\n{TIERS}",
    "a title with no public part": f"云杉专线底价及折扣权限\n一、月租\n{TIERS}{DISCOUNTS}{FLOORS}",
    "internal prices": f"云杉专线内部资费及折扣权限\n一、月租\n{TIERS}{DISCOUNTS}",
    "cards of floor prices": f"云杉专线底价\n{FIRST}{SECOND}",
    "cards for some customers": f"{TITLE}100M（续约）\n月租,300\n200M（续约）\n月租,500\n",
    "cards of rates": f"{TITLE}{FIRST}{SECOND}备注,以上价格为每兆单价。\n",
    "a unit in the titles": f"{TITLE}100M 单位：万元\n年费,100\n200M 单位：万元\n年费,200\n",
    "a fee for one card or all": f"{TITLE}{FIRST}{SECOND}初装费,200\n",
    "a note between cards": f"{TITLE}{FIRST}初装费200元。\n{SECOND}",
}


@pytest.mark.parametrize(("content", "expected"), READ.values(), ids=READ)
def test_the_tiers_are_read_with_no_question(read, content, expected):
    draft = read(content)
    assert (summary(draft), draft.questions) == (expected, ())
    assert all(product.confirmed for product in draft.products)


@pytest.mark.parametrize("content", HELD.values(), ids=HELD)
def test_an_unclear_or_internal_price_is_not_confirmed(read, content):
    try:
        products = read(content).products
    except Refused:
        products = ()
    assert not [product.name for product in products if product.confirmed]


def test_floor_prices_under_a_partly_internal_title_stay_internal(read):
    draft = read(f"云杉专线资费及底价\n一、月租\n{TIERS}{FLOORS}")
    assert [(p.price.monthly, p.price.floor) for p in draft.products] == [(300, 271), (500, None)]
    assert "271" not in repr([draft.products, [each for each in draft.passages if not each.suspect]])
