"""Commands on the quote's lines: choosing, adding, removing, counting, comparing and wiring."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from marketing_assistant.catalog.names import Size, name_parts
from marketing_assistant.catalog.product import ADD_ON, LINE, Product
from marketing_assistant.dialogue.commands import (
    AddLine,
    ChooseOption,
    ChooseProduct,
    Command,
    CompareOptions,
    OptionCommand,
    RaiseNeed,
    RemoveLine,
    RestoreRecommendation,
    SetBackup,
    SetQuantity,
    SetSlot,
    ShareLine,
    Target,
    Undo,
)
from marketing_assistant.dialogue.scenarios import rounded
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.products import (
    THINGS,
    candidates,
    discussed,
    is_plain_cue,
    last_edited,
    one_product,
    quoted,
    size_in,
    target_of,
    whole_family,
)
from marketing_assistant.understanding.spans.span import Span


class ProductPick(NamedTuple):
    """A thing, a size or both, as in 专线…100M的."""

    thing: Span | None
    size: Size | None
    clause: int


def line_changes(message: LabelledMessage) -> list[Command]:
    picks = _picks(message)
    found = _side_by_side(message, [_chosen(message, pick) for pick in picks])
    if first := next(message.clauses("compare"), None):
        found = [_compared(message, picks, first[0])]
    found += [_ordinal(message, span) for span in message.having("choose") if span.type == "ordinal"]
    for span in message.having("add", "remove", "own", "count"):
        if span.type in THINGS:
            found.append(_changed(message, span))
    found.append(_counted_again(message))
    for number, act in enumerate(message.labels.acts):
        found += _whole_clause(message, number, act)
    unique = {each.but(words=""): each for each in reversed(found) if each}
    steps = [each for each in unique if isinstance(each, ChooseProduct) and each.step]
    named = any(isinstance(each, ChooseOption | ChooseProduct) and each not in steps for each in unique)
    return [each for key, each in reversed(unique.items()) if not (named and key in steps)]


def _side_by_side(message: LabelledMessage, chosen: Sequence[Command | None]) -> list[Command | None]:
    """In 4个高密加3个旗舰, the second product of the category does not replace the first."""
    found: list[Command | None] = []
    counted = set()
    for each in chosen:
        product = message.catalogue.get(each.product or "") if isinstance(each, ChooseProduct) else None
        if product and isinstance(each, ChooseProduct) and each.quantity:
            if product.category in counted:
                fields = {"words": each.words, "hypothetical": each.hypothetical}
                each = AddLine(product=product.name, quantity=each.quantity, **fields)
            counted.add(product.category)
        found.append(each)
    return found


def _common(message: LabelledMessage, clause: int) -> dict[str, Any]:
    return {"words": message.said(clause), "hypothetical": message.supposes(clause)}


def _picks(message: LabelledMessage) -> list[ProductPick]:
    """Each size goes with the nearest thing that has none of its own."""
    chosen = message.having("choose")
    named = {span.clause for span in chosen if span.type == "product"}
    things = [s for s in chosen if s.type == "product" or (s.type in THINGS and s.clause not in named)]
    sizes = [span for span in chosen if span.quantity and not _is_of_an_added_thing(message, span)]
    families = [thing for thing in things if thing.type != "product"]
    picks = [
        (thing.start, ProductPick(thing, None, thing.clause))
        for thing in things
        if thing not in families or not sizes
    ]
    paired = set()
    for size in sizes:
        near = families or [thing for thing in things if thing.start < size.start]
        thing = min(near, key=lambda t: (t.clause != size.clause, abs(t.start - size.start)), default=None)
        spans = message.parse.clauses[size.clause].spans
        thing = next((s for s in spans if s.name and s.name.start <= size.start < s.name.end), thing)
        paired.add(thing)
        if thing and thing.name and not thing.name.start <= size.start < thing.name.end:
            thing = whole_family(message, thing)
        picks.append((size.start, ProductPick(thing, size_in(size), size.clause)))
    if sizes:
        picks += [(t.start, ProductPick(t, size_in(sizes[0]), t.clause)) for t in families if t not in paired]
    return [pick for _, pick in sorted(picks, key=lambda pair: pair[0])]


def _is_of_an_added_thing(message: LabelledMessage, size: Span) -> bool:
    """In 100M加两个IP包 the size is the line's, and in 加一条100M的专线 that of what is added."""
    added = [span for span in message.having("add", clause=size.clause) if span.type in THINGS]
    leads = message.clause(size).has("more") and "more" not in message.said_before(size)
    return bool(added) and not (leads and all(thing.start > size.end for thing in added))


