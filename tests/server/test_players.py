"""A player without an account, on a real server with each kind of database."""

import time
from pathlib import Path

import pytest
from sqlalchemy import select, update
from websockets.exceptions import InvalidStatus

from ginromi import Record
from ginromi.server.store import schema
from tests.server.browser import Browser, CookieSeat
from tests.server.client import Seat, my_move, play, request
from tests.server.process import Server
from tests.server.test_store import opened

ROW = {"upcard": "7H", "finish": {"by": "numbers", "knocker": 0, "deadwood": 5, "loose": "8 4 2"}}
DAY = 24 * 60 * 60


@pytest.fixture(scope="module")
def server(new_database, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("players"), database=new_database()) as running:
        yield running


def stored(server):
    with opened(server.database) as db:
        return {each.name: db.execute(select(each)).all() for each in schema.metadata.sorted_tables}


def finished(browser, friend=None, **wanted):
    table = browser.new_table(**wanted, bot=None if friend else "simple")["table"]
    if friend:
        browser.invite(table, friend)
        with browser.seat(table) as one, friend.seat(table) as other:
            one.drain()
            play(one, other)
    else:
        with browser.seat(table) as seat:
            play(seat)
    return table


def sign_out(by, leaving):
    [name] = (each["name"] for each in leaving.visit()["devices"] if each["is_this"])
    assert by.post(f"/player/devices/{name}/sign-out") is None


def follow_token(browser, token):
    return browser.ask("GET", "/pad/link", token).json()["url"].partition("#")[2]


def write_row(browser, token, position=1):
    edit = {"type": "write", "index": position - 1, "deal": ROW}
    return browser.post("/pad/edits", token, position=position, edit=edit)


def test_the_cookie_alone_lists_and_opens_all_and_only_hashes_are_stored(server):
    anna, bela = Browser(server), Browser(server)
    table, key = finished(anna, bela), anna.post("/pads", names=["Őrs", "B"])["key"]
    review = anna.post(f"/tables/{table}/reviews")["key"]
    view = anna.visit()
    [match], [pad], [listed] = view["matches"], view["pads"], view["reviews"]
    assert match["totals"] == anna.ask("GET", f"/tables/{table}").json()["totals"]
    assert (match["seat"], bela.tables()[table]["seat"]) == (0, 1)
    assert write_row(anna, pad["name"])["totals"] == anna.visit()["pads"][0]["totals"] == [25, -10]
    assert (listed["table"], listed["seat"]) == (table, 0)
    assert len(anna.ask("GET", "/review", listed["name"]).json()["deals"]) == 1
    follow = follow_token(anna, pad["name"])
    assert write_row(bela, follow, 2)["code"] == "read_only"
    assert [(each["name"], each["can_write"]) for each in bela.visit()["pads"]] == [
        (pad["name"], False)
    ]
    assert write_row(bela, pad["name"], 2)["code"] == "read_only"

    everything, stranger = stored(server), Browser(server)
    for secret in anna.cookie.partition("=")[2], key, review, follow, anna.new_link():
        assert secret not in str(stored(server))
    rows = everything["grants"] + everything["devices"]
    for word in {
        each
        for row in rows
        for each in row
        if isinstance(each, str) and each.replace(":", "").isalnum()
    }:
        for path in "/pad", "/review", f"/tables/{table}":
            assert stranger.ask("GET", path, word).status_code == 403


