"""The default database is one SQLite file."""

import json
import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import OperationalError

from ginromi.game.errors import GinromiError
from ginromi.system.files import file_errors

from .database import LogLengths, database_errors

_OLDEST = (3, 35)  # It brought RETURNING.
_POLL_SECONDS = 0.05
_WRITES_TO_A_CHECKPOINT = 200
_LAST = "SELECT coalesce(max(rowid), 0) FROM entries"
_NEWEST = """
    SELECT max(newest), json_group_object(table_id, length) FROM (
        SELECT table_id, max(rowid) AS newest, max(position) + 1 AS length
        FROM entries NOT INDEXED WHERE rowid > ? GROUP BY table_id
    )
"""


class SQLite:
    threads = 1  # It has one writer at a time, so more would only wait for each other.

    def __init__(self, location: str) -> None:
        if sqlite3.sqlite_version_info < _OLDEST:
            raise GinromiError(
                "sqlite_too_old",
                "this Python has SQLite {version}, and 3.35 or newer is needed;"
                " install a newer Python or SQLite, or use PostgreSQL with --db",
                version=sqlite3.sqlite_version,
            )
        self.path = Path(os.path.expanduser(location.removeprefix("sqlite:///")))
        url = URL.create("sqlite", database=str(self.path.absolute()))
        # Parameters hold secrets and cards, so they stay out of error messages.
        self.writing = self.appending = create_engine(url, hide_parameters=True)
        self.reading: Engine = self.writing.execution_options(reading=True)
        event.listen(self.writing, "connect", _configure)
        event.listen(self.writing, "begin", self._begin)
        self._writes = count(1)

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        with file_errors(self.path), database_errors():
            # It holds running decks, so it is for its owner alone. Its side files follow suit.
            with suppress(FileExistsError):
                os.close(os.open(self.path, os.O_RDWR | os.O_CREAT | os.O_EXCL, 0o600))
            if self.path.is_dir():
                self.path.read_bytes()  # For the system's own error.
            with self.writing.begin() as db:
                yield db
            # Only now, so that a file which is not ours is left as it was.
            self._use_wal()

    def erase_deleted(self) -> None:
        # `secure_delete` wipes the rows in the database, but the log still has their old pages.
        # This kind of checkpoint takes the write lock itself.
        with self.reading.connect() as db:
            db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()

    def notifications(self, stop: threading.Event) -> Iterator[LogLengths]:
        # With one writer at a time, row ids are in the order of the commits.
        with self.reading.connect() as db:
            seen = db.exec_driver_sql(_LAST).scalar_one()
            while not stop.wait(_POLL_SECONDS):
                newest, lengths = db.exec_driver_sql(_NEWEST, (seen,)).all()[0]
                if newest:
                    seen = newest
                    yield json.loads(lengths)
                else:
                    # The ids of the last rows are used again if those are deleted.
                    seen = min(seen, db.exec_driver_sql(_LAST).scalar_one())

    def _begin(self, db: Connection) -> None:
        if db.get_execution_options().get("reading"):
            return
        if next(self._writes) % _WRITES_TO_A_CHECKPOINT == 0:
            self._checkpoint(db)
        # A deferred transaction can fail at once when it turns to writing; this one waits.
        db.exec_driver_sql("BEGIN IMMEDIATE")

    def _checkpoint(self, writer: Connection) -> None:
        """Copy the write-ahead log into the database, while no other process can write.

        SQLite's automatic checkpoints run without the write lock. Before version 3.51.3, one that
        meets another process's commit can lose that commit: sqlite.org/wal.html#walresetbug.
        """
        writer.exec_driver_sql("BEGIN IMMEDIATE")
        try:
            with self.reading.connect() as db:
                db.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").all()
        finally:
            writer.exec_driver_sql("ROLLBACK")

    def _use_wal(self) -> None:
        # This is the one step for which SQLite does not wait for another process.
        with self.reading.connect() as db:
            for _ in range(100):
                try:
                    db.exec_driver_sql("PRAGMA journal_mode=WAL").all()
                    return
                except OperationalError:
                    time.sleep(_POLL_SECONDS)
            db.exec_driver_sql("PRAGMA journal_mode=WAL").all()


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA secure_delete=ON")
    connection.execute("PRAGMA wal_autocheckpoint=0")
