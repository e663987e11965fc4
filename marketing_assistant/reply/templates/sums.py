"""Answers that the quote itself holds: totals, shares, fees and terms."""

from decimal import Decimal

from marketing_assistant.catalog.names import names_of
from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.commands import SetTerms, ShareLine, only
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.cues import cue
from marketing_assistant.reply.facts import Facts, rows
from marketing_assistant.reply.templates import prices
from marketing_assistant.reply.templates.basis import cameras_to_buy, caveat, guessing
from marketing_assistant.reply.templates.capacity import capacity_text, devices_text
from marketing_assistant.reply.templates.features import quoted_addresses
from marketing_assistant.reply.templates.shares import shares_text
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.quantities import quantities
from marketing_assistant.text.sentences import split_sentences


def asks_a_sum(facts: Facts, text: str | None = None) -> bool:
    """Whether the words ask for a sum of the deal's, whatever topic a reader gave them."""
    quote = facts.offer.quote
    asks = any(cue(facts, name, text) for name in ("a_sum", "payment_versus", "per_day", "per_head"))
    asks = asks or bool(quote and cue(facts, "asks_the_saving", text) and prices.paid_today(quote, 12))
    return bool(quote and asks and not cue(facts, "other_money", text))


def asks_the_price(facts: Facts) -> bool:
    return any(ask.topic == "quote" for ask in facts.plan.questions) or asks_a_sum(facts)


def periods_asked(facts: Facts) -> list[int]:
    """The months of each period whose total is wanted: any that a question on a price names."""
    plan = facts.plan
    of_another = any(ask.topic == "product" for ask in plan.questions) or (
        plan.what_if and cue(facts, "how_much")
    )
    if not (asks_the_price(facts) or of_another or cue(facts, "asks_a_price")):
        return []
    read = {months for ask in plan.questions for months in ask.months if months > 1}
    named = {months for months, name in ((12, "a_year"), (24, "two_years")) if cue(facts, name)}
    read |= named if cue(facts, "several_terms") or cue(facts, "payment_versus") else set()
    quote, whole = facts.offer.quote, cue(facts, "whole_sum") and not facts.offer.request
    unstated = {quote.contract_months or 12} if whole and quote and not quote.terms.payment_stated else set()
    return sorted(read or named or unstated)


def totals_text(facts: Facts, quote: Quote, priced: bool = False) -> str:
    """The particular sums that were asked for. Those that a `priced` reply already gives are left out."""
    say, own = facts.say, MONTHS[quote.terms.payment]
    versus = cue(facts, "payment_versus")
    compares = versus or (_against_today(facts) and prices.paid_today(quote, 12))
    periods = periods_asked(facts)[-1 if versus and not cue(facts, "each_of_them") else 0 :]
    periods = periods or [max(own, 12)] * bool(compares)
    if any(line.installed for line in quote.lines) and (periods or cue(facts, "first_payment")):
        return _added(facts, quote, max(periods, default=own))
    periods = [months for months in periods if compares or not (priced and months == own)]
    periods = periods if compares else _within_the_commitment(facts, periods)
    shares = list(shares_text(facts, quote, _share_basis(facts, quote, periods)))
    periods = [] if shares and not (compares or cue(facts, "per_site") or cue(facts, "a_total")) else periods
    said = [*shares, *(period_text(facts, quote, months, priced and months == own) for months in periods)]
    whole = bool(periods and not compares)
    with_cameras = cue(facts, "a_total") and cameras_to_buy(facts, quote) and not shares
    if (cue(facts, "first_payment") or with_cameras) and not (
        (priced and own > 1) or (periods and not versus)
    ):
        said, whole = [_first_payment(facts, quote), *said], True
    elif cue(facts, "one_off") and not (periods or priced):
        said.append(_one_off(facts, quote))
    if cue(facts, "second_year") and (yearly := prices.paid(facts, quote, "yearly")):
        said.append(say("totals.second_year", total=prices.recurring(yearly)))
    if priced and own > 1 and not periods:
        said.append(say("totals.average", monthly=quote.paid_monthly) * bool(cue(facts, "per_month")))
        if cameras := cameras_to_buy(facts, quote):
            said.append(say("totals.with_cameras", total=prices.first_payment(quote) + cameras.cost))
    but = caveat(facts, quote, whole) + (say("pause") + say("totals.partial")) * quote.has_gaps
    said = list(filter(None, said))
    if said and but and not priced:
        first, *rest = (each.strip() for each in split_sentences(said[0]))
        said[0] = say.sentences([first.removesuffix(say("stop")) + but + say("stop"), *rest])
    if cue(facts, "contract") and quote.contract_months:
        said.append(say("totals.contract", period=say.period(quote.contract_months)))
    if cue(facts, "tax"):
        said.append(prices.tax_text(say, quote) or say("totals.tax_included"))
    elif any(said) and quote.monthly_with_tax is not None:
        said.append(say("plan.no_tax"))
    if any(said) and prices.unapproved(quote):
        said.append(say("totals.pending"))
    return rows(said) if len(periods) > 1 else say.sentences(said)


