"""The devices behind a count, such as cameras, where they are to be bought and the catalogue sells them."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from marketing_assistant.catalog.catalogue import Catalogue, price_order
from marketing_assistant.catalog.product import Product
from marketing_assistant.dialogue.commands import (
    AddLine,
    ChooseProduct,
    Command,
    DropNeed,
    ReportUnread,
    RequestUnlisted,
    SetQuantity,
    SetSlot,
    Target,
    only,
)
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.plan.products import one_product, quoted
from marketing_assistant.understanding.reducing.slots.binding import Binding, amount_of, bindings
from marketing_assistant.understanding.reducing.slots.per_unit import multiplier
from marketing_assistant.understanding.spans.span import Span
from marketing_assistant.understanding.spans.vocabulary import SlotPatterns


def with_hardware(message: LabelledMessage, changes: list[Command]) -> list[Command]:
    """The changes, with lines for the devices that they count. A slot's `parts` name their kinds."""
    given = [each for each in only(changes, SetSlot) if not each.hypothetical]
    edited = {each.product for each in only(changes, AddLine)}
    edited |= {each.target.product or "" for each in only(changes, SetQuantity)}
    edited |= {each.product or "" for each in only(changes, ChooseProduct)}
    for intent in dict.fromkeys((*(each.intent for each in given), *message.state.needs)):
        for slot in message.words.scenarios[intent].slots.values():
            sold = _cheapest_by_kind(message.catalogue, intent, slot.parts) if slot.slot.words.parts else {}
            if sold and edited.isdisjoint(each.name for each in sold.values()):
                counts = [each for each in given if (each.intent, each.slot) == (intent, slot.name)]
                changes = _Devices(message, intent, slot, sold).beside(changes, counts)
    switches = {each.product: each for each in _switches(message)}
    return [
        *(x for x in changes if not (isinstance(x, AddLine) and x.product in switches)),
        *switches.values(),
    ]


def _switches(message: LabelledMessage) -> Iterator[AddLine]:
    """With no count, 交换机一并计入 adds as many as have a port for each camera or access point."""
    for span in (each for each in message.spans if each.type == "item" and each.name):
        product, about = one_product(message, span), message.around(span.clause, after=1)
        ports = product and product not in quoted(message) and re.search(r"([1-9]\d*)口", product.name)
        is_open = any(each.inquires or each.has("unwanted", "own", "if") for each in about)
        is_wanted = any(message.words["counted_in"].search(each.text) for each in about)
        if product and ports and is_wanted and not (is_open or message.having("count", clause=span.clause)):
            fed = max((line.quantity for line in message.lines), default=1)
            quantity = math.ceil(fed / int(ports[1]))
            yield AddLine(product=product.name, quantity=quantity, words=message.said(span.clause))


def device_named(message: LabelledMessage, span: Span) -> Product | None:
    """The product that is sold for a kind of what a slot counts: 枪机."""
    kinds = (slot.parts for slot in span.slots if slot.parts.fullmatch(span.text))
    sold = (_cheapest_by_kind(message.catalogue, span.intent or "", each) for each in kinds)
    return next((each.get(span.text) for each in sold), None)


def counted_devices(message: LabelledMessage, counts: Sequence[tuple[Span, int]]) -> Iterator[SetSlot]:
    """Devices that are listed are all there are, unless more are counted and not all were to be bought."""
    devices = [(span, count) for span, count in counts if count and device_named(message, span)]
    if devices:
        intent, slot = devices[0][0].intent or "", devices[0][0].slots[0]
        had = _Devices(message, intent, slot, _cheapest_by_kind(message.catalogue, intent, slot.parts))
        total = sum(count for _, count in devices)
        if total >= had.known or had.quoted.total() == had.known:
            yield SetSlot(intent=intent, slot=slot.name, value=total)


@lru_cache(maxsize=16)
def _cheapest_by_kind(catalogue: Catalogue, intent: str, kinds: re.Pattern[str]) -> dict[str, Product]:
    return {kind[0]: each for each in reversed(catalogue.shelf(intent)) if (kind := kinds.search(each.name))}


