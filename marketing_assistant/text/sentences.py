"""A stream of pieces as whole sentences."""

import re
from collections.abc import Iterable, Iterator

_END = re.compile(
    r"""[。！？?\n] | !(?=[^\[])
      | (?<!\bno)(?<!\bvs)(?<!\bapprox)(?<!\b[a-z]\.[a-z])(?<!^\d)(?<!\brmb)\.(?=\s)""",
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)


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
