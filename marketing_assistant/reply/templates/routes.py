"""The reply that code alone can give, on every route."""

from dataclasses import replace

from marketing_assistant.catalog.names import names_of
from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.commands import AskQuestion, CompareOptions, Concession, only
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.cues import cue
from marketing_assistant.reply.facts import Facts, Lookup, Script
from marketing_assistant.reply.templates import budgets, figures, haggling, prices, sales
from marketing_assistant.reply.templates.answers import MOST_QUOTED, answer_script
from marketing_assistant.reply.templates.basis import guessing
from marketing_assistant.reply.templates.closing import closing
from marketing_assistant.reply.templates.drafts import PRICED_DRAFTS, help_script
from marketing_assistant.reply.templates.flows import clarifying, every_scenario, flow_script
from marketing_assistant.reply.templates.opening import accepted, opening
from marketing_assistant.reply.templates.products import product_script
from marketing_assistant.reply.templates.questions import can_wait, next_step, questions_text
from marketing_assistant.reply.templates.relevance import FELT, drafting, worth_answering
from marketing_assistant.reply.templates.stories import story_script
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.quantities import quantities


def script_for(facts: Facts) -> Script:
    say, plan = facts.say, facts.plan
    if plan.flow:
        return flow_script(facts, plan.flow)
    if plan.route == "end":
        return Script(body=say("next_customer" if plan.next_customer else "goodbye"))
    script = _response(facts)
    unclear = plan.clarify if not (facts.placed_by_knowledge or plan.unread) else None
    asking = clarifying(facts, unclear) if unclear else questions_text(facts, script)
    if not script.text and not plan.help:
        script += Script(body=_filler(facts, bool(asking)))
    if plan.entered and facts.tips and not script.notes:
        script += Script(notes=(facts.staff("note.tip", tip=facts.tips[0]),))
    if asking and script.text and not unclear and can_wait(facts):
        script, asking = script + Script(notes=(facts.staff("note.still_to_ask", questions=asking),)), ""
    elif not asking:
        script += next_step(facts, script)
    return replace(script, questions=asking, notes=tuple(dict.fromkeys(script.notes)))


def _response(facts: Facts) -> Script:
    """A complaint is met first, and a question before any price that merely follows from new values."""
    plan, quote = facts.plan, facts.offer.quote
    lookups = worth_answering(facts)
    priced = [
        each for each in lookups if quote and not each.own and cue(facts, "asks_for_the_plan", each.question)
    ]
    lookups = [each for each in lookups if each not in priced or each.about in FELT]
    deal = _from_deal(facts, quote, bool(priced)) if quote else figures.what_if_script(facts)
    listed = any(ask.topic == "product" for ask in plan.questions)
    if quote and cue(facts, "what_we_sell") and guessing(facts, quote) and not listed:
        deal = product_script(facts, AskQuestion(topic="product", intent=facts.state.focus))
    goes_on = bool(deal.text or plan.asked or (plan.clarify and not facts.placed_by_knowledge))
    felt, answers = _answers(facts, lookups, goes_on)
    answers += _about_products(facts, deal)
    priced_first = (
        sales.decided(facts) or accepted(facts) or any(ask.topic == "quote" for ask in plan.questions[:1])
    )
    script = Script(body=opening(facts)) + felt + (deal + answers if priced_first else answers + deal)
    for wish in plan.help:
        script += help_script(facts, wish, answered=bool(felt.text or answers.text or facts.offer.request))
    return script if drafting(facts) else script + Script(body=closing(facts, script.text))


def _answers(facts: Facts, lookups: list[Lookup], goes_on: bool) -> tuple[Script, Script]:
    """What meets complaints and objections, and what answers questions. Nothing is said twice."""
    felt, answers, quote = Script(), Script(), facts.offer.quote
    asking = any(each.about == "question" for each in lookups)
    for lookup in sorted(lookups, key=lambda each: not each.found):
        asked = lookup.about in ("question", "stray") and not lookup.own
        if asked and cue(facts, "wants_story", lookup.question):
            answers += story_script(facts, ())
            continue
        if quote and asked and (text := figures.quoted_answer(facts, quote, lookup.question)):
            answers += Script(body=text)
            if not (lookup.faq and cue(facts, "asks_what_a_fee_is", lookup.question)):
                continue
        answer = answer_script(facts, lookup, brief=goes_on or (asking and lookup.about == "complaint"))
        if answer.text in felt.text + answers.text or set(answer.told) & {*felt.told, *answers.told}:
            answer = Script(notes=answer.notes, unanswered=answer.unanswered)
        if lookup.about in FELT:
            felt += answer
        else:
            answers += answer
    return felt, answers


