"""Nothing is played or changed that the player did not mean. Every test uses touch."""

import json
import re
import time

import pytest
from playwright.sync_api import expect

from ginromi import Record, Rules
from ginromi.app.core.carrier import BOT_PAUSE
from tests.browser.visitor import PHONE
from tests.positions import stacked
from tests.server.process import Server

# After taking the queen, discarding 5D is römi, and discarding 9C or QC leaves a knock with 5.
GIN = stacked("AS 2S 3S 4H 4D 4C 9C TC JC 5D", "6H 8H TH KC KD 7S KH 8S 6C 2D", "QC")
SIZES = [
    (320, 568),
    PHONE,
    (390, 844),
    (568, 320),
    (844, 390),
    (600, 700),
    (768, 1024),
    (1280, 600),
]
BOXES = "all => all.map(each => each.getBoundingClientRect().toJSON())"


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

    def touch(self, kind, *points):
        touch = {"type": kind, "touchPoints": points, "timestamp": self.time}
        self.session.send("Input.dispatchTouchEvent", touch)

    def tap(self, point, after=0.5):
        self.time += after
        self.touch("touchStart", point)
        self.touch("touchEnd")

    def double_tap(self, point):
        self.tap(point)
        self.tap({"x": point["x"] + 3, "y": point["y"] - 3}, after=0.2)


def at_table(visitor, server, **options):
    anna = visitor(PHONE, **options)
    anna.start(server.url)
    anna.in_deal()
    return anna


def boxes_at_each_size(anna, selector):
    found = {}
    for width, height in [*SIZES, PHONE]:
        anna.page.set_viewport_size({"width": width, "height": height})
        anna.page.evaluate("new Promise(requestAnimationFrame)")
        found[width, height] = anna.find(selector).evaluate_all(BOXES)
    return found


def overlap(a, b):
    sides = ("left", "right"), ("top", "bottom")
    return all(max(a[start], b[start]) < min(a[end], b[end]) for start, end in sides)


def moves_sent(anna):
    """Give a list that collects the moves of the page's later sockets."""
    moves = []

    def note(frame):
        if move := json.loads(frame).get("move"):
            moves.append(move.split()[0])

    anna.page.on("websocket", lambda socket: socket.on("framesent", note))
    return moves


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
    expect(anna.find(".showdown .headline")).to_contain_text("Römi!You win")


@pytest.mark.parametrize("locale", ["en-GB", "hu"])
def test_next_deal_plays_no_move_however_it_is_pressed(cheating, visitor, locale):
    anna = visitor(PHONE, locale, real_time=True)
    keys, moves = anna.page.keyboard, moves_sent(anna)
    anna.start(cheating.url)
    anna.in_deal()
    anna.find(".actions button").last.press("Enter")
    expect(anna.find(".hand .new")).to_be_focused()
    anna.find(".knock button").press("Enter")
    expect(anna.find("dialog .gold")).to_be_focused()
    keys.press("Enter")
    expect(anna.find("dialog .again")).to_be_visible()
    keys.press("Enter")
    anna.find(".showdown .primary[aria-disabled=false]").wait_for()
    anna.find(".showdown .open-review").press("Shift+Tab")
    before = boxes_at_each_size(anna, ".showdown .primary")

    keys.down("Enter")
    anna.in_deal()
    expect(anna.find(".hand .card:focus")).to_be_visible()
    keys.down("Enter")
    expect(anna.find(".hand [aria-pressed=true]")).to_have_count(0)
    keys.up("Enter")
    keys.press("Enter")
    expect(anna.find(".hand [aria-pressed=true]")).to_have_count(1)
    assert moves == ["take", "knock"]
    for size, after in boxes_at_each_size(anna, ".actions button, .pile > button").items():
        assert not any(overlap(*before[size], box) for box in after), size


