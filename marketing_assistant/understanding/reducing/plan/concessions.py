"""Concessions. Only the salesperson's own decision changes a price."""

import itertools
import re
from decimal import Decimal
from typing import Any

from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.catalog.product import LINE, Product
from marketing_assistant.dialogue.commands import (
    ChooseProduct,
    Command,
    GrantDiscount,
    SetPrice,
    TakeOff,
    Target,
    WaiveFee,
    only,
)
from marketing_assistant.understanding.labels import CONCESSIONS
from marketing_assistant.understanding.reducing.message import LabelledMessage, any_has
from marketing_assistant.understanding.reducing.plan.products import (
    discussed,
    one_product,
    priced_at,
    quoted,
    size_in,
    talked_of,
    target_of,
)
from marketing_assistant.understanding.spans.span import Span

_USUAL_OFFER, _LOWEST_OFFER, _FAR_BELOW, _FAR_ABOVE = Decimal("0.7"), Decimal("0.5"), 0.125, 2
"""Shares of the catalogue's price. A sum that is far from it is part of a story."""
_USUAL_CUT = Decimal("0.4")
_LEAST_BARE_SUM = 5
_NEAR_ENOUGH, _MONTHS_PAID = 0.6, (1, 10, 18)
"""The least share of a price that is an offer, and what a month, a year and two years cost in months."""


def concessions(message: LabelledMessage) -> list[Command]:
    found: list[Command] = []
    for span in message.having("discount", "price", "off", "waive", "charge"):
        if concession := _concession(message, span):
            found += _on_its_product(message, span, concession)
    conceded = any(line.concession for line in message.lines)
    for number, _ in message.clauses("list_price"):
        if conceded and not found:
            things = message.having("target", clause=number)
            found.append(
                GrantDiscount(
                    share=Decimal(1), **_common(message, number, target_of(message, things, number))
                )
            )
    found += [] if only(found, WaiveFee) else _waived_in_short(message)
    found += [] if found else _rounded_off(message)
    last = {each.target: each for each in only(found, SetPrice)}  # 4590啊，4000好不啦
    first = {each.target: each for each in reversed(only(found, TakeOff))}  # 减69凑个600
    kept = (c for c in found if not (isinstance(c, SetPrice) and c.requested) or c in last.values())
    kept = (c for c in kept if not isinstance(c, TakeOff) or c.further or c in first.values())
    return list({each.but(words=""): each for each in kept}.values())


def _waived_in_short(message: LabelledMessage) -> list[Command]:
    """给他免了 is about the fee of another clause or, failing that, of the two messages before."""
    waivers = sorted(message.clauses("waive"), key=lambda pair: not pair[1].has("free"))
    number, clause = next(iter(waivers), (0, None))
    fees = [span for span in message.spans if span.type == "fee"]
    if len(fees) == 1 and clause and _lets_go(message, fees[0]):
        return [WaiveFee(**_common(message, number, _target(message, fees[0])))]
    was_talked_of = any(span.type == "fee" for parse in message.earlier[:2] for span in parse.spans)
    is_bare = clause and not clause.spans and clause.has("free") and not clause.has("dont", "not", "refused")
    return [WaiveFee(**_common(message, number, Target()))] if was_talked_of and is_bare and not fees else []


def _rounded_off(message: LabelledMessage) -> list[Command]:
    """抹个零 names no sum, so the next round one down is proposed and never applied."""
    pattern, quote = message.words["rounding"], message.quote
    clause = next((each for each in message.parse.clauses if pattern.search(each.text)), None)
    if not (clause and quote) or clause.has("dont", "refused") or any(message.clauses("refusal")):
        return []
    months = MONTHS[quote.terms.payment]
    total = round(quote.paid_monthly * months)
    amount = total - total % (10 if total < 1000 else 100)
    words = message.parse.typed(clause)
    return (
        [SetPrice(amount=Decimal(amount), months=months, requested=True, words=words)]
        if 0 < amount < total
        else []
    )


