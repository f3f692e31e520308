"""Two server processes on one database, of each kind. Every seat may be at either."""

from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from ginromi import Record
from ginromi.bots.audit import audit
from tests.server.client import Seat, bots_turn, my_move, play
from tests.server.process import Server


@pytest.fixture(scope="module")
def servers(new_database, tmp_path_factory):
    folder, database = tmp_path_factory.mktemp("servers"), new_database()
    with (
        Server(folder, database=database, module="ginromi") as first,
        Server(folder, database=database, module="ginromi") as second,
    ):
        yield first, second


def friends(servers, rules="romi:deals=1"):
    anna = Seat.new(servers[0], rules=rules)
    return anna, Seat(servers[1], vars(anna.invite()))


def test_friends_at_two_processes_see_each_other_and_play_a_match_and_a_rematch(servers):
    anna, bela = friends(servers)
    with anna:
        with bela:
            for seat in (anna, bela):
                seat.until(lambda now: all(each["connected"] for each in now["players"]))
            # Both at once: the one that comes second is not refused for that.
            for seat in (anna, bela):
                seat.send(**seat.next_message())
            for seat in (anna, bela):
                seat.until(lambda now: all(now["shuffle"]["commitments"]))
            play(anna, bela)
            for seat in (anna, bela):
                seat.send(type="rematch")
            again = {seat.until(lambda now: now["rematch"])["rematch"] for seat in (anna, bela)}
            assert len(again) == 1
        anna.until(lambda now: not now["players"][1]["connected"])
    records = {seat.ask("GET", "/record").content for seat in (anna, bela)}
    assert [Record.parse(each).match.result.winner for each in records] == [
        bela.now["end"]["winner"]
    ]
    assert Seat(servers[0], vars(bela) | {"table": again.pop()}).ask("GET").json()["seat"] == 1


def test_the_database_decides_between_two_moves_that_race(servers):
    anna, bela = friends(servers)
    with anna, bela:
        play(anna, bela, until=lambda now: now["deal"] and now["deal"]["choices"])
        with Seat(servers[1], vars(anna)) as twin:
            at, cards = anna.now["position"], [each["card"] for each in anna.now["deal"]["choices"]]
            for seat, card in zip((anna, twin), cards, strict=False):
                seat.send(type="move", position=at, move=f"discard {card}")
            refused = [seat.refusal() for seat in (anna, twin)]
            assert sorted(refused) == [[], ["stale"]]
            for seat in (anna, twin, bela):
                now = seat.until(lambda now: now["position"] > at)
                assert now["position"] == at + 1
                assert now["deal"]["discards"][-1] == cards[refused.index([])]


def test_a_seat_that_moves_at_one_process_is_shut_out_of_the_other_at_once(servers):
    with Seat.new(servers[0], bot="simple") as old:
        new = Seat(servers[1], vars(old))
        new.secret = new.claim(new.ticket("move")).json()["secret"]
        with suppress(ConnectionClosed):
            old.send(type="resign")
        assert old.receive()["code"] == "seat_moved"
    assert new.ask("GET").json()["end"] is None


def test_a_bot_that_two_processes_play_moves_once(servers):
    anna = Seat.new(servers[0], bot="greedy", rules="romi:deals=1")
    with anna, Seat(servers[1], vars(anna)) as twin:
        play(anna)
        assert twin.until(lambda now: now["end"]) == anna.now
    record = Record.parse(anna.ask("GET", "/record").content)
    assert audit(record.match, 1, record.players[1]).finding == "confirmed"


def test_the_turn_of_a_bot_whose_process_dies_is_played_by_another(servers, tmp_path):
    options = {"database": servers[0].database, "module": "ginromi"}
    with Server(tmp_path, bot_pause=60_000, **options) as doomed:
        anna = Seat.new(doomed, bot="greedy", rules="romi:deals=1")
        with anna:
            play(anna, until=bots_turn)
            # The bot is thinking, and another table is not kept waiting.
            with Seat.new(doomed, bot="greedy") as other:
                play(other, until=lambda now: now["deal"])
            doomed.kill()
    before, anna.server = anna.now, servers[0]
    with anna:
        assert anna.now == before
        anna.until(lambda now: my_move(now) or now["end"])
        play(anna)
    record = Record.parse(anna.ask("GET", "/record").content)
    assert audit(record.match, 1, record.players[1]).finding == "confirmed"
