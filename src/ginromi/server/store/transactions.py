"""Runs queries on threads, off the event loop, and turns their failures into refusals."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from ginromi.app.core.errors import StaleError, StorageError
from ginromi.server.process import metrics

from .connect import connect
from .database import LogLengths, cause_of, damaged, is_corruption, transaction

_T = TypeVar("_T")
_Args = TypeVarTuple("_Args")
_TIMEOUT_SECONDS = 12
_LOG_EVERY_SECONDS = 10
_log = logging.getLogger(__name__)


class Transactions:
    def __init__(self, location: str) -> None:
        self._database = connect(location)
        # Reads have threads of their own, so that a move's commit never waits in line behind them.
        self._readers = ThreadPoolExecutor(self._database.threads, "readers")
        self._writers = ThreadPoolExecutor(self._database.threads, "writers")
        self._closed = threading.Event()
        self._last_logged = -float("inf")
        self._damaged = False

    async def close(self) -> None:
        self._closed.set()
        for threads in self._readers, self._writers:
            await asyncio.to_thread(threads.shutdown)
        self._database.writing.dispose()

    async def read(self, query: Callable[[Connection, *_Args], _T], *args: *_Args) -> _T:
        return await self._run(self._readers, self._database.reading, lambda db: query(db, *args))

    async def write(self, query: Callable[[Connection, *_Args], _T], *args: *_Args) -> _T:
        """Run one transaction as if it ran alone. A clash of primary keys raises `StaleError`."""
        return await self._run(self._writers, self._database.writing, lambda db: query(db, *args))

    async def append(self, query: Callable[[Connection, *_Args], _T], *args: *_Args) -> _T:
        """Run a transaction that is cheaper than `write`, because it need not be serializable.

        Use it only where any conflict would be a clash of primary keys.
        """
        return await self._run(self._writers, self._database.appending, lambda db: query(db, *args))

    async def erase_deleted(self) -> None:
        await self._run(
            self._writers, self._database.reading, lambda _: self._database.erase_deleted()
        )

    def listen(self, notify: Callable[[LogLengths], None]) -> None:
        """Until this is closed, call `notify` on the event loop as other processes append."""
        loop = asyncio.get_running_loop()

        def run() -> None:
            while not self._closed.is_set():
                try:
                    for lengths in self._database.notifications(self._closed):
                        loop.call_soon_threadsafe(notify, lengths)
                except Exception as error:
                    if not self._closed.wait(0.5):
                        self._log_failure(error)

        threading.Thread(target=run, name="notifications", daemon=True).start()

    async def _run(
        self, threads: ThreadPoolExecutor, engine: Engine, work: Callable[[Connection], _T]
    ) -> _T:
        loop = asyncio.get_running_loop()
        try:
            # A database that is frozen still keeps its connections alive.
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                return await loop.run_in_executor(threads, transaction, engine, work)
        except IntegrityError as error:
            raise StaleError from error
        except (SQLAlchemyError, TimeoutError) as error:
            self._log_failure(error)
            raise StorageError from error

    def _log_failure(self, error: Exception) -> None:
        metrics.DATABASE_FAILURES.inc()
        if is_corruption(error):
            if not self._damaged:
                self._damaged = True
                _log.error(damaged())
        elif time.monotonic() > self._last_logged + _LOG_EVERY_SECONDS:
            self._last_logged = time.monotonic()
            _log.error("The database failed: %s", cause_of(error) or "no answer")
