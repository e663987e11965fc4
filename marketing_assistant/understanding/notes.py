"""What is kept beside the slots: the quote's terms, the customer, a deadline, a wish to link sites."""

import re
from collections.abc import Iterator
from typing import get_args

from marketing_assistant.catalog.prices import Payment
from marketing_assistant.dialogue.commands import RememberFact, SetTerms
from marketing_assistant.text.numerals import numerals
from marketing_assistant.understanding.scene import ParseContext

_GAP = " \n，,。.、：:；;"


def notes(scene: ParseContext) -> Iterator[RememberFact]:
    words, message = scene.words, scene.message
    contact = list(words.contact.every(scene.text))[:1]
    for cue in contact:
        scene.hide(*cue.span())
        yield RememberFact(kind="contact", words=message.quote(*cue.span()))
    for cue in words.site_link.every(scene.text):
        clause = message.clause(cue.start())
        if not words.refusal.closes(message.before(cue.start())) and not words.refusal_after.opens(
            message.after(cue.end())
        ):
            _hide_link(scene, clause.number)
            yield RememberFact(kind="site_link", words=message.quote(clause.start, clause.end))
            break
    for cue in words.preferred_carrier.every(scene.visible()):
        scene.hide(cue.start("carrier"), cue.end())
        yield RememberFact(kind="preferred_carrier", words=message.quote(*cue.span()))
    for cue in words.deadline.every(scene.visible()):
        scene.hide(*cue.span())
        if not scene.asks(message.clause(cue.start())):
            yield RememberFact(kind="deadline", words=message.quote(*cue.span()))
    yield from _customer(scene)


def _hide_link(scene: ParseContext, number: int) -> None:
    """The line and the figures that go with a link between sites are not an internet line's."""
    clauses = scene.message.clauses
    for clause in clauses[max(0, number - 2) : number + 3]:
        apart = scene.words.also.within(clause.text) or scene.words.internet.within(clause.text)
        uses = (s.cues.within(clause.text) for s in scene.words.scenarios.values() if not s.line)
        same = clause.sentence == clauses[number].sentence and not scene.focus and not apart and not any(uses)
        if clause.number == number or same:
            scene.hide(clause.start, clause.end)


def _customer(scene: ParseContext) -> Iterator[RememberFact]:
    words = scene.words
    for clause in scene.message.clauses:
        cue = words.customer_label.within(clause.text) or (
            not scene.state.customer and words.company.opens(clause.text)
        )
        if not cue or scene.asks(clause):
            continue
        start, end = (clause.start + at for at in cue.span("name"))
        if not words.not_a_name.within(cue["name"]):
            scene.hide(start, end)
            yield RememberFact(kind="customer", words=scene.message.quote(start, end))
            return


def details(scene: ParseContext) -> list[RememberFact]:
    """An answer to "which customer, and who is the contact?": 华美服饰 王经理 13800000000."""
    words, message = scene.words, scene.message
    if scene.has_question or words.decline.within(scene.text):
        return []
    people = list(words.contact.every(scene.text)) or list(words.person.every(scene.text))
    rest = list(scene.text)
    for cue in (*people, *words.detail_label.every(scene.text)):
        rest[cue.start() : cue.end()] = " " * len(cue[0])
    pieces = list(re.finditer(rf"[^{_GAP}]+(?: [a-z&]+)*", "".join(rest)))
    if len(pieces) > 2 or any(words.not_details.within(piece[0]) for piece in pieces):
        return []
    names = [message.quote(*piece.span()) for piece in pieces]
    customer = (
        names.pop(0) if names and (len(names) > 1 or not scene.state.customer or len(names[0]) > 3) else ""
    )
    contact = " ".join((*names, *(message.quote(*cue.span()) for cue in people)))
    found = [RememberFact(kind="customer", words=customer), RememberFact(kind="contact", words=contact)]
    return [note for note in found if note.words]


def terms(scene: ParseContext) -> Iterator[SetTerms]:
    """Payment, discount and a dedicated line. Each is a what-if where it is only asked about."""
    words = scene.words
    cues = [(getattr(words, f"pay_{payment}"), {"payment": payment}) for payment in get_args(Payment)]
    cues += [(words.shared_line, {"dedicated": False}), (words.dedicated, {"dedicated": True})]
    cues += [(words.list_price, {"discount": 1}), (words.discount, {})]
    for cue, fields in cues:
        for match in cue.every(scene.visible()):
            clause = scene.message.clause(match.start())
            priced = words.price.within(clause.text) or words.what_about.within(clause.text)
            if scene.asks(clause) and not (scene.focus and (priced or not fields)):
                continue
            if "payment" in fields and (words.present.within(clause.text) or _prices_it(scene, match)):
                continue
            if words.denied.closes(scene.message.before(match.start())) or words.present.closes(
                scene.message.before(match.start())
            ):
                continue
            if wish := fields or _discount(match[0]):
                if "dedicated" not in wish:
                    scene.hide(*match.span())
                supposed = scene.supposes(match.start()) or scene.asks(clause)
                yield SetTerms.model_validate(
                    {**wish, "hypothetical": supposed, "words": scene.message.quote(*match.span())}
                )


def _prices_it(scene: ParseContext, match: re.Match[str]) -> bool:
    """Whether 年付 only gives the period of a sum, as in 年付3600."""
    return bool(
        scene.words.sum_near.within(
            scene.text[max(0, match.start() - 8) : match.end() + 10].replace(match[0], " ")
        )
    )


def _discount(text: str) -> dict[str, float]:
    """八折, 85折 and 八五折 are shares to pay; a percentage is what comes off."""
    figures = [numeral for letter in text.replace("点", ".") for numeral in numerals(letter)]
    if "折" in text:
        share = float("0." + "".join(str(int(figure.value)) for figure in figures if figure.value < 10))
    else:
        share = 1 - next(numerals(text)).value / 100
    return {"discount": round(share, 4)} if 0 < share < 1 else {}
