"""SQLite before 3.51.3 can lose a commit that meets another connection's checkpoint."""

import sqlite3
from contextlib import closing

from sqlalchemy import event, func, insert, select

from ginromi.server.store.migrate import migrate
from ginromi.server.store.schema import records
from ginromi.server.store.sqlite import SQLite


def test_the_log_is_checkpointed_only_while_nobody_else_can_write(tmp_path):
    migrate(location := str(tmp_path / "tables.sqlite"))
    database, others_could_write = SQLite(location), []

    @event.listens_for(database.writing, "before_cursor_execute")
    def watch(_db, _cursor, statement, *_):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(location, timeout=0)) as other:
                try:
                    others_could_write.append(bool(other.execute("BEGIN IMMEDIATE")))
                except sqlite3.OperationalError:
                    others_could_write.append(False)

    for number in range(650):
        with database.writing.begin() as db:
            db.execute(insert(records).values(id=str(number), text="x" * 20_000, created=0))
    with database.reading.connect() as db:
        assert db.exec_driver_sql("PRAGMA wal_autocheckpoint").scalar() == 0
        assert db.scalar(select(func.count()).select_from(records)) == 650
    assert others_could_write == [False] * 3
    assert (tmp_path / "tables.sqlite-wal").stat().st_size < database.path.stat().st_size
    database.writing.dispose()
