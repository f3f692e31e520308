"""The queue for work that a player at a table is waiting for: bots' moves and hints."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from . import metrics
from .errors import BusyError

_T = TypeVar("_T")
_LONGEST_YIELD_SECONDS = 1


class Thinker:
    def __init__(self, threads: int, longest_queue: int) -> None:
        self._threads = ThreadPoolExecutor(threads, "thinker")
        self._longest_queue = longest_queue
        self._queued = 0
        self._quiet = asyncio.Event()
        self._quiet.set()

    def check_room(self) -> None:
        """For new work. A running match is never refused its bot's move."""
        if self._queued >= self._longest_queue:
            raise BusyError("bots")

    async def think(self, work: Callable[..., _T], *args: object) -> _T:
        self._queued += 1
        self._quiet.clear()
        try:
            with metrics.THINKING.track_inprogress(), metrics.THINKING_SECONDS.time():
                return await asyncio.get_running_loop().run_in_executor(self._threads, work, *args)
        finally:
            self._queued -= 1
            if not self._queued:
                self._quiet.set()

    async def give_way(self) -> None:
        """Wait for a gap in the queue, though not for ever: a busy server may have none."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._quiet.wait(), _LONGEST_YIELD_SECONDS)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
