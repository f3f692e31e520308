"""Nothing is played or changed that the player did not mean. Every test uses touch."""

import re
import time

import pytest
from playwright.sync_api import expect

from ginromi import Record
from tests.browser.visitor import PHONE
from tests.positions import stacked
from tests.server.process import Server

# After taking the queen, discarding 5D is römi, and discarding 9C or QC leaves a knock with 5.
GIN = stacked("AS 2S 3S 4H 4D 4C 9C TC JC 5D", "6H 8H TH KC KD 7S KH 8S 6C 2D", "QC")


@pytest.fixture(scope="module")
def cheating(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("cheating"), stack=GIN) as running:
        yield running


def middle(target):
    box = target.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Finger:
    """Taps by a clock of its own, so a busy computer cannot stretch a double tap."""

    def __init__(self, visitor):
        self.session = visitor.context.new_cdp_session(visitor.page)
        self.time = time.time()

    def tap(self, point, after=0.5):
        self.time += after
        for kind, points in [("touchStart", [point]), ("touchEnd", [])]:
            touch = {"type": kind, "touchPoints": points, "timestamp": self.time}
            self.session.send("Input.dispatchTouchEvent", touch)

    def double_tap(self, point):
        self.tap(point)
        self.tap({"x": point["x"] + 3, "y": point["y"] - 3}, after=0.2)


def at_table(visitor, server, **options):
    anna = visitor(PHONE, **options)
    anna.start(server.url)
    anna.in_deal()
    return anna


def wait_until_no_dialog_has_an_entry(anna):
    expect(anna.find("dialog")).to_have_count(0)
    anna.page.wait_for_function("() => !history.state?.dialogs")


def test_a_tap_or_two_outside_a_dialog_only_close_it(cheating, visitor):
    anna = at_table(visitor, cheating, real_time=True)
    finger, over_pass = Finger(anna), middle(anna.button("Pass"))
    for tap in (finger.tap, finger.double_tap):
        finger.double_tap(middle(anna.button("Menu")))
        expect(anna.find("dialog")).to_be_visible()
        tap(over_pass)
        expect(anna.find("dialog")).to_have_count(0)
    # A quick tap elsewhere is meant, and the upcard is still there to take.
    finger.tap(middle(anna.find("[data-place=pile]")), after=0.1)
    expect(anna.card("QC")).to_be_visible()


def test_a_double_tap_does_not_answer_the_question_that_it_raises(cheating, visitor):
    anna = at_table(visitor, cheating, real_time=True)
    finger = Finger(anna)
    finger.tap(middle(anna.button("Take")))
    expect(anna.find(".prompt")).to_contain_text("You have römi!")
    finger.double_tap(middle(anna.button("Römi")))
    expect(anna.button("Go römi")).to_be_visible()
    finger.tap(middle(anna.button("Cancel")))

    # Two quick taps on a control that stays are both meant.
    finger.double_tap(middle(anna.card("5D")))
    expect(anna.card("5D")).to_have_attribute("aria-pressed", "true")
    finger.tap(middle(anna.button("Discard")), after=0.1)
    finger.double_tap(middle(anna.find("dialog .primary")))
    finger.tap(middle(anna.button("Go römi")))
    expect(anna.find(".showdown h2")).to_have_text("Römi! You win the deal")


def test_back_closes_a_dialog_and_no_dialog_leaves_a_dead_entry(cheating, visitor):
    anna = at_table(visitor, cheating)
    page, table = anna.page, anna.page.url
    for close in (page.go_back, anna.button("Play on").tap, page.reload):
        anna.press(anna.button("Menu"))
        anna.press(anna.button("Resign"))
        close()
        wait_until_no_dialog_has_an_entry(anna)
        assert page.url == table

    # A dialog that leads to another page gives up its entry too.
    anna.press(anna.button("Take"))
    anna.in_deal()
    anna.move()
    anna.press(anna.button("Menu"))
    anna.press("dialog .open-review")
    expect(page).to_have_url(re.compile("/review#"))
    page.go_back()
    expect(anna.find(".showdown")).to_be_visible()
    page.go_back()
    expect(anna.button("Deal")).to_be_visible()


def test_knocking_with_deadwood_asks_first_when_gin_is_in_hand(cheating, visitor):
    anna = at_table(visitor, cheating)
    anna.press(anna.button("Take"))
    anna.pick("9C")
    for key in ("k", "Enter"):
        anna.page.keyboard.press(key)
        expect(anna.find("dialog")).to_be_visible()
    expect(anna.find("dialog h2")).to_have_text("You have römi")
    expect(anna.find("dialog .primary")).to_be_focused()
    anna.page.keyboard.press("Escape")
    for name in ("Knock", "Knock with 5", "Only knock"):
        anna.press(anna.button(name))
    expect(anna.find(".showdown h2")).to_contain_text("knock")


def test_a_typed_match_length_stays_as_typed_and_outlasts_a_preset(server, visitor):
    anna = visitor(PHONE)
    anna.page.goto(server.url)
    points = anna.page.get_by_label("Points to win")
    anna.press(points)
    for key in ("Home", "Delete", "2"):
        anna.page.keyboard.press(key)
    expect(points).to_have_value("200")

    anna.press("summary")
    anna.press(anna.button("Back to the usual rules"))
    anna.press(anna.page.get_by_label("Oklahoma"))
    expect(points).to_have_value("150")
    points.fill("100")
    anna.page.get_by_label("Deals at most").fill("3")
    for preset in ("Gin", "Oklahoma"):
        anna.press(anna.page.get_by_label(preset, exact=True))
    anna.press(anna.button("Deal"))
    anna.in_deal()
    anna.press(anna.button("Menu"))
    assert str(Record.parse(anna.download_record()).match.rules) == "oklahoma:target=100,deals=3"


def test_a_double_tap_on_the_pile_does_not_take_the_answer_to_its_discard(cheating, visitor):
    anna = at_table(visitor, cheating, real_time=True)
    finger, pile = Finger(anna), anna.find("[data-place=pile]")
    finger.tap(middle(anna.button("Pass")))
    expect(anna.button("Draw")).to_be_enabled()
    finger.tap(middle(anna.button("Draw")))
    expect(anna.find(".hand [aria-pressed]")).to_have_count(11)
    finger.tap(middle(anna.card("4H")))
    finger.tap(middle(pile))
    expect(anna.button("Take")).to_be_enabled()
    finger.tap(middle(pile), after=0.2)
    finger.tap(middle(anna.button("Menu")))
    expect(anna.find("dialog")).to_be_visible()
    expect(anna.find(".hand [aria-pressed]")).to_have_count(10)


def test_a_late_answer_does_not_take_over_the_screen_that_the_player_went_to(server, visitor):
    anna, held = visitor(), []
    anna.page.route("**/api/tables", lambda route: held.append(route))
    anna.page.goto(server.url)
    with anna.page.expect_request("**/api/tables"):
        anna.press(".new-match [type=submit]")
    anna.press(".more a[href='/learn']")
    expect(anna.find(".lesson .board")).to_be_visible()
    held[0].continue_()
    anna.page.wait_for_function("() => Object.keys(localStorage).some(key => /seat/.test(key))")
    assert anna.page.url == f"{server.url}/learn"
