"""What a reply says after the price, about things that the message left with the salesperson."""

from collections.abc import Iterator

from marketing_assistant.dialogue.commands import (
    Concession,
    DecideApproval,
    RememberFact,
    RequestApproval,
    RequestUnlisted,
    only,
)
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.cues import cue, time_named
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.templates import arrangements, prices
from marketing_assistant.reply.templates.basis import caveat, guessing
from marketing_assistant.reply.templates.doubts import unfounded
from marketing_assistant.reply.templates.haggling import paying_less
from marketing_assistant.reply.templates.holding import in_doubt
from marketing_assistant.reply.templates.opening import accepted, by_scenario, waits
from marketing_assistant.reply.templates.picks import least_of_family, monthly_price
from marketing_assistant.reply.templates.recall import when_of, wishes
from marketing_assistant.reply.templates.relaying import inclusions
from marketing_assistant.reply.templates.relevance import drafting


def closing(facts: Facts, reply: str, confirming: bool = False) -> str:
    """`reply` is what has been said so far. A text that is `confirming` the deal ends as a yes does."""
    say, plan, quote = facts.say, facts.plan, facts.offer.quote
    agreed = confirming or accepted(facts)
    said = list(_totals_kept(facts))
    if said and in_doubt(facts):
        said = []
    if wanted := [each.item for each in only(plan.applied, RequestUnlisted) if each.wanted]:
        said.append(say("noted.unlisted", items=say.listed(wanted)))
    if only(plan.applied, RequestApproval):
        said.append(say("noted.approval"))
    if any(not each.approved for each in only(plan.applied, DecideApproval)):
        said.append(say("noted.not_approved"))
    settling = quote and (agreed or cue(facts, "settled") or not (reply or plan.entered))
    installing = arrangements.installation_text(facts) if settling or (quote and drafting(facts)) else ""
    if agreed or not any(wish.kind in ("advice", "floor") for wish in plan.help):
        said_otherwise = {"site_link": wanted, "next_step": installing, "later_plan": agreed or waits(facts)}
        said += [_noted(facts, note, reply) for note in plan.notes if not said_otherwise.get(note.kind)]
    said += [installing, arrangements.deadline_text(facts) * (not cue(facts, "promises_word", reply))]
    said += inclusions(facts, say.sentences([reply, *said])) if settling else []
    if quote and agreed and not (cue(facts, "asks_address", reply) or prices.unapproved(quote)):
        signing = arrangements.what_signing_needs(facts)
        said.append(signing if confirming else facts.once(signing))
    if any(said) and not (reply or plan.unread or plan.help):
        lead = "no_hurry" if cue(facts, "stalls") else "thanks" if agreed else "ok"
        said.insert(0, say(f"noted.{lead}") * (not plan.entered))
    return say.sentences(dict.fromkeys(said))


def acknowledgement(facts: Facts) -> str:
    """For a remark that asks nothing and changes no price."""
    say, plan, quote = facts.say, facts.plan, facts.offer.quote
    if (when := time_named(facts)) and cue(facts, "about_calling"):
        return say.sentences([say("noted.no_hurry"), say("noted.call_back", when=when)])
    if cue(facts, "not_yet") and wishes(facts):
        return say("drafts.holding")
    if cue(facts, "confers"):
        return say("noted.confers")
    if waits(facts):
        return say.sentences([say("noted.no_hurry"), say("noted.will_wait")])
    if quote is None:
        return say("answers.tell_me_more" if cue(facts, "named_trouble") else "anything_else")
    refused = only((each.command for each in facts.offer.refusals), Concession)
    if any(each.requested for each in (*refused, *only(plan.applied, Concession))) or cue(facts, "bids"):
        return say("refused.concession")
    if cue(facts, "question_words") and (plan.questions or cue(facts, "yes_or_no")):
        return say("answers.will_check")
    if cue(facts, "plain_fault") and any(note.kind == "complaint" for note in plan.notes):
        return say("answers.will_look")
    if (plan.recorded or plan.applied) and quote.lines and not (quote.has_gaps or cue(facts, "corrects")):
        return say("unchanged.enough_all", price=prices.period_price(say, quote))
    if cue(facts, "settled"):
        return say.sentences([say("noted.thanks"), arrangements.what_signing_needs(facts)])
    if cue(facts, "demands") and cue(facts, "about_terms"):
        return say("answers.will_ask")
    if cue(facts, "demands") or cue(facts, "a_requirement"):
        return say("noted.requirement")
    return facts.once(_moving_on(facts, quote)) or say("noted.anything")


def _moving_on(facts: Facts, quote: Quote) -> str:
    """A grumble at the cost gets the ways to pay less, and a doubt or an account of their use a visit."""
    say = facts.say
    if not quote.lines or quote.has_gaps or unfounded(facts, quote).notes or cue(facts, "corrects"):
        return ""
    if cue(facts, "asks_for_the_plan"):
        return say("drafts.summary", plan=prices.brief_text(say, quote, caveat(facts, quote), ahead=True))
    if cue(facts, "about_the_cost"):
        return say.sentences([say("answers.price"), paying_less(facts, quote).text])
    if cue(facts, "challenges"):
        return say("follow_up.reassuring")
    least = least_of_family(facts, quote.lines[0].product)
    if least and cue(facts, "light_use") and guessing(facts, quote) and not quote.lines[1:]:
        return say("noted.lightly", product=least.name, price=monthly_price(facts, least))
    return say("noted.will_survey") * bool(cue(facts, "their_use"))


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


def _noted(facts: Facts, note: RememberFact, reply: str) -> str:
    say, plan = facts.say, facts.plan
    if note.kind == "site_link" or (note.kind == "address" and not (plan.entered or plan.clarify)):
        return say(f"noted.{note.kind}")
    if note.kind == "later_plan":
        busy = plan.questions or plan.entered or plan.help or facts.offer.options
        return say("noted.later_plan") * (not busy)
    if note.kind != "next_step" or not (when := when_of(facts, note)) or when in reply:
        return ""
    if plan.entered or facts.state.focus is None or cue(facts, "did_not_happen", note.words):
        return ""
    calls = cue(facts, "about_calling", note.words) or waits(facts) or not reply
    return arrangements.appointment(facts, note) or say("noted.call_back", when=when) * bool(calls)
