"""Visits the puzzles' screens, and answers an exercise as a player would."""

import re

from playwright.sync_api import expect

from ginromi.practice.exercises import collection
from tests.app.test_puzzles import moves_of


def shown_exercise(visitor):
    """Wait for an exercise that is not answered yet, and give its name."""
    visitor.find(".exercise main:not(.solved) .board").wait_for(timeout=120_000)
    visitor.page.wait_for_url(re.compile(r"#[\w-]+/"))
    return visitor.page.url.rpartition("#")[2]


def answer(visitor, move):
    """Play a move, given in notation."""
    action, _, card = move.partition(" ")
    if card:
        visitor.pick(card)
    buttons = {"knock": ".knock button", "draw": ".draw-or-pass", "pass": ".draw-or-pass"}
    visitor.press(buttons.get(action, ".actions button:last-child"))
    if action == "knock":
        visitor.press("dialog .gold")


def puzzle_tour(anna, server):
    """The longest deal has the most cards to show."""
    puzzles = collection("romi")
    longest = max(puzzles, key=lambda name: len(puzzles[name].position))
    anna.page.goto(f"{server.url}/puzzles#{longest}")
    shown_exercise(anna)
    yield "puzzle", anna
    answer(anna, moves_of(longest)[1])
    expect(anna.find(".solution .button")).to_be_enabled()
    yield "puzzle-verdict", anna
    anna.page.goto(f"{server.url}/drills")
    expect(anna.find(".exercise .next-step")).to_be_visible()
    yield "no-drills", anna
