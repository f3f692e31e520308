"""The end of a deal and of a match, as a player meets them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.layout import OFF_SCREEN
from tests.browser.tour import STACK
from tests.server.process import Server

SMALL_PHONE = 320, 568


@pytest.fixture(scope="module")
def cheating(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("cheating"), stack=STACK) as running:
        yield running


def test_a_matchs_end_is_reviewed_in_place_and_leads_to_its_costliest_move(carrier):
    anna = carrier.visitor(SMALL_PHONE)
    anna.start(carrier.url, deals=1)
    anna.play_deal()
    assert anna.find(".showdown :is(h2, .card, footer)").evaluate_all(OFF_SCREEN) == []
    points = [int(it.replace("−", "-")) for it in anna.find(".laid .points").all_inner_texts()]
    margin = max(points) - min(points)
    expect(anna.find(".showdown h2")).to_have_text(re.compile(f"wins? by {margin} points"))
    expect(anna.find(".sum, .fair-mark")).to_have_count(0)

    anna.press_continue()
    expect(anna.find(".cards-and-play")).to_contain_text(f"scored {margin} points more")
    expect(anna.find(".match-end")).not_to_contain_text("seed")
    costliest = anna.find("a.highlight.mistake")
    move = costliest.locator("strong").text_content()
    anna.press(costliest)
    expect(anna.find(".decision h2")).to_contain_text(move)
    anna.page.go_back()
    anna.press(anna.button("Play again"))
    expect(anna.find(".board")).to_be_visible()


@pytest.mark.parametrize(("motion", "falls"), [("no-preference", True), ("reduce", False)])
def test_a_win_is_celebrated_and_warns_of_its_deck_while_the_coach_is_out_of_reach(
    cheating, visitor, motion, falls
):
    anna = visitor(SMALL_PHONE, reduced_motion=motion)
    anna.page.route("**/final-review", lambda route: route.abort())
    anna.start(cheating.url, deals=1)
    for name in ("Take", "Knock", "Knock with 1", "Match result"):
        anna.press(anna.button(name))
    expect(anna.find(".match-end h2")).to_have_text("You win the match!")
    assert anna.find(".confetti").is_visible() == falls
    expect(anna.find(".alarm")).to_have_text("Unfair deal!Deal 1")
    expect(anna.find(".cards-and-play")).to_contain_text("The server does not answer")
    anna.page.unroute("**/final-review")
    expect(anna.find(".highlight")).to_contain_text(["Your best decision", "There was none"])
    expect(anna.find(".confetti")).to_be_hidden()
