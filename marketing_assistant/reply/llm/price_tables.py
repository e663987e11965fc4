"""Products as the rows of a prompt, each under the name by which expressions refer to it."""

from collections.abc import Iterator, Mapping, Sequence
from string import ascii_lowercase

from marketing_assistant.catalog.prices import fen
from marketing_assistant.catalog.product import LINE, AttributeValue, Product
from marketing_assistant.dialogue.scenarios import spelled
from marketing_assistant.frozen import Frozen
from marketing_assistant.phrases import Phrases
from marketing_assistant.reply.guard import Evidence
from marketing_assistant.reply.guard.figures import UNLIMITED, PriceFigures
from marketing_assistant.reply.guard.unit_prices import UnitPrices
from marketing_assistant.reply.llm.shelf import family_of
from marketing_assistant.resources import Resources

_COLUMNS = ("m", "y", "y2", "once")
_MOST_PARENTS, _MOST_SIBLINGS, _MOST_ATTRIBUTES, _MOST_OTHER_TERMS, _TEXT_CHARS = 8, 12, 3, 14, 80


class PriceTable(Frozen):
    attributes: tuple[str, ...] = ()
    """The labels of the columns that follow the prices."""
    rows: tuple[str, ...] = ()


class PromptTables:
    """`named` gains the figures of every row that is made."""

    def __init__(
        self, resources: Resources, evidence: Evidence, named: dict[str, PriceFigures], focus: str | None
    ) -> None:
        self._evidence, self._named, self._focus = evidence, named, focus
        self._attributes, self._words = resources.scenarios.attributes, Phrases(resources.scenarios, "zh")
        self._wording = resources.load("prompts/reply/remarks.yaml", dict[str, str])
        self._numbers = {product.name: n for n, product in enumerate(evidence.catalogue.products, 1)}

    def table(
        self,
        products: Sequence[Product],
        described: Sequence[Product],
        siblings: Mapping[str, Sequence[Product]] = {},
    ) -> PriceTable:
        """The `described` products also have their advantages and story. `siblings` are only named."""
        columns = [name for name in self._attributes if any(name in each.attributes for each in products)]
        rows = []
        for product in products:
            if (own := self._evidence.ladder_of(product).own()) is None:
                continue
            prices = self._named[self._name(product)] = self._evidence.figures_of(product)
            remarks = self._remarks(product, own, siblings.get(product.name, ()))
            cells = [
                f"{self._name(product)} {product.name}",
                *(_amount(prices, each) for each in _COLUMNS),
                str(own.terms.commitments.start or ""),
                *(_cell(product.attributes.get(each)) for each in columns),
                "；".join(remarks + _selling_points(product) if product in described else remarks),
            ]
            rows.append("|".join(cells).rstrip("|"))
        return PriceTable(attributes=tuple(self._attributes[x].label.zh for x in columns), rows=tuple(rows))

    def selling_points(self, product: Product) -> Iterator[str]:
        if points := _selling_points(product):
            yield f"{self._name(product)} {'；'.join(points)}"

    def on_other_terms(self, product: Product) -> list[str]:
        """The prices on another payment, commitment, quantity or region, under a heading."""
        rows = []
        others = self._evidence.ladder_of(product).others()[:_MOST_OTHER_TERMS]
        for letter, other in zip(ascii_lowercase, others, strict=False):
            name = self._name(product) + letter
            self._named[name] = other.figures
            terms = {
                "region": "region" in other.terms.unmet and other.row.region,
                "contract_months": other.terms.commitments.start,
                **self._conditions(other),
            }
            rows.append(f"{name} {'、'.join(self._worded(terms))} {amounts(other.figures)}")
        heading = self._worded({"other_terms": f"{self._name(product)} {product.name}"})
        return heading + rows if rows else []

    def _name(self, product: Product) -> str:
        return f"p{self._numbers[product.name]}"

    def _worded(self, values: Mapping[str, object]) -> list[str]:
        return [self._wording.get(key, key).replace("{}", str(each)) for key, each in values.items() if each]

    def _conditions(self, prices: UnitPrices) -> dict[str, object]:
        counts = prices.terms.quantities
        return {
            "min_quantity": counts.start > 1 and counts.start,
            "below_quantity": counts.start == 1 and counts.stop < UNLIMITED and counts.stop,
            "free_months": prices.terms.free_months,
        }

    def _remarks(self, product: Product, own: UnitPrices, siblings: Sequence[Product]) -> list[str]:
        included = (self._words.counted(each.product, each.quantity) for each in product.includes)
        sizes = [each.name.removeprefix(family_of(each)).strip() for each in siblings[:_MOST_SIBLINGS]]
        values = {
            **self._conditions(own),
            "totals": amounts({name: each for name, each in own.figures.items() if name not in _COLUMNS}),
            "only_in": self._only_in(product),
            "parents": self._parents(product),
            "includes": self._words.listed(included),
            "raises_to": product.raises_uplink_to and spelled(product.raises_uplink_to),
            "before_tax": not product.tax_included,
            "siblings": "/".join(sizes),
        }
        others = [
            f"{name}{_cell(value)}"[:_TEXT_CHARS]
            for name, value in product.attributes.items()
            if name not in self._attributes and not isinstance(value, str)
        ]
        return self._worded(values) + others[:_MOST_ATTRIBUTES]

    def _only_in(self, product: Product) -> str:
        sold = {row.region or "" for row in product.prices}
        return self._words.listed(sorted(sold)) if sold < set(self._evidence.catalogue.regions) else ""

    def _parents(self, add_on: Product) -> str:
        """The scenario's lines that it goes with. A family's name stands for all of its products."""
        catalogue = self._evidence.catalogue
        lines = catalogue.shelf(self._focus, LINE) if add_on.parents else []
        if add_on.parents and not any(each.name in add_on.parents for each in lines):
            lines = catalogue.shelf(None, LINE)
        partly = {family_of(each) for each in lines if each.name not in add_on.parents}
        fitting = (each for each in lines if each.name in add_on.parents)
        names = list(dict.fromkeys(x.name if family_of(x) in partly else family_of(x) for x in fitting))
        return self._words.listed(names[:_MOST_PARENTS]) + ("…" if names[_MOST_PARENTS:] else "")


def amounts(prices: PriceFigures) -> str:
    return " ".join(f"{name}={_amount(prices, name)}" for name in prices)


def _amount(prices: PriceFigures, name: str) -> str:
    return f"{fen(prices[name].value):f}".rstrip("0").rstrip(".") if name in prices else ""


def _selling_points(product: Product) -> list[str]:
    return [text[:_TEXT_CHARS] for text in (product.advantages, product.story) if text]


def _cell(value: AttributeValue | None) -> str:
    if isinstance(value, bool):
        return "是" if value else "否"
    return "" if value is None else spelled(value)
