"""The longer texts that are written from the deal."""

from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.dialogue.commands import ChooseProduct
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.cues import cue
from marketing_assistant.reply.facts import Facts, rows
from marketing_assistant.reply.templates import prices, recall
from marketing_assistant.reply.templates.basis import caveat, given_drivers, to_confirm
from marketing_assistant.reply.templates.budgets import saving_text
from marketing_assistant.reply.templates.options import options_script
from marketing_assistant.reply.templates.picks import MOST_WEIGHED, advantages, deal_with, undecided_text
from marketing_assistant.reply.templates.sales import benefits
from marketing_assistant.reply.templates.stories import fitting_story
from marketing_assistant.reply.templates.sums import today_text, totals_text


def recap(facts: Facts, quote: Quote) -> str:
    """For whoever decides: why, what, and how much. A `petition` is the contact's own, to their superior."""
    say, saving, petition = facts.say, _saving(facts, quote), bool(cue(facts, "petition"))
    given = {intent: given_drivers(facts, intent) for intent in facts.state.needs}
    sized = not any(line.pinned for line in quote.lines)
    needs = sized * say("semicolon").join(
        say.need(intent, values) for intent, values in given.items() if values
    )
    overall = _overall(facts, quote) * (not saving or quote.contract_months != 12)
    priced = [_plan(facts, quote), say.sentences([overall, saving, _terms(facts, quote)])]
    if cue(facts, "without_prices"):
        priced = [_labelled(facts, "setup", prices.names(say, quote))]
    title = say("drafts.petition", scenarios=say.listed(map(say.scenario, given)))
    return rows(
        [
            title if petition else say("drafts.recap"),
            _labelled(facts, "trouble", recall.complaint(facts)),
            _labelled(facts, "needs", needs),
            *priced,
            prices.shortfall_text(say, quote) or _labelled(facts, "gains", _gains(facts, quote)),
            _labelled(facts, "deadline", recall.deadline(facts)),
            say("drafts.petition_closing") * petition,
        ]
    )


def summary(facts: Facts, quote: Quote, argued: bool = False) -> str:
    """The plan in a sentence or two. One that is `argued` begins with what it is good for."""
    say = facts.say
    plan = prices.brief_text(say, quote, caveat(facts, quote), ahead=not quote.terms.payment_stated)
    plain = cue(facts, "plain_words") or cue(facts, "to_a_group")
    why = _mends(facts) * argued
    if either := undecided_text(facts, quote):
        return say.sentences([why, either])
    lead = "drafts.proposal" if argued else "drafts.summary"
    gains = prices.shortfall_text(say, quote) or _gains(facts, quote)
    gains *= argued and not (plain and cue(facts, "jargon", gains))
    return say.sentences([why, say(lead, plan=plan), _terms(facts, quote), gains])


def _gains(facts: Facts, quote: Quote) -> str:
    """A product that was chosen is praised for itself, and a plan for what its scenario does."""
    say, first = facts.say, quote.lines[0]
    product = facts.pricer.catalogue.get(first.product)
    merit = advantages(facts, product) if product else ""
    own, general = (
        (merit + say("stop")) * bool(merit),
        say.sentences(benefits(facts)[-1 if cue(facts, "briefly") else -2 :]),
    )
    alone = first.pinned and not quote.lines[1:]
    return (own if alone else "") or general or own


def _mends(facts: Facts) -> str:
    trouble = recall.complaint(facts)
    return facts.say("drafts.mends", trouble=trouble) * bool(trouble)


def _merit(facts: Facts, quote: Quote) -> str:
    """What the price list says for the plan's first product."""
    product = facts.pricer.catalogue.get(quote.lines[0].product)
    merit = advantages(facts, product) if product else ""
    return facts.say("drafts.why_this", product=quote.lines[0].product, advantages=merit) * bool(merit)


def talking_points(facts: Facts, quote: Quote) -> str:
    """The case for the plan, to be spoken: what it mends, why this product, what it costs."""
    say, story = facts.say, fitting_story(facts, quote)
    cost = prices.brief_text(say, quote, caveat(facts, quote))
    points = (
        [_mends(facts), *benefits(facts)[-2:]],
        [_merit(facts, quote), say("story.fits", story=story) * bool(story)],
        [cost, _saving(facts, quote) or _at_once(facts, quote)],
    )
    said = filter(None, map(say.sentences, points))
    numbered = (say("drafts.point", number=n, text=text) for n, text in enumerate(said, 1))
    return rows([say("drafts.points"), *numbered, say("drafts.points_closing")])


