"""Joins tables of fees, floor prices and details to the products that are priced elsewhere."""

import re
from collections import defaultdict
from dataclasses import replace

from marketing_assistant.catalog.catalogue import name_key
from marketing_assistant.catalog.product import CIRCUIT, LINE
from marketing_assistant.importing.fields.cells import Unreadable, speed_range
from marketing_assistant.importing.fields.names import PERIODS
from marketing_assistant.importing.fields.terms import OTHER, terms_in
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary
from marketing_assistant.importing.layout.sections import SheetSection
from marketing_assistant.importing.values.entry import PriceEntry

_MAX_SEARCHES = 500


def is_line(entry: PriceEntry) -> bool:
    return entry.values.get("category") in (LINE, CIRCUIT, None)


class Supplements:
    def __init__(self, entries: list[PriceEntry], words: SheetVocabulary) -> None:
        self._entries, self._words, self._searches = entries, words, 0
        self._named: dict[str, list[PriceEntry]] = defaultdict(list)
        self._under: dict[SheetSection, list[PriceEntry]] = defaultdict(list)
        for entry in entries:
            self._named[name_key(entry.name)].append(entry)
            for section in entry.context.outwards if is_line(entry) else ():
                self._under[section].append(entry)

    def lines_near(self, entry: PriceEntry) -> list[PriceEntry]:
        """The lines under the nearest title that has any. A sheet with none serves a file of one product."""
        if near := next(filter(None, map(self._under.get, entry.context.outwards)), None):
            return near
        lines = [each for each in self._entries if is_line(each)]
        return lines if len({each.context.family for each in lines}) == 1 else []

    def join(self, extra: PriceEntry) -> bool:
        """Whether any product took what the row says."""
        words, name = self._words, extra.text("name", "series", "variant")
        said = terms_in(name, words)
        is_item = (
            words.mentions("fee_name", name)
            or name.endswith(("费", "费用"))
            or words.says("generic_title", name or "?")
        )
        label = extra.text("series", "variant") if is_item else name if said.label else ""
        if only := re.search(r"(?:仅限?|只限?|限)(?:适?用于)?(\w+)", extra.text("remark")):
            label = only[1]
        targets = self._named.get(name_key(name)) or self._search(extra, label, extra.size or said.size)
        prices = [
            price for price in extra.prices if price.slot not in PERIODS and price.terms.payment != OTHER
        ]
        for target in targets:
            target.prices += [
                replace(price, row=None, item=extra.text("name") if is_item else price.item)
                for price in prices
                if name_key(price.terms.label) in name_key(target.name)
                and covers_speed(price.terms.size, target)
            ]
            target.attributes = extra.attributes | target.attributes
            target.values = extra.values | target.values
            target.remarks += [f"{name}：{remark}" if is_item else remark for remark in extra.remarks]
            target.doubts += extra.doubts
        return bool(targets)

    def _search(self, extra: PriceEntry, label: str, size: str) -> list[PriceEntry]:
        self._searches += 1
        if self._searches > _MAX_SEARCHES:
            return []
        near = self.lines_near(extra) or (self._entries if label else [])
        return [each for each in near if name_key(label) in name_key(each.name) and covers_speed(size, each)]


def covers_speed(size: str, entry: PriceEntry) -> bool:
    try:
        ends = speed_range(size, "")
    except Unreadable:
        return False
    return ends is None or ends[0] <= float(entry.attributes.get("downlink_mbps", -1)) <= ends[1]
