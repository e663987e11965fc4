"""What a turn says from the deal and the price list: the plan, and whatever was asked about it."""

from collections.abc import Sequence

from marketing_assistant.catalog.names import names_of
from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.commands import (
    AskQuestion,
    ChooseProduct,
    CompareOptions,
    Concession,
    SetTerms,
    only,
)
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.cues import asks_the_floor, by_size, cue, products_named
from marketing_assistant.reply.facts import Facts, Lookup, Script
from marketing_assistant.reply.templates import budgets, haggling, options, picks, prices, relevance, sums
from marketing_assistant.reply.templates.arrangements import deadline_text
from marketing_assistant.reply.templates.basis import guessing
from marketing_assistant.reply.templates.capacity import verdict_text
from marketing_assistant.reply.templates.commitments import (
    commitments_script,
    is_about_conditions,
    standard_price_text,
    volume_text,
)
from marketing_assistant.reply.templates.comparisons import weighed
from marketing_assistant.reply.templates.documents import itemised
from marketing_assistant.reply.templates.doubts import lacks_its_line, unfounded
from marketing_assistant.reply.templates.drafts import gives_the_plan, writes_a_document
from marketing_assistant.reply.templates.features import with_the_feature
from marketing_assistant.reply.templates.opening import accepted, waits
from marketing_assistant.reply.templates.products import product_script
from marketing_assistant.reply.templates.relaying import inclusions
from marketing_assistant.reply.templates.sales import STARTERS, decided, plan_script
from marketing_assistant.reply.templates.stories import story_script


def deal_script(facts: Facts) -> Script:
    plan, offer, quote = facts.plan, facts.offer, facts.offer.quote
    topics = {ask.topic for ask in plan.questions}
    if quote is None:
        request = offer.request
        return haggling.request_script(facts, request, False) if request else options.what_if_script(facts)
    hers = asks_the_floor(facts) and cue(facts, "her_own_limit") and not (plan.help[1:] or offer.request)
    if hers and not sums.asks_the_price(facts):
        return Script()
    if cue(facts, "what_we_sell") and guessing(facts, quote) and "product" not in topics:
        return product_script(facts, AskQuestion(topic="product", intent=facts.state.focus))
    if "cheaper" in topics and (
        cue(facts, "must_have") or (guessing(facts, quote) and not facts.priced_before)
    ):
        return product_script(facts, AskQuestion(topic="cheapest"))
    if _compares_options(facts):
        shown = any(wish.kind == "comparison" for wish in plan.help)
        return Script() if shown else options.options_script(facts, offer.options)
    if (both := options.weighed_script(facts)).text:
        return both
    if (conditions := _conditions(facts, quote)).text:
        return conditions + Script(body=volume_text(facts))
    in_use = plan.applied and all(isinstance(each, ChooseProduct) and each.existing for each in plan.applied)
    stated = (haggling.states_the_price(facts) and not sums.asks_a_sum(facts)) or (in_use and offer.what_if)
    volume = volume_text(facts)
    answered_alone = volume and prices.heard(facts, quote) and not accepted(facts)
    script = Script() if gives_the_plan(facts) or stated or answered_alone else _plan_and_sums(facts, quote)
    priced = prices.signature(quote) in script.told
    script += Script(body=volume)
    if offer.request and quote.lines:
        return script + haggling.request_script(facts, offer.request, priced)
    one_named = any(ask.topic == "product" and len(ask.products) == 1 for ask in plan.questions)
    given = priced and _supposes_the_same(facts, quote)
    if not (given or (one_named and cue(facts, "sets_against"))):
        script += options.what_if_script(facts)
    lowered = offer.change and ("too_dear" not in topics or offer.change.monthly_before > quote.monthly_total)
    cut = lowered and not (relevance.wants_a_discount(facts) and facts.lookups)
    answered = cut or sums.asks_a_sum(facts) or budgets.limit_named(facts, quote) or "product" in topics
    answered = answered or bool(volume) or writes_a_document(facts)
    if quote.lines and haggling.wants_to_pay_less(facts) and not answered:
        script += haggling.paying_less(facts, quote)
    script += haggling.against_rival(facts, quote)
    return script + options.upgrade_script(facts, quote) if quote.lines and "upgrade" in topics else script


def _conditions(facts: Facts, quote: Quote) -> Script:
    """The prices by commitment, or the standard prices, where they are the answer in place of the plan."""
    plan, offer = facts.plan, facts.offer
    of_others = any(ask.topic == "product" and _unquoted(facts, quote, ask) for ask in plan.questions)
    supposed = any(not isinstance(each, SetTerms) or each.region for each in plan.what_if)
    if of_others or supposed or offer.request or accepted(facts) or gives_the_plan(facts):
        return Script()
    standard = standard_price_text(facts, quote) * (not offer.change)
    return commitments_script(facts) + Script(body=standard)


