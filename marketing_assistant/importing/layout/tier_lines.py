"""Tiers that are listed in sentences, such as 100M：200元/月，2000元/年。"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from marketing_assistant.importing.fields.internal import is_suspect
from marketing_assistant.importing.fields.names import RECURRING, field_label
from marketing_assistant.importing.fields.terms import terms_in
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


class _Tier(NamedTuple):
    name: str
    speed: str
    prices: str


_Piece = tuple[Row, _Tier | None]


def without_tier_lines(sheet: Sheet, words: SheetVocabulary, in_document: bool) -> Sheet:
    """The sheet with each run of two or more tiers as a table.

    A document may quote prices for many reasons, so there its titles must name a line and speak of prices.
    """
    rows: list[Row] = []
    titles: list[str] = []
    for listing, group in groupby(sheet.rows, lambda row: _lists_tiers(row, words)):
        run = list(group)
        pieces = [piece for row in run for piece in _pieces(row, words)] if listing else []
        answers = any(words.mentions("answer", cell) for row in rows[-1:] for cell in row.filled)
        few = sum(tier is not None for _, tier in pieces) < 2
        if few or answers or (in_document and not _is_tariff(titles, words)):
            rows += run
            titles += [row.filled[0] for row in run if in_document and _is_title(row, words)]
            continue
        for _, part in groupby(pieces, lambda piece: piece[1] is None):
            own = list(part)
            rows += _table(own, rows[-1:], words) if own[0][1] else [row for row, _ in own]
    return replace(sheet, rows=rows)


def _is_title(row: Row, words: SheetVocabulary) -> bool:
    return len(row.filled) == 1 and (row.level is not None or is_title(row.filled[0], words))


def _is_tariff(titles: list[str], words: SheetVocabulary) -> bool:
    near = [*titles[:1], *titles[-3:]]
    priced = any(words.meaning(unnumbered(title)).field in RECURRING for title in near)
    return priced and any(names_a_line(title, words) for title in near)


def _lists_tiers(row: Row, words: SheetVocabulary) -> bool:
    text = row.filled[0] if len(row.filled) == 1 else ""
    if "元" not in text or len(text) > MAX_VALUE_LENGTH or is_suspect(text, words):
        return False
    if words.mentions("answer", text) or words.says("note", text) or words.mentions("fee_name", text[:15]):
        return False
    tiers = [tier for _, tier in _pieces(row, words) if tier]
    named = all(
        not tier.name or names_a_line(tier.name, words) or words.says("edition", tier.name) for tier in tiers
    )
    return bool(tiers) and named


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
        if between := text[done : match.start()].strip("\n；;。，、 "):
            yield replace(line, cells=[between if between.endswith((":", "：")) else f"{between}。"]), None
        prices = re.split("[。\n]", text[match.end() : end])[0]
        done = match.end() + len(prices)
        speed = "/".join((re.sub("[(（]", "/", match["speed"]).strip(")） "), *_UPLINK.findall(prices)))
        name = re.sub("(档位?|套餐|的)$", "", f"{match['before'] or ''}{match['after'] or ''}")
        name = "" if words.says("line", name) else name
        yield line, _Tier(name, speed, _UPLINK.sub("", prices).strip("；;，、 "))
    if rest := text[done:].strip("\n；;。，、 "):
        yield replace(line, cells=[f"{rest}。"]), None


def _table(pieces: list[_Piece], above: list[Row], words: SheetVocabulary) -> list[Row]:
    """A sentence that leads into the tiers and limits them joins the header, to be read or asked about."""
    leads = (("，".join(row.filled), row.number) for row in above if not _is_title(row, words))
    number = pieces[0][0].number
    lead = "".join(text for text, at in leads if at == number or re.search("[:：]$|如下|以下", text))
    limits = terms_in(lead, words).says_when or any(
        words.mentions(word, lead) for word in ("restricted", "not_on_offer", "add_on_title")
    )
    headers = [field_label("name", "zh"), "速率", f"资费 {lead}" if limits else "资费"]
    first = 0 if any(tier and tier.name for _, tier in pieces) else 1
    body = [replace(row, cells=list(tier)[first:]) for row, tier in pieces if tier]
    return [replace(body[0], cells=headers[first:], after_gap=True), *body]