def _share_basis(facts: Facts, quote: Quote, periods: list[int]) -> Quote:
    """The quote under the payment that the message means."""
    months = max(periods, default=12 if cue(facts, "pays_ahead") else 1)
    ahead = months > 1 and _at_once(facts, quote, months) and not cue(facts, "pays_monthly")
    return (prices.paid(facts, quote, prices.PAYMENTS[months]) if ahead else None) or quote


def _within_the_commitment(facts: Facts, periods: list[int]) -> list[int]:
    """Periods beyond the commitment just named are left out, and so is its own beside a first payment."""
    wishes = only([*facts.plan.what_if, *filter(None, [facts.plan.preferred])], SetTerms)
    named = max((each.contract_months or 0 for each in wishes), default=0)
    if not named or cue(facts, "several_terms"):
        return periods
    first_only = cue(facts, "first_payment") and not cue(facts, "pays_ahead")
    return [months for months in periods if months < named or (months == named and not first_only)]


def _added(facts: Facts, quote: Quote, months: int) -> str:
    """What a period costs beyond the lines that the customer pays for already."""
    payment = prices.PAYMENTS[months] if _at_once(facts, quote, months) else "monthly"
    new = (x.amount(payment) * (x.quantity - x.installed) / x.quantity for x in quote.lines)
    total = sum(new, Decimal(0)) * months / MONTHS[payment]
    price = facts.say.price(total, months) + facts.say("plan.pending") * prices.unapproved(quote)
    text = facts.say("totals.added", term=facts.say(f"payments.{payment}"), price=price)
    return (text + _with_one_off(facts, quote, total)) * bool(total)


def _first_payment(facts: Facts, quote: Quote) -> str:
    say, price = facts.say, prices.period_price(facts.say, quote)
    whole_month = say("totals.whole_month") * (quote.terms.payment == "monthly")
    period = prices.first_payment(quote) - quote.one_off_total
    text = say("totals.first", whole_month=whole_month, amount=period) + _with_one_off(facts, quote, period)
    return say.sentences([text, say("totals.after_that", price=price)])


