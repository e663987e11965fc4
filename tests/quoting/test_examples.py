from datetime import date, timedelta
from decimal import Decimal

import pytest

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.product import Product
from marketing_assistant.dialogue.deal import Deal, Terms
from marketing_assistant.phrases import Phrases
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.quoting.trade_offs import trade_offs
from tests.quoting.brute_force import ADD_ON, LINE, STORAGE, WIFI
from tests.quoting.markets import TODAY

LIVE, OFFICE, CAMERAS, SHOP, LEASED = "live_streaming", "office", "surveillance", "broadband", "leased_line"
EVERY = (LIVE, OFFICE, CAMERAS, SHOP, LEASED)


def product(name, category, monthly, intents=EVERY, **more):
    return Product(name=name, category=category, monthly=monthly, intents=intents, **more)


def line(name, monthly, up, down=500, **more):
    return product(name, LINE, monthly, uplink_mbps=up, downlink_mbps=down, **more)


SMALL = line("small", 200, 30, yearly=2000, one_off=100, floor=170)
MEDIUM = line("medium", 400, 50, yearly=4000, two_year=7200, one_off=200, floor=340)
LARGE = line("large", 700, 100, one_off=300)
PRIVATE = line("private", 2800, 100, 100, dedicated=True, static_ips=1)
POINT = product("point", WIFI, 30)
WEEK, MONTH = product("week", STORAGE, 10, retention_days=7), product("month", STORAGE, 18, retention_days=30)
STOCK = [SMALL, MEDIUM, LARGE, PRIVATE, POINT, WEEK, MONTH]


@pytest.fixture
def pricer(scenarios):
    return lambda products=STOCK, **options: Pricer(scenarios, Catalogue(products), TODAY, **options)


@pytest.fixture
def quote(pricer):
    return lambda needs, products=STOCK, **terms: pricer(products).quote(
        Deal(needs=needs, terms=Terms(**terms))
    )


def bought(quote):
    return {each.product: each.quantity for each in quote.lines}


@pytest.mark.parametrize(
    ("intent", "values", "shown"),
    [
        (LIVE, {"devices": 6}, ["6台 × 8 Mbps × 1.5 = 72 Mbps 上行"]),
        (LIVE, {"devices": 5, "sites": 2, "resolution": "720p"}, ["3台 × 4 Mbps × 1.5 = 18 Mbps 上行"]),
        (CAMERAS, {"cameras": 25}, ["25路 × 2 Mbps × 1.2 = 60 Mbps 上行"]),
        (SHOP, {"users": 40, "wanted_mbps": 100}, ["40人 × 3 Mbps = 120 Mbps 下行"]),
        (SHOP, {"users": 40, "wanted_mbps": 200}, ["200 Mbps 下行"]),
        (LEASED, {"current_mbps": 50}, ["50 Mbps 上行", "50 Mbps 下行", "1个固定IP"]),
        (
            OFFICE,
            {"users": 30, "video_meetings": True},
            [
                "30人 × 5 Mbps = 150 Mbps 下行",
                "30人 × 2 Mbps = 60 Mbps 上行",
                "240平方米，每100平方米配1个AP",
            ],
        ),
    ],
)
def test_the_arithmetic_is_shown(scenarios, quote, intent, values, shown):
    assert Phrases(scenarios, "zh").workings(quote({intent: values}).parts[intent]) == shown


def test_only_missing_values_are_assumed(quote):
    assert quote({LIVE: {"rooms": 3}}).parts[LIVE].requirement.assumed == {
        "devices": 3,
        "resolution": "1080p",
    }


def test_every_site_is_assumed_to_have_a_camera(quote):
    assert bought(quote({CAMERAS: {"sites": 6}})) == {"small": 6, "week": 6}


def test_no_known_scenario_has_no_quote(quote):
    assert quote({}) is None
    assert quote({"removed": {"users": 3}}) is None


def test_the_next_one_up_stands_outside_the_quote(quote):
    found = quote({CAMERAS: {"cameras": 8, "sites": 2}})
    offered = [(each.product, each.monthly, each.extra) for each in found.parts[CAMERAS].upgrades]
    assert offered == [("medium", 800, 400), ("month", 144, 64)]
    assert (bought(found), found.monthly_total) == ({"small": 2, "week": 8}, 480)


def test_an_equal_or_weaker_product_is_not_the_next_one_up(quote):
    equals = [SMALL.but(name="small too"), line("slow", 250, 50, 100), POINT.but(name="point too")]
    found = quote({OFFICE: {}}, [*STOCK, *equals, product("dense", WIFI, 48)])
    assert [each.product for each in found.parts[OFFICE].upgrades] == ["medium", "dense"]


