"""The customer's questions, and what the salesperson asks for."""

from collections.abc import Iterator, Sequence
from typing import cast

from marketing_assistant.catalog.product import ADD_ON, LINE, Product
from marketing_assistant.dialogue.commands import AskForHelp, AskQuestion, Command, HelpKind, Topic
from marketing_assistant.understanding.labels import HELP, QUESTIONS, REWRITES
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.plan.products import (
    THINGS,
    candidates,
    discussed,
    quoted,
    size_in,
    whole_family,
)
from marketing_assistant.understanding.spans.span import Span

MAX_LISTED = 6
_SHORTEST_CONCERN = 6
_CONCERNS = ("question", "objection", "complaint", "rival")
_LEADS_IN = ("remark", "later", "refusal", "filler", "deadline", "off_topic")


def questions(message: LabelledMessage, changes_the_quote: bool) -> list[Command]:
    """One command for each matter that the message raises. In a pasted chat, only the last is still open."""
    acts = message.labels.acts
    first = len(acts) - 1 if message.parse.is_log else 0
    found: list[Command] = []
    for act in dict.fromkeys(acts[first:]):
        numbers = [number for number, _ in message.clauses(act) if number >= first]
        if act in (*HELP, *REWRITES) and (message.in_a_sale or act not in REWRITES):
            found.append(AskForHelp(kind=cast(HelpKind, act), words=message.typed))
        elif act in ("quote", "product"):
            found += _about_prices(message, numbers, changes_the_quote)
        elif act in QUESTIONS and act not in _CONCERNS:
            found.append(AskQuestion(topic=cast(Topic, act), words=_words(message, numbers)))
    for numbers in _concerns(message, first):
        if (
            all(acts[number] in ("complaint", "rival", *_LEADS_IN) for number in numbers)
            and changes_the_quote
        ):
            continue  # It is remembered, and answered from that.
        if (found or changes_the_quote) and _is_an_aside(message, numbers):
            continue
        about = next((s.intent for n in numbers for s in message.parse.clauses[n].spans if s.intent), None)
        found.append(AskQuestion(topic="knowledge", intent=about, words=_words(message, numbers)))
    texts = [
        each
        for each in found
        if isinstance(each, AskForHelp) and each.kind not in ("advice", "floor", *REWRITES)
    ]
    spare = [
        each
        for each in found
        if isinstance(each, AskForHelp) and texts and each.kind != "floor" and each != texts[0]
    ]
    return [each for each in dict.fromkeys(found) if each not in spare]


def _is_an_aside(message: LabelledMessage, numbers: Sequence[int]) -> bool:
    """Whether it asks nothing, and is either a few words or says how a text should be written."""
    clauses = [message.parse.clauses[number] for number in numbers]
    if any(each.may_ask or each.has("dear", "fault", "stall") for each in clauses):
        return False
    follows_a_request = any(number == numbers[0] - 1 for number, _ in message.clauses(*HELP))
    return follows_a_request or sum(len(each.tokens) for each in clauses) < _SHORTEST_CONCERN


def _words(message: LabelledMessage, numbers: Sequence[int]) -> str:
    clauses = message.parse.clauses
    if list(numbers) == list(range(numbers[0], numbers[-1] + 1)):
        return (
            message.parse.typed(clauses[numbers[0]], clauses[numbers[-1]]) + "？" * clauses[numbers[-1]].asks
        )
    return "，".join(map(message.said, numbers))


def _concerns(message: LabelledMessage, first: int) -> list[list[int]]:
    """The clauses of each question, complaint or objection, with the remarks that lead up to it."""
    groups: list[list[int]] = []
    lead: list[int] = []
    is_open = False
    for number in range(first, len(message.labels.acts)):
        act, clause = message.labels.acts[number], message.parse.clauses[number]
        if act not in _CONCERNS:
            lead = [*lead, number] if act in _LEADS_IN and (lead or act != "filler") else []
            is_open = is_open and act in _LEADS_IN
            continue
        asks = clause.asks or clause.has_a_question_word
        is_next = groups and groups[-1][-1] == number - 1
        was_ended = number > 0 and message.parse.clauses[number - 1].asks
        is_its_own = (clause.has_a_question_word or (asks and was_ended)) and len(clause.tokens) >= 5
        goes_on = is_next and not is_its_own
        if is_open or goes_on:
            groups[-1] += [*lead, number]
        else:
            groups.append([*lead, number])
        lead, is_open = [], not asks
    if groups and lead and lead[0] == groups[-1][-1] + 1:
        groups[-1] += lead
    return groups


def _about_prices(
    message: LabelledMessage, numbers: list[int], changes_the_quote: bool
) -> Iterator[AskQuestion]:
    """A question about prices is about the quote, unless it names products that the quote does not have."""
    clauses, act = [message.parse.clauses[n] for n in numbers], message.labels.acts[numbers[0]]
    words, text = _words(message, numbers), " ".join(clause.text for clause in clauses)
    spans = [span for clause in clauses for span in clause.spans]
    sizes = [span for span in spans if _is_a_size(span)]
    months = [
        round(s.quantity.months or 0) for s in spans if s.type == "duration" and s.quantity and s not in sizes
    ]
    months += [{"yearly": 12, "two_year": 24}.get(str(s.value), 1) for s in spans if s.type == "payment"]
    periods = tuple(dict.fromkeys(each for each in months if each and each % 3 == 0))
    if act == "quote" and message.lines and message.words["cheapest"].search(text):
        cheapest = tuple(each.name for each in candidates(message, None)[:1])
        yield AskQuestion(topic="product", products=cheapest, months=periods, words=words)
        return
    if act == "product" or not (changes_the_quote or (message.lines and not sizes)):
        question = _about_products(message, numbers, text)
        if (
            question
            and act == "quote"
            and sizes
            and {*question.products} <= {p.name for p in quoted(message)}
        ):
            question = None
        if question and not (changes_the_quote and not question.products and not question.unlisted):
            yield question.but(words=words, months=periods)
            return
    named = [
        name
        for name in message.parse.names
        if name.specific and clauses[0].start <= name.start < clauses[-1].end
    ]
    others = [
        n.products[0].name for n in named if len(n.products) == 1 and n.products[0] not in quoted(message)
    ]
    if others and not changes_the_quote:
        yield AskQuestion(topic="product", products=tuple(others), months=periods, words=words)
    elif (
        act == "quote"
        or any(clause.has("how_much", "price", "enough_q") for clause in clauses)
        or "多少" in text
    ):
        yield AskQuestion(topic="quote", months=periods, words=words)
    else:
        yield AskQuestion(topic="knowledge", words=words)


