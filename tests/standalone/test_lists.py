"""The app's lists, and removing what is in them."""

import asyncio
import json

from benchmarks.rig.seat import next_message
from ginromi.app.table.state import TableState
from tests.positions import CASES, cases
from tests.standalone.device import Device

RECORD = (CASES / "record-3.ginromi").read_bytes()


async def reviewed(device, key):
    while not (await device.ask("/review", key))["deals"][0]["summary"]:
        await asyncio.sleep(0.02)


async def test_each_row_names_its_rules_and_only_a_log_that_has_grown_is_replayed(monkeypatch):
    device = Device()
    seat = await (await device.new_match(rules="gin:deals=3")).play(steps=3)
    await device.new_pad()
    await device.ask("/reviews", body=RECORD)
    listed = await device.lists()
    rules = [listed[kind][0]["rules_text"] for kind in ("matches", "pads", "reviews")]
    assert rules == [seat.now["rules_text"], "romi", "classic:target=40"]
    assert (listed["matches"][0]["in_deal"], listed["pads"][0]["finished"]) == (True, False)
    # A table's summary is stored only while the table is not open.
    closed = device.restarted()
    await closed.lists()
    with monkeypatch.context() as patch:
        patch.delattr(TableState, "replay")
        assert await closed.restarted().lists() == listed
    await seat.step({"type": "resign"})
    grown = Device([*closed.rows.values(), *device.rows.values()])
    assert (await grown.lists())["matches"][0]["end"]["ending"] == "resignation"
    assert [key[0] for key in grown.rows].count("listed") == 2


async def test_removing_a_match_a_pad_and_a_review_leaves_no_row_even_with_storage_full():
    device = Device()
    seat, running = await (await device.new_match()).play(), await device.new_match()
    seat.connection.close(), running.connection.close()
    await reviewed(device, (await device.ask(f"/tables/{seat.table}/reviews"))["key"])
    await device.ask("/reviews", body=RECORD)
    await device.new_pad()
    device.failure = "storage_full"
    listed = await device.lists()
    assert [len(listed[kind]) for kind in ("matches", "pads", "reviews")] == [2, 1, 2]
    for table in seat.table, running.table:
        await device.file(f"/tables/{table}/remove")
    await device.file("/pad/remove", listed["pads"][0]["name"])
    [opened] = (await device.lists())["reviews"]
    await device.file("/review/remove", opened["name"])
    assert device.rows == {}


async def test_a_tab_that_has_a_removed_match_open_is_told_and_adds_nothing():
    first, second = Device(), Device()
    second.rows = first.rows
    seat = await (await first.new_match()).play(steps=3)
    await second.file(f"/tables/{seat.table}/remove")
    seat.send(next_message(seat.now))
    await seat.until(lambda: seat.problems)
    await first.worker.catch_up()
    assert (seat.problems, seat.connection.closed, first.rows) == (["no_seat"] * 2, True, {})


async def test_what_a_removal_left_of_a_log_is_not_listed_and_can_be_imported_over():
    device = Device()
    seat = await (await device.new_match()).play(steps=3)
    exported, shown = await device.file("/export"), await device.shows()
    device = Device([device.rows["table", seat.table, 3]])
    assert (await device.shows(), json.loads(await device.file("/export"))["logs"]) == ({}, [])
    await device.file("/import", body=exported)
    assert await device.shows() == shown


async def test_a_review_that_an_earlier_version_listed_in_local_storage_is_listed_again():
    device, wanted = Device(cases("app-store-1")), cases("app-store-1-shows")
    [table] = (each["table"] for each in (await device.lists())["matches"] if each["end"])
    kept = {"key": wanted["review"], "table": table, "seat": 0, "lost": 4.5}
    assert (await device.lists(reviews=[kept]))["adopted"] == [wanted["review"]]
    [review] = (await device.restarted().lists())["reviews"]
    assert (review["table"], review["lost"]) == (table, [4.5, None])


async def test_a_store_of_version_2_opens_whole():
    sample = cases("app-store-2")
    device = Device(sample["rows"])
    assert await device.shows() == sample["shows"]
    reviews = (await device.lists())["reviews"]
    assert sorted(bool(each["table"]) for each in reviews) == [False, True]
    for each in reviews:
        assert (await device.ask("/review", each["name"]))["deals"]
