"""Prices that fall as the speed rises, which are likely to be for each Mbps."""

from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

from marketing_assistant.catalog.product import LINE, PER_MBPS
from marketing_assistant.importing.fields.names import PERIODS
from marketing_assistant.importing.structure.column import Column
from marketing_assistant.importing.structure.questions import ImportQuestions, import_choices
from marketing_assistant.importing.values.entry import PriceEntry, StatedPrice

_Tier = tuple[PriceEntry, StatedPrice]


def _falls(slower: _Tier, faster: _Tier) -> bool:
    (down, up), (more_down, more_up) = (
        [float(entry.attributes.get(way, 0)) for way in ("downlink_mbps", "uplink_mbps")]
        for entry, _ in (slower, faster)
    )
    return down < more_down and up <= more_up and (slower[1].value or 0) > (faster[1].value or 0)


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
