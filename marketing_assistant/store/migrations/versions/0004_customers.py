"""Customers, opportunities in place of leads, quote versions, profiles and message ids.

Two conversations share a record only where the owner, the name and the contact are all given and the same.
"""

from collections import defaultdict
from typing import Any
from uuid import uuid4

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_conversations = sa.table(
    "conversations",
    *map(sa.column, ("id", "owner", "started_at", "active_at", "customer_id", "opportunity_id")),
    sa.column("state", sa.JSON),
    sa.column("quote", sa.JSON),
)
_leads = sa.table(
    "leads",
    *map(sa.column, ("id", "conversation", "kind", "at", "status", "next_step")),
    sa.column("visit", sa.JSON),
)


def upgrade() -> None:
    for table, name in (
        ("conversations", "customer_id"),
        ("conversations", "opportunity_id"),
        ("turns", "message"),
    ):
        op.add_column(table, sa.Column(name, sa.String))
        op.create_index(f"ix_{table}_{name}", table, [name])
    op.add_column("conversations", sa.Column("resumable", sa.JSON(none_as_null=True)))
    op.create_table(
        "quote_versions",
        sa.Column(
            "conversation", sa.String, sa.ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("number", sa.String, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("salesperson", sa.String, nullable=False),
        sa.Column("phone", sa.String, nullable=False),
        sa.Column("visit", sa.JSON, nullable=False),
    )
    op.create_table(
        "profiles",
        sa.Column("owner", sa.String, primary_key=True),
        sa.Column("display_name", sa.String, nullable=False),
        sa.Column("phone", sa.String, nullable=False),
    )
    customers = op.create_table(
        "customers",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False, index=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("other_names", sa.JSON, nullable=False),
        sa.Column("trade", sa.String, nullable=False),
        sa.Column("contacts", sa.JSON, nullable=False),
        sa.Column("addresses", sa.JSON, nullable=False),
        sa.Column("carrier", sa.String, nullable=False),
        sa.Column("contract_end", sa.String),
        sa.Column("contract_reminded", sa.Boolean, nullable=False),
        sa.Column("facts", sa.JSON, nullable=False),
        sa.Column("entered", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
    )
    customer = sa.ForeignKey("customers.id", ondelete="CASCADE")
    opportunities = op.create_table(
        "opportunities",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("customer_id", sa.String, customer, nullable=False, index=True),
        sa.Column("owner", sa.String, nullable=False, index=True),
        sa.Column("conversation", sa.String),
        sa.Column("stage", sa.String, nullable=False),
        sa.Column("monthly", sa.Double, nullable=False),
        sa.Column("one_off", sa.Double, nullable=False),
        sa.Column("conceded", sa.Double, nullable=False),
        sa.Column("follow_ups", sa.JSON, nullable=False),
        sa.Column("due", sa.String),
        sa.Column("expires", sa.String),
        sa.Column("lost_reason", sa.String, nullable=False),
        sa.Column("wants_person", sa.Boolean, nullable=False),
        sa.Column("approval_decided_at", sa.Double),
        sa.Column("visit", sa.JSON(none_as_null=True)),
        sa.Column("won_before", sa.JSON(none_as_null=True)),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("submitted_at", sa.Double),
        sa.Column("closed_at", sa.Double),
    )
    _fill(op.get_bind(), customers, opportunities)
    op.drop_table("leads")


def _fill(connection: sa.Connection, customers: sa.Table, opportunities: sa.Table) -> None:
    leads = defaultdict(list)
    for lead in connection.execute(sa.select(_leads).order_by(_leads.c.kind.desc())):
        leads[lead.conversation].append(lead)
    records: dict[object, dict[str, Any]] = {}
    made = []
    for each in connection.execute(sa.select(_conversations).order_by(_conversations.c.active_at)).all():
        submitted = leads[each.id]
        states = [each.state, *(lead.visit["state"] for lead in submitted)]
        name, contact = (next((s[key] for s in states if s.get(key)), "") for key in ("customer", "contact"))
        if not (name or contact or submitted):
            continue
        same = (each.owner, name, contact) if name and contact else each.id
        record = _learn(records.setdefault(same, _customer(each, name, contact)), each)
        opportunity = _opportunity(each, record["id"], submitted) if submitted else None
        made += [opportunity] if opportunity else []
        links = {"customer_id": record["id"], "opportunity_id": opportunity and opportunity["id"]}
        connection.execute(_conversations.update().where(_conversations.c.id == each.id).values(links))
    for table, rows in ((customers, list(records.values())), (opportunities, made)):
        if rows:
            connection.execute(table.insert(), rows)


def _customer(conversation: Any, name: str, contact: str) -> dict[str, Any]:
    return {
        "id": uuid4().hex,
        "owner": conversation.owner,
        "name": name,
        "other_names": [],
        "trade": "",
        "contacts": [contact] if contact else [],
        "addresses": [],
        "carrier": "",
        "contract_end": None,
        "contract_reminded": False,
        "facts": [],
        "entered": False,
        "created_at": conversation.started_at,
    }


def _learn(record: dict[str, Any], conversation: Any) -> dict[str, Any]:
    record["changed_at"] = conversation.active_at
    record["facts"] += [note for note in conversation.state.get("notes", ()) if note not in record["facts"]]
    for given in conversation.state.get("needs", {}).values():
        record["carrier"] = given.get("carrier", record["carrier"])
    for part in (conversation.quote or {}).get("parts", {}).values():
        record["contract_end"] = (part.get("saving") or {}).get("contract_ends") or record["contract_end"]
    return record


def _opportunity(conversation: Any, customer: str, leads: list[Any]) -> dict[str, Any]:
    """A lead and a request for a person from one conversation are one opportunity. The lead comes first."""
    lead = next((each for each in leads if each.status == "won"), leads[0])
    quote = lead.visit.get("quote") or {}
    monthly, is_open = quote.get("monthly_total", 0), lead.status in ("new", "following")
    return {
        "id": lead.id,
        "customer_id": customer,
        "owner": conversation.owner,
        "conversation": conversation.id,
        "stage": "quoted" if lead.status == "new" and quote.get("lines") else lead.status,
        "monthly": monthly,
        "one_off": quote.get("one_off_total", 0),
        "conceded": round(quote.get("list_total", monthly) - monthly, 2),
        "follow_ups": [{"words": each.next_step, "due": None} for each in leads if each.next_step],
        "expires": quote.get("valid_until") if is_open else None,
        "lost_reason": "",
        "wants_person": any(each.kind == "human" and each.status == "new" for each in leads),
        "visit": lead.visit,
        "created_at": lead.at,
        "changed_at": lead.at,
        "submitted_at": lead.at,
        "closed_at": None if is_open else lead.at,
    }