def _quantity(message: LabelledMessage, thing: Span) -> int | None:
    counts = [
        span for span in message.having("count") if span.quantity and abs(span.clause - thing.clause) < 2
    ]
    others = [span for span in message.having("choose", "add", "remove", "count") if span.type in THINGS]
    if thing.type == "product":
        others = [span for span in others if span.type == "product" or span.clause != thing.clause]

    def distance(count: Span, other: Span) -> tuple[bool, int]:
        return count.clause != other.clause, min(
            abs(count.end - other.start), abs(other.end - count.start) + 1
        )

    if thing.name and thing.name.products[0].category == LINE:
        counts = [each for each in counts if _counts_lines(each, thing)]
    if any(span.type == "per" and span.text[-1] in "层间" for span in message.clause(thing).spans):
        return None  # Nothing says how many floors or rooms there are.
    own = [count for count in counts if min(others, key=lambda other: distance(count, other)) == thing]
    return int(own[-1].quantity.upper) if own and own[-1].quantity else None


def _counts_lines(count: Span, line: Span) -> bool:
    return count.text[-1] in "条根" or count.end == line.start or count.start == line.end


def option_meant(message: LabelledMessage, pick: ProductPick) -> int | None:
    """The number of the one option on the table that the words fit."""
    options = message.state.options
    named = (
        {each.name for each in candidates(message, pick.thing, pick.size)}
        if pick.thing and options
        else set()
    )

    def fits(option: Sequence[OptionCommand]) -> bool:
        products = [
            each.product for each in option if isinstance(each, ChooseProduct | AddLine) and each.product
        ]
        products = products if option else [line.product for line in message.lines]
        intents = {each.intent for each in option if isinstance(each, RaiseNeed)}
        sizes = {each.value for each in option if isinstance(each, SetSlot)}
        sizes |= {size for name in products for _, size in name_parts(name)[1]}
        by_thing = pick.thing is None or pick.thing.intent in intents or not named.isdisjoint(products)
        return (by_thing or not (products or intents)) and (pick.size[1] in sizes if pick.size else by_thing)

    fitting = [number for number, option in enumerate(options, 1) if fits(option)]
    return fitting[0] if len(fitting) == 1 else None


def _chosen(message: LabelledMessage, pick: ProductPick) -> Command | None:
    if not message.supposes(pick.clause) and (number := option_meant(message, pick)):
        return ChooseOption(number=number, words=message.said(pick.clause))
    product = one_product(message, pick.thing, pick.size)
    if product is None:
        return _as_need(message, pick) if pick.size and not (pick.thing and pick.thing.name) else None
    quantity = _quantity(message, pick.thing) if pick.thing else None
    if quantity and product.category != LINE and product in quoted(message):
        return SetQuantity(
            target=Target(product=product.name), quantity=quantity, **_common(message, pick.clause)
        )
    named = [s for s in message.parse.clauses[pick.clause].spans if s.type == "use" and s != pick.thing]
    uses = [s for s in named if s.intent in message.state.needs and len(message.state.needs) > 1][:1]
    return ChooseProduct(
        product=product.name,
        quantity=None if product.category == LINE and quantity == 1 else quantity,
        target=target_of(message, uses, pick.clause),
        existing=product.category == LINE and _is_ours_already(message, pick.clause),
        **_common(message, pick.clause),
    )


def _is_ours_already(message: LabelledMessage, clause: int) -> bool:
    """店里有我们家的宽带了，商铺100M."""
    is_changed = message.parse.clauses[clause].has("swap", "want", "pick", "more")
    about = message.around(clause, before=1)
    return not is_changed and any(message.words["ours_already"].search(each.text) for each in about)


def _as_need(message: LabelledMessage, pick: ProductPick, intent: str | None = None) -> SetSlot | None:
    """A size that no product has in its name, as the value of a slot."""
    intent = intent or message.state.focus
    if intent is None or pick.size is None:
        return None
    slots = message.words.scenarios[intent].slots
    names = (
        ["wanted_mbps"] if pick.size[0] == "speed" else [n for n, s in slots.items() if s.slot.kind == "days"]
    )
    if not names or names[0] not in slots:
        return None
    return SetSlot(intent=intent, slot=names[0], value=rounded(pick.size[1]), **_common(message, pick.clause))


