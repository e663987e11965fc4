"""Each provider as a loopback mock that answers the way its documentation describes."""

import pytest
from pydantic import BaseModel

from marketing_assistant.llm.client import Model
from marketing_assistant.llm.faults import ModelFailure
from marketing_assistant.llm.network import is_local
from marketing_assistant.llm.providers import provider_of
from marketing_assistant.llm.trial import try_model
from marketing_assistant.settings import Settings
from tests.support.scripted import Answer, capable

HELLO = [("user", "你好")]


class Shape(BaseModel):
    ok: bool


def refusal(message, code=None, status=400):
    return Answer(status=status, error={"message": message, "code": code})


def model_of(scripted, provider="auto", **settings):
    return Model(Settings(base_url=scripted.url, provider=provider, **settings))


def fault_of_stream(model):
    with pytest.raises(ModelFailure) as failure:
        list(model.turn().stream("test", HELLO))
    return failure.value.fault


@pytest.mark.parametrize(
    ("url", "provider"),
    [
        (None, "openai"),
        ("https://api.deepseek.com/v1", "deepseek"),
        ("https://dashscope-intl.aliyuncs.com/compatible-mode/v1", "qwen"),
        ("https://ws-1.cn-beijing.maas.aliyuncs.com/compatible-mode/v1", "qwen"),
        ("https://example.openai.azure.com/openai/v1/", "azure"),
        ("http://localhost:11434/v1", "ollama"),
        ("https://gateway.example/api.openai.com/v1", "other"),
    ],
)
def test_the_provider_is_recognised_by_its_host(url, provider):
    assert provider_of(Settings(base_url=url)) == provider


@pytest.mark.parametrize(
    ("provider", "fields"),
    [
        ("openai", {"max_completion_tokens", "response_format", "reasoning_effort"}),
        ("azure", {"max_completion_tokens", "response_format", "reasoning_effort"}),
        ("deepseek", {"max_tokens", "response_format", "thinking"}),
        ("qwen", {"max_tokens", "response_format", "enable_thinking"}),
        ("ollama", {"max_tokens", "response_format", "reasoning_effort"}),
        ("vllm", {"max_tokens", "response_format", "chat_template_kwargs"}),
        ("auto", {"max_tokens"}),
    ],
)
def test_each_provider_passes_the_trial_with_only_the_fields_that_it_takes(scripted, provider, fields):
    scripted.script = capable
    assert try_model(model_of(scripted, provider)).outcomes == {
        "streaming": None,
        "json": None,
        "tools": None,
    }
    assert set(scripted.requests[1]) - {"model", "messages", "stream", "stream_options"} == fields
    assert scripted.requests[2].get("reasoning_effort", "none") == "none"


@pytest.mark.parametrize("name", ["gpt-6-luna", "gpt-9-unheard-of", "a-deployment-name"])
def test_a_reasoning_model_takes_tools(scripted, name):
    def server(request):
        if request.get("tools") and request.get("reasoning_effort") != "none":
            return refusal("Function tools with reasoning_effort are not supported in /v1/chat/completions.")
        return capable(request)

    scripted.script = server
    assert try_model(model_of(scripted, "azure", model=name)).ok


