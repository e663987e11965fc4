"""What the quotation and the proposal say.

The customer reads all of it. Of the deal's remembered facts, only their trade, address and complaints appear.
"""

import re
from collections.abc import Iterable, Iterator, Mapping

from marketing_assistant.dialogue.scenarios import Scenarios
from marketing_assistant.export.dossier import Dossier
from marketing_assistant.export.paper import Paper, PaperCell, PaperFigure, PaperSection, PaperTable
from marketing_assistant.export.price_tables import PriceTables, adds_tax, period_total
from marketing_assistant.export.words import PaperWords, stacked
from marketing_assistant.frozen import Language
from marketing_assistant.quoting.quote import Part
from marketing_assistant.wording import entry

_BLANK = "_" * 18
_FOR_STAFF = ("budget", "current_fee", "carrier")
"""Slots that a list of needs does not read back to the customer."""


class PaperWriter:
    def __init__(self, dossier: Dossier, scenarios: Scenarios, language: Language) -> None:
        self.dossier, self.deal, self.quote = dossier, dossier.deal, dossier.quote
        self.say = PaperWords(scenarios, language)
        self.prices = PriceTables(dossier, self.say)

    def quotation(self) -> Paper:
        prices = self.prices
        return self._paper("quote", [prices.lines(), prices.sums(), prices.options(), self._conditions()])

    def short_quotation(self) -> Paper:
        """For a picture, which is read on a phone and never stamped."""
        prices = self.prices
        sections = [prices.short_lines(), prices.sums((40, 60)), prices.options(short=True)]
        return self._paper("quote", [*sections, self._conditions()])._replace(seals=())

    def proposal(self) -> Paper:
        """From the customer's situation, through the reasons and the price, to what happens next."""
        say, case, prices = self.say, self.dossier.case, self.prices
        sections = [
            say.section("overview", paragraphs=self._overview()),
            say.section("needs", paragraphs=self._situation(), table=self._needs()),
            say.section("reasons", table=self._labelled(case.advantages), remarks=self._savings()),
            prices.lines(),
            prices.sums(),
            prices.options() if self.dossier.options else self._upgrades(),
            say.section("stories", paragraphs=(self._sentence(story) for story in case.stories)),
            say.section("schedule", table=self._labelled(case.schedule), remarks=self._switching()),
            say.section("service", table=self._labelled(case.service)),
            self._conditions(),
        ]
        return self._paper("proposal", sections)

    def _paper(self, kind: str, sections: Iterable[PaperSection]) -> Paper:
        say, dossier, head = self.say, self.dossier, self.dossier.letterhead
        number = say("number", number=head.number, version=head.version) if head.number else ""
        theirs = {
            "customer": self.deal.customer or _BLANK,
            "contact": self.deal.contact,
            "address": say.phrases.listed(self._remembered("address")),
            "salesperson": " ".join(filter(None, (head.salesperson, head.phone))),
        }
        ours = {"number": number, "made_on": self.quote.made_on, "valid_until": self.quote.valid_until}
        left, right = ([say.labelled(k, v) for k, v in side.items() if v] for side in (theirs, ours))
        marks = [key for key, holds in (("draft", dossier.draft), ("sample", dossier.sample)) if holds]
        title = say(f"titles.{kind}")
        parties = (("buyer", self.deal.customer), ("seller", head.team))
        return Paper(
            title=say("titles.draft", title=title) if dossier.draft else title,
            team=head.team,
            logo=head.logo,
            warnings=[say(f"warnings.{key}") for key in marks],
            facts=(left, right),
            sections=[each for each in sections if each.paragraphs or each.table or each.remarks],
            seals=[
                [say(f"seal.{key}", name=name), say("seal.signed"), say("seal.date")] for key, name in parties
            ],
            footer="  |  ".join(filter(None, (*(say(f"marks.{key}") for key in marks), head.team, number))),
        )

    def _overview(self) -> Iterator[str]:
        say, quote = self.say, self.quote
        names = say.phrases.listed(map(say.phrases.scenario, quote.parts))
        said = [say("overview.for", scenarios=names) if names else ""]
        if quote.lines:
            payment = quote.terms.payment
            total, products = period_total(quote), quote.products
            said.append(say("overview.products", products=say.phrases.listed(products)))
            said.append(say(f"overview.{payment}", total=total, monthly=quote.paid_monthly))
            said.append(say("overview.one_off", amount=quote.one_off_total) if quote.one_off_total else "")
            said.append(say("overview.before_tax") if adds_tax(quote) else "")
            partial = self.deal.unquoted or quote.has_gaps
            said.append(say("overview.partial") if partial else "")
        yield say.phrases.sentences(said)

    def _remembered(self, kind: str) -> list[str]:
        """Facts in the salesperson's words, without any that also speak of money or of how to sell."""
        private, opening = (
            "|".join(entry(language, f"documents.remembered.{key}") for language in ("zh", "en"))
            for key in ("private", "opening")
        )
        kept = (note.words for note in self.deal.notes if note.kind == kind)
        plain = (words for words in kept if not re.search(private, words, re.IGNORECASE))
        cut = (
            re.sub(f"^(?:{opening})", "", words, flags=re.IGNORECASE).strip(" ，,。.：:") for words in plain
        )
        return list(dict.fromkeys(filter(None, cut)))

    def _situation(self) -> Iterator[str]:
        say = self.say
        yield say.labelled("trade", say.phrases.listed(self._remembered("trade")))
        if complaints := self._remembered("complaint"):
            yield self._sentence(say.labelled("complaint", say("semicolon").join(complaints)))

    def _needs(self) -> PaperTable:
        rows = [row for intent, part in self.quote.parts.items() for row in self._need(intent, part)]
        return self.say.table("needs", (2, 5), rows)

    def _need(self, intent: str, part: Part) -> Iterator[list[PaperCell]]:
        say, phrases = self.say, self.say.phrases
        for site, requirement in (part.by_site or {"": part.requirement}).items():
            own = part.but(requirement=requirement)
            values = self.deal.sites_of(intent).get(site, self.deal.needs.get(intent, {}))
            given = phrases.values(intent, {k: v for k, v in values.items() if k not in _FOR_STAFF})
            assumed = say.labelled("assumed", phrases.values(intent, phrases.assumed(own)))
            name = " · ".join(filter(None, (site, say.scenario(intent))))
            per_site = say("needs.per_site") if requirement.sites > 1 else ""
            yield [stacked(name, given, assumed), stacked(per_site, *phrases.workings(own))]

    def _savings(self) -> Iterator[str]:
        say, quote = self.say, self.quote
        for intent, part in quote.parts.items():
            if (saving := part.saving) and saving.monthly > 0:
                figures = {"fee": saving.current_fee, "monthly": saving.monthly, "yearly": saving.yearly}
                net = any(not line.tax_included for line in quote.lines_of(intent))
                yield say(f"reasons.saves{'_before_tax' * net}", scenario=say.scenario(intent), **figures)
        if quote.sharing_saves > 0:
            yield say("reasons.sharing", amount=quote.sharing_saves)

    def _switching(self) -> Iterator[str]:
        for part in self.quote.parts.values():
            if part.saving and (ends := part.saving.contract_ends) and ends > self.quote.made_on:
                yield self.say("schedule.old_contract", y=ends.year, m=ends.month)

    def _upgrades(self) -> PaperSection:
        """Under a concession they are left out, since nobody has approved it for a dearer product."""
        say, quote, rows = self.say, self.quote, list[list[PaperCell]]()
        if not any(line.concession for line in quote.lines):
            for upgrade in (upgrade for part in quote.parts.values() for upgrade in part.upgrades):
                name = stacked(
                    " + ".join((upgrade.product, *upgrade.add_ons)),
                    say.phrases.attributes(upgrade.attributes),
                )
                row: list[PaperCell] = [name, PaperFigure(upgrade.monthly), PaperFigure(upgrade.extra)]
                rows += [row] * (row not in rows)
        remarks = [say("upgrades.by_month")] if rows and quote.terms.payment != "monthly" else []
        return say.section("upgrades", table=say.table("upgrades", (5, 1, 1), rows), remarks=remarks)

    def _conditions(self) -> PaperSection:
        say, quote, phrases = self.say, self.quote, self.say.phrases
        assumed = {
            intent: phrases.values(intent, phrases.assumed(part)) for intent, part in quote.parts.items()
        }
        assumptions = say("semicolon").join(
            say("conditions.assumption", scenario=phrases.scenario(intent), values=values)
            for intent, values in assumed.items()
            if values
        )
        remarks = [
            say("conditions.assumed", values=assumptions) if assumptions else "",
            say("conditions.region", region=quote.terms.region) if quote.terms.region else "",
            *map(str.strip, self.dossier.letterhead.terms.splitlines()),
            say("conditions.survey"),
        ]
        return say.section("conditions", remarks=remarks)

    def _labelled(self, texts: Mapping[str, str]) -> PaperTable:
        return PaperTable((22, 78), (), [[label, self._sentence(text)] for label, text in texts.items()])

    def _sentence(self, text: str) -> str:
        return text if text.endswith(tuple("。.！!？?")) else text + ("." if text.isascii() else "。")
