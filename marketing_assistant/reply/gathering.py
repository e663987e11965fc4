"""A turn's retrieval: what the knowledge base has on each thing that the message raised."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Protocol

from marketing_assistant.dialogue.commands import RememberFact
from marketing_assistant.frozen import Language
from marketing_assistant.passage import Passage
from marketing_assistant.playbook import PlaybookEntry
from marketing_assistant.reply.cues import cue
from marketing_assistant.reply.facts import Facts, Lookup
from marketing_assistant.text.normalise import HAN, folded
from marketing_assistant.text.quantities import quantities

MAX_LOOKUPS = 5
_STOPS = " ，,。；;！!\n"
_CLAUSE = re.compile(rf"(?:[^，。；;！!？?\n ]|(?<![{HAN}]) )+[{_STOPS}？?]*")
_LONGEST_TAG = 4
_CLEARLY = 1.0
"""The log-odds at which a clause needs no context, and by which its message must beat a sure one."""
_ASKING = ("question", "remark", "stray", "unplaced")
_PLAYBOOK = {
    "question": (("know_how", "complaint", "objection", "rival", "stall", "policy"), -0.5),
    "complaint": (("complaint",), -1.0),
    "rival": (("rival",), -0.7),
    "price": (("objection",), -0.7),
    "advice": (("coaching", "objection", "rival", "stall", "draft", "know_how", "policy"), -0.5),
    "draft": (("draft",), -1.0),
}
"""The kinds of entry that can meet each kind of lookup, and the least log-odds at which one is used.

