"""What a reply says after the price, about things that the message left with the salesperson."""

from collections.abc import Iterator

from marketing_assistant.dialogue.commands import (
    DecideApproval,
    RememberFact,
    RequestApproval,
    RequestUnlisted,
    ShareLine,
    only,
)
from marketing_assistant.reply.cues import cue, time_named
from marketing_assistant.reply.facts import Facts, Script
from marketing_assistant.reply.templates import prices
from marketing_assistant.reply.templates.opening import accepted, by_scenario
from marketing_assistant.reply.templates.recall import when_of

_MEETINGS = ("testing", "surveying", "installing", "signing", "meeting")
"""What a next step can be, other than a call. Each has a cue, `about_<kind>`, and its own words."""


def closing(facts: Facts, reply: Script) -> str:
    """`reply` is what has been said so far."""
    say, plan = facts.say, facts.plan
    said = list(_totals_kept(facts))
    if wanted := [each.item for each in only(plan.applied, RequestUnlisted) if each.wanted]:
        said.append(say("noted.unlisted", items=say.listed(wanted)))
    if only(plan.applied, RequestApproval):
        said.append(say("noted.approval"))
    if any(not each.approved for each in only(plan.applied, DecideApproval)):
        said.append(say("noted.not_approved"))
    if accepted(facts) or not any(wish.kind in ("advice", "floor") for wish in plan.help):
        said += [
            _noted(facts, note, reply) for note in plan.notes if not (note.kind == "site_link" and wanted)
        ]
    said.append(deadline_text(facts) * (not cue(facts, "promises_word", reply.text)))
    quote = facts.offer.quote
    if quote and accepted(facts) and not (cue(facts, "asks_address", reply.text) or prices.unapproved(quote)):
        said.append(what_signing_needs(facts))
    waits = cue(facts, "stalls") or cue(facts, "confers")
    if any(said) and waits and not (reply.text or plan.unread or plan.help):
        said.insert(0, say("noted.no_hurry"))
    return say.sentences(dict.fromkeys(said))


def deadline_text(facts: Facts) -> str:
    """For a day by which the line must work. A mere mention waits until the need has been entered."""
    plan = facts.plan
    noted = [x for x in plan.notes if x.kind == "deadline" and cue(facts, "about_going_live", x.words)]
    when = when_of(facts, noted[-1]) if noted and (facts.lookups or not plan.entered) else ""
    if cue(facts, "urgent") and cue(facts, "about_going_live"):
        when = time_named(facts)
    return facts.say("noted.deadline", when=when) * bool(when)


def acknowledgement(facts: Facts) -> str:
    """For a remark that asks nothing and changes no price."""
    say, quote, recorded = facts.say, facts.offer.quote, by_scenario(facts.plan.recorded)
    if (when := time_named(facts)) and cue(facts, "about_calling"):
        return say.sentences([say("noted.no_hurry"), say("noted.call_back", when=when)])
    if cue(facts, "confers"):
        return say("noted.confers")
    if cue(facts, "stalls"):
        return say.sentences([say("noted.no_hurry"), say("noted.will_wait")])
    if quote is None:
        return say("answers.tell_me_more" if cue(facts, "named_trouble") else "anything_else")
    if cue(facts, "willing"):
        return say("noted.willing")
    if any(isinstance(each.command, ShareLine) for each in facts.offer.refusals):
        return say("noted.one_line")
    if (recorded or facts.plan.applied) and quote.lines and not quote.has_gaps:
        return say("unchanged.enough_all", price=prices.period_price(say, quote))
    if cue(facts, "question_words"):
        return say("answers.will_check")
    if cue(facts, "named_trouble") or cue(facts, "complains"):
        return say("answers.will_look")
    return say("noted.requirement" if cue(facts, "demands") else "noted.anything")


def appointment(facts: Facts, note: RememberFact | None) -> str:
    """The day of a meeting or a visit, and what it is for. A call back is none."""
    if note is None or not (when := when_of(facts, note)) or cue(facts, "did_not_happen", note.words):
        return ""
    kind = next((kind for kind in _MEETINGS if cue(facts, f"about_{kind}", note.words)), None)
    kind = kind or ("signing" if note in facts.plan.notes and cue(facts, "brings_contract") else None)
    return facts.say(f"appointment.{kind}", when=when) if kind else ""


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
    return say("signing.send", details=lacking) if lacking else say("signing.ready")


def _totals_kept(facts: Facts) -> Iterator[str]:
    """A total given earlier does not follow the number of places that it is spread over, so it is named."""
    scenarios = facts.pricer.scenarios
    for intent, fresh in by_scenario(facts.plan.recorded).items():
        slots, assumed = scenarios.slots(intent), scenarios[intent].sizing.assume
        kept = {
            name: value
            for name, value in facts.state.needs[intent].items()
            if slots[name].split and slots[name].kind == "count" and name not in fresh
            if "sites" in fresh or (name in assumed and fresh.keys() & set(assumed[name].formula))
        }
        if kept and intent != facts.plan.resumed and not facts.state.sites_of(intent):
            yield facts.say("totals_kept", values=facts.say.values(intent, kept))


def _noted(facts: Facts, note: RememberFact, reply: Script) -> str:
    say, plan = facts.say, facts.plan
    if note.kind == "site_link" or (note.kind == "address" and not (plan.entered or plan.clarify)):
        return say(f"noted.{note.kind}")
    if note.kind == "later_plan":
        return say("noted.later_plan") * (
            not (plan.questions or plan.entered or plan.help or facts.offer.options)
        )
    if note.kind != "next_step" or not (when := when_of(facts, note)):
        return ""
    if cue(facts, "did_not_happen", note.words) or plan.entered:
        return ""
    calls = cue(facts, "about_calling", note.words) or cue(facts, "stalls") or cue(facts, "confers")
    return appointment(facts, note) or say("noted.call_back", when=when) * bool(calls or not reply.text)
