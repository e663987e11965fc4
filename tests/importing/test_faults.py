import json
import subprocess
import sys
from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest

from marketing_assistant.catalog.prices import Conditions
from marketing_assistant.importing import Refused
from tests.support.products import has_values, without

FAULTS = Path(__file__).parents[1] / "faults"
SECTIONED = json.loads((FAULTS / "sectioned" / "expected.json").read_text(encoding="utf-8"))


def monthly(*prices):
    return [{"monthly": price} for price in prices]


PRODUCTS = {
    "chinese-numeral-prices.csv": [{"yearly": 15000}, {"monthly": 399}],
    "component-columns.xlsx": [{"monthly": price, "category": "专项业务"} for price in (7000, 11300)],
    "hidden-price-column.xlsx": monthly(139),
    "html-table-in-markdown.md": monthly(1350, 2250),
    "ip-count-columns.xlsx": [{"monthly": 1900, "static_ips": 2}, {"monthly": 3100, "static_ips": 4}],
    "number-formats.xlsx": [
        {"yearly": 4990, "monthly": None, "downlink_mbps": 1000},
        *monthly(299, 12000, 254),
    ],
    "one-off-fee-section.xlsx": [{"monthly": 210, "one_off": 400}, {"monthly": 290, "one_off": 400}],
    "pdf-bold-price.pdf": monthly(299, 499),
    "pdf-watermark.pdf": [{"monthly": 299, "downlink_mbps": 300}, {"monthly": 499, "downlink_mbps": 500}],
    "picture-formula.xlsx": [{"monthly": 219, "advantages": ""}],
    "price-per-mbps.xlsx": monthly(3500, 6000),
    "price-with-trailing-words.xlsx": [
        {"monthly": 22, "max_per_line": 1},
        {"monthly": 60, "raises_uplink_to": 80},
    ],
    "quantity-tiers-refused.xlsx": monthly(20),
    "section-heading-as-name.xlsx": [
        {"name": f"青禾城域专线 {speed}M", "uplink_mbps": speed, "downlink_mbps": speed, "dedicated": True}
        for speed in (20, 100)
    ],
    "struck-out-row.xlsx": monthly(219),
    "two-year-commitment-priced-per-year.xlsx": [{"yearly": 2100}, {"yearly": 3500}],
    "uplink-pack-read-as-line.xlsx": [
        {"category": "线路", "yearly": 4300},
        *({"category": "增值服务", "raises_uplink_to": to, "downlink_mbps": None} for to in (100, 200)),
    ],
    "validity-start-as-end.xlsx": [{"valid_until": date(2035, 12, 31)}],
    "variant-tables-refused.xlsx": monthly(3000, 5000),
    "word-content-control.docx": monthly(299, 499),
    "word-nested-table.docx": monthly(299, 499),
    "word-tracked-changes.docx": monthly(399, 499),
}
TEXTS = {
    "faq-heading-taken-for-sale.md": ["专线业务如何收费？\n专线按年预付"],
    "numbered-terms-dropped.txt": ["同城移机免费", "故障四小时内上门", "光猫押金退网返还"],
    "other-table-read-as-products.csv": ["城区赔付标准（元）：200"],
    "other-table-refused.csv": ["郊区补贴标准（元）：50"],
    "pdf-doubled-bold.pdf": ["移机说明\n", "移机费每次180元。"],
    "percent-cell.xlsx": ["？\n7.5%", "？\n99.90%"],
    "word-tracked-changes.docx": ["提前解约不收取违约金。"],
}


@pytest.fixture
def fault(read):
    return lambda name, **options: read((FAULTS / name).read_bytes(), name, **options)


def prices(draft, field, **conditions):
    return [getattr(each.price_under(Conditions(**conditions)), field) for each in draft.products]


def public(draft):
    return repr([draft.products, [passage for passage in draft.passages if not passage.suspect]])


@pytest.mark.parametrize("name", PRODUCTS)
def test_a_file_gives_its_products_without_a_doubt(fault, name):
    draft = fault(name)
    assert without(draft.products, PRODUCTS[name]) == []
    assert all(product.confirmed for product in draft.products)


@pytest.mark.parametrize("name", TEXTS)
def test_a_file_gives_its_text(fault, name):
    draft = fault(name)
    text = "\n".join(f"{each.title}\n{each.text}" for each in draft.passages if not each.suspect)
    assert [part for part in TEXTS[name] if part not in text] == []
    assert bool(draft.products) == (name in PRODUCTS)


def test_full_width_commas_do_not_part_cells(fault):
    (entry,) = fault("csv-fullwidth-commas.csv").passages
    assert (entry.kind, len(entry.title.splitlines()), len(entry.text.splitlines())) == ("faq", 2, 3)


def test_a_cell_that_is_too_long_is_not_blamed_on_a_quotation_mark(read):
    with pytest.raises(Refused, match="第2行有一格超过"):
        read("问题,答案\n保修多久？," + "设备保修一年。" * 19_000)


