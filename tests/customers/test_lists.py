"""Lists, the team's figures, and Excel in both directions."""

import io
from datetime import date, datetime, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest
from openpyxl import Workbook, load_workbook

from marketing_assistant.dialogue.commands import GrantDiscount
from marketing_assistant.phrases import Phrases
from marketing_assistant.services.customers import DateRange, Filter, team
from marketing_assistant.services.customers.exports import ListExport
from marketing_assistant.services.customers.imports import CustomerImport
from marketing_assistant.services.customers.labels import CustomerLabels
from marketing_assistant.services.customers.lists import ListService
from marketing_assistant.services.customers.service import CustomerService
from marketing_assistant.services.customers.today import TodayService
from tests.support.customers import (
    LEAD,
    LI,
    SUBMIT,
    WANG,
    age,
    customers_of,
    need,
    opportunities_of,
    talk,
    who,
)
from tests.support.team import refused

pytestmark = pytest.mark.slow
ZONE = ZoneInfo("Asia/Shanghai")
TODAY = datetime.now(ZONE).date()
WEEK = DateRange(TODAY - timedelta(6), TODAY + timedelta(1), ZONE)
FORMULA = "=1+1 星河100%_店"


@pytest.fixture
def ids(workspace):
    """Li has a lead and a visit of 20 days ago. Wang has a quote at a discount."""
    made = {
        "old": talk(workspace, LI, need("surveillance", cameras=8)),
        "lead": talk(workspace, LI, need("live_streaming", rooms=3), who(FORMULA), *SUBMIT),
        "cheap": talk(
            workspace,
            WANG,
            need("office", users=20) + who("晨光仓储", "13900002222"),
            [GrantDiscount(share=Decimal("0.9"))],
        ),
    }
    age(workspace, made["old"], 20)
    workspace.conversations(LI).open(made["old"])
    workspace.accounts.set_profile(WANG, "王芳", "")
    return made


@pytest.fixture
def export(scenarios):
    return ListExport(CustomerLabels(Phrases(scenarios, "zh")), ZONE, str)


def found(lists, ids, wanted):
    visits = [row.conversation.id for row in lists.visits(wanted).rows]
    deals = [row.opportunity.conversation for row in lists.opportunities(wanted).rows]
    return tuple(" ".join(name for name in ids if ids[name] in each) for each in (visits, deals))


def test_filters_and_search_find_what_a_row_shows(workspace, ids):
    lists = ListService(workspace, LEAD)
    product = workspace.conversations(LI).open(ids["lead"]).quote.lines[0].product
    for wanted, expected in [
        (Filter(owner="li"), ("old lead", "lead")),
        (Filter(intent="surveillance"), ("old", "")),
        (Filter(search=" 100%_ "), ("lead", "lead")),
        (Filter(search="%_%\0"), ("", "")),
        (Filter(search="(.*"), ("", "")),
        (Filter(search="0000111"), ("lead", "lead")),
        (Filter(search="视频监控"), ("old", "")),
        (Filter(search=product.lower()), ("lead", "lead")),
        (Filter(search="monthly"), ("", "")),
        (Filter(search="王芳"), ("cheap", "cheap")),
        (Filter(period=WEEK), ("lead cheap", "lead cheap")),
        (Filter(ended=True, stage="won"), ("old", "")),
    ]:
        assert found(lists, ids, wanted) == expected, wanted
    assert (lists.visits(Filter(), 1, 1).total, lists.visits(Filter(), 5, 1)) == (3, ([], 3))
    assert [each.id for each in workspace.conversations(LI).headings("0000111")] == [ids["lead"]]


def test_sales_list_only_their_own(workspace, ids):
    lists = ListService(workspace, WANG)
    assert found(lists, ids, Filter(owner="li")) == ("cheap", "cheap")
    assert (lists.customers(Filter(search="星河")).total, lists.owners()) == (0, ["wang"])
    with refused("errors.admin_only"):
        lists.figures(WEEK, "wang")


