"""Answers that the deal itself holds: totals, what-ifs, options, the next plan up and the last quote."""

from collections.abc import Iterator
from decimal import Decimal

from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.catalog.product import ADD_ON, LINE
from marketing_assistant.dialogue.commands import (
    AskQuestion,
    ChooseProduct,
    Command,
    SetSlot,
    SetTerms,
    ShareLine,
)
from marketing_assistant.phrases import command_text
from marketing_assistant.quoting import editing
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.cues import cue
from marketing_assistant.reply.facts import Facts, Script, rows
from marketing_assistant.reply.templates import prices
from marketing_assistant.reply.templates.basis import guessing


def totals_text(facts: Facts, quote: Quote, asks: list[AskQuestion]) -> str:
    """The particular sums that were asked for, or nothing where the question is simply the price."""
    say = facts.say
    periods = sorted({months for ask in asks for months in ask.months if months > 1})
    periods = periods or [12] * bool(asks and cue(facts, "a_year"))
    said = [*_shares(facts, quote), *(_period(facts, quote, months, len(periods) == 1) for months in periods)]
    if cue(facts, "first_payment"):
        first = quote.first_payment or prices.recurring(quote) + quote.one_off_total
        price = say.price(prices.recurring(quote), MONTHS[quote.terms.payment])
        key = "totals.first" if quote.one_off_total else "totals.first_alone"
        said.append(say(key, first=first, price=price, one_off=quote.one_off_total))
    elif cue(facts, "one_off") and not periods:
        said.append(_one_off(facts, quote))
    if cue(facts, "contract") and quote.contract_months:
        said.append(say("totals.contract", period=say.period(quote.contract_months)))
    if any(said) and cue(facts, "tax"):
        said.append(prices.tax_text(say, quote) or say("totals.tax_included"))
    elif any(said) and quote.monthly_with_tax is not None:
        said.append(say("plan.no_tax"))
    if any(said) and prices.unapproved(quote):
        said.append(say("totals.pending"))
    return rows(said) if len(periods) > 1 else say.sentences(said)


def quoted_answer(facts: Facts, quote: Quote, question: str) -> str:
    """The answer to a question on how things work, where it is really about this quote."""
    say, lines = facts.say, [line for line in quote.lines if line.category == LINE]
    if cue(facts, "asks_what_a_fee_is", question) and quote.one_off_total:
        return _one_off(facts, quote)
    if cue(facts, "term_price", question) and not prices.unapproved(quote) and quote.monthly_with_tax is None:
        return _period(facts, quote, 24 if cue(facts, "two_years", question) else 12, alone=True)
    if cue(facts, "contract", question) and quote.contract_months:
        return say("totals.contract", period=say.period(quote.contract_months))
    if (
        cue(facts, "asks_if_enough", question)
        and len(lines) == 1
        and not lines[0].undersized
        and not guessing(facts, quote)
    ):
        return say("fit.best", product=lines[0].product) + say("space") + say("fit.no_more")
    if cue(facts, "how_many_ips", question) and len(lines) == 1:
        count = sum(int(line.attributes.get("static_ips", 0)) * line.quantity for line in quote.lines)
        return say("totals.ips" if count else "totals.no_ips", count=count)
    if (
        cue(facts, "sharing_a_line", question)
        and len(quote.parts) > 1
        and not cue(facts, "sharing_worry", question)
    ):
        if len(lines) == 1:
            return say("totals.one_line", product=lines[0].product)
        joined = prices.supposing(facts, ShareLine(shared=True))
        if joined and not prices.has_gaps(joined):
            return say("totals.could_share", monthly=joined.paid_monthly, apart=quote.paid_monthly)
    return ""


def _shares(facts: Facts, quote: Quote) -> Iterator[str]:
    say, monthly, months = facts.say, quote.paid_monthly, MONTHS[quote.terms.payment]
    sites = {part.requirement.sites for part in quote.parts.values()}
    if cue(facts, "per_site"):
        if named := list(dict.fromkeys(line.site for line in quote.lines if line.site)):
            for site in named:
                amount = sum(
                    (x.amount(quote.terms.payment) for x in quote.lines if x.site == site), Decimal(0)
                )
                yield say("totals.site", site=site, price=say.price(amount, months))
        elif len(sites) == 1 and (count := sites.pop()) > 1:
            yield say("totals.per_site", each=monthly / count, count=count, monthly=monthly)
    elif cue(facts, "per_unit"):
        items = [line for line in quote.lines if line.category not in (LINE, ADD_ON) and line.quantity > 1]
        for line in sorted(items, key=lambda line: -line.quantity)[:1]:
            own = line.amount(quote.terms.payment) / months / line.quantity
            yield say(
                "totals.per_unit",
                count=line.quantity,
                each=monthly / line.quantity,
                product=line.product,
                own=own,
            )
    if cue(facts, "per_day"):
        yield say("totals.per_day", monthly=monthly, daily=round(monthly / 30, 1))


