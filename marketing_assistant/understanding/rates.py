"""Figures given per unit (每间2台, five cameras each), and how many units there are."""

from collections.abc import Sequence

from marketing_assistant.dialogue.commands import SetSlot
from marketing_assistant.dialogue.scenarios import Value
from marketing_assistant.understanding.scene import ParseContext
from marketing_assistant.understanding.values import Found
from marketing_assistant.understanding.vocabulary import SlotCues


def counted_by(scene: ParseContext, intent: str, phrase: str) -> list[SlotCues]:
    """The slots that count what a phrase such as 每间 names."""
    counts = [target for target in scene.slots(intent).values() if target.dimension == "count"]
    unit = scene.words.per.removed(phrase).strip()
    return [t for t in counts if t.nouns.within(phrase)] or [t for t in counts if t.units.opens(unit)]


class Rates:
    def __init__(self, scene: ParseContext, found: Sequence[Found], values: dict[SlotCues, Value]) -> None:
        """`values` holds the message's results so far, and grows as they are worked out."""
        self._scene, self._words, self._found, self._values = scene, scene.words, found, values
        self._index = {item: index for index, item in enumerate(found)}
        self.borrowed: list[SetSlot] = []

    def is_unit(self, item: Found) -> bool:
        """Whether this is the 一间 of 一间两台, where there are several."""
        scene, quantity = self._scene, item.quantity
        rate = next(iter(self._found[self._index[item] + 1 :][:1]), None)
        if not (quantity and quantity.upper == 1 and quantity.dimension in ("count", "other")):
            return False
        if not (rate and rate.quantity and rate.target) or rate.target is item.target:
            return False
        if scene.message.clause(item.start) is not scene.message.clause(rate.start):
            return False
        if any(cue.within(item.before) for cue in (self._words.more, self._words.less, self._words.restated)):
            return False
        if self._words.the_other.within(scene.text[item.end : item.end + 16]):
            return False
        units = counted_by(scene, rate.target.intent, scene.text[item.start + 1 : rate.start])
        said = [
            other for other in self._earlier(item) if other.quantity and other.quantity.word == quantity.word
        ]
        several = any(float(scene.known(unit) or 0) > 1 for unit in units) or any(
            other.target in (*units, None) for other in (*said, *(o for o in self._earlier(item) if o.target))
        )
        return several and self._words.unexplained(rate.before) <= 3

    def phrase(self, item: Found) -> str:
        """The words that make a figure one per unit, if any do."""
        words, index, clause = self._words, self._index[item], self._scene.message.clause
        if item.quantity is None or words.total.closes(item.before):
            return ""
        if phrase := words.per_phrase.last(item.before) or words.per_after.opens(item.after):
            return phrase[0]
        if index and self.is_unit(self._found[index - 1]):
            return self._scene.text[self._found[index - 1].start + 1 : item.start]
        taken = index and words.per_after.opens(self._found[index - 1].after)
        if not taken and (phrase := words.per_phrase.closes(item.lead.rstrip("，,: "))):
            return phrase[0]
        for earlier in reversed(self._found[max(0, index - 3) : index]):  # 每家3个枪机1个球机
            same = earlier.target is item.target
            spots = words.place.within(item.before) and words.place.closes(earlier.before)
            listed = same and item.target and (item.target.parts.fills(item.noun) or spots)
            carries_on = listed or clause(earlier.start) is clause(item.start)
            if not carries_on or words.total.within(item.before) or item.quantity.dimension == "money":
                break
            if phrase := words.per_phrase.last(earlier.before):
                return phrase[0]
        return ""

    def times(self, target: SlotCues, item: Found) -> float | None:
        """How many units a per-unit figure is for. None where it is not one, or that is unknown."""
        scene, phrase = self._scene, self.phrase(item)
        if not phrase:
            return None
        with_noun = phrase + item.before.partition(phrase)[2]  # 每个 may go on to name what it counts.
        counters = counted_by(scene, target.intent, phrase) or counted_by(scene, target.intent, with_noun)
        named = [other for other in counters if other is not target]
        for other in named:
            if (count := self._current(other) or self._borrow(other)) is not None:
                return float(count)
        unit = self._words.per.removed(phrase).strip()
        if not unit and (listed := self._words.each_of.closes(item.before)):
            places, joints = (
                len(list(c.every(listed[0]))) for c in (self._words.place, self._words.conjunction)
            )
            return max(2, joints + 1 if joints else places)
        earlier = [other for other in self._earlier(item) if other.target is not target]
        alike = [other for other in earlier if unit[:1] in scene.text[other.start : other.end] + other.after]
        for near in (alike or earlier)[:1]:
            assert near.quantity
            return float((near.target and self._current(near.target)) or near.quantity.upper)
        for give in scene.state.latest:
            if give.per and give.times and self._words.per.removed(give.per).strip()[:1] == unit[:1]:
                return give.times
        counts = [
            t for t in scene.slots(target.intent).values() if t.dimension == "count" and t is not target
        ]
        known = [count for other in counts if not named and (count := self._current(other))]
        scene.doubtful = scene.doubtful or len(known) != 1
        return float(known[0]) if known and not self._words.unexplained(unit) else None

    def _earlier(self, item: Found) -> list[Found]:
        """The counts above one that were said just before, the nearest first."""
        index = self._index[item]
        return [
            other
            for other in reversed(self._found[max(0, index - 6) : index])
            if other.quantity
            and other.quantity.dimension in ("count", "other", None)
            and other.quantity.upper > 1
        ]

    def _current(self, target: SlotCues) -> Value | None:
        return self._values.get(target, self._scene.known(target))

    def _borrow(self, target: SlotCues) -> Value | None:
        """The same count from another scenario: the shops that get broadband also get the cameras."""
        for intent in (*(other.intent for other in self._values), *self._scene.raised):
            twin = self._scene.slots(intent).get(target.name)
            if twin and (count := self._current(twin)) is not None:
                self._values[target] = count
                self.borrowed.append(SetSlot(intent=target.intent, slot=target.name, value=count))
                return count
        return None
