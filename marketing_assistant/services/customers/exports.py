"""The three lists as Excel files, with times in the team's zone."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, tzinfo

from marketing_assistant.export import table_xlsx
from marketing_assistant.services.customers.labels import CustomerLabels
from marketing_assistant.store.lists import CustomerRow, OpportunityRow, VisitRow
from marketing_assistant.visit import Visit
from marketing_assistant.wording import entry, say


@dataclass(frozen=True)
class ListExport:
    labels: CustomerLabels
    zone: tzinfo
    name_of: Callable[[str], str]
    """An owner's name as pages show it."""

    def visits(self, rows: Iterable[VisitRow]) -> bytes:
        return self._file("visits", map(self._visit, rows))

    def opportunities(self, rows: Iterable[OpportunityRow]) -> bytes:
        return self._file("opportunities", map(self._opportunity, rows))

    def customers(self, rows: Iterable[CustomerRow]) -> bytes:
        """The file can be imported again, and with no rows it is the template."""
        return self._file("customers", map(self._customer, rows))

    def _file(self, name: str, rows: Iterable[list[object]]) -> bytes:
        language = self.labels.phrases.language
        header = entry(language, f"customers.export.{name}")
        return table_xlsx(header, rows, say(language, f"visits.tabs.{name}"))

    def _time(self, at: float | None) -> datetime | None:
        return datetime.fromtimestamp(int(at), self.zone).replace(tzinfo=None) if at else None

    def _deal(self, visit: Visit | None) -> list[object]:
        phrases = self.labels.phrases
        needs = visit.state.needs if visit else {}
        lines = visit.quote.lines if visit and visit.quote else ()
        return ["\n".join(phrases.need(*each) for each in needs.items()), "\n".join(map(phrases.line, lines))]

    def _visit(self, row: VisitRow) -> list[object]:
        visit, of = self.labels.visit(row), row.conversation
        quote = visit.quote if visit.quote and visit.quote.lines else None
        return [
            self._time(of.active_at),
            row.customer.name if row.customer else visit.state.customer,
            of.title,
            visit.state.contact,
            self.name_of(of.owner),
            *self._deal(visit),
            quote and quote.paid_monthly,
            quote and quote.one_off_total,
            say(self.labels.phrases.language, "visits.ended" if of.ended_by else "visits.open"),
            row.opportunity and self.labels.stage(row.opportunity),
            self.labels.visit_step(row),
            "\n".join(note.words for note in visit.state.notes),
        ]

    def _opportunity(self, row: OpportunityRow) -> list[object]:
        each, customer = row
        return [
            self._time(each.created_at),
            customer.name,
            "\n".join(customer.contacts),
            self.name_of(each.owner),
            *self._deal(each.visit),
            each.monthly,
            each.one_off,
            each.conceded,
            self.labels.stage(each),
            "\n".join(step.words for step in each.follow_ups),
            each.follow_ups[0].due if each.follow_ups else None,
            each.lost_reason,
            self._time(each.submitted_at),
            self._time(each.closed_at),
        ]

    def _customer(self, row: CustomerRow) -> list[object]:
        customer = row.customer
        steps = (step for each in row.opportunities for step in each.follow_ups if step.due)
        step = min(steps, key=lambda each: str(each.due), default=None)
        return [
            customer.name,
            customer.trade,
            "\n".join(customer.contacts),
            "\n".join(customer.addresses),
            self.labels.carrier(customer),
            customer.contract_end,
            "\n".join(fact.words for fact in customer.facts),
            step and step.words,
            step and step.due,
            customer.owner and self.name_of(customer.owner),
        ]
