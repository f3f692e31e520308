"""Deletes what nobody has used for long. It takes small steps, so the server may keep running."""

import time
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, exists, func, or_, select
from sqlalchemy.exc import IntegrityError

from ginromi.app.coach.state import read_record
from ginromi.app.core.access import USE_NOTED_EVERY_SECONDS
from ginromi.app.table.state import DEADLINE_SECONDS
from ginromi.game.errors import GinromiError
from ginromi.system.files import file_errors

from . import deletion
from .connect import connect
from .database import Database, database_errors, transaction
from .migrate import is_current, version_of
from .schema import (
    attempts,
    club_entries,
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
from .statements import is_wanted, rows_with

_BATCH = 5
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

    A table, pad, club or record is idle if it has not been changed or opened since then, and no
    player who has a grant to it has been seen.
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

    def clubs(self) -> Select[Any]:
        first = club_entries.alias()
        opened = select(first.c.club).filter_by(game=0, position=0)
        return opened.where(~self._club_in_use(first.c.club))

    def records(self) -> Select[Any]:
        return select(records.c.id).where(~self._record_in_use(records.c.id))

    def practice_logs(self) -> Select[Any]:
        """Select the owners who have not answered since then, and have not been seen."""
        owners = select(attempts.c.owner).where(~self._is_seen(attempts.c.owner))
        return owners.group_by(attempts.c.owner).having(func.max(attempts.c.time) < self.before)

    def devices(self) -> Select[Any]:
        """Select the devices of players who have not been seen, and hold nothing that is kept."""
        held = grants.alias()
        in_use = self._table_in_use, self._pad_in_use, self._club_in_use, self._record_in_use
        needed = exists().where(
            held.c.holder == devices.c.player, or_(*(each(held.c.name) for each in in_use))
        )
        return select(devices.c.key_hash).where(
            devices.c.seen < self.used_before, ~self._is_seen(devices.c.player), ~needed
        )

    def links(self) -> Select[Any]:
        expired = func.coalesce(device_links.c.expires, 0) < self.before
        return select(device_links.c.token_hash).where(expired)

    def deleted(self) -> Select[Any]:
        """Select the deleted pads, clubs and records that no holder asks about any more."""
        stored = pad_edits.c.pad_id, club_entries.c.club, records.c.id
        gone = [~exists().where(each == grants.c.name) for each in stored]
        names = select(grants.c.name).where(grants.c.subject != "table", *gone)
        return names.group_by(grants.c.name).having(func.max(grants.c.time) < self.used_before)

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

    def _club_in_use(self, name: ColumnElement[str]) -> ColumnElement[bool]:
        edited = exists().where(club_entries.c.club == name, club_entries.c.time >= self.before)
        return edited.correlate_except(club_entries) | self._is_held(name)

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
        # Somebody may have come back since the list was made, so each step asks again.
        still_idle = query.where(is_wanted(query.selected_columns[0]))

        def step(batch: list[str], db: Connection) -> None:
            remove(db, [name for (name,) in rows_with(db, still_idle, batch)])

        for start in range(0, 0 if dry_run else len(names), _BATCH):
            _take_turn(database, partial(step, names[start : start + _BATCH]))
        return len(names)

    old_reviews = select(reviews.c.id).where(reviews.c.created < idle.before)
    is_index, in_use = reviews.c.replay == "", _reviews_in_use(database, idle)
    counts = {
        "tables": sweep(idle.tables(), deletion.delete_tables),
        "pads": sweep(idle.pads(), deletion.delete_pads),
        "clubs": sweep(idle.clubs(), deletion.delete_clubs),
        "records": sweep(idle.records(), deletion.delete_records),
        "reviews": sweep(old_reviews.where(~is_index), deletion.delete_reviews, in_use),
        "practice_logs": sweep(idle.practice_logs(), deletion.delete_attempts),
        "devices": sweep(idle.devices(), deletion.delete_devices),
    }
    if not dry_run:
        sweep(old_reviews.where(is_index), deletion.delete_reviews, in_use)
        sweep(idle.links(), deletion.delete_links)
        sweep(idle.deleted(), deletion.delete_grants)
        database.erase_deleted()
    return counts


def _take_turn(database: Database, step: Callable[[Connection], None]) -> None:
    """Run one small transaction, and then leave the database to the server for a while."""
    started = time.monotonic()
    try:
        transaction(database.writing, step)
    except IntegrityError:
        # A move has arrived at one of these tables, which the second look finds in use.
        transaction(database.writing, step)
    # A writer that waits for SQLite only polls, and would seldom find it free between two steps.
    time.sleep(time.monotonic() - started)


def _reviews_in_use(database: Database, idle: _Idle) -> set[str]:
    """Name the reviews that belong to the records which are kept."""
    names: set[str] = set()
    with database.reading.connect() as db:
        for name in db.scalars(select(records.c.id).except_(idle.records())).all():
            with suppress(GinromiError):
                text = db.scalar(select(records.c.text).filter_by(id=name)) or ""
                names.update(read_record(text).review_names(name))
    return names
