"""Storage of conversations, on SQLite and on PostgreSQL."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from decimal import Decimal

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import select

from marketing_assistant.services import LOCAL, User, Workspace
from marketing_assistant.services.customers import Filter
from marketing_assistant.services.customers.lists import ListService
from marketing_assistant.services.customers.service import CustomerService
from marketing_assistant.services.customers.today import TodayService
from marketing_assistant.store import conversations
from marketing_assistant.store.conversations import ConversationStore, InboxMessage
from marketing_assistant.store.customers import CustomerRows
from marketing_assistant.store.database import Database, DatabaseDown, metadata
from marketing_assistant.store.tables import opportunities
from marketing_assistant.wording import UserError
from tests.support.scripted import Answer
from tests.support.servers import wait_until
from tests.support.talk import replying
from tests.support.team import PASSWORD, add_team, chat, refused
from tests.support.warm import warmed

pytestmark = pytest.mark.slow


@pytest.fixture
def settings(settings):
    warmed(settings.home)
    return settings


@pytest.fixture
def opened(store_settings):
    """Opens a workspace on the test's stores, as one more app process would."""
    with ExitStack() as stack:
        yield lambda **changes: stack.enter_context(
            closing(Workspace(store_settings.model_copy(update=changes)))
        )


def finished(job):
    assert job.done.wait(60)
    assert job.error is None
    return job.conversation


def say(service, conversation, *texts):
    for text in texts:
        conversation = finished(service.send(conversation, text))
    return conversation


def stored_leads(workspace):
    with workspace.database.read() as connection:
        return connection.execute(
            select(opportunities).where(opportunities.c.submitted_at.is_not(None))
        ).all()


def test_the_migrations_build_the_tables_that_the_code_uses(opened):
    with opened().database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_conversation_survives_a_restart_and_is_found_by_what_was_said(opened):
    first = say(opened().conversations(LOCAL), None, "客户有3个直播间", "6台设备，100%确定")
    service = opened().conversations(LOCAL)
    other = say(service, None, "要装8个摄像头")
    service.rename(other, "晨光仓库")
    assert [turn.record.text for turn in service.turns(first)] == ["客户有3个直播间", "6台设备，100%确定"]
    assert [each.id for each in service.headings()] == [other, first]
    assert [[each.id for each in service.headings(words)] for words in ("%", "晨光", "没有这个")] == [
        [first],
        [other],
        [],
    ]


def test_sales_staff_cannot_reach_each_others_conversations(opened):
    workspace = opened()
    mine, theirs = (workspace.conversations(User(name=name, role="sales")) for name in ("one", "two"))
    conversation = say(mine, None, "客户有3个直播间")
    assert theirs.headings() == theirs.headings("直播") == []
    calls = {
        "open": (),
        "turns": (),
        "said": (1, 1),
        "jobs": (),
        "end": (),
        "delete": (),
        "continue_from": (),
    }
    for method, rest in (calls | {"send": ("5台",), "rename": ("x",), "rate": (1, 0)}).items():
        with pytest.raises(UserError, match="找不到"):
            getattr(theirs, method)(conversation, *rest)
    assert workspace.conversations(User(name="lead", role="admin")).open(conversation).turns == 1


@pytest.mark.parametrize("ending", ["goodbye", "button", "timeout"])
def test_each_ending_stores_a_summary_and_the_next_message_starts_afresh(opened, ending):
    workspace = opened()
    service = workspace.conversations(LOCAL)
    conversation = say(service, None, "客户有3个直播间")
    if ending == "goodbye":
        say(service, conversation, "再见")
    elif ending == "button":
        finished(service.end(conversation))
    else:
        opened(idle_seconds=0.05).serve()
        wait_until(lambda: ConversationStore(workspace.database).get(conversation).ended_by)
    ended = service.open(conversation)
    assert (ended.ended_by, ended.summary.quote.monthly_total) == (ending, 399)
    assert ended.summary.open == {"live_streaming": ("devices", "resolution", "budget")}
    assert service.open(say(service, conversation, "要装监控")).state.needs == {"surveillance": {}}
    assert service.open(finished(service.continue_from(conversation))).state.needs == {
        "live_streaming": {"rooms": 3}
    }


def test_the_next_customer_gets_a_conversation_of_their_own(opened):
    service = opened().conversations(LOCAL)
    first = say(service, None, "客户有3个直播间")
    second = say(service, first, "下一个客户，要装8个摄像头")
    assert service.open(first).summary.state.needs == {"live_streaming": {"rooms": 3}}
    assert service.open(second).state.needs == {"surveillance": {"cameras": 8}}


def test_ending_in_mid_reply_waits_for_the_reply(opened, scripted):
    gate = threading.Event()
    scripted.script = replying(Answer("这个方案很适合您。", gate=gate))
    service = opened(base_url=scripted.url).conversations(LOCAL)
    conversation = service.send(None, "客户有3个直播间").conversation
    ending = service.end(conversation)
    gate.set()
    assert service.open(finished(ending)).summary.state.needs == {"live_streaming": {"rooms": 3}}


def test_two_tabs_on_two_processes_lose_and_double_nothing(opened):
    services = [opened().conversations(LOCAL), opened().conversations(LOCAL)]
    conversation = say(services[0], None, "要装10个摄像头")
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: say(services[n % 2], conversation, "再加1个摄像头"), range(8)))
    counts = [turn.record.state.needs["surveillance"]["cameras"] for turn in services[1].turns(conversation)]
    assert counts == list(range(10, 19))


