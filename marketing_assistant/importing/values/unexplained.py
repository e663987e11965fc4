"""The last check of a line's prices: whatever qualifies them in the sheet must have been read.

The other modules read what they know. This one looks at what they left over, so that a layout that
nobody foresaw gives a question and not a wrong price.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise

from marketing_assistant.catalog.product import LINE, Doubt
from marketing_assistant.frozen import Text
from marketing_assistant.importing.fields.internal import is_suspect
from marketing_assistant.importing.fields.names import PERIODS
from marketing_assistant.importing.fields.terms import terms_in
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary, fold
from marketing_assistant.importing.readers.rows import worded
from marketing_assistant.importing.structure.questions import ImportQuestions
from marketing_assistant.importing.values.entry import PriceEntry, StatedPrice
from marketing_assistant.importing.values.periods import PERIOD_MONTHS
from marketing_assistant.importing.values.price_rows import clash
from marketing_assistant.text.numerals import exact, number_of

_CLAUSE = re.compile(r"[\n;；。，()（）]|,(?!\d{3}(?!\d))")
_SUM = re.compile(r"(?<![\d./a-z])(\d+(?:\.\d+)?)(?=元|/[月年]|$)")
_SPEED = re.compile(r"[\d.]+[mg兆](bps)?")
_STEEPEST = 3
"""How many times faster than its speed a price may rise from one tier to the next."""
_USUAL_TERM = 12
_ROUNDING = Decimal("0.05")
_Finding = tuple[PriceEntry, Text]


def ask_about_unexplained(
    groups: list[list[PriceEntry]], words: SheetVocabulary, questions: ImportQuestions
) -> None:
    """Gives a doubt to each line with something left over. One question settles them all."""
    lines = [group for group in groups if group[0].values.get("category") == LINE]
    found = list(_out_of_order([entry for group in lines for entry in group]))
    for group in lines:
        found += [(group[0], reason) for reason in _unread_differences(group, words)]
        for entry in group:
            for check in (_header_words, _cell_words, _other_columns, _words_around, _unread_term):
                found += [(entry, reason) for reason in check(entry, words)]
    if found and (kind := questions.check("unexplained", [reason for _, reason in found])):
        for entry, reason in found:
            entry.doubts.append(Doubt(kind=kind, reason=reason))


def _quoted(entry: PriceEntry) -> list[StatedPrice]:
    return [price for price in entry.prices if price.slot in PERIODS and price.value]


def _left(label: str, entry: PriceEntry, words: SheetVocabulary) -> list[str]:
    """The words of a label that are not in the product's name and may say who pays the price."""
    known = fold(f"{entry.name} {entry.context.family}")
    bare = ((word, words.words["plain_label"].sub("", fold(word))) for word in label.split())
    return [
        word
        for word, rest in bare
        if fold(word) not in known and rest not in known and not words.says("line", rest)
    ]


def _header_words(entry: PriceEntry, words: SheetVocabulary) -> Iterator[Text]:
    for column in dict.fromkeys(price.column for price in _quoted(entry)):
        if column and not (column.chosen or column.asked) and (left := _left(column.label, entry, words)):
            yield worded("unexplained.header", header=column.header, words=" ".join(left))


def _cell_words(entry: PriceEntry, words: SheetVocabulary) -> Iterator[Text]:
    """A sum in a price's cell that became no price, or words there that limit the price."""
    texts = (price.row.at(price.column.index) for price in _quoted(entry) if price.row and price.column)
    placed: dict[object, set[bool]] = defaultdict(set)
    for price in _quoted(entry):
        placed[price.column].add(bool(price.terms.regions))
    if re.search(r"[:：]\s*\d+元/", entry.name):
        yield worded("unexplained.cell", text=entry.name[:40])
    for text in dict.fromkeys(text for text in texts if not text.isdigit()):
        shown = "…" if is_suspect(text, words) else text[:40]
        if {True, False} in placed.values() and not re.match(r"\W*\d", text):
            yield worded("unexplained.cell", text=shown)
        clauses = [fold(part).replace(",", "") for part in _CLAUSE.split(text) if part.strip()]
        for at, clause in enumerate(clauses):
            if words.mentions("beside_price", clause) or words.mentions("fee_name", clause):
                continue
            is_aside = at and re.search(rf"\([^)]*{re.escape(clause)}", fold(text).replace(",", ""))
            sums = {Decimal(figure) for figure in _SUM.findall(clause)} if is_aside else set()
            if sums - {price.value for price in entry.prices} or words.mentions("limits_price", clause):
                yield worded("unexplained.cell", text=shown)


