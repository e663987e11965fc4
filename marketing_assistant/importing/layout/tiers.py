"""Several tiers of a product in one row, and the labels that tell tiers apart."""

import re
from dataclasses import replace

from marketing_assistant.importing.fields.cells import is_figure, is_tier
from marketing_assistant.importing.fields.columns import RECURRING, TIERS
from marketing_assistant.importing.fields.entries import FieldCell, PriceEntry, tidy_name
from marketing_assistant.importing.readers.rows import ImportReport

_PER_TIER = (*TIERS, *RECURRING, "one_off", "static_ips", "floor")
_SEPARATORS = (r"[\n;；、|，]|,(?!\d{3}(?!\d))", r"[/／](?=\s*[¥￥\d面免百千])")
_PRICED_TIER = re.compile(
    r"(\d+(?:\.\d+)?\s*(?:[MG](?:bps)?|兆|天)|[百千]兆)[\s:：=—(（-]*"
    r"([¥￥]?\d+(?:,\d{3})*(?:\.\d+)?(?![\d.]|\s*[MG兆天])万?元?(?:/[^\W\d]+)*|面议)",
    re.IGNORECASE,
)


def _parts(cell: FieldCell) -> list[str]:
    """Spaces part only what cannot be one number, such as 1 000."""
    for separator in _SEPARATORS:
        parts = [part.strip() for part in re.split(separator, cell.text) if part.strip()]
        if len(parts) > 1:
            return parts
    parts = cell.text.split()
    return parts if all(map(is_tier if cell.field in TIERS else is_figure, parts)) else [cell.text]


def split_tiers(entry: PriceEntry, report: ImportReport) -> list[PriceEntry]:
    """100M/200M beside 99/159, or 100M 99元；200M 159元 in one cell, as an entry for each tier."""
    if all(cell.text.isdigit() for cell in entry.cells if cell.field in _PER_TIER):
        return [entry]
    cells = _unpaired(entry.cells)
    split = {cell: _parts(cell) for cell in cells if cell.field in _PER_TIER}
    sizes = {len(parts) for cell, parts in split.items() if cell.field in TIERS}
    prices = {len(parts) for cell, parts in split.items() if cell.field in RECURRING}
    count = max(sizes & prices, default=1)
    if count == 1 and max(sizes, default=1) > 2 and prices <= {1}:
        count = max(sizes)
        report.warn(entry.row, "one_price_for_tiers", name=entry.text("name"))
    if count == 1:
        return [entry]
    fitting = {cell: _with_unit(parts) for cell, parts in split.items() if len(parts) == count}
    return [
        replace(
            entry, values={}, cells=[c._replace(text=fitting[c][at]) if c in fitting else c for c in cells]
        )
        for at in range(count)
    ]


def _unpaired(cells: list[FieldCell]) -> list[FieldCell]:
    """Cells that pair tiers with prices, as a cell of tiers and a cell of prices."""
    result: list[FieldCell] = []
    tiers: list[str] = []
    for cell in cells:
        pairs = _PRICED_TIER.findall(cell.text) if cell.field in (*RECURRING, "speed", "variant") else []
        if len(pairs) < 2 or (tiers and tiers != [tier for tier, _ in pairs]):
            result.append(cell)
            continue
        tiers = [tier for tier, _ in pairs]
        field = cell.field if cell.field in RECURRING else "price"
        result.append(FieldCell(field, cell.header, "\n".join(price for _, price in pairs)))
    if not tiers:
        return cells
    return [*(cell for cell in result if cell.field != "speed"), FieldCell("speed", "", "\n".join(tiers))]


def _with_unit(parts: list[str]) -> list[str]:
    """In 990/1990元/年 the last part's unit holds for all."""
    unit = re.search(r"万?元.*|万", parts[-1])
    return [part + unit[0] if unit and re.fullmatch(r"[\d,.]+", part) else part for part in parts]


def tier_labels(entry: PriceEntry) -> tuple[str, ...]:
    """The variant, downlink, uplink and days of an entry, as they would stand in a name."""
    down, up, days = (entry.values.get(field) for field in ("downlink_mbps", "uplink_mbps", "retention_days"))
    return (
        tidy_name(entry.text("variant")),
        f"{down:g}M" if down else "",
        f"上行{up:g}M" if up else "",
        f"{days}天" if days else "",
    )
