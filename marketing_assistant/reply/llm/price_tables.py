"""Products as the rows of a prompt, each under the name by which expressions refer to it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest

from marketing_assistant.catalog.names import name_parts
from marketing_assistant.catalog.prices import fen
from marketing_assistant.catalog.product import LINE, AttributeValue, Product
from marketing_assistant.dialogue.scenarios import spelled
from marketing_assistant.frozen import Frozen
from marketing_assistant.phrases import Phrases
from marketing_assistant.reply.guard import Evidence
from marketing_assistant.reply.guard.figures import PriceFigures
from marketing_assistant.resources import Resources

MAX_SHELF = 22
"""How many products a scenario's table holds."""
_FAMILIES, _PARENTS, _ATTRIBUTES, _TEXT = 12, 6, 3, 80
_COLUMNS = ("m", "y", "y2", "once")


class PriceTable(Frozen):
    attributes: tuple[str, ...] = ()
    """The labels of the columns that follow the prices."""
    rows: tuple[str, ...] = ()


class PromptTables:
    """`named` gains the figures of every row that is made."""

    def __init__(self, resources: Resources, evidence: Evidence, named: dict[str, PriceFigures]) -> None:
        self._evidence, self._named, self._catalogue = evidence, named, evidence.catalogue
        self._attributes, self._words = resources.scenarios.attributes, Phrases(resources.scenarios, "zh")
        self._wording = resources.load("prompts/reply/remarks.yaml", dict[str, str])
        self._numbers = {product.name: n for n, product in enumerate(self._catalogue.products, 1)}

    def shelf(self, intent: str | None) -> list[Product]:
        """The scenario's products, every family in turn. With no scenario, the cheapest of each family."""
        families: dict[str, list[Product]] = defaultdict(list)
        for product in self._catalogue.shelf(intent):
            family = families[_family(product)]
            if len(family) < (MAX_SHELF if intent else 1) and self._evidence.rate_of(product):
                family.append(product)
        in_turns = [product for rank in zip_longest(*families.values()) for product in rank if product]
        return sorted(in_turns[: MAX_SHELF if intent else _FAMILIES], key=lambda x: self._numbers[x.name])

    def other_families(self, shown: Sequence[Product]) -> list[str]:
        known = set(map(_family, shown))
        families = dict.fromkeys(map(_family, self._catalogue.products))
        return [family for family in families if family not in known][:_FAMILIES]

    def table(self, products: Sequence[Product], described: Sequence[Product]) -> PriceTable:
        """The `described` products also have their advantages and their success story."""
        columns = [name for name in self._attributes if any(name in each.attributes for each in products)]
        rows = []
        for product in products:
            if (rate := self._evidence.rate_of(product)) is None:
                continue
            prices = self._named[self._name(product)] = self._evidence.figures_of(product)
            cells = [f"{self._name(product)} {product.name}", *(_amount(prices, each) for each in _COLUMNS)]
            cells += [str(rate.commitment or ""), *(_cell(product.attributes.get(each)) for each in columns)]
            remarks = self._remarks(product, rate.row.free_months)
            cells.append("；".join([*remarks, *_selling_points(product) * (product in described)]))
            rows.append("|".join(cells).rstrip("|"))
        return PriceTable(attributes=tuple(self._attributes[x].label.zh for x in columns), rows=tuple(rows))

    def selling_points(self, product: Product) -> Iterator[str]:
        if points := _selling_points(product):
            yield f"{self._name(product)} {'；'.join(points)}"

    def on_other_terms(self, product: Product) -> Iterator[str]:
        """A row for each price that a longer commitment, a larger order or another region would bring."""
        fields = {"contract_months", "region", "min_quantity", "free_months"}
        for letter, (row, prices) in zip("abcdef", self._evidence.other_figures_of(product), strict=False):
            name, terms = self._name(product) + letter, self._worded(row.model_dump(include=fields))
            self._named[name] = prices
            yield f"{name} {product.name}（{'、'.join(terms)}）{amounts(prices)}"

    def _name(self, product: Product) -> str:
        return f"p{self._numbers[product.name]}"

    def _worded(self, values: Mapping[str, object]) -> list[str]:
        return [self._wording.get(key, key).replace("{}", str(each)) for key, each in values.items() if each]

    def _remarks(self, product: Product, free_months: int) -> list[str]:
        included = (self._words.counted(each.product, each.quantity) for each in product.includes)
        values = {
            "parents": self._words.listed(self._by_family(product.parents)),
            "includes": self._words.listed(included),
            "free_months": free_months,
            "raises_to": product.raises_uplink_to and spelled(product.raises_uplink_to),
            "before_tax": not product.tax_included,
        }
        others = (
            f"{name}{_cell(value)}"[:_TEXT]
            for name, value in product.attributes.items()
            if name not in self._attributes and not isinstance(value, str)
        )
        return [*self._worded(values), *list(others)[:_ATTRIBUTES]]

    def _by_family(self, names: Sequence[str]) -> list[str]:
        """A family's name stands for its products where all of them are meant."""
        lines = self._catalogue.shelf(None, LINE) if names else []
        partly = {_family(each) for each in lines if each.name not in names}
        meant = (x.name if _family(x) in partly else _family(x) for x in lines if x.name in names)
        return list(dict.fromkeys(meant))[:_PARENTS]


def amounts(prices: PriceFigures) -> str:
    return " ".join(f"{name}={_amount(prices, name)}" for name in prices)


def _amount(prices: PriceFigures, name: str) -> str:
    return f"{fen(prices[name].value):f}".rstrip("0").rstrip(".") if name in prices else ""


def _family(product: Product) -> str:
    return product.name.rpartition(" ")[0] or next(iter(name_parts(product.name)[0]), product.name)


def _selling_points(product: Product) -> list[str]:
    return [text[:_TEXT] for text in (product.advantages, product.story) if text]


def _cell(value: AttributeValue | None) -> str:
    return "" if value is None else "否是"[value] if isinstance(value, bool) else spelled(value)