def test_a_second_tap_on_another_screen_asks_again_at_any_delay(cheating, visitor):
    anna = visitor(PHONE, real_time=True)
    moves = moves_sent(anna)
    anna.start(cheating.url)
    anna.in_deal()
    finger, take = Finger(anna), middle(anna.button("Take"))
    for delay in (0.45, 3, 60):
        anna.button("Menu").press("Enter")
        finger.tap(take)
        expect(anna.find("dialog")).to_have_count(0)
        finger.tap(take, after=delay)
        expect(anna.find(".again")).to_have_text("Tap again if you mean it")

    # The finger is down already when the dialog goes.
    anna.button("Menu").press("Enter")
    finger.touch("touchStart", take)
    anna.page.evaluate("history.back()")
    expect(anna.find("dialog")).to_have_count(0)
    finger.touch("touchEnd")
    expect(anna.find(".again")).to_be_visible()
    assert moves == []
    finger.tap(take)
    expect(anna.card("QC")).to_be_visible()
    assert moves == ["take"]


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
    expect(anna.button("Play")).to_be_visible()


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
    expect(anna.find(".showdown .how")).to_contain_text(re.compile("Knock|Undercut"))


def test_edited_rules_stay_as_typed_and_outlast_a_preset_and_a_reset(server, visitor):
    anna = visitor(PHONE)
    anna.page.goto(server.url)
    anna.open_choices()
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
    bonus = anna.find("details input[type=number]").first
    bonus.fill("7")
    for preset in ("Gin", "Classic", "Oklahoma"):
        anna.press(anna.page.get_by_label(preset, exact=True))
        expect(bonus).to_have_value("7")
    anna.press(anna.button("Back to the usual rules"))
    expect(points).to_have_value("150")
    anna.press(anna.button("Bring back my changes"))
    anna.press(anna.button("Deal"))
    anna.in_deal()
    anna.press(anna.button("Menu"))
    rules = Record.parse(anna.download_record()).match.rules
    assert rules == Rules.parse("oklahoma:knock_bonus=7,target=100,deals=3")


def test_a_double_tap_on_the_pile_does_not_take_the_answer_to_its_discard(cheating, visitor):
    anna = at_table(visitor, cheating, real_time=True)
    finger, pile = Finger(anna), anna.find("[data-place=pile]")
    finger.tap(middle(anna.button("Pass")))
    expect(anna.button("Draw")).to_be_enabled()
    finger.tap(middle(anna.button("Draw")), after=2.5)
    expect(anna.find(".hand [aria-pressed]")).to_have_count(11)
    finger.tap(middle(anna.card("4H")))
    finger.tap(middle(pile))
    expect(anna.button("Take")).to_be_enabled()
    finger.tap(middle(pile), after=0.2)
    finger.tap(middle(pile), after=0.8)
    expect(anna.find(".again")).to_be_visible()
    finger.tap(middle(anna.button("Menu")))
    expect(anna.find("dialog")).to_be_visible()
    expect(anna.find(".hand [aria-pressed]")).to_have_count(10)

    # Whoever waits out a bot's two moves, and taps at once, is only playing quickly.
    anna.page.keyboard.press("Escape")
    finger.tap(middle(anna.button("Draw")))
    expect(anna.find(".hand [aria-pressed]")).to_have_count(11)
    finger.tap(middle(anna.card("4D")))
    finger.tap(middle(pile))
    expect(anna.button("Take")).to_be_enabled()
    finger.tap(middle(pile), after=2 * BOT_PAUSE)
    expect(anna.find(".hand [aria-pressed]")).to_have_count(11)


def test_a_late_answer_does_not_take_over_the_screen_that_the_player_went_to(server, visitor):
    anna, held = visitor(), []
    anna.page.route("**/api/tables", lambda route: held.append(route))
    anna.page.goto(server.url)
    with anna.page.expect_request("**/api/tables"):
        anna.press(anna.button("Play"))
    anna.press(".newcomer a")
    expect(anna.find(".guided .board")).to_be_visible()
    held[0].continue_()
    anna.page.wait_for_function("() => Object.keys(localStorage).some(key => /seat/.test(key))")
    assert anna.page.url == f"{server.url}/learn"
