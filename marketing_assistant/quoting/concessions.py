"""Discounts, set prices, amounts off and waived fees, and what becomes of them when a line changes."""

from collections.abc import Sequence
from decimal import Decimal

from marketing_assistant.catalog.prices import MONTHS, Payment, fen
from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.commands import GrantDiscount, SetPrice, TakeOff, Target, WaiveFee
from marketing_assistant.dialogue.deal import Grant
from marketing_assistant.dialogue.state import State
from marketing_assistant.quoting.lines import PricedEntry
from marketing_assistant.quoting.offer import CannotApplyError
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.quoting.quote import Line, total
from marketing_assistant.quoting.targets import matching

ConcessionCommand = GrantDiscount | SetPrice | TakeOff | WaiveFee


def concede(pricer: Pricer, state: State, command: ConcessionCommand) -> State:
    priced, whole = pricer.priced(state), command.target == Target()
    if not priced.priced:
        raise CannotApplyError("no_quote")
    entries = matching(pricer.catalogue, [each.entry for each in priced.priced], command.target)
    found = [each for each in priced.priced if each.entry in entries]
    rented = [each for each in found if not each.line.outright and each.line.charged]
    if not found:
        raise CannotApplyError("no_such_line")
    if isinstance(command, GrantDiscount | WaiveFee):
        if not 0 <= command.share <= 1 or (
            whole and isinstance(command, GrantDiscount) and not command.share
        ):
            raise CannotApplyError("bad_amount")
    elif not command.amount.is_finite() or not 0 <= command.amount < 10**12 or command.months < 1:
        raise CannotApplyError("bad_amount")
    if whole and isinstance(command, GrantDiscount):
        waivers = tuple(grant for grant in state.grants if grant.kind == "waiver")
        return state.but(terms=state.terms.but(discount=float(command.share)), grants=waivers)
    if not rented:
        return _granted(state, [_on_purchase(each.line, command) for each in found if each.line.charged])
    if isinstance(command, GrantDiscount | WaiveFee):
        grant = Grant(
            line=Target(), kind="waiver" if command.act == "waive" else "discount", amount=command.share
        )
        return _granted(state, [grant.but(line=each.line.target) for each in rented])
    if isinstance(command, TakeOff):
        grants = _amounts_off(rented, command, priced.payment)
    else:
        grants = _prices(_meant(pricer, rented, command.target), command, priced.payment)
    return _granted(state.but(terms=state.terms.but(discount=1)) if whole else state, grants)


def _granted(state: State, grants: Sequence[Grant]) -> State:
    """Each replaces the earlier concession on its line. A waiver replaces only a waiver."""
    replaced = {(grant.line, grant.kind == "waiver") for grant in grants}
    kept = (grant for grant in state.grants if (grant.line, grant.kind == "waiver") not in replaced)
    return state.but(grants=(*kept, *grants))


def _on_purchase(line: Line, command: ConcessionCommand) -> Grant:
    """Hardware has no recurring price, so a concession on it alone lowers what it is bought for."""
    listed = line.one_off + line.waived
    if isinstance(command, SetPrice):
        share = command.amount * (line.charged if command.target != Target() else 1) / listed
    elif isinstance(command, TakeOff):
        share = ((line.one_off if command.further else listed) - command.amount) / listed
    else:
        share = command.share
    if not 0 <= share <= 1:
        raise CannotApplyError("bad_amount")
    return Grant(line=line.target, kind="waiver", amount=share)


def _meant(pricer: Pricer, found: Sequence[PricedEntry], target: Target) -> Sequence[PricedEntry]:
    """A scenario that is only a line, as in 专线按2400给他, means the line and not its add-ons."""
    if target.intent in pricer.scenarios.by_intent and not (target.product or target.category):
        lines = [each for each in found if each.line.category == LINE]
        return lines if lines and not pricer.scenarios[target.intent].sizing.items else found
    if (target.product or target.category) and len({each.line.product for each in found}) > 1:
        raise CannotApplyError("several_lines")
    return found


def _listed(each: PricedEntry, payment: Payment, months: int) -> Decimal:
    """What the line costs for so many months with no concession."""
    return each.rate.charges[payment].over(MONTHS[payment]) * each.line.charged * months / MONTHS[payment]


