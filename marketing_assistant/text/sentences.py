"""The sentences of a whole text, or of a stream of pieces."""

import re
from collections.abc import Iterable, Iterator

_END = re.compile(
    r"""[。！？?\n] | !(?=[^\[])
      | (?<!\bno)(?<!\bvs)(?<!\bapprox)(?<!\b[a-z]\.[a-z])(?<!^\d)(?<!\brmb)\.(?=\s)""",
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
_CLOSING = re.compile(r"[。！？!?”’」』）)\n]+")


def sentences(pieces: Iterable[str]) -> Iterator[str]:
    """Joined, they are the stream. "." and "!" wait for the next character: a decimal, or an image."""
    held = ""
    for piece in pieces:
        held += piece
        while end := _END.search(held, len(held) - len(held.lstrip())):
            yield held[: end.end()]
            held = held[end.end() :]
    if held:
        yield held


def split_sentences(text: str) -> list[str]:
    """The sentences of a whole text. Joined, they are the text. A closing mark stays with its sentence."""
    found, start = [], 0
    for end in _END.finditer(text):
        if end.start() >= start and text[start : end.start()].strip():
            closing = _CLOSING.match(text, end.end())
            stop = closing.end() if closing else end.end()
            found.append(text[start:stop])
            start = stop
    return [*found, text[start:]] if text[start:] else found
