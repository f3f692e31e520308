"""Implements the store of players that `app/player/store.py` describes, in SQL."""

import json
from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection, case, delete, exists, insert, select, tuple_, update

from ginromi.app.core.errors import AccessChangedError
from ginromi.app.core.grants import Grant
from ginromi.app.core.store import ExpectDevice, MoveAttempts, PutGrant
from ginromi.app.player.store import Device, DeviceLink

from . import attempts, deletion
from .grants import apply
from .schema import device_links, devices, grants, seats, spent_tickets
from .statements import is_wanted, rows_with, upsert
from .transactions import Transactions

_T = TypeVar("_T")
_DEVICE = select(devices).where(is_wanted(devices.c.key_hash))
_DEVICES = select(devices).where(is_wanted(devices.c.player)).order_by(devices.c.key_hash)
_LINK = select(device_links).where(is_wanted(device_links.c.token_hash))


class SqlPlayers:
    def __init__(self, database: Transactions) -> None:
        self._database = database

    async def device(self, key_hash: str) -> Device | None:
        rows = await self._database.read(rows_with, _DEVICE, [key_hash])
        return Device(*rows[0]) if rows else None

    async def devices_of(self, player: str) -> list[Device]:
        return [Device(*row) for row in await self._database.read(rows_with, _DEVICES, [player])]

    async def note_device(self, device: Device) -> Device:
        return await self._database.write(_note_device, device)

    async def link(self, token_hash: str) -> DeviceLink | None:
        rows = await self._database.read(rows_with, _LINK, [token_hash])
        return DeviceLink(*rows[0]) if rows else None

    async def add_link(self, by: ExpectDevice, link: DeviceLink) -> None:
        await self._write(by, lambda db: db.execute(insert(device_links).values(link._asdict())))

    async def use_link(self, by: ExpectDevice, link: DeviceLink) -> None:
        await self._write(by, lambda db: _use_link(db, by, link))

    async def sign_out(self, by: ExpectDevice, key_hash: str) -> bool:
        return await self._write(by, lambda db: _sign_out(db, by.player, key_hash))

    async def delete(self, by: ExpectDevice) -> None:
        await self._write(by, lambda db: _delete(db, by.player))
        await self._database.erase_deleted()

    async def _write(self, by: ExpectDevice, change: Callable[[Connection], _T]) -> _T:
        def checked(db: Connection) -> _T:
            apply(db, by)
            return change(db)

        return await self._database.write(checked)


def _note_device(db: Connection, device: Device) -> Device:
    row = db.execute(select(devices).filter_by(key_hash=device.key_hash)).first()
    if row and row.player is None:
        return Device(*row)
    upsert(db, devices, device._asdict(), ("label", "seen"))
    return device._replace(player=row.player) if row else device


def _use_link(db: Connection, by: ExpectDevice, link: DeviceLink) -> None:
    unchanged = update(device_links).filter_by(**link._asdict())
    if not db.execute(unchanged.values(used_by=by.key_hash)).rowcount:
        raise AccessChangedError
    both = delete(grants).where(grants.c.holder.in_([by.player, link.player])).returning(grants)
    held = [Grant(*row) for row in db.execute(both)]
    # Where both hold the same thing, the better grant comes later, and replaces the other.
    for grant in sorted(held, key=_preference):
        apply(db, PutGrant(grant._replace(holder=link.player)))
    attempts.move(db, MoveAttempts(by.player, link.player))
    for table in devices, device_links:
        db.execute(update(table).filter_by(player=by.player).values(player=link.player))


def _preference(grant: Grant) -> tuple[int, bool, int]:
    """Of two equal grants to a review, the one that knows the review's table is better."""
    return grant.rank, bool(json.loads(grant.note or "{}").get("table")), grant.time


def _sign_out(db: Connection, player: str, key_hash: str) -> bool:
    own = select(devices.c.key_hash).filter_by(player=player)
    if not db.scalar(own.where(devices.c.key_hash != key_hash).limit(1)):
        return False
    leaving = update(devices).filter_by(player=player, key_hash=key_hash)
    db.execute(leaving.values(player=None, label=""))
    db.execute(update(device_links).filter_by(player=player).values(expires=None))
    mine = grants.alias()
    usable = select(mine.c.name, mine.c.seat).where(
        mine.c.holder == player, mine.c.role != "reader"
    )
    shared = tuple_(grants.c.name, grants.c.seat).in_(usable), grants.c.holder != player
    db.execute(delete(grants).filter_by(subject="table").where(*shared))
    db.execute(update(grants).filter_by(role="writer").where(*shared).values(role="reader"))
    clubs = grants.c.name.in_(usable.with_only_columns(mine.c.name))
    db.execute(delete(grants).filter_by(subject="club").where(clubs, grants.c.seat != 0))
    # A link that moves a seat would hand it on, and so would the repeat of a claim.
    moving = tuple_(seats.c.table_id, seats.c.seat).in_(usable), seats.c.ticket_hash.is_not(None)
    why = case((seats.c.claim_hash.is_(None), "cancelled"), else_="used")
    spent = select(seats.c.ticket_hash, seats.c.table_id, why).where(*moving)
    db.execute(insert(spent_tickets).from_select(list(spent_tickets.c), spent))
    db.execute(update(seats).where(*moving).values(ticket_hash=None))
    return True


def _delete(db: Connection, player: str) -> None:
    if db.scalar(select(exists().where(grants.c.holder == player))):
        raise AccessChangedError
    db.execute(update(devices).filter_by(player=player).values(player=None, label=""))
    db.execute(delete(device_links).filter_by(player=player))
    deletion.delete_attempts(db, [player])
