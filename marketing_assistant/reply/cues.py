"""Which side of a matter a message stresses. A cue chooses among true things to say, and changes nothing."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import cache

from marketing_assistant.catalog.names import size_of, with_size
from marketing_assistant.catalog.prices import MONTHS
from marketing_assistant.catalog.product import ADD_ON, Product
from marketing_assistant.frozen import Language
from marketing_assistant.quoting.availability import same_family
from marketing_assistant.quoting.targets import named_in
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.guard.statements import mentions
from marketing_assistant.text.dates import dates
from marketing_assistant.text.normalise import fold_with_origins, folded
from marketing_assistant.text.quantities import quantities
from marketing_assistant.wording import entry

_LEAST_QUOTED, _MOST_QUOTED = 5, 20
"""The characters of a message that a reply may repeat."""


def cue(facts: Facts, name: str, text: str | None = None) -> str:
    """The first words of the text, by default the message, that match a pattern of `cues.yaml`."""
    typed = facts.text if text is None else text
    found = _pattern(facts.state.language, name).search(folded(typed))
    return fold_with_origins(typed).as_typed(*found.span()) if found else ""


@cache
def _pattern(language: Language, name: str) -> re.Pattern[str]:
    """`re` keeps too few patterns, and would compile these again during turns."""
    return re.compile(entry(language, f"cues.{name}"))


def quotable(facts: Facts, words: str) -> str:
    """The words without whoever reports them, or nothing where they cannot be said back to the customer."""
    words = words.removeprefix(cue(facts, "reported_speech", words)).strip(" ，,。.？?！!：:")
    return (
        words if _LEAST_QUOTED <= len(words) <= _MOST_QUOTED and not cue(facts, "third_person", words) else ""
    )


def clauses(facts: Facts, text: str | None = None) -> list[str]:
    """The clauses of the text, by default the message."""
    parts = re.split(entry(facts.state.language, "cues.clause_end"), facts.text if text is None else text)
    return [each.strip() for each in parts if each.strip()]


def sum_named(
    text: str, monthly: Decimal, spread: int, periods: Sequence[int] = ()
) -> tuple[Decimal, int] | None:
    """A sum within a factor, `spread`, of a price, with its months: as stated, or the likeliest."""
    sums = (each for each in quantities(folded(text)) if each.dimension in ("money", "number"))
    readings = [
        (max(ratio, 1 / ratio), each.amount, months)
        for each in sums
        for months in ([round(each.months)] if each.months else periods or list(MONTHS.values()))
        if monthly and months and (ratio := each.amount / (monthly * months)) > 0
    ]
    return min(readings)[1:] if readings and min(readings)[0] <= spread else None


def products_named(facts: Facts, text: str | None = None) -> list[Product]:
    """The products that the text names beyond doubt. In a request for help, 微信 is no edition."""
    catalogue, words = facts.pricer.catalogue, facts.text if text is None else text
    named = named_in(catalogue, words)
    if not (named and facts.plan.help):
        return named
    in_play = (*facts.state.discussed, *(facts.offer.quote.products if facts.offer.quote else ()))
    meant = {each.name for match in mentions(catalogue, words, in_play) for each in match.products}
    return [each for each in named if each.name in meant]


def by_size(facts: Facts, text: str) -> list[Product]:
    """The products that bare sizes name, such as 50M or 30天: members of a quoted product's family."""
    quoted = facts.offer.quote.products if facts.offer.quote else ()
    shelf = (x for x in facts.pricer.catalogue.shelf() if x.category != ADD_ON)
    family = [x for x in shelf if any(same_family(x.name, name) for name in quoted)]
    sizes = filter(None, map(size_of, quantities(folded(text))))
    return list(dict.fromkeys(each for size in sizes for each in with_size(family, size)))


def time_named(facts: Facts, text: str | None = None) -> str:
    """The last day that the text names, as it was typed and with its time of day."""
    plain = fold_with_origins(facts.text if text is None else text)
    ahead = [each for each in dates(plain.text, facts.pricer.today) if each.day >= facts.pricer.today]
    if not ahead:
        return ""
    day = ahead[-1]
    return plain.as_typed(day.start, day.end) + cue(facts, "time_of_day", plain.text[day.end :])


def asks_the_floor(facts: Facts) -> bool:
    """Asking whether she may do something reads the same, but need not be about the price."""
    money = cue(facts, "about_money") or facts.offer.request or not cue(facts, "yes_or_no")
    return bool(money) and any(wish.kind == "floor" for wish in facts.plan.help)


def implied_questions(facts: Facts) -> list[str]:
    """The plain questions on policy behind a yes or a request for a text, as an FAQ would put them."""
    if not (facts.offer.quote and (facts.plan.help or facts.state.agreed or cue(facts, "settled"))):
        return []
    names = entry(facts.state.language, "cues.implied")
    return [facts.say(f"implied.{name}") for name in names if cue(facts, f"implied.{name}")]
