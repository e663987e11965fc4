"""Texts that the salesperson asks for. One for the customer is one message, with one greeting and one end."""

from collections.abc import Callable
from dataclasses import replace

from marketing_assistant.dialogue.commands import AskForHelp
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.cues import asks_the_floor, cue, time_named
from marketing_assistant.reply.facts import Facts, Lookup, Script, rows
from marketing_assistant.reply.templates import documents, prices, recall, sums
from marketing_assistant.reply.templates.advice import advice_script, follow_up
from marketing_assistant.reply.templates.answers import answer_script, entry_text, playbook_entry
from marketing_assistant.reply.templates.closing import (
    appointment,
    closing,
    deadline_text,
    what_signing_needs,
)
from marketing_assistant.reply.templates.doubts import unfounded
from marketing_assistant.reply.templates.opening import accepted
from marketing_assistant.reply.templates.relaying import courtesies, relayed, salutation, ungreeted
from marketing_assistant.reply.templates.relevance import half_read
from marketing_assistant.reply.templates.reports import report
from marketing_assistant.text.sentences import split_sentences

_DOCUMENTS: dict[str, Callable[[Facts, Quote], str]] = {
    "talking_points": documents.talking_points,
    "comparison": documents.comparison,
    "confirmation": documents.confirmation,
    "itemised": documents.itemised,
    "recap": documents.recap,
}
"""Each has a cue, `wants_<kind>`, by which a request for some text or other is found to mean it."""
_INTERNAL = ("approval_memo", "internal_record")
_MESSAGES = (*_DOCUMENTS, "follow_up", "draft")


def _kind(facts: Facts, wish: AskForHelp) -> str:
    """What is to be written. A reader tells only the commonest kinds apart."""
    read = "draft" if wish.kind == "advice" and cue(facts, "wants_writing") else wish.kind
    if read == "floor" and not asks_the_floor(facts):
        return "advice"
    narrower = {
        "draft": (*_INTERNAL, "follow_up", *_DOCUMENTS),
        "recap": (*_INTERNAL, "talking_points", "itemised"),
        "advice": (*_INTERNAL, "talking_points"),
        "follow_up": _INTERNAL,
        "confirmation": ("internal_record", "itemised"),
    }
    kind = next((kind for kind in narrower.get(read, ()) if cue(facts, f"wants_{kind}")), read)
    settled = accepted(facts) or (cue(facts, "settled") and (facts.offer.change or facts.plan.preferred))
    return "confirmation" if kind == "draft" and settled and facts.offer.quote else kind


def _kinds(facts: Facts) -> list[str]:
    return [_kind(facts, wish) for wish in facts.plan.help]


def writes_a_document(facts: Facts) -> bool:
    return any(kind in _DOCUMENTS for kind in _kinds(facts))


def gives_the_plan(facts: Facts) -> bool:
    """Whether a text that was asked for holds the plan and its price, or takes their place."""
    kinds = set(_kinds(facts))
    news = facts.offer.change or accepted(facts) or sums.asks_the_price(facts)
    return bool(kinds & {*_DOCUMENTS, *_INTERNAL} or (kinds - {"advice", "floor"} and not news))


def help_script(facts: Facts, deal: Script, answers: Script) -> Script:
    """The reply to a turn that asks for help. `deal` and `answers` are what the rest of it calls for."""
    kinds, said = _kinds(facts), deal + answers
    lookup = next((each for each in facts.lookups if each.for_staff), Lookup(question=facts.text))
    if kind := next((kind for kind in kinds if kind in _INTERNAL), None):
        coached = lookup.about == "advice" and lookup.sure
        coaching = advice_script(facts, lookup, answered=True).notes if coached else ()
        return Script(notes=(report(facts, for_approval=kind == "approval_memo"), *said.notes, *coaching))
    for_her_eyes = "floor" in kinds and not (cue(facts, "wants_writing") or cue(facts, "what_to_say"))
    if kind := next((kind for kind in kinds if kind in _MESSAGES and not for_her_eyes), None):
        return _message(facts, kind, lookup, deal, answers)
    if len(kinds) == 1 and kinds[0] in ("shorter", "formal", "again"):
        return said + _rewritten(facts, kinds[0])
    if "advice" in kinds:
        said += Script(body=deadline_text(facts) * (not said.text))
        said += advice_script(facts, lookup, answered=bool(said.text))
    extras = relayed(facts, said.text) if said.text and cue(facts, "what_to_say") else []
    return said + Script(body=facts.say.sentences([*extras, closing(facts, said)]))


