"""Values given in words: a choice, a yes or a no, 已经到期, 不需要固定IP."""

import re
from collections.abc import Iterator, Sequence

from marketing_assistant.dialogue.scenarios import Value
from marketing_assistant.understanding.scene import ParseContext
from marketing_assistant.understanding.values import Found, Owners
from marketing_assistant.understanding.vocabulary import SlotCues


def phrases(scene: ParseContext, owners: Owners) -> list[Found]:
    """The values that a slot's phrases give. Their words are hidden from the quantity grammar."""
    found: list[Found] = []
    cues = {(t.name, cue): value for t in _in_play(scene, owners) for value, cue in t.phrases}
    text = scene.visible()
    matches = [(match, name, value) for (name, cue), value in cues.items() for match in cue.every(text)]
    for match, name, value in sorted(matches, key=lambda entry: (entry[0].start(), -entry[0].end())):
        target = _named(owners, match.start(), name)
        if target is None or (found and match.start() < found[-1].end):
            continue
        repeated = (
            bool(found) and found[-1].target is target and text[found[-1].start : found[-1].end] == match[0]
        )
        if not _is_a_sum(scene, owners, match, repeated):
            found.append(Found(*match.span(), worded=value, target=target))
    for item in found:
        scene.hide(item.start, item.end)
    return [item for item in found if not _in_question(scene, item)]


def flags(scene: ParseContext, owners: Owners, counted: Sequence[Found]) -> Iterator[Found]:
    """A flag, or a count with no number, from its noun and whether that is denied."""
    taken = {item.target for item in counted if not item.rejected}
    nouns = {
        (t.name, t.nouns) for t in _in_play(scene, owners) if t.slot.kind == "flag" or t.slot.words.countless
    }
    for name, cue in sorted(nouns, key=lambda pair: pair[0]):
        for match in cue.every(scene.visible()):
            target = _named(owners, match.start(), name)
            scene.explain(*match.span())
            wanted = _polarity(scene, match)
            if target is None or target in taken or wanted is None:
                continue
            if target.slot.kind == "flag":
                yield Found(*match.span(), worded=wanted, target=target)
            elif not (wanted and scene.known(target)):
                yield Found(*match.span(), worded=int(wanted), target=target)


def answers(scene: ParseContext, found: Sequence[Found]) -> Iterator[Found]:
    """Clauses such as 要的 and 没有, each given to the first open question that it can answer."""
    taken = {item.target for item in found}
    busy = {scene.message.clause(item.start).number for item in found}
    for clause in scene.message.clauses:
        following = scene.message.neighbour(clause, 1)
        retracts = following and scene.words.retraction.opens(f"{clause.text},{following.text}")
        if clause.number in busy or scene.asks(clause) or retracts:
            continue
        if answer := _answer(scene, clause.text, [t for t in scene.pending if t not in taken]):
            taken.add(answer[0])
            scene.hide(clause.start, clause.end)
            yield Found(clause.start, clause.end, worded=answer[1], target=answer[0])


def _answer(scene: ParseContext, text: str, targets: Sequence[SlotCues]) -> tuple[SlotCues, Value] | None:
    if scene.words.decline.within(text) or scene.words.slip.fills(text):
        return None
    text = scene.words.padding.removed(text).strip()
    fits = ((target, value) for target in targets for value, cue in target.answers if cue.fills(text))
    return next(fits, None)


def _in_play(scene: ParseContext, owners: Owners) -> list[SlotCues]:
    return [t for intent in (*owners.named, *scene.raised) for t in scene.slots(intent).values()]


def _named(owners: Owners, position: int, name: str) -> SlotCues | None:
    return next((target for target in owners.slots_at(position) if target.name == name), None)


def _is_a_sum(scene: ParseContext, owners: Owners, match: re.Match[str], repeated: bool) -> bool:
    """Whether a phrase that is also a numeral (2k, 400万) is meant as one."""
    words = scene.words
    if not words.shorthand.fills(match[0]):
        return False
    before, after = scene.message.before(match.start()), scene.message.after(match.end())
    if words.sum_after.opens(after) or words.not_ours.closes(before) or words.other_thing.opens(after):
        return True
    previous = scene.message.neighbour(scene.message.clause(match.start()), -1)
    before = before or (previous.text if previous and not words.digit.within(previous.text) else "")
    named = [(noun.end(), t) for t in owners.slots_at(match.start()) if (noun := t.nouns.last(before))]
    if named:
        end, target = max(named, key=lambda pair: pair[0])
        if target.slot.kind in ("money", "choice") and not words.digit.within(
            words.period.removed(before[end:])
        ):
            return target.slot.kind == "money"
    return bool(words.sum_before.closes(before)) or (repeated and not before)


def _in_question(scene: ParseContext, item: Found) -> bool:
    clause = scene.message.clause(item.start)
    undecided = scene.asks(clause) and (
        scene.words.either.within(clause.text) or not isinstance(item.worded, str)
    )
    return scene.enquires(clause) or bool(undecided) or bool(scene.words.unsure.within(clause.text))


def _polarity(scene: ParseContext, match: re.Match[str]) -> bool | None:
    words, clause = scene.words, scene.message.clause(match.start())
    before, after = scene.message.before(match.start()), scene.message.after(match.end())
    following = scene.message.neighbour(clause, 1)
    if following and scene.asks(clause) and (scene.message.is_log or "?" in clause.text):
        reply = words.padding.removed(following.text)
        if words.no_answer.fills(reply) or words.yes_answer.fills(reply):
            return not words.no_answer.fills(reply)
    if following and not words.unexplained(before + after) and len(following.text) <= 8:
        after += following.text
    if words.decline.within(before + after) and not words.lacking_after.opens(after):
        return None
    if (
        scene.asks(clause)
        and not scene.supposes(match.start())
        and (scene.wonders(clause) or not words.wish.closes(before))
    ):
        return None
    if denial := words.lacking_after.opens(after):
        scene.explain(match.end(), min(match.end() + denial.end(), len(scene.text)))
        return False
    if denial := words.lacking.closes(before):
        scene.explain(match.start() - len(denial[0]), match.start())
        return None if words.complaint.within(clause.text) else False
    return True
