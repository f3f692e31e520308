import json
from hashlib import sha256

import pytest
from websockets.exceptions import ConnectionClosed

from benchmarks.rig.seat import added_bytes
from ginromi import Record, Rules
from ginromi.bots.audit import audit
from tests.server.client import Seat, my_move, play, request


@pytest.mark.parametrize("rules", ["romi:deals=3", "gin:deals=2", "oklahoma:deals=2,knock_limit=0"])
def test_a_match_against_a_bot_gives_a_record_that_verifies(server, rules):
    with Seat.new(server, bot="medium", rules=rules) as anna:
        play(anna)
    record = Record.parse(anna.ask("GET", "/record").content)
    assert record.match.rules == Rules.parse(rules)
    assert list(record.match.standing.totals) == anna.now["totals"]
    assert record.match.result.winner == anna.now["end"]["winner"]
    assert str(record.players[1].seed) == anna.now["players"][1]["seed"]
    assert audit(record.match, 1, record.players[1]).finding == "confirmed"
    for deal in record.match.deals:
        assert deal.shuffle.added == (added_bytes(0, deal.shuffle.commitment.hex()), None)


def test_two_friends_play_a_match_and_a_rematch(server):
    with Seat.new(server, rules="romi:deals=2") as anna, anna.invite() as bela:
        anna.drain()
        assert anna.refusal(type="rematch") == ["no_rematch"]
        play(anna, bela)
        assert anna.now["end"] == bela.now["end"]
        for seat, wish, offer in (
            (anna, "rematch", 0),
            (bela, "decline", None),
            (bela, "rematch", 1),
        ):
            assert seat.refusal(type=wish) == []
            assert (seat.now["offer"], seat.now["rematch"]) == (offer, None)
        assert anna.refusal(type="rematch") == []
    again = Seat(server, {"table": anna.now["rematch"], "secret": bela.secret})
    fresh = again.ask("GET").json()
    assert (fresh["seat"], fresh["sheet"], fresh["rules_text"]) == (1, [], "romi:deals=2")
    assert [player["name"] for player in fresh["players"]] == ["Anna", "Béla"]


def test_a_move_that_is_sent_twice_plays_once(server):
    with Seat.new(server) as anna, anna.invite() as bela:
        anna.drain()
        play(anna, bela, until=my_move)
        message, before = anna.next_message(), len(anna.now["deal"]["history"])
        anna.send(**message)
        assert anna.refusal(**message) == ["stale"]
        assert len(anna.now["deal"]["history"]) == before + 1


def test_bad_messages_get_an_error_and_harm_nothing(server):
    with Seat.new(server) as anna, anna.invite() as bela:
        anna.drain()
        play(anna, bela, until=my_move)
        before, at = anna.now, anna.now["position"]
        assert bela.refusal(type="move", position=at, move="take") == ["out_of_turn"]
        for message, code in [
            ({"type": "move", "position": at, "move": "fold"}, "not_a_move"),
            ({"type": "move", "position": at, "move": "discard \ud800"}, "malformed"),
            ({"type": "move", "position": at + 1, "move": "take"}, "stale"),
            ({"type": "move", "position": str(at), "move": "take"}, "malformed"),
            ({"type": "move", "position": at, "move": "take", "seat": 1}, "malformed"),
            ({"type": "move", "position": at, "move": "x" * 5000}, "too_large"),
            ({"type": "commit", "commitment": "0" * 64, "value": "0" * 64}, "stale"),
            ({"type": "hello", "secret": bela.secret}, "hello_twice"),
            ({"type": "undo"}, "malformed"),
        ]:
            assert anna.refusal(**message) == [code]
        anna.send(type="move", position=at, move="discard 7H")
        assert anna.receive()["code"] in ("upcard_on_offer", "must_draw", "must_pick_up")
        for frame in ("", "{", "[" * 4000, b"\xff\x00", "null"):
            anna.socket.send(frame)
            assert anna.receive()["code"] == "malformed"
        anna.socket.send("x" * 100_000)
        with pytest.raises(ConnectionClosed, match="1009"):
            anna.receive()
    with anna:
        assert (anna.now["position"], anna.now["deal"]) == (at, before["deal"])


def test_nobody_reveals_before_every_hash_is_in_or_changes_their_bytes(server):
    with Seat.new(server) as anna, anna.invite() as bela:
        commitment = bela.now["shuffle"]["commitment"]

        def step(seat, kind, value):
            return seat.refusal(type=kind, commitment=commitment, value=value.hex())

        mine, theirs = b"a" * 32, b"b" * 32
        assert step(anna, "commit", sha256(mine).digest()) == []
        assert step(anna, "commit", sha256(mine).digest()) == []
        assert step(anna, "commit", sha256(theirs).digest()) == ["already_committed"]
        assert step(anna, "reveal", mine) == ["reveal_too_early"]
        assert step(bela, "commit", sha256(theirs).digest()) == []
        assert step(anna, "reveal", theirs) == ["reveal_differs"]
        assert step(anna, "reveal", mine) == []
        bela.drain()
        assert mine.hex() not in "".join(bela.heard)
        assert bela.refusal(type="reshuffle", commitment=commitment) == []
        assert bela.now["shuffle"]["commitment"] != commitment
        assert bela.now["shuffle"]["commitments"] == [None, None]


def test_each_side_sees_whether_the_other_is_connected(server):
    with Seat.new(server) as anna:
        with anna.invite():
            anna.until(lambda now: now["players"][1] and now["players"][1]["connected"])
        assert anna.until(lambda now: not now["players"][1]["connected"])["players"][0]["connected"]


def test_resigning_in_mid_deal_keeps_that_deck_out_of_the_record(server):
    with Seat.new(server, bot="greedy") as anna:
        play(anna, until=lambda now: now["sheet"] and my_move(now))
        running = anna.ask("GET", "/record").text
        assert anna.refusal(type="resign") == []
        assert anna.refusal(type="resign") == ["match_over"]
    assert (anna.now["end"], anna.now["deal"]["pick_ups"]) == (
        {"winner": 1, "ending": "resignation"},
        [],
    )
    resigned = anna.ask("GET", "/record").text
    assert [text.count("Deck:") for text in (running, resigned)] == [1, 1]
    assert ["Seed" in text for text in (running, resigned)] == [False, True]
    assert Record.parse(resigned).match.result.ending == "resignation"


@pytest.mark.parametrize(
    ("wanted", "code"),
    [
        ({"name": " "}, "name_length"),
        ({"name": "A\u202e"}, "name_characters"),
        ({"name": 7}, "malformed"),
        ({"name": "A", "bot": "os:system"}, "bot_options"),
        ({"name": "A", "bot": "expert:rollouts=1000000"}, "bot_options"),
        ({"name": "A", "bot": "oracle"}, "unknown_bot"),
        ({"name": "A", "rules": "gin:set_aside=points"}, "set_aside_without_debits"),
    ],
)
def test_a_bad_table_is_refused_by_name(server, wanted, code):
    answer = request(
        server,
        "POST",
        "/api/tables",
        content=json.dumps(wanted),
        headers={"Content-Type": "application/json"},
    )
    assert (answer.status_code, answer.json()["code"]) == (400, code)
