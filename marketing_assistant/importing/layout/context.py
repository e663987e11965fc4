"""What a row leaves unsaid and its titles, notes or name supply. Each inference is flagged."""

import re
from decimal import Decimal
from functools import cached_property

from marketing_assistant.catalog.product import LINE
from marketing_assistant.importing.fields import cells
from marketing_assistant.importing.fields.entries import PriceEntry
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary, fold
from marketing_assistant.importing.layout.tables import SheetSection, stem
from marketing_assistant.importing.readers.rows import ImportReport

_UNIT = re.compile(r"(?:单位[:为是]?(?:人民币)?|\()([万千]?元(?:[/每]\w{1,2})*)")
_LABELLED = re.compile(r"([^\s:：;；,，。(（]{2,8})[:：]\s*([^:：;；。)）]+?)(?=\s+\S+[:：]|[;；。)）]|$)")


class RowContext:
    """What the titles and notes of a section, and of those around it, say of its products."""

    def __init__(self, section: SheetSection, outer: "RowContext | None", words: SheetVocabulary) -> None:
        self._words = words
        self.outwards: list[RowContext] = [self, *(outer.outwards if outer else ())]
        self.title = stem(section.title, words)
        self.texts = [section.title, *section.notes]
        pairs = (pair for text in self.texts for pair in _LABELLED.findall(text))
        self.labelled = {words.meaning(label).field: value for label, value in pairs}
        self.fees: list[Decimal] = []
        """One-off fees that stand in rows of their own."""

    def stated(self, field: str) -> str:
        """The nearest note such as 适用场景：直播."""
        return next((context.labelled[field] for context in self.outwards if field in context.labelled), "")

    @cached_property
    def name(self) -> str:
        return self.stated("name") or next((context.title for context in self.outwards if context.title), "")

    @cached_property
    def _unit(self) -> str:
        """What a note or a title says that prices are in, such as 万元/年."""
        texts = (fold(text) for context in self.outwards for text in context.texts)
        return next((match[1] for match in map(_UNIT.search, texts) if match), "")

    @cached_property
    def scale(self) -> int:
        return cells.money_scale(self._unit) or 1

    @cached_property
    def period(self) -> str | None:
        return self._words.period(self._unit)

    @cached_property
    def noted_fee(self) -> Decimal | None:
        """A one-off fee that a note gives for every product, as in 初装费统一200元."""
        fee = re.compile(rf"(?:{self._words.words['fee'].pattern})[:均统一律为是每条线]*(?P<yuan>\d+)元")
        found = {match["yuan"] for text in self.texts for match in fee.finditer(fold(text))}
        return Decimal(found.pop()) if len(found) == 1 else None

    @cached_property
    def scenario_title(self) -> tuple[tuple[str, ...], str]:
        """The nearest title that names one scenario, or lists several."""
        for context in self.outwards:
            intents, _ = self._words.scenarios(context.title)
            if len(intents) == 1 or all(map(self._words.is_scenario, context.title.split("、"))):
                return intents, context.title
        return (), ""


def complete(
    entry: PriceEntry,
    fields: set[str | None],
    context: RowContext,
    words: SheetVocabulary,
    report: ImportReport,
) -> None:
    """Fills what the table has no column for. An empty cell of a column that exists stays unknown."""
    if "scenario" not in fields:
        _scenario(entry, context, words, report)
    if "category" not in fields:
        _category(entry, context, words, report)
    _size_from_name(entry, fields, words, report)
    values = entry.values
    if "uplink_mbps" not in fields and values.get("downlink_mbps") and "uplink_mbps" not in values:
        said = f"{values['name']} {entry.text('category', 'scenario', 'remark')} {context.name}"
        symmetric = words.mentions("symmetric", said) and not words.mentions("asymmetric", values["name"])
        report.warn(entry.row, "symmetric" if symmetric else "no_uplink")
        if symmetric:
            values["uplink_mbps"] = values["downlink_mbps"]
    if values.get("one_off") is None and "one_off" not in fields:
        _fee(entry, context, report)


def _scenario(entry: PriceEntry, context: RowContext, words: SheetVocabulary, report: ImportReport) -> None:
    titled, title = context.scenario_title
    stated = words.scenarios(context.stated("scenario"))[0]
    if stated or words.is_scenario(title):
        entry.values["intents"] = stated or titled
        return
    named = words.scenarios(entry.values["name"])[0][:1] or words.scenarios(entry.text("category"))[0]
    entry.values["intents"] = titled or named
    if titled:
        report.warn(entry.row, "scenario_from_title", title=title)
    elif named:
        report.warn(entry.row, "scenario_from_name")


def _category(entry: PriceEntry, context: RowContext, words: SheetVocabulary, report: ImportReport) -> None:
    values = entry.values
    exact = (words.categories.get(fold(outer.title)) for outer in context.outwards)
    stated = words.category(context.stated("category")) or next(filter(None, exact), None)
    has_speed = values.get("uplink_mbps") or values.get("downlink_mbps")
    guessed = words.category(values["name"]) or (LINE if has_speed else words.category(context.name))
    values["category"] = stated or guessed
    if guessed and not stated:
        report.warn(entry.row, "category_from_name")


def _size_from_name(
    entry: PriceEntry, fields: set[str | None], words: SheetVocabulary, report: ImportReport
) -> None:
    name = fold(re.sub(r"(?<=\d)\s+(?=\d)", "_", f"{entry.values['name']}_{entry.text('variant')}"))
    speeds = dict.fromkeys(
        re.findall(r"(?:[上下]行)?(?:(?<![\d.])(?![45]g)\d+(?:\.\d+)?[mg兆]|[百千]兆)", name)
    )
    no_column = fields.isdisjoint(("uplink_mbps", "downlink_mbps", "speed"))
    if no_column and len(speeds) in (1, 2) and entry.values.get("category") in (LINE, None):
        pair = zip(
            ("uplink_mbps", "downlink_mbps"), cells.speed_pair("/".join(speeds), "", words), strict=True
        )
        entry.values |= {field: value for field, value in pair if value}
        report.warn(entry.row, "size_from_name")
    elif "retention_days" not in {*fields, *entry.values} and (days := re.search(r"(\d+)天", name)):
        entry.values["retention_days"] = int(days[1])
        report.warn(entry.row, "size_from_name")


def _fee(entry: PriceEntry, context: RowContext, report: ImportReport) -> None:
    for outer in context.outwards:
        if outer.fees or outer.noted_fee is not None:
            entry.values["one_off"] = sum(outer.fees) if outer.fees else outer.noted_fee
            report.warn(entry.row, "shared_fee", amount=entry.values["one_off"], title=outer.title)
            return
