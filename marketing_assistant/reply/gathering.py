"""A turn's retrieval: what the knowledge base has on each thing that the message raised."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Protocol

from marketing_assistant.dialogue.commands import RememberFact
from marketing_assistant.frozen import Language
from marketing_assistant.passage import Passage
from marketing_assistant.playbook import PlaybookEntry
from marketing_assistant.reply.cues import clauses, cue, implied_questions
from marketing_assistant.reply.facts import Facts, Lookup
from marketing_assistant.text.normalise import HAN, folded
from marketing_assistant.text.quantities import quantities
from marketing_assistant.wording import entry

MAX_LOOKUPS = 5
_STOPS = " ，,。；;！!\n"
_CLAUSE = re.compile(rf"(?:[^，。；;！!？?\n ]|(?<![{HAN}]) )+[{_STOPS}？?]*")
_LONGEST_TAG = 3
_CLEARLY = 1.0
"""The log-odds at which a clause needs no context, and by which its message must beat a sure one."""
_ASKING = ("question", "remark", "stray", "unplaced")
_ANSWERING = ("know_how", "complaint", "objection", "rival", "stall", "policy")
_KINDS = {
    "question": tuple(kind for kind in _ANSWERING if kind != "complaint"),
    "remark": _ANSWERING,
    "complaint": ("complaint",),
    "need": ("complaint", "know_how", "objection"),
    "rival": ("rival",),
    "price": ("objection",),
    "advice": ("coaching", "draft", *_ANSWERING),
    "draft": ("draft",),
}
"""The kinds of entry that are meant for each kind of lookup."""
_FOR_HER = -0.8
"""The least log-odds of advice or a draft, which she reads first. Most answers need even odds."""
_KNOW_HOW = -0.6
"""The least log-odds of know-how for an outright question. It promises nothing, and beats putting it off."""
_NEAR = -1.0
"""The log-odds from which an entry that does not answer is still worth her look."""
_OTHER_KIND = 1.5
"""The lines between kinds are thin, so another kind will do where its log-odds are this much higher."""
_BESIDE_A_PASSAGE = 1.5
"""How far an entry may be behind a passage that answers, and still be on the same matter."""


class Findings(Protocol):
    @property
    def faq(self) -> Passage | None: ...
    @property
    def passages(self) -> tuple[Passage, ...]: ...
    @property
    def odds(self) -> float: ...
    @property
    def nearest(self) -> tuple[tuple[PlaybookEntry, float], ...]: ...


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


class _Library:
    """A turn's searches, in which the whole message may come up several times."""

    def __init__(self, knowledge: Searchable, focus: str | None) -> None:
        self.answer = cache(lambda query: knowledge.answer(query, focus))
        self.own_sources = cache(lambda: {each.name for each in knowledge.sources() if not each.sample})


def gather(facts: Facts, knowledge: Searchable) -> Facts:
    """The facts with their lookups, background passages and tips."""
    wanted: dict[tuple[str, bool], Lookup] = {}
    for lookup in _wanted(facts):
        wanted.setdefault((lookup.question.strip(_STOPS + "？?"), lookup.for_staff), lookup)
    library = _Library(knowledge, facts.state.focus)
    raised = list(wanted.values())[:MAX_LOOKUPS]
    lookups = [_looked_up(facts, library, each, raised) for each in raised]
    lookups = _with_coaching(facts, library, lookups) or list(_unplaced(facts, library))
    lookups = [_backed(library, each) for each in (*lookups, *_opening_need(facts, library, lookups))]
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
        words = note.words or text
        supposed = cue(facts, "supposing", text.partition(words)[0] + words)
        if note.kind == "complaint" and (supposed or cue(facts, "question_words", words)):
            yield Lookup(question=text)
        else:
            yield Lookup(question=words, about="complaint" if note.kind == "complaint" else "rival")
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
        elif ask.topic == "product" and len(ask.products) == 1 and _asks_how_it_works(facts, words):
            yield Lookup(question=words, about="stray")
    stray = [note.words for note in plan.notes if note.kind == "other"]
    for words in (*stray, *(plan.unread if plan.route != "clarify" else ())):
        yield from (Lookup(question=each, about="stray") for each in _questions_in(facts, words))
    if plan.questions and (worry := cue(facts, "worry")) and not cue(facts, "question_words", worry):
        yield Lookup(question=worry, about="stray")
    yield from (Lookup(question=each) for each in implied_questions(facts))
    for wish in plan.help:
        if wish.kind in ("advice", "draft", "follow_up"):
            yield Lookup(question=wish.search or text, about="advice" if wish.kind == "advice" else "draft")
    if any(wish.kind != "advice" for wish in plan.help) and (stressed := cue(facts, "stressed")):
        topics = re.split(entry(facts.state.language, "cues.conjunction"), stressed)
        yield from (Lookup(question=each, about="stray") for each in topics if each)


def _asks_how_it_works(facts: Facts, words: str) -> bool:
    """Whether a question on a product wants more than its row of the price list."""
    return not any(
        cue(facts, each, words)
        for each in ("names_a_price", "how_much", "asks_for_specs", "weighs_a_product")
    )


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


