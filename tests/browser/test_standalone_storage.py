"""The standalone app loses nothing when a tab ends, or when storage is full, forbidden or lost."""

import json
from contextlib import suppress

from playwright.sync_api import Error, expect

from ginromi import Match, Player, Record, Rules
from tests.browser.coach_tour import DEFENDER, KNOCKER, end_deal, open_record, save, start_pad
from tests.browser.device import LOSE_DATABASE, PATIENCE
from tests.browser.visitor import PHONE
from tests.positions import after, played_match, stacked

LOCK_ROWS = """() => new Promise(resolve => {
    indexedDB.open("ginromi").onsuccess = ({ target: { result } }) => {
        const rows = result.transaction("rows", "readwrite").objectStore("rows");
        const hold = () => {
            if (!window.unlocked) rows.get(0).onsuccess = () => { resolve(); hold(); };
        };
        hold();
        result.close();
    };
})"""
COUNT_TRANSACTIONS = """() => {
    const { transaction } = IDBDatabase.prototype;
    self.begun = 0;
    IDBDatabase.prototype.transaction = function (...how) {
        begun++;
        return transaction.apply(this, how);
    };
}"""
BREAK_READS = """() => {
    const getAll = IDBObjectStore.prototype.getAll;
    IDBObjectStore.prototype.getAll = function (range) {
        if (self.mended) return getAll.call(this, range);
        throw new DOMException("The connection was lost.", "UnknownError");
    };
}"""
NO_ROOM_FOR_REVIEWS = """() => {
    const add = IDBObjectStore.prototype.add;
    IDBObjectStore.prototype.add = function (row, key) {
        if (row[0] !== "replay" || !row[3] || self.hasRoom) return add.call(this, row, key);
        throw new DOMException("There is no room.", "QuotaExceededError");
    };
}"""
COUNT_SENT = """() => {
    const post = worker.postMessage.bind(worker);
    window.sent = [];
    worker.postMessage = message => {
        if (message.type === "send") sent.push(performance.now());
        post(message);
    };
}"""
GRANT_PERSISTENCE = "() => { navigator.storage.persist = async () => true; }"
# Chromium asks how much room there is only when a write exceeds what it was last told.
OVERFLOW = """() => new Promise((resolve, reject) => {
    const opening = indexedDB.open("filler");
    opening.onupgradeneeded = () => opening.result.createObjectStore("filler");
    opening.onerror = resolve;
    opening.onsuccess = () => {
        const transaction = opening.result.transaction("filler", "readwrite");
        transaction.objectStore("filler").put(new Blob([new Uint8Array(4e6)]), 0);
        [transaction.onabort, transaction.oncomplete] = [resolve, reject];
    };
})"""


def discard(anna):
    anna.pick(anna.worst_card())
    anna.press(".actions button")


def test_a_move_is_stored_before_it_shows_and_every_tab_comes_back_to_it(standalone):
    anna = standalone.visitor(PHONE)
    anna.page.evaluate(GRANT_PERSISTENCE)
    expect(anna.find(".device")).to_contain_text("The browser may clear them")
    anna.start(standalone.url)
    anna.go_home()
    expect(anna.find(".device")).to_contain_text("kept here, and nowhere else")
    anna.press(".matches .rows a")
    while anna.in_deal() and not anna.button("Draw").count():
        anna.move()
    hand, table = anna.hand(), anna.page.url

    anna.in_worker(COUNT_TRANSACTIONS)
    anna.page.evaluate(LOCK_ROWS)
    anna.move()
    anna.until(lambda: anna.in_worker("begun"))
    anna.ask("/setup")
    assert anna.hand() == hand
    anna.page.evaluate("window.unlocked = true")
    expect(anna.find(".hand .card")).to_have_count(11)
    hand = anna.hand()

    with suppress(Error), anna.page.expect_event("crash"):
        anna.page.goto("chrome://kill")
    anna.page.close()
    anna.open_tab(table)
    anna.in_deal()
    assert anna.hand() == hand

    # A second tab follows the first. Frozen, it blocks nothing, and then catches up.
    first = anna.page
    anna.open_tab(table)
    second = anna.page

    def same_in(tab):
        anna.in_deal()
        cards = "cards => cards.map(card => card.dataset.card)"
        shown = anna.find(".board .card").evaluate_all(cards)
        anna.until(lambda: tab.locator(".board .card").evaluate_all(cards) == shown)

    anna.in_deal()
    assert anna.hand() == hand
    discard(anna)
    same_in(first)
    lifecycle = anna.context.new_cdp_session(first)
    lifecycle.send("Page.setWebLifecycleState", {"state": "frozen"})
    anna.move()
    anna.in_deal()
    discard(anna)
    anna.in_deal()
    lifecycle.send("Page.setWebLifecycleState", {"state": "active"})
    same_in(first)
    anna.page = first
    anna.move()
    same_in(second)


class Quota:
    def __init__(self, anna, url):
        self._anna, self._session = anna, anna.context.new_cdp_session(anna.page)
        self._origin = {"origin": url.partition("/games")[0]}
        self.free()

    def _set(self, size):
        self._session.send("Storage.overrideQuotaForOrigin", self._origin | {"quotaSize": size})

    def free(self):
        self._set(self._session.send("Storage.getUsageAndQuota", self._origin)["usage"] + 2e6)

    def fill(self):
        self._set(1)
        self._anna.page.evaluate(OVERFLOW)


