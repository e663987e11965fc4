"""Texts that the salesperson asks for. One for the customer is one message, with one greeting and one end."""

from collections.abc import Callable
from dataclasses import replace

from marketing_assistant.dialogue.commands import AskForHelp, Concession, only
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.cues import asks_the_floor, clauses, cue
from marketing_assistant.reply.facts import Facts, Lookup, Script, rows
from marketing_assistant.reply.templates import documents, prices, recall, sums
from marketing_assistant.reply.templates.advice import advice_script, follow_up
from marketing_assistant.reply.templates.answers import answer_script, entry_text, playbook_entry
from marketing_assistant.reply.templates.arrangements import (
    appointment,
    deadline_text,
    installation_text,
    invitation,
)
from marketing_assistant.reply.templates.capacity import measure_text
from marketing_assistant.reply.templates.closing import closing
from marketing_assistant.reply.templates.doubts import unfounded
from marketing_assistant.reply.templates.haggling import paying_less
from marketing_assistant.reply.templates.holding import held_back
from marketing_assistant.reply.templates.opening import accepted, lost, waits
from marketing_assistant.reply.templates.relaying import inclusions, relayed, salutation, ungreeted
from marketing_assistant.reply.templates.relevance import FAIR
from marketing_assistant.reply.templates.reports import REPORTS, report
from marketing_assistant.reply.templates.sales import decided
from marketing_assistant.text.sentences import split_sentences

_DOCUMENTS: dict[str, Callable[[Facts, Quote], str]] = {
    "talking_points": documents.talking_points,
    "comparison": documents.comparison,
    "confirmation": documents.confirmation,
    "itemised": documents.itemised,
    "recap": documents.recap,
}
"""Each has a cue, `wants_<kind>`, by which a request for some text or other is found to mean it."""
_MESSAGES = (*_DOCUMENTS, "follow_up", "draft")
_NARROWER = {
    "draft": (*REPORTS, "follow_up", *_DOCUMENTS),
    "recap": (*REPORTS, "talking_points", "comparison", "itemised"),
    "advice": (*REPORTS, "talking_points"),
    "follow_up": tuple(REPORTS),
    "confirmation": ("installer_note", "internal_record", "talking_points", "itemised"),
}
"""A reader tells only the commonest kinds apart. Each may turn out to be one of these."""


def _kind(facts: Facts, wish: AskForHelp) -> str:
    """What is to be written. Only what is settled is confirmed."""
    read, checklist = wish.kind, cue(facts, "wants_checklist") and not cue(facts, "names_a_price")
    if read == "floor" and not asks_the_floor(facts):
        return "advice"
    if read in ("itemised", "confirmation") and checklist:
        return "confirmation" if accepted(facts) else "advice"
    fitting = (x for x in _NARROWER.get(read, ()) if not (x in REPORTS and cue(facts, "also_for_them")))
    kind = next((kind for kind in fitting if cue(facts, f"wants_{kind}")), read)
    plain = kind in (*REPORTS, "talking_points", "floor") or cue(facts, "orders_a_text")
    if not plain and any(each.coaches for each in facts.lookups):
        return "advice"
    haggled = facts.offer.request or only(facts.plan.applied, Concession)
    chosen = decided(facts) and (read == "confirmation" or facts.plan.preferred or cue(facts, "settled"))
    settled = accepted(facts) or (chosen and not (waits(facts) or haggled or cue(facts, "only_quoting")))
    if kind == "confirmation" and not (settled or facts.state.agreed) and cue(facts, "question_words"):
        return "draft" if facts.plan.questions else "advice"
    step = recall.next_step(facts)
    if kind == "confirmation" and not (settled or facts.state.agreed) and step in facts.plan.notes:
        return "draft" if appointment(facts, step) else kind
    if kind == "draft" and cue(facts, "only_quoting") and not settled:
        return "itemised"
    pending = facts.offer.quote and prices.unapproved(facts.offer.quote)
    return "confirmation" if kind == "draft" and settled and not (pending or invitation(facts)) else kind


def _kinds(facts: Facts) -> list[str]:
    return [_kind(facts, wish) for wish in facts.plan.help]


def writes_a_document(facts: Facts) -> bool:
    return any(kind in _DOCUMENTS for kind in _kinds(facts))


def gives_the_plan(facts: Facts) -> bool:
    """Whether a text that was asked for holds the plan and its price, or takes their place."""
    kinds = set(_kinds(facts))
    fresh = facts.offer.change or accepted(facts) or sums.asks_the_price(facts)
    return bool(kinds & {*_DOCUMENTS, *REPORTS} or (kinds - {"advice", "floor"} and not fresh))


