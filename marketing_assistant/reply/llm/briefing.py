"""The prices that a model is shown, each under the name by which its expressions refer to it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from marketing_assistant.catalog.names import name_parts
from marketing_assistant.catalog.prices import Conditions, Price, fen
from marketing_assistant.catalog.product import LINE, AttributeValue, Product
from marketing_assistant.dialogue.scenarios import spelled
from marketing_assistant.frozen import Frozen
from marketing_assistant.phrases import Phrases, command_text
from marketing_assistant.quoting.quote import Line, Quote
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.guard import Evidence, figures
from marketing_assistant.reply.guard.figures import Figures
from marketing_assistant.reply.llm.research import Material

MAX_SHELF, MAX_OTHERS = 22, 10
"""How many products the scenario's table holds, and how many more a turn may add."""
_STORIES, _FAMILIES, _OTHER_PRICES, _TEXT = 5, 12, 6, 80
_COLUMNS = ("m", "y", "y2", "once")


class PriceTable(Frozen):
    attributes: tuple[str, ...] = ()
    """The labels of the columns that follow the prices."""
    rows: tuple[str, ...] = ()


class QuoteBrief(Frozen):
    name: str
    kind: str
    """`quote`, `what_if`, `request`, `last`, `option`, or what a trial supposed."""
    totals: str
    quote: Quote
    lines: tuple[tuple[Line, str], ...]
    """Each with its name and its amounts, where the quote has several."""


