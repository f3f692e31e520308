"""Taking back, the warning before a blunder, and the bot's pace."""

import asyncio
from datetime import date, datetime

import pytest

from ginromi import Player, Record, Rules, bots
from ginromi.app.core.caller import Caller
from ginromi.app.table import new_table
from ginromi.app.table.requests import Tables
from ginromi.bots.audit import audit
from ginromi.notation.record.aids import AidKind, count_aids
from tests.app.client import Seat, eventually, friends, play, refusal


async def at_a_pick_up(app):
    anna = await Seat.new(app, bot="simple", rules="romi:deals=1")
    await play(anna, until=lambda now: now["deal"] and "draw" in now["deal"]["pick_ups"][1:])
    return anna


async def move(seat, text):
    await seat.send(type="move", move=text, position=seat.now["position"])


async def take_back(seat):
    await seat.send(type="take_back", position=seat.now["position"])


def loose_card(seat):
    return seat.now["deal"]["hand"]["loose"][0]


def melded_card(seat):
    return seat.now["deal"]["hand"]["melds"][0][1]


async def test_a_discard_and_a_take_go_back_with_the_bots_reply_and_the_record_keeps_them(new_app):
    anna = await at_a_pick_up(new_app())
    before = anna.now["deal"]
    await move(anna, "take")
    holding, thrown = anna.now["deal"], loose_card(anna)
    await move(anna, f"discard {thrown}")
    await eventually(lambda: anna.now["deal"]["pick_ups"])
    await take_back(anna)
    assert anna.now["deal"] == holding
    await take_back(anna)
    assert (anna.now["deal"], anna.now["take_backs"]) == (before, 2)
    assert (await Seat(new_app(), anna.table, anna.secret).connect()).now == anna.now

    await play(anna)
    text = await anna.record()
    assert f"0: take\n0: discard {thrown}\n1: " in text
    record = Record.parse(text)
    assert count_aids(record.aids, AidKind.TAKE_BACK) == 2
    assert audit(record.match, 1, record.players[1]).finding == "confirmed"


async def test_a_draw_and_a_finished_deal_stand(app):
    anna = await Seat.new(app, bot="simple")
    await play(anna, until=lambda now: now["deal"] and "draw" in now["deal"]["pick_ups"])
    await move(anna, "draw")
    assert (anna.now["can_take_back"], await refusal(take_back(anna))) == (
        False,
        "cannot_take_back",
    )
    await play(anna, until=lambda now: now["sheet"])
    assert (anna.now["can_take_back"], await refusal(take_back(anna))) == (
        False,
        "cannot_take_back",
    )


async def test_a_take_back_that_comes_twice_undoes_one_move_even_if_the_bot_has_replied(app):
    anna = await at_a_pick_up(app)
    await move(anna, "take")
    holding = anna.now["deal"]
    await move(anna, f"discard {loose_card(anna)}")
    message = {"type": "take_back", "position": anna.now["position"]}
    await eventually(lambda: anna.now["deal"]["pick_ups"])
    await anna.send(**message)
    assert (await refusal(anna.send(**message)), anna.now["deal"]) == ("stale", holding)


async def test_a_reply_that_the_bot_was_working_on_is_dropped(app):
    anna = await at_a_pick_up(app)
    await move(anna, "take")
    holding = anna.now["deal"]
    await move(anna, f"discard {loose_card(anna)}")
    await asyncio.sleep(0)
    await take_back(anna)
    for _ in range(50):
        await asyncio.sleep(0)
    assert anna.now["deal"] == holding


async def test_only_a_blunder_is_warned_of_and_noted(app):
    anna = await at_a_pick_up(app)
    await play(anna, until=lambda now: now["deal"]["choices"] and now["deal"]["hand"]["melds"])

    async def is_blunder(text):
        answer = await anna.ask("warn", {"position": anna.now["position"], "move": text})
        return answer.blunder

    best = (await anna.ask("hint", {"position": anna.now["position"]})).choices[0].move
    deal, bad = anna.now["deal"], f"discard {melded_card(anna)}"
    assert not await is_blunder(f"{best.action} {best.card}")
    assert [await is_blunder(bad), await is_blunder(bad), anna.now["deal"]] == [True, True, deal]
    assert await refusal(is_blunder("draw")) == "must_discard"
    await move(anna, bad)
    await play(anna)
    assert f"0: hint\n0: warning {bad}\n0: {bad}\n" in await anna.record()


async def daily(app):
    begun, bot = datetime.fromisoformat("2026-12-31T23:59+01:00"), bots.identity("medium", None)
    added = new_table.for_daily("daily-deal", Rules(), Player("A"), bot, date(2026, 12, 31), begun)
    key = await app._parts[Tables].add(Caller(), added)
    return await Seat(app, key.table, key.secret).connect()


async def against_a_friend(app):
    return (await friends(app, until=lambda now: now["deal"]))[0]


async def on_one_device(app):
    return await Seat.new(app, guest="Béla")


@pytest.mark.parametrize("sit", [daily, against_a_friend, on_one_device])
async def test_there_is_no_help_but_in_a_match_against_a_bot(app, sit):
    anna = await sit(app)
    at = {"position": anna.now["position"]}
    asked = anna.ask("hint", at), anna.ask("warn", at | {"move": "pass"}), take_back(anna)
    assert [await refusal(each) for each in asked] == ["no_hints"] * 3
    assert not anna.now["allows_aids"]


async def test_a_daily_deal_is_played_once_and_its_bot_audits(app):
    anna = await daily(app)
    assert await refusal(anna.send(type="resign")) == "one_try"
    await play(anna)
    asked = anna.send(type="rematch"), anna.ask("remove_match")
    assert [await refusal(each) for each in asked] == ["one_try"] * 2
    record = Record.parse(await anna.record())
    assert audit(record.match, 1, record.players[1]).finding == "confirmed"


async def test_the_pace_scales_the_bots_pause_while_its_player_is_connected(new_app):
    anna = await Seat.new(new_app(bot_pause=1000), bot="simple", rules="romi:deals=1")
    await anna.send(type="pace", pace="slow")
    assert anna.live.bot_pause == 2000
    await anna.send(type="pace", pace="instant")
    await play(anna)
    anna.leave()
    assert anna.live.bot_pause == 1000
