"""Tests the player's level on a phone."""

from playwright.sync_api import expect

from tests.browser.level_tour import finish_with_a_step_up
from tests.browser.visitor import PHONE


def test_a_deal_that_is_resigned_counts_towards_the_level(carrier):
    anna = carrier.visitor(PHONE)
    anna.start(carrier.url)
    anna.play_to_my_discard()
    anna.move()
    anna.play_to_my_discard()
    for name in ("Menu", "Resign", "Resign"):
        anna.press(anna.button(name))
    anna.press(anna.page.get_by_role("link", name="Home").first)
    expect(anna.find(".level-link")).to_contain_text("more deals", timeout=120_000)
    anna.press(".level-link")
    expect(anna.find(".overall h2")).to_have_text("The coach has seen 1 deal of yours")


def test_a_step_up_deals_against_the_next_opponent_in_one_tap(server, visitor):
    anna = visitor(PHONE)
    finish_with_a_step_up(anna, server.url)
    expect(anna.find(".step-up")).to_contain_text("Level up! You play like Medium")
    anna.press(anna.button("Take on Hard"))
    anna.in_deal()
    expect(anna.find(".board")).to_contain_text("Hard bot")
    anna.page.goto(server.url)
    expect(anna.find(".level-chip")).to_have_text("Medium")
    expect(anna.find(".chosen")).to_contain_text("Hard")
    expect(anna.find(".to-lists")).to_be_in_viewport(ratio=1)
