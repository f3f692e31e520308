"""The first screen deals in one tap, keeps its choices, and leads on from what is empty."""

import re

from playwright.sync_api import expect

from ginromi import Record
from tests.browser.test_player import seats_to_store, store
from tests.browser.visitor import PHONE
from tests.server.client import Seat


def record_of(visitor):
    visitor.in_deal()
    visitor.press(visitor.button("Menu"))
    return Record.parse(visitor.download_record())


def test_choices_outlast_back_and_a_reload_and_play_deals_with_them(server, visitor):
    anna = visitor(PHONE)
    of_the_release = {"against": "friend", "bot": "hard", "preset": "gin", "changes": {"deals": 3}}
    store(anna, server.url, {"wishes": of_the_release})
    expect(anna.find(".chosen")).to_have_text("Hard bot · Gin · to 100, 3 deals")
    expect(anna.find(".devices")).to_be_visible()
    expect(anna.find(".newcomer")).to_have_count(0)

    anna.open_choices()
    anna.page.get_by_label("Easy").check()
    anna.page.get_by_label("Points to win").fill("-5")
    anna.page.go_back()
    expect(anna.find("dialog")).to_have_count(0)
    anna.page.reload()
    expect(anna.find(".chosen")).to_have_text("Easy bot · Gin · to 100, 3 deals")
    anna.press(anna.button("Play"))
    record = record_of(anna)
    assert (str(record.match.rules), record.players[1].name) == ("gin:deals=3", "easy")


def test_play_stays_where_it_is_when_the_lists_come(server, visitor):
    anna, held = visitor(PHONE), []
    anna.page.route("**/api/player", lambda route: held.append(route), times=1)
    with anna.page.expect_request("**/api/player"):
        store(anna, server.url, seats_to_store([Seat.new(server, bot="easy")]))
    before = anna.button("Play").bounding_box()
    held[0].continue_()
    expect(anna.find(".waiting a")).to_contain_text("Easy bot")
    assert anna.button("Play").bounding_box() == before
    assert anna.find(".first-screen").bounding_box()["height"] == PHONE[1]
    expect(anna.find(".newcomer")).to_have_count(0)


def test_a_newcomer_is_offered_the_guided_deal_once_and_empty_habits_deal(server, visitor):
    anna = visitor(PHONE)
    anna.page.goto(server.url)
    expect(anna.find(".newcomer a")).to_have_attribute("href", "/learn")
    expect(anna.button("Play")).to_be_in_viewport(ratio=1)
    anna.page.reload()
    expect(anna.find(".devices")).to_be_visible()
    expect(anna.find(".newcomer")).to_have_count(0)

    anna.open_choices(".to-practice")
    anna.press(anna.page.get_by_role("link", name="Level and habits"))
    anna.press(anna.button("Play a match"))
    assert record_of(anna).players[1].name == "medium"


def test_two_on_one_device_are_told_apart_remembered_and_listed_by_name(carrier):
    anna = carrier.visitor(PHONE)
    anna.page.goto(carrier.url)
    anna.open_choices(".to-friend")
    if not carrier.standalone:
        anna.page.get_by_label("On this device").check()
    for label in "Player 1", "Player 2":
        anna.page.get_by_label(label).fill("Anna")
    anna.press(anna.button("Deal"))
    anna.page.wait_for_url(re.compile("/t/"))
    anna.page.go_back()
    expect(anna.find(".waiting a .who")).to_have_text("Anna 1 – Anna 2")
    expect(anna.page).to_have_title("Gin römi")

    anna.page.reload()
    anna.open_choices(".to-friend")
    expect(anna.page.get_by_label("Player 2")).to_have_value("Anna")
    anna.press(anna.button("Close"))
    anna.press(".matches .rows .icon-button")
    anna.press(anna.button("Remove"))
    expect(anna.find(".waiting, .rows")).to_have_count(0)