def _looked_up(facts: Facts, library: _Library, lookup: Lookup, raised: Sequence[Lookup]) -> Lookup:
    """Words may lack their subject or bury it, so the whole message or their last clause may stand in.

    A question on leaving another carrier reads just like one on leaving us, so it is put in other words.
    """
    asking = lookup.about in _ASKING
    if asking and cue(facts, "ends_a_contract", lookup.question) and cue(facts, "old_supplier"):
        return _search(facts, library, lookup, facts.say("old_contract"))
    found = _search(facts, library, lookup, lookup.question)
    if lookup.about == "advice" and not found.sure and facts.history and cue(facts, "only_asks_how"):
        return _search(facts, library, lookup, facts.history[-1][0])
    if found.own:
        return found
    beside = (each for each in raised if each is not lookup and each.about in _ASKING)
    only_question = not any(_search(facts, library, each, each.question).found for each in beside)
    if asking and only_question and cue(facts, "no_subject", lookup.question):
        whole = _search(facts, library, lookup, facts.text)
        return whole if whole.found or facts.offer.request else found
    if found.odds >= _CLEARLY:
        return found
    last = clauses(facts, lookup.question)[-1:]
    queries = [facts.text] * (only_question or not asking) + last * (asking and not found.found)
    others = (_search(facts, library, lookup, query) for query in queries)
    best = max((each for each in others if each.found), key=lambda each: each.odds, default=found)
    lead = _CLEARLY * (asking and bool(found.found or facts.plan.recorded or not only_question))
    return best if best.odds > found.odds + lead or not (found.found or lead) else found


def _with_coaching(facts: Facts, library: _Library, lookups: list[Lookup]) -> list[Lookup]:
    """What she wants to know follows what the customer said, and a reader may take it for a text to write."""
    kinds = {wish.kind for wish in facts.plan.help} - {"floor"}
    own = any(each.own and each.for_staff for each in lookups)
    if own or not kinds or ("advice" not in kinds and cue(facts, "wants_a_message")):
        return lookups
    for query in (facts.text, *clauses(facts)[-1:]):
        hers = _search(facts, library, Lookup(question=facts.text, about="advice"), query)
        if hers.coaches and not cue(facts, "only_asks_how", query):
            implied = implied_questions(facts)
            return [*(x for x in lookups if not x.for_staff and x.question not in implied), hers]
    return lookups


def _search(facts: Facts, library: _Library, lookup: Lookup, query: str) -> Lookup:
    """What answers the query in the team's sources, and the likeliest playbook entry that could."""
    asking = lookup.about in _ASKING
    plainly = cue(facts, "question_words", query) and not cue(facts, "asks_the_cause", query)
    sort = ("question" if plainly else "remark") if asking else lookup.about
    kinds, least = _KINDS[sort], _FOR_HER * lookup.for_staff
    found = library.answer(query)
    if asking and found.passages:
        least = max(least, found.odds - _BESIDE_A_PASSAGE)
    usable = (
        (odds - _OTHER_KIND * (known.kind not in kinds), odds, known)
        for known, odds in found.nearest
        if known.fits(facts.text) and (lookup.for_staff or known.kind in _ANSWERING)
        if known.kind in kinds or not known.default
        if (lookup.about, known.kind) != ("draft", "stall") or cue(facts, "next_contact")
    )
    merit, odds, known = max(usable, key=lambda each: each[0], default=(least, 0, None))
    lookup = lookup.but(
        faq=found.faq,
        passages=found.passages,
        odds=max(found.odds, 0),
        own=any(best.source in library.own_sources() for best in found.passages[:1]),
    )
    known = known and known.tailored(facts.text, facts.state.focus)
    if known and known.kind == "know_how" and lookup.about == "question" and not found.passages:
        least = _KNOW_HOW
    if known is None or merit < least:
        return lookup.but(near=known if merit >= _NEAR else None)
    return lookup.but(
        playbook=known,
        playbook_closer=bool(found.passages) and odds > found.odds + _CLEARLY,
        odds=max(odds, lookup.odds) if found.passages or known.only_with else odds,
    )


def _backed(library: _Library, lookup: Lookup) -> Lookup:
    question = lookup.playbook.backed_by if lookup.playbook else ""
    return lookup.but(backing=library.answer(question).faq) if question else lookup


def _opening_need(facts: Facts, library: _Library, lookups: Sequence[Lookup]) -> Iterator[Lookup]:
    """Why the customer needs something is often told as plain fact, and a reply that takes it up is heard."""
    plan = facts.plan
    if plan.entered and not (plan.questions or plan.help or any(each.odds >= _CLEARLY for each in lookups)):
        need = _search(facts, library, Lookup(question=facts.text, about="need"), facts.text)
        if need.playbook and need.playbook.kind in _KINDS["need"] and need.odds >= _CLEARLY and not need.own:
            yield Lookup(question=facts.text, about="need", playbook=need.playbook, odds=need.odds)


def _unplaced(facts: Facts, library: _Library) -> Iterator[Lookup]:
    """A sure entry outweighs a reading that failed or found nothing. A team's sources may be on any topic."""
    plan = facts.plan
    vague = plan.clarify is not None and plan.clarify.reason == "vague" and not plan.clarify.values
    unread = plan.route == "clarify" and (vague or bool(plan.unread))
    idle = plan.route == "sales" and not (facts.busy or plan.entered or plan.questions or plan.help)
    figures = any(each.value != 1 for each in quantities(folded(facts.text)))
    unplaced = (unread or plan.route == "out_of_scope") and (not figures or cue(facts, "question_words"))
    if not (idle or unplaced):
        return
    lookup = Lookup(question=facts.text, about="remark" if idle else "unplaced")
    lookup = _search(facts, library, lookup, facts.text)
    particular = lookup.odds >= _CLEARLY and not (lookup.playbook and lookup.playbook.default)
    if (unplaced and lookup.own) or (idle and particular) or (unread and lookup.found):
        yield lookup
