"""The wording of a customer's file."""

from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal

from marketing_assistant.catalog.prices import fen
from marketing_assistant.dialogue.scenarios import Scenarios
from marketing_assistant.export.paper import PaperCell, PaperSection, PaperTable
from marketing_assistant.frozen import Language
from marketing_assistant.phrases import Phrases
from marketing_assistant.wording import entry, say


class _WrittenPhrases(Phrases):
    def money(self, amount: Decimal) -> str:
        """With thousands marked, as in the tables."""
        return say(self.language, "documents.money", amount=f"{fen(amount):,.2f}".removesuffix(".00"))


class PaperWords:
    def __init__(self, scenarios: Scenarios, language: Language) -> None:
        self.language = language
        self.phrases: Phrases = _WrittenPhrases(scenarios, language, to_customer=True)

    def __call__(self, key: str, /, **values: object) -> str:
        """A message of the `documents` topic. Decimals are money, and dates are dates."""
        shown = {name: self._shown(value) for name, value in values.items()}
        return say(self.language, f"documents.{key}", **shown)

    def _shown(self, value: object) -> object:
        if isinstance(value, Decimal):
            return self.phrases.money(value)
        return self("date", y=value.year, m=value.month, d=value.day) if isinstance(value, date) else value

    def labelled(self, key: str, text: object) -> str:
        return self("labelled", label=self(f"labels.{key}"), text=text) if text else ""

    def scenario(self, intent: str) -> str:
        """A scenario at the head of a cell or a remark."""
        name = self.phrases.scenario(intent)
        return name[:1].upper() + name[1:]

    def section(
        self,
        key: str,
        *,
        paragraphs: Iterable[str] = (),
        table: PaperTable | None = None,
        remarks: Iterable[str] = (),
    ) -> PaperSection:
        """Empty and repeated sentences are left out, and so is a table with no rows."""
        said, remarked = (list(dict.fromkeys(filter(None, each))) for each in (paragraphs, remarks))
        return PaperSection(self(f"{key}.heading"), said, table if table and table.rows else None, remarked)

    def table(
        self, key: str, spans: Sequence[int], rows: Sequence[Sequence[PaperCell]], strong: int | None = None
    ) -> PaperTable:
        return PaperTable(spans, entry(self.language, f"documents.{key}.header"), rows, strong)


def stacked(*lines: str) -> str:
    return "\n".join(filter(None, lines))