def _on_its_product(message: LabelledMessage, span: Span, concession: Command) -> list[Command]:
    """A price for a product that the quote lacks chooses it, or is shown with it while it is in doubt."""
    if not isinstance(concession, SetPrice | GrantDiscount | TakeOff):
        return [concession]
    product = _unquoted_product(message, span) or message.catalogue.get(concession.target.product or "")
    if product is None or product in quoted(message) or message.having("choose", "add") or not message.lines:
        return [concession]
    is_decided = not (concession.requested or concession.hypothetical) and _is_settled(message, span)
    choice = ChooseProduct(product=product.name, hypothetical=not is_decided, words=concession.words)
    requested = not (is_decided or concession.hypothetical)
    return [choice, concession.but(target=Target(product=product.name), requested=requested)]


def _is_settled(message: LabelledMessage, span: Span) -> bool:
    """Whether a word gives or agrees the price, and nothing in its sentence wonders about it."""
    about = message.sentence(span.clause)
    is_given = any(each.has("grant", "granted") for each in message.around(span.clause, before=1))
    return is_given and not any(each.inquires or each.has("others", "maybe") for each in about)


def _unquoted_product(message: LabelledMessage, span: Span) -> Product | None:
    """The line that is named just before a price, where it is neither quoted nor being chosen."""
    if not message.lines or message.having("choose", "add"):
        return None
    for clause in reversed(message.around(span.clause, before=2)):
        for each in clause.spans:
            is_ours = message.act(each) in (*CONCESSIONS, "product", "quote") and not clause.has(
                "others", "now"
            )
            if is_ours and each.type in ("product", "speed") and message.role(each) in ("no", "target"):
                thing = each if each.name else next((s for s in clause.spans if s.name), None)
                product = one_product(message, thing, size_in(each))
                return (
                    product
                    if product and product.category == LINE and product not in quoted(message)
                    else None
                )
    return None


def _is_only_asked_for(message: LabelledMessage, clause: int) -> bool:
    """Whether the words are someone else's, or the salesperson still wonders what to say to them."""
    own, text = message.parse.clauses[clause], message.parse.text
    if message.only_talks(clause) or message.labels.acts[clause] == "need":
        return True
    speaker = next(reversed(list(message.words["quoting"].finditer(text, 0, own.end))), None)
    if speaker and not re.search("[”」]|我(?:同意|答应|给(?!你)|决定)", text[speaker.end() : own.end]):
        return True
    if message.words["whether_to_give"].search(text):
        return True
    if own.has("granted", "superior") or (own.has("we") and not own.has("want")):
        return False
    if _is_demanded(message, clause):
        return True
    if own.has("pick"):
        return False
    is_reported = "says" in [name for _, name in own.classes][:2] and not own.has("grant")
    if is_reported and (own.has("they") or any_has(message.around(clause, before=1), "others")):
        return True
    wonders = any(n > clause and each.sentence == own.sentence for n, each in message.clauses("advice"))
    wonders = wonders or (own.has("want") and any(n > clause for n, _ in message.clauses("floor")))
    end = message.around(clause, after=1)[-1].end
    return wonders or bool(message.words["ultimatum"].search(text, own.start, end))


def _is_demanded(message: LabelledMessage, clause: int) -> bool:
    """By its own words, or as more of a demand that nobody has given way to: 要求首月免费，安装费全免."""
    own, *before = reversed(message.around(clause, before=1))
    if own.has("grant", "we") or any(message.clauses("accept")):
        return False
    goes_on = any(x.has("demands") and x.sentence == own.sentence and not x.has("refused") for x in before)
    goes_on = goes_on and message.labels.moods[clause - 1] == "request" and not own.has("they", "pick")
    return goes_on or bool(message.words["demanding"].search(own.text))


def _common(message: LabelledMessage, clause: int, target: Target) -> dict[str, Any]:
    mood = message.labels.moods[clause]
    if mood == "real" and _is_only_asked_for(message, clause):
        mood = "request"
    if any(message.words["i_agreed"].fullmatch(each.text) for each in message.around(clause, after=2)):
        mood = "real"
    return {
        "target": target,
        "words": message.said(clause),
        "hypothetical": mood == "if",
        "requested": mood == "request",
    }


