"""Lets the model write the reply and the advice, one checked sentence at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile

from pydantic import BaseModel

from marketing_assistant.catalog.names import names_of
from marketing_assistant.llm.client import ModelTurn, StartOver
from marketing_assistant.llm.faults import ModelFailure
from marketing_assistant.reply.facts import Facts, Script, paragraphs
from marketing_assistant.reply.guard import CheckedSentence, Evidence, Guard, Violation, sentences
from marketing_assistant.reply.llm.agent import Step, consult
from marketing_assistant.reply.llm.briefing import Briefing
from marketing_assistant.reply.llm.draft import ModelDraft, NotProse
from marketing_assistant.reply.llm.duties import asks, duties, questions
from marketing_assistant.reply.llm.prompt import Layer, Prompt, PromptBuilder
from marketing_assistant.reply.llm.research import Library, Material, policy_search, research
from marketing_assistant.reply.llm.tools import Toolbox
from marketing_assistant.text.masking import MASK
from marketing_assistant.text.normalise import folded
from marketing_assistant.wording import say

_NO_SOURCE = "无依据"
_TOO_SHORT = 10
"""Characters below which a reply cannot have answered anything."""


@dataclass(frozen=True)
class WrittenReply:
    script: Script
    asked: tuple[str, ...]
    """The slots whose question the reply really holds."""
    discussed: tuple[str, ...] = ()
    advice: str = ""
    by_model: bool = False
    layers: tuple[Layer, ...] = ()
    steps: tuple[Step, ...] = ()
    stopped: tuple[Violation, ...] = ()
    """Every sentence that the guard stopped, repaired or not."""
    blocked: Violation | None = None
    """Why the template took the place of the whole reply."""

    @classmethod
    def of(cls, facts: Facts, script: Script) -> "WrittenReply":
        """The template as it is."""
        return cls(script, facts.plan.asked, script.products)


class _Repairs(BaseModel):
    sentences: list[str]


@dataclass(frozen=True)
class ReplyWriter:
    facts: Facts
    model: ModelTurn
    library: Library
    show: Callable[[str], None]
    """Takes the whole reply so far."""
    look_up: Sequence[str] = ()
    advice: Sequence[str] = ()

    def write(self, template: Script) -> WrittenReply:
        """The template stands wherever the model fails, or too little of what it wrote can be shown."""
        fallback = WrittenReply.of(self.facts, template)
        material = research(self.facts, self.library, self.look_up)
        prompt, evidence = self._prepared(material, template, may_query=True)
        try:
            draft, checked = self._streamed(prompt, evidence)
            if draft.text("query") and not draft.text("reply"):
                material, steps = self._consulted(draft.text("query"), material)
                fallback = replace(fallback, steps=steps)
                prompt, evidence = self._prepared(material, template, may_query=False)
                draft, checked = self._streamed(prompt, evidence)
        except ModelFailure:
            return replace(fallback, layers=prompt.layers)
        stopped = tuple(each.violation for each in checked if each.violation)
        if stopped:
            checked = self._repaired(prompt, evidence, draft, checked)
        fallback = replace(fallback, layers=prompt.layers, stopped=stopped)
        return self._finished(fallback, prompt, evidence, draft, checked)

    def _prepared(self, material: Material, template: Script, may_query: bool) -> tuple[Prompt, Evidence]:
        briefing, model = Briefing(self.facts, material, template.products), self.model.model
        builder = PromptBuilder(self.facts, material, briefing, self.advice, may_query, model.count)
        passages = (*material.basics, *material.passages)
        search = partial(policy_search, self.library)
        return builder.within(model.prompt_tokens), replace(
            briefing.evidence, passages=passages, search=search
        )

    def _consulted(self, question: str, material: Material) -> tuple[Material, tuple[Step, ...]]:
        """A server with no tools still gets the question searched for."""
        facts = self.facts
        toolbox = Toolbox(partial(policy_search, self.library), facts.pricer, facts.state)
        try:
            found, steps = consult(question, self.model, facts.resources, toolbox)
        except ModelFailure:
            return material.after(research(facts, self.library, [question])), ()
        return material.after(found), steps

    def _guard(self, evidence: Evidence, to_staff: bool = False) -> Guard:
        return Guard(self.facts.resources, evidence, self.facts.state.language, to_staff)

    def _streamed(self, prompt: Prompt, evidence: Evidence) -> tuple[ModelDraft, list[CheckedSentence]]:
        """Shows each sentence that passes, until one is stopped."""
        pieces = self.model.stream("reply", prompt.messages)
        while True:
            draft, guard = ModelDraft(self.facts.state.language), self._guard(evidence)
            checked: list[CheckedSentence] = []
            try:
                for sentence in draft.receive(_until_start_over(pieces)):
                    checked.append(guard.checked(sentence))
                    self.show(self._joined(takewhile(lambda each: not each.violation, checked)))
                return draft, checked
            except _StartedOver:
                self.show("")
            except NotProse:
                self.model.faults.append("nonsense")
                raise ModelFailure("nonsense") from None

    def _repaired(
        self, prompt: Prompt, evidence: Evidence, draft: ModelDraft, checked: list[CheckedSentence]
    ) -> list[CheckedSentence]:
        """One request mends all the stopped sentences, and the whole reply is then checked again."""
        written = list(draft.parts["reply"])
        stopped = {at: each.violation for at, each in enumerate(checked) if each.violation}
        faults = [(written[at].strip(), violation.text("zh")) for at, violation in stopped.items()]
        request = self.facts.resources.render("prompts/reply/repair.md", faults=faults)
        with suppress(ModelFailure, NotProse):
            messages = [*prompt.messages, ("assistant", draft.text("reply")), ("user", request)]
            repairs = self.model.ask_json("repair", messages, _Repairs).sentences  # type: ignore[arg-type]
            for at, repair in zip(stopped, repairs, strict=False):
                written[at] = (
                    written[at].replace(written[at].strip(), repair.strip()) if repair.strip() else ""
                )
            guard = self._guard(evidence)
            return list(map(guard.checked, ModelDraft(draft.language).receive(written)))
        return checked

    def _joined(self, checked: Iterable[CheckedSentence]) -> str:
        """The sentences that passed, without a hidden number or a question that was already put."""
        facts = self.facts
        if self._for_staff_alone:
            return ""
        focus = facts.state.focus
        known = [
            *facts.state.needs.get(focus or "", {}),
            *(s for t in facts.state.asked.get(focus or "", ()) for s in t),
        ]
        settled = questions(facts, [slot for slot in known if slot not in facts.plan.asked]).values()
        settled = () if facts.plan.help else settled  # type: ignore[assignment]
        kept = (each.text for each in checked if not each.violation and MASK not in each.text)
        return "".join(text for text in kept if not any(asks(text, each) for each in settled)).strip()

    @property
    def _for_staff_alone(self) -> bool:
        plan = self.facts.plan
        return (
            plan.route == "assist" and not plan.questions and all(wish.kind == "floor" for wish in plan.help)
        )

    def _finished(
        self,
        fallback: WrittenReply,
        prompt: Prompt,
        evidence: Evidence,
        draft: ModelDraft,
        checked: Sequence[CheckedSentence],
    ) -> WrittenReply:
        facts, template = self.facts, fallback.script
        reply, left_out = self._joined(checked), [each.violation for each in checked if each.violation]
        advised = list(map(self._guard(evidence, to_staff=True).checked, draft.parts["advice"]))
        advice = "".join(each.text for each in advised if not each.violation).strip()
        if left_out and len(reply) < max(_TOO_SHORT, sum(len(each.sentence) for each in left_out) / 2):
            return replace(fallback, blocked=left_out[0])
        needs_words = (
            facts.route in ("sales", "product", "knowledge", "assist") and len(template.text) > 2 * _TOO_SHORT
        )
        if not (reply or advice) or (reply and len(reply) < _TOO_SHORT and needs_words):
            return fallback
        if not reply and facts.offer.change and facts.route != "assist" and not facts.plan.help:
            return replace(fallback, advice=advice)
        asked, added = self._follow_up(reply, draft, template)
        unsaid = [duty.sentence for duty in duties(facts) if reply and not duty.is_met(folded(reply))]
        cited = tuple(passage for name, passage in prompt.passages.items() if name in draft.marks)
        cited = cited or (template.cited if "marks" not in draft.parts or not draft.marks else ())
        open_questions = [x.question for x in facts.lookups if x.about == "question" and not x.faq]
        unanswered = tuple(open_questions or [facts.text]) if _NO_SOURCE in draft.marks else ()
        script = replace(
            template,
            opening="",
            body=paragraphs([reply, facts.say.sentences(unsaid)]),
            closing="",
            questions=added,
            cited=cited,
            notes=tuple(self._notes(advice, left_out, [each.source for each in cited], bool(unanswered))),
            unanswered=unanswered,
        )
        matches = names_of(facts.pricer.catalogue).find(reply)
        named = tuple(dict.fromkeys(each.products[0].name for each in matches if len(each.products) == 1))
        return replace(
            fallback,
            script=script,
            asked=asked,
            discussed=template.products or named,
            advice=advice,
            by_model=True,
            stopped=(*fallback.stopped, *(each.violation for each in advised if each.violation)),
        )

    def _follow_up(self, reply: str, draft: ModelDraft, template: Script) -> tuple[tuple[str, ...], str]:
        """The slots that count as asked, and the questions that code must add."""
        facts, plan = self.facts, self.facts.plan
        wanted, asking = questions(facts, plan.asked), "?" in folded(reply)
        shown = [
            slot
            for slot, question in wanted.items()
            if (slot in draft.marks and reply) or any(asks(each, question) for each in sentences([reply]))
        ]
        if plan.clarify and (plan.clarify.candidates or plan.clarify.commands) and not asking:
            return (), template.questions
        if facts.state.focus not in plan.entered or not reply:
            return tuple(shown), ""
        return plan.asked, facts.say.sentences(text for slot, text in wanted.items() if slot not in shown)

    def _notes(
        self, advice: str, left_out: Sequence[Violation], sources: Sequence[str], unanswered: bool
    ) -> Iterator[str]:
        language, listed = self.facts.state.language, self.facts.staff.listed
        if advice:
            yield advice
        if left_out:
            why = listed(dict.fromkeys(each.text(language) for each in left_out))
            yield say(language, "writer.left_out", count=len(left_out), why=why)
        if unanswered:
            yield say(language, "writer.unanswered")
        if sources and self.facts.plan.questions:
            yield say(language, "writer.sources", sources=listed(dict.fromkeys(sources)))


class _StartedOver(Exception):
    pass


def _until_start_over(pieces: Iterator[str]) -> Iterator[str]:
    for piece in pieces:
        if isinstance(piece, StartOver):
            raise _StartedOver
        yield piece
