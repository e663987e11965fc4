"""The model's reading: one prompt, and an answer of which only what can be borne out counts."""

from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import Any, get_args

from pydantic import BaseModel, model_validator

from marketing_assistant.dialogue.commands import (
    AskQuestion,
    ClarifyNeed,
    Command,
    DeclineQuestion,
    DropNeed,
    GoOffTopic,
    MakeSmallTalk,
    RaiseNeed,
    SetSlot,
    Topic,
    only,
)
from marketing_assistant.dialogue.scenarios import Slot, Value, spelled
from marketing_assistant.llm.client import ChatMessage
from marketing_assistant.resources import Resources
from marketing_assistant.understanding.message import folded
from marketing_assistant.understanding.products import Names
from marketing_assistant.understanding.quantities import quantities
from marketing_assistant.understanding.scene import ParseContext

_FOLDER = "prompts/understand"
_FIRST_CHANGING_LAYER = "pending"
_HISTORY_TURNS, _HISTORY_CHARS, _CATEGORIES = 2, 80, 12


class _Lenient(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: Any) -> Any:
        return (
            {key: value for key, value in data.items() if value is not None}
            if isinstance(data, dict)
            else data
        )


class _Value(_Lenient):
    intent: str = ""
    slot: str = ""
    value: Value = ""
    quote: str = ""
    what_if: bool = False


class ModelAnswer(_Lenient):
    kind: str
    intents: list[str] = []
    dropped: list[str] = []
    values: list[_Value] = []
    products: list[str] = []
    category: str = ""


def layers(
    resources: Resources, scene: ParseContext, names: Names, history: Sequence[tuple[str, str]]
) -> dict[str, str]:
    """The prompt's layers in file order, which puts those that never change first."""
    scenarios = resources.scenarios
    values = {
        "scenarios": scenarios.by_intent,
        "slots": {name: slot for i in scenarios.by_intent for name, slot in scenarios.slots(i).items()},
        "focus": scene.focus,
        "needs": {
            i: {name: spelled(v) for name, v in given.items()} for i, given in scene.state.needs.items()
        },
        "pending": [target.name for target in scene.pending],
        "categories": names.catalogue.categories[:_CATEGORIES],
        "products": names.shortlist(scene),
        "history": [
            (said[:_HISTORY_CHARS], reply[-_HISTORY_CHARS:]) for said, reply in history[-_HISTORY_TURNS:]
        ],
        "message": scene.message.raw,
    }
    texts = {
        PurePosixPath(name).stem.split("-", 1)[-1]: resources.render(name, **values)
        for name in resources.names(_FOLDER)
    }
    return {name: text for name, text in texts.items() if text}


def messages(prompt: dict[str, str]) -> list[ChatMessage]:
    texts = list(prompt.values())
    cut = list(prompt).index(_FIRST_CHANGING_LAYER) if _FIRST_CHANGING_LAYER in prompt else -1
    return [("system", "\n\n".join(texts[:cut])), ("user", "\n\n".join(texts[cut:]))]


