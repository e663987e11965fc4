"""What was said earlier in the visit, in words that can go back to the customer."""

from marketing_assistant.dialogue.commands import FactKind, RememberFact
from marketing_assistant.playbook import PlaybookEntry
from marketing_assistant.reply.cues import clauses, cue, quotable, time_named
from marketing_assistant.reply.facts import Facts

REQUEST, PROMISE, UNANSWERED = "request:", "promise:", "unanswered:"
"""In `State.told`, these lead a concession asked for, a promise to check, and a question with no source."""


def remembered(facts: Facts, kind: FactKind) -> list[str]:
    return [note.words for note in facts.state.notes if note.kind == kind]


def trouble(facts: Facts) -> str:
    """The faults that the customer complained of, without the salesperson's words around them."""
    named = (cue(facts, "named_trouble", words) for words in remembered(facts, "complaint"))
    return facts.say.listed(list(dict.fromkeys(filter(None, named)))[:2])


def complaint(facts: Facts) -> str:
    """The clause that says best what is wrong, else the fault by its name."""
    said = (each for words in remembered(facts, "complaint") for each in clauses(facts, words))
    named = (quotable(facts, each) for each in said if cue(facts, "plain_fault", each))
    return next(filter(None, named), trouble(facts))


def wishes(facts: Facts) -> list[str]:
    return _told(facts, REQUEST)[-1:]


def open_points(facts: Facts) -> list[str]:
    """What she has still to come back on. A request is settled once she has set a price."""
    quote = facts.offer.quote
    settled = quote and any(line.concession or line.waived for line in quote.lines)
    return [*([] if settled else wishes(facts)), *_told(facts, PROMISE)]


def unanswered(facts: Facts) -> list[str]:
    """The questions of the visit that no source answered, as they were put."""
    return _told(facts, UNANSWERED)


def _told(facts: Facts, prefix: str) -> list[str]:
    return [key.removeprefix(prefix) for key in facts.state.told if key.startswith(prefix)]


def last_objection(facts: Facts) -> PlaybookEntry | None:
    entries = {entry.id: entry for entry in facts.resources.playbook}
    said = (entries[name] for name in reversed(_told(facts, "playbook:")) if name in entries)
    return next((each for each in said if each.advice and each.kind in ("objection", "rival", "stall")), None)


def next_step(facts: Facts) -> RememberFact | None:
    """The latest step that was agreed, unless it is a day now past."""
    steps = (note for note in reversed(facts.state.notes) if note.kind == "next_step")
    return next((note for note in steps if note.due is None or note.due >= facts.pricer.today), None)


def reason_to_call(facts: Facts) -> str:
    """With no quote to follow up, a dated fact is the reason: the end of their present contract."""
    dated = [note.words for note in facts.state.notes if note.kind == "other" and note.due]
    return dated[-1] if dated and facts.offer.quote is None else ""


def deadline(facts: Facts) -> str:
    notes = [note for note in facts.state.notes if note.kind == "deadline"]
    return when_of(facts, notes[-1]) if notes else ""


def when_of(facts: Facts, note: RememberFact) -> str:
    """The time of a next step or a deadline, in the user's own words if it was given just now."""
    typed = time_named(facts, note.words) if note in facts.plan.notes or note.due is None else ""
    return typed or (facts.say("day", m=note.due.month, d=note.due.day) if note.due else "")
