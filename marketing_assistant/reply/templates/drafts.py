"""Texts that the salesperson asks for: a draft for the customer is the reply, and advice is the note."""

from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.dialogue.commands import AskForHelp, ChooseProduct
from marketing_assistant.dialogue.policy import open_slots
from marketing_assistant.playbook import PlaybookEntry
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.cues import cue, time_named
from marketing_assistant.reply.facts import Facts, Lookup, Script, rows
from marketing_assistant.reply.templates import prices
from marketing_assistant.reply.templates.answers import answer_script, entry_text, playbook_entry
from marketing_assistant.reply.templates.basis import given_drivers, guessing
from marketing_assistant.reply.templates.budgets import against_today, saving_text
from marketing_assistant.reply.templates.closing import when_of
from marketing_assistant.reply.templates.figures import options_script
from marketing_assistant.reply.templates.sales import benefits
from marketing_assistant.text.sentences import split_sentences
from marketing_assistant.visit import visit_of

PRICED_DRAFTS = ("recap", "itemised", "confirmation", "comparison")


def help_script(facts: Facts, wish: AskForHelp, answered: bool) -> Script:
    """`answered` says that the reply already deals with what the customer said."""
    staff, quote = facts.staff, facts.offer.quote
    lookup = next((each for each in facts.lookups if each.for_staff), Lookup(question=facts.text))
    if wish.kind == "floor":
        return Script()
    if wish.kind == "advice":
        return _advice(facts, lookup, answered)
    if wish.kind in ("shorter", "formal", "again"):
        return _rewritten(facts, wish.kind) if len(facts.plan.help) == 1 else Script()
    if cue(facts, "internal_record"):
        visit = visit_of(facts.pricer.scenarios, facts.state, quote)
        return Script(notes=(staff("note.visit", summary=staff.summary_text(visit)),))
    entry = playbook_entry(facts, lookup)
    if entry and entry.reply and not entry.default and entry.kind == "draft":
        return Script(body=entry_text(facts, entry), told=(f"playbook:{entry.id}",))
    if wish.kind == "follow_up" or (wish.kind == "draft" and not entry and cue(facts, "follows_up")):
        complaints = " ".join(note.words for note in facts.state.notes if note.kind == "complaint")
        if trouble := cue(facts, "named_trouble", complaints):
            return Script(body=facts.say("drafts.follow_up_trouble", trouble=trouble))
        about = prices.names(facts.say, quote) if quote and len(quote.lines) == 1 else ""
        return Script(body=facts.say("drafts.follow_up_on" if about else "drafts.follow_up", plan=about))
    if wish.kind == "draft" and answered:
        return Script()
    if not (quote and quote.lines):
        return Script(notes=(staff("note.draft_needs_quote"),))
    write = {"itemised": _itemised, "confirmation": _confirmation, "comparison": _comparison}
    return Script(
        body=write.get(wish.kind, _recap)(facts, quote),
        products=tuple(dict.fromkeys(line.product for line in quote.lines)),
        notes=(staff("note.draft_general"),) if wish.kind == "draft" and not entry else (),
        told=prices.keys(quote),
    )


def _terms(facts: Facts, quote: Quote) -> str:
    say, said = facts.say, []
    if quote.contract_months:
        said.append(say("prices.contract", period=say.period(quote.contract_months)))
    if quote.monthly_with_tax is None:
        said.append(say("drafts.with_tax"))
    text = say("pause").join(said) + say("stop") if said else ""
    unquoted = say("drafts.unquoted", items=say.listed(facts.state.unquoted)) if facts.state.unquoted else ""
    gaps = (say.gap(part) for part in quote.parts.values())
    return say.sentences([text, prices.shortfall_text(say, quote), unquoted, *gaps])


def _recap(facts: Facts, quote: Quote) -> str:
    """For the customer to pass to whoever decides."""
    say = facts.say
    needs = say("semicolon").join(say.need(i, given_drivers(facts, i)) for i in facts.state.needs)
    gains = benefits(facts)
    savings = [saving_text(facts, quote, part.saving) for part in quote.parts.values() if part.saving]
    return rows(
        [
            say("drafts.recap"),
            say("drafts.needs", needs=needs) if needs else "",
            prices.plan_text(say, quote, "draft"),
            say.sentences(
                [*(savings if any(savings) else [prices.yearly_text(say, quote)]), _terms(facts, quote)]
            ),
            say("drafts.gains", gains=say.sentences(gains[-2:])) if gains else "",
            _appointment(facts) or say("drafts.recap_closing"),
        ]
    )


def _appointment(facts: Facts) -> str:
    if not cue(facts, "invitation"):
        return ""
    key = "drafts.invite_survey" if cue(facts, "survey") else "drafts.invite"
    return facts.say(key, when=time_named(facts) or facts.say("drafts.soon"))


