"""Asks a model how a file is laid out. It sees no amounts, and answers with cell references."""

import re

from marketing_assistant.importing.fields.names import FIELDS, field_label
from marketing_assistant.importing.readers.formats import read_sheets
from marketing_assistant.importing.readers.rows import ImportReport, Refused, Sheet, column_letters
from marketing_assistant.importing.structure.given import FileStructure
from marketing_assistant.llm.client import ModelTurn
from marketing_assistant.resources import Resources
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.numerals import numerals

MAX_LISTING = 20_000
_MAX_CELL = 80
_SPEED = re.compile(r" ?(?:(?:[mg](?:bps)?(?![a-z])|兆)(?!.?元)|天)")
_TERM = re.compile(r"年|个月| ?(?:year|month)")
_MONEY = re.compile("[元块折成]")


def without_amounts(text: str) -> str:
    """The text with # for every number but speeds, days and lengths of term."""
    plain, pieces, at = folded(text), [], 0
    for each in numerals(plain):
        word = each.end - each.start == 1 and each.value < 10 and not plain[each.start].isdigit()
        term = each.value <= 36 and _TERM.match(plain, each.end)
        if not (_SPEED.match(plain, each.end) or term or (word and not _MONEY.match(plain, each.end))):
            pieces += [plain[at : each.start], "#"]
            at = each.end
    return "".join(pieces) + plain[at:]


def _listing(sheets: list[Sheet]) -> str:
    lines: list[str] = []
    length = 0
    for number, sheet in enumerate(sheets, 1):
        lines.append(f"sheet {number}: {without_amounts(sheet.name)}")
        for place, row in enumerate(sheet.rows, 1):
            cells = (
                f"{column_letters(at)}{place}={' '.join(without_amounts(cell[:500]).split())[:_MAX_CELL]}"
                for at, cell in enumerate(row.cells)
                if cell and (at not in row.spanned or len(row.filled) > 1)
            )
            lines.append(" | ".join(cells))
            if (length := length + len(lines[-1])) > MAX_LISTING:
                raise Refused("too_large_to_propose")
    return "\n".join(lines)


def propose_structure(name: str, data: bytes, turn: ModelTurn, resources: Resources) -> FileStructure:
    """A structure for `read_source`, which leaves its products in doubt until a person confirms them.

    Raises `Refused` or `ModelFailure`.
    """
    listing = _listing(read_sheets(name, data, ImportReport()))
    fields = {
        field: field_label(field, "zh") for field in FIELDS if field not in ("question", "answer", "doubt")
    }
    prompt = resources.render("knowledge_base/structure_prompt.md", fields=fields, listing=listing)
    return turn.ask_json("structure", [("user", prompt)], FileStructure)