def quoted_answer(facts: Facts, quote: Quote, question: str) -> str:
    """The answer to a question on how things work, where it is really about this quote."""
    say, lines = facts.say, [line for line in quote.lines if line.category == LINE]
    if cue(facts, "asks_what_a_fee_is", question) and not guessing(facts, quote):
        return _figure(facts, quote, question)
    if cue(facts, "asks_if_included", question) and (included := _included(facts, quote, question)):
        return included
    free = prices.free_months_text(say, facts.offer.what_if or quote)
    if free and cue(facts, "free_months", question):
        return free
    if cue(facts, "contract", question) and quote.contract_months:
        return say("totals.contract", period=say.period(quote.contract_months))
    if cue(facts, "asks_the_basis", question) and not guessing(facts, quote):
        workings = (each for part in quote.parts.values() for each in say.workings(part))
        return say("totals.basis", workings=say("semicolon").join(workings), plan=prices.names(say, quote))
    if capacity := capacity_text(facts, question) or devices_text(facts, quote, question):
        return capacity
    if cue(facts, "tax", question):
        return prices.tax_text(say, quote) or say("totals.tax_included")
    if cue(facts, "how_many_ips", question) and len(lines) == 1:
        return quoted_addresses(facts, quote, lines[0])
    matches = names_of(facts.pricer.catalogue).find(question)
    named = {each.name for match in matches for each in match.products}
    if cue(facts, "counted_in", question) and named & set(quote.products):
        return say("totals.counted_in", plan=prices.names(say, quote))
    if cue(facts, "sharing_a_line", question) and len(quote.parts) > 1 and not cue(facts, "symptom"):
        if len(lines) == 1:
            return say("totals.one_line", product=lines[0].product)
        joined = prices.supposing(facts, ShareLine(shared=True))
        if joined and not joined.has_gaps:
            return say("totals.could_share", monthly=joined.paid_monthly, apart=quote.paid_monthly)
    return ""


def _figure(facts: Facts, quote: Quote, question: str) -> str:
    """What a figure of the quote pays for: one unit of several, or else the whole."""
    named = {each.amount for each in quantities(folded(question))}
    line = next((x for x in quote.lines if x.quantity > 1 and x.unit_price in named), None)
    if line is None:
        return _one_off(facts, quote)
    return facts.say(
        "totals.each", product=line.product, price=line.unit_price, count=line.quantity, total=line.monthly
    )


def _included(facts: Facts, quote: Quote, question: str) -> str:
    """That what the question names comes free with the line."""
    named = {x.name for match in names_of(facts.pricer.catalogue).find(question) for x in match.products}
    free = (line for line in quote.lines if line.included and line.product in named)
    return facts.say.sentences(
        facts.say("totals.included", product=x.product, count=x.included) for x in free
    )


def _against_today(facts: Facts) -> bool:
    """Whether a saving that is asked for is on today's fee, and not on another way of paying."""
    if cue(facts, "payment_versus"):
        return bool(cue(facts, "compares_with_today")) and not cue(facts, "shorter_payment")
    return bool(cue(facts, "compares_with_today") or cue(facts, "asks_the_saving"))


def _at_once(facts: Facts, quote: Quote, months: int) -> bool:
    """Whether a period is priced as one payment. It is not where a monthly price has been settled."""
    settled = quote.terms.payment == "monthly" and (quote.conceded or quote.terms.payment_stated)
    named = cue(facts, "pays_ahead") or cue(facts, "payment_versus")
    return months in prices.PAYMENTS and bool(named or not settled)


def period_text(facts: Facts, quote: Quote, months: int, stated: bool = False) -> str:
    """What a period costs and saves. A `stated` cost is not repeated."""
    say, period, versus = facts.say, facts.say.period(months), cue(facts, "payment_versus")
    sold = _at_once(facts, quote, months)
    ahead = prices.paid(facts, quote, prices.PAYMENTS[months]) if sold else None
    committed = None if ahead else _signed_for(facts, quote, months)
    quote = committed or quote
    unsold = sold and not (ahead or committed)
    is_open = not (committed or ahead or quote.conceded or quote.terms.payment_stated)
    if months > 12 and (unsold or (is_open and months % 12 == 0)):
        quote = prices.paid(facts, quote, "yearly") or quote
    running = prices.over(quote, months)
    if quote.contract_months == months and quote.contract_total is not None:
        running = quote.contract_total - quote.one_off_total
    if today := today_text(facts, ahead or quote, months) * _against_today(facts):
        return today
    if ahead is None:
        key = "totals.committed" if committed else "totals.running"
        text = say(key, period=period, term=say.term(quote), total=running, monthly=quote.paid_monthly)
        said = [say("totals.unsold", term=say(f"payments.{prices.PAYMENTS[months]}"))] if unsold else []
        said += [text + _with_one_off(facts, quote, running)]
        if quote.contract_months == months and (free := prices.free_months_text(say, quote)):
            said += [free, say("totals.average", monthly=running / months)]
        if quote.contract_months and months < quote.contract_months:
            said.append(say("totals.contract", period=say.period(quote.contract_months)))
        return say.sentences(said)
    total = prices.recurring(ahead)
    text = say("totals.ahead", term=say.term(ahead), total=total)
    if cue(facts, "per_month"):
        text = say("bracketed", text=text, aside=say("totals.works_out", monthly=total / months))
    text += say("plan.pending") * (prices.unapproved(ahead) and not prices.unapproved(quote))
    text = (text + _with_one_off(facts, ahead, total)) * (not stated)
    saving = _against_shorter(facts, quote, ahead)
    return say.sentences([saving, text] if versus else [text, saving])


