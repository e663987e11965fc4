"""Knowing when it does not know: what becomes of a reading whose runner-up would give another quote."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from marketing_assistant.dialogue.commands import (
    ChooseOption,
    ChooseProduct,
    ClarifyNeed,
    Command,
    CompareOptions,
    Concession,
    DealCommand,
    DropNeed,
    GoOffTopic,
    LineCommand,
    MakeSmallTalk,
    RememberFact,
    ReportUnread,
    SetSlot,
    SetTerms,
    Undo,
)
from marketing_assistant.understanding.reading import Reading
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.reducer import commands_of
from marketing_assistant.understanding.scoring.scores import MessageScores, RunnerUp

CLOSE_CALL = 0.7
"""The odds of another reading, against the best one, at which a change is offered and not made."""
CLOSE_CALL_ON_A_PRICE = 0.45
SURE = 0.004
"""A reading is sure only if none that differs from it has better odds than these."""
GUESSED = 0.12
"""With a different reading at these odds, a big jump in the quote is confirmed first."""
_MOST_DOUBTS, _MOST_ALTERNATIVES, _LONGEST_SURE = 8, 3, 6


def cautious(message: LabelledMessage, scores: MessageScores) -> Reading:
    best = commands_of(message)
    doubts = sorted(scores.doubts(message.labels, SURE), key=lambda doubt: -doubt.odds)
    simple = len(doubts) <= _MOST_DOUBTS and len(message.parse.clauses) <= _LONGEST_SURE
    rivals = list(_rivals(message, best, doubts[:_MOST_DOUBTS], may_be_sure=simple))
    commands, alternatives, unread = list(best), [], []
    for doubt, other in rivals:
        if any(isinstance(each, ReportUnread) for each in other):
            continue  # A reading that comes to nothing is no rival.
        ours, theirs = changes_in(message, best), changes_in(message, other)
        lost = [each for key, each in ours.items() if key not in theirs and each in commands]
        gained = [each for key, each in theirs.items() if key not in ours]
        edits_anyway = gained or doubt.labels.acts == message.labels.acts or message.only_talks(doubt.clause)
        if lost and _only_edits((*lost, *gained)) and edits_anyway:
            continue  # The message edits the lines either way, and its likelier reading is usually right.
        if (
            lost
            and all(isinstance(each, Concession) for each in lost)
            and doubt.odds >= CLOSE_CALL_ON_A_PRICE
        ):
            commands = [each.but(requested=True) if each in lost else each for each in commands]
        elif lost and not gained and doubt.odds >= CLOSE_CALL and _asks_what_it_costs(message, lost):
            supposed = [each for each in lost if isinstance(each, DealCommand)]
            commands = [each.but(hypothetical=True) if each in supposed else each for each in commands]
        elif (
            lost or (gained and _may_be_a_change(message, doubt.clause, gained))
        ) and doubt.odds >= CLOSE_CALL:
            commands = [each for each in commands if each not in lost]
            alternatives += [tuple(each) for each in (lost, gained) if each]
            unread.append(ReportUnread(words=message.said(doubt.clause)))
    if unread:
        commands = [each for each in commands if not _only_acknowledges(each)] + unread[:1]
    elif any(isinstance(each, ReportUnread) for each in best):
        alternatives = [tuple(changes_in(message, other).values()) for _, other in rivals]
    guessed = message.labels.subject in message.scenarios and not message.having("want")
    placed = not any(isinstance(each, ReportUnread | ClarifyNeed | GoOffTopic) for each in best)
    placed = placed or (
        isinstance(best[0], GoOffTopic) and bool(message.words["own_phone"].search(message.parse.text))
    )
    return Reading(
        commands=tuple(commands),
        sure=placed and simple and not rivals and not guessed,
        guessed=guessed or any(doubt.odds >= GUESSED for doubt, _ in rivals),
        alternatives=tuple(dict.fromkeys(filter(None, alternatives)))[:_MOST_ALTERNATIVES],
    )


def _rivals(
    message: LabelledMessage, best: Sequence[Command], doubts: Iterable[RunnerUp], may_be_sure: bool
) -> Iterator[tuple[RunnerUp, Sequence[Command]]]:
    """The readings that differ from the best, likeliest first. One unlikely one is enough to be unsure."""
    offers_all = any(isinstance(each, ReportUnread) for each in best)
    for doubt in doubts:
        if doubt.odds < GUESSED and not (may_be_sure or offers_all):
            return
        commands = commands_of(replace(message, labels=doubt.labels))
        if _meaning(commands) != _meaning(best):
            may_be_sure = False
            yield doubt, commands


def _meaning(commands: Iterable[Command]) -> set[Command]:
    """The commands without their words, and without notes on the customer's trade, which harm nothing."""
    return {c.but(words="") for c in commands if not (isinstance(c, RememberFact) and c.kind == "trade")}


def changes_in(message: LabelledMessage, commands: Iterable[Command]) -> dict[Command, Command]:
    """The commands that would alter what was settled, by their meaning. A first value alters nothing."""

    def alters(command: Command) -> bool:
        if isinstance(command, SetSlot):
            known = message.known(command.intent, command.slot)
            return (
                not command.hypothetical
                and known is not None
                and (known, "set") != (command.value, command.operation)
            )
        if isinstance(command, SetTerms):
            return False
        if isinstance(command, ChooseProduct) and not command.quantity:
            return not command.hypothetical and all(line.product != command.product for line in message.lines)
        if isinstance(command, DealCommand):
            return not command.hypothetical and not (isinstance(command, Concession) and command.requested)
        return isinstance(command, DropNeed | Undo | ChooseOption | CompareOptions)

    return {each.but(words=""): each for each in commands if message.in_a_sale and alters(each)}


def _only_edits(commands: Iterable[Command]) -> bool:
    return all(isinstance(each, LineCommand | ChooseOption) for each in commands)


def _asks_what_it_costs(message: LabelledMessage, edits: Iterable[Command]) -> bool:
    """Whether they are decided or only asked about, the answer is then their price."""
    is_asked = any(each.has("how_much", "differ") for each in message.parse.clauses)
    return is_asked and all(isinstance(each, LineCommand | CompareOptions) for each in edits)


def _may_be_a_change(message: LabelledMessage, number: int, gained: Iterable[Command]) -> bool:
    """Whether talk is worth doubting. A question is not, nor is a part of a story that names nothing."""
    clause = message.parse.clauses[number]
    is_in_a_question = message.labels.acts[number] in ("product", "quote") and any(
        each.may_ask for each in message.sentence(number)
    )
    if clause.asks or clause.has_a_question_word or is_in_a_question:
        return False
    names_something = any(span.quantity or span.type == "product" for span in clause.spans)
    is_on_a_price = all(isinstance(each, Concession) for each in gained)
    return len(message.parse.clauses) == 1 or (names_something and not is_on_a_price)


def _only_acknowledges(command: Command) -> bool:
    is_remark = isinstance(command, RememberFact) and command.kind == "other"
    return is_remark or isinstance(command, MakeSmallTalk | ReportUnread)
