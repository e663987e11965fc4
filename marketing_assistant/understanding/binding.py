"""Which slot each quantity fills: by noun or unit, by the words around it, then by the open questions."""

from collections.abc import Iterable, Sequence

from marketing_assistant.understanding.message import HIDDEN, REACH
from marketing_assistant.understanding.quantities import Quantity
from marketing_assistant.understanding.scene import Scene
from marketing_assistant.understanding.values import Found, Owners
from marketing_assistant.understanding.vocabulary import SlotCues

# How strongly each kind of evidence ties a quantity to a slot. Distance takes off less than one step.
NOUN_AFTER, NOUN_BEFORE, NOUN_SHARED, WORD_AFTER, WORD_BEFORE, UNIT, LEAD_NOUN, LEAD_WORD = range(8, 0, -1)


def bind(scene: Scene, owners: Owners, found: Sequence[Found]) -> None:
    """Sets the context of each value, and the target of each quantity that has one."""
    floor = lead_floor = 0
    for index, item in enumerate(found):
        following = found[index + 1] if index + 1 < len(found) else None
        _set_context(scene, item, floor, lead_floor, following)
        if item.quantity and not _stays_out(scene, item):
            _by_evidence(scene, item, owners.slots_at(item.start))
        floor = item.end
        lead_floor = item.end if item.quantity else lead_floor
    taken = {item.target for item in found if not item.rejected}
    loose = [item.quantity is not None and not item.target and not _stays_out(scene, item) for item in found]
    for index, item in enumerate(found):
        if loose[index]:
            slots = [target for target in owners.slots_at(item.start) if _fits(scene, item, target)]
            near = found[max(0, index - 3) : index], found[index + 1 : index + 4]
            item.target = _by_context(scene, item, slots, *near, taken)
            taken.add(None if item.rejected else item.target)
            scene.doubtful = scene.doubtful or (item.target is None and item.quantity.upper != 1)  # type: ignore[union-attr]


def _set_context(scene: Scene, item: Found, floor: int, lead_floor: int, following: Found | None) -> None:
    words, message = scene.words, scene.message
    clause = message.clause(item.start)
    item.before = message.before(item.start, floor)
    item.after = message.after(item.end)
    if following and following.quantity:
        item.runs_on = message.clause(following.start) is clause
        item.after = item.after[: max(0, following.start - item.end)]
    first = message.neighbour(clause, -2) or message.clauses[0]
    item.lead = scene.text[max(lead_floor, first.start, item.start - REACH) : item.start - len(item.before)]
    item.rejected = bool(words.denied.closes(item.before) or words.denied_after.opens(item.after))


def _stays_out(scene: Scene, item: Found) -> bool:
    """Whether the number measures something that we do not size by, or is part of a question about us."""
    words, clause = scene.words, scene.message.clause(item.start)
    assert item.quantity
    if item.quantity.dimension == "other":
        return True
    if scene.enquires(clause):
        asked_later = words.policy.within(item.after) and not words.question.within(item.before)
        if item.quantity.dimension in ("time", "money", None) or not asked_later:
            return True
    if item.quantity.dimension in ("count", "speed", None) and words.other_thing.opens(item.after):
        return True
    return bool(words.not_ours.closes(item.before))


def _fits(scene: Scene, item: Found, target: SlotCues) -> bool:
    assert item.quantity
    dimension = item.quantity.dimension
    if dimension is None:
        return target.dimension not in ("choice", "flag")
    if dimension != "count" or target.dimension != "count":
        return dimension == target.dimension
    return bool(scene.words.any_counter.fills(item.quantity.word) or target.units.fills(item.quantity.word))


def _by_evidence(scene: Scene, item: Found, slots: Sequence[SlotCues]) -> None:
    assert item.quantity
    scores = [(_evidence(scene, item, target), target) for target in slots]
    if not scores:
        return
    (score, noun, reach), target = max(scores, key=lambda pair: pair[0][0])
    answers = any(_fits(scene, item, awaited) for awaited in scene.pending) and _only_values(scene, item)
    if score <= 0 or (score <= WORD_BEFORE and score != UNIT and answers):
        return
    item.target, item.noun = target, noun
    item.stand_in = bool(noun and target.stand_ins.fills(noun))
    item.end, item.after = item.end + reach, item.after[reach:]
    item.rejected = item.rejected or bool(scene.words.denied_after.opens(item.after))


def _only_values(scene: Scene, item: Found) -> bool:
    """Whether nothing but other values leads up to the quantity, as in 联通 100M."""
    lead = scene.visible(item.start - len(item.lead + item.before), item.start) + item.after
    return not any(letter.isalpha() for letter in scene.words.padding.removed(lead.replace(HIDDEN, "")))


