"""Implements the store of players that `app/player/store.py` describes, in SQL."""

import time
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import (
    Connection,
    Executable,
    Table,
    and_,
    case,
    delete,
    func,
    insert,
    select,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite

from ginromi.app.core.errors import StaleError
from ginromi.app.player.store import Deletion, Device, DeviceLink, HeldLog, Holding, HoldingKind

from . import deletion
from .schema import (
    device_links,
    devices,
    entries,
    holdings,
    pad_edits,
    revoked_secrets,
    seats,
    spent_tickets,
    summaries,
)
from .transactions import Transactions


class SqlPlayers:
    def __init__(self, database: Transactions) -> None:
        self._database = database

    async def device(self, key_hash: str) -> Device | None:
        rows = await self._rows(select(devices).filter_by(key_hash=key_hash))
        return Device(*rows[0]) if rows else None

    async def devices(self, player: str) -> list[Device]:
        query = select(devices).filter_by(player=player).order_by(devices.c.key_hash)
        return [Device(*row) for row in await self._rows(query)]

    async def put_device(self, device: Device) -> None:
        await self._database.append(_upsert, devices, [device._asdict()], ("label", "seen"))

    async def holdings(self, holder: str, *kinds: HoldingKind) -> list[Holding]:
        query = select(holdings).filter_by(holder=holder).where(holdings.c.kind.in_(kinds))
        return [Holding(*row) for row in await self._rows(query)]

    async def holding(self, holder: str, name: str) -> list[Holding]:
        query = select(holdings).filter_by(holder=holder, name=name)
        # PostgreSQL refuses to even compare text that has a NUL in it.
        return [Holding(*row) for row in await self._rows(query)] if name.isprintable() else []

    async def holders(self, name: str) -> list[Holding]:
        return [Holding(*row) for row in await self._rows(select(holdings).filter_by(name=name))]

    async def hold(self, holding: Holding) -> None:
        await self._database.append(_upsert, holdings, [holding._asdict()], ("time", "note"))

    async def held_tables(self, player: str) -> list[HeldLog]:
        length = select(func.max(entries.c.position) + 1).filter_by(table_id=seats.c.table_id)
        held = (
            select(
                seats.c.table_id.label("name"),
                seats.c.seat,
                length.scalar_subquery().label("length"),
            )
            .join_from(holdings, seats, seats.c.secret_hash == holdings.c.name)
            .where(holdings.c.holder == player, holdings.c.kind == "seat")
        )
        return await self._with_summaries(held)

    async def held_pads(self, player: str) -> list[HeldLog]:
        length = select(func.max(pad_edits.c.position) + 1).filter_by(pad_id=holdings.c.name)
        writes = case((holdings.c.kind == "pad", 1), else_=0).label("seat")
        held = select(holdings.c.name, writes, length.scalar_subquery().label("length")).where(
            holdings.c.holder == player, holdings.c.kind.in_(["pad", "followed_pad"])
        )
        return await self._with_summaries(held)

    async def keep_summary(self, name: str, length: int, summary: str) -> None:
        row = {"name": name, "length": length, "text": summary}
        await self._database.append(_upsert, summaries, [row], ("length", "text"))

    async def is_revoked(self, secret_hash: str) -> bool:
        return bool(await self._rows(select(revoked_secrets).filter_by(secret_hash=secret_hash)))

    async def add_link(self, link: DeviceLink) -> None:
        await self._database.write(Connection.execute, insert(device_links).values(link._asdict()))

    async def link(self, token_hash: str) -> DeviceLink | None:
        rows = await self._rows(select(device_links).filter_by(token_hash=token_hash))
        return DeviceLink(*rows[0]) if rows else None

    async def use_link(self, link: DeviceLink, device: Device) -> None:
        await self._database.write(_use_link, link, device)

    async def sign_out(self, player: str, key_hashes: Collection[str]) -> None:
        await self._database.write(_sign_out, player, key_hashes)

    async def delete(self, player: str, unwanted: Deletion) -> None:
        await self._database.write(_delete, player, unwanted)

    async def _with_summaries(self, held: Any) -> list[HeldLog]:
        logs = held.subquery()
        current = and_(summaries.c.name == logs.c.name, summaries.c.length == logs.c.length)
        query = select(logs, summaries.c.text).outerjoin(summaries, current).order_by(logs.c.seat)
        return [HeldLog(*row) for row in await self._rows(query)]

    async def _rows(self, query: Executable) -> Sequence[Any]:
        return await self._database.read(lambda db: db.execute(query).all())


def revoked_since(db: Connection, milliseconds: int) -> set[tuple[str, int]]:
    query = select(revoked_secrets).where(revoked_secrets.c.time >= milliseconds)
    return {(secret_hash, at) for secret_hash, at in db.execute(query)}


def _upsert(
    db: Connection, table: Table, rows: Sequence[dict[str, Any]], replaced: Collection[str]
) -> None:
    statement = sqlite.insert(table) if db.dialect.name == "sqlite" else postgresql.insert(table)
    changes = {name: statement.excluded[name] for name in replaced}
    if rows:
        db.execute(
            statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes),
            rows,
        )


def _use_link(db: Connection, link: DeviceLink, device: Device) -> None:
    unchanged = update(device_links).filter_by(**link._asdict())
    if not db.execute(unchanged.values(used_by=device.key_hash)).rowcount:
        raise StaleError
    old = db.scalar(select(devices.c.player).filter_by(key_hash=device.key_hash))
    if old in (None, link.player):
        raise StaleError
    moved = db.execute(delete(holdings).filter_by(holder=old).returning(holdings)).mappings()
    _upsert(db, holdings, [{**row, "holder": link.player} for row in moved], ["time"])
    for table in devices, device_links:
        db.execute(update(table).filter_by(player=old).values(player=link.player))


def _sign_out(db: Connection, player: str, key_hashes: Collection[str]) -> None:
    leaving = update(devices).filter_by(player=player).where(devices.c.key_hash.in_(key_hashes))
    db.execute(leaving.values(player=None, label=""))
    db.execute(update(device_links).filter_by(player=player).values(expires=None))
    held = select(holdings.c.name).filter_by(holder=player, kind="seat").correlate(None)
    hashes, now = list(db.scalars(held)), int(1000 * time.time())
    _upsert(db, revoked_secrets, [{"secret_hash": each, "time": now} for each in hashes], ["time"])
    db.execute(delete(holdings).where(holdings.c.name.in_(held), holdings.c.holder != player))
    # A link that moves a seat would hand it on, and so would the repeat of a claim.
    moving = and_(seats.c.secret_hash.in_(held), seats.c.ticket_hash.is_not(None))
    why = case((seats.c.claim_hash.is_(None), "cancelled"), else_="used")
    spent = select(seats.c.ticket_hash, seats.c.table_id, why).where(moving)
    db.execute(insert(spent_tickets).from_select(list(spent_tickets.c), spent))
    db.execute(update(seats).where(moving).values(ticket_hash=None))


def _delete(db: Connection, player: str, unwanted: Deletion) -> None:
    everyone = list(db.scalars(select(devices.c.key_hash).filter_by(player=player)))
    _sign_out(db, player, everyone)
    db.execute(delete(holdings).filter_by(holder=player))
    db.execute(delete(device_links).filter_by(player=player))
    deletion.delete_tables(db, unwanted.tables)
    deletion.delete_pads(db, unwanted.pads)
    deletion.delete_records(db, unwanted.records)
    deletion.delete_reviews(db, unwanted.reviews)
