"""What a product would be in this deal: its price, whether it is enough, and whether to recommend it."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from math import ceil, inf

from marketing_assistant.catalog.prices import MONTHS, Price, fen
from marketing_assistant.catalog.product import ADD_ON, DEDICATED, DOWNLINK, LINE, UPLINK, Product
from marketing_assistant.dialogue.commands import AddLine, ChooseProduct, Command, SetSlot, ShareLine
from marketing_assistant.dialogue.state import State
from marketing_assistant.quoting.availability import same_family, serves
from marketing_assistant.quoting.quote import Line, Quote
from marketing_assistant.reply.cues import clauses, cue
from marketing_assistant.reply.facts import Facts, rows
from marketing_assistant.reply.templates import prices, recall
from marketing_assistant.reply.templates.basis import guessing, unsized
from marketing_assistant.reply.templates.capacity import (
    IPS,
    measure_text,
    needed_speeds,
    too_slow,
    with_add_ons,
)
from marketing_assistant.wording import entry

_DAYS = "retention_days"
_LOADS = ("devices", "cameras", "users")
_TELLING_LOAD = 0.5
"""The share of a line from which the speed needed is worth giving as the reason for a pick."""
_MOST_LOAD = 1000
"""The most users, devices or cameras that a line is tried with."""
MOST_WEIGHED = 3
"""More products than this are a list, and not a choice."""


def quoted_line(facts: Facts, product: Product) -> Line | None:
    """The one line of the quote that the product would replace."""
    quote = facts.offer.quote
    lines = [line for line in quote.lines if line.category == product.category] if quote else []
    return lines[0] if len(lines) == 1 else None


def commitments_named(facts: Facts) -> set[int]:
    """In months. A bare year is more often a period to pay for, so it counts only beside a longer one."""
    said = "，".join(each for each in clauses(facts) if not cue(facts, "rules_out", each))
    named = {months for months, name in ((24, "two_years"), (36, "three_years")) if cue(facts, name, said)}
    return named | {12} if named and cue(facts, "a_year", said) else named


def listed_price(facts: Facts, product: Product) -> Price | None:
    """A unit's price by each payment, on the deal's terms and any commitment that the message names."""
    terms, listed_for = facts.state.terms, {row.contract_months for row in product.prices}
    if len(listed_for) > 1 and len(named := commitments_named(facts) & listed_for) == 1:
        terms = terms.but(contract_months=named.pop())
    shop = facts.pricer.availability(terms)._replace(payment=None)
    quoted = quoted_line(facts, product)
    rate = shop.rate(product, quoted.quantity if quoted else 1)
    if rate is None:
        return None
    listed = {payment: rate.charges[payment].over(MONTHS[payment]) for payment in rate.payments}
    return rate.row.but(**(dict.fromkeys(MONTHS) | listed))


def monthly_price(facts: Facts, product: Product) -> Decimal | None:
    price = listed_price(facts, product)
    return fen(price.per_24_months / 24) if price and price.per_24_months is not None else None


def advantages(facts: Facts, product: Product) -> str:
    return product.advantages.rstrip("。.；; ") if facts.state.language == "zh" else ""


def least_of_family(facts: Facts, name: str) -> Product | None:
    """The cheapest product of the same name, whatever its size, that has a monthly price."""
    shelf = facts.pricer.catalogue.shelf(facts.state.focus)
    return next((x for x in shelf if same_family(x.name, name) and monthly_price(facts, x)), None)


def undecided_text(facts: Facts, quote: Quote) -> str:
    """In place of a lone line that was only assumed: it and the one last talked of, or else the smallest."""
    if len(quote.lines) != 1 or not guessing(facts, quote):
        return ""
    line, catalogue = quote.lines[0], facts.pricer.catalogue
    talked_of = (
        each for name in facts.state.discussed if (each := catalogue.get(name)) and name != line.product
    )
    other = next((each for each in talked_of if each.category == line.category), None)
    other = other or least_of_family(facts, line.product)
    if not (other and other.name != line.product and (then := deal_with(facts, other))):
        return ""
    plans = (
        prices.brief_text(facts.say, each, ahead=not quote.terms.payment_stated) for each in (then, quote)
    )
    return rows([facts.say("undecided"), *(facts.say("bullet", text=each) for each in plans)])


def address_pack(facts: Facts, line: Product) -> Product | None:
    return next((each for each in facts.pricer.catalogue.add_ons_for(line) if each.amount(IPS) == 1), None)


def _takes_all(facts: Facts, product: Product) -> bool:
    """Whether a line is asked about as the one for several scenarios that now have their own."""
    several = len(facts.state.needs) > 1 and not quoted_line(facts, product)
    return bool(product.category == LINE and several and cue(facts, "sharing_a_line"))


def deal_with(facts: Facts, product: Product, extras: Sequence[Product] = (), ips: int = 0) -> Quote | None:
    """The deal with the product, the addresses that it then needs, and enough of each extra that fits it."""
    commands: list[Command] = [ShareLine(shared=True)] * _takes_all(facts, product)
    commands.append(ChooseProduct(product=product.name))
    if (bare := prices.supposing(facts, *commands)) is None or product.category != LINE:
        return bare
    wanted = [ips, *(int(each.get(IPS, 0)) for each in facts.state.needs.values())]
    wanted.append(int(any(each.amount(IPS) for each in extras)))
    lacking = max(wanted) - sum(int(line.attributes.get(IPS, 0)) * line.quantity for line in bare.lines)
    if lacking > 0 and (pack := address_pack(facts, product)):
        commands.append(AddLine(product=pack.name, quantity=lacking))
    needed = max((needed_speeds(bare, line).get(UPLINK, 0) for line in bare.lines), default=0)
    for extra in extras:
        fits = extra.category != ADD_ON or extra in facts.pricer.catalogue.add_ons_for(product)
        if fits and not (extra.amount(IPS) or extra.name in bare.products):
            count = ceil((needed - (product.amount(UPLINK) or 0)) / (extra.amount(UPLINK) or inf))
            commands.append(AddLine(product=extra.name, quantity=max(count, 1)))
    return prices.supposing(facts, *commands)


def enough(facts: Facts, product: Product, plan: Quote | None = None) -> bool | None:
    """Whether the product meets the needs, in a `plan` if one is given, where enough is known to say."""
    quote, line = facts.offer.quote, quoted_line(facts, product)
    if plan and any(x.product == product.name and prices.too_small(plan, x) for x in plan.lines):
        return False
    placed = line or _takes_all(facts, product)
    if not (quote and placed and quote.parts) or product.category == ADD_ON or unsized(facts, quote):
        return None
    if any(product.amount(_DAYS) and _DAYS in part.requirement.assumed for part in quote.parts.values()):
        return None
    then = plan or (quote if line and line.product == product.name else deal_with(facts, product))
    chosen = next((each for each in then.lines if each.product == product.name), None) if then else None
    if then is None or chosen is None:
        return None
    if prices.too_small(then, chosen) or too_slow(facts, product.attributes):
        return False
    speeds, today = (
        needed_speeds(then, chosen),
        facts.state.needs.get(chosen.intent, {}).get("current_mbps", 0),
    )
    slower = not speeds and (product.amount(DOWNLINK) or 0) < float(today)
    unmeasured = slower or (_uploads_are_slow(facts) and UPLINK not in speeds)
    suited = serves(product, [chosen.intent, *chosen.shared_with])
    return None if chosen.undersized or (unmeasured and chosen.category == LINE) or not suited else True


def _uploads_are_slow(facts: Facts) -> bool:
    return bool(cue(facts, "about_the_uplink", " ".join(recall.remembered(facts, "complaint"))))


def answering_a_concern(
    facts: Facts, products: Iterable[Product], other: Product
) -> Iterator[tuple[Product, str]]:
    """Those whose description answers something that the customer cares about and the other's does not."""
    left_open = [
        name
        for name in entry(facts.state.language, "cues.concerns")
        if cue(facts, f"concerns.{name}.heard", facts.said_so_far)
        and not cue(facts, f"concerns.{name}.met", other.advantages)
    ]
    for product in products if left_open else ():
        if met := [name for name in left_open if cue(facts, f"concerns.{name}.met", product.advantages)]:
            yield product, facts.say(f"concerns.{met[0]}")


