import time

import pytest

from tests.browser.other_engines import firefox, until, webkit
from tests.browser.site_copies import FOUND, KEPT
from tests.server.process import Server

# This finds the next thing to click, as Visitor.move does, once it lies uncovered.
NEXT_CLICK = """(() => {
    const find = selector => document.querySelector(selector);
    const loose = [...document.querySelectorAll(".hand .card:not(.melded)")];
    const rank = card => "A23456789TJQK".indexOf(card.dataset.card[0]);
    const discard = () => find(".actions button[aria-disabled=false]")
        ?? loose.sort((a, b) => rank(b) - rank(a))[0];
    const move = () => document.querySelectorAll(".hand .card").length < 11
        ? find(".actions .draw-or-pass[aria-disabled=false]")
        : find(".knock [aria-disabled=false]") ?? discard();
    const target = find(".new-match [type=submit]") ?? find("dialog[open] .gold")
        ?? (find(".board.my-turn") && move());
    if (!target) return null;
    target.scrollIntoView({block: "nearest"});
    const box = target.getBoundingClientRect(), point = [box.left + 12, box.top + 20];
    return target.contains(document.elementFromPoint(...point)) ? point : null;
})()"""


def text_of(browser, selector):
    return browser.evaluate(f"document.querySelector('{selector}')?.textContent")


def play_until(browser, selector):
    """Look again before each click, so that a slow page or a lost click only takes longer."""
    deadline, last = time.monotonic() + 300, None
    while text_of(browser, selector) is None:
        assert time.monotonic() < deadline, text_of(browser, "body")
        if point := browser.evaluate(NEXT_CLICK):
            browser.click(*point)
            # The page may ignore the second click of a double click, so a retry leaves a gap.
            time.sleep(0.7 * (point == last))
            last = point
        time.sleep(0.1)


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_deal_is_played_and_survives_a_killed_server(engine, tmp_path):
    with Server(tmp_path) as server, engine(tmp_path) as browser:
        browser.open(server.url)
        play_until(browser, ".board.my-turn, .showdown")
        server.kill()
        until(lambda: text_of(browser, ".reconnecting"))
        server.start()
        until(lambda: text_of(browser, ".reconnecting") is None)
        play_until(browser, ".showdown")
        until(lambda: text_of(browser, ".fair-mark") == "Fair deal")

        root = "document.documentElement"
        for theme, colour in ("light", "rgb(243, 240, 232)"), ("dark", "rgb(19, 24, 22)"):
            browser.evaluate(f"({root}.dataset.theme = '{theme}')")
            assert browser.evaluate(f"getComputedStyle({root}).backgroundColor") == colour


HAND = "[...document.querySelectorAll('.hand .card')].map(card => card.dataset.card)"


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_the_standalone_app_plays_a_deal_from_its_snapshot_with_no_host(engine, host, tmp_path):
    with engine(tmp_path) as browser:
        browser.open(host.url)
        until(lambda: "no network" in (text_of(browser, ".device .offline") or ""))
        until(lambda: browser.evaluate("window.notes") == [KEPT])
        play_until(browser, ".board.my-turn")
        hand = browser.evaluate(HAND)

        host.stop()
        browser.evaluate("localStorage.setItem('ginromi-app.bot-pause', '0')")
        browser.reload()
        assert until(lambda: browser.evaluate(HAND)) == hand
        play_until(browser, ".showdown")
        assert text_of(browser, ".fair-mark") == "Shuffled here"
        assert browser.evaluate("window.notes") == [FOUND]
