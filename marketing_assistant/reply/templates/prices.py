"""A quote as a customer hears it."""

from collections.abc import Container
from dataclasses import replace
from decimal import Decimal

from marketing_assistant.catalog.prices import MONTHS, Payment, fen
from marketing_assistant.catalog.product import ADD_ON, LINE
from marketing_assistant.dialogue.commands import ChooseProduct, Command, SetTerms
from marketing_assistant.phrases import Phrases
from marketing_assistant.quoting import editing
from marketing_assistant.quoting.quote import Line, Quote
from marketing_assistant.reply.facts import Facts, rows

PAYMENTS: dict[int, Payment] = {months: payment for payment, months in MONTHS.items()}


def supposing(facts: Facts, *commands: Command) -> Quote | None:
    """The quote as it would be after some commands, or None where one would be refused."""
    supposed = editing.supposing(facts.pricer, facts.state, commands)
    return None if supposed.refusals else facts.pricer.quote(supposed.state)


def as_if(facts: Facts, *commands: Command) -> Facts | None:
    """The turn's facts as they would be after some commands, with nothing left to suppose."""
    supposed = editing.supposing(facts.pricer, facts.state, commands)
    if supposed.refusals:
        return None
    offer = facts.offer.but(quote=facts.pricer.quote(supposed.state), what_if=None)
    return replace(facts, state=supposed.state, offer=offer, plan=facts.plan.but(what_if=()))


def paid(facts: Facts, quote: Quote, payment: Payment) -> Quote | None:
    """The deal's quote, or its what-if, under a payment term, where that is sold."""
    supposed = facts.plan.what_if if quote is facts.offer.what_if else ()
    if quote.terms.payment == payment:
        return quote
    other = supposing(facts, *supposed, SetTerms(payment=payment))
    return other if other and other.terms.payment == payment else None


def committed(facts: Facts, quote: Quote, months: int, *supposed: Command) -> Quote | None:
    """The same products on another commitment. `quote` is the deal's after the `supposed` commands."""
    chosen = [ChooseProduct(product=line.product) for line in quote.lines if not line.pinned]
    kept = [x.but(contract_months=None) if isinstance(x, SetTerms) else x for x in supposed]
    plans = (supposing(facts, *kept, *pins, SetTerms(contract_months=months)) for pins in ([], chosen))
    return next((x for x in plans if x and names(facts.say, x) == names(facts.say, quote)), None)


def recurring(quote: Quote) -> Decimal:
    """What one payment period costs."""
    return quote.total(quote.terms.payment) or quote.monthly_total


def first_payment(quote: Quote) -> Decimal:
    return quote.first_payment or recurring(quote) + quote.one_off_total


def over(quote: Quote, months: int) -> Decimal:
    """What some months cost under the quote's own payment, less free months and without the one-off fees."""
    if months == quote.contract_months and quote.contract_total and any(x.free_months for x in quote.lines):
        return quote.contract_total - quote.one_off_total
    return fen(recurring(quote) * months / MONTHS[quote.terms.payment])


def paid_today(quote: Quote, months: int) -> Decimal:
    """What the customer pays now over some months, or nothing unless every part replaces a known bill."""
    fees = [part.saving.current_fee for part in quote.parts.values() if part.saving]
    return (sum(fees, Decimal(0)) * months).to_integral_value() * (len(fees) == len(quote.parts))


def unapproved(quote: Quote) -> bool:
    return quote.approval in ("needed", "requested", "refused")


def signature(quote: Quote) -> str:
    """The key in `State.told` of a price that the customer has heard."""
    lines = "+".join(f"{line.product}×{line.quantity}" for line in quote.lines)
    return f"quote:{lines}={recurring(quote):.2f}+{quote.one_off_total:.2f}"


def heard(facts: Facts, quote: Quote) -> bool:
    return signature(quote) in facts.state.told


def keys(quote: Quote) -> tuple[str, ...]:
    """What the customer has been told by hearing the plan."""
    return signature(quote), *(f"product:{line.product}" for line in quote.lines)


def line_name(say: Phrases, line: Line, told: Container[str] = ()) -> str:
    """A line's speeds are given the first time that it comes up."""
    new = line.category == LINE and f"product:{line.product}" not in told
    name = say.counted(say.described(line.product, line.attributes) if new else line.product, line.quantity)
    name = say("plan.backup", name=name) if line.backup else name
    name = say("plan.installed", name=name) if line.installed == line.quantity else name
    return say("plan.at_site", site=line.site, name=name) if line.site else name


def names(say: Phrases, quote: Quote) -> str:
    return " + ".join(line_name(say, line, keys(quote)) for line in quote.lines)


def which_plan(facts: Facts, quote: Quote) -> str:
    """What a bare sum is for, unless the last reply named that plan."""
    just_told = all(name in facts.last_reply for name in quote.products)
    return facts.say("plan.named", name=names(facts.say, quote)) * (not just_told)


