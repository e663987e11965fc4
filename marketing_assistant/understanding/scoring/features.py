"""What the scorer sees of a clause, a span and a whole message. A feature is a short, readable string."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from marketing_assistant.understanding.labels import ScoringContext
from marketing_assistant.understanding.spans.span import Parse, Span
from marketing_assistant.understanding.spans.vocabulary import Vocabulary

_NEAR = 8
"""How many tokens, spans or clauses away something still counts. A bound keeps scoring linear."""
_SHORT = 2
"""A message of so few clauses is mostly an order or an answer, where a longer one is mostly a story."""
_SUBJECT_CHARACTERS = 400


class MessageFeatures:
    """The features of one message in one situation."""

    def __init__(self, parse: Parse, situation: ScoringContext, words: Vocabulary) -> None:
        self._parse, self._situation, self._words = parse, situation, words
        self._tokens = [[token for _, token in clause.tokens] for clause in parse.clauses]
        self._classes = [
            [name for _, name in clause.classes] + ["?"] * clause.asks for clause in parse.clauses
        ]
        self._spans = list(parse.spans)
        self._index = {span.start: index for index, span in enumerate(self._spans)}
        focus = words.scenarios[situation.raised[0]] if situation.raised else None
        self._focus_slots = set(focus.slots.values()) if focus else set()
        self._pending = [focus.slots[name] for name in situation.pending] if focus else []
        self._stage = "sale" if situation.raised or situation.quoted else "new"
        self._focus = "none" if focus is None else "line" if focus.line else "use"
        named = {*situation.raised, *(span.intent for span in self._spans if span.intent)}
        self._in_play = {slot for i in named or words.scenarios for slot in words.scenarios[i].slots.values()}

    def of_clause(self, number: int) -> list[str]:
        clause, classes = self._parse.clauses[number], self._classes[number]
        tokens = ["^", *self._tokens[number], "?" if clause.asks else "$"]
        few = classes[:12]
        found = [
            "bias",
            self._stage,
            f"length {min(len(tokens), 14) // 3}",
            f"place {number == 0} {number == len(self._classes) - 1}",
            *tokens[1:],
            *_pairs(tokens),
            *(f"class {name}" for name in classes),
            *(f"class {pair}" for pair in _pairs(["^", *classes, "$"])),
            *(f"both {a} {b}" for at, a in enumerate(few) for b in few[at + 2 : at + 5]),
            *(f"{self._stage} {name}" for name in classes if name[0] == "<"),
            *(f"word {span.text}" for span in clause.spans if not span.quantity and span.type != "product"),
            *(f"unit {span.quantity.unit}" for span in clause.spans if span.quantity),
            *self._around(number),
        ]
        if len(self._classes) <= _SHORT:
            found += [f"short {name}" for name in ("", *classes, *_pairs(classes))]
        asked = {f"{slot.measures} {slot.present}" for slot in self._pending[:2]}
        found += [f"asked {slot} {span.type}" for slot in asked for span in clause.spans if span.quantity]
        if self._situation.options:
            found += [f"options {name}" for name in ("", *classes)]
        return found

    def _around(self, number: int) -> list[str]:
        classes = self._classes
        earlier = {name for each in classes[max(0, number - 3) : max(0, number - 1)] for name in each}
        found = [f"earlier {name}" for name in earlier]
        for side, other in (("previous", number - 1), ("next", number + 1)):
            if 0 <= other < len(classes):
                found += [f"{side} {name}" for name in (*classes[other], *_pairs(classes[other]))]
                found += [f"{side} ends {self._tokens[other][-1]}"]
        return found

    def of_span(self, span: Span) -> list[str]:
        clause, kind = self._parse.clauses[span.clause], span.type
        left, right = _sides(clause.tokens, self._tokens[span.clause], span)
        before, after = _sides(clause.classes, self._classes[span.clause], span)
        left, right = ["^", "^", "^", *left], [*right, *["?" if clause.asks else "$"] * 3]
        before, after = ["^", "^", *before], [*after, "$", "$"]
        near = [
            f"left {left[-1]}",
            f"left {left[-2]} {left[-1]}",
            f"right {right[0]}",
            f"right {right[0]} {right[1]}",
            f"between {left[-1]} {right[0]}",
            f"follows {before[-1]}",
            f"follows {before[-2]} {before[-1]}",
            f"precedes {after[0]}",
            f"precedes {after[0]} {after[1]}",
            f"among {before[-1]} {after[0]}",
            *(f"before {name}" for name in before[2:]),
            *(f"after {name}" for name in after[:-2]),
        ]
        own = [self._stage, *(self._of_figure(span) if span.quantity else self._of_thing(span))]
        return [
            kind,
            *near,
            *(f"{kind} {feature}" for feature in (*near, *own)),
            f"left {left[-3]} {left[-2]} {left[-1]}",
            f"right {right[0]} {right[1]} {right[2]}",
            *(f"leftward {token}" for token in (*left[3:], *_pairs(left[2:]))),
            *(f"rightward {token}" for token in (*right[:-3], *_pairs(right[:-2]))),
            *self._around(span.clause),
        ]

    def _neighbours(self, span: Span) -> tuple[list[Span], list[Span]]:
        at = self._index[span.start]
        return self._spans[max(0, at - _NEAR) : at], self._spans[at + 1 : at + 1 + _NEAR]

    def _of_figure(self, span: Span) -> list[str]:
        assert span.quantity
        earlier, later = self._neighbours(span)
        size = "one" if span.quantity.value == 1 else len(str(int(span.quantity.value)))
        found = [f"unit {span.quantity.unit}", f"size {size}", f"period {bool(span.quantity.months)}"]
        found += [f"asked {slot.measures} {slot.present}" for slot in self._pending[:2]] or ["not asked"]
        if span.slots:
            found.append(f"unit fits {not self._in_play.isdisjoint(span.slots)}")
        if later and later[0].start <= span.end + 1 and later[0].slots:
            found.append(f"noun fits {not self._in_play.isdisjoint(later[0].slots)}")
            if any(slot.parts.fullmatch(later[0].text) for slot in later[0].slots):
                found.append("noun is a kind")
        for side, others in (("before", earlier[::-1]), ("after", later)):
            alike = next((other for other in others if other.type == span.type), None)
            if alike and alike.quantity:
                same = alike.quantity.unit == span.quantity.unit
                shape = self._classes[alike.clause] == self._classes[span.clause]
                found.append(f"alike {side} {same} {shape} {min(abs(alike.clause - span.clause), 2)}")
                found.append(f"alike {side} {same} {self._counted(alike) == self._counted(span)}")
        return found

    def _counted(self, span: Span) -> object:
        """The slots whose noun follows a figure."""
        later = self._neighbours(span)[1]
        return later[0].slots[-1:] if later and later[0].start <= span.end + 1 else ()

    def _of_thing(self, span: Span) -> list[str]:
        found = [f"word {span.text}"] if span.type not in ("product", "date") else []
        found += [f"of {slot.name}" for slot in span.slots if span.type == "choice"]
        if span.intent is None:
            return found
        raised = self._situation.raised
        status = "focus" if raised[:1] == (span.intent,) else "raised" if span.intent in raised else "fresh"
        status = f"{status} under {self._focus}"
        place = bool(self._words.scenarios[span.intent].places.fullmatch(span.text))
        found += [status, f"is a place {place}", f"is a product {bool(span.name)}"]
        found += [f"{status} {name}" for name in self._classes[span.clause]]
        if not self._focus_slots.isdisjoint(span.slots):
            found.append(f"{status} and its noun")
        earlier, later = self._neighbours(span)
        rivals = [each for each in (*earlier, *later) if each.intent not in (None, span.intent)]
        for other in rivals:
            where = f"{other.type} {other.start < span.start} {other.clause == span.clause}"
            found += [f"with {where}", f"place {place} with {where}"]
            found += [f"with {where} {name}" for name in self._classes[span.clause] if name[0] != "<"]
        return found if rivals else [*found, f"alone {status}"]

    def of_message(self, hidden: Sequence[Span] = ()) -> list[str]:
        """The subject goes by the words themselves, which the placeholders would hide."""
        text = self._parse.text[:_SUBJECT_CHARACTERS]
        for span in hidden:
            text = text[: span.start] + "_" * (span.end - span.start) + text[span.end :]
        text, spans = re.sub(r"\d+", "0", text), [span for span in self._spans if span not in hidden]
        found = ["bias"]
        for run in re.findall(r"[^\W_]+(?: [a-z]+)*", text):
            tokens = re.findall(r"[a-z]+|\S", run)
            found += [*tokens, *_pairs(tokens)]
        for intent, scenario in self._words.scenarios.items():
            hints = len({hint[0] for hint in scenario.hints.finditer(text)})
            found += [f"hints {intent} {count} {copy}" for count in range(min(hints, 3)) for copy in "abc"]
        found += [f"class {name}" for classes in self._classes[:_NEAR] for name in classes]
        found += [f"slot {slot.name} {span.type}" for span in spans for slot in span.slots]
        return found + [f"cue {span.intent} {copy}" for span in spans if span.intent for copy in "ab"]


def _pairs(tokens: Sequence[str]) -> list[str]:
    return [f"{first} {second}" for first, second in pairwise(tokens)]


def _sides(placed: Sequence[tuple[int, str]], names: list[str], span: Span) -> tuple[list[str], list[str]]:
    at = bisect_left(placed, (span.start, ""))
    return names[max(0, at - _NEAR) : at], names[at + 1 : at + 1 + _NEAR]
