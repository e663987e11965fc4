"""Conversations, their turns, messages not yet answered, and leads."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _conversation() -> sa.ForeignKey:
    return sa.ForeignKey("conversations.id", ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "conversations",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False, index=True),
        sa.Column("session", sa.String, index=True),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("state", sa.JSON, nullable=False),
        sa.Column("quote", sa.JSON(none_as_null=True)),
        sa.Column("turns", sa.Integer, nullable=False),
        sa.Column("started_at", sa.Double, nullable=False),
        sa.Column("active_at", sa.Double, nullable=False),
        sa.Column("ended_by", sa.String, index=True),
        sa.Column("summary", sa.JSON(none_as_null=True)),
    )
    op.create_table(
        "inbox",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("conversation", sa.String, _conversation(), nullable=False, index=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("acts", sa.JSON(none_as_null=True)),
    )
    op.create_table(
        "turns",
        sa.Column("conversation", sa.String, _conversation(), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("reply", sa.Text, nullable=False),
        sa.Column("tokens", sa.Integer, nullable=False),
        sa.Column("rating", sa.Integer),
        sa.Column("record", sa.JSON, nullable=False),
    )
    op.create_table(
        "leads",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("conversation", sa.String, _conversation(), nullable=False, index=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("next_step", sa.Text, nullable=False),
        sa.Column("visit", sa.JSON, nullable=False),
    )
