"""Prices by speed that may be added to a line's price, and not be a line's own."""

from collections import defaultdict
from decimal import Decimal

from marketing_assistant.catalog.product import ADD_ON, LINE
from marketing_assistant.importing.fields.names import PERIODS, SPEEDS
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary
from marketing_assistant.importing.layout.sections import names_a_line
from marketing_assistant.importing.structure.questions import ImportQuestions, import_choices
from marketing_assistant.importing.values.entry import PriceEntry, tidy_name
from marketing_assistant.importing.values.periods import PERIOD_MONTHS

_CHEAP = Decimal("0.6")


def _a_month(entry: PriceEntry) -> Decimal:
    own = (p.value / PERIOD_MONTHS[p.slot] for p in entry.prices if p.value and p.slot in PERIODS)
    return min(own, default=Decimal(0))


def _label(entry: PriceEntry) -> str:
    return tidy_name(*entry.context.labels[-1:], entry.text("name", "variant"), entry.edition)


def ask_about_surcharges(
    entries: list[PriceEntry], words: SheetVocabulary, questions: ImportQuestions
) -> None:
    """A tariff's first tiers are lines. Later ones under other words are in doubt unless they are an edition.

    So is an edition that costs far less than the plain line of its speed.
    """
    tariffs: dict[object, list[PriceEntry]] = defaultdict(list)
    for entry in entries:
        by_title = "name" not in entry.fields or names_a_line(entry.context.family, words)
        if (
            entry.values.get("category") == LINE
            and by_title
            and entry.fields.isdisjoint(("series", "scenario", "category"))
        ):
            tariffs[entry.context.scope, entry.context.family].append(entry)
    for tiers in tariffs.values():
        first = _label(tiers[0])
        lines = {each.attributes.get("downlink_mbps"): each for each in tiers if _label(each) == first}
        plain = not words.mentions("edition_word", first) or words.mentions("plain_edition", first)
        labelled: dict[str, list[PriceEntry]] = defaultdict(list)
        for entry in tiers:
            labelled[_label(entry)].append(entry)
        for label, own in labelled.items():
            if label in ("", first) or words.mentions("line", label):
                continue
            pairs = [(each, lines.get(each.attributes.get("downlink_mbps"))) for each in own]
            cheap = any(line and 0 < _a_month(each) < _CHEAP * _a_month(line) for each, line in pairs)
            titled = own[0].context.labels[-1:] != tiers[0].context.labels[-1:]
            unknown = titled and not words.mentions("edition_word", label)
            if unknown or (cheap and (plain or words.mentions("service_word", label))):
                options = import_choices(*(("surcharge", "line") if cheap else ("line", "surcharge")))
                ruling = questions.ask("surcharge", [label], options, label=label)
                for entry, line in pairs:
                    entry.doubts += filter(None, [ruling.doubt])
                    _settle(
                        entry, label, ruling.value == "surcharge", [line] if line else list(lines.values())
                    )


def _settle(entry: PriceEntry, label: str, is_surcharge: bool, lines: list[PriceEntry]) -> None:
    family = entry.context.family
    missing = [word for word in label.split() if word not in entry.name]
    entry.name = tidy_name(family, *missing, entry.name.removeprefix(family))
    if is_surcharge:
        entry.values |= {"category": ADD_ON, "parents": tuple(line.name for line in lines)}
        entry.attributes = {
            key: each
            for key, each in entry.attributes.items()
            if key not in (*SPEEDS, "dedicated", "static_ips")
        }
        entry.prices = [price for price in entry.prices if price.slot in PERIODS]