def _about_products(facts: Facts, deal: Script) -> Script:
    script = Script()
    for refusal in facts.offer.refusals:
        if (
            isinstance(command := refusal.command, Concession)
            and command.requested
            and command.target.product
        ):
            script += product_script(facts, AskQuestion(topic="product", products=(command.target.product,)))
    for ask in facts.plan.questions:
        if ask.topic == "product" and (text := _addresses(facts, ask)):
            script += Script(body=text)
        elif ask.topic in ("product", "cheapest"):
            script += Script() if _answered_by(facts, deal, ask) else product_script(facts, ask)
        elif ask.topic == "story":
            script += story_script(facts, ask.products)
        elif ask.topic == "last_quote":
            script += figures.last_quote_script(facts)
    return script


def _addresses(facts: Facts, ask: AskQuestion) -> str:
    """How many addresses come with the quoted line. It is no question on the packs that add more."""
    quote, catalogue = facts.offer.quote, facts.pricer.catalogue
    other_line = any((each := catalogue.get(name)) and each.category == LINE for name in ask.products)
    asked = cue(facts, "how_many_ips", ask.words)
    return figures.quoted_answer(facts, quote, asked) if quote and asked and not other_line else ""


def _answered_by(facts: Facts, deal: Script, ask: AskQuestion) -> bool:
    """Whether the plan that this reply gives already answers a question on products."""
    if ask.claimed is not None or not deal.told:
        return False
    unnamed = ask.words and not names_of(facts.pricer.catalogue).find(ask.words)
    quoted = ask.products and all(f"product:{name}" in deal.told for name in ask.products)
    return bool(quoted or (unnamed and cue(facts, "asks_for_the_plan", ask.words)))


def _from_deal(facts: Facts, quote: Quote, wanted: bool) -> Script:
    """The plan, and whatever was asked about it. `wanted` says that some other question asks for it."""
    plan, offer = facts.plan, facts.offer
    topics = {ask.topic for ask in plan.questions}
    drafted = any(wish.kind in PRICED_DRAFTS for wish in plan.help) or (drafting(facts) and not offer.change)
    if offer.options and only(plan.applied, CompareOptions):
        shown = any(wish.kind == "comparison" for wish in plan.help)
        return Script() if shown else figures.options_script(facts, offer.options)
    asks = [ask for ask in plan.questions if ask.topic == "quote" and not offer.what_if and not drafted]
    totals = figures.totals_text(facts, quote, asks) if asks and quote.lines else ""
    heard = prices.signature(quote) in facts.state.told
    asked = wanted or (bool(asks) and not (totals and heard))
    alone = not (worth_answering(facts) or plan.help or offer.request or topics - {"quote"})
    script = Script() if drafted else sales.plan_script(facts, quote, asked, alone)
    priced = prices.signature(quote) in script.told
    if (
        priced
        and quote.terms.payment != "monthly"
        and all(set(a.months) <= {MONTHS[quote.terms.payment]} for a in asks)
    ):
        totals = figures.totals_text(facts, quote, [])
    claims = any(ask.claimed is not None for ask in plan.questions)
    script += Script(body="" if priced and claims and cue(facts, "one_off") else totals)
    if script.text and (figure := next((w for w in plan.unread if quantities(folded(w))), None)):
        words = figure.removeprefix(cue(facts, "reported_speech", figure))
        quotable = len(words) <= MOST_QUOTED and not cue(facts, "third_person", words)
        script += Script(body=facts.say("noted.unread" if quotable else "noted.unread_part", words=words))
    verdict = Script() if drafted else budgets.verdict_script(facts, quote, priced)
    script += verdict + figures.what_if_script(facts)
    if not quote.lines:
        return script
    if offer.request:
        script += haggling.request_script(facts, offer.request, priced)
    elif topics & {"cheaper", "too_dear"} and not any(value.slot == "budget" for value in plan.recorded):
        script += Script(body=haggling.paying_less(facts, quote))
    return script + figures.upgrade_script(facts, quote) if "upgrade" in topics else script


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
    if asking:
        return "" if plan.clarify else say("questions.lead")
    return say("noted.anything" if facts.offer.quote else "anything_else")
