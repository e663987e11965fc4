"""Which slot each quantity fills: by the words beside it first, then by the conversation."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from marketing_assistant.understanding.context import Context
from marketing_assistant.understanding.evidence import UNIT, WORD_BEFORE, Figure
from marketing_assistant.understanding.message import HIDDEN, REACH
from marketing_assistant.understanding.scene import ParseContext
from marketing_assistant.understanding.values import Found, Owners
from marketing_assistant.understanding.vocabulary import SlotCues


def bind(scene: ParseContext, owners: Owners, found: Sequence[Found]) -> None:
    """Sets the context of each value, and the target of each quantity that has one."""
    loose: list[tuple[int, Figure]] = []
    floor = lead_floor = 0
    for index, item in enumerate(found):
        _set_context(scene, item, floor, lead_floor, next(iter(found[index + 1 : index + 2]), None))
        figure = Figure(scene, item, item.quantity) if item.quantity else None
        slots = owners.slots_at(item.start)
        if figure and not (_stays_out(figure, slots) or _by_evidence(figure, slots) or _is_a_claim(figure)):
            loose.append((index, figure))
        floor = item.end
        lead_floor = item.end if item.quantity else lead_floor
    taken = {item.target for item in found if not item.rejected}
    for index, figure in loose:
        item, near = figure.item, (found[max(0, index - 3) : index], found[index + 1 : index + 4])
        item.target = Context(figure, owners.slots_at(item.start), *near).target(taken)
        taken.add(None if item.rejected else item.target)
        scene.doubtful = scene.doubtful or (item.target is None and figure.quantity.upper != 1)
    for item in found:
        item.rejected = item.rejected and not _is_taken_off(scene, item)
    _share_out(scene, owners, found)
    _tell_old_from_new(scene, [item for item in found if item.target and item.target.dimension == "speed"])


def _set_context(
    scene: ParseContext, item: Found, floor: int, lead_floor: int, following: Found | None
) -> None:
    words, message = scene.words, scene.message
    clause = message.clause(item.start)
    item.before = message.before(item.start, floor)
    item.after = message.after(item.end)
    if following and following.quantity:
        item.runs_on = message.clause(following.start) is clause
        item.after = item.after[: max(0, following.start - item.end)]
    first = message.neighbour(clause, -2) or message.clauses[0]
    item.lead = scene.text[max(lead_floor, first.start, item.start - REACH) : item.start - len(item.before)]
    item.lead = item.lead.rpartition(";")[2]
    repaired = words.self_repair.closes(item.before) and not (following and following.start - item.end < 8)
    if item.target and item.target.slot.words.present and words.quitting.closes(item.before):
        return  # 不想用电信了 says that they have it.
    too_few = (
        item.quantity and item.quantity.dimension in ("count", None) and words.too_little.opens(item.after)
    )
    item.rejected = bool(
        (words.denied.closes(item.before) and not repaired) or words.denied_after.opens(item.after) or too_few
    )


def _stays_out(figure: Figure, slots: Sequence[SlotCues]) -> bool:
    """Whether the number measures something that we do not size by, or is part of a question about us."""
    scene, words, item, quantity = figure.scene, figure.words, figure.item, figure.quantity
    if figure.dimension == "other" or (words.pieces.fills(quantity.word) and quantity.upper < 10):
        return True
    if quantity.upper == 1 and item.runs_on and words.the_other.within(scene.text[item.end : item.end + 16]):
        return True
    if scene.enquires(scene.message.clause(item.start)):
        asked_later = words.policy.within(item.after) and not words.question.within(item.before)
        wishes = (t for t in slots if t.dimension == figure.dimension and not t.slot.words.present)
        named = any(target.nouns.within(item.before) for target in wishes)
        if (figure.dimension in ("time", "money", None) and not named) or not asked_later:
            return True
    if figure.dimension in ("count", "speed", None) and (thing := words.other_thing.opens(item.after)):
        return not any(target.nouns.fills(thing[0]) for target in slots)
    return bool(words.not_ours.closes(item.before))


def _by_evidence(figure: Figure, slots: Sequence[SlotCues]) -> bool:
    """Binds the quantity to the slot that its words point at, if any do."""
    item, words = figure.item, figure.words
    weighed = [(figure.evidence(target), target) for target in slots]
    if not weighed:
        return False
    (score, noun, reach), target = max(weighed, key=lambda pair: pair[0].score)
    if score <= 0 or (score <= WORD_BEFORE and score != UNIT and _only_answers(figure)):
        return False
    item.target, item.noun, item.stand_in = target, noun, bool(noun and target.stand_ins.fills(noun))
    item.end, item.after = item.end + reach, item.after[reach:]
    too_little = target.dimension != "speed" and words.too_little.opens(item.after)
    item.rejected = item.rejected or bool(too_little or words.denied_after.opens(item.after))
    return True


def _is_a_claim(figure: Figure) -> bool:
    """不是说99一个月吗 is about our price, not theirs."""
    clause = figure.scene.message.clause(figure.item.start)
    is_sum = figure.dimension == "money"
    return is_sum and figure.scene.asks(clause) and bool(figure.words.claim.within(clause.text))


def _only_answers(figure: Figure) -> bool:
    """Whether the quantity fits an open question and has only other answers around it, as in 联通 100M."""
    scene, item = figure.scene, figure.item
    around = scene.visible(item.start - len(item.lead + item.before), item.start) + item.after
    worded = any(map(str.isalpha, figure.words.padding.removed(around.replace(HIDDEN, ""))))
    return not worded and any(map(figure.fits, scene.pending))


def _is_taken_off(scene: ParseContext, item: Found) -> bool:
    """那3个不要了 denies a count of 3, and takes 3 off a larger one."""
    if not (
        item.quantity and item.target and item.target.slot.split and scene.words.less_after.opens(item.after)
    ):
        return False
    return float(scene.known(item.target) or 0) > item.quantity.upper


def _share_out(scene: ParseContext, owners: Owners, found: Sequence[Found]) -> None:
    """预算分别是2000和400: one figure a scenario, in the order in which they were named."""
    cue = scene.words.respectively.within(scene.text)
    intents = owners.named if len(owners.named) > 1 else list(scene.state.needs)
    items = [item for item in found if cue and item.quantity and item.start >= cue.end()]
    if len(items) != len(intents) or len(items) < 2 or not (first := items[0]).target:
        return
    assert first.quantity
    targets = [scene.slots(intent).get(first.target.name) for intent in intents]
    for item, target in zip(items, targets, strict=True) if all(targets) else ():
        assert item.quantity
        item.target = target
        item.quantity = replace(item.quantity, period=item.quantity.period or first.quantity.period)


def _tell_old_from_new(scene: ParseContext, speeds: Sequence[Found]) -> None:
    """In 100兆，想提到300 the first speed is today's, though nothing beside it says so."""
    for old, new in pairwise(speeds):
        wish = old.target
        if not wish or wish is not new.target or wish.slot.words.present or scene.known(wish) is not None:
            continue
        if not old.rejected and not wish.before.within(old.before) and scene.words.upgrade.within(new.before):
            twins = (
                t
                for t in scene.slots(wish.intent).values()
                if t.dimension == "speed" and t.slot.words.present
            )
            old.target = next(twins, wish)
