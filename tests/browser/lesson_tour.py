"""Visits the lessons' screens."""

from playwright.sync_api import expect

from ginromi.practice.lessons.selection import choose
from ginromi.practice.puzzles import Theme
from tests.app.test_puzzles import moves_of
from tests.browser.puzzle_tour import answer


def open_lessons(anna, url):
    anna.page.goto(url)
    anna.open_choices(".to-practice")
    anna.press("dialog [href$='/lessons']")
    anna.find(".course").wait_for(timeout=120_000)


def solve(anna, theme, step, *, right=True):
    """Answer this puzzle of a lesson under `romi`, once the page shows it."""
    expect(anna.find(".badge b")).to_have_text(f"{step}/5")
    anna.find(".exercise main:not(.solved) .board").wait_for()
    answer(anna, moves_of(f"romi/{choose(theme, 'romi', 'romi')[step].puzzle.id}")[not right])


def lesson_tour(anna, server):
    open_lessons(anna, server.url)
    anna.press(".course [href$='#what_to_keep']")
    expect(anna.find(".rules-of-thumb")).to_be_visible()
    yield "lesson", anna
    anna.press(".onward .button")
    expect(anna.find(".solution .button")).to_be_enabled()
    yield "lesson-example", anna
    for step in range(1, 6):
        anna.press(".solution .button")
        solve(anna, Theme.WHAT_TO_KEEP, step, right=step != 4)
    anna.press(".solution .button")
    expect(anna.find(".lessons .next-step")).to_be_visible()
    yield "lesson-done", anna
    anna.press(".lessons > header a")
    expect(anna.find(".course")).to_be_visible()
    yield "lessons", anna
