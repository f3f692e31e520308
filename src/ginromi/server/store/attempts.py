"""Reads and changes the players' practice logs."""

import time

from sqlalchemy import Connection, func, insert, select, update

from ginromi.app.core import store
from ginromi.app.core.errors import StaleError

from .schema import attempts


def log_of(db: Connection, owner: str) -> list[str]:
    query = select(attempts.c.text).filter_by(owner=owner).order_by(attempts.c.position)
    return list(db.scalars(query).all())


def append(db: Connection, change: store.AddAttempts) -> None:
    if _length(db, change.owner) != change.position:
        raise StaleError
    rows = [
        {"owner": change.owner, "position": position, "text": text, "time": int(time.time())}
        for position, text in enumerate(change.lines, change.position)
    ]
    db.execute(insert(attempts), rows)


def move(db: Connection, change: store.MoveAttempts) -> None:
    position = attempts.c.position + _length(db, change.to)
    moving = update(attempts).filter_by(owner=change.owner)
    db.execute(moving.values(owner=change.to, position=position))


def _length(db: Connection, owner: str) -> int:
    return db.scalar(select(func.max(attempts.c.position) + 1).filter_by(owner=owner)) or 0
