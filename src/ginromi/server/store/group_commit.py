"""Batches the appends to tables' logs.

All that arrive during one commit go into the next together, and so wait for the disk only once.
"""

import asyncio
import logging
from itertools import islice

from ginromi.app.core.errors import StaleError, StorageError
from ginromi.app.core.store import AddEntries

from . import tables
from .database import error_code
from .transactions import Transactions

_LARGEST_BATCH = 200  # PostgreSQL's notification of it must stay under 8,000 bytes.
_FULL_ENOUGH = 8
_GATHER_SECONDS = 0.005
_LOCK_TIMEOUT = "55P03"
_log = logging.getLogger(__name__)

_Waiting = tuple[AddEntries, asyncio.Future[None]]


class GroupCommit:
    def __init__(self, database: Transactions) -> None:
        self._database = database
        self._waiting: dict[str, _Waiting] = {}
        self._task: asyncio.Task[None] | None = None

    async def append(self, added: AddEntries) -> None:
        """Commit the entries, or raise `StaleError` if the log has grown past their position."""
        if added.table in self._waiting:
            raise StaleError
        done = asyncio.get_running_loop().create_future()
        self._waiting[added.table] = added, done
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._commit_all())
        await done

    async def close(self) -> None:
        if self._task:
            await self._task

    async def _commit_all(self) -> None:
        while self._waiting:
            names = list(islice(self._waiting, _LARGEST_BATCH))
            await self._commit([self._waiting.pop(name) for name in names])
            # On a busy server, a commit costs as much as a move does, however few it holds.
            if 0 < len(self._waiting) < _FULL_ENOUGH:
                await asyncio.sleep(_GATHER_SECONDS)

    async def _commit(self, batch: list[_Waiting]) -> None:
        refusal: type[StaleError | StorageError] = StaleError
        try:
            kept = await self._database.append(tables.append_each, [added for added, _ in batch])
        except Exception as error:  # Whatever it is, no table may be left waiting.
            if not isinstance(error, StaleError | StorageError):
                _log.exception("A commit failed")
            gone = isinstance(error, StaleError)
            if len(batch) > 1 and (gone or error_code(error.__cause__) == _LOCK_TIMEOUT):
                # One table is deleted, or held by a frozen process, and the others need not suffer.
                await asyncio.gather(*(self._commit([each]) for each in batch))
                return
            kept, refusal = set(), StaleError if gone else StorageError
        for added, done in batch:
            if done.cancelled():
                continue
            if added.table in kept:
                done.set_result(None)
            else:
                done.set_exception(refusal())
