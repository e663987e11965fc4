from decimal import Decimal
from random import Random

import pytest

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.prices import Price
from marketing_assistant.catalog.product import Doubt, Inclusion, Product
from marketing_assistant.dialogue.commands import AddLine, ChooseProduct, RaiseNeed, SetTerms
from marketing_assistant.dialogue.deal import Deal, Terms
from marketing_assistant.dialogue.scenarios import Scenario
from marketing_assistant.quoting.pricing import Pricer
from tests.quoting.brute_force import ADD_ON, LINE, WIFI
from tests.quoting.deals import LEASED, LIVE, OFFICE, SHOP, Negotiation, need
from tests.quoting.markets import TODAY

SPEEDS = {"uplink_mbps": 100, "downlink_mbps": 500}


def line(*rows, name="line", **more):
    return Product(
        name=name, category=LINE, prices=[Price(**row) for row in rows], **{"attributes": SPEEDS} | more
    )


@pytest.fixture
def deal(scenarios):
    return lambda products, *commands, **options: Negotiation(
        Pricer(scenarios, Catalogue(products), TODAY, **options), *commands
    )


def applying(product, region, payment, months, count):
    """The specification's rule, written out."""
    rows = [
        row
        for row in product.prices
        if row.region in (None, region) and row.payment in (None, payment)
        if row.contract_months <= months and (row.min_quantity or 1) <= count
    ]
    return max(
        rows,
        key=lambda r: (bool(r.region), bool(r.payment), r.contract_months, r.min_quantity or 0),
        default=None,
    )


def test_the_cheapest_applying_row_of_any_product_is_quoted(scenarios):
    keys = [
        {"region": region, "payment": payment, "contract_months": months, "min_quantity": least}
        for region in (None, "市区", "乡镇")
        for payment in (None, "yearly")
        for months in (12, 24, 36)
        for least in (None, 3)
    ]
    for seed in range(100):
        random = Random(seed)
        products = [
            line(
                *(
                    key | {"monthly": random.randint(100, 999)}
                    for key in [keys[0], *random.sample(keys[1:], 8)]
                ),
                name=f"line {n}",
            )
            for n in range(4)
        ]
        region, payment = random.choice(["市区", "乡镇"]), random.choice(["monthly", "yearly"])
        months, count = random.choice([12, 24, 30, 36]), random.choice([1, 3])
        terms = Terms(region=region, payment=payment, payment_stated=True, contract_months=months)
        quote = Pricer(scenarios, Catalogue(products), TODAY).quote(
            Deal(needs={SHOP: {"sites": count}}, terms=terms)
        )
        least = min(applying(product, region, payment, months, count).monthly for product in products)
        assert (quote.monthly_total, quote.contract_months) == (least * count, months), seed
        if payment == "monthly" or months % 12 == 0:
            assert quote.contract_total == least * count * months, seed


REGIONAL = line(
    {"monthly": 300, "contract_months": 12, "region": "市区", "one_off": 100},
    {"monthly": 250, "contract_months": 36, "region": "市区", "free_months": 2},
    {"monthly": 200, "contract_months": 12, "region": "乡镇及农村"},
)


def test_unstated_terms_are_the_dearest_and_are_named(deal):
    quote = deal([REGIONAL], need(SHOP)).quote
    assert (quote.monthly_total, quote.contract_total, quote.terms.region) == (300, 3700, "市区")
    assert quote.assumed_terms == ("contract_months", "region")
    assert [(each.contract_months, each.saves_monthly) for each in quote.longer] == [(36, 50)]


def test_terms_pick_the_row(deal):
    assert deal([REGIONAL], need(SHOP), SetTerms(contract_months=36)).quote.contract_total == 250 * 34
    assert deal([REGIONAL], need(SHOP), SetTerms(region="镇上")).quote.monthly_total == 200
    assert deal([REGIONAL], need(SHOP), default_region="乡镇").quote.monthly_total == 200


@pytest.mark.parametrize("wish", [SetTerms(payment="yearly"), SetTerms(contract_months=6)])
def test_terms_that_are_not_sold_are_refused(deal, wish):
    made = deal([REGIONAL], need(SHOP)).do(wish)
    assert (made.refused, made.offer.change, made.state.terms) == (["terms_not_sold"], None, Terms())


