"""What a reply says after the price, about things that the message left with the salesperson."""

from collections.abc import Iterator

from marketing_assistant.dialogue.commands import (
    DecideApproval,
    RememberFact,
    RequestApproval,
    RequestUnlisted,
    only,
)
from marketing_assistant.reply.cues import cue, time_named
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.templates.opening import accepted, by_scenario


def closing(facts: Facts, reply: str) -> str:
    """`reply` is what has been said so far."""
    say, plan = facts.say, facts.plan
    said = list(_totals_kept(facts))
    if wanted := [each.item for each in only(plan.applied, RequestUnlisted) if each.wanted]:
        said.append(say("noted.unlisted", items=say.listed(wanted)))
    if only(plan.applied, RequestApproval):
        said.append(say("noted.approval"))
    if any(not each.approved for each in only(plan.applied, DecideApproval)):
        said.append(say("noted.not_approved"))
    if not plan.help or accepted(facts):
        said += [_noted(facts, note) for note in plan.notes if not (note.kind == "site_link" and wanted)]
    if accepted(facts) and facts.offer.quote and not cue(facts, "asks_address", reply):
        said.append(_what_signing_needs(facts))
    return say.sentences(dict.fromkeys(said))


def _what_signing_needs(facts: Facts) -> str:
    """Asks only for the details that are still lacking."""
    say, state = facts.say, facts.state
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


def _noted(facts: Facts, note: RememberFact) -> str:
    say = facts.say
    if note.kind == "site_link" or (note.kind == "address" and not facts.plan.entered):
        return say(f"noted.{note.kind}")
    if note.kind == "later_plan":
        return "" if facts.plan.questions or facts.offer.options else say("noted.later_plan")
    if note.kind not in ("deadline", "next_step") or not (when := when_of(facts, note)):
        return ""
    if note.kind == "deadline":
        return "" if facts.plan.entered and not facts.lookups else say("noted.deadline", when=when)
    if cue(facts, "did_not_happen", note.words):
        return ""
    return say("noted.visit" if cue(facts, "on_site_visit", note.words) else "noted.call_back", when=when)


def when_of(facts: Facts, note: RememberFact) -> str:
    """The time of a next step or a deadline, in the user's own words if it was given just now."""
    typed = time_named(facts, note.words) if note in facts.plan.notes or note.due is None else ""
    return typed or (facts.say("day", m=note.due.month, d=note.due.day) if note.due else "")
