"""One turn, from the message to its record. Nothing here is stored."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial

from marketing_assistant.dialogue.commands import AskForHelp, Command, EndVisit, only
from marketing_assistant.dialogue.policy import settle_reply
from marketing_assistant.dialogue.state import Limits, State
from marketing_assistant.llm.client import Model, ModelTurn
from marketing_assistant.quoting.apply import apply_commands
from marketing_assistant.quoting.offer import Offer
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.record import TurnRecord, record_of
from marketing_assistant.reply.facts import Facts, History
from marketing_assistant.reply.gathering import gather
from marketing_assistant.reply.llm.finishing import WrittenReply
from marketing_assistant.reply.llm.next_step import next_step
from marketing_assistant.reply.llm.proposal import adoption_note, with_proposal_settled
from marketing_assistant.reply.llm.writer import ReplyWriter
from marketing_assistant.reply.templates.routes import script_for
from marketing_assistant.resources import Resources
from marketing_assistant.retrieval import KnowledgeBase
from marketing_assistant.settings import Settings
from marketing_assistant.understanding import Understander
from marketing_assistant.understanding.reading import Reading
from marketing_assistant.visit import Visit, visit_of
from marketing_assistant.wording import UserError

Recall = Callable[[str], Quote | None]
"""Gives the quote that a customer had at an earlier visit."""
_Decided = tuple[Facts, tuple[Command, ...]]
"""The facts before retrieval, and the latest reply's proposal if the message took it up."""
_TEMPLATE_ROUTES = ("action", "end")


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
        self._understander = Understander(resources, settings.fusion, settings.home / "cache")
        self.reader = self._understander.local

    def turn(
        self,
        state: State,
        text: str,
        history: History = (),
        acts: Sequence[Command] | None = None,
        progress: Progress | None = None,
        recall: Recall = lambda customer: None,
        advice: Sequence[str] = (),
    ) -> TurnRecord:
        """With `acts`, the commands of a button or an editor, the text is only what the transcript shows.

        `advice` is the `TurnRecord.advice` of the earlier turns, oldest first.
        """
        self.check(text)
        progress, pricer, model = progress or Progress(), self.pricer(), self._model_for(acts)
        state, seen = state.within(self.scenarios), _as_seen(history, advice)
        decided = partial(self._decided, text, history, pricer, state, recall)
        expect = partial(self._write_ahead, decided, model, advice)

        with closing(model) if model else nullcontext():
            with progress.stage("understand"):
                reading = _pressed(acts) or self._understander.read(text, state, pricer, model, seen, expect)
            with progress.stage("decide"):
                facts, taken = decided(reading)
                progress.offer = facts.offer
            with progress.stage("retrieve"):
                facts = gather(facts, self.knowledge)
            with progress.stage("reply"):
                written = WrittenReply.of(facts, script_for(facts))
                if model and facts.route not in _TEMPLATE_ROUTES:
                    writer = ReplyWriter(facts, model, self.knowledge, progress.show, reading.look_up, advice)
                    written = writer.write(written.script)
                ended = facts.route == "end"
                closed = self._summary(facts.state, facts.offer.quote, history, model) if ended else None

        after, plan = settle_reply(
            facts.state, facts.plan, written.asked, written.discussed, written.script.told
        )
        proposed = tuple(each for x in written.proposed for each in x.commands)
        after = after.but(proposed=proposed, doubt=round(reading.doubt, 2))
        record = record_of(facts, reading, written, after, plan, closed, model, progress.timings)
        if adopted := adoption_note(facts, taken):
            record = record.but(notes=(adopted, *record.notes))
        if closed and (rest := _about_the_next_customer(reading, text)):
            return record.followed_by(self.turn(record.state, rest, progress=progress))
        return record.but(pressed=acts is not None)

    def summarise(self, state: State, quote: Quote | None, history: History = ()) -> Visit:
        """The summary of a visit that ended by the button or by silence. It may call the model once."""
        return self._summary(state, quote, history, self.model.turn() if self.model else None)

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

    def _model_for(self, acts: Sequence[Command] | None) -> ModelTurn | None:
        """A button needs the model only to write a text."""
        wanted = acts is None or any(wish.kind != "floor" for wish in only(acts, AskForHelp))
        return self.model.turn() if self.model and wanted else None

    def _decided(
        self, text: str, history: History, pricer: Pricer, state: State, recall: Recall, reading: Reading
    ) -> _Decided:
        start, commands, taken = with_proposal_settled(pricer, state, reading.commands, self._limits)
        decision = apply_commands(pricer, start, commands, self._limits, reading.language, reading.guessed)
        recalled = any(question.topic == "last_quote" for question in decision.plan.questions)
        facts = Facts(
            self.resources,
            pricer,
            text,
            history,
            *decision,
            last_quote=recall(decision.state.customer) if recalled else None,
            show_floors=self.settings.show_floors,
            quote_doubted=reading.misfit,
            may_be_misread=reading.doubt > 0,
            read_surely=reading.sure,
        )
        return facts, taken

    def _write_ahead(
        self,
        decided: Callable[[Reading], _Decided],
        model: ModelTurn | None,
        advice: Sequence[str],
        expected: Reading,
    ) -> None:
        """Asks for the reply while the reading ends. It is used only if the prompt turns out the same."""
        facts = gather(decided(expected)[0], self.knowledge)
        if model and facts.route not in _TEMPLATE_ROUTES:
            writer = ReplyWriter(facts, model, self.knowledge, lambda reply: None, expected.look_up, advice)
            writer.send_ahead(script_for(facts))

    def _summary(self, state: State, quote: Quote | None, history: History, model: ModelTurn | None) -> Visit:
        visit = visit_of(self.scenarios, state, quote)
        if model is None:
            return visit
        return visit.but(advice=next_step(visit, history, self.resources, self.pricer(), model))


def _as_seen(history: History, advice: Sequence[str]) -> History:
    """After a turn with no reply, the next message may point into its advice."""
    if history and advice and not history[-1][1]:
        return (*history[:-1], (history[-1][0], advice[-1]))
    return history


def _pressed(acts: Sequence[Command] | None) -> Reading | None:
    return None if acts is None else Reading(commands=tuple(acts), local=tuple(acts), sure=True)


def _about_the_next_customer(reading: Reading, text: str) -> str:
    rest = only(reading.commands, EndVisit)[0].rest.strip()
    return "" if rest == text.strip() else rest
