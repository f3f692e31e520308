"""Opens the database and brings its schema up to date."""

import os
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect
from sqlalchemy.exc import DBAPIError

from ginromi.game.errors import GinromiError
from ginromi.text.files import naming_file

_SQLITE_URL = "sqlite:///"


def open_database(location: str) -> Engine:
    """Open or create a SQLite file, given as a path or a `sqlite:///` URL."""
    if "://" in location and not location.startswith(_SQLITE_URL):
        # The URL is not repeated: it may hold a password.
        raise GinromiError("database_kind", "--db takes a file's path or a sqlite:/// URL")
    path = Path(os.path.expanduser(location.removeprefix(_SQLITE_URL)))
    with naming_file(path):
        # It holds running decks, so it is for its owner alone. SQLite's side files follow suit.
        os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
        engine = _engine(path.absolute())
        try:
            with engine.begin() as connection:
                _migrate(connection)
            # Only now, so that a file which is not ours is left as it was.
            with engine.connect() as connection:
                connection.connection.cursor().execute("PRAGMA journal_mode=WAL")
        except (DBAPIError, GinromiError) as error:
            engine.dispose()
            if isinstance(error, GinromiError):
                raise
            raise GinromiError(
                "database_broken", "the database cannot be opened: {detail}", detail=error.orig
            ) from error
    return engine


def _engine(path: Path) -> Engine:
    # Parameters hold secrets and cards, so they stay out of error messages.
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.isolation_level = None
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA foreign_keys=ON")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A deferred transaction can fail at once when it turns to writing; this one waits.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    scripts = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", scripts.replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    version = MigrationContext.configure(connection).get_current_revision()
    if version is None and inspect(connection).get_table_names():
        raise GinromiError("database_foreign", "this is another program's database")
    if version is not None and version not in known:
        raise GinromiError("database_newer", "this database is from a newer version of ginromi")
    command.upgrade(config, "head")
