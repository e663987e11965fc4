"""Files to download. Quotes are made from the stored visit alone, never from the live catalogue."""

from collections.abc import Iterable, Sequence

from marketing_assistant.dialogue.scenarios import Scenarios
from marketing_assistant.export.content import Contents
from marketing_assistant.frozen import Language
from marketing_assistant.visit import Visit

__all__ = ["proposal_docx", "quote_xlsx", "table_xlsx"]


def proposal_docx(visit: Visit, scenarios: Scenarios, language: Language, *, sample: bool = False) -> bytes:
    """A Word proposal for a visit that has a quote. `sample` marks its prices as invented."""
    from marketing_assistant.export import word

    return word.paper_file(Contents(visit, scenarios, language, sample).proposal())


def quote_xlsx(visit: Visit, scenarios: Scenarios, language: Language, *, sample: bool = False) -> bytes:
    """An Excel quote for a visit that has a quote. `sample` marks its prices as invented."""
    from marketing_assistant.export import excel

    return excel.paper_file(Contents(visit, scenarios, language, sample).quotation())


def table_xlsx(header: Sequence[str], rows: Iterable[Sequence[object]], title: str) -> bytes:
    """One sheet of numbers, dates and text. No cell is a formula."""
    from marketing_assistant.export import excel

    return excel.table_file(header, rows, title)
