"""Products and FAQ entries as files that import to the same thing."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from marketing_assistant.catalog.prices import Price
from marketing_assistant.catalog.product import LINE, Product
from marketing_assistant.dialogue.scenarios import Scenarios
from marketing_assistant.importing import TEMPLATE_FIELDS, field_label
from marketing_assistant.passage import Passage
from marketing_assistant.wording import say

_HEADERS = [field_label(field, "zh") for field in TEMPLATE_FIELDS]
_FORMULA = re.compile(r"^(?='*[=+\-@])")


def product_cells(product: Product, scenarios: Scenarios) -> dict[str, object]:
    """A product by template header: text, numbers, a date, or None for an unknown number or date."""
    values = (
        dict.fromkeys(TEMPLATE_FIELDS)
        | dict(product)
        | dict(product.price)
        | product.attributes
        | {
            "scenario": _names(product.intents, scenarios),
            "category": product.category or "",
            "parents": "、".join(product.parents),
            "dedicated": {True: "是", False: "否", None: ""}[product.dedicated],
        }
    )
    return {header: _number(values[field]) for field, header in zip(TEMPLATE_FIELDS, _HEADERS, strict=True)}


def products_file(products: Iterable[Product], scenarios: Scenarios, suffix: str) -> bytes:
    rows = []
    for product in products:
        cells = product_cells(product, scenarios)
        if product.per_month is None:
            cells[field_label("monthly", "zh")] = "面议"
        rows.append(list(cells.values()))
    return _file(_HEADERS, rows, suffix)


def faq_file(passages: Iterable[Passage], scenarios: Scenarios, suffix: str) -> bytes:
    headers = [field_label(field, "zh") for field in ("question", "answer", "scenario")]
    entries = (passage for passage in passages if passage.kind == "faq")
    return _file(headers, [[faq.title, faq.text, _names(faq.intents, scenarios)] for faq in entries], suffix)


def template_file(scenarios: Scenarios, suffix: str) -> bytes:
    """The headers, over one invented product that shows how to fill them in."""
    example = Product(
        name=say("zh", "importing.example.name"),
        intents=tuple(scenarios.by_intent)[:2],
        category=LINE,
        prices=(Price(monthly=Decimal(399), yearly=Decimal(3990), one_off=Decimal(200), contract_months=12),),
        attributes={"uplink_mbps": 100, "downlink_mbps": 100, "static_ips": 1},
        advantages=say("zh", "importing.example.advantages"),
    )
    return products_file([example], scenarios, suffix)


def _names(intents: Iterable[str], scenarios: Scenarios) -> str:
    return "、".join(scenarios[intent].name.zh if intent in scenarios else intent for intent in intents)


def _number(value: object) -> object:
    if isinstance(value, Decimal | float):
        return int(value) if value == int(value) else float(value)
    return value


def _file(headers: Sequence[object], rows: Sequence[Sequence[object]], suffix: str) -> bytes:
    return {".csv": _csv, ".xlsx": _xlsx}[suffix]([headers, *rows])


def _csv(rows: Sequence[Sequence[object]]) -> bytes:
    """With a byte order mark for Excel, and an apostrophe before text that it would take for a formula."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [_FORMULA.sub("'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def _xlsx(rows: Sequence[Sequence[object]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet("Sheet1")
    sheet.freeze_panes = "B2"
    for letter in "ABLMN":
        sheet.column_dimensions[letter].width = 26

    def literal(value: object) -> object:
        if not isinstance(value, str):
            return value
        cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", value))
        cell.data_type = "s"
        return cell if value else None

    for row in rows:
        sheet.append([literal(value) for value in row])
    data = io.BytesIO()
    workbook.save(data)
    return data.getvalue()
