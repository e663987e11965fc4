import json
from pathlib import Path

import pytest

from marketing_assistant.importing import Refused
from tests.support.products import without

SHEETS = Path(__file__).parents[1] / "price-sheets"
EXPECTED = {
    path.with_name(path.name.removesuffix(".expected.json")): json.loads(path.read_text(encoding="utf-8"))
    for path in sorted(SHEETS.rglob("*.expected.json"))
}


def sheets(outcome):
    paths = [path for path, expected in EXPECTED.items() if outcome in expected]
    return pytest.mark.parametrize("path", paths, ids=[f"{p.parent.name}-{p.name[:2]}" for p in paths])


@sheets("products")
def test_a_sheet_gives_its_products(read, path):
    products = read(path.read_bytes(), path.name).products
    assert without(products, EXPECTED[path]["products"]) == []
    assert all(product.confirmed and product.source == path.name for product in products)


@sheets("doubtful")
def test_two_prices_outside_a_template_are_one_question(read, path):
    draft = read(path.read_bytes(), path.name)
    assert [product.name for product in draft.products if not product.confirmed] == EXPECTED[path]["doubtful"]
    assert len(draft.questions) == 1


@sheets("refused")
def test_a_faulty_sheet_is_refused_in_both_languages(read, path):
    with pytest.raises(Refused) as refusal:
        read(path.read_bytes(), path.name)
    assert refusal.value.text("zh") != refusal.value.text("en")


@pytest.mark.parametrize("name", ["01-价目表模板.csv", "02-价目表模板.xlsx"])
def test_the_template_raises_no_doubt(read, name):
    draft = read((SHEETS / name).read_bytes(), name)
    assert (draft.warnings, draft.skipped, draft.passages) == ((), (), ())
    assert not any(column.guessed for column in draft.columns)


def test_a_conflict_names_the_product_both_rows_and_both_prices(read):
    with pytest.raises(Refused, match=r"望舒直播 160M.*第3行是 758.*第6行是 698"):
        read((SHEETS / "16-价目汇总.xlsx").read_bytes(), "a.xlsx")


def test_text_around_a_table_keeps_its_heading_and_page(read):
    pdf = read((SHEETS / "11-企业产品资费公示.pdf").read_bytes(), "a.pdf")
    assert [p.page for p in pdf.passages if "营业执照" in p.text] == [2]
    notice = read((SHEETS / "10-直播产品推广通知.docx").read_bytes(), "a.docx")
    assert [p.title for p in notice.passages if "上门安装" in p.text] == ["关于推广晴川系列产品的通知"]