def _ordinal(message: LabelledMessage, span: Span) -> Command | None:
    """第二个 or 便宜那个: of the options on the table, or else of the products just talked of."""
    options, talked = message.state.options, discussed(message)
    if len(talked) == 1:
        talked = [
            *(p for p in quoted(message)[:1] if p.category == talked[0].category and p not in talked),
            *talked,
        ]
    if any(each.type != "ordinal" for each in message.having("choose", clause=span.clause)):
        return None
    if span.value == "middle":
        at = 1 if len(options or talked) == 3 else None
    elif span.value in ("cheaper", "dearer"):
        names = [[c.product for c in option if isinstance(c, ChooseProduct)] for option in options]
        listed = [message.catalogue.get(each[0] or "") if each else None for each in names] or talked
        prices = [each.per_month for each in listed if each and each.per_month is not None]
        order = sorted(range(len(listed)), key=lambda at: prices[at] if len(prices) == len(listed) else at)
        at = order[0 if span.value == "cheaper" else -1] if len(order) > 1 else None
    else:
        at = int(span.value or 1) - 1
    if at is not None and options:
        return ChooseOption(number=at + 1, words=message.said(span.clause)) if at < len(options) else None
    if at is not None and at < len(talked) > 1:
        return ChooseProduct(product=talked[at].name, **_common(message, span.clause))
    is_next = span.value in ("2", "dearer") and message.lines
    return ChooseProduct(step=1, **_common(message, span.clause)) if is_next else None


def _compared(message: LabelledMessage, picks: Sequence[ProductPick], clause: int) -> CompareOptions:
    options: list[tuple[OptionCommand, ...]] = []
    categories: set[str | None] = set()
    line = next((intent for intent in message.situation.raised if message.words.scenarios[intent].line), None)
    for pick in picks:
        thing, target = pick.thing, Target()
        if not thing and pick.size and pick.size[0] == "speed" and line and not message.is_about_a_line:
            thing, target = Span(0, 0, "line", "", intent=line), Target(intent=line)
        if (
            thing
            and thing.type != "product"
            and not pick.size
            and sum(p.thing is not None and p.thing.type == "product" for p in picks) > 1
        ):
            continue
        if thing and thing.intent and is_plain_cue(message, thing) and not message.lines:
            value = _as_need(message, pick, thing.intent)
            options.append(
                (RaiseNeed(intent=thing.intent), *([value.but(hypothetical=False)] if value else ()))
            )
        elif product := one_product(message, thing, pick.size):
            if product.category not in categories and categories:
                continue  # It goes with every option.
            categories.add(product.category)
            options.append((ChooseProduct(product=product.name, target=target),))
        elif value := _as_need(message, pick):
            options.append((value.but(hypothetical=False),))
    options = list(dict.fromkeys(options))
    return CompareOptions(
        options=((), *options) if len(options) == 1 else tuple(options), words=message.said(clause)
    )


