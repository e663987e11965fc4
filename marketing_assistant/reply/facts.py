"""What a reply is made from, and the template reply that code makes of it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from marketing_assistant.catalog.product import Product
from marketing_assistant.dialogue.state import Plan, Route, State
from marketing_assistant.frozen import Frozen
from marketing_assistant.passage import Passage
from marketing_assistant.phrases import Phrases
from marketing_assistant.playbook import PlaybookEntry
from marketing_assistant.quoting.offer import Offer
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.resources import Resources

History = tuple[tuple[str, str], ...]
"""Earlier messages with their replies, oldest first."""


LIKELY = 0.5
"""The log-odds that a match needs to be sent in place of a general answer. Two in three are right there."""


class Lookup(Frozen):
    """What the knowledge base has on one question."""

    question: str
    about: Literal[
        "question", "remark", "stray", "price", "complaint", "rival", "need", "advice", "draft", "unplaced"
    ] = "question"
    """A `remark` asks nothing outright, a `stray` question was not read as one, `price` is an objection to
    it, a `need` opens a scenario, and `unplaced` is a whole message read as off topic or not read."""
    faq: Passage | None = None
    passages: tuple[Passage, ...] = ()
    playbook: PlaybookEntry | None = None
    near: PlaybookEntry | None = None
    """An entry too doubtful to send, which the note offers her."""
    backing: Passage | None = None
    """The FAQ entry that the playbook's entry is `backed_by`."""
    playbook_closer: bool = False
    """The playbook's entry fits clearly better than the best passage."""
    odds: float = 0
    """The log-odds of the best match. They are 0 or more for whatever answers outright."""
    own: bool = False
    """The best passage is the team's own, and not a sample."""

    @property
    def for_staff(self) -> bool:
        """The salesperson asked, and not the customer."""
        return self.about in ("advice", "draft")

    @property
    def coaches(self) -> bool:
        """Her request for advice clearly found coaching."""
        coaching = self.playbook is not None and self.playbook.kind == "coaching"
        return coaching and self.about == "advice" and self.odds >= 1 and not self.own

    @property
    def doubtful(self) -> bool:
        return self.odds < 0

    @property
    def sure(self) -> bool:
        return self.found and not self.doubtful

    @property
    def found(self) -> bool:
        return bool(self.faq or self.passages or self.playbook)


@dataclass(frozen=True)
class Facts:
    resources: Resources
    pricer: Pricer
    text: str
    history: History
    state: State
    plan: Plan
    offer: Offer
    lookups: tuple[Lookup, ...] = ()
    background: tuple[Passage, ...] = ()
    tips: tuple[str, ...] = ()
    last_quote: Quote | None = None
    """The customer's quote at an earlier visit, where the message asks for it."""
    show_floors: bool = True
    quote_doubted: bool = False
    """The local reader thinks that the quote is not the one being talked of."""
    may_be_misread: bool = False
    """The local reader read the message alone, and has some doubt of it or of an earlier one."""
    read_surely: bool = False
    """The message is a button, or one that the local reader is sure of."""

    @cached_property
    def say(self) -> Phrases:
        return Phrases(self.pricer.scenarios, self.state.language, to_customer=True)

    @cached_property
    def staff(self) -> Phrases:
        """The words of the note, which may use the team's own jargon."""
        return Phrases(self.pricer.scenarios, self.state.language)

    @property
    def busy(self) -> bool:
        """The message changes the deal, or asks for a concession."""
        return bool(self.plan.recorded or self.plan.applied or self.plan.preferred or self.offer.request)

    @property
    def placed_by_knowledge(self) -> bool:
        """The readers could make nothing of the message, but the knowledge base answers it."""
        return any(lookup.about == "unplaced" for lookup in self.lookups)

    @property
    def route(self) -> Route:
        return "knowledge" if self.placed_by_knowledge else self.plan.route

    @property
    def understood(self) -> bool:
        return not self.plan.unread

    @property
    def said_so_far(self) -> str:
        """Every message of the conversation, this one last."""
        return "\n".join([*(text for text, _ in self.history), self.text])

    @property
    def priced_before(self) -> bool:
        return any(key.startswith("quote:") for key in self.state.told)

    def once(self, text: str) -> str:
        """The text, unless an earlier reply has it."""
        return "" if any(text in reply for _, reply in self.history) else text

    @property
    def last_reply(self) -> str:
        return self.history[-1][1] if self.history else ""

    def knowing(
        self, lookups: Iterable[Lookup], background: Iterable[Passage] = (), tips: Iterable[str] = ()
    ) -> "Facts":
        return replace(self, lookups=tuple(lookups), background=tuple(background), tips=tuple(tips))


@dataclass(frozen=True)
class Script:
    """A reply, with what it names and cites and what the salesperson should know of it."""

    body: str = ""
    questions: str = ""
    products: tuple[str, ...] = ()
    compared: tuple[Product, ...] = ()
    cited: tuple[Passage, ...] = ()
    notes: tuple[str, ...] = ()
    unanswered: tuple[str, ...] = ()
    told: tuple[str, ...] = ()
    """Keys of the things that are said only once. `State.told` keeps them."""

    @property
    def text(self) -> str:
        return paragraphs([self.body, self.questions])

    def __add__(self, other: "Script") -> "Script":
        """This script, with the other's whole text added to its body."""
        return Script(
            paragraphs([self.body, other.text]),
            self.questions,
            tuple(dict.fromkeys(self.products + other.products)),
            self.compared + other.compared,
            self.cited + other.cited,
            self.notes + other.notes,
            self.unanswered + other.unanswered,
            self.told + other.told,
        )


def paragraphs(parts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, parts))


def rows(parts: Iterable[str]) -> str:
    return "\n".join(filter(None, parts))
