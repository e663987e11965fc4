"""Pinning one place of the quote, and keeping the pins in step with the needs."""

from collections.abc import Sequence

from marketing_assistant.catalog.product import ADD_ON, LINE, Product
from marketing_assistant.dialogue.commands import Target
from marketing_assistant.dialogue.deal import Pin
from marketing_assistant.dialogue.state import State
from marketing_assistant.quoting.availability import serves
from marketing_assistant.quoting.choice import LineNeed, Pick, at_speed, completed
from marketing_assistant.quoting.layout import Entry, add_ons_of, goes_with, is_backed
from marketing_assistant.quoting.offer import CannotApplyError
from marketing_assistant.quoting.pricing import Pricer

MAX_QUANTITY = 100_000


def unpinned(state: State, place: Entry) -> State:
    """The place follows the needs again. Add-ons that were only pinned along with a line go with it."""
    if place.backup:
        return _without_backup(state, place)
    pins = []
    for pin in state.pins:
        if place.need and not pin.beside and pin.category == place.category and place.is_with(pin):
            others = tuple(intent for intent in pin.intents if intent not in place.intents)
            pins += [pin.but(intents=others)] * bool(others)
        elif pin != place.pin and not (
            isinstance(place.need, LineNeed) and pin.carried and place.is_with(pin)
        ):
            pins.append(pin)
    return state.but(pins=tuple(pins))


def _without_backup(state: State, line: Entry) -> State:
    mains = (line, line._replace(need=LineNeed((), 1, (), frozenset(), False)))
    return state.but(backups=tuple(b for b in state.backups if not any(is_backed(each, b) for each in mains)))


def pinned(
    pricer: Pricer,
    state: State,
    place: Entry,
    product: Product,
    quantity: int | None = None,
    chosen: bool = False,
    add_ons: Sequence[Pick] | None = None,
) -> State:
    """A pinned line keeps those of its add-ons that it still needs, unless `add_ons` names others."""
    if quantity is not None and not 0 < quantity <= MAX_QUANTITY:
        raise CannotApplyError("bad_amount")
    entries, need, old = pricer.entries(state), place.need, place.pin
    if quantity is None:
        quantity = place.quantity if need is None else old.quantity if old else None
    elif isinstance(need, LineNeed) and quantity == need.sites:
        quantity = None
    lines = sum(e.quantity for e in entries if e.category == LINE and e.product and e.is_with(place))
    if product.max_per_line is not None and (quantity or 0) > product.max_per_line * max(lines, 1):
        raise CannotApplyError("over_cap")
    pin = Pin(
        category=place.category if need else product.category or "",
        intents=place.intents,
        site=place.site,
        product=product.name,
        quantity=quantity,
        beside=need is None,
        chosen=chosen or bool(old and old.chosen),
        installed=old.installed if old and old.product == product.name else 0,
    )
    new = [old.but(quantity=quantity) if old and old.by_hand and old.product == product.name else pin]
    if place.category == ADD_ON and place.product and old is None and place.name != product.name:
        new.append(pin.but(product=place.name, quantity=0, chosen=False))
    state = unpinned(state, place)
    if isinstance(need, LineNeed):
        had = {each.name: each for each in add_ons_of(place, entries)}
        if add_ons is None:
            bundle = completed(pricer.availability(state.terms), at_speed(product, need), need)
            fitting = [
                (e.product, e.quantity) for e in had.values() if e.product and goes_with(e.product, product)
            ]
            wanted = [(pack, count * need.sites) for pack, count in bundle.add_ons] if bundle else fitting
            packs = [
                (pack, min(count, had[pack.name].quantity)) for pack, count in wanted if pack.name in had
            ]
        else:
            packs = [(pack, count * need.sites) for pack, count in add_ons]
        own = {each.product for each in state.pins if place.is_with(each)}
        extra = Pin(category=ADD_ON, intents=place.intents, site=place.site, beside=True, carried=True)
        new += [extra.but(product=pack.name, quantity=count) for pack, count in packs if pack.name not in own]
    replaced = [
        each for each in state.pins if each.beside and each.product == pin.product and place.is_with(each)
    ]
    if need and product.category == LINE and lines == place.quantity:
        replaced += [
            each for each in state.pins if place.is_with(each) and _is_a_stray(pricer, each, product)
        ]
    return state.but(pins=(*(each for each in state.pins if each not in replaced), *new))


def _is_a_stray(pricer: Pricer, pin: Pin, line: Product) -> bool:
    """Whether it is an add-on that the line cannot take."""
    product = pricer.catalogue.get(pin.product or "")
    return product is not None and product.category == ADD_ON and not goes_with(product, line)


def counted(pricer: Pricer, state: State, place: Entry, quantity: int) -> State:
    if quantity == 0:
        return left_out(pricer, state, place)
    if place.product is None or place.backup:
        raise CannotApplyError("bad_amount")
    return pinned(pricer, state, place, place.product, quantity)