def itemised(facts: Facts, quote: Quote) -> str:
    say = facts.say
    both = cue(facts, "two_years") and cue(facts, "several_terms")
    if cue(facts, "two_years") and not both and quote.contract_months != 24:
        quote = prices.paid(facts, quote, "two_year") or quote
    payment, said = quote.terms.payment, []
    for line in quote.lines:
        asides = [prices.line_text(say, line, payment)]
        if line.charged > 1 and not line.outright:
            each = say.price(line.amount(payment) / line.charged, MONTHS[payment])
            asides.append(say("drafts.unit_price", price=each))
        if line.one_off and not line.outright:
            asides.append(say("drafts.line_one_off", amount=line.one_off))
        said.append(say("bullet", text=say("pause").join(asides)))
    addressee = cue(facts, "addressee") or facts.state.customer
    total = say("plan.total", price=prices.price_text(say, quote) + caveat(facts, quote))
    heading = say("drafts.itemised_for", name=addressee) if addressee else say("drafts.itemised")
    totals = say.sentences([total, prices.tax_text(say, quote), _overall(facts, quote) * (not both)])
    valid = say("last_quote.valid", day=quote.valid_until) * bool(cue(facts, "validity"))
    sums = totals_text(facts, quote, priced=True) * bool(
        both or cue(facts, "per_site") or cue(facts, "compares_with_today")
    )
    terms = say.sentences([_terms(facts, quote), valid])
    return rows([heading, *said, totals, sums, terms])


def confirmation(facts: Facts, quote: Quote) -> str:
    """With the payment still open, it gives the price of paying ahead too."""
    say, but, ahead = facts.say, caveat(facts, quote), not quote.terms.payment_stated
    if either := undecided_text(facts, quote):
        return say.sentences([say("noted.thanks"), either])
    if cue(facts, "briefly"):
        plan = say("drafts.brief_confirmation", plan=prices.brief_text(say, quote, but, ahead))
        return say.sentences([plan, _terms(facts, quote)])
    plan = prices.plan_text(say, quote, "draft", (), ahead, but)
    whole = prices.whole_term_text(say, quote) * quote.conceded
    terms = say.sentences([whole, _terms(facts, quote)])
    return rows([say("drafts.confirmation"), plan, terms])


def comparison(facts: Facts, quote: Quote) -> str:
    """The options on the table, or today's fee against ours, or the products discussed, or the next one."""
    against_today = cue(facts, "compares_with_today")
    if facts.offer.options:
        return options_script(facts, facts.offer.options).text
    named = [name for ask in facts.plan.questions for name in ask.products]
    best = (prices.yearly_saving(quote) and prices.paid(facts, quote, "yearly")) or quote
    if not named and (against_today or _saving(facts, quote)) and (today := today_text(facts, best, 12)):
        return rows([_plan(facts, best), today])
    products = filter(None, map(facts.pricer.catalogue.get, (named or facts.state.discussed)[:MOST_WEIGHED]))
    options = {prices.signature(x): x for each in products if (x := deal_with(facts, each))}
    if len(options) < 2:
        options = {prices.signature(quote): quote} | options
    if len(options) < 2 and (other := prices.supposing(facts, ChooseProduct(step=1))):
        options[prices.signature(other)] = other
    return options_script(facts, (*options.values(),)).text if len(options) > 1 else itemised(facts, quote)


def _plan(facts: Facts, quote: Quote) -> str:
    return prices.plan_text(facts.say, quote, "draft", caveat=caveat(facts, quote))


def _labelled(facts: Facts, key: str, text: str) -> str:
    return facts.say(f"drafts.{key}", text=text) if text else ""


def _saving(facts: Facts, quote: Quote) -> str:
    """What the customer gains on today's fee."""
    savings = (saving_text(facts, quote, intent) for intent in quote.parts)
    return facts.say.sentences(savings)


def _overall(facts: Facts, quote: Quote) -> str:
    """All that the commitment costs: paid at once, while the payment is open."""
    return _at_once(facts, quote) or prices.whole_term_text(facts.say, quote)


def _at_once(facts: Facts, quote: Quote) -> str:
    """A customer who has chosen how to pay is not offered another way."""
    say, months = facts.say, 24 if quote.contract_months == 24 and quote.two_year_total else 12
    total = quote.total(payment := prices.PAYMENTS[months])
    if quote.terms.payment_stated or not (total and prices.yearly_saving(quote)):
        return ""
    fees = say("drafts.with_fees", total=total + quote.one_off_total) * bool(quote.one_off_total)
    saved = prices.over(quote, months) - total
    return say("drafts.at_once", term=say(f"payments.{payment}"), total=total, fees=fees, saved=saved)


def _terms(facts: Facts, quote: Quote) -> str:
    say, unquoted = facts.say, facts.state.unquoted
    return say.sentences(
        [
            prices.contract_text(say, quote),
            prices.free_months_text(say, quote),
            to_confirm(facts, quote),
            say("drafts.unquoted", items=say.listed(unquoted)) if unquoted else "",
            *(say.gap(part) for part in quote.parts.values()),
        ]
    )