def test_the_team_leads_figures(workspace, ids):
    (won,), (cheap,) = opportunities_of(workspace, LI), opportunities_of(workspace, WANG)
    CustomerService(workspace, LI).update_opportunity(won, "won", [], Decimal(380))
    talk(workspace, LI, need("office") + who("远帆"))
    lost = opportunities_of(workspace, LI)[-1]
    CustomerService(workspace, LI).update_opportunity(lost, "lost", [], lost_reason="价格高")
    workspace.conversations(WANG).rate(ids["cheap"], 1, 0)

    figures = ListService(workspace, LEAD).figures(WEEK)
    rows = figures.opportunities
    assert [figures.daily[name].total() for name in ("visits", "quotes", "leads", "disliked")] == [3, 3, 1, 1]
    assert figures.daily["visits"][TODAY] == 3
    assert figures.scenarios == {"live_streaming": 1, "office": 2}
    assert team.funnel(rows) == {"new": 3, "quoted": 3, "following": 1, "won": 1}
    assert team.reasons_lost(rows) == [("价格高", 1)]
    li, wang = team.by_salesperson(rows).values()
    assert (li.won_monthly, li.win_rate, li.discounted) == (380, 0.5, 0)
    assert (wang.open_monthly, wang.off_share) == (cheap.monthly, Decimal("0.1"))
    assert [each.name for each in team.largest_discounts(rows)] == ["晨光仓储"]
    assert len(ListService(workspace, LEAD).figures(WEEK, "wang").opportunities) == 1


def test_exports_have_the_teams_time_numbers_as_numbers_and_text_as_text(workspace, ids, export):
    lists = ListService(workspace, LI)
    for data in (
        export.visits(lists.visits(Filter()).rows),
        export.opportunities(lists.opportunities(Filter()).rows),
    ):
        sheet = load_workbook(io.BytesIO(data)).active
        row = {head.value: cell for head, cell in zip(sheet[1], sheet[2], strict=True)}
        assert (row["客户名称"].value, row["客户名称"].data_type) == (FORMULA, "s")
        assert row["月费（元）"].value == opportunities_of(workspace, LI)[0].monthly
        assert abs(row["时间"].value.replace(tzinfo=ZONE) - datetime.now(ZONE)) < timedelta(minutes=30)


def imported(workspace, user, name, data):
    importer = CustomerImport(workspace, user)
    sheet = importer.read(name, data)
    counts = importer.count(sheet)
    importer.write(sheet)
    return counts, [(each.key.split(".")[-1], each.values["row"]) for each in sheet.problems]


def test_a_sheet_as_people_keep_it_is_imported_once(workspace):
    book = Workbook()
    for row in (
        ["城南片区客户清单"],
        [
            "序号",
            "单位名称",
            "联系人",
            "手机号",
            "运营商",
            "合同到期日（必填）",
            "客户经理",
            "规模",
            "下次联系",
        ],
        [1, "星耀传媒", "王总", 13800001111, "中国电信", date(2031, 3, 1), "li", "50人", TODAY],
        [2, "晨光仓储", "", "", "长城宽带", "2031年2月", "", "", ""],
        [3, "远帆贸易", "", "", "", "年底", "", "", ""],
        [4, "", "李姐", "", "", "", "", "", ""],
        [5, "别人的", "", "", "", "", "wang", "", ""],
        [6, "星耀传媒有限公司", "李会计", "", "", "", "", "", ""],
    ):
        book.active.append(row)
    book.save(data := io.BytesIO())
    problems = [("bad_day", 5), ("no_name", 6), ("bad_owner", 7)]
    assert imported(workspace, LI, "客户.XLSX", data.getvalue()) == ((3, 0), problems)
    before = {each.name: each for each in customers_of(workspace, LI)}
    assert imported(workspace, LI, "客户.xlsx", data.getvalue())[0] == (0, 3)
    assert {each.name: each for each in customers_of(workspace, LI)} == before
    first, second = before["星耀传媒"], before["晨光仓储"]
    assert (first.contacts, first.carrier) == (("王总 13800001111", "李会计"), "telecom")
    assert (first.contract_end, first.facts[0].words) == (date(2031, 3, 1), "规模: 50人")
    assert (second.carrier, second.contract_end) == ("长城宽带", date(2031, 2, 28))
    assert [each.customer for each in TodayService(workspace, LI).reminders().due] == [first]


def test_an_export_imports_again(workspace, ids, export):
    def details():
        return sorted((each.name, each.owner, each.contacts) for each in customers_of(workspace, LEAD))

    before, data = details(), export.customers(ListService(workspace, LEAD).customers(Filter()).rows)
    for each in customers_of(workspace, LEAD):
        CustomerService(workspace, LEAD).delete(each.id)
    assert imported(workspace, LEAD, "客户.xlsx", data) == ((2, 0), [])
    assert details() == before


def test_a_file_that_is_no_list_of_customers_is_refused(workspace):
    importer = CustomerImport(workspace, LI)
    assert (
        importer.read("a.csv", "客户名称,电话\n星耀传媒,138".encode("gbk")).rows[0].customer.name
        == "星耀传媒"
    )
    with refused("customers.sheet.no_header"):
        importer.read("a.csv", "产品,月费\n宽带,99".encode())
    with refused("customers.sheet.unusable"):
        importer.read("a.xlsx", b"not a workbook")
