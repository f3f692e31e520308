"""Every screen passes axe, fits a small window and large text, and loads nothing from elsewhere."""

import gzip

import pytest
from playwright.sync_api import expect

from benchmarks.rig.server import ROOT
from ginromi.server.http.app import PAGE
from tests.browser.device_tour import device_tour
from tests.browser.layout import (
    ALWAYS_VISIBLE,
    LAYOUT_FAULTS,
    OFF_SCREEN,
    SMALL_WINDOWS,
    layout_faults,
    under_the_notch,
)
from tests.browser.tour import STACK, tour
from tests.browser.visitor import DESKTOP, PHONE
from tests.server.process import Server

FULL_BROWSER = True
LANDSCAPE = {"width": 844, "height": 390}
AXE = (ROOT / "web/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
END_TRANSITIONS = "document.getAnimations().forEach(it => it.transitionProperty && it.finish())"
SERIOUS = """async () => {
    const isSerious = ({ impact = "serious" }) => ["serious", "critical"].includes(impact);
    const lesser = axe._audit.rules.filter(rule => !isSerious(rule));
    const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
    const { violations } = await axe.run({ preload: false, resultTypes: ["violations"], rules });
    return violations.filter(isSerious)
        .map(violation => `${violation.id}: ${violation.nodes.map(node => node.html)}`);
}"""


def check(name, visitor, other_windows):
    page, width = visitor.page, visitor.page.viewport_size["width"]
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    page.evaluate(END_TRANSITIONS)
    assert page.evaluate(SERIOUS) == [], name
    assert page.evaluate("document.documentElement.scrollWidth") <= width, name
    assert visitor.find(ALWAYS_VISIBLE).evaluate_all(OFF_SCREEN) == [], name
    if name.startswith("review-mistake"):
        together = visitor.find(".position, .decision .reason, .decision .grade, .steps")
        assert together.evaluate_all(OFF_SCREEN) == [], name
    assert layout_faults(page, other_windows) == [], name
    if visitor.touch:
        assert under_the_notch(page) == [], name
    loaded = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assert all(url.startswith("http://127.0.0.1:") for url in loaded), name


@pytest.fixture(scope="module")
def cheating(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("cheating"), stack=STACK) as running:
        yield running


def test_every_screen_of_a_phone_upright_and_turned(browser, server, cheating):
    for name, visitor in tour(browser, server, cheating, PHONE, "hu", color_scheme="light"):
        page, upright = visitor.page, visitor.page.viewport_size
        check(name, visitor, SMALL_WINDOWS)
        page.emulate_media(color_scheme="dark")
        page.set_viewport_size(LANDSCAPE)
        check(f"{name}, turned", visitor, [])
        page.emulate_media(color_scheme="light")
        page.set_viewport_size(upright)


def test_every_screen_of_a_desktop(browser, server, cheating):
    for name, visitor in tour(browser, server, cheating, DESKTOP, "en", color_scheme="dark"):
        check(name, visitor, [])


def test_every_screen_of_the_standalone_app(browser, site, tmp_path):
    for name, visitor in device_tour(browser, site, tmp_path, (320, 568), "hu"):
        check(name, visitor, SMALL_WINDOWS[1:])


def test_each_kind_of_layout_fault_is_found(visitor):
    page = visitor(PHONE).page
    page.set_content(
        '<meta name="viewport" content="width=device-width">'
        '<p>Under</p><p style="margin-top: -2.2em">Over</p>'
        '<p style="overflow: hidden; width: 1em">Clipped</p>'
        '<p style="overflow: auto; height: 1em">One<br>Two</p>'
        '<button style="position: fixed; top: -9em">Away</button>'
        '<p class="keypad"><button>1</button></p>'
    )
    kinds = {fault.partition(":")[0] for fault in page.evaluate(LAYOUT_FAULTS, "100%")}
    assert kinds == {"overlap", "cut off", "no room to scroll", "too small", "out of reach"}
    assert "p." in under_the_notch(page)


def test_a_match_needs_under_100_kb_of_script_and_the_rest_may_come_later(server, visitor):
    anna = visitor(PHONE)
    anna.context.route("**/other-screens-*.js", lambda route: route.abort())
    anna.start(server.url)
    anna.play_to_my_discard()
    loaded = anna.page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    names = {url.rpartition("/")[2] for url in loaded if "other-screens" not in url}
    scripts = [path for path in PAGE.rglob("*.js") if path.name in names]
    assert 0 < sum(len(gzip.compress(path.read_bytes())) for path in scripts) < 100_000

    anna.page.goto(f"{server.url}/analyse")
    expect(anna.find(".error")).to_contain_text("could not be downloaded")
    anna.context.unroute("**/other-screens-*.js")
    anna.press(anna.button("Reload"))
    expect(anna.find(".page.analysis")).to_be_visible()
