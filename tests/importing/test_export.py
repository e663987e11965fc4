import io
from datetime import date
from decimal import Decimal

import pytest
from openpyxl import load_workbook

from marketing_assistant.catalog.prices import Price
from marketing_assistant.catalog.product import Doubt, Inclusion, Product
from marketing_assistant.importing import Refused, product_from_rows
from marketing_assistant.importing.template import faq_file, product_rows, products_file, template_file
from marketing_assistant.passage import Passage

FULL = Product(
    name="甲 100M",
    intents=("office", "broadband"),
    category="线路",
    prices=(
        Price(monthly=Decimal("99.9"), yearly=999, two_year=1800, one_off=0, floor=80, contract_months=0),
        Price(monthly=90, list_price=120, free_months=2, contract_months=24),
        Price(yearly=900, one_off=50, payment="yearly"),
        Price(monthly=85, one_off=100, region="乡镇", min_quantity=10),
        Price(region="海岛"),
    ),
    attributes={
        **{"uplink_mbps": 0.5, "downlink_mbps": 100, "static_ips": 0, "retention_days": 7},
        **{"dedicated": False, "端口": 60, "颜色": "白", "上门": True},
    },
    unit="条",
    tax_rate=Decimal("0.09"),
    tax_included=False,
    includes=(Inclusion(product="办公AP 标准版", quantity=2), Inclusion(product="Box")),
    max_per_line=2,
    raises_uplink_to=200,
    valid_until=date(2032, 1, 2),
    parents=("乙 1", "丙"),
    remarks="包年免初装费",
    advantages='=1+1，"稳定"\n第二行',
    story="'@某店",
)
PRODUCTS = (
    FULL,
    Product(name="=SUM(A1)"),
    Product(name="直播宽带 50M", prices=(Price(yearly=100),)),
    Product(name="交换机", prices=(Price(one_off=1380),)),
    Product(name="云专线", unit="M", prices=(Price(monthly=30),)),
)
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
def test_the_example_row_of_the_template_is_no_product(read, scenarios, suffix):
    with pytest.raises(Refused, match="示例行"):
        read(template_file(scenarios, suffix), f"a{suffix}")


def test_a_filled_in_template_imports_without_its_example(read, scenarios):
    draft = read(template_file(scenarios, ".csv") + ("甲,直播,线路,99" + "," * 26).encode())
    assert [product.name for product in draft.products] == ["甲"]
    assert not draft.questions


def test_exporting_and_importing_does_not_confirm_a_price(read, scenarios):
    doubtful = FULL.but(doubts=(Doubt(kind="period", reason="没有写明周期"),))
    assert not read(products_file([doubtful], scenarios, ".csv")).products[0].confirmed


def test_cells_hold_text_and_never_formulas(scenarios):
    sheet = load_workbook(io.BytesIO(products_file(PRODUCTS, scenarios, ".xlsx"))).active
    assert "f" not in {cell.data_type for row in sheet for cell in row}
    assert "\n'=SUM(A1)," in products_file(PRODUCTS, scenarios, ".csv").decode()


@pytest.mark.parametrize("product", PRODUCTS)
def test_a_product_survives_the_editor(resources, scenarios, product):
    rows = product_rows(product, scenarios)
    as_pandas = [{key: float("nan") if cell is None else cell for key, cell in row.items()} for row in rows]
    assert product_from_rows(rows, resources, "") == product_from_rows(as_pandas, resources, "") == product


def test_an_edit_is_checked_as_an_import_is(resources):
    product = product_from_rows([{"name": "甲", "monthly": 2800, "yearly": 2800}], resources, "")
    assert [doubt.kind for doubt in product.doubts] == ["odd_yearly"]
    with pytest.raises(Refused, match="相同条件"):
        product_from_rows([{"name": "甲", "monthly": 1}, {"name": "甲", "monthly": 2}], resources, "")


@pytest.mark.parametrize(
    ("header", "value", "cause"),
    [
        ("monthly", -1, "负数"),
        ("uplink_mbps", "很快", "速率"),
        ("scenario", "养鱼", "没有这个场景"),
        ("advantages", "底价80元", "底价"),
        ("name", " ", "不能为空"),
    ],
)
def test_a_bad_edit_is_refused(resources, scenarios, header, value, cause):
    with pytest.raises(Refused, match=cause):
        product_from_rows([product_rows(FULL, scenarios)[0] | {header: value}], resources, "")