def _supposes_the_same(facts: Facts, quote: Quote) -> bool:
    return bool((then := facts.offer.what_if) and prices.signature(then) == prices.signature(quote))


def _compares_options(facts: Facts) -> bool:
    return bool(facts.offer.options and only(facts.plan.applied, CompareOptions))


def _plan_and_sums(facts: Facts, quote: Quote) -> Script:
    """A plan that the customer has heard is not repeated before a particular sum."""
    plan, offer, lookups = facts.plan, facts.offer, relevance.worth_answering(facts)
    asked_of = (x for x in plan.questions if x.topic == "product" and not _held_by_the_quote(facts, x))
    others = max((len(_unquoted(facts, quote, ask)) for ask in asked_of), default=0)
    limited = budgets.limit_named(facts, quote)
    others *= not limited
    supposed = options.supposes(facts) and not (offer.change and _supposes_the_same(facts, quote))
    jumped = plan.clarify is not None and plan.clarify.reason == "jump"
    instead = _priced_instead(facts)
    about_others = (
        supposed or others or instead or jumped or any(x.topic == "cheapest" for x in plan.questions)
    )
    asks = not about_others and sums.asks_the_price(facts)
    if asks and quote.lines and cue(facts, "wants_itemised"):
        return Script(body=itemised(facts, quote), told=prices.keys(quote))
    if (others > 1 or instead) and not (decided(facts) or accepted(facts)):
        return Script()
    totals = sums.totals_text(facts, quote) if asks and quote.lines and not limited else ""
    if asks and not (totals or limited or offer.change) and (answer := _about_the_quote(facts, quote)):
        return Script(body=answer)
    if totals and lacks_its_line(quote) and (held := unfounded(facts, quote)).notes:
        return Script(body=facts.say("gap", categories=facts.say.category(LINE))) + held
    wanted = not about_others and any(relevance.asks_for_the_plan(facts, each) for each in lookups)
    heard = prices.heard(facts, quote)
    undecided = not about_others and (
        STARTERS in facts.state.told or not totals or cue(facts, "the_cheapest")
    )
    if undecided and (starters := _starters(facts, quote, bool(wanted or asks))).text:
        return starters
    aside = offer.request or (lookups and not cue(facts, "wants_a_price"))
    asked = bool(wanted or asks) and not (heard and (totals or aside or limited))
    other_topics = any(ask.topic not in ("quote", "knowledge") for ask in plan.questions)
    alone = not (lookups or plan.help or offer.request or offer.what_if or other_topics or totals)
    known = heard and not (accepted(facts) or (offer.change and offer.change.lines))
    script = Script() if totals and known else plan_script(facts, quote, asked, alone)
    priced = prices.signature(quote) in script.told
    if totals:
        said = (
            [sums.totals_text(facts, quote, priced)] if priced else [totals, prices.which_plan(facts, quote)]
        )
        script += Script(body=facts.say.sentences(said))
    if not (priced or heard) and (guessing(facts, quote) or unfounded(facts, quote).notes):
        return script
    then = prices.as_if(facts, *plan.what_if) if supposed and limited else None
    if then and then.offer.quote and not any(line.undersized for line in then.offer.quote.lines):
        return script + budgets.verdict_script(then, then.offer.quote, priced)
    return script + budgets.verdict_script(facts, quote, priced)


def _priced_instead(facts: Facts) -> tuple[str, ...]:
    """The lines that a bare question on the price names, where one of them is not quoted."""
    plan, quote = facts.plan, facts.offer.quote
    busy = plan.applied or plan.what_if or plan.recorded or plan.help or facts.offer.request
    others = (
        any(x.products for x in plan.questions) or cue(facts, "rival") or cue(facts, "compares_with_today")
    )
    if quote is None or busy or others or not sums.asks_the_price(facts) or budgets.limit_named(facts, quote):
        return ()
    named = [x.name for x in products_named(facts) or by_size(facts, facts.text) if x.category == LINE]
    return () if set(named) <= set(quote.products) else tuple(named)


def _unquoted(facts: Facts, quote: Quote, ask: AskQuestion) -> set[str]:
    named = filter(None, map(facts.pricer.catalogue.get, ask.products))
    return {each.name for each in weighed(facts, list(named))} - set(quote.products)


