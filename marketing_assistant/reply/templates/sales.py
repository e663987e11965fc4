"""The template reply of a sales turn."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import takewhile

from marketing_assistant.catalog.prices import MONTHS, fen
from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.commands import SetSlot, SetTerms, only
from marketing_assistant.quoting.choice import Availability
from marketing_assistant.quoting.pricing import specs_of
from marketing_assistant.quoting.quote import Line, Part, Quote
from marketing_assistant.reply.facts import Facts, Script, paragraphs, rows
from marketing_assistant.reply.templates.acknowledgement import acknowledgement, by_scenario, terms_in_words


def sales_script(facts: Facts) -> Script:
    say, quote = facts.say, facts.offer.quote
    if quote is None:
        linking = any(note.kind == "site_link" for note in facts.plan.notes)
        return Script(acknowledgement(facts), questions="" if linking else say("anything_else"))
    topics = {question.topic for question in facts.plan.questions}
    body = _pitch(facts, quote)
    verdicts = [_verdict(facts, quote, intent) for intent in quote.parts]
    closing = paragraphs([*verdicts, _upgrades(facts, quote) if "upgrade" in topics else "", _what_if(facts)])
    if not (body or closing or facts.plan.asked) and topics.isdisjoint(("knowledge", "product", "cheapest")):
        body = _standing(facts, quote)
    return Script(
        opening=say.sentences([acknowledgement(facts), *_assumptions(facts, quote)]),
        body=body,
        closing=closing,
        questions=_questions(facts),
        products=_products(facts, quote),
        notes=tuple(_notes(facts, quote)),
    )


def _lines(quote: Quote, intents: Sequence[str]) -> list[Line]:
    return list(dict.fromkeys(line for intent in intents for line in quote.lines_of(intent)))


def _products(facts: Facts, quote: Quote) -> tuple[str, ...]:
    offer = facts.offer
    names = [line.product for line in _lines(quote, offer.pitched)]
    if offer.what_if:
        names += [line.product for line in _lines(offer.what_if, _supposed(facts, offer.what_if))]
    return tuple(dict.fromkeys(names))


def _only_repriced(facts: Facts) -> bool:
    """Whether the turn is about the payment term or discount alone, so that the sizing stands as said."""
    plan = facts.plan
    changes = [*filter(None, [plan.preferred]), *plan.what_if]
    terms = all(isinstance(change, SetTerms) and change.dedicated is None for change in changes)
    return bool(changes) and terms and not (plan.entered or plan.resumed or plan.recorded)


def _assumptions(facts: Facts, quote: Quote) -> Iterator[str]:
    """Named with every pitch, and when the last reply's question went unanswered."""
    say, pitched = facts.say, () if _only_repriced(facts) else facts.offer.pitched
    for intent, part in quote.parts.items():
        assumed, in_focus = say.assumed(part), intent == facts.state.focus
        questions = filter(None, (say.scenarios.question(intent, slot) for slot in assumed))
        skipped = in_focus and any(question[say.language] in facts.last_reply for question in questions)
        if assumed and (intent in pitched or (skipped and not facts.plan.what_if)):
            key = "assuming" if in_focus and len(pitched) <= 1 else "assuming_for"
            yield say(key, scenario=say.scenario(intent), values=say.values(intent, assumed))


def _pitch(facts: Facts, quote: Quote) -> str:
    say, pitched = facts.say, facts.offer.pitched
    if not pitched:
        return ""
    lines, settled = _lines(quote, pitched), not (facts.plan.asked or facts.offer.trade_offs)
    payment = quote.terms.payment
    paying = say.payment(quote, "yearly" if payment == "monthly" and settled else payment)
    upgrades = [
        each for each in quote.parts[pitched[-1]].upgrades if not quote.parts[pitched[-1]].over_budget
    ]
    return rows(
        [
            *_priced(facts, quote, pitched),
            paying if lines else "",
            _selling_point(facts, lines),
            say.upgrade(upgrades[0]) if upgrades and len(pitched) == 1 and not _only_repriced(facts) else "",
        ]
    )


