"""All that a customer's file is made from."""

import re
from collections.abc import Callable, Set

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.dialogue.deal import Deal
from marketing_assistant.frozen import Frozen, Language
from marketing_assistant.passage import Passage
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.wording import entry

MAX_STORIES = 2
_YES = re.compile("^(?:可以|能|有|是|支持|当然|没问题)的?[，。！]")
"""The opening of an answer, which makes no sense without its question."""


class Letterhead(Frozen):
    """Who sends the quote, and under what number."""

    team: str = ""
    logo: bytes = b""
    terms: str = ""
    """The team's own terms, one to a line."""
    salesperson: str = ""
    phone: str = ""
    number: str = ""
    version: int = 1


class SalesCase(Frozen):
    """What the knowledge base adds to a proposal. All but the stories are keyed by their label."""

    advantages: dict[str, str] = {}
    stories: tuple[str, ...] = ()
    service: dict[str, str] = {}
    schedule: dict[str, str] = {}


class Dossier(Frozen):
    deal: Deal
    quote: Quote
    options: tuple[Quote, ...] = ()
    letterhead: Letterhead = Letterhead()
    case: SalesCase = SalesCase()
    sample: bool = False
    """Some of its prices are the invented samples."""

    @property
    def draft(self) -> bool:
        return any(map(awaits_approval, (self.quote, *self.options)))


def awaits_approval(quote: Quote) -> bool:
    return quote.approval not in (None, "approved")


def sales_case(
    quote: Quote,
    catalogue: Catalogue,
    answer: Callable[[str], Passage | None],
    language: Language,
    invented: Set[str] = frozenset(),
) -> SalesCase:
    """`answer` gives the FAQ entry for a question. The sources that are `invented` are never drawn on."""
    dearest_first = sorted(quote.lines, key=lambda line: -line.monthly)
    products = [product for line in dearest_first if (product := catalogue.get(line.product))]
    used: set[str] = set()

    def answers(topic: str) -> dict[str, str]:
        found = {}
        for asked in entry(language, f"documents.{topic}.questions"):
            passage = next(filter(None, map(answer, asked["asks"])), None)
            if passage is None or passage.internal or passage.suspect:
                continue
            if passage.source not in invented and passage.text not in used:
                used.add(passage.text)
                found[asked["label"]] = _YES.sub("", passage.text)
        return found

    return SalesCase(
        advantages={product.name: product.advantages for product in products if product.advantages},
        stories=tuple(dict.fromkeys(product.story for product in products if product.story))[:MAX_STORIES],
        service=answers("service"),
        schedule=answers("schedule"),
    )
