"""Tests cards, knocks and the showdown. The server stacks the deck, so the cards are known."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.layout import LAYOUT_FAULTS
from tests.browser.tour import STACK
from tests.browser.visitor import PHONE
from tests.positions import stacked
from tests.server.process import Server

NOTE_TEXTS = """selector => {
    window.texts = new Set();
    const note = () => document.querySelectorAll(selector).forEach(it => texts.add(it.textContent));
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(note).observe(document.body, changes);
}"""
GIN = stacked("AS 2S 3S 4H 4D 4C 9C TC JC 5D", "6H 8H TH KC KD 7S KH 8S 6C 2D", "QC")


@pytest.fixture(scope="module")
def cheating(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("cheating"), stack=STACK) as running:
        yield running


def grab_point(target):
    box = target.bounding_box()
    return box["x"] + 15, box["y"] + 30


def drag(anna, source, target):
    (x, y), (to_x, to_y) = grab_point(source), grab_point(target)
    path = [(x + (to_x - x) * step / 5, y + (to_y - y) * step / 5) for step in range(1, 6)]
    if anna.touch:
        finger = anna.context.new_cdp_session(anna.page)
        for kind, points in [
            ("touchStart", [(x, y)]),
            *(("touchMove", [at]) for at in path),
            ("touchEnd", []),
        ]:
            touches = [{"x": at[0], "y": at[1]} for at in points]
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    else:
        anna.page.mouse.move(x, y)
        anna.page.mouse.down()
        anna.page.mouse.move(to_x, to_y, steps=5)
        anna.page.mouse.up()


def test_the_knocker_chooses_a_layout_and_the_browser_objects_to_the_stacked_deck(
    cheating, visitor
):
    anna = visitor()
    anna.start(cheating.url)
    anna.press(anna.button("Take"))
    expect(anna.card("QD")).to_have_attribute("aria-label", "queen of diamonds, new")
    anna.press(anna.button("Knock"))
    anna.press(anna.button("Cancel"))
    assert len(anna.hand()) == 11
    anna.press(anna.button("Knock"))
    anna.find(".layouts input").nth(1).check()
    anna.press(anna.button("Knock with 1"))

    laid_off = anna.find('[data-place="laid-0"] .card.laid-off')
    expect(laid_off).to_have_count(3)
    expect(anna.find(".set-aside .card")).to_have_attribute("data-card", "AD")
    expect(anna.find(".showdown h2")).to_have_text("You win by 54 points")
    with anna.details():
        expect(anna.find(".sum tr")).to_have_text(
            [
                "Youfor the knock+25",
                "Medium botdeadwood, as minus points−30",
                "Medium botset aside, worth up to 1: A♦︎+1",
            ]
        )
    expect(anna.page.get_by_role("alert")).to_have_text("Unfair deal!")
    anna.press_continue()
    anna.page.reload()
    expect(anna.find("aside .verdict.failed")).to_have_count(1)


def test_discarding_a_winning_gin_asks_first(tmp_path, visitor):
    with Server(tmp_path, stack=GIN) as server:
        anna = visitor(PHONE)
        anna.start(server.url)
        anna.press(anna.button("Take"))
        expect(anna.find(".prompt")).to_contain_text("You have römi!")
        knock, discard = (anna.button(name).bounding_box() for name in ("Römi", "Discard"))
        assert discard["x"] - knock["x"] - knock["width"] > 80
        anna.pick("5D")
        anna.press(anna.button("Discard"))
        anna.press(anna.find("dialog").get_by_role("button", name="Römi", exact=True))
        anna.press(anna.button("Go römi"))
        expect(anna.find(".showdown .headline")).to_contain_text("Römi!You win")


@pytest.mark.parametrize("size", [PHONE, (1440, 900)], ids=["finger", "mouse"])
def test_dragging_orders_takes_and_discards(cheating, visitor, size):
    anna = visitor(size)
    anna.start(cheating.url)
    anna.in_deal()
    assert " ".join(anna.hand()) == "3C 3D 3H 4C 4D 4H 5C 5D 5H AS"
    drag(anna, anna.card("AS"), anna.card("3C"))
    expect(anna.find(".sort label:has(:checked)")).to_have_text("Own")
    drag(anna, anna.find('[data-place="pile"]'), anna.card("4C"))
    expect(anna.find(".prompt")).to_contain_text("or knock")
    anna.page.reload()
    anna.in_deal()
    assert " ".join(anna.hand()) == "AS 3C 3D 3H 4C 4D 4H 5C 5D 5H QD"

    anna.page.get_by_label("Suit").check()
    assert " ".join(anna.hand()) == "3C 4C 5C 3D 4D 5D QD AS 3H 4H 5H"
    anna.page.reload()
    anna.page.get_by_label("Own", exact=True).check()
    assert " ".join(anna.hand()) == "AS 3C 3D 3H 4C 4D 4H 5C 5D 5H QD"
    anna.page.get_by_label("Suit").check()
    anna.card("3C").press("Shift+ArrowRight")
    assert anna.hand()[:2] == ["4C", "3C"]
    expect(anna.card("3C")).to_be_focused()
    drag(anna, anna.card("QD"), anna.find('[data-place="pile"]'))
    expect(anna.card("QD")).to_have_count(0)


@pytest.mark.parametrize("size", [(320, 568), (360, 520), (568, 320), (640, 360), (667, 375)])
def test_eleven_cards_in_four_groups_can_be_read_on_any_phone(cheating, visitor, size):
    anna = visitor(size, locale="hu")
    anna.start(cheating.url)
    anna.press(anna.button("Felveszem"))
    expect(anna.find(".prompt")).to_contain_text("vagy kopogj")
    # A dragged order adds a fourth way to sort, which must fit beside the longest deadwood.
    anna.card("AS").press("Shift+ArrowLeft")
    anna.page.get_by_label("Kombináció", exact=True).check()
    anna.pick("4D")
    assert anna.page.evaluate(LAYOUT_FAULTS, "100%") == []
    anna.page.keyboard.press("Escape")
    expect(anna.find(".hand [aria-pressed=true]")).to_have_count(0)
    boxes = [anna.card(card).bounding_box() for card in anna.hand()]
    steps = [b["x"] - a["x"] for a, b in pairwise(boxes) if a["y"] == b["y"]]
    assert min(steps) >= max(22, 0.3 * boxes[0]["width"])
    assert anna.find("main").evaluate("main => main.scrollHeight - main.clientHeight") <= 0


def test_a_friends_knock_is_seen_and_its_showdown_outlasts_a_resignation(cheating, visitor):
    anna, bela = visitor(), visitor()
    anna.start(cheating.url, name="Anna")
    bela.join(anna.link())
    anna.press(anna.button("Take"))
    anna.in_deal()
    bela.page.evaluate(NOTE_TEXTS, "body")
    anna.move()
    expect(bela.find(".showdown")).to_be_visible()
    assert any("Anna knocks!" in text for text in bela.page.evaluate("[...texts]"))
    anna.press_continue()
    expect(anna.find(".board")).to_be_visible()
    expect(bela.find(".showdown .friend-status")).to_have_text("Anna connected")
    for name in ("Menu", "Resign", "Resign"):
        anna.press(anna.button(name))
    bela.press(bela.button("Match result"))
    expect(bela.find(".match-end")).to_contain_text("Anna resigned.")


def test_the_stock_warns_near_its_end_and_a_void_deal_shows_both_hands(cheating, visitor):
    anna, bela = visitor(), visitor()
    anna.start(cheating.url, name="Anna")
    bela.join(anna.link())
    for each in (anna, bela):
        each.page.evaluate(NOTE_TEXTS, ".pile .warning, .prompt")
        each.begin_playing(knocks=False)
    for each in (anna, bela):
        each.find(".showdown").wait_for(timeout=120_000)
    texts = bela.page.evaluate("[...texts]")
    warnings = [f"{count} draws left" for count in (4, 3, 2)] + ["1 draw left", "No draws left"]
    assert [text for text in texts if text.endswith(" left")] == warnings
    assert any("Last chance" in text for text in texts)
    expect(anna.find(".headline")).to_contain_text("The stock ran out, so nobody scores.")
    expect(anna.find(".showdown .card")).to_have_count(20)


@pytest.mark.parametrize(("motion", "animates"), [("no-preference", True), ("reduce", False)])
def test_cards_are_animated_unless_motion_is_reduced(cheating, visitor, motion, animates):
    anna = visitor(reduced_motion=motion)
    anna.page.add_init_script(
        "window.animated = []; const animate = Element.prototype.animate;"
        "Element.prototype.animate = function (...how) {"
        " animated.push(this.dataset.card); return animate.apply(this, how); };"
    )
    anna.start(cheating.url)
    anna.in_deal()
    anna.page.evaluate("animated.length = 0")
    anna.press(anna.button("Take"))
    expect(anna.card("QD")).to_be_visible()
    assert ("QD" in anna.page.evaluate("animated")) == animates


def test_preferences_apply_at_once_and_are_kept(cheating, visitor):
    anna = visitor()
    anna.page.add_init_script(
        "window.notes = 0; const start = OscillatorNode.prototype.start;"
        "OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };"
    )
    anna.start(cheating.url)
    anna.press(anna.button("Take"))
    anna.press(anna.button("Menu"))
    assert anna.page.evaluate("notes") == 0
    anna.press(anna.button("Settings"))
    for label in ("Four-colour suits", "Sound", "Dark", "Magyar"):
        anna.page.get_by_label(label).check()
    anna.page.reload()
    assert "/4/QD.svg" in anna.card("QD").locator("img").get_attribute("src")
    expect(anna.find("aside")).to_have_css("background-color", "rgb(30, 37, 34)")
    anna.pick("QD")
    anna.press(anna.button("Eldobom"))
    expect(anna.card("QD")).to_have_count(0)
    anna.page.wait_for_function("() => notes > 0")
