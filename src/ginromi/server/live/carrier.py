"""The server's carrier does slow work on threads, so that the event loop keeps serving."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from typing import TypeVar

from ginromi.app.core.carrier import Carrier
from ginromi.app.core.store import Store
from ginromi.bots.spec import player_of
from ginromi.server.process import metrics
from ginromi.server.process.settings import Settings

from .bot_pool import BotPool

_T = TypeVar("_T")

CHARGE_REPLAY = ContextVar[Callable[[int], None] | None]("charge_replay", default=None)
"""Holds the function that counts a log's replay against the current client's rate limit.

The guard sets it for each request and socket.
"""


class ThreadedCarrier(Carrier):
    def __init__(self, store: Store, settings: Settings) -> None:
        self._pool = BotPool(settings.bots, settings.move_seconds)
        threads = max(2, (os.cpu_count() or 1) // settings.workers)
        self._bot_threads = ThreadPoolExecutor(threads, "bots")
        super().__init__(
            store=store,
            limits=settings.limits,
            bot_pause=settings.bot_pause,
            own_bots=dict.fromkeys(settings.bots, self._pool.choose),
            own_versions={name: player_of(spec, 0).weights for name, spec in settings.bots.items()},
        )

    async def compute(self, work: Callable[..., _T], *args: object) -> _T:
        return await asyncio.to_thread(work, *args)

    async def think(self, work: Callable[..., _T], *args: object) -> _T:
        with metrics.THINKING.track_inprogress(), metrics.THINKING_SECONDS.time():
            return await asyncio.get_running_loop().run_in_executor(self._bot_threads, work, *args)

    def charge_replay(self, entries: int) -> None:
        if charge := CHARGE_REPLAY.get():
            charge(entries)

    def close(self) -> None:
        self._pool.close()
        self._bot_threads.shutdown(wait=False, cancel_futures=True)
