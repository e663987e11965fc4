"""HTTP clients for a model's or an embedder's endpoint."""

from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit


def is_local(url: str) -> bool:
    """Whether the address is on this machine or a private network, which a proxy could not reach."""
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_private
    except ValueError:
        return "." not in host or host.endswith((".localhost", ".local", ".internal"))


def http_clients(url: str) -> dict[str, Any]:
    """Arguments for `ChatOpenAI` and `OpenAIEmbeddings`. An unusable proxy setting raises ValueError."""
    # openai uses httpx if it is in sys.modules, even while Chroma's thread is still importing it.
    import httpx
    import openai

    options: dict[str, Any] = {"trust_env": not is_local(url), "verify": httpx.create_ssl_context()}
    return {
        "http_client": openai.DefaultHttpxClient(**options),
        "http_async_client": openai.DefaultAsyncHttpxClient(**options),
    }
