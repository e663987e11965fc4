"""Whether a figure is given with the commitment, quantity, region and product that it holds for."""

from collections.abc import Sequence

from marketing_assistant.catalog.product import LINE
from marketing_assistant.catalog.regions import listed_region
from marketing_assistant.reply.guard.claims import commitments_in, months_in
from marketing_assistant.reply.guard.context import AmountInReply
from marketing_assistant.reply.guard.figures import Addend, Figure, Proviso, Sum


def is_on_its_terms(amount: AmountInReply, addend: Addend, compared: bool) -> bool:
    """A proviso and the terms that the deal does not meet must be named, and no other commitment may be."""
    if (figure := addend.figure) is None:
        return True
    if figure.proviso and not _says_proviso(amount, figure.proviso, compared):
        return False
    if compared and amount.claim.worked and amount.clause_has(amount.cues.differences.against_earlier):
        return True
    terms, own, others = figure.terms, figure.products, figure.products - amount.evidence.in_quote
    if "product" in terms.unmet and not (others & amount.spoken_of or (compared and amount.claim.worked)):
        return False
    most = max([addend.factor if amount.claim.months in (None, 1) else 0, *amount.named_counts])
    in_bulk = most >= terms.quantities.start or amount.lead_has(amount.cues.provisos["bulk"])
    if "quantity" in terms.unmet and not in_bulk:
        return False
    is_counted = figure.kind == "unit" and amount.claim.months in (None, figure.months) and bool(others)
    if is_counted and addend.factor % 1 == 0 and 1 < addend.factor < terms.quantities.start:
        return False  # A bulk price, for too few of a product that the quote does not have.
    if "region" in terms.unmet and not listed_region(amount.so_far, [terms.region or ""]):
        return False
    if "commitment" in terms.unmet:
        sums = (*(each.total for each in amount.previous), amount.claim.worked or Sum())
        beside = (x for each in sums for x in each.figures if not (x.terms.unmet or x.products == own))
        is_line = LINE in amount.evidence.categories(own)  # The rest go on their line's commitment.
        brought = [each.terms.commitments.start for each in beside if not is_line]
        if not _any_in([*_commitments_named(amount), *brought], terms.commitments):
            return False
    if compared or amount.clause_has(amount.cues.subjects.former):
        return True
    signed = _signed_for(amount, figure)
    # Paying for two years at once commits for two years, whatever the row's own commitment is.
    prepaid = figure.months in signed and figure.months > terms.commitments.start
    return _is_in_its_region(amount, figure) and (not signed or prepaid or _any_in(signed, terms.commitments))


def _is_in_its_region(amount: AmountInReply, figure: Figure) -> bool:
    words = amount.claim.before.partition("比")[0]
    named = {x.region for x in amount.evidence.rows(figure.products) if x.region and x.region in words}
    return not (named and figure.terms.region) or figure.terms.region in named


def _says_proviso(amount: AmountInReply, proviso: Proviso, compared: bool) -> bool:
    cues = amount.cues
    if proviso == "requested":
        granted = amount.clause_has(cues.stance.granting)
        return amount.clause_has(cues.stance.hedged) or (amount.is_hedged and not granted)
    if proviso == "list_price":
        is_called_conceded = amount.clause_has(cues.provisos["conceded"])
        return compared or (amount.lead_has(cues.provisos[proviso]) and not is_called_conceded)
    return compared or amount.clause_has(cues.subjects.former) or amount.sentence_has(cues.provisos[proviso])


def _any_in(months: Sequence[float], commitments: range) -> bool:
    return any(round(each) in commitments for each in months)


def _commitments_named(amount: AmountInReply) -> Sequence[float]:
    """Every period of the sentence and, since a list may stand under a heading, the last one before it."""
    sentence, earlier = amount.claim.sentence, amount.so_far.removesuffix(amount.claim.sentence)
    if amount.cues.periods.signed.search(sentence):
        return months_in(sentence)
    signed = [match[0] for match in amount.cues.periods.signed.finditer(earlier)]
    return [*months_in(sentence), *months_in("".join(signed[-1:])), *commitments_in(earlier)[-1:]]


def _signed_for(amount: AmountInReply, figure: Figure) -> Sequence[float]:
    """The commitments named since the previous amount. A fee or a total goes on from its product's price."""
    claim, signed = amount.claim, amount.cues.periods.signed
    lead = claim.lead.rpartition(";")[2] if amount.previous else claim.lead
    same = any(each.products == figure.products for each in amount.prices[-1:])
    if same and amount.follows_on and not (claim.months or claim.named or claim.after or signed.search(lead)):
        lead = amount.prices[-1].claim.lead.rpartition(";")[2]
    return [months for match in signed.finditer(lead) for months in months_in(match[0])]
