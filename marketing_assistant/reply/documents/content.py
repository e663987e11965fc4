"""What the proposal and the quote say. The customer reads all of it, so the visit's notes stay out."""

from collections import defaultdict
from collections.abc import Iterable

from marketing_assistant.quoting.catalogue import LINE, fen
from marketing_assistant.quoting.quote import MONTHS, Line, Part, Saving, Upgrade
from marketing_assistant.reply.documents.paper import Cell, Paper, Section, Table
from marketing_assistant.reply.phrases import Phrases
from marketing_assistant.visit import Visit
from marketing_assistant.wording import entry, say


class Contents:
    def __init__(self, visit: Visit, phrases: Phrases, sample: bool) -> None:
        if visit.quote is None:
            raise ValueError("the visit has no quote")
        self.state, self.quote, self.phrases, self.sample = visit.state, visit.quote, phrases, sample

    def proposal(self) -> Paper:
        """From the needs to the price."""
        names = self._scenarios(self.quote.parts)
        totals = self.phrases.totals(self.quote) if self.quote.lines else ""
        lead = self.phrases.sentences([self._say("lead", scenarios=names), totals])
        return self._paper("proposal", lead, [self._needs(), self._lines(), self._payments()])

    def quotation(self) -> Paper:
        """The price first."""
        return self._paper("quote", "", [self._lines(), self._payments(), self._needs()])

    def _paper(self, kind: str, lead: str, opening: list[Section]) -> Paper:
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

    def _section(
        self,
        key: str,
        spans: tuple[int, ...],
        rows: list[list[Cell]],
        remarks: Iterable[str] = (),
        strong: int | None = None,
    ) -> Section:
        header = entry(self.phrases.language, f"documents.{key}.header")
        table = Table(spans, header, rows, strong) if rows else None
        return Section(self._say(f"{key}.heading"), table, list(dict.fromkeys(filter(None, remarks))))

    def _facts(self) -> list[str]:
        days = {"made_on": self.quote.made_on, "valid_until": self.quote.valid_until}
        facts = {"customer": self.state.customer or "_" * 24, "contact": self.state.contact}
        facts |= {key: self.phrases("date", y=day.year, m=day.month, d=day.day) for key, day in days.items()}
        return [self._labelled(key, text) for key, text in facts.items() if text]

    def _needs(self) -> Section:
        return self._section("needs", (2, 4), [self._need(*pair) for pair in self.quote.parts.items()])

    def _need(self, intent: str, part: Part) -> list[Cell]:
        given = self.phrases.values(intent, self.state.needs.get(intent, {}))
        assumed = self.phrases.values(intent, self.phrases.assumed(part))
        stated = [self.phrases.scenario(intent), given, assumed and self._labelled("assumed", assumed)]
        per_site = [self._say("needs.per_site")] if part.requirement.sites > 1 else []
        return ["\n".join(filter(None, stated)), "\n".join(per_site + self.phrases.workings(part))]

    def _lines(self) -> Section:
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
        return self._say("lines.gap", scenario=self.phrases.scenario(intent), categories=categories)

    def _line(self, line: Line) -> list[Cell]:
        listed = self._say("lines.list_price", amount=self.phrases.money(line.list_price))
        details = (
            self.phrases.specs(line.specs),
            self.phrases("prices.contract", months=line.contract_months) if line.contract_months else "",
            listed if line.list_price != line.unit_price else "",
        )
        return [
            "\n".join(filter(None, (line.product, self.phrases.listed(filter(None, details))))),
            self._scenarios((line.intent, *line.shared_with)),
            line.quantity,
            line.unit_price,
            line.monthly,
            line.one_off if line.one_off_listed else self._say("lines.unlisted"),
        ]

    def _line_remarks(self) -> Iterable[str]:
        quote, phrases = self.quote, self.phrases
        if quote.lines and quote.terms.discount != 1:
            yield phrases(
                "discounted", discount=phrases.discount(quote.terms.discount), before=quote.list_total
            )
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

    def _payments(self) -> Section:
        quote, rows, remarks, chosen = self.quote, list[list[Cell]](), [], None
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
        return self._section("payments", (1, 2, 2, 1), rows, remarks, chosen)

    def _comparison(self) -> Section:
        compared = [(intent, part, part.saving) for intent, part in self.quote.parts.items() if part.saving]
        rows: list[list[Cell]] = [
            [self.phrases.scenario(intent), saving.current_fee, part.monthly]
            for intent, part, saving in compared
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
        return self.phrases(
            "labelled", label=self.phrases.scenario(intent), text=self.phrases.sentences(said)
        )

    def _upgrades(self) -> Section:
        """Scenarios on one line have the same step up, which is listed once."""
        takers: dict[tuple[Upgrade, str], list[str]] = defaultdict(list)
        for intent, part in self.quote.parts.items():
            owners = {line.category: line.intent for line in self.quote.lines_of(intent)}
            for upgrade in part.upgrades:
                takers[upgrade, owners[upgrade.category]].append(intent)
        rows: list[list[Cell]] = [
            [self._upgrade(upgrade), self._scenarios(intents), upgrade.monthly, upgrade.extra]
            for (upgrade, _), intents in takers.items()
        ]
        return self._section("upgrades", (1, 2, 2, 1), rows)

    def _upgrade(self, upgrade: Upgrade) -> str:
        return (
            f"{' + '.join((upgrade.product, *upgrade.add_ons))}\n{self.phrases.specs(upgrade.specs)}".strip()
        )

    def _conditions(self) -> Section:
        assumed = any(self.phrases.assumed(part) for part in self.quote.parts.values())
        keys = ["survey", *["assumed"] * assumed, "validity"]
        return Section(
            self._say("conditions.heading"), None, [self._say(f"conditions.{key}") for key in keys]
        )
