"""A club's links, its deletion and a killed server, on each kind of database."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import httpx
import pytest

from tests.app.organiser import new_club, pad_row, totals
from tests.server.browser import Browser
from tests.server.client import request
from tests.server.process import Server
from tests.server.test_players import sign_out, stored


@pytest.fixture(scope="module")
def server(new_database, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("clubs"), database=new_database()) as running:
        yield running


def edit(browser, token, kind, **fields):
    position = browser.ask("GET", "/club", token).json().get("position", 1)
    return browser.post("/club/edits", token, position=position, edit={"type": kind, **fields})


def first_round(browser, *names):
    """Give a new club's token, and the id of its first game."""
    token = browser.post("/clubs", **new_club(*names))["token"]
    now = edit(browser, token, "add_evening", date="2026-12-31")
    evening, members = now["evening"]["id"], [each["id"] for each in now["members"]]
    edit(browser, token, "attend", evening=evening, members=members, present=True)
    [drawn] = edit(browser, token, "draw", evening=evening)["evening"]["rounds"]
    return token, drawn["games"][0]["id"]


def link(browser, token, kind):
    return browser.post("/club/links", token, kind=kind)["url"].partition("#")[2]


def table_link(browser, token, game):
    [made] = browser.post("/club/table-links", token, games=[game])
    return made["link"]["url"].partition("#")[2].partition("/")[0]


def role(browser, token):
    answer = browser.ask("GET", "/club", token).json()
    return answer.get("role") or answer["params"]["why"]


def test_each_link_allows_what_it_says_until_it_is_withdrawn(server):
    anna, member, helper, table = (Browser(server) for _ in range(4))
    name, game = first_round(anna)
    following, organising = link(anna, name, "members"), link(anna, name, "organisers")
    at_table = table_link(helper, organising, game)
    assert [role(each, following) for each in (member, anna)] == ["reader", "reader"]
    assert [role(each, name) for each in (anna, helper, member, table)] == [
        "owner",
        "writer",
        "reader",
        "unknown",
    ]
    refused = [
        edit(member, name, "undo"),
        member.post(f"/club/pads/{game}/edits", name, position=1, edit=pad_row()),
        member.post("/club/links", name, kind="members"),
        helper.post("/club/links", name, kind="organisers"),
        helper.post("/club/links/withdraw", name, kind="organisers"),
    ]
    assert {each["code"] for each in refused} == {"read_only"}
    assert table.post(f"/club/pads/{game}/edits", at_table, position=1, edit=pad_row())["rows"]
    assert table.visit(clubs=[at_table])["clubs"] == []
    [listed] = member.visit()["clubs"]
    assert (listed["title"], listed["members"], listed["evenings"]) == ("Kőbányai klub", 5, 1)
    assert not any(each in repr(stored(server)) for each in (following, organising, at_table))

    anna.post("/club/links/withdraw", name, kind="organisers")
    assert [role(helper, each) for each in (name, organising)] == ["unknown"] * 2
    assert table.ask("GET", f"/club/pads/{game}", at_table).status_code == 403
    assert role(member, following) == "reader"
    anna.post("/club/links/withdraw", name, kind="members")
    assert [role(member, each) for each in (name, following)] == ["unknown"] * 2
    assert (member.visit()["clubs"], role(anna, name)) == ([], "owner")


def test_a_device_that_is_signed_out_keeps_no_way_to_change_the_club(server):
    anna, lost = Browser(server), Browser(server)
    anna.link(lost)
    name, game = first_round(lost)
    organising, at_table = link(lost, name, "organisers"), table_link(lost, name, game)
    sign_out(anna, lost)
    stranger = Browser(server)
    assert (role(anna, name), role(stranger, organising)) == ("owner", "reader")
    assert stranger.ask("GET", f"/club/pads/{game}", at_table).status_code == 403


@pytest.mark.parametrize("path", ["/club/remove", "/player/delete"])
def test_only_the_owner_deletes_a_club_and_its_pads_go_with_it(server, path):
    before = stored(server)
    anna, helper, member = (Browser(server) for _ in range(3))
    name, game = first_round(anna)
    anna.post(f"/club/pads/{game}/edits", name, position=1, edit=pad_row())
    assert role(helper, link(anna, name, "organisers")) == "writer"
    assert role(member, link(anna, name, "members")) == "reader"
    helper.post(path, name)
    assert [each["role"] for each in anna.visit()["clubs"]] == ["owner"]
    anna.post(path, name)
    assert (role(member, name), member.visit()["clubs"]) == ("deleted", [])
    assert all(stored(server)[each] == before[each] for each in ("club_entries", "summaries"))


def test_a_club_made_without_a_cookie_is_listed_by_its_key_and_becomes_the_players(server):
    key = request(server, "POST", "/api/clubs", json=new_club()).json()["token"]
    [listed] = request(server, "POST", "/api/player", json={"clubs": [key]}).json()["clubs"]
    assert (listed["name"], listed["role"]) == (key, "owner")
    anna = Browser(server)
    view = anna.visit(clubs=[key])
    assert (view["adopted"], role(anna, view["clubs"][0]["name"])) == ([key], "owner")
    assert request(server, "GET", "/api/club", key).json()["role"] == "writer"


def test_a_server_killed_while_all_tables_report_doubles_and_drops_nothing(server):
    anna, answered = Browser(server), Event()
    name, _ = first_round(anna, [f"Tag {number}" for number in range(32)])
    token, before = link(anna, name, "organisers"), anna.ask("GET", "/club", name).json()
    games = [game["id"] for game in before["evening"]["rounds"][0]["games"]]

    def report(at):
        path, result = "/api/club/edits", {"game": games[at], "result": totals(25, -10)}
        change = {"position": before["position"], "edit": {"type": "result", **result}}
        if at % 2:
            path, change = f"/api/club/pads/{games[at]}/edits", {"position": 1, "edit": pad_row()}
        try:
            answer = request(server, "POST", path, token, json=change | {"id": f"table-{at}"})
        except httpx.TransportError:
            return False
        answered.set()
        return answer.is_success

    def results():
        now = anna.ask("GET", "/club", name).json()
        return now["position"], [game["result"] for game in now["evening"]["rounds"][0]["games"]]

    with ThreadPoolExecutor(len(games)) as pool:
        first = pool.map(report, range(len(games)))
        assert answered.wait(60)
        server.kill()
        confirmed = list(first)
        server.start()
        assert all(kept for kept, was in zip(results()[1], confirmed, strict=True) if was)
        assert all(pool.map(report, range(len(games))))
    assert results() == (before["position"] + 16, [totals(25, -10) | {"winner": 0}] * 16)
