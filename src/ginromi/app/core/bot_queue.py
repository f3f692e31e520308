"""The queue for work that a player at a table is waiting for: bots' moves and hints."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from .carrier import Carrier
from .errors import BusyError

_T = TypeVar("_T")
_LONGEST_WAIT_SECONDS = 1


class BotQueue:
    def __init__(self, carrier: Carrier) -> None:
        self._carrier = carrier
        self._length = 0
        self._empty = asyncio.Event()
        self._empty.set()

    def check_room(self) -> None:
        """Raise `BusyError` if the queue is full.

        Hints, analyses, drills and new matches against a bot check this. A bot's move in a running
        match does not, so it is never refused.
        """
        if self._length >= self._carrier.limits.bot_queue:
            raise BusyError("bots")

    async def run(self, work: Callable[..., _T], *args: object) -> _T:
        self._length += 1
        self._empty.clear()
        try:
            return await self._carrier.think(work, *args)
        finally:
            self._length -= 1
            if not self._length:
                self._empty.set()

    async def wait_for_gap(self) -> None:
        """Wait until the queue is empty, though not for ever: on a busy server it never is."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._empty.wait(), _LONGEST_WAIT_SECONDS)
