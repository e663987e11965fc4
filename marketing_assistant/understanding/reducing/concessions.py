"""Terms and concessions. Only the salesperson's own decision changes a price."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import Any

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.regions import listed_region
from marketing_assistant.dialogue.commands import (
    Command,
    GrantDiscount,
    SetPrice,
    SetTerms,
    TakeOff,
    Target,
    WaiveFee,
)
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.products import target_of
from marketing_assistant.understanding.spans.span import Span

_LONGEST_COMMITMENT = 120


def terms(message: LabelledMessage) -> Iterator[SetTerms]:
    for span in message.having("terms", "commit", "drop"):
        fields: dict[str, Any] = {}
        if span.type == "payment":
            fields = {"payment": span.value}
        elif span.type == "dedicated":
            fields = {"dedicated": message.role(span) == "terms"}
        elif span.quantity and 1 <= (months := span.quantity.months or 0) <= _LONGEST_COMMITMENT:
            fields = {"contract_months": round(months)}
        if fields:
            yield SetTerms(
                hypothetical=message.supposes(span.clause), words=message.said(span.clause), **fields
            )
    regions = _regions(message.catalogue)
    for number, clause in message.clauses("terms", "need", "address", "trade", "remark", "filler", "choose"):
        named = max((each for each in regions if each in clause.text), key=len, default=None)
        kind = message.words["region"].search(clause.text)
        region = named or (listed_region(kind[0], regions) if kind else None)
        if region and not clause.has("others", "not", "is_not"):
            yield SetTerms(region=region, hypothetical=message.supposes(number), words=message.said(number))


@lru_cache(maxsize=4)
def _regions(catalogue: Catalogue) -> frozenset[str]:
    return frozenset(
        price.region for product in catalogue.products for price in product.prices if price.region
    )


def concessions(message: LabelledMessage) -> list[Command]:
    found: list[Command] = []
    for span in message.having("discount", "price", "off", "waive", "charge"):
        if concession := _concession(message, span):
            found.append(concession)
    for number, _ in message.clauses("list_price"):
        if not found:
            things = message.having("target", clause=number)
            found.append(
                GrantDiscount(
                    share=Decimal(1), **_common(message, number, target_of(message, things, number))
                )
            )
    for number, _ in message.clauses("waive"):
        fees = [span for span in message.spans if span.type == "fee"]
        if (
            len(fees) == 1
            and _lets_go(message, fees[0])
            and not any(isinstance(each, WaiveFee) for each in found)
        ):
            found.append(WaiveFee(**_common(message, number, _target(message, fees[0]))))
    return list({each.but(words=""): each for each in found}.values())


def _common(message: LabelledMessage, clause: int, target: Target) -> dict[str, Any]:
    mood = message.labels.moods[clause]
    before = message.parse.text[: message.parse.clauses[clause].end]
    speaker = next(reversed(list(message.words["quoting"].finditer(before))), None)
    about = message.parse.clauses[max(0, clause - 1) : clause + 1]
    is_hearsay = any(each.has("others") for each in about) and not about[-1].has("we", "granted", "pick")
    if mood == "real" and (message.only_talks(clause) or (is_hearsay and about[-1].has("says", "others"))):
        mood = "request"
    if mood == "real" and speaker and not re.search("[”」]|我(?:同意|答应|给|决定)", before[speaker.end() :]):
        mood = "request"  # These are the customer's own words.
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
    fee = next((each for each in clause.spans if each.type == "fee"), None)
    if span.type == "fee" and role == "waive" and not _lets_go(message, span):
        return None
    if span.type == "fee":
        return (
            WaiveFee(share=share, **common) if (share := _share_of_fee(message, span)) is not None else None
        )
    if quantity is None or (fee and message.role(fee) == "waive" and role != "discount") or role == "waive":
        return None
    if role == "discount":
        share = quantity.amount if span.type == "discount" else 1 - quantity.amount / 100
        return GrantDiscount(share=share, **common) if 0 < share <= 1 else None
    if fee or quantity.value <= 0 or _is_too_small(message, span, common["target"]):
        return None
    periods = [each.quantity.months for each in message.having("period") if each.quantity]
    months = max(1, round(quantity.months or next(iter(periods), None) or _likeliest_period(message, span)))
    if role == "price":
        return SetPrice(amount=quantity.amount, months=months, **common)
    return TakeOff(amount=quantity.amount, months=months, further="再" in clause.text, **common)


def _is_too_small(message: LabelledMessage, span: Span, target: Target) -> bool:
    """A bare number that is a small share of the total is no price for the whole quote."""
    if (
        message.quote is None
        or span.quantity is None
        or (span.type, message.role(span)) != ("number", "price")
    ):
        return False
    return target == Target() and span.quantity.amount * 8 < message.quote.list_total


def _lets_go(message: LabelledMessage, fee: Span) -> bool:
    """Whether any word says that the fee is not charged, or less of it. 安装费单独写 does not."""
    clauses = message.parse.clauses[max(0, fee.clause - 1) : fee.clause + 2]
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
    return any(clause.has(*giving) for clause in clauses)


def _likeliest_period(message: LabelledMessage, span: Span) -> int:
    """A price with no period is monthly, unless it is far above the monthly total and near a longer one."""
    if message.quote is None or span.quantity is None or message.role(span) != "price":
        return 1
    times = span.quantity.amount / (message.quote.list_total or 1)
    return 24 if 14 < times <= 24 else 12 if 6 < times <= 14 else 1


def _share_of_fee(message: LabelledMessage, fee: Span) -> Decimal | None:
    """How much of the fee is still paid: none of it, unless a half, a discount or a sum is named."""
    if message.role(fee) == "charge":
        return Decimal(1)
    for span in message.having("waive", "price", "off", clause=fee.clause):
        if span.type == "factor":
            return Decimal("0.5")
        if span.quantity and span.type == "discount":
            return span.quantity.amount
        if span.quantity:
            full = sum(line.one_off + line.waived for line in message.lines)
            share = span.quantity.amount / full if full else Decimal(2)
            return None if share > 1 else share if message.role(span) == "price" else 1 - share
    return Decimal(0)
