"""Products set against each other, or added up."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from marketing_assistant.catalog.catalogue import price_order
from marketing_assistant.catalog.names import name_parts, names_of, size_of, with_size
from marketing_assistant.catalog.product import ADD_ON, DOWNLINK, LINE, UPLINK, Product
from marketing_assistant.dialogue.commands import AddLine
from marketing_assistant.dialogue.state import State
from marketing_assistant.quoting.layout import add_on_for
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.cues import cue, products_named
from marketing_assistant.reply.facts import Facts, rows
from marketing_assistant.reply.templates import picks, prices
from marketing_assistant.reply.templates.capacity import devices_text
from marketing_assistant.reply.templates.opening import unattachable
from marketing_assistant.reply.templates.sums import periods_asked
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.quantities import quantities

MAX_LISTED = 6


def weighed(facts: Facts, products: list[Product]) -> list[Product]:
    """The products that a question is really about. A line that is set against something gets its rival."""
    catalogue, quoted = facts.pricer.catalogue, facts.offer.quote.products if facts.offer.quote else ()
    beside = [x for x in products if x.category == LINE] or list(filter(None, map(catalogue.get, quoted)))
    products = _as_quoted(facts, list(dict.fromkeys(add_on_for(catalogue, x, beside) for x in products)))
    lines = [each for each in products if each.category == LINE]
    families = {name_parts(each.name)[0] for each in lines}
    otherwise = any(cue(facts, each) for each in ("compares_with_today", "payment_versus", "which_figure"))
    if len(families) != 1 or not _set_against(facts) or otherwise:
        return _narrowed(facts, products)
    matches = (x.products for x in names_of(catalogue).find(facts.text) if x.listed)
    others = [each for each in matches if each[0].category == LINE and set(each).isdisjoint(lines)]
    if others and (len(lines) == 1 or len(lines) > picks.MOST_WEIGHED):
        return [
            *(_least_enough(facts, each) for each in (others[0], lines)),
            *(x for x in products if x not in lines),
        ]
    if len(lines) > picks.MOST_WEIGHED and lines == products and (meant := _one_of(facts, lines)):
        products = lines = meant
    line = picks.quoted_line(facts, lines[0]) if len(lines) == 1 and not facts.plan.unread else None
    own = catalogue.get(line.product) if line else None
    return [own, *products] if own and own not in products else _narrowed(facts, products)


def _set_against(facts: Facts) -> bool:
    return bool(cue(facts, "sets_against") or cue(facts, "worth_having"))


def _one_of(facts: Facts, family: Sequence[Product]) -> list[Product]:
    """The member of another family that is meant: by its price, the quoted line's speed, or being enough."""
    line, figures = picks.quoted_line(facts, family[0]), quantities(folded(facts.text))
    if line is None or any(each.name == line.product for each in family):
        return []
    sums = [each for each in figures if each.dimension in ("money", "number")]
    priced = [x for x in family if any(y.value <= (x.per_month or 0) <= y.upper for y in sums)]
    if priced or any(map(size_of, figures)):
        return priced[:1]
    alike = (each for each in family if each.amount(DOWNLINK) == line.attributes.get(DOWNLINK))
    return [next(alike, None) or _least_enough(facts, family)]


def _as_quoted(facts: Facts, products: list[Product]) -> list[Product]:
    """A word for a whole kind of device or storage means the quoted one, unless its members are weighed."""
    line = picks.quoted_line(facts, products[0]) if len(products) >= picks.MOST_WEIGHED else None
    weighs = cue(facts, "sets_against") or cue(facts, "lists_the_kinds") or products_named(facts)
    if not line or line.category == LINE or weighs or any(x.category != line.category for x in products):
        return products
    return [each for each in products if each.name == line.product] or products


def _least_enough(facts: Facts, family: Sequence[Product]) -> Product:
    return next((each for each in family if picks.enough(facts, each)), family[0])


def _narrowed(facts: Facts, products: list[Product]) -> list[Product]:
    """Families that are weighed against each other stand by one member each: the least that is enough."""
    families: dict[tuple[str, ...], list[Product]] = defaultdict(list)
    for each in products:
        families[name_parts(each.name)[0]].append(each)
    if len(products) <= picks.MOST_WEIGHED:
        return products
    if len(families) == 1:
        sizes = filter(None, map(size_of, quantities(folded(facts.text))))
        sized = list(dict.fromkeys(each for size in sizes for each in with_size(products, size)))
        return (sized or products)[:MAX_LISTED]
    chosen = (_least_enough(facts, each) for each in families.values())
    return list(chosen)[:MAX_LISTED]


