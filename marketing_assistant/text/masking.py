"""Keeps phone and ID numbers out of what is sent to a model."""

import re

MASK = "[号码已隐藏]"

_GAP = r"(?:[^\S\n]{0,2}[-－‐‑‒–—―−.．·•_/／][^\S\n]{0,2}|[^\S\n]{1,2})?"
_PERSONAL = re.compile(
    rf"""(?<!\d)(?:
        \d{{6}}{_GAP}(?:19|20|１９|２０)\d\d{_GAP}\d{{4}}{_GAP}\d{{3}}[\dXxＸｘ] | \d{{15}}   # ID cards
      | (?:[(（]?(?:[+＋]|00)?[8８][6６][)）]?{_GAP})?[1１][3-9３-９]\d
        (?:{_GAP}\d{{4}}{_GAP}\d{{4}}|\d{_GAP}\d{{3}}{_GAP}\d{{4}}|\d{_GAP}\d{{4}}{_GAP}\d{{3}})  # mobiles
      | (?:[(（]?[0０]|[+＋][8８][6６]{_GAP})\d{{2,3}}[)）]?{_GAP}\d{{3,4}}{_GAP}\d{{4}}         # landlines
    )(?!\d)""",
    re.VERBOSE,
)


def masked(text: str) -> str:
    """The text without phone and ID numbers."""
    return _PERSONAL.sub(MASK, text)


def personal_numbers(text: str) -> list[re.Match[str]]:
    """The phone and ID numbers that `masked` hides."""
    return list(_PERSONAL.finditer(text))
