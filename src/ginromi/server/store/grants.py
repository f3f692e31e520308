"""Reads and changes grants, and deletes what has lost its last owner."""

import json
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

from sqlalchemy import (
    Connection,
    Select,
    and_,
    bindparam,
    delete,
    func,
    insert,
    literal,
    select,
    text,
    update,
)

from ginromi.app.core import store
from ginromi.app.core.errors import AccessChangedError
from ginromi.app.core.grants import Grant, Subject

from . import deletion
from .schema import club_entries, devices, entries, grants, pad_edits, summaries
from .statements import is_wanted, rows_with, upsert

_CLUBS_OWN = select(club_entries).filter_by(game=0).subquery()
_LOG_NAMES = {"table": entries.c.table_id, "pad": pad_edits.c.pad_id, "club": _CLUBS_OWN.c.club}
# This runs every second for every connected seat, so only the few that are lost come back.
_WITHDRAWN = """
    SELECT {index} FROM {rows} WHERE NOT EXISTS (
        SELECT 1 FROM grants
        WHERE name = {0} AND seat = CAST({1} AS integer) AND holder = CASE
            WHEN {3} IS NULL THEN {2} ELSE (SELECT player FROM devices WHERE key_hash = {3})
        END
    )
"""
_WITHDRAWN_IN = {
    "sqlite": _WITHDRAWN.format(
        *(f"json_extract(value, '$[{at}]')" for at in range(4)),
        index="key",
        rows="json_each(:seats)",
    ),
    "postgresql": _WITHDRAWN.format(
        *(f"(value ->> {at})" for at in range(4)),
        index="ordinality - 1",
        rows="jsonb_array_elements(CAST(:seats AS jsonb)) WITH ORDINALITY",
    ),
}


def held(
    db: Connection, subject: Subject, holders: Collection[str], name: str | None
) -> list[Grant]:
    query = _held(subject, named=name is not None)
    return [Grant(*row) for row in rows_with(db, query, holders, name=name)]


def listed(db: Connection, subject: Subject, holders: Collection[str]) -> list[store.Listed]:
    rows = rows_with(db, _listed(subject), holders)
    return [store.Listed(Grant(*row[:-1]), row.text) for row in rows]


def withdrawn(db: Connection, seats: Sequence[store.ConnectedSeat]) -> list[int]:
    return list(db.scalars(text(_WITHDRAWN_IN[db.dialect.name]), {"seats": json.dumps(seats)}))


@cache
def _held(subject: Subject, *, named: bool) -> Select[*tuple[Any, ...]]:
    query = select(grants).where(grants.c.subject == subject, is_wanted(grants.c.holder))
    return query.where(grants.c.name == bindparam("name")) if named else query


@cache
def _listed(subject: Subject) -> Select[*tuple[Any, ...]]:
    log = _LOG_NAMES[subject]
    length = (
        select(func.max(log.table.c.position) + 1).where(log == grants.c.name).correlate(grants)
    )
    current = and_(
        summaries.c.name == grants.c.name, summaries.c.length == length.scalar_subquery()
    )
    query = _held(subject, named=False).add_columns(summaries.c.text)
    return query.outerjoin_from(grants, summaries, current)


def keep_summary(db: Connection, kept: store.KeepSummary) -> None:
    log = _LOG_NAMES[kept.subject]
    if db.scalar(select(log).where(log == kept.name, log.table.c.position == 0)):
        row = {"name": kept.name, "length": kept.length, "text": kept.text}
        upsert(db, summaries, row, ("length", "text"))


def apply(db: Connection, change: store.GrantChange) -> None:
    match change:
        case store.PutGrant(grant):
            upsert(db, grants, grant._asdict(), ("role", "time", "note"))
        case store.CopyGrants(table, rematch):
            new = {"name": literal(rematch), "note": literal("")}
            rows = select(*(new.get(each.name, each) for each in grants.c))
            rows = rows.where(grants.c.name == table)
            db.execute(insert(grants).from_select(list(grants.c), rows))
        case store.Withdraw(_, name, seat, holder):
            whose = {} if holder is None else {"holder": holder}
            db.execute(delete(grants).filter_by(name=name, seat=seat, **whose))
        case store.WithdrawLinks(club, role, for_one_game):
            which = grants.c.seat != 0 if for_one_game else grants.c.seat == 0
            db.execute(delete(grants).filter_by(name=club, role=role).where(which))
        case store.ExpectGrant(Grant(holder, _, name, seat, role)):
            same = select(grants.c.role).filter_by(holder=holder, name=name, seat=seat)
            if db.scalar(same) != role:
                raise AccessChangedError
        case store.ExpectDevice(key_hash, player):
            if db.scalar(select(devices.c.player).filter_by(key_hash=key_hash)) != player:
                raise AccessChangedError


def delete_ownerless(db: Connection, withdrawals: Sequence[store.Withdraw]) -> bool:
    """Delete what these withdrawals have left without an owner, and tell whether there was any."""
    deleted = False
    for subject, name, _, _, reviews in withdrawals:
        if not db.scalar(select(grants.c.name).filter_by(name=name, role="owner").limit(1)):
            deletion.DELETE[subject](db, [name])
            deletion.delete_reviews(db, reviews)
            db.execute(update(grants).filter_by(name=name).values(note=""))
            deleted = True
    return deleted
