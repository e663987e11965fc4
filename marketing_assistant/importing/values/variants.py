"""Tells apart the entries that share a name and are not one product."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from marketing_assistant.catalog.catalogue import name_key
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary
from marketing_assistant.importing.readers.rows import ImportReport, Refused, worded
from marketing_assistant.importing.structure.questions import ImportQuestions, import_choices
from marketing_assistant.importing.values.describe import size_labels
from marketing_assistant.importing.values.entry import PriceEntry, StatedPrice, tidy_name
from marketing_assistant.importing.values.price_rows import clash

_Label = Callable[[PriceEntry], str]


def by_name(entries: Iterable[PriceEntry]) -> list[list[PriceEntry]]:
    groups: dict[str, list[PriceEntry]] = defaultdict(list)
    for entry in entries:
        groups[name_key(entry.name)].append(entry)
    return list(groups.values())


def _clash(group: list[PriceEntry]) -> tuple[StatedPrice, StatedPrice] | None:
    return clash(price for entry in group for price in entry.prices)


def _renamed(group: list[PriceEntry], label: _Label) -> list[list[PriceEntry]]:
    for entry in group:
        if label(entry) not in entry.name:
            entry.name = tidy_name(entry.name, label(entry))
    return by_name(group)


class Variants:
    """Two prices that nothing tells apart refuse a template, and are asked about in any other file."""

    def __init__(
        self, words: SheetVocabulary, report: ImportReport, questions: ImportQuestions, is_template: bool
    ) -> None:
        self._words, self._report, self._questions = words, report, questions
        self._is_template = is_template

    def products(self, entries: list[PriceEntry]) -> list[list[PriceEntry]]:
        """The entries of each product."""
        groups = by_name(entries)
        labels: list[_Label] = [
            lambda entry: size_labels(entry)[0] or entry.size,
            lambda entry: tidy_name(entry.text("variant")),
            lambda entry: size_labels(entry)[1],
            lambda entry: size_labels(entry)[2],
        ]
        for label in labels:
            groups = [part for group in groups for part in self._by_size(group, label)]
        groups = by_name(entry for group in groups for entry in group)
        return [part for group in groups for part in self._without_clash(group)]

    def _by_size(self, group: list[PriceEntry], label: _Label) -> list[list[PriceEntry]]:
        """Rows that differ in speed, days or variant each get that in their name."""
        found = set(map(label, group)) if len(group) > 1 else set()
        if len(found) < 2 or "" in found or label(group[0]) in group[0].name:
            return [group]
        self._report.warn(group[0].row, "tiers_named", name=group[0].name)
        return _renamed(group, label)

    def _labels(self, group: list[PriceEntry]) -> Iterator[tuple[_Label, bool]]:
        """What may tell two prices apart, and whether it is a column of the row itself."""
        yield (lambda entry: entry.text("series", "variant")), True
        yield (lambda entry: entry.text("category")), True
        yield (lambda entry: "独享" if entry.attributes.get("dedicated") else "共享"), True
        for key in dict.fromkeys(key for entry in group for key in entry.attributes):
            if key not in self._words.attributes:
                yield (lambda entry, key=key: _attribute_label(key, entry)), True  # type: ignore[misc]
        yield (lambda entry: f"{entry.attributes.get('static_ips', 0)}个IP"), True
        yield (lambda entry: next((p.column.label for p in entry.prices if p.column), "")), False
        yield (lambda entry: " ".join(entry.context.labels[-1:])), False
        yield (lambda entry: entry.context.family), False
        yield (lambda entry: entry.row.sheet), False

    def _without_clash(self, group: list[PriceEntry]) -> list[list[PriceEntry]]:
        pair = _clash(group) if len(group) > 1 or len(group[0].prices) > 1 else None
        if pair is None:
            return [group]
        plain = self._is_template and all(
            "name" in e.fields and e.context.titles[:-1] == group[0].context.titles[:-1] for e in group
        )
        for label, own in self._labels(group):
            parts: dict[str, list[PriceEntry]] = defaultdict(list)
            for entry in group:
                parts[label(entry)].append(entry)
            if any(map(_clash, parts.values())):
                continue
            editions = all(self._words.mentions("edition_word", text) for text in parts if text)
            if (own or editions) and not any(self._words.mentions("special_price", text) for text in parts):
                return _renamed(group, label)
            if not plain:
                return self._ask(group, list(parts), label)
        first, second = pair
        if plain and len(group) > 1 and first.row and second.row and first.row is not second.row:
            hidden = first.slot == "floor"
            raise Refused(
                "two_prices",
                name=group[0].name,
                field=worded(f"field.{first.slot}"),
                other=first.row.place,
                place=second.row.place,
                first="…" if hidden else first.value,
                second="…" if hidden else second.value,
            )
        return self._ask(group, [], None)

    def _ask(
        self, group: list[PriceEntry], labels: list[str], label: _Label | None
    ) -> list[list[PriceEntry]]:
        places = [label for label in labels if label] or [*dict.fromkeys(e.context.heading for e in group)]
        options = import_choices(*(["editions"] if label else []), "first", "last")
        about = [*places, *sorted(map(str, group[0].fields))]
        ruling = self._questions.ask("repeated", about, options, places="、".join(places))
        for entry in group:
            entry.doubts += filter(None, [ruling.doubt])
        if label and ruling.value == "editions":
            return _renamed(group, label)
        if ruling.value == "last":
            group.reverse()
            for entry in group:
                entry.prices.reverse()
        return [group]


def _attribute_label(key: str, entry: PriceEntry) -> str:
    value = entry.attributes.get(key, "")
    if isinstance(value, bool):
        return key if value else ""
    return value if isinstance(value, str) and len(value) != 1 else f"{key}{value}"
