"""Texts for the salesperson's own side. They go in the note."""

from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.cues import clauses, cue, time_named
from marketing_assistant.reply.facts import Facts, rows
from marketing_assistant.reply.templates import prices, recall
from marketing_assistant.reply.templates.budgets import limit_told
from marketing_assistant.reply.templates.holding import in_doubt
from marketing_assistant.reply.templates.opening import lost

_THE_DEAL = ("customer", "needs", "trouble", "plan", "wish", "limit", "rival", "later", "news")
REPORTS = {
    "installer_note": ("customer", "address", "setup", "deadline", "site"),
    "approval_memo": (*_THE_DEAL, "case"),
    "internal_record": (*_THE_DEAL, "other", "open", "risk", "next"),
}
"""The rows of each kind. Each has a cue, `wants_<kind>`."""


def report(facts: Facts, kind: str) -> str:
    """The notes beside it say how the price stands to the floor."""
    staff, state, quote = facts.staff, facts.state, facts.offer.quote
    semicolon, priced = staff("semicolon"), quote if quote and quote.lines else None
    complaints = (each for each in recall.remembered(facts, "complaint") if cue(facts, "symptom", each))
    parts = {
        "customer": _customer(facts),
        "address": semicolon.join(recall.remembered(facts, "address")[-1:]),
        "needs": semicolon.join(staff.need(*each) for each in state.needs.items()),
        "trouble": semicolon.join([*complaints][:2]),
        "setup": prices.names(staff, priced) if priced else "",
        "plan": _plan(facts, priced) if priced else "",
        "deadline": semicolon.join(recall.remembered(facts, "deadline")),
        "site": _for_the_installer(facts) or staff("report.call_first"),
        "limit": limit_told(facts),
        "other": semicolon.join(recall.remembered(facts, "other")),
        "wish": staff.listed(recall.wishes(facts)),
        "rival": semicolon.join(recall.remembered(facts, "rival_offer")),
        "later": semicolon.join(recall.remembered(facts, "later_plan")),
        "news": _news(facts),
        "open": semicolon.join(recall.unanswered(facts)),
        "risk": _risk(facts),
        "next": _next_step(facts),
        "case": _case(facts, priced) if priced else "",
    }
    if in_doubt(facts):
        parts |= {"needs": "", "case": "", **dict.fromkeys(("plan", "setup"), staff("report.unsure"))}
    said = (staff(f"report.{key}", text=parts[key]) for key in REPORTS[kind] if parts[key])
    return rows([staff(f"report.titles.{kind}"), *said])


def _news(facts: Facts) -> str:
    """What she tells before she asks for the text. What follows the request is about the text, as a rule."""
    said = clauses(facts)
    asking = [bool(cue(facts, "asks_for_a_text", each)) for each in said]
    before = said[: asking.index(True)] if any(asking) else said
    if not before and (lead := cue(facts, "before_the_request")):
        return lead
    return facts.staff("pause").join(before or (x for x, asks in zip(said, asking, strict=True) if not asks))


def _for_the_installer(facts: Facts) -> str:
    """Every clause on the work, its time or its conditions, without her request for the note."""
    said = (each.removeprefix(cue(facts, "up_to_the_request", each)) for each in clauses(facts))
    cues = ("a_condition", "about_installing")
    kept = (x for x in said if time_named(facts, x) or any(cue(facts, name, x) for name in cues))
    return facts.staff("pause").join(kept)


def _customer(facts: Facts) -> str:
    """With no name, the trade stands for it."""
    name = facts.state.customer or cue(facts, "named_trade", "".join(recall.remembered(facts, "trade")[:1]))
    return facts.staff.listed(filter(None, [name, facts.state.contact * (facts.state.contact not in name)]))


def _plan(facts: Facts, quote: Quote) -> str:
    staff = facts.staff
    brief = prices.brief_text(staff, quote, ahead=not quote.terms.payment_stated)
    return staff.sentences([brief, prices.contract_text(staff, quote)])


def _case(facts: Facts, quote: Quote) -> str:
    """What the company gains by granting a price."""
    staff = facts.staff
    reasons = {
        "commits": quote.contract_months,
        "won": any(part.saving for part in quote.parts.values()),
        "contested": cue(facts, "being_compared", facts.said_so_far),
        "grows": recall.remembered(facts, "later_plan"),
        "ready": True,
    }
    period = staff.period(quote.contract_months or 0)
    return staff("semicolon").join(staff(f"report.reasons.{k}", period=period) for k in reasons if reasons[k])


def _risk(facts: Facts) -> str:
    quote, open_deal = facts.offer.quote, not (cue(facts, "signed") or lost(facts))
    risks = {
        "unsigned": quote and open_deal,
        "rival": open_deal and cue(facts, "being_compared", facts.said_so_far),
        "approval": quote and prices.unapproved(quote),
    }
    return facts.staff("semicolon").join(facts.staff(f"report.risks.{k}") for k in risks if risks[k])


def _next_step(facts: Facts) -> str:
    """The step that was agreed lately, or else the usual one."""
    quote = facts.offer.quote
    if (step := recall.next_step(facts)) and not any(step.words in text for text, _ in facts.history[:-1]):
        return step.words
    if dated := [x for x in clauses(facts) if time_named(facts, x) and cue(facts, "about_calling", x)]:
        return dated[-1]
    if lost(facts):
        return facts.staff("report.steps.lost")
    if quote is None or prices.unapproved(quote) or recall.wishes(facts):
        return facts.staff("next_steps.get_approval" if quote else "next_steps.find_need")
    stage = "signed" if cue(facts, "signed") else "agreed" if facts.state.agreed else "quoted"
    return facts.staff(f"report.steps.{stage}")