def test_what_is_hidden_or_struck_through_is_listed(fault):
    assert "隐藏的 F 列" in fault("hidden-price-column.xlsx").skipped[0].reason.zh
    (struck,) = fault("struck-out-row.xlsx").skipped
    assert ("第2行" in struck.place.zh, "删除线" in struck.reason.zh) == (True, True)


def test_no_html_reaches_a_passage(fault):
    assert not any("<" in passage.text for passage in fault("html-table-in-markdown.md").passages)


def test_conditions_choose_the_price(fault):
    assert prices(fault("one-off-fee-section.xlsx"), "one_off", payment="yearly") == [0, 0]
    storage = fault("quantity-tiers-refused.xlsx")
    assert [count * prices(storage, "monthly", quantity=count)[0] for count in (8, 12)] == [160, 180]
    committed = fault("two-year-commitment-priced-per-year.xlsx")
    assert prices(committed, "per_24_months", contract_months=24) == [3600, 6000]


def test_a_discount_ladder_is_kept_from_customers(fault):
    assert "2250" not in public(fault("variant-tables-refused.xlsx"))
    assert "1548" not in public(fault("sectioned/discount-ladder.xlsx"))


def test_a_whole_tariff_imports_with_its_conditions(fault):
    draft = fault("江州政企资费2027Q1.xlsx")
    named = {product.name: product for product in draft.products}
    assert {"江铺融合129", "直播宽带100M", "云存储30天"} <= named.keys()
    assert [(each.key.partition(":")[0], each.products) for each in draft.questions] == [("regional", ())]
    assert all(product.confirmed for product in draft.products)
    line = named["互联网专线 100M"]
    rows = [line.price_under(Conditions(contract_months=months)) for months in (12, 24, 36)]
    assert [(row.monthly, row.one_off) for row in rows] == [(2800, 1500), (2400, 0), (2100, 0)]
    assert has_values(line, {"list_price": 4200, "floor": 1800, "static_ips": 4, "tax_included": False})
    assert line.tax_rate == Decimal("0.09")
    assert "1800" not in repr([line, draft.passages])
    regions = [Conditions(region=region) for region in ("市区", "县城", "乡镇")]
    assert [named["企业宽带300M"].price_under(each).monthly for each in regions] == [180, 150, 120]
    assert has_values(named["POE交换机"], {"one_off": 1380, "monthly": None})
    assert has_values(named["云存储7天"], {"monthly": 10, "remarks": "20路以上8折"})
    assert named["江铺融合129"].remarks == "前3个月半价"


@pytest.mark.parametrize("name", SECTIONED)
def test_a_sectioned_sheet_gives_its_products_and_no_others(fault, name):
    draft, expected = fault(f"sectioned/{name}"), SECTIONED[name]
    others = without(draft.products, expected["products"])
    assert [
        p.name for p in others if not any(has_values(p, each) for each in expected.get("may_add", ()))
    ] == []
    assert all(product.confirmed for product in draft.products)


def test_sectioned_sheets_keep_what_a_product_list_cannot_show(fault):
    by_payment = fault("sectioned/fee-by-payment.xlsx")
    assert prices(by_payment, "one_off", payment="yearly") == [190] * 3
    assert prices(by_payment, "two_year", payment="two_year") == [2480, None, 5880]
    assert prices(fault("sectioned/list-and-offer.xlsx"), "one_off", contract_months=24)[0] == 1260
    addresses = fault("sectioned/included-and-most-ips.xlsx")
    assert [product.amount("static_ips") for product in addresses.products[:4]] == [2, 2, 2, 6]
    assert addresses.products[0].price.floor == 13 * 70
    assert "13元" not in public(addresses)
    line, *add_ons = fault("sectioned/add-ons-in-prose.xlsx").products
    assert "禾灯全屋光网" in line.remarks
    assert [each.max_per_line for each in add_ons] == [4, 1, 8, None, None, 1, 1]
    assert [each.raises_uplink_to for each in add_ons[-2:]] == [120, 250]
    assert "27元" in add_ons[2].remarks


CAPPED = """
import pathlib, resource, sys
from marketing_assistant.importing import Refused, read_source
from marketing_assistant.resources import Resources
resource.setrlimit(resource.RLIMIT_DATA, (600 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
for path in sorted(pathlib.Path(sys.argv[1]).iterdir()):
    try:
        print(len(read_source(path.name, path.read_bytes(), Resources()).passages))
    except Refused as refusal:
        print(refusal.key.rpartition(".")[2])
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
def test_costly_files_are_settled_under_a_cap_on_memory_and_time():
    command = [sys.executable, "-c", CAPPED, FAULTS / "costly"]
    done = subprocess.run(command, capture_output=True, text=True, check=True, cwd=FAULTS.parents[1])
    assert done.stdout.split() == ["too_many_columns", "1", "sparse", "dense_page"]
