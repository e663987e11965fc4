"""The files that a customer gets, read back as the customer's programs would read them."""

import io
import re
import zipfile
from datetime import date, datetime
from decimal import Decimal

import pypdfium2
import pytest
from docx import Document
from openpyxl import load_workbook
from openpyxl.utils import rows_from_range
from PIL import Image

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.prices import Price
from marketing_assistant.catalog.product import LINE, Inclusion, Product
from marketing_assistant.dialogue import commands as c
from marketing_assistant.dialogue.state import Limits, State
from marketing_assistant.export import quote_file, table_xlsx
from marketing_assistant.export.capitals import in_capitals
from marketing_assistant.export.dossier import Dossier, Letterhead, sales_case
from marketing_assistant.passage import Passage
from marketing_assistant.quoting.apply import apply_commands
from marketing_assistant.quoting.pricing import Pricer

pytestmark = pytest.mark.slow
USES = ("office", "surveillance", "leased_line", "live_streaming")


def product(name, category, price, attributes=None, **more):
    price = Price(**{"contract_months": 12} | price)
    return Product(
        name=name, category=category, prices=[price], attributes=attributes or {}, intents=USES, **more
    )


def speeds(up):
    return {"uplink_mbps": up, "downlink_mbps": 500, "static_ips": 1}


PRODUCTS = [
    product(
        "Fibre 100",
        LINE,
        {"monthly": 1000, "yearly": 10000, "one_off": 200, "floor": "777.77"},
        speeds(100),
        advantages="Never slows at night",
        story="A shop stopped dropping frames",
        source="内部价目.xlsx",
    ),
    product("Fibre 200", LINE, {"monthly": 2100, "one_off": 300, "floor": 2000}, speeds(200)),
    product("Access point", "无线覆盖", {"monthly": "29.99", "one_off": 50}),
    product("Storage", "云存储", {"monthly": 10, "yearly": 100}, {"retention_days": 30}),
]
PROMOTED = [
    product(
        "Fibre 100",
        LINE,
        {"monthly": 1000, "list_price": 1500, "one_off": 200, "free_months": 2},
        speeds(100),
        tax_rate="0.09",
        tax_included=False,
        includes=[Inclusion(product="Access point")],
    ),
    PRODUCTS[2],
]


def need(intent, site=None, **values):
    given = (c.SetSlot(intent=intent, slot=slot, value=value, site=site) for slot, value in values.items())
    return [c.RaiseNeed(intent=intent, site=site), *given]


STUDIO = need("live_streaming", devices=6, resolution="1080p")
OFFICE = need("office", users=30, area_m2=300)
SITES = [*need("office", "Head office", users=30, area_m2=300), *need("surveillance", "Depot", cameras=8)]
HALF = [c.GrantDiscount(share="0.5")]
BOTH = c.CompareOptions(options=[[c.ChooseProduct(product=name)] for name in ("Fibre 100", "Fibre 200")])


@pytest.fixture
def dossier(scenarios):
    def make(*turns, products=PRODUCTS, **more):
        pricer, state = Pricer(scenarios, Catalogue(products), date(2026, 3, 15)), State(customer="Acme")
        for commands in turns:
            state, _, offer = apply_commands(pricer, state, commands, Limits())
            assert offer.refusals == ()
        return Dossier(deal=state, quote=offer.quote, options=offer.options, **more)

    return make


def sheet_of(data, **options):
    return load_workbook(io.BytesIO(data), **options).active


def text_of(kind, data):
    """All that the file shows, with no white space, since each format breaks lines in its own places."""
    if kind == "pdf":
        parts = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data)]
    elif kind == "docx":
        document = Document(io.BytesIO(data))
        header = document.sections[0].header.paragraphs[0].text
        parts = [header, *(node.text for node in document.element.xpath("//w:t"))]
    else:
        cells = [cell for row in sheet_of(data, data_only=True) for cell in row if cell.value is not None]
        parts = [f"¥{cell.value:,.2f}" if "¥" in cell.number_format else str(cell.value) for cell in cells]
    return re.sub(r"\s", "", "".join(parts))


def missing(text, *expected):
    return [each for each in expected if re.sub(r"\s", "", each) not in text]


