"""What the reply prompt says of a turn, apart from prices, passages and history."""

from datetime import timedelta

from marketing_assistant.dialogue.commands import SetSlot
from marketing_assistant.dialogue.policy import pending
from marketing_assistant.phrases import Phrases, change_texts, command_text, refusal_text
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.llm.duties import (
    assumptions,
    duties,
    is_estimate,
    is_guesswork,
    wants_advice,
)
from marketing_assistant.reply.llm.questions import questions
from marketing_assistant.text.masking import masked

REWRITES = ("shorter", "formal", "again")
_MOST_NOTES, _NOTE_CHARS = 12, 160


def situation_of(facts: Facts) -> dict[str, object]:
    """Values for the files of `prompts/reply/`."""
    words = Phrases(facts.pricer.scenarios, "zh", to_customer=True)
    return _deal(facts, words) | _turn(facts, words) | _follow_up(facts, words) | _demands(facts)


def _deal(facts: Facts, words: Phrases) -> dict[str, object]:
    state, quote, today = facts.state, facts.offer.quote, facts.pricer.today
    parts = quote.parts if quote else {}
    needs = [words.need(*need) for need in state.needs.items()]
    needs += [f"{site} {words.need(*need)}" for site, own in state.sites.items() for need in own.items()]
    assumed = {intent: assumptions(facts, part) for intent, part in parts.items()}
    remembered = [note.words[:_NOTE_CHARS] for note in state.notes if note not in facts.plan.notes]
    return {
        "today": today,
        "next_monday": today + timedelta(days=7 - today.weekday()),
        "language": state.language,
        "customer": "" if state.customer in facts.text else state.customer,
        "remembered": remembered[-_MOST_NOTES:],
        "needs": "；".join(needs),
        "workings": [each for part in parts.values() for each in words.workings(part)],
        "assumed": [words.values(intent, values) for intent, values in assumed.items() if values],
        "region": state.terms.region or facts.pricer.default_region,
        "site_regions": state.terms.site_regions,
        "agreed": state.agreed,
        # Only a team's format-1 files use these three.
        "plan": words.listed(map(words.placed, quote.lines)) if quote else "",
        "opening": "",
        "closing": "",
    }


def _turn(facts: Facts, words: Phrases) -> dict[str, object]:
    plan, offer = facts.plan, facts.offer
    changed = offer.change and offer.change.monthly_before
    return {
        "route": facts.route,
        "changes": change_texts(words, offer.change) if offer.change and changed else [],
        "supposed": [command_text(words, each) for each in plan.what_if if isinstance(each, SetSlot)],
        "requested": [command_text(words, each) for each in offer.request.grant] if offer.request else [],
        "authority": offer.request and offer.request.verdict,
        "refusals": [refusal_text(words, each) for each in offer.refusals],
        "invalid": [words.label(each.intent, each.slot) for each in plan.invalid],
        "unlisted": [*facts.state.unquoted, *(name for ask in plan.questions for name in ask.unlisted)],
        "unread": bool(plan.unread) and not facts.placed_by_knowledge,
    }


def _follow_up(facts: Facts, words: Phrases) -> dict[str, object]:
    state, plan, scenarios = facts.state, facts.plan, facts.pricer.scenarios
    asking, held = questions(facts, plan.asked), plan.clarify
    confirming = [words.scenario(intent) for intent in held.candidates] if held else []
    confirming += [command_text(words, each) for each in held.commands] if held else []
    waiting = [slot for slot in pending(scenarios, state) if slot not in asking]
    return {
        "asking": asking,
        "questions": " ".join(asking.values()),
        "must_ask": state.focus in plan.entered,
        "unanswered": [words.label(state.focus or "", slot) for slot in waiting],
        "confirming": confirming,
        "offered": [words.scenario(intent) for intent in plan.offered],
        "scenario_names": [words.scenario(intent) for intent in scenarios.by_intent],
    }


def _demands(facts: Facts) -> dict[str, object]:
    rewrite = next((wish.kind for wish in facts.plan.help if wish.kind in REWRITES), None)
    latest_reply = next((reply for _, reply in reversed(facts.history) if reply), "")
    return {
        "rewrite": rewrite,
        "latest_reply": masked(latest_reply) if rewrite else "",
        "advising": wants_advice(facts),
        "duties": [duty.sentence for duty in duties(facts)],
        "guesswork": is_guesswork(facts),
        "estimate": is_estimate(facts),
    }