def test_old_secrets_keep_working_and_become_the_players_with_their_rematches(server):
    with Seat.new(server, bot="simple", rules="romi:deals=1") as old:
        play(old)
        old.send(type="rematch")
        rematch = old.until(lambda now: now["rematch"])["rematch"]
    pad = request(server, "POST", "/api/pads", json={"names": ["A", "B"]})
    assert "set-cookie" not in pad.headers
    review = {"key": old.ask("POST", "/reviews").json()["key"], "table": old.table, "seat": 0}
    anna, unknown = Browser(server), "no-such-secret"
    view = anna.visit(
        seats=[unknown, old.secret],
        pads=[unknown, pad.json()["key"]],
        reviews=[{"key": unknown}, review],
    )
    assert {each["table"] for each in view["matches"]} == {old.table, rematch}
    assert (len(view["pads"]), view["reviews"][0]["table"]) == (1, old.table)
    assert old.ask("GET").json() == anna.ask("GET", f"/tables/{old.table}").json()
    assert view["adopted"] == sorted([old.secret, pad.json()["key"], review["key"]])
    old.claim(old.ticket("move"))
    assert set(anna.tables()) == {rematch}


def test_without_a_cookie_one_request_lists_what_the_tokens_open(server):
    def post(path, token=None, **body):
        return request(server, "POST", f"/api{path}", token, json=body)

    with Seat.new(server, bot="simple", rules="romi:deals=1") as old:
        play(old)
        old.send(type="rematch")
        rematch = old.until(lambda now: now["rematch"])["rematch"]
    key, review = post("/pads", names=["A", "B"]).json()["key"], old.ask("POST", "/reviews").json()
    follow = request(server, "GET", "/api/pad/link", key).json()["url"].partition("#")[2]
    kept = [review | {"table": old.table, "seat": 0}]
    view = post("/player", seats=[old.secret], pads=[follow, key], reviews=kept).json()
    assert (view["player"], view["adopted"]) == (None, [])
    assert {each["table"]: each["secret"] for each in view["matches"]} == dict.fromkeys(
        [old.table, rematch], old.secret
    )
    assert [(each["name"], each["own"]) for each in view["pads"]] == [(key, True)]
    assert [(each["name"], each["table"]) for each in view["reviews"]] == [
        (review["key"], old.table)
    ]
    for token, code in (follow, None), (key, "no_pad"):
        assert post("/pad/remove", token).status_code == 204
        assert request(server, "GET", "/api/pad", follow).json().get("code") == code


def test_opening_the_link_of_a_review_never_makes_its_owner(server):
    with Seat.new(server, name="Sütitlen", bot="simple", rules="romi:deals=1") as maker:
        play(maker)
    key, friend = maker.ask("POST", "/reviews").json()["key"], Browser(server)
    friend.ask("GET", "/review/deals/1", key)
    assert [
        each["own"] for each in friend.visit(reviews=[{"key": key, "opened": True}])["reviews"]
    ] == [False]
    friend.post("/player/delete")
    kept = {"key": key, "table": maker.table, "seat": 0, "lost": 4.5}
    [listed] = request(server, "POST", "/api/player", json={"reviews": [kept]}).json()["reviews"]
    assert (listed["own"], listed["lost"]) == (True, [4.5, None])


def test_a_review_stays_with_its_match_when_a_device_that_opened_it_is_linked(server):
    phone, laptop = Browser(server), Browser(server)
    table = finished(phone)
    phone.post(f"/tables/{table}/reviews")
    record = phone.ask("GET", f"/tables/{table}/record").content
    with opened(server.database) as db:
        db.execute(update(schema.grants).values(time=schema.grants.c.time - 5))
    laptop.ask("POST", "/reviews", content=record)
    phone.link(laptop)
    assert [each["table"] for each in laptop.visit()["reviews"]] == [table]


def test_a_player_who_holds_both_seats_keeps_the_secret_that_chooses_one(server):
    phone, laptop = Browser(server), Browser(server)
    table = phone.new_table()["table"]
    secret = phone.invite(table, laptop)["secret"]
    phone.link(laptop)
    assert laptop.visit(seats=[secret])["adopted"] == []
    assert [
        laptop.ask("GET", f"/tables/{table}", each).json()["seat"] for each in ("", secret)
    ] == [0, 1]


