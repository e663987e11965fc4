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
    recurring = any(each.figure and each.figure.months for each in addends)
    lines = (line for quote in amount.evidence.quotes for line in quote.lines)
    free = frozenset(line.product for line in lines if not (line.monthly if recurring else line.one_off))
    if not compared and (_is_said_of_one(amount, products - free) or _leaves_out(amount, products, free)):
        return True
    if not any(each.specific for each in claim.own) and _is_described(amount, products):
        return False
    charged = products - free or products
    return _names_another(amount, addends, charged, compared) or _is_unannounced(amount, products, compared)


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


def _names_another(
    amount: AmountInReply, addends: Sequence[Addend], charged: frozenset[str], compared: bool
) -> bool:
    """Of the names of one category, the last one counts. A difference may be any of theirs."""
    claim, products = amount.claim, products_of(addends)
    own = [each for each in claim.own if not each.by_size]
    spoken = claim.nearby or (() if claim.addends else amount.carried)
    rivals = [x for x in spoken if _categories(amount, x.products) & _categories(amount, charged)]
    exact = [each for each in rivals if each.specific or (each.by_size and each.products & products)]
    if exact:
        follows_on = own or amount.cues.subjects.plain.fullmatch(claim.before)
        meant = exact[-1:] if follows_on and not (compared or amount.is_total) else exact
        if products & _union(meant if follows_on or not claim.addends else (*amount.named, *meant)):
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
    if not claim.addends or amount.to_staff:
        return not (claim.addends or products & known)
    is_summary = len(products) > 1 or "|" in claim.lead  # A total, or a table's cell under its name.
    known |= amount.spoken_of if is_summary else _union((*amount.named, *claim.nearby))
    return bool(_categories(amount, products - known) & _categories(amount, quoted))


def _is_said_of_one(amount: AmountInReply, products: frozenset[str]) -> bool:
    """Several products' sum is given for one, unless that one heads a plan whose parts have been named."""
    claim = amount.claim
    if (
        len(products) < 2
        or len(claim.own) != 1
        or amount.is_total
        or amount.clause_has(amount.cues.subjects.joined)
    ):
        return False
    if not claim.is_item:
        return claim.own[0].specific and not claim.once
    counted = any(each.counts for each in (*amount.previous, claim))
    return counted or not (":" in claim.sentence[: claim.start] and products <= amount.spoken_of)


def _leaves_out(amount: AmountInReply, products: frozenset[str], free: frozenset[str]) -> bool:
    """The words are of several products or of the whole quote, and the sum lacks one that is not `free`."""
    claim, subjects, quote = amount.claim, amount.cues.subjects, amount.evidence.quote
    if amount.lead_has(subjects.partial):
        return False
    together = [x for pair in pairwise(claim.nearby) if pair[1].joined for x in pair if not x.by_size]
    apart = claim.once or amount.clause_has(subjects.each_unit) or amount.lead_has(subjects.difference)
    if together and together[-1] == claim.nearby[-1] and not (apart or amount.lead_has(subjects.another)):
        return not _has_all(products | free, together)
    if len(products) > 1:
        return False
    if amount.is_total and not _has_all(products | free, (x for x in claim.own if not x.by_size)):
        return True
    quoted = {line.product for line in quote.lines} if quote else set()
    if claim.own or claim.counts or not products < quoted - free:
        return False
    several = sum(bool(each.products & quoted) for each in claim.nearby) > 1
    goes_on = any(products_of(x.addends or ()) == quoted for x in amount.previous[-1:])
    return (
        amount.clause_has(subjects.whole)
        or (amount.clause_has(subjects.summed) and (several or amount.names_no_part))
        or (goes_on and bool(subjects.plain.fullmatch(claim.lead)))
    )


def _has_all(products: frozenset[str], names: Iterable[NamedProducts]) -> bool:
    return all(products & each.products for each in names)


def _union(names: Iterable[NamedProducts]) -> frozenset[str]:
    return frozenset().union(*(each.products for each in names))


def _categories(amount: AmountInReply, names: Iterable[str]) -> set[str | None]:
    return {product.category for name in names if (product := amount.evidence.catalogue.get(name))}
