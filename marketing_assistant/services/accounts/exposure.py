"""Whether anyone but the person at this machine could be asking."""

from collections.abc import Mapping
from ipaddress import ip_address
from urllib.parse import urlsplit

_PROXY_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via")


def is_loopback(host: str | None) -> bool:
    try:
        return (host or "").lower() == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


def is_direct(headers: Mapping[str, str]) -> bool:
    """Whether a request was addressed to localhost and came through no proxy."""
    given = {name.lower(): value for name, value in headers.items()}
    if any(name.startswith(_PROXY_HEADERS) for name in given):
        return False
    addresses = (f"//{given.get('host', 'localhost')}", given.get("origin", "//localhost"))
    try:
        return all(is_loopback(urlsplit(address).hostname) for address in addresses)
    except ValueError:
        return False
