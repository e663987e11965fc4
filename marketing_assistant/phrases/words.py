"""Needs, products and quotes in words."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from marketing_assistant.catalog.prices import MONTHS, Payment, fen
from marketing_assistant.catalog.product import DOWNLINK, LINE, UPLINK, AttributeValue
from marketing_assistant.dialogue.commands import RememberFact
from marketing_assistant.dialogue.scenarios import Scenarios, Value, spelled
from marketing_assistant.frozen import Language
from marketing_assistant.quoting.quote import Line, Part, Quote
from marketing_assistant.quoting.sizing import price_drivers
from marketing_assistant.visit import Visit
from marketing_assistant.wording import entry, say


@dataclass(frozen=True)
class Phrases:
    scenarios: Scenarios
    language: Language
    to_customer: bool = False

    def __call__(self, key: str, /, **values: object) -> str:
        """A message of the `reply` topic. Decimals are money, and dates are dates."""
        return say(self.language, f"reply.{key}", **{name: self._shown(v) for name, v in values.items()})

    def _shown(self, value: object) -> object:
        if isinstance(value, Decimal):
            return self.money(value)
        return self("date", y=value.year, m=value.month, d=value.day) if isinstance(value, date) else value

    def money(self, amount: Decimal) -> str:
        return self("money", amount=f"{fen(amount):.2f}".removesuffix(".00"))

    def listed(self, items: Iterable[str]) -> str:
        return self("comma").join(items)

    def sentences(self, items: Iterable[str]) -> str:
        return self("space").join(filter(None, items))

    def scenario(self, intent: str) -> str:
        if intent not in self.scenarios:
            retired = self.scenarios.retired.get(intent)
            return retired[self.language] if retired else intent
        scenario = self.scenarios[intent]
        return ((self.to_customer and scenario.called) or scenario.name)[self.language]

    def category(self, name: str) -> str:
        return str(entry(self.language, "reply.categories").get(name, name))

    def categories(self, names: Iterable[str]) -> str:
        return self.listed(map(self.category, names))

    def label(self, intent: str, slot: str) -> str:
        """A slot's label without its unit."""
        slots = self.scenarios.slots(intent) if intent in self.scenarios else {}
        return re.split(r" ?[(（]", slots[slot].label[self.language])[0] if slot in slots else slot

    def values(self, intent: str, values: Mapping[str, Value]) -> str:
        """A stored visit may name a scenario or a slot that has since been removed."""
        slots = self.scenarios.slots(intent) if intent in self.scenarios else {}
        return self.listed(
            slots[name].said(value, self.language) if name in slots else f"{name} {spelled(value)}"
            for name, value in values.items()
        )

    def need(self, intent: str, values: Mapping[str, Value]) -> str:
        name = self.scenario(intent)
        return self("need", scenario=name, values=self.values(intent, values)) if values else name

    def assumed(self, part: Part) -> dict[str, Value]:
        """The assumptions that the price rests on."""
        intent, assumed = part.requirement.intent, part.requirement.assumed
        drivers = price_drivers(self.scenarios, intent) if intent in self.scenarios else assumed
        return {name: assumed[name] for name in drivers if name in assumed}

    def workings(self, part: Part, line_only: bool = False) -> list[str]:
        """What a site needs, with the arithmetic."""
        requirement = part.requirement
        items = () if line_only else requirement.items
        shown = []
        for working in requirement.workings:
            result = self(f"needs.{working.of}", amount=spelled(working.amount))
            shown.append(f"{working.arithmetic[self.language]} = {result}" if working.arithmetic else result)
        return shown + [item.arithmetic[self.language] for item in items if item.arithmetic]

    def line(self, line: Line) -> str:
        if line.outright:
            return self("labelled", label=self.placed(line), text=self.line_price(line))
        name = self.described(line.product, line.attributes) if line.category == LINE else line.product
        name = " ".join(filter(None, (line.site, name)))
        key = "line" if line.quantity == 1 else "line_many"
        text = self(key, name=name, quantity=line.quantity, unit=line.unit_price, monthly=line.monthly)
        return text if "monthly" in line.payments else self("bracketed", text=text, aside=self("prepaid"))

    def discount(self, share: float | Decimal) -> str:
        return self("discount", tenths=f"{float(share) * 10:g}", off=f"{(1 - float(share)) * 100:g}")

    def period(self, months: int) -> str:
        """Months as people say them: 一年, 18个月."""
        named = entry(self.language, "reply.periods")
        key = "months" if months % 12 else "years"
        return str(named.get(str(months)) or self(key, months=months, years=months // 12))

    def term(self, quote: Quote) -> str:
        return self(f"payments.{quote.terms.payment}")

    def price(self, amount: Decimal, months: int = 1) -> str:
        """An amount with the period that it pays for."""
        return self("a_month" if months == 1 else "a_period", amount=amount, period=self.period(months))

    def attributes(self, attributes: Mapping[str, AttributeValue]) -> str:
        """Those that `attributes.yaml` names, in its order. A zero or a "no" is left out."""
        named = (name for name in self.scenarios.attributes if attributes.get(name))
        said = {name: self.attribute(name, attributes[name]) for name in named}
        if (
            self.to_customer
            and {UPLINK, DOWNLINK} <= said.keys()
            and attributes[UPLINK] == attributes[DOWNLINK]
        ):
            said[UPLINK] = self.attribute("symmetric", attributes[UPLINK])
            del said[DOWNLINK]
        return self.listed(said.values())

    def attribute(self, name: str, value: AttributeValue) -> str:
        known = self.scenarios.attributes.get(name)
        label, unit = (known.label[self.language], known.unit[self.language]) if known else (name, "")
        own = entry(self.language, "reply.specs").get(name)
        if isinstance(value, bool):
            return str(own or label) if value else self("attribute_lacking", label=label)
        amount = value if isinstance(value, str) else spelled(value)
        return str(own.format(amount=amount) if own else self("attribute", label=label, amount=amount + unit))

    def described(self, product: str, attributes: Mapping[str, AttributeValue]) -> str:
        aside = self.attributes(attributes)
        return self("bracketed", text=product, aside=aside) if aside else product

    def counted(self, product: str, quantity: int) -> str:
        return product if quantity == 1 else self("counted", name=product, quantity=quantity)

    def placed(self, line: Line) -> str:
        """A line's product and quantity, after its site."""
        return " ".join(filter(None, (line.site, self.counted(line.product, line.quantity))))

    def line_price(self, line: Line, payment: Payment = "monthly") -> str:
        if line.outright:
            return self("outright", amount=line.one_off)
        return self.price(line.monthly if payment == "monthly" else line.amount(payment), MONTHS[payment])

    def _quote_rows(self, quote: Quote) -> list[str]:
        """The lines and their total, in the figures of the payment in force."""
        payment = quote.terms.payment
        if payment == "monthly":
            return [*map(self.line, quote.lines), self.totals(quote)]
        lines = (
            self("labelled", label=self.placed(x), text=self.line_price(x, payment)) for x in quote.lines
        )
        one_off = (
            self("plan.one_off", amount=quote.one_off_total) + self("stop") if quote.one_off_total else ""
        )
        pending = self("totals.pending") * (quote.approval in ("needed", "requested", "refused"))
        return [*lines, self.sentences([self.payment(quote, payment), one_off, pending])]

    def totals(self, quote: Quote) -> str:
        partial = quote.has_gaps
        key = "total_partial" if partial else "total_all" if len(quote.parts) > 1 else "total"
        one_off = self("one_off", amount=quote.one_off_total) if quote.one_off_total else ""
        total = self(key, monthly=quote.monthly_total, one_off=one_off)
        conceded = quote.conceded
        pending = quote.approval in ("needed", "requested", "refused")
        asides = [self("discounted", before=quote.list_total) * conceded, self("totals.pending") * pending]
        return self.sentences([total, *asides])

    def payment(self, quote: Quote, payment: Payment) -> str:
        """What paying ahead costs, or nothing where the catalogue has no such price."""
        total = quote.total(payment)
        if total is None or payment == "monthly":
            return ""
        saved = (quote.total("monthly") or quote.monthly_total) * MONTHS[payment] - total
        by_month = any("monthly" in line.payments for line in quote.lines)
        key = "paying_saves" if saved > 0 and by_month else "paying"
        term = self(f"payments.{payment}")
        return self(key, term=term, total=total, monthly=total / MONTHS[payment], saved=saved)

    def shared(self, quote: Quote, line: Line) -> str:
        names = self.listed(map(self.scenario, (line.intent, *line.shared_with)))
        only = sum(each.category == LINE and bool(each.shared_with) for each in quote.lines) == 1
        key = "shared_saves" if only and quote.sharing_saves > 0 else "shared"
        return self(key, scenarios=names, saved=quote.sharing_saves)

    def gap(self, part: Part) -> str:
        return self("gap", categories=self.categories(part.gaps)) if part.gaps else ""

    def summary(self, visit: Visit) -> list[tuple[str, str]]:
        """The visit as labelled rows, empty ones left out."""
        state, quote = visit.state, visit.quote
        steps = [note for note in state.notes if note.kind == "next_step"][-1:]
        rows = {
            "customer": [state.customer],
            "contact": [state.contact],
            "needs": [self.need(intent, values) for intent, values in state.needs.items()],
            "quote": self._quote_rows(quote) if quote and quote.lines else [],
            "open": [
                self("need", scenario=self.scenario(i), values=self.listed(self.label(i, s) for s in slots))
                for i, slots in visit.open.items()
            ],
            "notes": [self._noted(note) for note in state.notes if note not in steps],
            "next_step": [
                *(note.words for note in steps),
                visit.advice or self(f"next_steps.{visit.next_step}"),
            ],
        }
        return [
            (self(f"summary.{key}"), "\n".join(filter(None, row))) for key, row in rows.items() if any(row)
        ]

    def _noted(self, note: RememberFact) -> str:
        label = self(f"command.facts.{note.kind}")
        return note.words if note.kind == "other" else self("labelled", label=label, text=note.words)

    def summary_text(self, visit: Visit) -> str:
        return "\n".join(self("labelled", label=label, text=text) for label, text in self.summary(visit))
