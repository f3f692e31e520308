"""Each table's rules and log."""

import json
import secrets
import time
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from sqlalchemy import Boolean, Connection, Executable, delete, func, insert, literal_column, select
from sqlalchemy import text as sql
from sqlalchemy.dialects import postgresql, sqlite

from ginromi.game.rules import Rules
from ginromi.server.errors import StaleError
from ginromi.server.state import Entry, Kind

from .schema import entries, tables

CHANNEL = "ginromi"
THIS_PROCESS = secrets.token_urlsafe(9)

_FOLLOWS = """EXISTS (
    SELECT 1 FROM entries AS earlier
    WHERE earlier.table_id = entries.table_id AND earlier.position = entries.position - 1
)"""
_TAILS = {
    "sqlite": sql("""
        SELECT table_id, kind, seat, text FROM json_each(:wanted) AS wanted
        CROSS JOIN entries ON table_id = wanted.key AND position >= wanted.value
        ORDER BY position
    """),
    # OFFSET 0 keeps the planner to one look-up in the index for each table.
    "postgresql": sql("""
        SELECT table_id, kind, seat, text FROM json_each_text(CAST(:wanted AS json)) AS wanted,
        LATERAL (
            SELECT * FROM entries
            WHERE table_id = wanted.key AND position >= CAST(wanted.value AS integer) OFFSET 0
        ) AS tail
        ORDER BY position
    """),
}


class Addition(NamedTuple):
    """Entries for a log that has `position` entries so far."""

    table: str
    position: int
    log: Sequence[Entry]

    def rows(self) -> list[dict[str, object]]:
        return [
            {"table_id": self.table, "position": at, "kind": kind, "seat": seat, "text": text}
            for at, (kind, seat, text) in enumerate(self.log, self.position)
        ]


def create(db: Connection, table: str, rules: Rules, log: Sequence[Entry]) -> None:
    db.execute(insert(tables).values(id=table, rules=str(rules), created=int(time.time())))
    db.execute(insert(entries), Addition(table, 0, log).rows())


def whole(db: Connection, table: str) -> tuple[Rules, list[Entry]]:
    rules = db.execute(select(tables.c.rules).filter_by(id=table)).scalar_one()
    return Rules.parse(rules), tails(db, {table: 0})[table]


def tails(db: Connection, positions: Mapping[str, int]) -> dict[str, list[Entry]]:
    """The entries from each table's position on, for the tables that have any."""
    found: dict[str, list[Entry]] = {}
    rows = db.execute(_TAILS[db.dialect.name], {"wanted": json.dumps(positions)})
    for table, kind, seat, text in rows.all():
        found.setdefault(table, []).append(Entry(Kind(kind), seat, text))
    return found


def length(db: Connection, table: str) -> int:
    last = db.scalar(select(func.max(entries.c.position)).filter_by(table_id=table))
    return 0 if last is None else int(last) + 1


def append(db: Connection, addition: Addition) -> None:
    """As a part of a larger transaction. The table's own process hears of it as any other does."""
    if not append_each(db, [addition], speaker=""):
        raise StaleError


def append_each(
    db: Connection, additions: Sequence[Addition], speaker: str = THIS_PROCESS
) -> set[str]:
    """One addition a table. Gives the tables where nobody else has taken the position."""
    # In one order everywhere, so that two processes cannot wait for each other.
    rows = {each.table: each.rows() for each in sorted(additions)}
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
        payload = json.dumps([speaker, {table: lengths[table] for table in kept}])
        db.execute(sql("SELECT pg_notify(:channel, :news)"), {"channel": CHANNEL, "news": payload})
    return kept


@cache
def _insert_if_free(dialect: str) -> Executable:
    statement = sqlite.insert(entries) if dialect == "sqlite" else postgresql.insert(entries)
    follows = literal_column(_FOLLOWS, Boolean)
    return statement.on_conflict_do_nothing().returning(
        entries.c.table_id, entries.c.position, follows
    )
