"""The priced parts of a file. Lines are shown for one period of the quote's payment term, so they add up."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

from marketing_assistant.catalog.prices import MONTHS, fen
from marketing_assistant.catalog.product import LINE
from marketing_assistant.export.capitals import in_capitals
from marketing_assistant.export.dossier import Dossier, awaits_approval
from marketing_assistant.export.paper import PaperCapitals, PaperCell, PaperFigure, PaperSection, PaperTable
from marketing_assistant.export.words import PaperWords, stacked
from marketing_assistant.quoting.quote import Line, Quote

_ZERO = Decimal(0)


def period_total(quote: Quote, lines: Iterable[Line] | None = None) -> Decimal:
    """What the lines cost for one period of the payment term."""
    return sum((line.amount(quote.terms.payment) for line in lines or quote.lines), _ZERO)


def adds_tax(quote: Quote) -> bool:
    return not all(line.tax_included for line in quote.lines)


class PriceTables:
    def __init__(self, dossier: Dossier, say: PaperWords) -> None:
        self.dossier, self.quote, self.say = dossier, dossier.quote, say
        self.payment = self.quote.terms.payment
        self.months = MONTHS[self.payment]
        self.fee = say(f"fees.{self.payment}")

    def lines(self) -> PaperSection:
        say, quote = self.say, self.quote
        rows = [self._line(at, line) for at, line in enumerate(quote.lines)]
        if rows:
            recurring = PaperFigure(period_total(quote), "period", "SUM({above})")
            once = PaperFigure(quote.one_off_total, "once", "SUM({above})")
            rows.append([self._total_label(), "", "", "", "", recurring, once])
        names = ("product", "use", "standard", "quantity", f"each.{self.payment}", "subtotal", "one_off")
        header = [say(f"lines.{name}", fee=self.fee) for name in names]
        table = PaperTable((1,) * 7, header, rows, len(rows) - 1)
        if not any(row[2] for row in rows):
            kept = [[*row[:2], *row[3:]] for row in rows]
            table = PaperTable((1, 2, 1, 1, 1, 1), header[:2] + header[3:], kept, table.strong)
        return say.section("lines", table=table, remarks=self._remarks())

    def short_lines(self) -> PaperSection:
        """Few columns, to be read on a phone."""
        say, quote = self.say, self.quote
        rows: list[list[PaperCell]] = []
        for line in quote.lines:
            was = self._was(line)
            listed = say("lines.was", amount=was * line.charged) if was else ""
            name = stacked(self._product(line, line.site or ""), listed)
            amount = PaperFigure(line.amount(self.payment))
            rows.append([name, PaperFigure(line.quantity), amount, self._one_off(line)])
        if rows:
            totals = map(PaperFigure, (period_total(quote), quote.one_off_total))
            rows.append([self._total_label(), "", *totals])
        header = [say("lines.product"), say("lines.quantity"), self.fee, say("lines.one_off")]
        table = PaperTable((44, 10, 24, 22), header, rows, len(rows) - 1)
        return say.section("lines", table=table, remarks=self._remarks())

    def sums(self, spans: Sequence[int] = (3, 4)) -> PaperSection:
        """From one period's price to the contract total."""
        say, quote = self.say, self.quote
        if not quote.lines:
            return say.section("sums")
        rows, period = list(self._first_payment()), period_total(quote)
        strong = None
        if quote.contract_total is not None:
            rows += self._contract(quote.contract_total, period)
            strong = len(rows) - 1
            if say.language == "zh":
                total = quote.contract_total_with_tax or quote.contract_total
                rows.append([say("sums.capitals"), PaperCapitals(in_capitals(total), "total", total)])
        return say.section("sums", table=PaperTable(spans, (), rows, strong), remarks=self._ways_to_pay())

    def options(self, short: bool = False) -> PaperSection:
        say, rows, chosen = self.say, list[list[PaperCell]](), None
        for at, option in enumerate(self.dossier.options):
            if chosen is None and _contents(option) == _contents(self.quote):
                chosen = at
            marks = [say("options.quoted")] * (chosen == at) + [say("options.draft")] * awaits_approval(
                option
            )
            marks += [say("options.partial")] * option.has_gaps
            marks += [say("options.before_tax")] * adds_tax(option)
            name = " · ".join([say("options.name", number=at + 1), *marks])
            products = (
                f"{line.site or ''} {line.product} × {line.quantity}".strip() for line in option.lines
            )
            terms = [say(f"payments.{option.terms.payment}")]
            terms += [say("lines.contract", months=option.contract_months)] * bool(option.contract_months)
            row: list[PaperCell] = [
                stacked(name, *products, say.phrases.listed(terms)),
                PaperFigure(option.paid_monthly),
                PaperFigure(option.one_off_total),
                "—" if option.contract_total is None else PaperFigure(option.contract_total),
            ]
            rows.append(row)
        table = say.table("options", (36, 21, 20, 23) if short else (4, 1, 1, 1), rows, chosen)
        return say.section("options", table=table, remarks=[say("options.apart")] * bool(rows))

    def _first_payment(self) -> Iterator[list[PaperCell]]:
        say, quote = self.say, self.quote
        if quote.first_payment is None:
            return
        plain = quote.first_payment == period_total(quote) + quote.one_off_total
        name = say("sums.first_before_tax" if adds_tax(quote) else "sums.first")
        first = PaperFigure(quote.first_payment, "first", "{period}+{once}" if plain else "")
        yield [stacked(name, say(f"sums.first_is.{self.payment if plain else 'prepaid'}")), first]
        if quote.monthly_with_tax is not None:
            taxed = ((line, line.tax_rate or _ZERO) for line in quote.lines if not line.tax_included)
            due = ((line.amount(line.paid_by(self.payment)) + line.one_off) * rate for line, rate in taxed)
            with_tax = quote.first_payment + sum(map(fen, due), _ZERO)
            yield [say("sums.first_with_tax"), PaperFigure(with_tax, "", _scaled(first, with_tax))]
            if self.months == 1:
                yield [say("sums.monthly_with_tax"), PaperFigure(quote.monthly_with_tax)]

    def _contract(self, total: Decimal, period: Decimal) -> Iterator[list[PaperCell]]:
        say, quote = self.say, self.quote
        formula = ""
        if quote.contract_months:
            yield [say("sums.months"), PaperFigure(quote.contract_months, "months")]
            gross = fen(period * quote.contract_months / self.months) + quote.one_off_total
            formula = f"ROUND({{period}}*{{months}}/{self.months},2)+{{once}}"
            if gross != total:
                free = any(line.free_months for line in quote.lines)
                yield [say("sums.free" if free else "sums.adjustment"), PaperFigure(total - gross, "less")]
                formula += "+{less}"
        if quote.contract_total_with_tax is None:
            name = say("sums.before_tax" if adds_tax(quote) else "sums.total")
            yield [stacked(name, say("sums.total_is")), PaperFigure(total, "total", formula)]
            return
        net, tax = PaperFigure(total, "net", formula), quote.contract_total_with_tax - total
        yield [say("sums.before_tax"), net]
        yield [say("sums.tax"), PaperFigure(tax, "tax", _scaled(net, tax))]
        with_tax = PaperFigure(quote.contract_total_with_tax, "total", "{net}+{tax}")
        yield [stacked(say("sums.with_tax"), say("sums.total_is")), with_tax]

    def _ways_to_pay(self) -> Iterator[str]:
        say, quote = self.say, self.quote
        if self.months > 1:
            monthly = quote.paid_monthly
            yield say("sums.per_month", term=say(f"payments.{self.payment}"), monthly=monthly)
        for payment, months in MONTHS.items():
            total = quote.total(payment)
            conceded = any(line.concession for line in quote.lines)  # another term was never approved
            if months > self.months and total is not None and not conceded:
                term, monthly = say(f"payments.{payment}"), fen(total / months)
                yield say("sums.other_term", term=term, total=total, monthly=monthly)
        meant = [line for line in quote.lines if not line.tax_included] or quote.lines
        rates = sorted({line.tax_rate for line in meant if line.tax_rate})
        listed = say.phrases.listed(f"{(rate * 100).normalize():f}%" for rate in rates)
        key = "tax_excluded" if adds_tax(quote) else "tax_included"
        yield say(f"sums.{key}", rates=say("sums.rates", rates=listed) if rates else "")

    def _line(self, at: int, line: Line) -> list[PaperCell]:
        amount, charged, was = line.amount(self.payment), line.charged, self._was(line)
        count = f"({{count{at}}}-{line.included})" if line.included else f"{{count{at}}}"
        one_off = self._one_off(line)
        if isinstance(one_off, PaperFigure):
            formula = f"ROUND({count}*{line.one_off / charged:f},2)" if line.one_off and charged else ""
            one_off = PaperFigure(line.one_off, "", formula)
        uses = map(self.say.scenario, filter(None, (line.intent, *line.shared_with)))
        return [
            self._product(line),
            stacked(line.site or "", *uses),
            PaperFigure(was, struck=True) if was else "",
            PaperFigure(line.quantity, f"count{at}"),
            PaperFigure(amount / charged if charged else _ZERO, f"each{at}"),
            PaperFigure(amount, "", f"ROUND({count}*{{each{at}}},2)"),
            one_off,
        ]

    def _one_off(self, line: Line) -> PaperCell:
        known = line.one_off_listed or line.one_off
        return PaperFigure(line.one_off) if known else "—"

    def _was(self, line: Line) -> Decimal | None:
        """A unit's standard price for the period, where the offer is lower."""
        if not (line.concession or line.standard_price):
            return None
        was = max(line.list_price, line.standard_price or _ZERO) * self.months
        return was if was * line.charged > line.amount(self.payment) else None

    def _product(self, line: Line, site: str = "") -> str:
        say = self.say
        own_contract = line.contract_months and line.contract_months != self.quote.contract_months
        marks = (
            say("lines.backup") * line.backup,
            say("lines.outright") * line.outright,
            say("lines.included", count=line.included) * bool(line.included),
            say("lines.free_months", months=line.free_months) * bool(line.free_months),
            say("lines.waived", amount=line.waived) * bool(line.waived),
            say("lines.contract", months=line.contract_months) * bool(own_contract),
            say("lines.before_tax") * (not line.tax_included),
            say("lines.by_hand") * line.by_hand,
        )
        name = " · ".join(filter(None, (site, line.product)))
        return stacked(name, say.phrases.attributes(line.attributes), say.phrases.listed(filter(None, marks)))

    def _total_label(self) -> str:
        partial = self.quote.has_gaps or self.dossier.deal.unquoted
        return self.say("lines.total_partial" if partial else "lines.total")

    def _remarks(self) -> Iterator[str]:
        say, quote, listed = self.say, self.quote, self.say.phrases.listed
        sites = {line.site: [each for each in quote.lines if each.site == line.site] for line in quote.lines}
        if len(sites) > 1 and None not in sites:
            each = (say("lines.site", site=site, amount=period_total(quote, sites[site])) for site in sites)
            yield say("lines.by_site", fee=self.fee, sites=listed(each))
        for intent, part in quote.parts.items():
            if part.gaps:
                yield say(
                    "lines.gap", scenario=say.scenario(intent), categories=say.phrases.categories(part.gaps)
                )
        if self.dossier.deal.unquoted:
            yield say("lines.unquoted", items=listed(self.dossier.deal.unquoted))
        for line in quote.lines:
            if line.undersized:
                yield say("lines.undersized", product=line.product)
            if line.shared_with and line.category == LINE:
                uses = listed(map(say.phrases.scenario, (line.intent, *line.shared_with)))
                yield say("lines.shared", scenarios=uses, product=line.product)
            if not line.outright and line.payments and MONTHS[line.payments[0]] > self.months:
                yield say("lines.prepaid", product=line.product)
        if self.months > 1 and any(map(self._was, quote.lines)):
            yield say("lines.standard_is", months=self.months)
        if any(self._one_off(line) == "—" for line in quote.lines):
            yield say("lines.one_off_unlisted")


def _scaled(figure: PaperFigure, result: Decimal) -> str:
    """A formula that keeps a result in proportion to a figure."""
    return f"ROUND({{{figure.name}}}*{float(result / figure.value):.12g},2)" if figure.value else ""


def _contents(quote: Quote) -> object:
    lines = {(line.site, line.product, line.quantity, line.monthly, line.one_off) for line in quote.lines}
    return lines, quote.terms.payment, quote.contract_months
