"""Random catalogues and customers. Prices come from short lists, so that ties are common."""

from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from hypothesis import strategies as st

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.product import Product
from marketing_assistant.dialogue.deal import Deal, Terms
from marketing_assistant.quoting.pricing import Pricer
from tests.quoting.brute_force import ADD_ON, LINE, STORAGE, WIFI

TODAY = date(2026, 3, 15)
RESOLUTIONS = ["720p", "1080p", "2k", "4k"]
SLOTS = {
    "live_streaming": {"rooms": range(1, 4), "devices": range(1, 6), "resolution": RESOLUTIONS},
    "leased_line": {"wanted_mbps": [20, 50, 100], "current_mbps": [10, 50, 200], "users": [10, 90]},
    "broadband": {"wanted_mbps": [50, 100, 200], "current_mbps": [100, 500], "users": range(1, 90)},
    "office": {"users": range(1, 50), "area_m2": [30, 100, 101, 299.5], "video_meetings": [False, True]},
    "surveillance": {"cameras": range(1, 26), "resolution": RESOLUTIONS, "retention_days": [3, 7, 30, 31]},
}
UNASKED = {
    "wanted_mbps": [50, 100, 300],
    "static_ips": range(5),
    "sites": range(1, 4),
    "budget": [100, 166.67, 300, 1000],
    "current_fee": [99.9, 300, 1000],
}


class Market(NamedTuple):
    products: list
    needs: dict
    terms: Terms

    def pricer(self, scenarios):
        return Pricer(scenarios, Catalogue(self.products), TODAY)

    def quote(self, scenarios):
        return self.pricer(scenarios).quote(Deal(needs=self.needs, terms=self.terms))

    def product(self, name):
        return next(product for product in self.products if product.name == name)


def _product(random, name, category, prices, **attributes):
    price = Decimal(random.choice(prices))
    listed = {"monthly": price, "yearly": price * random.choice([10, 10, 12]), "two_year": price * 19}
    terms = random.choice(["m", "m", "my", "my", "myt", "mt", "y", "y", "yt", "t", ""])
    intents = [intent for intent in SLOTS if random.random() < 0.75] or ["office"]
    days_left = random.choice([None] * 6 + [-1, 0, 10, 400])
    return Product(
        name=name,
        category=category,
        intents=() if category == ADD_ON and random.random() < 0.2 else tuple(intents),
        one_off=random.choice([None, 0, Decimal("49.99"), 100, 300]) if terms else None,
        valid_until=None if days_left is None else TODAY + timedelta(days_left),
        **{term: amount for term, amount in listed.items() if term[0] in terms},
        **attributes,
    )


def _catalogue(random):
    pick, products = random.choice, []
    for number in range(random.randint(0, 14)):
        up = pick([None, 12, 20, 30, 50, 60, 100, 200])
        prices = ["100", "200", "200", "299.99"] if (up or 0) < 60 else ["200", "300", "400", "700"]
        attributes = {
            "uplink_mbps": up,
            "downlink_mbps": pick([None, up, 100, 300, 500, 1000]),
            "static_ips": pick([0, 0, 1, 2]),
            "dedicated": pick([None, False, True, True]),
        }
        products.append(_product(random, f"line {number}", LINE, prices, **attributes))
    names = [line.name for line in products]
    for number in range(random.randint(0, 5)):
        up, ips = pick(
            [(10, None), (20, None), (25, 0), (None, 1), (None, 4), (10, 1), (20, 2), (None, None)]
        )
        parents = tuple(name for name in names if random.random() < 0.5) if pick([False, True]) else ()
        attributes = {
            "uplink_mbps": up,
            "static_ips": ips,
            "parents": parents,
            "max_per_line": pick([None, None, 1, 3]),
        }
        products.append(_product(random, f"pack {number}", ADD_ON, ["20", "35.5", "50", "100"], **attributes))
    for number in range(random.randint(0, 4)):
        products.append(_product(random, f"access point {number}", WIFI, ["0", "30", "30", "48.85"]))
    for number in range(random.randint(0, 6)):
        days, prices = pick([None, 7, 30, 30, 90]), ["9.99", "10", "18"]
        products.append(_product(random, f"storage {number}", STORAGE, prices, retention_days=days))
    random.shuffle(products)
    return products


def _some(random, slots, share):
    return {slot: random.choice(values) for slot, values in slots.items() if random.random() < share}


def _market(random):
    sites = _some(random, {"sites": UNASKED["sites"]}, 0.3)
    needs = {
        intent: sites | _some(random, UNASKED, 0.25) | _some(random, SLOTS[intent], 0.6)
        for intent in random.sample(list(SLOTS), random.choice([1, 1, 2, 2, 3, 3, 4, 5]))
    }
    terms = Terms(
        payment=random.choice(["monthly", "yearly", "two_year"]),
        discount=random.choice([1, 1, 0.8, 0.85, 0.333]),
        dedicated=random.random() < 0.2,
    )
    products = _catalogue(random)
    # Where some product must be paid further ahead than the customer said, `test_conditions` takes over.
    if any(product.price.shortest_payment == "two_year" for product in products):
        terms = terms if terms.payment != "yearly" else terms.but(payment="monthly")
    return Market(products, needs, terms)


# One seed for a whole market: a draw for each field would take ten times as long as the checks.
markets = st.randoms(use_true_random=True).map(_market)
