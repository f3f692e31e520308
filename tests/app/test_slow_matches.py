"""Friends who are never at the table together, and who each come by once in a while."""

import random

import pytest

from benchmarks.rig.seat import next_message
from ginromi import Record
from ginromi.app.core.errors import TicketError
from ginromi.app.core.log import Entry, Kind
from ginromi.app.table.state import DEADLINE_SECONDS
from tests.app.client import Seat, ask, claim, friends, play, refusal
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


async def test_a_cancel_ends_an_invitation_and_never_a_match(new_app):
    lonely = await Seat.new(app := new_app())
    token = await lonely.ticket("invite")
    assert [await refusal(lonely.send(type="cancel")) for _ in "12"] == [None, None]
    assert (await refusal(claim(app, token)), lonely.now["unseen"]) == ("ticket_gone", [])

    anna, with_bot = await Seat.new(app), await Seat.new(app, bot="simple")
    # The friend joins by another process, so this one still sees an empty seat.
    await claim(new_app(), await anna.ticket("invite"))
    assert anna.now["players"][1] is None
    for seat in anna, with_bot:
        assert await refusal(seat.send(type="cancel")) == "seat_taken"
        assert (await seat.look())["end"] is None


@pytest.mark.parametrize("request_", ["claim", "call_off"])
async def test_a_claim_holds_only_for_the_late_move_that_the_player_saw(app, clock, request_):
    seats = await friends(app, until=lambda now: now["deal"])
    mover, waiter = sorted(seats, key=lambda seat: seat.now["seat"] not in seat.now["awaited"])
    first = waiter.now["position"]
    for seat in mover, waiter:
        await seat.send(type="move", position=seat.now["position"], move="pass")
    second = waiter.now["position"]
    clock.now += DEADLINE_SECONDS
    # Neither of these is a move.
    await mover.send(**next_message(mover.now, ahead=True))
    await claim(app, await mover.ticket("move"))
    assert await refusal(waiter.send(type=request_, position=first)) == "not_overdue"
    assert await refusal(waiter.send(type=request_, position=second)) is None


async def test_an_answer_to_one_offer_is_never_taken_for_an_answer_to_another(app):
    anna, bela = await friends(app)
    await anna.send(type="resign")
    offer = {"type": "rematch", "position": anna.now["position"]}
    await anna.send(**offer)
    withdrawal = {"type": "decline", "position": anna.now["position"]}
    await bela.send(type="decline")
    assert await refusal(anna.send(**offer)) == "offer_gone"
    await bela.send(type="rematch")
    assert await refusal(anna.send(**withdrawal)) == "offer_gone"
    acceptance = {"type": "rematch", "position": anna.now["position"]}
    await bela.send(type="decline")
    assert (await refusal(anna.send(**acceptance)), anna.now["offer"]) == ("offer_gone", None)
    # Two offers that cross are an agreement.
    position = anna.now["position"]
    for seat in anna, bela:
        await seat.send(type="rematch", position=position)
    assert anna.now["rematch"]


async def listed(seat):
    [match] = (await ask(seat.app, "visit", body={"seats": [seat.secret]}))["matches"]
    return match


async def test_a_result_is_unseen_until_its_seat_has_seen_it_on_any_device(app, clock):
    anna, bela = await friends(app, rules="gin:deals=1")
    await bela.send(type="seen")
    await play(anna, bela)
    before = await listed(bela)
    assert before["unseen"] == [0, 1]
    clock.now += 100
    for _ in "12":
        await bela.send(type="seen")
    moved = await claim(app, await bela.ticket("move"))
    assert (await listed(moved))["unseen"] == [0]
    assert anna.now["position"] == before["position"] + 2
    assert anna.now["players"][0]["last_active"] == before["changed"]
    await anna.send(type="seen")
    assert anna.now["players"][0]["last_active"] == before["changed"]


@pytest.mark.parametrize("request_", ["resign", "claim", "call_off"])
async def test_whoever_ends_a_match_has_seen_its_result(app, clock, request_):
    seats = await friends(app, until=lambda now: now["deal"])
    [late] = seats[0].now["awaited"]
    clock.now += DEADLINE_SECONDS
    await seats[1 - late].send(type=request_)
    assert seats[0].now["unseen"] == [late]


async def test_a_match_that_an_earlier_release_ended_is_not_unseen(app, store):
    anna, _ = await dealt_and_left(app)
    store.logs[anna.table].append(Entry(Kind.RESIGNED, 1))
    match = await listed(anna)
    assert (match["end"]["winner"], match["unseen"]) == (0, [])


async def test_whoever_offered_a_rematch_is_told_of_a_refusal_but_not_of_their_own_withdrawal(app):
    anna, bela = await friends(app)
    await bela.send(type="resign")
    await anna.send(type="seen")
    for seat, kind, declined, unseen in [
        (anna, "rematch", None, []),
        (anna, "decline", None, []),
        (anna, "rematch", None, []),
        (bela, "decline", 1, [0]),
        (anna, "seen", 1, []),
        (bela, "rematch", None, []),
    ]:
        await seat.send(type=kind)
        match = await listed(anna)
        assert (match["declined"], match["unseen"]) == (declined, unseen)