They are lower than a search of everything needs, since the reader has told what kind of thing was said.
"""
_MISFILED = {
    "complaint": ("know_how", "objection", "rival"),
    "rival": ("know_how", "objection", "complaint"),
    "price": ("know_how", "rival", "complaint"),
    "draft": ("coaching", "objection", "rival"),
}
"""The other kinds that will do where an entry answers outright, since the lines between kinds are thin."""


class Findings(Protocol):
    @property
    def faq(self) -> Passage | None: ...
    @property
    def passages(self) -> tuple[Passage, ...]: ...
    @property
    def playbook(self) -> PlaybookEntry | None: ...
    @property
    def playbook_closer(self) -> bool: ...
    @property
    def nearest(self) -> tuple[PlaybookEntry, float] | None: ...


class ListedSource(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def sample(self) -> bool: ...


class Searchable(Protocol):
    """The part of the knowledge base that a turn reads."""

    def answer(self, query: str, intent: str | None = None, kinds: Collection[str] = ()) -> Findings: ...
    def background(self, intent: str, products: Sequence[str], query: str) -> Sequence[Passage]: ...
    def tips(self, intent: str, language: Language) -> Sequence[str]: ...
    def sources(self) -> Sequence[ListedSource]: ...


def gather(facts: Facts, knowledge: Searchable) -> Facts:
    """The facts with their lookups, background passages and tips."""
    wanted: dict[tuple[str, bool], Lookup] = {}
    for lookup in _wanted(facts):
        wanted.setdefault((lookup.question.strip(_STOPS + "？?"), lookup.for_staff), lookup)
    alone = sum(each.about in _ASKING for each in wanted.values()) == 1 and not facts.plan.recorded
    alone = alone and not any(each.about in ("complaint", "rival") for each in wanted.values())
    lookups = [_looked_up(facts, knowledge, each, alone) for each in list(wanted.values())[:MAX_LOOKUPS]]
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
    felt = [note for note in plan.notes if note.kind in ("complaint", "rival_offer")]
    for note in felt:
        yield Lookup(question=note.words or text, about="complaint" if note.kind == "complaint" else "rival")
    for ask in plan.questions:
        words = ask.words or text
        if ask.topic == "too_dear":
            yield Lookup(question=ask.search or words, about="price")
        elif ask.topic == "knowledge":
            questions = [ask.search] if ask.search else _questions_in(facts, words)
            for each in questions:
                yield Lookup(question=each, about="stray" if _overlaps(each, felt) else "question")
            if not questions and not _overlaps(words, felt):
                yield Lookup(question=words, about="remark")
    stray = [note.words for note in plan.notes if note.kind == "other"]
    for words in (*stray, *(plan.unread if plan.route != "clarify" else ())):
        yield from (Lookup(question=each, about="stray") for each in _questions_in(facts, words))
    for wish in plan.help:
        if wish.kind in ("advice", "draft", "follow_up"):
            yield Lookup(question=wish.search or text, about="advice" if wish.kind == "advice" else "draft")


def _overlaps(words: str, notes: Sequence[RememberFact]) -> bool:
    return any(note.words in words or words in note.words for note in notes)


def _questions_in(facts: Facts, words: str) -> list[str]:
    """Each clause that asks something, with what leads up to it. A short tag joins the question before."""
    questions: list[str] = []
    held = ""
    for clause in _CLAUSE.findall(words):
        held += clause
        if cue(facts, "question_words", clause):
            if questions and len(held.strip(_STOPS)) <= _LONGEST_TAG:
                held = questions.pop() + held
            questions.append(held)
            held = ""
    return [each.strip(_STOPS) for each in questions] or [words] * bool(
        cue(facts, "indirect_question", words)
    )


def _looked_up(facts: Facts, knowledge: Searchable, lookup: Lookup, alone: bool) -> Lookup:
    """A clause may lack its subject, so the whole message stands in for it where that matches better.

    A question on leaving another carrier reads just like one on leaving us, so it is put in other words.
    """
    asking = lookup.about in _ASKING
    if asking and cue(facts, "ends_a_contract", lookup.question) and cue(facts, "old_supplier"):
        return _search(facts, knowledge, lookup, facts.say("old_contract"))
    clause = _search(facts, knowledge, lookup, lookup.question)
    settled = clause.own or (clause.found and clause.odds >= _CLEARLY)
    if settled or lookup.question == facts.text or (asking and not (alone or clause.doubtful)):
        return clause
    whole = _search(facts, knowledge, lookup, facts.text)
    better = whole.odds > clause.odds + _CLEARLY * (asking and clause.sure)
    return whole if whole.found and (better or not clause.found) else clause


def _search(facts: Facts, knowledge: Searchable, lookup: Lookup, query: str) -> Lookup:
    """What answers the query outright, or else the nearest playbook entry of a kind that could."""
    asking = lookup.about in _ASKING
    kinds, least = _PLAYBOOK["question" if asking else lookup.about]
    found = knowledge.answer(query, facts.state.focus, kinds)
    own = {source.name for source in knowledge.sources() if not source.sample} if found.passages else set()
    entry = found.playbook if found.playbook and found.playbook.fits(facts.text) else None
    lookup = lookup.but(
        faq=found.faq,
        passages=found.passages,
        playbook=entry,
        playbook_closer=found.playbook_closer,
        own=any(best.source in own for best in found.passages[:1]),
    )
    nearest = found.nearest
    if asking and (found.passages or (entry and entry.reply)):
        return lookup.but(odds=max(nearest[1], 0) if nearest else 0)
    if nearest and nearest[1] >= least and nearest[0].fits(facts.text):
        return lookup.but(playbook=nearest[0], odds=nearest[1])
    misfiled = entry and not entry.default and entry.kind in _MISFILED.get(lookup.about, ())
    return lookup.but(playbook=entry if misfiled else None)


def _unplaced(facts: Facts, knowledge: Searchable) -> Iterator[Lookup]:
    """A sure entry outweighs a failed reading, and a team's own sources may be on any topic."""
    plan = facts.plan
    vague = plan.clarify is not None and plan.clarify.reason == "vague" and not plan.clarify.values
    unread = plan.route == "clarify" and (vague or bool(plan.unread))
    states_a_figure = quantities(folded(facts.text)) and not cue(facts, "question_words")
    if states_a_figure or (not unread and plan.route != "out_of_scope"):
        return
    lookup = _search(facts, knowledge, Lookup(question=facts.text, about="unplaced"), facts.text)
    if lookup.own or (lookup.sure and unread):
        yield lookup
