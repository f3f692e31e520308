"""The tables in memory, and the bots that play at them."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from ginromi import bots
from ginromi.game.moves import Move
from ginromi.game.view import View, check_move
from ginromi.text.players import Player

from .errors import StaleError, StorageError
from .store import Store
from .table import Table

_T = TypeVar("_T")
_RETRY_SECONDS = 1
_log = logging.getLogger(__name__)


class Tables:
    """A table is in memory only while somebody is at it, or its bot is moving."""

    def __init__(self, store: Store, bot_pause: float) -> None:
        self.store = store
        self._bot_pause = bot_pause
        self._live: dict[str, Table] = {}
        self._visitors = Counter[str]()
        self._bots: dict[str, asyncio.Task[None]] = {}
        self._thinking = 0
        self._nobody_thinks = asyncio.Event()
        self._nobody_thinks.set()

    @contextmanager
    def visit(self, name: str) -> Iterator[Table]:
        if name not in self._live:
            self._live[name] = Table(name, self.store)
        self._visitors[name] += 1
        try:
            yield self._live[name]
        finally:
            self._visitors[name] -= 1
            if not self._visitors[name]:
                del self._visitors[name], self._live[name]

    def wake_bot(self, name: str) -> None:
        """Have the table's bot play, if it is its turn."""
        if name not in self._bots:
            self._bots[name] = asyncio.create_task(self._play_bot(name))

    async def think(self, work: Callable[..., _T], *args: object) -> _T:
        """Work that a player at a table is waiting for."""
        self._thinking += 1
        self._nobody_thinks.clear()
        try:
            return await asyncio.to_thread(work, *args)
        finally:
            self._thinking -= 1
            if not self._thinking:
                self._nobody_thinks.set()

    async def quiet(self) -> None:
        """Wait until no player is waiting for a bot or a hint."""
        await self._nobody_thinks.wait()

    async def close(self) -> None:
        tasks = list(self._bots.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self.store.close()

    async def _play_bot(self, name: str) -> None:
        try:
            with self.visit(name) as table:
                while await self._bot_move(table):
                    pass
        finally:
            del self._bots[name]

    async def _bot_move(self, table: Table) -> bool:
        """Play one move; gives whether there may be another."""
        try:
            state = await table.current()
            if not (player := state.bot_to_move):
                return False
            seat = state.match.turn
            thinking = self.think(_choose, player, state.match.view(seat))
            move, _ = await asyncio.gather(thinking, asyncio.sleep(self._bot_pause))
            if move is None:
                await table.forfeit(seat, state.position, "the bot failed")
            else:
                await table.move(seat, state.position, move)
        except StorageError:
            await asyncio.sleep(_RETRY_SECONDS)
            return bool(table.listeners)
        except StaleError:
            pass
        return True


def _choose(player: Player, view: View) -> str | None:
    """The bot's move, or `None` if it has no legal one to give."""
    try:
        move = bots.create(player.name, seed=player.seed).choose(view)
        return str(check_move(view, Move.parse(str(move))))
    except Exception as error:
        # Its message could name the bot's cards.
        _log.error("The bot %s failed with %s", player.name, type(error).__name__)
        return None
