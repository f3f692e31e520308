"""Reads and appends to the logs of clubs, and of the pads at their tables."""

import time

from sqlalchemy import Connection, insert, select

from ginromi.app.core import store
from ginromi.app.core.errors import StaleError

from .schema import club_entries


def log_of(db: Connection, club: str, game: int, position: int) -> list[str]:
    query = select(club_entries.c.text).filter_by(club=club, game=game)
    query = query.where(club_entries.c.position >= position).order_by(club_entries.c.position)
    return list(db.scalars(query).all())


def append(db: Connection, change: store.AddClubEntry) -> None:
    club, game, position, _ = change
    previous = select(club_entries.c.game).filter_by(club=club, game=game, position=position - 1)
    if position and db.scalar(previous) is None:
        raise StaleError
    db.execute(insert(club_entries), change._asdict() | {"time": int(time.time())})
