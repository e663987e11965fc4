"""What a message arranges for later: a visit, the installation, a deadline and the paperwork."""

from marketing_assistant.dialogue.commands import RememberFact
from marketing_assistant.reply.cues import clauses, cue, time_named
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.templates.basis import already_a_customer
from marketing_assistant.reply.templates.recall import when_of
from marketing_assistant.reply.templates.relaying import addressed

_PURPOSES = ("surveying", "installing", "signing")
"""What a meeting can be for. Each has a cue, `about_<kind>`, and its own words."""
_LONGEST_WISH, _BESIDE_A_DAY = 20, 4
"""The characters of a wish that is said back, and those beside its day in one that only fixes the day."""


def installation_wishes(facts: Facts) -> list[str]:
    """The clauses that say when or how to install, and the conditions that follow them."""
    wishes: list[str] = []
    follows = False
    undated = (x.words for x in facts.plan.notes if x.kind == "next_step" and not time_named(facts, x.words))
    hours = [words for words in undated if not cue(facts, "about_signing", words)]
    for clause in clauses(facts):
        words = clause.removeprefix(cue(facts, "wish_lead", clause))
        fit = len(words) <= _LONGEST_WISH and not any(
            cue(facts, name, words)
            for name in ("question_words", "asks_for_a_text", "not_for_them", "about_surveying")
        )
        about = follows or clause in hours or cue(facts, "about_installing", words)
        follows = bool(fit and about and cue(facts, "a_condition", words))
        wishes += [words] * follows
    return wishes


def installation_text(facts: Facts) -> str:
    """The wishes in the customer's own words, unless they are only a day or the deadline."""
    say, when, due = facts.say, time_named(facts), _deadline(facts)
    wishes = [each for each in installation_wishes(facts) if not (due and due in each)]
    if len(wishes) == 1 and when and when in wishes[0] and len(wishes[0]) <= len(when) + _BESIDE_A_DAY:
        return say("appointment.installing", when=when)
    return say("noted.installation", wishes=addressed(facts, say("pause").join(wishes))) * bool(wishes)


def appointment(facts: Facts, note: RememberFact | None) -> str:
    """The day of a meeting or a visit, and what it is for. A call back is none."""
    if note is None or not (when := when_of(facts, note)):
        return ""
    said = (
        (note.words, facts.text)
        if note in facts.plan.notes and not cue(facts, "question_words")
        else (note.words,)
    )
    kind = next((k for words in said for k in _PURPOSES if cue(facts, f"about_{k}", words)), "meeting")
    meets = cue(facts, f"about_{kind}", note.words) or cue(facts, "about_meeting", note.words)
    calls = cue(facts, "about_calling", note.words)
    return facts.say(f"appointment.{kind}", when=when) * bool(meets or (kind != "meeting" and not calls))


def invitation(facts: Facts) -> str:
    """Asks for a visit, on any of the days that she names."""
    say = facts.say
    when = cue(facts, "either_day") or time_named(facts) or say("drafts.soon")
    purpose = next((each for each in _PURPOSES if cue(facts, f"about_{each}")), "meeting")
    return say(f"invitation.{purpose}", when=when) * bool(cue(facts, "invitation"))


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
        "customer": state.customer,
        "address": any(note.kind == "address" for note in state.notes) or cue(facts, "asks_address"),
        "contact": cue(facts, "phone_number", facts.said_so_far),
    }
    lacking = say.listed(say(f"signing.{name}") for name, given in known.items() if not given)
    asks = lacking and not already_a_customer(facts)
    return say("signing.send", details=lacking) if asks else say("signing.ready")
