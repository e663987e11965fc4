"""The price tables of a file as products."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import cache

from marketing_assistant.catalog.catalogue import name_key
from marketing_assistant.catalog.product import ADD_ON, Product
from marketing_assistant.importing.fields.cells import is_figure
from marketing_assistant.importing.fields.internal import is_floor_label
from marketing_assistant.importing.fields.names import MONEY, PERIODS, RECURRING, TIERS
from marketing_assistant.importing.fields.terms import PriceTerms, terms_in
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary
from marketing_assistant.importing.layout.context import RowContext
from marketing_assistant.importing.layout.sections import SheetSection, stem
from marketing_assistant.importing.layout.tables import SheetTable
from marketing_assistant.importing.readers.rows import ImportReport
from marketing_assistant.importing.structure.kinds import TableStructure
from marketing_assistant.importing.structure.questions import ImportQuestions, import_choices
from marketing_assistant.importing.values.derived import add_discounts, spread_sums
from marketing_assistant.importing.values.describe import Describer, mark_extras
from marketing_assistant.importing.values.entries import EntryReader
from marketing_assistant.importing.values.entry import PriceEntry, tidy_name
from marketing_assistant.importing.values.gifts import add_gifts
from marketing_assistant.importing.values.notes import (
    TariffNotes,
    fees_in,
    free_months_in,
    offer_commitment,
    price_changes,
)
from marketing_assistant.importing.values.parts import add_noted_charge, join_parts
from marketing_assistant.importing.values.periods import Periods
from marketing_assistant.importing.values.products import product_of
from marketing_assistant.importing.values.rates import ask_about_rates, join_bands
from marketing_assistant.importing.values.records import FieldCell, records
from marketing_assistant.importing.values.supplements import Supplements, is_line
from marketing_assistant.importing.values.surcharges import ask_about_surcharges
from marketing_assistant.importing.values.tiers import split_tiers
from marketing_assistant.importing.values.unexplained import ask_about_unexplained
from marketing_assistant.importing.values.variants import Variants
from marketing_assistant.wording import say

_FREE_TEXT = ("advantages", "story", "remark", "floor", "attribute", "doubt")


def entry_of(cells: list[FieldCell], entry: PriceEntry) -> PriceEntry:
    """`entry`, with the texts of these cells."""
    for cell in cells:
        entry.texts[cell.field] = f"{entry.texts.get(cell.field, '')} {cell.text}".strip()
    return entry


class PriceList:
    """Collects tables, then joins what they say of each product."""

    def __init__(
        self, words: SheetVocabulary, report: ImportReport, questions: ImportQuestions, fallback: str
    ) -> None:
        self._words, self._report, self._questions = words, report, questions
        self.reader = EntryReader(words, report)
        self._contexts: dict[SheetSection, RowContext] = {}
        self._fallback = fallback
        self._notes = cache(lambda context: TariffNotes(context, words))
        self._entries: list[PriceEntry] = []
        self._supplements: list[PriceEntry] = []
        self.services: list[PriceEntry] = []
        """Rows among the products that are charges for something else, such as relocation."""

    def context(self, section: SheetSection) -> RowContext:
        if section not in self._contexts:
            self._contexts[section] = RowContext(section, self._words, self._fallback)
        return self._contexts[section]

    def add(self, table: SheetTable, structure: TableStructure) -> bool:
        """Takes a table of products or a supplement. Returns whether it gave a product."""
        entries = list(self._read(table, structure))
        if structure.kind == "supplement":
            self._supplements += entries
            return False
        Periods(table, entries, self._questions).settle()
        entries = [each for each in entries if all(price.slot != "not_prices" for price in each.prices)]
        self._entries += entries
        return bool(entries)

    def _read(self, table: SheetTable, structure: TableStructure) -> Iterator[PriceEntry]:
        words, fields = self._words, frozenset(structure.fields)
        spare = tuple(column for column in structure.columns if column.is_spare)
        for row, section, whole in records(table, structure.columns, words, self._report):
            for cells in split_tiers(whole, words):
                entry = entry_of(cells, PriceEntry(row, self.context(section), fields, spare=spare))
                label = entry.text("name") or entry.text(*TIERS)
                if words.mentions("service", label) and not entry.text("category", "scenario"):
                    self.services += [entry] if structure.kind == "prices" else []
                elif structure.kind == "prices" and (fee := self._fee_name(entry)):
                    self._supplements += self._fee_row(entry, cells, fee)
                elif structure.kind == "supplement" or not self._is_skipped(entry, cells):
                    parts = self.reader.read(entry, cells)
                    # A faulty fee stays, as an unknown one, or the other fees would pass for the whole.
                    yield from parts if structure.kind == "supplement" or not entry.faults else ()
                for fault in entry.faults[:1]:
                    self._report.skip_faulty(row, fault)

    def _fee_name(self, entry: PriceEntry) -> str:
        labels = entry.text("name"), entry.text(*TIERS)
        return next((label for label in labels if self._words.says("fee", label)), "")

    def _fee_row(self, entry: PriceEntry, cells: list[FieldCell], label: str) -> list[PriceEntry]:
        """A row such as 初装费 170 is a fee for the lines of its section, or for those that it names."""
        amounts = [cell for cell in cells if cell.field in (*RECURRING, "one_off")]
        own = amounts[:1] if len({cell.text for cell in amounts}) == 1 else amounts
        fees = []
        for column, text in own:
            terms = (
                column.terms
                if len(own) > 1
                else replace(
                    column.terms, payment=None, commitment=None, span=None, regions=(), size="", label=""
                )
            )
            paid = terms.payment or (terms.period if len(own) > 1 and terms.period in PERIODS else None)
            fees.append(FieldCell(replace(column, field="one_off", terms=replace(terms, payment=paid)), text))
        texts: dict[str | None, str] = {"name": label, "series": entry.text("name").replace(label, "")}
        return self.reader.read(replace(entry, texts=texts), fees)

    def _is_skipped(self, entry: PriceEntry, cells: list[FieldCell]) -> bool:
        words, name, row = self._words, entry.text("name"), entry.row
        status = entry.text("status") or " ".join(re.findall(r"[(（【][^)）】]*", entry.text("name", *TIERS)))
        sized = entry.text(*TIERS) or any(cell.column.terms.size for cell in cells) or entry.context.is_add_on
        if any(is_floor_label(cell.text, words) for cell in cells if cell.field not in _FREE_TEXT):
            self._report.skip(row, "floor")
        elif any(words.says("rival", cell.text) for cell in cells):
            self._report.skip(row, "rival")
        elif (
            words.mentions("withdrawn", status)
            or words.says("withdrawn_remark", entry.text("remark"))
            or entry.context.is_headed("withdrawn_title")
        ):
            self._report.skip(row, "withdrawn", name=name or entry.text(*TIERS))
        elif terms_in(entry.text("speed", "downlink_mbps"), words).level == "extra":
            self._report.skip(row, "step", text=entry.text("speed", "downlink_mbps"))
            self.services.append(entry)
        elif name == say("zh", "importing.example.name"):
            self._report.skip(row, "example")
        elif not (name_key(name) if "name" in entry.fields else sized) or not self._has_tier(entry):
            if any(is_figure(cell.text) for cell in cells if cell.field in RECURRING):
                self._report.warn(row, "no_name", row=row.number)
            self._report.skip(row, "no_name")
        else:
            return False
        return True

    def _has_tier(self, entry: PriceEntry) -> bool:
        """Words in place of a speed, in a table with no names, head something else."""
        speed = entry.text("speed", "downlink_mbps")
        return "name" in entry.fields or not speed or bool(re.search(r"\d(?![\d.,]*元)|[十百千万]兆", speed))

    def products(self, source: str, is_template: bool) -> list[Product]:
        words = self._words
        titles = {stem(title, words) for context in self._contexts.values() for title in context.titles}
        by_scenario = any(words.is_scenario(title) and words.uses(title) for title in titles)
        describer = Describer(words, self._report, by_scenario)
        self._entries = join_parts(self._entries, words, self._questions)
        for entry in self._entries:
            describer.describe(entry)
        mark_extras(self._entries)
        join_bands(self._entries, words, self._questions)
        ask_about_rates(self._entries, self._questions)
        ask_about_surcharges(self._entries, words, self._questions)
        groups = Variants(words, self._report, self._questions, is_template).products(self._entries)
        supplements = Supplements(self._entries, words)
        for extra in self._supplements:
            if not supplements.join(extra) and (outright := self._outright(extra)):
                describer.describe(outright)
                groups.append([outright])
        groups += [[entry] for entry in self._address_packs()]
        for group in groups:
            months = self._notes(group[0].context).commitment if is_line(group[0]) else None
            prices = [price for entry in group for price in entry.prices]
            if months and all(price.terms.commitment is None for price in prices):
                for price in prices:
                    price.terms = replace(price.terms, commitment=months) if price.row else price.terms
            for entry in group:
                self._apply_notes(entry, supplements)
            spread_sums(group, self._questions)
            discounts = self._notes(group[0].context).discounts if is_line(group[0]) else []
            applied = add_discounts(group, discounts, self._questions)
            for entry in () if is_template else group:
                applied += self._add_free_months(entry)
                for clause in price_changes(entry.remarks, words):
                    if clause not in applied:
                        self._report.warn(entry.row, "not_applied", text=clause[:40])
        if not is_template:
            ask_about_unexplained(groups, words, self._questions)
        add_gifts([entry for group in groups for entry in group], words)
        return [product_of(group, source, self._report) for group in groups]

    def _outright(self, extra: PriceEntry) -> PriceEntry | None:
        """A one-off price that is no listed product's fee is hardware, where the name says so."""
        name = extra.text("name")
        if not any(price.slot == "one_off" and price.value for price in extra.prices):
            return None
        if self._words.mentions("hardware", name) and not name.endswith(("费", "费用")):
            return extra
        if self._entries:
            self._report.warn(extra.row, "stray_fee", name=name or extra.text(*MONEY))
        return None

    def _address_packs(self) -> list[PriceEntry]:
        """An add-on for each tariff whose notes price a further address."""
        packs: dict[str, PriceEntry] = {}
        for line in self._entries:
            price = self._notes(line.context).address_price if is_line(line) else None
            if price is not None:
                name = tidy_name(line.context.family, say("zh", "importing.extra_address"))
                pack = PriceEntry(line.row, line.context, frozenset(), name=name, prices=[price])
                pack.values, pack.attributes = {"category": ADD_ON, "parents": ()}, {"static_ips": 1}
                values = packs.setdefault(name, pack).values
                values["parents"] = tuple(dict.fromkeys((*values["parents"], line.name)))
        return list(packs.values())

    def _apply_notes(self, entry: PriceEntry, supplements: Supplements) -> None:
        notes, words = self._notes(entry.context), self._words
        if "remark" not in entry.fields or "free_months" not in entry.fields:
            entry.prices += [fee for text in entry.remarks for fee in fees_in(text, words) if fee.waives]
        taxed = {price.terms.taxed for price in entry.prices if price.slot in PERIODS} - {None}
        entry.values = notes.tax | ({"tax_included": taxed.pop()} if taxed else {}) | entry.values
        if is_line(entry):
            entry.prices += [p for p in notes.line_prices if p.slot == "floor" or p.terms.label in entry.name]
            offers = [p for p in entry.prices if p.terms.level == "offer" and p.terms.commitment is None]
            if offers and (
                months := offer_commitment([entry.text("remark"), *entry.context.footnotes], words)
            ):
                for price in offers:
                    price.terms = replace(price.terms, commitment=months)
            entry.remarks += notes.remarks
            for text, charge in notes.charges:
                add_noted_charge(entry, text, charge, self._questions)
        elif entry.context.is_add_on and "parents" not in {*entry.fields, *entry.values}:
            lines = supplements.lines_near(entry)
            if entry.values.get("category") == ADD_ON and all(not line.text("name") for line in lines):
                entry.values["parents"] = tuple(dict.fromkeys(line.name for line in lines))
        if notes.last_day and not entry.values.get("valid_until"):
            self._expire(entry, notes.last_day)

    def _add_free_months(self, entry: PriceEntry) -> list[str]:
        """Returns the clauses that the entry's monthly prices now follow."""
        notes = (note for each in entry.context.outwards for note in each.notes[:50] if is_line(entry))
        found = free_months_in([entry.text("remark"), *notes], self._words)
        monthly = [price for price in entry.prices if price.slot == "monthly" and price.value]
        if len(set(found.values())) == 1 and not entry.text("free_months"):
            for price in monthly:
                price.terms = price.terms.over(PriceTerms(free_months=max(found.values())))
        given = {price.terms.free_months for price in monthly} - {None, 0}
        clauses = price_changes(entry.remarks, self._words)
        return [clause for clause in clauses if terms_in(clause, self._words).free_months in given]

    def _expire(self, entry: PriceEntry, day: date) -> None:
        """A note's date may be about something else, so one that has passed is asked about."""
        if day < date.today():
            self._report.warn(entry.row, "expired", day=day)
            ruling = self._questions.ask("expired", [str(day)], import_choices("expired", "valid"), day=day)
            entry.doubts += filter(None, [ruling.doubt])
            if ruling.value == "valid":
                return
        entry.values["valid_until"] = day
