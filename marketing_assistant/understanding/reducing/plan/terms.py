"""The payment, the commitment and the region that a message sets."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.regions import listed_region
from marketing_assistant.dialogue.commands import (
    SetTerms,
)
from marketing_assistant.understanding.reducing.message import LabelledMessage

_LONGEST_COMMITMENT = 120


def terms(message: LabelledMessage) -> Iterator[SetTerms]:
    for span in message.having("terms", "commit", "drop"):
        fields: dict[str, Any] = {}
        if span.type == "payment":
            fields = {"payment": span.value}
        elif span.type == "dedicated" or (span.type == "line" and message.role(span) == "terms"):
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
