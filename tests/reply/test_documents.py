import io
import re
import zipfile
from datetime import date, datetime
from decimal import Decimal

import pytest
from docx import Document
from openpyxl import load_workbook

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.product import ADD_ON, LINE, Product
from marketing_assistant.dialogue.commands import RememberFact
from marketing_assistant.dialogue.deal import Terms
from marketing_assistant.dialogue.state import State
from marketing_assistant.export import proposal_docx, quote_xlsx, table_xlsx
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.visit import Visit, visit_of

USES = ("office", "surveillance", "leased_line", "live_streaming")


def product(name, category, monthly, **more):
    return Product(name=name, category=category, monthly=monthly, intents=USES, floor="777.77", **more)


PRODUCTS = [
    product("Fibre 100", LINE, 1299, yearly=12990, one_off=200, uplink_mbps=100, downlink_mbps=500),
    product("Fibre 200", LINE, 2100, one_off=300, uplink_mbps=200, downlink_mbps=500, contract_months=24),
    product("Address", ADD_ON, 100, static_ips=1),
    product("Access point", "无线覆盖", "29.99", one_off=50, contract_months=12),
    product("Storage", "云存储", None, yearly=100, one_off=0, retention_days=30),
]
NEEDS = {
    "office": {"users": 30, "budget": 400},
    "surveillance": {"cameras": 8},
    "leased_line": {"wanted_mbps": 100, "current_fee": 3500, "contract_months_left": 3},
}


@pytest.fixture
def visit(scenarios):
    def make(needs=NEEDS, products=PRODUCTS, **state):
        state = State(needs=needs, **{"customer": "Acme", "contact": "13800000000"} | state)
        quote = Pricer(scenarios, Catalogue(products), date(2026, 3, 15)).quote(state.but(needs=needs))
        return visit_of(scenarios, state, quote)

    return make


def sheet_of(data):
    return load_workbook(io.BytesIO(data)).active


def word_rows(data):
    def value(text):
        figure = re.fullmatch(r"¥?([\d,.]+)", text)
        return Decimal(figure[1].replace(",", "")) if figure else text

    document = Document(io.BytesIO(data))
    rows = [[value(cell.text) for cell in row.cells if cell.text] for t in document.tables for row in t.rows]
    return [[paragraph.text] for paragraph in document.paragraphs] + rows


def excel_rows(data):
    return [
        [value if isinstance(value, str) else Decimal(str(value)) for value in row if value is not None]
        for row in sheet_of(data).values
    ]


class Reading:
    """A file as rows of text and figures."""

    def __init__(self, data, rows):
        self.data, self.rows = data, rows
        self.text = "\n".join(str(cell) for row in rows for cell in row)

    def row(self, name):
        """The rest of the first table row that begins with the name."""
        return next(row[1:] for row in self.rows if row[1:] and row[0].split("\n")[0] == name)


@pytest.fixture(params=[(proposal_docx, word_rows), (quote_xlsx, excel_rows)], ids=["word", "excel"])
def read(request, scenarios):
    def read(visit, language="zh", **options):
        write, rows_of = request.param
        data = write(visit, scenarios, language, **options)
        return Reading(data, rows_of(data))

    return read


def missing(paper, *texts):
    return [text for text in texts if text not in paper.text]


def test_it_names_the_customer_the_dates_and_the_conditions(read, visit):
    facts = ("客户名称：Acme", "联系方式：13800000000", "报价日期：2026年3月15日", "有效期至：2026年4月14日")
    assert missing(read(visit()), *facts, "以现场勘查为准") == []


def test_an_unknown_customer_leaves_a_blank_to_fill_in(read, visit):
    text = read(visit(customer="", contact="")).text
    assert "客户名称：____" in text
    assert "联系方式" not in text


def test_assumptions_are_marked_beside_the_arithmetic(read, visit):
    assumed = read(visit({"live_streaming": {"rooms": 6}}))
    assert (
        missing(assumed, "暂按：6台推流设备、1080P画质", "6台 × 8 Mbps × 1.5 = 72 Mbps 上行", "标有“暂按”")
        == []
    )
    assert "暂按" not in read(visit({"live_streaming": {"devices": 6, "resolution": "720p"}})).text


@pytest.mark.parametrize("terms", [Terms(), Terms(payment="yearly", discount=0.85)], ids=["list", "discount"])
def test_amounts_are_the_quotes(read, visit, terms):
    visited = visit(terms=terms)
    paper, quote = read(visited), visited.quote
    assert [row[2:] for row in paper.rows if len(row) == 6][1:] == [
        [line.quantity, line.unit_price, line.monthly, line.one_off if line.one_off_listed else "待确认"]
        for line in quote.lines
    ]
    assert len(quote.lines) == 5
    assert paper.row("合计") == [quote.monthly_total, quote.one_off_total]
    year = quote.yearly_total
    assert paper.row("年付") == [year, round(year / 12, 2), quote.monthly_total * 12 - year]
    assert [3500, quote.parts["leased_line"].monthly] in [row[1:] for row in paper.rows]
    assert "两年付" not in paper.text
    assert ("8.5折计算（原价合计每月2,854.61元）" in paper.text) == (terms.discount < 1)