def carries(facts: Facts, product: Product) -> dict[str, int]:
    """The most users, devices or cameras that a line is enough for, where the sizing tells."""
    focus = facts.state.focus
    slots = facts.pricer.scenarios.slots(focus) if focus and product.category == LINE else {}
    slot = next((name for name in _LOADS if name in slots), None)
    if not (focus and slot) or len(facts.state.needs) > 1 or (slot == "users" and _uploads_are_slow(facts)):
        return {}
    alone = replace(facts, state=State(needs={focus: {}}, recent=(focus,)))

    def overloaded(count: int) -> bool:
        load = SetSlot(intent=focus, slot=slot, value=count)
        then = prices.supposing(alone, load, ChooseProduct(product=product.name))
        return then is None or any(x.category == ADD_ON or x.undersized for x in then.lines)

    most = bisect_left(range(1, _MOST_LOAD + 1), True, key=overloaded)
    return {slot: most - most % 10 * (most > 20)} if 0 < most < _MOST_LOAD else {}


def side_by_side(facts: Facts, heading: str, items: Sequence[str], gap: str, kinds: str, pick: str) -> str:
    """A comparison that opens with whatever was asked of it: the difference in price, or which to take."""
    parts = {"gap": gap, "kinds": kinds, "pick": pick}
    asked = [name for name, each in (("gap", "asks_what_it_adds"), ("pick", "which_one")) if cue(facts, each)]
    lead = facts.say.sentences([parts.pop(name) for name in asked])
    return rows([lead or heading, *items, facts.say.sentences(parts.values())])


