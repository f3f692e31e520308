"""An update of the standalone app arrives whole, at a quiet moment, and over the stored data."""

from hashlib import sha256

from playwright.sync_api import expect

from tests.browser.coach_tour import end_deal, save, start_pad
from tests.browser.site_copies import NEW_TAGLINE, second_version
from tests.browser.visitor import PHONE

OLD_TAGLINE = "The Hungarian gin rummy"
TRY_UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && !["redundant", "activated"].includes(installing.state))
        await new Promise(resolve => installing.onstatechange = resolve);
}"""
# The page's own question to the service worker is answered before this one.
HAS_UPDATE = """() => new Promise(resolve => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    navigator.serviceWorker.controller.postMessage("has_update", [port2]);
})"""


def files_of(folder):
    assets = (path for path in folder.glob("assets/**/*") if path.is_file())
    licences = sha256((folder / "licences.txt").read_bytes()).hexdigest()[:12]
    return {
        "",
        f"licences.txt?{licences}",
        *(path.relative_to(folder).as_posix() for path in assets),
    }


def runs(anna, tagline):
    expect(anna.find(".brand p")).to_have_text(tagline)


def test_an_update_over_stored_data(device, host, tmp_path):
    anna, first = device(PHONE), host.folder
    second = second_version(first, tmp_path / "second")
    anna.install(host.url)
    start_pad(anna, f"{host.url}#", "Anna", "Béla")
    anna.press("form [type=submit]")
    end_deal(anna, "7H", mode=2)
    save(anna)
    anna.start(f"{host.url}#")
    anna.play_to_my_discard()
    hand, rows, table = anna.hand(), anna.rows(), anna.page.url
    [old_snapshot] = anna.cached("snapshot")

    # With one file missing, nothing of the new version is used.
    [missing] = files_of(second) - files_of(first)
    host.folder, host.drops = second, missing.__eq__
    anna.page.evaluate(TRY_UPDATE)
    assert not anna.page.evaluate(HAS_UPDATE)
    anna.go_home()
    anna.reload()
    runs(anna, OLD_TAGLINE)
    expect(anna.find(".update")).to_have_count(0)

    # It arrives in mid-deal, and waits through a reload and a new tab.
    anna.page.goto(table)
    host.drops, host.served[:] = lambda _: False, []
    anna.until(lambda: anna.page.evaluate(TRY_UPDATE) or anna.page.evaluate(HAS_UPDATE))
    assert [name for name in host.served if name.startswith("assets/")] == [missing]
    anna.reload()
    anna.in_deal()
    assert anna.hand() == hand
    anna.page.close()
    anna.open_tab(host.url)
    expect(anna.find(".update")).to_contain_text("A new version is ready")
    runs(anna, OLD_TAGLINE)

    # The deal holds it back even if the list that tells of it was lost.
    anna.page.evaluate("localStorage.clear()")
    anna.reload()
    expect(anna.find(".matches .state")).to_have_text("Your turn")
    assert anna.page.evaluate(HAS_UPDATE)
    runs(anna, OLD_TAGLINE)

    other_tab = anna.context.new_page()
    other_tab.goto(table)
    anna.press(anna.button("Update now"))
    expect(anna.find(".update .error")).to_contain_text("open in another tab")
    assert files_of(first) <= set(anna.cached("files"))
    other_tab.close()

    host.drops = lambda _: True
    anna.press(anna.button("Update now"))
    runs(anna, NEW_TAGLINE)
    anna.wait_until_started()
    assert set(anna.cached("files")) == files_of(second)
    anna.until(lambda: anna.cached("snapshot") not in ([], [old_snapshot]))
    assert (len(anna.cached("snapshot")), anna.rows()) == (1, rows)
    expect(anna.find(".update")).to_have_count(0)
    anna.press(".to-pad")
    anna.press(".rows a")
    expect(anna.find(".sheet tbody tr")).to_have_count(1)
    anna.page.goto(table)
    anna.in_deal()
    assert anna.hand() == hand

    # With no deal under way, the next one is applied at the next launch.
    for name in ("Menu", "Resign", "Resign"):
        anna.press(anna.button(name))
    expect(anna.find(".match-end")).to_be_visible()
    anna.go_home()
    host.folder, host.drops = first, lambda _: False
    anna.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(anna.find(".update")).to_be_visible()
    runs(anna, NEW_TAGLINE)
    anna.page.reload(wait_until="commit")
    runs(anna, OLD_TAGLINE)
    expect(anna.find(".matches .state")).to_have_text("You lost")
    assert set(anna.cached("files")) == files_of(first)
