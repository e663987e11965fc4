"""Whether an amount is given for the products that it is the price of."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from marketing_assistant.reply.guard.claims import NamedProducts
from marketing_assistant.reply.guard.context import AmountInReply
from marketing_assistant.reply.guard.figures import Addend, products_of
from marketing_assistant.text.normalise import folded


def is_for_its_products(amount: AmountInReply, addends: Sequence[Addend], compared: bool) -> bool:
    claim, subjects, evidence = amount.claim, amount.cues.subjects, amount.evidence
    products = products_of(addends)
    own = [each for each in claim.own if not each.by_size]
    if not all(each.listed for each in claim.nearby) or not (compared or _covers(amount, addends, own)):
        return False
    if claim.addends is not None and _needs_no_name(amount, addends):
        return True
    if amount.lead_has(subjects.another) and not any(each.specific for each in own):
        return True
    if claim.nearby and not any(x.specific for x in claim.nearby) and subjects.another.search(claim.sentence):
        return bool(products & _union(claim.nearby)) or claim.addends is not None
    spoken = claim.own if own else claim.nearby or (amount.carried if claim.addends is None else ())
    specific = _union(each for each in spoken if each.specific)
    sized = _union(each for each in claim.nearby if each.by_size)
    families = [each for each in spoken if not each.specific and not each.products & specific]
    meant = (each.products if claim.addends else _narrowed(amount, each) for each in families)
    if products & specific.union(sized, *meant):
        return True
    if own and not (compared or amount.is_total):
        return False
    if _categories(amount, specific) & _categories(amount, products):
        returns = compared or amount.is_total or amount.lead_has(subjects.current)
        if any(each.specific for each in own) or not returns:
            return False
    quoted = {line.product for quote in evidence.quotes for line in quote.lines}
    if claim.addends is not None and not _categories(amount, products) & _categories(amount, quoted):
        return True  # An add-on is often described and not named.
    offered = evidence.in_play if len(products) > 1 or compared else quoted.union(evidence.discussed)
    return bool(products & amount.mentioned.union(offered))


def _needs_no_name(amount: AmountInReply, addends: Sequence[Addend]) -> bool:
    """Whether a worked-out amount is clear without its product's name beside it."""
    claim, evidence, products = amount.claim, amount.evidence, products_of(addends)
    if amount.is_former:
        return products <= evidence.in_play
    if not claim.nearby:  # A table's cell stands under its name, and a name may be cut to its last word.
        ends = (folded(name).rpartition(" ")[2] for name in products)
        known = products <= amount.spoken_of
        words = claim.sentence[: claim.start] if known and claim.once else claim.lead
        return ("|" in claim.lead and known) or any(x in words for x in ends)
    beginnings = {name[:2] for name in products} - {name[:2] for name in _union(claim.nearby)}
    if not claim.own and any(each in claim.before for each in beginnings):  # As in 助农的一年2244元.
        return products <= evidence.in_play
    named = filter(None, map(evidence.catalogue.get, _union(claim.nearby)))
    only_bought = not any(row.amounts for product in named for row in product.prices)
    recurring = all(each.figure and each.figure.months for each in addends)
    return only_bought and recurring and products <= evidence.in_play  # As in 每个摄像头每月18元.


def _covers(amount: AmountInReply, addends: Sequence[Addend], own: Sequence[NamedProducts]) -> bool:
    """A part is not the whole, and the whole is not one of its parts."""
    claim, subjects, quote = amount.claim, amount.cues.subjects, amount.evidence.quote
    products, partial = products_of(addends), amount.lead_has(subjects.partial)
    together = [x for pair in pairwise(claim.nearby) if pair[1].joined for x in pair if not x.by_size]
    single = partial or amount.is_difference or amount.clause_has(subjects.each_unit) or claim.once
    if together and together[-1] == claim.nearby[-1] and not single and not _has_all(products, together):
        return False
    if amount.is_total and not partial and len(products) == 1 and not _has_all(products, own):
        return False
    if len(products) > 1:
        alone = len(claim.own) == 1 and claim.own[0].specific and not claim.once
        return not alone or amount.is_total or amount.clause_has(subjects.joined) or _heads(amount, products)
    quoted = {line.product for line in quote.lines if line.monthly} if quote else set()
    if partial or claim.own or claim.counts or not any(x.figure and x.figure.months for x in addends):
        return True
    parts = [each for each in claim.nearby if each.products & quoted]
    whole = amount.clause_has(subjects.whole) or (amount.is_total and len(parts) > 1)
    return not (whole and products < quoted)


def _heads(amount: AmountInReply, products: frozenset[str]) -> bool:
    """Whether one product's name is the heading of a plan whose other parts the reply has already named."""
    return ":" in amount.claim.before and products <= amount.spoken_of


def _has_all(products: frozenset[str], names: Iterable[NamedProducts]) -> bool:
    return all(products & each.products for each in names)


def _union(names: Iterable[NamedProducts]) -> frozenset[str]:
    return frozenset().union(*(each.products for each in names))


def _narrowed(amount: AmountInReply, family: NamedProducts) -> frozenset[str]:
    """A family's name stands for those of it that are in play, if any are."""
    return family.products & (amount.evidence.in_play | amount.mentioned) or family.products


def _categories(amount: AmountInReply, names: Iterable[str]) -> set[str | None]:
    return {product.category for name in names if (product := amount.evidence.catalogue.get(name))}
