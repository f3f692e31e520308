"""The tables in this process's memory, and the bots that play at them."""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import Context

from .errors import StaleError, StorageError
from .opponents import Opponents
from .settings import Settings
from .store import Store
from .store.seats import SeatAt
from .table import Table
from .thinker import Thinker

_RETRY_SECONDS = 1
_log = logging.getLogger(__name__)


class Tables:
    """A table is in memory only while somebody is at it, or its bot is moving."""

    def __init__(self, store: Store, thinker: Thinker, settings: Settings) -> None:
        self.store, self.thinker, self.limits = store, thinker, settings.limits
        self.opponents = Opponents(settings.bots, settings.move_seconds)
        self.live: dict[str, Table] = {}
        self.elsewhere: set[SeatAt] = set()
        """The seats that are connected to other processes."""
        self._bot_pause = settings.bot_pause
        self._visitors = Counter[str]()
        self._attendants: dict[str, asyncio.Task[None]] = {}

    @contextmanager
    def visit(self, name: str) -> Iterator[Table]:
        if name not in self.live:
            self.live[name] = Table(name, self)
        self._visitors[name] += 1
        try:
            yield self.live[name]
        finally:
            self._visitors[name] -= 1
            if not self._visitors[name]:
                del self._visitors[name], self.live[name]

    def attend(self, name: str) -> None:
        """Wake the table if it sleeps, and have its bot play if it is its turn."""
        if name not in self._attendants:
            self._attendants[name] = asyncio.create_task(self._attend(name), context=Context())

    async def close(self) -> None:
        tasks = list(self._attendants.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self.opponents.close()

    async def _attend(self, name: str) -> None:
        try:
            with self.visit(name) as table:
                while await self._bot_move(table):
                    pass
        finally:
            del self._attendants[name]

    async def _bot_move(self, table: Table) -> bool:
        """Play one move; gives whether there may be another."""
        try:
            state = await table.current()
            if not (player := state.bot_to_move):
                return False
            if not self.opponents.knows(player.name):
                _log.warning("A match waits for the bot %s, which --bot must name", player.name)
                return False
            view = state.match.view(state.match.turn)
            thinking = self.thinker.think(self.opponents.choose, player, view)
            entry, _ = await asyncio.gather(thinking, asyncio.sleep(self._bot_pause))
            await table.play_bot(state.position, entry)
        except (StaleError, StorageError):
            await asyncio.sleep(_RETRY_SECONDS)
            return bool(table.connected_here)
        return True
