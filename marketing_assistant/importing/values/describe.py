"""What a row leaves unsaid of its product, and its titles or its name supply."""

import re
from collections import defaultdict

from marketing_assistant.catalog.product import ADD_ON, CIRCUIT, LINE
from marketing_assistant.importing.fields import cells
from marketing_assistant.importing.fields.names import PERIODS, RECURRING, SPEEDS, TIERS
from marketing_assistant.importing.fields.terms import NO_TERMS, terms_in
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary, fold
from marketing_assistant.importing.layout.sections import SheetSection, names_a_line, stem
from marketing_assistant.importing.readers.rows import ImportReport
from marketing_assistant.importing.values.entry import PriceEntry, tidy_name
from marketing_assistant.text.numerals import number_of

_RAISED = re.compile(r"上行[^\d,;]{0,8}[至到达为](\d+)[m兆]")
_LIMIT = re.compile(
    r"(?:限办?|限购|[最至]多(?:可?[办购加][理装购]?)?)([\d一两二三四五六七八九十]{1,3})[路条台个线部套档]|只能选(一)"
)


def size_labels(entry: PriceEntry) -> tuple[str, ...]:
    """The downlink, uplink and days of an entry, as they would stand in a name."""
    down, up, days = map(entry.attributes.get, ("downlink_mbps", "uplink_mbps", "retention_days"))
    return f"{down:g}M" if down else "", f"上行{up:g}M" if up else "", f"{days}天" if days else ""


def _has_size(name: str, size: str) -> bool:
    return re.search(rf"(?<![\d.]){re.escape(size)}", name) is not None


def mark_extras(entries: list[PriceEntry]) -> None:
    """In a tariff whose lines go by their speed alone, a row with no downlink is no further line."""
    lines: dict[SheetSection, list[str]] = defaultdict(list)
    for entry in entries:
        if "name" not in entry.fields and "downlink_mbps" in entry.attributes:
            lines[entry.context.scope].append(entry.name)
    for entry in entries:
        own = entry.fields.isdisjoint(("speed", "downlink_mbps", "category")) and not size_labels(entry)[0]
        if own and entry.context.scope in lines and entry.values.get("category") in (LINE, None):
            entry.values |= {"category": ADD_ON, "parents": tuple(dict.fromkeys(lines[entry.context.scope]))}
            if uplink := entry.attributes.pop("uplink_mbps", None):
                entry.values |= {"raises_uplink_to": uplink, "max_per_line": 1}


