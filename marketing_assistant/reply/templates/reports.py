"""Texts for the salesperson's own side: a price request, and a report on the visit. They go in the note."""

from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.cues import clauses, cue
from marketing_assistant.reply.facts import Facts, rows
from marketing_assistant.reply.templates import prices, recall


def report(facts: Facts, for_approval: bool) -> str:
    """The notes beside it say how the price stands to the floor."""
    staff, state, quote = facts.staff, facts.state, facts.offer.quote
    trade = recall.remembered(facts, "trade")[:1]
    news = [each for each in clauses(facts) if not cue(facts, "asks_for_a_text", each)]
    steps = [step.words for step in [recall.next_step(facts)] if step]
    parts = {
        "customer": staff.listed(filter(None, [state.customer or "".join(trade), state.contact])),
        "needs": staff("semicolon").join(staff.need(*each) for each in state.needs.items()),
        "trouble": staff("semicolon").join(recall.remembered(facts, "complaint")[:2]),
        "plan": _plan(facts, quote) if quote and quote.lines else "",
        "wish": staff.listed(recall.wishes(facts)),
        "rival": staff("semicolon").join(recall.remembered(facts, "rival_offer")),
        "later": staff("semicolon").join(recall.remembered(facts, "later_plan")),
        "news": staff("pause").join(news),
        "open": staff("semicolon").join(recall.unanswered(facts)),
        "risk": "" if for_approval else _risk(facts),
        "next": "" if for_approval else staff("semicolon").join([*steps, _next_step(facts)]),
    }
    said = (staff(f"report.{key}", text=text) for key, text in parts.items() if text)
    kind = "approval" if for_approval else "visit"
    return rows([staff(f"report.titles.{kind}"), *said, staff("report.please_approve") * for_approval])


def _plan(facts: Facts, quote: Quote) -> str:
    staff = facts.staff
    parts = (prices.brief_text, prices.contract_text, prices.whole_term_text)
    return staff.sentences(write(staff, quote) for write in parts)


def _risk(facts: Facts) -> str:
    quote, signed = facts.offer.quote, cue(facts, "signed")
    risks = {
        "unsigned": quote and not signed,
        "rival": not signed and cue(facts, "being_compared", facts.said_so_far),
        "approval": quote and prices.unapproved(quote),
    }
    return facts.staff("semicolon").join(
        facts.staff(f"report.risks.{k}") for k, held in risks.items() if held
    )


def _next_step(facts: Facts) -> str:
    quote = facts.offer.quote
    if quote is None or prices.unapproved(quote):
        return facts.staff("next_steps.get_approval" if quote else "next_steps.find_need")
    stage = "signed" if cue(facts, "signed") else "agreed" if facts.state.agreed else "quoted"
    return facts.staff(f"report.steps.{stage}")