class Checked:
    """An answer as acts, and what had to be left out of them."""

    def __init__(self, answer: ModelAnswer, scene: ParseContext, names: Names) -> None:
        self._scene, self._names = scene, names
        self.discarded: list[str] = []
        raised = self._listed(answer.intents, list(scene.words.scenarios), "intent")
        dropped = self._listed(answer.dropped, scene.raised, "dropped")
        acts: list[Command] = [RaiseNeed(intent=intent) for intent in raised if intent not in dropped]
        acts += [DropNeed(intent=intent) for intent in dropped]
        acts += self._gives(answer.values, [*raised, *scene.raised])
        self.acts = (*acts, *self._rest(answer, bool(acts)))
        self.insights = [value for value in only(acts, SetSlot) if self._reads_more(value.words)]
        """The values that rest on words which the rules left unread."""

    def _reads_more(self, quote: str) -> bool:
        quote = folded(quote).strip()
        at = self._scene.text.find(quote)
        unread = self._scene.unread(at, at + len(quote)) if at >= 0 else ""
        return self._scene.words.strangeness(unread) > 1

    def _listed(self, said: Sequence[str], allowed: Sequence[str], what: str) -> list[str]:
        self.discarded += [f"{what} {name[:60]}" for name in said if name not in allowed]
        return [name for name in dict.fromkeys(said) if name in allowed]

    def _gives(self, values: Sequence[_Value], intents: Sequence[str]) -> Iterator[SetSlot]:
        for said in values:
            intent = said.intent or next(iter(intents), "")
            target = self._scene.slots(intent).get(said.slot) if intent in self._scene.scenarios else None
            value = _typed(target.slot, said.value) if target else None
            if (
                target is None
                or value is None
                or not self._bears_out(said.quote, target.slot, value, self._scene.known(target))
            ):
                self.discarded.append(f"{intent}.{said.slot} = {said.value}"[:100])
                continue
            periodless = target.slot.kind == "money" and not self._scene.words.period.within(self._scene.text)
            yield SetSlot(
                intent=intent,
                slot=said.slot,
                value=value,
                words=said.quote,
                hypothetical=said.what_if,
                period_assumed=periodless,
            )

    def _bears_out(self, quote: str, slot: Slot, value: Value, known: Value | None) -> bool:
        """Whether the quote is in the message, and a number follows from the figures in it."""
        scene, quote = self._scene, folded(quote).strip()
        if not quote or quote.replace(" ", "") not in folded(scene.message.raw).replace(" ", ""):
            return False
        if isinstance(value, bool | str):
            return True
        said = quantities(scene.words.noise.removed(quote), scene.words)[:8]
        if not said:
            return value in (0, 1) and (slot.words.countless or bool(slot.words.phrases))
        figures = {float(figure) for q in said for figure in (q.value(slot.kind), q.number)}
        others = {q.upper for q in quantities(scene.text, scene.words)[:20]} | figures
        others |= {
            float(v) for given in scene.state.needs.values() for v in given.values() if not isinstance(v, str)
        }
        derived = figures | {sum(q.value(slot.kind) for q in said)}
        derived |= {abs(a + sign * b) for a in figures for b in figures for sign in (1, -1) if a != b}
        derived |= {a * b for a in derived for b in others} if slot.split or slot.kind == "money" else set()
        derived |= {float(known or 0) + sign * a for a in derived for sign in (1, -1)}
        periods = (1, 3, 6, 12, 24, 36) if slot.kind == "money" else (1,)
        return any(abs(figure / months - value) < 0.011 for figure in derived for months in periods)

    def _rest(self, answer: ModelAnswer, has_need: bool) -> list[Command]:
        said = self._scene.message.raw.strip()
        if answer.kind in get_args(Topic):
            products = self._listed(answer.products, self._names.shortlist(self._scene), "product")
            wanted = [answer.category] if answer.category else []
            category = next(iter(self._listed(wanted, self._names.catalogue.categories, "category")), None)
            fields = {"topic": answer.kind, "products": products, "category": category, "words": said}
            return [AskQuestion.model_validate(fields)]
        others: dict[str, Command] = {
            "decline": DeclineQuestion(words=said),
            "smalltalk": MakeSmallTalk(kind="ok", words=said),
            "vague": ClarifyNeed(words=said),
            "other": GoOffTopic(words=said),
        }
        if answer.kind not in (*others, "need"):
            self.discarded.append(f"kind {answer.kind[:60]}")
        return [others[answer.kind]] if answer.kind in others and not has_need else []


def _typed(slot: Slot, value: Value) -> Value | None:
    try:
        typed = (
            slot.parsed(spelled(value))
            if slot.kind != "flag" or spelled(value) in ("true", "false")
            else None
        )
    except (ValueError, OverflowError):
        return None
    return typed if typed is not None and slot.admits(typed) else None
