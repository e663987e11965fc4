"""Whether the words give a sum for other products than those that it is the price of."""

from collections.abc import Iterable, Sequence
from itertools import chain, pairwise, permutations

from marketing_assistant.reply.guard.claims import NamedProducts, meant_by
from marketing_assistant.reply.guard.context import AmountInReply
from marketing_assistant.reply.guard.figures import Addend, products_of
from marketing_assistant.text.normalise import folded


def is_of_other_products(amount: AmountInReply, addends: Sequence[Addend], compared: bool) -> bool:
    claim, products = amount.claim, products_of(addends)
    if not all(each.listed for each in claim.nearby):
        return True
    if amount.is_former:
        return not products <= amount.evidence.in_play
    free = _free(amount, recurring=any(each.figure and each.figure.months for each in addends))
    if not compared and (
        _is_said_of_one(amount, products - free)
        or _leaves_out(amount, products, free)
        or _changes_subject(amount, products, free)
        or _is_ill_matched(amount, addends)
    ):
        return True
    if not any(each.specific for each in claim.own) and _is_described(amount, products):
        return False
    charged = products - free or products
    return _names_another(amount, addends, charged, compared) or _is_unannounced(amount, products, compared)


def _free(amount: AmountInReply, recurring: bool, also: Iterable[str] = ()) -> frozenset[str]:
    """The products that add nothing to a recurring price, or to a one-off one."""
    evidence = amount.evidence
    known = amount.spoken_of.union(also, *(products_of(each.addends or ()) for each in amount.previous))
    prices = {each.name: each.price for each in evidence.products(known - evidence.quoted)}
    unquoted = (name for name, row in prices.items() if not (row.amounts if recurring else row.one_off))
    return frozenset(x.product for x in evidence.lines if not (x.monthly if recurring else x.one_off)).union(
        unquoted
    )


def _is_described(amount: AmountInReply, products: frozenset[str]) -> bool:
    """The words point away from the last name: 高一档, or a name cut short, as in 助农的一年2244元."""
    claim, another = amount.claim, amount.cues.subjects.another
    vague = claim.nearby and not any(each.specific for each in claim.nearby)
    if amount.lead_has(another) or (vague and claim.addends and another.search(claim.sentence)):
        return True
    words = claim.sentence[: claim.start] if claim.once and not claim.nearby else claim.lead
    short = {x for name in products for x in (name[:2], folded(name).rpartition(" ")[2])}
    named = "".join(map(folded, meant_by(claim.nearby)))
    return bool(claim.addends) and any(x in words and x not in named and not x[0].isdigit() for x in short)


def _names_another(
    amount: AmountInReply, addends: Sequence[Addend], charged: frozenset[str], compared: bool
) -> bool:
    """Of the names of one category, the last one counts. A difference may be any of theirs."""
    claim, evidence, products = amount.claim, amount.evidence, products_of(addends)
    own = [each for each in claim.own if not each.by_size]
    spoken = claim.nearby or (() if claim.addends else amount.carried)
    rivals = [x for x in spoken if evidence.categories(x.products) & evidence.categories(charged)]
    exact = [each for each in rivals if each.specific or (each.by_size and each.products & products)]
    if exact:
        follows_on = own or amount.follows_on
        meant = exact[-1:] if follows_on and not (compared or amount.is_total) else exact
        if products & meant_by(meant if follows_on or not claim.addends else (*amount.named, *meant)):
            return False
        returns = compared or amount.is_total or amount.lead_has(amount.cues.subjects.current)
        return not returns or any(each.specific for each in own)
    own = own or (amount.just_named if claim.addends else [])
    if (
        not own
        or compared
        or (amount.is_total and len(products) > 1)
        or products & meant_by((*claim.own, *own))
    ):
        return False
    only_bought = not any(row.amounts for row in amount.evidence.rows(meant_by(own)))
    recurring = all(each.figure and each.figure.months for each in addends)
    return not (only_bought and recurring)  # As in 每个摄像头每月18元, which is for storage.


def _is_unannounced(amount: AmountInReply, products: frozenset[str], compared: bool) -> bool:
    """The price of what could replace a quoted product is heard as that one's, unless the reply names it."""
    claim, evidence = amount.claim, amount.evidence
    known = amount.mentioned.union(evidence.quoted, evidence.discussed)
    if len(products) > 1 or compared:
        known |= evidence.in_play
    for each in claim.nearby or amount.carried:
        in_play = each.products & (evidence.in_play | amount.mentioned)
        known |= each.products if each.by_size else in_play or each.products
    if not claim.addends or amount.to_staff:
        return not (claim.addends or products & known)
    is_summary = len(products) > 1 or "|" in claim.lead  # A total, or a table's cell under its name.
    known |= amount.spoken_of if is_summary else meant_by((*amount.named, *claim.nearby))
    return bool(evidence.categories(products - known) & evidence.categories(evidence.quoted))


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
    return amount.clause_has(subjects.whole) or (
        not (apart or amount.lead_has(subjects.one_more))
        and not _has_all(products | free, (x for x in amount.just_named if x.products & quoted))
    )


def _changes_subject(amount: AmountInReply, products: frozenset[str], free: frozenset[str]) -> bool:
    """With only a price's words before it, it is for what the previous amount was, or else for the quote."""
    claim, subjects, quote = amount.claim, amount.cues.subjects, amount.evidence.quote
    if (
        claim.own
        or amount.to_staff
        or not subjects.plain.fullmatch(claim.lead)
        or amount.clause_has(subjects.differs)
    ):
        return False
    if amount.previous:
        sums = [each.addends or () for each in amount.previous]
        last = products_of(sums[-1]) if all(each.factor > 0 for each in sums[-1]) else frozenset()
        free_there = _free(
            amount, recurring=any(x.figure and x.figure.months for x in sums[-1]), also=products
        )
        further = products - free - free_there - products_of(chain(*sums))
        return bool(last - free and (last - free - products or (further and not amount.is_total)))
    quoted = {line.product for line in quote.lines} if quote else set()
    carried = meant_by(each for each in amount.carried if each.specific)
    goes_on = carried and carried - free <= products and not amount.clause_has(amount.cues.subjects.summed)
    return products < quoted - free and not goes_on


def _is_ill_matched(amount: AmountInReply, addends: Sequence[Addend]) -> bool:
    """Something is counted twice, or a whole quote's one-off fee is added to the price of a part of it."""
    added = [each.figure for each in addends if each.factor > 0 and each.figure and each.value]
    if len(added) < len(addends) or amount.lead_has(amount.cues.subjects.one_more):
        return False
    categories, free = amount.evidence.categories, _free(amount, recurring=True)
    rented = categories(name for each in added if each.months for name in each.products)
    return any(
        (one is other and not one.months)
        or (
            one.kind == "total"
            and other.kind == "line"
            and one.months == other.months
            and other.products < one.products
        )
        or (
            one.kind == "total"
            and other.months
            and not one.months
            and categories(one.products - free) - rented
        )
        for one, other in permutations(added, 2)
    )


def _has_all(products: frozenset[str], names: Iterable[NamedProducts]) -> bool:
    return all(products & each.products for each in names)
