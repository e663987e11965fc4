"""Floor prices stay out of all text that is searched, prompted or sent."""

import re

from marketing_assistant.importing.fields.vocabulary import SheetVocabulary

_MAX_LABEL = 20
_SENTENCE = re.compile(r"(?<=[。！？；!?;\n])|(?<=\. )")
_FIGURE = re.compile(r"\d|[一二两三四五六七八九十][百千万折元块]")
_NUMBERING = re.compile(r"^\s*\d+[.、)）](?!\d)")


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE.split(text) if sentence]


def has_figure(text: str) -> bool:
    return _FIGURE.search(_NUMBERING.sub("", text)) is not None


def is_floor_label(cell: str, words: SheetVocabulary) -> bool:
    """Whether a cell marks its row as one of floor prices or costs, without giving the figure itself."""
    if len(cell) > _MAX_LABEL or words.mentions("only_about_floor", cell):
        return False
    return words.says("not_a_floor", cell) or (
        words.mentions("floor", cell) and not re.search(r"\d\W*$", cell)
    )


def announces_floors(text: str, words: SheetVocabulary) -> bool:
    """Whether a title or an unfinished sentence says that floor prices follow."""
    last = (sentences(text.strip()) or [""])[-1]
    if not words.mentions("floor", last) or words.mentions("only_about_floor", last):
        return False
    return "如下" in last or not (last.endswith(("。", ".")) or re.search(r"\d元?\W*$", last))


def without_floors(text: str, words: SheetVocabulary, *, announced: bool = False) -> str:
    """The text less each sentence that gives a floor price, and the figures that such a sentence leads into.

    `announced` is for text under a heading, label or question about floor prices: no figure is kept.
    """
    kept, listing = [], False
    for sentence in sentences(text):
        about = words.mentions("floor", sentence)
        secret = has_figure(sentence) and (about or listing or announced)
        if sentence.strip():
            leads_on = about and not sentence.rstrip().endswith(("。", "."))
            listing = leads_on or announces_floors(sentence, words) or (listing and secret)
        if not secret:
            kept.append(sentence)
    return "".join(kept).strip()
