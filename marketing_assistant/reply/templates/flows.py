"""The turns that wait for the user's word: a clarifying question, and the fixed flows."""

from marketing_assistant.dialogue.commands import DealCommand
from marketing_assistant.dialogue.state import Flow, Held
from marketing_assistant.phrases import command_text
from marketing_assistant.reply.facts import Facts, Script, rows
from marketing_assistant.reply.templates.opening import by_scenario
from marketing_assistant.visit import visit_of


def every_scenario(facts: Facts) -> str:
    return facts.say.listed(map(facts.say.scenario, facts.pricer.scenarios.by_intent))


def clarifying(facts: Facts, held: Held) -> str:
    say, then = facts.say, facts.offer.what_if
    if held.reason == "jump":
        if then is None or not then.paid_monthly:
            return say("clarify.unread")
        changes = (command_text(say, each) for each in held.commands if isinstance(each, DealCommand))
        return say("clarify.jump", changes=say.listed(changes), monthly=then.paid_monthly)
    if len(held.candidates) > 1:
        return say("clarify.which", scenarios=say("or").join(map(say.scenario, held.candidates)))
    if not held.candidates:
        complained = any(note.kind == "complaint" for note in facts.state.notes)
        return say("clarify.cause" if complained else "clarify.choose", scenarios=every_scenario(facts))
    intent = held.candidates[0]
    values = say.values(intent, by_scenario(held.values).get(intent, {}))
    reason: str = held.reason
    if reason == "foreign_values" and not values:
        reason = "vague"
    elif reason == "foreign_values" and not facts.state.needs:
        reason = "first_values"
    return say(f"clarify.{reason}", scenario=say.scenario(intent), values=values)


def flow_script(facts: Facts, flow: Flow) -> Script:
    say, state = facts.staff, facts.state
    if flow.stage == "details":
        lacking = (
            say(f"summary.{field}").lower() for field in ("customer", "contact") if not getattr(state, field)
        )
        return Script(body=say("flow.details", fields=say("and").join(lacking)))
    said = say(f"flow.{flow.action}.{flow.stage}")
    if (flow.action, flow.stage) != ("lead", "confirm"):
        stored = flow.stage == "run" and flow.action != "clear"
        return Script(body=said, notes=(say("note.lead_stored"),) if stored else ())
    visit = visit_of(facts.pricer.scenarios, state, facts.offer.quote)
    hers = (say("summary.open"), say("summary.next_step"))
    shown = (say("labelled", label=k, text=v) for k, v in say.summary(visit) if k not in hers)
    return Script(body=rows([say("flow.review"), *shown]), questions=said)
