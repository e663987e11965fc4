import json
import os
import subprocess
import sys
import threading

import pytest
from typer.testing import CliRunner

from marketing_assistant.cli import app
from tests.support.browser import COMMAND, ROOT
from tests.support.scripted import Answer
from tests.support.servers import wait_until
from tests.support.stores import environment
from tests.support.talk import replying
from tests.support.warm import warmed

pytestmark = pytest.mark.slow


@pytest.fixture
def run(tmp_path):
    warmed(tmp_path / "home")

    def invoke(*arguments, input=None, env=None):
        env = {"ASSISTANT_HOME": str(tmp_path / "home")} | (env or {})
        return CliRunner().invoke(app, list(map(str, arguments)), input, env, catch_exceptions=False)

    return invoke


def messages(*pairs):
    return "".join(json.dumps({"session": session, "text": text}) + "\n" for session, text in pairs)


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_help_imports_nothing_heavy():
    code = "import sys, marketing_assistant.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert not {"streamlit", "sqlalchemy", "pydantic", "chromadb", "numpy"} & set(loaded)


def test_the_server_can_answer_before_the_product_is_imported():
    code = "import sys, app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "streamlit" in loaded
    assert not {"marketing_assistant.services", "sqlalchemy", "chromadb"} & set(loaded)


def test_alembic_is_imported_only_when_there_is_something_to_migrate(tmp_path):
    code = (
        "import sys; from marketing_assistant.settings import Settings;"
        "from marketing_assistant.store.database import Database;"
        "Database(Settings(home=sys.argv[1], database_url=None)); print('alembic' in sys.modules)"
    )
    command = [sys.executable, "-c", code, str(tmp_path)]
    assert [subprocess.check_output(command, cwd=ROOT).strip() for _ in range(2)] == [b"True", b"False"]


def test_json_sessions_interleave_and_resume_in_a_later_run(run):
    first, _ = records(run("chat", "--json", input=messages(("a", "客户有3个直播间"), (7, "要装8个摄像头"))))
    assert first | {"reply": "", "note": ""} == {
        "session": "a",
        "route": "sales",
        "intent": "live_streaming",
        "needs": {"live_streaming": {"rooms": 3}},
        "asked": ["devices", "resolution"],
        "products": ["直播宽带 50M"],
        "sources": ["products.csv"],
        "quote": {
            "lines": [
                {
                    "intent": "live_streaming",
                    "product": "直播宽带 50M",
                    "site": None,
                    "quantity": 1,
                    "monthly": 399,
                    "one_off": 200,
                }
            ],
            "monthly_total": 399,
            "one_off_total": 200,
            "yearly_total": 3990,
            "two_year_total": 7180,
            "terms": {
                "payment": "monthly",
                "discount": 1,
                "dedicated": False,
                "contract_months": None,
                "region": None,
            },
            "contract_months": 12,
            "contract_total": 4988,
            "approval": None,
        },
        "reply": "",
        "note": "",
        "ended": False,
        "model_calls": 0,
        "fallback": None,
        "understood": True,
        "stopped": [],
    }
    later, goodbye, fresh = records(
        run("chat", "--json", input=messages((7, "30天"), (7, "再见"), (7, "你好")))
    )
    assert (later["session"], later["needs"]) == (7, {"surveillance": {"cameras": 8, "retention_days": 30}})
    assert (goodbye["ended"], "8个摄像头" in goodbye["note"], fresh["needs"]) == (True, True, {})


def test_a_bad_line_gets_an_error_and_the_run_goes_on(run):
    lines = 'not json\n[1]\n{"session": "a"}\n\n' + messages(
        ("a", ""), ("a", "长" * 5000), ("a", "3个直播间\0\ud800")
    )
    *refused, good = records(run("chat", "--json", input=lines))
    assert [bool(each["error"]) for each in refused] == [True] * 5
    assert good["needs"] == {"live_streaming": {"rooms": 3}}


def test_the_terminal_chat_shows_the_mode_the_reply_and_its_source(run):
    output = run("chat", input="客户有3个直播间\n").stdout
    assert all(part in output for part in ("规则模式", "直播宽带 50M", "products.csv"))


def test_import_replace_search_and_remove(run, tmp_path):
    sheet = tmp_path / "价目.csv"
    assert run("kb", "remove", "--all").exit_code == 0
    for price in ("500", "450.5"):
        sheet.write_text(
            f"产品名称,适用场景,类别,月费,上行\n星河直播,网络直播,线路,{price},80\n", encoding="utf-8"
        )
        assert run("kb", "import", sheet).exit_code == 0
    known = {
        "name": "星河直播",
        "intents": ["live_streaming"],
        "category": "线路",
        "monthly": 450.5,
        "uplink_mbps": 80,
    }
    unknown = dict.fromkeys(("yearly", "one_off", "downlink_mbps", "static_ips", "retention_days"))
    assert records(run("kb", "products", "--json")) == [
        known | unknown | {"source": "价目.csv", "confirmed": True}
    ]
    hits, none = records(run("kb", "search", "--json", input="星河直播\n\n"))
    assert (set(hits[0]), hits[0]["source"], none) == ({"text", "source", "score"}, "价目.csv", [])

    sheet.write_text("产品名称,月费\n星河直播,-1\n", encoding="utf-8")
    refused = run("kb", "import", sheet)
    assert (refused.exit_code, "2" in refused.stderr) == (1, True)
    assert run("kb", "remove", "没有.csv").exit_code == 1
    assert records(run("kb", "products", "--json"))[0]["monthly"] == 450.5
    assert run("kb", "remove", "价目.csv").exit_code == 0
    assert run("kb", "products", "--json").stdout == ""


def test_doctor_names_what_is_wrong_and_never_the_key(run, scripted):
    assert run("doctor").exit_code == 0
    scripted.script = lambda request: Answer(status=401)
    result = run("doctor", env={"OPENAI_BASE_URL": scripted.url, "OPENAI_API_KEY": "sk-secret"})
    assert (result.exit_code, "拒绝了密钥" in result.output, "sk-secret" in result.output) == (1, True, False)


def test_kill_9_in_mid_turn_loses_no_acknowledged_turn(run, store_settings, scripted):
    scripted.script = replying("好的，没有问题。")
    env = os.environ | environment(store_settings) | {"OPENAI_BASE_URL": scripted.url}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "chat", "--json"], env=env, cwd=ROOT, bufsize=0, **pipes) as process:
        process.stdin.write(messages(("a", "要装10个摄像头")).encode())
        first = json.loads(process.stdout.readline())
        assert first.get("intent") == "surveillance", first
        gate, before = threading.Event(), len(scripted.requests)
        scripted.script = replying(Answer("好的，没有问题。", gate=gate))
        process.stdin.write(messages(("a", "再加5个摄像头")).encode())
        wait_until(lambda: len(scripted.requests) > before)
        process.kill()
    gate.set()
    (resumed,) = records(
        run("chat", "--json", input=messages(("a", "存30天")), env=environment(store_settings))
    )
    assert resumed["needs"] == {"surveillance": {"cameras": 10, "retention_days": 30}}
