"""The prices and quotes that a model is shown, and the evidence that its reply is then held to."""

from collections.abc import Iterable, Iterator, Sequence

from marketing_assistant.catalog.product import LINE, Product
from marketing_assistant.dialogue.commands import SetTerms, only
from marketing_assistant.phrases import Phrases
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.guard import Evidence, figures
from marketing_assistant.reply.guard.figures import PriceFigures
from marketing_assistant.reply.llm.duties import is_guesswork
from marketing_assistant.reply.llm.price_tables import PromptTables, amounts
from marketing_assistant.reply.llm.quote_briefs import PROVISOS, brief_of, quotes_of
from marketing_assistant.reply.llm.research import Material
from marketing_assistant.reply.llm.shelf import (
    equals,
    extras,
    family_of,
    in_turns,
    neighbours,
    peers,
    shelf_of,
)

MAX_OTHERS = 90
"""How many products a turn may price beside the scenario's table."""
MAX_TERMS_ROWS = 70
"""The prices on other terms are given product by product, until there are this many rows."""
_MOST_IN_PLAY = 12


class Briefing:
    """`shelf`, `families` and `other_families` stay the same within a scenario. The rest is this turn's."""

    def __init__(self, facts: Facts, material: Material, answered: Sequence[str] = ()) -> None:
        """`answered` are the products that code would answer the message with."""
        self._facts, self._named = facts, dict[str, PriceFigures]()
        self.words = Phrases(facts.pricer.scenarios, "zh", to_customer=True)
        asked = [name for ask in facts.plan.questions for name in ask.products]
        quotes = quotes_of(facts, material.quotes, self._products([*asked, *material.products]), self.words)
        self.quotes = [brief_of(facts, each, self._named) for each in quotes]
        self.theirs, self.before = list(self._theirs()), self._before()

        quoted = [line.product for each in quotes if not each.unmet for line in each.quote.lines]
        changed = facts.offer.change.lines if facts.offer.change else ()
        replaced = [each.before.product for each in changed if each.before]
        discussed = [*asked, *quoted, *answered, *facts.state.discussed, *replaced]
        unconditional = [x.quote for x in quotes if x.kind not in PROVISOS and not x.unmet]
        self.evidence = self._evidence(unconditional, discussed)
        self._tables = PromptTables(facts.resources, self.evidence, self._named, facts.state.focus)
        wanted = self._products([*discussed, *material.products])
        beside = list(dict.fromkeys(self._alternatives(wanted[:_MOST_IN_PLAY], self._products(asked))))
        self._list(wanted, beside)

        offered = [x.product for each in quotes if not each.name.startswith("t") for x in each.quote.lines]
        foremost = [*asked, *([] if is_guesswork(facts) else offered), *material.products]
        in_play = self._products([*foremost, *facts.state.discussed])
        self.other_terms = self._other_terms(dict.fromkeys([*in_play, *self._lines_to_compare(beside)]))
        rows = (row for product in (*in_play, *self._products(offered)) for row in product.prices)
        self.regions = sorted(facts.pricer.catalogue.regions) if any(row.region for row in rows) else []

    def _list(self, wanted: Sequence[Product], beside: Sequence[Product]) -> None:
        """Makes the tables. The short ones have only what is in play."""
        tables, shelf = self._tables, shelf_of(self._facts.pricer, self._facts.state.focus)
        self.shelf, self.other_families = tables.table(shelf.products), shelf.other_families
        self.families = list(map(tables.family, shelf.families))
        self.short_shelf = tables.table([each for each in shelf.products if each in wanted])

        others = [x for x in dict.fromkeys([*wanted, *beside]) if x not in shelf.products][:MAX_OTHERS]
        self.others = tables.table(sorted(others, key=tables.number), shelf.families)
        self.short_others = tables.table([each for each in others if each in wanted][:_MOST_IN_PLAY])
        self.not_on_sale = [x.name for x in others if x in wanted and not self.evidence.ladder_of(x).own()]
        self.listed = frozenset(each.name for each in (*shelf.products, *others))

    def _lines_to_compare(self, beside: Sequence[Product]) -> list[Product]:
        """What may be recommended instead: other sizes and, where terms are asked about, other families."""
        plan, lines = self._facts.plan, [each for each in beside if each.category == LINE]
        if only(plan.what_if, SetTerms) or any(each.months for each in plan.questions):
            return lines[:_MOST_IN_PLAY]
        quoted = set(map(family_of, self._products(self.evidence.in_quote)))
        return [each for each in lines if family_of(each) in quoted]

    def _other_terms(self, products: Iterable[Product]) -> list[str]:
        rows: list[str] = []
        for product in products:
            if len(rows) < MAX_TERMS_ROWS and product.name in self.listed:
                rows += self._tables.on_other_terms(product)
        return rows

    def _products(self, names: Iterable[str]) -> list[Product]:
        return list(dict.fromkeys(filter(None, map(self._facts.pricer.catalogue.get, names))))

    def _alternatives(self, wanted: Sequence[Product], asked: Sequence[Product]) -> Iterator[Product]:
        """What could take the place of a product in play, or go with it; the likeliest first."""
        pricer, state = self._facts.pricer, self._facts.state
        rankings: list[Iterable[Product]] = [equals(pricer, each) for each in asked]
        for entry in pricer.entries(state):
            rankings.append(peers(pricer, self.evidence.availability.at(state.terms, entry.site), entry))
        rankings += [neighbours(pricer, each) for each in wanted]
        lines = [each for each in wanted if each.category == LINE]
        rankings += [extras(pricer, intent, lines) for intent in state.needs or (None,)]
        return in_turns(rankings)

    def _theirs(self) -> Iterator[str]:
        for slot, name in (("current_fee", "fee"), ("budget", "budget")):
            given = [(i, values[slot]) for i, values in self._facts.state.needs.items() if slot in values]
            for number, (intent, value) in enumerate(given, 1):
                own = f"{name}{number}" if len(given) > 1 else name
                monthly = figures.of_customer(float(value))
                self._named[own] = {"m": monthly, "y": monthly._replace(value=monthly.value * 12, months=12)}
                yield f"{own} {self.words.label(intent, slot)} {amounts(self._named[own])}"

    def _before(self) -> str:
        """The monthly total that this turn has changed, so that the reply can say by how much."""
        change, quote = self._facts.offer.change, self._facts.offer.quote
        if not (change and quote and change.monthly_before) or change.monthly_before == quote.monthly_total:
            return ""
        products = {line.product for line in quote.lines} - {x.after.product for x in change.lines if x.after}
        products |= {each.before.product for each in change.lines if each.before}
        self._named["old"] = figures.of_monthly(products, change.monthly_before, "earlier")
        return f"old {amounts(self._named['old'])}"

    def _evidence(self, quotes: Sequence[Quote], discussed: Sequence[str]) -> Evidence:
        facts, state, quote = self._facts, self._facts.state, self._facts.offer.quote
        done = ["lead"] if state.lead_submitted else []
        if quote and quote.approval in ("requested", "approved"):
            done.append(quote.approval)
        return Evidence(
            catalogue=facts.pricer.catalogue,
            quotes=quotes,
            needs=state.needs,
            said=[*(note.words for note in state.notes), *(text for text, _ in facts.history), facts.text],
            replied=[reply for _, reply in facts.history],
            done=done,
            named=self._named,
            discussed=discussed,
            terms=facts.pricer.availability(state.terms),
        )
