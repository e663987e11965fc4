"""The prices and quotes that a model is shown, and the evidence that its reply is then held to."""

from collections.abc import Iterable, Iterator, Sequence

from marketing_assistant.catalog.product import LINE, Product
from marketing_assistant.frozen import Frozen
from marketing_assistant.phrases import Phrases, command_text
from marketing_assistant.quoting.editing import supposing
from marketing_assistant.quoting.quote import Line, Quote
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.guard import Evidence, figures
from marketing_assistant.reply.guard.figures import PriceFigures, Proviso
from marketing_assistant.reply.llm.price_tables import PromptTables, amounts
from marketing_assistant.reply.llm.research import Material

MAX_OTHERS = 14
"""How many products a turn may add to the scenario's table."""
_STORIES, _DETAILED, _ALTERNATIVES = 5, 4, 3
_PROVISOS: dict[str, Proviso] = {"request": "requested", "last": "earlier"}


class QuoteBrief(Frozen):
    name: str
    kind: str
    """`quote`, `what_if`, `request`, `last`, `option`, or what an alternative or a trial supposes."""
    totals: str
    quote: Quote
    lines: tuple[tuple[Line, str], ...]
    """Each with its name and its amounts, where the current quote has several."""


class Briefing:
    """`shelf` and `other_families` stay the same within a scenario. The rest is this turn's."""

    def __init__(self, facts: Facts, material: Material, answered: Sequence[str] = ()) -> None:
        """`answered` are the products that code would answer the message with."""
        self._facts, self._named = facts, dict[str, PriceFigures]()
        self.words = Phrases(facts.pricer.scenarios, "zh", to_customer=True)
        quotes = list(self._quotes(material))
        self.quotes = [self._brief(*each) for each in quotes]
        self.theirs = list(self._theirs())
        quoted = [line.product for _, _, quote in quotes for line in quote.lines]
        asked = [name for ask in facts.plan.questions for name in ask.products]
        discussed = [*asked, *quoted, *answered, *facts.state.discussed]
        self.evidence = self._evidence([x for _, kind, x in quotes if kind not in _PROVISOS], discussed)

        tables, focus = PromptTables(facts.resources, self.evidence, self._named), facts.state.focus
        shelf, wanted = tables.shelf(focus), self._products([*discussed, *material.products])
        own = sorted(shelf, key=lambda product: len(product.intents))[:_STORIES] if focus else []
        others = [each for each in dict.fromkeys([*wanted, *self._neighbours()]) if each not in shelf]
        self.shelf, self.other_families = tables.table(shelf, own), tables.other_families(shelf)
        self.short_shelf = tables.table([each for each in shelf if each in wanted], ())
        self.others = tables.table(others[:MAX_OTHERS], wanted[: 2 * _DETAILED])
        self.not_on_sale = [each.name for each in others[:MAX_OTHERS] if not self.evidence.rate_of(each)]
        undescribed = [each for each in wanted if each in shelf and each not in own][:_DETAILED]
        self.details = [row for each in undescribed for row in tables.selling_points(each)]
        # The model multiplies a unit's price by a count, so it must see where a count lowers that price.
        in_bulk = [x for x in (*others[:MAX_OTHERS], *shelf) if any(row.min_quantity for row in x.prices)]
        detailed = dict.fromkeys([*wanted[:_DETAILED], *in_bulk[:_DETAILED]])
        self.details += [row for each in detailed for row in tables.on_other_terms(each)]

    def _products(self, names: Iterable[str]) -> list[Product]:
        return list(dict.fromkeys(filter(None, map(self._facts.pricer.catalogue.get, names))))

    def _neighbours(self) -> Iterator[Product]:
        """The next product up and down from each quoted one, and what may be added to a line."""
        quote, availability = self._facts.offer.quote, self.evidence.availability
        quoted = self._products(line.product for line in quote.lines) if quote else []
        yield from (
            found for x in quoted for step in (1, -1) if (found := availability.next_of_family(x, step))
        )
        yield from (
            each for x in quoted if x.category == LINE for each in availability.catalogue.add_ons_for(x)[:2]
        )

    def _quotes(self, material: Material) -> Iterator[tuple[str, str, Quote]]:
        facts, offer = self._facts, self._facts.offer
        single = (
            ("q", "quote", offer.quote),
            ("w", "what_if", offer.what_if),
            ("last", "last", facts.last_quote),
            ("r", "request", offer.request.quote if offer.request else None),
        )
        yield from ((name, kind, quote) for name, kind, quote in single if quote)
        yield from ((f"o{number}", "option", quote) for number, quote in enumerate(offer.options, 1))
        trials = list(material.quotes)
        for each in [x for x in offer.alternatives if x.kind in ("cheaper", "commitment")][:_ALTERNATIVES]:
            if quote := facts.pricer.quote(supposing(facts.pricer, facts.state, each.commands).state):
                trials.append((self.words.listed(command_text(self.words, x) for x in each.commands), quote))
        yield from ((f"t{number}", *trial) for number, trial in enumerate(trials, 1))

    def _brief(self, name: str, kind: str, quote: Quote) -> QuoteBrief:
        self._named[name] = figures.of_quote(quote, _PROVISOS.get(kind))
        lines = []
        for number, line in enumerate(quote.lines, 1):
            if kind == "quote" and (len(quote.lines) > 1 or line.quantity > 1):
                self._named[f"{name}{number}"] = figures.of_line(line)
                lines.append((line, f"{name}{number} {amounts(figures.of_line(line))}"))
            else:
                lines.append((line, ""))
        plain = quote.contract_months in (12, 24) and not any(line.free_months for line in quote.lines)
        shown = {key: each for key, each in self._named[name].items() if key != "total" or not plain}
        totals = amounts(shown) if quote.lines else ""
        return QuoteBrief(name=name, kind=kind, totals=totals, quote=quote, lines=tuple(lines))

    def _theirs(self) -> Iterator[str]:
        for slot, name in (("current_fee", "fee"), ("budget", "budget")):
            given = [(i, values[slot]) for i, values in self._facts.state.needs.items() if slot in values]
            for number, (intent, value) in enumerate(given, 1):
                own, monthly = name + str(number) * (len(given) > 1), figures.of_customer(float(value))
                self._named[own] = {"m": monthly, "y": monthly._replace(value=monthly.value * 12, months=12)}
                yield f"{own} {self.words.label(intent, slot)} {amounts(self._named[own])}"

    def _evidence(self, quotes: Sequence[Quote], discussed: Sequence[str]) -> Evidence:
        facts, state, quote = self._facts, self._facts.state, self._facts.offer.quote
        approval = [quote.approval] if quote and quote.approval in ("requested", "approved") else []
        return Evidence(
            catalogue=facts.pricer.catalogue,
            quotes=quotes,
            needs=state.needs,
            said=[*(note.words for note in state.notes), *(text for text, _ in facts.history), facts.text],
            done=[*["lead"] * state.lead_submitted, *approval],
            named=self._named,
            discussed=discussed,
            terms=facts.pricer.availability(state.terms),
        )
