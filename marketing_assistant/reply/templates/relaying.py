"""What the salesperson asks a message to include, turned into words for the customer."""

import re
from collections.abc import Iterator

from marketing_assistant.reply.cues import clauses, cue, quotable, time_named
from marketing_assistant.reply.facts import Facts
from marketing_assistant.wording import entry

_GIST = 5
"""A sentence has been said if its last few characters have."""


def addressable(facts: Facts) -> str:
    """The contact's name, where it has a title that one may address them by."""
    return cue(facts, "titled_name", cue(facts, "call_them") or facts.state.contact or "")


def salutation(facts: Facts) -> str:
    name = addressable(facts)
    key = "formal" if cue(facts, "formal") else "plain"
    return facts.say(f"greeting.{key}_named", name=name) if name else facts.say(f"greeting.{key}")


def ungreeted(facts: Facts, text: str) -> str:
    return text.removeprefix(cue(facts, "greeting", text))


def courtesies(facts: Facts, said: str) -> str:
    """The apology or the thanks that a message is to open with."""
    names = entry(facts.state.language, "cues.courtesies")
    asked = (x for x in names if cue(facts, f"courtesies.{x}") and not cue(facts, f"courtesies.{x}", said))
    return facts.say.sentences(facts.say(f"courtesies.{name}") for name in asked)


def relayed(facts: Facts, said: str) -> list[str]:
    """A sentence for each thing to pass on, unless what is already `said` has it."""
    passed = [text for clause in clauses(facts) for text in _passed_on(facts, clause, said)]
    passed = [text for text in passed if text[-_GIST:-1] not in said]
    stock = (
        facts.say(f"inclusions.{name}", when=time_named(facts, clause))
        for clause in clauses(facts)
        for name in entry(facts.state.language, "cues.inclusions")
        if cue(facts, f"inclusions.{name}", clause) and not cue(facts, f"inclusions.{name}", said)
    )
    return list(dict.fromkeys([*passed, *stock]))


def _passed_on(facts: Facts, clause: str, said: str) -> Iterator[str]:
    """Her own words go to the customer only where she says that they should, and never a floor price.

    A clause that asks for a note or a reminder is addressed to the assistant.
    """
    say = facts.say
    if cue(facts, "confidential", clause) or cue(facts, "note_to_self", clause):
        return
    if marker := cue(facts, "asks_them_to", clause):
        yield say("relay.request", text=_addressed(facts, clause.partition(marker)[2]))
    elif (marker := cue(facts, "tells_them", clause)) and not cue(facts, "question_words", clause):
        yield _addressed(facts, clause.replace(marker, "", 1)) + say("stop")
    elif marker := cue(facts, "left_open", clause):
        yield say("relay.errand_named", matter=_addressed(facts, clause.partition(marker)[0]))
    elif words := cue(facts, "to_mention", clause):
        yield _addressed(facts, words) + say("stop")
    elif cue(facts, "her_promise", clause) and not cue(facts, "reported_speech", clause):
        yield _addressed(facts, clause) + say("stop")
    elif (marker := cue(facts, "her_errand", clause)) and not cue(facts, "promises_word", said):
        matter = quotable(facts, clause.partition(marker)[0])
        named = matter and not cue(facts, "points_back", matter)
        yield say("relay.errand_named", matter=matter) if named else say("relay.errand")


def _addressed(facts: Facts, words: str) -> str:
    return re.sub(entry(facts.state.language, "cues.them"), facts.say("relay.you"), words.strip())
