import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from argon2 import PasswordHasher
from typer.testing import CliRunner

from marketing_assistant.cli import app
from marketing_assistant.services import LOCAL
from marketing_assistant.services.accounts import service
from marketing_assistant.services.accounts.exposure import is_direct, is_loopback
from marketing_assistant.services.accounts.service import LOGIN_SECONDS, MAX_TRIES, PAUSE_SECONDS, Accounts
from marketing_assistant.store.database import Database
from marketing_assistant.wording import UserError
from tests.support.team import PASSWORD, accounts_in, add_team, refused


@pytest.fixture(autouse=True)
def _cheap_hashes(monkeypatch):
    """The real cost is a good part of a second for each password. The browser tests pay it."""
    monkeypatch.setattr(service, "_HASHER", PasswordHasher(1, 8, 1))


@pytest.fixture
def accounts(settings):
    with accounts_in(settings.home) as opened:
        yield add_team(opened)


@pytest.fixture
def two_processes(store_settings):
    with closing(Database(store_settings)) as one, closing(Database(store_settings)) as other:
        yield add_team(Accounts(one)), Accounts(other)


def signed_in(accounts, name):
    return accounts.visitor(accounts.sign_in(name, PASSWORD), False)


def conversation_of(conversations):
    job = conversations.send(None, "你好")
    job.done.wait()
    return job.conversation


def later(monkeypatch, seconds):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + seconds)


def test_a_login_holds_in_another_process_until_signing_out(two_processes):
    one, other = two_processes
    token = one.sign_in(" ＬＩ ", PASSWORD)
    assert other.visitor(token, False).model_dump() == {"name": "li", "role": "sales"}
    other.sign_out(token)
    assert one.visitor(token, True) is None


def test_a_login_expires(accounts, monkeypatch):
    token = accounts.sign_in("li", PASSWORD)
    later(monkeypatch, LOGIN_SECONDS + 1)
    assert accounts.visitor(token, True) is None


def test_only_hashes_are_stored(accounts, settings):
    token = accounts.sign_in("li", PASSWORD)
    with refused("accounts.wrong"):
        accounts.sign_in(PASSWORD, "typed in the wrong field")
    stored = b"".join(path.read_bytes() for path in settings.home.glob("assistant.db*"))
    assert b"$argon2id$" in stored
    assert PASSWORD.encode() not in stored
    assert token.encode() not in stored


@pytest.mark.parametrize("name", ["li", "nobody"])
def test_tries_are_throttled_across_processes_whether_or_not_the_name_exists(
    two_processes, monkeypatch, name
):
    def try_once(number):
        with pytest.raises(UserError) as caught:
            two_processes[number % 2].sign_in(name, "wrong")
        return caught.value.key

    with ThreadPoolExecutor(8) as pool:
        refusals = sorted(pool.map(try_once, range(MAX_TRIES + 3)))
    assert refusals == ["accounts.throttled"] * 3 + ["accounts.wrong"] * MAX_TRIES
    with refused("accounts.throttled", "5"):
        two_processes[0].sign_in(name, PASSWORD)
    assert signed_in(two_processes[0], "wang")
    later(monkeypatch, PAUSE_SECONDS + 1)
    assert try_once(0) == "accounts.wrong"


def test_a_new_password_lifts_the_throttle(accounts):
    for _ in range(MAX_TRIES):
        with refused("accounts.wrong"):
            accounts.sign_in("li", "\0\ud800")
    accounts.set_password(LOCAL, "li", PASSWORD)
    assert signed_in(accounts, "li")


def test_changing_ones_password_needs_the_old_one_and_ends_other_logins(accounts):
    li = signed_in(accounts, "li")
    with refused("accounts.wrong_old"):
        accounts.change_password(li, "a guess", "a new password")
    token = accounts.change_password(li, PASSWORD, "a new password")
    assert accounts.visitor(token, False).name == "li"
    with refused("accounts.signed_out"):
        li.confirm()
    with refused("accounts.wrong"):
        accounts.sign_in("li", PASSWORD)


def test_the_last_admin_stays_even_if_two_remove_each_other(two_processes):
    one, other = two_processes
    with refused("accounts.last_admin"):
        one.set_role(LOCAL, "lead", "sales")
    one.set_role(LOCAL, "li", "admin")

    def remove(accounts, name):
        with suppress(UserError):
            accounts.remove(LOCAL, name)

    with ThreadPoolExecutor() as pool:
        list(pool.map(remove, (one, other), ("lead", "li")))
    assert sorted(user.role for user in one.all(LOCAL)) == ["admin", "sales"]


