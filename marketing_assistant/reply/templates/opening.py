"""What a reply acknowledges before it comes to any price."""

from collections.abc import Iterable, Iterator

from marketing_assistant.dialogue.commands import (
    AcceptQuote,
    Concession,
    DecideApproval,
    RememberFact,
    RequestApproval,
    RequestUnlisted,
    SetSlot,
    SetTerms,
    only,
)
from marketing_assistant.dialogue.deal import Needs
from marketing_assistant.phrases.changes import terms_texts
from marketing_assistant.reply.cues import cue, time_named
from marketing_assistant.reply.facts import Facts


def by_scenario(values: Iterable[SetSlot]) -> Needs:
    needs: Needs = {}
    for value in values:
        needs.setdefault(value.intent, {})[value.slot] = value.value
    return needs


def accepted(facts: Facts) -> bool:
    return bool(only(facts.plan.applied, AcceptQuote)) or facts.plan.chat == "accept"


def approved(facts: Facts) -> bool:
    return any(each.approved for each in only(facts.plan.applied, DecideApproval))


def opening(facts: Facts) -> str:
    say, plan = facts.say, facts.plan
    said = [say("dropped", scenarios=say.listed(map(say.scenario, plan.dropped)))] if plan.dropped else []
    if (intent := plan.resumed) and len(by_scenario(plan.recorded)) < 2:
        fresh = by_scenario(plan.recorded).get(intent, {})
        earlier = {slot: value for slot, value in facts.state.needs[intent].items() if slot not in fresh}
        key = "resumed_with" if earlier else "resumed"
        said.append(say(key, scenario=say.scenario(intent), values=say.values(intent, earlier)))
    for each in plan.invalid:
        money = say.scenarios.slots(each.intent)[each.slot].kind == "money"
        said.append(say("invalid_money" if money else "invalid", label=say.label(each.intent, each.slot)))
    if plan.declined and not plan.recorded and not said:
        said.append(say("declined"))
    return say.sentences([*said, *_refused(facts)])


def _refused(facts: Facts) -> Iterator[str]:
    """The reply must not seem to agree to what was not done. The note says why."""
    say, said = facts.say, []
    for refusal in facts.offer.refusals:
        command = refusal.command
        if isinstance(command, SetTerms):
            said.append(say("refused.terms", terms=say.listed(terms_texts(say, command))))
        elif isinstance(command, Concession):
            said.append(say("refused.concession"))
        elif refusal.reason in ("not_listed", "not_on_sale", "unconfirmed"):
            said.append(say("refused.product"))
        elif refusal.reason == "no_next_product":
            said.append(say("refused.no_next"))
        elif refusal.reason not in ("nothing_to_undo", "no_approval_needed"):
            said.append(say("refused.other"))
    yield from dict.fromkeys(said)


def remarks(facts: Facts) -> str:
    """What is said after the price, about things that the message left with the salesperson."""
    say, plan = facts.say, facts.plan
    said = list(_totals_kept(facts))
    if wanted := [each.item for each in only(plan.applied, RequestUnlisted) if each.wanted]:
        said.append(say("noted.unlisted", items=say.listed(wanted)))
    if only(plan.applied, RequestApproval):
        said.append(say("noted.approval"))
    if any(not each.approved for each in only(plan.applied, DecideApproval)):
        said.append(say("noted.not_approved"))
    said += [_noted(facts, note) for note in plan.notes if not (note.kind == "site_link" and wanted)]
    return say.sentences(dict.fromkeys(said))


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
    if note.kind in ("site_link", "address"):
        return say(f"noted.{note.kind}")
    if note.kind == "later_plan":
        return "" if facts.plan.questions or facts.plan.help else say("noted.later_plan")
    if note.kind not in ("deadline", "next_step") or not (when := when_of(facts, note)):
        return ""
    if note.kind == "deadline":
        return "" if facts.plan.entered and not facts.lookups else say("noted.deadline", when=when)
    return say("noted.visit" if cue(facts, "on_site_visit", note.words) else "noted.call_back", when=when)


def when_of(facts: Facts, note: RememberFact) -> str:
    """The time of a next step or a deadline, in the user's own words if it was given just now."""
    typed = time_named(facts, note.words) if note in facts.plan.notes or note.due is None else ""
    return typed or (facts.say("day", m=note.due.month, d=note.due.day) if note.due else "")
