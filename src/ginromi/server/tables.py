"""The tables in this process's memory, and the bots that play at them."""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from ginromi import bots
from ginromi.game.moves import Move
from ginromi.game.view import View, check_move
from ginromi.text.players import Player

from .errors import StaleError, StorageError, TableFullError
from .limits import Limits
from .state import Entry, Kind
from .store import Store
from .store.seats import SeatAt
from .table import Table
from .thinker import Thinker

_RETRY_SECONDS = 1
_log = logging.getLogger(__name__)


class Tables:
    """A table is in memory only while somebody is at it, or its bot is moving."""

    def __init__(self, store: Store, thinker: Thinker, limits: Limits, bot_pause: float) -> None:
        self.store, self.thinker, self.limits = store, thinker, limits
        self.live: dict[str, Table] = {}
        self.elsewhere: set[SeatAt] = set()
        """The seats that are connected to other processes."""
        self._bot_pause = bot_pause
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
            self._attendants[name] = asyncio.create_task(self._attend(name))

    async def close(self) -> None:
        tasks = list(self._attendants.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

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
            thinking = self.thinker.think(_choose, player, state.match.view(state.match.turn))
            entry, _ = await asyncio.gather(thinking, asyncio.sleep(self._bot_pause))
            await table.play_bot(state.position, entry)
        except (StaleError, StorageError):
            await asyncio.sleep(_RETRY_SECONDS)
            return bool(table.connected_here)
        except TableFullError:
            return False
        return True


def _choose(player: Player, view: View) -> Entry:
    """The bot's move, or its forfeit if it has no legal one to give."""
    try:
        move = bots.create(player.name, seed=player.seed).choose(view)
        return Entry(Kind.MOVED, view.seat, str(check_move(view, Move.parse(str(move)))))
    except Exception as error:
        # Its message could name the bot's cards.
        _log.error("The bot %s failed with %s", player.name, type(error).__name__)
        return Entry(Kind.FORFEITED, view.seat, "the bot failed")