@pytest.mark.parametrize(
    ("name", "password", "refusal"),
    [
        ("", PASSWORD, "bad_name"),
        ("张 三", PASSWORD, "bad_name"),
        ("<b>", PASSWORD, "bad_name"),
        ("x" * 41, PASSWORD, "bad_name"),
        ("LI", PASSWORD, "taken"),
        ("张三", "short", "bad_password"),
    ],
)
def test_a_bad_account_is_refused(accounts, name, password, refusal):
    with refused(f"accounts.{refusal}"):
        accounts.add(LOCAL, name, password, "sales")


def test_sales_staff_manage_nothing(workspace):
    accounts = add_team(workspace.accounts)
    li = signed_in(accounts, "li")
    for call in (
        lambda: accounts.all(li),
        lambda: accounts.add(li, "zhao", PASSWORD, "admin"),
        lambda: accounts.set_role(li, "li", "admin"),
        lambda: accounts.set_password(li, "lead", PASSWORD),
        lambda: accounts.remove(li, "wang"),
        lambda: workspace.configuration(li),
        lambda: workspace.knowledge(li),
    ):
        with refused("errors.admin_only"):
            call()


def test_what_an_open_page_holds_stops_working_with_its_account(workspace):
    accounts = add_team(workspace.accounts)
    accounts.set_role(LOCAL, "wang", "admin")
    conversations = workspace.conversations(signed_in(accounts, "li"))
    configuration = workspace.configuration(signed_in(accounts, "wang"))
    conversation = conversation_of(conversations)
    accounts.remove(LOCAL, "li")
    accounts.set_role(LOCAL, "wang", "sales")
    for call in (
        lambda: conversations.send(None, "你好"),
        lambda: conversations.delete(conversation),
        lambda: configuration.set_options({"fusion": "rules_first"}),
        lambda: configuration.save("prompts/reply/1-role.md", "", 0),
    ):
        with refused("accounts.signed_out"):
            call()

    accounts.add(LOCAL, "li", PASSWORD, "sales")
    with refused("errors.no_conversation"):
        workspace.conversations(signed_in(accounts, "li")).open(conversation)
    assert workspace.conversations(signed_in(accounts, "lead")).open(conversation).turns == 1


def test_the_first_admin_takes_over_from_the_person_on_localhost(workspace):
    accounts = workspace.accounts
    assert accounts.visitor("", False) is None
    alone = accounts.visitor("", True)
    conversation = conversation_of(workspace.conversations(alone))
    with refused("accounts.first_is_admin"):
        accounts.add(alone, "li", PASSWORD, "sales")
    accounts.add(alone, "lead", PASSWORD, "admin")
    assert [each.id for each in workspace.conversations(signed_in(accounts, "lead")).headings()] == [
        conversation
    ]
    assert accounts.visitor("", True) is None
    with refused("accounts.signed_out"):
        accounts.add(alone, "intruder", PASSWORD, "admin")


def test_only_loopback_addresses_are_this_machine():
    assert all(map(is_loopback, ["localhost", "127.0.0.1", "::1"]))
    assert not any(map(is_loopback, [None, "", "0.0.0.0", "::", "192.0.2.1", "localhost.example"]))


@pytest.mark.parametrize(
    ("headers", "direct"),
    [
        ({"Host": "localhost:8501", "Origin": "http://localhost:8501"}, True),
        ({"Host": "[::1]:8501"}, True),
        ({"Host": "sales.example"}, False),
        ({"Host": "[broken"}, False),
        ({"Host": "127.0.0.1:8501", "Origin": "https://sales.example"}, False),
        ({"Host": "localhost", "X-Forwarded-For": "192.0.2.1"}, False),
        ({"Host": "localhost", "forwarded": "for=192.0.2.1"}, False),
    ],
)
def test_a_request_through_a_proxy_is_not_direct(headers, direct):
    assert is_direct(headers) is direct


def test_the_users_commands(settings):
    def users(*arguments, typed=f"{PASSWORD}\r\n"):
        return CliRunner().invoke(app, ["users", *arguments], typed, {"ASSISTANT_HOME": str(settings.home)})

    assert [users("add", name).exit_code for name in ("lead", "张三", "lead")] == [0, 0, 1]
    assert users("list").output == "lead\tadmin\n张三\tsales\n"
    assert users("password", "张三", typed="a new password").exit_code == 0
    with accounts_in(settings.home) as accounts:
        assert accounts.sign_in("lead", PASSWORD) and accounts.sign_in("张三", "a new password")
    assert [users("remove", name).exit_code for name in ("lead", "nobody", "张三")] == [1, 1, 0]
    assert users("list").output == "lead\tadmin\n"
