"""One player on several devices, and friends who play over days, as the page shows them."""

import json
import sqlite3
from contextlib import ExitStack, closing
from itertools import compress
from types import SimpleNamespace

from playwright.sync_api import expect

from ginromi import Record
from tests.browser.layout import ALWAYS_VISIBLE, OFF_SCREEN, SMALL_WINDOWS, layout_faults
from tests.browser.tour import STACK
from tests.browser.visitor import PHONE
from tests.server.browser import CookieSeat
from tests.server.client import Seat, play, request
from tests.server.process import Server

DAY = 24 * 60 * 60
HIDE_TAB = """value => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def lose_storage(visitor, url):
    """Safari does this to a site that has had no visit for a week."""
    visitor.page.goto(f"{url}/healthz")
    visitor.page.evaluate("localStorage.clear()")
    visitor.page.goto(url)


def link(first, second, url):
    first.page.goto(url)
    first.press(first.button("Link another device"))
    second.page.goto(address := first.link())
    second.press(second.button("Link this device"))
    expect(second.find(".devices li")).to_have_count(2)
    return address


def invite(host, guest, url):
    host.start(url, name="Anna")
    guest.join(address := host.link(), "Béla")
    for each in host, guest:
        expect(each.find(".board")).to_be_visible()
    return address


def store(visitor, url, values):
    """Open the first page in a browser that has stored these values, and has no cookie yet."""
    visitor.page.goto(f"{url}/healthz")
    items = {f"ginromi.{name}": json.dumps(value) for name, value in values.items()}
    visitor.page.evaluate("items => void Object.assign(localStorage, items)", items)
    visitor.page.goto(url)


def seats_to_store(seats):
    return {f"seat.{each.table}": {"table": each.table, "secret": each.secret} for each in seats}


def dealt_table(server):
    with Seat.new(server, rules="romi:deals=1") as host, host.invite() as guest:
        play(host, guest, until=lambda now: now["deal"])
    return host, guest


def wait_for_table(visitor, wanted):
    """Wait for a step of a shuffle, which the page does not show."""
    address = visitor.page.url.replace("/t/", "/api/tables/")
    for _ in range(600):
        answer = visitor.page.request.get(address, headers={"X-Requested-With": "ginromi"})
        if answer.ok and wanted(answer.json()):
            return
        visitor.page.wait_for_timeout(50)
    raise AssertionError(answer.text())


def next_deal_is_shuffled(now):
    return now["next_shuffle"] and all(now["next_shuffle"]["revealed"])


def play_quickly(server, *visitors, stop_at_knock=False):
    """Play the deal over further sockets, while the pages watch. Give who is about to knock."""

    def seat_of(visitor):
        cookies = "; ".join(f"{each['name']}={each['value']}" for each in visitor.context.cookies())
        return CookieSeat(SimpleNamespace(server=server, cookie=cookies), table_of(visitor))

    def knocker():
        moves = [(seat.next_message() or {}).get("move", "") for seat in seats]
        return next(compress(visitors, [move.startswith("knock") for move in moves]), None)

    if len(visitors) == 2:
        wait_for_table(visitors[0], next_deal_is_shuffled)
    with ExitStack() as stack:
        seats = [stack.enter_context(seat_of(each)) for each in visitors]
        play(*seats, until=lambda now: now["sheet"] or (stop_at_knock and knocker()))
    return knocker()


def table_of(visitor):
    return visitor.page.url.rpartition("/")[2]


def age(server, days):
    with closing(sqlite3.connect(server.database)) as database, database:
        database.execute("UPDATE entries SET time = time - ?", (days * DAY,))
        database.execute("DELETE FROM summaries")


def test_an_old_browsers_secrets_become_the_players_and_outlast_its_storage(server, visitor):
    old, anna = Seat.new(server, bot="easy"), visitor(PHONE)
    key = request(server, "POST", "/api/pads", json={"names": ["Őrs", "Béla"]}).json()["key"]
    pad = {"token": key, "names": ["Őrs", "Béla"], "totals": [0, 0], "can_write": True}
    pad |= {"position": 1, "changed": 0}
    store(anna, server.url, seats_to_store([old]) | {f"pad.{key}": pad})
    expect(anna.find(".waiting .who")).to_have_text("Easy bot")
    assert anna.page.evaluate("document.cookie") == ""

    lose_storage(anna, server.url)
    anna.press(".waiting a")
    anna.in_deal()
    play_quickly(server, anna)
    anna.press(".open-review")
    expect(anna.find(".summary")).to_be_visible()
    lose_storage(anna, server.url)
    expect(anna.find(".level-link")).to_be_visible()
    anna.press(".to-pad")
    anna.press(anna.page.get_by_role("link", name="Őrs – Béla"))
    expect(anna.button("Names")).to_be_visible()
    assert key not in anna.page.url


def test_two_servers_on_one_host_each_keep_their_player(server, visitor, tmp_path):
    anna = visitor()
    with Server(tmp_path) as other:
        for each in server, other:
            anna.start(each.url)
            anna.in_deal()
        for each in server, other:
            lose_storage(anna, each.url)
            expect(anna.find(".rows li")).to_have_count(1)
        # A page on the other port has no policy here, and the browser does send it the cookie.
        anna.page.goto(f"{other.url}/healthz")
        intrude = """async url => {
            const options = { method: "POST", credentials: "include", body: "{}" };
            await fetch(`${url}/delete`, { ...options, mode: "no-cors" }).catch(String);
            const headers = { "X-Requested-With": "ginromi", "Content-Type": "application/json" };
            return fetch(url, { ...options, headers }).then(() => "read", () => "no");
        }"""
        assert anna.page.evaluate(intrude, f"{server.url}/api/player") == "no"
    lose_storage(anna, server.url)
    expect(anna.find(".rows li")).to_have_count(1)


def test_two_devices_share_a_table_and_each_marks_only_what_it_checked(server, visitor):
    phone, laptop, bela = visitor(PHONE), visitor(), visitor()
    laptop.start(server.url)
    laptop.in_deal()
    invitation = invite(phone, bela, server.url)
    table = phone.page.url
    used = link(phone, laptop, server.url)
    expect(phone.find("dialog")).to_contain_text("The other device is linked")
    expect(laptop.find(".rows li")).to_have_count(2)
    bela.page.goto(used)
    expect(bela.find(".error")).to_contain_text("used already")
    for each, address in (phone, table), (laptop, invitation), (bela, table):
        each.page.goto(address)
        expect(each.find(".board")).to_be_visible()
    assert phone.hand() == laptop.hand()
    while not laptop.holds_eleven():
        for each in laptop, bela:
            if each.has_a_move() and not laptop.holds_eleven():
                each.move()
    thrown = laptop.worst_card()
    expect(phone.find(".hand .card")).to_have_count(11)
    phone.pick(thrown)
    phone.press(phone.button("Discard"))
    expect(laptop.card(thrown)).to_have_count(0)
    play_quickly(server, laptop, bela)
    for each, mark in (phone, "Fair deal"), (laptop, "Not checked here"), (bela, "Fair deal"):
        each.expect_mark(mark)

    laptop.page.goto(server.url)
    laptop.press(laptop.find(".devices li", has_text="Last used").get_by_role("button"))
    laptop.press(laptop.find("dialog").get_by_role("button", name="Sign out"))
    expect(phone.find(".error")).to_contain_text("You have no seat")
    phone.press(phone.page.get_by_role("link", name="Home"))
    expect(phone.find(".forgotten")).to_contain_text("has been signed out")
    expect(phone.find(".rows li")).to_have_count(0)

    laptop.press(laptop.button("Delete all my data"))
    laptop.press(laptop.button("Delete"))
    expect(laptop.find(".forgotten")).to_have_text("Your data has been deleted.")
    expect(laptop.find(".forgotten")).to_be_in_viewport()
    expect(laptop.find(".rows li")).to_have_count(0)
    for each in phone, laptop:
        assert "Anna" not in each.page.evaluate("JSON.stringify(localStorage)")
    bela.press_continue()
    expect(bela.find(".match-end")).to_contain_text("Anna resigned")
    expect(bela.find(".notice")).to_contain_text("Anna has left for good")
    expect(bela.button("Play again")).to_have_count(0)
    assert len(Record.parse(bela.download_record()).match.deals) == 1
    bela.press(".open-details")
    bela.press(bela.button("Remove it from my list"))
    bela.press(bela.button("Remove"))
    expect(bela.find(".devices")).to_be_visible()
    lose_storage(bela, server.url)
    expect(bela.find(".devices")).to_be_visible()
    expect(bela.find(".rows li")).to_have_count(0)


def test_only_the_browser_that_has_an_invitation_shows_it_and_none_cancels_it_unasked(
    server, visitor
):
    phone, laptop, bela = visitor(PHONE), visitor(), visitor(PHONE)
    phone.start(server.url, name="Anna")
    table, replaced = phone.page.url, phone.link()
    link(phone, laptop, server.url)
    laptop.page.goto(replaced)
    laptop.press(laptop.page.get_by_role("link", name="Back to the table"))
    laptop.press(laptop.button("Make a new link"))
    sent = laptop.link()
    phone.page.goto(table)
    expect(phone.button("Make a new link")).to_be_visible()
    bela.page.goto(replaced)
    expect(bela.find(".error")).to_contain_text("a newer one was made")

    bela.page.route("**/claim", lambda route: (route.fetch(), route.abort()))
    bela.page.goto(sent)
    bela.press("form [type=submit]")
    expect(bela.find(".error")).to_be_visible()
    bela.page.reload()
    for each in phone, laptop, bela:
        expect(each.find(".board")).to_be_visible()


def test_a_guest_gets_back_from_a_chat_apps_browser_and_a_latecomer_does_not(server, visitor):
    in_chat, own = visitor(PHONE), visitor(PHONE)
    with Seat.new(server) as host:
        invitation = f"{server.url}/join#{host.ticket('invite')}"
        for each in in_chat, own:
            each.page.goto(invitation)
        code, other_code = (each.find(".seat-code strong").inner_text() for each in (in_chat, own))
        in_chat.page.reload()
        expect(in_chat.find(".seat-code strong")).to_have_text(code)
        in_chat.press("form [type=submit]")
        in_chat.page.wait_for_url("**/t/*")

        # Whoever loses the race is not asked for their name again, even if that answer was lost.
        own.page.route("**/claim", lambda route: route.abort(), times=1)
        own.press("form [type=submit]")
        expect(own.find(".error")).to_be_visible()
        for _ in range(2):
            own.page.reload()
            expect(own.find(".used-link input")).to_have_value("")
            expect(own.button("Join")).to_have_count(0)
        for typed, answer in ("Béla", "12 letters and digits"), (other_code, "does not open"):
            own.find(".used-link input").fill(typed)
            own.press(own.button("Play here"))
            expect(own.find(".error").last).to_contain_text(answer)
        own.find(".used-link input").fill(code.lower())
        own.press(own.button("Play here"))
        expect(own.find(".before-deal")).to_be_visible()
        expect(in_chat.find(".error")).to_contain_text("Your seat has moved")

        # The first browser still knows the code.
        in_chat.page.goto(invitation)
        in_chat.press(in_chat.button("Play here"))
        expect(own.find(".error")).to_contain_text("Your seat has moved")


def test_a_browser_that_refuses_the_cookie_plays_and_hears_of_a_rematch(server, visitor):
    def without_cookie(route):
        answer = request(server, "POST", "/api/player", json=route.request.post_data_json)
        route.fulfill(json=answer.json())

    anna = visitor(PHONE)
    anna.page.route("**/api/player", without_cookie)
    with Seat.new(server) as host:
        anna.join(f"{server.url}/join#{host.ticket('invite')}")
        host.send(type="resign")
        expect(anna.find(".match-end")).to_contain_text("Anna resigned")
        anna.press(anna.page.get_by_role("link", name="Home").last)
        expect(anna.find(".devices")).to_contain_text("refuses the server's cookie")
        host.send(type="rematch")
        expect(anna.find(".first .state")).to_have_text("Rematch offered")
    anna.press(".first a")
    anna.press(".open-details")
    anna.press(anna.button("Remove it from my list"))
    anna.press(anna.button("Remove"))
    expect(anna.find(".devices")).to_be_visible()
    expect(anna.find(".rows li")).to_have_count(0)
    assert anna.context.cookies() == []


def test_friends_who_take_turns_lose_no_visit_to_a_shuffle_and_see_each_showdown(server, visitor):
    anna, bela = visitor(PHONE), visitor(PHONE)
    anna.start(server.url, name="Anna")
    address, table = anna.link(), anna.page.url
    # She loses the bytes that she has promised, so the first shuffle must start again.
    wait_for_table(anna, lambda now: now["shuffle"]["commitments"][0])
    lose_storage(anna, server.url)
    # The tests' random numbers repeat on each page, and would give her the same bytes again.
    anna.page.evaluate("void crypto.getRandomValues(new Uint8Array(1))")
    bela.join(address, "Béla")
    wait_for_table(bela, lambda now: now["shuffle"]["revealed"][1])
    anna.press(".first a")

    knocker = play_quickly(server, anna, bela, stop_at_knock=True)
    absent = bela if knocker is anna else anna
    absent.page.goto("about:blank")
    knocker.press(".knock [aria-disabled=false]")
    knocker.press("dialog .gold")
    marks = {anna: "Fair deal", bela: "Shuffled twice"}
    knocker.expect_mark(marks[knocker])
    knocker.press_continue()
    expect(knocker.find(".board")).to_be_visible()
    absent.page.goto(table)
    absent.expect_mark(marks[absent])
    absent.press_continue()
    absent.page.reload()
    expect(absent.find(".board")).to_be_visible()

    wait_for_table(anna, next_deal_is_shuffled)
    for name in ("Menu", "Resign", "Resign", "Play again"):
        anna.press(anna.button(name))
    expect(anna.find(".notice")).to_contain_text("You have offered")
    anna.page.goto("about:blank")
    bela.press(bela.button("Play again"))
    expect(bela.find(".hand .card")).to_have_count(10)
    anna.page.goto(server.url)
    anna.press(f".rows a[href='/t/{table_of(bela)}']")
    play_quickly(server, anna, bela)
    for each in anna, bela:
        each.expect_mark("Fair deal")


def test_waiting_matches_come_first_lead_to_each_other_and_can_be_claimed(tmp_path, visitor):
    anna, bela = visitor(PHONE), visitor(PHONE)
    with Server(tmp_path, stack=STACK) as server:
        hosts, guests = zip(*(dealt_table(server) for _ in range(8)), strict=True)
        tables = [f"{server.url}/t/{each.table}" for each in hosts]
        store(anna, server.url, seats_to_store(hosts))
        expect(anna.find(".first li")).to_have_count(8)
        expect(anna.find(".waiting a")).to_have_count(2)
        expect(anna.find(".tiles")).to_be_in_viewport(ratio=1)
        anna.press(anna.button("6 more waiting"))
        expect(anna.find(".first li").last).to_be_in_viewport(ratio=1)
        for table in tables[:2]:
            anna.page.goto(table)
            expect(anna.find(".deadline")).to_contain_text("Your move is due by")
            anna.press(anna.button("Pass"))
            expect(anna.find(".deadline")).to_contain_text("Their move is due by")
        expect(anna.find(".next-match")).to_have_text("Next: Béla")
        for window in [*SMALL_WINDOWS, anna.page.viewport_size]:
            anna.page.set_viewport_size(window)
            assert anna.find(ALWAYS_VISIBLE).evaluate_all(OFF_SCREEN) == []
        assert layout_faults(anna.page, SMALL_WINDOWS) == []
        anna.press(".next-match")
        anna.press(anna.button("Take"))
        ended = anna.page.url
        anna.press(".knock button")
        anna.press("dialog .gold")
        anna.press_continue()
        anna.press(anna.button("Play again"))
        expect(anna.find(".notice")).to_contain_text("You have offered")

        anna.page.goto("about:blank")
        server.kill()
        age(server, 4)
        server.start()
        anna.page.goto(server.url)
        expect(anna.find(".first h2")).to_have_text(["Your turn", "Late moves"])
        expect(anna.find(".first .explanation")).to_have_text(
            ["Your move is late, so Béla may claim the match."] * 5
            + ["Béla is late with a move. You may claim the match."] * 2
        )
        expect(anna.find(".offering")).to_contain_text("You have offered a rematch.")
        endings = {"Claim the match": "You win the match!", "Call it off": "was called off"}
        for table, (choice, title) in zip(tables, endings.items(), strict=False):
            anna.page.goto(table)
            expect(anna.find(".presence")).to_have_text("active 4 days ago")
            assert layout_faults(anna.page, SMALL_WINDOWS) == []
            assert anna.button("Claim or call off").bounding_box()["height"] >= 44
            anna.press(anna.button("Claim or call off"))
            anna.press(anna.button(choice))
            expect(anna.find(".match-end h2")).to_contain_text(title)
        anna.page.goto(next(table for table in tables[2:] if table != ended))
        anna.press(".deadline .overdue")
        expect(anna.find("dialog button")).to_have_count(1)
        expect(anna.button("Claim or call off")).to_have_count(0)

        store(bela, server.url, seats_to_store(guests))
        news = bela.find(".first").first
        expect(news.locator("h2")).to_have_text("While you were away")
        expect(news.locator(".lost, .calledOff, .offered")).to_have_count(3)
        assert layout_faults(bela.page, SMALL_WINDOWS) == []
        # This stands in for a tab in the background, which a headless browser does not have.
        bela.page.evaluate(HIDE_TAB, True)
        bela.press(news.get_by_role("link", name="You did not move for three days."))
        expect(bela.find(".match-end")).to_be_visible()
        assert layout_faults(bela.page, SMALL_WINDOWS) == []
        wait_for_table(bela, lambda now: now["unseen"] == [1])
        bela.page.evaluate(HIDE_TAB, False)
        wait_for_table(bela, lambda now: not now["unseen"])
        bela.page.go_back()
        expect(news.locator("li")).to_have_count(2)
        bela.press(".first .offered")
        bela.press(bela.button("Play again"))
        expect(bela.find(".friend-status")).to_contain_text("Waiting for Anna")
        anna.page.goto(server.url)
        expect(anna.find(f".first a[href='/t/{table_of(bela)}']")).to_be_visible()
