"""A club on the device: in its store, in its export, and when it is removed."""

import json

import pytest

from tests.app.organiser import new_club, pad_row, totals
from tests.positions import CASES, cases
from tests.standalone.device import Device
from tests.standalone.test_transfer import NOTHING, changed, copy

SAMPLE = (CASES / "app-export-3.json").read_bytes()
ONE_CLUB = NOTHING | {"clubs": 1}


async def edit(device, name, kind, **fields):
    position = (await device.ask("/club", name))["position"]
    change = {"position": position, "edit": {"type": kind, **fields}}
    return await device.ask("/club/edits", name, change)


async def first_round(device):
    name = (await device.ask("/clubs", body=new_club(rules="romi:deals=2")))["token"]
    now = await edit(device, name, "add_evening", date="2026-12-31")
    evening, members = now["evening"]["id"], [each["id"] for each in now["members"]]
    await edit(device, name, "attend", evening=evening, members=members, present=True)
    [drawn] = (await edit(device, name, "draw", evening=evening))["evening"]["rounds"]
    return name, [game["id"] for game in drawn["games"]]


async def write_row(device, name, game, index):
    change = {"position": index + 1, "edit": pad_row(index)}
    await device.ask(f"/club/pads/{game}/edits", name, change)


async def results(device):
    """Give the first round's totals in each of the device's clubs."""
    clubs = [await device.ask("/club", each["name"]) for each in (await device.lists())["clubs"]]
    games = (club["evening"]["rounds"][0]["games"] for club in clubs)
    return [[game["result"] and game["result"]["totals"] for game in each] for each in games]


async def test_an_evening_goes_on_on_another_device_with_its_running_pad_and_comes_back():
    old, new = Device(), Device()
    name, (first, second) = await first_round(old)
    await write_row(old, name, first, 0)
    assert await copy(old, new) == ONE_CLUB
    await write_row(new, name, first, 1)
    await edit(new, name, "result", game=second, result=totals(1, 2))
    assert [await copy(old, new), await copy(new, old), await copy(new, old)] == [
        NOTHING,
        ONE_CLUB,
        NOTHING,
    ]
    assert await results(old) == await results(old.restarted()) == [[[50, -20], [1, 2]]]
    assert len((await old.ask(f"/club/pads/{first}", name))["rows"]) == 2


async def test_a_club_that_went_on_differently_is_kept_twice_even_if_only_a_pad_differs():
    one, other = Device(), Device()
    name, (first, second) = await first_round(one)
    await write_row(one, name, first, 0)
    await copy(one, other)
    await one.ask(f"/club/pads/{first}/edits", name, {"position": 2, "edit": {"type": "undo"}})
    await edit(other, name, "result", game=second, result=totals(1, 2))
    assert [await copy(one, other), await copy(one, other)] == [ONE_CLUB, NOTHING]
    copies = [each["copy"] for each in (await other.lists())["clubs"]]
    assert dict(zip(copies, await results(other), strict=True)) == {
        0: [None, [1, 2]],
        1: [None, None],
    }


async def test_a_full_device_shows_no_result_that_it_has_not_stored_and_removing_leaves_nothing():
    device = Device()
    name, (first, second) = await first_round(device)
    await write_row(device, name, first, 0)
    device.failure = "storage_full"
    change = {"position": 5, "edit": {"type": "result", "game": second, "result": totals(1, 2)}}
    assert await device.refusal("/club/edits", name, json.dumps(change).encode()) == "storage_full"
    device.failure = None
    assert await results(device) == [[None, None]]
    await device.file("/club/remove", name)
    assert (device.rows, await device.refusal("/club", name)) == ({}, "no_club")


async def test_an_export_of_version_3_opens_as_the_store_of_version_4_that_it_was_made_from():
    imported, sample = Device(), cases("club-1")
    assert await imported.ask("/import", body=SAMPLE) == ONE_CLUB
    for device in imported, Device(cases("app-store-4")["rows"]):
        [club], [game] = (await device.lists())["clubs"], sample["pads"]
        assert await device.ask("/club/seasons/1", club["name"]) == sample["season"]
        assert (await device.ask(f"/club/pads/{game}", club["name"]))["totals"] == [25, -10]


@pytest.mark.parametrize(
    "damage",
    [
        lambda log: log["rows"].pop(1),
        lambda log: log["rows"].append("{}"),
        lambda log: log["pads"].update({"7": ["{}"]}),
        lambda log: log["pads"].update({"../7": log["rows"]}),
        lambda log: log.update(kind="pad"),
    ],
)
async def test_a_damaged_club_is_refused_and_nothing_is_stored(damage):
    device, file = Device(), changed(lambda logs: damage(logs[0]), SAMPLE)
    assert (await device.refusal("/import", body=file), device.rows) == ("import_damaged", {})
