import asyncio

from benchmarks.rig.seat import next_message
from ginromi import Record
from ginromi.bots.audit import Audit, Finding, audit
from ginromi.standalone.routes import ROUTES
from tests.positions import cases
from tests.standalone.device import Device


async def test_a_match_is_played_resumed_audited_and_played_again():
    device = Device()
    seat = await (await device.new_match("expert")).play(steps=4)
    device = device.restarted()
    resumed = await device.sit(seat.table)
    assert resumed.now == seat.now
    await resumed.play()
    record = Record.parse(await device.file(f"/tables/{seat.table}/record"))
    assert record.players[1].name == "expert"
    assert audit(record.match, 1, record.players[1]).finding is Finding.CONFIRMED
    resumed.send({"type": "rematch"})
    await resumed.until(lambda: resumed.now["rematch"])
    assert (await (await device.sit(resumed.now["rematch"])).play(steps=2)).now["deal"]


async def test_a_move_that_cannot_be_saved_is_not_shown_and_can_be_made_later():
    device = Device()
    seat = await (await device.new_match()).play(steps=3)
    before, rows, device.failure = seat.now, dict(device.rows), "storage_full"
    seat.send(next_message(before))
    await seat.until(lambda: seat.problems)
    assert (set(seat.problems), seat.now, device.rows) == ({"storage_full"}, before, rows)
    assert await device.refusal("/pads", body=b'{"names": ["A", "B"]}') == "storage_full"
    device.failure = None
    assert (await seat.play()).now["end"]


async def test_a_second_tab_catches_up_and_its_stale_move_is_refused():
    first, second = Device(), Device()
    second.rows = first.rows
    seat = await (await first.new_match()).play(steps=3)
    other, third = await second.sit(seat.table), Device()
    third.rows = first.rows
    watcher = await third.sit(seat.table)
    await seat.step()
    other.send(next_message(other.now))
    await other.until(lambda: other.problems)
    await third.worker.catch_up()
    assert (other.problems, other.now, watcher.now) == (["stale"], seat.now, seat.now)


async def test_a_review_waits_while_a_running_match_is_open_and_goes_on_when_that_ends():
    device = Device()
    seat, running = await (await device.new_match()).play(), await device.new_match()
    key = (await device.ask(f"/tables/{seat.table}/reviews"))["key"]

    async def progress():
        await asyncio.sleep(0.02)
        (deal,) = (await device.ask("/review", key))["deals"]
        return 1 if deal["summary"] else deal["progress"]

    assert [await progress() for _ in range(10)] == [0] * 10
    running.send({"type": "resign"})
    while await progress() < 1 or await device.refusal("/review/deals/1", key):
        pass
    assert (await device.restarted().ask("/review/deals/1", key))["frames"]


async def test_what_needs_a_second_device_or_is_malformed_is_refused_and_stores_nothing():
    device = Device()
    assert await device.refusal("/tables", body=b'{"name": "Anna"}') == "needs_server"
    assert await device.refusal("/tables", body=b'{"name": 1}') == "malformed"
    assert await device.refusal("/tables/no-such-table") == "no_seat"
    assert (await device.sit("no-such-table")).problems == ["no_seat"]
    assert device.rows == {}


async def test_every_request_is_answered_unless_it_is_declared_to_need_a_server():
    in_a_club = dict.fromkeys(("season", "member", "evening", "game"), 1)
    for route in ROUTES:
        url = route.request.path.format(name="no-such-table", number=1, device="x", **in_a_club)
        code = await Device().refusal(url)
        assert (code == "needs_server") == route.request.needs_server, url
        assert code != "not_found"
    assert await Device().refusal("/no-such-request") == "not_found"


async def test_a_store_of_version_1_opens_whole():
    device, wanted = Device(cases("app-store-1")), cases("app-store-1-shows")
    assert await device.shows() == wanted["shows"]
    assert (await device.ask("/pad", wanted["pad"]))["names"] == ["Őrs", "Béla"]
    assert len((await device.ask("/review", wanted["review"]))["deals"]) == 1
    assert (await (await device.sit(wanted["unfinished"])).play()).now["end"]
    assert Record.parse(await device.file(f"/tables/{wanted['unfinished']}/record")).hints


async def test_a_stored_match_against_the_expert_that_did_not_search_plays_on_and_is_exported():
    sample = cases("app-store-1-quick-expert")
    stored, other, table = Device(sample["rows"]), Device(), sample["unfinished"]
    await other.file("/import", body=await stored.file("/export"))
    for each in (stored, other):
        assert (await (await each.sit(table)).play()).now["end"]["ending"] == "points"
        record = Record.parse(await each.file(f"/tables/{table}/record"))
        assert record.players[1].name == "expert:rollouts=0"
        assert audit(record.match, 1, record.players[1]) == Audit("other_weights")


async def test_a_review_that_was_stored_with_few_rollouts_is_redone():
    sample = cases("app-store-1-quick-expert")
    stored, fresh, key = Device(sample["rows"]), Device(), sample["review"]
    record = await stored.file(f"/tables/{sample['finished']}/record")
    new_key = (await fresh.ask("/reviews", body=record))["key"]
    for device, its_key in ((stored, key), (fresh, new_key)):
        while not (await device.ask("/review", its_key))["deals"][0]["summary"]:
            await asyncio.sleep(0.02)
    (earlier,) = (row[3].encode() for row in sample["rows"] if row[0] == "replay")
    redone = await stored.file("/review/deals/1", key)
    assert redone == await fresh.file("/review/deals/1", new_key) != earlier
