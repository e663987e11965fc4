"""The template reply of a sales turn."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import takewhile

from marketing_assistant.dialogue.acts import Give, Prefer, only
from marketing_assistant.quoting.catalogue import LINE, fen
from marketing_assistant.quoting.choice import Shop
from marketing_assistant.quoting.pricing import specs_of
from marketing_assistant.quoting.quote import MONTHS, Line, Part, Quote
from marketing_assistant.reply.acknowledgement import acknowledgement, by_scenario, terms_in_words
from marketing_assistant.reply.brief import Brief, Script, paragraphs, rows


def sales_script(brief: Brief) -> Script:
    say, quote = brief.say, brief.offer.quote
    if quote is None:
        linking = any(note.kind == "site_link" for note in brief.plan.notes)
        return Script(acknowledgement(brief), questions="" if linking else say("anything_else"))
    topics = {question.topic for question in brief.plan.questions}
    body = _pitch(brief, quote)
    verdicts = [_verdict(brief, quote, intent) for intent in quote.parts]
    closing = paragraphs([*verdicts, _upgrades(brief, quote) if "upgrade" in topics else "", _what_if(brief)])
    if not (body or closing or brief.plan.asked) and topics.isdisjoint(("knowledge", "product", "cheapest")):
        body = _standing(brief, quote)
    return Script(
        opening=say.sentences([acknowledgement(brief), *_assumptions(brief, quote)]),
        body=body,
        closing=closing,
        questions=_questions(brief),
        products=_products(brief, quote),
        notes=tuple(_notes(brief, quote)),
    )


def _lines(quote: Quote, intents: Sequence[str]) -> list[Line]:
    return list(dict.fromkeys(line for intent in intents for line in quote.lines_of(intent)))


def _products(brief: Brief, quote: Quote) -> tuple[str, ...]:
    offer = brief.offer
    names = [line.product for line in _lines(quote, offer.pitched)]
    if offer.what_if:
        names += [line.product for line in _lines(offer.what_if, _supposed(brief, offer.what_if))]
    return tuple(dict.fromkeys(names))


def _only_repriced(brief: Brief) -> bool:
    """Whether the turn is about the payment term or discount alone, so that the sizing stands as said."""
    plan = brief.plan
    changes = [*filter(None, [plan.preferred]), *plan.what_if]
    terms = all(isinstance(change, Prefer) and change.dedicated is None for change in changes)
    return bool(changes) and terms and not (plan.entered or plan.resumed or plan.recorded)


def _assumptions(brief: Brief, quote: Quote) -> Iterator[str]:
    """Named with every pitch, and when the last reply's question went unanswered."""
    say, pitched = brief.say, () if _only_repriced(brief) else brief.offer.pitched
    for intent, part in quote.parts.items():
        assumed, in_focus = say.assumed(part), intent == brief.state.focus
        questions = filter(None, (say.scenarios.question(intent, slot) for slot in assumed))
        skipped = in_focus and any(question[say.language] in brief.last_reply for question in questions)
        if assumed and (intent in pitched or (skipped and not brief.plan.what_if)):
            key = "assuming" if in_focus and len(pitched) <= 1 else "assuming_for"
            yield say(key, scenario=say.scenario(intent), values=say.values(intent, assumed))


def _pitch(brief: Brief, quote: Quote) -> str:
    say, pitched = brief.say, brief.offer.pitched
    if not pitched:
        return ""
    lines, settled = _lines(quote, pitched), not (brief.plan.asked or brief.offer.trade_offs)
    payment = quote.terms.payment
    paying = say.payment(quote, "yearly" if payment == "monthly" and settled else payment)
    upgrades = [
        each for each in quote.parts[pitched[-1]].upgrades if not quote.parts[pitched[-1]].over_budget
    ]
    return rows(
        [
            *_priced(brief, quote, pitched),
            paying if lines else "",
            _selling_point(brief, lines),
            say.upgrade(upgrades[0]) if upgrades and len(pitched) == 1 and not _only_repriced(brief) else "",
        ]
    )


def _priced(brief: Brief, quote: Quote, intents: Sequence[str], headed: bool = True) -> Iterator[str]:
    """The requirement, the lines and the total."""
    say, lines = brief.say, _lines(quote, intents)
    for intent in () if _only_repriced(brief) else intents:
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


def _selling_point(brief: Brief, lines: Sequence[Line]) -> str:
    """A product's advantages, the first time that it comes up. Price lists are in Chinese."""
    product = brief.pricer.catalogue.get(lines[0].product) if lines else None
    if product is None or not product.advantages or brief.state.language != "zh":
        return ""
    advantages = product.advantages.rstrip("。.；; ")
    if any(advantages in reply for _, reply in brief.history):
        return ""
    return brief.say("advantages", product=product.name, advantages=advantages)


def _verdict(brief: Brief, quote: Quote, intent: str) -> str:
    """What the customer must hear however the pitch is worded: gaps, the budget, the comparison."""
    say, part, pitched = brief.say, quote.parts[intent], intent in brief.offer.pitched
    given = by_scenario(brief.plan.recorded).get(intent, {})
    said = [say.budget(part) if "budget" in given or (pitched and part.over_budget) else ""]
    if intent in brief.offer.trade_offs:
        said.append(paying_less(brief, quote, intent))
    elif pitched or given:
        said.insert(0, _gap(brief, part))
    if part.saving and intent in brief.offer.compared:
        said.append(say.saving(part.saving))
    if part.saving and (intent in brief.offer.compared or "contract_months_left" in given):
        said.append(say.when_to_switch(part.saving, quote.made_on))
    verdict = say.sentences(said)
    named = verdict and len(quote.parts) > 1
    return say("verdict", scenario=say.scenario(intent), text=verdict) if named else verdict


