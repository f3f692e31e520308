"""Keeps this process's tables abreast of the other processes, and puts idle ones to sleep."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

from . import metrics
from .errors import StaleError, StorageError
from .store import logs, presence
from .store.database import News
from .store.seats import SeatAt
from .tables import Tables

_ROUND_SECONDS = 1
_HEARTBEAT_SECONDS = presence.FORGOTTEN_SECONDS / 3
_log = logging.getLogger(__name__)


class Watch:
    def __init__(self, tables: Tables) -> None:
        self._tables, self._store = tables, tables.store
        self._behind: dict[str, int] = {}
        self._rung = asyncio.Event()
        self._published: set[SeatAt] = set()
        self._published_at = 0.0
        self._store.follow(self._hear)
        self._tasks = [asyncio.create_task(_for_ever(step)) for step in (self._answer, self._round)]

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(StaleError, StorageError):
            await self._publish(set())

    def _hear(self, news: News) -> None:
        for name, length in news.items():
            if (table := self._tables.live.get(name)) and table.position < length:
                self._behind[name] = length
                self._rung.set()

    async def _answer(self) -> None:
        await self._rung.wait()
        self._rung.clear()
        behind, self._behind = self._behind, {}
        await self._catch_up(behind)

    async def _round(self) -> None:
        await asyncio.sleep(_ROUND_SECONDS)
        tables = list(self._tables.live.values())
        for table in tables:
            table.sleep_if_idle()
        metrics.TABLES.set(sum(table.awake for table in tables))
        # News can be lost, so every table's log is looked at as well.
        await self._catch_up(self._tables.live)
        await self._publish({SeatAt(each.id, at) for each in tables for at in each.connected_here})
        before = self._tables.elsewhere
        self._tables.elsewhere = await self._store.read(presence.elsewhere)
        for name in {at.table for at in before ^ self._tables.elsewhere}:
            if (changed := self._tables.live.get(name)) and changed.connected_here:
                changed.publish()

    async def _catch_up(self, names: Iterable[str]) -> None:
        # Position 0 is a table that is still being opened, or whose visitor has no seat.
        tables = {
            name: table
            for name in names
            if (table := self._tables.live.get(name)) and table.position
        }
        positions = {name: table.position for name, table in tables.items()}
        if positions:
            for name, log in (await self._store.read(logs.tails, positions)).items():
                try:
                    tables[name].hear(positions[name], log)
                except ValueError:
                    _log.exception("The log of table %s cannot be replayed", name)

    async def _publish(self, connected: set[SeatAt]) -> None:
        due = connected and time.monotonic() > self._published_at + _HEARTBEAT_SECONDS
        if due or connected != self._published:
            await self._store.write(presence.publish, connected)
            self._published, self._published_at = connected, time.monotonic()


async def _for_ever(step: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await step()
        except (StaleError, StorageError):
            pass  # The store has logged it, and the next round makes up for it.
        except Exception:
            _log.exception("A look at the other processes failed")
