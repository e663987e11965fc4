"""The record of one turn. The page, the log, `chat --json` and the evaluator all read it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from marketing_assistant.catalog.product import Product
from marketing_assistant.dialogue.state import Plan, State
from marketing_assistant.frozen import Frozen
from marketing_assistant.llm.client import Call, Fault, ModelTurn
from marketing_assistant.passage import Passage
from marketing_assistant.quoting.offer import Offer
from marketing_assistant.reply.agent import Step
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.guard import Violation
from marketing_assistant.reply.prompt import Layer
from marketing_assistant.reply.writer import WrittenReply
from marketing_assistant.understanding.reading import Reading
from marketing_assistant.visit import Visit, visit_of

_PUBLIC_QUOTE: dict[str, Any] = {
    "lines": {"__all__": {"intent", "product", "quantity", "monthly", "one_off", "site"}},
    **dict.fromkeys(("contract_months", "contract_total", "approval"), True),
    **dict.fromkeys(("monthly_total", "one_off_total", "yearly_total", "two_year_total", "terms"), True),
}


class TurnRecord(Frozen):
    text: str
    pressed: bool = False
    """A button or the needs card made the turn, and `text` is only its label."""
    reading: Reading
    plan: Plan
    state: State
    """What the next message starts from: empty after a goodbye."""
    offer: Offer
    reply: str
    notes: tuple[str, ...] = ()
    products: tuple[str, ...] = ()
    compared: tuple[Product, ...] = ()
    sources: tuple[str, ...] = ()
    passages: tuple[Passage, ...] = ()
    unanswered: tuple[str, ...] = ()
    closed: Visit | None = None
    """The summary of the conversation that this turn ended."""
    by_model: bool = False
    layers: tuple[Layer, ...] = ()
    steps: tuple[Step, ...] = ()
    calls: tuple[Call, ...] = ()
    faults: tuple[Fault, ...] = ()
    blocked: Violation | None = None
    timings: dict[str, float] = {}
    """Milliseconds in each stage."""

    @property
    def fallback(self) -> str | None:
        """Why rules or templates took over from the model."""
        return "guard" if self.blocked else next(iter(self.faults), None)

    @property
    def tokens(self) -> int:
        return sum(call.prompt_tokens + call.output_tokens for call in self.calls)

    def followed_by(self, opening: "TurnRecord") -> "TurnRecord":
        """One record for a message that ends a visit and goes on to the next customer."""
        return opening.but(
            text=self.text,
            closed=self.closed,
            notes=self.notes + opening.notes,
            calls=self.calls + opening.calls,
        )

    def public(self) -> dict[str, Any]:
        """The documented fields, as `chat --json` writes them."""
        quote = self.offer.quote
        return {
            "route": self.plan.route,
            "intent": self.state.focus,
            "needs": self.state.needs,
            "asked": list(self.plan.asked),
            "products": list(self.products),
            "sources": list(self.sources),
            "quote": quote and quote.model_dump(mode="json", include=_PUBLIC_QUOTE),
            "reply": self.reply,
            "note": "\n".join(self.notes),
            "understood": not self.plan.unread,
            "ended": self.closed is not None,
            "model_calls": len(self.calls),
            "fallback": self.fallback,
        }


def record_of(
    facts: Facts, reading: Reading, spoken: WrittenReply, model: ModelTurn | None, timings: dict[str, float]
) -> TurnRecord:
    plan, script, catalogue = facts.plan, spoken.script, facts.pricer.catalogue
    state = facts.state.but(discussed=script.products or facts.state.discussed)
    closed = visit_of(facts.pricer.scenarios, state, facts.offer.quote) if plan.route == "end" else None
    listed_in = [product.source for name in script.products if (product := catalogue.get(name))]
    faults = tuple(dict.fromkeys(model.faults)) if model else ()
    retrieved = (each for lookup in facts.lookups for each in (lookup.faq, *lookup.passages) if each)
    return TurnRecord(
        text=facts.text,
        reading=reading,
        plan=plan,
        state=State(language=state.language) if closed else state,
        offer=Offer() if closed else facts.offer,
        reply=script.text,
        notes=(*_remarks(facts, spoken, faults, closed), *script.notes),
        products=script.products,
        compared=script.compared,
        sources=tuple(dict.fromkeys([*listed_in, *(passage.source for passage in script.cited)])),
        passages=tuple(dict.fromkeys([*script.cited, *retrieved, *facts.background])),
        unanswered=script.unanswered,
        closed=closed,
        by_model=spoken.by_model,
        layers=spoken.layers,
        steps=spoken.steps,
        calls=tuple(model.calls) if model else (),
        faults=faults,
        blocked=spoken.blocked,
        timings=dict(timings),
    )


def _remarks(
    facts: Facts, spoken: WrittenReply, faults: tuple[Fault, ...], closed: Visit | None
) -> Iterator[str]:
    say = replace(facts.say, to_customer=False)
    yield from (say("note.fallback", why=say(f"faults.{fault}")) for fault in faults)
    if spoken.blocked:
        yield say("note.blocked", why=spoken.blocked.text(say.language))
    if closed:
        yield say("note.visit", summary=say.summary_text(closed))
