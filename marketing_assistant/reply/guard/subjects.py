"""Whether the words give a sum for other products than those that it is the price of."""

from collections.abc import Iterable, Sequence
from itertools import chain, pairwise

from marketing_assistant.catalog.product import LINE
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
    free = _free(amount, addends, products)
    scopes = (_is_said_of_one, _leaves_out, _changes_subject)
    if not compared and (
        any(wrong(amount, products, free) for wrong in scopes) or _is_ill_matched(amount, addends)
    ):
        return True
    if not any(each.specific for each in claim.own) and _is_described(amount, products):
        return False
    charged = products - free or products
    return _names_another(amount, addends, charged, compared) or _is_unannounced(amount, products, compared)


def _free(amount: AmountInReply, addends: Sequence[Addend], *products: frozenset[str]) -> frozenset[str]:
    """The products that add nothing to such a sum, whether it is recurring or one-off."""
    evidence, recurring = amount.evidence, any(each.figure and each.figure.months for each in addends)
    known = amount.spoken_of.union(*products, *(products_of(x.addends or ()) for x in amount.previous))
    rows = {each.name: each.price for each in evidence.products(known - evidence.quoted)}
    free = {name for name, row in rows.items() if not (row.amounts if recurring else row.one_off)}
    return frozenset(
        free | {x.product for x in evidence.lines if not (x.monthly if recurring else x.one_off)}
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
    is_sum = compared or (amount.is_total and len(products) > 1)
    if not own or is_sum or products & meant_by((*claim.own, *own)):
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
    described = not amount.names_no_part and LINE not in evidence.categories(products)  # As in 32路的一台.
    known |= amount.spoken_of if is_summary or described else meant_by((*amount.named, *claim.nearby))
    return bool(evidence.categories(products - known) & evidence.categories(evidence.quoted))


def _is_said_of_one(amount: AmountInReply, products: frozenset[str], free: frozenset[str]) -> bool:
    """Several products' sum is given for one, unless that one heads a plan whose parts have been named."""
    claim, subjects, charged = amount.claim, amount.cues.subjects, products - free
    if len(charged) < 2 or len(claim.own) != 1 or amount.clause_has(subjects.joined):
        return False
    if amount.is_total and not (
        claim.is_item and claim.lead_counts and not amount.clause_has(subjects.summed)
    ):
        return False
    if not claim.is_item:
        return claim.own[0].specific and not claim.once
    counted = any(each.counts for each in (*amount.previous, claim))
    return counted or not (":" in claim.sentence[: claim.start] and charged <= amount.spoken_of)


def _leaves_out(amount: AmountInReply, products: frozenset[str], free: frozenset[str]) -> bool:
    """The words are of several products or of the whole quote, and the sum lacks one that is not `free`."""
    claim, subjects, quoted = amount.claim, amount.cues.subjects, amount.evidence.in_quote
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
    if claim.own or claim.counts or not products < quoted - free:
        return False
    listed = (x for x in amount.just_named if x.products & quoted and not amount.lead_has(subjects.one_more))
    return amount.clause_has(subjects.whole) or not (apart or _has_all(products | free, listed))


def _changes_subject(amount: AmountInReply, products: frozenset[str], free: frozenset[str]) -> bool:
    """With only a price's words before it, it is for what the previous amount was, or else for the quote."""
    subjects = amount.cues.subjects
    bare = not amount.claim.own and subjects.is_plain(amount.claim.lead)
    if not bare or amount.to_staff or amount.clause_has(subjects.differs):
        return False
    if not amount.previous:
        carried = meant_by(each for each in amount.carried if each.specific)
        goes_on = carried and carried - free <= products and not amount.clause_has(subjects.summed)
        return products < amount.evidence.in_quote - free and not goes_on
    sums = [each.addends or () for each in amount.previous]
    last = products_of(sums[-1] if all(each.factor > 0 for each in sums[-1]) else ()) - free
    further = products - free - _free(amount, sums[-1], products) - products_of(chain(*sums))
    return bool(last and (last - products or (further and not amount.is_total)))


def _is_ill_matched(amount: AmountInReply, addends: Sequence[Addend]) -> bool:
    """Something is counted twice, or a whole quote's one-off fee is added to the price of a part of it."""
    added = [each.figure for each in addends if each.factor > 0 and each.figure and each.value]
    if len(added) < len(addends) or amount.lead_has(amount.cues.subjects.one_more):
        return False
    evidence, fees = amount.evidence, [each for each in added if not each.months]
    totals, lines = ([each for each in added if each.kind == kind] for kind in ("total", "line"))
    twice = any(x.months == line.months and line.products < x.products for x in totals for line in lines)
    rented = evidence.categories(name for each in added if each.months for name in each.products)
    charged = products_of(map(Addend, set(fees) & set(totals))) - _free(amount, addends)
    return (
        twice or len(set(map(id, fees))) < len(fees) or bool(rented and evidence.categories(charged) - rented)
    )


def _has_all(products: frozenset[str], names: Iterable[NamedProducts]) -> bool:
    return all(products & each.products for each in names)
