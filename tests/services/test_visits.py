import io
import time
from contextlib import closing
from datetime import date, timedelta

import pytest
from openpyxl import load_workbook

from marketing_assistant.dialogue.commands import RaiseNeed, RememberFact, SayYes, SetSlot, StartFlow
from marketing_assistant.phrases import Phrases
from marketing_assistant.services import LOCAL, User, Workspace
from marketing_assistant.services.customers.visits import MAX_STEP_CHARS, Visits, entries_xlsx
from marketing_assistant.store.tables import conversations, turns
from marketing_assistant.store.visits import DateRange, Filter
from tests.support.team import refused

LI, WANG = User(name="li", role="sales"), User(name="wang", role="sales")
TODAY = date.today()
WEEK = DateRange(TODAY - timedelta(6), TODAY + timedelta(1))
FORMULA = "=1+1 星河100%_店"


@pytest.fixture
def workspace(store_settings):
    with closing(Workspace(store_settings)) as opened:
        yield opened


def need(words, intent, slot, value):
    return [RaiseNeed(intent=intent, words=words), SetSlot(intent=intent, slot=slot, value=value)]


def talk(workspace, user, *messages, conversation=None):
    for acts in messages:
        job = workspace.conversations(user).send(conversation, acts[0].words or "…", acts)
        job.done.wait()
        conversation = job.conversation
    return conversation


@pytest.fixture
def ids(workspace):
    """Li has a lead and an ended visit of 20 days ago, and Wang has asked for a person."""
    details = [
        RememberFact(kind="customer", words=FORMULA),
        RememberFact(kind="contact", words="13800001111"),
    ]
    live = need("想做直播", "live_streaming", "rooms", 3)
    made = {
        "old": talk(workspace, LI, need("要装摄像头", "surveillance", "cameras", 8)),
        "lead": talk(workspace, LI, live, details, [StartFlow(action="lead")], [SayYes()]),
        "human": talk(workspace, WANG, live, [StartFlow(action="human")], [SayYes()]),
    }
    workspace.conversations(LI).end(made["old"]).done.wait()
    then = time.time() - 20 * 86400
    with workspace.database.write() as connection:
        old = conversations.update().where(conversations.c.id == made["old"])
        connection.execute(old.values(started_at=then, active_at=then))
        connection.execute(turns.update().where(turns.c.conversation == made["old"]).values(at=then))
        connection.execute(turns.update().values(tokens=10))
    return made


def names(ids, found):
    return [name for row in found.rows for name in ids if ids[name] == row.conversation.id]


def test_sales_see_and_change_only_their_own(workspace, ids):
    admin, li, wang = (Visits(workspace, user) for user in (LOCAL, LI, WANG))
    assert names(ids, admin.visits(Filter())) == ["human", "lead", "old"]
    assert names(ids, li.visits(Filter(owner="wang"))) == ["lead", "old"]
    assert names(ids, wang.leads(Filter(owner="li"))) == ["human"]
    assert names(ids, wang.visits(Filter(search="星河"))) == []
    assert (admin.owners(), li.owners()) == (["li", "wang"], ["li"])
    with refused("visits.stale"):
        wang.update_lead(li.leads(Filter()).rows[0].leads[0], "closed", "")
    assert li.leads(Filter()).rows[0].leads[0].status == "new"
    with refused("errors.admin_only"):
        li.figures(WEEK, "li")


def test_filters_search_and_paging(workspace, ids):
    visits = Visits(workspace, LOCAL)
    for wanted, in_visits, in_leads in [
        (Filter(owner="li"), ["lead", "old"], ["lead"]),
        (Filter(intent="live_streaming"), ["human", "lead"], ["human", "lead"]),
        (Filter(intent="surveillance"), ["old"], []),
        (Filter(search=" 100%_ "), ["lead"], ["lead"]),
        (Filter(search="%_%\0"), [], []),
        (Filter(search="0000111"), ["lead"], ["lead"]),
        (Filter(search="摄像头"), ["old"], []),
        (Filter(period=WEEK), ["human", "lead"], ["human", "lead"]),
        (Filter(period=DateRange(TODAY - timedelta(21), TODAY - timedelta(19))), ["old"], []),
        (Filter(ended=True, kind="human"), ["old"], ["human"]),
        (Filter(ended=False, status="won"), ["human", "lead"], []),
    ]:
        assert (names(ids, visits.visits(wanted)), names(ids, visits.leads(wanted))) == (in_visits, in_leads)
    second, beyond = visits.visits(Filter(), 1, 1), visits.visits(Filter(), 5, 1)
    assert (names(ids, second), second.total, beyond) == (["lead"], 3, ([], 3))


