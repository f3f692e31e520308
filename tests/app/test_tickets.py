import asyncio

import pytest

from tests.app.client import Seat, ask, claim, refusal


def look(app, token):
    return ask(app, "ticket_info", body={"token": token})


async def after(turns, request):
    for _ in range(turns):
        await asyncio.sleep(0)
    return await request


async def test_an_invitation_fills_one_seat_once_and_looking_does_not_use_it_up(app):
    anna = await Seat.new(app)
    token = await anna.ticket("invite")
    info = await look(app, token)
    assert (info.purpose, info.name, info.url) == ("invite", "Anna", f"/join#{token}")
    assert await refusal(claim(app, token, name="")) == "name_length"
    assert (await (await claim(app, token)).look())["seat"] == 1
    assert await refusal(claim(app, token, word="somebody-else")) == "ticket_gone"
    assert await refusal(look(app, token)) == "ticket_gone"
    assert await refusal(anna.ticket("invite")) == "seat_taken"


async def test_a_new_ticket_replaces_the_last(app):
    anna = await Seat.new(app)
    tokens = await asyncio.gather(anna.ticket("invite"), anna.ticket("invite"))
    assert [await refusal(look(app, token)) for token in tokens] == ["ticket_gone", None]


async def test_a_claim_whose_answer_was_lost_can_be_repeated(app):
    token = await (await Seat.new(app)).ticket("invite")
    lost, again = await claim(app, token), await claim(app, token)
    assert [await refusal(each.look()) for each in (lost, again)] == ["no_seat", None]


@pytest.mark.parametrize("turns", range(6))
async def test_a_ticket_that_two_people_claim_at_once_seats_one(new_app, turns):
    anna = await Seat.new(new_app())
    token = await anna.ticket("invite")
    codes = await asyncio.gather(
        refusal(claim(new_app(), token, "first-word", "Béla")),
        after(turns, refusal(claim(new_app(), token, "second-word", "Cili"))),
    )
    assert codes == [None, "ticket_gone"]
    assert (await anna.look())["players"][1]["name"] == "Béla"


async def test_nobody_is_invited_to_a_bots_seat(app):
    assert await refusal((await Seat.new(app, bot="simple")).ticket("invite")) == "seat_taken"


async def test_a_moved_seat_shuts_the_old_device_out(app):
    old = await Seat.new(app, bot="simple")
    new = await claim(app, await old.ticket("move"), name="Ignored")
    assert old.dismissed == "seat_moved"
    assert await refusal(old.look()) == await refusal(old.send(type="resign")) == "no_seat"
    assert (await new.look())["players"][0]["name"] == "Anna"


@pytest.mark.parametrize("moved", range(3))
async def test_a_moved_seat_leaves_the_other_matches_of_a_chain_of_rematches(app, moved):
    chain = [await Seat.new(app, bot="simple")]
    for _ in range(2):
        await chain[-1].send(type="resign")
        await chain[-1].send(type="rematch")
        chain.append(await Seat(app, chain[-1].now["rematch"], chain[0].secret).connect())
    secret = (await claim(app, await chain[moved].ticket("move"))).secret
    for at, old in enumerate(chain):
        found = (
            old.dismissed,
            await refusal(old.look()),
            await refusal(Seat(app, old.table, secret).look()),
        )
        assert found == (
            ("seat_moved", "no_seat", None) if at == moved else (None, None, "no_seat")
        )


@pytest.mark.parametrize("turns", range(-8, 8))
async def test_a_rematch_that_is_made_while_its_seat_moves_has_one_holder(new_app, store, turns):
    old = await Seat.new(new_app(), bot="simple")
    await old.send(type="resign")
    token = await old.ticket("move")
    new, refused = await asyncio.gather(
        after(-turns, claim(new_app(), token)), after(turns, refusal(old.send(type="rematch")))
    )
    opened = [
        [await refusal(Seat(old.app, table, each.secret).look()) is None for each in (old, new)]
        for table in store.rules
    ]
    assert opened == [[False, True]] + [[True, False]] * (refused is None)


async def test_a_cancelled_invitation_seats_nobody(app):
    anna = await Seat.new(app)
    token = await anna.ticket("invite")
    await anna.send(type="resign")
    assert await refusal(look(app, token)) == await refusal(claim(app, token)) == "ticket_gone"


async def test_a_link_for_moving_runs_out_and_an_invitation_does_not(new_app):
    now = [0]
    anna = await Seat.new(app := new_app(clock=lambda: now[0]))
    tokens = await anna.ticket("move"), await anna.ticket("invite")
    for now[0], codes in ((15 * 60 - 1, [None, None]), (15 * 60, ["ticket_gone", None])):
        assert [await refusal(look(app, token)) for token in tokens] == codes
