"""What the server keeps: each table's log, and who may sit at it."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine, insert, literal, or_, select, update
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from ginromi.game.rules import Rules
from ginromi.server.errors import NoSeatError, StaleError, StorageError, TicketError
from ginromi.server.state import Entry, Kind, TableState

from .schema import entries, seats, tables

_P = ParamSpec("_P")
_T = TypeVar("_T")
_log = logging.getLogger(__name__)


class SeatAt(NamedTuple):
    table: str
    seat: int


class Store:
    """Each method is one transaction, committed before it returns, off the event loop."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        # SQLite has one writer at a time, so more threads would only wait for each other.
        self._thread = ThreadPoolExecutor(1, "store")

    def close(self) -> None:
        self._thread.shutdown()
        self._engine.dispose()

    async def create(
        self, table: str, rules: Rules, log: Sequence[Entry], secrets: Mapping[int, str | None]
    ) -> None:
        """A new table. `secrets` has the seats for people; `None` is one that is still empty."""

        def work(db: Connection) -> None:
            _create(db, table, rules, log)
            for seat, secret in secrets.items():
                digest = secret and hashed(secret)
                db.execute(insert(seats).values(table_id=table, seat=seat, secret_hash=digest))

        await self.run(work)

    async def create_rematch(self, table: str, rules: Rules, log: Sequence[Entry], of: str) -> None:
        """A new table that the secrets of the table `of` open too."""

        def work(db: Connection) -> None:
            _create(db, table, rules, log)
            same = select(literal(table), seats.c.seat, seats.c.secret_hash)
            columns = ["table_id", "seat", "secret_hash"]
            db.execute(insert(seats).from_select(columns, same.where(seats.c.table_id == of)))

        await self.run(work)

    async def load(self, table: str) -> TableState:
        def work(db: Connection) -> TableState:
            rules = db.execute(select(tables.c.rules).where(tables.c.id == table)).scalar_one()
            log = select(entries).where(entries.c.table_id == table).order_by(entries.c.position)
            rows = (Entry(Kind(row.kind), row.seat, row.text) for row in db.execute(log))
            return TableState.replay(Rules.parse(rules), rows)

        return await self.run(work)

    async def append(self, table: str, position: int, log: Sequence[Entry]) -> None:
        """Raises `StaleError` if the log has grown past `position` meanwhile."""
        await self.run(_append, table, position, log)

    async def seat_of(self, table: str, secret: str) -> int:
        query = select(seats.c.seat).filter_by(table_id=table, secret_hash=hashed(secret))
        seat: int | None = await self.run(lambda db: db.scalar(query))
        if seat is None:
            raise NoSeatError
        return seat

    async def issue_ticket(self, at: SeatAt, token: str, lifetime: int | None) -> None:
        """Let `token` claim a seat, for `lifetime` seconds. It replaces any earlier ticket."""
        expires = lifetime and int(time.time()) + lifetime
        change = update(seats).filter_by(table_id=at.table, seat=at.seat)
        values = {"ticket_hash": hashed(token), "ticket_expires": expires, "claim_hash": None}
        await self.run(lambda db: db.execute(change.values(values)).rowcount)

    async def find_ticket(self, token: str, claim: str | None = None) -> SeatAt:
        """The seat of a ticket that is unclaimed, or claimed by this same `claim`."""
        return await self.run(_find_ticket, token, claim)

    async def claim_ticket(
        self, token: str, claim: str, secret: str, position: int, log: Sequence[Entry]
    ) -> list[SeatAt]:
        """Give the ticket's seat a new secret, and add to the log in the same transaction.

        Rematches share a secret, so they all move together. Gives every seat that did.
        """

        def work(db: Connection) -> list[SeatAt]:
            at = _find_ticket(db, token, claim)
            this_seat = (seats.c.table_id == at.table) & (seats.c.seat == at.seat)
            old = db.scalar(select(seats.c.secret_hash).where(this_seat))
            change = update(seats).where(seats.c.secret_hash == old if old else this_seat)
            change = change.values(secret_hash=hashed(secret))
            moved = db.execute(change.returning(seats.c.table_id, seats.c.seat)).all()
            db.execute(update(seats).where(this_seat).values(claim_hash=hashed(claim)))
            _append(db, at.table, position, log)
            return [SeatAt(*row) for row in moved]

        return await self.run(work)

    async def run(
        self, work: Callable[Concatenate[Connection, _P], _T], *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        """One transaction. A clash of primary keys raises `StaleError`."""

        def transaction() -> _T:
            try:
                with self._engine.begin() as db:
                    return work(db, *args, **kwargs)
            except IntegrityError as error:
                raise StaleError from error
            except SQLAlchemyError as error:
                _log.error("The database failed: %s", getattr(error, "orig", error))
                raise StorageError from error

        return await asyncio.get_running_loop().run_in_executor(self._thread, transaction)


def hashed(secret: str) -> str:
    # Secrets are long and random, so a plain hash is enough: there is nothing to guess.
    return sha256(secret.encode()).hexdigest()


def _create(db: Connection, table: str, rules: Rules, log: Sequence[Entry]) -> None:
    db.execute(insert(tables).values(id=table, rules=str(rules), created=int(time.time())))
    _append(db, table, 0, log)


def _append(db: Connection, table: str, position: int, log: Sequence[Entry]) -> None:
    rows = [
        {"table_id": table, "position": number, **entry._asdict()}
        for number, entry in enumerate(log, position)
    ]
    if rows:
        db.execute(insert(entries), rows)


def _find_ticket(db: Connection, token: str, claim: str | None) -> SeatAt:
    query = select(seats.c.table_id, seats.c.seat).where(
        seats.c.ticket_hash == hashed(token),
        or_(seats.c.claim_hash.is_(None), seats.c.claim_hash == hashed(claim or "")),
        or_(seats.c.ticket_expires.is_(None), seats.c.ticket_expires > time.time()),
    )
    row = db.execute(query).first()
    if row is None:
        raise TicketError
    return SeatAt(*row)