def _gap(brief: Brief, part: Part) -> str:
    """What is left unquoted: briefly, if the last reply said so too."""
    if not part.gaps:
        return ""
    full, short = brief.say.gap(part), brief.say("gap_still", categories=brief.say.categories(part.gaps))
    return short if full in brief.last_reply or short in brief.last_reply else full


def paying_less(brief: Brief, quote: Quote, intent: str) -> str:
    """Paying ahead, what a cheaper option gives up, and what neither covers."""
    say, part = brief.say, quote.parts[intent]
    if not quote.lines_of(intent):
        return say.gap(part)
    options = [say.trade_off(intent, option) for option in brief.offer.trade_offs[intent]]
    yearly = quote.yearly_total
    if quote.terms.payment == "monthly" and yearly is not None and yearly < quote.monthly_total * 12:
        fits = len(quote.parts) == 1 and part.over_budget and fen(yearly / 12) <= (part.budget or 0)
        paying = say.payment(quote, "yearly")
        paying = say("paying_for_all", text=paying) if len(quote.parts) > 1 else paying
        options.insert(0, say.sentences([paying, say("that_fits") if fits and not part.gaps else ""]))
    floor = _within_reach(brief, quote, intent) if part.over_budget else say("already_cheapest")
    last_resort = "" if part.gaps else say("ask_for_offers")
    head = say("ways_to_save") if options else last_resort
    intro = head if brief.offer.trade_offs[intent] else say.sentences([floor, head])
    return rows([intro, *(say("bullet", text=option) for option in options), _gap(brief, part)])


def _within_reach(brief: Brief, quote: Quote, intent: str) -> str:
    """Where no one change fits the budget: the best line that would, plainly called too small."""
    say, part, discount = brief.say, quote.parts[intent], Decimal(str(quote.terms.discount))
    extras = sum(line.monthly for line in quote.lines_of(intent) if line.unit)
    on_sale = Shop(brief.pricer.catalogue, brief.pricer.today).on_sale([intent], LINE)
    prices = ((fen((each.per_month or 0) * discount), each) for each in on_sale)
    limit = ((part.budget or 0) - extras) / Decimal(part.requirement.sites)
    if not (affordable := list(takewhile(lambda priced: priced[0] <= limit, prices))):
        return say("nothing_fits")
    price, best = affordable[-1]
    return say("only_smaller", name=say.named(best.name, specs_of(best)), monthly=price)


def _upgrades(brief: Brief, quote: Quote) -> str:
    upgrades = quote.parts[brief.state.focus].upgrades if brief.state.focus in quote.parts else ()
    return rows(map(brief.say.upgrade, upgrades)) or brief.say("already_best")


def _supposed(brief: Brief, what_if: Quote) -> list[str]:
    return list(by_scenario(only(brief.plan.what_if, Give))) or list(what_if.parts)


def _what_if(brief: Brief) -> str:
    say, now, then = brief.say, brief.offer.quote, brief.offer.what_if
    if now is None or then is None:
        return ""
    wishes, supposed = only(brief.plan.what_if, Prefer), _supposed(brief, then)
    changes = [say.values(*each) for each in by_scenario(only(brief.plan.what_if, Give)).items()]
    changes += [term for wish in wishes for term in terms_in_words(brief, wish)]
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
            *_priced(brief, then, supposed, headed=False),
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


def _standing(brief: Brief, quote: Quote) -> str:
    """For a turn that changes no price and asks nothing."""
    if not quote.lines or any(part.gaps for part in quote.parts.values()):
        quoted = brief.say("standing_partial", monthly=quote.monthly_total) if quote.lines else ""
        return brief.say.sentences([quoted, *(_gap(brief, part) for part in quote.parts.values())])
    if any(note.kind == "site_link" for note in brief.plan.notes):
        return ""
    monthly = (quote.total(quote.terms.payment) or quote.monthly_total) / MONTHS[quote.terms.payment]
    return brief.say("standing", monthly=monthly)


def _questions(brief: Brief) -> str:
    say, plan, focus = brief.say, brief.plan, brief.state.focus
    texts = [brief.pricer.scenarios.question(focus, slot) for slot in plan.asked] if focus else []
    asked = [text[say.language] for text in texts if text]
    if asked and focus and len(brief.state.needs) > 1 and len(plan.entered) > 1:
        asked.insert(0, say("first_about", scenario=say.scenario(focus)))
    if plan.offered and asked:
        asked.append(say("offered_later", scenarios=say.listed(map(say.scenario, plan.offered))))
    elif plan.offered:
        asked.append(say("offered_next", scenario=say.scenario(plan.offered[0])))
    return say.sentences(asked)


def _notes(brief: Brief, quote: Quote) -> Iterator[str]:
    say, offer = brief.say, brief.offer
    for shown in filter(None, (quote if offer.pitched else None, offer.what_if)):
        for product in brief.pricer.below_floor(shown):
            yield say("note.below_floor", product=product.name, floor=product.floor)
    lines = _lines(quote, offer.pitched)
    if unlisted := [line.product for line in lines if line.category == LINE and not line.one_off_listed]:
        yield say("note.one_off_unlisted", products=say.listed(unlisted))
    for intent in offer.pitched:
        if gaps := quote.parts[intent].gaps:
            yield say("note.gap", scenario=say.scenario(intent), categories=say.categories(gaps))
    if brief.plan.entered and brief.tips:
        yield say("note.tip", tip=brief.tips[0])
    elif offer.pitched and not brief.plan.asked and brief.tips[1:]:
        yield say("note.tip", tip=brief.tips[1 + len(brief.history) % len(brief.tips[1:])])
