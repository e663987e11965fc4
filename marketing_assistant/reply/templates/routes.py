"""The reply that code alone can give, on every route."""

from dataclasses import replace

from marketing_assistant.dialogue.state import Flow, Held
from marketing_assistant.reply.facts import Facts, Lookup, Script, rows
from marketing_assistant.reply.guard import Guard, sentences
from marketing_assistant.reply.templates.acknowledgement import acknowledgement, by_scenario
from marketing_assistant.reply.templates.products import product_script
from marketing_assistant.reply.templates.sales import paying_less, sales_script
from marketing_assistant.visit import visit_of


def script_for(facts: Facts) -> Script:
    """The route's own reply, followed by the answers to whatever the message also asked."""
    script = _by_route(facts)
    if facts.plan.route in ("sales", "product", "knowledge"):
        for ask in facts.plan.questions:
            if ask.topic in ("product", "cheapest"):
                script += product_script(facts, ask)
    for lookup in facts.lookups:
        script += answer_script(facts, lookup)
    return script


def _by_route(facts: Facts) -> Script:
    say, plan, state = facts.say, facts.plan, facts.state
    everything = say.listed(map(say.scenario, facts.pricer.scenarios.by_intent))
    if plan.flow:
        return _flow(facts, plan.flow)
    if plan.clarify:
        return Script(acknowledgement(facts), questions=_clarifying(facts, plan.clarify, everything))
    if plan.route == "sales":
        return sales_script(facts)
    if plan.route == "end":
        return Script(say("next_customer" if plan.next_customer else "goodbye"))
    if plan.route == "smalltalk":
        moment = "selling" if state.focus else "idle"
        return Script(say(f"chat.{moment}.{plan.chat}", scenarios=everything))
    if plan.route == "out_of_scope":
        return Script(say("out_of_scope", scenarios=everything))
    if facts.offer.quote and state.focus in facts.offer.trade_offs:
        return Script(say("too_dear"), closing=paying_less(facts, facts.offer.quote, state.focus))
    return Script()


def answer_script(facts: Facts, lookup: Lookup) -> Script:
    """An FAQ answer as it was written, or a document's words without any that the guard objects to."""
    say, best = facts.say, lookup.faq or next(iter(lookup.passages), None)
    if best is not None:
        guard = Guard(facts.resources, facts.evidence([best]))
        checked = [(sentence, guard.check(sentence)) for sentence in sentences([best.text])]
        notes = [say("note.doubtful_source", source=best.source)] if any(v for _, v in checked) else []
        if lookup.faq:
            return Script(closing=best.text, cited=(best,), notes=tuple(notes))
        if excerpt := "".join(sentence for sentence, violation in checked if not violation).strip():
            notes.append(say("note.excerpt"))
            heading = say(
                f"from_{best.kind}" if best.title else "from_untitled", title=best.title.split("\n")[0]
            )
            return Script(closing=rows([heading, excerpt]), cited=(best,), notes=tuple(notes))
    return Script(
        closing=say.sentences([say("unknown"), say("offer_person")]),
        notes=(say("note.unanswered"),),
        unanswered=(lookup.question,),
    )


def _clarifying(facts: Facts, held: Held, everything: str) -> str:
    say = facts.say
    if len(held.candidates) != 1:
        return say("clarify.choose", scenarios=say.listed(map(say.scenario, held.candidates)) or everything)
    intent = held.candidates[0]
    values = say.values(intent, by_scenario(held.values).get(intent, {}))
    reason: str = held.reason
    if reason == "foreign_values" and not values:
        reason = "vague"
    elif reason == "foreign_values" and not facts.state.needs:
        reason = "first_values"
    return say(f"clarify.{reason}", scenario=say.scenario(intent), values=values)


def _flow(facts: Facts, flow: Flow) -> Script:
    say, state = replace(facts.say, to_customer=False), facts.state
    if flow.stage == "details":
        lacking = (
            say(f"summary.{field}").lower() for field in ("customer", "contact") if not getattr(state, field)
        )
        return Script(say("flow.details", fields=say("and").join(lacking)))
    said = say(f"flow.{flow.action}.{flow.stage}")
    if (flow.action, flow.stage) != ("lead", "confirm"):
        return Script(
            said, notes=(say("note.lead_stored"),) if flow.stage == "run" and flow.action != "clear" else ()
        )
    visit = visit_of(facts.pricer.scenarios, state, facts.offer.quote)
    shown = [
        row for row in say.summary(visit) if row[0] not in (say("summary.open"), say("summary.next_step"))
    ]
    return Script(
        rows([say("flow.review"), *(say("labelled", label=k, text=v) for k, v in shown)]), questions=said
    )
