"""Advice on the sale. How to go about it is the note, and words to send or say are the reply."""

from marketing_assistant.dialogue.policy import open_slots
from marketing_assistant.playbook import PlaybookEntry
from marketing_assistant.reply.cues import clauses, cue
from marketing_assistant.reply.facts import Facts, Lookup, Script
from marketing_assistant.reply.templates import prices, recall
from marketing_assistant.reply.templates.answers import (
    answer_script,
    entry_text,
    playbook_entry,
    promise_script,
)
from marketing_assistant.reply.templates.basis import guessing
from marketing_assistant.reply.templates.opening import waits
from marketing_assistant.reply.templates.relevance import CLEAR, FAIR, worth_answering


def advice_script(facts: Facts, lookup: Lookup, answered: bool) -> Script:
    """`answered` says that the reply already deals with what the customer said."""
    if not cue(facts, "asks_the_odds"):
        return _coaching(facts, lookup, answered)
    return Script(notes=(_prospects(facts),)) + (_coaching(facts, lookup, True) if lookup.sure else Script())


def _prospects(facts: Facts) -> str:
    """Whether the deal is worth her time, by the signs that the visit has given."""
    staff, said, quote = facts.staff, facts.said_so_far, facts.offer.quote
    signs = {
        "trouble": recall.remembered(facts, "complaint") or cue(facts, "required_by_rule", said),
        "figures": quote and not guessing(facts, quote),
        "price": recall.wishes(facts) or (facts.priced_before and cue(facts, "asks_a_price", said)),
        "date": recall.remembered(facts, "deadline") or cue(facts, "has_a_date", said),
    }
    risks = {"rival": cue(facts, "rival"), "waits": waits(facts), "unsigned": True}
    good = [staff(f"prospects.signs.{name}") for name in signs if signs[name]]
    risk = next(name for name in risks if risks[name])
    verdict = staff("prospects.warm" if good[1:] else "prospects.mild", signs=staff.listed(good))
    return staff.sentences([verdict, staff(f"prospects.risks.{risk}")]) if good else staff("prospects.cool")


def _coaching(facts: Facts, lookup: Lookup, answered: bool) -> Script:
    staff, entry = facts.staff, playbook_entry(facts, lookup)
    if cue(facts, "what_to_ask") and not lookup.coaches:
        return Script(notes=(_what_to_ask(facts),))
    if entry and entry.kind == "stall" and cue(facts, "next_contact") and cue(facts, "confers"):
        entry = entry.but(kind="coaching", reply="", reply_with_quote="")  # Its words are for today.
    caution = (staff("note.do_not_promise"),) * bool(cue(facts, "may_i_promise") and not facts.offer.request)
    missing = entry and entry.kind in ("policy", "know_how") and lookup.odds >= FAIR and _unsaid(facts, entry)
    wanted = not answered or (missing and cue(facts, "what_to_say") and not facts.offer.request)
    if wanted and (entry.kind != "coaching" if entry else lookup.faq):
        answer = answer_script(facts, lookup.but(about="question", odds=0), brief=False)
        return Script(notes=caution) + answer
    advice: tuple[str, ...]
    if entry and entry.advice and (not answered or lookup.sure):
        advice = (staff("note.advice", advice=entry.advice),)
    elif answered:
        unmet = cue(facts, "next_move") or not (lookup.found or caution or cue(facts, "what_to_say"))
        return Script(notes=(_for_the_stage(facts),) if unmet else caution)
    else:
        bare = len(clauses(facts)) <= 1
        objection = recall.last_objection(facts) if bare else None
        if not (bare or caution) and (asked := _their_question(facts)):
            return promise_script(facts, [Lookup(question=asked)], alone=True)
        advice = caution or (
            staff("note.advice", advice=objection.advice) if objection else _for_the_stage(facts),
        )
    if answered:
        spare = entry and lookup.odds >= CLEAR and _unsaid(facts, entry) and entry_text(facts, entry)
        return Script(notes=(*advice, staff("note.line", line=spare)) if spare else advice)
    stale = entry is None or f"playbook:{entry.id}" in facts.state.told or cue(facts, "no_selling")
    fresh = None if stale else entry
    line = (entry_text(facts, fresh) if fresh else "") or _line_for_the_stage(facts)
    if cue(facts, "what_to_say"):
        return Script(body=line, notes=advice, told=(f"playbook:{fresh.id}",) if fresh else ())
    return Script(
        notes=(*advice, staff("note.line", line=line)) if not entry or (fresh and fresh.reply) else advice
    )


