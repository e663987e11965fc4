"""Prices that depend on how long, or how many, the customer commits to."""

from marketing_assistant.catalog.names import names_of
from marketing_assistant.catalog.prices import fen
from marketing_assistant.catalog.product import Product
from marketing_assistant.dialogue.commands import Command
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.cues import clauses, cue, products_named
from marketing_assistant.reply.facts import Facts, Lookup, Script, rows
from marketing_assistant.reply.templates import basis, prices
from marketing_assistant.reply.templates.picks import commitments_named

_MOST_TIERED = 2


def commitments_script(facts: Facts, *supposed: Command) -> Script:
    """A row for each commitment, where several are weighed or their free months are asked about.

    `supposed` changes the deal first.
    """
    say, several = facts.say, weighs_commitments(facts)
    quote = prices.supposing(facts, *supposed) if several or cue(facts, "free_months") else None
    if quote is None or not quote.lines or quote.has_gaps:
        return Script()
    listed = _commitments_listed(facts, quote)
    named = commitments_named(facts) or ({12} if cue(facts, "a_year") else set())
    own = {quote.contract_months or 0} if prices.free_months_text(say, quote) else set()
    wanted = listed | named if several else named or own or listed
    plans = [x for months in sorted(wanted) if (x := prices.committed(facts, quote, months, *supposed))]
    gives_months = any(line.free_months for each in plans for line in each.lines)
    varies = len(listed) > 1 and (len(plans) > 1 if several else named and plans)
    if not (varies or (gives_months and not several)):
        return Script()
    assumed = basis.assumptions(facts, quote) * (not prices.heard(facts, quote))
    after = [
        say("commitments.free_within") * gives_months,
        say("commitments.none_free") * bool(cue(facts, "free_months") and not gives_months),
        say("plan.assumed_region", region=quote.terms.region) * ("region" in quote.assumed_terms),
        say("plan.no_tax") * bool(quote.monthly_with_tax),
        say("assuming", values=assumed) * bool(assumed),
    ]
    name = prices.names(say, quote) + basis.caveat(facts, quote)
    heading = say("commitments.heading" if plans[1:] else "commitments.heading_one", name=name)
    body = rows([heading, *(_row(facts, each) for each in plans), say.sentences(after)])
    return Script(body=body, products=quote.products, told=prices.keys(quote))


def weighs_commitments(facts: Facts) -> bool:
    """Whether the message sets commitments side by side, and not ways of paying."""
    of_payments = cue(facts, "payment_versus") and cue(facts, "shorter_payment")
    return bool(cue(facts, "several_terms") and not of_payments)


def _commitments_listed(facts: Facts, quote: Quote) -> set[int]:
    products = filter(None, map(facts.pricer.catalogue.get, quote.products))
    return {row.contract_months for each in products for row in each.prices if row.contract_months}


def _row(facts: Facts, quote: Quote) -> str:
    say, months = facts.say, quote.contract_months or 0
    free = prices.free_months_text(say, quote)
    said = [prices.price_text(say, quote, ahead=not quote.terms.payment_stated)]
    if free and not quote.lines[1:]:
        said.append(say("commitments.free", months=quote.lines[0].free_months))
    average = say("totals.average", monthly=prices.over(quote, months) / months)
    after = [free * bool(quote.lines[1:]), average * bool(free), prices.whole_term_text(say, quote)]
    text = say.sentences([say("pause").join(said) + say("stop"), *after])
    label = say("command.commit", period=say.period(months))
    return say("bullet", text=say("labelled", label=label, text=text))


def volume_text(facts: Facts, counted: bool = True) -> str:
    """The listed prices for larger quantities of the products in play, where the message asks for them.

    `counted` adds where the quoted quantity of the first stands.
    """
    say, quote = facts.say, facts.offer.what_if or facts.offer.quote
    if not (quote and cue(facts, "buys_many")):
        return ""
    tiered = [(x.name, tiers) for x in _in_play(facts, quote) if (tiers := _tiers(facts, quote, x))]
    said = []
    for name, ((single, _), *tiers) in tiered[:_MOST_TIERED]:
        listed = say("pause").join(say("commitments.tier", count=n, price=price) for price, n in tiers)
        said.append(say("commitments.volume", product=name, price=single, tiers=listed))
        count, least = sum(line.quantity for line in quote.lines if line.product == name), tiers[0][1]
        if counted and count > 1 and len(said) == 1:
            said.append(
                say(f"commitments.{'short' if count < least else 'reached'}", count=count, least=least)
            )
    return say.sentences(said)


def _in_play(facts: Facts, quote: Quote) -> list[Product]:
    """What the message names, else what it hints at in the plan, else the plan and its cameras."""
    catalogue, cameras = facts.pricer.catalogue, basis.cheapest_cameras(facts, quote)
    beside = (
        [cameras.product] if cameras and (basis.cameras_to_buy(facts, quote) or cue(facts, "camera")) else []
    )
    planned = [each for name in dict.fromkeys((*quote.products, *beside)) if (each := catalogue.get(name))]
    hinted = {each for match in names_of(catalogue).find(facts.text) for each in match.products}
    return products_named(facts) or [each for each in planned if each in hinted] or planned


def _tiers(facts: Facts, quote: Quote, product: Product) -> list[tuple[str, int]]:
    """Each price of a product on the quote's terms, with its least quantity, where there are several."""
    say, terms = facts.say, quote.terms.but(contract_months=quote.contract_months)
    shop = facts.pricer.availability(terms)._replace(payment=None)
    least_for: dict[str, int] = {}
    for count in sorted({1, *(row.min_quantity or 1 for row in product.prices)}):
        if rate := shop.rate(product, count):
            once = rate.row.one_off if rate.outright else None
            price = say.money(once) if once else say.price(rate.monthly.over(1))
            least_for.setdefault(price, count)
    return list(least_for.items()) if len(least_for) > 1 and 1 in least_for.values() else []


def standard_price_text(facts: Facts, quote: Quote) -> str:
    """How the quoted prices stand to the standard ones, where that is asked, on any commitment named."""
    if not cue(facts, "standard_price"):
        return ""
    say, months = facts.say, max(commitments_named(facts), default=0)
    lines = ((prices.committed(facts, quote, months) if months else None) or quote).lines
    return say.sentences(
        say(
            "commitments.standard",
            product=line.product,
            standard=line.standard_price,
            price=line.unit_price,
            discount=say.discount(fen(line.unit_price / line.standard_price)),
        )
        for line in lines
        if line.standard_price and line.standard_price > line.unit_price > 0
    )


def is_about_conditions(facts: Facts, lookup: Lookup, said: str) -> bool:
    """Whether a question is on a condition of the price list that the reply, `said`, has set out.

    One that asks something else too keeps the answer that was found for it.
    """
    quote, question = facts.offer.quote, lookup.question
    answers = (
        (("several_terms", "free_months", "months_inside", "one_off"), commitments_script(facts).body),
        (("buys_many", "counts_together"), volume_text(facts)),
        (("standard_price",), standard_price_text(facts, quote) if quote else ""),
    )
    cues = [name for names, text in answers if text and text in said for name in names]
    if "buys_many" in cues and lookup.playbook and cue(facts, "buys_many", lookup.playbook.reply):
        return True
    asking = (each for each in clauses(facts, question) if cue(facts, "question_words", each))
    others = (each for each in asking if not any(cue(facts, x, each) for x in (*cues, "wants_a_price")))
    return any(cue(facts, name, question) for name in cues) and not (lookup.found and any(others))
