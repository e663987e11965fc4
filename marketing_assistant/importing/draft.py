"""What an importer made of a file, before it is published."""

from marketing_assistant.catalog.product import Product
from marketing_assistant.frozen import Frozen, Text
from marketing_assistant.passage import Passage


class ColumnReading(Frozen):
    key: str
    """Names this column of this table, for `read_source(columns=...)`."""
    table: str
    header: str
    field: str | None
    """What it was read as, or None where it was left out."""
    guessed: bool = False
    """Matched by meaning and not by the synonym list, so worth a look."""
    example: str = ""


class Remark(Frozen):
    """A skipped row or a doubt, with where it stood."""

    place: Text
    reason: Text


class ImportChoice(Frozen):
    value: str
    label: Text


class ImportQuestion(Frozen):
    """One answer settles a whole column or table. Until then, its products have a doubt."""

    key: str
    """The same in every file of this layout, so that an answer can be remembered."""
    text: Text
    choices: tuple[ImportChoice, ...]
    """The first is the importer's guess."""
    products: tuple[str, ...] = ()
    answer: str | None = None


class Draft(Frozen):
    name: str
    products: tuple[Product, ...] = ()
    passages: tuple[Passage, ...] = ()
    """FAQ entries and document passages."""
    columns: tuple[ColumnReading, ...] = ()
    skipped: tuple[Remark, ...] = ()
    warnings: tuple[Remark, ...] = ()
    questions: tuple[ImportQuestion, ...] = ()
