"""The standalone app opens what an earlier version stored, and what another device exported."""

import json

from playwright.sync_api import expect

from benchmarks.rig.server import ROOT
from ginromi.standalone.transfer import _checksum
from tests.browser.coach_tour import end_deal, open_record, save, start_pad
from tests.browser.device import IN_SAFARI, IPHONE, ON_HOME_SCREEN
from tests.browser.site_copies import FOUND, KEPT
from tests.browser.visitor import PHONE

WRITE_VERSION_1 = """rows => new Promise((resolve, reject) => {
    const opening = indexedDB.open("ginromi", 1);
    opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("rows");
        for (const row of rows) store.add(row, row.slice(0, 3));
        opening.onsuccess = () => resolve(opening.result.close());
    };
    opening.onsuccess = opening.onerror = reject;
})"""
DAMAGE_SNAPSHOT = """async () => {
    const cache = await caches.open((await caches.keys()).find(name => name.includes("snapshot")));
    const [request] = await cache.keys();
    const kept = await cache.match(request), bytes = new Uint8Array(await kept.arrayBuffer());
    bytes[bytes.length >> 1] ^= 1;
    await cache.put(request, new Response(bytes, { headers: kept.headers }));
}"""
# As Safari does, this share sheet refuses the first time, when the tap is too long ago.
SHARE_SHEET = """{
    let asked = 0;
    Object.defineProperty(navigator, "userActivation", { value: { isActive: false } });
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
        if (!asked++) throw new DOMException("The tap is too long ago.", "NotAllowedError");
        window.shared = [file.name, file.type, await file.text()];
    };
}"""
WAKE_LOCK = """navigator.wakeLock.request = async () => {
    window.awake = true;
    return { released: false, release() { window.awake = false; } };
}; null"""


def sample(name):
    return json.loads((ROOT / "tests/cases" / f"{name}.json").read_text(encoding="utf-8"))


def with_another_last_edit(exported):
    file = json.loads(exported)
    [pad] = (log for log in file["logs"] if log["kind"] == "pad")
    pad["rows"].append(json.dumps({"type": "dealer", "seat": 1}))
    return json.dumps(file | {"sha256": _checksum(file["logs"])}).encode()


def totals(anna, wanted):
    texts = [str(total).replace("-", "−") for total in wanted]
    expect(anna.find(".totals strong, .final-score dd")).to_have_text(texts)


def test_a_store_of_version_1_opens_with_nothing_in_local_storage(standalone):
    anna, url, wanted = standalone.visitor(PHONE), standalone.url, sample("app-store-1-shows")
    anna.page.goto(url.replace("#", "licences.txt"))
    anna.clear(url, "indexeddb,local_storage")
    anna.page.evaluate(WRITE_VERSION_1, sample("app-store-1"))

    anna.open(f"{url}/t/{wanted['unfinished']}")
    anna.in_deal()
    assert sorted(anna.hand()) == sorted(wanted["hand"]["loose"])
    anna.move()
    anna.in_deal()
    assert len(anna.rows()) > len(sample("app-store-1"))
    anna.go_home()
    expect(anna.find(".matches .state")).to_have_text(["Your turn", "You lost"])
    anna.press(anna.page.get_by_role("link", name="You lost"))
    totals(anna, wanted["shows"][wanted["finished"]][1])

    anna.page.goto(f"{url}/pad")
    anna.page.evaluate("localStorage.clear()")
    anna.reload()
    anna.press(anna.page.get_by_role("link", name="Őrs – Béla"))
    totals(anna, wanted["shows"][wanted["pad"]][1])
    anna.page.goto(f"{url}/review#{wanted['review']}")
    expect(anna.find(".review-nav")).to_contain_text("Őrs")

    for path, kind in ("/t/", "match"), ("/pad#", "score pad"), ("/review#", "review"):
        anna.page.goto(f"{url}{path}elsewhere")
        expect(anna.find(".error")).to_have_text(f"This {kind} is not on this device.")


