"""What a reply may rest on."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import Literal, NamedTuple

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.prices import Price
from marketing_assistant.catalog.product import ADD_ON, LINE, Product
from marketing_assistant.dialogue.deal import Needs
from marketing_assistant.passage import Passage
from marketing_assistant.quoting.availability import Availability, same_family
from marketing_assistant.quoting.quote import Line, Quote
from marketing_assistant.reply.guard import figures
from marketing_assistant.reply.guard.cues import ClaimCues
from marketing_assistant.reply.guard.figures import Figure, PriceFigures, Sum
from marketing_assistant.reply.guard.unit_prices import PriceLadder
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.quantities import Quantity, quantities
from marketing_assistant.text.sentences import sentences

_MONEY_SLOTS = ("current_fee", "budget")
_MOST_SAID, _MOST_MESSAGES, _MOST_REPLIES, _LEAST_STATED = 200, 100, 10, 20


class StatedSum(NamedTuple):
    value: Decimal
    months: int
    """0 where the user gave no period."""
    role: Literal["fact", "wish", "earlier"]
    """A `wish` is a budget, a price that they ask for or a rival's offer. An `earlier` one is a reply's."""


@dataclass(frozen=True)
class Evidence:
    catalogue: Catalogue
    quotes: Sequence[Quote] = ()
    """The current quote, then any that are shown beside it."""
    passages: Sequence[Passage] = ()
    """They vouch for policy, and are never trusted over the catalogue."""
    needs: Needs = field(default_factory=dict)
    said: Sequence[str] = ()
    """The user's messages. Their figures hold only as the customer's own."""
    replied: Sequence[str] = ()
    """The earlier replies. Their amounts hold only as earlier ones."""
    done: Sequence[str] = ()
    """The deeds of `claims.yaml` that really happened."""
    named: Mapping[str, PriceFigures] = field(default_factory=dict)
    """What the model's expressions may refer to."""
    discussed: Sequence[str] = ()
    """Products that a sentence may speak of without naming them."""
    terms: Availability | None = None
    """What the deal has settled. With none, products have their default prices and do not expire."""
    search: Callable[[str], Sequence[Passage]] = lambda _: ()
    """Finds the source of a policy that `passages` lack."""

    @property
    def availability(self) -> Availability:
        return self.terms or Availability(self.catalogue, date.min)

    @property
    def quote(self) -> Quote | None:
        return self.quotes[0] if self.quotes else None

    @cached_property
    def lines(self) -> list[Line]:
        return [line for quote in self.quotes for line in quote.lines]

    @cached_property
    def quoted(self) -> frozenset[str]:
        return frozenset(line.product for line in self.lines)

    @cached_property
    def in_quote(self) -> frozenset[str]:
        """The current quote's products. `quoted` also has those of the quotes beside it."""
        return frozenset(line.product for quote in self.quotes[:1] for line in quote.lines)

    def _line_of(self, product: Product) -> Line | None:
        return next((x for x in self.lines if x.product == product.name and x.product in self.in_quote), None)

    @cached_property
    def in_play(self) -> frozenset[str]:
        return self.quoted.union(self.discussed, *(prices["m"].products for prices in self._beside()))

    def products(self, names: Iterable[str]) -> list[Product]:
        return list(filter(None, map(self.catalogue.get, names)))

    def rows(self, names: Iterable[str]) -> list[Price]:
        return [row for product in self.products(names) for row in product.prices]

    def categories(self, names: Iterable[str]) -> set[str | None]:
        return {product.category for product in self.products(names)}

    def charged(self, names: frozenset[str], like: Sum, recurring: bool) -> frozenset[str]:
        """The products that have a recurring price, or else a one-off fee, on the commitment of a sum."""
        signed = {each.terms.commitments.start for each in like.figures}
        alike = [each for each in self.quotes if (each.contract_months or 0) in signed]
        if not (alike or any("commitment" in each.terms.unmet for each in like.figures)):
            alike = list(self.quotes)
        lines = [line for quote in alike for line in quote.lines if line.product in names]
        rows = {
            each.name: next((row for row in each.prices if row.contract_months in signed), each.price)
            for each in self.products(names - {line.product for line in lines})
        }
        unquoted = (name for name, row in rows.items() if (row.amounts if recurring else row.one_off))
        return frozenset(unquoted) | {x.product for x in lines if (x.monthly if recurring else x.one_off)}

    @cached_property
    def quoted_figures(self) -> list[PriceFigures]:
        found = [figures.of_quote(quote) for quote in self.quotes]
        found += [figures.of_line(quote, line) for quote in self.quotes for line in quote.lines]
        totals = (each for each in self.named.values() if any(x.kind == "total" for x in each.values()))
        return [*found, *totals, *self._beside()]

    def _beside(self) -> Iterator[PriceFigures]:
        for intent, part in self.quote.parts.items() if self.quote else ():
            yield from (figures.of_monthly((up.product, *up.add_ons), up.monthly) for up in part.upgrades)
            if self.quote and len(self.quote.parts) > 1:
                yield figures.of_monthly((x.product for x in self.quote.lines_of(intent)), part.monthly)

    def ladder_of(self, product: Product) -> PriceLadder:
        """A product that is not quoted is priced for as many as the quote has of what it could replace."""
        quote, line = self.quote, self._line_of(product)
        if quote is None:
            return PriceLadder(product, self.availability)
        if line is None:
            in_category = (x for x in quote.lines if x.category == product.category != ADD_ON)
            alike = (x for x in in_category if not x.outright or same_family(x.product, product.name))
            terms = self.availability
            if product.category != LINE and quote.contract_months:  # It would join the quote's commitment.
                terms = terms._replace(contract_months=quote.contract_months)
            return PriceLadder(product, terms, max((x.quantity for x in alike), default=1))
        terms = self.availability.at(quote.terms, line.site)._replace(contract_months=quote.contract_months)
        return PriceLadder(product, terms, sum(x.quantity for x in quote.lines if x.product == product.name))

    def figures_of(self, product: Product) -> PriceFigures:
        """A unit's prices on the deal's terms. Those that a concession has replaced are list prices."""
        own, line = self.ladder_of(product).own(), self._line_of(product)
        found = own.figures if own else {}
        conceded = [name for name in found if line and (line.waived if name == "once" else line.concession)]
        return found | {name: found[name]._replace(proviso="list_price") for name in conceded}

    @cached_property
    def said_quantities(self) -> list[Quantity]:
        return [each for text in self.said for each in quantities(folded(text))][-_MOST_SAID:]

    def their_figures(self, slots: Sequence[str] = _MONEY_SLOTS) -> list[Figure]:
        given = (values[slot] for values in self.needs.values() for slot in slots if slot in values)
        return [figures.of_customer(value) for value in given if not isinstance(value, str)]

    @cached_property
    def counts(self) -> set[int]:
        """How many of anything the deal has."""
        found = {line.quantity for line in self.lines}
        found |= {int(each.upper) for each in self.said_quantities if each.dimension == "count"}
        counted = (v for values in self.needs.values() for k, v in values.items() if k not in _MONEY_SLOTS)
        return (found | {value for value in counted if isinstance(value, int)}) - {0}

    def stated_sums(self, cues: ClaimCues) -> list[StatedSum]:
        """The latest replies' amounts, the customer's fee and budget, and each sum that the user said."""
        replied = (each for reply in self.replied[-_MOST_REPLIES:] for each in quantities(folded(reply)))
        found = [StatedSum(each.amount, 0, "earlier") for each in replied if each.dimension == "money"]
        budgets = [each.value for each in self.their_figures(("budget",))]
        found += [StatedSum(each.value, 1, "fact") for each in self.their_figures(("current_fee",))]
        found += [StatedSum(each, 1, "wish") for each in budgets]
        for sentence in (each for text in self.said[-_MOST_MESSAGES:] for each in sentences([folded(text)])):
            for x in quantities(sentence):
                if x.dimension == "money" or (x.dimension == "number" and x.value >= _LEAST_STATED):
                    wished = x.amount in budgets or cues.stance.wishing.search(sentence)
                    found.append(StatedSum(x.amount, round(x.months or 0), "wish" if wished else "fact"))
        return list(dict.fromkeys(found))
