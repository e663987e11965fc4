"""Products as the rows of a prompt, each under the name by which expressions refer to it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from string import ascii_lowercase

from marketing_assistant.catalog.prices import fen
from marketing_assistant.catalog.product import LINE, AttributeValue, Product
from marketing_assistant.dialogue.scenarios import spelled
from marketing_assistant.frozen import Frozen
from marketing_assistant.phrases import Phrases
from marketing_assistant.reply.guard import Evidence
from marketing_assistant.reply.guard.figures import UNLIMITED, PriceFigures
from marketing_assistant.reply.guard.unit_prices import UnitPrices
from marketing_assistant.reply.llm.shelf import by_family, family_of
from marketing_assistant.resources import Resources

_COLUMNS = ("m", "y", "y2", "once")
_MOST_PARENTS, _MOST_SIZES, _MOST_ATTRIBUTES, _MOST_OTHER_TERMS, _TEXT_CHARS = 8, 12, 3, 14, 80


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
        self._family_sizes = Counter(map(family_of, evidence.catalogue.products))

    def table(self, products: Sequence[Product], known: Sequence[Sequence[Product]] = ()) -> PriceTable:
        """A row does not repeat what is said of its whole family, if that is among the `known`."""
        columns = [name for name in self._attributes if any(name in each.attributes for each in products)]
        told = {family_of(family[0]): self._shared(family) for family in known}
        rows = []
        for product in products:
            if (own := self._evidence.ladder_of(product).own()) is None:
                continue
            prices = self._named[self._name(product)] = self._evidence.figures_of(product)
            totals = amounts({name: each for name, each in own.figures.items() if name not in _COLUMNS})
            remarks = self._worded({"priced_in": own.row.region, **self._conditions(own), "totals": totals})
            remarks += [x for x in self._remarks(product) if x not in told.get(family_of(product), ())]
            cells = [
                f"{self._name(product)} {product.name}",
                *(_amount(prices, each) for each in _COLUMNS),
                str(own.terms.commitments.start or ""),
                *(_cell(product.attributes.get(each)) for each in columns),
                "；".join(remarks),
            ]
            rows.append("|".join(cells).rstrip("|"))
        return PriceTable(attributes=tuple(self._attributes[x].label.zh for x in columns), rows=tuple(rows))

    def family(self, family: Sequence[Product]) -> str:
        """Its sizes, the conditions that it is sold on and what holds for all of it. It has no amount."""
        rows = [row for product in family for row in product.prices]
        months = sorted({row.contract_months for row in rows if row.contract_months})
        batches = sorted({row.min_quantity or 1 for row in rows} - {1})
        terms = {
            "commitments": months[1:] and "/".join(map(str, months)),
            "batches": "/".join(map(str, batches)),
        }
        return f"{_sizes(family)}|{'；'.join(self._worded(terms) + self._shared(family))}".rstrip("|")

    def on_other_terms(self, product: Product) -> list[str]:
        """The prices on another payment, commitment, quantity or region, under a heading.

        A price before VAT is repeated here, since only these rows have the amounts with it.
        """
        rows, ladder = [], self._evidence.ladder_of(product)
        taxed = ladder.own() if product.tax_rate and not product.tax_included else None
        others = [*filter(None, [taxed]), *ladder.others()[:_MOST_OTHER_TERMS]]
        for letter, other in zip(ascii_lowercase, others, strict=False):
            name = self._name(product) + letter
            self._named[name] = other.figures | (_with_tax(product, other.figures) if taxed else {})
            terms = {
                "region": "region" in other.terms.unmet and other.row.region,
                "contract_months": other.terms.commitments.start,
                **self._conditions(other),
            }
            rows.append(f"{name} {'、'.join(self._worded(terms))} {amounts(self._named[name])}")
        heading = self._worded({"other_terms": f"{self._name(product)} {product.name}"})
        return heading + rows if rows else []

    def number(self, product: Product) -> int:
        return self._numbers[product.name]

    def _name(self, product: Product) -> str:
        return f"p{self.number(product)}"

    def _worded(self, values: Mapping[str, object]) -> list[str]:
        return [self._wording.get(key, key).replace("{}", str(each)) for key, each in values.items() if each]

    def _conditions(self, prices: UnitPrices) -> dict[str, object]:
        counts = prices.terms.quantities
        return {
            "min_quantity": counts.start > 1 and counts.start,
            "below_quantity": counts.start == 1 and counts.stop < UNLIMITED and counts.stop,
            "free_months": prices.terms.free_months,
        }

    def _shared(self, family: Sequence[Product]) -> list[str]:
        first, *others = map(self._remarks, family)
        return [remark for remark in first if all(remark in each for each in others)]

    def _remarks(self, product: Product) -> list[str]:
        """What holds on any terms."""
        catalogue = self._evidence.catalogue
        included = (self._words.counted(each.product, each.quantity) for each in product.includes)
        sold = {row.region or "" for row in product.prices}
        parents = by_family(filter(None, map(catalogue.get, product.parents)))
        foreign = product.category == LINE and self._focus not in product.intents
        values = {
            "listed_for": foreign and self._words.listed(map(self._words.scenario, product.intents)),
            "only_in": sold < catalogue.regions and self._words.listed(sorted(sold)),
            "parents": self._words.listed(map(self._some_of, parents[:_MOST_PARENTS])),
            "max_per_line": product.max_per_line,
            "includes": self._words.listed(included),
            "raises_to": product.raises_uplink_to and spelled(product.raises_uplink_to),
            "before_tax": not product.tax_included,
            "tax_rate": product.tax_rate and spelled(float(product.tax_rate * 100)),
            "valid_until": product.valid_until,
        }
        others = [
            f"{name}{_cell(value)}"
            for name, value in product.attributes.items()
            if name not in self._attributes and not isinstance(value, str)
        ]
        texts = (*others[:_MOST_ATTRIBUTES], product.advantages, product.story)
        return self._worded(values) + [text[:_TEXT_CHARS] for text in texts if text]

    def _some_of(self, family: Sequence[Product]) -> str:
        """A family's name stands for all of its products."""
        name = family_of(family[0])
        return name if len(family) == self._family_sizes[name] else _sizes(family)


def amounts(prices: PriceFigures) -> str:
    return " ".join(f"{name}={_amount(prices, name)}" for name in prices)


def _amount(prices: PriceFigures, name: str) -> str:
    return f"{fen(prices[name].value):f}".rstrip("0").rstrip(".") if name in prices else ""


def _with_tax(product: Product, prices: PriceFigures) -> PriceFigures:
    share = 1 + (product.tax_rate or 0)
    return {f"{name}_tax": each._replace(value=fen(each.value * share)) for name, each in prices.items()}


def _sizes(family: Sequence[Product]) -> str:
    """As 企业宽带 200M/300M/500M."""
    others = (each.name.removeprefix(family_of(each)).strip() for each in family[1:_MOST_SIZES])
    return "/".join([family[0].name, *others]) + ("…" if family[_MOST_SIZES:] else "")


def _cell(value: AttributeValue | None) -> str:
    if isinstance(value, bool):
        return "是" if value else "否"
    return "" if value is None else spelled(value)
