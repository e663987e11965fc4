"""Price lists, FAQ sheets and documents, read into a draft. Nothing here stores or fetches anything."""

from marketing_assistant.importing.fields.columns import FIELDS, TEMPLATE_FIELDS, field_label
from marketing_assistant.importing.products import product_from_cells
from marketing_assistant.importing.readers.rows import MAX_FILE_BYTES, Refused
from marketing_assistant.importing.source import SUFFIXES, read_source

__all__ = [
    "FIELDS",
    "MAX_FILE_BYTES",
    "SUFFIXES",
    "TEMPLATE_FIELDS",
    "Refused",
    "field_label",
    "product_from_cells",
    "read_source",
]
