"""The values that a message may give to a count, an area or a number of days."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.commands import AddLine, SetSlot, only
from marketing_assistant.dialogue.deal import Needs
from marketing_assistant.dialogue.scenarios import rounded
from marketing_assistant.understanding.reducing.slots.binding import Binding, amount_of, noun_after
from marketing_assistant.understanding.reducing.slots.context import fits, is_on_sale, is_usual
from marketing_assistant.understanding.reducing.slots.per_unit import for_fewer_sites
from marketing_assistant.understanding.reducing.slots.tally import is_beyond_doubt
from marketing_assistant.understanding.reviewing.candidate import Candidate, ReadTurn
from marketing_assistant.understanding.spans.span import Span
from marketing_assistant.understanding.spans.vocabulary import SlotPatterns

_MOST_FIGURES = 8
_PLACE_NAME = 2
"""The characters before a count that are taken to say where it is."""


class _Way(NamedTuple):
    """How a value may be worked out."""

    name: str
    value: float
    figures: Sequence[Span] = ()


def value_candidates(turn: ReadTurn, needs: Needs) -> Iterator[Candidate]:
    """`needs` are as the reading leaves them. Plain values, and named sites', are left to the reducer."""
    message = turn.message
    if message.state.sites or any(each.site for each in only(turn.commands, SetSlot)):
        return
    bought = sum(each.quantity for each in only(turn.commands, AddLine) if not each.hypothetical)
    for intent in needs:
        for slot in message.words.scenarios[intent].slots.values():
            if slot.slot.kind in ("count", "area", "days"):
                value = needs[intent].get(slot.name)
                is_given = value != message.known(intent, slot.name)
                is_bought = bool(slot.slot.words.parts) and value == bought
                if not (is_given and (is_bought or is_beyond_doubt(message, intent, slot))):
                    yield from _SlotReview(turn, intent, slot, needs).candidates()