def _priced(facts: Facts, quote: Quote, intents: Sequence[str], headed: bool = True) -> Iterator[str]:
    """The requirement, the lines and the total."""
    say, lines = facts.say, _lines(quote, intents)
    for intent in () if _only_repriced(facts) else intents:
        if say.workings(part := quote.parts[intent]):
            yield say.sizing(part, named=len(quote.parts) > 1)
    if len(lines) == len(quote.lines) == len(quote.parts) == 1 and quote.terms.discount == 1:
        one_off = say("one_off", amount=quote.one_off_total) if quote.one_off_total else ""
        yield say("recommend_one", line=say.line(lines[0]), one_off=one_off)
    elif lines:
        yield say("recommend") if headed else ""
        yield from (say("bullet", text=say.line(line)) for line in lines)
        yield from (say.shared(quote, line) for line in lines if line.shared_with and line.category == LINE)
        yield say.totals(quote)


def _selling_point(facts: Facts, lines: Sequence[Line]) -> str:
    """A product's advantages, the first time that it comes up. Price lists are in Chinese."""
    product = facts.pricer.catalogue.get(lines[0].product) if lines else None
    if product is None or not product.advantages or facts.state.language != "zh":
        return ""
    advantages = product.advantages.rstrip("。.；; ")
    if any(advantages in reply for _, reply in facts.history):
        return ""
    return facts.say("advantages", product=product.name, advantages=advantages)


def _verdict(facts: Facts, quote: Quote, intent: str) -> str:
    """What the customer must hear however the pitch is worded: gaps, the budget, the comparison."""
    say, part, pitched = facts.say, quote.parts[intent], intent in facts.offer.pitched
    given = by_scenario(facts.plan.recorded).get(intent, {})
    said = [say.budget(part) if "budget" in given or (pitched and part.over_budget) else ""]
    if intent in facts.offer.trade_offs:
        said.append(paying_less(facts, quote, intent))
    elif pitched or given:
        said.insert(0, _gap(facts, part))
    if part.saving and intent in facts.offer.compared:
        said.append(say.saving(part.saving))
    if part.saving and (intent in facts.offer.compared or "contract_months_left" in given):
        said.append(say.when_to_switch(part.saving, quote.made_on))
    verdict = say.sentences(said)
    named = verdict and len(quote.parts) > 1
    return say("verdict", scenario=say.scenario(intent), text=verdict) if named else verdict


def _gap(facts: Facts, part: Part) -> str:
    """What is left unquoted: briefly, if the last reply said so too."""
    if not part.gaps:
        return ""
    full, short = facts.say.gap(part), facts.say("gap_still", categories=facts.say.categories(part.gaps))
    return short if full in facts.last_reply or short in facts.last_reply else full


def paying_less(facts: Facts, quote: Quote, intent: str) -> str:
    """Paying ahead, what a cheaper option gives up, and what neither covers."""
    say, part = facts.say, quote.parts[intent]
    if not quote.lines_of(intent):
        return say.gap(part)
    options = [say.trade_off(intent, option) for option in facts.offer.trade_offs[intent]]
    yearly = quote.yearly_total
    if quote.terms.payment == "monthly" and yearly is not None and yearly < quote.monthly_total * 12:
        fits = len(quote.parts) == 1 and part.over_budget and fen(yearly / 12) <= (part.budget or 0)
        paying = say.payment(quote, "yearly")
        paying = say("paying_for_all", text=paying) if len(quote.parts) > 1 else paying
        options.insert(0, say.sentences([paying, say("that_fits") if fits and not part.gaps else ""]))
    floor = _within_reach(facts, quote, intent) if part.over_budget else say("already_cheapest")
    last_resort = "" if part.gaps else say("ask_for_offers")
    head = say("ways_to_save") if options else last_resort
    intro = head if facts.offer.trade_offs[intent] else say.sentences([floor, head])
    return rows([intro, *(say("bullet", text=option) for option in options), _gap(facts, part)])


def _within_reach(facts: Facts, quote: Quote, intent: str) -> str:
    """Where no one change fits the budget: the best line that would, plainly called too small."""
    say, part, discount = facts.say, quote.parts[intent], Decimal(str(quote.terms.discount))
    extras = sum(line.monthly for line in quote.lines_of(intent) if line.unit)
    on_sale = Availability(facts.pricer.catalogue, facts.pricer.today).on_sale([intent], LINE)
    prices = ((fen((each.per_month or 0) * discount), each) for each in on_sale)
    limit = ((part.budget or 0) - extras) / Decimal(part.requirement.sites)
    if not (affordable := list(takewhile(lambda priced: priced[0] <= limit, prices))):
        return say("nothing_fits")
    price, best = affordable[-1]
    return say("only_smaller", name=say.named(best.name, specs_of(best)), monthly=price)


