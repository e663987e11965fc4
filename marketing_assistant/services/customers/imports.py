"""Customers from a spreadsheet. A name that is known adds to its record, and overwrites nothing else."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from pathlib import PurePath
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from marketing_assistant.dialogue.commands import RememberFact
from marketing_assistant.importing.readers.rows import MAX_FILE_BYTES, ImportReport, Row
from marketing_assistant.importing.readers.texts import read_csv
from marketing_assistant.importing.readers.workbooks import read_workbook
from marketing_assistant.phrases import Phrases
from marketing_assistant.services.accounts.user import User
from marketing_assistant.services.customers.filing import merged
from marketing_assistant.services.customers.labels import CustomerLabels
from marketing_assistant.services.customers.names import name_key
from marketing_assistant.services.customers.service import field_text, tidied
from marketing_assistant.services.workspace import Workspace
from marketing_assistant.store.customers import Customer, CustomerRows, CustomerStore, FollowUp
from marketing_assistant.text.normalise import folded
from marketing_assistant.wording import UserError, entry, say

SUFFIXES = {"xlsx": read_workbook, "xls": read_workbook, "csv": read_csv}
MAX_CUSTOMERS = 20_000
_TITLE_ROWS = 10
"""How many rows may come before the header."""
_DAY = re.compile(r"(\d{4})\s*[-/.年]\s*(\d{1,2})(?:\s*[-/.月]\s*(\d{1,2}))?(?!\d)|(\d{4})(\d\d)(\d\d)$")


class ImportedCustomer(NamedTuple):
    customer: Customer
    follow_up: FollowUp | None


@dataclass
class CustomerSheet:
    rows: list[ImportedCustomer] = field(default_factory=list)
    problems: list[UserError] = field(default_factory=list)
    """Rows that were left out, and cells that were not understood."""


class CustomerImport:
    def __init__(self, workspace: Workspace, user: User) -> None:
        self._user, self._store = user, CustomerStore(workspace.database)
        self._owners = {
            folded(shown): owner
            for owner, name in workspace.accounts.display_names().items()
            for shown in (name, owner)
        }
        scenarios = workspace.resources().scenarios
        self._carriers = {
            folded(label): key
            for language in ("zh", "en")
            for key, label in CustomerLabels(Phrases(scenarios, language)).carriers().items()
        }

    def read(self, name: str, data: bytes) -> CustomerSheet:
        reader = SUFFIXES.get(PurePath(name).suffix.lower().lstrip("."))
        if reader is None or len(data) > MAX_FILE_BYTES:
            raise UserError("customers.sheet.unusable", megabytes=MAX_FILE_BYTES // 2**20)
        try:
            sheets = reader(data, ImportReport())
        except UserError:
            raise
        except Exception as error:  # each library has errors of its own for a broken file
            raise UserError("customers.sheet.unusable", megabytes=MAX_FILE_BYTES // 2**20) from error
        found = [each for sheet in sheets for each in _records(sheet.rows)]
        if not found:
            raise UserError("customers.sheet.no_header")
        if len(found) > MAX_CUSTOMERS:
            raise UserError("customers.sheet.too_many", limit=MAX_CUSTOMERS)
        result = CustomerSheet()
        for number, cells in found:
            try:
                result.rows.append(self._customer(number, cells, result.problems))
            except UserError as error:
                key = "too_long" if error.key == "customers.long_field" else None
                result.problems.append(UserError(f"customers.sheet.{key}", row=number) if key else error)
        return result

    def count(self, sheet: CustomerSheet) -> tuple[int, int]:
        """How many customers are new, and how many have a record already."""
        self._user.confirm()
        with self._store.read() as rows:
            known = _known(rows, sheet)
        keys = {_key(each.customer) for each in sheet.rows}
        return len(keys - known.keys()), len(keys & known.keys())

    def write(self, sheet: CustomerSheet) -> None:
        """All of the rows or none. Importing a file twice changes nothing the second time."""
        if not all(map(self._user.may_see, {each.customer.owner for each in sheet.rows})):
            raise UserError("errors.admin_only")
        with self._store.change() as rows:
            known = _known(rows, sheet)
            for customer, follow_up in sheet.rows:
                if old := rows.get(known.get(_key(customer))):
                    said = {fact.words for fact in old.facts}
                    facts = tuple(fact for fact in customer.facts if fact.words not in said)
                    customer = merged(old, customer.but(facts=facts))
                known[_key(customer)] = customer.id
                if customer != old:
                    rows.save(customer)
                if follow_up:
                    rows.plan(customer, follow_up)

    def _customer(self, row: int, cells: dict[str, list[str]], problems: list[UserError]) -> ImportedCustomer:
        def text(key: str) -> str:
            return " ".join(cells.get(key, ()))

        def lines(key: str) -> tuple[str, ...]:
            return tuple(line for cell in cells.get(key, ()) for line in cell.splitlines())

        def day(key: str) -> date | None:
            if (found := _day(text(key))) is None and text(key):
                problems.append(UserError("customers.sheet.bad_day", row=row, cell=text(key)[:40]))
                notes.append(f"{say('zh', f'customers.sheet.days.{key}')} {text(key)}")
            return found

        if not text("name"):
            raise UserError("customers.sheet.no_name", row=row)
        notes, carrier = list(lines("facts")), folded(text("carrier"))
        contract_end, due = day("contract_end"), day("due")
        matching = [key for label, key in self._carriers.items() if label in carrier]
        customer = Customer(
            owner=self._owner(row, text("owner")),
            name=" ".join(cells["name"][0].split()),
            trade=text("trade"),
            contacts=_contacts(lines("contacts"), lines("phones")),
            addresses=lines("addresses"),
            carrier=matching[0] if len(set(matching)) == 1 else text("carrier"),
            contract_end=contract_end,
            facts=tuple(RememberFact(kind="other", words=each) for each in notes),
        )
        words = field_text(text("next_step")) or (say("zh", "customers.sheet.follow_up") if due else "")
        return ImportedCustomer(tidied(customer), FollowUp(words=words, due=due) if words else None)

    def _owner(self, row: int, name: str) -> str:
        """Only a team lead gives customers to someone else. Someone who works alone gets them all."""
        if not name or not self._user.name:
            return self._user.name
        owner = self._owners.get(folded(name))
        if owner is None or (owner != self._user.name and self._user.role != "admin"):
            raise UserError("customers.sheet.bad_owner", row=row, name=name[:40])
        return owner


def _records(rows: list[Row]) -> Iterator[tuple[int, dict[str, list[str]]]]:
    """The cells of each row below the header, by field. A column that is not known becomes a note."""
    meanings = {
        name_key(header): key
        for language in ("zh", "en")
        for key, headers in entry(language, "customers.sheet.headers").items()
        for header in headers
    }

    def fields(row: Row) -> list[str | None]:
        return [meanings.get(name_key(re.sub(r"[(（].*", "", cell))) for cell in row.cells]

    candidates = [at for at, row in enumerate(rows[:_TITLE_ROWS]) if "name" in fields(row)]
    if not candidates:
        return
    start = max(candidates, key=lambda at: len(set(fields(rows[at]))))
    header, keys = rows[start], fields(rows[start])
    for row in rows[start + 1 :]:
        cells: dict[str, list[str]] = {}
        for title, key, cell in zip(header.cells, keys, row.cells, strict=False):
            if cell and key != "ignored":
                cells.setdefault(key or "facts", []).append(cell if key else f"{title}: {cell}".lstrip(": "))
        if cells and row.cells != header.cells:
            yield row.number, cells


def _contacts(people: tuple[str, ...], phones: tuple[str, ...]) -> tuple[str, ...]:
    """People are paired with numbers only where there are as many of each, or one person."""
    if len(people) == len(phones):
        return tuple(map(" ".join, zip(people, phones, strict=True)))
    return (" ".join((*people, *phones)),) if len(people) == 1 else (*people, *phones)


def _day(cell: str) -> date | None:
    """A date that starts with its year. A month stands for its last day."""
    if not (match := _DAY.match(folded(cell))):
        return None
    year, month, *day = map(int, filter(None, match.groups()))
    try:
        return date(year, month, day[0]) if day else date(year, month, 1) + relativedelta(day=31)
    except ValueError:
        return None


def _key(customer: Customer) -> tuple[str, str]:
    return customer.owner, name_key(customer.name)


def _known(rows: CustomerRows, sheet: CustomerSheet) -> dict[tuple[str, str], str]:
    owners = {each.customer.owner for each in sheet.rows}
    return {(owner, name_key(name)): key for owner in owners for name, key in reversed(rows.names(owner))}
