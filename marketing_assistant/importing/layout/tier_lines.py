"""Tiers that are listed in sentences, such as 100M：200元/月，2000元/年。"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from marketing_assistant.importing.fields.amounts import prices_in
from marketing_assistant.importing.fields.cells import Unreadable
from marketing_assistant.importing.fields.internal import is_suspect
from marketing_assistant.importing.fields.names import SPEED_HEADER, field_label
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary
from marketing_assistant.importing.layout.sections import is_title, names_a_line, unnumbered
from marketing_assistant.importing.readers.rows import MAX_VALUE_LENGTH, Row, Sheet

_SPEED = r"(?:[上下]行)?(?:速率|带宽)?\s*(?:\d+(?:\.\d+)?\s*(?:[MG](?:bps)?|兆)|[百千]兆)"
_TIER = re.compile(
    r"(?:^|(?<=[\n；;。，、：:]))\s*(?:[-*•·]|其中|[(（]?\w[)）]|\d[.、](?=\s)|[①-⑳])?\s*"
    rf"(?P<before>[^\W\d]{{2,12}}?)??(?P<speed>{_SPEED}(?:\s*[/，,、]\s*{_SPEED}|[(（]{_SPEED}[)）])?)"
    r"(?P<after>[^\W\d]{1,8}?)??[\s:：，,—]*(?=(?:[每包按]?[月年]|资费|价格|\d)[^。\n]*元)"
)
_UPLINK = re.compile(rf"[，,、](?=上行)({_SPEED})")
_RESPECTIVELY = re.compile(
    rf"(?P<speeds>{_SPEED}(?:[/、和]{_SPEED})+)(?P<label>\w{{0,6}})分别[为是][:：]?"
    r"(?P<amounts>\d+元?(?:[/、和]\d+元?)+)(?P<unit>/[月年])?"
)
_MARKS = "\n；;。，、：: "


class _Tier(NamedTuple):
    name: str
    speed: str
    prices: str


_Piece = tuple[Row, _Tier | None]


def is_tariff(sheet: Sheet, words: SheetVocabulary) -> bool:
    """A document quotes prices for many reasons. It is a tariff if its titles name a line and its prices."""
    titles = [row.filled[0] for row in sheet.rows if _is_title(row, words)]
    priced = any(words.mentions("tariff_title", title) for title in titles)
    return priced and any(names_a_line(title, words) for title in titles)


def without_tier_lines(sheet: Sheet, words: SheetVocabulary) -> Sheet:
    """The sheet with each run of two or more tiers as a table."""
    rows: list[Row] = []
    for listing, group in groupby(sheet.rows, lambda row: _lists_tiers(row, words)):
        run = list(group)
        pieces = [piece for row in run for piece in _pieces(row, words)] if listing else []
        answers = any(words.mentions("answer", cell) for row in rows[-1:] for cell in row.filled)
        if answers or sum(tier is not None for _, tier in pieces) < 2:
            rows += run
            continue
        for is_text, part in groupby(pieces, lambda piece: piece[1] is None):
            own = list(part)
            rows += [row for row, _ in own] if is_text else _table(own, _lead(rows, own[0][0], words))
    return replace(sheet, rows=rows)


def _is_title(row: Row, words: SheetVocabulary) -> bool:
    return len(row.filled) == 1 and (row.level is not None or is_title(row.filled[0], words))


def _lists_tiers(row: Row, words: SheetVocabulary) -> bool:
    text = row.filled[0] if len(row.filled) == 1 else ""
    if "元" not in text or len(text) > MAX_VALUE_LENGTH or is_suspect(text, words):
        return False
    if words.mentions("answer", text) or words.says("note", text) or words.mentions("fee_name", text[:15]):
        return False
    tiers = [tier for _, tier in _pieces(row, words) if tier]
    return bool(tiers) and all(_is_plain(tier, words) for tier in tiers)


def _is_plain(tier: _Tier, words: SheetVocabulary) -> bool:
    """Whether it gives a line and its price, and not a rebate or an estimate."""
    try:
        first = prices_in(tier.prices, words, 1).prices[0]
    except Unreadable:
        return False
    named = not tier.name or names_a_line(tier.name, words) or words.says("edition", tier.name)
    opening = re.split(r"\d", tier.prices)[0]
    return named and first.value is not None and words.says("tier_opening", opening)


def _paired(match: re.Match[str]) -> str:
    """50M、100M月租分别为600、900元 as each speed with its price."""
    speeds, amounts = re.findall(_SPEED, match["speeds"]), re.findall(r"\d+", match["amounts"])
    if len(speeds) != len(amounts):
        return match[0]
    prices = (f"{match['label'].lstrip('的')}{amount}元{match['unit'] or ''}" for amount in amounts)
    return "".join(f"；{speed}：{price}" for speed, price in zip(speeds, prices, strict=True))


def _pieces(row: Row, words: SheetVocabulary) -> Iterator[_Piece]:
    """The tiers of a row, each up to the next or to the end of its sentence, and the words around them."""
    text, done = _RESPECTIVELY.sub(_paired, unnumbered(row.filled[0])), 0
    line = replace(row, spanned=set(), after_gap=False, level=None)
    starts = [match for match in _TIER.finditer(text) if not re.fullmatch(r"上行[^下]*", match["speed"])]
    for match, end in zip(starts, [*(each.start() for each in starts[1:]), None], strict=False):
        if lead := text[done : match.start()].strip(_MARKS):
            heads = names_a_line(lead, words) and text[: match.start()].endswith((":", "："))
            yield replace(line, cells=[lead if heads else f"{lead}。"]), None
        prices = re.split("[。\n]", text[match.end() : end])[0]
        done = match.end() + len(prices)
        speed = "/".join((re.sub("[(（]", "/", match["speed"]).strip(")） "), *_UPLINK.findall(prices)))
        name = re.sub("(档位?|套餐|的)$", "", f"{match['before'] or ''}{match['after'] or ''}")
        yield (
            line,
            _Tier("" if words.says("line", name) else name, speed, _UPLINK.sub("", prices).strip(_MARKS)),
        )
    if rest := text[done:].strip(_MARKS):
        yield replace(line, cells=[f"{rest}。"]), None


def _lead(rows: list[Row], first: Row, words: SheetVocabulary) -> str:
    """What the sentence that leads into the tiers says besides that they follow."""
    if not rows or _is_title(rows[-1], words):
        return ""
    sentence = "，".join(rows[-1].filled).rstrip("。").rpartition("。")[2]
    leads = rows[-1].number == first.number or re.search("[:：]$|如下|以下", sentence)
    return words.words["lead_in"].sub(" ", sentence).strip(_MARKS) if leads else ""


def _table(pieces: list[_Piece], lead: str) -> list[Row]:
    """The lead joins the header, where it is read or asked about."""
    headers = [field_label("name", "zh"), SPEED_HEADER, f"资费 {lead}".strip()]
    first = 0 if any(tier and tier.name for _, tier in pieces) else 1
    body = [replace(row, cells=list(tier)[first:]) for row, tier in pieces if tier]
    return [replace(body[0], cells=headers[first:], after_gap=True), *body]