def _period(facts: Facts, quote: Quote, months: int, alone: bool) -> str:
    """What a period costs: paid at once where that is sold, and as the deal is paid now."""
    say, period = facts.say, facts.say.period(months)
    ahead = prices.paid(facts, quote, prices.PAYMENTS[months]) if months in prices.PAYMENTS else None
    committed = ahead is None and any(each.contract_months == months for each in quote.longer)
    if committed and quote is facts.offer.quote:
        quote = prices.supposing(facts, SetTerms(contract_months=months)) or quote
    running = prices.recurring(quote) * months / MONTHS[quote.terms.payment]
    if quote.contract_months == months and quote.contract_total is not None:
        running = quote.contract_total - quote.one_off_total
    term = say(f"payments.{quote.terms.payment}")
    if ahead is None:
        key = "totals.committed" if committed and quote.contract_months == months else "totals.running"
        text = say(key, period=period, term=term, total=running, monthly=quote.paid_monthly)
        said = [text + _with_one_off(facts, quote, running)]
        said.append(prices.free_months_text(say, quote) if quote.contract_months == months else "")
        if quote.contract_months and months < quote.contract_months:
            said.append(say("totals.contract", period=say.period(quote.contract_months)))
        return say.sentences(said)
    total = prices.recurring(ahead)
    text = say(
        "totals.ahead", term=say(f"payments.{ahead.terms.payment}"), total=total, monthly=total / months
    )
    text += say("plan.pending") * (prices.unapproved(ahead) and not prices.unapproved(quote))
    saved = (
        say(
            "totals.saves",
            ahead=say(f"payments.{ahead.terms.payment}"),
            term=term,
            total=running,
            saved=running - total,
        )
        if running > total and alone
        else ""
    )
    return say.sentences([text + _with_one_off(facts, ahead, total), saved])


def _with_one_off(facts: Facts, quote: Quote, total: Decimal) -> str:
    key = "totals.with_one_off" if quote.one_off_total else "stop"
    return facts.say(key, one_off=quote.one_off_total, total=total + quote.one_off_total)


def _one_off(facts: Facts, quote: Quote) -> str:
    say, price = facts.say, facts.say.price(prices.recurring(quote), MONTHS[quote.terms.payment])
    if not quote.one_off_total:
        listed = all(line.one_off_listed for line in quote.lines)
        return say("totals.no_one_off" if listed else "totals.one_off_unknown", price=price)
    charged = [line for line in quote.lines if line.one_off]
    parts = say.listed(say("totals.part", name=say.placed(line), amount=line.one_off) for line in charged)
    amount = say.money(quote.one_off_total)
    return say(
        "totals.one_off",
        price=price,
        amount=say("bracketed", text=amount, aside=parts) if charged[1:] else amount,
    )


def what_if_script(facts: Facts) -> Script:
    say, now, then = facts.say, facts.offer.quote, facts.offer.what_if
    if then is None or facts.plan.clarify:
        return Script()
    gaps = [say.gap(part) for part in then.parts.values()]
    if not then.lines:
        return Script(body=say.sentences(gaps))
    supposed = [each for each in facts.plan.what_if if not isinstance(each, ChooseProduct)]
    changes = say.listed(_supposition(facts, each) for each in supposed)
    text = prices.plan_text(
        say, then, "what_if" if changes else "switched", facts.state.told, changes=changes
    )
    after = [prices.difference_text(say, now, then) if now else "", prices.shortfall_text(say, then), *gaps]
    asks = [ask for ask in facts.plan.questions if set(ask.months) - {MONTHS[then.terms.payment]}]
    body = rows([say.sentences([text, *after]), totals_text(facts, then, asks) if asks else ""])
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
        if yearly and option.two_year_total and cue(facts, "two_years"):
            yearly += say("options.two_year", total=option.two_year_total)
        text = say.sentences(
            [text, prices.tax_text(say, option), yearly, prices.shortfall_text(say, option), *gaps]
        )
        said.append(say("options.numbered", number=number, text=text))
    if len(options) == 2 and options[0].terms.payment == options[1].terms.payment:
        said.append(_verdict(facts, *options))
    products = tuple(dict.fromkeys(line.product for option in options for line in option.lines))
    return Script(body=rows([say("options.heading"), *said]), products=products, told=prices.keys(options[0]))


def _verdict(facts: Facts, first: Quote, second: Quote) -> str:
    if not (first.lines and second.lines) or prices.has_gaps(first) or prices.has_gaps(second):
        return ""
    say, gap = facts.say, prices.recurring(second) - prices.recurring(first)
    cheap, dear = (first, second) if gap > 0 else (second, first)
    said = [say("options.apart", amount=abs(gap), per=say(f"per.{first.terms.payment}")) if gap else ""]
    extra = [line.product for line in dear.lines if all(line.product != each.product for each in cheap.lines)]
    better = facts.pricer.catalogue.get(extra[0]) if extra else None
    if gap and better and better.advantages and facts.state.language == "zh":
        said.append(say("options.better", number=1 + (gap > 0), advantages=better.advantages.rstrip("。")))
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