class _Devices:
    def __init__(
        self, message: LabelledMessage, intent: str, slot: SlotPatterns, sold: dict[str, Product]
    ) -> None:
        self.message, self.intent, self.slot, self.sold = message, intent, slot, sold
        self.known = int(message.known(intent, slot.name) or 0)
        self.quoted = Counter[str]()
        for line in message.lines:
            if any(line.product == each.name for each in sold.values()):
                self.quoted[line.product] += line.quantity

    def beside(self, changes: list[Command], counts: Sequence[SetSlot]) -> list[Command]:
        if any(each.site for each in counts) or self.message.state.sites_of(self.intent):
            return changes
        for drop in (each for each in only(changes, DropNeed) if each.intent == self.intent and not counts):
            if fewer := self._without_a_kind(drop.words):
                return [*(each for each in changes if each != drop), *fewer]
        if counts and (kinds := self._kinds()):
            return self._by_kind(changes, counts[-1], kinds)
        total = self._total(counts[-1], only(changes, SetSlot)) if counts else self.known
        if total and not self.quoted and self._are_supplied():
            cheapest = min(self.sold.values(), key=price_order)
            return [*changes, AddLine(product=cheapest.name, quantity=total, words=self.message.typed)]
        return [*changes, *(self._following(counts[-1], total) if counts and self.quoted else ())]

    def _without_a_kind(self, words: str) -> list[Command]:
        """球机不要了 calls off those, and not the whole need. With no other kind, they buy their own."""
        names = {product.name for kind, product in self.sold.items() if kind in words}
        gone = sum(self.quoted[name] for name in names)
        if not 0 < gone < self.known:
            return list(self._lines(Counter(dict.fromkeys(names, 0)), words)) if gone else []
        count = SetSlot(intent=self.intent, slot=self.slot.name, value=self.known - gone, words=words)
        return [count, *self._lines(Counter(dict.fromkeys(names, 0)), words)]

    def _kinds(self) -> list[Binding]:
        """The counts of a kind, but for those that the customer has already."""
        bound = bindings(self.message, [Span(0, 0, "use", "", intent=self.intent)])
        return [
            each
            for each in bound
            if each.slot is self.slot
            and each.noun
            and self.slot.parts.fullmatch(each.noun.text)
            and not self.message.supposes(each.span.clause)
            and not self._is_there(each.span.clause)
        ]

    def _is_there(self, number: int) -> bool:
        """By the nearest earlier words that tell, or else by any later ones."""
        words, clauses = self.message.words, self.message.parse.clauses
        for clause in reversed(clauses[: number + 1]):
            if words["to_be_new"].search(clause.text) or (clause.has("install") and clause.has("want")):
                return False
            if words["there_already"].search(clause.text):
                return True
        later = (each for each in clauses[number + 1 :] if not each.has("<count>", "network", "<line>"))
        return any(words["there_already"].search(each.text) for each in later)

    def _by_kind(self, changes: list[Command], count: SetSlot, kinds: Sequence[Binding]) -> list[Command]:
        message, after = self.message, Counter(self.quoted)
        bound = bindings(message, [Span(0, 0, "use", "", intent=self.intent)])
        unlisted: list[Command] = []
        for each in kinds:
            kind, rate = each.noun.text if each.noun else "", multiplier(message, each, bound)
            amount = int(amount_of(message, each) * ((rate and rate.times) or 1))
            if product := self.sold.get(kind):
                sign = {"add": 1, "sub": -1}.get(message.role(each.span))
                after[product.name] = max(0, after[product.name] + sign * amount) if sign else amount
            else:
                unlisted.append(RequestUnlisted(item=kind, words=message.said(each.span.clause)))
        for gone in (each for each in message.having("drop", "remove") if each.text in self.sold):
            after[self.sold[gone.text].name] = 0
        counted = [each for each in bound if each.slot is self.slot]
        if self._equips_the_known(kinds, after.total()):
            changes = [each for each in changes if each != count]
        elif (
            self.quoted and not unlisted and len(counted) == len(kinds)
        ):  # The other kinds stay in the count.
            total = self.known + after.total() - self.quoted.total()
            whole = SetSlot(intent=self.intent, slot=self.slot.name, value=total, words=count.words)
            changes = [whole if each == count else each for each in changes]
        elif not (self.quoted or unlisted) and self._are_supplied():  # The others are of the plainest kind.
            rest = (self._total(count, only(changes, SetSlot)) or 0) - after.total()
            after[min(self.sold.values(), key=price_order).name] += max(0, rest)
        return [*changes, *self._lines(after, message.typed), *unlisted]

    def _equips_the_known(self, kinds: Sequence[Binding], bought: int) -> bool:
        """枪机也要8台 buys devices for cameras that were counted already. 再加2个球机 adds to those."""
        clauses = [self.message.clause(each.span) for each in kinds]
        is_further = any(self.message.words["further"].search(each.text) for each in clauses)
        is_some = bought == self.known or not any(each.has("more") for each in clauses)
        is_added = all(self.message.role(each.span) == "add" for each in kinds)
        return is_added and is_some and not is_further and bought <= self.known

    def _total(self, count: SetSlot, given: Sequence[SetSlot]) -> int | None:
        sites = [each for each in given if each.slot == count.per_slot and each.operation == "set"]
        if count.operation == "per_unit":
            units = sites[-1].value if sites else self.message.known(self.intent, count.per_slot or "")
            return int(float(count.value) * float(count.times or units or 0)) or None
        if count.operation in ("set", "add"):
            return int(count.value) + (self.known if count.operation == "add" else 0)
        return None

    def _are_supplied(self) -> bool:
        message, words = self.message, self.message.words
        is_named = any(span.intent == self.intent for span in message.spans)
        clauses = message.parse.clauses
        about = (
            each
            for each in clauses
            if (words["none_yet"].search(each.text) and not words["there_already"].search(message.parse.text))
            or (
                words["supplied_by_us"].search(each.text)
                and (not each.has("not") or each.has("you", "we", "pick"))
            )
        )
        return (is_named or message.state.focus in (self.intent, None)) and any(
            not (each.inquires or each.has("unwanted", "dont", "if", "later", "others", "or", "what"))
            for each in about
        )

    def _following(self, count: SetSlot, total: int | None) -> Iterator[Command]:
        """Where every one is bought, the line follows a new count. Of several kinds, it is not said which."""
        if self.quoted.total() != self.known or total == self.known:
            return
        if total and len(self.quoted) == 1 and not self._is_there(len(self.message.parse.clauses) - 1):
            yield from self._lines(Counter(dict.fromkeys(self.quoted, total)), count.words)
        else:
            yield ReportUnread(words=count.words)

    def _lines(self, quantities: Counter[str], words: str) -> Iterator[Command]:
        for name, quantity in quantities.items():
            if name not in self.quoted and quantity:
                yield AddLine(product=name, quantity=quantity, words=words)
            elif quantity != self.quoted[name]:
                yield SetQuantity(target=Target(product=name), quantity=quantity, words=words)