def test_the_top_product_has_no_next_one(quote):
    assert quote({LIVE: {"devices": 8}}).parts[LIVE].upgrades == ()


def test_where_nothing_fits_nothing_is_quoted_or_compared(quote):
    found = quote({LIVE: {"devices": 9, "current_fee": 900}})
    part = found.parts[LIVE]
    assert (found.lines, found.monthly_total, part.gaps) == ((), 0, (LINE,))
    assert (part.upgrades, part.saving) == ((), None)


def test_a_gap_leaves_the_rest_quoted(quote):
    found = quote({CAMERAS: {"retention_days": 31}})
    assert (bought(found), found.parts[CAMERAS].gaps) == ({"small": 1}, (STORAGE,))


@pytest.mark.parametrize(("price", "chosen"), [(90, {"small": 1, "boost": 2}), (110, {"medium": 1})])
def test_packs_are_added_where_a_bigger_line_costs_more(quote, price, chosen):
    boost = product("boost", ADD_ON, price, uplink_mbps=10, parents=("small",))
    assert bought(quote({LIVE: {"devices": 4}}, [*STOCK, boost])) == chosen


def test_no_pack_lifts_an_uplink_past_the_downlink(quote):
    products = [PRIVATE, product("boost", ADD_ON, 10, uplink_mbps=10)]
    assert quote({LIVE: {"devices": 9}}, products).lines == ()


def test_a_pack_of_uplink_and_addresses_is_weighed_against_two(quote):
    packs = [
        product("boost", ADD_ON, 50, uplink_mbps=10),
        product("address", ADD_ON, 50, static_ips=1),
        product("both", ADD_ON, 80, uplink_mbps=10, static_ips=1),
    ]
    assert bought(quote({LIVE: {"devices": 3, "static_ips": 1}}, [SMALL, *packs])) == {"small": 1, "both": 1}


def test_a_wide_gap_is_closed_by_the_cheapest_mix(quote):
    packs = [product("one", ADD_ON, 100, static_ips=1), product("eight", ADD_ON, 500, static_ips=8)]
    found = quote({LEASED: {"static_ips": 60004}}, [PRIVATE, *packs])
    assert bought(found) == {"private": 1, "eight": 7500, "one": 3}


TWO_USES = {LIVE: {"devices": 1}, CAMERAS: {"cameras": 5}}


def test_two_uses_share_a_line_and_its_cost(quote):
    found = quote(TWO_USES)
    assert (bought(found), found.lines[0].shared_with) == ({"small": 1, "week": 5}, (CAMERAS,))
    assert (found.sharing_saves, found.parts[LIVE].monthly, found.parts[CAMERAS].monthly) == (200, 100, 150)


def test_a_shared_line_is_listed_for_every_use(quote):
    own = [line("for streams", 150, 50, intents=(LIVE,)), line("for cameras", 100, 50, intents=(CAMERAS,))]
    assert bought(quote(TWO_USES, own)) == {"for streams": 1, "for cameras": 1}
    both = line("for both", 240, 50, intents=(CAMERAS, LIVE))
    assert bought(quote(TWO_USES, [*own, both])) == {"for both": 1}


def test_a_use_with_no_line_of_its_own_does_not_ride_on_another(quote):
    found = quote(TWO_USES, [line("for streams", 150, 500, intents=(LIVE,)), WEEK])
    assert (found.parts[CAMERAS].gaps, found.lines[0].shared_with) == ((LINE,), ())


@pytest.mark.parametrize("other", [{LEASED: {"wanted_mbps": 10, "static_ips": 0}}, {CAMERAS: {"sites": 2}}])
def test_a_leased_line_and_other_sites_stay_apart(quote, other):
    found = quote({LIVE: {}} | other)
    assert [each.shared_with for each in found.lines if each.category == LINE] == [(), ()]


def test_yearly_prices_tie_exactly(quote):
    products = [
        line("one", None, 12, yearly=1000, one_off=100),
        line("two", None, 24, yearly=2000, one_off=150),
    ]
    assert bought(quote(TWO_USES, products)) == {"two": 1}


def test_a_term_without_a_price_counts_the_shorter_one(quote):
    found = quote({OFFICE: {"users": 40, "area_m2": 100}}, payment="two_year")
    assert (found.monthly_total, found.yearly_total, found.two_year_total) == (430, 4360, 7920)
    assert found.parts[OFFICE].monthly == 330


def test_a_term_that_nothing_is_sold_on_falls_back_to_monthly(quote):
    found = quote({LIVE: {"devices": 8}}, payment="yearly")
    assert (found.terms.payment, found.yearly_total) == ("monthly", None)


