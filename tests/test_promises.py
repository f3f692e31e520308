"""What a release has offered or stored is still there. See `docs/promises.md`."""

import re
import sqlite3
import time
from contextlib import closing

import click
import pytest
from alembic import command
from sqlalchemy import MetaData, insert, select

from ginromi import Record, rl
from ginromi.cli.main import _root
from ginromi.server.http.app import create_app
from ginromi.server.process.address import Address
from ginromi.server.process.settings import Settings
from ginromi.server.store.migrate import _config
from tests.positions import CASES, cases
from tests.server.browser import Browser
from tests.server.client import Seat, play, request
from tests.server.process import Server
from tests.server.test_store import opened
from tests.test_docs import PAGES


def options():
    context = click.Context(_root)
    commands = {name: _root.get_command(context, name) for name in _root.list_commands(context)}
    return [
        (name, word)
        for name, each in commands.items()
        for parameter in each.params
        for word in parameter.opts
    ]


def test_every_command_option_and_environment_field_is_in_the_docs():
    docs = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    words = {f"ginromi {name}" for name, _ in options()} | {f"`{name}`" for name in rl.FIELDS}
    words |= {word for _, word in options() if word.startswith("--")}
    words |= {f"rl.{name}" for name in rl.__all__}
    assert [word for word in words if not re.search(rf"{word}(?![\w-])", docs)] == []


@pytest.fixture(params=["sqlite", "postgresql"])
def restore(request, tmp_path):
    """Gives the location of a database that holds a sample, at the sample's own version."""

    def restored(sample):
        version = str(sample).partition("-")[0]
        with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as database:
            database.executescript((CASES / f"database-{sample}.sql").read_text(encoding="utf-8"))
        if request.param == "sqlite":
            return tmp_path / "tables.sqlite"
        url, old = request.getfixturevalue("postgres").new_database(), MetaData()
        with opened(str(tmp_path / "tables.sqlite")) as source, opened(url) as target:
            command.upgrade(_config(target), version)
            old.reflect(source)
            for table in old.sorted_tables:
                rows = source.execute(select(table)).mappings().all()
                if rows and table.name != "alembic_version":
                    target.execute(insert(table), rows)
        return url

    return restored


def test_a_database_of_version_4_opens_whole(restore, tmp_path):
    wanted = cases("database-4")
    with Server(tmp_path, database=restore(4)) as server:
        views = []
        for key in wanted["keys"]:
            browser = Browser(server)
            browser.cookie = f"ginromi-{server.port}={key}"
            views.append(browser.visit())
        lost, friend, anna = views
        assert (lost["signed_out"], len(friend["matches"]), len(anna["devices"])) == (True, 3, 1)
        tables = {name: browser.ask("GET", f"/tables/{name}").json() for name in browser.tables()}
        shown = {name: [now["position"], now["totals"], now["end"]] for name, now in tables.items()}
        assert shown == wanted["shows"]
        assert browser.ask("GET", "/pad", anna["pads"][0]["name"]).json()["totals"] == [25, -10]
        assert browser.ask("GET", "/review", anna["reviews"][0]["name"]).json()["deals"]
        assert Seat(server, wanted["revoked"]).ask("GET").status_code == 403


def test_the_migration_guesses_safely_at_what_version_4_did_not_store(tmp_path):
    wanted = cases("database-4-shared")
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as database:
        database.executescript((CASES / "database-4-shared.sql").read_text(encoding="utf-8"))
        # Both have looked at the review since it was stored, and both have signed a device out.
        database.executescript("""
            UPDATE records SET created = created - 60;
            INSERT INTO device_links SELECT key_hash, player, NULL, NULL
            FROM devices WHERE player IS NOT NULL;
        """)
    with Server(tmp_path) as server:
        for name in "anna", "bela":
            browser = Browser(server)
            browser.cookie = f"ginromi-{server.port}={wanted[name]}"
            view = browser.visit()
            assert (view["reviews"][0]["own"], view["pads"][0]["can_write"]) == (
                True,
                name == "anna",
            )
        assert not request(server, "GET", "/api/pad", wanted["pad"]).json()["can_write"]


