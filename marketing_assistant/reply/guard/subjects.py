"""Whether the words give a sum for other products than those that it is the price of."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from marketing_assistant.reply.guard.claims import NamedProducts
from marketing_assistant.reply.guard.context import AmountInReply
from marketing_assistant.reply.guard.figures import Addend, products_of
from marketing_assistant.text.normalise import folded


def is_of_other_products(amount: AmountInReply, addends: Sequence[Addend], compared: bool) -> bool:
    claim, products = amount.claim, products_of(addends)
    if not all(each.listed for each in claim.nearby):
        return True
    if amount.is_former:
        return not products <= amount.evidence.in_play
    if not compared and _confuses_part_and_whole(amount, addends):
        return True
    if not any(each.specific for each in claim.own) and _is_described(amount, products):
        return False
    return _names_another(amount, addends, compared) or _is_unannounced(amount, products, compared)


def _is_described(amount: AmountInReply, products: frozenset[str]) -> bool:
    """The words point away from the last name: 高一档, or a name cut short, as in 助农的一年2244元."""
    claim, another = amount.claim, amount.cues.subjects.another
    vague = claim.nearby and not any(each.specific for each in claim.nearby)
    if amount.lead_has(another) or (vague and claim.addends and another.search(claim.sentence)):
        return True
    words = claim.sentence[: claim.start] if claim.once and not claim.nearby else claim.lead
    short = {x for name in products for x in (name[:2], folded(name).rpartition(" ")[2])}
    named = "".join(map(folded, _union(claim.nearby)))
    return bool(claim.addends) and any(x in words and x not in named and not x[0].isdigit() for x in short)


def _names_another(amount: AmountInReply, addends: Sequence[Addend], compared: bool) -> bool:
    """Of the names of one category, the last one counts. A difference may be any of theirs."""
    claim, products = amount.claim, products_of(addends)
    own = [each for each in claim.own if not each.by_size]
    spoken = claim.nearby or (() if claim.addends else amount.carried)
    rivals = [x for x in spoken if _categories(amount, x.products) & _categories(amount, products)]
    exact = [each for each in rivals if each.specific or (each.by_size and each.products & products)]
    if exact:
        if products & _union(exact if compared or amount.is_total else exact[-1:]):
            return False
        returns = compared or amount.is_total or amount.lead_has(amount.cues.subjects.current)
        return not returns or any(each.specific for each in own)
    if not own or compared or amount.is_total or products & _union(claim.own):
        return False
    named = filter(None, map(amount.evidence.catalogue.get, _union(own)))
    only_bought = not any(row.amounts for product in named for row in product.prices)
    recurring = all(each.figure and each.figure.months for each in addends)
    return not (only_bought and recurring)  # As in 每个摄像头每月18元, which is for storage.


def _is_unannounced(amount: AmountInReply, products: frozenset[str], compared: bool) -> bool:
    """The price of what could replace a quoted product is heard as that one's, unless the reply names it."""
    claim, evidence = amount.claim, amount.evidence
    quoted = {line.product for quote in evidence.quotes for line in quote.lines}
    known = amount.mentioned.union(quoted, evidence.discussed)
    if len(products) > 1 or compared:
        known |= evidence.in_play
    for each in claim.nearby or amount.carried:
        in_play = each.products & (evidence.in_play | amount.mentioned)
        known |= each.products if each.by_size else in_play or each.products
    if not claim.addends:
        return not products & known
    is_summary = len(products) > 1 or "|" in claim.lead  # A total, or a table's cell under its name.
    known |= amount.spoken_of if is_summary else _union((*amount.named, *claim.nearby))
    return bool(_categories(amount, products - known) & _categories(amount, quoted))


def _confuses_part_and_whole(amount: AmountInReply, addends: Sequence[Addend]) -> bool:
    claim, subjects, quote = amount.claim, amount.cues.subjects, amount.evidence.quote
    products, partial = products_of(addends), amount.lead_has(subjects.partial)
    together = [x for pair in pairwise(claim.nearby) if pair[1].joined for x in pair if not x.by_size]
    single = (
        partial or claim.once or amount.lead_has(subjects.difference) or amount.lead_has(subjects.another)
    )
    single = single or amount.clause_has(subjects.each_unit)
    if together and together[-1] == claim.nearby[-1] and not single and not _has_all(products, together):
        return True
    if len(products) > 1:
        alone = len(claim.own) == 1 and claim.own[0].specific and not claim.once
        heads_a_plan = ":" in claim.before and products <= amount.spoken_of
        return alone and not (amount.is_total or amount.clause_has(subjects.joined) or heads_a_plan)
    if partial:
        return False
    if amount.is_total and not _has_all(products, (each for each in claim.own if not each.by_size)):
        return True
    recurring = any(each.figure and each.figure.months for each in addends)
    quoted = {x.product for x in quote.lines if (x.monthly if recurring else x.one_off)} if quote else set()
    parts = [each for each in claim.nearby if each.products & quoted]
    sums_up = amount.clause_has(subjects.summed) and (len(parts) > 1 or amount.names_no_part)
    return (
        products < quoted
        and not (claim.own or claim.counts)
        and (sums_up or amount.clause_has(subjects.whole))
    )


def _has_all(products: frozenset[str], names: Iterable[NamedProducts]) -> bool:
    return all(products & each.products for each in names)


def _union(names: Iterable[NamedProducts]) -> frozenset[str]:
    return frozenset().union(*(each.products for each in names))


def _categories(amount: AmountInReply, names: Iterable[str]) -> set[str | None]:
    return {product.category for name in names if (product := amount.evidence.catalogue.get(name))}
