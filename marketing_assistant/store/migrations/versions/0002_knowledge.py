"""Knowledge sources, their history, and unanswered questions."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "knowledge_contents",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "knowledge_revisions",
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("id", sa.String, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "unanswered",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column(
            "conversation", sa.String, sa.ForeignKey("conversations.id", ondelete="CASCADE"), index=True
        ),
        sa.Column("question", sa.Text, nullable=False),
        sa.Column("intent", sa.String),
        sa.Column("at", sa.Double, nullable=False),
    )