def test_a_discount_leaves_the_one_off_fee(quote):
    found = quote({LIVE: {"devices": 4}}, discount=0.8)
    assert (found.list_total, found.monthly_total, found.yearly_total) == (400, 320, 3200)
    assert found.one_off_total == 200


@pytest.mark.parametrize(
    ("terms", "flagged"),
    [
        ({"discount": 0.85}, []),
        ({"discount": 0.84}, ["medium"]),
        ({"payment": "yearly"}, []),
        ({"payment": "yearly", "discount": 0.95}, ["medium"]),
    ],
)
def test_a_discount_below_the_floor_is_flagged(quote, terms, flagged):
    found = quote({LIVE: {"devices": 8, "sites": 2}}, **terms)
    assert [each.product for each in found.lines if each.below_floor] == flagged
    assert '"floor"' not in found.model_dump_json()


@pytest.mark.parametrize(
    ("budget", "payment", "over"), [(400, "monthly", None), (350, "monthly", 50), (350, "yearly", None)]
)
def test_over_budget_says_by_how_much(quote, budget, payment, over):
    found = quote({LIVE: {"devices": 4, "budget": budget}}, payment=payment)
    assert (bought(found), found.parts[LIVE].over_budget) == ({"medium": 1}, over)


@pytest.mark.parametrize(
    ("intent", "values", "terms", "limit", "options"),
    [
        (LIVE, {"devices": 6}, {}, 400, [("resolution", "720p", 400), ("devices", 4, 400)]),
        (LIVE, {"devices": 6}, {}, 200, [("devices", 2, 200)]),
        (LIVE, {"devices": 6}, {}, 199, []),
        (LIVE, {"devices": 2}, {"dedicated": True}, 500, [(None, False, 200)]),
        (CAMERAS, {"retention_days": 30}, {}, 250, [("retention_days", 7, 240), ("cameras", 2, 236)]),
        (OFFICE, {"video_meetings": True}, {}, 300, [("video_meetings", False, 260), ("users", 15, 260)]),
    ],
)
def test_trade_offs_give_up_the_least_that_fits(pricer, intent, values, terms, limit, options):
    found = trade_offs(pricer(), Deal(needs={intent: values}, terms=Terms(**terms)), intent, Decimal(limit))
    assert [(each.slot, each.value, each.monthly) for each in found] == options


@pytest.mark.parametrize(
    ("fee", "payment", "expected"),
    [
        (230, "monthly", ("30", "360", 4)),
        (250, "monthly", ("50", "600", 2)),
        (200, "monthly", ("0", "0", None)),
        (150, "monthly", ("-50", "-600", None)),
        (200, "yearly", ("33.33", "400", 4)),
        (166.67, "monthly", ("-33.33", "-400", None)),
    ],
)
def test_savings_and_payback(quote, fee, payment, expected):
    saving = quote({SHOP: {"current_fee": fee}}, payment=payment).parts[SHOP].saving
    monthly, yearly, payback = expected
    assert (saving.monthly, saving.yearly, saving.payback_month) == (
        Decimal(monthly),
        Decimal(yearly),
        payback,
    )


def test_the_yearly_saving_on_a_yearly_product_is_exact(quote):
    saving = quote({SHOP: {"current_fee": 100}}, [line("prepaid", None, 30, yearly=1000)]).parts[SHOP].saving
    assert (saving.monthly, saving.yearly, saving.payback_month) == (Decimal("16.67"), 200, 0)


@pytest.mark.parametrize(("left", "ends"), [(None, None), (0, TODAY), (10, date(2027, 1, 15))])
def test_when_the_old_contract_ends(quote, left, ends):
    values = {"current_fee": 300} | ({} if left is None else {"contract_months_left": left})
    assert quote({SHOP: values}).parts[SHOP].saving.contract_ends == ends


@pytest.mark.parametrize("values", [{}, {"carrier": "none", "current_fee": 300}])
def test_no_current_line_or_fee_has_no_comparison(quote, values):
    assert quote({SHOP: values}).parts[SHOP].saving is None


@pytest.mark.parametrize(
    ("days_left", "chosen", "valid_days"),
    [(400, "small", 14), (5, "small", 5), (0, "small", 0), (-1, "medium", 14)],
)
def test_a_quote_ends_no_later_than_its_prices(pricer, days_left, chosen, valid_days):
    products = [SMALL.but(valid_until=TODAY + timedelta(days_left)), MEDIUM]
    found = pricer(products, valid_days=14).quote(Deal(needs={LIVE: {}}))
    assert (bought(found), found.made_on) == ({chosen: 1}, TODAY)
    assert found.valid_until == TODAY + timedelta(valid_days)
