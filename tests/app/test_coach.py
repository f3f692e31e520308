import asyncio

import pytest

from ginromi import GinromiError, Match, Player, Record, Rules
from ginromi.app.coach import responses, wire
from ginromi.app.coach.state import read_record
from ginromi.app.core.carrier import Carrier
from tests.app.client import Seat, ask, eventually, friends, play, refusal
from tests.positions import played_match
from tests.server.client import bots_turn, my_move

MATCH = played_match(Rules(deals=1), seed=1)
RECORD = str(Record(MATCH, (Player("Anna"), Player("easy", bot=True))))


class HeldCarrier(Carrier):
    """While `free` is clear, this carrier holds a bot in mid-thought."""

    free = None

    async def think(self, work, *args):
        await self.free.wait()
        return work(*args)


async def hint(seat, position):
    return await seat.ask("hint", {"position": position})


async def upload(app, text=RECORD):
    return (await ask(app, "review_record", body=text.encode())).key


async def test_a_hint_names_legal_moves_and_is_written_in_the_record(app):
    anna = await Seat.new(app, bot="easy", rules="romi:deals=1")
    await play(anna, until=my_move)
    deal, asked = anna.now["deal"], anna.now["position"]
    given = await hint(anna, asked)
    assert {each.move.action for each in given.choices} == set(deal["pick_ups"])
    assert await refusal(hint(anna, asked)) == "stale"
    assert await hint(anna, asked + 1) == given
    assert await refusal(anna.ask("review_table")) == "nothing_to_review"
    await play(anna)
    assert Record.parse(await anna.record()).hints == {(1, len(deal["history"]))}
    record = (await anna.ask("review_table")).key
    (reviewed,) = (await ask(app, "overview", record))["deals"]
    assert reviewed.hints == reviewed.aided == [len(deal["history"])]


async def test_there_is_no_hint_against_a_friend(app):
    for seat in await friends(app, until=my_move):
        assert await refusal(hint(seat, seat.now["position"])) == "no_hints"


async def test_a_review_advances_a_move_at_a_time_and_is_stored_for_every_reader(new_app):
    record, seen = await upload(app := new_app()), []
    assert await refusal(ask(app, "replay", record, number=1)) == "not_reviewed"
    await ask(app, "overview", record)
    while app.reviews.waiting:
        seen += [review.progress for review in app.reviews.waiting.values()]
        await asyncio.sleep(0)
    moves = len(MATCH.deal.history)
    assert sorted(set(seen)) == [done / moves for done in range(moves + 1)]
    again = await upload(other := new_app(), RECORD.replace("\n", "\r\n"))
    assert (await ask(other, "overview", again))["deals"][0].summary
    assert not other.reviews.waiting
    frames = (await ask(other, "replay", again, number=1)).frames
    assert [each.move["action"] for each in frames] == [e.move.action for e in MATCH.deal.history]
    assert await refusal(ask(other, "replay", again, number=0)) == "no_such_deal"
    assert await refusal(ask(other, "overview", "another key")) == "no_review"


async def test_a_review_waits_for_a_thinking_bot_and_full_queues_refuse_new_work(
    new_app, monkeypatch
):
    monkeypatch.setattr("ginromi.app.core.bot_queue._LONGEST_WAIT_SECONDS", 100)
    monkeypatch.setattr(HeldCarrier, "free", free := asyncio.Event())
    anna = await Seat.new(new_app(bot_pause=60), bot="simple")
    await play(anna, until=bots_turn)
    app = new_app(HeldCarrier, limits={"bot_queue": 1, "review_queue": 1})
    anna = await Seat(app, anna.table, anna.secret).connect()
    await ask(app, "overview", record := await upload(app))
    await asyncio.sleep(0.05)
    assert (await ask(app, "overview", record))["deals"][0].progress == 0
    for request in (Seat.new(app, bot="simple"), hint(anna, anna.now["position"]), upload(app)):
        assert await refusal(request) == "busy"
    assert await refusal(Seat.new(app)) is None
    free.set()
    await eventually(lambda: my_move(anna.now) and not app.reviews.waiting)
    assert (await ask(app, "overview", record))["deals"][0].summary


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (RECORD.replace("discard", "disk", 1), "line "),
        (str(Record(Match().next_deal(1), ("A", "B"))), "no finished deal"),
    ],
    ids=["damaged", "running"],
)
async def test_a_record_that_cannot_be_reviewed_is_refused(app, store, text, why):
    with pytest.raises(GinromiError, match=why):
        await upload(app, text)
    assert store.records == {}


async def test_trying_again_goes_on_from_that_move_against_the_bot(app):
    record, history = await upload(app), MATCH.deal.history
    frame = [at for at, event in enumerate(history) if event.seat == 0][3]
    before_the_deal = wire.Retry(seat=0, frame=-1, name="Anna")
    assert await refusal(ask(app, "try_again", record, before_the_deal, number=1)) == "no_such_move"
    key = await ask(
        app, "try_again", record, wire.Retry(seat=0, frame=frame, name="Anna"), number=1
    )
    anna = await Seat(app, key.table, key.secret).connect()
    assert (anna.now["practice"], anna.now["players"][1]["name"]) == (True, "easy")
    assert (anna.now["deal"]["turn"], len(anna.now["deal"]["history"])) == (0, frame)
    await play(anna)
    again = Record.parse(await anna.record()).match.deals[0]
    assert (again.deck, again.history[:frame]) == (MATCH.deal.deck, history[:frame])


async def test_a_reviewed_move_is_analysed_with_the_history_that_its_seat_saw(app):
    await ask(app, "overview", record := await upload(app))
    await eventually(lambda: not app.reviews.waiting)
    replay = await ask(app, "replay", record, number=1)
    frame, seat = replay.frames[4], replay.frames[4].move["seat"]
    hand = frame.hands[seat]
    asked = {
        "hand": " ".join(sum(hand["melds"], hand["loose"])),
        "upcard": replay.upcard,
        "discards": " ".join(frame.discards[:-1]),
        "top": frame.top or "",
        "taken": " ".join(frame.taken),
        "rules": replay.rules_text,
        "score": "0:0",
        "history": " ".join(replay.histories[seat].split()[:5]),
    }
    hint = responses.hint(read_record(RECORD).deal(1).view_at(4))
    found = await ask(app, "analyse", body=asked)
    assert (found.choices, found.why, found.lead_error) == (hint.choices, hint.why, None)
    assert (await ask(app, "analyse", body=asked | {"history": "", "stock": "20"})).lead_error > 1
    assert await refusal(ask(app, "analyse", body=asked | {"stock": "20.5"})) == "not_a_number"
