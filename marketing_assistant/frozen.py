"""The base of every value that passes between layers."""

from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, model_validator

Language = Literal["zh", "en"]


class Frozen(BaseModel):
    """An immutable value that rejects unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed."""
        return self.model_copy(update=changes)


class Text(Frozen):
    """Wording in both languages. A plain string in a file is Chinese and stands in for English."""

    zh: str
    en: str = ""

    @model_validator(mode="before")
    @classmethod
    def _from_string(cls, data: Any) -> Any:
        return {"zh": data} if isinstance(data, str) else data

    def __getitem__(self, language: Language) -> str:
        return self.en if language == "en" and self.en else self.zh