def _basis(months: int, payment: Payment) -> Payment:
    """The payment whose prices an amount is measured against."""
    return next((each for each, length in MONTHS.items() if length == months > 1), payment)


def _prices(found: Sequence[PricedEntry], command: SetPrice, payment: Payment) -> list[Grant]:
    """With no target the amount is the total, unless it can only be the price of one of several alike."""
    amount, months, count = fen(command.amount), command.months, sum(each.line.charged for each in found)
    alike = len({each.line.product for each in found}) == 1
    most = total(_listed(each, "monthly", months) for each in found)
    named = command.target.product or command.target.category
    if alike and (named or amount * count <= fen(most)):
        shares = [amount * each.line.charged for each in found]
    else:
        weights = [_listed(each, _basis(months, payment), months) for each in found]
        if amount > total(weights):
            weights = [_listed(each, "monthly", months) for each in found]
        shares = _shared_out(amount, weights, found)
    if total(shares) > fen(most) + Decimal("0.005") * count * (months > 1) or not (amount or named):
        raise CannotApplyError("bad_amount")
    return [
        Grant(line=each.line.target, kind="price", amount=share * 24 / months, quantity=each.line.charged)
        for each, share in zip(found, shares, strict=True)
    ]


def _amounts_off(found: Sequence[PricedEntry], command: TakeOff, payment: Payment) -> list[Grant]:
    months, basis = command.months, _basis(command.months, payment)
    paid = [each.line.amount(basis) * months / MONTHS[basis] for each in found]
    listed = [_listed(each, basis, months) for each in found]
    start = paid if command.further else listed
    if command.amount >= total(start):
        raise CannotApplyError("bad_amount")
    shares = _shared_out(fen(command.amount), start, found)
    return [
        Grant(line=each.line.target, kind="amount_off", amount=(full - now + share) * 24 / months)
        for each, full, now, share in zip(found, listed, start, shares, strict=True)
    ]


def _shared_out(amount: Decimal, weights: Sequence[Decimal], found: Sequence[PricedEntry]) -> list[Decimal]:
    """Shares that add up exactly. Each unit's is whole fen, and the odd fen go to the dearest units."""
    if not total(weights):
        raise CannotApplyError("bad_amount")
    counts = [each.line.charged for each in found]
    shares = [
        (amount * weight / total(weights) / count).quantize(Decimal("0.01"), "ROUND_DOWN") * count
        for weight, count in zip(weights, counts, strict=True)
    ]
    for at in sorted(range(len(found)), key=lambda at: -weights[at] / counts[at]):
        shares[at] += max(Decimal(0), min(amount - total(shares), fen(weights[at]) - shares[at]))
    return shares


def carried_over(pricer: Pricer, before: State, state: State) -> tuple[State, tuple[str, ...]]:
    """The state with each concession on the line that took its own line's place, and what has lapsed.

    A set price lapses with its product. So does an amount off that the new product could not bear.
    """
    if not state.grants:
        return state, ()
    old = {line.target: line for line in pricer.priced(before).lines}
    new = {line.target: line for line in pricer.priced(state).lines}
    grants, lapsed = [grant for grant in state.grants if grant.line in new], []
    fresh = [line for target, line in new.items() if target not in old]
    for grant in state.grants:
        if grant.line in new:
            continue
        heirs = _heirs(old[grant.line], fresh) if grant.line in old else []
        if grant.kind == "price":
            heirs = [line for line in heirs if line.product == grant.line.product]
        elif grant.kind == "amount_off":
            heirs = [line for line in heirs if grant.amount < line.list_price * line.charged * 24][:1]
        taken = {each.line for each in grants if (each.kind == "waiver") == (grant.kind == "waiver")}
        grants += [grant.but(line=line.target) for line in heirs if line.target not in taken]
        if not heirs and grant.kind in ("price", "amount_off") and grant.line.product:
            lapsed.append(grant.line.product)
    return state.but(grants=tuple(grants)), tuple(dict.fromkeys(lapsed))


def _heirs(gone: Line, fresh: Sequence[Line]) -> list[Line]:
    intents = {gone.intent, *gone.shared_with}
    return [
        line
        for line in fresh
        if (line.category, line.backup, line.outright) == (gone.category, gone.backup, gone.outright)
        and gone.site in (None, line.site)
        and (line.product == gone.product or not intents.isdisjoint((line.intent, *line.shared_with)))
    ]