def _evidence(scene: Scene, item: Found, target: SlotCues) -> tuple[float, str, int]:
    """A score, the noun that earned it, and how much of the text after the quantity that takes."""
    words, quantity = scene.words, item.quantity
    assert quantity
    fits = _fits(scene, item, target)
    if fits or (quantity.dimension, target.dimension) == ("count", "count"):
        for cue in (target.nouns, target.stand_ins):
            noun = cue.within(item.after)
            if noun and _describes(scene, item.after[: noun.start()], quantity, target, fits):
                passed_on = item.runs_on and not words.unexplained(item.after[noun.end() :])
                if passed_on and target.dimension != "count" and not item.after.startswith("的"):
                    break
                score = (NOUN_SHARED if passed_on else NOUN_AFTER) - noun.start() / REACH
                return score, noun[0], noun.end()
    if not fits:
        return 0, "", 0
    measured = quantity.dimension not in (None, "count")
    if noun := target.nouns.last(item.before) or target.stand_ins.last(item.before):
        gap = words.per.removed(item.before[noun.end() :])
        is_per = words.per.closes(item.before[: noun.start()]) and target.dimension == "count"
        is_spot = words.spot.fills(noun[0]) and (item.runs_on or item.lead or words.install.within(gap) or scene.pending)
        if not is_per and not (is_spot and words.any_counter.fills(quantity.word) and "有" not in gap) and words.unexplained(gap) <= (6 if measured else 2) and _ends_there(scene, item):
            return NOUN_BEFORE - len(gap) / REACH, noun[0], 0
    if measured and (word := target.after.opens(item.after)):
        return WORD_AFTER, "", word.end()
    window = item.lead + item.before
    if measured and (word := target.before.last(window)):
        distance = len(window) - word.end()
        near = word.end() >= len(item.lead) - (0 if quantity.dimension == "time" else 4)
        if quantity.dimension == "speed" or words.unexplained(window[word.end() :]) <= (5 if near else 0):
            lent = quantity.dimension != "time" or _is_bare(scene, item)
            if near or (lent and not _noun_leads(scene, item, target)):
                return (WORD_BEFORE if word.end() > len(item.lead) else LEAD_WORD) - distance / (2 * REACH + 1), "", 0
    if quantity.dimension == "count" and target.units.fills(quantity.word):
        return (UNIT if _counts_itself(scene, item) else 0), "", 0
    if _noun_leads(scene, item, target):
        return LEAD_NOUN, "", 0
    return 0, "", 0


def _describes(scene: Scene, gap: str, quantity: Quantity, target: SlotCues, fits: bool) -> bool:
    """Whether the words between a quantity and a noun only describe the noun."""
    if target.dimension != "count":
        return gap.strip() in ("", "的", "左右的", "以内的", "of")
    if quantity.unit is None and not gap.isascii():
        return False
    size = scene.words.unexplained(scene.words.quality.removed(gap))
    return not scene.words.not_a_quality.within(gap) and size <= (4 if fits else 0) and len(gap) <= 16


def _noun_leads(scene: Scene, item: Found, target: SlotCues) -> bool:
    """Whether the clause before names the slot, and this one only gives the figure: 预算批了，每月1600."""
    previous = scene.message.neighbour(scene.message.clause(item.start), -1)
    lead = item.lead[-len(previous.text) - 2 :] if previous else ""
    if scene.words.decline.within(lead) and not scene.words.correction.within(item.before):
        return False
    return bool(target.nouns.within(lead)) and _is_bare(scene, item) and _is_usual(item, target)


def _ends_there(scene: Scene, item: Found) -> bool:
    """Whether a plain number or 个 has no noun of its own after it."""
    assert item.quantity
    if item.quantity.dimension not in (None, "count") or not item.after.strip():
        return True
    words, after = scene.words, scene.visible(item.end, item.end + len(item.after))
    return item.runs_on or bool(words.filler.opens(after) or words.predicate.opens(after))


def _counts_itself(scene: Scene, item: Found) -> bool:
    """False for the 一家 of 一家公司, which is an article."""
    assert item.quantity
    return item.quantity.upper != 1 or _is_bare(scene, item) or not item.after.strip()


def _is_bare(scene: Scene, item: Found) -> bool:
    words = scene.words
    return _ends_there(scene, item) and not words.unexplained(words.per_phrase.removed(item.before))


def _is_usual(item: Found, target: SlotCues) -> bool:
    assert item.quantity
    low, high = target.slot.words.usual
    return item.quantity.dimension is not None or low <= item.quantity.value(target.slot.kind) <= high


def _first(item: Found, candidates: Iterable[SlotCues | None], slots: Sequence[SlotCues]) -> SlotCues | None:
    fitting = [target for target in candidates if target and target in slots]
    return next((target for target in fitting if _is_usual(item, target)), None)