class Briefing:
    """`shelf` stays the same within a scenario. The rest is this turn's."""

    def __init__(self, facts: Facts, material: Material, answered: Sequence[str]) -> None:
        self._facts, self._catalogue = facts, facts.pricer.catalogue
        self._numbers = {product.name: n for n, product in enumerate(self._catalogue.products, 1)}
        self.words = Phrases(facts.pricer.scenarios, "zh", to_customer=True)
        self.named: dict[str, Figures] = {}
        quotes = list(self._quotes(material))
        self.evidence = _evidence(facts, [quote for _, kind, quote in quotes if kind != "request"])
        self.evidence = replace(
            self.evidence, named=self.named, discussed=(*answered, *facts.state.discussed)
        )

        shelf = self._shelf()
        own = sorted(shelf, key=lambda product: len(product.intents))[:_STORIES] if facts.state.focus else []
        self.shelf = self._table(shelf, described=own)
        families = (_family(product) for product in self._catalogue.products)
        shown = set(map(_family, shelf))
        self.other_families = [each for each in dict.fromkeys(families) if each not in shown][:_FAMILIES]

        quoted = [line.product for _, _, quote in quotes for line in quote.lines]
        asked = [name for ask in facts.plan.questions for name in ask.products]
        wanted = self._products([*asked, *quoted, *answered, *material.products, *facts.state.discussed])
        beside = self._products(sorted(self.evidence.in_play))
        others = [each for each in dict.fromkeys([*wanted, *beside]) if each not in shelf][:MAX_OTHERS]
        self.others = self._table([each for each in others if self._on_sale(each)], described=wanted)
        self.not_on_sale = [each.name for each in others if not self._on_sale(each)]
        self.details = [
            row for each in wanted[:MAX_OTHERS] for row in self._details(each, each in shelf, own)
        ]
        self.quotes = [self._brief(*each) for each in quotes]
        self.alternatives = list(self._alternatives())
        self.theirs = list(self._theirs())

    def _products(self, names: Iterable[str]) -> list[Product]:
        return list(dict.fromkeys(filter(None, map(self._catalogue.get, names))))

    def _on_sale(self, product: Product) -> bool:
        return product.confirmed and not product.expired(self._facts.pricer.today)

    def _shelf(self) -> list[Product]:
        """The scenario's products, every family in turn. With no scenario, the cheapest of each family."""
        focus = self._facts.state.focus
        families: dict[str, list[Product]] = defaultdict(list)
        for product in filter(self._on_sale, self._catalogue.shelf(focus)):
            families[_family(product)].append(product)
        ranks = list(zip_longest(*families.values()))[: None if focus else 1]
        chosen = [product for rank in ranks for product in rank if product][
            : MAX_SHELF if focus else _FAMILIES
        ]
        return sorted(chosen, key=lambda product: self._numbers[product.name])

    def _table(self, products: Sequence[Product], described: Sequence[Product]) -> PriceTable:
        known = self._facts.pricer.scenarios.attributes
        columns = [name for name in known if any(name in product.attributes for product in products)]
        rows = []
        for product in products:
            name = f"p{self._numbers[product.name]}"
            prices = self.named[name] = self.evidence.figures_of(product)
            price = product.price_under(self.evidence.conditions.but(payment=None)) or Price()
            cells = [_amount(prices, column) for column in _COLUMNS] + [str(price.contract_months or "")]
            cells += [_cell(product.attributes.get(column)) for column in columns]
            remarks = [*self._remarks(product, price), *(_selling_points(product) * (product in described))]
            rows.append("|".join([f"{name} {product.name}", *cells, "；".join(remarks)]).rstrip("|"))
        return PriceTable(attributes=tuple(known[name].label.zh for name in columns), rows=tuple(rows))

    def _remarks(self, product: Product, price: Price) -> Iterator[str]:
        known = self._facts.pricer.scenarios.attributes
        values = {
            "parents": "、".join(_by_family(product.parents, self._catalogue.products)),
            "includes": "、".join(
                self.words.counted(each.product, each.quantity) for each in product.includes
            ),
            "free_months": price.free_months,
            "raises_to": product.raises_uplink_to and spelled(product.raises_uplink_to),
            "before_tax": not product.tax_included,
        }
        wording = self._facts.resources.load("prompts/reply/remarks.yaml", dict[str, str])
        yield from (wording.get(key, key).replace("{}", str(value)) for key, value in values.items() if value)
        extra = ((name, value) for name, value in product.attributes.items() if name not in known)
        yield from [f"{name}{_cell(value)}" for name, value in extra if not isinstance(value, str)][:3]

    def _details(self, product: Product, on_shelf: bool, described: Sequence[Product]) -> Iterator[str]:
        """What the tables leave out of a product that is in play."""
        name = f"p{self._numbers[product.name]}"
        if not self._on_sale(product):
            return
        if on_shelf and product not in described and (points := _selling_points(product)):
            yield f"{name} {'；'.join(points)}"
        region = self.evidence.conditions.region
        rows = [
            each
            for each in self.evidence.other_figures_of(product)
            if not region or each[0].region in (None, region)
        ]
        for letter, (row, prices) in zip("abcdef"[:_OTHER_PRICES], rows, strict=False):
            self.named[name + letter] = prices
            yield f"{name}{letter} {product.name}（{self._conditions(row)}）{_amounts(prices)}"

    def _conditions(self, row: Price) -> str:
        wording = self._facts.resources.load("prompts/reply/remarks.yaml", dict[str, str])
        values = {
            "contract_months": row.contract_months,
            "region": row.region,
            "min_quantity": row.min_quantity,
        }
        values["free_months"] = row.free_months
        return "、".join(
            wording.get(key, key).replace("{}", str(value)) for key, value in values.items() if value
        )

    def _quotes(self, material: Material) -> Iterator[tuple[str, str, Quote]]:
        facts, offer = self._facts, self._facts.offer
        single = {
            "quote": ("q", offer.quote),
            "what_if": ("w", offer.what_if),
            "last": ("last", facts.last_quote),
        }
        single["request"] = ("r", offer.request.quote if offer.request else None)
        yield from ((name, kind, quote) for kind, (name, quote) in single.items() if quote)
        yield from ((f"o{number}", "option", quote) for number, quote in enumerate(offer.options, 1))
        yield from ((f"t{number}", *trial) for number, trial in enumerate(material.quotes, 1))

    def _brief(self, name: str, kind: str, quote: Quote) -> QuoteBrief:
        self.named[name] = figures.of_quote(quote, "requested" if kind == "request" else None)
        lines = []
        for number, line in enumerate(quote.lines, 1):
            if kind == "quote" and len(quote.lines) > 1:
                self.named[f"{name}{number}"] = figures.of_line(line)
                lines.append((line, f"{name}{number} {_amounts(figures.of_line(line))}"))
            else:
                lines.append((line, ""))
        totals = _amounts(self.named[name]) if quote.lines else ""
        return QuoteBrief(name=name, kind=kind, totals=totals, quote=quote, lines=tuple(lines))

    def _alternatives(self) -> Iterator[str]:
        """Ways to pay less. Dearer products are in the tables."""
        offer, words = self._facts.offer, self.words
        found = [
            (
                words.listed(command_text(words, command) for command in each.commands),
                each.products,
                each.monthly,
            )
            for each in offer.alternatives
            if each.kind in ("cheaper", "commitment")
        ]
        for number, (change, products, monthly) in enumerate(found, 1):
            quoted = [line.product for line in offer.quote.lines] if offer.quote else []
            prices = self.named[f"a{number}"] = figures.of_monthly(products or quoted, monthly)
            yield f"a{number} {change}（{words.listed(products or quoted)}）{_amounts(prices)}"

    def _theirs(self) -> Iterator[str]:
        for slot, name in (("current_fee", "fee"), ("budget", "budget")):
            given = [(i, values[slot]) for i, values in self._facts.state.needs.items() if slot in values]
            for number, (intent, value) in enumerate(given, 1):
                own = name + str(number) * (len(given) > 1)
                monthly = figures.of_customer(float(value))
                self.named[own] = {"m": monthly, "y": monthly._replace(value=monthly.value * 12, months=12)}
                yield f"{own} {self.words.label(intent, slot)} {_amounts(self.named[own])}"


