from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings

from marketing_assistant.dialogue.deal import Deal
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.quoting.trade_offs import trade_offs
from tests.quoting import brute_force as brute
from tests.quoting.brute_force import ADD_ON, LINE, a_month, need_of, to_fen
from tests.quoting.markets import TODAY, markets

pytestmark = pytest.mark.slow
MONTHS = {"monthly": 1, "yearly": 12, "two_year": 24}


def on_markets(count):
    seeded = settings(max_examples=count, derandomize=True, database=None, deadline=None)
    return lambda test: seeded(given(market=markets)(test))


def gaps_of(quote):
    return {(intent, category) for intent, part in quote.parts.items() for category in part.gaps}


def bundles(market, quote):
    """Each quoted line, with the needs that it carries and its packs as (product, count a site)."""
    for line in quote.lines:
        if line.category == LINE:
            needs = {each: need_of(each, market.needs[each]) for each in (line.intent, *line.shared_with)}
            packs = [each for each in quote.lines if each.category == ADD_ON and each.intent == line.intent]
            yield (
                line,
                needs,
                [(market.product(p.product), Fraction(p.quantity, line.quantity)) for p in packs],
            )


@on_markets(300)
def test_the_requirement_is_the_sizing_table(scenarios, market):
    for intent, part in market.quote(scenarios).parts.items():
        need, found = need_of(intent, market.needs[intent]), part.requirement
        assert (found.sites, *map(found.least, ("uplink_mbps", "downlink_mbps", "static_ips"))) == (
            need.sites,
            float(need.up),
            need.down,
            need.ips,
        )
        assert [
            (item.category, item.quantity, item.at_least.get("retention_days", 0)) for item in found.items
        ] == need.items


@on_markets(120)
def test_the_quote_meets_the_requirement(scenarios, market):
    quote = market.quote(scenarios)
    assert all(brute.sellable(market.product(line.product), TODAY) for line in quote.lines)
    carried = []
    for line, needs, packs in bundles(market, quote):
        product, (up, down, ips) = market.product(line.product), brute.summed(needs.values())
        carried += needs
        assert set(needs) <= set(product.intents)
        assert len(needs) == 1 or "leased_line" not in needs
        assert {need.sites for need in needs.values()} == {line.quantity}
        assert product.amount("dedicated") or not market.terms.dedicated
        assert all(brute.goes_with(pack, product) and count.denominator == 1 for pack, count in packs)
        assert not up or product.amount("uplink_mbps") is not None
        assert (
            sum(Fraction(p.amount("uplink_mbps") or 0) * count for p, count in [(product, 1), *packs]) >= up
        )
        assert sum((p.amount("static_ips") or 0) * count for p, count in [(product, 1), *packs]) >= ips
        assert (product.amount("downlink_mbps") or 0) >= down
    for intent, values in market.needs.items():
        assert carried.count(intent) == ((intent, LINE) not in gaps_of(quote))
        for category, quantity, days in need_of(intent, values).items:
            items = [line for line in quote.lines if line.category == category]
            assert len(items) == ((intent, category) not in gaps_of(quote))
            for item in items:
                product = market.product(item.product)
                assert (item.intent, item.quantity) == (intent, quantity)
                assert intent in product.intents
                assert (product.amount("retention_days") or 0) >= days


@on_markets(300)
def test_nothing_cheaper_meets_it(scenarios, market):
    quote = market.quote(scenarios)
    paid = brute.cost([(market.product(line.product), line.quantity) for line in quote.lines])
    assert (gaps_of(quote), paid) == brute.cheapest(
        market.products, TODAY, market.terms.dedicated, market.needs
    )


def unit_prices(product, discount):
    """A unit's price for each term: the listed one, else the shorter term's, repeated."""
    month = to_fen(a_month(product) * discount)
    year = month * 12 if product.price.yearly is None else to_fen(Fraction(product.price.yearly) * discount)
    if product.price.shortest_payment == "two_year":
        year = to_fen(Fraction(product.price.two_year) * discount / 2)
    two = year * 2 if product.price.two_year is None else to_fen(Fraction(product.price.two_year) * discount)
    return {"monthly": month, "yearly": year, "two_year": two}


