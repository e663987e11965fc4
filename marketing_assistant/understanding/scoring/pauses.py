"""Where dictated words pause. It is learnt from where the examples have their commas."""

import random
from collections.abc import Iterator, Sequence
from itertools import accumulate

from marketing_assistant.understanding.scoring.linear import LinearModel, TrainingRow
from marketing_assistant.understanding.spans.span import Clause, Parse

LABELS = ("pause", "none")
_LONGEST_BREATH, _LONGEST_SHORT_MESSAGE = 20, 15
"""A clause of more characters was dictated, and so was a message with no punctuation at all."""
_FEWEST_TOKENS = 4
_SHARE_LEARNT = 0.25
"""The share of the gaps with no pause that are learnt from, since there are so many."""
_PAUSE_AT = 0.75


def dictated(parse: Parse) -> list[Clause]:
    longest = _LONGEST_BREATH if parse.clauses[1:] else _LONGEST_SHORT_MESSAGE
    return [each for each in parse.clauses if len(each.text) > longest and not each.text.isascii()]


def pauses(parse: Parse, model: LinearModel) -> set[int]:
    """The likeliest pauses of each dictated clause that leave no piece too short."""
    found = set()
    for clause in dictated(parse):
        tokens, cuts = [token for _, token in clause.tokens], [0, len(clause.tokens)]
        chances = {at: model.probabilities(_features(tokens, at))["pause"] for at in range(1, len(tokens))}
        for at in sorted(chances, key=chances.__getitem__, reverse=True):
            if chances[at] >= _PAUSE_AT and all(abs(at - cut) >= _FEWEST_TOKENS for cut in cuts):
                cuts.append(at)
                found.add(clause.tokens[at][0])
    return found


def pause_rows(parse: Parse) -> Iterator[TrainingRow]:
    """The gaps of a punctuated message, as if it had been dictated."""
    if len(parse.clauses) < 2 or dictated(parse):
        return
    tokens, chance = (
        [token for clause in parse.clauses for _, token in clause.tokens],
        random.Random(parse.text),
    )
    ends = set(accumulate(len(clause.tokens) for clause in parse.clauses))
    for at in range(1, len(tokens)):
        if at in ends or chance.random() < _SHARE_LEARNT:
            yield TrainingRow(_features(tokens, at), LABELS[at not in ends])


def _features(tokens: Sequence[str], at: int) -> list[str]:
    far, left, right, beyond = (tokens[n] if 0 <= n < len(tokens) else "$" for n in range(at - 2, at + 2))
    return [
        "bias",
        *(f"far {far}", f"left {left}", f"right {right}", f"beyond {beyond}"),
        *(f"ends {far} {left}", f"across {left} {right}", f"starts {right} {beyond}"),
    ]
