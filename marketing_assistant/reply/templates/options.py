"""Quotes beside the deal's own: a what-if, options, the next plan up and the last visit's quote."""

from collections.abc import Sequence
from decimal import Decimal

from marketing_assistant.catalog.product import ADD_ON, LINE, Product
from marketing_assistant.dialogue.commands import (
    AddLine,
    ChooseProduct,
    Command,
    CompareOptions,
    Concession,
    RemoveLine,
    SetQuantity,
    SetSlot,
    ShareLine,
    only,
)
from marketing_assistant.phrases import command_text
from marketing_assistant.quoting import editing
from marketing_assistant.quoting.quote import Line, Quote
from marketing_assistant.reply.cues import cue, products_named
from marketing_assistant.reply.facts import Facts, Script, rows
from marketing_assistant.reply.templates import prices
from marketing_assistant.reply.templates.capacity import verdict_text
from marketing_assistant.reply.templates.opening import accepted
from marketing_assistant.reply.templates.picks import kinds_text, pick_text, side_by_side
from marketing_assistant.reply.templates.sums import periods_asked, today_text, totals_text


def supposes(facts: Facts) -> bool:
    """Whether there is a what-if to show. A supposed budget changes no price."""
    priced = (not (isinstance(each, SetSlot) and each.slot == "budget") for each in facts.plan.what_if)
    refused = any(isinstance(each.command, AddLine) for each in facts.offer.refusals)
    return bool(facts.offer.what_if and not (facts.plan.clarify or refused) and any(priced))


def what_if_script(facts: Facts) -> Script:
    say, now, then = facts.say, facts.offer.quote, facts.offer.what_if
    if then is None or not supposes(facts):
        return Script()
    gaps = [say.gap(part) for part in then.parts.values()]
    if not then.lines:
        return Script(body=say.sentences(gaps))
    supposed = [each for each in facts.plan.what_if if not isinstance(each, ChooseProduct | SetQuantity)]
    changes = say.listed(_supposition(facts, each) for each in supposed)
    pending = prices.unapproved(then) and only(supposed, Concession)
    lead = "applying" if pending else "what_if" if changes else "switched"
    if kept := [name for part in then.parts.values() for name in part.existing if only(supposed, RemoveLine)]:
        lead, changes = "keeping", say.categories(dict.fromkeys(kept))
    text = prices.plan_text(say, then, lead, facts.state.told, changes=changes, how=say("plan.at_offer"))
    totals, verdict = totals_text(facts, then, priced=True) * (not then.has_gaps), verdict_text(facts, then)
    if now and changes and prices.signature(then) == prices.signature(now) and prices.heard(facts, now):
        same = say("unchanged.what_if", changes=changes, price=prices.period_price(say, then))
        text, now = same * (not totals), None
    if totals and now and (now.terms.payment != then.terms.payment or today_text(facts, then, 12)):
        now = None
    after = [
        difference(facts, now, then)
        if now and (prices.heard(facts, now) or now.products == then.products)
        else "",
        prices.free_months_text(say, then),
        prices.shortfall_text(say, then) * (not verdict),
        *gaps,
    ]
    body = rows([verdict, say.sentences([text, *after]), totals * (not (now and cue(facts, "asks_the_gap")))])
    return Script(body=body, products=then.products)


def difference(facts: Facts, now: Quote, then: Quote) -> str:
    """How another plan stands to the deal's, and over a period where that is asked."""
    said = prices.difference_text(facts.say, now, then)
    monthly = said and now.terms.payment == then.terms.payment == "monthly"
    months = max(periods_asked(facts), default=12)
    return facts.say.sentences([said, _gap_ahead(facts, now, then, months) if monthly else ""])


def _supposition(facts: Facts, command: Command) -> str:
    """A value is supposed as the total that it comes to."""
    if isinstance(command, SetSlot):
        supposed = editing.supposing(facts.pricer, facts.state, facts.plan.what_if).state
        given = supposed.needs.get(command.intent, {})
        if command.slot in given and not command.site:
            return facts.say.values(command.intent, {command.slot: given[command.slot]})
    return command_text(facts.say, editing.as_decision(command))


def options_script(facts: Facts, options: Sequence[Quote], labels: Sequence[str] | None = None) -> Script:
    """Plans side by side, over the period that was asked for. They are never added up.

    The deal's own options are numbered. Others are bulleted, under any `labels`.
    """
    say, said, months = facts.say, [], max(periods_asked(facts), default=12)
    gap = kinds = pick = ""
    if all(each.lines and not each.has_gaps for each in options):
        ordered = sorted(options, key=lambda each: each.paid_monthly)
        gap = _gap(facts, ordered, months)
        if labels:
            cheaper = labels[options.index(ordered[0])]
            gap, kinds = gap and say("options.cheaper", label=cheaper, gap=gap), say("options.ways_of_wiring")
        elif differing := _differing(facts, ordered):
            kinds, pick = kinds_text(facts, differing), pick_text(facts, differing, ordered)
        kinds = say.sentences([kinds, say("options.closing") * (not pick)])
    for number, option in enumerate(options, 1):
        name = " + ".join(_with_gift(facts, line) for line in option.lines)
        if option.contract_months and {each.contract_months for each in options} != {12}:
            name += say("pause") + say("command.commit", period=say.period(option.contract_months))
        text = say("options.one", name=name, price=prices.price_text(say, option)) if option.lines else ""
        gaps = (say.gap(part) for part in option.parts.values())
        after = [prices.tax_text(say, option), _ahead(facts, option, months), _saves(facts, option, months)]
        after += [
            prices.free_months_text(say, option),
            prices.shortfall_text(say, option) * (not pick),
        ]
        text = say.sentences([text, *after, *gaps])
        text = say("labelled", label=labels[number - 1], text=text) if labels else text
        said.append(say("options.numbered" if labels is None else "bullet", number=number, text=text))
    body = side_by_side(facts, say("options.heading"), said, gap, kinds, pick)
    products = tuple(dict.fromkeys(line.product for option in options for line in option.lines))
    return Script(body=body, products=products, told=prices.keys(options[0]) if labels is None else ())


