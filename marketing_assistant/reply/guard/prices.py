"""Whether an amount is true of what it is said about."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from itertools import product as pairs
from typing import Literal

from marketing_assistant.catalog.product import Product
from marketing_assistant.reply.guard.amounts import amounts, numbers
from marketing_assistant.reply.guard.cues import AMOUNT, NAME, Cues, normal
from marketing_assistant.reply.guard.documents import Documents
from marketing_assistant.reply.guard.evidence import (
    MONTHS_IN,
    Evidence,
    Figure,
    Role,
    differences,
    listed,
    quoted,
    upgrades,
)
from marketing_assistant.reply.guard.reading import Claim, Reader

PriceFault = Literal["amount", "product", "period", "floor"]


class Prices:
    def __init__(self, evidence: Evidence, cues: Cues, documents: Documents) -> None:
        self.evidence, self.cues, self.documents = evidence, cues, documents
        self.quoted, self.upgrades = list(quoted(evidence)), list(upgrades(evidence))

    def fault(self, claim: Claim, sentence: str, in_play: set[str]) -> PriceFault | None:
        if self.cues.floor.search(claim.clause):
            return "floor"
        figures = [each for each in self._figures(claim, in_play) if claim.amount.means(each.value)]
        owned = [each for each in figures if self._belongs(each, claim, sentence)]
        fitting = [each for each in owned if self._in_role(each, claim, sentence)]
        if any(self._in_period(each, claim, sentence) for each in fitting) or self._theirs(claim, sentence):
            return None
        floors = (product.floor for product in self._products(claim.products | in_play))
        if any(map(claim.amount.means, floors)) and not any(map(claim.amount.means, self._said)):
            return "floor"
        if self.cues.denied(claim.before, claim.after) or self.documents.state(claim, sentence):
            return None
        return "period" if fitting else "product" if figures and not owned else "amount"

    def _products(self, names: frozenset[str]) -> list[Product]:
        return [product for name in names if (product := self.evidence.catalogue.get(name))]

    def _figures(self, claim: Claim, in_play: set[str]) -> Iterator[Figure]:
        yield from self.quoted
        yield from self._worked_out
        yield from (each for each in self.upgrades if claim.subject or each.role != "price")
        products = self._products(claim.products)
        for product in products:
            yield from listed(product)
        if self._roles(claim) != {"price"}:
            for one, other in pairs(products, self._products(claim.compared or frozenset(in_play))):
                yield from differences(one, other)
                if not claim.compared:
                    yield from differences(other, one)

    @cached_property
    def _worked_out(self) -> list[Figure]:
        figures: list[Figure] = []
        for text in self.evidence.worked_out:
            for reading in Reader(self.evidence.catalogue, self.cues).read_all(text):
                for claim in reading.claims:
                    figures += self._as_figures(claim)
        return figures

    def _as_figures(self, claim: Claim) -> Iterator[Figure]:
        """What code wrote about a product, unless a quote holds it with more exact conditions."""
        value = (claim.amount.low + claim.amount.high) / 2
        if any(value == each.value for each in self.quoted) or value in self._budgets_and_fees:
            return
        if not self.cues.denied(claim.before, claim.after):
            is_total = self.cues.conditions["total"].search(claim.clause) and not claim.named_here
            for role in self._roles(claim):
                names = frozenset() if is_total else claim.products | claim.compared
                yield Figure(
                    value, claim.period, claim.products if role == "price" and names else names, role
                )

    def _belongs(self, figure: Figure, claim: Claim, sentence: str) -> bool:
        if not claim.named_here and self.cues.whole.search(claim.before) and self._is_a_piece(figure):
            return False
        if not claim.subject:
            return True
        if figure.role != "price":
            about = claim.products | claim.compared
            own = not figure.products or not claim.named_here or bool(figure.products & about)
            return own and (not claim.compared or len(figure.products) != 2 or figure.products <= about)
        words = f"{claim.lead_up} {claim.after}" if claim.named_here else sentence
        is_total = bool(self.cues.conditions["total"].search(words))
        if is_total and not claim.named_here and (figure in self.quoted or not figure.products):
            return True
        among = [bool(names & figure.products) for names in claim.subject]
        if figure.joint:
            return all(among) and (is_total or len(among) > 1 or not claim.named_here)
        return among[-1]

    def _is_a_piece(self, figure: Figure) -> bool:
        """Whether it is the price of one product among several of the current quote."""
        plan = {line.product for quote in self.evidence.quotes[:1] for line in quote.lines}
        return figure.role == "price" and len(figure.products) == 1 and figure.products < plan

    def _roles(self, claim: Claim) -> set[Role]:
        """What the words around an amount allow it to be. A clause may carry on the one before it."""
        cues = (self.cues.less, self.cues.more, self.cues.apart)
        near = claim.clause if any(cue.search(claim.clause) for cue in cues) else claim.lead_up
        apart = self.cues.apart.search(near)
        roles: set[Role] = set() if self.cues.difference_before.search(claim.before) else {"price"}
        if apart or self.cues.less.search(near):
            roles.add("less")
        if apart or self.cues.more.search(near):
            roles.add("more")
        return roles

    def _in_role(self, figure: Figure, claim: Claim, sentence: str) -> bool:
        holds = figure.condition is None or self.cues.conditions[figure.condition].search(sentence)
        return bool(holds) and figure.role in self._roles(claim)

    def _in_period(self, figure: Figure, claim: Claim, sentence: str) -> bool:
        """A price with no period is taken as monthly, unless its sentence or its table speaks of another."""
        if figure.period is None or claim.period:
            return figure.period in (None, claim.period)
        unstated = figure.period == "month" or figure.role != "price" or sentence.startswith("|")
        return unstated or bool(self.cues.periods[figure.period].search(sentence))

    def _theirs(self, claim: Claim, sentence: str) -> bool:
        """Whether it is the customer's own figure, given as theirs and not granted."""
        cues, amount = self.cues, claim.amount
        own_words = cues.theirs.search(
            (claim.before.rpartition(NAME)[2] if claim.named_here else claim.lead_up)
            + AMOUNT
            + claim.after.partition(NAME)[0]
        )
        if not own_words:
            endorsed = cues.agreeing.search(sentence) or cues.granting.search(
                claim.before + sentence[amount.end :]
            )
            return bool(cues.reported.search(claim.clause) and not endorsed) and any(
                map(amount.means, self._said)
            )
        if cues.granting.search(claim.before if own_words[0].endswith(AMOUNT) else claim.clause):
            return False
        months = [MONTHS_IN.get(claim.period, 0)] if claim.period else MONTHS_IN.values()
        own = [monthly * count for monthly in self._budgets_and_fees for count in months]
        return any(map(amount.means, (*own, *(each.to_integral_value() for each in own), *self._said)))

    @cached_property
    def _budgets_and_fees(self) -> set[Decimal]:
        given = self.evidence.needs.values()
        own = {
            Decimal(str(each[slot])) for each in given for slot in ("budget", "current_fee") if slot in each
        }
        parts = [part for quote in self.evidence.quotes for part in quote.parts.values()]
        own |= {part.budget for part in parts if part.budget is not None}
        return own | {part.saving.current_fee for part in parts if part.saving}

    @cached_property
    def _said(self) -> set[Decimal]:
        """Customers leave units out, so each of their numbers may be money."""
        texts = [normal(text) for text in self.evidence.said]
        found = {number.value for text in texts for number in numbers(text, self.cues)}
        return found | {amount.low for text in texts for amount in amounts(text, self.cues)}