def _upgrades(facts: Facts, quote: Quote) -> str:
    upgrades = quote.parts[facts.state.focus].upgrades if facts.state.focus in quote.parts else ()
    return rows(map(facts.say.upgrade, upgrades)) or facts.say("already_best")


def _supposed(facts: Facts, what_if: Quote) -> list[str]:
    return list(by_scenario(only(facts.plan.what_if, SetSlot))) or list(what_if.parts)


def _what_if(facts: Facts) -> str:
    say, now, then = facts.say, facts.offer.quote, facts.offer.what_if
    if now is None or then is None:
        return ""
    wishes, supposed = only(facts.plan.what_if, SetTerms), _supposed(facts, then)
    changes = [say.values(*each) for each in by_scenario(only(facts.plan.what_if, SetSlot)).items()]
    changes += [term for wish in wishes for term in terms_in_words(facts, wish)]
    missing = [wish.payment for wish in wishes if wish.payment and wish.payment != then.terms.payment]
    if missing:
        return say("no_such_payment", term=say(f"payments.{missing[0]}"))
    difference = then.monthly_total - now.monthly_total
    comparable = not any(part.gaps for quote in (now, then) for part in quote.parts.values())
    key = "dearer" if difference > 0 else "cheaper" if difference < 0 else "same_price"
    verdicts = [say.gap(then.parts[intent]) for intent in supposed]
    verdicts += [say.budget(then.parts[i]) for i in supposed if then.parts[i].over_budget]
    return rows(
        [
            say("what_if", changes=say.listed(changes)),
            *_priced(facts, then, supposed, headed=False),
            say.payment(then, then.terms.payment),
            say.sentences(
                [
                    say(f"what_if_{key}", amount=abs(difference))
                    if comparable and then.terms.payment == now.terms.payment
                    else "",
                    *verdicts,
                    say("what_if_unchanged"),
                ]
            ),
        ]
    )


def _standing(facts: Facts, quote: Quote) -> str:
    """For a turn that changes no price and asks nothing."""
    if not quote.lines or any(part.gaps for part in quote.parts.values()):
        quoted = facts.say("standing_partial", monthly=quote.monthly_total) if quote.lines else ""
        return facts.say.sentences([quoted, *(_gap(facts, part) for part in quote.parts.values())])
    if any(note.kind == "site_link" for note in facts.plan.notes):
        return ""
    monthly = (quote.total(quote.terms.payment) or quote.monthly_total) / MONTHS[quote.terms.payment]
    return facts.say("standing", monthly=monthly)


def _questions(facts: Facts) -> str:
    say, plan, focus = facts.say, facts.plan, facts.state.focus
    texts = [facts.pricer.scenarios.question(focus, slot) for slot in plan.asked] if focus else []
    asked = [text[say.language] for text in texts if text]
    if asked and focus and len(facts.state.needs) > 1 and len(plan.entered) > 1:
        asked.insert(0, say("first_about", scenario=say.scenario(focus)))
    if plan.offered and asked:
        asked.append(say("offered_later", scenarios=say.listed(map(say.scenario, plan.offered))))
    elif plan.offered:
        asked.append(say("offered_next", scenario=say.scenario(plan.offered[0])))
    return say.sentences(asked)


def _notes(facts: Facts, quote: Quote) -> Iterator[str]:
    say, offer = facts.say, facts.offer
    for shown in filter(None, (quote if offer.pitched else None, offer.what_if)):
        for product in facts.pricer.below_floor(shown):
            yield say("note.below_floor", product=product.name, floor=product.floor)
    lines = _lines(quote, offer.pitched)
    if unlisted := [line.product for line in lines if line.category == LINE and not line.one_off_listed]:
        yield say("note.one_off_unlisted", products=say.listed(unlisted))
    for intent in offer.pitched:
        if gaps := quote.parts[intent].gaps:
            yield say("note.gap", scenario=say.scenario(intent), categories=say.categories(gaps))
    if facts.plan.entered and facts.tips:
        yield say("note.tip", tip=facts.tips[0])
    elif offer.pitched and not facts.plan.asked and facts.tips[1:]:
        yield say("note.tip", tip=facts.tips[1 + len(facts.history) % len(facts.tips[1:])])