def test_an_older_model_is_sent_no_reasoning_effort_and_one_that_must_reason_uses_responses(scripted):
    assert model_of(scripted, "openai", model="gpt-4.1-mini").chat.reasoning_effort is None
    assert model_of(scripted, "openai", model="gpt-6-astra").chat.use_responses_api


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        (refusal("Insufficient Balance", status=402), "unpaid"),
        (refusal("Access denied, please make sure your account is in good standing.", "Arrearage"), "unpaid"),
        (refusal("You exceeded your current quota.", "insufficient_quota", 429), "quota"),
        (
            refusal("The free tier of the model has been exhausted.", "AllocationQuota.FreeTierOnly", 403),
            "quota",
        ),
        (
            refusal("Allocated quota exceeded, please increase your limit.", "insufficient_quota", 429),
            "rate_limit",
        ),
        (refusal("Rate limit reached.", "rate_limit_exceeded", 429), "rate_limit"),
        (refusal("Content Exists Risk"), "content_filter"),
        (refusal("The response was filtered.", "content_filter"), "content_filter"),
        (
            Answer("您好", error={"message": "Inappropriate output.", "code": "data_inspection_failed"}),
            "content_filter",
        ),
        (Answer("您好", finish="content_filter"), "content_filter"),
        (Answer("价格是19", finish="insufficient_system_resource"), "cut"),
        (refusal("This model's maximum context length is 4096 tokens."), "too_long"),
        (refusal("The model does not exist.", "model_not_found", 404), "refused"),
        (refusal("Incorrect API key.", "invalid_api_key", 401), "auth"),
    ],
)
def test_each_cause_is_named_and_only_an_outage_pauses_the_model(scripted, answer, fault):
    scripted.script = lambda request: answer
    model = model_of(scripted)
    assert [fault_of_stream(model), fault_of_stream(model)] == [fault, fault]
    assert model.paused == (fault == "rate_limit")


def test_json_that_the_server_cut_short_is_not_taken(scripted):
    scripted.script = lambda request: Answer('{"ok": true}', finish="insufficient_system_resource")
    with pytest.raises(ModelFailure, match="cut"):
        model_of(scripted, "deepseek").turn().ask_json("test", HELLO, Shape)


def test_refused_json_mode_is_left_out_from_then_on_and_the_trial_says_so(scripted):
    scripted.script = lambda request: (
        refusal("response_format is not supported") if "response_format" in request else capable(request)
    )
    model = model_of(scripted, "qwen")
    assert "不接受 JSON 模式" in try_model(model).text("zh")
    turn = model.turn()
    assert (turn.ask_json("test", HELLO, Shape).ok, len(turn.calls), turn.faults) == (True, 1, [])


def test_the_trial_names_what_a_model_cannot_do(scripted):
    scripted.script = lambda request: "OK"
    trial = try_model(model_of(scripted))
    assert trial.outcomes == {"streaming": None, "json": "nonsense", "tools": "tools"}
    assert "工具调用：这个模型不支持" in trial.text("zh")


def test_ollama_gets_a_prompt_that_fits_its_default_context_unless_a_budget_is_set(scripted):
    assert model_of(scripted, "ollama").prompt_tokens < 4096
    assert model_of(scripted, "ollama", prompt_tokens=9000).prompt_tokens == 9000


def test_a_provider_with_no_address_is_not_taken_for_openai():
    assert fault_of_stream(Model(Settings(provider="other", api_key="secret"))) == "no_address"


@pytest.fixture
def proxy_variable(monkeypatch):
    for name in ("no_proxy", "http_proxy", "https_proxy", "all_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    return monkeypatch.setenv


@pytest.mark.parametrize(("variable", "scheme"), [("HTTP_PROXY", "http"), ("all_proxy", "socks5")])
def test_a_local_model_is_reached_past_any_proxy(scripted, proxy_variable, variable, scheme):
    with type(scripted)() as proxy:
        proxy_variable(variable, f"{scheme}://127.0.0.1:{proxy.server.server_port}")
        assert "".join(model_of(scripted).turn().stream("test", HELLO)) == "好的。"
        assert proxy.requests == []


def test_a_remote_model_goes_through_the_proxy_and_an_unusable_one_is_named(scripted, proxy_variable):
    remote, port = Settings(base_url="http://model.example/v1"), scripted.server.server_port
    proxy_variable("all_proxy", f"http://127.0.0.1:{port}")
    assert "".join(Model(remote).turn().stream("test", HELLO)) == "好的。"
    proxy_variable("all_proxy", f"socks5://127.0.0.1:{port}")
    assert Model(remote).chat.model_name == "default"
    proxy_variable("all_proxy", f"socks4://127.0.0.1:{port}")
    assert fault_of_stream(Model(remote)) == "proxy"


def test_which_addresses_are_local():
    assert all(map(is_local, ["http://localhost:1/v1", "http://[::1]/v1", "http://gpu-server:8000/v1"]))
    assert not is_local("https://model.example/v1")
