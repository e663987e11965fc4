"""Charges that a tariff gives apart from its tiers, and that may be part of every line's price."""

from collections import defaultdict
from dataclasses import replace

from marketing_assistant.importing.fields.cells import yuan
from marketing_assistant.importing.fields.names import PERIODS
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary, fold
from marketing_assistant.importing.layout.sections import unnumbered
from marketing_assistant.importing.structure.questions import ImportQuestions, import_choices
from marketing_assistant.importing.values.entry import PriceEntry, StatedPrice
from marketing_assistant.importing.values.periods import PERIOD_MONTHS


def _part(entry: PriceEntry, words: SheetVocabulary) -> str:
    found = words.words["price_part"].search(fold(entry.context.section.title))
    return found[0][:2] if found and len(found[0]) > 1 else ""


def join_parts(
    entries: list[PriceEntry], words: SheetVocabulary, questions: ImportQuestions
) -> list[PriceEntry]:
    """One speed in sections such as 端口费 and 电路费 may be one line, which costs their sum."""
    tiers: dict[object, list[PriceEntry]] = defaultdict(list)
    for entry in entries:
        if "name" not in entry.fields and (speed := entry.attributes.get("downlink_mbps")):
            context = entry.context
            tiers[context.section.parent, context.conditions, speed, entry.edition].append(entry)
    joined = set()
    for first, *later in tiers.values():
        parts = [each for each in later if _part(each, words) not in ("", _part(first, words))]
        if not parts:
            continue
        titles = [unnumbered(each.context.section.title) for each in (first, *parts)]
        ruling = questions.ask("parts", titles, import_choices("sum", "apart"), titles="、".join(titles))
        for entry in (first, *parts):
            entry.doubts += filter(None, [ruling.doubt])
        for part in parts if ruling.value == "sum" else ():
            first.prices = [_with_part(price, part) for price in first.prices]
            first.prices += [price for price in part.prices if price.slot == "one_off"]
            first.doubts += part.doubts
            joined.add(id(part))
    return [entry for entry in entries if id(entry) not in joined]


def _with_part(price: StatedPrice, part: PriceEntry) -> StatedPrice:
    """The sum is unknown where the part has no amount on the same terms."""
    if price.slot not in PERIODS or price.value is None:
        return price
    same = [p for p in part.prices if (p.slot, p.terms.conditions) == (price.slot, price.terms.conditions)]
    more = next((p.value for p in same if len(same) == 1 or p.terms.level == price.terms.level), None)
    return replace(price, value=None if more is None else price.value + more)


def add_noted_charge(entry: PriceEntry, text: str, charge: StatedPrice, questions: ImportQuestions) -> None:
    """A note such as 另收线路月租500元/月 may be for every customer, or only for some."""
    ruling = questions.ask("noted_charge", [text], import_choices("always", "sometimes"), text=text)
    entry.doubts += filter(None, [ruling.doubt])
    for price in entry.prices if ruling.value == "always" else ():
        if price.slot in PERIODS and price.value and charge.value:
            more = charge.value * PERIOD_MONTHS[price.slot] / PERIOD_MONTHS[charge.slot]
            price.value += yuan(more)
