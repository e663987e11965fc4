"""What the proposal and the quote say. The customer reads all of it, so the visit's notes stay out."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal

from marketing_assistant.catalog.prices import MONTHS, fen
from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.scenarios import Scenarios
from marketing_assistant.export.paper import Paper, PaperCell, PaperSection, PaperTable
from marketing_assistant.frozen import Language
from marketing_assistant.phrases import Phrases
from marketing_assistant.quoting.quote import Line, Part, Saving, Upgrade
from marketing_assistant.visit import Visit
from marketing_assistant.wording import entry, say


class _Written(Phrases):
    def money(self, amount: Decimal) -> str:
        """With thousands marked, as in the tables."""
        return self("money", amount=f"{fen(amount):,.2f}".removesuffix(".00"))


class Contents:
    def __init__(self, visit: Visit, scenarios: Scenarios, language: Language, sample: bool) -> None:
        if visit.quote is None:
            raise ValueError("the visit has no quote")
        self.state, self.quote, self.sample = visit.state, visit.quote, sample
        self.phrases = _Written(scenarios, language, to_customer=True)

    def proposal(self) -> Paper:
        """From the needs to the price."""
        names = self._scenarios(self.quote.parts)
        lead = self.phrases.sentences([self._say("lead", scenarios=names), *self._price()])
        return self._paper("proposal", lead, [self._needs(), self._lines(), self._payments()])

    def quotation(self) -> Paper:
        """The price first."""
        return self._paper("quote", "", [self._lines(), self._payments(), self._needs()])

    def _price(self) -> Iterable[str]:
        quote, phrases = self.quote, self.phrases
        if not quote.lines:
            return
        key = "price_partial" if any(part.gaps for part in quote.parts.values()) else "price"
        one_off = phrases("one_off", amount=quote.one_off_total) if quote.one_off_total else ""
        yield self._say(key, monthly=phrases.money(quote.monthly_total), one_off=one_off)
        yield phrases.payment(quote, quote.terms.payment)

    def _paper(self, kind: str, lead: str, opening: list[PaperSection]) -> Paper:
        sections = [*opening, self._comparison(), self._upgrades(), self._conditions()]
        warning = self._say("sample") if self.sample else ""
        return Paper(
            title=self._say(f"titles.{kind}"),
            warning=warning,
            facts=self._facts(),
            lead=lead,
            sections=[each for each in sections if each.remarks or (each.table and each.table.rows)],
            footer=warning or self._say("footer"),
        )

    def _say(self, key: str, **values: object) -> str:
        return say(self.phrases.language, f"documents.{key}", **values)

    def _labelled(self, key: str, text: str) -> str:
        return self.phrases("labelled", label=self._say(f"labels.{key}"), text=text)

    def _scenarios(self, intents: Iterable[str]) -> str:
        return self.phrases.listed(map(self.phrases.scenario, intents))

    def _name(self, intent: str) -> str:
        """A scenario at the head of a cell or a remark."""
        name = self.phrases.scenario(intent)
        return name[:1].upper() + name[1:]

    def _uses(self, intents: Iterable[str]) -> str:
        return "\n".join(map(self._name, intents))

    def _about(self, intent: str, text: str) -> str:
        """A remark, with its scenario where there are several."""
        if len(self.quote.parts) == 1:
            return text
        return self.phrases("labelled", label=self._name(intent), text=text)

    def _section(
        self,
        key: str,
        spans: tuple[int, ...],
        rows: list[list[PaperCell]],
        remarks: Iterable[str] = (),
        strong: int | None = None,
    ) -> PaperSection:
        header = entry(self.phrases.language, f"documents.{key}.header")
        table = PaperTable(spans, header, rows, strong) if rows else None
        return PaperSection(self._say(f"{key}.heading"), table, list(dict.fromkeys(filter(None, remarks))))

    def _facts(self) -> list[str]:
        days = {"made_on": self.quote.made_on, "valid_until": self.quote.valid_until}
        facts = {"customer": self.state.customer or "_" * 24, "contact": self.state.contact}
        facts |= {key: self.phrases("date", y=day.year, m=day.month, d=day.day) for key, day in days.items()}
        return [self._labelled(key, text) for key, text in facts.items() if text]

    def _needs(self) -> PaperSection:
        return self._section("needs", (2, 4), [self._need(*pair) for pair in self.quote.parts.items()])

    def _need(self, intent: str, part: Part) -> list[PaperCell]:
        given = self.phrases.values(intent, self.state.needs.get(intent, {}))
        assumed = self.phrases.values(intent, self.phrases.assumed(part))
        stated = [self._name(intent), given, assumed and self._labelled("assumed", assumed)]
        per_site = [self._say("needs.per_site")] if part.requirement.sites > 1 else []
        return ["\n".join(filter(None, stated)), "\n".join(per_site + self.phrases.workings(part))]

    def _lines(self) -> PaperSection:
        quote = self.quote
        gaps = [self._gap(intent, part) for intent, part in quote.parts.items() if part.gaps]
        rows = [self._line(line) for line in quote.lines]
        if rows:
            label = self._say("lines.total_partial" if gaps else "lines.total")
            rows.append([label, "", "", "", quote.monthly_total, quote.one_off_total])
        remarks = [*gaps, *self._line_remarks()]
        return self._section("lines", (1,) * 6, rows, remarks, strong=len(rows) - 1)

    def _gap(self, intent: str, part: Part) -> str:
        categories = self.phrases.listed(map(self.phrases.category, part.gaps))
        return self._say("lines.gap", scenario=self._name(intent), categories=categories)

    def _line(self, line: Line) -> list[PaperCell]:
        listed = self._say("lines.list_price", amount=self.phrases.money(line.list_price))
        contract = self._say("lines.contract", months=line.contract_months)
        terms = (
            contract if line.contract_months and not self._one_contract() else "",
            listed if line.list_price != line.unit_price else "",
        )
        details = (self.phrases.specs(line.specs), self.phrases.listed(filter(None, terms)))
        return [
            "\n".join(filter(None, (line.product, *details))),
            self._uses((line.intent, *line.shared_with)),
            line.quantity,
            line.unit_price,
            line.monthly,
            line.one_off if line.one_off_listed else self._say("lines.unlisted"),
        ]

    def _one_contract(self) -> int | None:
        """The months of contract, where all lines have the same."""
        months = {line.contract_months for line in self.quote.lines}
        return months.pop() if len(months) == 1 else None

    def _line_remarks(self) -> Iterable[str]:
        quote, phrases = self.quote, self.phrases
        if quote.lines and quote.terms.discount != 1:
            discount, before = phrases.discount(quote.terms.discount), phrases.money(quote.list_total)
            yield self._say("lines.discounted", discount=discount, before=before)
        if months := self._one_contract():
            yield self._say("lines.one_contract", months=months)
        for line in quote.lines:
            if line.shared_with and line.category == LINE:
                names = self._scenarios((line.intent, *line.shared_with))
                yield self._say("lines.shared", scenarios=names, product=line.product)
            if "monthly" not in line.payments:
                yield self._say("lines.prepaid", product=line.product)
        if quote.sharing_saves > 0:
            yield self._say("lines.sharing_saves", amount=phrases.money(quote.sharing_saves))
        if not all(line.one_off_listed for line in quote.lines):
            yield self._say("lines.one_off_unlisted")

    def _payments(self) -> PaperSection:
        quote, rows, remarks, chosen = self.quote, list[list[PaperCell]](), [], None
        by_month = any("monthly" in line.payments for line in quote.lines)
        for payment, months in MONTHS.items():
            total = quote.total(payment)
            if total is None or (payment == "monthly" and not by_month):
                continue
            name = self._say(f"payments.names.{payment}")
            if payment == quote.terms.payment:
                chosen = len(rows)
            saved = quote.monthly_total * months - total
            rows.append([name, total, fen(total / months), saved if by_month and saved > 0 else "—"])
            lacking = dict.fromkeys(line.product for line in quote.lines if payment not in line.payments)
            if lacking and payment != "monthly":
                term, products = self.phrases(f"payments.{payment}"), self.phrases.listed(lacking)
                remarks.append(self._say("payments.lacking", products=products, term=term))
        if quote.one_off_total:
            remarks.append(self._say("payments.one_off", amount=self.phrases.money(quote.one_off_total)))
        for intent, part in quote.parts.items():
            if part.over_budget and not part.gaps:
                remarks.append(self._about(intent, self.phrases.budget(part)))
        return self._section("payments", (1, 1, 2, 2), rows, remarks, chosen)

    def _comparison(self) -> PaperSection:
        compared = [(intent, part, part.saving) for intent, part in self.quote.parts.items() if part.saving]
        rows: list[list[PaperCell]] = [
            [self._name(intent), saving.current_fee, part.monthly] for intent, part, saving in compared
        ]
        remarks = [self._verdict(intent, saving) for intent, _, saving in compared]
        if any(line.shared_with for intent, _, _ in compared for line in self.quote.lines_of(intent)):
            remarks.append(self._say("comparison.shared"))
        if rows and self.quote.terms.payment != "monthly":
            term = self.phrases(f"payments.{self.quote.terms.payment}")
            remarks.append(self._say("comparison.term", term=term))
        return self._section("comparison", (1, 3, 2), rows, remarks)

    def _verdict(self, intent: str, saving: Saving) -> str:
        said = [self.phrases.saving(saving), self.phrases.when_to_switch(saving, self.quote.made_on)]
        return self._about(intent, self.phrases.sentences(said))

    def _upgrades(self) -> PaperSection:
        """Scenarios on one line have the same step up, which is listed once."""
        takers: dict[tuple[Upgrade, str], list[str]] = defaultdict(list)
        for intent, part in self.quote.parts.items():
            owners = {line.category: line.intent for line in self.quote.lines_of(intent)}
            for upgrade in part.upgrades:
                takers[upgrade, owners[upgrade.category]].append(intent)
        rows: list[list[PaperCell]] = [
            [self._upgrade(upgrade), self._uses(intents), upgrade.monthly, upgrade.extra]
            for (upgrade, _), intents in takers.items()
        ]
        remarks = [self._say("upgrades.by_month")] if rows and self.quote.terms.payment != "monthly" else []
        return self._section("upgrades", (1, 2, 2, 1), rows, remarks)

    def _upgrade(self, upgrade: Upgrade) -> str:
        return (
            f"{' + '.join((upgrade.product, *upgrade.add_ons))}\n{self.phrases.specs(upgrade.specs)}".strip()
        )

    def _conditions(self) -> PaperSection:
        assumed = any(self.phrases.assumed(part) for part in self.quote.parts.values())
        keys = ["survey", *["assumed"] * assumed, "validity"]
        return PaperSection(
            self._say("conditions.heading"), None, [self._say(f"conditions.{key}") for key in keys]
        )