def _starters(facts: Facts, quote: Quote, asked: bool) -> Script:
    """Where the first answers size nothing, the smallest line is shown beside the one that was assumed."""
    plan, told = facts.plan, facts.state.told
    if len(quote.lines) != 1 or not guessing(facts, quote) or facts.priced_before:
        return Script()
    busy = plan.entered or plan.help or plan.applied or plan.preferred or plan.unread or facts.offer.refusals
    answers = cue(facts, "question_words", facts.last_reply) and not cue(facts, "question_words")
    describes = answers and plan.route in ("sales", "knowledge") and not (busy or waits(facts))
    least = picks.least_of_family(facts, quote.lines[0].product)
    due = asked or (describes and STARTERS not in told and not unfounded(facts, quote).notes)
    if not (due and least) or least.name in quote.products:
        return Script()
    if cue(facts, "the_cheapest"):
        return product_script(facts, AskQuestion(topic="product", products=(least.name,)))
    if STARTERS in told and not cue(facts, "asks_a_price"):
        assumed = filter(None, map(facts.pricer.catalogue.get, quote.products))
        return Script(body=picks.pick_text(facts, [least, *assumed]))
    both = AskQuestion(topic="product", products=(least.name, *quote.products))
    return product_script(facts, both, heading="starters") + Script(told=(STARTERS,))


def _about_the_quote(facts: Facts, quote: Quote) -> str:
    """A question that was read as one on the price may be on something else that the quote holds."""
    asks = (
        ask for ask in facts.plan.questions if ask.topic == "quote" and not cue(facts, "how_much", ask.words)
    )
    return facts.say.sentences(dict.fromkeys(sums.quoted_answer(facts, quote, ask.words) for ask in asks))


def settles(facts: Facts, lookup: Lookup, deal: Script) -> bool:
    """Whether what was said of the deal is the answer to a question that was read as a general one."""
    quote, question = facts.offer.quote, lookup.question
    if relevance.asks_for_the_plan(facts, lookup) or (deal.products and cue(facts, "what_we_sell", question)):
        return True
    if not lookup.own and (is_about_conditions(facts, lookup, deal.text) or _worked_out(facts, question)):
        return True
    no_question = deadline_text(facts) or inclusions(facts, "") or (quote and cue(facts, "stalls", question))
    if (facts.plan.help and cue(facts, "her_errand", question)) or (no_question and not lookup.found):
        return True
    bare = cue(facts, "no_subject", question) or not (lookup.found or cue(facts, "demands", question))
    refused = only((each.command for each in facts.offer.refusals), SetTerms)
    stalls = lookup.playbook and lookup.playbook.kind == "stall" and not lookup.own
    if (bare and (facts.offer.request or refused)) or (stalls and writes_a_document(facts)):
        return True
    compared = any(ask.products and ask.words == question for ask in facts.plan.questions)
    addressed = cue(facts, "how_many_ips") and any(ask.products for ask in facts.plan.questions)
    on_addresses = cue(facts, "about_ips", question + (lookup.playbook.reply if lookup.playbook else ""))
    by_products = _products_behind(facts, lookup) or with_the_feature(facts).text
    weighs = compared and cue(facts, "sets_against", question)
    judged = cue(facts, "worth_having", question) or cue(facts, "asks_if_enough", question)
    judged = judged * any(ask.products for ask in facts.plan.questions)
    if not lookup.own and (by_products or weighs or judged or (addressed and on_addresses)):
        return True
    if not (quote and (deal.text or gives_the_plan(facts))) or lookup.own:
        return False
    limited = budgets.limit_named(facts, quote) or cue(facts, "about_a_budget")
    cut = lookup.about == "price" and (facts.offer.change or limited)
    return bool(cut or sums.asks_a_sum(facts, question) or (limited and cue(facts, "near_a_limit", question)))


def _worked_out(facts: Facts, question: str) -> bool:
    """Whether the question is the one that a comparison of set-ups, a what-if or a verdict answers."""
    then = facts.offer.what_if or facts.offer.quote
    return bool(
        (cue(facts, "shared_or_apart", question) and options.weighed_script(facts).text)
        or (cue(facts, "asks_what_it_adds", question) and options.supposes(facts))
        or (cue(facts, "asks_if_enough", question) and then and verdict_text(facts, then))
    )


