from contextlib import ExitStack, closing

import pytest
from httpx import Headers

from marketing_assistant.dialogue.state import State
from marketing_assistant.services import LOCAL, Workspace
from marketing_assistant.services.admin import active
from marketing_assistant.services.admin.checks import check_model
from marketing_assistant.settings import Settings
from marketing_assistant.store.conversations import ConversationStore
from marketing_assistant.wording import say
from tests.support.scripted import ScriptedModel
from tests.support.servers import wait_until
from tests.support.team import refused

pytestmark = pytest.mark.slow
KEY = "sk-typed-on-the-page"
ROLE = "prompts/reply/1-role.md"
STRATEGY = "knowledge_base/strategies/office.yaml"
SCENARIO = "knowledge_base/scenarios/office.yaml"
OFFICE = "办公室30个人要组网"


@pytest.fixture
def configuration(workspace):
    return workspace.configuration(LOCAL)


@pytest.fixture
def open_workspace(settings):
    with ExitStack() as opened:
        yield lambda given=None, **environment: opened.enter_context(
            closing(Workspace(given or Settings(home=settings.home, **environment)))
        )


def key_sent_to(model, settings):
    check_model(settings, "en")
    return Headers(model.headers[-1])["Authorization"].removeprefix("Bearer ")


def strategies(workspace):
    passages = workspace.assistant().turn(State(), OFFICE).passages
    return [passage.text for passage in passages if passage.kind == "strategy"]


def put(home, name, data):
    (home / name).parent.mkdir(parents=True, exist_ok=True)
    (home / name).write_bytes(data)


def test_another_process_follows_options_and_files(store_settings, open_workspace, monkeypatch):
    monkeypatch.setattr(active, "RECHECK_SECONDS", 0)
    one, other = open_workspace(store_settings), open_workspace(store_settings)
    before = other.assistant()
    assert other.assistant() is before
    one.configuration(LOCAL).set_options({"fusion": "rules_first"})
    one.configuration(LOCAL).save(STRATEGY, "strategy: [先送果篮]", 0)
    assert other.assistant().settings.fusion == "rules_first"
    assert strategies(other) == ["先送果篮"]


def test_the_sweep_uses_the_stored_idle_timeout(workspace, configuration):
    job = workspace.conversations(LOCAL).send(None, OFFICE)
    job.done.wait()
    configuration.set_options({"idle_seconds": 0.2})
    workspace.serve()
    store = ConversationStore(workspace.database)
    assert wait_until(lambda: store.get(job.conversation).ended_by) == "timeout"


def test_a_variable_wins_and_is_locked(configuration, open_workspace, monkeypatch):
    configuration.set_options({"idle_seconds": 60, "fusion": "rules_first"})
    monkeypatch.setenv("ASSISTANT_IDLE_SECONDS", "1800")
    restarted = open_workspace().configuration(LOCAL)
    assert (restarted.settings().idle_seconds, restarted.settings().fusion) == (1800, "rules_first")
    with refused("settings.locked", "ASSISTANT_IDLE_SECONDS"):
        restarted.set_options({"idle_seconds": 5})


def test_a_stored_key_goes_only_to_the_url_that_it_was_typed_for(configuration, settings, scripted):
    pasted = {"base_url": f" {scripted.url}/chat/completions ", "api_key": f"{KEY}\n"}
    configuration.set_options({"provider": "other"} | pasted)
    configuration.set_options({"base_url": f"{scripted.url}/", "model": "another"})
    assert key_sent_to(scripted, configuration.settings()) == KEY
    assert KEY not in repr(configuration.settings())
    with ScriptedModel() as elsewhere:
        assert key_sent_to(elsewhere, configuration.tried({"base_url": elsewhere.url})) == "none"
        configuration.set_options({"base_url": elsewhere.url})
        assert key_sent_to(elsewhere, configuration.settings()) == "none"
    assert all(KEY.encode() not in path.read_bytes() for path in settings.home.glob("assistant.db*"))


def test_a_stored_key_does_not_follow_a_url_from_the_environment(configuration, open_workspace, scripted):
    configuration.set_options({"provider": "other", "base_url": f"{scripted.url}/old", "api_key": KEY})
    restarted = open_workspace(base_url=scripted.url).configuration(LOCAL)
    assert key_sent_to(scripted, restarted.settings()) == "none"
    restarted.set_options({"model": "another"})
    assert key_sent_to(scripted, restarted.settings()) == "none"
    restarted.set_options({"api_key": "sk-again"})
    assert key_sent_to(scripted, restarted.settings()) == "sk-again"


def test_the_environments_key_does_not_follow_a_url_from_the_page(configuration, open_workspace, scripted):
    configuration.set_options({"provider": "other", "base_url": scripted.url, "model": "stored"})
    restarted = open_workspace(api_key="sk-environment").configuration(LOCAL)
    assert restarted.settings().model_dump(include={"provider", "base_url", "model"}) == {
        "provider": "auto",
        "base_url": None,
        "model": None,
    }
    for change in ({"base_url": scripted.url}, {"provider": "ollama"}):
        with refused("settings.locked", "OPENAI_API_KEY"):
            restarted.tried(change)


