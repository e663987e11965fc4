"""The commands that choose, add, count, remove, share and double the lines of a quote."""

from collections.abc import Sequence
from decimal import Decimal

from marketing_assistant.catalog.product import ADD_ON, LINE, Product
from marketing_assistant.dialogue.commands import (
    AddLine,
    ChooseProduct,
    LineCommand,
    RemoveLine,
    RestoreRecommendation,
    SetBackup,
    SetQuantity,
    ShareLine,
    Target,
)
from marketing_assistant.dialogue.deal import Pin
from marketing_assistant.dialogue.state import State
from marketing_assistant.quoting.availability import serves
from marketing_assistant.quoting.layout import Entry, backup_of, goes_with, is_backed
from marketing_assistant.quoting.offer import CannotApplyError
from marketing_assistant.quoting.parts import next_up
from marketing_assistant.quoting.pins import MAX_QUANTITY, as_installed, counted, left_out, pinned, unpinned
from marketing_assistant.quoting.places import Places
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.quoting.sharing import wish_for
from marketing_assistant.quoting.targets import matching, preferring, the_one


def edit_lines(pricer: Pricer, state: State, command: LineCommand) -> State:
    edit = _LineEdit(pricer, state)
    if isinstance(command, ChooseProduct):
        after = edit.choose(command) if command.product else edit.step(command)
        if command.existing and command.product:
            after = as_installed(pricer, after, edit.listed(command.product))
    elif isinstance(command, AddLine):
        after = edit.add(command)
    elif not edit.entries:
        raise CannotApplyError("no_quote")
    elif isinstance(command, RemoveLine):
        after = edit.remove(command)
    elif isinstance(command, SetQuantity):
        after = edit.count(command)
    elif isinstance(command, RestoreRecommendation):
        after = edit.restore(command.target)
    elif isinstance(command, ShareLine):
        after = edit.share(command)
    else:
        after = edit.double(command)
    new = {pin.product for pin in after.pins if pin.product and pin.quantity != 0 and pin not in state.pins}
    if new and not new <= {line.product for line in pricer.priced(after).lines}:
        raise CannotApplyError("terms_not_sold")
    return after


