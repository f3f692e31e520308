"""Who may sit at a table: each seat's secret, and the ticket that hands it on."""

import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, exists, insert, literal, or_, select, update

from ginromi.game.rules import Rules
from ginromi.server.errors import NoSeatError, ServerError, TicketError
from ginromi.server.opening import hashed
from ginromi.server.state import Entry, Kind

from . import logs
from .logs import Addition
from .schema import entries, seats

_MOVE_TICKET_SECONDS = 15 * 60


class SeatAt(NamedTuple):
    table: str
    seat: int


def create_table(
    db: Connection,
    table: str,
    rules: Rules,
    log: Sequence[Entry],
    secrets: Mapping[int, str | None],
) -> None:
    """`secrets` has the seats for people; `None` is one that is still empty."""
    logs.create(db, table, rules, log)
    for seat, secret in secrets.items():
        digest = secret and hashed(secret)
        db.execute(insert(seats).values(table_id=table, seat=seat, secret_hash=digest))


def create_rematch(
    db: Connection, table: str, rules: Rules, log: Sequence[Entry], agreed: Addition
) -> None:
    """A new table that the secrets of the table where it was `agreed` open too."""
    logs.append(db, agreed)
    logs.create(db, table, rules, log)
    same = select(literal(table), seats.c.seat, seats.c.secret_hash)
    columns = ["table_id", "seat", "secret_hash"]
    db.execute(insert(seats).from_select(columns, same.where(seats.c.table_id == agreed.table)))


def seat_of(db: Connection, table: str, secret: str) -> int:
    query = select(seats.c.seat).filter_by(table_id=table, secret_hash=hashed(secret))
    # PostgreSQL refuses to even compare text that has a NUL in it.
    seat: int | None = db.scalar(query) if table.isprintable() else None
    if seat is None:
        raise NoSeatError
    return seat


def issue_ticket(db: Connection, table: str, secret: str, token: str, invite: bool) -> None:
    """Let `token` claim the empty seat, or move this one. It replaces that seat's last ticket."""
    seat = seat_of(db, table, secret)
    change = update(seats).values(ticket_hash=hashed(token), claim_hash=None)
    if invite:
        change = change.filter_by(table_id=table, seat=1 - seat, secret_hash=None)
    else:
        expires = int(time.time()) + _MOVE_TICKET_SECONDS
        change = change.filter_by(table_id=table, seat=seat).values(ticket_expires=expires)
    if not db.execute(change).rowcount:
        raise ServerError("seat_taken", "the other seat is taken")


def find_ticket(db: Connection, token: str, claim: str | None = None) -> SeatAt:
    """The seat of a ticket that is unclaimed, or claimed by this same `claim`."""
    query = select(seats.c.table_id, seats.c.seat).where(
        seats.c.ticket_hash == hashed(token),
        or_(seats.c.claim_hash.is_(None), seats.c.claim_hash == hashed(claim or "")),
        or_(seats.c.ticket_expires.is_(None), seats.c.ticket_expires > int(time.time())),
    )
    row = db.execute(query).first()
    if row is None:
        raise TicketError
    return SeatAt(*row)


def claim_ticket(db: Connection, token: str, claim: str, secret: str, noted: Addition) -> None:
    """Give the ticket's seat a new secret. Rematches share a secret, so they all move together."""
    at = find_ticket(db, token, claim)
    logs.append(db, noted)
    this_seat = (seats.c.table_id == at.table) & (seats.c.seat == at.seat)
    old = db.scalar(select(seats.c.secret_hash).where(this_seat))
    db.execute(
        update(seats).where(this_seat).values(secret_hash=hashed(secret), claim_hash=hashed(claim))
    )
    if old is None:
        return
    others = seats.c.secret_hash == old
    replayed = exists().where(
        entries.c.table_id == seats.c.table_id, entries.c.kind == Kind.REMATCHED
    )
    latest = select(seats.c.table_id, seats.c.seat).where(others, ~replayed)
    for table, seat in db.execute(latest).all():
        moved = Entry(Kind.SEAT_MOVED, seat, hashed(secret))
        logs.append(db, Addition(table, logs.length(db, table), [moved]))
    db.execute(update(seats).where(others).values(secret_hash=hashed(secret), ticket_hash=None))
