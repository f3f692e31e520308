"""A player's answers to puzzles, on a real server with each kind of database."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.app.test_puzzles import moves_of
from tests.server.browser import Browser
from tests.server.client import request
from tests.server.process import Server
from tests.server.test_players import stored


@pytest.fixture(scope="module")
def server(new_database, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("practice"), database=new_database()) as running:
        yield running


def next_answer(browser, *, right=True):
    shown = browser.post("/practice/next")["exercise"]
    move = moves_of(shown["name"])[not right]
    return {"exercise": shown["name"], "attempt": shown["attempt"], "move": move}


def solve(browser, *, right=True):
    return browser.post("/practice/answers", **next_answer(browser, right=right))


def test_linked_devices_merge_their_answers_and_deleting_the_player_removes_them(server):
    before = stored(server)["attempts"]
    phone, laptop = Browser(server), Browser(server)
    # Both begin with the same puzzle, where the earlier answer counts.
    for browser, right in (phone, False), (laptop, True), (laptop, True):
        solve(browser, right=right)
    laptop.link(phone)
    merged = phone.post("/practice/progress")
    assert merged == laptop.post("/practice/progress")
    assert sorted(merged["answered"].values()) == [False, True]
    assert solve(phone)["rating"] == laptop.post("/practice/progress")["rating"] > merged["rating"]
    phone.post("/player/delete")
    assert stored(server)["attempts"] == before


def test_answers_given_without_a_cookie_become_the_players_once_there_is_one(server):
    browser, token = Browser(server), {"token": "a-browsers-own-token"}
    solved = request(server, "POST", "/api/practice/answers", json=next_answer(browser) | token)
    assert browser.post("/practice/progress")["answered"] == {}
    browser.post("/practice/progress", **token)
    assert browser.post("/practice/progress")["rating"] == solved.json()["rating"]


def test_answers_that_race_count_once(server):
    browser = Browser(server)
    answers = [next_answer(browser, right=right) for right in (True, False) * 3]
    before = len(stored(server)["attempts"])
    with ThreadPoolExecutor(len(answers)) as pool:
        solutions = list(pool.map(lambda each: browser.post("/practice/answers", **each), answers))
    assert len({(each["right"], each["rating"]) for each in solutions}) == 1
    assert len(stored(server)["attempts"]) == before + 1
