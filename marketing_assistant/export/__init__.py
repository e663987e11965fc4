"""Files to download. Every price in them comes from the stored quote, never from the live catalogue."""

from collections.abc import Iterable, Sequence
from typing import Literal

from marketing_assistant.dialogue.scenarios import Scenarios
from marketing_assistant.export.dossier import Dossier
from marketing_assistant.frozen import Language

__all__ = ["FileKind", "quote_file", "table_xlsx"]

FileKind = Literal["png", "pdf", "docx", "xlsx"]


def quote_file(kind: FileKind, dossier: Dossier, scenarios: Scenarios, language: Language) -> bytes:
    """A picture for a chat app, a PDF or Excel quotation, or a Word proposal."""
    from marketing_assistant.export.papers import PaperWriter

    writer = PaperWriter(dossier, scenarios, language)
    if kind == "docx":
        from marketing_assistant.export import word

        return word.paper_file(writer.proposal())
    if kind == "xlsx":
        from marketing_assistant.export import excel

        return excel.paper_file(writer.quotation())
    from marketing_assistant.export import pdf

    return pdf.paper_file(writer.quotation()) if kind == "pdf" else pdf.picture_file(writer.short_quotation())


def table_xlsx(header: Sequence[str], rows: Iterable[Sequence[object]], title: str) -> bytes:
    """One sheet of numbers, dates and text. No cell is a formula."""
    from marketing_assistant.export import excel

    return excel.table_file(header, rows, title)
