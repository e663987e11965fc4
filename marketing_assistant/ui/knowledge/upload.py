"""A file between its upload and its publication, with the corrections made to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

from marketing_assistant.importing import Refused, read_source
from marketing_assistant.importing.draft import ColumnReading, Draft
from marketing_assistant.importing.structure.given import FileStructure
from marketing_assistant.passage import Passage
from marketing_assistant.resources import Resources


@dataclass
class Upload:
    name: str
    data: bytes
    replaces: str | None = None
    """The source that goes when this one is published."""
    id: str = field(default_factory=lambda: uuid4().hex)
    chosen: dict[str, str | None] = field(default_factory=dict)
    """The user's reading of a column, by its key."""
    answers: dict[str, str] = field(default_factory=dict)
    """The user's answers to this file's questions, which stand over remembered ones."""
    fixes: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Scenarios and categories by product name, so that they outlast another reading."""
    decisions: dict[Passage, bool] = field(default_factory=dict)
    """Whether each suspect passage is internal."""
    as_document: bool = False
    internal: bool = False
    structure: FileStructure | None = None
    """What the model proposed."""
    version: int = 0
    reading: Draft | Refused | None = None

    def read(self, resources: Resources, remembered: Mapping[str, str]) -> None:
        answers = {**remembered, **self.answers}
        try:
            self.reading = read_source(
                self.name,
                self.data,
                resources,
                self.chosen,
                answers,
                self.as_document,
                structure=self.structure,
            )
        except Refused as refusal:
            self.reading = refusal

    @property
    def columns(self) -> tuple[ColumnReading, ...]:
        return self.reading.columns if self.reading else ()

    @property
    def draft(self) -> Draft | None:
        if not isinstance(self.reading, Draft):
            return None
        fixed = (p.but(**self.fixes[p.name]) if p.name in self.fixes else p for p in self.reading.products)
        decided = (
            p.but(internal=self.decisions[p], suspect=False) if p in self.decisions else p
            for p in self.reading.passages
        )
        return self.reading.but(products=tuple(fixed), passages=tuple(decided))

    def read_again(self) -> None:
        self.reading = None
        self.version += 1

    def fix(self, changes: dict[str, dict[str, Any]]) -> None:
        for name, fields in changes.items():
            self.fixes[name] = self.fixes.get(name, {}) | fields
        self.version += 1
