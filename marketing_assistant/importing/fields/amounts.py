"""The prices in one cell. It may be a bare figure, or prose with several options and their limits."""

import re
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from marketing_assistant.importing.fields.cells import Unreadable, money
from marketing_assistant.importing.fields.terms import FREE_TIME, NO_TERMS, PriceTerms, terms_in
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary, fold

_CLAUSE = re.compile(r"[\n;；。，、①-⑳+]|,(?!\d{3}(?!\d))|或")
_NUMBERING = re.compile(r"(?:^|(?<=[\n;；]))\s*[(（]?\d[)）、，,.．](?!\d)")
_ASIDE = re.compile(r"[(（][^()（）]*[)）]")
_PER = r"(?:\s*[/／每]\s*(?:\d{1,2}个月|[两二三\d]年|[A-Za-z]+|个月|分钟|小时|半年|[^\W\d]))*"
_IN_YUAN = r"[¥￥]\s*\d[\d,.]*万?元?|\d[\d,.]*\s*[万千]?元|\d[\d,.]*(?=[/／][月年])|面议"
_AFTER_TERMS = (
    r"(?:(?<=[:：付缴租费价区城县镇村])(?<![消话]费)|(?<=[:：MG兆天] |合约|年期|包月|[包一两三]年))"
    r"\d[\d,.]*(?=\s*$|\s+[^\W\d]{2,}\d)"
)
_BEFORE_TERMS = r"(?:^|(?<=[)） ]))\d[\d,.]*(?=[(（])"
_PRICED = re.compile(rf"(?<![\d.,])(?:{_IN_YUAN}|{_AFTER_TERMS}|{_BEFORE_TERMS}){_PER}")


class CellPrice(NamedTuple):
    value: Decimal | None
    """None where the price is on request."""
    terms: PriceTerms


class CellPrices(NamedTuple):
    prices: list[CellPrice]
    has_more: bool = False
    """Whether the cell also says something that is not a price."""


def prices_in(text: str, words: SheetVocabulary, scale: int) -> CellPrices:
    if text.isascii() and text.isdigit() and len(text) < 6:
        return CellPrices([CellPrice(Decimal(text) * scale, NO_TERMS)])
    free = [part for part in re.split("[(（)）,，;；。\n]", text) if is_free_time(part)]
    if free and (rest := re.sub(rf"[(（]?{re.escape(free[0])}[)）]?", "", text).strip(",，;；。\n ")):
        found = prices_in(rest, words, scale).prices
        months = terms_in(free[0], words).free_months if len(found) == 1 else None
        return CellPrices([p._replace(terms=replace(p.terms, free_months=months)) for p in found], True)
    plain = _ASIDE.sub(lambda aside: _kept(aside[0], words), text)
    clauses = [part.strip() for part in _CLAUSE.split(_NUMBERING.sub("", plain)) if part.strip()]
    priced = [match for clause in clauses for match in _PRICED.finditer(clause)]
    if not priced or (len(clauses) == len(priced) == 1 and not re.search(r"\d", _PRICED.sub("", clauses[0]))):
        unit = terms_in(re.sub(r"\d[\d,.]*(?![\d个年])", "", plain), words)
        terms = replace(unit, label="", scale=None, level=None, size="")
        more = plain != text or bool(unit.label[1:] and re.search(r"\d", text))
        return CellPrices([CellPrice(money(text, words, scale), terms)], more)
    if re.fullmatch(r"[\d,.]+", clauses[0]):
        clauses[0] = (
            f"：{clauses[0]}"  # Beside another price, as in 400（年付4000）, a bare figure is one too.
        )
    return _options(clauses, words, scale, plain != text)


def is_free_time(part: str) -> bool:
    return len(part) < 20 and any(each.fullmatch(fold(part)) for each in FREE_TIME)


def _kept(aside: str, words: SheetVocabulary) -> str:
    """An amount in brackets is a price only on plain conditions, as in （签约两年169元/月）."""
    if not re.search(r"\d[\d\s]*[元)）]", aside):
        return aside
    said = terms_in(_PRICED.sub(" ", aside[1:-1]), words)
    return f"；{aside[1:-1]}；" if any(said.conditions) and not said.label and not said.level else ""


def _options(clauses: list[str], words: SheetVocabulary, scale: int, has_more: bool) -> CellPrices:
    """Words before an amount label it and those that follow. So do words after it that a colon leads to."""
    prices: list[CellPrice] = []
    heading = NO_TERMS
    for at, clause in enumerate(clauses):
        matches = list(_PRICED.finditer(clause))
        if not matches or words.mentions("not_a_charge", clause):
            has_more = True
            continue
        leads = at and not _PRICED.search(clauses[at - 1]) and terms_in(clauses[at - 1], words).size
        if leads and matches[0].start() == 0:
            clause = f"{clauses[at - 1]}：{clause}"
            matches = list(_PRICED.finditer(clause))
        start, tail = 0, terms_in(clause[matches[-1].end() :], words)
        trailing = not clause[: matches[0].start()].strip() and any(tail.conditions)
        for match, end in zip(matches, [*(each.start() for each in matches[1:]), None], strict=True):
            before, after = "" if trailing else clause[start : match.start()], clause[match.end() :]
            start = match.end()
            if re.search(r"[-~—–至到]\s*$", before) or re.match(r"\s*(起|以上|左右|[-~至]\d)", after):
                raise Unreadable("not_one_price")
            if after.strip() in (":", "：") and not before.strip():
                after = "".join(clauses[at + 1 : at + 2])
            own = clause[match.end() : end] if trailing else before
            said = terms_in(f"{before} {after}" if len(matches) == 1 else own, words)
            if words.mentions("passing_price", before):
                raise Unreadable("not_one_price")
            if said.label or said.size:
                heading = PriceTerms(label=said.label, size=said.size)
            unit = terms_in(re.sub(r"^\D*[\d,.]+", "", match[0]), words)
            terms = replace(unit.over(said), label=heading.label, size=heading.size, scale=None)
            prices.append(CellPrice(money(re.split("[/／每]", match[0])[0], words, scale), terms))
    if not prices:
        raise Unreadable("not_one_price")
    if len({(price.terms.label, price.terms.size) for price in prices}) == 1:
        has_more = has_more or bool(heading.label)
        prices = [price._replace(terms=replace(price.terms, label="")) for price in prices]
    return CellPrices(prices, has_more)
