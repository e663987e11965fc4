"""Commands on the quote's lines: adding, removing, counting and wiring, beside what is chosen."""

import re
from collections.abc import Iterator, Sequence

from marketing_assistant.catalog.product import ADD_ON, LINE, Product
from marketing_assistant.dialogue.commands import (
    AddLine,
    ChooseOption,
    ChooseProduct,
    Command,
    RemoveLine,
    RestoreRecommendation,
    SetBackup,
    SetQuantity,
    ShareLine,
    Target,
    Undo,
)
from marketing_assistant.understanding.reducing.fitting.cue_roles import keeps_the_line
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.plan.choosing import choices
from marketing_assistant.understanding.reducing.plan.picks import (
    is_of_an_added_thing,
    quantity_of,
    times_over,
)
from marketing_assistant.understanding.reducing.plan.products import (
    THINGS,
    last_counted,
    one_product,
    quoted,
    size_in,
    target_of,
)
from marketing_assistant.understanding.spans.span import Span


def line_changes(message: LabelledMessage) -> list[Command]:
    found = choices(message)
    for span in message.having("add", "remove", "own", "count"):
        if span.type in THINGS:
            found.append(_changed(message, span))
    found += [_counted_again(message), _line_kept(message, found)]
    for number, act in enumerate(message.labels.acts):
        found += _whole_clause(message, number, act)
    unique = {each.but(words=""): each for each in reversed(found) if each}
    steps = [each for each in unique if isinstance(each, ChooseProduct) and each.step]
    named = any(isinstance(each, ChooseOption | ChooseProduct) and each not in steps for each in unique)
    kept = [each for key, each in reversed(unique.items()) if not (named and key in steps)]
    if any(_takes_a_new_line(message, each) for each in kept):  # The old one then serves something else.
        kept = [each for each in kept if not _keeps_the_old_line(message, each)]
    return list(_side_by_side(message, kept))


def _takes_a_new_line(message: LabelledMessage, command: Command) -> bool:
    if not isinstance(command, ChooseProduct) or command.existing or command.hypothetical:
        return False
    product = message.catalogue.get(command.product or "")
    return product is not None and product.category == LINE


def _keeps_the_old_line(message: LabelledMessage, command: Command) -> bool:
    if (
        not isinstance(command, RemoveLine)
        or not command.existing
        or command.target.intent
        or command.target.site
    ):
        return False
    product = message.catalogue.get(command.target.product or "")
    return (product.category if product else command.target.category) == LINE


def _side_by_side(message: LabelledMessage, commands: Sequence[Command]) -> Iterator[Command]:
    """In 4个高密加3个旗舰, the second product of the category does not replace the first."""
    first: dict[str | None, Command] = {}
    for each in commands:
        name = each.product if isinstance(each, ChooseProduct) else None
        name = each.target.product if isinstance(each, SetQuantity) and each.operation == "set" else name
        product = message.catalogue.get(name or "")
        if product and isinstance(each, ChooseProduct | SetQuantity) and each.quantity:
            earlier = first.setdefault(product.category, each)
            if earlier is not each and ChooseProduct in (type(earlier), type(each)):
                fields = {"words": each.words, "hypothetical": each.hypothetical}
                each = AddLine(product=product.name, quantity=each.quantity, **fields)
        yield each


def _changed(message: LabelledMessage, thing: Span) -> Command | None:
    role, quantity, common = message.role(thing), quantity_of(message, thing), message.origin(thing.clause)
    uses = [
        each for each in message.clause(thing).spans if each.type == "use" and message.role(each) == "target"
    ]
    target = target_of(message, (thing, *uses), thing.clause)
    is_whole = (
        not quantity or thing.category == LINE or re.search("一[个台路份][都也]", message.said(thing.clause))
    )
    if role == "own" or (role == "remove" and is_whole):
        if role == "own" and thing.category != LINE and message.clause(thing).has("only"):
            target = Target(site=target.site)  # 只做无线 keeps the line that they have.
        whole_use = not (target.product or target.category)
        if whole_use and thing.slots and not message.clause(thing).has("network", "<line>"):
            return None  # 摄像头他自己买 says nothing of the line.
        target = target.but(category=LINE) if whole_use else target
        return RemoveLine(target=target, existing=role == "own", **common)
    picked = [span for span in message.having("choose", clause=thing.clause) if span.quantity]
    sizes = [size_in(span) for span in picked if role != "add" or is_of_an_added_thing(message, span)]
    product = one_product(message, thing, next(iter(sizes), None))
    is_quoted = product is not None and any(line.product == product.name for line in message.lines)
    if role == "remove" and quantity:
        return SetQuantity(target=target, quantity=-quantity, operation="add", **common)
    if product is None or (quantity is None and (role == "count" or not times_over(message, thing))):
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
    if (not is_quoted or product.category == LINE) and _takes_a_recommended_place(message, thing, product):
        return ChooseProduct(
            product=product.name, quantity=None if product.category == LINE else quantity, **common
        )
    if is_quoted and product.category == LINE and (not quantity or any(message.clauses("backup"))):
        return None
    if is_quoted and product.category == LINE and quantity == 1 and not _is_further(message, thing):
        return None  # 带一条监控宽带 is the one that is quoted.
    if is_quoted and thing.type == "use" and not quantity:
        return None  # 再加云存储 asks for what is already sized, not for one more.
    if product.category == ADD_ON and not quantity and (hosts := _lines_for(message, target)) > 1:
        return None if is_quoted else AddLine(product=product.name, quantity=hosts, **common)
    if is_quoted and product.category != LINE and _gives_the_total(message, thing, product):
        is_counted = quantity or product.category == ADD_ON
        return SetQuantity(target=target, quantity=quantity or 1, **common) if is_counted else None
    return AddLine(product=product.name, quantity=quantity or 1, site=target.site, **common)


