"""A player has one try at a date's deal, on a real server with each kind of database."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.app.test_daily_deals import TODAY
from tests.server.browser import Browser
from tests.server.client import play
from tests.server.process import Server


@pytest.fixture(scope="module")
def server(new_database, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("daily"), database=new_database()) as running:
        yield running


def open_daily(browser, **changes):
    return browser.post("/daily", **TODAY | changes)


def test_requests_at_once_and_later_with_other_rules_all_give_one_table(server):
    anna = Browser(server)
    anna.visit()
    with ThreadPoolExecutor(6) as threads:
        answers = list(threads.map(open_daily, [anna] * 6))
    answers.append(open_daily(anna, rules="gin", now="2027-01-02T09:00:00Z"))
    [(table, listed)] = anna.tables().items()
    assert {each["table"] for each in answers} == {table}
    assert (listed["rules_text"], listed["daily"]["counts"]) == ("romi", True)
    assert open_daily(Browser(server))["table"] != table


def test_the_tries_follow_a_linked_device_and_the_first_begun_stands(server):
    phone, laptop = Browser(server), Browser(server)
    yesterday = open_daily(phone, date="2026-12-30", now="2026-12-30T23:59:00+01:00")["table"]
    with phone.seat(yesterday) as seat:
        play(seat)
    second, first = open_daily(phone), open_daily(laptop, now="2026-12-31T23:00:00+09:00")
    phone.link(laptop)
    listed = laptop.tables()
    assert listed == phone.tables()
    assert set(listed) == {yesterday, first["table"], second["table"]}
    assert listed[yesterday]["daily"]["counts"]
    assert listed[yesterday]["totals"] == seat.now["totals"]
    assert open_daily(phone)["table"] == open_daily(laptop)["table"] == first["table"]


def test_a_deal_that_was_moved_to_another_player_is_not_dealt_again(server):
    anna, other = Browser(server), Browser(server)
    table = open_daily(anna)["table"]
    token = anna.post(f"/tables/{table}/tickets", purpose="move")["token"]
    other.post("/tickets/claim", token=token, claim="a-claim-word")
    assert open_daily(anna)["code"] == "daily_moved"
    assert open_daily(other)["table"] == table