def _changed(message: LabelledMessage, thing: Span) -> Command | None:
    role, quantity, common = message.role(thing), _quantity(message, thing), _common(message, thing.clause)
    uses = [
        each for each in message.clause(thing).spans if each.type == "use" and message.role(each) == "target"
    ]
    target = target_of(message, (thing, *uses), thing.clause)
    if role == "own" or (role == "remove" and (not quantity or thing.category == LINE)):
        if role == "own" and thing.category != LINE and message.clause(thing).has("only"):
            target = Target(site=target.site)  # 只做无线 keeps the line that they have.
        whole_use = not (target.product or target.category)
        if whole_use and thing.slots and not message.clause(thing).has("network", "<line>"):
            return None  # 摄像头他自己买 says nothing of the line.
        target = target.but(category=LINE) if whole_use else target
        return RemoveLine(target=target, existing=role == "own", **common)
    picked = [span for span in message.having("choose", clause=thing.clause) if span.quantity]
    sizes = [size_in(span) for span in picked if role != "add" or _is_of_an_added_thing(message, span)]
    product = one_product(message, thing, next(iter(sizes), None))
    is_quoted = product is not None and any(line.product == product.name for line in message.lines)
    if role == "remove" and quantity:
        return SetQuantity(target=target, quantity=-quantity, operation="add", **common)
    if product is None or (role == "count" and quantity is None):
        return None
    if role == "count" and quantity is not None and is_quoted:
        return SetQuantity(target=target, quantity=quantity, **common)
    if role == "count" and product.category != ADD_ON:
        return ChooseProduct(product=product.name, quantity=quantity, **common)
    if thing.type == "item" and not (quantity or sizes or message.lines) and product.category != ADD_ON:
        return None  # 上网加无线 describes a need, whose sizing counts them.
    is_left_out = any(
        product.category in part.left_out for part in (message.quote.parts.values() if message.quote else ())
    )
    if is_left_out and not quantity and thing.type != "product":
        return RestoreRecommendation(target=Target(category=product.category), **common)
    if is_quoted and product.category == LINE and (not quantity or any(message.clauses("backup"))):
        return None
    if is_quoted and product.category != LINE and _gives_the_total(message, thing, product):
        is_counted = quantity or product.category == ADD_ON
        return SetQuantity(target=target, quantity=quantity or 1, **common) if is_counted else None
    return AddLine(product=product.name, quantity=quantity or 1, site=target.site, **common)


def _counted_again(message: LabelledMessage) -> SetQuantity | None:
    product = last_edited(message) if message.having("count") else None
    if product is None or (count := message.spans[-1]).quantity is None:
        return None
    clause, quantity = message.clause(count), int(count.quantity.upper)
    sign = -1 if clause.has("less", "cancel") else 1
    return SetQuantity(
        target=Target(product=product.name),
        quantity=sign * quantity,
        operation="add" if clause.has("more", "less", "cancel") else "set",
        **_common(message, count.clause),
    )


def _gives_the_total(message: LabelledMessage, thing: Span, product: Product) -> bool:
    """Of what is quoted, 配8个 and 300M加两个AP say how many in all. So does taking a proposed add-on."""
    if any(message.words["further"].search(each.text) for each in message.around(thing.clause, before=1)):
        return False
    is_proposed = any(line.product == product.name and not line.pinned for line in message.lines)
    goes_with_a_line = not {"<product>", "<speed>"}.isdisjoint(message.said_before(thing))
    is_added = any(each.has("more") for each in message.around(thing.clause, after=1))
    return goes_with_a_line or not is_added or (is_proposed and product.category == ADD_ON)


def _whole_clause(message: LabelledMessage, number: int, act: str) -> Iterator[Command]:
    """The changes that need no span of their own."""
    common, things = _common(message, number), message.having("target", clause=number)
    if act == "undo" and not message.supposes(number):
        yield Undo(words=message.said(number))
    elif not message.lines and not message.having("want"):
        return
    elif act in ("up", "down"):
        yield ChooseProduct(
            step=1 if act == "up" else -1, target=target_of(message, things, number), **common
        )
    elif act == "recommend":
        yield RestoreRecommendation(target=target_of(message, things, number), **common)
    elif act in ("split", "share"):
        alike = (n for n, _ in message.clauses("split", "share"))
        if number == next(alike):
            named = dict.fromkeys(
                s.intent for s in message.having("target", clause=number) if s.type == "use"
            )
            intents = tuple(intent for intent in named if intent in message.state.needs)
            intents = intents if len(message.state.needs) > 2 else ()
            yield ShareLine(
                shared=act == "share", intents=intents if act == "split" or len(intents) > 1 else (), **common
            )
            rest = tuple(intent for intent in message.state.needs if intent not in intents)
            if (
                act == "split"
                and intents
                and len(rest) > 1
                and re.search("其[他它余]|别的|剩下", message.parse.text)
            ):
                yield ShareLine(shared=True, intents=rest, **common)
    elif act in ("backup", "no_backup"):
        other = [s for s in message.having("add") if s.type in THINGS and _changed(message, s)]
        if not other:
            uses = [thing for thing in things if thing.type == "use"]
            yield SetBackup(wanted=act == "backup", target=target_of(message, uses, number), **common)
    elif act == "own" and message.parse.clauses[number].has("network"):
        has_a_thing = any(span.type in THINGS for span in message.having("own", "remove"))
        if not has_a_thing:
            yield RemoveLine(target=Target(category=LINE), existing=True, **common)
