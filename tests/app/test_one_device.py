"""Two players who pass one device between them."""

import json
import re

from ginromi import Record
from tests.app.client import Seat, ask, play, refusal


async def test_the_device_is_shown_only_the_view_of_the_player_to_move(app):
    phone = await Seat.new(app, guest="Béla", rules="romi:deals=2")
    await play(phone)
    match = Record.parse(await phone.record()).match
    running = [now for now in map(json.loads, phone.shown) if now["deal"] and not now["shuffle"]]
    assert {now["seat"] for now in running} == {0, 1}
    for now in running[:-1]:
        shown, deal = now["deal"], match.deals[now["deal"]["number"] - 1]
        position = deal.from_deck(deal.deck, deal.rules, deal.dealer)
        for event in deal.history[: shown["history_from"] + len(shown["history"])]:
            position = position.play(event.move)
        view = position.view(position.turn)
        known = {*view.hand, *view.discards, view.upcard, *(each.card for each in view.history)}
        assert now["seat"] == position.turn
        assert set(re.findall(r'"([2-9TJQKA][CDHS])"', json.dumps(now))) <= set(map(str, known))


async def test_the_history_is_sent_anew_for_each_player(app):
    phone = await Seat.new(app, guest="Béla")
    await play(phone, until=lambda now: now["deal"] and len(now["deal"]["history"]) > 9)
    assert phone.now["deal"] == json.loads(json.dumps((await phone.look())["deal"]))


async def test_either_may_resign_and_a_rematch_needs_no_offer(app):
    phone = await Seat.new(app, guest="Béla")
    await play(phone, until=lambda now: now["deal"])
    assert (phone.now["deadline"], phone.now["one_device"]) == (None, True)
    waiting = 1 - phone.now["seat"]
    await phone.send(type="resign", seat=waiting)
    assert phone.now["end"] == {"winner": 1 - waiting, "ending": "resignation"}
    await phone.send(type="rematch")
    again = await Seat(app, phone.now["rematch"], phone.secret).connect()
    await play(again, until=lambda now: now["deal"])
    assert [each["name"] for each in again.now["players"]] == ["Anna", "Béla"]
    assert (again.now["one_device"], phone.now["unseen"]) == (True, [])
    await again.ask("remove_match")
    assert await refusal(again.look()) == "no_seat"


async def test_nobody_resigns_for_a_bot(app):
    anna = await Seat.new(app, bot="simple")
    await anna.send(type="resign", seat=1)
    assert anna.now["end"]["winner"] == 1


async def test_a_table_has_a_bot_or_a_guest(app):
    wanted = {"name": "Anna", "bot": "easy", "guest": "Béla"}
    assert await refusal(ask(app, "new_table", body=wanted)) == "bot_and_guest"