def test_a_message_that_is_sent_again_is_applied_once(opened):
    services = [opened().conversations(LOCAL), opened().conversations(LOCAL)]

    def send(number, conversation, text, message_id):
        job = services[number % 2].send(conversation, text, message_id=message_id)
        return job.result().reply, job.conversation

    with ThreadPoolExecutor(4) as pool:
        ((_, conversation),) = set(pool.map(lambda n: send(n, None, "要装10个摄像头", "a"), range(4)))
        assert len(set(pool.map(lambda n: send(n, conversation, "再加1个摄像头", "b"), range(4)))) == 1
    (heading,) = services[0].headings()
    assert heading.state.needs == {"surveillance": {"cameras": 11}}


def test_two_processes_make_one_conversation_of_a_new_session(opened):
    workspaces = [opened(), opened()]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: chat(workspaces[n % 2], "new", "你好"), range(4)))
    service = workspaces[0].conversations(LOCAL)
    assert [service.open(each.id).turns for each in service.headings()] == [4]


def test_a_user_who_has_signed_out_is_refused(workspace):
    token = add_team(workspace.accounts).sign_in("li", PASSWORD)
    user = workspace.accounts.visitor(token, on_this_machine=False)
    service, records = workspace.conversations(user), CustomerService(workspace, user)
    conversation, customer = say(service, None, "你好"), records.add(name="星耀传媒")
    workspace.accounts.sign_out(token)
    for call in (
        service.headings,
        lambda: service.send(None, "你好"),
        lambda: service.turns(conversation),
        lambda: records.add(name="晨光仓储"),
        lambda: records.file(customer.id),
        lambda: ListService(workspace, user).customers(Filter()),
        TodayService(workspace, user).reminders,
        lambda: workspace.accounts.set_profile(user, "李娜", ""),
    ):
        with refused("accounts.signed_out"):
            call()


def test_a_message_left_by_a_crash_is_answered_once(opened):
    workspaces = [opened(), opened()]
    conversation = say(workspaces[0].conversations(LOCAL), None, "要装10个摄像头")
    with ConversationStore(workspaces[0].database).change() as change:
        change.receive(InboxMessage(id="left", conversation=conversation, at=0, text="再加1个摄像头"))
    for job in [job for each in workspaces for job in each.conversations(LOCAL).jobs(conversation)]:
        finished(job)
    assert workspaces[1].conversations(LOCAL).open(conversation).state.needs == {
        "surveillance": {"cameras": 11}
    }


def test_a_lead_is_stored_only_on_confirmation_and_keeps_its_prices(opened):
    workspace = opened()
    service = workspace.conversations(LOCAL)
    conversation = say(service, None, "客户有3个直播间", "提交商机", "晨光服饰 13800000000")
    assert stored_leads(workspace) == []
    say(service, conversation, "确认")
    knowledge = workspace.knowledge(LOCAL)
    draft = knowledge.contents("products.csv")
    knowledge.publish(draft.but(products=tuple(each.but(monthly=Decimal(1)) for each in draft.products)))
    (lead,) = stored_leads(workspace)
    assert (lead.visit["state"]["customer"], lead.visit["quote"]["monthly_total"]) == ("晨光服饰", 399)
    assert service.turns(conversation)[0].record.offer.quote.monthly_total == 399


def test_a_lead_that_could_not_be_written_is_not_reported_as_submitted(workspace, monkeypatch):
    def fail(*_):
        raise DatabaseDown

    for text in ("客户有3个直播间", "转人工"):
        chat(workspace, "a", text)
    with monkeypatch.context() as patch:
        patch.setattr(CustomerRows, "save_opportunity", fail)
        with pytest.raises(DatabaseDown):
            chat(workspace, "a", "确认")
    assert "已登记" in chat(workspace, "a", "确认").reply
    assert [lead.wants_person for lead in stored_leads(workspace)] == [True]


def test_a_deleted_conversation_leaves_no_trace_on_disk(workspace):
    service = workspace.conversations(LOCAL)
    conversation = say(
        service, None, "3个直播间，电话13987654321", "合同能用火星文签吗13987654321", "转人工", "确认"
    )
    service.delete(conversation)
    files = [path for path in workspace.settings.home.rglob("*") if path.is_file()]
    assert [path.name for path in files if b"13987654321" in path.read_bytes()] == []
    assert stored_leads(workspace) == service.headings() == []


def test_a_terminal_session_times_out_too(workspace, monkeypatch):
    with monkeypatch.context() as patch:
        long_ago = time.time() - 1801
        patch.setattr(conversations.time, "time", lambda: long_ago)
        chat(workspace, "a", "客户有3个直播间")
    record = chat(workspace, "a", "要装监控")
    assert list(record.state.needs) == ["surveillance"]
    assert "自动结束" in record.notes[0]


def test_data_of_a_newer_version_is_refused(settings):
    with Database(settings).write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(UserError, match="升级"):
        Database(settings)


@pytest.mark.servers
def test_a_database_outage_is_explained_and_then_recovers(server_settings, postgres):
    with closing(Workspace(server_settings)) as workspace:
        service = workspace.conversations(LOCAL)
        conversation = say(service, None, "客户有3个直播间")
        postgres.stop()
        try:
            with pytest.raises(UserError, match="数据库暂时连不上"):
                service.send(conversation, "6台设备")
        finally:
            postgres.start()
        assert service.open(say(service, conversation, "6台设备")).turns == 2