def kinds_text(facts: Facts, products: Sequence[Product]) -> str:
    """Why a dedicated line costs more than a shared one."""
    shared, *_, dedicated = sorted(products, key=lambda each: bool(each.attributes.get(DEDICATED)))
    differ = shared.attributes.get(DEDICATED) is False and bool(dedicated.attributes.get(DEDICATED))
    return facts.say("product.shared_or_not", shared=shared.name, dedicated=dedicated.name) * differ


def pick_text(facts: Facts, products: Sequence[Product], plans: Sequence[Quote] = ()) -> str:
    """One of some products of a kind, given cheapest first and perhaps each in a plan, with the reason.

    Nothing is called enough, or too small beside another, unless the sizing shows it.
    """
    say, plan_of = facts.say, dict(zip(products, plans, strict=False))

    def placed(product: Product, least_load: float = 0) -> tuple[str, str]:
        then = plan_of.get(product) or deal_with(facts, product)
        line = next((each for each in then.lines if each.product == product.name), None) if then else None
        if not (then and line):
            return product.name, ""
        return with_add_ons(facts, then, line), measure_text(facts, then, line, least_load)

    verdicts = {each: enough(facts, each, plan_of.get(each)) for each in products}
    best, *dearer = [each for each in products if verdicts[each] is not False] or products[-1:]
    smaller = products[: products.index(best)]
    name, measure = placed(best, 0 if smaller else _TELLING_LOAD)
    if verdicts[best] is False:
        return say.sentences([say("fit.none"), measure]) * bool(measure)
    for each, concern in answering_a_concern(facts, dearer, best):
        return say("fit.for_concern", concern=concern, product=each.name)
    if verdicts[best] is None:
        return _either(facts, best, dearer[0]) if dearer and len(products) <= MOST_WEIGHED else ""
    if smaller:
        return say.sentences([say("fit.needs", product=name, small=placed(smaller[-1])[0]), measure])
    later = say("fit.if_it_grows", product=dearer[0].name) if dearer and cue(facts, "may_grow") else ""
    return say.sentences([say("fit.best", product=name), measure, later])


def _either(facts: Facts, cheap: Product, dear: Product) -> str:
    """With too little known to size, the pick comes with the point at which it would change."""
    say, names = facts.say, {"cheap": cheap.name, "dear": dear.name}
    needs = list(facts.state.needs)
    if _alike(cheap, dear) and serves(dear, needs) and not serves(cheap, needs):
        return say("fit.for_the_need", product=dear.name)
    if _alike(cheap, dear) and not same_family(cheap.name, dear.name):
        made_for = [
            each for each in (cheap, dear) if list(each.intents[:1]) == needs and not facts.state.unread
        ]
        return (
            say("fit.for_the_need", product=made_for[0].name)
            if len(made_for) == 1
            else say("fit.by_use", cheap=cheap.name)
        )
    if _alike(cheap, dear) and (most := carries(facts, cheap)) and most != carries(facts, dear):
        return say("fit.up_to", load=say.values(facts.state.focus or "", most), **names)
    return say("fit.either_period" if cheap.amount(_DAYS) else "fit.either", **names)


def _alike(one: Product, other: Product) -> bool:
    """A shared line and a dedicated one are too far apart in price for one to be offered for the other."""
    return one.attributes.get(DEDICATED) == other.attributes.get(DEDICATED)


def better_suited(facts: Facts, quote: Quote) -> tuple[Product, str] | None:
    """A product that was not quoted, though it answers a concern that the quoted one leaves open."""
    catalogue = facts.pricer.catalogue
    for line in quote.lines:
        own = catalogue.get(line.product)
        if own is None or line.pinned or line.category == ADD_ON:
            continue
        alike = (each for each in catalogue.shelf(line.intent, line.category) if _alike(own, each))
        for other, concern in answering_a_concern(facts, alike, own):
            if enough(facts, other) is not False:
                return other, concern
    return None
