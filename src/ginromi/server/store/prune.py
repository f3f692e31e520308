"""Deletes what nobody has used for long. It takes small steps, so the server may keep running."""

import time
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, delete, exists, func, or_, select

from ginromi.app.coach.state import read_record
from ginromi.app.core.access import USE_NOTED_EVERY_SECONDS
from ginromi.app.table.state import DEADLINE_SECONDS
from ginromi.game.errors import GinromiError
from ginromi.system.files import file_errors

from . import deletion
from .connect import connect
from .database import Database, database_errors
from .migrate import is_current, version_of
from .schema import (
    device_links,
    devices,
    entries,
    grants,
    pad_edits,
    records,
    reviews,
    seats,
    tables,
)
from .sqlite import SQLite

_BATCH = 50
_Delete = Callable[[Connection, Collection[str]], None]


def prune(location: str, before: int, *, dry_run: bool) -> dict[str, int]:
    """Count what nobody has used since the time `before`, and unless it is a dry run, delete it."""
    database = connect(location)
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
            return _prune(database, _Idle(before), dry_run)
    finally:
        database.writing.dispose()


class _Idle:
    """Builds the queries for what has been idle since the time `before`.

    A table, pad or record is idle if it has not been changed or opened since then, and no player
    who has a grant to it has been seen.
    """

    def __init__(self, before: int) -> None:
        self.before = before
        # A use is written down only once an hour, so the last one may be that much later.
        self.used_before = before - USE_NOTED_EVERY_SECONDS

    def tables(self) -> Select[Any]:
        return select(tables.c.id).where(~self._table_in_use(tables.c.id))

    def pads(self) -> Select[Any]:
        first = pad_edits.alias()
        return select(first.c.pad_id).where(
            first.c.position == 0, ~self._pad_in_use(first.c.pad_id)
        )

    def records(self) -> Select[Any]:
        return select(records.c.id).where(~self._record_in_use(records.c.id))

    def devices(self) -> Select[Any]:
        """Select the devices of players who have not been seen, and hold nothing that is kept."""
        held = grants.alias()
        in_use = self._table_in_use, self._pad_in_use, self._record_in_use
        needed = exists().where(
            held.c.holder == devices.c.player, or_(*(each(held.c.name) for each in in_use))
        )
        return select(devices.c.key_hash).where(
            devices.c.seen < self.used_before, ~self._is_seen(devices.c.player), ~needed
        )

    def _table_in_use(self, name: ColumnElement[str]) -> ColumnElement[bool]:
        last = select(entries.c.time).where(entries.c.table_id == name).correlate_except(entries)
        changed = func.coalesce(
            last.order_by(entries.c.position.desc()).limit(1).scalar_subquery(), 0
        )
        people = select(func.count()).where(seats.c.table_id == name).correlate_except(seats)
        # A friend has three days for a move, however few days the host has asked for.
        due = (people.scalar_subquery() == 2) & (changed >= time.time() - DEADLINE_SECONDS)
        return or_(changed >= self.before, due, self._is_held(name))

    def _pad_in_use(self, name: ColumnElement[str]) -> ColumnElement[bool]:
        edited = exists().where(pad_edits.c.pad_id == name, pad_edits.c.time >= self.before)
        return edited.correlate_except(pad_edits) | self._is_held(name)

    def _record_in_use(self, name: ColumnElement[str]) -> ColumnElement[bool]:
        same = records.alias()
        new = exists().where(same.c.id == name, same.c.created >= self.before)
        return new.correlate_except(same) | self._is_held(name)

    def _is_held(self, name: ColumnElement[str]) -> ColumnElement[bool]:
        used = (grants.c.time >= self.used_before) | self._is_seen(grants.c.holder)
        return exists().where(grants.c.name == name, used).correlate_except(grants)

    def _is_seen(self, player: ColumnElement[str]) -> ColumnElement[bool]:
        any_device = devices.alias()
        seen = exists().where(any_device.c.player == player, any_device.c.seen >= self.used_before)
        return seen.correlate_except(any_device)


def _prune(database: Database, idle: _Idle, dry_run: bool) -> dict[str, int]:
    def sweep(query: Select[Any], remove: _Delete, kept: Collection[str] = ()) -> int:
        with database.reading.connect() as db:
            names = [name for name in db.scalars(query) if name not in kept]
        for start in range(0, 0 if dry_run else len(names), _BATCH):
            batch = query.where(query.selected_columns[0].in_(names[start : start + _BATCH]))
            # Somebody may have come back since the list was made.
            with database.writing.begin() as db:
                remove(db, list(db.scalars(batch)))
        return len(names)

    old_reviews = select(reviews.c.id).where(reviews.c.created < idle.before)
    counts = {
        "tables": sweep(idle.tables(), deletion.delete_tables),
        "pads": sweep(idle.pads(), deletion.delete_pads),
        "records": sweep(idle.records(), deletion.delete_records),
        "reviews": sweep(old_reviews, deletion.delete_reviews, _deals_in_use(database, idle)),
        "devices": sweep(idle.devices(), deletion.delete_devices),
    }
    if not dry_run:
        with database.appending.begin() as db:
            _delete_leftovers(db, idle)
        database.erase_deleted()
    return counts


def _deals_in_use(database: Database, idle: _Idle) -> set[str]:
    """Name the reviews of the deals in all records that are kept."""
    names: set[str] = set()
    with database.reading.connect() as db:
        for name in db.scalars(select(records.c.id).except_(idle.records())).all():
            with suppress(GinromiError):
                text = db.scalar(select(records.c.text).filter_by(id=name)) or ""
                names.update(deal.name for deal in read_record(text).deals)
    return names


def _delete_leftovers(db: Connection, idle: _Idle) -> None:
    """Delete old links, and the grants to deleted pads and records that nobody asks about."""
    db.execute(delete(device_links).where(func.coalesce(device_links.c.expires, 0) < idle.before))
    of_pad = exists().where(pad_edits.c.pad_id == grants.c.name)
    of_record = exists().where(records.c.id == grants.c.name)
    old = grants.c.subject != "table", grants.c.time < idle.used_before
    db.execute(delete(grants).where(*old, ~of_pad, ~of_record))