def bundles(facts: Facts, products: Sequence[Product]) -> list[Quote]:
    """Lines that are weighed with what must go with them are compared as whole plans."""
    lines = [each for each in products if each.category == LINE]
    extras = [each for each in products if each.category != LINE]
    if not 1 < len(lines) <= picks.MOST_WEIGHED or not _set_against(facts):
        return []
    least = min(lines, key=price_order)
    shared = [each for each in extras if not each.amount(UPLINK)]  # A boost makes up for the smaller line.
    quotes = [q for each in lines if (q := picks.deal_with(facts, each, extras if each is least else shared))]
    packs = any(line.category == ADD_ON or line.included for quote in quotes for line in quote.lines)
    return quotes if len(quotes) == len(lines) and (extras or packs) else []


def unattachable_text(facts: Facts, products: Sequence[Product]) -> str:
    """An add-on that does not go with the line beside it, priced with one that it does go with."""
    for pack in products:
        said, parent = unattachable(facts, pack.name, (each.name for each in products))
        if parent:
            return facts.say.sentences([said, *_together(facts, [parent, pack])])
    return ""


def compared(facts: Facts, heading: str, products: Sequence[Product], items: Sequence[str]) -> str:
    """What products of several kinds come to together, or else what two differ by and which to take."""
    say, quote = facts.say, facts.offer.quote
    if len({product.category for product in products}) > 1:
        together = [] if cue(facts, "sets_against") else _together(facts, products)
        return rows([heading, *items, *together])
    monthly = {each: price for each in products if (price := picks.monthly_price(facts, each)) is not None}
    priced = sorted(monthly, key=monthly.__getitem__)
    gap = _gap(facts, priced) if len(priced) == 2 else _gap_outright(facts, products)
    kinds = pick = ""
    if priced[1:] and priced[0].category != ADD_ON:
        kinds, pick = picks.kinds_text(facts, priced), picks.pick_text(facts, priced)
        pick = say.sentences([pick, devices_text(facts, quote, facts.text) if quote else ""])
    return picks.side_by_side(facts, heading, items, gap, kinds, pick)


def _gap(facts: Facts, pair: Sequence[Product]) -> str:
    """Over the period asked, where both are sold by it."""
    payment = prices.PAYMENTS.get(max(periods_asked(facts), default=1), "monthly")
    ahead = [price.amounts.get(payment) for each in pair if (price := picks.listed_price(facts, each))]
    if not all(ahead):
        payment, ahead = "monthly", [picks.monthly_price(facts, each) for each in pair]
    low, high = (each or Decimal(0) for each in ahead)
    line = picks.quoted_line(facts, pair[0])
    count, gap = line.quantity if line else 1, abs(high - low)
    key = "equal_price" if not gap else "apart_for_count" if count > 1 else "apart"
    per = facts.say(f"per.{payment}")
    return facts.say(f"product.{key}", per=per, amount=gap, count=count, total=gap * count)


def _gap_outright(facts: Facts, products: Sequence[Product]) -> str:
    listed = (picks.listed_price(facts, each) for each in products)
    costs = {each.one_off for each in listed if each and each.one_off and not each.amounts}
    return (
        facts.say("product.apart_each", amount=max(costs) - min(costs))
        if len(costs) == len(products) == 2
        else ""
    )


def _together(facts: Facts, products: Sequence[Product]) -> list[str]:
    """What one of each comes to, where they make a deal as they are and the quote has no more of one."""
    say, names = facts.say, [each.name for each in products]
    alone = replace(facts, state=State(language=facts.state.language, terms=facts.state.terms))
    quote = prices.supposing(alone, *(AddLine(product=name) for name in names))
    counted = any(
        line.quantity > 1 and line.product == x.name
        for x in products
        if (line := picks.quoted_line(facts, x))
    )
    if counted or not quote or set(quote.products) != set(names):
        return []
    return [say("product.together", plan=prices.names(say, quote), price=prices.price_text(say, quote))]
