"""A plan that is spelled out says what the quote holds, and not how to change it. Several are compared."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from marketing_assistant.catalog.product import ADD_ON, LINE, Product
from marketing_assistant.dialogue.commands import (
    AddLine,
    ChooseProduct,
    Command,
    CompareOptions,
    RemoveLine,
    SetQuantity,
    SetSlot,
    ShareLine,
    Target,
)
from marketing_assistant.understanding.labels import CHANGES, HELP
from marketing_assistant.understanding.reducing.message import LabelledMessage, any_has
from marketing_assistant.understanding.reducing.plan.hardware import counted_devices, device_named
from marketing_assistant.understanding.reducing.plan.listing import Listed, listed
from marketing_assistant.understanding.reducing.plan.products import family_of, quoted, sized_categories

_PRICING = ("product", "quote", "compare")
_Edit = ChooseProduct | AddLine | SetQuantity | RemoveLine | ShareLine | SetSlot


def spelled_out(message: LabelledMessage) -> tuple[list[Command], LabelledMessage]:
    """The commands, and the message without what they were read from."""
    found = listed(message)
    starts = [at for at, each in enumerate(found) if each.product.category == LINE]
    is_an_edit = message.state.sites or any(_is_further(message, each) for each in found)
    if is_an_edit or len(starts) == len(found) or (starts[1:] and not message.lines):
        return [], message
    if starts[1:]:
        return _weighed(message, [found[a:b] for a, b in zip(starts, [*starts[1:], None], strict=True)])
    if not _is_spelled_out(message, found):
        return [], message
    own = [message.clause(span) for each in found for span in (each.span, each.figure) if span]
    common = {"words": message.parse.typed(own[0], own[-1]), "hypothetical": _is_asked(message, found)}
    commands: list[Command] = [each.but(**common) for each in _edits(message, found)]
    return commands, _without(message, found, is_asked=bool(common["hypothetical"]))


def _weighed(
    message: LabelledMessage, plans: Sequence[Sequence[Listed]]
) -> tuple[list[Command], LabelledMessage]:
    clauses, acts = message.parse.clauses, message.labels.acts
    plans = [[line, *(each for each in rest if _is_joined(message, each))] for line, *rest in plans]
    own = {each.span.clause for plan in plans for each in plan}
    options = tuple(dict.fromkeys(tuple(_edits(message, plan)) for plan in plans))
    is_decided = any(clauses[n].has("pick", "granted") and not clauses[n].may_ask for n in own)
    is_weighed = any(message.words["weighing"].search(each.text) for each in clauses[min(own) :])
    if is_decided or not (is_weighed and options[1:] and any(plan[1:] for plan in plans)):
        return [], message
    asking = {n for n, act in enumerate(acts) if act in _PRICING and n > min(own)}
    words = message.parse.typed(clauses[min(own)], clauses[max(own)])
    return [CompareOptions(options=options, words=words)], message.without(own | asking)


def _is_spelled_out(message: LabelledMessage, found: Sequence[Listed]) -> bool:
    """A line with what goes on it, several counted things, or one whose count the scorer passed over."""
    clauses = [message.clause(each.span) for each in found]
    if _is_for_several_sites(message) or not _is_one_plan(message, found):
        return False
    if line := next((each for each in found if each.product.category == LINE), None):
        extras = [each for each in found if each != line]
        if any(message.only_talks(each.span.clause) for each in found[:1]):
            is_priced = any_has(message.parse.clauses, "how_much") or any(message.clauses(*HELP))
            is_a_plan = all(_is_joined(message, each) and (each.quantity or is_priced) for each in extras)
        else:
            is_a_plan = any(each.quantity or "more" in message.said_before(each.span) for each in extras)
        if line.span.type == "speed" and any(
            message.role(x.span) == "want" and x.span.type == "flag" for x in extras
        ):
            return False  # 100M加两个IP gives two values of the need.
        is_beside = "more" in message.said_before(line.span) or message.role(line.span) == "now"
        is_uncounted = any(each.figure and not each.quantity for each in extras)
        return is_a_plan and not (is_beside or is_uncounted) and bool(message.lines or line.span.name)
    if not (message.lines and all(each.quantity for each in found)) or any_has(clauses, "more"):
        return False
    if devices := [each for each in found if device_named(message, each.span)]:
        counts = {span for span in message.spans if span.type == "count"}  # Others would be more cameras.
        return len(devices) > 1 and counts == {each.figure for each in found}
    thing, count = found[0].span, found[0].figure
    is_edited = message.act(thing) in ("choose", "add", "count") or thing.type == "product"
    is_missed = count and message.role(count) != "count" and is_edited and not clauses[0].may_ask
    return len(found) > 1 or bool(is_missed and message.act(thing) in (*CHANGES, "remark"))


def _is_one_plan(message: LabelledMessage, found: Sequence[Listed]) -> bool:
    """Nothing in it is weighed against the rest or asked about on its own, and no edit lies outside it."""
    own = {each.span.clause for each in found}
    clauses = [message.parse.clauses[number] for number in own]
    edited = (s for s in message.having("choose", "add", "count") if s.type in ("product", "item"))
    is_weighed = any_has(clauses, "or", "differ", "what") or any(message.clauses("compare"))
    is_weighed = is_weighed or any("还是" in each.text[2:] and each.may_ask for each in clauses)
    is_weighed = is_weighed or any(message.said(number).startswith("还是") for number in own - {min(own)})
    doubting = message.words["second_thoughts"]
    is_alike = (
        len({each.inquires or each.has("asks") or bool(doubting.search(each.text)) for each in clauses}) == 1
    )
    return is_alike and not is_weighed and all(each.clause in own for each in edited)


def _is_joined(message: LabelledMessage, extra: Listed) -> bool:
    return not {"more", "install"}.isdisjoint(message.said_before(extra.span))


def _is_for_several_sites(message: LabelledMessage) -> bool:
    return any(line.category == LINE and line.quantity > 1 for line in message.lines)


def _is_asked(message: LabelledMessage, found: Sequence[Listed]) -> bool:
    """By its first clause that acts. One that only talks is decided where a text is asked for on it."""
    numbers, clauses = [each.span.clause for each in found], message.parse.clauses
    if acting := [number for number in numbers if not message.only_talks(number)]:
        return message.supposes(acting[0])
    if any(each.may_ask for each in clauses):
        return clauses[numbers[0]].may_ask or not clauses[numbers[0]].has("pick", "granted")
    return len({*numbers}) == 1 and found[0].product.category == LINE and not any(message.clauses(*HELP))


def _edits(message: LabelledMessage, found: Sequence[Listed]) -> Iterator[_Edit]:
    kinds: dict[object, Counter[Product]] = defaultdict(Counter)
    line = next((each.product for each in found if each.product.category == LINE), None)
    for each in found:
        if each.product != line:
            kinds[_kind(message, each.product)][each.product] += _in_all(message, each, line)
    if line:
        yield from _on_one_line(message, line, [each.product for each in found])
    for kind, wanted in kinds.items():
        had = [each for each in quoted(message) if _kind(message, each) == kind]
        yield from _of_one_kind(message, wanted, had)
    yield from counted_devices(message, [(each.span, each.quantity or 0) for each in found])
    if line and _asks_the_total(message) and not message.state.options:  # An option has its own packs.
        unnamed = (each for each in quoted(message) if _kind(message, each) not in kinds)
        yield from (RemoveLine(target=Target(product=x.name)) for x in unnamed if _is_unasked(message, x))


def _in_all(message: LabelledMessage, one: Listed, line: Product | None) -> int:
    """What is added to a bundle comes on top of what it includes."""
    if not (line and one.quantity and message.words["further"].search(message.clause(one.span).text)):
        return one.quantity or 0
    return one.quantity + sum(x.quantity for x in line.includes if x.product == one.product.name)


def _kind(message: LabelledMessage, product: Product) -> object:
    """Products of one kind take each other's place."""
    if product.category == ADD_ON and product.attributes:
        return frozenset(product.attributes)
    return product.category if product.category in sized_categories(message) else family_of(product)