def _itemised(facts: Facts, quote: Quote) -> str:
    say = facts.say
    if cue(facts, "two_years") and (longer := prices.paid(facts, quote, "two_year")):
        quote = longer
    payment, said = quote.terms.payment, []
    for line in quote.lines:
        asides = [prices.line_text(say, line, payment)]
        if (count := line.quantity - line.included) > 1 and not line.outright:
            asides.append(
                say("drafts.unit_price", price=say.price(line.amount(payment) / count, MONTHS[payment]))
            )
        if line.one_off and not line.outright and len(quote.lines) > 1:
            asides.append(say("drafts.line_one_off", amount=line.one_off))
        said.append(say("bullet", text=say("pause").join(asides)))
    total = say("plan.total", price=prices.price_text(say, quote))
    if len(quote.lines) == 1 and quote.lines[0].quantity == 1:
        said, total = (
            [],
            say(
                "options.one", name=prices.line_name(say, quote.lines[0]), price=prices.price_text(say, quote)
            ),
        )
    return rows(
        [
            say("drafts.itemised"),
            *said,
            say.sentences([total, prices.tax_text(say, quote), prices.yearly_text(say, quote)]),
            _terms(facts, quote),
        ]
    )


def _confirmation(facts: Facts, quote: Quote) -> str:
    say = facts.say
    steps = [note for note in facts.state.notes if note.kind in ("next_step", "deadline")]
    when = when_of(facts, steps[-1]) if steps and cue(facts, "on_site_visit", steps[-1].words) else ""
    return rows(
        [
            say("drafts.confirmation"),
            prices.plan_text(say, quote, "draft"),
            say.sentences(
                [say("drafts.paid", term=say(f"payments.{quote.terms.payment}")), _terms(facts, quote)]
            ),
            say("drafts.when", when=when) if when else "",
            say("drafts.confirmation_closing"),
        ]
    )


def _comparison(facts: Facts, quote: Quote) -> str:
    """The options on the table, else today's fee against ours, else this plan against the next one up."""
    if facts.offer.options and not cue(facts, "compares_with_today"):
        return options_script(facts, facts.offer.options).text
    if today := against_today(facts, quote):
        return rows([today, prices.plan_text(facts.say, quote, "draft")])
    better = prices.supposing(facts, ChooseProduct(step=1))
    return options_script(facts, (quote, better)).text if better else _itemised(facts, quote)


def _rewritten(facts: Facts, kind: str) -> Script:
    """Without a model a reply can be cut or framed, but not reworded."""
    say, last, quote = facts.say, facts.last_reply, facts.offer.quote
    if not last:
        return Script(notes=(facts.staff("note.nothing_to_rewrite"),))
    if kind == "shorter" and quote and quote.lines and all(line.product in last for line in quote.lines):
        text = say("options.one", name=prices.names(say, quote), price=prices.price_text(say, quote))
        return Script(body=say.sentences([text, prices.tax_text(say, quote)]))
    if kind == "shorter":
        said = split_sentences(last)
        last = say.sentences(said[: max(1, (len(said) + 1) // 2)])
    return Script(
        body=say("drafts.formal", text=last) if kind == "formal" else last,
        notes=(facts.staff("note.no_rewording"),),
    )


def _advice(facts: Facts, lookup: Lookup, answered: bool) -> Script:
    """What the customer said is answered in the reply. How to go about the sale is the note."""
    staff, entry = facts.staff, playbook_entry(facts, lookup)
    if cue(facts, "what_to_ask"):
        return Script(notes=(_what_to_ask(facts),))
    if not answered and (entry.kind != "coaching" if entry else lookup.faq):
        return answer_script(facts, lookup.but(about="question", odds=0), brief=False)
    if answered and (entry is None or entry.kind != "coaching"):
        if any(each.playbook and each.playbook.advice for each in facts.lookups if each is not lookup):
            return Script()
        entry = entry if entry and entry.advice else None
        if entry is None and not cue(facts, "next_move"):
            return Script()
    elif entry is None:
        entry = _last_objection(facts)
    if entry:
        line = "" if answered or f"playbook:{entry.id}" in facts.state.told else entry_text(facts, entry)
        advice = staff("note.advice", advice=entry.advice) if entry.advice else ""
        if line and cue(facts, "what_to_say"):
            return Script(body=line, notes=tuple(filter(None, [advice])), told=(f"playbook:{entry.id}",))
        if advice or line:
            then = staff("note.line", line=line) if line else "" if answered else staff("note.next.quoted")
            return Script(notes=tuple(filter(None, [advice, then])))
    if facts.offer.quote is None or guessing(facts, facts.offer.quote):
        return Script(notes=(_what_to_ask(facts),))
    stage = "agreed" if facts.state.agreed else "quoted"
    return Script(
        notes=(staff(f"note.next.{stage}"), *(staff("note.tip", tip=tip) for tip in facts.tips[:1]))
    )


def _last_objection(facts: Facts) -> PlaybookEntry | None:
    entries = {f"playbook:{entry.id}": entry for entry in facts.resources.playbook}
    said = (entries[key] for key in reversed(facts.state.told) if key in entries)
    return next((each for each in said if each.advice and each.kind in ("objection", "rival", "stall")), None)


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