@pytest.mark.parametrize("sample", ["4-shared", "5", "6", "7"])
def test_what_several_players_shared_in_a_database_keeps_its_owner(restore, tmp_path, sample):
    wanted = cases(f"database-{sample}")
    with Server(tmp_path, database=restore(sample)) as server:
        anna, bela = Browser(server), Browser(server)
        anna.cookie, bela.cookie = (f"ginromi-{server.port}={wanted[x]}" for x in ("anna", "bela"))

        def codes():
            opened = [("/pad", each) for each in (wanted["pad"], *wanted["following"])]
            opened += [("/review", wanted["review"])]
            return [request(server, "GET", f"/api{x}", key).json().get("code") for x, key in opened]

        for browser in anna, bela:
            view = browser.visit()
            [pad], [review] = view["pads"], view["reviews"]
            assert (pad["totals"], pad["can_write"]) == ([25, -10], True)
            assert pad["own"] == review["own"] == (browser is anna)
            assert review["rules_text"] == "classic:target=40"
        left = {name: (each["left"], each["offer"]) for name, each in bela.tables().items()}
        assert left == dict.fromkeys((wanted["offered"], wanted["removed"]), ([0], None))
        assert (anna.tables(), codes()) == ({}, [None] * 4)
        assert Seat(server, wanted["programs_seat"]).ask("GET").is_success
        assert request(server, "GET", "/api/pad", wanted["programs_pad"]).json()["can_write"]
        anna.post("/player/delete")
        assert codes() == ["no_pad"] * 3 + ["no_review"]


def test_a_database_of_version_6_keeps_its_puzzle_rating(restore, tmp_path):
    wanted = cases("database-6")
    with Server(tmp_path, database=restore(6)) as server:
        anna = Browser(server)
        anna.cookie = f"ginromi-{server.port}={wanted['anna']}"
        assert anna.post("/practice/progress")["rating"] == wanted["rating"]


def test_a_database_of_version_7_keeps_its_club_with_its_links_and_pads(restore, tmp_path):
    wanted, sample = cases("database-7"), cases("club-1")
    with Server(tmp_path, database=restore(7)) as server:
        season = request(server, "GET", "/api/club/seasons/1", wanted["members_link"])
        assert season.json() == sample["season"]
        [game] = sample["pads"]
        pad = request(server, "GET", f"/api/club/pads/{game}", wanted["tables_link"]).json()
        assert pad["totals"] == [25, -10]


def test_a_database_of_version_3_opens_whole(restore, tmp_path):
    wanted = cases("database-3")
    with Server(tmp_path, database=restore(3)) as server:
        for key in wanted["seats"]:
            now = Seat(server, key).ask("GET").json()
            assert [now[each] for each in ("position", "totals", "end")] == key["shows"]
        pad = request(server, "GET", "/api/pad", wanted["pad"]).json()
        assert (pad["names"], pad["totals"]) == (["Őrs", "Béla"], [25, -10])
        assert len(request(server, "GET", "/api/review", wanted["review"]).json()["deals"]) == 1
        invitation = {"token": wanted["ticket"]}
        assert (
            request(server, "POST", "/api/tickets/look", json=invitation).json()["name"] == "Anna"
        )
        listed = Browser(server).visit(seats=[key["secret"] for key in wanted["seats"]])["matches"]
        assert {each["table"] for each in listed} == {key["table"] for key in wanted["seats"]}
        # No old match can be claimed, or pruned, sooner than one that was played just now.
        assert min(each["changed"] for each in listed) > time.time() - 3600
        with Seat(server, wanted["seats"][0]) as anna:
            play(anna)
        assert Record.parse(anna.ask("GET", "/record").content).hints


def test_every_route_describes_itself():
    paths = create_app(Settings(database="", port=0), Address(0)).openapi()["paths"]
    routes = [(path, about) for path, methods in paths.items() for about in methods.values()]
    assert [path for path, about in routes if not about.get("description")] == []
