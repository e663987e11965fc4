"""How the OpenAI-compatible providers differ, and how one is recognised from its address."""

from typing import Any, NamedTuple
from urllib.parse import urlsplit

from marketing_assistant.settings import Settings


class Preset(NamedTuple):
    base_url: str
    model: str
    domains: tuple[str, ...] = ()
    openai_models: bool = False
    """Whether it serves OpenAI's own models, whose reasoning settings LangChain knows by name."""
    extra_body: dict[str, Any] | None = None
    """Mostly the provider's way to switch thinking off, which would only delay the first word."""
    reasoning_effort: str | None = None
    json_mode: bool = True
    prompt_tokens: int | None = None
    """What fits the provider's default context, where that is less than the usual budget."""


PRESETS = {
    "openai": Preset("https://api.openai.com/v1", "gpt-6-luna", ("openai.com",), openai_models=True),
    "azure": Preset(
        "",
        "gpt-6-luna",
        ("openai.azure.com", "cognitiveservices.azure.com", "services.ai.azure.com", "openai.azure.cn"),
        openai_models=True,
    ),
    "deepseek": Preset(
        "https://api.deepseek.com",
        "deepseek-flash",
        ("deepseek.com",),
        extra_body={"thinking": {"type": "disabled"}},
    ),
    "qwen": Preset(
        "https://dashscope.aliyuncs.com/compatible-mode/v1",
        "qwen-plus",
        ("aliyuncs.com",),
        extra_body={"enable_thinking": False},
    ),
    "ollama": Preset("http://localhost:11434/v1", "qwen2.5", reasoning_effort="none", prompt_tokens=3400),
    "vllm": Preset(
        "http://localhost:8000/v1",
        "Qwen/Qwen3-8B",
        extra_body={"chat_template_kwargs": {"enable_thinking": False}},
    ),
    "other": Preset("", "default", json_mode=False),
}


def provider_of(settings: Settings) -> str:
    """The provider that the settings name or, failing that, the one that their address belongs to."""
    if settings.provider != "auto":
        return settings.provider
    address = urlsplit(settings.base_url or PRESETS["openai"].base_url)
    for name, preset in PRESETS.items():
        if any(f".{address.hostname}".endswith(f".{domain}") for domain in preset.domains):
            return name
    return "ollama" if address.netloc.endswith(":11434") else "other"


def preset_for(settings: Settings) -> Preset:
    return PRESETS[provider_of(settings)]


def address_of(settings: Settings) -> str:
    """Where the key is sent. It is empty for a provider that has no address of its own."""
    return (settings.base_url or preset_for(settings).base_url).rstrip("/")
