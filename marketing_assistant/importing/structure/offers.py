"""Which of a table's price columns a customer is quoted from."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from marketing_assistant.importing.draft import ImportChoice
from marketing_assistant.importing.fields.names import CONDITIONS, MONEY, RECURRING, TIERS
from marketing_assistant.importing.fields.terms import OTHER, terms_in
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary, fold
from marketing_assistant.importing.layout.tables import SheetTable
from marketing_assistant.importing.readers.rows import ImportReport, worded
from marketing_assistant.importing.structure.column import Column
from marketing_assistant.importing.structure.questions import ImportQuestions, import_choices


class OfferColumns:
    """Sets aside the price columns that are no offer, and asks where two could be."""

    def __init__(
        self,
        table: SheetTable,
        columns: list[Column],
        words: SheetVocabulary,
        report: ImportReport,
        questions: ImportQuestions,
    ) -> None:
        self._table, self._columns, self._words = table, columns, words
        self._report, self._questions = report, questions

    @property
    def _prices(self) -> list[Column]:
        return [column for column in self._columns if column.field in RECURRING and column.samples]

    def settle(self) -> None:
        for column in self._prices:
            if all("元/" in cell and terms_in(cell, self._words).per_mbps for cell in column.samples):
                column.terms = replace(column.terms, per_mbps=True)
        self._beside_others(self._is_derived, "ignored")
        rates = [column for column in self._prices if column.terms.per_mbps]
        self._beside_others(lambda column: column.terms.per_mbps, "ignored")
        for column in rates:
            column.is_spare = column.field == "ignored" and column.terms.level != "extra"
        self._name_regions()
        self._beside_others(lambda column: column.terms.level == "extra", "remark")
        self._beside_others(self._is_passing, "remark")
        if any(column.terms.taxed for column in self._prices):
            self._beside_others(lambda column: column.terms.taxed is False, "ignored")
        self._use_totals()
        self._drop_ladder()
        groups: dict[object, list[Column]] = defaultdict(list)
        periods = {column.terms.period for column in self._prices if column.terms.period} - {OTHER}
        for column in self._prices:
            terms = column.terms
            period = terms.period or terms.payment or self._period_in_cells(column)
            period = period or ("total" if terms.level == "total" and terms.commitment else None)
            period = period or (min(periods) if len(periods) == 1 else None)
            payment = None if terms.payment == period else terms.payment
            groups[period, payment, terms.conditions[1:], terms.size, terms.months].append(column)
        editions = {label for group in groups.values() for label in self._editions(group)}
        for column in self._columns:
            if column.label in editions and column.field in MONEY:
                column.terms = replace(column.terms, label=column.label)

    def _period_in_cells(self, column: Column) -> str | None:
        said = {terms_in(cell, self._words).period for cell in column.samples if re.search(r"\d", cell)}
        return said.pop() if len(said) == 1 else None

    def _name_regions(self) -> None:
        """Beside a column for one region, a header that sounds like a place is another."""
        if not any(column.terms.regions for column in self._prices):
            return
        for column in self._columns:
            unplaced = column.field in MONEY and not column.terms.regions
            if unplaced and self._words.says("like_a_place", column.label):
                column.terms, column.label = replace(column.terms, regions=(column.label,)), ""

    def _is_derived(self, column: Column) -> bool:
        """年付（折合每月） is the only price for its payment, unless another column gives the year's."""
        if column.terms.level != "derived":
            return False
        paid = {(c.terms.payment or c.terms.period) for c in self._prices if c.terms.level != "derived"}
        return column.terms.period != "monthly" or column.terms.payment in (None, *paid)

    def _is_passing(self, column: Column) -> bool:
        return column.terms.free_months is None and self._words.mentions("passing_price", column.header)

    def _beside_others(self, test: Callable[[Column], bool], field: str) -> None:
        """Such columns are no offer as long as another column is one."""
        prices = self._prices
        if any(not test(column) and column.terms.level != "list" for column in prices) or (
            field == "remark" and not all(map(test, prices))
        ):
            for column in filter(test, prices):
                if not column.chosen:
                    column.field, column.guessed = field, False

    def _use_totals(self) -> None:
        """A total stands for its parts. One beside a whole price, such as a first year's sum, is left out."""
        totals = [c for c in self._prices if c.terms.level == "total" and not any(c.terms.conditions)]
        others = [column for column in self._prices if column.terms.level != "total"]
        for total in totals:
            alike = [c for c in others if total.terms.period in (None, c.terms.period) or not c.terms.period]
            parts = [column for column in alike if not any(column.terms.conditions)]
            if len(parts) > 1 or (parts and total.terms.period):
                if len({part.terms.period for part in parts} - {None}) > 1:
                    total.guess("ignored")
                    continue
                total.terms = replace(total.terms, period=total.terms.period or parts[0].terms.period)
                for part in parts:
                    part.guess("ignored")
            elif others and not total.terms.period:
                total.guess("ignored")
        fees = [column for column in self._columns if column.field == "one_off" and column.samples]
        for total in (column for column in fees if column.terms.level == "total"):
            for part in fees:
                if part.terms.level != "total" and part.terms.conditions == total.terms.conditions:
                    part.guess("ignored")

    def _drop_ladder(self) -> None:
        """Several discounts on one tier are what may be granted, and not what is offered."""
        offers = [column for column in self._prices if column.terms.level == "offer"]
        rates = [column for column in offers if re.search("[\\d一二三四五六七八九][折档]", column.header)]
        kinds = {(c.terms.period, c.terms.conditions, "档" in c.label or c.label) for c in rates}
        ladder = rates if len(kinds) < len(rates) else []
        if any(column.field == "discount" for column in self._columns):
            naming = [c.index for c in self._columns if c.field in ("name", "series", *TIERS, *CONDITIONS)]
            tiers = [(section, *map(row.at, naming)) for row, section in self._table.rows]
            discounts = (column.header for column in self._columns if column.field == "discount")
            granted = any(self._words.mentions("approval", header) for header in discounts)
            ladder = offers if granted or len(set(tiers)) < len(tiers) else ladder
        if ladder and len(ladder) < len(self._prices):
            self._report.warn(self._table.head, "ladder")
            for column in ladder:
                column.guess("ignored")

    def _editions(self, group: list[Column]) -> set[str]:
        """The labels that are editions, among columns that are on the same terms."""
        words, labels = self._words, {column.label for column in group}
        levels = [(column.label, column.terms.level) for column in group]
        if len(set(levels)) == len(levels):
            if len(labels) == 1:
                return set()
            if all(self._is_edition(label) for label in labels - {""}):
                return labels - {""}
        offered = [column for column in group if column.terms.level != "list"] or group
        choices = [
            ImportChoice(value=fold(column.header), label=worded("choice.column", header=column.header))
            for column in sorted(
                offered + [c for c in group if c not in offered], key=lambda c: bool(c.label)
            )
        ]
        if all(words.mentions("price_part", column.header) for column in group):
            choices = [*import_choices("sum"), *choices]
        elif len(labels) == len(group):
            special = "" in labels or any(words.mentions("special_price", column.header) for column in group)
            others = import_choices("editions", "sum")
            choices = [*choices, *others] if special else [*others, *choices]
        if len({choice.value for choice in choices}) == 1 and group[0].samples == group[1].samples:
            return set()
        headers = "、".join(f"“{column.header}”" for column in group)
        ruling = self._questions.ask("offer", [c.header for c in group], choices, headers=headers)
        picked = next((column for column in group if fold(column.header) == ruling.value), None)
        for column in group:
            column.doubt, column.adds_up, column.asked = ruling.doubt, ruling.value == "sum", True
            if picked not in (None, column) and (
                column.terms.level != "list" or picked.terms.level == "list"
            ):
                column.field, column.guessed = "ignored", False
        return labels if ruling.value == "editions" else set()

    def _is_edition(self, label: str) -> bool:
        words = self._words
        named = words.mentions("edition_word", label) or words.mentions("line", label)
        return (
            named and not words.mentions("special_price", label) and not words.mentions("price_part", label)
        )
