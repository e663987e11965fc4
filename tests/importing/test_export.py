import io
from datetime import date
from decimal import Decimal

import pytest
from openpyxl import load_workbook

from marketing_assistant.catalog.product import Product
from marketing_assistant.importing import Refused, product_from_cells
from marketing_assistant.importing.template import faq_file, product_cells, products_file, template_file
from marketing_assistant.passage import Passage

FULL = Product(
    name="甲 100M",
    intents=("office", "broadband"),
    category="线路",
    monthly=Decimal("99.9"),
    yearly=Decimal(999),
    two_year=Decimal(1800),
    one_off=Decimal(0),
    uplink_mbps=0.5,
    downlink_mbps=100,
    static_ips=0,
    retention_days=7,
    contract_months=0,
    valid_until=date(2032, 1, 2),
    dedicated=False,
    parents=("乙 1", "丙"),
    floor=Decimal(80),
    advantages='=1+1，"稳定"\n第二行',
    story="'@某店",
)
PRODUCTS = (FULL, Product(name="=SUM(A1)"), Product(name="直播宽带 50M", yearly=Decimal(100)))
suffixes = pytest.mark.parametrize("suffix", [".csv", ".xlsx"])


@suffixes
def test_exported_products_import_to_the_same(read, scenarios, suffix):
    draft = read(products_file(PRODUCTS, scenarios, suffix), f"a{suffix}")
    assert draft.products == tuple(product.but(source=draft.name) for product in PRODUCTS)


@suffixes
def test_exported_faq_entries_import_to_the_same(read, scenarios, suffix):
    entries = (
        Passage(kind="faq", title="+86能打吗？\n能打电话吗？", text="- 能。\n- 免费。", source=f"a{suffix}"),
        Passage(kind="faq", title="价格", text="问：见价目表", source=f"a{suffix}", intents=("office",)),
    )
    assert read(faq_file(entries, scenarios, suffix), f"a{suffix}").passages == entries


@suffixes
def test_the_template_imports_without_doubts(read, scenarios, suffix):
    draft = read(template_file(scenarios, suffix), f"a{suffix}")
    assert (len(draft.products), draft.warnings) == (1, ())


def test_cells_hold_text_and_never_formulas(scenarios):
    sheet = load_workbook(io.BytesIO(products_file(PRODUCTS, scenarios, ".xlsx"))).active
    assert "f" not in {cell.data_type for row in sheet for cell in row}
    assert "\n'=SUM(A1)," in products_file(PRODUCTS, scenarios, ".csv").decode()


@pytest.mark.parametrize("product", PRODUCTS)
def test_a_product_survives_the_editor(resources, scenarios, product):
    cells = product_cells(product, scenarios)
    as_pandas = {header: float("nan") if value is None else value for header, value in cells.items()}
    assert product_from_cells(cells, resources, "") == product_from_cells(as_pandas, resources, "") == product


@pytest.mark.parametrize(
    ("header", "value", "cause"),
    [
        ("月费", -1, "负数"),
        ("上行", "很快", "速率"),
        ("适用场景", "养鱼", "没有这个场景"),
        ("产品优势", "底价80元", "底价"),
        ("产品名称", " ", "不能为空"),
    ],
)
def test_a_bad_edit_is_refused(resources, scenarios, header, value, cause):
    with pytest.raises(Refused, match=cause):
        product_from_cells(product_cells(FULL, scenarios) | {header: value}, resources, "")