def line_text(say: Phrases, line: Line, payment: Payment, told: Container[str] = ()) -> str:
    if line.included == line.quantity:
        price = say("plan.included")
    elif line.outright:
        price = say.line_price(line)
    else:
        price = say.price(line.amount(payment), MONTHS[payment])
    asides = [say("plan.some_included", count=line.included)] * (0 < line.included < line.quantity)
    asides += [say("prepaid")] * (payment == "monthly" and _prepaid(line))
    price = say("bracketed", text=price, aside=say.listed(asides)) if asides else price
    return say("labelled", label=line_name(say, line, told), text=price)


def _prepaid(line: Line) -> bool:
    return bool(line.payments) and "monthly" not in line.payments and not line.outright


def _set_by_the_year(quote: Quote) -> bool:
    """Whether the monthly price is a twelfth of the round sum that was agreed."""
    agreed = any(line.concession == "price" for line in quote.lines) and quote.monthly_total % 1
    return bool(agreed and quote.yearly_total and fen(quote.yearly_total / 12) == quote.monthly_total)


def _two_years_ahead_saves(quote: Quote) -> bool:
    months, total = MONTHS["two_year"], quote.two_year_total
    open_to_it = quote.contract_months == months and quote.terms.payment == "monthly" and not quote.conceded
    return bool(open_to_it and total and total < over(quote, months))


def price_text(say: Phrases, quote: Quote, ahead: bool = False) -> str:
    """The recurring price and the one-off fees, as part of a sentence. `ahead` adds paying ahead."""
    payment = quote.terms.payment
    if not quote.monthly_total and quote.one_off_total:
        return say("outright", amount=quote.one_off_total) + say("plan.pending") * unapproved(quote)
    text = say.price(recurring(quote), MONTHS[payment])
    asides = []
    if payment != "monthly":
        asides.append(say("plan.at_once"))
    elif quote.list_total > quote.monthly_total and quote.conceded:
        asides.append(say("plan.before", monthly=quote.list_total))
    if payment == "monthly" and _set_by_the_year(quote):
        asides.append(say("plan.a_year", total=quote.yearly_total))
    if payment == "monthly" and len(quote.lines) == 1 and _prepaid(quote.lines[0]):
        asides.append(say("prepaid"))
    if ahead and yearly_saving(quote):
        asides.append(say("prices.yearly", amount=quote.yearly_total))
    if ahead and _two_years_ahead_saves(quote):
        asides.append(say("prices.two_year", amount=quote.two_year_total))
    said = [say("bracketed", text=text, aside=say("pause").join(asides)) if asides else text]
    if quote.one_off_total:
        said.append(say("plan.one_off", amount=quote.one_off_total))
        if payment != "monthly":
            said.append(say("plan.in_all", amount=first_payment(quote)))
    elif any(line.waived for line in quote.lines):
        said.append(say("plan.waived"))
    return say("pause").join(said) + say("plan.pending") * unapproved(quote)


def plan_text(
    say: Phrases,
    quote: Quote,
    lead: str,
    told: Container[str] = (),
    ahead: bool = False,
    caveat: str = "",
    **values: object,
) -> str:
    """Every line with the total, so that they add up. `lead` names an opening under `reply.leads`."""
    price, tax = price_text(say, quote, ahead) + caveat, tax_text(say, quote)
    if len(quote.lines) == 1:
        name = line_name(say, quote.lines[0], told)
        return say.sentences([say(f"leads.{lead}.one", name=name, price=price, **values), tax])
    bullets = [say("bullet", text=line_text(say, line, quote.terms.payment, told)) for line in quote.lines]
    total = say("plan.total_partial" if quote.has_gaps else "plan.total", price=price)
    return rows([say(f"leads.{lead}.many", **values), *bullets, say.sentences([total, tax])])


def brief_text(say: Phrases, quote: Quote, caveat: str = "", ahead: bool = False) -> str:
    """The whole plan in one sentence."""
    text = say("options.one", name=names(say, quote), price=price_text(say, quote, ahead) + caveat)
    return say.sentences([text, tax_text(say, quote)])


def period_price(say: Phrases, quote: Quote) -> str:
    """The recurring price alone."""
    return say.price(recurring(quote), MONTHS[quote.terms.payment]) + say("plan.pending") * unapproved(quote)


def contract_text(say: Phrases, quote: Quote) -> str:
    taxed = quote.monthly_with_tax is None
    if not quote.contract_months:
        return say("totals.tax_included") * taxed
    key = "plan.contract_with_tax" if taxed else "plan.contract"
    return say(key, period=say.period(quote.contract_months))


def whole_term_text(say: Phrases, quote: Quote) -> str:
    """All that the commitment costs, where the first payment is not already that."""
    months, total = quote.contract_months, quote.contract_total
    if not (months and total) or months == MONTHS[quote.terms.payment] or quote.has_gaps:
        return ""
    fees = say("budget.with_fees") * bool(quote.one_off_total)
    return say("plan.whole_term", term=say.term(quote), period=say.period(months), fees=fees, total=total)


