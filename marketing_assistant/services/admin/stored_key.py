"""The model key of the settings page, encrypted with a secret that is not in the database."""

import os
from base64 import urlsafe_b64encode
from collections.abc import Mapping
from hashlib import sha256
from secrets import token_urlsafe
from typing import Any

from cryptography.fernet import Fernet, InvalidToken
from filelock import FileLock

from marketing_assistant.settings import Settings

SECRET_FILE = "secret.key"


def sealed(environment: Settings, options: Mapping[str, Any]) -> dict[str, Any]:
    """The options as they are stored. A key that could not be decrypted stays until another is given."""
    stored = dict(options)
    if "api_key" in stored:
        key = stored.pop("api_key")
        stored["sealed_key"] = key and _cipher(environment).encrypt(key.encode()).decode()
    return stored


def unsealed(environment: Settings, stored: Mapping[str, Any]) -> dict[str, Any]:
    """The options with `api_key` in the clear. It is left out if another secret sealed it."""
    if not stored.get("sealed_key"):
        return dict(stored)
    try:
        return dict(stored) | {"api_key": _cipher(environment).decrypt(stored["sealed_key"]).decode()}
    except InvalidToken:
        return dict(stored)


def _cipher(environment: Settings) -> Fernet:
    secret = environment.secret.get_secret_value() if environment.secret else _secret_of_folder(environment)
    return Fernet(urlsafe_b64encode(sha256(secret.encode()).digest()))


def _secret_of_folder(environment: Settings) -> str:
    file = environment.home / SECRET_FILE
    with FileLock(file.with_suffix(".lock")):
        if not file.exists():
            with open(file, "x", opener=lambda path, flags: os.open(path, flags, 0o600)) as created:
                created.write(token_urlsafe(32))
        return file.read_text().strip()