def _message(facts: Facts, kind: str, lookup: Lookup, deal: Script, answers: Script) -> Script:
    say, quote = facts.say, facts.offer.quote
    if kind in _DOCUMENTS and not (quote and quote.lines) and any(x.kind == kind for x in facts.plan.help):
        return deal + answers + Script(notes=(facts.staff("note.draft_needs_quote"),))
    if kind in _DOCUMENTS and quote and quote.lines:
        script = _document(facts, quote, kind, deal + answers) + deal + answers
    else:
        kind, script = "draft", _words(facts, kind, lookup, deal, answers)
    extras = relayed(facts, script.text)
    ending = _ending(facts, kind, say.sentences([script.text, *extras]))
    first = courtesies(facts, script.text)
    if not (first or script.text or extras or ending or script.notes):
        script = _summary(facts)
    parts = [first, *script.text.split("\n\n"), say.sentences([*extras, ending])]
    body = rows(ungreeted(facts, each) for each in parts)
    spoken = kind == "talking_points" or (kind == "draft" and cue(facts, "wants_explanation"))
    sign_off = say("drafts.formal_closing") * bool(cue(facts, "formal"))
    return replace(script, body=body and rows([salutation(facts) * (not spoken) + body, sign_off]))


def _document(facts: Facts, quote: Quote, kind: str, said: Script) -> Script:
    of_others = kind in ("itemised", "talking_points") and set(said.products) - set(quote.products)
    if half_read(facts) or of_others or (facts.offer.request and facts.offer.request.listed):
        return Script()
    unasked = kind in ("talking_points", "recap") and not cue(facts, "names_a_price")
    if unasked and (held := unfounded(facts, quote)).notes:
        return held
    write = documents.summary if kind == "recap" and cue(facts, "briefly") else _DOCUMENTS[kind]
    asked = (
        sums.totals_text(facts, quote, priced=True) if kind != "comparison" and sums.asks_a_sum(facts) else ""
    )
    return Script(body=rows([write(facts, quote), asked]), products=quote.products, told=prices.keys(quote))


def _words(facts: Facts, kind: str, lookup: Lookup, deal: Script, answers: Script) -> Script:
    """A short message: the playbook's words for it, else a follow-up, else what the turn has to say."""
    say, entry, said = facts.say, playbook_entry(facts, lookup), deal + answers
    if cue(facts, "lost") and not cue(facts, "confers"):
        return Script(body=say("lost"), notes=(facts.staff("note.lost"),))
    step = recall.next_step(facts)
    arranged = step in facts.plan.notes and appointment(facts, step)
    usable = entry and entry.reply and not (entry.default or f"playbook:{entry.id}" in facts.state.told)
    until = cue(facts, "until") * (not arranged)
    own_words = (
        arranged or until or (kind == "follow_up" and (lookup.doubtful or recall.reason_to_call(facts)))
    )
    if entry and usable and not own_words and (lookup.sure or not said.text):
        if deal.text and not entry.only_with:
            return said
        stock = Script(body=entry_text(facts, entry), told=(f"playbook:{entry.id}",))
        priced = Script() if deal.text or not cue(facts, "wants_the_price") else _summary(facts)
        return priced + stock + deal + (answers if answers.cited else replace(answers, body="", told=()))
    if not said.text and cue(facts, "wants_the_price"):
        return _summary(facts)
    waits = until or cue(facts, "stalls") or cue(facts, "confers")
    if waits and not (answers.text or cue(facts, "some_days_on")):
        return deal + Script(
            body=say("drafts.until" if until else "drafts.no_hurry", until=until) * (not arranged)
        )
    if kind == "follow_up":
        return said + Script(body=say("follow_up.doubts") if said.text else follow_up(facts))
    if not said.text and cue(facts, "refuses"):
        return Script(body=say("drafts.cannot"))
    if not said.text and lookup.faq and cue(facts, "wants_explanation"):
        return answer_script(facts, lookup.but(about="question"), brief=False)
    return said


def _summary(facts: Facts) -> Script:
    quote = facts.offer.quote
    if not (quote and quote.lines):
        return Script(body=follow_up(facts), notes=(facts.staff("note.draft_general"),))
    held = unfounded(facts, quote)
    return held if held.notes else Script(body=documents.summary(facts, quote), told=prices.keys(quote))


def _ending(facts: Facts, kind: str, said: str) -> str:
    """What happens next, unless the message has come to that already."""
    say, when = facts.say, time_named(facts)
    if kind == "confirmation" and not facts.offer.request:
        asks = cue(facts, "asks_address", said) or cue(facts, "wants_licence", said)
        return say.sentences(
            [appointment(facts, recall.next_step(facts)), what_signing_needs(facts) * (not asks)]
        )
    if when and when in said:
        return ""
    if arranged := closing(facts, Script(body=said)):
        return arranged
    if cue(facts, "invitation") and not cue(facts, "about_meeting", said[-30:]):
        key = "drafts.invite_survey" if cue(facts, "survey") else "drafts.invite"
        return say(key, when=when or say("drafts.soon"))
    open_points = say.listed(recall.open_points(facts)) * bool(cue(facts, "minutes"))
    if open_points:
        return say("drafts.open", text=open_points)
    return say("drafts.recap_closing") * (kind == "recap" and bool(said) and not cue(facts, "formal"))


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