def _evidence(facts: Facts, quotes: Sequence[Quote]) -> Evidence:
    state, quote = facts.state, facts.offer.quote
    terms = quote.terms if quote else state.terms
    approval = quote.approval if quote else None
    done = {
        "lead": state.lead_submitted,
        "requested": approval == "requested",
        "approved": approval == "approved",
    }
    region = terms.region or facts.pricer.default_region
    return Evidence(
        catalogue=facts.pricer.catalogue,
        quotes=quotes,
        trade_offs=[option for options in facts.offer.trade_offs.values() for option in options],
        needs=state.needs,
        said=[*(note.words for note in state.notes), *(text for text, _ in facts.history), facts.text],
        done=[deed for deed, happened in done.items() if happened],
        conditions=Conditions(contract_months=state.terms.contract_months, region=region),
        today=facts.pricer.today,
    )


def _family(product: Product) -> str:
    family = product.name.rpartition(" ")[0]
    return family or next(iter(name_parts(product.name)[0]), product.name)


def _by_family(names: Sequence[str], products: Sequence[Product]) -> list[str]:
    """A family's name stands for its products where all of them are meant."""
    left_out = {_family(each) for each in products if each.name not in names and each.category == LINE}
    meant = (each for each in products if each.name in names) if names else ()
    return list(dict.fromkeys(each.name if _family(each) in left_out else _family(each) for each in meant))[
        :6
    ]


def _selling_points(product: Product) -> list[str]:
    return [text[:_TEXT] for text in (product.advantages, product.story) if text]


def _amount(prices: Figures, name: str) -> str:
    return f"{fen(prices[name].value):f}".rstrip("0").rstrip(".") if name in prices else ""


def _amounts(prices: Figures) -> str:
    return " ".join(f"{name}={_amount(prices, name)}" for name in prices)


def _cell(value: AttributeValue | None) -> str:
    return "" if value is None else "否是"[value] if isinstance(value, bool) else spelled(value)
