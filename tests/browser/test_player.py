"""One player on several devices, and friends who play over days, as the page shows them."""

import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from ginromi import Record
from tests.browser.visitor import PHONE, play_deal_together
from tests.server.client import Seat, request
from tests.server.process import Server

DAY = 24 * 60 * 60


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


def invite(host, guest, url, name="Anna", **options):
    host.start(url, name=name, **options)
    guest.join(address := host.link(), "Béla")
    for each in host, guest:
        expect(each.find(".board")).to_be_visible()
    return address


def play_turn(visitor):
    while visitor.find(".board.my-turn").count():
        visitor.in_deal() and visitor.move()
        expect(visitor.find(".hand .card[data-card='??']")).to_have_count(0)


def age(server, days):
    with closing(sqlite3.connect(server.database)) as database, database:
        database.execute("UPDATE entries SET time = time - ?", (days * DAY,))


def test_an_old_browsers_secrets_become_the_players_and_outlast_its_storage(server, visitor):
    old, anna = Seat.new(server, bot="easy"), visitor(PHONE)
    key = request(server, "POST", "/api/pads", json={"names": ["Őrs", "Béla"]}).json()["key"]
    pad = {"token": key, "names": ["Őrs", "Béla"], "totals": [0, 0], "can_write": True}
    stored = {
        f"seat.{old.table}": {"table": old.table, "secret": old.secret},
        f"pad.{key}": pad | {"position": 1, "changed": 0},
    }
    anna.page.goto(f"{server.url}/healthz")
    for name, value in stored.items():
        anna.page.evaluate(f"each => localStorage['ginromi.{name}'] = JSON.stringify(each)", value)
    anna.page.goto(server.url)
    expect(anna.find(".first .who")).to_have_text("Easy bot")
    assert anna.page.evaluate("document.cookie") == ""

    lose_storage(anna, server.url)
    anna.press(".first a")
    anna.play_deal()
    anna.press(".open-review")
    expect(anna.find(".summary")).to_be_visible()
    lose_storage(anna, server.url)
    expect(anna.find(".trend li")).to_have_count(1)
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
    invite(phone, bela, server.url)
    table = phone.page.url
    used = link(phone, laptop, server.url)
    expect(phone.find("dialog")).to_contain_text("The other device is linked")
    expect(laptop.find(".rows li")).to_have_count(2)
    bela.page.goto(used)
    expect(bela.find(".error")).to_contain_text("used already")
    for each in phone, laptop, bela:
        each.page.goto(table)
        expect(each.find(".board")).to_be_visible()
    assert phone.hand() == laptop.hand()
    play_deal_together(laptop, bela)
    for each, mark in (phone, "Fair deal"), (laptop, "Not checked here"), (bela, "Fair deal"):
        expect(each.find(".fair-mark")).to_have_text(mark)

    laptop.page.goto(server.url)
    laptop.press(laptop.find(".devices li", has_text="Last used").get_by_role("button"))
    laptop.press(laptop.find("dialog").get_by_role("button", name="Sign out"))
    expect(phone.find(".error")).to_contain_text("You have no seat")
    phone.press(phone.page.get_by_role("link", name="Home"))
    expect(phone.find(".first")).to_contain_text("has been signed out")
    expect(phone.find(".rows li")).to_have_count(0)

    laptop.press(laptop.button("Delete all my data"))
    laptop.press(laptop.button("Delete"))
    expect(laptop.find(".rows li")).to_have_count(0)
    bela.press_continue()
    expect(bela.find(".match-end")).to_contain_text("Anna resigned")
    assert len(Record.parse(bela.download_record()).match.deals) == 1
    bela.press(bela.button("Remove it from my list"))
    bela.press(bela.button("Remove"))
    expect(bela.find(".devices")).to_be_visible()
    lose_storage(bela, server.url)
    expect(bela.find(".devices")).to_be_visible()
    expect(bela.find(".rows li")).to_have_count(0)


def test_friends_who_take_turns_lose_no_visit_to_a_shuffle_and_see_each_showdown(server, visitor):
    anna, bela = visitor(PHONE), visitor(PHONE)
    invite(anna, bela, server.url, deals=1)
    play_deal_together(anna, bela)
    for each in anna, bela:
        each.press_continue()
    anna.press(anna.button("Rematch"))
    expect(anna.find(".notice")).to_contain_text("You have offered")
    anna.page.goto("about:blank")
    bela.press(bela.button("Rematch"))
    expect(bela.find(".hand .card")).to_have_count(10)
    rematch = bela.page.url
    anna.page.goto(server.url)
    anna.press(f"a[href='/t/{rematch.rpartition('/')[2]}']")
    play_deal_together(anna, bela)
    for each in anna, bela:
        expect(each.find(".fair-mark")).to_have_text("Fair deal")

    invite(anna, bela, server.url, deals=3)
    table = anna.page.url
    while not (anna.find(".showdown").count() or bela.find(".showdown").count()):
        for each in anna, bela:
            each.move() if each.has_a_move() else each.page.wait_for_timeout(20)
    anna.page.goto("about:blank")
    bela.press_continue()
    expect(bela.find(".board")).to_be_visible()
    anna.page.goto(table)
    expect(anna.find(".fair-mark")).to_have_text("Fair deal")
    anna.press_continue()
    anna.page.reload()
    expect(anna.find(".board")).to_be_visible()


def test_waiting_matches_come_first_lead_to_each_other_and_can_be_claimed(tmp_path, visitor):
    anna, bela, tables = visitor(PHONE), visitor(), []
    with Server(tmp_path) as server:
        for _ in range(3):
            used = invite(anna, bela, server.url)
            while bela.find(".board.my-turn").count():
                play_turn(bela)
            expect(anna.find(".deadline")).to_contain_text("Your move is due by")
            tables.append(anna.page.url)
        bela.page.goto("about:blank")
        lose_storage(anna, server.url)
        expect(anna.find(".first li")).to_have_count(3)
        for row in anna.find(".first li").all():
            expect(row).to_be_in_viewport(ratio=1)
        for table in tables[:2]:
            anna.page.goto(table)
            expect(anna.find(".board.my-turn")).to_be_visible()
            play_turn(anna)
            expect(anna.find(".deadline")).to_contain_text("Their move is due by")
        anna.press(".next-match")
        anna.page.wait_for_url(tables[2])
        anna.page.goto(used)
        anna.page.wait_for_url(tables[2])

        anna.page.goto("about:blank")
        server.kill()
        age(server, 4)
        server.start()
        endings = {"Claim the match": "You won", "Call it off": "called off"}
        for table, (choice, title) in zip(tables, endings.items(), strict=False):
            anna.page.goto(table)
            expect(anna.find(".presence")).to_have_text("active 4 days ago")
            anna.press(".deadline .overdue")
            anna.press(anna.button(choice))
            expect(anna.find(".match-end h2")).to_have_text(re.compile(title))
        anna.page.goto(tables[2])
        anna.press(".deadline .overdue")
        expect(anna.find("dialog button")).to_have_count(1)
        bela.page.goto(server.url)
        expect(bela.find(".state")).to_have_count(3)
        assert set(bela.find(".state").all_inner_texts()) >= {"Called off"}
