"""Choosing a product or an option, and setting several side by side."""

from collections.abc import Sequence

from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.commands import (
    AddLine,
    ChooseOption,
    ChooseProduct,
    Command,
    CompareOptions,
    OptionCommand,
    RaiseNeed,
    SetQuantity,
    SetSlot,
    ShareLine,
    Target,
)
from marketing_assistant.dialogue.scenarios import rounded
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.plan.picks import (
    ProductPick,
    option_meant,
    product_picks,
    quantity_of,
)
from marketing_assistant.understanding.reducing.plan.products import (
    candidates,
    discussed,
    family_of,
    is_plain_cue,
    one_product,
    quoted,
    target_of,
)
from marketing_assistant.understanding.reducing.plan.wiring import wiring_choices
from marketing_assistant.understanding.spans.span import Span


def choices(message: LabelledMessage) -> list[Command | None]:
    picks = product_picks(message)
    found = _wired(message, [_chosen(message, pick) for pick in picks])
    if first := next(message.clauses("compare"), None):
        found = [_compared(message, picks, first[0])]
    found += [_ordinal(message, span) for span in message.having("choose") if span.type == "ordinal"]
    return [*found, *wiring_choices(message, any(found))]


def _wired(message: LabelledMessage, chosen: list[Command | None]) -> list[Command | None]:
    """Of several needs, each has the line that is chosen for it, and one line for them all is shared."""
    picked = [
        (each, product)
        for each in chosen
        if isinstance(each, ChooseProduct) and not each.target.site
        if (product := message.catalogue.get(each.product or "")) and product.category == LINE
    ]
    needs = [*message.state.needs]
    if not picked or message.state.sites or any(message.clauses("split", "share", "backup")):
        return chosen
    (first, product), *others = picked
    common = {"words": first.words, "hypothetical": first.hypothetical}
    if len(needs) < 2:
        is_another = not any(each.has("correct", "or", "swap") for each in message.parse.clauses)
        more = {
            each: other for each, other in others if is_another and family_of(other) != family_of(product)
        }
        return [
            AddLine(product=more[each].name, **common | {"words": each.words}) if each in more else each
            for each in chosen
        ]
    if any(other != product for _, other in others):
        return [ShareLine(shared=False, **common), *chosen]
    is_for_all = not first.target.intent and all(intent in product.intents for intent in needs)
    is_joined = "一条" in first.words or not message.state.sharing
    are_uses = not any(message.words.scenarios[intent].line for intent in needs)
    is_apart = sum(line.category == LINE for line in message.lines) > 1
    return (
        [ShareLine(shared=True, **common), *chosen]
        if is_for_all and is_joined and are_uses and is_apart
        else chosen
    )


def _chosen(message: LabelledMessage, pick: ProductPick) -> Command | None:
    quantity = quantity_of(message, pick.thing) if pick.thing else None
    is_counted = quantity and pick.thing and pick.thing.type in ("item", "product") and quantity > 1
    if not (message.supposes(pick.clause) or is_counted) and (number := option_meant(message, pick)):
        return ChooseOption(number=number, words=message.said(pick.clause))
    product = one_product(message, pick.thing, pick.size)
    if product is None:
        return _as_need(message, pick) if pick.size and not (pick.thing and pick.thing.name) else None
    is_only_its_kind = pick.thing and pick.thing.type != "product" and not (pick.size or quantity)
    if is_only_its_kind and product.category != LINE and product in quoted(message) and message.having("set"):
        return None  # 只要存储，存30天 picks no product.
    if quantity and product.category != LINE and product in quoted(message):
        return SetQuantity(
            target=Target(product=product.name), quantity=quantity, **message.origin(pick.clause)
        )
    named = [s for s in message.parse.clauses[pick.clause].spans if s.type == "use" and s != pick.thing]
    uses = [
        s for s in named if s.intent in message.state.needs and not s.category and message.state.recent[1:]
    ][:1]
    return ChooseProduct(
        product=product.name,
        quantity=None if product.category == LINE and quantity == 1 else quantity,
        target=target_of(message, uses, pick.clause),
        existing=product.category == LINE and _is_ours_already(message, pick.clause),
        **message.origin(pick.clause),
    )


def _is_ours_already(message: LabelledMessage, clause: int) -> bool:
    """店里有我们家的宽带了，商铺100M."""
    is_changed = message.parse.clauses[clause].has("swap", "want", "pick", "more", "first")
    about = message.around(clause, before=1)
    is_ours = any(message.words["ours_already"].search(each.text) for each in about)
    return not is_changed and (is_ours or about[-1].has("now"))


def _as_need(message: LabelledMessage, pick: ProductPick, intent: str | None = None) -> SetSlot | None:
    """A size that no product has in its name, as the value of a slot."""
    intent = intent or message.state.focus
    if intent is None or pick.size is None:
        return None
    slots = message.words.scenarios[intent].slots
    names = (
        ["wanted_mbps"] if pick.size[0] == "speed" else [n for n, s in slots.items() if s.slot.kind == "days"]
    )
    if not names or names[0] not in slots or pick.size[1] < slots[names[0]].slot.words.usual[0]:
        return None
    return SetSlot(intent=intent, slot=names[0], value=rounded(pick.size[1]), **message.origin(pick.clause))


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
        return ChooseProduct(product=talked[at].name, **message.origin(span.clause))
    if span.value == "cheaper" and "最" in message.clause(span).text and (lines := candidates(message, None)):
        return ChooseProduct(product=lines[0].name, **message.origin(span.clause))
    is_next = span.value in ("2", "dearer") and message.lines
    return ChooseProduct(step=1, **message.origin(span.clause)) if is_next else None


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
