"""A turn's retrieval: what the knowledge base has on each thing that the message raised."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from marketing_assistant.frozen import Language
from marketing_assistant.passage import Passage
from marketing_assistant.playbook import PlaybookEntry
from marketing_assistant.reply.facts import Facts, Lookup

MAX_LOOKUPS = 4


class Findings(Protocol):
    @property
    def faq(self) -> Passage | None: ...
    @property
    def passages(self) -> tuple[Passage, ...]: ...
    @property
    def playbook(self) -> PlaybookEntry | None: ...


class ListedSource(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def sample(self) -> bool: ...


class Searchable(Protocol):
    """The part of the knowledge base that a turn reads."""

    def answer(self, query: str, intent: str | None = None) -> Findings: ...
    def background(self, intent: str, products: Sequence[str], query: str) -> Sequence[Passage]: ...
    def tips(self, intent: str, language: Language) -> Sequence[str]: ...
    def sources(self) -> Sequence[ListedSource]: ...


def gather(facts: Facts, knowledge: Searchable) -> Facts:
    """The facts with their lookups, background passages and tips."""
    wanted = list({(each.question, each.about == "advice"): each for each in _wanted(facts)}.values())[
        :MAX_LOOKUPS
    ]
    lookups = [_looked_up(facts, knowledge, lookup, alone=len(wanted) == 1) for lookup in wanted]
    lookups = lookups or list(_unplaced(facts, knowledge))
    focus, quote = facts.state.focus, facts.offer.quote
    if not focus or facts.plan.route in ("action", "end", "smalltalk", "out_of_scope"):
        return facts.knowing(lookups)
    products = [line.product for line in quote.lines_of(focus)] if quote else []
    background = knowledge.background(focus, products, facts.text)
    return facts.knowing(lookups, background, knowledge.tips(focus, facts.state.language))


def _wanted(facts: Facts) -> Iterator[Lookup]:
    plan, text = facts.plan, facts.text
    if plan.route in ("action", "end"):
        return
    for note in plan.notes:
        if note.kind in ("complaint", "rival_offer"):
            yield Lookup(
                question=note.words or text, about="complaint" if note.kind == "complaint" else "rival"
            )
    for ask in plan.questions:
        if ask.topic in ("knowledge", "too_dear"):
            question = ask.search or ask.words or text
            yield Lookup(question=question, about="question" if ask.topic == "knowledge" else "price")
    for wish in plan.help:
        if wish.kind in ("advice", "draft", "follow_up"):
            yield Lookup(question=wish.search or text, about="advice")


def _looked_up(facts: Facts, knowledge: Searchable, lookup: Lookup, alone: bool) -> Lookup:
    """A clause may lack its subject, so the whole message is tried where it raised nothing else."""
    queries = [lookup.question, *[facts.text] * alone]
    for query in dict.fromkeys([facts.text, *queries] if lookup.about == "rival" else queries):
        found = knowledge.answer(query, facts.state.focus)
        lookup = lookup.but(faq=found.faq, passages=found.passages, playbook=found.playbook)
        if lookup.found:
            break
    own = {source.name for source in knowledge.sources() if not source.sample}
    return lookup.but(own=any(best.source in own for best in lookup.passages[:1]))


def _unplaced(facts: Facts, knowledge: Searchable) -> Iterator[Lookup]:
    """A close entry outweighs a failed reading, and a team's own sources may be on any topic."""
    plan = facts.plan
    vague = plan.clarify is not None and plan.clarify.reason == "vague" and not plan.clarify.values
    unread = plan.route == "clarify" and (vague or bool(plan.unread))
    if not unread and plan.route != "out_of_scope":
        return
    lookup = _looked_up(facts, knowledge, Lookup(question=facts.text, about="unplaced"), alone=True)
    if lookup.own or (unread and (lookup.faq or lookup.playbook)):
        yield lookup
