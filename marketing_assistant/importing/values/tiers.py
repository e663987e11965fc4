"""Several tiers of a product in one row."""

import re
from dataclasses import replace

from marketing_assistant.importing.fields.cells import is_figure, is_tier
from marketing_assistant.importing.fields.names import RECURRING, TIERS
from marketing_assistant.importing.fields.terms import terms_in
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary
from marketing_assistant.importing.values.records import FieldCell

_PER_TIER = (*TIERS, *RECURRING, "one_off", "static_ips", "floor")
_SEPARATORS = (r"[\n;；、|，]|,(?!\d{3}(?!\d))", r"[/／](?=\s*[¥￥\d面免百千])")


def _parts(cell: FieldCell) -> list[str]:
    """Spaces part only what cannot be one number, such as 1 000."""
    for separator in _SEPARATORS:
        parts = [part.strip() for part in re.split(separator, cell.text) if part.strip()]
        if len(parts) > 1:
            return parts
    parts = cell.text.split()
    return parts if all(map(is_tier if cell.field in TIERS else is_figure, parts)) else [cell.text]


def _by_terms(cell: FieldCell, words: SheetVocabulary) -> list[FieldCell]:
    """100/1000 under 月付/年付, or 900/600 under 月租（原价/优惠价）, as a cell for each."""
    amounts, header = cell.text.split("/") if cell.field in RECURRING else [], cell.column.header
    for listed in re.split("[()（） ]", header) if len(amounts) > 1 else ():
        said = [terms_in(part, words) for part in listed.split("/")]
        if len(said) == len(amounts) and all(each.says_when or each.level for each in said):
            shared = terms_in(header.replace(listed, ""), words)
            own = (replace(cell.column, terms=replace(each.over(shared), label="")) for each in said)
            return list(map(FieldCell, own, amounts))
    return [cell]


def split_tiers(cells: list[FieldCell], words: SheetVocabulary) -> list[list[FieldCell]]:
    """100M/200M beside 99/159, or three speeds beside one price, as a row for each tier."""
    if all(cell.text.isdigit() for cell in cells if cell.field in _PER_TIER):
        return [cells]
    cells = [part for cell in cells for part in _by_terms(cell, words)]
    split = {cell: _parts(cell) for cell in cells if cell.field in _PER_TIER}
    sizes = {len(parts) for cell, parts in split.items() if cell.field in TIERS and all(map(_is_size, parts))}
    prices = {len(parts) for cell, parts in split.items() if cell.field in RECURRING}
    dated = any(
        len({unit for part in parts for unit in re.findall("[月年]", part)}) > 1
        or any(re.match(r"[^\d¥￥面免]", part) for part in parts)
        for cell, parts in split.items()
        if cell.field in RECURRING
    )
    count = max(sizes & prices, default=1)
    if count == 1 and max(sizes, default=1) > 2 and prices <= {1}:
        count = max(sizes)
    if count == 1 or dated:
        return [cells]
    fitting = {cell: _with_unit(parts) for cell, parts in split.items() if len(parts) == count}
    return [[c._replace(text=fitting[c][at]) if c in fitting else c for c in cells] for at in range(count)]


def _is_size(part: str) -> bool:
    return not re.search("[上下]行", part)


def _with_unit(parts: list[str]) -> list[str]:
    """In 990/1990元/年 the last part's unit holds for all."""
    unit = re.search(r"万?元.*|万", parts[-1])
    return [part + unit[0] if unit and re.fullmatch(r"[\d,.]+", part) else part for part in parts]
