"""Quotes beside the deal's own: a what-if, options, the next plan up and the last visit's quote."""

from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.dialogue.commands import ChooseProduct, Command, Concession, SetSlot, only
from marketing_assistant.phrases import command_text
from marketing_assistant.quoting import editing
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.cues import cue
from marketing_assistant.reply.facts import Facts, Script, rows
from marketing_assistant.reply.templates import prices
from marketing_assistant.reply.templates.basis import guessing
from marketing_assistant.reply.templates.sums import totals_text


def supposes(facts: Facts) -> bool:
    """Whether there is a what-if to show. A supposed budget changes no price."""
    priced = (not (isinstance(each, SetSlot) and each.slot == "budget") for each in facts.plan.what_if)
    return bool(facts.offer.what_if and not facts.plan.clarify and any(priced))


def what_if_script(facts: Facts) -> Script:
    say, now, then = facts.say, facts.offer.quote, facts.offer.what_if
    if then is None or not supposes(facts):
        return Script()
    gaps = [say.gap(part) for part in then.parts.values()]
    if not then.lines:
        return Script(body=say.sentences(gaps))
    supposed = [each for each in facts.plan.what_if if not isinstance(each, ChooseProduct)]
    changes = say.listed(_supposition(facts, each) for each in supposed)
    pending = prices.unapproved(then) and only(supposed, Concession)
    lead = "applying" if pending else "what_if" if changes else "switched"
    text = prices.plan_text(say, then, lead, facts.state.told, changes=changes, how=say("plan.at_offer"))
    if (
        now
        and changes
        and prices.signature(then) == prices.signature(now)
        and prices.signature(now) in facts.state.told
    ):
        text, now = say("unchanged.what_if", changes=changes, price=prices.period_price(say, then)), None
    after = [
        prices.difference_text(say, now, then) if now else "",
        prices.free_months_text(say, then),
        prices.shortfall_text(say, then),
        *gaps,
    ]
    asks = [ask for ask in facts.plan.questions if set(ask.months) - {MONTHS[then.terms.payment]}]
    body = rows([say.sentences([text, *after]), totals_text(facts, then) if asks else ""])
    return Script(body=body, products=tuple(dict.fromkeys(line.product for line in then.lines)))


def _supposition(facts: Facts, command: Command) -> str:
    """A value is supposed as the total that it comes to."""
    if isinstance(command, SetSlot):
        given = editing.supposing(facts.pricer, facts.state, facts.plan.what_if).state.needs.get(
            command.intent, {}
        )
        if command.slot in given and not command.site:
            return facts.say.values(command.intent, {command.slot: given[command.slot]})
    return command_text(facts.say, editing.as_decision(command))


def options_script(facts: Facts, options: tuple[Quote, ...]) -> Script:
    """Options side by side. They are never added up."""
    say, said = facts.say, []
    for number, option in enumerate(options, 1):
        name = " + ".join(prices.line_name(say, line) for line in option.lines)
        if option.contract_months and len({each.contract_months for each in options}) > 1:
            name += say("pause") + say("command.commit", period=say.period(option.contract_months))
        text = say("options.one", name=name, price=prices.price_text(say, option)) if option.lines else ""
        gaps = (say.gap(part) for part in option.parts.values())
        yearly = prices.yearly_text(say, option, "options.yearly")
        if option.lines and cue(facts, "two_years") and option.two_year_total:
            total = option.two_year_total
            yearly = say("options.two_year", total=total, in_all=total + option.one_off_total)
        text = say.sentences(
            [text, prices.tax_text(say, option), yearly, prices.shortfall_text(say, option), *gaps]
        )
        said.append(say("options.numbered", number=number, text=text))
    if len(options) == 2 and options[0].terms.payment == options[1].terms.payment:
        said.append(_verdict(facts, *options))
    products = tuple(dict.fromkeys(line.product for option in options for line in option.lines))
    return Script(body=rows([say("options.heading"), *said]), products=products, told=prices.keys(options[0]))


def _verdict(facts: Facts, first: Quote, second: Quote) -> str:
    if not (first.lines and second.lines) or first.has_gaps or second.has_gaps:
        return ""
    say, gap = facts.say, prices.recurring(second) - prices.recurring(first)
    cheap, dear = (first, second) if gap > 0 else (second, first)
    said = [say("options.apart", amount=abs(gap), per=say(f"per.{first.terms.payment}")) if gap else ""]
    extra = [line.product for line in dear.lines if all(line.product != each.product for each in cheap.lines)]
    better = facts.pricer.catalogue.get(extra[0]) if extra and gap else None
    cheap_does, dear_does = (not prices.shortfall_text(say, each) for each in (cheap, dear))
    if dear_does and better and better.advantages and facts.state.language == "zh":
        said.append(say("options.better", number=1 + (gap > 0), advantages=better.advantages.rstrip("。")))
    quote = facts.offer.quote
    if (
        better
        and quote
        and not guessing(facts, quote)
        and any(x.requirement.workings for x in cheap.parts.values())
    ):
        number = 1 + ((gap < 0) if cheap_does else (gap > 0))
        said.append(say("options.suits", number=number) * (cheap_does or dear_does))
    return say.sentences([*said, say("options.closing")])


def upgrade_script(facts: Facts, quote: Quote) -> Script:
    say, then = facts.say, prices.supposing(facts, ChooseProduct(step=1))
    if then is None or not then.lines:
        return Script(body=say("already_best"))
    text = say.sentences(
        [prices.plan_text(say, then, "next_up", facts.state.told), prices.difference_text(say, quote, then)]
    )
    return Script(body=text, products=tuple(dict.fromkeys(line.product for line in then.lines)))


def last_quote_script(facts: Facts) -> Script:
    say, last = facts.say, facts.last_quote
    if last is None or not last.lines:
        return Script(body=say("last_quote.none"), notes=(facts.staff("note.no_last_quote"),))
    day = say("day", m=last.made_on.month, d=last.made_on.day)
    stands = say(
        "last_quote.lapsed" if last.valid_until < facts.pricer.today else "last_quote.valid",
        day=last.valid_until,
    )
    return Script(body=say.sentences([prices.plan_text(say, last, "last", day=day), stands]))