def product_answers(facts: Facts, deal: Script) -> Script:
    """The questions on products that `deal` leaves open."""
    if (script := with_the_feature(facts)).text:
        return script
    for command in only((refusal.command for refusal in facts.offer.refusals), Concession):
        if command.requested and command.target.product:
            script += product_script(facts, AskQuestion(topic="product", products=(command.target.product,)))
    behind = tuple(name for each in facts.lookups for name in _products_behind(facts, each))
    named = _priced_instead(facts) or behind
    asks = [*facts.plan.questions, *[AskQuestion(topic="product", products=named)] * bool(named)]
    for ask in _merged(asks):
        if ask.topic == "product" and (text := _held_by_the_quote(facts, ask)):
            script += Script(body=text)
        elif ask.topic in ("product", "cheapest") and not _answered_by(facts, deal, ask):
            script += product_script(facts, ask)
        elif ask.topic == "story":
            script += story_script(facts, ask.products)
        elif ask.topic == "last_quote":
            script += options.last_quote_script(facts)
    return script


def _products_behind(facts: Facts, lookup: Lookup) -> tuple[str, ...]:
    """The products that a general question or remark is really about: by name, by size, or as "these two"."""
    plan, question, quote = facts.plan, lookup.question, facts.offer.quote
    if named := relevance.products_asked_about(facts, lookup):
        return named
    busy = plan.applied or plan.what_if or facts.offer.request or any(x.products for x in plan.questions)
    if not quote or busy or lookup.own or lookup.about not in ("question", "remark", "advice"):
        return ()
    meant = products_named(facts, question) or by_size(facts, question)
    sized = tuple(each.name for each in meant if each.category == LINE or not lookup.for_staff)
    if lookup.odds >= relevance.CLEAR and not lookup.for_staff:  # Its answer is about the quoted product.
        asks = cue(facts, "asks_if_enough", question) or cue(facts, "worth_having", question)
        return sized if asks and set(sized).isdisjoint(quote.products) else ()
    if cue(facts, "these_two", question) and len(facts.state.discussed) == 2 and not lookup.sure:
        return facts.state.discussed
    weighs = cue(facts, "weighs_a_product", question) or (sized[1:] and cue(facts, "asks_a_price"))
    return sized if weighs else ()


def _merged(asks: Sequence[AskQuestion]) -> list[AskQuestion]:
    """Several plain questions on products get one list."""
    plain = [ask for ask in asks if ask.topic == "product" and ask.products and ask.claimed is None]
    if len(plain) < 2:
        return list(asks)
    names = tuple(dict.fromkeys(name for ask in plain for name in ask.products))
    unlisted = tuple(name for ask in plain for name in ask.unlisted)
    merged = AskQuestion(topic="product", products=names, unlisted=unlisted)
    return [merged, *(each for each in asks if each not in plain)]


def _held_by_the_quote(facts: Facts, ask: AskQuestion) -> str:
    """The quoted line's addresses are no question on packs, nor is sharing it one on its family."""
    quote, catalogue = facts.offer.quote, facts.pricer.catalogue
    other_line = any((each := catalogue.get(name)) and each.category == LINE for name in ask.products)
    asked = cue(facts, "how_many_ips", ask.words) * (not other_line)
    asked = asked or cue(facts, "sharing_a_line", ask.words) * (not cue(facts, "asks_if_enough", ask.words))
    priced = cue(facts, "how_much", ask.words) or cue(facts, "sets_against", ask.words)
    asked = asked or cue(facts, "how_many_aps", ask.words) * (not priced)
    return sums.quoted_answer(facts, quote, asked) if quote and asked else ""


def _answered_by(facts: Facts, deal: Script, ask: AskQuestion) -> bool:
    drafted = facts.offer.quote and any(wish.kind == "comparison" for wish in facts.plan.help)
    if drafted or _compares_options(facts) or (facts.offer.request and len(ask.products) == 1):
        return True
    quote = facts.offer.quote
    in_the_text = quote and writes_a_document(facts) and ask.products and not _unquoted(facts, quote, ask)
    if in_the_text or (options.supposes(facts) and len(ask.products) > 2):
        return True
    then = facts.offer.what_if or quote
    if _worked_out(facts, facts.text) or (deal.text and then and verdict_text(facts, then)):
        return True
    if ask.claimed is not None or not deal.text:
        return False
    if quote and ask.products and sums.asks_a_sum(facts) and not _unquoted(facts, quote, ask):
        return True
    if not ask.products and volume_text(facts):
        return True
    if quote and budgets.limit_named(facts, quote):
        return True
    if deal.told and facts.plan.applied and ask.words and not cue(facts, "question_words", ask.words):
        return True
    others = {x.name for x in products_named(facts, ask.words)} - set(quote.products if quote else ())
    if sums.asks_a_sum(facts, ask.words) and not others:
        return True
    unnamed = ask.words and not names_of(facts.pricer.catalogue).find(ask.words)
    quoted = ask.products and all(name in deal.products and name in deal.text for name in ask.products)
    return bool(quoted or (deal.told and unnamed and cue(facts, "asks_for_the_plan", ask.words)))
