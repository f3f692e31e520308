"""Version 4 has players with their devices, and notes when each log was last added to."""

import time

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    # Old rows count as written now, so no match can be claimed or pruned sooner than a new one.
    now = sa.text(str(int(time.time())))
    for table, column in ("entries", "time"), ("pad_edits", "time"), ("reviews", "created"):
        op.add_column(table, sa.Column(column, sa.BigInteger, nullable=False, server_default=now))
    op.create_table(
        "devices",
        sa.Column("key_hash", sa.String(64), nullable=False),
        sa.Column("player", sa.String(64)),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("seen", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("key_hash", name="pk_devices"),
    )
    op.create_table(
        "device_links",
        sa.Column("token_hash", sa.String(64), nullable=False),
        sa.Column("player", sa.String(64), nullable=False),
        sa.Column("expires", sa.BigInteger),
        sa.Column("used_by", sa.String(64)),
        sa.PrimaryKeyConstraint("token_hash", name="pk_device_links"),
    )
    op.create_table(
        "holdings",
        sa.Column("holder", sa.String(64), nullable=False),
        sa.Column("kind", sa.String(32), nullable=False),
        sa.Column("name", sa.String(64), nullable=False),
        sa.Column("time", sa.BigInteger, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("holder", "kind", "name", name="pk_holdings"),
    )
    op.create_table(
        "revoked_secrets",
        sa.Column("secret_hash", sa.String(64), nullable=False),
        sa.Column("time", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("secret_hash", name="pk_revoked_secrets"),
    )
    op.create_table(
        "spent_tickets",
        sa.Column("ticket_hash", sa.String(64), nullable=False),
        sa.Column("table_id", sa.String(64), nullable=False),
        sa.Column("why", sa.String(32), nullable=False),
        sa.PrimaryKeyConstraint("ticket_hash", name="pk_spent_tickets"),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name="fk_spent_tickets_table_id"),
    )
    op.create_table(
        "summaries",
        sa.Column("name", sa.String(64), nullable=False),
        sa.Column("length", sa.Integer, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_summaries"),
    )
    for table, column in (
        ("devices", "player"),
        ("device_links", "player"),
        ("holdings", "name"),
        ("revoked_secrets", "time"),
        ("spent_tickets", "table_id"),
    ):
        op.create_index(f"ix_{table}_{column}", table, [column])
