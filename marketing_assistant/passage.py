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
    internal: bool = False
    """It is for the salesperson alone: never sent, prompted or embedded."""
    suspect: bool = False
    """It may hold a floor price or an internal remark. It is withheld until someone decides."""
    score: float = 0.0
