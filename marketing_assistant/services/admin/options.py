"""The settings page's options, and how they rank under the environment's."""

import re
import unicodedata
from base64 import b64encode
from collections.abc import Mapping
from io import BytesIO
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import HttpUrl, SecretStr, ValidationError

from marketing_assistant.llm.providers import address_of
from marketing_assistant.settings import Settings
from marketing_assistant.wording import UserError

_OF_ENDPOINT = ("provider", "base_url", "model", "api_key")
"""Stored with the address that they were entered for, and used with no other."""
_OTHERS = (
    *("model_timeout", "idle_seconds", "fusion", "team_name", "team_logo", "quote_terms", "quote_valid_days"),
    *("default_region", "show_floors", "waiver_needs_approval", "time_zone"),
)
_PROSE = ("team_name", "quote_terms")
"""Kept as typed, with their full-width punctuation."""
LOGO_PIXELS = (600, 300)
MAX_LOGO_PIXELS = 25_000_000


def endpoint(settings: Settings) -> str:
    """Where the key would be sent."""
    return address_of(settings) if settings.has_model else ""


def locks(environment: Settings) -> dict[str, str]:
    """The options that the page cannot change, each with the variable that decides it."""
    locked = {
        name: str(Settings.model_fields[name].validation_alias or f"ASSISTANT_{name.upper()}")
        for name in (*_OF_ENDPOINT, *_OTHERS)
        if name in environment.model_fields_set and getattr(environment, name) is not None
    }
    if "api_key" in locked and "base_url" not in locked:  # or the page could send that key elsewhere
        return dict.fromkeys(("provider", "base_url"), locked["api_key"]) | locked
    return locked


def effective(environment: Settings, stored: Mapping[str, Any]) -> Settings:
    locked = locks(environment)

    def laid_over(names: tuple[str, ...]) -> Settings:
        free = {
            name: stored[name] for name in set(names) - locked.keys() if stored.get(name) not in (None, "")
        }
        if "time_zone" in free:
            free["time_zone"] = ZoneInfo(free["time_zone"])
        if "api_key" in free:
            free["api_key"] = SecretStr(free["api_key"])
        if "model_timeout" in free and "turn_deadline" not in environment.model_fields_set:
            free["turn_deadline"] = max(environment.turn_deadline, 2 * free["model_timeout"])
        return environment.model_copy(update=free)

    settings = laid_over((*_OF_ENDPOINT, *_OTHERS))
    return settings if endpoint(settings) == stored.get("endpoint") else laid_over(_OTHERS)


def changed(environment: Settings, stored: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """What to store after a change. The key stays only if the address does, or if it is among the changes."""
    locked = locks(environment)
    if name := next((name for name in changes if name in locked), None):
        raise UserError("settings.locked", variable=locked[name])
    given = {name: _checked(name, value) for name, value in changes.items()}
    options = dict(stored) | given
    if given.keys() & _OF_ENDPOINT:
        free = {name: options[name] for name in ("provider", "base_url") if options.get(name)}
        address = endpoint(environment.model_copy(update={k: v for k, v in free.items() if k not in locked}))
        if address != stored.get("endpoint"):
            options["api_key"] = given.get("api_key")
        if "base_url" in locked:
            options["base_url"] = None
        options["endpoint"] = address
    return options


def _checked(name: str, value: Any) -> Any:
    if isinstance(value, bytes):
        return _logo(value)
    if isinstance(value, str):
        value = (value if name in _PROSE else unicodedata.normalize("NFKC", value)).replace("\0", "").strip()
    if value is None or (value == "" and name != "base_url"):
        return None
    try:
        if name in ("api_key", "base_url") and not re.fullmatch("[!-~]+", value):
            raise UserError(f"settings.invalid.{name}")
        if name == "base_url":
            return _address(value)
        Settings.__pydantic_validator__.validate_assignment(Settings.model_construct(), name, value)
    except ValidationError:
        raise UserError(f"settings.invalid.{name}") from None
    return value


def _logo(data: bytes) -> str:
    """Any picture as a small PNG, in base64."""
    from PIL import Image

    png = BytesIO()
    try:
        picture = Image.open(BytesIO(data), formats=["PNG", "JPEG"])
        if picture.width * picture.height > MAX_LOGO_PIXELS:
            raise UserError("settings.invalid.team_logo")
        picture.thumbnail(LOGO_PIXELS)
        picture.convert("RGBA").save(png, "PNG")
    except (OSError, Image.DecompressionBombError):
        raise UserError("settings.invalid.team_logo") from None
    return b64encode(png.getvalue()).decode()


def _address(typed: str) -> str:
    """It is shown on the page, so it may hold no secret. Providers' manuals often give the full route."""
    url = HttpUrl(typed)
    if url.username or url.password or url.query or url.fragment:
        raise UserError("settings.invalid.base_url")
    return str(url).rstrip("/").removesuffix("/chat/completions")
