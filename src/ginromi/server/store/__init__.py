"""Runs the other modules' queries off the event loop. A change is committed before it returns."""

import asyncio
import logging
import random
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from ginromi.server import metrics
from ginromi.server.errors import StaleError, StorageError

from . import logs
from .database import News, cause_of, connect

_P = ParamSpec("_P")
_T = TypeVar("_T")
_LARGEST_BATCH = 200  # PostgreSQL's notice of it must stay under 8,000 bytes.
_TRIES = 12
_TRY_AGAIN = ("40001", "40P01")  # It could not be serialised; it was in a deadlock.
_LOCKED = "55P03"
_PATIENCE_SECONDS = 12
_QUIET_SECONDS = 10
_log = logging.getLogger(__name__)


class Store:
    def __init__(self, location: str) -> None:
        self._database = connect(location)
        self._threads = ThreadPoolExecutor(self._database.threads, "store")
        self._waiting: dict[str, tuple[logs.Addition, asyncio.Future[None]]] = {}
        self._appender: asyncio.Task[None] | None = None
        self._closed = threading.Event()
        self._last_complaint = -float("inf")

    async def close(self) -> None:
        self._closed.set()
        if self._appender:
            await self._appender
        await asyncio.to_thread(self._threads.shutdown)
        self._database.writing.dispose()

    async def read(
        self, work: Callable[Concatenate[Connection, _P], _T], *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        return await self._run(self._database.reading, lambda db: work(db, *args, **kwargs))

    async def write(
        self, work: Callable[Concatenate[Connection, _P], _T], *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        """One transaction, as if it ran alone. A clash of primary keys raises `StaleError`."""
        return await self._run(self._database.writing, lambda db: work(db, *args, **kwargs))

    async def append(self, addition: logs.Addition) -> None:
        """Raises `StaleError` if the log has grown past its position meanwhile.

        All that arrives during one commit shares the next, and so its wait for the disk.
        """
        if addition.table in self._waiting:
            raise StaleError
        done = asyncio.get_running_loop().create_future()
        self._waiting[addition.table] = addition, done
        if self._appender is None or self._appender.done():
            self._appender = asyncio.create_task(self._append_all())
        await done

    def follow(self, hear: Callable[[News], None]) -> None:
        """Until the store is closed, call `hear` on the event loop as other processes append."""
        loop = asyncio.get_running_loop()

        def listen() -> None:
            while not self._closed.is_set():
                try:
                    for news in self._database.news(self._closed):
                        loop.call_soon_threadsafe(hear, news)
                except Exception as error:
                    if not self._closed.wait(0.5):
                        self._complain(error)

        threading.Thread(target=listen, name="news", daemon=True).start()

    async def _append_all(self) -> None:
        while self._waiting:
            tables = list(islice(self._waiting, _LARGEST_BATCH))
            await self._append_batch([self._waiting.pop(table) for table in tables])

    async def _append_batch(self, batch: list[tuple[logs.Addition, asyncio.Future[None]]]) -> None:
        additions = [addition for addition, _ in batch]
        refusal: type[StaleError | StorageError] = StaleError
        try:
            kept = await self._run(
                self._database.appending, lambda db: logs.append_each(db, additions)
            )
        except (StaleError, StorageError) as error:
            if len(batch) > 1 and _sql_state(error.__cause__) == _LOCKED:
                # A frozen process holds one of these tables, and the others need not suffer.
                await asyncio.gather(*(self._append_batch([each]) for each in batch))
                return
            kept, refusal = set(), StorageError
        for addition, done in batch:
            if done.cancelled():
                continue
            if addition.table in kept:
                done.set_result(None)
            else:
                done.set_exception(refusal())

    async def _run(self, engine: Engine, work: Callable[[Connection], _T]) -> _T:
        loop = asyncio.get_running_loop()
        try:
            # A database that is frozen still keeps its connections alive.
            async with asyncio.timeout(_PATIENCE_SECONDS):
                return await loop.run_in_executor(self._threads, _transaction, engine, work)
        except IntegrityError as error:
            raise StaleError from error
        except (SQLAlchemyError, TimeoutError) as error:
            self._complain(error)
            raise StorageError from error

    def _complain(self, error: Exception) -> None:
        metrics.DATABASE_FAILURES.inc()
        if time.monotonic() > self._last_complaint + _QUIET_SECONDS:
            self._last_complaint = time.monotonic()
            _log.error("The database failed: %s", cause_of(error) or "no answer")


def _sql_state(error: BaseException | None) -> object:
    return getattr(getattr(error, "orig", None), "sqlstate", None)


def _transaction(engine: Engine, work: Callable[[Connection], _T], tries: int = 1) -> _T:
    try:
        with engine.begin() as db:
            return work(db)
    except DBAPIError as error:
        if tries == _TRIES or _sql_state(error) not in _TRY_AGAIN:
            raise
    time.sleep(random.uniform(0, 0.003 * tries))
    return _transaction(engine, work, tries + 1)
