import asyncio
import random
import subprocess
import sys
from contextlib import suppress
from unittest.mock import Mock

import pytest

from ginromi import GinromiError
from ginromi.app.core.responses import problem
from ginromi.app.pad import state, wire
from ginromi.pad import sheet
from tests.app.client import ask, refusal

KNOCK = {"by": "numbers", "knocker": 0, "deadwood": 5, "loose": "8 4 2"}
DEAL = {"upcard": "7H", "finish": KNOCK}
UNDO = {"type": "undo"}
HANDS = ["5H 5C 5D 4H 4C 4D 3H 3C 3D AS", "kőr 6, kőr 7, 2c kc kd ks 9s 10d ad jh"]


async def new_pad(app):
    return (await ask(app, "new_pad", body=wire.NewPad(names=["Anna", "Béla"]))).key


async def edit(app, token, position, **change):
    return await ask(app, "edit_pad", token, {"position": position, "edit": change})


async def follow_token(app, token):
    return (await ask(app, "follow_link", token)).url.partition("#")[2]


def test_importing_the_pad_loads_no_numpy():
    code = "import sys, ginromi.app.pad.requests, ginromi.app.application; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"numpy", "ginromi.pad.sheet"} & set(loaded) == {"ginromi.pad.sheet"}


async def test_a_follower_reads_but_cannot_write_and_a_stranger_gets_nothing(app):
    key = await new_pad(app)
    follower = await follow_token(app, key)
    await edit(app, key, 1, type="write", index=0, deal=DEAL)
    seen = await ask(app, "pad", follower)
    assert (seen["totals"], seen["can_write"]) == ([25, -10], False)
    assert key not in await follow_token(app, follower) + str(seen)
    assert await refusal(edit(app, follower, 2, type="undo")) == "read_only"
    assert await refusal(ask(app, "pad", key[::-1])) == "no_pad"


async def test_a_repeated_or_refused_edit_changes_nothing(app):
    key = await new_pad(app)
    twice = (refusal(edit(app, key, 1, type="write", index=0, deal=DEAL)) for _ in "12")
    assert await asyncio.gather(*twice) == [None, "stale"]
    before = await ask(app, "pad", key)
    assert await refusal(edit(app, key, 1, type="write", index=1, deal=DEAL)) == "stale"
    with pytest.raises(GinromiError) as refused:
        await edit(app, key, 2, type="write", index=0, deal=DEAL | {"upcard": "4H"})
    words = problem(refused.value).words
    assert words["en"] == "5 deadwood is over this deal's limit of 4" != words["hu"]
    for index in (-1, 2):
        assert await refusal(edit(app, key, 2, type="remove", index=index)) == "no_such_row"
    assert ((await ask(app, "pad", key)), len(before["rows"])) == (before, 1)


async def test_a_row_can_be_saved_again_as_it_is_shown(app):
    deal = {"upcard": "7h", "finish": KNOCK | {"loose": "0"}}
    view = await edit(app, await new_pad(app), 1, type="write", index=0, deal=deal)
    assert view["rows"][0].deal.model_dump() == deal | {"upcard": "7H"}


async def test_the_referee_scores_the_layout_that_was_laid_down(app):
    key = await new_pad(app)

    def referee(**finish):
        finish = {"by": "cards", "knocker": 0, "hands": HANDS} | finish
        return ask(app, "referee", key, {"upcard": "QD", "finish": finish})

    best = await referee()
    assert (best.sum.points, len(best.layouts)) == ([25, -44], 3)
    as_runs = (await referee(melds="3C 4C 5C / 3D 4D 5D / 3H 4H 5H")).sum
    assert as_runs.points == [25, -29]
    assert [each["cards"] for each in as_runs.showdown["lay_offs"]] == [["2C"], ["6H", "7H"]]
    with pytest.raises(GinromiError) as refused:
        await referee(hands=[HANDS[0], HANDS[1].replace("jh", "as")])
    assert refused.value.code == "card_in_both_hands"


async def edits(app, key, *changes):
    for change in changes:
        view = await edit(app, key, (await ask(app, "pad", key))["position"], **change)
    return view


def write(index, loose="8 4 2"):
    return {"type": "write", "index": index, "deal": DEAL | {"finish": KNOCK | {"loose": loose}}}


def remove(index):
    return {"type": "remove", "index": index}


async def test_a_deal_keeps_its_id_and_no_other_deal_gets_it(app):
    key = await new_pad(app)

    async def ids(*changes):
        view = await edits(app, key, *changes)
        return [*(row.id for row in view["rows"]), view["deal_id"]]

    [first] = await ids({"type": "dealer", "seat": 0})
    _, second, third = before = await ids(write(0), write(1))
    assert before == await ids(write(0, "9")) == [first, second, third]
    assert await ids(remove(0)) == [second, third]
    assert await ids(UNDO, UNDO, UNDO) == [first, second]
    assert (await ids(write(1)))[2] not in before


