"""Takes a lesson on the smallest phone."""

from playwright.sync_api import expect

from ginromi.practice.puzzles import Theme
from tests.browser.lesson_tour import open_lessons, solve


def test_a_lesson_keeps_its_place_through_a_reload_and_back(carrier):
    anna = carrier.visitor((320, 568))
    open_lessons(anna, carrier.url)
    anna.press(".course [href$='#knock_or_play_on']")
    expect(anna.find(".rules-of-thumb")).to_contain_text("Do not wait for römi")
    anna.press(".onward .button")
    expect(anna.find(".solution .rule-of-thumb")).to_be_visible(timeout=120_000)
    anna.press(".solution .button")
    solve(anna, Theme.KNOCK_OR_PLAY_ON, 1, right=False)
    expect(anna.find(".solution .own-move")).to_be_visible()
    anna.page.reload()
    expect(anna.find(".solution .own-move")).to_be_visible(timeout=120_000)
    anna.press(".solution .button")
    expect(anna.find(".badge b")).to_have_text("2/5")
    anna.page.reload()
    solve(anna, Theme.KNOCK_OR_PLAY_ON, 2)
    expect(anna.find(".solution h2")).to_contain_text("Right!")
    anna.page.go_back()
    expect(anna.find(".lesson-steps a")).to_have_class(["seen", "wrong", "right", *["new"] * 3])
    expect(anna.find(".onward .button")).to_have_text("Go on with puzzle 3")
