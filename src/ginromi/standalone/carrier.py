"""The carrier for a browser's one thread, on which a review must keep out of the player's way."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from ginromi.app.core.carrier import Carrier

_T = TypeVar("_T")


@dataclass(kw_only=True)
class DeviceCarrier(Carrier):
    _users: int = 0
    _released: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def idle(self) -> bool:
        return not self._users

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Hold reviews back, while a request is being answered or a running match is open."""
        self._users += 1
        try:
            yield
        finally:
            self._users -= 1
            self._released.set()

    async def when_idle(self, work: Callable[..., _T], *args: object) -> _T:
        # Messages that arrived during the last step are read first.
        await asyncio.sleep(0.005)
        while not self.idle:
            self._released.clear()
            await self._released.wait()
            await asyncio.sleep(0.005)
        return work(*args)
