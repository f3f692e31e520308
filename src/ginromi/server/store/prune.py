"""Deletes what has been idle for long. It works in small steps, so the server may keep running."""

from collections.abc import Callable, Collection
from typing import Any

from sqlalchemy import Connection, Select, delete, exists, func, or_, select

from ginromi.game.errors import GinromiError
from ginromi.system.files import file_errors

from . import deletion
from .connect import connect
from .database import database_errors
from .migrate import is_current, version_of
from .schema import (
    device_links,
    devices,
    entries,
    holdings,
    pad_edits,
    records,
    reviews,
    revoked_secrets,
    seats,
    summaries,
    tables,
)
from .sqlite import SQLite

_BATCH = 50
_Delete = Callable[[Connection, Collection[str]], None]


def prune(location: str, before: int, *, dry_run: bool) -> dict[str, int]:
    """Count what has not changed since the time `before`, and unless it is a dry run, delete it."""
    database, counts = connect(location), {}
    try:
        if isinstance(database, SQLite):
            # SQLite would make an empty database of a mistyped name.
            with file_errors(database.path):
                database.path.open("rb").close()
        with database_errors():
            with database.reading.connect() as db:
                if version_of(db) is None or not is_current(db):
                    raise GinromiError(
                        "database_older", "start this version's server on the database first"
                    )
            for kind, (idle, remove) in _idle(before).items():
                with database.reading.connect() as db:
                    names = list(db.scalars(idle))
                counts[kind] = len(names)
                for start in range(0, 0 if dry_run else len(names), _BATCH):
                    batch = idle.where(idle.selected_columns[0].in_(names[start : start + _BATCH]))
                    # Somebody may have come back since the list was made.
                    with database.writing.begin() as db:
                        remove(db, list(db.scalars(batch)))
            if not dry_run:
                with database.appending.begin() as db:
                    _delete_leftovers(db, before)
    finally:
        database.writing.dispose()
    return counts


def _idle(before: int) -> dict[str, tuple[Select[Any], _Delete]]:
    def table_in_use(name: Any) -> Any:
        last = select(entries.c.time).filter_by(table_id=name).order_by(entries.c.position.desc())
        return last.limit(1).scalar_subquery() >= before

    def pad_in_use(name: Any) -> Any:
        edits = pad_edits.alias()
        return (
            exists().where(edits.c.pad_id == name, edits.c.time >= before).correlate_except(edits)
        )

    opened = exists().where(holdings.c.name == records.c.id, holdings.c.time >= before)
    seated = exists().where(seats.c.secret_hash == holdings.c.name, table_in_use(seats.c.table_id))
    # A player who is away keeps their devices while a friend or a pad goes on without them.
    needed = exists().where(
        holdings.c.holder == devices.c.player,
        or_(holdings.c.time >= before, seated, pad_in_use(holdings.c.name)),
    )
    pads = select(pad_edits.c.pad_id).filter_by(position=0)
    return {
        "tables": (select(tables.c.id).where(~table_in_use(tables.c.id)), deletion.delete_tables),
        "pads": (pads.where(~pad_in_use(pad_edits.c.pad_id)), deletion.delete_pads),
        "records": (
            select(records.c.id).where(records.c.created < before, ~opened),
            deletion.delete_records,
        ),
        "reviews": (
            select(reviews.c.id).where(reviews.c.created < before),
            deletion.delete_reviews,
        ),
        "devices": (
            select(devices.c.key_hash).where(devices.c.seen < before, ~needed),
            _delete_devices,
        ),
    }


def _delete_devices(db: Connection, key_hashes: Collection[str]) -> None:
    db.execute(delete(devices).where(devices.c.key_hash.in_(key_hashes)))


def _delete_leftovers(db: Connection, before: int) -> None:
    def is_unused(secret_hash: Any) -> Any:
        return ~exists().where(seats.c.secret_hash == secret_hash)

    db.execute(delete(holdings).where(holdings.c.kind == "seat", is_unused(holdings.c.name)))
    db.execute(delete(revoked_secrets).where(is_unused(revoked_secrets.c.secret_hash)))
    db.execute(delete(device_links).where(func.coalesce(device_links.c.expires, 0) < before))
    of_table = exists().where(tables.c.id == summaries.c.name)
    of_pad = exists().where(pad_edits.c.pad_id == summaries.c.name)
    db.execute(delete(summaries).where(~of_table, ~of_pad))
