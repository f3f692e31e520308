"""The page and the app in Firefox and WebKit, and the engine's answers in all three browsers."""

import json
import time
from pathlib import Path

import pytest

from benchmarks.rig.static_host import StaticHost
from tests.browser import answers
from tests.browser.device import ASK_WORKER
from tests.browser.other_engines import firefox, until, webkit
from tests.browser.site_copies import FOUND, KEPT, with_a_python_prompt
from tests.browser.visitor import PLAY_DEAL
from tests.server.process import Server

FULL_BROWSER = True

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
    const target = find(".button.play") ?? find("dialog[open] .gold")
        ?? (find(".board.my-turn") && move());
    if (!target) return null;
    target.scrollIntoView({block: "nearest"});
    const box = target.getBoundingClientRect(), point = [box.left + 12, box.top + 20];
    return target.contains(document.elementFromPoint(...point)) ? point : null;
})()"""
HAND = "[...document.querySelectorAll('.hand .card')].map(card => card.dataset.card)"
# This asks for too much memory. Debian's headless Chromium dies of any module's wild address.
A_TRAP = """
from ginromi.engine import EngineError
from ginromi.engine.module import pool
from ginromi.engine.network.weights import shipped
try:
    pool.call("roll_out", shipped(), bytes(504), bytes(40), 1, 2**40, 2, bytes(8), 0)
except EngineError as error:
    answer = str(error)
"""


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


@pytest.fixture(scope="module")
def prompting_site(site, tmp_path_factory):
    return with_a_python_prompt(site, tmp_path_factory.mktemp("prompt") / "site")


@pytest.fixture(scope="module")
def in_wasmtime():
    return list(answers.answers())


def run(browser, code):
    """Run Python in the app's worker, and give what it leaves in `answer`."""
    ask = f"({ASK_WORKER})({json.dumps(['/python', '', code])})"
    browser.evaluate(f"(window.answer = null, {ask}.then(it => window.answer = it), null)")
    ok, text = until(lambda: browser.evaluate("window.answer"))
    assert ok, text
    return json.loads(text)


def check_the_engine(browser, in_wasmtime):
    """Its matches and reviews are Wasmtime's, bit for bit, even after a snapshot and a trap."""
    assert run(browser, A_TRAP).startswith("the engine failed: ")
    source = Path(answers.__file__).read_text(encoding="utf-8")
    found = run(browser, f"{source}\nanswer = list(answers())")
    assert isinstance(found, list), found
    assert found == in_wasmtime
    assert len(in_wasmtime) > 150
    assert browser.evaluate("window.notes") == [FOUND]


@pytest.fixture(scope="module", params=[firefox, webkit])
def other_browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as running:
        yield running


def mark_in(browser):
    """Open the showdown's details, and give the deal's mark if it is there yet."""
    browser.evaluate("(document.querySelector('.open-details')?.click(), null)")
    return text_of(browser, ".fair-mark")


def test_a_deal_is_played_and_survives_a_killed_server(other_browser, tmp_path):
    browser = other_browser
    with Server(tmp_path) as server:
        browser.open(server.url)
        play_until(browser, ".board.my-turn, .showdown")
        server.kill()
        until(lambda: text_of(browser, ".reconnecting"))
        server.start()
        until(lambda: text_of(browser, ".reconnecting") is None)
        play_until(browser, ".showdown")
        until(lambda: mark_in(browser) == "Fair deal")

        root = "document.documentElement"
        for theme, colour in ("light", "rgb(243, 240, 232)"), ("dark", "rgb(19, 24, 22)"):
            browser.evaluate(f"({root}.dataset.theme = '{theme}')")
            assert browser.evaluate(f"getComputedStyle({root}).backgroundColor") == colour


def test_the_app_plays_from_its_snapshot_with_no_host_and_its_engine_is_the_same(
    other_browser, prompting_site, in_wasmtime
):
    browser = other_browser
    with StaticHost(prompting_site) as host:
        browser.open(host.url)
        until(lambda: "no network" in (text_of(browser, ".device .offline") or ""))
        until(lambda: browser.evaluate("window.notes") == [KEPT])
        play_until(browser, ".board.my-turn")
        hand = browser.evaluate(HAND)

    browser.evaluate("""localStorage.setItem('ginromi-app.settings', '{"pace": "instant"}')""")
    browser.reload()
    assert until(lambda: browser.evaluate(HAND)) == hand
    browser.evaluate(f"(({PLAY_DEAL})(true), null)")
    assert until(lambda: mark_in(browser)) == "Shuffled here"
    check_the_engine(browser, in_wasmtime)


def test_the_engine_is_the_same_in_chromium(device, prompting_site, in_wasmtime):
    anna = device()
    with StaticHost(prompting_site) as host:
        anna.install(host.url)
        anna.reload()
        check_the_engine(anna.page, in_wasmtime)
