"""A date's deal is the same for everybody, and `expert` plays it too."""

import pytest

from ginromi import Record, bots
from ginromi.bots.audit import Finding, audit
from tests.app.client import Seat, ask, play, refusal

TODAY = {"date": "2026-12-31", "now": "2026-12-31T21:04:00+01:00", "name": "Anna"}


async def sit(app, **changes):
    opened = await ask(app, "open_daily", body=TODAY | changes)
    return await Seat(app, opened.table, opened.secret).connect()


async def finished(app, **changes):
    seat = await sit(app, **changes)
    await play(seat)
    return seat


async def test_two_players_get_the_same_cards_and_replies_and_the_record_audits(new_app):
    anna = await finished(new_app())
    bela = await finished(
        new_app(), name="Béla", now="2027-02-01T03:00:00-08:00", rules="romi:target=50"
    )
    assert anna.table != bela.table
    assert anna.now["daily"] == {"date": "2026-12-31", "begun": TODAY["now"], "counts": True}
    assert not bela.now["daily"]["counts"]
    first, second = [Record.parse(await each.record()) for each in (anna, bela)]
    assert first.match.deals == second.match.deals
    assert (first.unrated, second.unrated) == (None, "past daily deal")
    assert first.players[1] == second.players[1]
    assert first.players[1].name == "medium"
    assert audit(first.match, 1, first.players[1]).finding is Finding.CONFIRMED
    earlier = await finished(new_app(), date="2026-12-30")
    assert Record.parse(await earlier.record()).match.deal.deck != first.match.deal.deck


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"date": "2027-01-01"}, "daily_too_early"),
        # It is the next day in UTC, but not for this player.
        ({"date": "2027-01-01", "now": "2026-12-31T23:00:00-08:00"}, "daily_too_early"),
        ({"date": "2026-02-30"}, "no_such_date"),
        ({"now": "2026-12-31T21:04:00+25:00"}, "no_such_date"),
        ({"name": ""}, "name_length"),
    ],
)
async def test_a_refused_date_makes_no_table(app, store, changes, code):
    assert await refusal(ask(app, "open_daily", body=TODAY | changes)) == code
    assert not store.rules


async def test_the_experts_play_is_shown_only_after_the_players_own(app):
    assert await refusal((await sit(app)).ask("expert_deal")) == "not_finished"
    ordinary = await Seat.new(app, bot="simple", rules="romi:deals=1")
    await play(ordinary)
    assert await refusal(ordinary.ask("expert_deal")) == "not_daily"


@pytest.mark.parametrize("rules", ["romi", "classic:gin_bonus=40"])
async def test_whoever_makes_the_experts_moves_gets_its_cards_and_its_points(new_app, rules):
    anna = await finished(new_app(), rules=rules)
    frames = (await anna.ask("expert_deal")).frames
    history = frames[-1]["deal"]["history"]
    assert [len(each["deal"]["history"]) for each in frames] == list(range(len(history) + 1))
    assert [(each["name"], each["bot"]) for each in frames[0]["players"]] == [
        ("expert", True),
        ("medium", True),
    ]

    copier = await sit(new_app(), rules=rules)
    expert = bots.create("expert", int(frames[-1]["players"][0]["seed"]))
    while not copier.now["end"]:
        move = expert.choose((await copier.live.latest()).match.view(0))
        await copier.send(type="move", move=str(move), position=copier.now["position"])
        await play(copier, until=lambda now: now["end"] or now["awaited"] == [0])
    assert copier.now["deal"]["history"] == history
    assert copier.now["totals"] == list(frames[-1]["totals"])


async def test_the_expert_plays_a_date_once_for_each_set_of_rules(app):
    seats = [await finished(app, rules=rules) for rules in ("romi", "gin", "romi")]
    romi, gin, again = [await each.ask("expert_deal") for each in seats]
    assert again is romi
    assert (romi.frames[0]["rules_text"], gin.frames[0]["rules_text"]) == ("romi", "gin")
