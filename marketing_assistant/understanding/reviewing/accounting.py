"""Whether the deal bears out a message word for word, which outweighs a doubt that is only a chance."""

from collections.abc import Sequence

from marketing_assistant.catalog.names import name_parts
from marketing_assistant.dialogue.commands import Command, LineCommand, SetSlot, only
from marketing_assistant.quoting.quote import Line
from marketing_assistant.understanding.reducing.message import DENYING, any_has
from marketing_assistant.understanding.reviewing.candidate import ReadTurn

_TAKING_AWAY = ("less", *(each for each in DENYING if each != "others"))


def is_borne_out(turn: ReadTurn, commands: Sequence[Command], lines: Sequence[Line]) -> bool:
    """It edits lines, denies nothing, and each product and size that it names is in the deal."""
    message, products = turn.message, {line.product for line in lines}
    sizes = [x for x in message.spans if x.quantity and x.type in ("count", "area", "speed", "number")]
    names = [x.name for x in message.spans if x.name and x.type == "product"]
    if not (sizes or names) or any_has(message.parse.clauses, *_TAKING_AWAY):
        return False
    if any(span.type == "flag" for span in message.spans):
        return False
    figures: set[object] = {each.value for each in only(commands, SetSlot)}
    figures |= {line.quantity for line in lines if line.pinned}
    figures |= {size for line in lines if line.pinned for _, size in name_parts(line.product)[1]}
    return (
        any(isinstance(each, LineCommand) and not each.hypothetical for each in commands)
        and all(each.quantity and each.quantity.upper in figures for each in sizes)
        and all(any(product.name in products for product in name.products) for name in names)
    )