def _by_context(
    scene: Scene,
    item: Found,
    slots: Sequence[SlotCues],
    earlier: Sequence[Found],
    later: Sequence[Found],
    taken: set[SlotCues | None],
) -> SlotCues | None:
    words, quantity = scene.words, item.quantity
    assert quantity
    bare, ends = _is_bare(scene, item), _ends_there(scene, item)
    if quantity.upper == 1 and quantity.dimension == "count" and words.unexplained(item.after) > 1 and not item.runs_on:
        return None
    if item.rejected or words.restated.opens(item.after):
        if held := _holder(scene, quantity, slots):
            return held
    context = item.lead[-12:] + item.before
    if words.per_phrase.within(item.before):
        slots = [t for t in slots if t.slot.split or t.dimension != "count"]
        slots = [t for t in slots if not (t.nouns.within(item.before) or t.units.within(item.before))]
    revises = words.correction.within(context) or words.more.within(item.before) or words.less.within(item.before)
    neighbours = [other.target for other in reversed(earlier) if other.quantity]
    if ends and (revises or item.rejected or any(other.rejected for other in earlier[-1:])):
        if target := _first(item, neighbours[:1], slots):
            return target
    if ends and later and later[0].rejected and later[0].quantity:
        if target := _first(item, [later[0].target or _holder(scene, later[0].quantity, slots)], slots):
            return target
    counts = quantity.dimension in ("count", "area") or (not quantity.dimension and words.place.closes(item.before))
    labelled = counts and ends and not bare and words.unexplained(item.before) <= 6
    if labelled or (counts and ends and words.total.within(item.before)):
        parts = [t for t in (*neighbours[:1], *(other.target for other in later)) if t and t.slot.split]
        if target := _first(item, parts, slots):
            return target
    latest = [t for give in reversed(scene.state.latest) for t in slots if (t.intent, t.name) == (give.intent, give.slot)]
    filled = [target for target in slots if scene.known(target) is not None]
    multiplied = [target for target in filled if target.slot.split and words.per.within(item.before)]
    if ends and (revises or scene.supposes(item.start)):
        if target := _closest(scene, item, latest, filled):
            return target
    return _unclaimed(scene, item, [t for t in slots if t not in taken], earlier, bare or labelled) or (
        _first(item, (t for t in (*neighbours[:1], *latest, *multiplied) if t and (t.slot.split or not counts or not earlier)), slots) if bare and (counts or quantity.dimension) else None
    )


def _holder(scene: Scene, quantity: Quantity, slots: Sequence[SlotCues]) -> SlotCues | None:
    """The slot that holds this very figure."""
    return next((t for t in slots if scene.known(t) in (quantity.value(t.slot.kind), quantity.number)), None)


def _closest(scene: Scene, item: Found, latest: Sequence[SlotCues], filled: Sequence[SlotCues]) -> SlotCues | None:
    """Of the slots that a correction may mean, the one whose value is nearest in size."""
    assert item.quantity
    size = abs(item.quantity.upper) or 1

    def ratio(target: SlotCues) -> float:
        known = float(scene.known(target) or 1)
        return max(known / size, size / known) * (1 if target in latest else 3)

    usual = [target for target in (*latest, *filled) if _is_usual(item, target)]
    if item.quantity.dimension:
        return next(iter(usual), None)
    return min(usual, key=ratio, default=None)


def _unclaimed(
    scene: Scene, item: Found, slots: Sequence[SlotCues], earlier: Sequence[Found], bare: bool
) -> SlotCues | None:
    """An open question that the quantity answers, else the scenario's usual slot for its unit."""
    words, quantity = scene.words, item.quantity
    assert quantity
    dimension = quantity.dimension
    plain = bare or dimension in ("speed", "area")
    plain = plain or (dimension == "money" and words.unexplained(scene.unread(item.start - len(item.before), item.start)) <= 2)
    if dimension is None and not plain and _ends_there(scene, item):
        return _first(item, (t for t in slots if t.dimension == "money" and t.before.closes(item.before)), slots)
    if not plain:
        return None
    previous = earlier[-1].target if earlier else None
    if dimension == "money" and previous and previous.slot.words.present:
        if target := _first(item, (t for t in slots if t.slot.words.present), slots):
            return target
    cued = [target for target in slots if target.before.within(item.before) and dimension is None]
    if target := _first(item, (*(t for t in scene.pending if t in cued), *scene.pending), slots):
        return target
    if dimension is None:
        admitted = (t for t in scene.pending if t in slots and t.slot.admits(quantity.value(t.slot.kind)))
        return _first(item, cued, slots) or next(admitted, None)
    if dimension == "count":
        asked = [t for t in slots if t.name in scene.scenarios[t.intent].ask and scene.known(t) is None]
        return asked[0] if asked and (words.per.within(item.before) or quantity.upper > 1) else None
    if dimension == "speed":
        leaving = bool(words.swap.within(scene.text[item.end : item.end + REACH])) and not scene.focus
        slots = sorted(slots, key=lambda target: target.slot.words.present != leaving)
    elif dimension == "time":
        slots = [t for t in slots if t.name in scene.scenarios[t.intent].ask and not t.slot.words.present]
    return _first(item, slots, slots)
