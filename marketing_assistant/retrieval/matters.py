"""Shipped ways of asking about common matters, which entries on those matters borrow."""

from collections.abc import Sequence

from marketing_assistant.frozen import Frozen
from marketing_assistant.retrieval.overlap import wording_of


class Matter(Frozen):
    """An item of `knowledge_base/phrasings/*.yaml`."""

    entries: tuple[str, ...] = ()
    """Playbook ids and first questions of FAQ entries. A matter with no entry is learnt to be left alone."""
    asks: str
    """Phrasings, separated by bars or line breaks."""
    unrelated: bool = False
    """It lies outside what is sold, and so teaches the marks of a question that nothing shipped answers."""

    @property
    def phrasings(self) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, self.asks.replace("\n", "|").split("|"))))


def matters_named(names: Sequence[str], matters: Sequence[Matter]) -> list[Matter | None]:
    """The matter that lists each name, whatever its punctuation."""
    listed = {wording_of(name): matter for matter in matters for name in matter.entries}
    return [listed.get(wording_of(name)) for name in names]
