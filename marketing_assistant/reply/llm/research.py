"""What is looked up for a model, beyond what templates need."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Protocol

from marketing_assistant.catalog.names import NameMatch, name_parts, names_of
from marketing_assistant.frozen import Frozen
from marketing_assistant.passage import Passage
from marketing_assistant.playbook import PlaybookEntry
from marketing_assistant.quoting.availability import serves
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.gathering import Searchable
from marketing_assistant.reply.guard.statements import mentions
from marketing_assistant.reply.llm.shelf import in_turns
from marketing_assistant.text.masking import masked

MAX_PASSAGES, MAX_QUERIES = 10, 4
_POLICY = ("faq", "document")
_BASICS = "prompts/reply/basics.yaml"
_PER_QUERY, _PER_NAME, _RECENT_REPLIES, _MOST_PLAYBOOK = 2, 4, 3, 2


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
    focus = facts.state.focus
    basics = _basics(library, repr(library.sources()), facts.resources.load(_BASICS, tuple[str, ...]))
    guidance = library.background(focus, (), "") if focus else ()
    products = [*_asked_about(facts, look_up), *_lately_named(facts), *_like_the_customer(facts, library)]
    return Material(
        basics=basics,
        guidance=tuple(each for each in guidance if each.kind in ("strategy", "example")),
        passages=_distinct(in_turns(_rankings(facts, library, look_up)), basics)[:MAX_PASSAGES],
        playbook=tuple(dict.fromkeys(x.playbook for x in facts.lookups if x.playbook))[:_MOST_PLAYBOOK],
        products=tuple(dict.fromkeys(products)),
    )


def _asked_about(facts: Facts, look_up: Sequence[str]) -> list[str]:
    """Those that the reading asks about or wants looked up, and those that the message names."""
    matches = [match for query in look_up[:MAX_QUERIES] if (match := _as_product(facts, query))]
    matches += [match for match in mentions(facts.pricer.catalogue, facts.text) if match.specific]
    asked = [name for ask in facts.plan.questions for name in ask.products]
    return asked + [name for match in matches for name in _likeliest(facts, match)]


def _likeliest(facts: Facts, match: NameMatch) -> list[str]:
    """Of the products that a name may mean, those of the deal's scenarios and of its sizes."""
    quote = facts.offer.quote
    sizes = {name_parts(line.product)[1] for line in quote.lines} if quote else set()
    fits = {
        each.name: (any(serves(each, [x]) for x in facts.state.needs), name_parts(each.name)[1] in sizes)
        for each in match.products
    }
    best = max(fits.values(), default=None)
    return [name for name, fit in fits.items() if fit == best][:_PER_NAME]


def _as_product(facts: Facts, query: str) -> NameMatch | None:
    """A query is for a product where the name is most of it."""
    matches = names_of(facts.pricer.catalogue).find(query)
    return next((each for each in matches if each.end - each.start > len(query) * 0.6), None)


def _lately_named(facts: Facts) -> list[str]:
    """What the latest replies named, by itself or as a small family."""
    replies = (reply for _, reply in reversed(facts.history[-_RECENT_REPLIES:]))
    matches = (match for reply in replies for match in mentions(facts.pricer.catalogue, reply))
    return [each.name for match in matches if len(match.products) <= _PER_NAME for each in match.products]


def _rankings(facts: Facts, library: Library, look_up: Sequence[str]) -> Iterator[Sequence[Passage]]:
    """The passages found for each question, and then for the message as a whole, each best first."""
    for lookup in facts.lookups:
        yield _distinct(filter(None, (lookup.faq, *lookup.passages[:_PER_QUERY], lookup.backing)))
    for query in look_up[:MAX_QUERIES]:
        if not _as_product(facts, query):
            answer = library.answer(masked(query), facts.state.focus)
            found = [answer.faq, *answer.passages[:1], *policy_search(library, query, limit=_PER_QUERY)]
            yield _distinct(filter(None, found))
    yield from (policy_search(library, x.question, limit=_PER_QUERY) for x in facts.lookups if not x.faq)
    if facts.route != "smalltalk":
        yield policy_search(library, facts.text, facts.state.focus, _PER_QUERY)


@lru_cache(maxsize=4)
def _basics(library: Library, _sources: str, queries: tuple[str, ...]) -> tuple[Passage, ...]:
    """The sources are in the key so that a change to the knowledge is seen."""
    found = map(library.answer, queries)
    return _distinct(x.faq or x.passages[0] for x in found if x.faq or (x.passages and x.odds >= 0))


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
