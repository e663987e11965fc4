"""What is offered beside the quote, which one click applies."""

from collections.abc import Iterator

from marketing_assistant.dialogue.commands import (
    AddLine,
    ChooseProduct,
    Command,
    RestoreRecommendation,
    SetSlot,
    SetTerms,
    Target,
)
from marketing_assistant.dialogue.state import Plan, State
from marketing_assistant.quoting.choice import LineNeed, at_speed, carries, completed, supplied
from marketing_assistant.quoting.editing import as_decision, supposing
from marketing_assistant.quoting.layout import add_ons_of
from marketing_assistant.quoting.offer import (
    Alternative,
    AlternativeKind,
    Offer,
)
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.quoting.quote import Quote


def objects_to_price(plan: Plan) -> bool:
    return any(question.topic in ("cheaper", "too_dear") for question in plan.questions)


def alternatives_to(
    pricer: Pricer, state: State, plan: Plan, quote: Quote, offer: Offer
) -> Iterator[Alternative]:
    """Each is priced by applying its commands, so that a click gives exactly what was shown."""
    ideas: list[tuple[AlternativeKind, tuple[Command, ...]]] = []
    if offer.what_if:
        ideas.append(("what_if", tuple(map(as_decision, plan.what_if))))
    rival = any(note.kind == "rival_offer" for note in plan.notes)
    haggling = bool(offer.trade_offs or offer.request or rival or objects_to_price(plan))
    shown = bool(offer.pitched or any(isinstance(command, ChooseProduct) for command in plan.applied))
    wants_more = any(question.topic == "upgrade" for question in plan.questions)
    if wants_more or (shown and not haggling and not state.agreed and not state.variants):
        ideas.append(("upgrade", (ChooseProduct(step=1),)))
    for intent, options in offer.trade_offs.items():
        for option in options:
            lowered = SetSlot(intent=intent, slot=option.slot or "", value=option.value)
            ideas.append(("cheaper", (lowered if option.slot else SetTerms(dedicated=False),)))
    if haggling and any(pin.chosen for pin in state.pins):
        ideas.append(("cheaper", _as_recommended(pricer, state)))
    if shown or plan.recorded:
        ideas += [("upgrade", packs) for packs in _missing_packs(pricer, state, quote)]
    if shown:
        ideas += [("cheaper", (ChooseProduct(product=name),)) for name in _packages(pricer, state)]
    if haggling or shown:
        ideas += [("commitment", (SetTerms(contract_months=each.contract_months),)) for each in quote.longer]
    if haggling and quote.terms.payment == "monthly" and quote.yearly_total is not None:
        ideas.append(("payment", (SetTerms(payment="yearly"),)))
    for kind, commands in ideas:
        result = supposing(pricer, state, commands)
        then = None if result.refusals else pricer.quote(result.state)
        if then and (kind in ("what_if", "upgrade") or then.paid_monthly < quote.paid_monthly):
            products = tuple(name for name in then.products if name not in quote.products) or then.products
            yield Alternative(kind=kind, commands=commands, products=products, monthly=then.paid_monthly)


def _as_recommended(pricer: Pricer, state: State) -> tuple[Command, ...]:
    """Takes back what was chosen to meet a need. If anything was added beside it, only the first choice."""
    if not state.needs:
        return (ChooseProduct(step=-1),)
    if not any(pin.beside for pin in state.pins):
        return (RestoreRecommendation(),)
    chosen = [each.name for each in pricer.entries(state) if each.need and each.pin and each.pin.chosen]
    return tuple(RestoreRecommendation(target=Target(product=name)) for name in chosen[:1])


def _packages(pricer: Pricer, state: State) -> Iterator[str]:
    """The cheapest line that includes something which the quote charges for, and so may cost less in all."""
    entries, availability = pricer.entries(state), pricer.availability(state.terms)
    charged = {each.category for each in entries if each.product}
    for entry in entries:
        if isinstance(entry.need, LineNeed) and entry.pin is None and entry.site is None:
            for _, line in availability.listed(entry.intents, entry.category):
                if not line.includes:
                    continue
                included = filter(None, (pricer.catalogue.get(each.product) for each in line.includes))
                if any(each.category in charged for each in included) and carries(line, (), entry.need):
                    yield line.name
                    break


def _missing_packs(pricer: Pricer, state: State, quote: Quote) -> Iterator[tuple[Command, ...]]:
    """The cheapest packs that would make a pinned line big enough, since it gains none by itself."""
    entries = pricer.entries(state) if any(line.undersized for line in quote.lines) else []
    for entry in entries:
        if entry.undersized and entry.product and isinstance(need := entry.need, LineNeed):
            had = [(x.product, x.quantity / need.sites) for x in add_ons_of(entry, entries) if x.product]
            line = at_speed(entry.product, need)
            line = line.but(attributes=line.attributes | {x: supplied(line, had, x) for x in need.of(line)})
            bundle = completed(pricer.availability(state.terms).at(state.terms, entry.site), line, need)
            if bundle and bundle.add_ons:
                yield tuple(
                    AddLine(product=pack.name, quantity=count * need.sites, site=entry.site)
                    for pack, count in bundle.add_ons
                )
