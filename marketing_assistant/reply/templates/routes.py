"""The reply that code alone can give, on every route. This module only puts its parts in order."""

from dataclasses import replace

from marketing_assistant.dialogue.commands import AskForHelp
from marketing_assistant.reply.cues import clauses, cue
from marketing_assistant.reply.facts import Facts, Lookup, Script, paragraphs
from marketing_assistant.reply.templates.answers import answers_to, promise_script
from marketing_assistant.reply.templates.basis import already_a_customer
from marketing_assistant.reply.templates.capacity import capacity_text
from marketing_assistant.reply.templates.closing import acknowledgement, closing
from marketing_assistant.reply.templates.deal import deal_script, product_answers, settles
from marketing_assistant.reply.templates.drafts import help_script, writes_a_document
from marketing_assistant.reply.templates.flows import clarifying, every_scenario, flow_script
from marketing_assistant.reply.templates.holding import DOUBTED, held_back
from marketing_assistant.reply.templates.opening import accepted, lost, opening
from marketing_assistant.reply.templates.questions import can_wait, next_step, questions_text
from marketing_assistant.reply.templates.recall import UNANSWERED
from marketing_assistant.reply.templates.relaying import addressable, relayed, salutation, ungreeted
from marketing_assistant.reply.templates.relevance import drafting, worth_answering
from marketing_assistant.reply.templates.reports import REPORTS, report
from marketing_assistant.reply.templates.sales import decided, introduction, unheard_plan


def script_for(facts: Facts) -> Script:
    facts = _as_meant(facts)
    say, plan = facts.say, facts.plan
    if plan.flow:
        return flow_script(facts, plan.flow)
    if plan.route == "end":
        return Script(body=say("next_customer" if plan.next_customer else "goodbye"))
    if _lost(facts):
        return Script(body=say("lost"), notes=(facts.staff("note.lost"),))
    if _upset(facts):
        return Script(body=say("apology"), notes=(facts.staff("note.upset"),))
    script = _response(facts)
    unclear = plan.clarify if not (facts.placed_by_knowledge or plan.unread) else None
    if not (script.text or plan.help or unclear or plan.unread) and plan.route in ("sales", "knowledge"):
        script += unheard_plan(facts)
    if not script.text and not plan.help:
        asks = questions_text(facts, script) not in ("", say("questions.budget_too"))
        script += Script(body=_filler(facts, bool(unclear or asks)))
    script = held_back(facts, script)
    asking = clarifying(facts, unclear) if unclear else questions_text(facts, script)
    if script.text and not (facts.history or plan.help) and plan.entered and addressable(facts):
        script = replace(script, body=salutation(facts) + ungreeted(facts, script.body))
    if plan.entered and facts.tips and not script.notes:
        script += Script(notes=(facts.staff("note.tip", tip=facts.tips[0]),))
    if facts.history and cue(facts, "asks_for_a_text") and (not plan.help or cue(facts, "also_for_them")):
        script += Script(notes=tuple(report(facts, x) for x in REPORTS if cue(facts, f"wants_{x}"))[:1])
    held = DOUBTED in script.told and not plan.entered
    if asking and script.text and not unclear and (held or can_wait(facts)):
        reminder = (facts.staff("note.still_to_ask", questions=asking),) * (plan.asked != ("budget",))
        script, asking = script + Script(notes=reminder), ""
    elif not asking:
        script += next_step(facts, script)
    script += Script(told=tuple(UNANSWERED + each for each in script.unanswered))
    body = paragraphs(dict.fromkeys(script.body.split("\n\n")))
    return replace(script, body=body, questions=asking, notes=tuple(dict.fromkeys(script.notes)))


def _as_meant(facts: Facts) -> Facts:
    """An order to write asks for a text, and a question on several products for no recap."""
    plan = facts.plan
    selling = plan.route in ("sales", "knowledge", "assist") and facts.offer.quote
    if selling and cue(facts, "orders_a_text") and not (drafting(facts) or facts.offer.options):
        plan = plan.but(help=(*(x for x in plan.help if x.kind == "floor"), AskForHelp(kind="draft")))
    elif any(ask.products[1:] for ask in plan.questions) and not cue(facts, "asks_for_a_text"):
        plan = plan.but(help=tuple(each for each in plan.help if each.kind != "recap"))
    return replace(facts, plan=plan)