async def test_a_change_that_is_sent_again_is_made_once_and_answered_each_time(app, new_app):
    key = await new_pad(app)

    async def send(app, name, position=1):
        change = wire.PadChange(position=position, edit=write(0), id=name)
        return await ask(app, "edit_pad", key, change, since=position)

    answers = await asyncio.gather(send(app, "mine"), send(app, "mine"))
    assert [len(view["rows"]) for view in answers] == [1, 1]
    await edits(app, key, write(1))
    late = await send(new_app(), "mine")
    assert (late["position"], late["rows_from"], len(late["rows"])) == (3, 0, 2)
    assert await refusal(send(app, "theirs")) == "stale"
    for position in (-1, 0, 2, 9, 2**70):
        assert await refusal(send(app, "mine", position)) == "stale"


async def test_a_follower_is_told_of_every_change_to_a_written_row(app):
    key = await new_pad(app)
    follower = await follow_token(app, key)

    async def seen(*changes):
        await edits(app, key, *changes)
        view = await ask(app, "pad", follower)
        revisions = [(each.number, each.before, each.after) for each in view["revisions"]]
        return revisions[:1], [row.corrected for row in view["rows"]]

    was, now = [25, -10], [25, -9]
    assert await seen(write(0), write(1), write(0, "8+4+2")) == ([], [False, False])
    assert await seen(write(1, "9"), write(2)) == ([(2, was, now)], [False, True, False])
    assert await seen(remove(2)) == ([(3, was, None)], [False, True])
    assert await seen(UNDO) == ([(3, None, was)], [False, True, False])
    assert await seen(UNDO) == ([(3, was, None)], [False, True])
    assert await seen(UNDO) == ([(2, now, was)], [False, False])
    assert await seen(remove(0)) == ([(1, was, None)], [False])


async def test_a_row_keeps_the_time_at_which_it_was_first_written(new_app):
    monday, friday = new_app(clock=lambda: 1000.5), new_app(clock=lambda: 400_000)
    key = await new_pad(monday)
    await edits(monday, key, write(0))
    view = await edits(friday, key, write(0, "9"), write(1))
    assert [row.time for row in view["rows"]] == [1000, 400_000]


async def test_short_answers_add_up_to_what_a_fresh_replay_shows(new_app):
    rng, apps = random.Random(1), [new_app(), new_app()]
    key = await new_pad(apps[0])
    view = await ask(apps[0], "pad", key)
    for _ in range(150):
        position, rows = view["position"], view["rows"]
        index, loose = rng.randrange(len(rows) + 1), rng.choice(["1", "9", "10 10 10"])
        choices = [write(len(rows), loose), write(index, loose), remove(index), UNDO]
        change = wire.PadChange(position=position, edit=rng.choices(choices, [4, 2, 1, 1])[0])
        with suppress(GinromiError):
            short = await ask(rng.choice(apps), "edit_pad", key, change, since=position)
            view = short | {"rows": rows[: short["rows_from"]] + short["rows"], "rows_from": 0}
        assert view == await ask(new_app(), "pad", key)
        assert view["totals"] == (view["rows"][-1].totals if view["rows"] else [0, 0])
    assert view["position"] > 50


async def test_a_new_row_reads_scores_and_sends_no_other_row(app, monkeypatch):
    key = await new_pad(app)
    position = (await edits(app, key, write(0), write(1), write(2)))["position"]
    monkeypatch.setattr(state, "read_entry", lambda _: pytest.fail("the log was replayed"))
    scored = Mock(wraps=sheet._scored)
    monkeypatch.setattr(sheet, "_scored", scored)
    views = [await ask(app, "pad", key, since=since) for since in (position, position - 1)]
    assert [len(each["rows"]) for each in views] == [0, 3]
    view = await ask(app, "edit_pad", key, {"position": position, "edit": write(3)}, since=position)
    assert (view["rows_from"], len(view["rows"])) == (3, 1)
    assert {call.args[0].id for call in scored.call_args_list} == {view["rows"][0].id}


async def test_a_correction_and_its_undo_score_each_row_from_there_down_once(app, monkeypatch):
    key = await new_pad(app)
    ids = [row.id for row in (await edits(app, key, *map(write, range(4))))["rows"]]
    scored = Mock(wraps=sheet._scored)
    monkeypatch.setattr(sheet, "_scored", scored)
    await edits(app, key, write(2, "9"), UNDO)
    assert [call.args[0].id for call in scored.call_args_list] == ids[2:] * 2