def test_a_link_joins_two_players_once_and_both_devices_play_at_one_table(server):
    phone, laptop, late = Browser(server, "iPhone"), Browser(server, "Mac"), Browser(server)
    tables = {each.new_table(bot="simple")["table"] for each in (phone, laptop)}
    laptop.post("/pads", names=["A", "B"])
    token = phone.new_link()
    assert laptop.post("/player/links/look", token=token) == {"own": False, "matches": 1}
    assert [laptop.post("/player/links/use", token=token) for _ in "12"] == [None, None]
    assert laptop.post("/player/links/look", token=token) == {"own": True, "matches": 2}
    assert late.post("/player/links/use", token=token)["params"]["why"] == "used"
    assert set(phone.tables()) == set(laptop.tables()) == tables
    assert len(phone.visit()["pads"]) == 1
    labels = {each["label"]: each["is_this"] for each in phone.visit()["devices"]}
    assert labels == {"iPhone": True, "Mac": False}
    with phone.seat(min(tables)) as one, laptop.seat(min(tables)) as other:
        play(one, other, until=my_move)
        play(other, one)
        assert one.now["end"]

    token = phone.new_link()
    with opened(server.database) as db:
        db.execute(update(schema.device_links).values(expires=int(time.time())))
    assert late.post("/player/links/use", token=token)["params"]["why"] == "expired"
    assert late.tables() == {}


def test_a_device_that_is_signed_out_keeps_nothing_even_on_another_process(server, tmp_path):
    lost, kept, thief = Browser(server), Browser(server), Browser(server)
    key = lost.new_table(bot="simple")
    table = key["table"]
    [own] = lost.visit()["devices"]
    assert lost.post(f"/player/devices/{own['name']}/sign-out")["code"] == "last_device"
    lost.link(kept)
    thief.visit(seats=[key["secret"]])
    link, move = lost.new_link(), lost.post(f"/tables/{table}/tickets", purpose="move")["token"]
    with (
        Server(tmp_path, database=server.database) as other,
        lost.seat(table) as here,
        Seat(other, key) as there,
    ):
        assert Browser(other).cookie.partition("=")[0] != lost.cookie.partition("=")[0]
        thief.post(f"/player/devices/{own['name']}/sign-out")
        assert table in lost.tables()
        kept.post(f"/player/devices/{own['name']}/sign-out")
        for seat in here, there:
            while (message := seat.receive())["type"] == "snapshot":
                pass
            assert message["code"] == "revoked"
    assert lost.ask("GET", f"/tables/{table}", key["secret"]).status_code == 403
    assert lost.visit()["signed_out"]
    assert lost.visit(seats=[key["secret"]])["matches"] == thief.visit()["matches"] == []
    assert lost.post("/player/links/use", token=link)["params"]["why"] == "cancelled"
    assert lost.post("/tickets/claim", token=move, claim="a" * 8)["params"]["why"] == "cancelled"
    with kept.seat(table) as seat:
        play(seat)
        seat.send(type="rematch")
        assert seat.until(lambda now: now["rematch"])["rematch"] in kept.tables()


def test_signing_out_ends_all_editing_by_a_pads_key_and_the_player_goes_on(server):
    lost, kept, thief, friend = (Browser(server) for _ in range(4))
    own, theirs = (each.post("/pads", names=["A", "B"])["key"] for each in (lost, friend))
    for browser, key in (thief, own), (lost, theirs):
        assert write_row(browser, key)["totals"] == [25, -10]
    lost.link(kept)
    sign_out(kept, lost)
    for key, owner in (own, kept), (theirs, friend):
        assert write_row(lost, key, 2)["code"] == "read_only"
        assert lost.visit(pads=[key])["pads"] == [] or not lost.visit()["pads"][0]["can_write"]
        assert write_row(lost, key, 2)["code"] == write_row(thief, key, 2)["code"] == "read_only"
        assert write_row(owner, key, 2)["totals"] == [50, -20]


def test_a_link_for_following_only_follows_even_for_the_pads_owner(server):
    anna = Browser(server)
    key = anna.post("/pads", names=["A", "B"])["key"]
    assert write_row(anna, follow_token(anna, key))["code"] == "read_only"
    assert [each["own"] for each in anna.visit()["pads"]] == [True]


