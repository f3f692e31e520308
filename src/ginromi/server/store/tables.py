"""Reads and writes each table's rules and log."""

import json
import secrets
import time
from collections.abc import Mapping, Sequence
from functools import cache

from sqlalchemy import Boolean, Connection, Executable, delete, insert, literal_column, select
from sqlalchemy import text as sql
from sqlalchemy.dialects import postgresql, sqlite

from ginromi.app.core.errors import NoSeatError
from ginromi.app.core.log import Entry, Kind
from ginromi.app.core.store import AddEntries, AddTable
from ginromi.game.rules import Rules

from .schema import entries, tables

CHANNEL = "ginromi"
THIS_PROCESS = secrets.token_urlsafe(9)

_FOLLOWS = """EXISTS (
    SELECT 1 FROM entries AS earlier
    WHERE earlier.table_id = entries.table_id AND earlier.position = entries.position - 1
)"""
_TAILS = {
    "sqlite": sql("""
        SELECT table_id, kind, seat, text, time FROM json_each(:wanted) AS wanted
        CROSS JOIN entries ON table_id = wanted.key AND position >= wanted.value
        ORDER BY position
    """),
    # OFFSET 0 keeps the planner to one look-up in the index for each table.
    "postgresql": sql("""
        SELECT table_id, kind, seat, text, time
        FROM json_each_text(CAST(:wanted AS json)) AS wanted,
        LATERAL (
            SELECT * FROM entries
            WHERE table_id = wanted.key AND position >= CAST(wanted.value AS integer) OFFSET 0
        ) AS tail
        ORDER BY position
    """),
}


def create(db: Connection, added: AddTable) -> None:
    db.execute(
        insert(tables).values(id=added.table, rules=str(added.rules), created=int(time.time()))
    )
    db.execute(insert(entries), _rows(AddEntries(added.table, 0, added.log)))


def whole(db: Connection, table: str) -> tuple[Rules, list[Entry]]:
    rules = db.scalar(select(tables.c.rules).filter_by(id=table))
    log = tails(db, {table: 0}).get(table)
    if not (rules and log):
        raise NoSeatError
    return Rules.parse(rules), log


def tails(db: Connection, positions: Mapping[str, int]) -> dict[str, list[Entry]]:
    """Read the entries from each table's position on, for the tables that have any."""
    found: dict[str, list[Entry]] = {}
    rows = db.execute(_TAILS[db.dialect.name], {"wanted": json.dumps(positions)})
    for table, kind, seat, text, at in rows.all():
        found.setdefault(table, []).append(Entry(Kind(kind), seat, text, at))
    return found


def append_each(db: Connection, additions: Sequence[AddEntries]) -> set[str]:
    """Append entries to several tables' logs, and return the tables for which that worked.

    It fails for a table whose log does not have exactly `position` entries. No table may be given
    twice.
    """
    # In one order everywhere, so that two processes cannot wait for each other.
    rows = {each.table: _rows(each) for each in sorted(additions)}
    firsts = [first for first, *_ in rows.values()]
    kept = set()
    for table, position, follows in db.execute(_insert_if_free(db.dialect.name), firsts).all():
        if follows:
            kept.add(table)
        else:
            # The database was restored or has failed over, and lacks what this process knows.
            db.execute(delete(entries).filter_by(table_id=table, position=position))
    # Whoever has the first position has the next ones: nobody else can see it yet.
    if rest := [row for table in kept for row in rows[table][1:]]:
        db.execute(insert(entries), rest)
    if kept and db.dialect.name == "postgresql":
        lengths = {each.table: each.position + len(each.log) for each in additions}
        payload = json.dumps([THIS_PROCESS, {table: lengths[table] for table in kept}])
        db.execute(
            sql("SELECT pg_notify(:channel, :payload)"), {"channel": CHANNEL, "payload": payload}
        )
    return kept


def _rows(added: AddEntries) -> list[dict[str, object]]:
    return [
        {"table_id": added.table, "position": at, **entry._asdict()}
        for at, entry in enumerate(added.log, added.position)
    ]


@cache
def _insert_if_free(dialect: str) -> Executable:
    statement = sqlite.insert(entries) if dialect == "sqlite" else postgresql.insert(entries)
    follows = literal_column(_FOLLOWS, Boolean)
    return statement.on_conflict_do_nothing().returning(
        entries.c.table_id, entries.c.position, follows
    )
