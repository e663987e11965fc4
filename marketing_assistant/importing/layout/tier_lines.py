"""Tiers that a spreadsheet lists in sentences, such as 100M：200元/月，2000元/年。"""

import re
from dataclasses import replace
from itertools import groupby

from marketing_assistant.importing.fields.internal import is_suspect
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary
from marketing_assistant.importing.layout.sections import unnumbered
from marketing_assistant.importing.readers.rows import MAX_VALUE_LENGTH, Row, Sheet

_SPEED = r"(?:[上下]行)?(?:速率|带宽)?\s*(?:\d+(?:\.\d+)?\s*(?:[MG](?:bps)?|兆)|[百千]兆)"
_TIER = re.compile(
    rf"(?P<speed>{_SPEED}(?:\s*[/，,、]\s*{_SPEED}|[(（]{_SPEED}[)）])?)(?:档位?|套餐|宽带|专线)?"
    r"[\s:：，,]*(?P<prices>(?:[每包按]?[月年]|资费|价格|\d).*元.*)"
)
_NEXT_TIER = re.compile(rf"\n|[；;。]\s*(?={_SPEED})")


def _tiers(row: Row, words: SheetVocabulary) -> list[list[str]]:
    """The speed and the prices of each tier, where the row is one cell that holds nothing else."""
    text = row.filled[0] if len(row.filled) == 1 else ""
    if "元" not in text or len(text) > MAX_VALUE_LENGTH or is_suspect(text, words):
        return []
    parts = (unnumbered(part.strip()).strip("；;。 ") for part in _NEXT_TIER.split(text) if part.strip())
    found = [_TIER.fullmatch(part) for part in parts]
    tiers = [[re.sub("[(（]", "/", m["speed"]).rstrip(")）"), m["prices"]] for m in found if m]
    recurs = all(re.search("[月年]", prices) for _, prices in tiers)
    return tiers if all(found) and recurs and not words.mentions("fee_name", text[:15]) else []


def without_tier_lines(sheet: Sheet, words: SheetVocabulary) -> Sheet:
    """The sheet with each run of two or more such tiers as a table."""
    rows: list[Row] = []
    for _, group in groupby(((row, _tiers(row, words)) for row in sheet.rows), lambda each: bool(each[1])):
        run = list(group)
        body = [replace(row, cells=t, after_gap=False, spanned=set()) for row, tiers in run for t in tiers]
        if len(body) < 2:
            rows += [row for row, _ in run]
        else:
            rows += [replace(body[0], cells=["速率", "资费"], after_gap=True), *body]
    return replace(sheet, rows=rows)
