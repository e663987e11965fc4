"""From the values found to one value a slot: corrections, additions, listed parts and per-unit counts."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from marketing_assistant.dialogue.acts import Give
from marketing_assistant.dialogue.scenarios import Value, rounded
from marketing_assistant.understanding.scene import Scene
from marketing_assistant.understanding.values import Found
from marketing_assistant.understanding.vocabulary import SlotCues


class Tally:
    """Works out a message's values, in the order said."""

    def __init__(self, scene: Scene, found: Sequence[Found]) -> None:
        self._scene, self._words = scene, scene.words
        self._found = found
        self._index = {item: index for index, item in enumerate(found)}
        self._values: dict[SlotCues, Value] = {}
        self._borrowed: list[Give] = []

    def gives(self) -> Iterator[Give]:
        groups: dict[tuple[SlotCues, bool], list[Found]] = defaultdict(list)
        for item in self._found:
            if item.target and not item.rejected and not self._is_rate(item):
                groups[item.target, self._is_supposed(item)].append(item)
        for (target, supposed), items in sorted(groups.items(), key=self._order):
            items = self._best(target, items)
            value = self._worked_out(target, items) if items else None
            if value is None:
                continue
            if not supposed:
                self._values[target] = value
            last = items[-1]
            yield Give(
                intent=target.intent,
                slot=target.name,
                value=value,
                words=self._scene.message.quote(last.start, last.end),
                hypothetical=supposed,
                period_assumed=bool(target.slot.kind == "money" and last.quantity and not last.quantity.period),
            )
        yield from self._borrowed

    def _order(self, group: tuple[tuple[SlotCues, bool], list[Found]]) -> tuple[bool, bool]:
        """What is real comes before what is supposed, and a multiplier before what it multiplies."""
        (_, supposed), items = group
        return supposed, any(self._per(item) is not None for item in items)

    def _is_supposed(self, item: Found) -> bool:
        """In a what-if, or a question about a value other than the one recorded: 500M的多少钱."""
        scene, clause = self._scene, self._scene.message.clause(item.start)
        assert item.target
        if scene.supposes(item.start):
            return True
        probing = scene.asks(clause) and self._words.probe.within(clause.text)
        return bool(probing) and scene.known(item.target) is not None and not self._words.settle.within(item.before)

    def _best(self, target: SlotCues, items: list[Found]) -> list[Found]:
        proper = [item for item in items if not item.stand_in]
        if target.slot.kind == "choice":  # A named carrier says more than a 新装 beside it.
            skipping = {v for t in self._scene.slots(target.intent).values() for v in t.slot.skip_when.values()}
            if not self._words.correction.within(items[-1].lead + items[-1].before):
                return [item for item in items if item.worded not in skipping] or items
        return proper or (items if self._scene.known(target) is None else [])

    def _current(self, target: SlotCues) -> Value | None:
        return self._values.get(target, self._scene.known(target))

    def _worked_out(self, target: SlotCues, items: Sequence[Found]) -> Value | None:
        if target.slot.kind in ("choice", "flag"):
            return items[-1].worded
        if target.slot.kind == "months" and any(self._role(item) for item in items):
            return self._remaining(items)
        total: float | None = None
        previous, closed = None, False
        for item in items:
            amount = self._amount(target, item)
            sign = self._sign(item)
            if sign:
                base = total if total is not None else self._current(target)
                total, closed = float(base or 0) + sign * amount, False
            elif previous and total is not None and self._is_part(target, previous, item):
                total = total if closed else total + amount
            elif not (total is not None and self._words.among.within(item.lead[-6:] + item.before)):
                total, closed = amount, self._is_total(item, items)
            else:
                closed = True
            previous = item
        return None if total is None else rounded(total)

    def _amount(self, target: SlotCues, item: Found) -> float:
        if item.quantity is None:
            return float(item.worded or 0)
        scales = target.slot.split or target.slot.kind == "money"
        factor = self._factor(target, item) if scales else 1
        if target.slot.kind == "money":
            return item.quantity.number * factor / (item.quantity.period or 1)
        return item.quantity.value(target.slot.kind) * factor

    def _sign(self, item: Found) -> int:
        words = self._words
        if item.quantity is None or words.becomes.closes(item.before):
            return 0
        if words.less.closes(item.before) or words.less_after.opens(item.after):
            return -1
        said = self._scene.text[item.start : item.end]
        return int(bool(words.more.closes(item.before) or words.more_after.within(said) or words.more_after.opens(item.after)))

    def _is_total(self, item: Found, items: Sequence[Found]) -> bool:
        """Whether what follows only breaks this figure down."""
        if self._words.total.within(item.before):
            return True
        if item is not items[0] or not item.quantity:
            return False
        rest = [other.quantity.upper for other in items[1:] if other.quantity]
        return len(rest) > 1 and sum(rest) == item.quantity.upper and not self._label(item)

    def _label(self, item: Found) -> bool:
        assert item.target
        words = self._words
        return bool(words.place.within(item.before) or item.target.parts.fills(item.noun)) or (
            not item.noun and 0 < words.unexplained(item.before) <= 6
        )

    def _is_part(self, target: SlotCues, previous: Found, item: Found) -> bool:
        words, context = self._words, item.lead[-12:] + item.before
        if not target.slot.split or words.correction.within(context) or words.total.within(item.before):
            return False
        if words.becomes.closes(item.before) or self._index[item] - self._index[previous] > 3:
            return False
        if item.noun and item.noun == previous.noun and item.before == previous.before:
            return False
        is_breakdown = words.total.within(previous.before)
        return self._label(item) and bool(self._label(previous) or is_breakdown or self._is_sum_of_rest(previous))

    def _is_sum_of_rest(self, item: Found) -> bool:
        rest = self._found[self._index[item] + 1 : self._index[item] + 8]
        return self._is_total(item, [item, *(other for other in rest if other.target is item.target)]) or (
            bool(item.quantity) and item is not None and any(other.target is item.target for other in rest[1:])
            and self._words.total.within(item.before) is not None
        )

    def _role(self, item: Found) -> str:
        if item.quantity is None or self._words.left.closes(item.before):
            return ""
        if self._words.elapsed.closes(item.before) or self._words.elapsed_after.opens(item.after):
            return "elapsed"
        return "term" if self._words.term.closes(item.before) or self._words.term_after.opens(item.after) else ""

    def _remaining(self, items: Sequence[Found]) -> Value | None:
        """Months left, said outright or as a term and the part of it that has run."""
        by_role = {self._role(item): item for item in items}
        if left := by_role.get(""):
            return left.quantity.value("months") if left.quantity else left.worded
        term, elapsed = (by_role[role].quantity if role in by_role else None for role in ("term", "elapsed"))
        if term and elapsed:
            return max(0, math.ceil(term.months - elapsed.months))
        self._scene.doubtful = True
        return term.value("months") if term and self._words.just_signed.within(self._scene.text) else None

    def _is_rate(self, item: Found) -> bool:
        """Whether this is the 一间 of 一间两台, where there are several."""
        index = self._index[item]
        following = self._found[index + 1] if index + 1 < len(self._found) else None
        if not (item.quantity and item.quantity.upper == 1 and item.quantity.dimension == "count"):
            return False
        if not (following and following.quantity and following.target and following.target is not item.target):
            return False
        clause = self._scene.message.clause
        if clause(item.start) is not clause(following.start) or self._words.unexplained(following.before) > 1:
            return False
        if self._sign(item) or self._words.correction.within(item.before):
            return False
        earlier = [other for other in self._found[max(0, index - 4) : index] if other.quantity]
        if any(o.quantity and o.quantity.upper > 1 and o.quantity.word == item.quantity.word and not item.target for o in earlier):
            return True
        several = any(other.target is item.target for other in earlier)
        return item.target is not None and (several or float(self._scene.known(item.target) or 0) > 1)

    def _per(self, item: Found) -> str | None:
        """The words that make a figure per unit (每间, each), or None."""
        words, index = self._words, self._index[item]
        if item.quantity is None or words.total.closes(item.before):
            return None
        if phrase := words.per_phrase.last(item.before) or words.per_after.opens(item.after):
            return phrase[0]
        previous = self._found[index - 1] if index else None
        if previous and self._is_rate(previous):
            return self._scene.text[previous.start + 1 : item.start]
        for earlier in reversed(self._found[max(0, index - 3) : index]):  # 每家3个枪机1个球机
            same_clause = self._scene.message.clause(earlier.start) is self._scene.message.clause(item.start)
            carries_on = same_clause if earlier.target is not item.target else self._label(item)
            if not carries_on or words.total.within(item.before):
                break
            if (phrase := words.per_phrase.last(earlier.before)) and item.quantity.dimension != "money":
                return phrase[0]
        return None

    def _factor(self, target: SlotCues, item: Found) -> float:
        phrase = self._per(item)
        if phrase is None:
            return 1
        scene, index = self._scene, self._index[item]
        counts = [t for t in scene.slots(target.intent).values() if t.dimension == "count" and t is not target]
        unit = self._words.per.removed(phrase).strip()
        named = [t for t in counts if t.nouns.within(phrase)] or [t for t in counts if t.units.opens(unit)]
        earlier = [
            other
            for other in reversed(self._found[max(0, index - 6) : index])
            if other.quantity and other.quantity.dimension in ("count", None) and other.target is not target
            if other.quantity.upper > 1
        ]
        for other in named:
            if (count := self._current(other) or self._borrow(other)) is not None:
                return float(count)
        for near in earlier:
            assert near.quantity
            if not unit or unit[0] in scene.text[near.start : near.end] + near.after or named:
                return float((near.target and self._current(near.target)) or near.quantity.upper)
        known = [count for other in counts if not named and (count := self._current(other))]
        scene.doubtful = scene.doubtful or len(known) != 1
        return float(known[0]) if known and not self._words.unexplained(unit) else 1

    def _borrow(self, target: SlotCues) -> Value | None:
        """The same count from another scenario: the shops that get broadband also get the cameras."""
        for intent in (*(other.intent for other in self._values), *self._scene.raised):
            twin = self._scene.slots(intent).get(target.name)
            if twin and (count := self._current(twin)) is not None:
                self._values[target] = count
                self._borrowed.append(Give(intent=target.intent, slot=target.name, value=count))
                return count
        return None
