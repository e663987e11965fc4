"""The longer texts that are written from the deal."""

from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.dialogue.commands import ChooseProduct
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.cues import cue, time_named
from marketing_assistant.reply.facts import Facts, rows
from marketing_assistant.reply.templates import prices, recall
from marketing_assistant.reply.templates.basis import caveat, given_drivers
from marketing_assistant.reply.templates.budgets import against_today, saving_text
from marketing_assistant.reply.templates.closing import appointment, what_signing_needs
from marketing_assistant.reply.templates.options import options_script
from marketing_assistant.reply.templates.sales import benefits
from marketing_assistant.reply.templates.stories import fitting_story

_MOST_COMPARED = 3


def recap(facts: Facts, quote: Quote) -> str:
    """For the customer to pass to whoever decides."""
    say = facts.say
    needs = say("semicolon").join(say.need(i, given_drivers(facts, i)) for i in facts.state.needs)
    priced = [
        _plan(facts, quote),
        say.sentences([_saving(facts, quote), _terms(facts, quote)]),
    ]
    return rows(
        [
            say("drafts.recap"),
            _labelled(facts, "trouble", recall.trouble(facts)),
            _labelled(facts, "needs", needs),
            *(
                [_labelled(facts, "setup", prices.names(say, quote))]
                if cue(facts, "without_prices")
                else priced
            ),
            say("drafts.gains", gains=say.sentences(gains[-2:])) if (gains := benefits(facts)) else "",
            _labelled(facts, "deadline", recall.deadline(facts)),
            _labelled(facts, "open", say.listed(recall.open_points(facts))) * bool(cue(facts, "minutes")),
            _invitation(facts) or say("drafts.recap_closing"),
        ]
    )


def talking_points(facts: Facts, quote: Quote) -> str:
    """The case for the plan, to be spoken: what it mends, why this product, what it costs."""
    say, product = facts.say, facts.pricer.catalogue.get(quote.lines[0].product)
    trouble, story = recall.trouble(facts), fitting_story(facts, quote)
    advantages = product.advantages.rstrip("。.；; ") if product and say.language == "zh" else ""
    points = [
        say.sentences([say("drafts.mends", trouble=trouble) * bool(trouble), *benefits(facts)[-2:]]),
        say.sentences(
            [
                say("drafts.why_this", product=quote.lines[0].product, advantages=advantages)
                * bool(advantages),
                say("story.fits", story=story) * bool(story),
            ]
        ),
        say.sentences([prices.brief_text(say, quote, caveat(facts, quote)), _saving(facts, quote)]),
    ]
    numbered = (say("drafts.point", number=n, text=text) for n, text in enumerate(filter(None, points), 1))
    return rows([say("drafts.points"), *numbered, say("drafts.points_closing")])


def itemised(facts: Facts, quote: Quote) -> str:
    say = facts.say
    if cue(facts, "two_years") and (longer := prices.paid(facts, quote, "two_year")):
        quote = longer
    payment, said = quote.terms.payment, []
    for line in quote.lines:
        asides = [prices.line_text(say, line, payment)]
        if line.charged > 1 and not line.outright:
            each = say.price(line.amount(payment) / line.charged, MONTHS[payment])
            asides.append(say("drafts.unit_price", price=each))
        if line.one_off and not line.outright:
            asides.append(say("drafts.line_one_off", amount=line.one_off))
        said.append(say("bullet", text=say("pause").join(asides)))
    total = say("plan.total", price=prices.price_text(say, quote) + caveat(facts, quote))
    return rows(
        [
            say("drafts.itemised_for", name=facts.state.customer)
            if facts.state.customer
            else say("drafts.itemised"),
            *said,
            say.sentences([total, prices.tax_text(say, quote), prices.yearly_text(say, quote)]),
            say.sentences([_terms(facts, quote), say("last_quote.valid", day=quote.valid_until)]),
        ]
    )


def confirmation(facts: Facts, quote: Quote) -> str:
    say = facts.say
    return rows(
        [
            say("drafts.confirmation"),
            _plan(facts, quote),
            say.sentences(
                [say("drafts.paid", term=say(f"payments.{quote.terms.payment}")), _terms(facts, quote)]
            ),
            _labelled(facts, "open", say.listed(recall.open_points(facts))) * bool(cue(facts, "minutes")),
            say.sentences([appointment(facts, recall.next_step(facts)), what_signing_needs(facts)]),
        ]
    )


def comparison(facts: Facts, quote: Quote) -> str:
    """The options on the table, else today's fee against ours, else the products discussed or the next up."""
    if facts.offer.options and not cue(facts, "compares_with_today"):
        return options_script(facts, facts.offer.options).text
    named = [name for ask in facts.plan.questions for name in ask.products]
    if not named and (today := against_today(facts, quote)):
        return rows([today, _plan(facts, quote)])
    choices = [ChooseProduct(product=name) for name in (named or facts.state.discussed)[:_MOST_COMPARED]]
    options = {prices.signature(x): x for choice in choices if (x := prices.supposing(facts, choice))}
    if len(options) < 2:
        options = {prices.signature(quote): quote} | options
    shown = (
        (*options.values(),) if len(options) > 1 else (quote, prices.supposing(facts, ChooseProduct(step=1)))
    )
    return options_script(facts, tuple(filter(None, shown))).text if all(shown) else itemised(facts, quote)


def approval_memo(facts: Facts, quote: Quote) -> str:
    """For her own team lead. The note says how the price stands to the floor."""
    staff, state = facts.staff, facts.state
    lines = {
        "customer": state.customer or staff.listed(recall.remembered(facts, "trade")),
        "later": staff.listed(recall.remembered(facts, "later_plan")),
        "plan": prices.brief_text(staff, quote),
        "wish": staff.listed(recall.wishes(facts)),
        "rival": staff.listed(recall.remembered(facts, "rival_offer")),
    }
    return rows(
        [
            staff("memo.title"),
            *(staff(f"memo.{key}", text=text) for key, text in lines.items() if text),
            staff("memo.closing"),
        ]
    )


def _plan(facts: Facts, quote: Quote) -> str:
    return prices.plan_text(facts.say, quote, "draft", caveat=caveat(facts, quote))


def _labelled(facts: Facts, key: str, text: str) -> str:
    return facts.say(f"drafts.{key}", text=text) if text else ""


def _saving(facts: Facts, quote: Quote) -> str:
    """What the customer gains on today's fee, or else by paying yearly."""
    savings = (saving_text(facts, quote, intent) for intent in quote.parts)
    return facts.say.sentences(savings) or prices.yearly_text(facts.say, quote)


def _terms(facts: Facts, quote: Quote) -> str:
    say, unquoted = facts.say, facts.state.unquoted
    return say.sentences(
        [
            prices.contract_text(say, quote),
            prices.free_months_text(say, quote),
            prices.shortfall_text(say, quote),
            say("drafts.unquoted", items=say.listed(unquoted)) if unquoted else "",
            *(say.gap(part) for part in quote.parts.values()),
        ]
    )


def _invitation(facts: Facts) -> str:
    if not cue(facts, "invitation"):
        return ""
    key = "drafts.invite_survey" if cue(facts, "survey") else "drafts.invite"
    return facts.say(key, when=time_named(facts) or facts.say("drafts.soon"))