def test_the_model_can_be_switched_off(workspace, configuration, scripted):
    configuration.set_options({"provider": "vllm", "base_url": scripted.url, "api_key": KEY})
    assert workspace.assistant().model.name == "Qwen/Qwen3-8B"
    configuration.set_options({"provider": None, "base_url": None})
    assert workspace.assistant().model is None


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("base_url", url) for url in ("", "localhost:8000", "ftp://localhost", "http://me:pw@localhost")),
        *(("api_key", key) for key in ("sk 1", "密钥")),
        *(("model_timeout", 0), ("idle_seconds", -1), ("fusion", "both")),
    ],
)
def test_a_bad_option_is_refused(samples, name, value):
    with refused(f"settings.invalid.{name}"):
        samples.configuration(LOCAL).set_options({name: value})


@pytest.mark.parametrize(
    ("name", "old", "new", "refusal", "named"),
    [
        (STRATEGY, "tips:", "tipps:", "files.at_line", "tipps"),
        (STRATEGY, "tips:", "strategy:", "files.at_line", "strategy"),
        (SCENARIO, "ask: [", "ask: [desks, ", "errors.bad_file", "desks"),
        (SCENARIO, "formula: users * down_each", "formula: ceil() + users", "errors.bad_file", "ceil"),
        (ROLE, "。", "{% if %}", "errors.bad_file", "expression"),
        (ROLE, "。", "{{ needs + 1 }}", "errors.bad_file", "TypeError"),
        (ROLE, "。", "{% if false %}{{ nedes }}{% endif %}", "settings.unknown_names", "nedes"),
        ("prompts/reply/history.md", "reply | data", "reply", "settings.not_as_data", "data"),
        ("prompts/understand/8-message.md", "{{", "{{ txet }}{{", "errors.bad_file", "txet"),
        ("prompts/agent/system.md", "no_answer", "no_anser", "errors.bad_file", "no_anser"),
        ("prompts/agent/tools.yaml", "price_what_if:", "price:", "errors.bad_file", "price_what_if"),
    ],
)
def test_a_faulty_draft_is_refused_by_file_and_key(samples, name, old, new, refusal, named):
    configuration = samples.configuration(LOCAL)
    with refused(refusal, name.partition("/")[2], named):
        configuration.save(name, configuration.file(name).text.replace(old, new), 0)
    assert configuration.file(name).versions == []


def test_checking_a_draft_renders_every_prompt(samples, resources):
    configuration = samples.configuration(LOCAL)
    for name in (name for name in resources.names("prompts") if name.endswith(".md")):
        with refused("errors.bad_file", name):
            configuration.preview(name, "{{ undefined }}", OFFICE)


def test_a_preview_shows_the_draft_which_reaches_nothing_else(open_workspace, scripted):
    workspace = open_workspace(base_url=scripted.url)
    prompts = workspace.configuration(LOCAL).preview(STRATEGY, "strategy: [先送果篮]", OFFICE)
    layers = {layer.name: layer for layer in prompts["reply"]}
    assert "先送果篮" in layers["4-strategy"].text
    assert layers["4-strategy"].tokens == workspace.tokens.count(layers["4-strategy"].text)
    assert OFFICE in prompts["understand"][-1].text
    assert scripted.requests == []
    assert "先送果篮" not in strategies(workspace)
    assert workspace.knowledge(LOCAL).search("先送果篮", kinds=["strategy"], limit=1)[0].text != "先送果篮"


def test_versions_and_the_way_back(workspace, configuration):
    shipped = workspace.resources().files[ROLE]
    configuration.save(ROLE, "\ufeff第一版\r\n", 0)
    configuration.save(ROLE, "第二版", 1)
    with refused("settings.changed_meanwhile", ROLE):
        configuration.save(ROLE, "也基于第一版", 1)
    assert workspace.resources().files[ROLE] == "第二版"
    configuration.reset(ROLE, 2)
    assert workspace.resources().files[ROLE] == shipped
    assert [version.text for version in configuration.file(ROLE).versions] == [None, "第二版", "第一版\n"]


@pytest.mark.parametrize("language", ["zh", "en"])
def test_the_blank_strategy_can_be_saved(configuration, language):
    configuration.save(STRATEGY, say(language, "settings.templates.strategies"), 0)
    assert configuration.file(STRATEGY).edited


def test_no_file_is_made_outside_scenarios_and_strategies(samples):
    for name in ("../settings.yaml", "prompts/understand/9-more.md", "knowledge_base/scenarios/云.yaml"):
        with refused("settings.bad_id"):
            samples.configuration(LOCAL).save(name, "", 0)


def test_broken_files_stop_the_chat_and_are_repaired_one_by_one(settings, open_workspace, resources):
    put(settings.home, STRATEGY, b"stratgy: []")
    put(settings.home, SCENARIO, b"name: [")
    workspace = open_workspace()
    with refused("files.at_line", STRATEGY, "stratgy"):
        workspace.assistant()
    workspace.configuration(LOCAL).save(STRATEGY, "strategy: [先送果篮]", 0)
    with refused("files.at_line", SCENARIO):
        workspace.assistant()
    workspace.configuration(LOCAL).reset(SCENARIO, 0)
    assert workspace.resources().files[SCENARIO] == resources.files[SCENARIO]
    assert strategies(workspace) == ["先送果篮"]


def test_a_file_in_another_encoding_is_named(settings, open_workspace):
    put(settings.home, ROLE, "你是客户经理".encode("gbk"))
    workspace = open_workspace()
    with refused("settings.not_utf8", ROLE):
        workspace.assistant()
    put(settings.home, ROLE, "你是客户经理".encode())
    workspace.configuration(LOCAL).reload()
    assert workspace.resources().files[ROLE] == "你是客户经理"
