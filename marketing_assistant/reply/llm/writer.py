"""Lets the model write the reply and the advice, one checked sentence at a time."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from typing import Literal

from pydantic import BaseModel

from marketing_assistant.llm.client import ChatMessage, ModelTurn, StartOver
from marketing_assistant.llm.faults import ModelFailure
from marketing_assistant.reply.facts import Facts, Script
from marketing_assistant.reply.guard import CheckedSentence, Evidence, Guard
from marketing_assistant.reply.guard.statements import mentions
from marketing_assistant.reply.llm.agent import Consultation, consult
from marketing_assistant.reply.llm.briefing import Briefing
from marketing_assistant.reply.llm.draft import ModelDraft, NotProse, Section, first_clause, joined
from marketing_assistant.reply.llm.finishing import CheckedAnswer, WrittenReply, shown, violations
from marketing_assistant.reply.llm.prompt import Prompt, PromptBuilder
from marketing_assistant.reply.llm.proposal import proposal_in
from marketing_assistant.reply.llm.research import Library, Material, policy_search, research
from marketing_assistant.reply.llm.tools import Toolbox
from marketing_assistant.text.numerals import numerals
from marketing_assistant.wording import say

_Checked = dict[Section, list[CheckedSentence]]


class _Repairs(BaseModel):
    sentences: list[str | Literal[True]]
    """True stands by a sentence as it is."""


class _StartedOver(Exception):
    pass


@dataclass(frozen=True)
class ReplyWriter:
    facts: Facts
    model: ModelTurn
    library: Library
    show: Callable[[str], None]
    """Takes the whole reply so far."""
    look_up: Sequence[str] = ()
    advice: Sequence[str] = ()

    def send_ahead(self, script: Script) -> None:
        """Starts the request that `write` would make. No word of its answer is read here."""
        material = research(self.facts, self.library, self.look_up)
        self.model.send_ahead(self._prepared(material, script, may_query=True)[0].messages)

    def write(self, script: Script) -> WrittenReply:
        """The template `script` stands wherever the model fails, or too little of its reply can be shown."""
        template = WrittenReply.of(self.facts, script)
        material = research(self.facts, self.library, self.look_up)
        prompt, evidence = self._prepared(material, script, may_query=True)
        try:
            draft, reply = self._streamed(prompt, evidence)
            if draft.text("query") and not draft.text("reply"):
                found, steps = self._consulted(draft.text("query"))
                template = replace(template, steps=steps)
                prompt, evidence = self._prepared(material.after(found), script, may_query=False)
                draft, reply = self._streamed(prompt, evidence)
        except ModelFailure:
            self.show("")
            return replace(template, layers=prompt.layers)
        advice = self._checked(draft, evidence, "advice")
        checked: _Checked = {"reply": reply, "advice": advice}
        if violations(reply) or (violations(advice) and self.facts.plan.help):
            checked = self._repaired(prompt, evidence, draft, checked)
        passed = {each.text for own in checked.values() for each in own if not each.violation}
        stopped = violations(each for each in (*reply, *advice) if each.text not in passed)
        proposal = proposal_in(draft.text("marks"), self.facts, evidence.named)
        answer = CheckedAnswer(
            self.facts, checked["reply"], checked["advice"], draft.marks, prompt.passages, proposal
        )
        return answer.in_place_of(replace(template, layers=prompt.layers, stopped=stopped))

    def _prepared(self, material: Material, template: Script, may_query: bool) -> tuple[Prompt, Evidence]:
        briefing, model = Briefing(self.facts, material, template.products), self.model.model
        builder = PromptBuilder(
            self.facts, material, briefing, self.advice, may_query, model.count, model.settings.team_name
        )
        passages, search = (*material.basics, *material.passages), partial(policy_search, self.library)
        return builder.within(model.prompt_tokens), replace(
            briefing.evidence, passages=passages, search=search
        )

    def _consulted(self, question: str) -> Consultation:
        """On a server with no tools, the question is still searched for."""
        facts = self.facts
        toolbox = Toolbox(partial(policy_search, self.library), facts.pricer, facts.state)
        try:
            return consult(question, self.model, facts.resources, toolbox)
        except ModelFailure:
            return Consultation(research(facts, self.library, [question]), ())

    def _guard(self, evidence: Evidence, to_staff: bool = False) -> Guard:
        return Guard(self.facts.resources, evidence, self.facts.state.language, to_staff)

    def _streamed(self, prompt: Prompt, evidence: Evidence) -> tuple[ModelDraft, list[CheckedSentence]]:
        """Shows each sentence that passes, until one is stopped."""
        pieces = self.model.stream("reply", prompt.messages)
        while True:
            draft, guard = ModelDraft(self.facts.state.language), self._guard(evidence)
            checked: list[CheckedSentence] = []
            try:
                for sentence in draft.receive(self._watched(pieces, evidence)):
                    checked.append(guard.checked(sentence))
                    self.show(shown(self.facts, takewhile(lambda each: not each.violation, checked)))
                return draft, checked
            except _StartedOver:
                self.show("")
            except NotProse:
                self.model.faults.append("nonsense")
                raise ModelFailure("nonsense") from None

    def _watched(self, pieces: Iterator[str], evidence: Evidence) -> Iterator[str]:
        """Shows the first clause before its sentence ends, if it has no figure or product and passes."""
        answer, catalogue = "", evidence.catalogue
        for piece in pieces:
            if isinstance(piece, StartOver):
                raise _StartedOver
            clause = "" if first_clause(answer) else first_clause(answer := answer + piece)
            if clause and not (any(numerals(clause)) or mentions(catalogue, clause)):
                self.show(shown(self.facts, [self._guard(evidence).checked(clause)]))
            yield piece

    def _checked(self, draft: ModelDraft, evidence: Evidence, section: Section) -> list[CheckedSentence]:
        return list(map(self._guard(evidence, to_staff=section == "advice").checked, draft.parts[section]))

    def _repaired(self, prompt: Prompt, evidence: Evidence, draft: ModelDraft, checked: _Checked) -> _Checked:
        """One request mends all the stopped sentences, and the whole answer is then checked again."""
        written = {section: list(draft.parts[section]) for section in checked}
        stopped = {(x, at): why for x in checked for at, each in enumerate(checked[x]) if (why := _why(each))}
        faults = [(written[section][at].strip(), why) for (section, at), why in stopped.items()]
        request = self.facts.resources.render("prompts/reply/repair.md", faults=faults)
        messages: list[ChatMessage] = [*prompt.messages, ("assistant", joined(written)), ("user", request)]
        upheld = set()
        try:
            repairs = self.model.ask_json("repair", messages, _Repairs).sentences
            for (section, at), repair in zip(stopped, repairs, strict=False):
                old = written[section][at]
                if repair is True:
                    upheld.add(checked[section][at].text.strip())
                elif repair.strip():
                    written[section][at] = old.replace(old.strip(), repair.strip())
            mended = ModelDraft(draft.language)
            list(mended.receive([joined(written)]))
        except (ModelFailure, NotProse):
            return checked
        return {x: [_settled(each, upheld) for each in self._checked(mended, evidence, x)] for x in checked}


def _why(sentence: CheckedSentence) -> str:
    """What the model is told of a stopped sentence."""
    if sentence.violation is None:
        return ""
    why = sentence.violation.text("zh")
    return say("zh", "writer.disputable", why=why) if sentence.disputable else why


def _settled(sentence: CheckedSentence, upheld: Collection[str]) -> CheckedSentence:
    stands = sentence.disputable and sentence.text.strip() in upheld
    return CheckedSentence(sentence.text, None) if stands else sentence
