"""`ginromi prune`, beside a running server with each kind of database."""

import json
from unittest.mock import patch

import pytest
from sqlalchemy import update

from ginromi.cli.main import main
from ginromi.server.store import deletion, schema
from tests.app.organiser import pad_row
from tests.processes import eventually
from tests.server.browser import Browser
from tests.server.client import Seat, my_move, play, request
from tests.server.process import Server
from tests.server.test_clubs import first_round, link
from tests.server.test_players import DAY, finished, sign_out, stored, write_row
from tests.server.test_practice_log import next_answer, solve
from tests.server.test_store import opened

NOTHING = dict.fromkeys(
    ("tables", "pads", "clubs", "records", "reviews", "practice_logs", "devices"), 0
)


@pytest.fixture(scope="module")
def running(new_database, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("prune"), database=new_database()) as server:
        yield server


@pytest.fixture
def server(running):
    with opened(running.database) as db:
        for table in reversed(schema.metadata.sorted_tables):
            db.execute(table.delete())
    return running


@pytest.fixture
def prune(server, capsys):
    def counts(days, *flags):
        assert main(["prune", "--days", str(days), "--db", server.database, "--json", *flags]) == 0
        answer = json.loads(capsys.readouterr().out)
        assert answer.pop("dry_run") == bool(flags)
        return answer

    return counts


def wait(server, days):
    with opened(server.database) as db:
        for table in schema.metadata.sorted_tables:
            for name in {"time", "created", "seen"} & set(table.c.keys()):
                db.execute(update(table).values({name: table.c[name] - int(days * DAY)}))


def reviewed(browser, table):
    key = browser.post(f"/tables/{table}/reviews")["key"]
    eventually(lambda: browser.ask("GET", "/review", key).json()["deals"][0]["summary"])
    return key


def test_only_what_nobody_uses_is_taken_while_the_server_runs(server, prune):
    gone, away, back = Browser(server), Browser(server), Browser(server)
    old, shared = finished(gone), away.new_table()["table"]
    idle = gone.new_table(bot="simple")["table"]
    away.invite(shared, back)
    review = reviewed(gone, old)
    old_pad, pad = (each.post("/pads", names=["A", "B"])["key"] for each in (gone, back))
    with gone.seat(idle) as forgotten, back.seat(shared) as friend:
        play(forgotten, until=my_move)
        gone.visit()
        wait(server, 31)
        assert friend.refusal(**friend.next_message()) == []
        write_row(back, pad)
        before = stored(server) | {"presence": None}
        counts = NOTHING | {"tables": 2, "pads": 1, "records": 1, "reviews": 1, "devices": 1}
        assert prune(30, "--dry-run") == counts
        assert stored(server) | {"presence": None} == before
        assert prune(30) == counts
        assert forgotten.receive()["code"] == "revoked"
    left = stored(server) | {"presence": None}
    assert [name for name in (old, idle) if name in str(left)] == []
    assert len({each.name for each in left["grants"]}) == 2
    for path, token in ("/pad", old_pad), ("/review", review), (f"/tables/{idle}", None):
        assert gone.ask("GET", path, token).status_code == 403
    with away.seat(shared) as one, back.seat(shared) as other:
        one.drain()
        play(one, other)
    assert "lost the end" not in server.log()


def test_a_table_that_is_opened_as_it_is_being_deleted_is_kept(postgres, tmp_path):
    """PostgreSQL refuses the deletion as not serialisable, and the second try keeps the table."""
    with Server(tmp_path, database=postgres.new_database()) as server:
        seat, real = Seat.new(server, bot="simple"), deletion.delete_tables
        wait(server, 31)

        def delete_late(db, names):
            assert seat.ask("GET").is_success
            real(db, names)

        with patch.object(deletion, "delete_tables", delete_late):
            assert main(["prune", "--days", "30", "--db", server.database]) == 0
        assert seat.ask("GET").is_success


def test_a_device_that_was_signed_out_stays_out(server, prune):
    phone, laptop = Browser(server), Browser(server)
    table = phone.new_table(bot="simple")["table"]
    phone.link(laptop)
    sign_out(laptop, phone)
    wait(server, 40)
    player = laptop.visit()["player"]
    assert prune(30) == NOTHING | {"devices": 1}
    assert phone.ask("GET", f"/tables/{table}").status_code == 403
    assert (phone.visit()["player"] != player, phone.tables()) == (True, {})
    phone.post("/player/delete")
    assert set(laptop.tables()) == {table}


def test_all_that_a_player_who_was_seen_lately_holds_is_kept(server, prune):
    anna, in_a_drawer, maker = Browser(server), Browser(server), Browser(server)
    anna.link(in_a_drawer)
    review = reviewed(anna, finished(anna))
    anna.post("/pads", names=["A", "B"])
    anna.ask("GET", "/pad", maker.post("/pads", names=["C", "D"])["key"])
    wait(server, 400)
    anna.ask("GET", "/setup")
    assert prune(30) == NOTHING
    assert anna.ask("GET", "/review/deals/1", review).is_success


def test_what_was_opened_by_its_token_today_is_kept(server, prune):
    with Seat.new(server, bot="simple", rules="romi:deals=1") as seat:
        play(seat)
    pad = request(server, "POST", "/api/pads", json={"names": ["A", "B"]}).json()["key"]
    review = seat.ask("POST", "/reviews").json()["key"]
    wait(server, 40)
    assert prune(30, "--dry-run") == NOTHING | {"tables": 1, "pads": 1, "records": 1}
    seat.ask("GET")
    request(server, "GET", "/api/pad", pad)
    request(server, "GET", "/api/review/deals/1", review)
    assert prune(30) == NOTHING


def test_a_match_between_friends_is_kept_for_its_three_days(server, prune):
    anna, bela = Browser(server), Browser(server)
    anna.invite(anna.new_table()["table"], bela)
    wait(server, 2.5)
    assert prune(2) == NOTHING
    wait(server, 1)
    assert prune(2) == NOTHING | {"tables": 1, "devices": 2}


def test_a_practice_log_goes_unless_its_player_has_been_seen(server, prune):
    gone, back = Browser(server), Browser(server)
    without_cookie = next_answer(gone) | {"token": "a-browsers-own-token"}
    assert request(server, "POST", "/api/practice/answers", json=without_cookie).is_success
    solve(gone)
    rating = solve(back)["rating"]
    assert prune(30) == NOTHING
    wait(server, 31)
    back.visit()
    assert prune(30) == NOTHING | {"practice_logs": 2, "devices": 1}
    assert len(stored(server)["attempts"]) == 1
    assert back.post("/practice/progress")["rating"] == rating


def test_a_club_is_kept_while_anybody_uses_it_and_goes_with_its_pads_and_links(server, prune):
    anna = Browser(server)
    token, game = first_round(anna)
    assert anna.post(f"/club/pads/{game}/edits", token, position=1, edit=pad_row())["rows"]
    following = link(anna, token, "members")
    wait(server, 20)
    assert request(server, "GET", "/api/club", following).is_success
    wait(server, 20)
    assert prune(30) == NOTHING
    wait(server, 11)
    assert prune(30) == NOTHING | {"clubs": 1, "devices": 1}
    assert [name for name, rows in stored(server).items() if rows and name != "presence"] == []
