"""Scores the line tiers that a folder of tariffs imports to against its `expected.json`.

That file has, by file name, a list of tiers. A tier has `name_has` (parts of its name), `downlink_mbps`, and
`stated`: every price that the sheet gives for it, as `months` paid for, `amount`, `commitment` and `region`.
"""

import json
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any

from marketing_assistant.catalog.prices import MONTHS, Conditions
from marketing_assistant.catalog.product import LINE, PER_MBPS, Product
from marketing_assistant.importing import Refused, read_source
from marketing_assistant.resources import Resources

Tier = dict[str, Any]
OUTCOMES = (
    "stated price, confirmed",
    "stated price, doubtful",
    "stated price, under another name",
    "wrong price, doubtful",
    "WRONG PRICE, CONFIRMED",
    "no price",
    "missing",
)


def _is_stated(product: Product, tier: Tier) -> Iterator[bool]:
    """For each amount, whether the sheet states it for that period, region and commitment."""
    rows = [product.price_under(Conditions())] if product.unit == PER_MBPS else product.prices
    for row in filter(None, rows):
        for period, months in MONTHS.items():
            bound = max(row.contract_months or 0, months, MONTHS[row.payment or "monthly"])
            if (amount := getattr(row, period)) is not None:
                yield any(
                    (each["months"], Decimal(str(each["amount"]))) == (months, amount)
                    and (each["commitment"] or 0) <= bound
                    and (not each["region"] or bool(row.region and _same(row.region, each["region"])))
                    for each in tier["stated"]
                )


def _same(one: str, other: str) -> bool:
    return one in other or other in one


def _fits(product: Product, tier: Tier) -> bool:
    return product.amount("downlink_mbps") == tier["downlink_mbps"]


def _is_named(product: Product, tier: Tier) -> bool:
    name = product.name.replace(" ", "")
    return _fits(product, tier) and all(part.replace(" ", "") in name for part in tier["name_has"])


def _is_right(product: Product, tier: Tier) -> bool:
    checks = list(_is_stated(product, tier))
    return all(checks) and bool(checks or not tier["stated"])


def outcomes(products: list[Product], tiers: list[Tier]) -> Iterator[tuple[str, str]]:
    """Each tier's outcome, then each further line that could be quoted at a price that no tier has."""
    left = [product for product in products if product.category in (LINE, None)]
    for tier in sorted(tiers, key=lambda each: -len("".join(each["name_has"]))):
        label = f"{' '.join(tier['name_has'])} ({tier['downlink_mbps']}M)"
        named = sorted((each for each in left if _is_named(each, tier)), key=lambda each: len(each.name))
        right = [each for each in named or left if _fits(each, tier) and _is_right(each, tier)]
        if not (named or right):
            yield "missing", label
            continue
        left.remove(product := (right or named)[0])
        if right:
            state = "under another name" if not named else "confirmed" if product.confirmed else "doubtful"
            yield f"stated price, {state}", label
        elif all(_is_stated(product, tier)):
            yield "no price", label
        else:
            yield "WRONG PRICE, CONFIRMED" if product.confirmed else "wrong price, doubtful", label
    for product in left:
        if product.confirmed and product.category == LINE and product.per_month is not None:
            right = any(_fits(product, tier) and _is_right(product, tier) for tier in tiers)
            yield "extra line at a stated price" if right else "EXTRA LINE, CONFIRMED", product.name


def score(folder: Path, details: bool) -> None:
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    resources, totals, questions = Resources(), Counter[str](), []
    for name, tiers in expected.items():
        try:
            draft = read_source(name, (folder / name).read_bytes(), resources)
        except Refused:
            totals.update({"files refused": 1, "missing": len(tiers)})
            continue
        questions.append(len(draft.questions))
        for outcome, label in outcomes(list(draft.products), tiers):
            totals[outcome] += 1
            if details and outcome != OUTCOMES[0]:
                print(f"{name}: {label}: {outcome}")
    print(f"{len(expected)} files, {sum(map(len, expected.values()))} tiers")
    for outcome in dict.fromkeys((*OUTCOMES, "EXTRA LINE, CONFIRMED", "files refused", *totals)):
        print(f"  {outcome}: {totals[outcome]}")
    print(f"  questions: {sum(questions)}, at most {max(questions, default=0)} a file")
