"""A value as the rules find it, and the scenario that it belongs to."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from marketing_assistant.dialogue.scenarios import Value
from marketing_assistant.understanding.mentions import Mention
from marketing_assistant.understanding.quantities import Quantity
from marketing_assistant.understanding.scene import ParseContext
from marketing_assistant.understanding.vocabulary import SlotCues


@dataclass(eq=False)
class Found:
    """A quantity or a worded value. It is filled in as more becomes known about it."""

    start: int
    end: int
    quantity: Quantity | None = None
    worded: Value | None = None
    target: SlotCues | None = None
    noun: str = ""
    before: str = ""
    """Its clause, back to the previous value."""
    after: str = ""
    lead: str = ""
    """The words between the previous quantity and its clause."""
    rejected: bool = False
    """Said only to be denied: 不是3个."""
    stand_in: bool = False
    runs_on: bool = False
    """Whether the next quantity follows within the clause."""


def is_labelled(scene: ParseContext, item: Found) -> bool:
    """Whether a figure is for one place or kind, and so may be a part of a sum: 车间6个, 2个球机."""
    assert item.target
    words = scene.words
    if (
        words.place.within(item.before)
        or item.target.parts.fills(item.noun)
        or item.target.parts.within(item.before)
    ):
        return True
    label = words.unexplained(item.target.nouns.removed(item.before))
    return 0 < label <= (3 if item.noun else 6) or bool(
        words.place.within(item.after[:8]) and words.located.opens(item.after)
    )


def sign_of(scene: ParseContext, item: Found) -> int:
    """1 for a figure to add, -1 for one to take away, and 0 for one that stands by itself."""
    words, message = scene.words, scene.message
    if item.quantity is None or words.becomes.closes(item.before):
        return 0
    following = message.neighbour(message.clause(item.start), 1)
    afterthought = following.text if following and not item.runs_on else ""
    if (
        words.less.closes(item.before)
        or words.less_after.opens(item.after)
        or words.less_too.fills(afterthought)
    ):
        return -1
    more = words.more.closes(item.before) or words.more_after.within(scene.text[item.start : item.end])
    return int(bool(more or words.more_after.opens(item.after) or words.more_too.fills(afterthought)))


class Owners:
    """The scenarios that a value may belong to, the likeliest first."""

    def __init__(self, scene: ParseContext, wanted: Sequence[Mention]) -> None:
        self._scene, self._wanted = scene, wanted
        self._starts = [mention.start for mention in wanted]
        self.named = list(dict.fromkeys(mention.intent for mention in wanted))
        self._turns_away = bool(wanted and scene.words.also.within(scene.text[: wanted[0].clause.end]))

    def at(self, position: int) -> list[str]:
        scene, index = self._scene, bisect_right(self._starts, position)
        clause = scene.message.clause(position)
        previous = self._wanted[index - 1] if index else None
        following = self._wanted[index] if index < len(self._wanted) else None
        nearest = previous or following
        if following and following.clause is clause:
            adjoins = not scene.words.also.within(scene.text[position : following.start])
            if adjoins and (
                previous is None
                or previous.clause is not clause
                or self._leads(previous, position, following)
            ):
                nearest = following
            elif previous is None and scene.focus:
                nearest = None
        elif previous is None and scene.focus and (self._turns_away or self._answers(position)):
            nearest = None
        first = [nearest.intent] if nearest else scene.raised[:1]
        return list(dict.fromkeys((*first, *self.named, *scene.raised)))

    def slots_at(self, position: int) -> list[SlotCues]:
        """Each slot name once, under the likeliest scenario that has it."""
        slots: dict[str, SlotCues] = {}
        for intent in self.at(position):
            slots = slots | {name: t for name, t in self._scene.slots(intent).items() if name not in slots}
        return list(slots.values())

    def _leads(self, previous: Mention, position: int, following: Mention) -> bool:
        """Whether a value between two mentions goes with the second, as 电信 does in 联通专线和电信宽带."""
        text, words = self._scene.text, self._scene.words
        return bool(
            words.conjunction.within(text[previous.end : position])
            or words.owner.fills(text[position : following.start])
        )

    def _answers(self, position: int) -> bool:
        text = self._scene.message.clause(position).text
        return any(target.nouns.within(text) for target in self._scene.pending)
