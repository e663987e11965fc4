"""The guesses that a file needs, as a few questions."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from marketing_assistant.catalog.checks import CHECK_KINDS
from marketing_assistant.catalog.product import Doubt, Product
from marketing_assistant.frozen import Text
from marketing_assistant.importing.draft import ImportChoice, ImportQuestion
from marketing_assistant.importing.fields.vocabulary import fold
from marketing_assistant.importing.readers.rows import worded

MAX_QUESTIONS = 5
_MAX_REASONS = 6
_MORE = Text(zh="……", en="…")


class Ruling(NamedTuple):
    """The answer to a question, or the guess that stands until there is one."""

    value: str
    doubt: Doubt | None


def import_choices(*values: str) -> list[ImportChoice]:
    return [ImportChoice(value=value, label=worded(f"choice.{value}")) for value in dict.fromkeys(values)]


def _key(kind: str, about: Iterable[str]) -> str:
    return f"{kind}:{hashlib.sha256(repr([*map(fold, about)]).encode()).hexdigest()[:12]}"


class ImportQuestions:
    def __init__(self, answers: Mapping[str, str]) -> None:
        self._answers = answers
        self._asked: dict[str, ImportQuestion] = {}
        self._offered: dict[str, ImportQuestion] = {}

    def ask(
        self, kind: str, about: Iterable[str], choices: Sequence[ImportChoice], **values: object
    ) -> Ruling:
        """`about` is what must be the same in another file for the answer to hold there too."""
        key = _key(kind, about)
        if key not in self._asked:
            answer = next((each.value for each in choices if each.value == self._answers.get(key)), None)
            text = worded(f"question.{kind}", **values)
            self._asked[key] = ImportQuestion(key=key, text=text, choices=tuple(choices), answer=answer)
        question = self._asked[key]
        if question.answer is not None:
            return Ruling(question.answer, None)
        return Ruling(question.choices[0].value, Doubt(kind=key, reason=question.text))

    def offer(
        self, kind: str, about: Sequence[str], choices: Sequence[ImportChoice], **values: object
    ) -> str:
        """A question that holds no product back, since its first choice quotes only what is stated."""
        key = _key(kind, about)
        value = self.ask(kind, about, choices, **values).value
        self._offered[key] = self._asked.pop(key)
        return value

    def check(self, kind: str, reasons: Iterable[Text]) -> str | None:
        """Asks whether prices are right in spite of these reasons. Until then, gives their doubts' kind."""
        joined = _joined(unique := list(dict.fromkeys(reasons)))
        shown = joined if len(unique) <= _MAX_REASONS else _joined([*unique[:_MAX_REASONS], _MORE])
        ruling = self.ask(kind, [joined.zh], import_choices("hold", "right"), reasons=shown)
        return None if ruling.value == "right" else _key(kind, [joined.zh])

    def settle(self, products: list[Product]) -> tuple[list[Product], list[ImportQuestion]]:
        """The products without the doubts that are answered, and the questions with their products."""
        odd = [each for each in products if each.doubts and all(d.kind in CHECK_KINDS for d in each.doubts)]
        covers: dict[str, set[str]] = {key: {key} for key in self._asked}
        if odd:
            about = [each.model_dump_json(include={"name", "prices"}) for each in odd]
            reasons = _joined(doubt.reason for each in odd for doubt in each.doubts)
            self.ask("checks", about, import_choices("hold", "right"), reasons=reasons)
            covers[_key("checks", about)] = set()
        held = {doubt.kind for each in products for doubt in each.doubts}
        asked = [q for q in self._asked.values() if q.answer or q.key in held or not covers[q.key]]
        if len(asked) > MAX_QUESTIONS:
            asked, rest = asked[: MAX_QUESTIONS - 1], [q for q in asked[MAX_QUESTIONS - 1 :] if not q.answer]
            if rest:
                asked.append(self._merged(rest, covers))
        questions = []
        for question in asked:
            kinds = covers[question.key]
            own = [each for each in products if any(d.kind in kinds for d in each.doubts)] if kinds else odd
            names = dict.fromkeys(each.name for each in own)
            questions.append(question.but(products=tuple(names)))
            if question.answer == "right":
                products = [_without(p, kinds or CHECK_KINDS) if p.name in names else p for p in products]
        return products, [*questions, *self._offered.values()][:MAX_QUESTIONS]

    def _merged(self, rest: list[ImportQuestion], covers: dict[str, set[str]]) -> ImportQuestion:
        keys = [question.key for question in rest]
        guesses = _joined(worded("question.guess", text=q.text, guess=q.choices[0].label) for q in rest)
        self.ask("rest", keys, import_choices("hold", "right"), guesses=guesses)
        covers[_key("rest", keys)] = set(keys)
        return self._asked[_key("rest", keys)]


def _joined(texts: Iterable[Text]) -> Text:
    unique = dict.fromkeys(texts)
    return Text(zh="；".join(text.zh for text in unique), en="; ".join(text["en"] for text in unique))


def _without(product: Product, kinds: Iterable[str]) -> Product:
    return product.but(doubts=tuple(doubt for doubt in product.doubts if doubt.kind not in kinds))