def test_a_yearly_product_is_paid_by_the_year(deal):
    quote = deal([line({"yearly": 1000, "one_off": 50})], need(SHOP)).quote
    assert (quote.terms.payment, quote.first_payment, quote.contract_total) == ("yearly", 1050, 1050)


def test_a_price_for_each_mbps_is_sized_and_taxed(deal):
    metered = line(
        {"monthly": 20}, unit="M", attributes={"dedicated": True}, tax_rate="0.09", tax_included=False
    )
    quote = deal([metered, line({"monthly": 1}, name="shared")], need(LEASED, wanted_mbps=30)).quote
    assert (quote.monthly_total, quote.monthly_with_tax) == (600, 654)


def test_included_products_are_not_charged_again(deal):
    point = Product(name="point", category=WIFI, prices=[Price(monthly=30, one_off=50)])
    bundle = line({"monthly": 400}, includes=[Inclusion(product="point", quantity=2)])
    quote = deal([bundle, point], need(OFFICE, area_m2=300)).quote
    assert (quote.monthly_total, quote.one_off_total, quote.lines[1].included) == (430, 50, 2)


def test_a_pack_raises_the_uplink_to_a_figure(deal):
    packs = [
        Product(name=f"to {to}", category=ADD_ON, prices=[Price(monthly=to)], raises_uplink_to=to)
        for to in (150, 200)
    ]
    products = [line({"monthly": 400}), *packs]
    assert deal(products, need(LIVE, wanted_uplink_mbps=180)).bought == {"line": 1, "to 200": 1}
    assert deal(products, need(LIVE, wanted_uplink_mbps=250)).bought == {}


def test_hardware_is_bought_at_its_quantity_price(deal):
    camera = Product(
        name="camera", category="设备", prices=[Price(one_off=260), Price(one_off=230, min_quantity=10)]
    )
    made = deal([camera], AddLine(product="camera", quantity=4))
    assert (made.quote.monthly_total, made.quote.one_off_total) == (0, 1040)
    assert made.do(AddLine(product="camera", quantity=6)).quote.one_off_total == 2300


def test_unconfirmed_and_unpriced_lines_are_never_quoted(deal):
    products = [
        line({"monthly": 1}, doubts=[Doubt(kind="period", reason="?")]),
        line({"one_off": 9}, name="ask"),
    ]
    made = deal(products, need(SHOP), ChooseProduct(product="line"), ChooseProduct(product="ask"))
    assert (made.bought, len(made.refused)) == ({}, 2)


def test_sim_cards_are_sold_by_gigabytes_from_data_alone(scenarios):
    slot = {"kind": "count", "label": "数量", "echo": "{value}", "question": "多少？"}
    item = {"category": "流量卡", "quantity": "cards", "unit": "张", "at_least": {"流量": "gigabytes * 1.2"}}
    sims = Scenario.model_validate(
        {"name": "物联网卡", "means": "流量卡", "opener": "要流量卡", "ask": ["cards", "gigabytes"]}
        | {"slots": {"cards": slot, "gigabytes": slot}, "sizing": {"items": [item]}}
    )
    cards = [
        Product(
            name=f"{size}GB", category="流量卡", prices=[Price(monthly=size + 5)], attributes={"流量": size}
        )
        for size in (5, 10, 30)
    ]
    made = Negotiation(
        Pricer(scenarios.but(by_intent={"sims": sims}), Catalogue(cards), TODAY),
        need("sims", cards=40, gigabytes=5),
    )
    assert (made.bought, made.quote.monthly_total) == ({"10GB": 40}, Decimal(600))
    assert made.do(ChooseProduct(step=1)).bought == {"30GB": 40}


@pytest.mark.parametrize(
    ("site", "said"),
    [
        ("实验室", [SetTerms(region="县里", site="实验室")]),
        ("实验室", [SetTerms(region="县城")]),
        ("县城实验室", []),
    ],
)
def test_each_site_is_priced_in_its_own_region(deal, site, said):
    regional = line({"monthly": 180, "region": "市区"}, {"monthly": 150, "region": "县城"})
    talk = deal([regional], RaiseNeed(intent="broadband", site="总部"), SetTerms(region="市区"))
    talk.do(RaiseNeed(intent="broadband", site=site), *said)
    assert {each.site: each.monthly for each in talk.quote.lines} == {"总部": 180, site: 150}
    assert "region" not in talk.quote.assumed_terms