@pytest.fixture(params=["docx", "xlsx", pytest.param("pdf", marks=pytest.mark.slow)])
def read(request, scenarios):
    kind = request.param
    return lambda dossier, language="zh": text_of(kind, quote_file(kind, dossier, scenarios, language))


@pytest.fixture
def proposal(scenarios):
    return lambda dossier: text_of("docx", quote_file("docx", dossier, scenarios, "zh"))


def logo():
    Image.new("RGB", (300, 100), (255, 0, 0)).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def test_it_says_who_quotes_whom_and_has_the_sums_and_a_place_for_the_seal(read, dossier):
    head = Letterhead(
        team="城东中心",
        logo=logo(),
        terms="布线另计\n\n含勘查",
        salesperson="李",
        phone="138",
        number="Q7",
        version=2,
    )
    text = read(dossier(STUDIO, letterhead=head))
    facts = (
        "客户名称：Acme",
        "客户经理：李 138",
        "报价编号：Q7 第2版",
        "有效期至：2026年4月14日",
        "布线另计",
        "含勘查",
    )
    sums = ("一次性费用 ¥1,200.00", "全部费用 ¥12,200.00", "壹万贰仟贰佰元整", "均含增值税")
    assert missing(text, *facts, *sums, "报价单位（盖章）：城东中心") == []
    assert not re.search("草稿|示例|暂按", text)


def test_sites_are_named_and_a_yearly_quote_is_priced_by_the_year(read, dossier):
    text = read(dossier(SITES, [c.SetTerms(payment="yearly"), c.RequestUnlisted(item="防火墙")]))
    said = (
        "年费小计",
        "Head office 11,079.64元",
        "Depot 10,800元",
        "已报价部分合计 ¥21,879.64",
        "另行报价：防火墙",
    )
    assert missing(text, *said, "暂按") == []


def test_list_prices_free_months_bundles_and_added_vat(read, dossier):
    made = dossier(OFFICE, products=PROMOTED)
    total = made.quote.contract_total_with_tax
    said = (
        "¥1,500.00",
        "赠送2个月",
        "赠送月份抵减",
        "其中1个随套餐赠送",
        "税率9%",
        f"¥{total:,.2f}",
        in_capitals(total),
    )
    assert missing(read(made), *said) == []


def test_only_the_rates_that_are_added_are_named_as_added(read, dossier):
    text = read(dossier(OFFICE, products=[PROMOTED[0], PRODUCTS[2].but(tax_rate=Decimal("0.13"))]))
    assert missing(text, "另计增值税（税率9%）") == []


def test_a_saving_before_vat_says_so(proposal, dossier):
    made = dossier(need("leased_line", bandwidth_mbps=100, current_fee=1500), products=PROMOTED)
    assert missing(proposal(made), "按不含税价算，比现在的每月1,500元省") == []


def test_a_long_figure_is_made_smaller_to_fit_its_cell_in_word(scenarios, dossier):
    made = dossier(STUDIO, [c.AddLine(product="Fibre 200", quantity=5000)])
    document = Document(io.BytesIO(quote_file("docx", made, scenarios, "zh")))
    cells = (cell for table in document.tables for row in table.rows for cell in row.cells)
    sizes = {cell.text: cell.paragraphs[0].runs[0].font.size for cell in cells if cell.text.startswith("¥")}
    assert sizes["¥10,500,000.00"] < sizes["¥200.00"]


def test_options_are_not_added_up(read, dossier):
    text = read(dossier(STUDIO, [BOTH]))
    assert missing(text, "方案1 · 本报价", "¥2,100.00 ¥300.00 ¥25,500.00", "合计 ¥1,000.00", "不相加") == []
    assert "3,100" not in text


def test_a_price_below_the_floor_is_a_draft_until_it_is_approved(read, dossier):
    asked = [STUDIO, HALF, [c.RequestApproval(reason="rival")]]
    assert "（草稿）" in read(dossier(*asked[:2]))
    assert "（草稿）" not in read(dossier(*asked, [c.DecideApproval(approved=True, by="lead")]))


def test_a_refused_price_and_an_option_below_the_floor_are_drafts_too(dossier):
    assert dossier(STUDIO, HALF, [c.RequestApproval()], [c.DecideApproval(approved=False, by="lead")]).draft
    slight = dossier(STUDIO, [c.GrantDiscount(share="0.9")], [BOTH])
    assert (slight.quote.approval, slight.draft) == (None, True)


