"""The payment, the commitment and the region that a message sets."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.regions import listed_region
from marketing_assistant.dialogue.commands import (
    SetTerms,
)
from marketing_assistant.understanding.reducing.fitting.moods import is_a_term
from marketing_assistant.understanding.reducing.message import LabelledMessage, any_has

_LONGEST_COMMITMENT = 120
_LOCATING = ("terms", "need", "address", "trade", "remark", "filler", "choose")


def terms(message: LabelledMessage) -> Iterator[SetTerms]:
    decided = [span for span in message.having("commit") if not message.supposes(span.clause)]
    periods = {span.text for span in message.spans if span.type == "duration" and is_a_term(span)}
    is_weighing = len({span.text for span in decided}) > 1 or len(periods) > 2
    is_settled = any_has(message.parse.clauses, "correct", "is_not", "pick")
    for span in message.having("terms", "commit", "drop"):
        if span in decided[:-1] and is_settled:
            continue
        fields: dict[str, Any] = {}
        if span.type == "payment":
            fields = {"payment": span.value}
        elif span.type == "dedicated" or (span.type == "line" and message.role(span) == "terms"):
            fields = {"dedicated": message.role(span) == "terms"}
        elif span.quantity and 1 <= (months := span.quantity.months or 0) <= _LONGEST_COMMITMENT:
            is_a_contract = months >= 12 or message.words["for_a_term"].search(
                message.parse.text, message.clause(span).start, span.start
            )
            fields = {"contract_months": round(months)} if is_a_contract else {}
        if fields:
            is_supposed = message.supposes(span.clause) or (
                span in decided and is_weighing and not is_settled
            )
            yield SetTerms(hypothetical=is_supposed, words=message.said(span.clause), **fields)
    regions = _regions(message.catalogue)
    for number, clause in enumerate(message.parse.clauses):
        is_of_a_product = clause.has("<product>") and sum(each in message.parse.text for each in regions) == 1
        if message.labels.acts[number] not in _LOCATING and not is_of_a_product:
            continue
        named = max((each for each in regions if each in clause.text), key=len, default=None)
        kind = message.words["region"].search(clause.text)
        region = named or (listed_region(kind[0], regions) if kind else None)
        is_in_passing = message.state.terms.region and message.labels.acts[number] in ("remark", "trade")
        if region and not (clause.has("others", "not", "is_not") or is_in_passing):
            is_supposed = message.supposes(number) or clause.has("if")
            yield SetTerms(region=region, hypothetical=is_supposed, words=message.said(number))


@lru_cache(maxsize=4)
def _regions(catalogue: Catalogue) -> frozenset[str]:
    return frozenset(
        price.region for product in catalogue.products for price in product.prices if price.region
    )
