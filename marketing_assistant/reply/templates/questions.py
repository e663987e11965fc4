"""How a reply ends: with the turn's questions or, where there is none, the next step."""

from marketing_assistant.catalog.product import DOWNLINK, LINE
from marketing_assistant.reply.cues import cue
from marketing_assistant.reply.facts import Facts, Script
from marketing_assistant.reply.templates import prices
from marketing_assistant.reply.templates.basis import already_a_customer
from marketing_assistant.reply.templates.capacity import faster_text
from marketing_assistant.reply.templates.haggling import wants_to_pay_less
from marketing_assistant.reply.templates.opening import accepted
from marketing_assistant.reply.templates.relevance import drafting
from marketing_assistant.wording import entry


def questions_text(facts: Facts, script: Script) -> str:
    """The questions that follow what the reply has said."""
    say, plan, focus = facts.say, facts.plan, facts.state.focus
    if focus is None:
        advised = any(each.about == "complaint" and each.playbook for each in facts.lookups)
        asking = cue(facts, "closing_request", script.text[-20:])
        return say("ask_situation") if advised and script.text and not asking else ""
    priced = any(key.startswith("quote:") for key in script.told)
    slots = tuple(slot for slot in plan.asked if not _needless(facts, slot))
    if slots == ("budget",) and priced:
        return say("questions.budget_after_price")
    asked = say.sentences(_question(facts, focus, slot, priced or facts.priced_before) for slot in slots)
    if asked and len(facts.state.needs) > 1 and slots != ("budget",):
        return say("about", scenario=say.scenario(focus), text=asked)
    if plan.offered and not (
        asked or plan.questions or plan.help or plan.applied or plan.preferred or facts.offer.request
    ):
        return say("offered_next", scenario=say.scenario(plan.offered[0]))
    return asked


def _needless(facts: Facts, slot: str) -> bool:
    """Whether what has been said answers the question in passing, or makes it moot."""
    cued = slot in entry(facts.state.language, "cues.needless")
    moot = cued and cue(facts, f"needless.{slot}", facts.said_so_far)
    return bool(moot or (slot == "carrier" and already_a_customer(facts)))


def _question(facts: Facts, focus: str, slot: str, priced: bool) -> str:
    """The scenario's own question, unless what has been said would make it sound deaf."""
    say, scenarios, given = facts.say, facts.pricer.scenarios, facts.state.needs[focus]
    if slot == "budget" and priced:
        return facts.once(say("questions.budget_too"))
    if slot == "rooms" and "devices" in given:
        return say("questions.same_room") * (given["devices"] != 1)
    if slot == "devices" and "rooms" in given and priced:
        return say("questions.devices_each" if given["rooms"] != 1 else "questions.devices_here")
    for situation in entry(say.language, "reply.questions.where"):
        key = f"questions.where.{situation}"
        if slot in entry(say.language, f"reply.{key}") and _in_situation(facts, situation, focus):
            return say(f"{key}.{slot}")
    if slot == "wanted_mbps" and "current_mbps" in given:
        quote = facts.offer.quote if priced else None
        if quote and faster_text(facts, quote):
            return ""
        lines = quote.lines_of(focus) if quote else []
        raised = any(float(x.attributes.get(DOWNLINK, 0)) > float(given["current_mbps"]) for x in lines)
        return say("questions.any_speed" if raised else "questions.same_speed")
    if slot == "wanted_mbps" and "users" in scenarios.slots(focus):
        return say("questions.any_speed" if "users" in given else "questions.by_usage")
    text = scenarios.question(focus, slot)
    return text[say.language] if text else ""


def _in_situation(facts: Facts, name: str, focus: str) -> bool:
    """Each has a cue of its name. Cameras that the customer has say nothing of a stream's picture."""
    about_cameras = "cameras" in facts.pricer.scenarios.slots(focus)
    return bool(cue(facts, name, facts.said_so_far)) and (about_cameras or name != "has_cameras")


def can_wait(facts: Facts) -> bool:
    """Whether questions would be out of place, and go in the note. Entering a scenario puts them."""
    plan = facts.plan
    if already_a_customer(facts) and (cue(facts, "angry") or cue(facts, "poor_service")):
        return True
    if drafting(facts) or plan.entered:
        return drafting(facts)
    if accepted(facts) or cue(facts, "stalls"):
        return True
    if plan.preferred and plan.preferred.payment:
        return bool(plan.asked)
    aside = (plan.questions or facts.lookups) and (not plan.recorded or plan.asked == ("budget",))
    return bool(plan.asked and (aside or plan.help or facts.offer.request or wants_to_pay_less(facts)))


def next_step(facts: Facts, script: Script) -> Script:
    """A plan that leaves nothing to ask invites the next step, once."""
    quote, state = facts.offer.quote, facts.state
    if quote is None or prices.signature(quote) not in script.told or "next_step" in state.told:
        return Script()
    plan, offer = facts.plan, facts.offer
    busy = facts.lookups or plan.questions or plan.help or plan.unread or plan.notes or plan.what_if
    unsettled = (
        offer.request or offer.refusals or offer.trade_offs or state.variants or prices.unapproved(quote)
    )
    known = any(note.kind in ("address", "next_step") for note in state.notes)
    agreed, flawed = (
        state.agreed or accepted(facts),
        quote.has_gaps or prices.shortfall_text(facts.say, quote),
    )
    if busy or unsettled or known or agreed or flawed:
        return Script()
    new_line = any(line.category == LINE and not line.installed for line in quote.lines)
    return Script(body=facts.say("next_step" if new_line else "next_step_no_line"), told=("next_step",))
