"""What a message may settle beside the plan: the terms, a concession, the order itself."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from marketing_assistant.catalog.prices import MONTHS, Payment
from marketing_assistant.dialogue.commands import AcceptQuote, Command, Concession, SetTerms, only
from marketing_assistant.understanding.reducing.plan.concessions import concessions, is_an_offer_for
from marketing_assistant.understanding.reviewing.candidate import Candidate, Kind, ReadTurn
from marketing_assistant.understanding.spans.span import Span

_MOST_SUMS = 4
_ASKED_AS = {"money": "price", "number": "price", "discount": "discount", "fee": "waive"}


def _either(
    kind: Kind, outcome: object, signs: Sequence[str], read: Sequence[Command], added: Command
) -> Candidate:
    return Candidate(kind, (kind,), outcome, signs, () if read else [added], read)


def term_candidates(turn: ReadTurn) -> Iterator[Candidate]:
    message, quote = turn.message, turn.message.quote
    wishes = only(turn.commands, SetTerms)
    if quote is None or not quote.lines or any(each.hypothetical for each in wishes):
        return
    listed = {each.span: each.by for each in turn.mentions[0]}
    payments: dict[Payment, Span] = {}
    commitments: dict[int, Span] = {}
    for span in message.spans:
        months = round(span.quantity.months or 0) if span.quantity and span.type == "duration" else 0
        # Years that are signed for or saved over, or that have a rate, say nothing of paying ahead.
        may_be_paid = not (message.clause(span).has("signed", "cheaper") or quote.longer)
        for payment, its_months in MONTHS.items():
            if payment in (span.value, listed.get(span)) or (may_be_paid and months == its_months > 1):
                payments[payment] = span
        if months and months % 12 == 0:
            commitments[months] = span
    for payment, span in payments.items():
        if payment != message.state.terms.payment:
            signs = [payment, f"among {len(payments)}", *turn.signs_of(span), *turn.signs]
            read = [each for each in wishes if each.payment == payment]
            yield _either(
                "payment", payment, signs, read, SetTerms(payment=payment, words=message.said(span.clause))
            )
    for months, span in commitments.items():
        if months != quote.contract_months:
            signs = [f"{months} months", f"among {len(commitments)}", *turn.signs_of(span), *turn.signs]
            read = [each for each in wishes if each.contract_months == months]
            wish = SetTerms(contract_months=months, words=message.said(span.clause))
            yield _either("commitment", months, signs, read, wish)


def concession_candidates(turn: ReadTurn) -> Iterator[Candidate]:
    """A concession that was read as granted may only be asked for, and so may a sum that was passed over.

    Nothing here grants one.
    """
    message, read = turn.message, only(turn.commands, Concession)
    granted = [each for each in turn.commands if _is_a_concession(each, requested=False)]
    granted = [] if any(message.clauses("list_price")) else granted
    spans = [span for span in message.spans if span.type in _ASKED_AS][:_MOST_SUMS]
    if granted:
        own = [sign for span in spans if message.role(span) != "no" for sign in turn.signs_of(span)]
        yield Candidate("grant", ("grant",), True, [*own, *turn.signs, *turn.wording], read=granted)
    if read or not (spans and message.lines):
        return
    listed = {each.span for each in turn.mentions[0] if each.by in MONTHS}
    for span in (each for each in spans if each not in listed):
        labels, role = message.labels, _ASKED_AS[span.type]
        asked = labels._replace(
            acts=tuple(role if number == span.clause else act for number, act in enumerate(labels.acts)),
            moods=("request",) * len(labels.moods),
            roles=labels.roles | {span.start: role},
        )
        found = concessions(replace(message, labels=asked))
        if added := [each for each in found if _is_a_concession(each, requested=True)]:
            is_near = message.quote and is_an_offer_for(span, message.quote.list_total)
            signs = [f"sums {len(spans)}", f"near {is_near}", *turn.signs_of(span), *turn.signs]
            yield Candidate("request", ("request",), span.start, [*signs, *turn.wording], added)


def _is_a_concession(command: Command, requested: bool) -> bool:
    return isinstance(command, Concession) and not command.hypothetical and command.requested == requested


def order_candidates(turn: ReadTurn) -> Iterator[Candidate]:
    """An order that waits on something (批了就办) is never added."""
    message, read = turn.message, only(turn.commands, AcceptQuote)
    is_open = read or not message.words["on_condition"].search(message.parse.text)
    if message.lines and is_open and not message.state.agreed:
        yield _either("order", True, [*turn.signs, *turn.wording], read, AcceptQuote(words=message.typed))