def test_a_pad_or_a_review_is_deleted_when_its_owner_removes_it_and_not_before(server):
    anna, bela, reader = Browser(server), Browser(server), Browser(server)
    table, pad = finished(anna, bela), anna.post("/pads", names=["A", "B"])["key"]
    [review] = {each.post(f"/tables/{table}/reviews")["key"] for each in (anna, bela)}

    def left():
        answers = [reader.ask("GET", *each).json() for each in (("/pad", pad), ("/review", review))]
        return [each.get("params", {}).get("why") for each in answers]

    for browser, wanted in (
        (reader, [None, None]),
        (anna, ["deleted", None]),
        (bela, ["deleted"] * 2),
    ):
        left()
        view = browser.visit()
        for kind in "pad", "review":
            for each in view[f"{kind}s"]:
                assert each["own"] == (browser is not reader)
                assert browser.post(f"/{kind}/remove", each["name"]) is None
        assert browser.visit()["pads"] == browser.visit()["reviews"] == []
        assert left() == wanted


@pytest.mark.parametrize("how", ["remove", "delete"])
@pytest.mark.parametrize("offered", [False, True], ids=["no offer", "own offer"])
def test_there_is_no_rematch_with_somebody_who_has_left(server, how, offered):
    anna, bela = Browser(server), Browser(server)
    table = finished(anna, bela)
    if offered:
        with anna.seat(table) as seat:
            assert seat.refusal(type="rematch") == []
    changed = bela.tables()[table]["changed"]
    with bela.seat(table) as seat:
        assert anna.post(f"/tables/{table}/remove" if how == "remove" else "/player/delete") is None
        assert seat.until(lambda now: now["left"] == [0])["offer"] is None
        assert seat.refusal(type="rematch") == ["player_left"]
    [listed] = bela.tables().values()
    assert (listed["offer"], listed["rematch"], listed["changed"]) == (None, None, changed)


def test_only_a_finished_match_leaves_the_list_and_only_the_players_own(server):
    anna, bela = Browser(server), Browser(server)
    done, running = finished(anna, bela), anna.new_table()["table"]
    assert anna.post(f"/tables/{running}/remove")["code"] == "not_finished"
    assert anna.post(f"/tables/{done}/remove") is None
    assert (set(anna.tables()), set(bela.tables())) == ({running}, {done})


def test_deleting_a_player_leaves_only_what_a_friend_has(server):
    anna, phone, bela = Browser(server), Browser(server), Browser(server)
    anna.link(phone)
    shared, running = finished(anna, bela), anna.new_table()["table"]
    anna.invite(running, bela)
    alone, invitation = finished(anna, name="Titkos"), anna.new_table(name="Titkos")["table"]
    review = anna.post(f"/tables/{alone}/reviews")["key"]
    while not anna.ask("GET", "/review", review).json()["deals"][0]["summary"]:
        time.sleep(0.2)
    pad, common = (
        anna.post("/pads", names=["Titkos", "B"]),
        bela.post("/pads", names=["Közös", "B"]),
    )
    write_row(bela, pad["key"]), write_row(anna, common["key"])
    follow = follow_token(anna, pad["key"])
    assert bela.ask("GET", "/review", review).is_success
    [followed] = (each["name"] for each in bela.visit()["pads"] if not each["own"])
    anna.visit()
    record, reviews = bela.ask("GET", f"/tables/{shared}/record").text, stored(server)["reviews"]

    assert anna.post("/player/delete") is None
    if not server.database.startswith("postgresql"):
        files = Path(server.database).parent.glob("tables.sqlite*")
        assert [each.name for each in files if b"Titkos" in each.read_bytes()] == []
    assert (anna.visit()["signed_out"], phone.visit()["signed_out"]) == (True, True)
    left = stored(server)
    assert [word for word in ("Titkos", alone, invitation) if word in str(left)] == []
    assert set(reviews) - set(left["reviews"])
    for path, token in (
        ("/pad", pad["key"]),
        ("/pad", follow),
        ("/pad", followed),
        ("/review", review),
    ):
        assert bela.ask("GET", path, token).json()["params"] == {"why": "deleted"}
    view = bela.visit()
    assert ([each["names"][0] for each in view["pads"]], view["reviews"]) == (["Közös"], [])
    assert write_row(bela, common["key"], 2)["totals"] == [50, -20]
    assert bela.ask("GET", f"/tables/{shared}/record").text == record
    assert bela.tables()[running]["end"] == {"winner": 1, "ending": "resignation"}
    bela.post("/player/delete")
    assert [word for word in (shared, running, "Közös") if word in str(stored(server))] == []


