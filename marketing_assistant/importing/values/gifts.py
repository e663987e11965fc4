"""What comes free with a line, where it is said with no condition and the file sells just one such thing."""

import re
from collections.abc import Iterator
from functools import lru_cache

from marketing_assistant.catalog.catalogue import name_key
from marketing_assistant.catalog.product import CIRCUIT, LINE, Inclusion
from marketing_assistant.importing.fields.terms import terms_in
from marketing_assistant.importing.fields.vocabulary import SheetVocabulary, fold
from marketing_assistant.importing.values.entry import PriceEntry
from marketing_assistant.importing.values.supplements import covers_speed
from marketing_assistant.text.numerals import number_of

_VERB = r"(?:赠?送|赠品?|包?含|免费(?:提供)?|标配)"
_LEAD = rf"(?:本?套餐|[均都内随附并]|每条?(?:线路?|宽带|专线)|随线|{_VERB})*"
_COUNT = r"(?:最多|至多|限|不超过)?(?P<count>\d{1,3}|[一两二三四五六七八九十])[台个部路张套条线]"
_GIFTS = (re.compile(rf"{_LEAD}{_COUNT}(?P<thing>.+)"), re.compile(rf"{_LEAD}(?P<thing>.+?)[:,]?{_COUNT}"))
_NOT_FREE = re.compile(rf"{_VERB}|元|加[购装]|[另可再需不]|超")
_MAX_EXTRAS = 200


@lru_cache(maxsize=1024)
def gifts_in(text: str, words: SheetVocabulary) -> tuple[tuple[str, int, str], ...]:
    """Each thing with its count and the speeds that it is for. Any other condition, as 年付, gives none."""
    found = []
    for sentence in re.split("[。；;\n]", re.sub(r"[(（][^()（）]*元[^()（）]*[)）]", "", text[:500])):
        said, plain = terms_in(sentence, words), re.sub(r"\([^()]*\)", "", fold(sentence))
        limited = any(words.mentions(word, sentence) for word in ("restricted", "only_for"))
        plain = plain.replace(fold(said.size), "", 1)
        if said.says_when or limited or not (verb := re.search(_VERB, plain)):
            continue
        start = max(plain.rfind(mark, 0, verb.start()) for mark in ",:") + 1
        rest = re.sub(rf"^[^:]*{_VERB}[^:]{{0,4}}:", "", plain[start:])
        for clause in re.split(r"[、+和及]|,(?!(?:最多|至多|限)\d+.$)", rest):
            match = next(filter(None, (each.fullmatch(clause) for each in _GIFTS)), None)
            if not match or _NOT_FREE.search(match["thing"]):
                break
            found.append((match["thing"], int(number_of(match["count"]) or 1), said.size))
    return tuple(found)


def add_gifts(entries: list[PriceEntry], words: SheetVocabulary) -> None:
    extras = [each for each in entries if each.values.get("category") not in (LINE, CIRCUIT)][:_MAX_EXTRAS]
    for line in entries:
        if line.values.get("category") != LINE or "includes" in line.values:
            continue
        included: dict[str, int] = {}
        for thing, count, size in (gift for text in _texts(line) for gift in gifts_in(text, words)):
            if not covers_speed(size, line):
                continue
            if re.fullmatch("(固定|公网|静态)*(ip(v4)?(地址)?|地址)", thing):
                if "static_ips" not in line.fields:
                    line.attributes.setdefault("static_ips", count)
            elif name := _sold_as(thing, line, extras, words):
                included.setdefault(name, count)
        if included:
            line.values["includes"] = tuple(Inclusion(product=p, quantity=n) for p, n in included.items())


def _texts(line: PriceEntry) -> Iterator[str]:
    """Its own cells come first, so that they stand over a note for every tier."""
    for header, value in list(line.attributes.items()):
        if not header.isascii() and not isinstance(value, bool):
            yield f"{header}：{value}" if isinstance(value, str) else f"{header}{value}个"
    yield from line.remarks


def _sold_as(thing: str, line: PriceEntry, extras: list[PriceEntry], words: SheetVocabulary) -> str | None:
    """The one product that a gift can be: by its name, or else as the only Wi-Fi unit or storage."""
    near = [each for each in extras if each.context.scope is line.context.scope] or extras
    own = {each.name: name_key(each.name.removeprefix(each.context.family)) for each in near}
    key, category = name_key(thing), words.category(thing)
    named = {name for name, short in own.items() if key and short.endswith(key)}
    sized = any(category in needed for needed in words.needed.values())
    found = named or {each.name for each in near if sized and each.values.get("category") == category}
    return found.pop() if len(found) == 1 else None