def help_script(facts: Facts, deal: Script, answers: Script) -> Script:
    """The reply to a turn that asks for help. `deal` and `answers` are what the rest of it calls for."""
    kinds, said = _kinds(facts), deal + answers
    lookup = next((each for each in facts.lookups if each.for_staff), Lookup(question=facts.text))
    if kind := next((kind for kind in kinds if kind in REPORTS), None):
        coached = lookup.about == "advice" and lookup.sure
        coaching = advice_script(facts, lookup, answered=True).notes if coached else ()
        return Script(notes=(report(facts, kind), *said.notes, *coaching))
    for_her_eyes = "floor" in kinds and not cue(facts, "what_to_say")
    if kind := next((kind for kind in kinds if kind in _MESSAGES and not for_her_eyes), None):
        return _message(facts, kind, lookup, deal, answers)
    if len(kinds) == 1 and kinds[0] in ("shorter", "formal", "again"):
        return said + _rewritten(facts, kinds[0])
    if "advice" in kinds:
        said += Script(body=deadline_text(facts) * (not said.text))
        said += advice_script(facts, lookup, answered=bool(said.text))
        said += _left_open(facts)
    extras = relayed(facts, said.text) if said.text and cue(facts, "what_to_say") else []
    return said + Script(body=facts.say.sentences([*extras, closing(facts, said.text)]))


def _left_open(facts: Facts) -> Script:
    """What she asks whether she may promise is kept for her report."""
    demands = facts.say("pause").join(x for x in clauses(facts) if not cue(facts, "question_words", x))
    return Script(told=(recall.UNANSWERED + demands,) if demands and cue(facts, "may_i_promise") else ())


def _message(facts: Facts, kind: str, lookup: Lookup, deal: Script, answers: Script) -> Script:
    say, quote = facts.say, facts.offer.quote
    if kind in _DOCUMENTS and not (quote and quote.lines) and any(x.kind == kind for x in facts.plan.help):
        return deal + answers + Script(notes=(facts.staff("note.draft_needs_quote"),))
    if kind in _DOCUMENTS and quote and quote.lines:
        script = _document(facts, quote, kind, deal + answers) + deal + answers
    else:
        script = _words(facts, kind, lookup, deal, answers)
        kind = "draft" if kind in _DOCUMENTS else kind
    script = held_back(facts, script)
    ending = _ending(facts, kind, script.text)
    extras = relayed(facts, script.text + ending)
    extras += inclusions(facts, say.sentences([script.text, *extras, ending]))
    extras = [each for each in dict.fromkeys(extras) if each not in ending]
    first = say.sentences(inclusions(facts, script.text, "courtesies"))
    if not (first or script.text or extras or ending or script.notes):
        script = held_back(facts, _summary(facts)) + Script(notes=(facts.staff("note.draft_general"),))
        ending = say("drafts.recap_closing") * bool(quote and quote.lines)
    parts = [first, *script.text.split("\n\n"), say.sentences([*extras, ending])]
    body = rows(ungreeted(facts, each) for each in parts)
    not_hers = kind == "recap" and cue(facts, "petition")
    spoken = not_hers or kind == "talking_points" or (kind == "draft" and cue(facts, "wants_explanation"))
    sign_off = say("drafts.formal_closing") * bool(cue(facts, "formal") and not spoken)
    return replace(script, body=body and rows([salutation(facts) * (not spoken) + body, sign_off]))


def _document(facts: Facts, quote: Quote, kind: str, said: Script) -> Script:
    of_others = kind in ("itemised", "talking_points") and set(said.products) - set(quote.products)
    if of_others or (facts.offer.request and facts.offer.request.listed):
        return Script()
    unasked = kind in ("talking_points", "recap") and not cue(facts, "names_a_price")
    if unasked and (held := unfounded(facts, quote)).notes:
        return held
    brief = kind == "recap" and any(cue(facts, each) for each in ("briefly", "plain_words", "to_a_group"))
    text = documents.summary(facts, quote, argued=True) if brief else _DOCUMENTS[kind](facts, quote)
    by_period = kind in ("itemised", "recap") and not brief and sums.periods_asked(facts)
    summed = by_period or kind == "comparison"
    asked = sums.totals_text(facts, quote, priced=True) if sums.asks_a_sum(facts) and not summed else ""
    return Script(body=rows([text, asked]), products=quote.products, told=prices.keys(quote))