def _target(message: LabelledMessage, span: Span) -> Target:
    """The things named since the previous concession, or else in the rest of its clause."""
    earlier = [
        each for each in message.having("discount", "price", "off", "waive") if each.clause < span.clause
    ]
    since = earlier[-1].clause + 1 if earlier else 0
    things = message.having("target", clause=span.clause)
    things = things or [
        each for each in message.having("target") if max(since, span.clause - 1) <= each.clause < span.clause
    ]
    nearest = [each for each in things if each.start < span.start][-2:] or things
    return target_of(message, nearest[::-1], span.clause)


def _concession(message: LabelledMessage, span: Span) -> Command | None:
    role, quantity, clause = message.role(span), span.quantity, message.clause(span)
    common = _common(message, span.clause, _target(message, span))
    fee = next((each for each in clause.spans if each.type == "fee" and each.start <= span.end + 1), None)
    if span.type == "fee" and role == "waive" and not _lets_go(message, span):
        return None
    if span.type == "fee":
        share = _share_of_fee(message, span)
        common["requested"] = common["requested"] and share != 1  # No customer asks to be charged.
        return None if share is None else WaiveFee(share=share, **common)
    if quantity is None or (fee and message.role(fee) == "waive" and role != "discount") or role == "waive":
        return None
    if role == "discount":
        if span.type == "percent" and not clause.has("cheaper", "less", "grant", "swap"):
            return None
        share = quantity.amount if span.type == "discount" else 1 - quantity.amount / 100
        return GrantDiscount(share=share, **common) if 0 < share <= 1 else None
    if fee or quantity.value <= 0 or (quantity.upper != quantity.value and "多" in span.text):
        return None
    near = (each for each in message.having("period") if abs(each.clause - span.clause) < 2)
    said = quantity.months or next((each.quantity.months for each in near if each.quantity), None)
    months = max(1, round(said)) if said else None
    counted = [line for line in message.lines if line.quantity > 1]
    named = common["target"]
    counted = [
        line for line in counted if named.product == line.product or named.category == line.category
    ] or counted
    units = counted[0].quantity if len(counted) == 1 and clause.has("<per>") else 1
    if units > 1:  # 每路16
        common["target"] = Target(product=counted[0].product)
    if role == "price":
        later = (x.quantity for x in clause.spans if x.start > span.end and x.type in ("number", "money"))
        if message.quote and quantity.amount == message.quote.list_total:  # 259能不能给到200
            quantity = next(filter(None, later), quantity)
        return _fitted_price(message, span, SetPrice(amount=quantity.amount, **common), months)
    if span.type == "number" and quantity.value < _LEAST_BARE_SUM and not clause.has("<per>"):
        return None
    months = months or _period_named(message, span)
    is_most_of_it = message.quote and _USUAL_CUT * message.quote.list_total < quantity.amount * units
    if is_most_of_it and not (said or months > 1 or clause.has("period")) and common["requested"]:
        months = MONTHS["yearly"]  # Nobody asks for so much off each month.
    return TakeOff(amount=quantity.amount * units, months=months, further="再" in clause.text, **common)


def _period_named(message: LabelledMessage, span: Span) -> int:
    """The months of the price that a sum comes off: 年付再少300. With none named, it is the monthly one."""
    earlier = [each for each in message.clause(span).spans if each.start < span.start]
    paid = (months for each in earlier for payment, months in MONTHS.items() if each.value == payment)
    is_of_a_price = message.clause(span).has("price")
    years = (
        each.quantity.months
        for each in earlier
        if each.type == "duration" and each.quantity and is_of_a_price
    )
    return round(next((each for each in (*paid, *years) if each), 1))