def _on_one_line(message: LabelledMessage, line: Product, named: Sequence[Product]) -> Iterator[_Edit]:
    """Lines that were only recommended give way to it, where the plan has something for every need."""
    lines = [each for each in message.lines if each.category == LINE and not each.backup]
    needs = message.state.needs
    is_for_all = all(any(intent in each.intents for each in named) for intent in needs)
    is_free = not (message.state.sharing or any(each.pinned for each in lines))
    if lines[1:] and is_for_all and is_free and not any(message.scenarios[x].sizing.own_line for x in needs):
        yield ShareLine(shared=True)
    yield ChooseProduct(product=line.name)


def _is_further(message: LabelledMessage, one: Listed) -> bool:
    """再加两个 adds to those that she has counted herself, and replaces those that were only proposed."""
    is_counted = any(
        pin.product == one.product.name and pin.quantity and not pin.carried for pin in message.state.pins
    )
    return is_counted and bool(message.words["further"].search(message.clause(one.span).text))


def _of_one_kind(
    message: LabelledMessage, wanted: Counter[Product], had: Sequence[Product]
) -> Iterator[_Edit]:
    """With no count, a product stays as it is quoted, or takes the count of the one that it replaces."""
    spare = [each for each in had if each not in wanted]
    for number, (product, quantity) in enumerate(wanted.items()):
        target = Target(product=product.name)
        if product in had and not quantity and product.category != ADD_ON:
            continue  # It goes on following the needs.
        if product in had:
            quantity = quantity or sum(x.quantity for x in message.lines if x.product == product.name)
        if product.category == ADD_ON:  # The line that is chosen may have shed it.
            yield ChooseProduct(product=product.name, quantity=quantity or 1)
        elif product in had:
            yield SetQuantity(target=target, quantity=quantity)
        elif spare or not (number or had or product.per_month is None):
            replaced = Target(product=spare.pop(0).name) if spare else Target()
            yield ChooseProduct(product=product.name, quantity=quantity or None, target=replaced)
        else:
            yield AddLine(product=product.name, quantity=quantity or 1)
    yield from (RemoveLine(target=Target(product=each.name)) for each in spare if each.category != ADD_ON)


