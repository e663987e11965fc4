"""Texts that the salesperson asks for. The reply holds those for the customer, and the note the rest."""

from collections.abc import Callable

from marketing_assistant.dialogue.commands import AskForHelp
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.cues import cue
from marketing_assistant.reply.facts import Facts, Lookup, Script
from marketing_assistant.reply.templates import documents, prices, recall
from marketing_assistant.reply.templates.advice import advice_script, follow_up
from marketing_assistant.reply.templates.answers import answer_script, entry_text, playbook_entry
from marketing_assistant.reply.templates.closing import appointment, closing
from marketing_assistant.reply.templates.doubts import unfounded
from marketing_assistant.reply.templates.opening import accepted
from marketing_assistant.reply.templates.relevance import half_read
from marketing_assistant.text.sentences import split_sentences
from marketing_assistant.visit import visit_of

_DOCUMENTS: dict[str, Callable[[Facts, Quote], str]] = {
    "talking_points": documents.talking_points,
    "comparison": documents.comparison,
    "confirmation": documents.confirmation,
    "itemised": documents.itemised,
    "recap": documents.recap,
}
"""Each has a cue, `wants_<kind>`, by which a request for some text or other is found to mean it."""
_INTERNAL = ("approval_memo", "internal_record")


def _kind(facts: Facts, wish: AskForHelp) -> str:
    """What is to be written. A reader tells only the commonest kinds apart."""
    narrower = {
        "draft": (*_INTERNAL, "follow_up", *_DOCUMENTS),
        "recap": (*_INTERNAL, "talking_points"),
        "advice": (*_INTERNAL, "talking_points"),
        "follow_up": _INTERNAL,
    }
    kind = next((kind for kind in narrower.get(wish.kind, ()) if cue(facts, f"wants_{kind}")), wish.kind)
    return "confirmation" if kind == "itemised" != wish.kind and accepted(facts) else kind


def gives_the_plan(facts: Facts) -> bool:
    """Whether a text that was asked for holds the plan and its price, or takes their place."""
    kinds = {_kind(facts, wish) for wish in facts.plan.help}
    changed = facts.offer.change or accepted(facts)
    return bool(kinds & {*_DOCUMENTS, "approval_memo"} or (kinds - {"advice", "floor"} and not changed))


def help_script(facts: Facts, wish: AskForHelp, said: Script) -> Script:
    """`said` is the reply so far."""
    staff, quote, kind = facts.staff, facts.offer.quote, _kind(facts, wish)
    lookup = next((each for each in facts.lookups if each.for_staff), Lookup(question=facts.text))
    if kind == "floor":
        return Script()
    if kind == "advice":
        return advice_script(facts, lookup, answered=bool(said.text))
    if kind in ("shorter", "formal", "again"):
        return _rewritten(facts, kind) if len(facts.plan.help) == 1 else Script()
    if kind == "approval_memo" and quote and quote.lines:
        return Script(notes=(documents.approval_memo(facts, quote),))
    if kind in _INTERNAL:
        visit = visit_of(facts.pricer.scenarios, facts.state, quote)
        return Script(notes=(staff("note.visit", summary=staff.summary_text(visit)),))
    if kind in _DOCUMENTS and (quote or kind == wish.kind):
        return _document(facts, kind, said)
    return _message(facts, kind, lookup, said)


def _document(facts: Facts, kind: str, said: Script) -> Script:
    quote = facts.offer.quote
    if not (quote and quote.lines):
        return Script(notes=(facts.staff("note.draft_needs_quote"),))
    of_others = kind in ("itemised", "talking_points") and set(said.products) - {
        x.product for x in quote.lines
    }
    if half_read(facts) or of_others or set(prices.keys(quote)) <= set(said.told):
        return Script()
    if (
        kind in ("talking_points", "recap")
        and not cue(facts, "names_a_price")
        and (held := unfounded(facts, quote)).notes
    ):
        return held
    products = tuple(dict.fromkeys(line.product for line in quote.lines))
    return Script(body=_DOCUMENTS[kind](facts, quote), products=products, told=prices.keys(quote))


def _message(facts: Facts, kind: str, lookup: Lookup, said: Script) -> Script:
    """A short message: what she has just arranged, else the playbook's words for it, else a follow-up."""
    say, entry = facts.say, playbook_entry(facts, lookup)
    entry = (
        entry
        if entry and entry.reply and not (entry.default or f"playbook:{entry.id}" in facts.state.told)
        else None
    )
    step = recall.next_step(facts)
    if step in facts.plan.notes and appointment(facts, step):
        return Script(body=say.sentences([say("drafts.agreeing") * (not said.text), closing(facts, said)]))
    own_words = kind == "follow_up" and (lookup.doubtful or recall.reason_to_call(facts))
    if entry and not own_words and (lookup.sure or not said.text):
        return Script(body=entry_text(facts, entry), told=(f"playbook:{entry.id}",))
    if kind == "follow_up":
        return Script(body=say("follow_up.doubts") if said.text else follow_up(facts))
    if arranged := closing(facts, said):
        return Script(body=arranged)
    if said.text:
        return Script()
    if lookup.faq and cue(facts, "wants_explanation"):
        return answer_script(facts, lookup.but(about="question"), brief=False)
    return _document(facts, "recap", said) + Script(
        notes=(facts.staff("note.draft_general"),) * bool(facts.offer.quote)
    )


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