def _fitted_price(
    message: LabelledMessage, span: Span, price: SetPrice, months: int | None
) -> SetPrice | None:
    """A price is for what it is a little below: the thing named, the quote, a line, or what was talked of."""
    listing = [each for each in priced_at(message, price.amount) if each.per_month == price.amount]
    if listing and (message.only_talks(span.clause) or (price.requested and listing[0] in quoted(message))):
        return None  # 专线4800 only says which one.
    named = _unquoted_product(message, span) or message.catalogue.get(price.target.product or "")
    picked = (s.name for s in message.having("choose", "want") if s.name and s.name.specific)
    named = named or next((name.products[0] for name in picked if name.products[0].category == LINE), None)
    sizes = (s for s in message.having("choose", "set") if s.type == "speed" and message.act(s) == "choose")
    named = named or next((one_product(message, None, size_in(each)) for each in sizes), None)
    listed: list[tuple[Target, Decimal | None]] = [(price.target, named.per_month)] if named else []
    if not named and price.target == Target() and message.quote:
        listed = [(price.target, message.quote.list_total)]
        talked = [*discussed(message), *talked_of(message)]
        talked += [each for each in quoted(message) if _is_sold_singly(message, each)]
        listed += [(Target(product=each.name), each.per_month) for each in talked]
    terms = [round(each.quantity.months or 1) for each in message.having("commit") if each.quantity]
    periods = (months, 1) if months else (1, *terms, 12)
    longest = [24] * (not months and _may_be_for_two_years(message))
    shares = (_USUAL_OFFER, _LOWEST_OFFER)
    readings = (*itertools.product(shares, listed, periods), *itertools.product(shares, listed, longest))
    for least, (target, monthly), period in readings:
        if monthly and least * monthly * period <= price.amount <= monthly * period:
            is_plain = target == price.target or (least == _USUAL_OFFER and _is_settled(message, span))
            requested = price.requested or not (is_plain or price.hypothetical)
            return price.but(target=target, months=period, requested=requested)
    monthly = listed[0][1] if listed else None
    if not months and monthly and price.amount > _LOWEST_OFFER * monthly * 12:
        months = 12
    share = price.amount / monthly / (months or 1) if monthly else 1
    if span.type == "number" and share < _FAR_BELOW:
        return None  # 监控宽带有20、50的 gives sizes.
    is_far = (
        not (_LOWEST_OFFER if span.type == "number" and price.requested else _FAR_BELOW) < share < _FAR_ABOVE
    )
    if is_far and not named and (price.requested or span.type == "number"):
        return None
    return price.but(months=months or 1)


def _may_be_for_two_years(message: LabelledMessage) -> bool:
    """Not where the last two messages speak of one year and never of two."""
    said = [span for parse in (message.parse, *message.earlier[:1]) for span in parse.spans]
    months = {each.quantity.months for each in said if each.quantity}
    months |= {count for payment, count in MONTHS.items() if any(x.value == payment for x in said)}
    return 24 in months or 12 not in months


def is_an_offer_for(span: Span, monthly: Decimal) -> bool:
    """Whether a sum is that price or a little below, by the month, the year or two years."""
    times = span.quantity.value / float(monthly) if span.quantity and monthly else 0
    return any(_NEAR_ENOUGH * months <= times <= months for months in _MONTHS_PAID)


def _is_sold_singly(message: LabelledMessage, product: Product) -> bool:
    """Whether a bare sum may be for one of it. Of twelve cameras' storage, only 每路 says so."""
    is_for_each = any(clause.has("<per>", "<count>", "<item>") for clause in message.parse.clauses)
    return is_for_each or product.category == LINE


def _lets_go(message: LabelledMessage, fee: Span) -> bool:
    """Whether any word says that the fee is not charged, or less of it. 安装费单独写 does not."""
    if message.only_talks(fee.clause):
        return message.clause(fee).has("free", "unwanted", "cancel")
    clauses = message.around(fee.clause, before=1, after=1)
    giving = (
        "free",
        "cancel",
        "unwanted",
        "dont",
        "not",
        "cheaper",
        "less",
        "<factor>",
        "<discount>",
        "<money>",
        "<number>",
    )
    is_given_beside = any(clause.has("free", "cancel", "unwanted") for clause in clauses)
    return is_given_beside or message.clause(fee).has(*giving)


def _share_of_fee(message: LabelledMessage, fee: Span) -> Decimal | None:
    """How much of the fee is still paid: none of it, unless a half, a discount or a sum is named."""
    if message.role(fee) == "charge":
        return Decimal(1)
    for span in (
        s for s in message.having("waive", "price", "off", clause=fee.clause) if s.end + 1 >= fee.start
    ):
        if span.type == "factor":
            return Decimal("0.5")
        if span.quantity and span.type == "discount":
            return span.quantity.amount
        if span.quantity:
            full = sum(line.one_off + line.waived for line in message.lines)
            share = span.quantity.amount / full if full else Decimal(2)
            return None if share > 1 else share if message.role(span) == "price" else 1 - share
    return Decimal(0)
