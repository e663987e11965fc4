"""From the values found to one value a slot: corrections, additions, listed parts and per-unit counts."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from marketing_assistant.dialogue.commands import SetSlot
from marketing_assistant.dialogue.scenarios import Value, rounded
from marketing_assistant.understanding.rates import Rates
from marketing_assistant.understanding.scene import ParseContext
from marketing_assistant.understanding.values import Found, is_labelled, sign_of
from marketing_assistant.understanding.vocabulary import SlotCues


class Tally:
    """Works out a message's values, in the order said."""

    def __init__(self, scene: ParseContext, found: Sequence[Found]) -> None:
        self._scene, self._words = scene, scene.words
        self._found = found
        self._index = {item: index for index, item in enumerate(found)}
        self._values: dict[SlotCues, Value] = {}
        self._rates = Rates(scene, found, self._values)

    def gives(self) -> Iterator[SetSlot]:
        groups: dict[tuple[SlotCues, bool], list[Found]] = defaultdict(list)
        for item in self._found:
            if item.target and not (
                item.rejected
                or self._rates.is_unit(item)
                or self._is_outgrown(item)
                or self._is_article(item)
            ):
                groups[item.target, self._is_supposed(item)].append(item)
        for (target, supposed), items in sorted(groups.items(), key=self._order):
            items = self._best(target, items)
            value = self._worked_out(target, items) if items else None
            if value is None:
                continue
            if not supposed:
                self._values[target] = value
            last = items[-1]
            scaled = target.slot.split and not sign_of(self._scene, last)
            yield SetSlot(
                intent=target.intent,
                slot=target.name,
                value=value,
                words=self._scene.message.quote(last.start, last.end),
                hypothetical=supposed,
                per=self._rates.phrase(last) if scaled else "",
                times=self._rates.times(target, last) if scaled else None,
                period_assumed=bool(
                    target.slot.kind == "money" and last.quantity and not last.quantity.period
                ),
            )
        yield from self._rates.borrowed

    def _order(self, group: tuple[tuple[SlotCues, bool], list[Found]]) -> tuple[bool, bool]:
        """What is real comes before what is supposed, and a multiplier before what it multiplies."""
        (_, supposed), items = group
        return supposed, any(self._rates.phrase(item) for item in items)

    def _is_article(self, item: Found) -> bool:
        """The 一家 of 一家奶茶店, which says only what is assumed anyway."""
        assert item.target
        implied = item.quantity and item.quantity.upper == self._implied(item.target)
        if not implied or sign_of(self._scene, item):
            return False
        return self._scene.known(item.target) is None and not self._words.just.within(item.before)

    def _is_outgrown(self, item: Found) -> bool:
        """200M不够, of the 200M that was asked for: it is no word on what they have today."""
        assert item.target
        if not (item.quantity and item.target.slot.words.present) or self._words.present.within(
            item.before + self._scene.message.after(item.quantity.end)
        ):
            return False
        twins = [
            t for t in self._scene.slots(item.target.intent).values() if t.slot.kind == item.target.slot.kind
        ]
        wished = [self._scene.known(twin) for twin in twins if not twin.slot.words.present]
        return item.target.slot.kind == "speed" and item.quantity.value("speed") in wished

    def _is_supposed(self, item: Found) -> bool:
        """In a what-if, or a question about a value other than the one recorded: 500M的多少钱."""
        scene, clause = self._scene, self._scene.message.clause(item.start)
        assert item.target
        if scene.supposes(item.start):
            return True
        probing = scene.asks(clause) and self._words.probe.within(clause.text)
        return (
            bool(probing)
            and scene.known(item.target) is not None
            and not self._words.settle.within(item.before)
        )

    def _best(self, target: SlotCues, items: list[Found]) -> list[Found]:
        proper = [item for item in items if not item.stand_in]
        if target.slot.kind == "choice":  # A named carrier says more than a 新装 beside it.
            skipping = {
                v for t in self._scene.slots(target.intent).values() for v in t.slot.skip_when.values()
            }
            if not self._words.correction.within(items[-1].lead + items[-1].before):
                return [item for item in items if item.worded not in skipping] or items
        return proper or (items if self._scene.known(target) is None else [])

    def _current(self, target: SlotCues) -> Value | None:
        return self._values.get(target, self._scene.known(target))

    def _implied(self, target: SlotCues) -> Value | None:
        """The one site that a customer has before "another" is added."""
        assumption = self._scene.scenarios.common.sizing.assume.get(target.name)
        return assumption.value if assumption else None

    def _worked_out(self, target: SlotCues, items: Sequence[Found]) -> Value | None:
        if target.slot.kind in ("choice", "flag"):
            return items[-1].worded
        if target.slot.kind == "months" and any(self._role(item) for item in items):
            return self._remaining(items)
        total: float | None = None
        previous, closed = None, False
        for item in items:
            amount = self._amount(target, item)
            sign = sign_of(self._scene, item)
            if sign:
                cited = total == amount and self._current(target)  # 有2台坏了，去掉2台
                base = (
                    total
                    if total is not None and not cited
                    else self._current(target) or self._implied(target)
                )
                total, closed = float(base or 0) + sign * amount, False
            elif previous and total is not None and self._is_part(target, previous, item, closed):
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
        factor = (self._rates.times(target, item) if scales else None) or 1
        if target.slot.kind == "money":
            return item.quantity.number * factor / (item.quantity.period or 1)
        return item.quantity.value(target.slot.kind) * factor

    def _is_total(self, item: Found, items: Sequence[Found]) -> bool:
        """Whether what follows only breaks this figure down."""
        if self._words.total.within(item.before):
            return True
        if item is not items[0] or not item.quantity:
            return False
        rest = [other.quantity.upper for other in items[1:] if other.quantity]
        return len(rest) > 1 and sum(rest) == item.quantity.upper and not is_labelled(self._scene, item)

    def _is_part(self, target: SlotCues, previous: Found, item: Found, closed: bool) -> bool:
        words, context = self._words, item.lead[-12:] + item.before
        if not target.slot.split or words.correction.within(context) or words.total.within(item.before):
            return False
        if words.becomes.closes(item.before) or self._index[item] - self._index[previous] > 3:
            return False
        kinds = (
            item.quantity
            and item.quantity.word
            and words.unexplained(item.after)
            and item.before[:1].isalnum()
        )
        if words.the_other.within(item.before) or (kinds and words.and_word.closes(item.before)):
            return True
        if item.noun and item.noun == previous.noun and item.before == previous.before:
            return False
        return is_labelled(self._scene, item) and (closed or is_labelled(self._scene, previous))

    def _role(self, item: Found) -> str:
        if item.quantity is None or self._words.left.closes(item.before):
            return ""
        after = self._scene.message.after(item.quantity.end)
        if self._words.elapsed.closes(item.before) or self._words.elapsed_after.opens(after):
            return "elapsed"
        return "term" if self._words.term.closes(item.before) or self._words.term_after.opens(after) else ""

    def _may_be_term(self, item: Found | None) -> bool:
        """The two years of 合同两年，用了半年: whole years, and not said to be left."""
        if not (item and item.quantity and item.quantity.months and item.quantity.months % 12 == 0):
            return False
        after = self._scene.message.after(item.quantity.end)
        return not (self._words.left.closes(item.before) or self._words.to_go.opens(after))

    def _remaining(self, items: Sequence[Found]) -> Value | None:
        """Months left, said outright or as a term and the part of it that has run."""
        by_role = {self._role(item): item for item in items}
        if "elapsed" in by_role and "term" not in by_role and self._may_be_term(by_role.get("")):
            by_role["term"] = by_role.pop("")
        if left := by_role.get(""):
            return left.quantity.value("months") if left.quantity else left.worded
        term, elapsed = (by_role[role].quantity if role in by_role else None for role in ("term", "elapsed"))
        if term and term.upper and elapsed:
            return max(
                0,
                math.ceil(
                    (term.months or term.upper)
                    - (elapsed.months or elapsed.upper * (term.months / term.upper or 1))
                ),
            )
        self._scene.doubtful = True
        return term.value("months") if term and self._words.just_signed.within(self._scene.text) else None