def _signed_for(facts: Facts, quote: Quote, months: int) -> Quote | None:
    """The quote on a commitment of so many months, where that is longer than its own and costs less."""
    if months <= (quote.contract_months or 0) or quote.conceded:
        return None
    supposed = facts.plan.what_if if quote is facts.offer.what_if else ()
    then = prices.committed(facts, quote, months, *supposed)
    return then if then and prices.over(then, months) < prices.over(quote, months) else None


def _against_shorter(facts: Facts, quote: Quote, ahead: Quote) -> str:
    """What paying ahead saves on the next shorter payment, or on the monthly one where that is named.

    The working is shown only where the two are set against each other.
    """
    say, months = facts.say, MONTHS[ahead.terms.payment]
    lengths = [1] if cue(facts, "pays_monthly") else [each for each in (12, 1) if each < months]
    shorter = next(filter(None, (prices.paid(facts, quote, prices.PAYMENTS[n]) for n in lengths)), None)
    shorter = (_signed_for(facts, quote, months) or quote) if shorter is quote else shorter
    if shorter is None or (saved := prices.over(shorter, months) - prices.recurring(ahead)) <= 0:
        return ""
    key = "totals.versus" if cue(facts, "payment_versus") else "plan.saves_on"
    terms = {"term": say.term(shorter), "other": say.term(ahead), "period": say.period(months)}
    return say(key, saved=saved, total=prices.over(shorter, months), **terms)


def today_text(facts: Facts, quote: Quote, months: int) -> str:
    """Today's fee beside ours over a period, before and after the one-off fees."""
    say, today, ours = facts.say, prices.paid_today(quote, months), prices.over(quote, months)
    if not today:
        return ""
    whole = ours + quote.one_off_total
    gap, net = (
        say("totals.less" if today >= x else "totals.more", amount=abs(today - x)) for x in (ours, whole)
    )
    values = {"period": say.period(months), "term": say.term(quote), "today": today, "ours": ours}
    with_fees = say("totals.net", one_off=quote.one_off_total, total=whole, gap=net) * (whole > ours)
    return say.sentences([say("totals.against_today", gap=gap, **values), with_fees])


def _with_one_off(facts: Facts, quote: Quote, total: Decimal) -> str:
    """How a sentence on a sum ends: with all that is paid only once, and the grand total."""
    say, extras = facts.say, [facts.say("totals.fee", amount=quote.one_off_total)] * bool(quote.one_off_total)
    if cameras := cameras_to_buy(facts, quote):
        total += cameras.cost
        extras.append(say("totals.cameras", count=cameras.number, product=cameras.product, cost=cameras.cost))
    added = say("totals.with_one_off", extras=say("and").join(extras), total=total + quote.one_off_total)
    return added * bool(extras) + say("stop")


def _one_off(facts: Facts, quote: Quote) -> str:
    listed = all(line.one_off_listed for line in quote.lines)
    key = "one_off" if quote.one_off_total else "no_one_off" if listed else "one_off_unknown"
    return facts.say(f"totals.{key}", price=prices.period_price(facts.say, quote), amount=quote.one_off_total)
