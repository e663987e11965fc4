"""Today's list: what a salesperson should act on, and ticking it off."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import Literal, NamedTuple, get_args

from marketing_assistant.services.accounts.user import User
from marketing_assistant.services.workspace import Workspace
from marketing_assistant.store.customers import Customer, CustomerStore, FollowUp, Opportunity
from marketing_assistant.store.lists import CustomerRow, DateRange, ListStore
from marketing_assistant.wording import UserError

CONTRACT_DAYS = 60
QUOTE_DAYS = 7
"""A quote is listed from this many days before its last valid day until as many after."""

ReminderKind = Literal["approval", "person", "follow_up", "quote", "contract"]


class Reminder(NamedTuple):
    kind: ReminderKind
    customer: Customer
    opportunity: Opportunity | None
    """The deal that it opens."""
    day: date
    words: str = ""


class TodayList(NamedTuple):
    due: list[Reminder]
    later: list[Reminder]
    """Follow-ups whose day has not come."""


class TodayService:
    """The list is always the user's own, for a team lead too."""

    def __init__(self, workspace: Workspace, user: User) -> None:
        self._workspace, self._user = workspace, user

    def reminders(self) -> TodayList:
        self._user.confirm()
        settings = self._workspace.settings_in_force()
        today, margin = settings.today(), timedelta(QUOTE_DAYS)
        quotes = DateRange(today - margin, today + margin, settings.time_zone)
        store = ListStore(self._workspace.database)
        rows = store.needing_attention(self._user.name, today + timedelta(CONTRACT_DAYS), quotes)
        found = [each for row in rows for each in _reminders(row, today, quotes)]
        found.sort(key=lambda each: (get_args(ReminderKind).index(each.kind), each.day))
        listed = TodayList([], [])
        for each in found:
            (listed.later if each.kind == "follow_up" and each.day > today else listed.due).append(each)
        return listed

    def tick_off(self, reminder: Reminder, again_on: date | None = None) -> None:
        """A follow-up may be put off until `again_on`."""
        with CustomerStore(self._workspace.database).change() as rows:
            customer = rows.get(reminder.customer.id)
            if customer is None or not self._user.may_see(customer.owner):
                raise UserError("customers.not_found")
            if reminder.kind == "contract":
                rows.save(customer.but(contract_reminded=True))
            elif now := rows.opportunity(reminder.opportunity.id if reminder.opportunity else None):
                done = FollowUp(words=reminder.words, due=reminder.day)
                left = [each for each in now.follow_ups if each != done]
                after = {
                    "approval": now.but(approval_decided_at=None),
                    "person": now.but(wants_person=False),
                    "quote": now.but(expires=None),
                    "follow_up": now.with_follow_ups(*left, *([done.but(due=again_on)] if again_on else [])),
                }
                rows.save_opportunity(after[reminder.kind])


def _reminders(row: CustomerRow, today: date, quotes: DateRange) -> Iterator[Reminder]:
    customer, end = row.customer, row.customer.contract_end
    if end and not customer.contract_reminded and abs((end - today).days) <= CONTRACT_DAYS:
        latest = min(row.opportunities, key=lambda each: not each.is_open, default=None)
        yield Reminder("contract", customer, latest, end)
    for each in row.opportunities:
        if each.approval_decided_at and each.quote and each.quote.approval in ("approved", "refused"):
            approval = each.visit and each.visit.state.approval
            yield Reminder("approval", customer, each, today, approval.comment if approval else "")
        if each.wants_person:
            yield Reminder("person", customer, each, today)
        if each.is_open and each.expires and quotes.first <= each.expires <= quotes.last:
            yield Reminder("quote", customer, each, each.expires)
        yield from (Reminder("follow_up", customer, each, f.due, f.words) for f in each.follow_ups if f.due)