class _LineEdit(Places):
    def choose(self, command: ChooseProduct) -> State:
        product = self.listed(command.product or "")
        places = self.places_for(product, command.target)
        if not places:
            return self._beside(product, command.quantity or 1, command.target, chosen=True)
        if len({(place.name, place.intents) for place in places}) > 1:
            raise CannotApplyError("several_lines")
        state, quantity = self.state, command.quantity if len(places) == 1 else None
        for place in places:
            state = pinned(self.pricer, state, place, product, quantity, chosen=True)
        return state

    def step(self, command: ChooseProduct) -> State:
        """With no step either, the present product is pinned."""
        places = preferring(
            [entry for entry in self.found(command.target) if entry.product and not entry.backup],
            self.in_focus,
            lambda entry: entry.name in self.state.discussed,
            lambda entry: entry.category == LINE,
        )
        the_one(list({place.name: place for place in places}.values()))
        state = self.state
        for place in places:
            picks = next_up(self.availability, place, self.entries) if command.step == 1 else ()
            product = picks[0][0] if picks else place.product
            if product and not picks and command.step:
                product = self.availability.next_of_family(product, command.step, place.quantity)
            if product is None:
                raise CannotApplyError("no_next_product")
            state = pinned(self.pricer, state, place, product, command.quantity, True, picks[1:] or None)
        return state

    def add(self, command: AddLine) -> State:
        if not 0 < command.quantity <= MAX_QUANTITY or min(command.monthly or 0, command.one_off or 0) < 0:
            raise CannotApplyError("bad_amount")
        target, name = Target(site=command.site), command.product.strip()
        priced = command.monthly is not None or command.one_off is not None
        own = [entry for entry in self.matching(target) if entry.name == name and not entry.backup]
        if name and self.pricer.catalogue.get(name) is None and (priced or own):
            return self._by_hand(command.but(product=name), own)
        product = self.for_the_line(self.listed(name), target)
        here = [entry for entry in self.matching(target) if not entry.backup]
        if own := preferring([entry for entry in here if entry.name == product.name], self.in_focus):
            place = the_one(own)
            return counted(self.pricer, self.state, place, place.quantity + command.quantity)
        if empty := [
            e
            for e in here
            if e.product is None and e.category == product.category and serves(product, e.intents)
        ]:
            return pinned(self.pricer, self.state, the_one(empty), product, command.quantity)
        return self._beside(product, command.quantity, target)

    def remove(self, command: RemoveLine) -> State:
        target = command.target
        if command.existing and not (target.product or target.category):
            target = target.but(category=LINE)
        found = self.found(target)
        if target == Target():
            the_one(found)
        elif target.product or target.category:
            found = found if command.existing else preferring(found, lambda entry: entry.product)
            if len({entry.name for entry in found}) > 1 and target.category == LINE and not command.existing:
                raise CannotApplyError("several_lines")
        state = self.state
        for entry in found:
            # A scenario that is named leaves a shared line to the others.
            alone = target.intent in entry.intents and not target.product and entry.need
            leaving = entry._replace(intents=(target.intent,)) if alone and target.intent else entry
            state = left_out(self.pricer, state, leaving, command.existing)
        return state

    def count(self, command: SetQuantity) -> State:
        found = self.found(command.target)
        place = the_one(
            preferring(found, lambda e: not e.backup, self.in_focus, lambda e: e.category != LINE)
        )
        now = place.quantity if place.product else 0
        quantity = command.quantity + (now if command.operation == "add" else 0)
        if place.product is None and quantity > 0:
            state = unpinned(self.state, place)
            again = [
                e for e in self.pricer.entries(state) if e.category == place.category and e.is_with(place)
            ]
            return counted(self.pricer, state, the_one([e for e in again if e.product and e.need]), quantity)
        return counted(self.pricer, self.state, place, quantity)

    def restore(self, target: Target) -> State:
        """A product that no need calls for stays if it is all that the quote has."""
        state = self.state
        if target == Target():
            return state.but(pins=(), backups=(), sharing=()) if state.needs else state
        removed = [pin for pin in state.pins if pin.quantity == 0]
        places = [
            Entry(p.category, p.intents, p.site, self.availability.catalogue.get(p.product or ""), 0, pin=p)
            for p in removed
        ]
        found = matching(self.pricer.catalogue, [*self.entries, *places], target)
        if not found:
            raise CannotApplyError("no_such_line")
        for entry in found:
            state = unpinned(state, entry)
        return state

    def share(self, command: ShareLine) -> State:
        """Of the lines pinned for scenarios that part or join, the first scenario's stays pinned.

        A line that is neither listed for those that join it nor big enough gives way to the recommendation.
        """
        intents = tuple(
            intent for intent in command.intents or self.state.needs if intent in self.state.needs
        )
        if not intents or len(self.state.needs) < 2:
            raise CannotApplyError("no_such_line")
        wish, pins = ShareLine(shared=command.shared, intents=intents), list[Pin]()
        for pin in self.state.pins:
            if pin.category == LINE and pin.product and not pin.beside:
                first = pin.intents[0]
                earlier = (
                    p
                    for p in pins
                    if p.category == LINE and p.product and not p.beside and p.site == pin.site
                )
                if any(wish_for([wish], each.intents[0], first) for each in earlier):
                    continue
                staying = (each for each in pin.intents[1:] if wish_for([wish], first, each) is not False)
                pins.append(pin.but(intents=(first, *staying)))
            else:
                pins.append(pin)
        earlier_wishes = (each for each in self.state.sharing if each.intents != intents)
        state = self.state.but(sharing=(*earlier_wishes, wish), pins=tuple(pins))
        entries, least = self.pricer.entries(state), min(2, len(intents))
        shared = [x for x in entries if len(x.intents) > 1 and len(set(x.intents) & set(intents)) >= least]
        if command.shared and not shared:
            raise CannotApplyError("no_shared_line")
        for entry in shared:
            if entry.undersized and entry.product and not serves(entry.product, entry.intents):
                state = unpinned(state, entry)
        return state

    def double(self, command: SetBackup) -> State:
        found = self.found(command.target.but(backup=None))
        lines = [entry for entry in found if entry.category == LINE and entry.product and not entry.backup]
        backups = self.state.backups
        if command.wanted:
            lines = preferring(lines, self.in_focus, lambda entry: entry.need)
            the_one(list({line.name: line for line in lines}.values()))
            return self.state.but(backups=tuple(dict.fromkeys((*backups, *map(backup_of, lines)))))
        kept = tuple(backup for backup in backups if not any(is_backed(line, backup) for line in lines))
        if kept != backups:
            return self.state.but(backups=kept)
        added = the_one([line for line in lines if line.need is None and len(lines) > 1])
        return left_out(self.pricer, self.state, added)

    def _beside(self, product: Product, quantity: int, target: Target, chosen: bool = False) -> State:
        place = self.new_place(product.category or "", target.site)
        lines = [
            e
            for e in self.matching(target.but(product=None, category=None))
            if e.category == LINE and e.product and not e.backup
        ]
        if product.category == ADD_ON and lines:
            hosts = [line for line in lines if line.product and goes_with(product, line.product)]
            if not hosts:
                raise CannotApplyError("wrong_line")
            host = the_one(preferring(hosts, self.in_focus, lambda entry: entry.need))
            place = place._replace(intents=host.intents[:1], site=host.site)
        return pinned(self.pricer, self.state, place, product, quantity, chosen)

    def _by_hand(self, command: AddLine, own: Sequence[Entry]) -> State:
        place = the_one(own) if own else self.new_place("", command.site)
        pin = place.pin or Pin(
            category="",
            intents=place.intents,
            site=place.site,
            product=command.product,
            beside=True,
            by_hand=True,
        )
        if command.monthly is not None or command.one_off is not None:
            monthly = command.monthly or (None if command.one_off else Decimal(0))
            pin = pin.but(monthly=monthly, one_off=command.one_off)
        state, pin = unpinned(self.state, place), pin.but(quantity=place.quantity + command.quantity)
        unquoted = tuple(item for item in state.unquoted if item != command.product)
        return state.but(pins=(*state.pins, pin), unquoted=unquoted)
