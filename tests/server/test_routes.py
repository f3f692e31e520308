"""What the routes add to the application: statuses, uploads, links, threads and a lasting store."""

import sqlite3
from contextlib import closing

from ginromi import Player, Record, Rules
from tests.positions import played_match
from tests.processes import eventually
from tests.server.client import Seat, my_move, play, request
from tests.server.process import Server

MATCH = played_match(Rules(deals=1), seed=1)
RECORD = str(Record(MATCH, (Player("Anna"), Player("easy", bot=True))))


def upload(server, content):
    return request(server, "POST", "/api/reviews", content=content)


def verdict(answer):
    return answer.status_code, answer.json().get("code")


def test_a_hint_is_given_once_for_a_position_and_never_against_a_friend(server):
    with Seat.new(server, bot="easy") as anna:
        play(anna, until=my_move)
        asked = {"position": anna.now["position"]}
        answers = [anna.ask("POST", "/hints", json=asked) for _ in "12"]
    answers.append(Seat.new(server).ask("POST", "/hints", json=asked))
    assert [*map(verdict, answers)] == [(200, None), (409, "stale"), (403, "no_hints")]


def test_a_record_is_reviewed_once_and_the_result_outlasts_a_restart(server):
    def ask(path=""):
        return request(server, "GET", f"/api/review{path}", key)

    key = upload(server, RECORD.encode("utf-16")).json()["key"]
    assert verdict(ask("/deals/1")) == (409, "not_reviewed")
    eventually(lambda: ask().json()["deals"][0]["summary"])
    overview = ask().json()
    server.kill()
    server.start()
    assert ask().json() == overview
    assert len(ask("/deals/1").json()["frames"]) == len(MATCH.deal.history)
    assert verdict(request(server, "GET", "/api/review", key[::-1])) == (403, "no_review")


def test_a_bad_body_is_refused_by_name(server):
    assert verdict(upload(server, b"#" * 256_001)) == (413, "too_large")
    for name, code in ((7, "malformed"), (" ", "name_length")):
        assert verdict(request(server, "POST", "/api/tables", json={"name": name})) == (400, code)


def test_a_pads_link_follows_it_and_a_stranger_gets_nothing(server):
    key = request(server, "POST", "/api/pads", json={"names": ["Anna", "Béla"]}).json()["key"]
    follower = request(server, "GET", "/api/pad/link", key).json()["url"].partition("#")[2]
    change = {"position": 1, "edit": {"type": "upcard", "card": "7h"}}
    answers = [request(server, "POST", "/api/pad/edits", by, json=change) for by in (follower, key)]
    assert [*map(verdict, answers)] == [(403, "read_only"), (200, None)]
    assert request(server, "GET", "/api/pad", follower).json()["upcard"]["card"] == "7H"
    for path in ("/api/pad", "/api/pad/link", "/api/pad/csv"):
        for token in (None, key[::-1]):
            assert request(server, "GET", path, token).status_code == 403


def test_opening_a_long_table_counts_as_many_requests(tmp_path):
    with Server(tmp_path, "--limits", "requests=50") as server:
        anna = Seat.new(server)
        rows = [(anna.table, position) for position in range(2, 2002)]
        with closing(sqlite3.connect(server.database)) as database, database:
            database.executemany("INSERT INTO entries VALUES (?, ?, 'declined', 0, '', 0)", rows)
        assert [anna.ask("GET").status_code for _ in "12"] == [200, 429]
