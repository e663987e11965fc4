"""Which product, or which lines of the quote, some words mean."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import lru_cache

from marketing_assistant.catalog.names import Size, name_parts, size_of, with_size
from marketing_assistant.catalog.product import ADD_ON, LINE, Product
from marketing_assistant.dialogue.commands import Target
from marketing_assistant.text.normalise import folded
from marketing_assistant.understanding.reducing.message import CARRIER, MOST_CLAUSES, LabelledMessage
from marketing_assistant.understanding.reducing.slots.sites import named_sites
from marketing_assistant.understanding.spans.span import Clause, Span

THINGS = ("product", "item", "line", "use")
_RECENT = 3


def size_in(span: Span) -> Size | None:
    """A figure as the size in a name. A bare number is a speed: 300的."""
    if span.quantity is None:
        return None
    return ("speed", span.quantity.value) if span.type == "number" else size_of(span.quantity)


def quoted(message: LabelledMessage) -> list[Product]:
    """The quote's products, those of the scenario in focus first."""
    lines = sorted(
        message.lines, key=lambda line: message.state.focus not in (line.intent, *line.shared_with)
    )
    return [product for line in lines if (product := message.catalogue.get(line.product))]


def discussed(message: LabelledMessage) -> list[Product]:
    return [product for name in message.state.discussed if (product := message.catalogue.get(name))]


def talked_of(message: LabelledMessage) -> list[Product]:
    """What she named in the latest of the last few messages to name any product of ours."""
    for parse in message.earlier[:_RECENT]:
        ours = (each for each in parse.clauses[:MOST_CLAUSES] if not is_an_aside(message, each))
        names = (span.name for clause in ours for span in clause.spans if span.type == "product")
        if named := [each.products[0] for each in names if each and each.listed]:
            return list(dict.fromkeys(named))
    return []


def last_counted(message: LabelledMessage) -> Product | None:
    """The item that a bare 再来一个 is of: the add-on just talked of, or the one last counted."""
    state = message.state
    if any(
        span.type in (*THINGS, "noun", "flag") or span.slots
        for span in message.spans
        if span.type != "choice"
    ):
        return None
    talked = [each for each in discussed(message) if each.category == ADD_ON and each not in quoted(message)]
    counted = [
        message.catalogue.get(pin.product or "") for pin in state.pins if pin.quantity and not pin.carried
    ]
    is_latest = bool(state.undo) and state.undo[-1].keys() == {"pins"}
    items = [each for each in counted if each and each.category != LINE]
    if talked or not items:
        return next(iter(talked), None)
    counts_people = "users" in message.scenarios[state.focus].ask if state.focus else True
    return items[-1] if is_latest or counts_people else None


def family_of(product: Product) -> tuple[str, ...]:
    return name_parts(product.name)[0][:1]


def short_names(product: Product) -> list[str]:
    """精品 for 精品专线, and 办公 and 标准 for 办公AP 标准版."""
    words = name_parts(product.name)[0] if product.category != ADD_ON else ()
    return [word[:2] for word in words if len(word) > 2 and not word[:2].isascii()]


def priced_at(message: LabelledMessage, amount: Decimal | float) -> list[Product]:
    """The products whose list price it is, for any period."""
    return [product for product, _ in message.catalogue.by_price.get(Decimal(str(amount)), ())]


def with_feature(message: LabelledMessage, words: re.Match[str], intent: str | None = None) -> list[Product]:
    """The products whose advantages name the same feature as a match of the grammar's `feature`."""
    return [
        product
        for product in message.catalogue.shelf(intent)
        if words.lastgroup in _features(words.re, product.advantages)
    ]


@lru_cache(maxsize=4096)
def _features(pattern: re.Pattern[str], advantages: str) -> set[str | None]:
    return {each.lastgroup for each in pattern.finditer(folded(advantages))}


def sized_categories(message: LabelledMessage) -> set[str]:
    return {item.category for each in message.scenarios.by_intent.values() for item in each.sizing.items}


def is_an_aside(message: LabelledMessage, clause: Clause) -> bool:
    """Whether it is about what they have today, or about someone else. 别的地方 is neither."""
    is_elsewhere = message.words["some_of_them"].search(clause.text)
    return clause.has("now", CARRIER) or (clause.has("others") and not is_elsewhere)


def whole_family(message: LabelledMessage, thing: Span) -> Span:
    """The thing without its size, for another size that follows: 商务专线20M、50M."""
    if thing.name is None or not thing.name.specific:
        return thing
    families = {family_of(each) for each in thing.name.products}
    shelf = tuple(each for each in message.catalogue.shelf() if family_of(each) in families)
    return thing._replace(name=thing.name._replace(products=shelf, listed=True))


