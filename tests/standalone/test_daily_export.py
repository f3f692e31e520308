"""In the app too, a date has one try, and an export carries it."""

import asyncio
import json

from tests.app.test_daily_deals import TODAY
from tests.standalone.device import Device
from tests.standalone.test_transfer import copy


async def open_daily(device, **changes):
    return (await device.ask("/daily", body=TODAY | changes))["table"]


async def tries(device):
    matches = (await device.lists())["matches"]
    return {each["table"]: (each["daily"], each["end"], each["totals"]) for each in matches}


async def test_two_tabs_at_once_open_one_table():
    tab, other_tab = Device(), Device()
    other_tab.rows = tab.rows
    tables = await asyncio.gather(open_daily(tab), open_daily(other_tab, rules="gin"))
    assert set(tables) == set(await tries(tab))
    assert tables[0] == tables[1]


async def test_an_export_carries_the_tries_and_the_first_begun_stands():
    old, new = Device(), Device()
    late = await open_daily(old, date="2026-12-29")
    for table in late, await open_daily(old):
        await (await old.sit(table)).play()
    await copy(old, new)
    assert await tries(new) == await tries(old)
    assert await open_daily(new, date="2026-12-29") == late
    assert (await new.ask(f"/tables/{late}/expert"))["frames"][-1]["end"]

    other = Device()
    second = await open_daily(other, now="2026-12-31T22:00:00+01:00")
    await copy(old, other)
    first = await open_daily(other)
    assert first != second
    assert (await tries(other))[first][0]["begun"] == TODAY["now"]


async def test_a_summary_that_was_stored_before_daily_deals_is_no_daily_deal():
    device = Device()
    await (await device.new_match()).play()
    device = device.restarted()
    [before] = (await device.lists())["matches"]
    [row] = (row for row in device.rows.values() if row[0] == "listed")
    summary = json.loads(row[3])
    del summary["daily"], summary["one_device"]
    row[3] = json.dumps(summary)
    assert (await device.lists())["matches"] == [before]
    assert await open_daily(device) != before["table"]
