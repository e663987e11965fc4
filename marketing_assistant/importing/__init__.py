"""Price lists, FAQ sheets and documents, read into a draft. Nothing here stores anything."""

from marketing_assistant.importing.edits import product_from_rows
from marketing_assistant.importing.fields.column_words import ignored_column_edits
from marketing_assistant.importing.fields.names import FIELDS, TEMPLATE_FIELDS, field_label
from marketing_assistant.importing.readers.formats import SUFFIXES
from marketing_assistant.importing.readers.rows import MAX_FILE_BYTES, Refused
from marketing_assistant.importing.source import read_source

__all__ = [
    "FIELDS",
    "MAX_FILE_BYTES",
    "SUFFIXES",
    "TEMPLATE_FIELDS",
    "Refused",
    "field_label",
    "ignored_column_edits",
    "product_from_rows",
    "read_source",
]
