"""Lets the model word a reply, one checked sentence at a time. On any failure the template stands."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from marketing_assistant.catalog.catalogue import name_key
from marketing_assistant.llm.client import ModelFailure, ModelTurn
from marketing_assistant.passage import Passage
from marketing_assistant.quoting.quote import plain
from marketing_assistant.reply.agent import Step, consult
from marketing_assistant.reply.facts import Facts, Script, paragraphs
from marketing_assistant.reply.guard import Guard, Violation, sentences
from marketing_assistant.reply.prompt import VERBATIM_TURNS, Layer, build_prompt
from marketing_assistant.reply.tools import Toolbox
from marketing_assistant.text.masking import MASK

_MARKUP = re.compile(r"!\[[^\]]*\](?:\([^)]*\)|\[[^\]]*\])?|\*\*|__|^#+ ", re.MULTILINE)
_NOT_PROSE = re.compile(r'```|\{\s*["}]|^\s*[\[{]\s*$|</?\w+[^<>]*>|\ufffd|(\D{1,12}?)\1{7}')
_CHINESE = re.compile(r"[\u4e00-\u9fff]")


@dataclass(frozen=True)
class WrittenReply:
    script: Script
    by_model: bool = False
    layers: tuple[Layer, ...] = ()
    steps: tuple[Step, ...] = ()
    blocked: Violation | None = None


class _Blocked(Exception):
    def __init__(self, violation: Violation) -> None:
        self.violation = violation


@dataclass(frozen=True)
class ReplyWriter:
    brief: Facts
    model: ModelTurn
    search: Callable[[str], list[Passage]]
    show: Callable[[str], None]
    """Takes the whole reply so far."""

    def speak(self, script: Script) -> WrittenReply:
        brief = self.brief
        if brief.plan.route == "sales" and brief.offer.quote:
            return self._pitch(script)
        if brief.plan.route == "knowledge" and len(brief.lookups) == 1 and not brief.lookups[0].faq:
            return self._answer(script)
        return WrittenReply(script)

    def _pitch(self, script: Script) -> WrittenReply:
        self.show(script.opening)
        prompt = build_prompt(
            self.brief, script, self.model.model.count, self.model.model.settings.prompt_tokens
        )
        facts = [each for each in prompt.passages if each.kind not in ("strategy", "example")]
        guard = Guard(self.brief.resources, self.brief.evidence(facts))
        fallback = WrittenReply(script, layers=prompt.layers)
        try:
            body = self._checked(self.model.stream("reply", prompt.messages), guard, script.opening)
        except _Blocked as blocked:
            return replace(fallback, blocked=blocked.violation)
        except ModelFailure:
            return fallback
        if not self._states_the_offer(body) or not body:
            body = paragraphs([body, script.body])
        return WrittenReply(replace(script, body=body), by_model=True, layers=prompt.layers)

    def _answer(self, script: Script) -> WrittenReply:
        brief, lookup, count = self.brief, self.brief.lookups[0], self.model.model.count
        try:
            found = consult(
                brief.text,
                model=self.model,
                resources=brief.resources,
                toolbox=Toolbox(self.search, brief.pricer, brief.state),
                history=brief.history[-VERBATIM_TURNS:],
                passages=lookup.passages,
                language=brief.state.language,
            )
        except ModelFailure:
            return WrittenReply(script)
        layers = tuple(Layer(name=name, text=text, tokens=count(text)) for name, text in found.prompt.items())
        fallback = WrittenReply(script, layers=layers, steps=found.steps)
        about_products = brief.pricer.catalogue.named_in(found.text)
        if not found.text or not (found.passages or found.quotes or found.products or about_products):
            return fallback
        evidence = brief.evidence(found.passages, found.worked_out)
        guard = Guard(brief.resources, replace(evidence, quotes=[*evidence.quotes, *found.quotes]))
        try:
            body = self._checked([found.text], guard)
        except _Blocked as blocked:
            return replace(fallback, blocked=blocked.violation)
        except ModelFailure:
            return fallback
        answer = Script(body=body, products=tuple(found.products), cited=tuple(found.passages))
        return replace(fallback, script=answer, by_model=True) if body else fallback

    def _checked(self, pieces: Iterable[str], guard: Guard, opening: str = "") -> str:
        """The model's words without its questions: only code asks, so that nothing is asked twice."""
        body = ""
        for raw in sentences(pieces):
            sentence = _MARKUP.sub("", raw)
            if self._nonsense(sentence, body):
                self.model.faults.append("nonsense")
                raise ModelFailure("nonsense")
            if violation := guard.check(sentence):
                raise _Blocked(violation)
            if not sentence.rstrip().endswith(("?", "？")) and (
                not sentence.strip() or sentence.strip() not in opening
            ):
                body += sentence
                self.show(paragraphs([opening, body.strip()]))
        return body.strip()

    def _nonsense(self, sentence: str, before: str) -> bool:
        """Markup, a loop, or the wrong language."""
        words = sentence.strip()
        chinese, latin = len(_CHINESE.findall(words)), len(re.findall("[A-Za-z]", words))
        foreign = (
            not chinese and latin > 12 if self.brief.state.language == "zh" else chinese > 2 * latin + 12
        )
        looping = len(words) > 6 and before.count(words) > 1
        return bool(_NOT_PROSE.search(words)) or MASK in words or foreign or looping

    def _states_the_offer(self, body: str) -> bool:
        """Whether every pitched product and the monthly total are in the words."""
        quote, pitched = self.brief.offer.quote, self.brief.offer.pitched
        lines = [line for intent in pitched for line in quote.lines_of(intent)] if quote else []
        if not quote or not lines:
            return True
        figures = {float(figure) for figure in re.findall(r"\d+(?:\.\d+)?", body.replace(",", ""))}
        amounts = {plain(quote.monthly_total), plain(quote.one_off_total)} - {0}
        return amounts <= figures and all(name_key(line.product) in name_key(body) for line in lines)
