"""A message folded to one spelling and cut into clauses, with the way back to what was typed."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from marketing_assistant.frozen import Language

HIDDEN = "_"
"""Stands for each character that has been read as something other than a value."""
REACH = 48
"""How far from a word its context is looked for. A bound keeps reading linear in the message."""
_HAN = "\u3400-\u9fff"
_SPACED_UNIT = re.compile(r"\d (?:[个台间家路元块兆万]|[天人平年月](?![天数员时常台租费付缴交底初预]))")
_LOOSE_SPACE = re.compile(rf"(?<=[{_HAN}]) (?=[a-z\d])|(?<=[a-z\d]) (?=[{_HAN}])")
_TIME = r"(?:[\[(]?[\d/ -]{0,11}\d:\d\d(?::\d\d)?[\])]? ?)?"
_SPEAKER = re.compile(
    rf"(?<![^\n 。?!]){_TIME}(?P<name>[{_HAN}a-z]{{1,6}}) ?(?:{_TIME}:|(?=[\d\[(]){_TIME}(?=\n))"
)
_BREAK = re.compile(
    rf"""(?P<stop>[。!?;\n]+|\.+(?!\d)|(?<!\d)\.)
       | [，、|()【】•·\u2600-\u27bf\U0001f300-\U0001faff]+ | ,(?!\d{{3}}(?!\d)) | (?<!\d),
       | (?<=[{_HAN}])(?<!固定|公网|静态|办公|企业|无线)\ + | \ +(?=[{_HAN}]) | (?<=\d)\ +(?=\d)
       | (?<=[{_HAN}])\ +(?=\d) | (?=然后|另外|顺便|但是|对了|还有就是)
       | \ (?=(?:and(?!\ a\ half)|but|also|plus|so)\ )""",
    re.VERBOSE,
)


class Clause(NamedTuple):
    number: int
    start: int
    end: int
    sentence: int
    text: str
    """With its question mark, if it has one."""


@cache
def _simplifier() -> Callable[[str], str]:
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC("t2s").convert
    return convert


@cache
def _folded_letter(letter: str) -> str:
    if letter == "，":  # Never a thousands separator, unlike the comma that it would fold to.
        return letter
    if unicodedata.category(letter) in ("Cf", "Cs", "Cc", "Me", "Mn") and not letter.isspace():
        return ""
    if letter.isspace():
        return "\n" if letter in "\r\n" else " "
    if "①" <= letter <= "⑳":
        return ";"
    return _simplifier()(unicodedata.normalize("NFKC", letter).lower().replace("’", "'").replace(HIDDEN, " "))


def folded(text: str) -> str:
    """Simplified, lower-case and half-width."""
    return "".join(map(_folded_letter, text))


def language_of(text: str) -> Language | None:
    """None where the text shows neither, as a figure or a lone "ok" does."""
    han = len(re.findall(f"[{_HAN}]", text))
    words = re.findall(r"(?<![a-z\d])[a-z]{2,}(?![a-z\d])", folded(text))
    english = sum(
        word not in ("ok", "okay", "wifi", "wi", "fi", "ip", "ap", "mbps", "gbps") for word in words
    )
    if english > han or (english >= 3 and 2 * english >= han):
        return "en"
    return "zh" if han else None


class Message:
    def __init__(self, raw: str, spellings: Mapping[str, re.Pattern[str]]) -> None:
        letters = [(at, letter) for at, typed in enumerate(raw) for letter in _folded_letter(typed)]
        text, origins = "".join(letter for _, letter in letters), [at for at, _ in letters]
        if _SPACED_UNIT.search(text):  # This writer puts spaces around figures, so they part nothing.
            text, origins = _rewritten(text, origins, _LOOSE_SPACE, "")
        for word, slips in spellings.items():
            text, origins = _rewritten(text, origins, slips, word)
        text, self.is_log = _without_speakers(text)
        self.raw, self.text, self._origins = raw, text, origins
        self.clauses = _clauses(text)
        self._clause_at: list[Clause] = []
        for clause, following in zip(self.clauses, [*self.clauses[1:], None], strict=True):
            end = following.start if following else len(text) + 1
            self._clause_at += [clause] * (end - len(self._clause_at))

    def quote(self, start: int, end: int) -> str:
        """A stretch of the folded text as it was typed."""
        return self.raw[self._origins[start] : self._origins[end - 1] + 1].strip() if end > start else ""

    def clause(self, at: int) -> Clause:
        return self._clause_at[at]

    def neighbour(self, clause: Clause, step: int) -> Clause | None:
        number = clause.number + step
        return self.clauses[number] if 0 <= number < len(self.clauses) else None

    def before(self, at: int, floor: int = 0) -> str:
        """The clause up to a position."""
        return self.text[max(self.clause(at).start, floor, at - REACH) : at]

    def after(self, at: int) -> str:
        """The clause from a position."""
        return self.text[at : min(self.clause(max(at - 1, 0)).end, at + REACH)]


def _rewritten(text: str, origins: list[int], slips: re.Pattern[str], word: str) -> tuple[str, list[int]]:
    """The text with the word for each slip, and for each of its letters the place in what was typed."""
    pieces, moved, done = [], [], 0
    for slip in slips.finditer(text):
        new, old = slip.expand(word), origins[slip.start() : slip.end()]
        if old:
            pieces += [text[done : slip.start()], new]
            moved += origins[done : slip.start()]
            moved += [old[-1] if at + 1 >= min(len(new), len(old)) else old[at] for at in range(len(new))]
            done = slip.end()
    return ("".join(pieces) + text[done:], moved + origins[done:]) if done else (text, origins)


def _without_speakers(text: str) -> tuple[str, bool]:
    """A pasted chat with its times and names blanked. It is one if a speaker comes back or is the writer."""
    names = [line["name"] for line in _SPEAKER.finditer(text)]
    if len(names) < 2 or (len(set(names)) == len(names) and not {"我", "销售", "me"} & set(names)):
        return text, False
    return _SPEAKER.sub(lambda line: " " * len(line[0]), text), True


def _clauses(text: str) -> list[Clause]:
    found: list[Clause] = []
    start = sentence = 0
    for gap in [*_BREAK.finditer(text), None]:
        end = gap.start() if gap else len(text)
        for at in range(start, end, 4 * REACH):
            piece = text[at : min(end, at + 4 * REACH)]
            if piece.strip():
                mark = "?" if gap and "?" in gap[0] else ""
                first = at + len(piece) - len(piece.lstrip())
                found.append(
                    Clause(len(found), first, at + len(piece.rstrip()), sentence, piece.strip() + mark)
                )
        if gap:
            start, sentence = gap.end(), sentence + bool(gap["stop"])
    return found or [Clause(0, 0, 0, 0, "")]