class Describer:
    """`by_scenario` says that the file has a section for each scenario, so that 专线 there names one."""

    def __init__(self, words: SheetVocabulary, report: ImportReport, by_scenario: bool) -> None:
        self._words, self._report, self._by_scenario = words, report, by_scenario

    def describe(self, entry: PriceEntry) -> None:
        self._name(entry)
        if not entry.values.get("category") and "category" not in entry.fields:
            self._category(entry)
        self._size_from_name(entry)
        if entry.values.get("category") == LINE:
            self._other_than_line(entry)
        if entry.values.get("category") in (LINE, CIRCUIT):
            self._line(entry)
        elif "raises_uplink_to" not in entry.fields:
            self._add_on(entry)
        if "scenario" not in entry.fields:
            entry.values["intents"] = self._scenarios(entry)

    def _name(self, entry: PriceEntry) -> None:
        """A row that only gives a tier, such as 100M or 基础版, is named after its series or title."""
        words, context = self._words, entry.context
        name, series = tidy_name(entry.text("name")), entry.text("series")
        editions = [
            label
            for label in context.labels
            if any(words.mentions(w, label) for w in ("edition_word", "by_name"))
        ]
        if entry.size and words.meaning(name).listed and words.meaning(name).field in RECURRING:
            name = ""
        said = terms_in(name, words) if not entry.size and name[:1].isdigit() else NO_TERMS
        if said.says_when and said.size and not said.label and names_a_line(context.family, words):
            name = said.size
        if cells.is_tier(bare := re.sub("套餐$|档位?$", "", name)) and names_a_line(context.family, words):
            name = bare
        if name and not cells.is_tier(name):
            counted = re.fullmatch(r"[/\d]+\D?", name)
            partial = counted or words.says("edition", name)
            titled = names_a_line(context.family, words) and context.family[:2] not in name
            unnamed = entry.size and not words.mentions("line", name) and "scenario" not in entry.fields
            if counted and context.heading and not titled:
                name = f"{context.heading} {name}"
            elif series and series not in name and (partial or words.mentions("line", series)):
                name = f"{series} {name}"
            elif context.is_add_on and titled:
                name = f"{context.family} {context.heading if partial else ''} {name}"
            elif (titled and unnamed) or (partial and (titled or (entry.size and context.scope.parent))):
                size = size_labels(entry)[0]
                name = f"{context.family} {name} {'' if size in name else size}"
            entry.name = tidy_name(name, entry.edition)
            return
        if name and not entry.size:
            entry.size = name
        family = series or context.family or entry.text("category") or ("" if entry.edition else LINE)
        if names_a_line(entry.edition, words) and not words.mentions("line", family):
            family = ""
        self._report.warn(entry.row, "named_by_title", title=family or entry.edition)
        written = entry.size if context.is_add_on else ""
        size = name or written or next(filter(None, size_labels(entry)), entry.size)
        topic = [context.heading] if context.is_add_on else editions
        parts = (*(each for each in topic if each not in family), entry.text("variant"), entry.edition)
        entry.name = tidy_name(family, *dict.fromkeys(parts), "" if _has_size(family, size) else size)

    def _category(self, entry: PriceEntry) -> None:
        words, context = self._words, entry.context
        exact = (words.categories.get(fold(stem(title, words))) for title in context.titles)
        stated = words.category(context.stated("category")) or next(filter(None, exact), None)
        called = entry.text("name") or context.heading
        bare = words.category(re.sub("^(加装|加购|增购|增配)", "", called))
        own = bare if bare not in (None, LINE) else words.category(called)
        has_speed = any(map(entry.attributes.get, SPEEDS)) or (entry.size and "天" not in entry.size)
        guessed: str | None
        if context.is_add_on:
            guessed = own if own not in (None, LINE) else ADD_ON
        elif self._is_circuit(entry):
            guessed = CIRCUIT
        elif has_speed and (not entry.text("name") or words.mentions("line", entry.name)):
            guessed = ADD_ON if own == ADD_ON and entry.text("name") else LINE
        else:
            guessed = own or (LINE if has_speed else words.category(context.heading))
        entry.values["category"] = stated if stated and not (context.is_add_on and own) else guessed

    def _other_than_line(self, entry: PriceEntry) -> None:
        """A price for each room cannot be sized as a line's, and a row for addresses is an extra."""
        recurring = (price.column for price in entry.prices if price.column and price.slot in PERIODS)
        said = " ".join((entry.text(*RECURRING, "unit"), *(column.header for column in recurring)))
        if per := self._words.words["per_head"].search(fold(said)):
            entry.values |= {"category": CIRCUIT, "unit": per[0][1:]}
        elif not size_labels(entry)[0] and re.search("ip|地址", fold(entry.text(*TIERS))):
            entry.values["category"] = ADD_ON

    def _is_circuit(self, entry: PriceEntry) -> bool:
        """It is said to have no internet, or is named as a circuit and not said to have any."""
        words, context = self._words, entry.context
        said = " ".join((entry.name, *context.labels[-1:]))
        about = re.sub("不[含带能].*", "", said)
        if words.mentions("no_internet", f"{said},{context.scope.title}"):
            return words.mentions("line", said) or words.mentions("by_name", said)
        return words.mentions("by_name", about) and not words.mentions("internet", about)

    def _size_from_name(self, entry: PriceEntry) -> None:
        name = fold(re.sub(r"(?<=\d)\s+(?=\d)", "_", f"{entry.name}_{entry.text('variant')}"))
        speeds = dict.fromkeys(
            re.findall(r"(?:[上下]行)?(?:(?<![\d.~-])(?![45]g)\d+(?:\.\d+)?[mg兆](?!以)|[百千]兆)", name)
        )
        unsized = {*entry.fields, *entry.attributes}.isdisjoint(("speed", "downlink_mbps"))
        if unsized and len(speeds) in (1, 2) and entry.values.get("category") in (LINE, CIRCUIT, None):
            up, down = cells.speed_pair("/".join(speeds), "", self._words)
            found = {key: value for key, value in (("uplink_mbps", up), ("downlink_mbps", down)) if value}
            entry.attributes = found | entry.attributes
            self._report.warn(entry.row, "size_from_name")
        elif "retention_days" not in {*entry.fields, *entry.attributes} and (
            days := re.search(r"(\d+)天", name)
        ):
            entry.attributes["retention_days"] = int(days[1])
            self._report.warn(entry.row, "size_from_name")

    def _line(self, entry: PriceEntry) -> None:
        """A leased line with one speed is symmetric and dedicated, unless the sheet says otherwise."""
        words, attributes, context = self._words, entry.attributes, entry.context
        said = f"{entry.name} {entry.text('variant', *SPEEDS)}"
        dedicated, shared = (words.mentions(word, said) for word in ("dedicated", "shared"))
        around = f"{entry.text('category', 'scenario', 'remark')} {context.family} {context.heading}"
        plain = words.mentions("asymmetric", entry.name) and not words.mentions("leased", entry.name)
        leased = words.mentions("leased", entry.name) or (words.mentions("leased", around) and not plain)
        if addresses := re.match(r"(\d+)个?(固定|公网)?ip", fold(entry.edition)):
            attributes.setdefault("static_ips", int(addresses[1]))
        down = attributes.get("downlink_mbps")
        if down and "uplink_mbps" not in {*entry.fields, *attributes}:
            noted = any(words.mentions("same_speeds", note) for note in context.footnotes)
            if leased or noted or (not plain and words.mentions("symmetric", f"{said} {around}")):
                attributes["uplink_mbps"] = down
            else:
                self._report.warn(entry.row, "no_uplink")
        if "dedicated" not in entry.fields:
            if dedicated != shared:
                attributes["dedicated"] = dedicated
            elif leased and down and attributes.get("uplink_mbps") == down:
                attributes["dedicated"] = True

    def _add_on(self, entry: PriceEntry) -> None:
        """A pack's speed is what it does to a line's uplink, and never a downlink of its own."""
        attributes, own = entry.attributes, entry.text("name") or entry.context.heading
        if re.fullmatch(r"(增配|加购|增加)?\d+个?", own):
            own = f"{entry.context.heading} {own.rstrip('个')}个"
        said = fold(" ".join((own, entry.edition, entry.size, *entry.remarks)))
        if limit := _LIMIT.search(said):
            entry.values.setdefault("max_per_line", int(number_of(limit[1] or limit[2]) or 1))
        if entry.values.get("category") != ADD_ON:
            return
        if "downlink_mbps" not in entry.fields and (speed := attributes.pop("downlink_mbps", None)):
            if "上行" in said:
                attributes.setdefault("uplink_mbps", speed)
            if entry.size not in entry.name and "category" not in entry.fields:
                entry.name = tidy_name(entry.name, entry.size)
        if raised := _RAISED.search(re.sub("[至到达为](?=上行)", "", said)):
            attributes.pop("uplink_mbps", None)
            entry.values |= {"raises_uplink_to": float(raised[1]), "max_per_line": 1}
        if (
            "static_ips" not in entry.fields
            and re.search("ip(?!v6|tv)|地址", fold(own))
            and not re.search("[至到/]", own)
        ):
            number = re.search(r"(\d+)个", own)
            each = "name" not in entry.fields or re.search(
                "[每/]个", fold(entry.text("price", "monthly")) + said
            )
            if number or each:
                attributes["static_ips"] = int(number[1]) if number else 1

    def _scenarios(self, entry: PriceEntry) -> tuple[str, ...]:
        words, context = self._words, entry.context
        if stated := words.scenarios(context.stated("scenario"))[0]:
            return stated
        titles = [stem(title, words) for title in context.titles]
        exact = next((title for title in titles if all(map(words.is_scenario, title.split("、")))), "")
        if exact and (self._by_scenario or words.uses(exact)):
            return words.scenarios(exact)[0]
        category = entry.values.get("category")
        needing = tuple(intent for intent, needed in words.needed.items() if category in needed)
        if needing and category not in (LINE, ADD_ON):
            return needing
        alone = (
            uses
            for title in titles
            if len(uses := words.uses(title)) == 1 and not re.search("[及与和]", title)
        )
        found = words.uses(entry.name)[:1] or words.uses(entry.text("category")) or next(alone, ())
        if found:
            self._report.warn(entry.row, "scenario_from_name")
        return found
