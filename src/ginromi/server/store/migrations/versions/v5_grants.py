"""Version 5 says in one table of grants who may open each seat, pad and review."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import inf
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"

_Holdings = dict[tuple[str, str], list[Any]]
"""The rows of the old table `holdings`, by kind and name, the oldest first."""
_Grant = tuple[str, str, str, int, str, int, str]

_TAKEN_SEATS = "SELECT table_id, seat, secret_hash FROM seats WHERE secret_hash IS NOT NULL"
_TABLES_OF_FRIENDS = "SELECT table_id FROM seats GROUP BY table_id HAVING count(secret_hash) = 2"
_WITH_CANCELLED_LINKS = "SELECT player FROM device_links WHERE expires IS NULL"
_LAST_REVOKED = """
    SELECT holder, max(revoked_secrets.time) AS last
    FROM holdings JOIN revoked_secrets ON secret_hash = name GROUP BY holder
"""
_LEAVE = """
    INSERT INTO entries (table_id, position, kind, seat, text, time)
    SELECT table_id, max(position) + 1, 'left', CAST(:seat AS integer), '', max(time)
    FROM entries WHERE table_id = :table GROUP BY table_id
"""


def upgrade() -> None:
    grants = op.create_table(
        "grants",
        sa.Column("holder", sa.String(80), nullable=False),
        sa.Column("subject", sa.String(32), nullable=False),
        sa.Column("name", sa.String(64), nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("role", sa.String(32), nullable=False),
        sa.Column("time", sa.BigInteger, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("holder", "name", "seat", name="pk_grants"),
    )
    op.create_index("ix_grants_name", "grants", ["name"])
    players = {row.player for row in _rows("SELECT player FROM devices")}
    holdings: _Holdings = defaultdict(list)
    for row in _rows("SELECT * FROM holdings ORDER BY time, holder"):
        # A holder is a player, unless it is the hash of a token that follows a pad.
        if row.holder in players or len(row.holder) == 64:
            holdings[row.kind, row.name].append(row)
    made = [*_seats(holdings), *_pads(holdings), *_reviews(holdings)]
    op.bulk_insert(grants, [dict(zip(grants.c.keys(), each, strict=True)) for each in made])
    op.drop_index("ix_seats_secret_hash", "seats")
    op.drop_column("seats", "secret_hash")
    op.drop_table("holdings")
    op.drop_table("revoked_secrets")
    op.execute("DELETE FROM summaries")


def _seats(holdings: _Holdings) -> Iterator[_Grant]:
    revoked = {row.secret_hash for row in _rows("SELECT secret_hash FROM revoked_secrets")}
    friends = {row.table_id for row in _rows(_TABLES_OF_FRIENDS)}
    for table, seat, secret in _rows(_TAKEN_SEATS):
        hid_it = {each.holder for each in holdings["removed", table]}
        holders = holdings["seat", secret]
        if secret not in revoked:
            yield secret, "table", table, seat, "owner", 0, ""
        for each in holders:
            note = '{"removed": true}' if each.holder in hid_it else ""
            yield each.holder, "table", table, seat, "owner", each.time, note
        gone = {each.holder for each in holders} <= hid_it if holders else secret in revoked
        if gone and table in friends:
            op.get_bind().execute(sa.text(_LEAVE), {"table": table, "seat": seat})


def _pads(holdings: _Holdings) -> Iterator[_Grant]:
    """The player who held a pad's key first is taken to have made it.

    If one of its writers has signed a device out since, only that owner may go on writing.
    """
    signed_out = dict.fromkeys((row.player for row in _rows(_WITH_CANCELLED_LINKS)), inf)
    signed_out |= {row.holder: row.last / 1000 for row in _rows(_LAST_REVOKED)}
    for (name,) in _rows("SELECT pad_id FROM pad_edits WHERE position = 0"):
        writers = holdings["pad", name]
        exposed = any(each.time <= signed_out.get(each.holder, 0) for each in writers)
        shared = "reader" if exposed else "writer"
        yield f"key:{name}", "pad", name, 0, shared if writers else "owner", 0, ""
        yield name, "pad", name, 0, "reader", 0, ""
        for each in writers:
            role = "owner" if each is writers[0] else shared
            yield each.holder, "pad", name, 0, role, each.time, ""
        for each in holdings["followed_pad", name]:
            if all(writer.holder != each.holder for writer in writers):
                yield each.holder, "pad", name, 0, "reader", each.time, ""


def _reviews(holdings: _Holdings) -> Iterator[_Grant]:
    """A review is owned by those who played its match, or who have held it since it was stored.

    A holding's time moves on as its review does. If that hides who made it, all its holders own it.
    """
    for name, head, created in _rows("SELECT id, substr(text, 1, 2000), created FROM records"):
        holders = holdings["review", name]
        notes = [json.loads(each.note) for each in holders]
        yield name, "review", name, 0, "reader" if holders else "owner", 0, ""
        rules = re.search(r"^Rules: (.*)$", head, re.MULTILINE)
        made_it = [
            bool(note["table"]) or each.time <= created
            for each, note in zip(holders, notes, strict=True)
        ]
        for each, note, owns in zip(holders, notes, made_it, strict=True):
            role = "owner" if owns or not any(made_it) else "reader"
            # The next look at the review fills in how far it goes.
            added = {
                "rules_text": rules[1] if rules else "romi",
                "deal_count": 0,
                "finished": False,
            }
            whole = {"bonuses": [], "final_totals": note["totals"]} | note | added
            yield each.holder, "review", name, 0, role, each.time, json.dumps(whole)


def _rows(query: str) -> Sequence[Any]:
    return op.get_bind().execute(sa.text(query)).all()
