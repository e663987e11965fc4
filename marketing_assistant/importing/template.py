"""Products and FAQ entries as files that import to the same thing."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from marketing_assistant.catalog.prices import Price
from marketing_assistant.catalog.product import LINE, Product
from marketing_assistant.dialogue.scenarios import Scenarios
from marketing_assistant.importing.fields.names import FIELDS, PERIODS, TEMPLATE_FIELDS, field_label
from marketing_assistant.passage import Passage
from marketing_assistant.wording import say

_FORMULA = re.compile(r"^(?='*[=+\-@])")


def product_rows(product: Product, scenarios: Scenarios) -> list[dict[str, object]]:
    """A product as the cells of each of its price rows, by field and then by attribute.

    A cell is text, a number, a date, or None where it is empty.
    """
    shared = dict(product) | {
        "scenario": _names(product.intents, scenarios),
        "parents": "、".join(product.parents),
        "includes": "、".join(f"{each.product}×{each.quantity}" for each in product.includes),
        "tax_rate": None if product.tax_rate is None else f"{_cell(product.tax_rate * 100)}%",
        "tax_included": None if product.tax_included else False,
        "remark": product.remarks,
    }
    rows = []
    for price in product.prices or (Price(),):
        payment = price.payment and say("zh", f"importing.payment.{price.payment}")
        values = shared | dict(price) | {"payment": payment, "free_months": price.free_months or None}
        values |= {"monthly": "面议"} if price.on_request else {}
        cells = {field: values.get(field) for field in TEMPLATE_FIELDS} | product.attributes
        rows.append({key: _cell(value) for key, value in cells.items()})
    return rows


def products_file(products: Iterable[Product], scenarios: Scenarios, suffix: str) -> bytes:
    """A doubt goes into a column of its own, so that importing the file does not confirm the price."""
    rows = [
        row | ({"doubt": "；".join(doubt.reason.zh for doubt in product.doubts)} if product.doubts else {})
        for product in products
        for row in product_rows(product, scenarios)
    ]
    for row in rows:
        if all(row[field] is None for field in (*PERIODS, "one_off")):
            row["monthly"] = "面议"
    keys = dict.fromkeys((*TEMPLATE_FIELDS, *scenarios.attributes, *(key for row in rows for key in row)))
    labels = {key: each.label.zh for key, each in scenarios.attributes.items()}
    headers = [field_label(key, "zh") if key in FIELDS else labels.get(key, key) for key in keys]
    return _file(headers, [[row.get(key) for key in keys] for row in rows], suffix)


def faq_file(passages: Iterable[Passage], scenarios: Scenarios, suffix: str) -> bytes:
    headers = [field_label(field, "zh") for field in ("question", "answer", "scenario")]
    entries = (passage for passage in passages if passage.kind == "faq")
    return _file(headers, [[faq.title, faq.text, _names(faq.intents, scenarios)] for faq in entries], suffix)


def template_file(scenarios: Scenarios, suffix: str) -> bytes:
    """The headers, over one invented product that shows how to fill them in. Import skips it."""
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


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "是" if value else "否"
    if isinstance(value, Decimal | float):
        return int(value) if value == int(value) else float(value)
    return None if value == "" else value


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
