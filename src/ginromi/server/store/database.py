"""What the store needs from SQLite and from PostgreSQL, and how their failures are explained."""

import random
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import Protocol, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from ginromi.game.errors import GinromiError, quote

_T = TypeVar("_T")
_TRIES = 12
_TRY_AGAIN = ("40001", "40P01")  # It could not be serialised; it was in a deadlock.
_DAMAGED = (sqlite3.SQLITE_CORRUPT, "XX001", "XX002")  # The last two are PostgreSQL's.

LogLengths = Mapping[str, int]
"""This says of each table whose log has grown how many entries it has now."""


class Database(Protocol):
    writing: Engine
    """The engine for serializable transactions, which behave as if they ran one at a time."""
    appending: Engine
    """The engine for cheaper transactions, whose only conflicts are clashes of primary keys."""
    reading: Engine
    threads: int
    """This many threads may write at once, and as many may read."""

    def migrating(self) -> AbstractContextManager[Connection]:
        """Open a transaction that no other migration runs beside."""
        ...

    def erase_deleted(self) -> None:
        """Wipe the traces of deleted rows from the disk, as far as the database lets a client."""
        ...

    def notifications(self, stop: threading.Event) -> Iterator[LogLengths]:
        """Wait for what other processes append. Some of it may be missed."""
        ...


def transaction(engine: Engine, work: Callable[[Connection], _T], tries: int = 1) -> _T:
    """Run `work` in a transaction, and again if that loses a race with another transaction."""
    try:
        with engine.begin() as db:
            return work(db)
    except DBAPIError as error:
        if tries == _TRIES or error_code(error) not in _TRY_AGAIN:
            raise
    time.sleep(random.uniform(0, 0.003 * tries))
    return transaction(engine, work, tries + 1)


@contextmanager
def database_errors() -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        if error_code(error) in _DAMAGED:
            raise damaged() from error
        raise GinromiError(
            "database_broken", "the database cannot be used: {detail}", detail=cause_of(error)
        ) from error


def error_code(error: BaseException | None) -> object:
    """Give PostgreSQL's SQLSTATE, or SQLite's primary result code."""
    cause = getattr(error, "orig", None)
    return getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorcode", 0) & 0xFF


def is_corruption(error: BaseException) -> bool:
    """Tell whether the error means that the database is corrupt.

    This is for a database that has worked before, so "not a database" counts as damage too.
    """
    return error_code(error) in (*_DAMAGED, sqlite3.SQLITE_NOTADB)


def damaged() -> GinromiError:
    return GinromiError(
        "database_damaged",
        "the database is damaged; stop the server, and start it on a backup or a new one with --db",
    )


def cause_of(error: BaseException) -> str:
    """Give only the driver's first line, because the next ones may quote a row."""
    return quote(str(getattr(error, "orig", None) or error).partition("\n")[0], 300)
