"""Friends who are never at the table together, and who each come by once in a while."""

import random

import pytest

from benchmarks.rig.seat import next_message
from ginromi import Record
from ginromi.app.core.errors import TicketError
from ginromi.app.table.state import DEADLINE_SECONDS
from tests.app.client import Seat, claim, friends, play, refusal
from tests.positions import CASES


class Clock:
    now = 1_800_000_000

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def app(new_app, clock):
    return new_app(clock=clock)


async def visit(seat):
    """Do all that the seat can, as the page does, and give the count of its moves."""
    seat.now, moves = None, 0
    await seat.connect()
    while message := next_message(seat.now, ahead=True):
        await seat.send(**message)
        moves += message["type"] == "move"
    seat.leave()
    return moves


async def dealt_and_left(app, **wanted):
    seats = await friends(app, until=lambda now: now["deal"], **wanted)
    for seat in seats:
        seat.leave()
    return seats


async def test_no_later_deal_and_no_rematch_costs_a_visit_and_each_has_both_seats_bytes(app):
    seats, moves = await dealt_and_left(app, rules="gin:deals=6,target=none"), []
    now = seats[0].now
    while not now["end"]:
        [awaited] = now["awaited"]
        moves.append(await visit(seats[awaited]))
        now = seats[awaited].now
    assert min(moves) > 0
    deals = Record.parse(await seats[0].record()).match.deals
    assert len(deals) >= 6
    assert all(all(deal.shuffle.added) for deal in deals)
    for seat in seats:
        await (await seat.connect()).send(type="rematch")
    rematch = await Seat(app, seats[0].now["rematch"], seats[0].secret).connect()
    assert rematch.now["deal"]["number"] == 1
    assert rematch.now["next_shuffle"]["commitments"] == [None, None]


async def test_a_friend_who_missed_the_showdown_is_sent_it_until_they_move(app):
    seats = await dealt_and_left(app, rules="gin:deals=2,target=none")
    now = seats[0].now
    while now["deal"]["number"] == 1:
        await visit(last := seats[now["awaited"][0]])
        now = last.now
    absent = seats[1 - now["seat"]]
    missed = (await absent.look())["last_deal"]
    assert (missed["number"], missed["showdown"]["points"]) == (1, now["sheet"][0]["points"])
    assert missed["showdown"]["proof"]
    assert await visit(absent)
    assert (await absent.look())["last_deal"] is None


@pytest.mark.parametrize("request_", ["claim", "call_off"])
async def test_only_the_one_who_waits_may_end_the_match_and_only_after_three_days(
    app, clock, request_
):
    seats = await friends(app, until=lambda now: now["deal"])
    mover, waiter = sorted(seats, key=lambda seat: seat.now["seat"] not in seat.now["awaited"])
    assert mover.now["deadline"] == waiter.now["deadline"] == clock.now + DEADLINE_SECONDS
    clock.now += DEADLINE_SECONDS - 1
    # Looking in, and even shuffling the next deal, is no move.
    await mover.send(**next_message(mover.now, ahead=True))
    assert waiter.now["players"][mover.now["seat"]]["last_active"] == clock.now
    assert await refusal(waiter.send(type=request_)) == "not_overdue"
    clock.now += 1
    assert await refusal(mover.send(type=request_)) == "not_overdue"
    await waiter.send(type=request_)
    claimed = request_ == "claim"
    winner, ending = (waiter.now["seat"], "timeout") if claimed else (None, "called_off")
    assert mover.now["end"] == {"winner": winner, "ending": ending}
    text = await mover.record()
    result = Record.parse(text).match.result
    assert (text.splitlines()[0], result.winner, result.ending) == (
        "Ginromi record 3",
        winner,
        ending,
    )
    assert await refusal(waiter.send(type=request_)) == "not_overdue"


async def test_whoever_holds_the_match_up_has_a_deadline_from_when_they_could_first_act(app, clock):
    rng, seats = random.Random(1), await friends(app, rules="gin:deals=2,target=none")
    while not (now := seats[0].now)["end"]:
        able = [seat for seat in seats if next_message(seat.now)]
        assert now["awaited"] == [seat.now["seat"] for seat in able]
        assert now["deadline"] == (clock.now + DEADLINE_SECONDS if len(able) == 1 else None)
        clock.now += rng.randrange(2 * DEADLINE_SECONDS)
        seat = rng.choice(able)
        await seat.send(**next_message(seat.now))


async def test_a_friends_early_shuffle_does_not_make_a_move_stale_but_a_repeat_is(app):
    seats = await friends(app, until=lambda now: now["deal"])
    mover, waiter = sorted(seats, key=lambda seat: seat.now["seat"] not in seat.now["awaited"])
    move = next_message(mover.now)
    await waiter.send(**next_message(waiter.now, ahead=True))
    assert [await refusal(mover.send(**move)) for _ in "12"] == [None, "stale"]


async def test_neither_a_bot_nor_an_empty_seat_has_a_deadline(app, clock):
    for bot in "simple", None:
        anna = await Seat.new(app, bot=bot)
        await play(anna, until=lambda now: now["deal"] or not now["players"][1])
        clock.now += 2 * DEADLINE_SECONDS
        assert (anna.now["deadline"], await refusal(anna.send(type="claim"))) == (
            None,
            "not_overdue",
        )


async def test_a_link_that_does_not_work_says_why_and_names_its_table(app, clock):
    async def why(token):
        with pytest.raises(TicketError) as refused:
            await claim(app, token, "another-word")
        return refused.value.params["why"], refused.value.params["table"]

    anna, lonely = await Seat.new(app), await Seat.new(app)
    replaced, used = await anna.ticket("invite"), await anna.ticket("invite")
    bela, cancelled = await claim(app, used), await lonely.ticket("invite")
    await lonely.send(type="resign")
    assert await why(used) == ("used", anna.table)
    expired = await bela.ticket("move")
    clock.now += 15 * 60
    for _ in "12":
        found = [await why(token) for token in (replaced, used, expired)]
        assert found == [(each, anna.table) for each in ("replaced", "used", "expired")]
        await bela.ticket("move")
    assert await why(cancelled) == ("cancelled", lonely.table)
    assert await why("never-made") == ("unknown", "")


def test_a_record_of_format_2_opens_and_is_written_back():
    text = (CASES / "record-2.ginromi").read_text(encoding="utf-8")
    record, text = Record.parse(text), text.replace("record 2", "record 3")
    assert (str(record), record.match.result.winner, record.match.result.ending) == (
        text,
        0,
        "timeout",
    )
    called_off = Record.parse(text.replace("seat 1 times out", "Called  OFF"))
    assert str(called_off) == text.replace("seat 1 times out", "called off")
