"""Questions on a line's static addresses, and on the cheapest line that has a feature."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from marketing_assistant.catalog.names import name_parts
from marketing_assistant.catalog.product import LINE, UPLINK, Product
from marketing_assistant.quoting.quote import Line, Quote
from marketing_assistant.reply.cues import clauses, cue
from marketing_assistant.reply.facts import Facts, Script
from marketing_assistant.reply.templates import picks, prices
from marketing_assistant.reply.templates.capacity import IPS
from marketing_assistant.reply.templates.picks import address_pack, monthly_price
from marketing_assistant.text.normalise import HAN, folded
from marketing_assistant.text.numerals import numerals

_MOST_TRIED = 8
"""The cheapest lines that are priced as whole plans in search of the cheapest plan."""


def addresses_text(facts: Facts, products: Sequence[Product]) -> str:
    """How many addresses a line has, and how to get more. A family stands by its quoted member."""
    say, lines = facts.say, [each for each in products if each.category == LINE]
    if len({name_parts(each.name)[0] for each in lines}) != 1 or not cue(facts, "how_many_ips"):
        return ""
    quoted = picks.quoted_line(facts, lines[0])
    line = next((each for each in lines if quoted and each.name == quoted.product), lines[0])
    count, pack = int(line.amount(IPS) or 0), address_pack(facts, line)
    said = [say("product.ips" if count else "product.no_ips", product=line.name, count=count)]
    if pack and (price := monthly_price(facts, pack)):
        said.append(say("product.more_ips", pack=pack.name, price=price))
    elif not count:
        said += [say("product.no_pack"), _cheapest(facts, uplink=0, ips=1)]
    return say.sentences(said)


def quoted_addresses(facts: Facts, quote: Quote, line: Line) -> str:
    """Those of the plan where packs add to them, and else the line's own with the way to more."""
    lines, count = prices.with_packs(quote, line, IPS)
    product = facts.pricer.catalogue.get(line.product)
    if product is None or lines[1:]:
        return facts.say("totals.ips", count=round(count * line.quantity))
    return addresses_text(facts, [product])


def cheapest_that_has(facts: Facts) -> str:
    """For a question on the cheapest line with some uplink, or with an address."""
    if not cue(facts, "must_have"):
        return ""
    wanted = (folded(cue(facts, "must_have", each)) for each in clauses(facts))
    uplink = max((each.value for words in wanted for each in numerals(words)), default=0)
    return _cheapest(facts, uplink, ips=int(bool(cue(facts, "about_ips"))))


def _cheapest(facts: Facts, uplink: float, ips: int) -> str:
    lines = (
        each
        for each in facts.pricer.catalogue.shelf(facts.state.focus, LINE)
        if (each.amount(UPLINK) or 0) >= uplink and (not ips or each.amount(IPS) or address_pack(facts, each))
    )
    plans = filter(None, (picks.deal_with(facts, each, ips=ips) for each in islice(lines, _MOST_TRIED)))
    able = (
        x for x in plans if not any(line.category == LINE and prices.too_small(x, line) for line in x.lines)
    )
    best = min(able, key=lambda each: each.paid_monthly, default=None)
    plan = prices.brief_text(facts.say, best, ahead=True) if best else ""
    return facts.say("product.cheapest_plan", plan=plan) * bool(plan)


def with_the_feature(facts: Facts) -> Script:
    """For a question on which product has something: the one whose description alone has words of it."""
    if not cue(facts, "which_has") or cue(facts, "must_have"):
        return Script()
    asked, shelf = _pairs(facts.text), facts.pricer.catalogue.shelf(facts.state.focus)
    shared = {each: asked & _pairs(picks.advantages(facts, each)) for each in shelf}
    holders = Counter(pair for pairs in shared.values() for pair in pairs)
    scores = {each: sum(holders[pair] == 1 for pair in pairs) for each, pairs in shared.items()}
    best = [each for each in shelf if 0 < scores[each] == max(scores.values())]
    if len(best) != 1 or not (price := monthly_price(facts, best[0])):
        return Script()
    text = facts.say(
        "product.has_it", product=best[0].name, merit=picks.advantages(facts, best[0]), price=price
    )
    return Script(body=text, products=(best[0].name,))


def _pairs(text: str) -> set[str]:
    """Each two Chinese characters in a row, and each Latin word with its number."""
    return set(re.findall(f"(?=([{HAN}]{{2}}|(?<![a-z])[a-z]+[0-9]*))", re.sub("[- ]", "", folded(text))))
