"""What is looked up for a model, beyond what templates need."""

from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import Protocol

from marketing_assistant.catalog.names import names_of
from marketing_assistant.frozen import Frozen
from marketing_assistant.passage import Passage
from marketing_assistant.playbook import PlaybookEntry
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.gathering import Searchable
from marketing_assistant.text.masking import masked

MAX_PASSAGES, MAX_QUERIES = 10, 4
_POLICY = ("faq", "document")
_PER_QUERY, _PER_NAME, _RECENT_REPLIES = 2, 4, 3


class Library(Searchable, Hashable, Protocol):
    def search(
        self, query: str, intent: str | None = None, kinds: Sequence[str] = ..., limit: int = ...
    ) -> Sequence[Passage]: ...


class Material(Frozen):
    basics: tuple[Passage, ...] = ()
    """Policy that most conversations need. It is the same on every turn, and so is `guidance`."""
    guidance: tuple[Passage, ...] = ()
    passages: tuple[Passage, ...] = ()
    """For this message, best first."""
    playbook: tuple[PlaybookEntry, ...] = ()
    products: tuple[str, ...] = ()
    quotes: tuple[tuple[str, Quote], ...] = ()
    """What the model had priced on trial, each with what it supposed."""

    def after(self, found: "Material") -> "Material":
        """This material, with what the model then asked for put first."""
        return self.but(
            passages=_distinct([*found.passages, *self.passages], self.basics),
            products=tuple(dict.fromkeys([*found.products, *self.products])),
            quotes=(*self.quotes, *found.quotes),
        )


def policy_search(library: Library, query: str, intent: str | None = None, limit: int = 3) -> list[Passage]:
    """Passages that a model may see."""
    return [each for each in library.search(masked(query), intent, _POLICY, limit) if _may_be_shown(each)]


def research(facts: Facts, library: Library, look_up: Sequence[str]) -> Material:
    """`look_up` holds the product names and the questions that the model's reading asked for."""
    focus, names = facts.state.focus, names_of(facts.pricer.catalogue)
    ranked = [[each for each in (x.faq, *x.passages[:_PER_QUERY]) if each] for x in facts.lookups]
    products = [
        p.name for match in names.find(facts.text) if match.specific for p in match.products[:_PER_NAME]
    ]
    for query in look_up[:MAX_QUERIES]:
        match = next((each for each in names.find(query) if each.end - each.start > len(query) * 0.6), None)
        if match:
            products += [product.name for product in match.products[:_PER_NAME]]
        else:
            answer = library.answer(masked(query), focus)
            found = [answer.faq, *answer.passages[:1], *policy_search(library, query, limit=_PER_QUERY)]
            ranked.append(list(_distinct(filter(None, found))))
    ranked += [policy_search(library, x.question, limit=_PER_QUERY) for x in facts.lookups if not x.faq]
    if facts.route != "smalltalk":
        ranked.append(policy_search(library, facts.text, focus, _PER_QUERY))
    recent = (match for _, reply in facts.history[: -_RECENT_REPLIES - 1 : -1] for match in names.find(reply))
    products += [match.products[0].name for match in recent if len(match.products) == 1]
    queries = facts.resources.load("prompts/reply/basics.yaml", tuple[str, ...])
    basics = _basics(library, repr(library.sources()), queries)
    guidance = library.background(focus, (), "") if focus else ()
    in_turns = (each for rank in zip_longest(*ranked) for each in rank if each)
    return Material(
        basics=basics,
        guidance=tuple(each for each in guidance if each.kind in ("strategy", "example")),
        passages=_distinct(in_turns, basics)[:MAX_PASSAGES],
        playbook=tuple(dict.fromkeys(x.playbook for x in facts.lookups if x.playbook))[:2],
        products=tuple(dict.fromkeys([*products, *_like_the_customer(facts, library)])),
    )


@lru_cache(maxsize=4)
def _basics(library: Library, _sources: str, queries: tuple[str, ...]) -> tuple[Passage, ...]:
    """The sources are in the key so that a change to the knowledge is seen."""
    return _distinct(filter(None, (library.answer(query).faq for query in queries)))


def _like_the_customer(facts: Facts, library: Library) -> list[str]:
    """Products whose success story may be about a similar business."""
    if not any(ask.topic == "story" for ask in facts.plan.questions):
        return []
    said = [note.words for note in facts.state.notes if note.kind == "trade"]
    query = " ".join([*(said or [text[:60] for text, _ in facts.history[:2]]), facts.text])
    return [each.title for each in library.search(masked(query), None, ("product",), 3)]


def _may_be_shown(passage: Passage) -> bool:
    return not (passage.internal or passage.suspect)


def _distinct(passages: Iterable[Passage], known: Iterable[Passage] = ()) -> tuple[Passage, ...]:
    found: dict[str, Passage] = {}
    for passage in filter(_may_be_shown, passages):
        found.setdefault(passage.text, passage)
    seen = {passage.text for passage in known}
    return tuple(passage for text, passage in found.items() if text not in seen)
