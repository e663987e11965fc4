"""What is worth remembering: the customer, a contact, a complaint, a rival's offer, the next step."""

import re
from collections.abc import Iterator
from itertools import groupby

from marketing_assistant.dialogue.commands import FactKind, RememberFact
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.quantities import quantities
from marketing_assistant.understanding.reducing.message import LabelledMessage

_KINDS: dict[str, FactKind] = {
    "complaint": "complaint",
    "rival": "rival_offer",
    "later": "later_plan",
    "next_step": "next_step",
    "deadline": "deadline",
    "trade": "trade",
    "address": "address",
}


def facts(message: LabelledMessage) -> Iterator[RememberFact]:
    parse = message.parse
    if name := customer_name(message):
        yield RememberFact(kind="customer", words=name)
    if contact := _contact(message):
        yield RememberFact(kind="contact", words=contact)
    kinds = [_kind(message, number) for number in range(len(parse.clauses))]
    for kind, run in groupby(zip(kinds, parse.clauses, strict=True), key=lambda pair: pair[0]):
        clauses = [clause for _, clause in run]
        words = parse.typed(clauses[0], clauses[-1])
        if kind and not (name and words.endswith(name) and len(clauses) == 1):
            days = [span.date.day for clause in clauses for span in clause.spans if span.date]
            due = days[-1] if days and kind in ("next_step", "deadline") else None
            yield RememberFact(kind=kind, words=words, due=due)
    for number, clause in enumerate(parse.clauses):
        if (
            kinds[number] is None
            and message.labels.acts[number] in ("need", "remark")
            and _parts(message, clause.text)
        ):
            yield RememberFact(kind="trade", words=message.said(number))
    for span in message.having("prefer"):
        yield RememberFact(kind="preferred_carrier", words=message.said(span.clause))


def _parts(message: LabelledMessage, text: str) -> list[tuple[str, int]]:
    """The floors, buildings and classrooms that some words count. No slot holds them."""
    found = (match[0] for match in message.words["parts_of_a_site"].finditer(text))
    return [(words, int(each.upper)) for words in found for each in quantities(words)[:1] if each.upper > 1]


def parts_counted(message: LabelledMessage, unit: str) -> int | None:
    """How many of them there are, by the latest messages or by what was remembered of the customer."""
    told = (folded(note.words) for note in reversed(message.state.notes) if note.kind == "trade")
    said = (parse.text for parse in (message.parse, *message.earlier))
    return next(
        (n for text in (*said, *told) for words, n in _parts(message, text) if unit in words),
        None,
    )


def _kind(message: LabelledMessage, number: int) -> FactKind | None:
    act, clause = message.labels.acts[number], message.parse.clauses[number]
    if act in ("need", "remark") and clause.has("fault") and clause.has("often", "anger"):
        return "complaint"
    if act in ("objection", "accept") and clause.has("<date>") and clause.has("contact", "later"):
        return "next_step"
    return _KINDS.get(act)


def customer_name(message: LabelledMessage) -> str | None:
    """A name that is labelled as the customer's or, while there is none, one that opens a clause."""
    for number, clause in enumerate(message.parse.clauses[:8]):
        match = message.words["company"].search(clause.text)
        if match is None or clause.asks or message.labels.acts[number] in ("rival", "off_topic"):
            continue
        group = "labelled" if match["labelled"] else "name"
        is_new = group == "labelled" or not message.state.customer
        if is_new and not message.words["not_a_name"].search(match[group]):
            return message.parse.source.as_typed(*(clause.start + at for at in match.span(group)))
    return None


def _contact(message: LabelledMessage) -> str:
    """A phone number with the person beside it or, while there is no contact, the first person named."""
    phones = [span for span in message.spans if span.type == "phone"]
    people = [span for span in message.spans if span.type == "person"]
    told = [number for number, _ in message.clauses("contact")]
    if phones:
        near = [each for each in people if abs(each.clause - phones[0].clause) < 3]
        known = message.words["person"].match(message.state.contact)
        person = [message.parse.typed(near[-1])] if near else [known[0]] if known else []
        return " ".join((*person, message.parse.typed(phones[0])))
    if people and (told or not message.state.contact):
        ours = message.parse.text[max(0, people[0].start - 3) : people[0].start].endswith(
            ("我们", "跟", "找", "请示")
        )
        return "" if ours and not told else message.parse.typed(people[0])
    return "，".join(map(message.said, told))


def details(message: LabelledMessage) -> list[RememberFact]:
    """An answer to "which customer, and who is the contact?": 华美服饰 王经理 13800000000."""
    parse, words = message.parse, message.words
    people = [span for span in message.spans if span.type in ("person", "phone")]
    figures = [span for span in message.spans if span.quantity and span.quantity.unit]
    if figures or any(
        each.asks or each.has("unsure", "unwanted", "swap", "whether") for each in parse.clauses
    ):
        return []
    rest = list(words["detail_label"].sub(lambda label: " " * len(label[0]), parse.text))
    for span in people:
        rest[span.start : span.end] = " " * (span.end - span.start)
    pieces = list(re.finditer(r"[^\s，,。.、:;]+(?: [a-z&]+)*", "".join(rest)))
    if len(pieces) > 2 or any(words["not_details"].search(piece[0]) for piece in pieces):
        return []
    names = [parse.source.as_typed(*piece.span()) for piece in pieces]
    is_company = names and (len(names) > 1 or not message.state.customer or len(names[0]) > 3)
    customer = names.pop(0) if is_company else ""
    contact = " ".join((*names, *map(parse.typed, people)))
    found = [RememberFact(kind="customer", words=customer), RememberFact(kind="contact", words=contact)]
    return [fact for fact in found if fact.words]