def _with_gift(facts: Facts, line: Line) -> str:
    say, name = facts.say, prices.line_name(facts.say, line)
    gift = say("plan.included" if not line.charged else "plan.some_included", count=line.included)
    return say("bracketed", text=name, aside=gift) if line.included else name


def weighed_script(facts: Facts) -> Script:
    """One line for everything beside separate ones, where the message asks to see both."""
    busy = only(facts.plan.applied, CompareOptions) or facts.plan.help or facts.offer.request
    if busy or accepted(facts) or not cue(facts, "shared_or_apart") or len(facts.state.needs) < 2:
        return Script()
    line = [ChooseProduct(product=x.name) for x in products_named(facts) if x.category == LINE]
    joined = prices.supposing(facts, ShareLine(shared=True), *line) or facts.offer.quote
    apart = prices.supposing(facts, ShareLine(shared=False)) or facts.offer.quote
    if not (joined and apart and len(joined.lines) < len(apart.lines)) or line[1:]:
        return Script()
    return options_script(facts, [joined, apart], [facts.say(f"options.{x}") for x in ("joined", "separate")])


def _paid_ahead(option: Quote, months: int) -> Decimal | None:
    """What the months cost when paid at once, where that is sold and no concession stands in the way."""
    payment, conceded = prices.PAYMENTS.get(months), option.conceded
    return option.total(payment) if payment and payment != option.terms.payment and not conceded else None


def _ahead(facts: Facts, option: Quote, months: int) -> str:
    if not (total := _paid_ahead(option, months)):
        return ""
    key = "options.ahead_in_all" if option.one_off_total and periods_asked(facts) else "options.ahead"
    term = facts.say(f"payments.{prices.PAYMENTS[months]}")
    average = facts.say("totals.average", monthly=total / months) * bool(cue(facts, "per_month"))
    text = facts.say(key, term=term, total=total, in_all=total + option.one_off_total)
    return facts.say.sentences([text, average])


def _saves(facts: Facts, option: Quote, months: int) -> str:
    """What the option saves on today's fee, where that is asked."""
    saved = prices.paid_today(option, months) - (_paid_ahead(option, months) or prices.over(option, months))
    text = facts.say("options.saves", period=facts.say.period(months), saved=saved)
    return text * bool(saved > 0 and cue(facts, "compares_with_today"))


def _gap(facts: Facts, options: Sequence[Quote], months: int) -> str:
    say, (cheap, *_, dear) = facts.say, options
    if len(options) > 2 or cheap.terms.payment != dear.terms.payment:
        return ""
    gap = prices.recurring(dear) - prices.recurring(cheap)
    said = say("options.apart", amount=gap, per=say(f"per.{cheap.terms.payment}")) * bool(gap)
    return say.sentences([said, _gap_ahead(facts, cheap, dear, months)])


def _gap_ahead(facts: Facts, one: Quote, other: Quote, months: int) -> str:
    low, high = _paid_ahead(one, months), _paid_ahead(other, months)
    if not (low and high and low != high and periods_asked(facts)):
        return ""
    return facts.say("options.apart_ahead", period=facts.say.period(months), amount=abs(high - low))


def _differing(facts: Facts, options: Sequence[Quote]) -> list[Product]:
    """Plans that differ by one product of a kind are weighed by those products."""
    common = set.intersection(*({line.product for line in each.lines} for each in options))
    own = [[x for x in each.lines if x.product not in common and x.category != ADD_ON] for each in options]
    if any(len(each) != 1 for each in own) or len({each[0].category for each in own}) > 1:
        return []
    products = [product for each in own if (product := facts.pricer.catalogue.get(each[0].product))]
    return products if len(products) == len(options) else []


def upgrade_script(facts: Facts, quote: Quote) -> Script:
    say, then = facts.say, prices.supposing(facts, ChooseProduct(step=1))
    if then is None or not then.lines:
        return Script(body=say("already_best"))
    plan = prices.plan_text(say, then, "next_up", facts.state.told)
    text = say.sentences([plan, prices.difference_text(say, quote, then)])
    return Script(body=text, products=then.products)


def last_quote_script(facts: Facts) -> Script:
    say, last = facts.say, facts.last_quote
    if last is None or not last.lines:
        return Script(body=say("last_quote.none"), notes=(facts.staff("note.no_last_quote"),))
    day = say("day", m=last.made_on.month, d=last.made_on.day)
    lapsed = last.valid_until < facts.pricer.today
    stands = say("last_quote.lapsed" if lapsed else "last_quote.valid", day=last.valid_until)
    return Script(body=say.sentences([prices.plan_text(say, last, "last", day=day), stands]))
