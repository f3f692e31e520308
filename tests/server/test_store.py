"""The store, on SQLite and on a real PostgreSQL."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect, text

from ginromi import GinromiError, Player, Rules
from ginromi.server.errors import NoSeatError, ServerError, StaleError, StorageError, TicketError
from ginromi.server.opening import opening_log
from ginromi.server.state import Entry, Kind
from ginromi.server.store import Store, logs, pads, presence, reviews, seats
from ginromi.server.store.database import bring_up_to_date, connect
from ginromi.server.store.logs import Addition
from ginromi.server.store.schema import metadata

OPENING = opening_log([Player("Ősz Árpád 🂡")])
AT = len(OPENING)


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
    bring_up_to_date(location)

    async def with_stores(scenario):
        stores = Store(location), Store(location)
        try:
            for name in "abc":
                people = {0: f"secret-{name}", 1: None}
                await stores[0].write(seats.create_table, name, Rules(), OPENING, people)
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
                first.append(Addition("a", position, rivals[0])),
                second.append(Addition("a", position, rivals[1])),
            )
            assert {type(one), type(other)} == {type(None), StaleError}
            wanted += rivals[one is not None]
            position = AT + len(wanted)
        assert await second.read(logs.whole, "a") == (Rules(), OPENING + wanted)

    run(scenario)


def test_a_stale_addition_does_not_spoil_the_others_in_its_commit(run):
    async def scenario(store, _):
        found = await outcomes(
            store.append(Addition("a", AT, [move("1")])),
            store.append(Addition("b", AT - 1, [move("2"), move("3")])),
            store.append(Addition("c", AT, [move("4"), move("5")])),
            store.append(Addition("a", AT, [move("6")])),
        )
        assert [each is None for each in found] == [True, False, True, False]
        tails = await store.read(logs.tails, {"a": AT, "b": AT, "c": AT + 1, "none": 0})
        assert tails == {"a": [move("1")], "c": [move("5")]}

    run(scenario)


def test_more_additions_than_one_commit_takes_are_all_kept(run):
    def create(db, names):
        for name in names:
            logs.create(db, name, Rules(), OPENING)

    async def scenario(store, _):
        names = [f"{number:012}" for number in range(450)]
        await store.write(create, names)
        await asyncio.gather(*(store.append(Addition(name, AT, [move("x")])) for name in names))
        assert len(await store.read(logs.tails, dict.fromkeys(names, AT))) == 450

    run(scenario)


def test_an_addition_that_would_leave_a_gap_is_stale(run):
    async def scenario(store, _):
        with pytest.raises(StaleError):
            await store.append(Addition("a", AT + 1, [move("1"), move("2")]))
        assert await store.read(logs.length, "a") == AT

    run(scenario)


def test_a_table_that_a_frozen_process_holds_does_not_fail_the_others(postgres):
    async def scenario():
        store = Store(location)
        for name in "ab":
            await store.write(logs.create, name, Rules(), OPENING)
        with opened(location) as frozen:
            logs.append(frozen, Addition("a", AT, [move("1")]))
            found = await outcomes(*(store.append(Addition(x, AT, [move("2")])) for x in "ab"))
        await store.close()
        return [type(each) for each in found]

    bring_up_to_date(location := postgres.new_database())
    assert asyncio.run(scenario()) == [StorageError, type(None)]


def test_a_database_that_never_answers_is_given_up_on(run, monkeypatch):
    async def scenario(store, _):
        monkeypatch.setattr("ginromi.server.store._PATIENCE_SECONDS", 0.05)
        thaw = threading.Event()
        with pytest.raises(StorageError):
            await store.read(lambda _: thaw.wait(20))
        thaw.set()

    run(scenario)


def test_another_process_hears_of_an_addition(run):
    async def scenario(first, second):
        heard = asyncio.Queue()
        second.follow(heard.put_nowait)
        # What comes before the listening has begun is not heard.
        for position in range(AT, AT + 400):
            await first.write(logs.append, Addition("b", position, [move("x")]))
            await asyncio.sleep(0.05)
            if not heard.empty():
                break
        news = heard.get_nowait()
        assert list(news) == ["b"]
        assert AT < news["b"] <= position + 1

    run(scenario)


def test_a_ticket_that_two_people_claim_at_once_seats_one(run):
    async def scenario(first, second):
        await first.write(seats.issue_ticket, "a", "secret-a", "token", True)
        joined = Addition("a", AT, [Entry(Kind.JOINED, 1, "B")])
        found = await outcomes(
            first.write(seats.claim_ticket, "token", "one", "secret-1", joined),
            second.write(seats.claim_ticket, "token", "two", "secret-2", joined),
        )
        won = found.index(None)
        assert isinstance(found[1 - won], StaleError | TicketError)
        assert await first.read(seats.seat_of, "a", f"secret-{won + 1}") == 1
        with pytest.raises(NoSeatError):
            await first.read(seats.seat_of, "a", f"secret-{2 - won}")
        with pytest.raises(ServerError, match="the other seat is taken"):
            await second.write(seats.issue_ticket, "a", "secret-a", "again", True)

    run(scenario)


def test_two_processes_that_keep_the_same_record_or_edit_do_no_harm(run):
    async def scenario(first, second):
        for number in range(10):
            name = str(number)
            await asyncio.gather(
                *(store.write(reviews.keep_record, name, "römi") for store in (first, second))
            )
            assert await first.read(reviews.record_text, name) == "römi"
        found = await outcomes(
            *(each.write(pads.append, "pad", 0, "{}") for each in (first, second))
        )
        assert {type(each) for each in found} == {type(None), StaleError}

    run(scenario)


def test_the_seats_of_a_silent_process_are_forgotten(run, monkeypatch):
    async def scenario(store, _):
        await store.write(presence.publish, [seats.SeatAt("a", 0)])
        assert await store.read(presence.elsewhere) == set()
        monkeypatch.setattr(presence, "THIS_PROCESS", "another")
        assert await store.read(presence.elsewhere) == {("a", 0)}
        await store.write(
            lambda db: db.execute(text("UPDATE presence SET seen = seen - 17")).rowcount
        )
        assert await store.read(presence.elsewhere) == set()

    run(scenario)


def test_a_table_name_that_no_database_could_hold_opens_no_seat(run):
    async def scenario(store, _):
        with pytest.raises(NoSeatError):
            await store.read(seats.seat_of, "a\0", "secret-a")

    run(scenario)


def test_processes_that_start_together_migrate_once_to_the_schema(new_database, caplog):
    location, together = new_database(), threading.Barrier(4)

    def start(_):
        together.wait()
        bring_up_to_date(location)

    with caplog.at_level("INFO", "alembic"), ThreadPoolExecutor(4) as pool:
        list(pool.map(start, range(4)))
    steps = [line for line in caplog.messages if line.startswith("Running upgrade")]
    assert len(steps) == len(set(steps)) == 3
    with opened(location) as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []


@pytest.mark.parametrize(
    ("script", "why"),
    [
        (["CREATE TABLE recipes (name text)"], "another program's database"),
        (
            [
                "CREATE TABLE alembic_version (version_num text)",
                "INSERT INTO alembic_version VALUES ('99')",
            ],
            "from a newer version",
        ),
    ],
)
def test_a_database_that_is_not_ours_gets_no_new_table(new_database, script, why):
    location = new_database()
    with opened(location) as db:
        for statement in script:
            db.execute(text(statement))
    with pytest.raises(GinromiError, match=why):
        bring_up_to_date(location)
    with opened(location) as db:
        assert len(inspect(db).get_table_names()) == 1


def test_sqlite_runs_with_safe_settings(tmp_path):
    bring_up_to_date(f"sqlite:///{tmp_path}/new.sqlite")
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
            bring_up_to_date(location)
        assert "hunter2" not in str(refusal.value)