@on_markets(120)
def test_totals_add_up_to_the_fen(scenarios, market):
    quote, discount = market.quote(scenarios), Fraction(str(market.terms.discount))
    picks = [(market.product(line.product), line.quantity) for line in quote.lines]
    for payment in MONTHS:
        amounts = [unit_prices(product, discount)[payment] * count for product, count in picks]
        listed = payment == "monthly" or any(
            getattr(product.price, payment) is not None for product, _ in picks
        )
        assert [line.amount(payment) for line in quote.lines] == amounts
        assert quote.total(payment) == (sum(amounts) if listed else None)
        if payment == market.terms.stated_payment and listed:
            assert quote.terms.payment == payment
    assert all(line.monthly == line.unit_price * line.quantity for line in quote.lines)
    assert quote.list_total == sum(to_fen(a_month(product)) * count for product, count in picks)
    assert quote.one_off_total == sum(line.one_off for line in quote.lines) == brute.cost(picks)[1]
    assert Quote.model_validate_json(quote.model_dump_json()) == quote


@on_markets(120)
def test_the_scenarios_shares_make_up_the_total(scenarios, market):
    quote = market.quote(scenarios)
    parts, payment = quote.parts.values(), quote.terms.payment
    assert sum(part.one_off for part in parts) == quote.one_off_total
    # Paid ahead, each scenario's month is rounded on its own.
    rounding = 0 if payment == "monthly" else Decimal("0.005") * len(parts)
    assert abs(sum(part.monthly for part in parts) - quote.total(payment) / MONTHS[payment]) <= rounding
    for intent, part in quote.parts.items():
        budget = Decimal(str(market.needs[intent].get("budget", "Infinity")))
        assert part.over_budget == (part.monthly - budget if part.monthly > budget else None)


@on_markets(120)
def test_the_next_line_up_is_the_cheapest_better_one(scenarios, market):
    quote = market.quote(scenarios)
    for line, needs, packs in bundles(market, quote):
        chosen = market.product(line.product)
        up = sum((p.amount("uplink_mbps") or 0) * count for p, count in [(chosen, 1), *packs])
        now = (up, chosen.amount("downlink_mbps") or 0, bool(chosen.amount("dedicated")))
        better = {
            each.name: cost
            for each, cost in brute.line_costs(market.products, TODAY, market.terms.dedicated, needs).items()
            if (
                specs := (
                    each.amount("uplink_mbps") or 0,
                    each.amount("downlink_mbps") or 0,
                    bool(each.amount("dedicated")),
                )
            )
            != now
            if all(new >= old for new, old in zip(specs, now, strict=True))
        }
        offered = [each.product for each in quote.parts[line.intent].upgrades if each.category == LINE]
        assert [better[name] for name in offered] == sorted(better.values())[:1]


@on_markets(40)
def test_a_trade_off_is_a_true_quote_within_the_limit(scenarios, market):
    pricer, intent = market.pricer(scenarios), next(iter(market.needs))
    now = market.quote(scenarios).parts[intent]
    limit = now.monthly - Decimal("0.01")
    for option in trade_offs(pricer, Deal(needs=market.needs, terms=market.terms), intent, limit):
        if option.slot:
            lowered = market.needs[intent] | {option.slot: option.value}
            then = pricer.quote(Deal(needs=market.needs | {intent: lowered}, terms=market.terms))
        else:
            then = pricer.quote(Deal(needs=market.needs, terms=market.terms.but(dedicated=False)))
        assert set(then.parts[intent].gaps) <= set(now.gaps)
        assert option.monthly == then.parts[intent].monthly <= limit
        assert option.products == tuple(line.product for line in then.lines_of(intent))
