"""A piece of knowledge, as search returns it and prompts quote it."""

from typing import Literal

from marketing_assistant.frozen import Frozen

PassageKind = Literal["product", "faq", "document", "strategy", "example"]


class Passage(Frozen):
    kind: PassageKind
    text: str
    """For an FAQ entry, the answer exactly as the team wrote it."""
    source: str
    title: str = ""
    """The product's name, the FAQ's question or the document's heading."""
    page: int | None = None
    intents: tuple[str, ...] = ()
    """Empty where it holds for every scenario."""
    score: float = 0.0
