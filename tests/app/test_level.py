"""The page is told the level that `ginromi review` gives for the same matches."""

import pytest

from benchmarks.rig.seat import next_message
from ginromi import Record, coach
from ginromi.app.coach import wire
from ginromi.coach.level import FEWEST_DEALS
from tests.app.client import Seat, ask, friends, play
from tests.app.test_coach import upload
from tests.app.test_habits import reviewed
from tests.coach.test_first_tries import with_lines
from tests.coach.test_level import TYPICAL, play_in
from tests.server.client import my_move


async def level_of(app, *keys):
    matches = [wire.OwnMatch(key=key, seat=0) for key in keys]
    return await ask(app, "level", body=wire.AskLevel(matches=matches))


async def own_review(app, seat):
    return await reviewed(app, (await seat.ask("review_finished_match")).key)


async def test_a_stored_review_counts_each_decision_as_it_was_first_made(app):
    aids = ["0: warning discard 4H"], ["0: discard 4H", "0: take back"], ["0: hint"], []
    found = []
    for lines in aids:
        record = with_lines("0: take", *lines, "0: discard 5D")
        key = await reviewed(app, await upload(app, str(record)))
        (deal,) = (await ask(app, "overview", key))["deals"]
        found.append(tuple(deal.summary.first_tries[0].model_dump().values()))
        assert found[-1] == play_in(record)
    warned, taken_back, hinted, unaided = found
    assert warned == taken_back > unaided > hinted


async def test_the_page_and_the_library_count_the_same_deals(app):
    anna = await Seat.new(app, bot="easy")
    await play(
        anna, until=lambda now: now["sheet"] and my_move(now) and len(now["deal"]["history"]) > 5
    )
    await anna.send(type="resign")
    phone = await Seat.new(app, guest="Béla", rules="romi:deals=1")
    await play(phone)
    keys = [await own_review(app, each) for each in (anna, phone)]
    records = [Record.parse(await each.record()) for each in (anna, phone)]
    assert [each.unrated for each in records] == [None, "one device"]
    found = await level_of(app, *keys, "pruned-away")
    assert (found.estimates, found.step_up, found.unreviewed) == ([], False, [2])
    counted = len(records[0].match.deals)
    assert (
        found.deals_needed == coach.review(records, "Anna").deals_needed == FEWEST_DEALS - counted
    )


async def test_the_match_that_brings_a_higher_level_is_a_step_up(app, store):
    async def match_that_loses(loss, card):
        """Store a deal's review as if it had had many decisions, each with this loss."""
        key = await upload(app, str(with_lines("0: take", f"0: discard {card}")))
        before = set(store.reviews)
        await reviewed(app, key)
        (name,) = set(store.reviews) - before
        text, replay = store.reviews[name]
        summary = wire.DealSummary.model_validate_json(text)
        tries = [wire.FirstTries(decisions=12, loss=12 * loss)] * 2
        changed = summary.model_copy(update={"first_tries": tries})
        store.reviews[name] = changed.model_dump_json(), replay
        return key

    poor, perfect = await match_that_loses(TYPICAL["easy"], "4H"), await match_that_loses(0, "2S")
    found = [await level_of(app, *[poor] * FEWEST_DEALS, *[perfect] * more) for more in range(15)]
    levels = [each.estimates[-1].level for each in found]
    assert (levels[0], levels[-1]) == ("easy", "medium")
    assert [at for at, each in enumerate(found) if each.step_up] == [levels.index("medium")]
    assert [each.match for each in found[2].estimates] == [FEWEST_DEALS + at for at in (-1, 0, 1)]


@pytest.mark.parametrize("moves", [0, 1])
async def test_a_resigned_deal_is_recorded_but_not_the_shuffle_that_a_rematch_takes(app, moves):
    anna, bela = await friends(app, until=lambda now: now["deal"])
    for seat in (anna, bela, anna, bela):
        await seat.send(**next_message(seat.now, ahead=True))
    for seat in [(anna, bela)[anna.now["deal"]["turn"]]] * moves:
        await seat.send(**next_message(seat.now))
    assert "Deck" not in await anna.record()
    inherited = (await app.live.latest(anna.table)).handshake.shuffle
    await bela.send(type="resign")
    text = await anna.record()
    assert len(Record.parse(text).match.deals) == moves
    assert not any(each.hex() in text for each in (inherited.secret, *inherited.added))
