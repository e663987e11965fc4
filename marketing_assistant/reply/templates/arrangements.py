"""What a message arranges for later: a visit, the installation, a deadline and the paperwork."""

from itertools import dropwhile

from marketing_assistant.dialogue.commands import RememberFact
from marketing_assistant.reply.cues import clauses, cue, time_named
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.templates.basis import already_a_customer
from marketing_assistant.reply.templates.recall import when_of
from marketing_assistant.reply.templates.relaying import addressable, addressed

_PURPOSES = ("surveying", "installing", "signing")
"""What a meeting can be for. Each has a cue, `about_<kind>`, and its own words."""
_LONGEST_WISH = 20
"""The characters of a wish that is said back."""


def installation_wishes(facts: Facts) -> list[str]:
    """The conditions for the installer: each clause that sets one, from the first on installing."""
    said = [each.removeprefix(cue(facts, "wish_lead", each)) for each in clauses(facts)]
    hers = ("question_words", "asks_for_a_text", "asks_them_to", "not_for_them", "about_surveying")
    return [
        words
        for words in dropwhile(lambda each: not cue(facts, "about_installing", each), said)
        if cue(facts, "a_condition", words) and len(words) <= _LONGEST_WISH
        if not any(cue(facts, name, words) for name in hers)
    ]


def installation_text(facts: Facts) -> str:
    """When it is to be installed, unless that is the deadline, and on what conditions."""
    say, due = facts.say, _deadline(facts)
    when = cue(facts, "installing_when", " ".join(x for x in clauses(facts) if not cue(facts, "avoids", x)))
    when = when.removeprefix(cue(facts, "must", when))
    wishes = [each for each in installation_wishes(facts) if not (when and when in each)]
    conditions = say("noted.installation", wishes=addressed(facts, say("pause").join(wishes))) * bool(wishes)
    return say.sentences([say("appointment.installing", when=when) * bool(when and not due), conditions])


def appointment(facts: Facts, note: RememberFact | None) -> str:
    """The day of a meeting or a visit, and what it is for. A call back is none."""
    if note is None or not (when := when_of(facts, note)) or cue(facts, "did_not_happen", note.words):
        return ""
    fresh = note in facts.plan.notes and not cue(facts, "question_words")
    said = (note.words, facts.text) if fresh else (note.words,)
    kind = next((k for words in said for k in _PURPOSES if cue(facts, f"about_{k}", words)), "meeting")
    meets = cue(facts, f"about_{kind}", note.words) or cue(facts, "about_meeting", note.words)
    calls = cue(facts, "about_calling", note.words)
    return facts.say(f"appointment.{kind}", when=when) * bool(meets or (kind != "meeting" and not calls))


def invitation(facts: Facts) -> str:
    """Asks for a visit, on any of the days that she names with it."""
    say = facts.say
    words = say("pause").join(dropwhile(lambda each: not cue(facts, "invitation", each), clauses(facts)))
    when = cue(facts, "either_day", words) or time_named(facts, words) or say("drafts.soon")
    purpose = next((each for each in _PURPOSES if cue(facts, f"about_{each}")), "meeting")
    return say(f"invitation.{purpose}", when=when) * bool(words)


def deadline_text(facts: Facts) -> str:
    """For a day by which the line must work."""
    when = _deadline(facts)
    return facts.say("noted.deadline", when=when) * bool(when)


def _deadline(facts: Facts) -> str:
    """A mere mention waits until the need has been entered."""
    plan = facts.plan
    if cue(facts, "urgent") and cue(facts, "about_going_live") and (when := time_named(facts)):
        return when
    noted = [x for x in plan.notes if x.kind == "deadline" and cue(facts, "about_going_live", x.words)]
    if not noted or (plan.entered and not facts.lookups):
        return ""
    return when_of(facts, noted[-1]) or cue(facts, "before_an_event", noted[-1].words)


def what_signing_needs(facts: Facts) -> str:
    """Asks only for the details that are still lacking."""
    say, state = facts.say, facts.state
    if cue(facts, "signed"):
        return say("signing.done")
    known = {
        "customer": state.customer or (cue(facts, "addressee") and not addressable(facts)),
        "address": any(note.kind == "address" for note in state.notes) or cue(facts, "gives_address"),
        "contact": cue(facts, "phone_number", facts.said_so_far),
    }
    lacking = say.listed(say(f"signing.{name}") for name, given in known.items() if not given)
    asks = lacking and not already_a_customer(facts)
    return say("signing.send", details=lacking) if asks else say("signing.ready")
