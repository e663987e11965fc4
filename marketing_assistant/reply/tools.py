"""What the agent may do: search, look up and price. Nothing here writes."""

import json
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from marketing_assistant.catalog.catalogue import name_key
from marketing_assistant.catalog.prices import Payment
from marketing_assistant.catalog.product import Product
from marketing_assistant.dialogue.deal import Deal
from marketing_assistant.dialogue.scenarios import Value
from marketing_assistant.dialogue.state import State
from marketing_assistant.frozen import Frozen
from marketing_assistant.passage import Passage
from marketing_assistant.phrases import Phrases
from marketing_assistant.quoting.pricing import Pricer, specs_of
from marketing_assistant.quoting.quote import Quote

MAX_PASSAGES = 4
MAX_PRODUCTS = 8
MAX_TEXT = 800
"""Characters of one passage that a model is shown."""


class Search(Frozen):
    query: str


class LookUp(Frozen):
    names: list[str] = []
    intent: str | None = None
    category: str | None = None


class WhatIf(Frozen):
    intent: str | None = None
    values: dict[str, Value] = {}
    payment: Payment | None = None
    dedicated: bool | None = None


TOOLS: dict[str, type[Frozen]] = {
    "search_knowledge": Search,
    "look_up_products": LookUp,
    "price_what_if": WhatIf,
}


class ToolError(Exception):
    """A call that cannot be made. The message tells the model what would work."""


class Finding(Frozen):
    """What the model is told, and what the guard may then hold the reply to."""

    text: str
    passages: tuple[Passage, ...] = ()
    products: tuple[str, ...] = ()
    quote: Quote | None = None


@dataclass(frozen=True)
class Toolbox:
    search: Callable[[str], Sequence[Passage]]
    pricer: Pricer
    state: State

    @property
    def say(self) -> Phrases:
        return Phrases(self.pricer.scenarios, self.state.language)

    def parse(self, tool: str, arguments: dict[str, Any] | str) -> Frozen:
        if tool not in TOOLS:
            raise ToolError(f"Unknown tool. The only tools are {', '.join(TOOLS)}.")
        if isinstance(arguments, str):
            raise ToolError("The arguments are not a JSON object.")
        try:
            return TOOLS[tool].model_validate(arguments)
        except ValidationError as error:
            first = error.errors()[0]
            raise ToolError(f"{'.'.join(map(str, first['loc']))}: {first['msg']}.") from None

    def run(self, request: Frozen) -> Finding:
        if isinstance(request, Search):
            return self._search(request)
        if isinstance(request, LookUp):
            return self._look_up(request)
        assert isinstance(request, WhatIf)
        return self._what_if(request)

    def described(self, quote: Quote) -> str:
        """A quote in the words that a reply would use."""
        say = self.say
        rows = [*map(say.line, quote.lines), say.totals(quote) if quote.lines else ""]
        rows += [say.payment(quote, "yearly"), say.payment(quote, "two_year")]
        for part in quote.parts.values():
            rows += [say.assumption(part), say.gap(part), say.budget(part)]
            rows.append(say.saving(part.saving) if part.saving else "")
        return "\n".join(filter(None, rows))

    def _search(self, request: Search) -> Finding:
        if not request.query.strip():
            raise ToolError("query is empty.")
        found = tuple(self.search(request.query[:MAX_TEXT]))[:MAX_PASSAGES]
        rows = [{"source": each.source, "title": each.title, "text": each.text[:MAX_TEXT]} for each in found]
        return Finding(text=_json({"passages": rows}), passages=found)

    def _look_up(self, request: LookUp) -> Finding:
        catalogue = self.pricer.catalogue
        if request.intent:
            self._check_intent(request.intent)
        if request.category and request.category not in catalogue.categories:
            raise ToolError(f"category must be one of {', '.join(catalogue.categories[:20])}.")
        shelf = catalogue.shelf(request.intent or None, request.category or None)
        named = {name: self._called(name, shelf) for name in request.names[:MAX_PRODUCTS]}
        found = list({p.name: p for each in named.values() for p in each}.values()) if named else shelf
        shown = sorted(found, key=lambda product: product.expired(self.pricer.today))[:MAX_PRODUCTS]
        result = {
            "products": [self._facts(product) for product in shown],
            "not_shown": len(found) - len(shown),
            "not_listed": [name for name, products in named.items() if not products],
        }
        return Finding(text=_json(result), products=tuple(product.name for product in shown))

    def _called(self, name: str, shelf: Sequence[Product]) -> list[Product]:
        """The product of that name, or else those whose names hold it."""
        if product := self.pricer.catalogue.get(name):
            return [product]
        key = name_key(name)
        return [product for product in shelf if key and key in product.name.lower().replace(" ", "")]

    def _facts(self, product: Product) -> dict[str, object]:
        """Fields are named one by one, so that the floor price cannot slip in."""
        if product.expired(self.pricer.today):
            return {"name": product.name, "expired_on": product.valid_until}
        fields = ("name", "category", "monthly", "yearly", "two_year", "one_off", "contract_months")
        facts = {name: getattr(product, name) for name in fields}
        return facts | specs_of(product).model_dump(exclude_none=True) | {"notes": product.advantages[:100]}

    def _what_if(self, request: WhatIf) -> Finding:
        intent = self._check_intent(request.intent or self.state.focus)
        slots = self.pricer.scenarios.slots(intent)
        for name, value in request.values.items():
            if name not in slots:
                raise ToolError(f"values: {intent} takes only {', '.join(slots)}.")
            slot = slots[name]
            if (isinstance(value, float) and not math.isfinite(value)) or not slot.admits(value):
                allowed = ", ".join(slot.choices) or f"{slot.kind} from {slot.minimum:g} to {slot.maximum:g}"
                raise ToolError(
                    f"values.{name} must be {'true or false' if slot.kind == 'flag' else allowed}."
                )
        needs = self.state.needs | {intent: self.state.needs.get(intent, {}) | request.values}
        terms = self.state.terms.but(
            **request.model_dump(include={"payment", "dedicated"}, exclude_none=True)
        )
        quote = self.pricer.quote(Deal(needs=needs, terms=terms))
        assert quote is not None
        return Finding(text=self.described(quote), quote=quote)

    def _check_intent(self, intent: str | None) -> str:
        if intent is None or intent not in self.pricer.scenarios:
            raise ToolError(f"intent must be one of {', '.join(self.pricer.scenarios.by_intent)}.")
        return intent


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, default=str)
