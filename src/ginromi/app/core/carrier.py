"""What the application needs from the program that runs it."""

import asyncio
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from ginromi.game.moves import Move
from ginromi.game.view import View
from ginromi.notation.players import Player

from .store import Store

_T = TypeVar("_T")

BOT_PAUSE = 0.7


@dataclass(frozen=True)
class Limits:
    """These bound the sockets of one seat, the work that may wait, and the length of a log."""

    seat_sockets: int = 8
    bot_queue: int = 200
    review_queue: int = 60
    entries: int = 50_000
    answers: int = 20_000
    """One player's practice log holds this many."""
    idle_seconds: int = 600
    """A table that has not changed for this long leaves memory."""


@dataclass(kw_only=True)
class Carrier:
    """The program that runs the application, as the application sees it.

    It supplies the store, the limits and the clock, and runs slow work. This base class runs that
    work on the event loop's own thread, and the server's subclass on other threads.
    """

    store: Store
    limits: Limits = field(default_factory=Limits)
    bot_pause: float = 0.0
    """At the normal pace, a bot's move takes at least this many seconds."""
    own_bots: Mapping[str, Callable[[Player, View], Move]] = field(default_factory=dict)
    """These bots are offered beside the levels, each under its name."""
    own_versions: Mapping[str, str | None] = field(default_factory=dict)
    """For those of them that are built in, this is the version of their play, for the record."""
    clock: Callable[[], float] = time.time

    async def compute(self, work: Callable[..., _T], *args: object) -> _T:
        """Run slow work that does no I/O, after letting other ready tasks run."""
        await asyncio.sleep(0)
        return work(*args)

    async def think(self, work: Callable[..., _T], *args: object) -> _T:
        """Work out a bot's move or a hint, for which a player is waiting."""
        return await self.compute(work, *args)

    async def when_idle(self, work: Callable[..., _T], *args: object) -> _T:
        """Run one step of a review. This has the lowest priority, and should delay no move."""
        return await self.compute(work, *args)

    def charge_replay(self, entries: int) -> None:
        """Count the replay of a log with this many entries against the caller's rate limit.

        It is called before the replay, and may refuse it by raising. This base class has no limit.
        """