def test_the_proposal_opens_with_the_price_on_the_chosen_term(scenarios, visit):
    data = proposal_docx(visit({"live_streaming": {}}, terms=Terms(payment="yearly")), scenarios, "zh")
    lead = next(row[0] for row in word_rows(data) if row[0].startswith("根据您"))
    assert "每月1,299元，另有一次性费用200元。年付共12,990元，折合每月1,082.50元" in lead


def test_what_the_customer_must_know_is_said(read, visit):
    paper = read(visit())
    said = ("办公网络、视频监控共用Fibre 100", "Storage需预付", "未计入合计", "比您400元的预算高出339.47元")
    assert missing(paper, *said, "每月省2,101元，一年省25,212元", "2026年6月到期") == []
    assert paper.row("Fibre 200") == ["办公网络\n视频监控", 2100, 801]


def test_a_contract_that_all_lines_have_is_stated_once(read, visit):
    alike = [each.but(contract_months=36) for each in PRODUCTS]
    assert read(visit(products=alike)).text.count("36个月") == 1
    assert "Access point\n合约期12个月" in read(visit()).text


def test_a_part_that_nothing_meets_is_said_to_be_unquoted(read, visit):
    partly = read(visit({"surveillance": {"retention_days": 90}}))
    assert partly.row("已报价部分合计") == [1299, 200]
    assert "现有云存储产品无法满足需求" in partly.text
    nothing = read(visit({"live_streaming": {"devices": 99}}))
    assert "现有线路产品无法满足需求" in nothing.text
    assert not re.search("合计|付款方式", nothing.text)


def test_nothing_for_the_salesperson_alone_is_in_the_file(read, visit):
    notes = (RememberFact(kind="deadline", words="老板很难缠"),)
    products = [each.but(source="内部价目.xlsx") for each in PRODUCTS]
    paper = read(visit(products=products, terms=Terms(discount=0.5), notes=notes))
    with zipfile.ZipFile(io.BytesIO(paper.data)) as archive:
        parts = "".join(archive.read(name).decode() for name in archive.namelist() if name.endswith(".xml"))
    assert "Acme" in parts
    assert re.findall(r"777\.77|底价|老板很难缠|内部价目|异网", parts + paper.text) == []


def test_control_characters_and_markup_stay_text(read, visit):
    products = [PRODUCTS[0].but(name="<w:p>&\x07{x}")]
    paper = read(visit({"live_streaming": {}}, products, customer="=1+1\x00\x1b\ufffe", contact="a\x0bb"))
    assert missing(paper, "客户名称：=1+1\n", "联系方式：a\nb") == []
    assert paper.row("<w:p>&{x}")[-1] == 200


@pytest.mark.parametrize("name", ["=1+1", "+1+1", "-1+1", "@SUM(A1)", "\x00=1+1", "#N/A"])
def test_no_cell_is_a_formula(scenarios, visit, name):
    products = [PRODUCTS[0].but(name=f"{name} line"), product(name, "无线覆盖", 30)]
    quote = quote_xlsx(visit({"office": {}}, products, customer=name), scenarios, "zh")
    for data in (quote, table_xlsx([name], [[name]], name)):
        cells = [cell for row in sheet_of(data) for cell in row]
        assert {cell.data_type for cell in cells} <= {"s", "n"}
        typed = [cell for cell in cells if str(cell.value).startswith(name.strip("\x00"))]
        assert len(typed) >= 2
        assert all(cell.quotePrefix for cell in typed) or name == "#N/A"


def test_english_has_no_chinese_wording(read, visit):
    needs = NEEDS | {"live_streaming": {"devices": 99}}
    paper = read(visit(needs, terms=Terms(payment="yearly", discount=0.8)), "en")
    facts = ("Customer: Acme", "Date: 2026-03-15", "Valid until: 2026-04-14", "Assumed: ", "20% off")
    assert missing(paper, *facts, "subject to site survey", "Live streaming: no line product") == []
    assert re.findall("[\u3000-\u9fff\uff00-\uffef]+", paper.text) == []


def test_sample_prices_are_marked(read, visit):
    assert "不是正式报价" in read(visit(), sample=True).text
    assert "不是正式报价" not in read(visit()).text


def test_a_stored_visit_gives_the_same_file(read, visit):
    visited = visit(terms=Terms(discount=0.85))
    assert read(Visit.model_validate_json(visited.model_dump_json())).rows == read(visited).rows


def test_a_visit_without_a_quote_is_refused(read, visit):
    with pytest.raises(ValueError, match="no quote"):
        read(visit({}))


def test_a_table_keeps_numbers_and_dates_and_long_numbers_as_text():
    row = [3, Decimal("1.50"), datetime(2026, 3, 15, 9).astimezone(), None, 10**17 + 1]
    sheet = sheet_of(table_xlsx(list("abcde"), [row], "leads: 2026/03"))
    assert sheet.title == "leads 2026 03"
    assert list(sheet.values)[1] == (3, 1.5, datetime(2026, 3, 15, 9), None, "100000000000000001")