def _is_a_size(span: Span) -> bool:
    """A speed or a number of days may name a product. Months and years are periods."""
    return span.type == "speed" or (span.type == "duration" and span.text.endswith(("天", "days")))


def _about_products(message: LabelledMessage, numbers: list[int], text: str) -> AskQuestion | None:
    clauses, words = message.parse.clauses, message.words
    lead = numbers[0] - 1
    numbers = [lead, *numbers] if lead >= 0 and message.labels.acts[lead] in _LEADS_IN else numbers
    spans = [span for number in numbers for span in clauses[number].spans]
    things = [span for span in spans if span.type in THINGS]
    inside = {at for thing in things if thing.name for at in range(thing.name.start, thing.name.end)}
    sizes = [
        span for span in spans if span.type in ("speed", "duration", "number") and span.start not in inside
    ]
    sizes = [each for each in sizes if "<noun:speed>" not in message.said_before(each)[-2:]]
    products: list[Product] = []
    unlisted = []
    for span in spans:
        if span in things and span.name and span.name.specific:
            products += candidates(message, span)[:MAX_LISTED]
            typed = message.parse.source.as_typed(span.name.start, span.name.end)
            unlisted += [typed] if not span.name.listed and span.type == "product" else []
        elif (
            span in sizes
            and message.role(span) != "claim"
            and span.quantity
            and (span.type != "duration" or _is_a_size(span) or message.clause(span).has("keep"))
        ):
            thing = next((t for t in reversed(things) if t.start < span.start), next(iter(things), None))
            products += _of_size(message, thing, span)
        elif span.type == "ordinal" and str(span.value).isdigit():
            products += discussed(message)[int(span.value or 1) - 1 :][:1]
    for thing in (each for each in things if each.type == "item" and each.name and not each.name.specific):
        is_compared = message.clause(thing).has("differ", "cheaper") and not message.clause(thing).has(
            "<product>"
        )
        is_joined = "more" in message.said_before(thing)
        fitting = [add_on for each in products for add_on in message.catalogue.add_ons_for(each)]
        named = sorted(candidates(message, thing), key=lambda each: each not in fitting)
        products += named[: MAX_LISTED * is_compared or is_joined] if products else []
    unlisted += [] if products or unlisted else _unknown_names(message, numbers)
    cheapest = bool(words["cheapest"].search(text))
    category = intent = None
    if not products and not unlisted:
        families = [
            t
            for t in things
            if t.name
            and t.text != t.category
            and not (t.intent and words.scenarios[t.intent].cues.fullmatch(t.text))
        ]
        if families and not cheapest:
            products = [each for thing in families for each in candidates(message, thing)[:MAX_LISTED]]
        elif things or any(span.type == "flag" for span in spans):
            category = next((thing.category for thing in things if thing.category), None)
            intent = next((thing.intent for thing in things if thing.intent), None)
            category = category if category != LINE or cheapest or not intent else None
            if not things:
                products = [
                    each
                    for each in message.catalogue.shelf()
                    if each.category != LINE and each.amount("static_ips")
                ][:MAX_LISTED]
        elif not message.state.options and (words["pointing"].search(text) or message.having("claim")):
            products = discussed(message)
    if not (products or unlisted or cheapest or category or intent):
        return None
    claimed = next((s.quantity.value for s in message.having("claim") if s.quantity), None)
    return AskQuestion(
        topic="cheapest" if cheapest else "product",
        products=tuple(dict.fromkeys(each.name for each in products))[: 2 * MAX_LISTED],
        unlisted=tuple(unlisted[:MAX_LISTED]),
        category=category,
        intent=intent,
        claimed=claimed if products or unlisted else None,
    )


def _of_size(message: LabelledMessage, thing: Span | None, size: Span) -> list[Product]:
    """The product of that size in the family that was named, or that the conversation is about."""
    thing = thing and whole_family(message, thing)
    is_an_add_on = thing and thing.name and thing.name.products[0].category == ADD_ON
    return candidates(message, None if is_an_add_on else thing, size_in(size))[:MAX_LISTED]


def _unknown_names(message: LabelledMessage, numbers: list[int]) -> Iterator[str]:
    """Words that look like a product's name, which the catalogue lacks: 极速王者套餐."""
    words, parse = message.words, message.parse
    for clause in (parse.clauses[number] for number in numbers):
        for name in words["product_like"].finditer(parse.text, clause.start, clause.end):
            lead = words["name_lead"].match(parse.text, *name.span())
            start = lead.end() if lead else name.start()
            if name.end() - start > 2 and not words["not_a_product"].search(parse.text, start, name.end()):
                yield parse.source.as_typed(start, name.end()).strip('“”"「」《》')
