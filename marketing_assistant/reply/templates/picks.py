"""What a product would be in this deal: its price, whether it is enough, and whether to recommend it."""

from collections.abc import Sequence
from decimal import Decimal

from marketing_assistant.catalog.prices import MONTHS, Price, fen
from marketing_assistant.catalog.product import ADD_ON, DEDICATED, LINE, Product
from marketing_assistant.dialogue.commands import AddLine, ChooseProduct, Command
from marketing_assistant.quoting.availability import serves
from marketing_assistant.quoting.quote import Line, Quote
from marketing_assistant.reply.cues import cue
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.templates import prices
from marketing_assistant.reply.templates.basis import guessing
from marketing_assistant.reply.templates.capacity import measure_text
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.quantities import quantities
from marketing_assistant.wording import entry

_IPS, _DAYS = "static_ips", "retention_days"


def quoted_line(facts: Facts, product: Product) -> Line | None:
    """The one line of the quote that the product would replace."""
    quote = facts.offer.quote
    lines = [line for line in quote.lines if line.category == product.category] if quote else []
    return lines[0] if len(lines) == 1 else None


def listed_price(facts: Facts, product: Product) -> Price | None:
    """A unit's price by each payment, on the deal's terms where it is sold on them."""
    shop = facts.pricer.availability(facts.state.terms)._replace(payment=None)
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


def deal_with(facts: Facts, product: Product, extras: Sequence[Product] = (), count: int = 1) -> Quote | None:
    """The deal with the product, the addresses that it then needs, and `count` of each extra that fits it."""
    commands: list[Command] = [ChooseProduct(product=product.name)]
    if (bare := prices.supposing(facts, *commands)) is None or product.category != LINE:
        return bare
    add_ons = facts.pricer.catalogue.add_ons_for(product)
    wanted = [int(each.get(_IPS, 0)) for each in facts.state.needs.values()]
    wanted.append(int(any(each.amount(_IPS) for each in extras)))
    lacking = max(wanted) - sum(int(line.attributes.get(_IPS, 0)) * line.quantity for line in bare.lines)
    if lacking > 0 and (pack := next((each for each in add_ons if each.amount(_IPS) == 1), None)):
        commands.append(AddLine(product=pack.name, quantity=lacking))
    fitting = (
        each for each in extras if not each.amount(_IPS) and (each.category != ADD_ON or each in add_ons)
    )
    commands += [AddLine(product=x.name, quantity=count) for x in fitting if x.name not in bare.products]
    return prices.supposing(facts, *commands)


def enough(facts: Facts, product: Product, plan: Quote | None = None) -> bool | None:
    """Whether the product meets the needs, in a `plan` if one is given, where enough is known to say."""
    quote, line = facts.offer.quote, quoted_line(facts, product)
    if plan and any(x.product == product.name and prices.too_small(plan, x) for x in plan.lines):
        return False
    if not (quote and line and quote.parts) or product.category == ADD_ON or guessing(facts, quote):
        return None
    if not serves(product, [line.intent, *line.shared_with]):
        return None
    if (product.amount(_DAYS) or 0) < _days_until_noticed(facts) and product.amount(_DAYS):
        return False
    then = plan or (quote if line.product == product.name else deal_with(facts, product))
    chosen = next((each for each in then.lines if each.product == product.name), None) if then else None
    if then is None or chosen is None:
        return None
    return False if prices.too_small(then, chosen) else None if chosen.undersized else True


def _days_until_noticed(facts: Facts) -> float:
    """Recordings must outlast the time that the customer says it takes for a loss to come to light."""
    said = quantities(folded(cue(facts, "noticed_late", facts.said_so_far)))
    return max((each.upper for each in said if each.dimension == "duration"), default=0)


def concern_met(facts: Facts, product: Product, other: Product) -> str:
    """What the customer cares about that the product's own description answers and the other's does not."""
    for name in entry(facts.state.language, "cues.concerns"):
        heard, met = f"concerns.{name}.heard", f"concerns.{name}.met"
        unique = cue(facts, met, product.advantages) and not cue(facts, met, other.advantages)
        if unique and cue(facts, heard, facts.said_so_far):
            return facts.say(f"concerns.{name}")
    return ""


def pick_text(facts: Facts, products: Sequence[Product], plans: Sequence[Quote] = ()) -> str:
    """One of some products of a kind, given cheapest first and perhaps each in a plan, with the reason."""
    plan_of = dict(zip(products, plans, strict=False))
    say, verdicts = facts.say, {each: enough(facts, each, plan_of.get(each)) for each in products}
    able = [each for each in products if verdicts[each] is not False]
    if not able:
        line = quoted_line(facts, products[0])
        other = line and not line.undersized and all(line.product != x.name for x in products)
        return say("fit.none_but", product=line.product) if line and other else say("fit.none")
    best = able[0]
    for dearer in able[1:]:
        if concern := concern_met(facts, dearer, best):
            return say("fit.for_concern", concern=concern, product=dearer.name)
    if best is not products[0] and _days_until_noticed(facts):
        return say("fit.for_concern", concern=say("fit.noticed_late"), product=best.name)
    if verdicts[best] is None and able[1:]:
        merit = advantages(facts, able[1])
        return say("fit.either", cheap=best.name, dear=able[1].name, merit=merit) * bool(merit)
    then = plan_of.get(best) or deal_with(facts, best)
    line = next((each for each in then.lines if each.product == best.name), None) if then else None
    measure = measure_text(facts, then, line) if then and line else ""
    if small := next((each for each in reversed(products) if verdicts[each] is False), None):
        return say.sentences([measure, say("fit.needs", product=best.name, small=small.name)])
    growing = cue(facts, "may_grow") and able[1:]
    later = say("fit.if_it_grows", product=able[1].name) if growing else ""
    return say.sentences([measure, say("fit.best", product=best.name), later])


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
        for other in catalogue.shelf(line.intent, line.category):
            if (concern := concern_met(facts, other, own)) and _alike(own, other) and enough(facts, other):
                return other, concern
    return None
