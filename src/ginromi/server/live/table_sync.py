"""Keeps this process's tables in step with the other processes, and unloads idle ones."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

from ginromi.app.application import Application
from ginromi.app.core.errors import RequestError, StaleError, StorageError
from ginromi.server.process import metrics
from ginromi.server.store import presence, tables
from ginromi.server.store.database import LogLengths
from ginromi.server.store.transactions import Transactions

_POLL_SECONDS = 1
_HEARTBEAT_SECONDS = presence.EXPIRY_SECONDS / 3
_log = logging.getLogger(__name__)


class TableSync:
    def __init__(self, app: Application, database: Transactions) -> None:
        self._app, self._database = app, database
        self._live, self._reviews = app.live, app.reviews
        self._behind: set[str] = set()
        self._notified = asyncio.Event()
        self._published: set[tuple[str, int]] = set()
        self._published_at = 0.0
        database.listen(self._notify)
        self._tasks = [asyncio.create_task(_for_ever(step)) for step in (self._follow, self._poll)]

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(StaleError, StorageError):
            await self._publish_presence(set())

    def _notify(self, lengths: LogLengths) -> None:
        for name, length in lengths.items():
            if (table := self._live.tables.get(name)) and table.position < length:
                self._behind.add(name)
                self._notified.set()

    async def _follow(self) -> None:
        await self._notified.wait()
        self._notified.clear()
        behind, self._behind = self._behind, set()
        await self._catch_up(behind)

    async def _poll(self) -> None:
        await asyncio.sleep(_POLL_SECONDS)
        live = list(self._live.tables.values())
        for table in live:
            table.unload_if_idle()
        metrics.TABLES.set(sum(table.loaded for table in live))
        metrics.REVIEWING.set(len(self._reviews.waiting))
        # A notification can be lost, so every table's log is looked at as well.
        await self._catch_up(self._live.tables)
        await self._publish_presence(
            {(each.name, at) for each in live for at in each.connected_here}
        )
        self._live.set_connected_elsewhere(await self._database.read(presence.elsewhere))
        await self._app.dismiss_withdrawn(
            RequestError("revoked", "connect again, if you still may")
        )

    async def _catch_up(self, names: Iterable[str]) -> None:
        # A table at position 0 is still being loaded.
        found = {
            name: table
            for name in names
            if (table := self._live.tables.get(name)) and table.position
        }
        positions = {name: table.position for name, table in found.items()}
        if positions:
            for name, log in (await self._database.read(tables.tails, positions)).items():
                try:
                    found[name].apply_committed(positions[name], log)
                except ValueError:
                    _log.exception("The log of table %s cannot be replayed", name)

    async def _publish_presence(self, connected: set[tuple[str, int]]) -> None:
        due = connected and time.monotonic() > self._published_at + _HEARTBEAT_SECONDS
        if due or connected != self._published:
            await self._database.write(presence.publish, connected)
            self._published, self._published_at = connected, time.monotonic()


async def _for_ever(step: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await step()
        except (StaleError, StorageError):
            pass  # The store has logged it, and the next poll makes up for it.
        except Exception:
            _log.exception("A look at the other processes failed")
