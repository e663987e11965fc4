"""Whether a quote needs approval, and whether an earlier request or decision still covers it."""

from decimal import Decimal

from marketing_assistant.catalog.prices import MONTHS, fen
from marketing_assistant.dialogue.deal import Approval, ApprovalStatus
from marketing_assistant.quoting.quote import Quote


def figures_to_approve(quote: Quote, waivers: bool) -> dict[str, Decimal]:
    """A unit's price where it is below its floor, a waived fee, and the commitment. Lower is always worse."""
    figures: list[tuple[str, Decimal]] = []
    for line in quote.lines:
        payment = line.paid_by(quote.terms.payment)
        if line.below_floor:
            figures.append((f"price/{line.product}", line.amount(payment) / MONTHS[payment] / line.charged))
        if line.waived and waivers:
            figures.append((f"fee/{line.product}", line.one_off / line.charged))
        if line.below_floor or (line.waived and waivers):
            units = sum(
                e.charged for e in quote.lines if e.product == line.product and (e.below_floor or e.waived)
            )
            figures += [
                (f"units/{line.product}", Decimal(-units)),
                ("months", Decimal(quote.contract_months or 0)),
            ]
    return {key: fen(figure) for key, figure in sorted(figures, reverse=True)}


def status_of(approval: Approval | None, figures: dict[str, Decimal]) -> ApprovalStatus | None:
    if not figures:
        return None
    if approval is None:
        return "needed"
    if approval.status == "refused":
        return "refused" if figures == approval.covers else "needed"
    covered = all(
        key in approval.covers and figure >= approval.covers[key] for key, figure in figures.items()
    )
    return approval.status if covered else "needed"
