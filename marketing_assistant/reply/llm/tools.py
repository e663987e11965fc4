"""What the agent may do: search, look up and price. Nothing here writes."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from marketing_assistant.catalog.names import names_of
from marketing_assistant.catalog.prices import Payment
from marketing_assistant.catalog.regions import listed_region
from marketing_assistant.dialogue.commands import ChooseProduct, Command, RaiseNeed, SetSlot, SetTerms
from marketing_assistant.dialogue.scenarios import Value
from marketing_assistant.dialogue.state import Limits, State
from marketing_assistant.passage import Passage
from marketing_assistant.phrases import Phrases, command_text, refusal_text
from marketing_assistant.quoting.apply import apply_commands
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.reply.llm.research import Material
from marketing_assistant.resources import as_data
from marketing_assistant.text.masking import masked

if TYPE_CHECKING:
    from langchain_core.tools import BaseTool

TOOLS = ("search_knowledge", "look_up_products", "price_what_if")
MAX_PRODUCTS = 8

Finding = tuple[str, Material]
"""What the agent is told, and what the writer is then given."""


@dataclass(frozen=True)
class Toolbox:
    search: Callable[[str], Sequence[Passage]]
    pricer: Pricer
    state: State

    def tools(self, descriptions: Mapping[str, str]) -> list["BaseTool"]:
        """LangChain reads each tool's arguments from its method, validates them and reports its errors."""
        from langchain_core.tools import StructuredTool

        return [
            StructuredTool.from_function(
                getattr(self, name),
                description=descriptions[name],
                response_format="content_and_artifact",
                handle_tool_error=True,
            )
            for name in TOOLS
        ]

    def search_knowledge(self, query: str) -> Finding:
        found = tuple(self.search(query[:200]))
        titles = [each.title.partition("\n")[0] or each.source for each in found]
        return _told(titles), Material(passages=found)

    def look_up_products(
        self, names: list[str] | None = None, intent: str | None = None, category: str | None = None
    ) -> Finding:
        catalogue = self.pricer.catalogue
        if category and category not in catalogue.categories:
            raise _refusal(f"category must be one of {', '.join(catalogue.categories[:20])}.")
        found = catalogue.shelf(intent and self._scenario(intent), category or None)
        if names:
            found = [p for name in names[:MAX_PRODUCTS] for p in names_of(catalogue).candidates(name)]
        shown = tuple(dict.fromkeys(product.name for product in found))[:MAX_PRODUCTS]
        return _told(shown), Material(products=shown)

    def price_what_if(
        self,
        intent: str | None = None,
        values: dict[str, Value] | None = None,
        payment: Payment | None = None,
        dedicated: bool | None = None,
        contract_months: int | None = None,
        region: str | None = None,
        products: dict[str, int] | None = None,
    ) -> Finding:
        regions = self.pricer.catalogue.regions
        if region and regions and not listed_region(region, regions):
            raise _refusal(f"region must be one of {', '.join(sorted(regions)[:20])}.")
        terms = SetTerms(payment=payment, dedicated=dedicated, contract_months=contract_months, region=region)
        chosen = [ChooseProduct(product=name, quantity=count) for name, count in (products or {}).items()]
        needs = self._needs(intent, values or {}) if intent or values or not chosen else []
        commands = [*needs, *chosen[:MAX_PRODUCTS], *[terms] * (terms != SetTerms())]
        offer = apply_commands(self.pricer, self.state.but(switches=0), commands, Limits()).offer
        words = Phrases(self.pricer.scenarios, "zh")
        if offer.refusals:
            raise _refusal(masked(refusal_text(words, offer.refusals[0])))
        if offer.quote is None:
            raise _refusal("Nothing can be quoted for this.")
        rows = [f"{words.placed(line)} {words.line_price(line)}" for line in offer.quote.lines]
        tried = words.listed(command_text(words, each) for each in commands)
        return _told(rows), Material(quotes=((tried, offer.quote),))

    def _needs(self, intent: str | None, values: Mapping[str, Value]) -> list[Command]:
        intent = self._scenario(intent or self.state.focus)
        slots = self.pricer.scenarios.slots(intent)
        commands: list[Command] = [RaiseNeed(intent=intent)]
        for name, value in values.items():
            if name not in slots:
                raise _refusal(f"values: {intent} takes only {', '.join(slots)}.")
            if (isinstance(value, float) and not math.isfinite(value)) or not slots[name].admits(value):
                raise _refusal(f"values.{name} must be {', '.join(slots[name].choices) or slots[name].kind}.")
            commands.append(SetSlot(intent=intent, slot=name, value=value))
        return commands

    def _scenario(self, intent: str | None) -> str:
        if intent is None or intent not in self.pricer.scenarios:
            raise _refusal(f"intent must be one of {', '.join(self.pricer.scenarios.by_intent)}.")
        return intent


def _told(rows: Sequence[str]) -> str:
    return f"<result>{as_data(masked('；'.join(rows)))}</result>"


def _refusal(message: str) -> Exception:
    from langchain_core.tools import ToolException

    return ToolException(message)
