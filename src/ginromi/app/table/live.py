"""Keeps the tables that are in use in memory, and has their bots move."""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import Context

from ginromi.engine import EngineError

from ..core.carrier import Carrier
from ..core.errors import NoSeatError, StaleError, StorageError
from .opponents import Opponents
from .state import TableState
from .table import Decision, Table

_RETRY_SECONDS = 1
_log = logging.getLogger(__name__)


class LiveTables:
    """A table is in memory only while somebody visits it, or its bot is moving."""

    def __init__(self, carrier: Carrier, opponents: Opponents) -> None:
        self.tables: dict[str, Table] = {}
        self._carrier, self._opponents = carrier, opponents
        self._visitors = Counter[str]()
        self._bot_tasks: dict[str, asyncio.Task[None]] = {}
        self._connected_elsewhere: set[tuple[str, int]] = set()

    @contextmanager
    def visit(self, name: str) -> Iterator[Table]:
        if name not in self.tables:
            table = Table(name, self._carrier, self._schedule_bot, self._connected_elsewhere)
            self.tables[name] = table
        self._visitors[name] += 1
        try:
            yield self.tables[name]
        finally:
            self._visitors[name] -= 1
            if not self._visitors[name]:
                del self._visitors[name], self.tables[name]

    async def latest(self, name: str) -> TableState:
        """Return a table's state, after reading what other processes have added to its log."""
        with self.visit(name) as table:
            return await table.latest()

    def set_connected_elsewhere(self, seats: set[tuple[str, int]]) -> None:
        """Learn which seats, by table and number, are connected to other processes."""
        changed = seats ^ self._connected_elsewhere
        self._connected_elsewhere ^= changed
        for name in {name for name, _ in changed}:
            if (table := self.tables.get(name)) and table.connected_here:
                table.publish()

    async def close(self) -> None:
        tasks = list(self._bot_tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _schedule_bot(self, name: str) -> None:
        if name not in self._bot_tasks:
            # In an empty context, the task's work is charged to nobody's request.
            self._bot_tasks[name] = asyncio.create_task(self._run_bot(name), context=Context())

    async def _run_bot(self, name: str) -> None:
        try:
            with self.visit(name) as table:
                while await self._play_bot_move(table):
                    pass
        finally:
            del self._bot_tasks[name]

    async def _play_bot_move(self, table: Table) -> bool:
        """Play one move if it is a bot's turn, and tell whether there may be another."""
        try:
            state = await table.current()
            if not (bot := state.bot_to_move):
                return False
            if not self._opponents.knows(bot.name):
                _log.warning("A match waits for the bot %s, which --bot must name", bot.name)
                return False
            thinking = self._opponents.move(bot, state.match.view(state.match.turn))
            entry, _ = await asyncio.gather(thinking, asyncio.sleep(table.bot_pause))

            async def decide(now: TableState) -> Decision | None:
                # Several processes may have worked out this turn, and the store keeps one move.
                return Decision(entry) if now.position == state.position else None

            await table.change(decide)
        except NoSeatError:
            return False  # The table has been deleted.
        except (StaleError, StorageError, EngineError) as error:
            if isinstance(error, EngineError):
                _log.error("A bot could not move: %s", error)
                table.report(error)
            await asyncio.sleep(_RETRY_SECONDS)
            return bool(table.connected_here)
        return True