def candidates(message: LabelledMessage, thing: Span | None, size: Size | None = None) -> list[Product]:
    """The products that a thing, a size or both may mean, narrowed by what the conversation is about."""
    catalogue, focus = message.catalogue, message.state.focus
    near = [*quoted(message), *discussed(message), *talked_of(message)]
    if thing and thing.name:
        found = list(thing.name.products) if thing.name.listed else []
    elif thing:
        found = (
            catalogue.shelf(None, thing.category) if thing.category else catalogue.shelf(thing.intent, LINE)
        )
    else:
        families = {family_of(product) for product in near}
        found = [product for product in catalogue.shelf(focus) if not near or family_of(product) in families]
    if size:
        sized = [each for each in with_size(found, size) if thing or each.category != ADD_ON]
        found = sized if sized or thing else _line_at_the_price(message, found, size)
        found = (not thing and _named_for_its_uplink(message, size)) or found
    return narrowed(message, found)


def _line_at_the_price(message: LabelledMessage, near: list[Product], size: Size) -> list[Product]:
    """399那个 names a product by its monthly price."""
    priced = [each for each in priced_at(message, size[1]) if each.per_month == size[1]]
    lines = [] if with_size(message.catalogue.shelf(), size) else [x for x in priced if x.category == LINE]
    return [*(each for each in priced if each in near), *lines][:1]


def narrowed(message: LabelledMessage, found: list[Product]) -> list[Product]:
    """Those that go with the quoted line, the scenario in focus and the families in play, where any do."""
    catalogue, focus = message.catalogue, message.state.focus
    near = [*quoted(message), *discussed(message)]
    families = [family_of(each) for each in near]
    fitting = {each.name for line in near if line.category == LINE for each in catalogue.add_ons_for(line)}
    is_chosen = any(line.pinned and line.category == LINE for line in message.lines)
    talked = [] if is_chosen or not found[1:] else [family_of(each) for each in talked_of(message)]
    tests: list[Callable[[Product], bool]] = [
        lambda each: each.category != ADD_ON or each.name in fitting,
        lambda each: focus in each.intents,
        lambda each: each.category == LINE and family_of(each) in talked,
        lambda each: family_of(each) in families[: len(message.lines)],
        lambda each: family_of(each) in families,
    ]
    for test in tests:
        found = [each for each in found if test(each)] or found
    return found


def _named_for_its_uplink(message: LabelledMessage, size: Size) -> list[Product]:
    """Where only the uplink is sized and no line was chosen or talked of, 200M is a line with 200M up."""
    focus = message.state.focus
    if focus is None or message.is_about_a_line or any(line.pinned for line in message.lines):
        return []
    if with_size(discussed(message), size) or any(
        each.of != "uplink_mbps" for each in message.scenarios[focus].sizing.line
    ):
        return []
    sized = with_size(message.catalogue.shelf(focus, LINE), size)
    return [each for each in sized if each.amount("uplink_mbps") == size[1]][:1]


def one_product(message: LabelledMessage, thing: Span | None, size: Size | None = None) -> Product | None:
    """The only candidate or, for a family with no size, the one that is quoted or was just talked of."""
    found = candidates(message, thing, size)
    if len(found) < 2 or size or (thing and thing.name and thing.name.specific):
        return next(iter(found), None)
    known = next((each for each in (*quoted(message), *discussed(message)) if each in found), None)
    if known or found[0].category != LINE:
        return known or found[0]
    uplink = next((each.amount("uplink_mbps") for each in quoted(message) if each.category == LINE), None)
    return next((each for each in found if uplink and (each.amount("uplink_mbps") or 0) >= uplink), None)


def target_of(message: LabelledMessage, things: Sequence[Span], clause: int) -> Target:
    """The lines that a clause's things point at. With no thing, it is the whole quote or a named site."""
    site = next(
        (s.name for s in named_sites(message) if s.clause == clause and s.name in message.state.sites), None
    )
    intent = next(
        (each.intent for each in things if each.type == "use" and not (each.name or each.category)), None
    )
    thing = next((each for each in things if each.name or each.category), None)
    if thing is None:
        return Target(intent=intent, site=site)
    names = {product.name for product in thing.name.products} if thing.name else set()
    matching = {line.product for line in message.lines if line.product in names}
    if len(matching) == 1:
        return Target(product=matching.pop(), intent=intent, site=site)
    if thing.category and (thing.type != "item" or not names or thing.category != ADD_ON):
        return Target(category=thing.category, intent=intent, site=site)
    product = one_product(message, thing)
    return Target(product=product.name if product else thing.text, intent=intent, site=site)


def is_list_price(message: LabelledMessage, span: Span) -> bool:
    """Whether a sum is the catalogue's own price of a product named beside it: 专线20M要880."""
    clause = message.clause(span)
    if span.quantity is None or span.type not in ("money", "number") or clause.has("now"):
        return False
    named = [
        product for each in clause.spans if each.name and each.name.specific for product in each.name.products
    ]
    named += [
        p for each in clause.spans if each.type == "speed" for p in candidates(message, None, size_in(each))
    ]
    return any(span.quantity.amount in (product.per_month, product.price.yearly) for product in named)


def is_plain_cue(message: LabelledMessage, span: Span) -> bool:
    """专线 names a scenario, and 商务专线 a family of products."""
    return span.intent is not None and bool(message.words.scenarios[span.intent].cues.fullmatch(span.text))
