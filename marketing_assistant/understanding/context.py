"""The slot of a quantity that names none: by its neighbours, the values known and the open questions."""

from collections.abc import Iterable, Sequence

from marketing_assistant.understanding.evidence import Figure
from marketing_assistant.understanding.message import REACH
from marketing_assistant.understanding.quantities import Quantity
from marketing_assistant.understanding.values import Found, sign_of
from marketing_assistant.understanding.vocabulary import SlotCues


class Context:
    def __init__(
        self, figure: Figure, slots: Sequence[SlotCues], earlier: Sequence[Found], later: Sequence[Found]
    ) -> None:
        self._figure, self._earlier, self._later = figure, earlier, later
        self._scene, self._words, self._item = figure.scene, figure.words, figure.item
        self._slots = [target for target in slots if figure.fits(target) and not self._is_the_unit(target)]
        self._is_a_sum = figure.dimension is None and self._words.sum_word.closes(self._item.before)
        self._slots = [target for target in self._slots if target.dimension == "money" or not self._is_a_sum]
        self._previous = [
            other.target
            for other in reversed(earlier)
            if other.quantity and (other.target or not other.rejected)
        ][:1]
        recorded = [(give.intent, give.slot) for give in reversed(self._scene.state.latest)]
        self._latest = [t for key in recorded for t in self._slots if (t.intent, t.name) == key]
        self._filled = [target for target in self._slots if self._scene.known(target) is not None]

    def target(self, taken: set[SlotCues | None]) -> SlotCues | None:
        """`taken` are the slots that the message has already filled: one mention fills one slot."""
        figure, item = self._figure, self._item
        is_article = figure.quantity.upper == 1 and figure.dimension == "count" and not item.runs_on
        if is_article and self._words.unexplained(item.after) > 1:
            return None
        free = [target for target in self._slots if target not in taken]
        return (
            self._revised() or self._summed() or self._replaced() or self._unclaimed(free) or self._repeated()
        )

    def _is_the_unit(self, target: SlotCues) -> bool:
        """In 每间2个, the two are not rooms."""
        before = self._item.before
        if not self._words.per_phrase.within(before):
            return False
        counts_units = target.dimension == "count" and not target.slot.split
        return bool(counts_units or target.nouns.within(before) or target.units.within(before))

    def _first(
        self, candidates: Iterable[SlotCues | None], among: Sequence[SlotCues] | None = None
    ) -> SlotCues | None:
        allowed = self._slots if among is None else among
        return next((t for t in candidates if t and t in allowed and self._figure.is_usual(t)), None)

    @property
    def _revises(self) -> bool:
        words, before = self._words, self._item.before
        changes = words.more.within(before) or words.less.within(before) or sign_of(self._scene, self._item)
        continues = self._figure.dimension is None and words.elapsed.closes(before)
        return bool(changes or continues or words.correction.within(self._item.lead[-12:] + before))

    @property
    def _labelled(self) -> bool:
        """Whether it is the figure for one place or group: 车间6个."""
        figure, before = self._figure, self._item.before
        counts = figure.dimension in ("count", "area") or (
            not figure.dimension and self._words.place.closes(before)
        )
        return bool(counts) and figure.ends and not figure.bare and self._words.unexplained(before) <= 6

    def _holder(self, quantity: Quantity) -> SlotCues | None:
        """The slot that holds this very figure."""
        known = self._scene.known
        return next(
            (t for t in self._slots if known(t) in (quantity.value(t.slot.kind), quantity.number)), None
        )

    def _revised(self) -> SlotCues | None:
        """The slot of the old figure in a correction, which may come first or second."""
        item = self._item
        if (item.rejected or self._words.restated.opens(item.after)) and (
            held := self._holder(self._figure.quantity)
        ):
            item.rejected = item.rejected or not self._figure.quantity.period  # It only cites the old figure.
            return held
        if not self._figure.ends:
            return None
        follows_denial = any(other.rejected for other in self._earlier[-1:])
        if (self._revises or item.rejected or follows_denial) and (target := self._first(self._previous)):
            return target
        denied = (
            (o.target or self._holder(o.quantity)) for o in self._later[:1] if o.rejected and o.quantity
        )
        return self._first(denied)

    def _summed(self) -> SlotCues | None:
        """The slot of a neighbouring part, where this is another part or their total."""
        figure = self._figure
        is_total = figure.dimension == "count" and figure.ends and self._words.total.within(self._item.before)
        if not (self._labelled or is_total):
            return None
        return self._first(
            t for t in (*self._previous, *(o.target for o in self._later)) if t and t.slot.split
        )

    def _replaced(self) -> SlotCues | None:
        """The filled slot that a bare correction or what-if means: the latest, or the nearest in size."""
        figure = self._figure
        if not (figure.ends and (self._revises or self._scene.supposes(self._item.start))):
            return None
        usual = [target for target in (*self._latest, *self._filled) if figure.is_usual(target)]
        size = abs(figure.quantity.upper) or 1

        def distance(target: SlotCues) -> float:
            known = float(self._scene.known(target) or 1)
            return max(known / size, size / known) * (1 if target in self._latest else 3)

        return next(iter(usual), None) if figure.dimension else min(usual, key=distance, default=None)

    def _unclaimed(self, free: Sequence[SlotCues]) -> SlotCues | None:
        """An open question that the quantity answers, else the scenario's usual slot for its unit."""
        figure, item, pending = self._figure, self._item, self._scene.pending
        if figure.dimension is None:
            return self._unitless(free)
        unread = self._scene.unread(item.start - len(item.before), item.start)
        leeway = 8 if figure.quantity.period and any(map(figure.fits, pending)) else 2
        plain = figure.dimension in ("speed", "area") or figure.bare or self._labelled
        if not (plain or (figure.dimension == "money" and self._words.unexplained(unread) <= leeway)):
            return None
        of_today = any(other.target and other.target.slot.words.present for other in self._earlier[-1:])
        today = [t for t in free if t.slot.words.present and of_today and figure.dimension == "money"]
        return self._first((*today, *pending, *self._by_default(free)), free)

    def _unitless(self, free: Sequence[SlotCues]) -> SlotCues | None:
        figure, before, pending = self._figure, self._item.before, self._scene.pending
        if self._is_a_sum and figure.ends:
            asked = (t for t in free if t.name in self._scene.scenarios[t.intent].ask)
            return self._first((*(t for t in free if t.before.within(before)), *pending, *asked), free)
        if not (figure.bare or self._labelled):
            told = (t for t in free if t.dimension in ("money", "time") and t.before.closes(before))
            return self._first(told) if figure.ends else None
        cued = [target for target in free if target.before.within(before)]
        twins = [t for awaited in pending for t in cued if t.dimension == awaited.dimension]
        admitted = (t for t in pending if t in free and t.slot.admits(figure.quantity.value(t.slot.kind)))
        preferred = (*(t for t in pending if t in cued), *twins, *pending, *cued)
        return self._first(preferred, free) or next(admitted, None)

    def _by_default(self, free: Sequence[SlotCues]) -> list[SlotCues]:
        scene, figure, item = self._scene, self._figure, self._item
        asked = [target for target in free if target.name in scene.scenarios[target.intent].ask]
        if figure.dimension == "count":
            several = self._words.per.within(item.before) or figure.quantity.upper > 1 or self._labelled
            return [target for target in asked if scene.known(target) is None and several]
        if figure.dimension == "speed":
            leaving = not scene.focus and bool(
                self._words.swap.within(scene.text[item.end : item.end + REACH])
            )
            return sorted(free, key=lambda target: target.slot.words.present != leaving)
        if figure.dimension == "time":
            return [target for target in asked if not target.slot.words.present]
        return list(free)

    def _repeated(self) -> SlotCues | None:
        """A bare figure with no question left to answer is a newer value for the slot just filled."""
        figure, before = self._figure, self._item.before
        if not figure.bare or (figure.quantity.upper == 1 and self._words.serves.opens(self._item.after)):
            return None
        if figure.dimension is None:
            return self._first(self._previous) if before.strip() else None
        multiplied = [
            target for target in self._filled if target.slot.split and self._words.per.within(before)
        ]
        lone = figure.dimension != "count" or not self._earlier
        return self._first(
            t for t in (*self._previous, *self._latest, *multiplied) if t and (t.slot.split or lone)
        )
