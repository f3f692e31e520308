"""Solves puzzles on the smallest phone."""

from playwright.sync_api import expect

from tests.app.test_puzzles import moves_of
from tests.browser.layout import OFF_SCREEN
from tests.browser.puzzle_tour import answer, shown_exercise

SMALL_PHONE = 320, 568
POSITION = ".standing, .under-rules, .limit, .pile, .hand .card"


def open_puzzles(anna, url):
    anna.page.goto(url)
    anna.open_choices(".to-practice")
    rating = anna.find(".more .rating").inner_text().rpartition(" ")[2]
    anna.press(".more [href$='/puzzles']")
    return rating


def test_a_miss_outlasts_a_reload_and_the_rating_shows_on_the_first_screen(carrier):
    anna = carrier.visitor(SMALL_PHONE)
    before = open_puzzles(anna, carrier.url)
    first, hand = shown_exercise(anna), anna.hand()
    anna.page.reload()
    assert (shown_exercise(anna), anna.hand()) == (first, hand)
    assert anna.find(f"{POSITION}, .seen, .actions").evaluate_all(OFF_SCREEN) == []
    answer(anna, moves_of(first)[1])
    expect(anna.find(".solution h2")).to_contain_text("Not this one")
    anna.page.reload()
    expect(anna.find(".solution h2")).to_contain_text("Not this one")
    expect(anna.find(".solution")).to_contain_text("Estimated difficulty")
    assert anna.find(f"{POSITION}, .solution").evaluate_all(OFF_SCREEN) == []
    way_on = anna.find(".solution .button").bounding_box()
    anna.press(".solution .button")
    anna.page.wait_for_url(lambda url: not url.endswith(first))
    second = shown_exercise(anna)
    # A second tap on Next must find no answer under the finger.
    assert way_on["y"] + way_on["height"] <= anna.find(".actions").bounding_box()["y"]
    missed = int(anna.find(".badge b").inner_text())
    answer(anna, moves_of(second)[0])
    expect(anna.find(".solution h2")).to_contain_text("Right!")
    after = anna.find(".badge b").inner_text()
    expect(anna.find(".solution .change")).to_contain_text(f"+{int(after) - missed}")
    assert missed < int(before)
    assert open_puzzles(anna, carrier.url) == after


def test_without_cookies_an_answer_whose_verdict_was_lost_still_counts(server, visitor):
    def lose_the_verdict(route):
        route.fetch()
        route.abort()

    anna = visitor(SMALL_PHONE)
    # The server counts a cookie only together with this header.
    anna.context.route(
        "**/api/player", lambda route: route.continue_(headers={"content-type": "application/json"})
    )
    anna.page.goto(f"{server.url}/puzzles")
    right, wrong = moves_of(shown_exercise(anna))
    anna.context.route("**/api/practice/answers", lose_the_verdict, times=1)
    answer(anna, wrong)
    expect(anna.find(".exercise .error")).to_be_visible()
    anna.page.keyboard.press("Escape")
    answer(anna, right)
    expect(anna.find(".solution h2")).to_contain_text("Not this one")
    rating = anna.find(".badge b").inner_text()
    assert (open_puzzles(anna, server.url), anna.context.cookies()) == (rating, [])
