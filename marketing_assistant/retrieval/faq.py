"""Whether the FAQ, a document or the playbook answers a question.

A search score only ranks. Deciding needs one that means the same for every question, so each entry gets the
log-odds that it answers, from its nearness in meaning and from the words that it shares with the question.
"""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from marketing_assistant.frozen import Frozen
from marketing_assistant.passage import Passage
from marketing_assistant.playbook import PlaybookEntry
from marketing_assistant.retrieval.entries import Entries
from marketing_assistant.retrieval.lexicon import has_chinese
from marketing_assistant.retrieval.overlap import Overlap
from marketing_assistant.retrieval.terms import PassageScores


class MatchSigns(NamedTuple):
    """What speaks for or against an entry. The same shape holds the weight of each part."""

    constant: float
    cosine: float
    margin: float
    mutual: float
    other_subject: float
    other_scenario: float
    this_scenario: float
    few_phrasings: float
    unasked: float
    """The message asks nothing, and the entry's phrasings do."""
    unrelated: float
    """How much the message reads like one on something else, by the share that the entry leaves unexplained.

    It is 0 for a team's own entry, which may be on anything.
    """


# Fitted by `python -m benchmarks.calibration`, but for `other_subject` and `other_scenario`. Those are set
# stricter, since an answer about another thing does more harm than the fit counts. The constant is 0.3 lower
# than fitted, since the phrasings were written with many of the labelled questions in sight.
WEIGHTS = MatchSigns(-3.6, 4.4, 0.9, 0.8, -3.5, -1.8, 0.9, 0.7, -1.8, -5.8)
WEIGHTS_WITHOUT_INDEX = MatchSigns(-4.2, 0, 0, 4.7, -3.5, -2.7, 0.6, -0.1, -1.5, -4.9)
SURE = -0.3
"""The log-odds from which an entry is the answer. In visits, it is right half the time there."""
_WORTH_SHOWING = -0.8
"""From here a team's own entry is returned as a passage, for a person or a model to judge."""

_DOCUMENT_SURE, _DOCUMENT_SLOPE, _DOCUMENT_COSINE = 0.61, 10, 0.4
"""A document has no phrasings: it goes by shared words, and by a cosine above this."""
_OWN, _SAMPLE, _SCENARIO = 3.0, 0.8, 0.1
"""The lead of a team's own passage and of a sample over the playbook, and of one for this very scenario."""
_OWN_WORDS = 1.0
"""Added to the weight of shared words for a team's own entry, whose subject the vectors may not know."""
_SAME_MATTER, _BORROWED = 0.55, 0.6
"""An entry with this cosine to the best one is on the same matter, and may score only this much less."""
_NEARLY_SURE = -1.5
"""What such an entry needs by itself."""
_CLEARLY = 1.0
"""A difference of log-odds that is more than noise."""
_ENCODER = 1.0
"""Added for the nearest passages of a pretrained encoder."""
_WORD_FOR_WORD = 8.0
"""Above any paraphrase, so an entry is always found by its own question."""
_NEAR_BEST, _PLAYBOOK_NEAR_BEST, _MOST_PASSAGES, _MOST_COMPARED = 0.8, 1.5, 3, 8


class Answer(Frozen):
    faq: Passage | None = None
    """An entry so close to the question that its answer can be sent as it is."""
    passages: tuple[Passage, ...] = ()
    """What bears on the question, best first and `faq` included."""
    odds: float = 0
    """The log-odds that the first passage answers."""
    playbook: PlaybookEntry | None = None
    """General know-how that answers it, which `faq` and `passages` outrank."""
    nearest: tuple[tuple[PlaybookEntry, float], ...] = ()
    """The likeliest playbook entries with their log-odds, however low."""


class Asked(NamedTuple):
    clauses: Sequence[str]
    """The whole message, and then each question in it."""
    scenarios: Set[str]
    """With none, the entries of every scenario may answer."""
    overlaps: Sequence[Overlap]
    cosines: Sequence[Mapping[int, float]] | None
    """For each clause, the index's nearest entries by row, or None while the index cannot say."""
    nearest: Sequence[Passage] = ()
    """What a pretrained encoder finds nearest."""


def as_hit(passage: Passage, score: float) -> Passage:
    """As a reader sees it: of an FAQ entry's phrasings, only the first."""
    return passage.but(title=passage.title.partition("\n")[0].strip(), score=round(float(score), 4))


