"""The record of one turn. The page, the log, `chat --json` and the evaluator all read it."""

from collections.abc import Iterator
from typing import Any

from marketing_assistant.catalog.product import Product
from marketing_assistant.dialogue.state import Plan, State
from marketing_assistant.frozen import Frozen
from marketing_assistant.llm.client import Call, ModelTurn
from marketing_assistant.llm.faults import Fault
from marketing_assistant.passage import Passage
from marketing_assistant.quoting.offer import Offer
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.guard import Violation
from marketing_assistant.reply.llm.agent import Step
from marketing_assistant.reply.llm.finishing import WrittenReply
from marketing_assistant.reply.llm.prompt import Layer
from marketing_assistant.reply.notes import staff_notes
from marketing_assistant.understanding.reading import Reading
from marketing_assistant.visit import Visit
from marketing_assistant.wording import say

_PUBLIC_QUOTE: dict[str, Any] = {
    "lines": {"__all__": {"intent", "product", "quantity", "monthly", "one_off", "site"}},
    **dict.fromkeys(("contract_months", "contract_total", "approval"), True),
    **dict.fromkeys(("monthly_total", "one_off_total", "yearly_total", "two_year_total"), True),
    "terms": {"payment", "discount", "dedicated", "contract_months", "region"},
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
    advice: str = ""
    """The part of the notes that the model wrote. It holds no floor price, so later prompts may have it."""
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
    stopped: tuple[Violation, ...] = ()
    """Every sentence that the guard stopped, repaired or not."""
    blocked: Violation | None = None
    """Why the template took the place of the model's whole reply."""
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
        """One record for a message that ends a visit and goes on to the next customer.

        The notes are the opening's alone, so that two customers never mix.
        """
        return opening.but(
            text=self.text,
            closed=self.closed,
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
            "stopped": [violation.kind for violation in self.stopped],
        }


def record_of(
    facts: Facts,
    reading: Reading,
    written: WrittenReply,
    state: State,
    plan: Plan,
    closed: Visit | None,
    model: ModelTurn | None,
    timings: dict[str, float],
) -> TurnRecord:
    """`state` and `plan` are as the reply left them."""
    script, catalogue = written.script, facts.pricer.catalogue
    listed_in = [product.source for name in script.products if (product := catalogue.get(name))]
    faults = tuple(dict.fromkeys(model.faults)) if model else ()
    retrieved = (each for lookup in facts.lookups for each in (lookup.faq, *lookup.passages) if each)
    return TurnRecord(
        text=facts.text,
        reading=reading,
        plan=plan.but(route=facts.route),
        state=state,
        offer=Offer() if closed else _with_proposal(facts.offer, written),
        reply=script.text,
        notes=(*staff_notes(facts), *script.notes, *_remarks(facts, reading, written, faults, closed)),
        advice=written.advice,
        products=script.products,
        compared=script.compared,
        sources=tuple(dict.fromkeys([*listed_in, *(passage.source for passage in script.cited)])),
        passages=tuple(dict.fromkeys([*script.cited, *retrieved, *facts.background])),
        unanswered=script.unanswered,
        closed=closed,
        by_model=written.by_model,
        layers=written.layers,
        steps=written.steps,
        calls=tuple(model.calls) if model else (),
        faults=faults,
        stopped=written.stopped,
        blocked=written.blocked,
        timings=dict(timings),
    )


def _with_proposal(offer: Offer, written: WrittenReply) -> Offer:
    taken = {each.commands for each in written.proposed}
    return offer.but(
        alternatives=(*written.proposed, *(x for x in offer.alternatives if x.commands not in taken))
    )


def _remarks(
    facts: Facts, reading: Reading, written: WrittenReply, faults: tuple[Fault, ...], closed: Visit | None
) -> Iterator[str]:
    language, unread = facts.state.language, bool(reading.prompt) and reading.model is None
    for fault in faults if unread or not written.by_model else ():
        key = "writer.misread" if written.by_model else "writer.fallback"
        yield say(language, key, why=say(language, f"model.faults.{fault}"))
    if written.blocked:
        yield say(language, "writer.blocked", why=written.blocked.text(language))
    if closed:
        summary = facts.staff.summary_text(closed)
        yield say(language, "writer.visit", summary=summary)
        if closed.advice not in summary:
            yield say(language, "writer.next_step", advice=closed.advice)