def tax_text(say: Phrases, quote: Quote) -> str:
    if quote.monthly_with_tax is None:
        return ""
    before_tax = [line.product for line in quote.lines if not line.tax_included]
    key = "plan.no_tax" if len(before_tax) == len(quote.lines) else "plan.some_tax"
    which = say(key, products=say.listed(before_tax))
    if quote.terms.payment == "monthly":
        one_off = say("plan.tax_one_off", amount=quote.one_off_with_tax) if quote.one_off_with_tax else ""
        return say.sentences([which, say("plan.tax", monthly=quote.monthly_with_tax, one_off=one_off)])
    total = quote.contract_total_with_tax
    return say.sentences([which, say("plan.tax_over_contract", total=total) if total else ""])


def yearly_saving(quote: Quote) -> Decimal | None:
    """What yearly payment would save. On top of a concession it might break a floor, so it is not offered."""
    if quote.terms.payment != "monthly" or quote.yearly_total is None:
        return None
    if any(line.concession or _prepaid(line) for line in quote.lines):
        return None
    saved = recurring(quote) * 12 - quote.yearly_total
    return saved if saved > 0 else None


def yearly_text(say: Phrases, quote: Quote, key: str) -> str:
    if quote.yearly_total is None or (saved := yearly_saving(quote)) is None:
        return ""
    return say(key, total=quote.yearly_total, saved=saved, monthly=quote.yearly_total / 12)


def free_months_text(say: Phrases, quote: Quote) -> str:
    free = {line.product: line.free_months for line in quote.lines if line.free_months}
    return say.sentences(say("plan.free_months", months=n, products=name) for name, n in free.items())


def longer_text(say: Phrases, quote: Quote) -> str:
    if not quote.longer or quote.conceded:
        return ""
    each = (
        say("plan.longer_each", period=say.period(o.contract_months), monthly=o.monthly) for o in quote.longer
    )
    return say("plan.longer", prices=say("pause").join(each))


def difference_text(say: Phrases, now: Quote, then: Quote) -> str:
    """How another quote stands to the current one, where they are paid alike."""
    if now.has_gaps or then.has_gaps or not now.lines:
        return ""
    if now.terms.payment != then.terms.payment:
        months = MONTHS[then.terms.payment]
        saved = over(now, months) - recurring(then)
        saves = saved > 0 and months > 1 and names(say, now) == names(say, then)
        return say("plan.saves_on", term=say.term(now), saved=saved) * saves
    more = recurring(then) - recurring(now)
    key = "dearer" if more > 0 else "cheaper" if more < 0 else "same"
    said = say(f"plan.{key}", amount=abs(more), per=say(f"per.{now.terms.payment}"))
    bought = any(line.outright for line in (*now.lines, *then.lines))
    once = one_off_gap_text(say, then.one_off_total - now.one_off_total) * bought
    return say.sentences([said * bool(more or not once), once])


def one_off_gap_text(say: Phrases, more: Decimal) -> str:
    return say("plan.once_more" if more > 0 else "plan.once_less", amount=abs(more)) * bool(more)


def with_packs(quote: Quote, line: Line, attribute: str) -> tuple[list[Line], float]:
    """A line and the packs that raise an attribute, with how much of it they give one such line."""
    add_ons = (
        x for x in quote.lines if x.category == ADD_ON and x.site == line.site and line.category == LINE
    )
    lines = [line, *(each for each in add_ons if each.attributes.get(attribute))]
    return lines, sum(float(x.attributes.get(attribute, 0)) * x.quantity for x in lines) / line.quantity


def _short_of(quote: Quote, line: Line) -> set[str] | None:
    """What a line lacks of the customer's stated needs, or None where no attribute falls short at all."""
    part = quote.parts.get(line.intent)
    if part is None or line.category != LINE:
        return None
    requirement = part.by_site.get(line.site or "", part.requirement)
    short = [w for w in requirement.workings if with_packs(quote, line, w.of)[1] < w.amount]
    stated = (w for w in short if w.arithmetic or w.amount not in requirement.assumed.values())
    return {w.of for w in stated} if short else None


def too_small(quote: Quote, line: Line) -> bool:
    """Whether a pinned line falls short of what the customer said, and not only of an assumption."""
    return line.undersized and _short_of(quote, line) != set()


def shortfall_text(say: Phrases, quote: Quote) -> str:
    """One warning for all that is undersized."""
    small = (_shortfall(say, quote, line) for line in quote.lines if too_small(quote, line))
    said = say("semicolon").join(dict.fromkeys(filter(None, small)))
    return say("plan.warning", text=said) * bool(said)


def _shortfall(say: Phrases, quote: Quote, line: Line) -> str:
    """How many devices will do is for whoever has seen the place, so only the note queries a count."""
    part = quote.parts.get(line.intent)
    needs = part and part.by_site.get(line.site or "", part.requirement)
    if needs and sum(x.quantity for x in needs.items if x.category == line.category) > line.quantity:
        return ""
    short = _short_of(quote, line)
    by_use = not needs or not short or any(x.arithmetic and x.of in short for x in needs.workings)
    key = "plan.lacks_ips" if short == {"static_ips"} else "plan.undersized" if by_use else "plan.slower"
    return say(key if line.category == LINE else "plan.falls_short", products=line.product)