def test_a_friend_who_comes_back_finds_the_offer_and_may_claim_a_match_after_three_days(server):
    anna, bela = Browser(server), Browser(server)
    done, slow = finished(anna, bela), anna.new_table()["table"]
    anna.invite(slow, bela)
    with anna.seat(done) as offering, anna.seat(slow) as waiting:
        offering.send(type="rematch")
        offering.until(lambda now: now["offer"] == 0)
        waiting.send(**waiting.next_message())
        assert waiting.refusal(type="claim") == ["not_overdue"]
    listed = bela.tables()
    assert (listed[done]["offer"], listed[slow]["awaited"]) == (0, [1])
    assert abs(listed[slow]["deadline"] - time.time() - 3 * DAY) < 600
    with opened(server.database) as db:
        times = schema.entries.c.time
        db.execute(update(schema.entries).filter_by(table_id=slow).values(time=times - 3 * DAY))
    with anna.seat(slow) as waiting:
        assert waiting.refusal(type="claim") == []
    result = Record.parse(bela.ask("GET", f"/tables/{slow}/record").text).match.result
    assert (result.winner, result.ending) == (0, "timeout")


def test_no_other_origin_can_act_or_read_with_the_cookie(server):
    anna = Browser(server)
    table, other_port = anna.new_table(bot="simple")["table"], "http://127.0.0.1:1"
    attributes = anna.ask("POST", "/player", json={}).headers["set-cookie"].lower().split("; ")
    assert {"httponly", "samesite=strict"} <= set(attributes)
    assert "secure" not in attributes
    cookie, page = {"Cookie": anna.cookie}, {"X-Requested-With": "ginromi"}
    assert request(server, "GET", f"/api/tables/{table}", headers=cookie | page).is_success
    for headers in (
        {},
        {"Origin": other_port},
        page | {"Origin": other_port},
        page | {"Origin": "null"},
    ):
        for method, path in ("GET", f"/tables/{table}"), ("POST", "/player/delete"):
            assert (
                request(server, method, f"/api{path}", headers=cookie | headers).status_code == 403
            )
        answer = request(server, "POST", "/api/player", headers=cookie | headers, json={})
        assert table not in answer.text
        assert "set-cookie" not in answer.headers
    with pytest.raises(InvalidStatus), CookieSeat(anna, table, origin=other_port):
        pass
    assert table in anna.tables()


def test_a_hand_is_not_analysed_while_it_is_played_against_a_friend(server):
    anna, bela = Browser(server), Browser(server)
    table = anna.new_table(bot=None)["table"]
    anna.invite(table, bela)
    with anna.seat(table) as one, bela.seat(table) as other:
        one.drain()
        play(one, other, until=lambda now: now["deal"])
        laid, upcard = one.now["deal"]["hand"], one.now["deal"]["upcard"]
        cards = [*(card for meld in laid["melds"] for card in meld), *laid["loose"]]
        asked = {"hand": " ".join(cards), "upcard": upcard}
        assert anna.post("/analysis", **asked)["code"] == "in_play"
        assert len(bela.post("/analysis", **asked)["choices"]) == 2
        play(one, other)
    assert len(anna.post("/analysis", **asked)["choices"]) == 2