def _other_columns(entry: PriceEntry, words: SheetVocabulary) -> Iterator[Text]:
    """Figures beside a price that may be a price too. One for each Mbps must multiply out to the line's."""
    prices, speed = _quoted(entry), entry.attributes.get("downlink_mbps")
    for column in entry.spare if prices else ():
        figure = number_of(re.split("[元/]", entry.row.at(column.index))[0])
        if not figure:
            continue
        if column.terms.per_mbps and speed:
            whole = figure * exact(float(speed))
            paid = (p.value / n for p in entry.prices if p.value for n in (1, PERIOD_MONTHS.get(p.slot, 1)))
            shown = filter(None, map(number_of, entry.row.filled))
            if any(abs(each - whole) <= _ROUNDING * whole for each in (*paid, *shown)):
                continue
        yield worded("unexplained.column", header=column.header or column.index + 1)


def _words_around(entry: PriceEntry, words: SheetVocabulary) -> Iterator[Text]:
    """A title, a remark or a note which says that the figures are not what every customer pays."""
    context = entry.context
    texts = [title for title in context.labels if words.mentions("restricted", title)]
    texts = [title for title in texts if title not in entry.name and not words.mentions("line", title)]
    own = entry.text("name")
    texts += [own] if words.mentions("restricted", own) and not words.mentions("line", own) else []
    for note in (*context.footnotes, entry.text("remark")):
        texts += [part for part in re.split("[。；;，]", note) if words.mentions("recasts_prices", part)]
    for part in re.split("[。；;]", entry.text("remark")):
        recurs = words.mentions("on_top", part) and words.mentions("price_in_text", part)
        texts += [part] if recurs and not words.mentions("by_choice", part) else []
    rated = any(price.terms.per_mbps for price in entry.prices) or entry.has_rate
    for text in texts if _quoted(entry) else ():
        if not is_suspect(text, words) and not (rated and re.search("每兆|每m|/m", fold(text))):
            yield worded("unexplained.note", text=text[:40])


def _unread_term(entry: PriceEntry, words: SheetVocabulary) -> Iterator[Text]:
    """A note or a remark that asks for a longer term than any of the line's prices has."""
    prices = _quoted(entry)
    lengths = (n for p in prices for n in (p.terms.commitment or 0, PERIOD_MONTHS[p.slot]))
    longest = max([_USUAL_TERM, *lengths])
    for note in (*entry.context.footnotes, entry.text("remark")) if prices else ():
        for sentence in re.split("[。；;]", note) if words.mentions("asks_for_term", note) else ():
            said = terms_in(sentence, words)
            asked = said.commitment or said.span or PERIOD_MONTHS.get(said.payment, 0)
            other = words.mentions("not_about_price", sentence) or is_suspect(sentence, words)
            if asked > longest and words.mentions("asks_for_term", sentence) and not other:
                yield worded("unexplained.note", text=sentence[:40])


def _unread_differences(group: list[PriceEntry], words: SheetVocabulary) -> Iterator[Text]:
    """Rows of one product may differ only by conditions that were read."""
    priced = [entry for entry in group if _quoted(entry)]
    if len(priced) < 2 or clash(price for entry in priced for price in entry.prices):
        return
    said = []
    for entry in priced:
        own = (value for key, value in entry.attributes.items() if key not in words.attributes)
        labels = (*entry.context.labels, *(v for v in own if isinstance(v, str) and not re.search(r"\d", v)))
        said.append({word for label in labels for word in _left(label, entry, words)})
    if differing := set.union(*said) - set.intersection(*said):
        yield worded("unexplained.rows", words="、".join(sorted(differing))[:60])


def _out_of_order(entries: list[PriceEntry]) -> Iterator[_Finding]:
    """Neighbouring tiers on the same terms, where the better one costs less or implausibly more."""
    ladders: dict[object, list[tuple[list[float], Decimal, PriceEntry]]] = defaultdict(list)
    for entry in entries:
        sizes = [float(entry.attributes.get(k, 0)) for k in ("downlink_mbps", "uplink_mbps", "static_ips")]
        family = _SPEED.sub("", fold(entry.name)), entry.context, entry.attributes.get("dedicated")
        for price in _quoted(entry) if sizes[0] and not entry.has_rate else ():
            if price.value and not price.terms.per_mbps and not (price.column and price.column.asked):
                terms = price.slot, price.terms.conditions, price.terms.level
                ladders[family, price.column, terms].append((sizes, price.value, entry))
    for tiers in ladders.values():
        tiers.sort(key=lambda tier: tier[:2])
        for (less, low, slower), (more, high, faster) in pairwise(tiers):
            pairs = list(zip(less, more, strict=True))
            if less[0] == more[0] or any(one > other for one, other in pairs):
                continue
            growth = max(other / one for one, other in pairs if one)
            if not 1 <= high / low <= _STEEPEST * growth:
                reason = worded(
                    "unexplained.order", slower=slower.name, faster=faster.name, low=low, high=high
                )
                yield from ((slower, reason), (faster, reason))