def test_full_storage_is_reported_and_play_goes_on_when_there_is_room(device, host):
    anna, url = device(PHONE), f"{host.url}#"
    error = anna.find(".error")
    anna.install(host.url)
    quota = Quota(anna, host.url)

    # It is the bot's move that finds no room.
    anna.page.evaluate("""localStorage["ginromi-app.settings"] = '{"pace": "normal"}'""")
    anna.reload()
    anna.start(url)
    anna.find(".board").wait_for()
    if anna.has_a_move():
        anna.move()
    expect(anna.find(".prompt")).to_contain_text("Medium bot is playing")
    rows = anna.rows()
    quota.fill()
    anna.reload()
    expect(error).to_contain_text("The device is full")
    assert (anna.rows(), anna.cached("snapshot")) == (rows, [])
    quota.free()
    anna.play_to_my_discard()
    expect(error).to_have_count(0)

    hand, rows = anna.hand(), anna.rows()
    quota.fill()
    discard(anna)
    expect(error).to_contain_text("The device is full")
    assert (anna.hand(), anna.rows()) == (hand, rows)
    quota.free()
    anna.page.keyboard.press("Escape")
    discard(anna)
    expect(anna.find(".hand .card")).to_have_count(10)
    expect(error).to_have_count(0)

    # A resignation is sent again by itself, one try at a time.
    anna.in_deal()
    quota.fill()
    anna.page.evaluate(COUNT_SENT)
    for name in ("Menu", "Resign", "Resign"):
        anna.press(anna.button(name))
    expect(error).to_contain_text("The device is full")
    anna.until(lambda: len(anna.page.evaluate("sent")) >= 4)
    # A busy computer can only lengthen these gaps. The first may be the last failure's timer.
    first, second, third = anna.page.evaluate("sent")[1:4]
    assert min(second - first, third - second) >= 1000
    quota.free()
    expect(anna.find(".match-end")).to_contain_text("You resigned.")

    start_pad(anna, url, "Anna", "Béla")
    quota.fill()
    anna.press("form [type=submit]")
    expect(error).to_contain_text("The device is full")
    quota.free()
    anna.press("form [type=submit]")
    end_deal(anna, "7H", mode=0, knocker=0)
    anna.find("dialog input[type=number]").fill("5")
    anna.find("dialog input[type=text]").fill("8 4 2")
    quota.fill()
    anna.press(anna.button("Save"))
    expect(anna.find("dialog .error")).to_contain_text("The device is full")
    quota.free()
    save(anna)
    expect(anna.find(".totals strong")).to_have_text(["25", "−10"])


def test_a_table_that_storage_could_not_open_opens_when_it_can(standalone):
    anna = standalone.visitor(PHONE)
    anna.start(standalone.url)
    anna.in_deal()
    hand = anna.hand()
    anna.go_home()
    expect(anna.find(".matches .state")).to_have_text("Your turn")
    anna.in_worker(BREAK_READS)
    anna.press(".matches .rows a")
    expect(anna.find(".error")).to_contain_text("storage does not answer")
    anna.in_worker("self.mended = true")
    anna.in_deal()
    assert (anna.hand(), anna.find(".error").count()) == (hand, 0)
    expect(anna.find(".starting-up")).to_have_count(0)

    # Only a restart brings this database back, and the move that it refused can be made then.
    anna.in_worker(LOSE_DATABASE)
    anna.move()
    expect(anna.find(".starting-up")).to_contain_text("cannot reach its storage")
    with anna.page.expect_event("load"):
        anna.press(anna.button("Restart"))
    anna.wait_until_started()
    anna.in_deal()
    assert anna.hand() == hand
    anna.play_to_my_discard()

    # The lists hold nothing that the store has lost.
    anna.go_home()
    anna.clear(standalone.url, "indexeddb")
    anna.reload()
    anna.ask("/player", body={"label": ""})
    expect(anna.find(".matches .rows")).to_have_count(0)


def test_a_review_that_cannot_be_saved_says_so_and_is_finished_later(standalone):
    anna = standalone.visitor(PHONE)
    deal = stacked(KNOCKER, DEFENDER, "QD", rules=Rules(deals=1))
    short = played_match(after(Match(deal.rules).with_deal(deal), "take"), seed=1)
    anna.in_worker(NO_ROOM_FOR_REVIEWS)
    open_record(anna, str(Record(short, (Player("Anna"), Player("Béla")))).encode())
    expect(anna.find(".error")).to_contain_text("The device is full", timeout=1000 * PATIENCE)
    anna.in_worker("self.hasRoom = true")
    anna.go_home()
    anna.press(anna.page.get_by_role("link", name="Anna – Béla"))
    anna.find(".summary").wait_for(timeout=1000 * PATIENCE)


def test_forbidden_storage_is_reported_and_the_guided_deal_still_works(device, host, tmp_path):
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocked))
    anna = device(PHONE, profile=tmp_path)
    anna.open(host.url)
    expect(anna.find(".device .error")).to_contain_text("does not let the game store anything")
    expect(anna.find(".device .offline")).to_contain_text("Here the game needs the network")
    expect(anna.find(".device button, .device input")).to_have_count(0)
    anna.press(anna.button("Play"))
    expect(anna.find(".news .error")).to_contain_text("does not let the game store anything")
    anna.open_choices(".to-practice")
    anna.press(anna.find("dialog").get_by_role("link", name="Guided deal"))
    expect(anna.find(".hand .card")).to_have_count(10)
