"""A message in one spelling, with the way back to what was typed."""

import re
from collections.abc import Iterable

from marketing_assistant.frozen import Language
from marketing_assistant.text.normalise import HAN, FoldedText, fold_with_origins, folded

_SPACED_UNIT = re.compile(r"\d (?:[个台间家路元块兆万折]|[天人平年月](?![天数员时常台租费付缴交底初预]))")
_LOOSE_SPACE = re.compile(rf"(?<=[{HAN}]) (?=[a-z\d])|(?<=[a-z\d]) (?=[{HAN}])")
_TIME = r"(?:[\[(]?[\d/ -]{0,11}\d:\d\d(?::\d\d)?[\])]? ?)?"
_SPEAKER = re.compile(
    rf"(?<![^\n 。?!])(?:{_TIME}(?P<name>[{HAN}a-z]{{1,6}}) ?(?:{_TIME}:|(?=[\d\[(]){_TIME}(?=\n))"
    r"|\[(?P<tagged>[^\]\n\d]{1,20})\d\d?:\d\d\])"
)
_TECHNICAL = ("ok", "okay", "wifi", "wi", "fi", "ip", "ap", "mbps", "gbps", "sla", "erp")


def normalised(typed: str, spellings: Iterable[tuple[str, re.Pattern[str]]]) -> tuple[FoldedText, bool]:
    """The folded text with its slips mended, and whether it is a pasted chat, whose names are blanked."""
    source = fold_with_origins(typed)
    if _SPACED_UNIT.search(source.text):  # This writer puts spaces around figures, so they part nothing.
        source = _rewritten(source, _LOOSE_SPACE, "")
    for word, slips in spellings:
        if slips.search(source.text):
            source = _rewritten(source, slips, word)
    names = [line["name"] or line["tagged"] for line in _SPEAKER.finditer(source.text)]
    if len(names) < 2 or (len(set(names)) == len(names) and not {"我", "销售", "me"} & set(names)):
        return source, False
    return source._replace(text=_SPEAKER.sub(lambda line: " " * len(line[0]), source.text)), True


def _rewritten(source: FoldedText, slips: re.Pattern[str], word: str) -> FoldedText:
    text, origins = source.text, source.origins
    pieces: list[str] = []
    moved: list[int] = []
    done = 0
    for slip in slips.finditer(text):
        new, old = slip.expand(word), origins[slip.start() : slip.end()]
        if old:
            pieces += [text[done : slip.start()], new]
            moved += origins[done : slip.start()]
            moved += [old[-1] if at + 1 >= min(len(new), len(old)) else old[at] for at in range(len(new))]
            done = slip.end()
    return FoldedText(source.typed, "".join(pieces) + text[done:], (*moved, *origins[done:]))


def language_of(text: str) -> Language | None:
    """None where the text shows neither, as a figure or a lone "ok" does."""
    han = len(re.findall(f"[{HAN}]", text))
    words = re.findall(r"(?<![a-z\d])[a-z]{2,}(?![a-z\d])", folded(text))
    english = sum(word not in _TECHNICAL for word in words)
    if english > han or (english >= 3 and 2 * english >= han):
        return "en"
    return "zh" if han else None
