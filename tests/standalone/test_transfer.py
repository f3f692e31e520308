import json
import random

import pytest

from ginromi.standalone.transfer import LARGEST_EXPORT, _checksum
from tests.app.test_puzzles import moves_of
from tests.positions import CASES, cases
from tests.standalone.device import Device

SAMPLE = (CASES / "app-export-1.json").read_bytes()
SAMPLE_2 = (CASES / "app-export-2.json").read_bytes()
NOTHING = {"matches": 0, "pads": 0, "clubs": 0, "answers": 0}


async def copy(source, target):
    return await target.ask("/import", body=await source.file("/export"))


def changed(change, sample=SAMPLE):
    """Give the sample with a change to its logs, and a checksum that fits them."""
    file = json.loads(sample)
    change(file["logs"])
    return json.dumps(file | {"sha256": _checksum(file["logs"])}).encode()


def row_changed(kind, position, text):
    def change(logs):
        next(log for log in logs if log["kind"] == kind)["rows"][position] = text

    return changed(change)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_an_export_of_version_1_opens_whole_also_after_an_editor_saved_it(encoding):
    text = json.dumps(json.loads(SAMPLE), indent=4, ensure_ascii=False, sort_keys=True)
    device, content = Device(), text.replace("\n", "\r\n").encode(encoding)
    assert await device.ask("/import", body=content) == NOTHING | {"matches": 2, "pads": 1}
    assert await device.shows() == cases("app-store-1-shows")["shows"]
    assert await device.ask("/import", body=SAMPLE) == NOTHING


async def test_play_goes_on_on_another_device_and_comes_back_without_doubles():
    old, new = Device(), Device()
    seat, pad = await (await old.new_match()).play(steps=4), await old.new_pad()
    own = await new.new_pad(rows=2)
    assert await copy(old, new) == NOTHING | {"matches": 1, "pads": 1}
    await (await new.sit(seat.table)).play()
    await new.write_row(pad)
    assert await copy(old, new) == NOTHING
    assert await copy(new, old) == NOTHING | {"matches": 1, "pads": 2}
    assert await old.shows() == await new.shows()
    assert set(await old.shows()) == {seat.table, pad, own}
    assert await old.file("/export") == await new.file("/export")


async def test_what_went_on_differently_on_two_devices_is_kept_twice_and_no_more():
    one, other = Device(), Device()
    seat, pad = await (await one.new_match()).play(steps=4), await one.new_pad()
    await copy(one, other)
    await seat.play()
    await (await other.sit(seat.table)).step({"type": "resign"})
    await one.write_row(pad, "7H")
    await other.write_row(pad, "9H")
    before = [*(await one.shows()).values(), *(await other.shows()).values()]
    assert [await copy(one, other), await copy(other, one)] == [
        NOTHING | {"matches": 1, "pads": 1}
    ] * 2
    assert [await copy(one, other), await copy(other, one)] == [NOTHING] * 2
    for device in one, other:
        assert sorted((await device.shows()).values()) == sorted(before)
        listed = await device.lists()
        for rows in listed["matches"], listed["pads"]:
            assert sorted(each["copy"] for each in rows) == [0, 1]


REFUSED = {
    "empty": (b"", "foreign"),
    "a picture": (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "foreign"),
    "a record": ((CASES / "record-1.ginromi").read_bytes(), "foreign"),
    "other JSON": (b'[{"format": "ginromi-export"}]', "foreign"),
    "deep JSON": (b"[" * 200_000, "foreign"),
    "cut short": (SAMPLE[:-200], "damaged"),
    "a changed value": (SAMPLE.replace(b"8 4 2", b"9 4 2"), "damaged"),
    "no logs": (b'{"format": "ginromi-export", "version": 1}', "damaged"),
    "later": (SAMPLE.replace(b'"version": 1', b'"version": 4'), "newer"),
    "oversized": (SAMPLE + b" " * LARGEST_EXPORT, "too_large"),
    "a bad name": (changed(lambda logs: logs[-1].update(name="../export")), "damaged"),
    "an illegal move": (row_changed("table", -1, "moved 0 knock"), "damaged"),
    "a third seat": (row_changed("table", 1, "joined 2 Anna"), "damaged"),
    "a friend": (row_changed("table", 2, "joined 1 Béla"), "damaged"),
    "a program": (row_changed("table", 2, "bot_joined 1 1/ cmd:rm"), "damaged"),
    "an endless search": (
        row_changed("table", 2, "bot_joined 1 1/ expert:rollouts=1000000"),
        "damaged",
    ),
    "a bad answer": (changed(lambda logs: logs[-1]["rows"].append("1 a b"), SAMPLE_2), "damaged"),
    "a bad pad": (row_changed("pad", -1, "{}"), "damaged"),
}


@pytest.mark.parametrize("case", REFUSED)
async def test_a_bad_file_is_refused_and_changes_nothing(case):
    device, (content, why) = Device(), REFUSED[case]
    assert await device.refusal("/import", body=content) == f"import_{why}"
    assert device.rows == {}


async def test_whatever_is_imported_opens():
    rng, outcomes = random.Random(1), set()

    def damage(logs):
        rows = rng.choice(logs)["rows"]
        at, other = rng.randrange(len(rows)), rng.choice(rng.choice(logs)["rows"])
        rows[at : rng.choice([at, at + 1, None])] = rng.choice([[], [other], [rows[at][:-1]]])

    for _ in range(150):
        device = Device()
        refusal = await device.refusal("/import", body=changed(damage))
        assert len(await device.shows()) == (0 if refusal else 3)
        outcomes.add(refusal)
    assert outcomes == {None, "import_damaged"}


async def solve(device, *, right):
    shown = (await device.ask("/practice/next", body={}))["exercise"]
    given = {"exercise": shown["name"], "attempt": 0, "move": moves_of(shown["name"])[not right]}
    await device.ask("/practice/answers", body=given)


async def test_two_devices_answers_merge_and_a_second_import_adds_nothing():
    one, other = Device(), Device()
    for device, right in (one, False), (other, True), (other, True):
        await solve(device, right=right)
    assert [(await copy(*way))["answers"] for way in ((one, other), (other, one))] == [1, 2]
    assert [await copy(one, other), await copy(other, one)] == [NOTHING] * 2
    merged = await one.restarted().ask("/practice/progress", body={})
    assert merged == await other.ask("/practice/progress", body={})
    assert sorted(merged["answered"].values()) == [False, True]


async def test_a_worked_example_is_imported_but_is_no_answer():
    one, other = Device(), Device()
    await solve(one, right=False)
    example = (await one.ask("/practice/next", body={}))["exercise"]["name"]
    await one.ask("/practice/solutions", body={"exercise": example})
    assert (await copy(one, other))["answers"] == 1
    assert len((await other.ask("/practice/progress", body={}))["answered"]) == 2


async def test_an_export_of_version_2_opens_as_the_store_of_version_3_that_it_was_made_from():
    sample, imported = cases("app-store-3"), Device()
    assert await imported.ask("/import", body=SAMPLE_2) == NOTHING | {
        "matches": 1,
        "pads": 1,
        "answers": 4,
    }
    for device in imported, Device(sample["rows"]):
        assert await device.shows() == sample["shows"]
        assert (await device.ask("/practice/progress", body={}))["rating"] == sample["rating"]