def _asks_the_total(message: LabelledMessage) -> bool:
    """Words of swapping make it a change to the plan that there is."""
    clauses = message.parse.clauses
    is_priced = any(message.clauses("quote", *HELP)) or any_has(clauses, "how_much", "grant")
    return is_priced and not any_has(clauses, "swap", "unchanged")


def _is_unasked(message: LabelledMessage, product: Product) -> bool:
    """Whether it is only our proposal: a pack that no stated value calls for."""
    is_pinned = any(pin.product == product.name and not pin.carried for pin in message.state.pins)
    is_needed = any(given.get(name) for given in message.state.needs.values() for name in product.attributes)
    return product.category == ADD_ON and not (is_pinned or is_needed)


def _without(message: LabelledMessage, found: Sequence[Listed], is_asked: bool) -> LabelledMessage:
    """The terms and sums of its clauses are still read, and a device still raises its scenario."""
    own = {each.span.clause for each in found}
    if is_asked and all(map(message.only_talks, own)):
        return message.without(own)
    read = {span for each in found for span in (each.span, each.figure) if span}
    read |= {s for s in message.having("choose", "add", "count") if s.clause in own}
    read -= {s for s in read if message.role(s) == "want" and device_named(message, s)}
    roles = message.labels.roles | {span.start: "no" for span in read}
    return replace(message, labels=message.labels._replace(roles=roles))
