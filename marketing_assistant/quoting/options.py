"""Options that stand side by side. Each is a whole deal, kept as its difference from the one in force."""

from collections.abc import Sequence

from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.commands import (
    ChooseOption,
    ChooseProduct,
    Command,
    CompareOptions,
    DropNeed,
    OptionCommand,
    RaiseNeed,
    SetPrice,
    SetSlot,
    TakeOff,
    only,
)
from marketing_assistant.dialogue.state import State
from marketing_assistant.quoting.editing import is_decision, supposing
from marketing_assistant.quoting.offer import CannotApplyError
from marketing_assistant.quoting.pricing import Pricer

MAX_OPTIONS = 6


def option_deals(state: State) -> list[State]:
    return [state.restored(variant) for variant in state.variants]


def compare(pricer: Pricer, state: State, command: CompareOptions, quoted: bool) -> State:
    """A deal that was already `quoted` stays, unless the options displace it. Otherwise the first stands."""
    options = command.options or ((ChooseProduct(step=1),),)
    options = ((), *options) if len(options) == 1 else options
    if len(options) > MAX_OPTIONS:
        raise CannotApplyError("no_such_option")
    base, deals = _closed(state), []
    for option in options:
        result = supposing(pricer, base, [*_instead_of_others(pricer, base, option, options), *option])
        if result.refusals:
            raise CannotApplyError(result.refusals[0].reason)
        if pricer.quote(result.state) is None:
            raise CannotApplyError("no_quote")
        deals.append(result.state)
    if all(_contents(pricer, deal) == _contents(pricer, deals[0]) for deal in deals[1:]):
        raise CannotApplyError("same_options")
    stays = quoted and not _displaced(pricer, base, deals)
    current = base if stays else base.restored(deals[0].difference_from(base))
    return current.but(options=options, variants=tuple(deal.difference_from(current) for deal in deals))


def _displaced(pricer: Pricer, state: State, options: Sequence[State]) -> bool:
    """Whether no option has a line that was only recommended: nobody chose it or named its speed."""
    offered = {entry.name for deal in options for entry in pricer.entries(deal)}
    by_speed = {intent for intent, given in state.needs.items() if "wanted_mbps" in given}
    return any(
        entry.category == LINE and not (entry.pin or entry.name in offered or by_speed & set(entry.intents))
        for entry in pricer.entries(state)
    )


def _instead_of_others(
    pricer: Pricer, state: State, option: Sequence[OptionCommand], options: Sequence[Sequence[OptionCommand]]
) -> list[Command]:
    """In 宽带和专线二选一, each option drops the other's scenario and keeps what is known of the customer."""
    own = [command.intent for command in only(option, RaiseNeed)]
    others = [c.intent for each in options for c in only(each, RaiseNeed) if own and c.intent not in own]
    slots = pricer.scenarios.common.slots
    return [
        *(DropNeed(intent=intent) for intent in others),
        *(
            SetSlot(intent=intent, slot=name, value=value)
            for intent in own
            for other in others
            for name, value in state.needs.get(other, {}).items()
            if intent not in state.needs and name in slots and slots[name].kind != "speed"
        ),
    ]


def _contents(pricer: Pricer, state: State) -> object:
    priced = pricer.priced(state)
    lines = sorted((line.site or "", line.product, line.quantity, line.monthly) for line in priced.lines)
    return lines, priced.payment, priced.contract_months


def _closed(state: State) -> State:
    return state.but(options=(), variants=())


def choose_option(pricer: Pricer, state: State, command: ChooseOption) -> State:
    """With no comparison open, the second option is the next product up that was on offer."""
    if not state.variants and command.number in (1, 2):
        result = supposing(pricer, state, [ChooseProduct(step=command.number - 1)])
        if not result.refusals:
            return result.state
    if not state.variants or not 0 <= command.number <= len(state.variants):
        raise CannotApplyError("no_such_option")
    return _closed(option_deals(state)[command.number - 1] if command.number else state)


def as_choice(pricer: Pricer, state: State, command: Command) -> Command:
    """Choosing a product that only one option has is choosing that option."""
    if (
        not (state.variants and isinstance(command, ChooseProduct) and is_decision(command))
        or command.quantity
    ):
        return command
    having = [
        number
        for number, deal in enumerate(option_deals(state), 1)
        if any(entry.name == command.product for entry in pricer.entries(deal))
    ]
    return ChooseOption(number=having[0], words=command.words) if len(having) == 1 else command


def kept_in_step(pricer: Pricer, before: State, state: State, commands: Sequence[Command]) -> State:
    """Later changes apply to every option, but a sum of money only to the one in force."""
    if not before.variants or not state.difference_from(before):
        return state
    shared = [c for c in commands if is_decision(c) and not isinstance(c, SetPrice | TakeOff)]
    now, deals = _contents(pricer, before), []
    for deal in option_deals(before):
        own = [command for command in shared if not _of_another_option(command, before, deal)]
        deals.append(state if _contents(pricer, deal) == now else supposing(pricer, deal, own).state)
    contents = [_contents(pricer, deal) for deal in deals]
    if all(each == contents[0] for each in contents) or any(pricer.quote(deal) is None for deal in deals):
        return _closed(state)
    return state.but(variants=tuple(deal.difference_from(state) for deal in deals))


def _of_another_option(command: Command, state: State, option: State) -> bool:
    if not isinstance(command, SetSlot | RaiseNeed):
        return False
    return command.intent in state.needs and command.intent not in option.needs