def _their_question(facts: Facts) -> str:
    """A question of fact that was taken for a request for advice. General advice would not answer it."""
    asked = (each for each in clauses(facts) if cue(facts, "asks_a_fact", each))
    return next((each for each in asked if not cue(facts, "what_to_say", each)), "")


def _unsaid(facts: Facts, entry: PlaybookEntry) -> bool:
    """Whether only her request found the entry, so that its words are not in the reply."""
    return not any(each.playbook and each.playbook.id == entry.id for each in worth_answering(facts))


def follow_up(facts: Facts) -> str:
    """Takes up the visit where it was left: the complaint, the plan, and what was holding it up."""
    say, quote, trouble = facts.say, facts.offer.quote, recall.trouble(facts)
    caring = say("follow_up.trouble", trouble=trouble) if trouble else ""
    if fact := recall.reason_to_call(facts):
        return say("follow_up.expiring", fact=fact)
    if cue(facts, "no_selling") or not (quote and quote.lines):
        return say.sentences([caring or say("follow_up.caring"), say("follow_up.no_hurry")])
    scenarios = say.listed(map(say.scenario, facts.state.needs))
    plan = (
        prices.names(say, quote)
        if len(quote.lines) == 1 or not scenarios
        else say("follow_up.plan", scenarios=scenarios)
    )
    if facts.state.agreed:
        return say("follow_up.agreed", plan=plan)
    standing = "conferring" if cue(facts, "confers", facts.said_so_far) else "thinking"
    return say.sentences(
        [
            caring or say("follow_up.hello"),
            say(f"follow_up.{standing}", plan=plan),
            say("follow_up.price" if recall.wishes(facts) else "follow_up.doubts"),
        ]
    )


def _line_for_the_stage(facts: Facts) -> str:
    if cue(facts, "declines"):
        return facts.say("follow_up.declining")
    if any(cue(facts, each) for each in ("may_i_promise", "demands", "names_a_price")):
        return facts.say("answers.will_ask")
    if _stage(facts) == "finding_out":
        return facts.say("follow_up.discovery")
    if cue(facts, "next_contact") or cue(facts, "confers"):
        return follow_up(facts)
    doubts = cue(facts, "challenges") or cue(facts, "supposing")
    return facts.say("follow_up.reassuring" if doubts else "answers.what_matters")


def _stage(facts: Facts) -> str:
    quote = facts.offer.quote
    if facts.state.agreed:
        return "agreed"
    if quote is None or guessing(facts, quote):
        return "finding_out"
    haggles = recall.wishes(facts) or recall.remembered(facts, "rival_offer") or cue(facts, "negotiating")
    return "haggling" if haggles else "quoted"


def _for_the_stage(facts: Facts) -> str:
    stage = _stage(facts)
    return _what_to_ask(facts) if stage == "finding_out" else facts.staff(f"note.next.{stage}")


def _what_to_ask(facts: Facts) -> str:
    staff, scenarios, focus = facts.staff, facts.pricer.scenarios, facts.state.focus
    slots = open_slots(scenarios, facts.state, focus) if focus else []
    slots = [
        s for s in slots if not (focus and facts.plan.declined and scenarios.slots(focus)[s].kind == "speed")
    ]
    asks = [text[staff.language] for slot in slots if focus and (text := scenarios.question(focus, slot))]
    return staff.sentences(
        [staff("note.ask_these", questions=staff.sentences(asks)) if asks else "", staff("note.ask_also")]
    )