class _SlotReview:
    def __init__(self, turn: ReadTurn, intent: str, slot: SlotPatterns, needs: Needs) -> None:
        self.turn, self.message, self.intent, self.slot = turn, turn.message, intent, slot
        self.known = float(self.message.known(intent, slot.name) or 0)
        self.read = float(needs[intent].get(slot.name) or 0)
        self.given = [each for each in only(turn.commands, SetSlot) if not each.hypothetical]
        fitting = (span for span in self.message.spans if span.quantity and fits(span, slot))
        figures = [span for span in fitting if span.type != "number" or is_usual(span, slot)][:_MOST_FIGURES]
        if self.known and any(
            span.name and span.category != LINE and not span.slots for span in self.message.spans
        ):
            # Beside a device, a bare count is more likely of that.
            figures = [span for span in figures if span.type != "count" or self._counts(span) == "own"]
        self.amounts = {span: amount_of(self.message, Binding(span, intent, slot)) for span in figures}

    def candidates(self) -> Iterator[Candidate]:
        ways: dict[float, list[_Way]] = defaultdict(list, {self.read: []})
        for way in self._ways():
            ways[way.value].append(way)
        matter = (self.intent, self.slot.name)
        for value, its_ways in ways.items():
            if value in (self.known, 0) or not self.slot.slot.admits(rounded(value)):
                continue
            signs = self._signs(value, its_ways)
            if value == self.read:
                read = [each for each in self.given if (each.intent, each.slot) == matter]
                yield Candidate("value", matter, value, signs, read=read)
            elif not (self._is_spoken_for(value) or any(map(self.turn.is_ruled_out, its_ways[0].figures))):
                figures = its_ways[0].figures
                words = self.message.parse.typed(figures[0], figures[-1]) if figures else self.message.typed
                command = SetSlot(intent=self.intent, slot=self.slot.name, value=rounded(value), words=words)
                yield Candidate(
                    "value", matter, value, signs, (command, *for_fewer_sites(self.message, [command]))
                )

    def _is_spoken_for(self, value: float) -> bool:
        """Whether the reading only supposes the value, or has given it to another slot."""
        return any(
            each.value == value
            and (each.hypothetical or (each.intent, each.slot) != (self.intent, self.slot.name))
            for each in only(self.turn.commands, SetSlot)
        )

    def _ways(self) -> Iterator[_Way]:
        amounts, known = self.amounts, self.known
        yield from (_Way("said", amount, [span]) for span, amount in amounts.items())
        if self.intent not in self.message.state.needs and not self.read:
            yield from (_Way("said before", amount) for amount in self._said_before())
        if self.slot.slot.kind == "days":
            return
        for span, amount in amounts.items() if known else ():
            yield from (_Way("added", known + amount, [span]), _Way("taken", known - amount, [span]))
        for amount in self._counted_before() if known else ():
            yield from (_Way("called off", known - amount), _Way("kept", amount))
        if not self.slot.slot.split:
            return
        alike: dict[str, list[Span]] = defaultdict(list)
        for span in amounts:
            alike[span.text[-1]].append(span)
        plain = [span for span in amounts if self._counts(span) != "other"]
        for name, spans in (("sum", plain), *(("sum alike", each) for each in alike.values())):
            if len(spans) > 1:
                yield _Way(name, sum(amounts[span] for span in spans), spans)
        for first, second in pairwise(amounts):
            if min(amounts[first], amounts[second]) > 1 and second.clause - first.clause < 2:
                yield _Way("product", amounts[first] * amounts[second], [first, second])

    def _said_before(self) -> Iterator[float]:
        """Figures with the slot's own unit, from before its scenario was raised: 展厅800平."""
        for span in (each for parse in self.turn.earlier for each in parse.spans):
            if span.type == self.slot.measures == "area" or (
                span.type == "count" and self.slot in span.slots
            ):
                yield amount_of(self.message, Binding(span, self.intent, self.slot))

    def _counted_before(self) -> Iterator[float]:
        """What an earlier message counted for a place that this one names: 后院2个, for 后院不装了."""
        for parse in self.turn.earlier:
            for span in (each for each in parse.spans if each.type == self.slot.measures):
                place = parse.text[: span.start][-_PLACE_NAME:]
                if (
                    span.quantity
                    and len(place) == _PLACE_NAME
                    and place.isalpha()
                    and place in self.message.parse.text
                ):
                    yield span.quantity.upper

    def _signs(self, value: float, ways: Sequence[_Way]) -> list[str]:
        name, message = self.slot.name, self.message
        size = "first" if not self.known else "fewer" if value < self.known else "more"
        rank = f"largest {value >= max(self.amounts.values(), default=0)} of {min(len(self.amounts), 3)}"
        reading = "none" if self.read == self.known else f"{value > self.read} {value < self.read}"
        own = [
            f"{name} of {self.intent} {size}",
            f"asked {name in message.situation.pending} {size}",
            f"focus {self.intent == message.state.focus} of {min(len(message.state.needs), 2)}",
            *(size, rank, f"{rank} {name}", f"one {value == 1}"),
            *(f"reading {reading}", f"reading {reading} {name}", f"reading {reading} {rank}"),
            f"rivals {min(len(self.amounts), 2)} {ways[0].name if ways else None}",
            *(f"by {each.operation}" for each in self.given if each.slot == name and value == self.read),
            *(f"way {way.name} {each}" for way in ways for each in ("", size, name, f"reading {reading}")),
        ]
        for way in ways:
            signs = [sign for span in way.figures for sign in self._fit(span)]
            signs += self.turn.signs_of(way.figures[-1]) if way.figures else self.turn.signs
            own += signs if way.name == "said" else [f"{way.name} {sign}" for sign in signs]
        return [*own, *self.turn.signs]

    def _counts(self, span: Span) -> str:
        """Whose noun or unit a figure has: the slot's `own`, an `other`, or `none`."""
        noun = noun_after(self.message, span)
        slots = noun.slots if noun and noun.start == span.end else span.slots
        return (
            "own" if self.slot in slots else "other" if slots or (noun and noun.start == span.end) else "none"
        )

    def _fit(self, span: Span) -> list[str]:
        """How well a figure's own words suit the slot."""
        message, name = self.message, self.slot.name
        noun, clause, role = noun_after(message, span), message.clause(span), message.role(span)
        named = any(self.slot in each.slots for each in clause.spans if each != span)
        return [
            f"counts {self._counts(span)}",
            f"counts {self._counts(span)} {name}",
            f"counts {self._counts(span)} role {role}",
            f"named {named} role {role}",
            f"usual {is_usual(span, self.slot)} on sale {is_on_sale(message, span)}",
            f"{name} in {span.quantity and span.quantity.unit}",
            f"{name} of {noun.text if noun else message.parse.text[span.end : clause.end][:2]}",
            f"{name} role {role}",
            *(f"{name} beside {each}" for _, each in clause.classes),
        ]
