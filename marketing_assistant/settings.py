"""Settings, read from `ASSISTANT_*` and `OPENAI_*` variables."""

from datetime import date, datetime
from pathlib import Path
from typing import Any, Literal
from zoneinfo import ZoneInfo

from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from marketing_assistant.wording import UserError

Fusion = Literal["rules_first", "model_first", "combined"]
Provider = Literal["auto", "openai", "azure", "deepseek", "qwen", "ollama", "vllm", "other"]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="ASSISTANT_",
        env_ignore_empty=True,
        frozen=True,
        populate_by_name=True,
        hide_input_in_errors=True,
    )

    home: Path = Field(default_factory=lambda: Path.home() / ".marketing-assistant")
    database_url: SecretStr | None = None
    chroma_url: str | None = None
    secret: SecretStr | None = None
    """Encrypts the model key of the settings page, in place of the data folder's `secret.key`."""

    api_key: SecretStr | None = Field(default=None, validation_alias="OPENAI_API_KEY")
    base_url: str | None = Field(default=None, validation_alias="OPENAI_BASE_URL")
    model: str | None = None
    provider: Provider = "auto"
    fusion: Fusion = "combined"
    model_timeout: float = Field(default=15, gt=0)
    """Seconds that the model may stay silent."""
    turn_deadline: float = Field(default=40, gt=0)
    """Seconds that all of a turn's model calls may take together."""
    prompt_tokens: int = Field(default=20000, ge=1000)

    embedder: Literal["builtin", "openai", "local"] = "builtin"
    embedding_model: str | None = None
    embedding_url: str | None = None
    embedding_key: SecretStr | None = None

    idle_seconds: float = Field(default=1800, gt=0)
    max_questions: int = Field(default=2, ge=1)
    max_switches: int = Field(default=4, ge=1)
    max_foreign_values: int = Field(default=1, ge=1)
    max_message_chars: int = Field(default=4000, ge=1)
    quote_valid_days: int = Field(default=30, ge=1)

    team_name: str = ""
    team_logo: str = Field(default="", repr=False)
    """A PNG, in base64."""
    quote_terms: str = ""
    """The team's own terms, printed on every quote, one to a line."""
    default_region: str | None = None
    show_floors: bool = True
    """Whether sales staff see floor prices. Team leads always do."""
    waiver_needs_approval: bool = False
    time_zone: ZoneInfo = ZoneInfo("Asia/Shanghai")

    def today(self) -> date:
        return datetime.now(self.time_zone).date()

    @property
    def has_model(self) -> bool:
        return bool(self.api_key or self.base_url)


def load_settings(**overrides: Any) -> Settings:
    """The environment's settings under `overrides`, or a refusal that names the bad one."""
    try:
        return Settings(**overrides)
    except ValidationError as error:
        first = error.errors()[0]
        name = f"ASSISTANT_{first['loc'][0]}".upper()
        raise UserError("errors.bad_setting", name=name, problem=first["msg"]) from None