def test_an_export_is_imported_once_and_played_on_and_bad_files_are_refused(
    standalone, device, host, tmp_path
):
    """It goes from an iPhone's browser to the copy on its home screen."""
    old, new = standalone.visitor(PHONE), device(PHONE, user_agent=IPHONE)
    new.page.add_init_script(ON_HOME_SCREEN)
    host.drops = lambda name: name == "service-worker.js"
    new.page.goto(host.url)
    for script in IN_SAFARI, SHARE_SHEET, WAKE_LOCK:
        old.page.add_init_script(script)
    old.reload()
    start_pad(old, standalone.url, "Anna", "Béla")
    old.press("form [type=submit]")
    end_deal(old, "7H", mode=2)
    save(old)
    assert old.page.evaluate("awake")
    old.start(standalone.url)
    old.until(lambda: old.page.evaluate("awake === false"))
    old.play_to_my_discard()
    hand = old.hand()
    old.go_home()
    expect(old.find(".device .offline")).to_contain_text("In this browser, the game now works")
    old.press(".install summary")
    expect(old.find(".install li")).to_have_count(4)
    old.press(".install li button")
    old.press(old.button("Save or send"))
    expect(old.find("dialog")).to_have_count(0)
    name, kind, text = old.page.evaluate("shared")
    assert (name.endswith(".json"), kind) == (True, "application/json")
    exported = text.encode()

    new.wait_until_started()
    first_launch = new.find(".first-launch")
    expect(first_launch).to_contain_text("Stay online for now")
    host.drops = lambda _: False
    for name, content, why in [
        ("cut.json", exported[:-99], "This file is damaged"),
        ("changed.json", exported.replace(b"Anna", b"Cili"), "This file is damaged"),
        ("<b>photo.jpg", b"\xff\xd8\xff", "This is not a file that Gin römi exported"),
    ]:
        new.import_file(name, content)
        expect(new.find(".error")).to_contain_text(f"{name}: {why}")
    # Playwright takes far longer over so many bytes than over a path.
    (tmp_path / "film.json").write_bytes(exported.ljust(50_000_001))
    new.find(".import input").first.set_input_files(tmp_path / "film.json")
    expect(new.find(".error")).to_contain_text("film.json: This file is over the limit")
    assert new.rows() == []
    # The first file is chosen while the game is still starting.
    new.page.reload()
    for answer in "Added or updated: 1 match and 1 pad.", "already has all":
        new.import_file("all.json", exported)
        expect(first_launch.locator(".notice")).to_contain_text(answer)
        expect(new.find(".matches .state")).to_have_text(["Your turn"])
        assert [row[:4] for row in new.rows()] == [row[:4] for row in old.rows()]
    expect(new.find(".error")).to_have_count(0)
    expect(first_launch).to_contain_text("The game now works with no network.")
    new.press(".to-pad")
    new.press(new.page.get_by_role("link", name="Anna – Béla"))
    expect(new.find(".sheet tbody tr")).to_have_count(1)
    new.go_home()
    expect(new.find(".device")).to_be_visible()
    expect(first_launch).to_have_count(0)
    new.press(".matches .rows .yourTurn")
    new.in_deal()
    assert new.hand() == hand
    new.play_deal()

    # The mark claims no check, and the next shuffle needs nothing from the old device.
    with new.details() as details:
        new.press(new.button("Shuffled here"))
        expect(details.locator("dialog")).to_contain_text("nobody else has checked it")
        new.press(new.button("Close").last)
    new.press_continue()
    expect(new.find(".board")).to_be_visible()
    expect(new.find(".verdict")).to_have_count(0)


def test_copies_are_told_apart_and_what_is_removed_leaves_no_row(standalone):
    anna, exported = (
        standalone.visitor(PHONE),
        (ROOT / "tests/cases/app-export-1.json").read_bytes(),
    )
    anna.import_file("all.json", exported)
    anna.press(anna.page.get_by_role("link", name="Őrs – Béla"))
    anna.press(anna.button("Undo"))
    expect(anna.find(".undone")).not_to_be_empty()
    anna.go_home()
    anna.import_file("all.json", with_another_last_edit(exported))
    pads = anna.find(".list", has_text="Running score pads").locator("li")
    expect(pads).to_have_count(2)
    expect(pads.filter(has_text="imported copy 1")).to_contain_text("Gin römi")
    open_record(anna, (ROOT / "tests/cases/record-3.ginromi").read_bytes())
    anna.go_home()
    expect(anna.find(".rows li").last).to_contain_text("Classic (1 changed)")

    anna.press(anna.find(".rows .icon-button").first)
    anna.page.go_back()
    expect(anna.find("dialog")).to_have_count(0)
    for count in range(5, 0, -1):
        expect(anna.find(".rows li")).to_have_count(count)
        anna.press(anna.find(".rows .icon-button").last)
        anna.press(anna.button("Remove"))
    expect(anna.find(".rows li, dialog")).to_have_count(0)
    assert {row[0] for row in anna.rows()} <= {"summary", "replay"}


def test_what_needs_a_server_is_a_line_of_text_and_no_button(standalone):
    anna = standalone.visitor(PHONE)
    anna.page.goto(f"{standalone.url}/join#ticket")
    anna.open_choices(".to-friend")
    expect(anna.find(".new-match")).to_contain_text("by a link needs a ginromi server.")
    expect(anna.page.get_by_label("Send a link")).to_have_count(0)
    anna.press(anna.button("Close"))
    anna.start(standalone.url)
    anna.in_deal()
    anna.press(anna.button("Menu"))
    expect(anna.find("dialog")).to_contain_text("export your matches")
    expect(anna.button("Move to another device")).to_have_count(0)
    anna.press(anna.button("Close"))
    anna.go_home()
    start_pad(anna, standalone.url, "Anna", "Béla")
    anna.press("form [type=submit]")
    expect(anna.find(".tools")).to_contain_text("on another phone needs a ginromi server")
    expect(anna.find(".tools button")).to_have_text(["Print", "Names", "Excel (CSV)"])


def test_a_damaged_snapshot_only_slows_the_start(standalone):
    anna = standalone.visitor(PHONE)
    anna.start(standalone.url)
    anna.in_deal()
    hand = anna.hand()
    anna.page.evaluate(DAMAGE_SNAPSHOT)
    anna.reload()
    anna.in_deal()
    assert anna.hand() == hand
    [warning] = anna.errors
    assert "snapshot" in warning
    anna.errors.clear()
    anna.until(lambda: KEPT in anna.notes())
    anna.reload()
    assert anna.notes() == [FOUND]
