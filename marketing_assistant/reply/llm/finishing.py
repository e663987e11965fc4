"""Makes a turn's reply and notes of the sentences that passed the guard."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from marketing_assistant.passage import Passage
from marketing_assistant.quoting.offer import Alternative
from marketing_assistant.reply.facts import Facts, Script
from marketing_assistant.reply.guard import CheckedSentence, Violation, sentences
from marketing_assistant.reply.guard.statements import mentions
from marketing_assistant.reply.llm.agent import Step
from marketing_assistant.reply.llm.duties import completed
from marketing_assistant.reply.llm.prompt import Layer
from marketing_assistant.reply.llm.proposal import Proposal, proposal_note
from marketing_assistant.reply.llm.questions import asks, questions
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
    proposed: tuple[Alternative, ...] = ()
    """What the reply recommends in place of the quote."""
    by_model: bool = False
    layers: tuple[Layer, ...] = ()
    steps: tuple[Step, ...] = ()
    stopped: tuple[Violation, ...] = ()
    """Every sentence that could not be shown as it was written."""
    blocked: Violation | None = None
    """Why the template took the place of the whole reply."""

    @classmethod
    def of(cls, facts: Facts, script: Script) -> "WrittenReply":
        """The template as it is."""
        return cls(script, facts.plan.asked, script.products)


def violations(checked: Iterable[CheckedSentence]) -> tuple[Violation, ...]:
    return tuple(each.violation for each in checked if each.violation)


def shown(facts: Facts, checked: Iterable[CheckedSentence]) -> str:
    """The sentences that passed, without a hidden number or a question that was already put or answered."""
    plan = facts.plan
    only_floors = plan.route == "assist" and all(wish.kind == "floor" for wish in plan.help)
    if only_floors and not (plan.questions or plan.what_if or facts.offer.request or facts.offer.change):
        return ""
    settled = [] if plan.help else _settled_questions(facts)
    text, follows_gap = "", False
    for sentence, violation, _ in checked:
        dropped = bool(violation) or MASK in sentence or any(asks(sentence, each) for each in settled)
        if not dropped:
            text += sentence.lstrip("”」）") if follows_gap else sentence
        follows_gap = dropped
    return text.strip()


def _settled_questions(facts: Facts) -> list[str]:
    state, focus = facts.state, facts.state.focus or ""
    slots = [*state.needs.get(focus, {}), *(slot for turn in state.asked.get(focus, ()) for slot in turn)]
    return list(questions(facts, [slot for slot in slots if slot not in facts.plan.asked]).values())


@dataclass(frozen=True)
class CheckedAnswer:
    facts: Facts
    reply: Sequence[CheckedSentence]
    advice: Sequence[CheckedSentence]
    marks: set[str]
    passages: Mapping[str, Passage]
    proposal: Proposal | None = None

    def in_place_of(self, template: WrittenReply) -> WrittenReply:
        """The model's words with whatever they must add, or the template where too little of them is left."""
        facts, script = self.facts, template.script
        reply, left_out = shown(facts, self.reply), violations(self.reply)
        advice = "".join(each.text for each in self.advice if not each.violation).strip()
        if left_out and len(reply) < max(_TOO_SHORT, sum(len(each.sentence) for each in left_out) / 2):
            return replace(template, blocked=left_out[0])
        if self._is_useless(reply, advice, script):
            return template
        asked, added_questions = self._follow_up(reply, script)
        cited = tuple(each for name, each in self.passages.items() if name in self.marks)
        cited = cited if self.marks else script.cited
        body, unsaid = completed(facts, reply, self.proposal.quote if self.proposal else None)
        written = Script(
            body=body,
            questions=added_questions,
            products=script.products,
            compared=script.compared,
            cited=cited,
            notes=tuple(self._notes(advice, left_out, cited, unsaid)),
            unanswered=self._unanswered(),
            told=script.told,
        )
        return replace(
            template,
            script=written,
            asked=asked,
            discussed=self._products_named(reply or advice),
            advice=advice,
            proposed=(self.proposal.alternative,) if self.proposal else (),
            by_model=True,
        )

    def _unanswered(self) -> tuple[str, ...]:
        if _NO_SOURCE not in self.marks:
            return ()
        open_questions = (x.question for x in self.facts.lookups if x.about == "question" and not x.faq)
        return tuple(open_questions) or (self.facts.text,)

    def _products_named(self, text: str) -> tuple[str, ...]:
        """A common word, such as 路由器, names a product only if that is quoted."""
        quote = self.proposal.quote if self.proposal else self.facts.offer.quote
        quoted = {line.product for line in quote.lines} if quote else set()
        named = []
        for match in mentions(self.facts.pricer.catalogue, text, quoted):
            meant = [each.name for each in match.products if match.specific or each.name in quoted]
            if match.listed and len(meant) == 1:
                named += meant
        return tuple(dict.fromkeys(named))

    def _is_useless(self, reply: str, advice: str, template: Script) -> bool:
        facts = self.facts
        if not reply:
            return not advice or bool(facts.offer.change and not facts.plan.help and facts.route != "assist")
        substantial = facts.route in ("sales", "product", "knowledge", "assist")
        return len(reply) < _TOO_SHORT and substantial and len(template.text) > 2 * _TOO_SHORT

    def _follow_up(self, reply: str, template: Script) -> tuple[tuple[str, ...], str]:
        """The slots that count as asked, and the questions that code must add."""
        facts, plan = self.facts, self.facts.plan
        if plan.clarify and (plan.clarify.candidates or plan.clarify.commands) and "?" not in folded(reply):
            return (), template.questions or template.text
        wanted, written = questions(facts, plan.asked if reply else ()), list(sentences([reply]))
        lost = any(each.violation and "?" in folded(each.text) for each in self.reply)
        marked = set() if lost else self.marks
        put = [x for x, text in wanted.items() if x in marked or any(asks(each, text) for each in written)]
        own_question = folded(reply).count("?") >= (1 if self.marks else 2)
        if facts.state.focus not in plan.entered or plan.help or own_question:
            return tuple(put), ""
        return tuple(wanted), facts.say.sentences(text for slot, text in wanted.items() if slot not in put)

    def _notes(
        self, advice: str, left_out: Sequence[Violation], cited: Sequence[Passage], unsaid: Sequence[str]
    ) -> Iterator[str]:
        language, listed = self.facts.state.language, self.facts.staff.listed
        if advice:
            yield advice
        if self.proposal:
            yield proposal_note(self.facts, self.proposal.alternative.commands)
        if unsaid:
            yield say(language, "writer.unsaid", sentences=self.facts.staff.sentences(unsaid))
        if left_out:
            why = listed(dict.fromkeys(each.text(language) for each in left_out))
            yield say(language, "writer.left_out", count=len(left_out), why=why)
        if _NO_SOURCE in self.marks:
            yield say(language, "writer.unanswered")
        if cited and self.facts.plan.questions:
            yield say(language, "writer.sources", sources=listed(dict.fromkeys(x.source for x in cited)))
