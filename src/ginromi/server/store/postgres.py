"""A server of many processes or machines keeps its data in PostgreSQL."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import Connection, Engine, create_engine, event, func, select

from ginromi.game.errors import GinromiError

from .database import LogLengths, database_errors
from .tables import CHANNEL, THIS_PROCESS

_MIGRATION_LOCK = int.from_bytes(b"ginromi")
_TIME_LIMITS = {
    "statement_timeout": 10,
    "idle_in_transaction_session_timeout": 10,
    "lock_timeout": 1,
}
# A database that vanishes without a word must not hold a thread for minutes.
_CONNECTION_OPTIONS = {
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
    "application_name": "ginromi",
}


class PostgreSQL:
    threads = 4

    def __init__(self, url: str) -> None:
        address = url.partition("://")[2].partition("?")[0]
        try:
            # A bare @ or / would make a host of a part of the password, which errors then repeat.
            if address.count("@") > 1 or "@" in address.partition("/")[2]:
                raise psycopg.ProgrammingError
            # libpq reads the URL, so whatever works with psql works here.
            given = conninfo_to_dict("postgresql://" + url.partition("://")[2])
        except (psycopg.ProgrammingError, UnicodeError):
            # Its message would repeat the password.
            raise GinromiError(
                "database_url", "that URL cannot be read; write special characters as %XX"
            ) from None
        self._arguments: dict[str, Any] = _CONNECTION_OPTIONS | given | {"client_encoding": "utf8"}
        self.appending = create_engine(
            "postgresql+psycopg://",
            connect_args=self._arguments,
            isolation_level="READ COMMITTED",
            pool_size=2 * self.threads,
            hide_parameters=True,
            use_native_hstore=False,
        )
        self.writing: Engine = self.appending.execution_options(isolation_level="SERIALIZABLE")
        self.reading: Engine = self.appending.execution_options(isolation_level="AUTOCOMMIT")
        event.listen(self.appending, "connect", _configure)

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        with database_errors(), self.appending.begin() as db:
            if db.scalar(select(func.current_setting("server_encoding"))) != "UTF8":
                raise GinromiError("database_encoding", "the database's encoding must be UTF8")
            for setting in _TIME_LIMITS:
                db.exec_driver_sql(f"SET LOCAL {setting} = 0")
            db.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            yield db

    def erase_deleted(self) -> None:
        """Do nothing: PostgreSQL itself decides when to overwrite deleted rows and its log."""

    def notifications(self, stop: threading.Event) -> Iterator[LogLengths]:
        with psycopg.connect(**self._arguments, autocommit=True) as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            while not stop.is_set():
                for notice in connection.notifies(timeout=0.5):
                    sender, lengths = json.loads(notice.payload)
                    if sender != THIS_PROCESS:
                        yield lengths


def _configure(connection: psycopg.Connection[Any], _record: object) -> None:
    # A process that freezes in mid-transaction must not keep a table locked for the others.
    for setting, seconds in _TIME_LIMITS.items():
        connection.execute(f"SET {setting} = '{seconds}s'".encode())
    connection.commit()
