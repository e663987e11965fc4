"""Whether the words give a sum for other products than those that it is the price of."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from marketing_assistant.catalog.product import LINE
from marketing_assistant.reply.guard.claims import NamedProducts, meant_by
from marketing_assistant.reply.guard.context import AmountInReply
from marketing_assistant.reply.guard.figures import Addend, products_of
from marketing_assistant.text.normalise import folded


def is_of_other_products(amount: AmountInReply, addends: Sequence[Addend], compared: bool) -> bool:
    claim, products = amount.claim, products_of(addends)
    if not all(each.listed for each in claim.nearby):
        return True
    if _goes_on(amount, products):
        return False
    free = _free(amount, addends, products)
    scopes = (_is_said_of_one, _is_not_the_named_part, _leaves_out, _changes_subject, _is_broken_down_further)
    if not (compared or amount.to_staff) and any(wrong(amount, products, free) for wrong in scopes):
        return True
    if not any(each.specific for each in claim.own) and _is_described(amount, products):
        return False
    charged = products - free or products
    return _names_another(amount, addends, charged, compared) or _is_unannounced(amount, products, compared)


def _goes_on(amount: AmountInReply, products: frozenset[str]) -> bool:
    """It is for the same products as the previous amount, and nothing has been named since."""
    if not (amount.previous and amount.claim.addends) or amount.clause_has(amount.cues.subjects.whole):
        return False
    last = amount.previous[-1]
    return products_of(last.addends or ()) == products and last.nearby == amount.claim.nearby


def _free(amount: AmountInReply, addends: Sequence[Addend], products: frozenset[str]) -> frozenset[str]:
    """The products that add nothing to such a sum, whether it is recurring or one-off."""
    figures = [each.figure for each in addends if each.figure]
    if not figures:
        return frozenset()
    known = amount.spoken_of | amount.priced | products
    return amount.evidence.free(known, figures[0], recurring=any(each.months for each in figures))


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
    if claim.addends:  # A common word, such as 服务, tells against it only where the deal has such a product.
        dealt = frozenset() if amount.to_staff else evidence.quoted | amount.mentioned
        own = [each for each in own if each.specific or each.products & dealt]
        own = own or [each for each in amount.just_named if each.specific]
    is_sum = compared or (amount.is_total and len(products) > 1)
    if not own or is_sum or products & meant_by((*claim.own, *own)):
        return False
    only_bought = not any(row.amounts for row in amount.evidence.rows(meant_by(own)))
    recurring = all(each.figure and each.figure.months for each in addends)
    return not (only_bought and recurring)  # As in 每个摄像头每月18元, which is for storage.


def _is_unannounced(amount: AmountInReply, products: frozenset[str], compared: bool) -> bool:
    """The price of what could replace a quoted product is heard as that one's, unless the reply names it."""
    claim, evidence = amount.claim, amount.evidence
    known = amount.mentioned.union(evidence.quoted, evidence.discussed, amount.priced)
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


def _is_not_the_named_part(amount: AmountInReply, products: frozenset[str], free: frozenset[str]) -> bool:
    """Right after one of the quote's parts stands the total, or under its name another part's price.

    A line may name the whole plan, unless the sentence has already given that price.
    """
    claim, subjects, evidence = amount.claim, amount.cues.subjects, amount.evidence
    heading = subjects.heading.fullmatch(claim.sentence[: claim.start]) and not amount.previous
    words = claim.lead if heading or claim.is_item else claim.before
    names = [each for each in (amount.named if heading else claim.own) if not (each.by_size or each.aside)]
    if not (claim.addends and names) or subjects.with_the_rest.search(words) or subjects.whole.search(words):
        return False
    if not _has_all(products, names):
        return bool(heading) and names[0].specific and not products & meant_by(names)
    kinds = evidence.categories(meant_by(names) & products)
    is_total = len(products - free) > 1 and any(x.figure and x.figure.kind == "total" for x in claim.addends)
    repeated = any(each.addends == claim.addends for each in amount.previous)
    return is_total and len(kinds) == 1 and (LINE not in kinds or repeated)


def _is_broken_down_further(amount: AmountInReply, products: frozenset[str], free: frozenset[str]) -> bool:
    """As in 一次性A元，含枪机和交换机: the words after it list a quoted product that the sum lacks."""
    claim, evidence = amount.claim, amount.evidence
    if claim.own or not amount.cues.subjects.breakdown.match(claim.sentence, claim.end):
        return False
    listed = amount.statement.names_in(claim.end, f"{claim.sentence};".index(";", claim.end))
    parts = [x for x in listed if x.products & evidence.in_quote - free and not (x.aside or x.by_size)]
    return products < evidence.in_quote and not _has_all(products, parts)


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
    claim, subjects = amount.claim, amount.cues.subjects
    unnamed = claim.addends and amount.follows_on and not any(x.start >= claim.since for x in amount.named)
    bare = subjects.is_plain(claim.lead) or (unnamed and amount.clause_has(subjects.summed))
    if claim.own or not bare or amount.clause_has(subjects.differs):
        return False
    if not amount.previous:
        carried = meant_by(each for each in amount.carried if each.specific)
        goes_on = carried and carried - free <= products and not amount.clause_has(subjects.summed)
        return products < amount.evidence.in_quote - free and not goes_on
    sums = [each.addends or () for each in amount.previous]
    latest = next((x for x in reversed(sums) if all(each.factor > 0 for each in x)), ())
    last = products_of(latest) - free
    further = products - free - _free(amount, latest, products) - amount.priced
    return bool(last and (last - products or (further and not amount.is_total)))


def _has_all(products: frozenset[str], names: Iterable[NamedProducts]) -> bool:
    return all(products & each.products for each in names)