def _lost(facts: Facts) -> bool:
    """Whether the message only reports that the customer will not buy."""
    plan = facts.plan
    goes_on = plan.entered or facts.offer.change or plan.applied or plan.dropped or facts.offer.request
    return lost(facts) and not (goes_on or plan.help or cue(facts, "question_words"))


def _upset(facts: Facts) -> bool:
    """A customer of ours who is angry about a fault is sold nothing, until the talk moves on."""
    plan, angry = facts.plan, cue(facts, "angry") or cue(facts, "poor_service")
    moves_on = plan.recorded or plan.applied or drafting(facts) or cue(facts, "question_words")
    return bool(already_a_customer(facts) and angry and cue(facts, "plain_fault") and not moves_on)


def _response(facts: Facts) -> Script:
    """A complaint is met first, and a question before any price that merely follows from new values."""
    plan = facts.plan
    deal = deal_script(facts)
    lookups = [each for each in worth_answering(facts) if _taken_up(facts, each, deal)]
    products = product_answers(facts, deal)
    goes_on = deal.text or products.text or plan.asked or (plan.clarify and not facts.placed_by_knowledge)
    felt, answers, unanswered = answers_to(facts, lookups, (deal + products).text, brief=bool(goes_on))
    answers = products + answers
    capacity, said = capacity_text(facts, facts.text), (deal + answers).text
    needless = drafting(facts) or products.text or capacity in said
    needless = needless or (cue(facts, "gives_the_need", said) and not cue(facts, "measured_uplink"))
    answers += Script(body=capacity * (not needless))
    price_first = accepted(facts) or any(ask.topic == "quote" for ask in plan.questions[:1])
    price_first = price_first or (decided(facts) and not answers.text)
    promise = promise_script(facts, unanswered, alone=not (opening(facts) or (felt + deal + answers).text))
    of_policy = any(cue(facts, "asks_of_policy", each.question) for each in unanswered)
    if (deal.text or products.text or (plan.entered and plan.asked)) and not of_policy:
        promise = Script(notes=promise.notes, unanswered=promise.unanswered)
    if drafting(facts):
        felt = Script() if writes_a_document(facts) else felt
        return help_script(facts, Script(body=opening(facts)) + deal, felt + answers + promise)
    script = Script(body=opening(facts)) + felt + (deal + answers if price_first else answers + deal)
    if plan.help:
        helped = help_script(facts, script, Script())
        return helped + promise_script(facts, unanswered, alone=not helped.text)
    script += promise
    passed_on = relayed(facts, script.text) if deal.text else []
    return script + Script(body=facts.say.sentences([*passed_on, closing(facts, script.text)]))


def _taken_up(facts: Facts, lookup: Lookup, deal: Script) -> bool:
    """A yes or a draft answers what is asked, and not the remarks that come with it."""
    aside = lookup.about in ("complaint", "rival") or not cue(facts, "question_words", lookup.question)
    asks_how = lookup.sure and any(cue(facts, "only_asks_how", each) for each in clauses(facts))
    closes = accepted(facts) and not asks_how
    concluding = closes or (drafting(facts) and not cue(facts, "stressed"))
    needless = concluding and aside and (accepted(facts) or lookup.about != "price") and not lookup.own
    return not (needless or settles(facts, lookup, deal))


def _filler(facts: Facts, asking: bool) -> str:
    """For a turn with nothing else to say. What was not understood is never agreed to."""
    say, plan = facts.say, facts.plan
    if plan.unread:
        return say("clarify.unread")
    if plan.route == "smalltalk":
        moment = "selling" if facts.state.focus else "idle"
        return say(f"chat.{moment}.{plan.chat}", scenarios=every_scenario(facts))
    if plan.route == "out_of_scope":
        return say("out_of_scope", scenarios=every_scenario(facts))
    if asking and not (plan.recorded and facts.offer.quote and plan.asked == ("budget",)):
        return "" if plan.clarify else introduction(facts) if plan.entered else say("noted.briefly")
    return acknowledgement(facts)
