"""The products that a message may settle on: those that it names, and those that were talked of before."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from marketing_assistant.catalog.names import name_parts
from marketing_assistant.catalog.product import ADD_ON, LINE, Product
from marketing_assistant.dialogue.commands import (
    AddLine,
    AskQuestion,
    ChooseOption,
    ChooseProduct,
    CompareOptions,
    SetSlot,
    only,
)
from marketing_assistant.understanding.reducing.message import LabelledMessage, any_has
from marketing_assistant.understanding.reducing.plan.products import (
    family_of,
    quoted,
    short_names,
)
from marketing_assistant.understanding.reviewing.candidate import Candidate, Kind, ReadTurn
from marketing_assistant.understanding.reviewing.mentions import Mention

_MINOR_SLOTS = {"sites", "resolution", "static_ips", "video_meetings", "area_m2"}


def product_candidates(turn: ReadTurn) -> Iterator[Candidate]:
    message = turn.message
    is_of_options = any(isinstance(each, ChooseOption | CompareOptions) for each in turn.commands)
    if message.state.sites or not message.lines or is_of_options:
        return
    said = turn.mentions[: _still_standing(turn)]
    signs: dict[Product, list[str]] = defaultdict(list)
    for age, found in enumerate(said):
        for each in found:
            signs[each.product] += _of_mention(turn, said, age, each)
    read = {
        product: each
        for each in turn.commands
        if isinstance(each, ChooseProduct | AddLine) and not each.hypothetical
        if (product := message.catalogue.get(each.product or "")) and product.category != ADD_ON
    }
    for product in dict.fromkeys((*signs, *read)):
        own = [*signs[product], *_of_product(turn, product, [*read]), *turn.signs]
        here, matter = [each.span for each in said[0] if each.product == product], (product.category or "",)
        if product in read:
            yield Candidate("product", matter, product.name, own, read=[read[product]])
        elif _is_open(turn, product, is_named=bool(here)) and not any(map(turn.is_ruled_out, here)):
            words = message.said(here[0].clause) if here else message.typed
            kind: Kind = "product" if here else "earlier product"
            yield Candidate(
                kind, matter, product.name, own, [ChooseProduct(product=product.name, words=words)]
            )


def _still_standing(turn: ReadTurn) -> int:
    """How many messages count: this one, and those since an undo or a return to the recommendation."""
    undoing = (any_has(parse.clauses, "undo", "recommend") for parse in turn.parses)
    return next((max(age, 1) for age, undoes in enumerate(undoing) if undoes), len(turn.parses))


def _is_open(turn: ReadTurn, product: Product, is_named: bool) -> bool:
    """Whether another product stands alone in its place, and the reading gives no size that leads to it.

    What she has chosen gives way only to a product that this very message names.
    """
    others = [line for line in turn.message.lines if line.category == product.category]
    named = (each for each in turn.commands if isinstance(each, ChooseProduct | AddLine))
    is_supposed = any(each.product == product.name for each in named)
    is_weighed = any(product.name in x.products and x.products[1:] for x in only(turn.commands, AskQuestion))
    if len(others) != 1 or others[0].product == product.name or is_supposed or is_weighed:
        return False
    is_sized = any(size in _sizes_given(turn) for _, size in name_parts(product.name)[1])
    return is_named if others[0].pinned else not is_sized


def _sizes_given(turn: ReadTurn) -> list[object]:
    slots = (
        (each, turn.message.scenarios.slots(each.intent)[each.slot]) for each in only(turn.commands, SetSlot)
    )
    wishes = (each for each, slot in slots if slot.kind in ("speed", "days") and not slot.words.present)
    return [each.value for each in wishes if not each.hypothetical]


def _of_mention(turn: ReadTurn, said: list[list[Mention]], age: int, mention: Mention) -> list[str]:
    def of_its_category(found: Sequence[Mention]) -> list[Mention]:
        return [each for each in found if each.product.category == mention.product.category]

    rivals = of_its_category(said[age])
    alike = [each for each in rivals if each.span == mention.span]
    among = (
        f"among {min(len({each.span.text for each in rivals}), 3)} final {mention.span == rivals[-1].span}"
    )
    common = [
        f"age {age}",
        *(f"now {not age} {each}" for each in (mention.by, among, f"rank {alike.index(mention)}")),
    ]
    if not age:
        return [*common, *turn.signs_of(mention.span)]
    is_last = all(each.product == mention.product for found in said[:age] for each in of_its_category(found))
    classes = (name for _, name in turn.earlier[age - 1].clauses[mention.span.clause].classes)
    since = turn.parses[:age]
    common += [f"counted since {any(span.type == 'count' for parse in since for span in parse.spans)}"]
    return [*common, *(f"last {is_last} {each}" for each in ("", among, mention.by, *classes))]


def _of_product(turn: ReadTurn, product: Product, read: Sequence[Product]) -> list[str]:
    message, focus = turn.message, turn.message.state.focus or ""
    had = next((each for each in quoted(message) if each.category == product.category), product)
    family = "".join(short_names(product)[:1])
    told = [family in parse.text for parse in turn.parses]
    is_assumed = rests_on_a_guess(message)
    return [
        f"line {product.category == LINE} assumed {is_assumed} named {turn.names(focus)}",
        *(f"assumed {is_assumed} with {act}" for act in set(message.labels.acts)),
        f"same {had == product} family {family_of(had) == family_of(product)}",
        f"dearer {(product.per_month or 0) > (had.per_month or 0)}",
        f"family said {told[0]} before {any(told[1:])} quoted {family_of(had) == family_of(product)}",
        f"for focus {focus in product.intents} of {min(len(product.intents), 2)}",
        f"today {message.known(focus, 'current_mbps') == product.amount('downlink_mbps')}",
        f"chosen {any(line.pinned and line.category == product.category for line in message.lines)}",
        f"size given {bool(_sizes_given(turn))}",
        f"other read {any(each != product and each.category == product.category for each in read)}",
    ]


def rests_on_a_guess(message: LabelledMessage) -> bool:
    """Whether nothing was chosen, and the size of the scenario in focus is only assumed."""
    part = message.quote and message.quote.parts.get(message.state.focus or "")
    is_assumed = bool(part and part.requirement.assumed.keys() - _MINOR_SLOTS)
    return is_assumed and not any(line.pinned for line in message.lines)