def test_nothing_for_the_salesperson_alone_is_in_a_file(read, dossier):
    notes = [
        c.RememberFact(kind="rival_offer", words="广电给到600"),
        c.RememberFact(kind="other", words="采购很难缠"),
        c.RememberFact(kind="complaint", words="嫌广电给的600元还贵"),
        c.SetSlot(intent="live_streaming", slot="budget", value=4321),
    ]
    decided = [
        [c.RequestApproval(reason="保住客户")],
        [c.DecideApproval(approved=True, by="boss", comment="下不为例")],
    ]
    text = read(dossier(STUDIO, notes, HALF, *decided))
    assert "¥500.00" in text
    assert re.findall(r"777\.77|底价|广电|难缠|4,?321|保住客户|下不为例|boss|内部价目|异网", text) == []


def test_the_proposal_makes_its_case_from_the_knowledge_base(proposal, dossier):
    answers = {
        "多久能装好？": Passage(kind="faq", text="可以，三天装好", source="ours"),
        "设备保修多久？": Passage(kind="faq", text="保修两年", source="ours"),
        "可以开发票吗？": Passage(kind="faq", text="虚构的政策", source="samples"),
        "以后可以升级带宽吗？": Passage(kind="faq", text="内部口径", source="ours", internal=True),
    }
    said = [
        c.RememberFact(kind="complaint", words="客户说晚上直播老卡"),
        *need("live_streaming", current_fee=1300),
    ]
    made = dossier(STUDIO, said)
    text = proposal(
        made.but(case=sales_case(made.quote, Catalogue(PRODUCTS), answers.get, "zh", {"samples"}))
    )
    case = (
        "Never slows at night",
        "A shop stopped dropping frames",
        "安装开通 三天装好",
        "设备保修 保修两年",
    )
    assert missing(text, *case, "目前遇到的问题：晚上直播老卡", "72 Mbps", "一年省3,600元", "可选升级") == []
    assert not re.search("虚构的政策|内部口径", text)


def test_the_sample_faq_fills_the_schedule_and_the_service_terms(samples, dossier):
    knowledge = samples.assistant().knowledge
    case = sales_case(dossier(STUDIO).quote, Catalogue(), lambda asked: knowledge.answer(asked).faq, "zh")
    assert {"安装开通", "现场勘查", "故障响应", "设备保修"} <= {*case.schedule, *case.service}


def test_a_need_that_nothing_meets_and_a_line_that_is_too_small_are_said(proposal, dossier):
    assert "现有云存储产品无法满足需求" in proposal(dossier(need("surveillance", retention_days=90)))
    small = dossier(need("live_streaming", devices=12), [c.ChooseProduct(product="Fibre 100")])
    assert missing(proposal(small), "Fibre 100低于测算的需求") == []


def worked_out(sheet, address):
    """A cell's value from its formula alone."""
    value = sheet[address].value
    if not str(value).startswith("="):
        return value if isinstance(value, int | float) else 0

    def total(match):
        return str(sum(worked_out(sheet, cell) for (cell,) in rows_from_range(match[1])))

    formula = re.sub(r"SUM\((.+?)\)", total, value[1:]).replace("ROUND", "round")
    return eval(re.sub(r"[A-G]\d+", lambda match: str(worked_out(sheet, match[0])), formula))


@pytest.mark.parametrize(
    ("turns", "products"),
    [
        ([SITES], PRODUCTS),
        (
            [SITES, [c.SetTerms(payment="yearly", contract_months=36), c.GrantDiscount(share="0.875")]],
            PRODUCTS,
        ),
        ([SITES, [c.SetPrice(amount=1999), c.WaiveFee(share="0.5")]], PRODUCTS),
        ([OFFICE, [c.AddLine(product="Cabling", quantity=3, one_off=100)]], PROMOTED),
    ],
    ids=["plain", "yearly", "set price", "promotion"],
)
def test_formulas_give_the_values_stored_with_them(scenarios, dossier, turns, products):
    made = dossier(*turns, products=products)
    data = quote_file("xlsx", made, scenarios, "en")
    live, stored = sheet_of(data), sheet_of(data, data_only=True)
    formulas = [cell.coordinate for row in live for cell in row if cell.data_type == "f"]
    assert [worked_out(live, each) for each in formulas] == pytest.approx(
        [stored[a].value for a in formulas], abs=0.004
    )
    total = made.quote.contract_total_with_tax or made.quote.contract_total
    assert stored[formulas[-1]].value == float(total)
    first_quantity = next(row[3] for row in live if isinstance(row[3].value, int))
    first_quantity.value += 1
    assert worked_out(live, formulas[-1]) > total


