import asyncio

import pytest

from tests.app.client import Seat, ask, claim, refusal


def look(app, token):
    return ask(app, "ticket_info", body={"token": token})


CODE = "AB10CD112345"


async def join(app, token, code=CODE):
    body = {"token": token, "claim": "a-claim-word", "name": "Béla", "code": code}
    key = await ask(app, "claim", body=body)
    return await Seat(app, key.table, key.secret).connect()


async def rejoin(app, token, code=CODE):
    answer = await ask(app, "rejoin", body={"token": token, "code": code})
    return [Seat(app, key.table, key.secret) for key in answer.seats]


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


async def test_a_guest_rejoins_with_their_code_as_often_as_they_like(app):
    anna = await Seat.new(app)
    held = await join(app, token := await anna.ticket("invite"))
    for _ in range(2):
        # Merely opening the menu's link for moving replaces the invitation in the seat's row.
        await held.ticket("move")
        old, [held] = held, await rejoin(app, token)
        assert (old.dismissed, await refusal(old.look())) == ("seat_moved", "no_seat")
        assert (await held.connect()).now["seat"] == 1
    assert (anna.dismissed, anna.now["players"][1]["name"]) == (None, "Béla")


async def test_neither_the_link_nor_the_code_alone_gives_the_guests_seat(app):
    anna, other = await Seat.new(app), await Seat.new(app)
    bela = await join(app, token := await anna.ticket("invite"))
    assert await refusal(rejoin(app, token, "AB10CD112346")) == "wrong_code"
    assert await refusal(rejoin(app, await other.ticket("invite"))) == "wrong_code"
    # The host cannot set a code afterwards.
    late = {"token": token, "claim": "the-hosts-word", "name": "Anna", "code": "A" * 12}
    assert await refusal(ask(app, "claim", body=late)) == "ticket_gone"
    assert await refusal(rejoin(app, token, "A" * 12)) == "wrong_code"
    assert (bela.dismissed, await refusal(bela.look())) == (None, None)
    assert CODE not in "".join(anna.shown)


async def test_a_guest_who_rejoins_gets_the_rematches_too(app):
    anna = await Seat.new(app)
    bela = await join(app, token := await anna.ticket("invite"))
    tables = [anna.table]
    for _ in range(2):
        await anna.send(type="resign")
        for each in anna, bela:
            await each.send(type="rematch")
        tables.append(anna.now["rematch"])
        anna, bela = [await Seat(app, tables[-1], each.secret).connect() for each in (anna, bela)]
    seats = await rejoin(app, token)
    assert ({each.table for each in seats}, seats[-1].table) == ({*tables}, tables[-1])
    assert [(await each.look())["seat"] for each in seats] == [1, 1, 1]
    assert bela.dismissed == "seat_moved"


async def test_a_seat_that_was_handed_over_cannot_be_taken_back_by_any_code(app):
    bela = await join(app, token := await (await Seat.new(app)).ticket("invite"))
    await join(app, move := await bela.ticket("move"))
    assert [await refusal(rejoin(app, each)) for each in (token, move)] == ["wrong_code"] * 2
