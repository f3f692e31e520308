import queue
import signal
import socket
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from ginromi import Record
from ginromi.cli.main import main
from ginromi.cli.saves import data_folder
from ginromi.server.address import Address
from ginromi.server.store.database import open_database
from ginromi.server.store.schema import metadata
from tests.positions import CASES
from tests.server.client import Seat, my_move, play
from tests.server.process import Server


def bots_turn(now):
    return now["deal"] and not now["deal"]["showdown"] and now["deal"]["turn"] == 1


def execute(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def test_a_kill_on_the_bots_turn_loses_nothing_and_the_bot_goes_on(tmp_path):
    with Server(tmp_path, bot_pause=60_000) as server:
        anna = Seat.new(server, bot="greedy", rules="romi:deals=1")
        with anna:
            play(anna, until=bots_turn)
            # The bot is thinking, and another table is not kept waiting.
            with Seat.new(server, bot="greedy") as other:
                play(other, until=lambda now: now["deal"])
            server.kill()
        before, server.bot_pause = anna.now, 0
        server.start()
        with anna:
            assert anna.now == before
            play(anna)
        assert Record.parse(anna.ask("GET", "/record").content).match.result


def test_a_move_that_cannot_be_stored_is_shown_to_nobody_and_can_be_made_again(tmp_path):
    with Server(tmp_path) as server, Seat.new(server) as anna, anna.invite() as bela:
        anna.drain()
        play(anna, bela, until=my_move)
        execute(server.database, "ALTER TABLE entries RENAME TO away")
        assert anna.refusal(**anna.next_message()) == ["storage"]
        assert bela.drain() == []
        execute(server.database, "ALTER TABLE away RENAME TO entries")
        assert anna.refusal(**anna.next_message()) == []
        assert len(bela.drain()) == 1


def test_the_database_decides_between_two_servers(tmp_path):
    (tmp_path / "second").mkdir()
    with (
        Server(tmp_path) as first,
        Server(tmp_path / "second", "--db", first.database) as second,
        Seat.new(first) as anna,
        anna.invite() as bela,
    ):
        anna.drain()
        play(anna, bela, until=my_move)
        with Seat(second, vars(anna)) as twin:
            message = anna.next_message()
            assert anna.refusal(**message) == []
            assert twin.refusal(**message) == ["stale"]
            assert twin.now["deal"] == anna.now["deal"]


def test_the_real_command_seals_new_secrets_each_run_and_stops_cleanly_on_ctrl_c(tmp_path):
    commitments = set()
    for _ in range(2):
        with Server(tmp_path, module="ginromi") as server, Seat.new(server) as anna:
            commitments.add(anna.now["shuffle"]["commitment"])
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(30) == 0
    assert len(commitments) == 2


def test_plain_ginromi_serves_on_loopback_from_the_data_folder_and_opens_the_page(monkeypatch):
    opened, asked = queue.Queue(), []

    def serve(port, database, *, lan, ready, **_):
        asked.append((port, database, lan))
        ready(Address(port))

    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("ginromi.server.launch.serve", serve)
    assert main([]) == 0
    assert asked == [(5210, str(data_folder() / "tables.sqlite"), False)]
    assert opened.get(timeout=20) == "http://127.0.0.1:5210"


def test_the_migrations_give_the_schema_with_safe_settings(tmp_path):
    engine = open_database(f"sqlite:///{tmp_path}/new.sqlite")
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        pragmas = ("journal_mode", "synchronous", "foreign_keys")
        assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas] == [
            "wal",
            2,
            1,
        ]
    engine.dispose()


def test_a_database_of_version_1_opens_whole(tmp_path):
    execute(tmp_path / "tables.sqlite", (CASES / "database-1.sql").read_text(encoding="utf-8"))
    with (
        Server(tmp_path) as server,
        Seat(server, {"table": "sample", "secret": "sample-secret"}) as anna,
    ):
        assert (len(anna.now["sheet"]), anna.now["deal"]["number"]) == (1, 2)
        play(anna)
        assert Record.parse(anna.ask("GET", "/record").content).players[0].name == "Anna"


def refusal(capsys, *flags):
    status = main(["serve", "--no-browser", "--port", "0", *map(str, flags)])
    out, err = capsys.readouterr()
    assert (status, out, err.count("\n")) == (2, "", 1)
    return err


def test_a_port_in_use_gets_one_plain_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in refusal(capsys, "--port", taken.getsockname()[1])


@pytest.mark.parametrize(
    ("script", "why"),
    [
        (None, "file is not a database"),
        ("CREATE TABLE recipes (name)", "another program's database"),
        (
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('99')",
            "from a newer version",
        ),
    ],
)
def test_a_database_that_is_not_ours_is_refused_untouched(capsys, tmp_path, script, why):
    path = tmp_path / "other"
    if script:
        execute(path, script)
    else:
        path.write_text("a shopping list")
    before = path.read_bytes()
    assert why in refusal(capsys, "--db", path)
    assert path.read_bytes() == before


def test_a_database_that_cannot_be_opened_gets_one_plain_line(capsys, tmp_path):
    assert "no such file or folder" in refusal(capsys, "--db", tmp_path / "no" / "folder")
    assert "it is a folder" in refusal(capsys, "--db", tmp_path)
    assert "hunter2" not in refusal(capsys, "--db", "mysql://me:hunter2@localhost/db")


def test_without_the_page_serve_says_what_is_missing(capsys, monkeypatch, tmp_path):
    monkeypatch.setattr("ginromi.server.launch.PAGE", tmp_path)
    assert "install Node.js" in refusal(capsys)
