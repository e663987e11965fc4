"""What the salesperson asks a message to include, turned into words for the customer."""

import re

from marketing_assistant.reply.cues import clauses, cue
from marketing_assistant.reply.facts import Facts
from marketing_assistant.wording import entry

_GIST = 5
"""A sentence has been said if its last few characters have."""
_LEAST_MATTER = 4
"""The characters from which words can name a matter that she will check."""


def addressable(facts: Facts) -> str:
    """The contact's name, where it has a title that one may address them by."""
    return cue(facts, "titled_name", cue(facts, "addressee") or facts.state.contact)


def salutation(facts: Facts) -> str:
    name = addressable(facts)
    key = "formal" if cue(facts, "formal") else "plain"
    if cue(facts, "to_a_group") and facts.plan.help:
        return facts.say("greeting.group")
    return facts.say(f"greeting.{key}_named", name=name) if name else facts.say(f"greeting.{key}")


def ungreeted(facts: Facts, text: str) -> str:
    return text.removeprefix(cue(facts, "greeting", text))


def relayed(facts: Facts, said: str) -> list[str]:
    """A sentence for each thing to pass on, unless what is already `said` has it."""
    hers = facts.plan.help or cue(facts, "asks_for_a_text")
    passed = (_passed_on(facts, clause, said) for clause in clauses(facts) if hers)
    return list(dict.fromkeys(text for text in passed if text[-_GIST:-1] not in said))


def inclusions(facts: Facts, said: str, table: str = "inclusions") -> list[str]:
    """The stock sentence for each matter of a table that the message mentions and what is `said` does not."""
    keys = (f"{table}.{name}" for name in entry(facts.state.language, f"cues.{table}"))
    return [facts.say(key) for key in keys if cue(facts, key) and not cue(facts, key, said)]


def _passed_on(facts: Facts, clause: str, said: str) -> str:
    """Her own words go to the customer only where she says that they should, and never a floor price.

    A clause that asks for a note or a reminder is addressed to the assistant.
    """
    say = facts.say
    if cue(facts, "confidential", clause) or cue(facts, "note_to_self", clause):
        return ""
    if marker := cue(facts, "asks_them_to", clause):
        return say("relay.request", text=addressed(facts, clause.partition(marker)[2]))
    if (words := cue(facts, "to_mention", clause)) and not cue(facts, "question_words", clause):
        return addressed(facts, words) + say("stop")
    if (marker := cue(facts, "her_errand", clause)) and not cue(facts, "promises_word", said):
        matter = clause.partition(marker)[0].removeprefix(cue(facts, "wish_lead", clause))
        named = len(matter) >= _LEAST_MATTER and not cue(facts, "not_for_them", matter)
        return say("relay.errand_named", matter=addressed(facts, matter)) if named else say("relay.errand")
    return ""


def addressed(facts: Facts, words: str) -> str:
    for who in ("you", "we"):
        words = re.sub(entry(facts.state.language, f"cues.said_as_{who}"), facts.say(f"relay.{who}"), words)
    return words.strip()
