"""Lists of visits, opportunities and customers for one user: her own, or everyone's for a team lead."""

from marketing_assistant.services.accounts.user import User
from marketing_assistant.services.workspace import Workspace
from marketing_assistant.store.database import storable
from marketing_assistant.store.figures import Figures, figures_of
from marketing_assistant.store.lists import (
    CustomerRow,
    DateRange,
    Filter,
    ListPage,
    ListStore,
    OpportunityRow,
    VisitRow,
)
from marketing_assistant.wording import say

MAX_EXPORT_ROWS = 20_000
MOST_DISLIKED = 50


class ListService:
    def __init__(self, workspace: Workspace, user: User) -> None:
        self._workspace, self._user, self._store = workspace, user, ListStore(workspace.database)

    def owners(self) -> list[str]:
        return self._store.owners() if (only := self._user.scope()) is None else [only]

    def visits(self, wanted: Filter, offset: int = 0, limit: int = MAX_EXPORT_ROWS) -> ListPage[VisitRow]:
        return self._store.visits(self._allowed(wanted), offset, limit)

    def opportunities(
        self, wanted: Filter, offset: int = 0, limit: int = MAX_EXPORT_ROWS
    ) -> ListPage[OpportunityRow]:
        only_owner = self._user.role == "admin"
        return self._store.opportunities(self._allowed(wanted), offset, limit, only_owner=only_owner)

    def customers(
        self, wanted: Filter, offset: int = 0, limit: int = MAX_EXPORT_ROWS
    ) -> ListPage[CustomerRow]:
        return self._store.customers(self._allowed(wanted), offset, limit)

    def figures(self, period: DateRange, owner: str | None = None) -> Figures:
        self._user.require_admin()
        return figures_of(self._workspace.database, period, owner, MOST_DISLIKED)

    def _allowed(self, wanted: Filter) -> Filter:
        wanted = wanted.but(owner=self._user.scope(wanted.owner), search=storable(wanted.search.strip()))
        if not (search := wanted.search.casefold()):
            return wanted
        scenarios = self._workspace.resources().scenarios.by_intent
        names = self._workspace.accounts.display_names()
        local = f"{say('zh', 'visits.local_user')}\n{say('en', 'visits.local_user')}"
        shown = {owner: f"{owner or local}\n{names.get(owner, '')}" for owner in self.owners()}
        return wanted.but(
            searched_intents=tuple(
                intent
                for intent, each in scenarios.items()
                if search in f"{each.name.zh}\n{each.name.en}".casefold()
            ),
            searched_owners=tuple(owner for owner, name in shown.items() if search in name.casefold()),
        )
