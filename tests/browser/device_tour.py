"""Visits the screens that only the standalone app has."""

from threading import Event

from playwright.sync_api import expect

from benchmarks.rig.server import ROOT
from benchmarks.rig.static_host import StaticHost
from tests.browser.coach_tour import LONG_NAME
from tests.browser.device import IN_SAFARI, LOSE_DATABASE, ON_HOME_SCREEN, PATIENCE, Device
from tests.browser.site_copies import second_version

EXPORT = (ROOT / "tests/cases/app-export-1.json").read_bytes()


def device_tour(browser, site, folder, size, locale, **options):
    """Yields (name, visitor) at each screen. It keeps a second version of `site` in `folder`."""
    with StaticHost(site) as host, Device(browser, size, locale, **options) as anna:
        yield from _first_visit(anna, host)
        yield from _imported(anna)
        host.folder = second_version(site, folder / "second")
        anna.go_home()
        anna.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        anna.find(".update").scroll_into_view_if_needed()
        yield "app-update", anna
        anna.in_worker(LOSE_DATABASE)
        anna.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(anna.find(".starting-up.failed")).to_be_visible()
        yield "app-storage-lost", anna
        anna.page = anna.context.new_page()
        anna.page.add_init_script("delete window.WebAssembly")
        anna.page.goto(host.url)
        yield "app-unsupported", anna


def _first_visit(anna, host):
    released = Event()
    host.drops = lambda name: "runtime" in name and released.wait(10 * PATIENCE)
    anna.page.add_init_script(ON_HOME_SCREEN)
    anna.page.goto(host.url)
    expect(anna.find(".starting-up.downloading")).to_be_visible()
    yield "app-downloading", anna
    released.set()
    expect(anna.find(".starting-up.interrupted")).to_be_visible()
    yield "app-interrupted", anna
    site, host.folder, host.drops = host.folder, host.folder / "gone", lambda _: False
    expect(anna.find(".starting-up.outdated")).to_be_visible()
    yield "app-outdated", anna
    host.folder = site
    anna.wait_until_installed()
    yield "app-first-launch", anna
    anna.page.close()
    anna.context.add_init_script(IN_SAFARI)
    anna.open_tab(host.url)
    anna.find(".device").scroll_into_view_if_needed()
    yield "app-device", anna


def _imported(anna):
    anna.import_file(f"{LONG_NAME.replace(' ', '_')}_2026.json", EXPORT[:-99])
    anna.find(".device .error").scroll_into_view_if_needed()
    yield "app-import-refused", anna
    anna.import_file("all.json", EXPORT)
    anna.find(".device summary").evaluate_all("all => all.forEach(each => each.click())")
    anna.find(".device .notice").scroll_into_view_if_needed()
    yield "app-imported", anna
    anna.press(".matches .rows .lost")
    anna.press(".match-end .last-showdown")
    with anna.details():
        anna.press(".fair-mark")
        expect(anna.find("dialog dialog")).to_be_visible()
        yield "app-shuffle", anna
        anna.page.keyboard.press("Escape")
    yield "app-showdown", anna
    anna.press(anna.find(".table-screen > header > button.icon-button").last)
    anna.find(".menu-actions").scroll_into_view_if_needed()
    yield "app-menu", anna
    anna.page.keyboard.press("Escape")
    anna.go_home()
    anna.press(".to-pad")
    anna.press(".rows a")
    anna.find(".tools").scroll_into_view_if_needed()
    yield "app-pad-tools", anna
