"""One turn, from the message to its record. Nothing here is stored."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from marketing_assistant.dialogue.commands import (
    AskQuestion,
    ClarifyNeed,
    Command,
    EndVisit,
    GoOffTopic,
    only,
)
from marketing_assistant.dialogue.state import Limits, Plan, State
from marketing_assistant.llm.client import Model, ModelTurn
from marketing_assistant.quoting.apply import apply_commands
from marketing_assistant.quoting.offer import Offer
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.record import TurnRecord, record_of
from marketing_assistant.reply.facts import Facts, History, Lookup
from marketing_assistant.reply.templates.routes import script_for
from marketing_assistant.reply.writer import ReplyWriter, WrittenReply
from marketing_assistant.resources import Resources
from marketing_assistant.retrieval import KnowledgeBase
from marketing_assistant.settings import Settings
from marketing_assistant.understanding import Understander
from marketing_assistant.understanding.reading import Reading
from marketing_assistant.wording import UserError


@dataclass
class Progress:
    """A turn in flight, for another thread to watch."""

    offer: Offer | None = None
    reply: str = ""
    timings: dict[str, float] = field(default_factory=dict)

    def show(self, reply: str) -> None:
        self.reply = reply

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        started = time.perf_counter()
        yield
        self.timings[name] = round((time.perf_counter() - started) * 1000, 1)


class Assistant:
    def __init__(
        self, settings: Settings, resources: Resources, knowledge: KnowledgeBase, model: Model | None = None
    ) -> None:
        self.settings, self.resources, self.knowledge, self.model = settings, resources, knowledge, model
        self.scenarios = resources.scenarios
        self._limits = Limits(**settings.model_dump(include=set(Limits.model_fields)))
        self._understander = Understander(
            resources, settings.fusion, knowledge.semantic_embed, settings.home / "cache"
        )

    def turn(
        self,
        state: State,
        text: str,
        history: History = (),
        acts: Sequence[Command] | None = None,
        progress: Progress | None = None,
        recall: Callable[[str], Quote | None] = lambda customer: None,
    ) -> TurnRecord:
        """With `acts`, the commands of a button or an editor, the text is only what the transcript shows.

        `recall` gives the quote that a customer had at an earlier visit.
        """
        self.check(text)
        progress, pricer = progress or Progress(), self.pricer()
        model = self.model.turn() if self.model and acts is None else None
        state = state.within(self.scenarios)

        with progress.stage("understand"):
            reading = self._read(state, text, history, acts, pricer, model)
        with progress.stage("decide"):
            state, plan, offer = apply_commands(
                pricer, state, reading.commands, self._limits, reading.language
            )
            progress.offer = offer
        with progress.stage("retrieve"):
            recalled = any(question.topic == "last_quote" for question in plan.questions)
            facts = Facts(
                self.resources,
                pricer,
                text,
                history,
                state,
                plan,
                offer,
                last_quote=recall(state.customer) if recalled else None,
                show_floors=self.settings.show_floors,
            )
            facts = self._retrieve(facts)
        with progress.stage("reply"):
            spoken = self._speak(facts, model, progress)

        record = record_of(facts, reading, spoken, model, progress.timings).but(pressed=acts is not None)
        if (
            record.closed
            and (rest := only(reading.commands, EndVisit)[0].rest.strip())
            and rest != text.strip()
        ):
            return record.followed_by(self.turn(record.state, rest, progress=progress))
        return record

    def check(self, text: str) -> None:
        if not text.strip():
            raise UserError("errors.empty_message")
        if len(text) > self.settings.max_message_chars:
            raise UserError("errors.long_message", length=len(text), limit=self.settings.max_message_chars)

    def pricer(self) -> Pricer:
        return Pricer(
            self.scenarios,
            self.knowledge.catalogue(),
            self.settings.today(),
            self.settings.quote_valid_days,
            self.settings.default_region,
            self.settings.waiver_needs_approval,
        )

    def _read(
        self,
        state: State,
        text: str,
        history: History,
        acts: Sequence[Command] | None,
        pricer: Pricer,
        model: ModelTurn | None,
    ) -> Reading:
        if acts is not None:
            return Reading(commands=tuple(acts), local=tuple(acts), model=None, sure=True, language=None)
        recent = [(said[:200], reply[-120:]) for said, reply in history[-2:]]
        reading = self._understander.read(text, state, pricer.catalogue, model, recent, pricer.today)
        unplaced = all(isinstance(act, GoOffTopic | ClarifyNeed) for act in reading.commands)
        if unplaced and self._is_answered(text, reading):
            return reading.but(commands=(AskQuestion(topic="knowledge", words=text),))
        return reading

    def _is_answered(self, text: str, reading: Reading) -> bool:
        """A close FAQ entry outweighs a guess, and a team's own sources may be on any topic."""
        answer = self.knowledge.answer(text)
        if answer.faq and not reading.sure:
            return True
        own = {source.name for source in self.knowledge.sources() if not source.sample}
        return bool(only(reading.commands, GoOffTopic)) and any(
            best.source in own for best in answer.passages[:1]
        )

    def _retrieve(self, facts: Facts) -> Facts:
        focus, offer = facts.state.focus, facts.offer
        lookups = tuple(
            Lookup(question=question, **dict(self.knowledge.answer(question, focus)))
            for question in _questions(facts.plan, offer, facts.text)
        )
        if facts.plan.route != "sales" or not focus or not offer.quote:
            return facts.knowing(lookups)
        products = [line.product for line in offer.quote.lines_of(focus)]
        background = self.knowledge.background(focus, products, facts.text)
        return facts.knowing(lookups, background, self.knowledge.tips(focus, facts.state.language))

    def _speak(self, facts: Facts, model: ModelTurn | None, progress: Progress) -> WrittenReply:
        script = script_for(facts)
        if model is None:
            return WrittenReply(script)
        search = partial(self.knowledge.search, intent=facts.state.focus)
        return ReplyWriter(facts, model, search, progress.show).speak(script)


def _questions(plan: Plan, offer: Offer, text: str) -> list[str]:
    """What to look up. An objection to the price is answered from the quote, where there is one."""
    if plan.route not in ("sales", "product", "knowledge"):
        return []
    topics = ("knowledge",) if offer.trade_offs else ("knowledge", "too_dear")
    return list(dict.fromkeys(ask.words or text for ask in plan.questions if ask.topic in topics))[:3]