def test_the_pdf_carries_its_font_and_a_long_quote_loses_no_line(scenarios, dossier):
    sites = [command for at in range(45) for command in need("live_streaming", f"第{at}号门店😀", devices=2)]
    data = quote_file("pdf", dossier(sites), scenarios, "zh")
    assert len(pypdfium2.PdfDocument(data)) > 1
    assert data.count(b"/FontFile") == data.count(b"/Type /FontDescriptor") == 1
    assert missing(text_of("pdf", data), *(f"第{at}号门店" for at in range(45))) == []


def test_the_picture_is_as_wide_as_a_phone_and_as_long_as_the_quote(scenarios, dossier):
    made = (dossier(turn, letterhead=Letterhead(logo=logo())) for turn in (STUDIO, SITES))
    short, long = (Image.open(io.BytesIO(quote_file("png", each, scenarios, "zh"))) for each in made)
    assert short.width == long.width == 1080
    assert short.height < long.height
    assert short.crop((0, short.height - 300, 1080, short.height)).convert("L").getextrema()[0] < 60
    assert short.getpixel((950, 80)) == (255, 0, 0)


def test_english_has_no_chinese_wording(read, dossier):
    text = read(dossier(SITES, HALF, [c.SetTerms(payment="yearly")], sample=True), "en")
    assert missing(text, "Customer: Acme", "Valid until: 2026-04-14", "(draft)", "Sample only") == []
    assert re.findall("[\u3000-\u9fff\uff00-\uffef]+", text) == []


def test_control_characters_and_markup_stay_text(read, dossier):
    name = "<w:p>&{x}**b**"
    made = dossier(
        STUDIO, products=[PRODUCTS[0].but(name=f"{name}\x07")], letterhead=Letterhead(team="&P\x00{nb}")
    )
    assert missing(read(made), name, "（盖章）：&P{nb}") == []


@pytest.mark.parametrize("name", ["=1+1", "+1+1", "@SUM(A1)", "\x00=1+1", "{=1+1}", "<r><t>x</r>"])
def test_typed_text_is_never_a_formula(scenarios, dossier, name):
    made = dossier(STUDIO, products=[PRODUCTS[0].but(name=name)], letterhead=Letterhead(team=name))
    for data in (quote_file("xlsx", made, scenarios, "zh"), table_xlsx([name], [[name]], name)):
        typed = [cell for row in sheet_of(data) for cell in row if name.strip("\x00") in str(cell.value)]
        assert len(typed) >= 2
        assert {cell.data_type for cell in typed} == {"s"}
        assert not any("external" in part for part in zipfile.ZipFile(io.BytesIO(data)).namelist())


def test_a_table_keeps_numbers_and_dates_and_long_numbers_as_text():
    row = [3, Decimal("1.50"), datetime(2026, 3, 15, 9).astimezone(), None, 10**17 + 1]
    sheet = sheet_of(table_xlsx(list("abcde"), [row], "leads: 2026/03"))
    assert sheet.title == "leads 2026 03"
    assert list(sheet.values)[1] == (3, 1.5, datetime(2026, 3, 15, 9), None, "100000000000000001")


@pytest.mark.parametrize(
    ("amount", "capitals"),
    [
        ("0", "零元整"),
        ("0.05", "伍分"),
        ("10", "壹拾元整"),
        ("1409.50", "壹仟肆佰零玖元伍角"),
        ("6007.14", "陆仟零柒元壹角肆分"),
        ("16409.02", "壹万陆仟肆佰零玖元零贰分"),
        ("100500", "壹拾万零伍佰元整"),
        ("107000.53", "壹拾万柒仟元伍角叁分"),
        ("100000001", "壹亿零壹元整"),
        ("120030000", "壹亿贰仟零叁万元整"),
    ],
)
def test_capital_numerals(amount, capitals):
    assert in_capitals(Decimal(amount)) == capitals
