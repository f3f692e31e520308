"""Reads and changes grants, and deletes what has lost its last owner."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, and_, delete, func, insert, literal, select, update

from ginromi.app.core import store
from ginromi.app.core.errors import AccessChangedError
from ginromi.app.core.grants import Grant, Subject

from . import deletion
from .schema import devices, entries, grants, pad_edits, summaries
from .statements import rows_with, upsert

_LOG_NAMES = {"table": entries.c.table_id, "pad": pad_edits.c.pad_id}


def held(
    db: Connection, subject: Subject, holders: Collection[str], name: str | None
) -> list[Grant]:
    query = select(grants).filter_by(subject=subject, **({} if name is None else {"name": name}))
    return [Grant(*row) for row in rows_with(db, query, grants.c.holder, holders)]


def listed(db: Connection, subject: Subject, holders: Collection[str]) -> list[store.Listed]:
    log = _LOG_NAMES[subject]
    length = (
        select(func.max(log.table.c.position) + 1).where(log == grants.c.name).correlate(grants)
    )
    current = and_(
        summaries.c.name == grants.c.name, summaries.c.length == length.scalar_subquery()
    )
    query = select(grants, summaries.c.text).outerjoin_from(grants, summaries, current)
    rows = rows_with(db, query.where(grants.c.subject == subject), grants.c.holder, holders)
    return [store.Listed(Grant(*row[:-1]), row.text) for row in rows]


def seat_holders(db: Connection, tables: Collection[str]) -> set[tuple[str, str, int]]:
    query = select(grants.c.holder, grants.c.name, grants.c.seat)
    return {
        (holder, name, seat) for holder, name, seat in rows_with(db, query, grants.c.name, tables)
    }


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
