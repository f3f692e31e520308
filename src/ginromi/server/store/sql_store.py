"""Implements the store that `app/core/store.py` describes, in SQL."""

import time
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Executable, Table, insert, select, update

from ginromi.app.core import store
from ginromi.app.core.errors import StaleError
from ginromi.app.core.grants import Grant, Subject
from ginromi.app.core.log import Entry, Kind
from ginromi.game.rules import Rules
from ginromi.server.process import metrics

from . import attempts, clubs, grants, tables
from .group_commit import GroupCommit
from .players import SqlPlayers
from .schema import pad_edits, records, reviews, seats, spent_tickets
from .statements import is_wanted, rows_with
from .transactions import Transactions

_REVIEW_SUMMARIES = select(reviews.c.id, reviews.c.summary).where(is_wanted(reviews.c.id))


class SqlStore:
    def __init__(self, location: str) -> None:
        self.database = Transactions(location)
        self.players = SqlPlayers(self.database)
        self._group_commit = GroupCommit(self.database)

    async def close(self) -> None:
        await self._group_commit.close()
        await self.database.close()

    async def commit(self, *changes: store.Change) -> None:
        match changes:
            case [store.AddEntries() as added]:
                await self._group_commit.append(added)
                if added.log[0].kind is Kind.MOVED:
                    metrics.MOVES.inc()
            case _:
                if await self.database.write(_apply, changes):
                    await self.database.erase_deleted()

    async def grants(
        self, subject: Subject, holders: Collection[str], name: str | None = None
    ) -> list[Grant]:
        # PostgreSQL refuses to even compare text that has a NUL in it.
        if not holders or not (name or "").isprintable():
            return []
        return await self.database.read(grants.held, subject, holders, name)

    async def listed(self, subject: Subject, holders: Collection[str]) -> list[store.Listed]:
        return await self.database.read(grants.listed, subject, holders)

    async def withdrawn(self, seats: Sequence[store.ConnectedSeat]) -> list[int]:
        return await self.database.read(grants.withdrawn, seats)

    async def table(self, name: str) -> tuple[Rules, list[Entry]]:
        return await self.database.read(tables.whole, name)

    async def entries(self, table: str, position: int) -> list[Entry]:
        return (await self.database.read(tables.tails, {table: position})).get(table, [])

    async def seats(self, column: store.SeatColumn, value: str) -> list[store.SeatRow]:
        query = select(seats).where(seats.c[column] == value)
        return [store.SeatRow(*row) for row in await self._rows(query)]

    async def spent_ticket(self, ticket_hash: str) -> store.SpendTicket | None:
        rows = await self._rows(select(spent_tickets).filter_by(ticket_hash=ticket_hash))
        return store.SpendTicket(*rows[0]) if rows else None

    async def pad_log(self, pad: str, position: int = 0) -> tuple[str, ...]:
        query = select(pad_edits.c.text).filter_by(pad_id=pad).order_by(pad_edits.c.position)
        query = query.where(pad_edits.c.position >= position)
        return tuple(row.text for row in await self._rows(query))

    async def club_log(self, club: str, game: int = 0, position: int = 0) -> Sequence[str]:
        return await self.database.read(clubs.log_of, club, game, position)

    async def attempts(self, owner: str) -> Sequence[str]:
        return await self.database.read(attempts.log_of, owner)

    async def record(self, name: str) -> str | None:
        return await self.database.read(
            Connection.scalar, select(records.c.text).filter_by(id=name)
        )

    async def review_summaries(self, names: Collection[str]) -> dict[str, str]:
        return dict(await self.database.read(rows_with, _REVIEW_SUMMARIES, names))

    async def replay(self, name: str) -> str | None:
        query = select(reviews.c.replay).filter_by(id=name)
        return await self.database.read(Connection.scalar, query)

    async def _rows(self, query: Executable) -> Sequence[Any]:
        return await self.database.read(lambda db: db.execute(query).all())


def _apply(db: Connection, changes: Sequence[store.Change]) -> bool:
    """Make the changes, and tell whether they have deleted anything."""
    for change in changes:
        match change:
            case store.AddTable():
                tables.create(db, change)
                db.execute(
                    insert(seats),
                    [{"table_id": change.table, "seat": seat} for seat in change.seats],
                )
            case store.AddEntries():
                if not tables.append_each(db, [change]):
                    raise StaleError
            case store.UpdateSeat(before, after):
                unchanged = update(seats).filter_by(**before._asdict())
                if not db.execute(unchanged.values(after._asdict())).rowcount:
                    raise StaleError
            case store.SpendTicket():
                db.execute(insert(spent_tickets), change._asdict())
            case store.AddPadEdit(pad, position, text):
                previous = select(pad_edits.c.position).filter_by(pad_id=pad, position=position - 1)
                if position and db.scalar(previous) is None:
                    raise StaleError
                row = {"pad_id": pad, "position": position, "text": text, "time": int(time.time())}
                db.execute(insert(pad_edits), row)
            case store.AddClubEntry():
                clubs.append(db, change)
            case store.AddRecord(name, text):
                _insert_once(db, records, name, text=text)
            case store.AddReview(name, summary, replay):
                _insert_once(db, reviews, name, summary=summary, replay=replay)
            case store.AddAttempts():
                attempts.append(db, change)
            case store.MoveAttempts():
                attempts.move(db, change)
            case store.KeepSummary():
                grants.keep_summary(db, change)
            case _:
                grants.apply(db, change)
    return grants.delete_ownerless(
        db, [each for each in changes if isinstance(each, store.Withdraw)]
    )


def _insert_once(db: Connection, table: Table, name: str, **values: object) -> None:
    if db.scalar(select(table.c.id).filter_by(id=name)) is None:
        db.execute(insert(table).values(id=name, created=int(time.time()), **values))
