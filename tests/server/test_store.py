"""The store, on SQLite and on a real PostgreSQL."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect, text

from ginromi import GinromiError, Rules
from ginromi.app.core.errors import NoSeatError, StaleError, StorageError
from ginromi.app.core.log import Entry, Kind
from ginromi.app.core.store import (
    AddEntries,
    AddPadEdit,
    AddRecord,
    AddReview,
    AddTable,
    SeatRow,
    UpdateSeat,
)
from ginromi.server.store import deletion, presence, tables
from ginromi.server.store.connect import connect
from ginromi.server.store.migrate import migrate
from ginromi.server.store.schema import metadata
from ginromi.server.store.sql_store import SqlStore

OPENING = [Entry(Kind.JOINED, 0, "Ősz Árpád 🂡"), Entry(Kind.SEALED, 0, "01" * 32)]
AT = len(OPENING)
ALEMBIC = ["CREATE TABLE alembic_version AS SELECT '99' AS version_num"]
OUR_TABLES = [f"CREATE TABLE {name} (a text)" for name in ("tables", "entries", "seats")]


def table(name):
    return AddTable(name, Rules(), OPENING, [0, 1])


def move(words):
    return Entry(Kind.MOVED, 0, words)


@contextmanager
def opened(location):
    database = connect(location)
    try:
        with database.writing.begin() as db:
            yield db
    finally:
        database.writing.dispose()


@pytest.fixture
def run(new_database):
    """Runs a scenario with two stores, as two processes would have, and the tables a, b and c."""
    location = new_database()
    migrate(location)

    async def with_stores(scenario):
        stores = SqlStore(location), SqlStore(location)
        try:
            for name in "abc":
                await stores[0].commit(table(name))
            return await scenario(*stores)
        finally:
            for store in stores:
                await store.close()

    return lambda scenario: asyncio.run(with_stores(scenario))


def outcomes(*attempts):
    return asyncio.gather(*attempts, return_exceptions=True)


def test_of_two_racing_additions_one_is_kept_whole_and_the_other_not_at_all(run):
    async def scenario(first, second):
        position, wanted = AT, []
        for _ in range(30):
            rivals = [move("short")], [move("long"), move("longer")]
            one, other = await outcomes(
                first.commit(AddEntries("a", position, rivals[0])),
                second.commit(AddEntries("a", position, rivals[1])),
            )
            assert {type(one), type(other)} == {type(None), StaleError}
            wanted += rivals[one is not None]
            position = AT + len(wanted)
        assert await second.table("a") == (Rules(), OPENING + wanted)

    run(scenario)


def test_a_stale_addition_does_not_spoil_the_others_in_its_commit(run):
    async def scenario(store, _):
        found = await outcomes(
            store.commit(AddEntries("a", AT, [move("1")])),
            store.commit(AddEntries("b", AT - 1, [move("2"), move("3")])),
            store.commit(AddEntries("c", AT, [move("4"), move("5")])),
            store.commit(AddEntries("a", AT, [move("6")])),
        )
        assert [each is None for each in found] == [True, False, True, False]
        tails = await store.database.read(tables.tails, {"a": AT, "b": AT, "c": AT + 1, "none": 0})
        assert tails == {"a": [move("1")], "c": [move("5")]}

    run(scenario)


def test_more_additions_than_one_commit_takes_are_all_kept(run):
    async def scenario(store, _):
        names = [f"{number:012}" for number in range(450)]
        await store.commit(*map(table, names))
        await asyncio.gather(*(store.commit(AddEntries(name, AT, [move("x")])) for name in names))
        assert len(await store.database.read(tables.tails, dict.fromkeys(names, AT))) == 450

    run(scenario)


def test_an_addition_that_would_leave_a_gap_is_stale(run):
    async def scenario(store, _):
        with pytest.raises(StaleError):
            await store.commit(AddEntries("a", AT + 1, [move("1"), move("2")]))
        assert await store.entries("a", 0) == OPENING

    run(scenario)


def test_a_table_that_a_frozen_process_holds_does_not_fail_the_others(postgres):
    async def scenario():
        store = SqlStore(location)
        for name in "ab":
            await store.commit(table(name))
        with opened(location) as frozen:
            tables.append_each(frozen, [AddEntries("a", AT, [move("1")])])
            found = await outcomes(*(store.commit(AddEntries(x, AT, [move("2")])) for x in "ab"))
        await store.close()
        return [type(each) for each in found]

    migrate(location := postgres.new_database())
    assert asyncio.run(scenario()) == [StorageError, type(None)]


def test_an_unforeseen_error_in_a_commit_leaves_no_table_waiting(run, monkeypatch):
    async def scenario(store, _):
        monkeypatch.setattr(tables, "append_each", lambda *_: 1 / 0)
        found = await outcomes(*(store.commit(AddEntries(x, AT, [move("1")])) for x in "ab"))
        assert [type(each) for each in found] == [StorageError] * 2

    run(scenario)


def test_a_database_that_never_answers_is_given_up_on(run, monkeypatch):
    async def scenario(store, _):
        monkeypatch.setattr("ginromi.server.store.transactions._TIMEOUT_SECONDS", 0.05)
        thaw = threading.Event()
        with pytest.raises(StorageError):
            await store.database.read(lambda _: thaw.wait(20))
        thaw.set()

    run(scenario)


def test_another_process_hears_of_an_addition(run, monkeypatch):
    async def scenario(first, second):
        heard = asyncio.Queue()
        second.database.listen(heard.put_nowait)
        # What comes before the listening has begun is not heard.
        for position in range(AT, AT + 400):
            await first.commit(AddEntries("b", position, [move("x")]))
            await asyncio.sleep(0.05)
            if not heard.empty():
                break
        lengths = heard.get_nowait()
        assert list(lengths) == ["b"]
        assert AT < lengths["b"] <= position + 1

    monkeypatch.setattr("ginromi.server.store.postgres.THIS_PROCESS", "another")
    run(scenario)


def test_of_two_racing_changes_to_a_seat_one_is_kept_with_all_its_commit(run):
    async def scenario(*stores):
        empty = SeatRow("a", 1)
        rows = [empty._replace(ticket_hash=f"t{at}") for at in (0, 1)]
        found = await outcomes(
            *(
                store.commit(AddEntries(name, AT, [move("x")]), UpdateSeat(empty, row))
                for store, name, row in zip(stores, "bc", rows, strict=True)
            )
        )
        won, store = found.index(None), stores[0]
        assert isinstance(found[1 - won], StaleError)
        assert await store.seats("ticket_hash", f"t{won}") == [rows[won]]
        assert await store.seats("ticket_hash", f"t{1 - won}") == []
        assert list(await store.database.read(tables.tails, {"b": AT, "c": AT})) == ["bc"[won]]

    run(scenario)


def test_two_processes_that_keep_the_same_record_review_or_edit_do_no_harm(run):
    async def scenario(*stores):
        for name in map(str, range(10)):
            for change in AddRecord(name, "römi"), AddReview(name, "summary", "replay"):
                await asyncio.gather(*(store.commit(change) for store in stores))
            assert (await stores[0].record(name), await stores[0].replay(name)) == (
                "römi",
                "replay",
            )
        assert await stores[0].review_summaries(["0", "none"]) == {"0": "summary"}
        found = await outcomes(*(store.commit(AddPadEdit("pad", 0, "{}")) for store in stores))
        assert {type(each) for each in found} == {type(None), StaleError}
        assert await stores[0].pad_log("pad") == ("{}",)

    run(scenario)


def test_the_seats_of_a_silent_process_are_forgotten(run, monkeypatch):
    async def scenario(store, _):
        await store.database.write(presence.publish, [("a", 0)])
        assert await store.database.read(presence.elsewhere) == set()
        monkeypatch.setattr(presence, "THIS_PROCESS", "another")
        assert await store.database.read(presence.elsewhere) == {("a", 0)}
        await store.database.write(
            lambda db: db.execute(text("UPDATE presence SET seen = seen - 17")).rowcount
        )
        assert await store.database.read(presence.elsewhere) == set()

    run(scenario)


def test_a_table_name_that_no_database_could_hold_opens_no_seat(run):
    async def scenario(store, _):
        assert await store.grants("table", ["anybody"], "a\0") == []

    run(scenario)


def test_processes_that_start_together_migrate_once_to_the_schema(new_database, caplog):
    location, together = new_database(), threading.Barrier(4)

    def start(_):
        together.wait()
        migrate(location)

    with caplog.at_level("INFO", "alembic"), ThreadPoolExecutor(4) as pool:
        list(pool.map(start, range(4)))
    steps = [line for line in caplog.messages if line.startswith("Running upgrade")]
    assert len(steps) == len(set(steps)) == 7
    with opened(location) as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []


@pytest.mark.parametrize(
    ("script", "why"),
    [
        (["CREATE TABLE recipes (name text)"], "another program's database"),
        (ALEMBIC, "another program's database"),
        (ALEMBIC + OUR_TABLES, "from a newer version"),
    ],
)
def test_a_database_that_is_not_ours_gets_no_new_table(new_database, script, why):
    location = new_database()
    with opened(location) as db:
        for statement in script:
            db.execute(text(statement))
    with pytest.raises(GinromiError, match=why):
        migrate(location)
    with opened(location) as db:
        assert len(inspect(db).get_table_names()) == len(script)


def test_sqlite_runs_with_safe_settings(tmp_path):
    migrate(f"sqlite:///{tmp_path}/new.sqlite")
    with opened(str(tmp_path / "new.sqlite")) as db:
        pragmas = ("journal_mode", "synchronous", "foreign_keys")
        assert [db.scalar(text(f"PRAGMA {name}")) for name in pragmas] == ["wal", 2, 1]


def test_a_postgresql_that_cannot_be_used_names_the_cause_but_not_the_password(postgres):
    good = postgres.new_database()
    for location, why in [
        (good.replace(postgres.password, "hunter2"), "password authentication failed"),
        (good + "x", "does not exist"),
        (good.replace(postgres.password, "hunter2%zz"), "cannot be read"),
        (good.replace(postgres.password, "a@hunter2"), "cannot be read"),
        (good.replace(postgres.password, "hunter2/a"), "cannot be read"),
        (postgres.new_database("ENCODING 'LATIN2' TEMPLATE template0"), "must be UTF8"),
    ]:
        with pytest.raises(GinromiError, match=why) as refusal:
            migrate(location)
        assert "hunter2" not in str(refusal.value)


def test_a_deleted_table_does_not_fail_the_moves_that_share_its_commit(run):
    async def scenario(one, _other):
        await one.database.write(deletion.delete_tables, ["b"])
        moves = [one.commit(AddEntries(name, AT, [move(name)])) for name in "abc"]
        answers = await asyncio.gather(*moves, return_exceptions=True)
        assert [type(each) for each in answers] == [type(None), StaleError, type(None)]
        with pytest.raises(NoSeatError):
            await one.table("b")

    run(scenario)


def test_an_edit_to_a_pad_that_was_deleted_meanwhile_is_stale(run):
    async def scenario(one, _other):
        await one.commit(AddPadEdit("pad", 0, "opening"))
        await one.database.write(deletion.delete_pads, ["pad"])
        with pytest.raises(StaleError):
            await one.commit(AddPadEdit("pad", 1, "edit"))
        assert await one.pad_log("pad") == ()

    run(scenario)