def _words(facts: Facts, kind: str, lookup: Lookup, deal: Script, answers: Script) -> Script:
    """A short message, with the plan where she asks for that."""
    say, priced = facts.say, Script() if deal.text or not cue(facts, "wants_the_price") else _summary(facts)
    if lost(facts):
        return Script(body=say("lost"), notes=(facts.staff("note.lost"),))
    said, step = priced + deal + answers, recall.next_step(facts)
    arranged = step in facts.plan.notes and appointment(facts, step)
    if arranged or invitation(facts) or installation_text(facts) or deal.text or priced.text:
        return said
    if cue(facts, "lead_time") and not answers.text:
        return Script(body=say("drafts.lead_time"))
    if (quote := facts.offer.quote) and quote.lines and cue(facts, "about_the_cost") and not answers.text:
        return Script(body=say("answers.price")) + paying_less(facts, quote)
    return _stock_words(facts, kind, lookup, answers)


def _stock_words(facts: Facts, kind: str, lookup: Lookup, answers: Script) -> Script:
    """The playbook's words for a message, else a follow-up, else the answers that the turn calls for."""
    say, entry, quote = facts.say, playbook_entry(facts, lookup), facts.offer.quote
    usable = entry and entry.reply and not (entry.default or f"playbook:{entry.id}" in facts.state.told)
    own_words = kind == "follow_up" and (lookup.doubtful or recall.reason_to_call(facts))
    own_words = own_words or (waits(facts) and lookup.odds < FAIR)
    if entry and usable and not (own_words or cue(facts, "not_yet")) and (lookup.sure or not answers.text):
        stock = Script(body=entry_text(facts, entry), told=(f"playbook:{entry.id}",))
        return stock + (answers if answers.cited else replace(answers, body="", told=()))
    if answers.text:
        return answers
    if cue(facts, "not_yet") and recall.wishes(facts):
        return Script(body=say("drafts.holding"))
    if waits(facts) and not (kind == "follow_up" and cue(facts, "confers")):
        return answers + Script(body=say("drafts.no_hurry"))
    if kind == "follow_up":
        return answers + Script(body=follow_up(facts))
    if not cue(facts, "wants_explanation"):
        return answers
    short = [measure_text(facts, quote, line) for line in quote.lines if line.undersized] if quote else []
    return Script(body=say.sentences(short)) + answer_script(facts, lookup.but(about="question"), brief=False)


def _summary(facts: Facts) -> Script:
    quote = facts.offer.quote
    if not (quote and quote.lines):
        return Script(body=follow_up(facts))
    held = unfounded(facts, quote)
    return held if held.notes else Script(body=documents.summary(facts, quote), told=prices.keys(quote))


def _ending(facts: Facts, kind: str, said: str) -> str:
    """What happens next, unless the message has come to that already. A text to pass on arranges nothing."""
    say, step = facts.say, recall.next_step(facts)
    if kind == "recap" and cue(facts, "petition"):
        return ""
    if kind == "confirmation" and not facts.offer.request:
        earlier = appointment(facts, step) * (step not in facts.plan.notes)
        return say.sentences([earlier, _open_points(facts), closing(facts, said, confirming=True)])
    if (invited := invitation(facts)) and not (step in facts.plan.notes and cue(facts, "settled")):
        return invited * (not cue(facts, "invitation", said))
    if kind not in ("recap", "talking_points", "comparison"):
        return say.sentences([_open_points(facts), closing(facts, said)])
    if open_points := _open_points(facts):
        return open_points
    if kind != "recap" or not said:
        return ""
    arranged = installation_text(facts) or appointment(facts, step) * (step in facts.plan.notes)
    return arranged or say("drafts.recap_closing") * (not cue(facts, "formal"))


def _open_points(facts: Facts) -> str:
    points = facts.say("semicolon").join(recall.open_points(facts)) * bool(cue(facts, "minutes"))
    return facts.say("drafts.open", text=points) * bool(points)


def _rewritten(facts: Facts, kind: str) -> Script:
    """Without a model a reply can be cut or framed, but not reworded."""
    say, last, quote = facts.say, facts.last_reply, facts.offer.quote
    if not last:
        return Script(notes=(facts.staff("note.nothing_to_rewrite"),))
    if kind == "shorter" and quote and quote.lines and all(line.product in last for line in quote.lines):
        return Script(body=prices.brief_text(say, quote))
    if kind == "shorter":
        said = split_sentences(last)
        last = say.sentences(said[: max(1, (len(said) + 1) // 2)])
    return Script(
        body=say("drafts.formal", text=last) if kind == "formal" else last,
        notes=(facts.staff("note.no_rewording"),),
    )