def _lines_for(message: LabelledMessage, target: Target) -> int:
    """An add-on with no count or site goes on each of a chain's identical lines."""
    lines = [line for line in message.lines if line.category == LINE]
    is_for_one = any(each.has("only", "<place>", "among") for each in message.parse.clauses)
    return lines[0].quantity if len(lines) == 1 and not (target.site or is_for_one) else 1


def _takes_a_recommended_place(message: LabelledMessage, thing: Span, product: Product) -> bool:
    """加5个高密版 replaces the access points that were only recommended. 再加 and 加一条 add to them."""
    same = [line for line in message.lines if line.category == product.category != ADD_ON]
    is_further = _is_further(message, thing)
    if product.category == LINE:
        is_further = is_further or message.clause(thing).has("backup", "apart", "<place>")
        is_further = is_further or (message.clause(thing).has("<count>") and product not in quoted(message))
    else:
        is_further = is_further or (message.clause(thing).has("more") and not message.having("choose"))
    return thing.type == "product" and len(same) == 1 and not (same[0].pinned or is_further)


def _is_further(message: LabelledMessage, thing: Span) -> bool:
    return bool(message.words["further"].search(message.clause(thing).text)) or any(message.clauses("backup"))


def _counted_again(message: LabelledMessage) -> Command | None:
    product, counts = last_counted(message), message.having("count")
    if product is None or not counts or counts[-1].quantity is None:
        return None
    clause, quantity, common = (
        message.clause(counts[-1]),
        int(counts[-1].quantity.upper),
        message.origin(counts[-1].clause),
    )
    if product not in quoted(message):
        return AddLine(product=product.name, quantity=quantity, **common)
    sign = -1 if clause.has("less", "cancel") else 1
    return SetQuantity(
        target=Target(product=product.name),
        quantity=sign * quantity,
        operation="add" if clause.has("more", "less", "cancel") else "set",
        **common,
    )


def _line_kept(message: LabelledMessage, found: Sequence[Command | None]) -> RemoveLine | None:
    """宽带不动 and 只做无线 leave the line out of a use, unless one has been chosen for it."""
    subject = message.words.scenarios.get(message.labels.subject)
    uses = [each for each in message.having("want") if each.type == "use"] or (subject and not subject.line)
    is_chosen = any(pin.category == LINE and pin.chosen and not pin.installed for pin in message.state.pins)
    if (
        message.is_about_a_line
        or not (uses or message.lines)
        or any(isinstance(c, RemoveLine) for c in found)
    ):
        return None
    for number, clause in enumerate(message.parse.clauses):
        if keeps_the_line(message, clause) and (clause.has("only") or not is_chosen):
            common = message.origin(number) | {"hypothetical": clause.inquires or clause.has("if")}
            return RemoveLine(target=Target(category=LINE), existing=True, **common)
    return None


def _gives_the_total(message: LabelledMessage, thing: Span, product: Product) -> bool:
    """Of what is quoted, 配8个 and 300M加两个AP say how many in all. So does taking a proposed add-on."""
    is_proposed = any(line.product == product.name and not line.pinned for line in message.lines)
    quantities = [line.quantity for line in message.lines if line.product == product.name]
    if is_proposed and quantities == [quantity_of(message, thing)] and not _is_again(message, thing):
        return True
    about, picked = message.around(thing.clause, before=1), message.having("choose")
    if any(message.words["further"].search(each.text) for each in about):
        is_listed = any(each.type == "product" and each.start < thing.start for each in picked)
        return is_proposed and is_listed and not any(each.has("too_little", "<place>") for each in about)
    goes_with_a_line = not {"<product>", "<speed>"}.isdisjoint(message.said_before(thing)) or any(
        each.clause == thing.clause and each.start > thing.start for each in picked
    )
    is_added = message.clause(thing).has("more") or any(
        each.has("more") and each.spans and not each.has("<product>")
        for each in message.around(thing.clause, after=1)
    )
    parts = message.quote.parts.values() if message.quote else ()
    is_a_guess = product.category == ADD_ON or any("area_m2" in part.requirement.assumed for part in parts)
    return goes_with_a_line or not is_added or (is_proposed and is_a_guess)


def _is_again(message: LabelledMessage, thing: Span) -> bool:
    """再加一个 is one more, unless it only follows the choice of a line."""
    is_an_order = len(message.parse.clauses) == 1 or "再" in message.clause(thing).text
    return is_an_order and not message.having("choose")


def _whole_clause(message: LabelledMessage, number: int, act: str) -> Iterator[Command]:
    """The changes that need no span of their own."""
    common, things = message.origin(number), message.having("target", clause=number)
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
    elif act == "own" and message.words["a_line"].search(message.parse.clauses[number].text):
        has_a_thing = any(span.type in THINGS for span in message.having("own", "remove"))
        if not has_a_thing:
            yield RemoveLine(target=Target(category=LINE), existing=True, **common)