def as_installed(pricer: Pricer, state: State, product: Product) -> State:
    """The customer already has all that is pinned of the product."""
    counts = {entry.pin: entry.quantity for entry in pricer.entries(state) if entry.name == product.name}
    return state.but(pins=tuple(pin.but(installed=counts.get(pin, pin.installed)) for pin in state.pins))


def left_out(pricer: Pricer, state: State, place: Entry, existing: bool = False) -> State:
    """A line takes its backup and its add-ons with it. Beside the customer's own, those for any line stay."""
    state = unpinned(state, place)
    pin = Pin(category=place.category, intents=place.intents, site=place.site, existing=existing)
    if place.category == LINE and not place.backup:
        state = _without_backup(state, place) if place.need or place.pin else state
        if place.need or not any(
            e.category == LINE and e.product and e.is_with(place) for e in pricer.entries(state)
        ):
            along = [each for each in state.pins if each.category == ADD_ON and place.is_with(each)]
            along = [each for each in along if not (existing and _fits_any_line(pricer, each))]
            kept = (each for each in state.pins if each not in along)
            state = state.but(pins=tuple(kept))
    if place.need:
        return state.but(pins=(*state.pins, pin))
    if place.category == ADD_ON and any(
        e.name == place.name and e.is_with(place) for e in pricer.entries(state)
    ):
        return state.but(pins=(*state.pins, pin.but(product=place.name, quantity=0, beside=True)))
    return state


def _fits_any_line(pricer: Pricer, pin: Pin) -> bool:
    product = pricer.catalogue.get(pin.product or "")
    return product is not None and not (product.parents or pin.carried)


def in_step(pricer: Pricer, before: State, state: State) -> State:
    """Pins leave with their scenario or site, and follow a site that is given its name.

    A product that was chosen before any need serves the first need that it is listed for.
    """
    if (before.needs, before.sites) == (state.needs, state.sites):
        return state
    old, new = _places(before), _places(state)
    pins, backups = [], []
    for pin in (each for each in state.pins if not _served_a_dropped_need(pricer, each, before, state)):
        for site in _moved(pin.site, pin.intents, old, new):
            intents = tuple(intent for intent in pin.intents if (site, intent) in new)
            pins.append(pin.but(site=site, intents=intents))
    for backup in state.backups:
        intents = (backup.intent,) if backup.intent else ()
        backups += [backup.but(site=site) for site in _moved(backup.site, intents, old, new)]
    sharing = tuple(
        wish
        for wish in state.sharing
        if sum(i in state.needs for i in wish.intents) >= min(2, len(wish.intents))
    )
    state = state.but(pins=tuple(pins), backups=tuple(backups), sharing=sharing)
    for pin in pins:
        if not pin.intents and pin.beside and (product := pricer.catalogue.get(pin.product or "")):
            state = _adopted(pricer, state, pin, product)
    return state


def _served_a_dropped_need(pricer: Pricer, pin: Pin, before: State, state: State) -> bool:
    """Cameras go with the surveillance, whichever scenario was in focus when they were added."""
    product = pricer.catalogue.get(pin.product or "")
    served = before.needs.keys() & product.intents if product and pin.beside else set()
    return bool(served) and pin.category not in (LINE, ADD_ON) and served.isdisjoint(state.needs)


def _places(state: State) -> list[tuple[str | None, str]]:
    return [(site or None, intent) for intent in state.needs for site in state.sites_of(intent) or [""]]


def _moved(
    site: str | None,
    intents: Sequence[str],
    old: Sequence[tuple[str | None, str]],
    new: Sequence[tuple[str | None, str]],
) -> list[str | None]:
    if not intents:
        return [] if site and site in dict(old) and site not in dict(new) else [site]
    if any((site, intent) in new for intent in intents):
        return [site]
    named = [place[0] for place in new if place[1] == intents[0] and place not in old]
    return named if site is None and len(named) == 1 else []


def _adopted(pricer: Pricer, state: State, pin: Pin, product: Product) -> State:
    for place in pricer.entries(state):
        free = place.need and place.pin is None and pin.site in (None, place.site)
        if free and place.category == pin.category and serves(product, place.intents):
            home = {"intents": place.intents, "site": place.site}
            taken = pin.but(beside=False, quantity=None if pin.quantity == 1 else pin.quantity, **home)
            along = [p for p in state.pins if p.category == ADD_ON and not p.intents and pin.category == LINE]
            pins = (taken if p == pin else p.but(**home) if p in along else p for p in state.pins)
            moved = Target(site=place.site, intent=place.intent)
            backups = (moved if backup.product == pin.product else backup for backup in state.backups)
            return state.but(pins=tuple(pins), backups=tuple(backups))
    return state