def test_a_lead_keeps_its_quote_and_refuses_a_stale_change(workspace, ids):
    visits = Visits(workspace, LI)
    submitted = visits.leads(Filter()).rows[0]
    talk(
        workspace, LI, [SetSlot(intent="live_streaming", slot="devices", value=12)], conversation=ids["lead"]
    )
    assert visits.leads(Filter()).rows[0].visit.quote == submitted.visit.quote
    assert visits.visits(Filter()).rows[0].visit.quote.monthly_total > submitted.visit.quote.monthly_total

    (seen,) = submitted.leads
    with refused("visits.long_step"):
        visits.update_lead(seen, "won", "长" * (MAX_STEP_CHARS + 1))
    visits.update_lead(seen, "following", " 周三勘查\0 ")
    with refused("visits.stale"):
        Visits(workspace, LOCAL).update_lead(seen, "closed", "")
    (row,) = visits.leads(Filter(status="following", search="勘查")).rows
    assert row.leads[0].next_step == "周三勘查"


def test_figures_count_the_period_and_the_owner(workspace, ids):
    visits = Visits(workspace, LOCAL)
    workspace.conversations(WANG).rate(ids["human"], 1, 0)
    workspace.conversations(LI).rate(ids["lead"], 1, 1)
    workspace.conversations(LI).rate(ids["old"], 1, 0)
    workspace.knowledge(LOCAL).record_unanswered("能用比特币吗", None, ids["lead"])

    def totals(figures):
        return {name: days.total() for name, days in figures.daily.items() if name != "quoted"}

    week, quotes = visits.figures(WEEK), [row.visit.quote for row in visits.visits(Filter(period=WEEK)).rows]
    assert totals(week) == {
        "visits": 2,
        "quotes": 2,
        "leads": 2,
        "unanswered": 1,
        "disliked": 1,
        "tokens": 70,
    }
    assert week.daily["quoted"].total() == sum(quote.monthly_total for quote in quotes)
    assert (week.scenarios, week.statuses) == ({"live_streaming": 2}, {"new": 2})
    assert [(each.owner, each.text) for each in week.disliked] == [("wang", "想做直播")]

    own = visits.figures(DateRange(TODAY - timedelta(30), WEEK.last), "li")
    assert totals(own) == {"visits": 2, "quotes": 2, "leads": 1, "unanswered": 1, "disliked": 1, "tokens": 50}
    assert [each.conversation for each in own.disliked] == [ids["old"]]
    started = workspace.conversations(LI).open(ids["old"]).started_at
    assert own.daily["visits"][date.fromtimestamp(started)] == 1


@pytest.mark.parametrize("store_settings", ["embedded"], indirect=True)
def test_the_export_has_figures_as_numbers_and_text_as_text(workspace, ids, scenarios):
    rows = Visits(workspace, LI).visits(Filter()).rows
    sheet = load_workbook(io.BytesIO(entries_xlsx(rows, Phrases(scenarios, "zh"), "拜访"))).active
    lead, old = ({head.value: cell for head, cell in zip(sheet[1], row, strict=True)} for row in sheet[2:3])
    assert (lead["客户名称"].value, lead["客户名称"].data_type) == (FORMULA, "s")
    assert lead["月费（元）"].value == rows[0].visit.quote.monthly_total
    assert (lead["商机状态"].value, old["会话状态"].value) == ("商机 · 待跟进", "已结束")
    assert "8个摄像头" in old["需求"].value