class Matcher:
    def __init__(self, entries: Entries) -> None:
        self.entries, self._passages = entries, entries.passages
        self.settled: dict[tuple[str, str | None], bool] = {}
        """Which of the questions that once went unanswered, by scenario, these entries answer."""
        self._rows = {passage: row for row, passage in enumerate(self._passages)}
        self._in_playbook = np.array([passage in entries.playbook for passage in self._passages], bool)
        sample = np.array([passage.source in entries.sources.samples for passage in self._passages], bool)
        self._own = ~sample & ~self._in_playbook
        self._leads = _OWN * self._own + _SAMPLE * sample
        self._is_document = np.array([passage.kind == "document" for passage in self._passages], bool)
        self._few_phrasings = np.array([1 / len(entries.phrasings(passage)) for passage in self._passages])
        asks = entries.sources.lexicon.asks
        self._asking = np.array([np.mean(list(map(asks, entries.phrasings(p)))) for p in self._passages])
        self._chinese = np.array([has_chinese(passage.text) for passage in self._passages], bool)
        self._has_scenario = np.array([bool(passage.intents) for passage in self._passages], bool)
        self._holds_for = {
            intent: np.array([intent in passage.intents for passage in self._passages])
            for intent in {intent for passage in self._passages for intent in passage.intents}
        }

    def answer(self, asked: Asked) -> Answer:
        odds, rows = self._odds(asked), np.flatnonzero(self._in_playbook)
        likeliest = rows[np.argsort(-odds[rows])[:_MOST_COMPARED]]
        nearest = tuple((self.entries.playbook[self._passages[row]], float(odds[row])) for row in likeliest)
        return self._found(asked, odds).but(nearest=nearest)

    def _found(self, asked: Asked, alone: PassageScores) -> Answer:
        near = asked.cosines[0] if asked.cosines else {}
        odds = self._shared(alone, sorted(near, key=lambda row: -near[row])[:_MOST_COMPARED])
        shown = np.flatnonzero(odds >= np.where(self._own & ~self._is_document, _WORTH_SHOWING, SURE))
        readable = shown[self._chinese[shown] == has_chinese(asked.clauses[0])]
        ranks = odds + self._leads * (odds >= SURE)
        ranks += _SCENARIO * (self._has_scenario == bool(asked.scenarios))
        rows = sorted((readable if len(readable) else shown).tolist(), key=lambda row: -ranks[row])
        if not rows:
            return Answer()
        best = rows[0]
        known = [
            row for row in rows if self._in_playbook[row] and odds[row] >= odds[best] - _PLAYBOOK_NEAR_BEST
        ]
        playbook = self.entries.playbook[self._passages[known[0]]] if known else None
        if self._in_playbook[best]:
            return Answer(playbook=playbook)
        close = [row for row in rows if not self._in_playbook[row] and ranks[row] >= ranks[best] - _NEAR_BEST]
        hits = tuple(as_hit(self._passages[row], 1 / (1 + np.exp(-odds[row]))) for row in close)
        verbatim = len(readable) and odds[best] >= SURE and not self._is_document[best]
        return Answer(
            faq=hits[0] if verbatim else None,
            passages=hits[:_MOST_PASSAGES],
            odds=alone[best],
            playbook=playbook,
        )

    def evidence(self, asked: Asked) -> NDArray[np.float64]:
        """By clause, part of `MatchSigns` and entry."""
        cosines = np.zeros((len(asked.clauses), len(self._passages)))
        for clause, found in enumerate(asked.cosines or ()):
            cosines[clause, list(found)] = list(found.values())
        cosines = (cosines + cosines[0]) / 2
        fits = np.zeros(len(self._passages), bool)
        for intent in asked.scenarios & self._holds_for.keys():
            fits |= self._holds_for[intent]
        other = self._has_scenario & ~fits & bool(asked.scenarios)
        ones = np.ones(len(self._passages))
        unasked = self._asking * (not self.entries.sources.lexicon.asks(asked.clauses[0]))
        unrelated = ~self._own * self.entries.unrelated(asked.clauses[0]) * (1 - asked.overlaps[0].mutual)
        of_message = (other, fits, self._few_phrasings, unasked, unrelated)
        return np.array(
            [
                (ones, cosine, self._margins(cosine), *overlap, *of_message)
                for cosine, overlap in zip(cosines, asked.overlaps, strict=True)
            ]
        )

    def _margins(self, cosines: PassageScores) -> PassageScores:
        """How far each entry is ahead of the nearest one on another matter than the best one's."""
        best, *others = np.argsort(-cosines)[:_MOST_COMPARED]
        vector = self.entries.vector(self._passages[best])
        rivals = (row for row in others if vector @ self.entries.vector(self._passages[row]) < _SAME_MATTER)
        margins: PassageScores = cosines - cosines[next(rivals, best)]
        return margins.clip(0)

    def _odds(self, asked: Asked) -> PassageScores:
        evidence = self.evidence(asked)
        best = dict(zip(MatchSigns._fields, evidence.max(axis=0), strict=True))
        weights = np.array(WEIGHTS_WITHOUT_INDEX if asked.cosines is None else WEIGHTS)
        as_document = best["mutual"] + np.maximum(best["cosine"] - _DOCUMENT_COSINE, 0) / 4 - _DOCUMENT_SURE
        odds: PassageScores = (weights @ evidence).max(axis=0)
        odds += _OWN_WORDS * self._own * best["mutual"]
        odds[self._is_document] = _DOCUMENT_SLOPE * as_document[self._is_document]
        odds[self._is_document & ~self._own] -= 2 * _CLEARLY
        odds[[self._rows[passage] for passage in asked.nearest if passage in self._rows]] += _ENCODER
        own = [row for row in self.entries.overlaps.contained(asked.clauses[0]) if self._own[row]]
        odds[own] = np.maximum(odds[own], _CLEARLY)
        odds[self.entries.overlaps.word_for_word(asked.clauses[0])] = _WORD_FOR_WORD
        odds[(best["other_scenario"] > 0) & ~self._in_playbook] = -np.inf
        return odds

    def _shared(self, alone: PassageScores, rows: Sequence[int]) -> PassageScores:
        """Lets an entry be found by the phrasings of a lower-ranking one on the same matter."""
        odds, best = alone.copy(), int(alone.argmax())
        vector = self.entries.vector(self._passages[best])
        for row in rows:
            likely = self._leads[row] > self._leads[best] and odds[row] >= _NEARLY_SURE
            if likely and vector @ self.entries.vector(self._passages[row]) >= _SAME_MATTER:
                odds[row] = max(odds[row], odds[best] - _BORROWED)
        return odds
