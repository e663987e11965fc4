"""Prices for each Mbps: those by bands of speed, and those that only fall as the speed rises."""

import math
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

from marketing_assistant.catalog.product import LINE, PER_MBPS, Doubt
from marketing_assistant.importing.fields.cells import Unreadable, speed_range
from marketing_assistant.importing.fields.names import PERIODS
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary
from marketing_assistant.importing.readers.rows import worded
from marketing_assistant.importing.structure.column import Column
from marketing_assistant.importing.structure.questions import ImportQuestions, import_choices
from marketing_assistant.importing.values.entry import PriceEntry, StatedPrice, tidy_name

_Tier = tuple[PriceEntry, StatedPrice]


def _falls(slower: _Tier, faster: _Tier) -> bool:
    (down, up), (more_down, more_up) = (
        [float(entry.attributes.get(way, 0)) for way in ("downlink_mbps", "uplink_mbps")]
        for entry, _ in (slower, faster)
    )
    return down < more_down and up <= more_up and (slower[1].value or 0) > (faster[1].value or 0)


def join_bands(entries: list[PriceEntry], words: SheetVocabulary, questions: ImportQuestions) -> None:
    """Rates for 10-50M and 51-100M are one line of any speed, unless each is only for the Mbps in it."""
    for entry in entries:
        rates = [price for price in entry.prices if price.terms.per_mbps and price.slot in PERIODS]
        if not rates or "downlink_mbps" in entry.attributes:
            continue
        entry.values["unit"] = PER_MBPS
        if words.mentions("leased", entry.name):
            entry.attributes.setdefault("dedicated", True)
        try:
            least, _ = speed_range(entry.size, "") or (0, 0)
        except Unreadable:
            entry.doubts.append(Doubt(kind="per_mbps", reason=worded("doubt.per_mbps")))
            continue
        for price in entry.prices:
            price.terms = replace(price.terms, min_quantity=math.ceil(least) or None)
        entry.name, entry.size = tidy_name(entry.name.replace(entry.size, "")), ""
        reason = worded("doubt.bands", name=entry.name)
        if kind := questions.check("bands", [reason]):
            entry.doubts.append(Doubt(kind=kind, reason=reason))


def ask_about_rates(entries: list[PriceEntry], questions: ImportQuestions) -> None:
    columns: dict[tuple[Column, object], list[_Tier]] = defaultdict(list)
    for entry in entries:
        is_line = entry.values.get("category") == LINE and "downlink_mbps" in entry.attributes
        for price in (
            entry.prices if is_line and entry.values.get("unit") != PER_MBPS and not entry.has_rate else ()
        ):
            if price.column and price.value and price.slot in PERIODS and not price.terms.per_mbps:
                family = entry.text("series", "name", "variant"), entry.context, entry.edition
                columns[price.column, (family, price.slot, price.terms.conditions)].append((entry, price))
    for (column, _), tiers in columns.items():
        tiers.sort(key=lambda tier: float(tier[0].attributes["downlink_mbps"]))
        if len(tiers) > 1 and all(_falls(*pair) for pair in pairwise(tiers)):
            options = import_choices("per_mbps", "line")
            ruling = questions.ask("rate", [column.header], options, header=column.header)
            column.asked = True
            for entry, price in tiers:
                entry.doubts += filter(None, [ruling.doubt])
                price.terms = replace(price.terms, per_mbps=ruling.value == "per_mbps")
