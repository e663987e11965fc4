"""Visits and leads for one user: their own, or everyone's for an admin."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from marketing_assistant.export import table_xlsx
from marketing_assistant.frozen import Language
from marketing_assistant.phrases import Phrases
from marketing_assistant.services.accounts.user import User
from marketing_assistant.services.conversations.turns import storable
from marketing_assistant.services.workspace import Workspace
from marketing_assistant.store.conversations import Conversation
from marketing_assistant.store.visits import DateRange, Figures, Filter, Lead, LeadStatus, Listed, VisitStore
from marketing_assistant.visit import Visit, visit_of
from marketing_assistant.wording import UserError, entry, say

MAX_EXPORT_ROWS = 20_000
MAX_STEP_CHARS = 500
MOST_DISLIKED = 50


class VisitRow(NamedTuple):
    """A row of either list. In the list of leads, `visit` and `at` are those of the submission."""

    conversation: Conversation
    visit: Visit
    at: float
    leads: tuple[Lead, ...]

    def next_step(self, phrases: Phrases) -> str:
        """What someone wrote on a lead, else what its status or the visit suggests."""
        if not self.leads:
            return phrases(f"next_steps.{self.visit.next_step}")
        lead = self.leads[0]
        usual = say(phrases.language, f"visits.steps.{lead.kind if lead.status == 'new' else lead.status}")
        return next((each.next_step for each in self.leads if each.next_step), usual)


class VisitRows(NamedTuple):
    rows: list[VisitRow]
    total: int


def owner_name(owner: str, language: Language) -> str:
    return owner or say(language, "visits.local_user")


class Visits:
    def __init__(self, workspace: Workspace, user: User) -> None:
        self._store, self._user = VisitStore(workspace.database), user
        self._scenarios = workspace.resources().scenarios

    @property
    def _only(self) -> str | None:
        """The one owner whose rows the user may see, if not everyone's. Asking checks the login again."""
        user = self._user
        return None if user.may_see(user.name) and user.role == "admin" else user.name

    def owners(self) -> list[str]:
        return self._store.owners() if (only := self._only) is None else [only]

    def visits(self, wanted: Filter, offset: int = 0, limit: int = MAX_EXPORT_ROWS) -> VisitRows:
        rows, total = self._store.visits(self._allowed(wanted), offset, limit)
        return VisitRows([self._as_it_stands(row) for row in rows], total)

    def leads(self, wanted: Filter, offset: int = 0, limit: int = MAX_EXPORT_ROWS) -> VisitRows:
        rows, total = self._store.leads(self._allowed(wanted), offset, limit)
        return VisitRows([VisitRow(of, lead.visit, lead.at, (lead,)) for of, (lead,) in rows], total)

    def update_lead(self, seen: Lead, status: LeadStatus, next_step: str) -> None:
        """Refuses if someone changed the lead after `seen` was read."""
        next_step = storable(next_step.strip())
        if len(next_step) > MAX_STEP_CHARS:
            raise UserError("visits.long_step", limit=MAX_STEP_CHARS)
        if not self._store.update_lead(seen, self._only, status, next_step):
            raise UserError("visits.stale")

    def figures(self, period: DateRange, owner: str | None = None) -> Figures:
        self._user.require_admin()
        return self._store.figures(period, owner, MOST_DISLIKED)

    def _allowed(self, wanted: Filter) -> Filter:
        owner = wanted.owner if (only := self._only) is None else only
        return wanted.but(owner=owner, search=storable(wanted.search.strip()))

    def _as_it_stands(self, row: Listed) -> VisitRow:
        of, scenarios = row.conversation, self._scenarios
        visit = of.summary or visit_of(scenarios, of.state.within(scenarios), of.quote)
        return VisitRow(of, visit, of.active_at, row.leads)


def entries_xlsx(entries: Iterable[VisitRow], phrases: Phrases, title: str) -> bytes:
    header = entry(phrases.language, "visits.export_columns")
    return table_xlsx(header, (_cells(each, phrases) for each in entries), title)


def _cells(row: VisitRow, phrases: Phrases) -> list[object]:
    language, state = phrases.language, row.visit.state
    quote = row.visit.quote if row.visit.quote and row.visit.quote.lines else None
    return [
        datetime.fromtimestamp(int(row.at)),
        state.customer,
        row.conversation.title,
        state.contact,
        owner_name(row.conversation.owner, language),
        "\n".join(phrases.need(intent, values) for intent, values in state.needs.items()),
        quote and "\n".join(map(phrases.line, quote.lines)),
        quote and quote.monthly_total,
        quote and quote.one_off_total,
        say(language, "visits.ended" if row.conversation.ended_by else "visits.open"),
        "\n".join(lead_label(lead, language) for lead in row.leads),
        row.next_step(phrases),
        "\n".join(note.words for note in state.notes),
    ]


def lead_label(lead: Lead, language: Language) -> str:
    return f"{say(language, f'visits.kinds.{lead.kind}')} · {say(language, f'visits.statuses.{lead.status}')}"
