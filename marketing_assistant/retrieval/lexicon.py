"""A question as the things that it is about, whichever words it uses for them."""

import re
from collections import defaultdict
from functools import lru_cache

from marketing_assistant.frozen import Frozen
from marketing_assistant.retrieval.terms import TermIds, hashed
from marketing_assistant.text.normalise import HAN, folded

Features = dict[str, float]
"""Each thing that a text mentions, with its size: about 1 for a word."""

_CHINESE = re.compile(rf"[{HAN}]")
_RUN = re.compile(rf"[{HAN}]+|[^\W\d_{HAN}]+|\d+")
_CLAUSE = re.compile(rf"(?<=[，,;。!?\n])|(?<=\. )|(?<=[{HAN}]) +")
_EITHER_WAY = re.compile(rf"([{HAN}]{{1,2}})[不没](?=\1)")
"""The first half of a question that says its verb twice, once negated."""
_LONGEST_WORD = 6
_CHARACTER, _PAIR, _NUMBER, _WEAK = 0.3, 0.4, 0.2, 0.4


class Words(Frozen):
    """`knowledge_base/search.yaml`. Words on a line are separated by commas."""

    asides: tuple[re.Pattern[str], ...] = ()
    fillers: tuple[str, ...] = ()
    asking: str = ""
    wondering: re.Pattern[str] = re.compile("")
    weak: str = ""
    synonyms: tuple[str, ...] = ()
    subjects: tuple[str, ...] = ()


def _listed(line: str) -> list[str]:
    return [word.strip() for word in re.split("[,，]", folded(line)) if word.strip()]


def has_chinese(text: str) -> bool:
    return _CHINESE.search(text) is not None


def _units(text: str) -> tuple[str, ...]:
    """Chinese characters, other words and numbers."""
    return tuple(unit for run in _RUN.findall(text) for unit in (run if has_chinese(run) else (run,)))


class Lexicon:
    def __init__(self, words: Words) -> None:
        self._asking, weak = _listed(words.asking), _listed(words.weak)
        meanings: dict[tuple[str, ...], Features] = defaultdict(dict)
        for group in map(_listed, words.synonyms):
            for word in group:
                meanings[_units(word)][f"={group[0]}"] = _WEAK if group[0] in weak else 1.0
        self._subjects = {f"={word}" for line in words.subjects for word in _listed(line)}
        for subject in self._subjects:
            meanings[_units(subject)][subject] = 1.0
        self._words = {_units(word): Features() for line in words.fillers for word in _listed(line)}
        self._words |= {_units(word): {f"={word}": _WEAK} for word in weak} | meanings
        self._starts = {units[0] for units in self._words if units}
        self._wants_answer = re.compile("|".join([*map(re.escape, self._asking), words.wondering.pattern]))
        self.words = words
        self.without_asides = lru_cache(maxsize=20_000)(self._without_asides)
        self.features = lru_cache(maxsize=20_000)(self._features)
        self.terms = lru_cache(maxsize=100_000)(self._terms)

    def _features(self, text: str) -> Features:
        units, found = _units(_EITHER_WAY.sub("", self.without_asides(text))), Features()
        words, at, before = self._words_of(units), 0, ""
        while at < len(units):
            unit, word = units[at], words[at]
            if word:
                found |= self._words[word]
            elif has_chinese(unit):
                found[unit] = _CHARACTER
                if before:
                    found[before + unit] = _PAIR
            elif unit.isdigit() or len(unit) == 1:
                found[unit] = _NUMBER
            else:
                found[re.sub(r"(?<=...)(?:ing|ed|es|e|s)$", "", unit)] = 1.0
            before = unit if not word and has_chinese(unit) else ""
            at += len(word) or 1
        return found

    def _without_asides(self, text: str) -> str:
        """Folded, and without who said it or what the salesperson wants done, unless that is all of it."""
        whole = plain = folded(text)
        for aside in self.words.asides:
            plain = aside.sub("", plain)
        return plain if any(map(str.isalnum, plain)) else whole

    def substance(self, features: Features) -> float:
        """How many words of a question say what it is about, and not just that it asks."""
        return sum(size for feature, size in features.items() if feature.lstrip("=") not in self._asking)

    def subjects(self, features: Features) -> list[str]:
        return [feature for feature in features if feature in self._subjects]

    def asks(self, text: str) -> bool:
        """Whether a text wants an answer, outright or not."""
        return self._wants_answer.search(text) is not None

    def questions(self, text: str) -> list[str]:
        """The clauses of a message that ask something or, if none does, all of them."""
        clauses = [clause for clause in _CLAUSE.split(self.without_asides(text)) if clause.strip()]
        return [clause for clause in clauses if any(word in clause for word in self._asking)] or clauses

    def _terms(self, text: str) -> TermIds:
        return hashed(self._features(text))

    def _words_of(self, units: tuple[str, ...]) -> list[tuple[str, ...]]:
        """The listed word to read at each place. Where words overlap, the split with longer ones wins."""
        words: list[tuple[str, ...]] = [()] * len(units)
        worth = [0] * (len(units) + 1)
        for at in reversed(range(len(units))):
            worth[at] = worth[at + 1]
            if units[at] in self._starts:
                for end in range(at + 1, min(at + _LONGEST_WORD, len(units)) + 1):
                    if units[at:end] in self._words and (total := (end - at) ** 2 + worth[end]) >= worth[at]:
                        words[at], worth[at] = units[at:end], total
        return words


lexicon_of = lru_cache(maxsize=4)(Lexicon)
"""Equal word lists share one lexicon, and with it what it has already read."""
