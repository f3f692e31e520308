import time

import pytest

from ginromi import Match, Player, Record, Rules
from tests.positions import played_match
from tests.server.client import Seat, my_move, play, request

MATCH = played_match(Rules(deals=1), seed=1)
RECORD = str(Record(MATCH, (Player("Anna"), Player("easy", bot=True))))


def upload(server, content):
    return request(server, "POST", "/api/reviews", content=content)


def reviewed(server, key):
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        overview = request(server, "GET", "/api/review", key).json()
        if all(deal["summary"] for deal in overview["deals"]):
            return overview
        time.sleep(0.1)
    pytest.fail("the review did not finish")


def test_a_hint_names_legal_moves_and_only_cards_that_the_seat_knows(server):
    with Seat.new(server, bot="easy", rules="romi:deals=1") as anna:
        play(anna, until=my_move)
        deal, asked = anna.now["deal"], anna.now["position"]
        hint = anna.ask("POST", "/hints", json={"position": asked}).json()
        assert {each["move"]["action"] for each in hint["choices"]} == set(deal["pick_ups"])
        assert anna.ask("POST", "/hints", json={"position": asked}).status_code == 409
        anna.drain()
        assert anna.ask("POST", "/hints", json={"position": asked + 1}).json() == hint
        assert anna.ask("POST", "/reviews").json()["code"] == "nothing_to_review"
        play(anna)
    assert Record.parse(anna.ask("GET", "/record").content).hints == {(1, len(deal["history"]))}
    overview = reviewed(server, anna.ask("POST", "/reviews").json()["key"])
    assert overview["deals"][0]["hints"] == [len(deal["history"])]


def test_there_is_no_hint_against_a_friend(server):
    with Seat.new(server) as anna, anna.invite() as bela:
        anna.drain()
        play(anna, bela, until=lambda now: now["deal"])
        for seat in (anna, bela):
            refusal = seat.ask("POST", "/hints", json={"position": seat.now["position"]})
            assert (refusal.status_code, refusal.json()["code"]) == (403, "no_hints")


def test_a_record_is_reviewed_once_and_the_result_outlasts_a_restart(server):
    key = upload(server, RECORD.encode("utf-16")).json()["key"]
    assert upload(server, RECORD.replace("\n", "\r\n").encode()).json()["key"] == key
    overview = reviewed(server, key)
    server.kill()
    server.start()
    assert request(server, "GET", "/api/review", key).json() == overview
    frames = request(server, "GET", "/api/review/deals/1", key).json()["frames"]
    assert [frame["move"]["action"] for frame in frames] == [
        event.move.action for event in MATCH.deal.history
    ]
    assert request(server, "GET", "/api/review/deals/1", key[::-1]).status_code == 403
    assert request(server, "GET", "/api/review/deals/0", key).json()["code"] == "no_such_deal"


@pytest.mark.parametrize(
    ("content", "status", "why"),
    [
        (RECORD.replace("discard", "disk", 1).encode(), 400, "line "),
        (str(Record(Match().next_deal(1), ("A", "B"))).encode(), 400, "no finished deal"),
        (b"#" * 256_001, 413, "at most 256000 bytes"),
    ],
    ids=["damaged", "running", "large"],
)
def test_a_record_that_cannot_be_reviewed_is_refused(server, content, status, why):
    refusal = upload(server, content)
    assert (refusal.status_code, why in refusal.json()["message"]) == (status, True)


def test_trying_again_goes_on_from_that_move_against_the_bot(server):
    key, history = upload(server, RECORD.encode()).json()["key"], MATCH.deal.history
    frame = [at for at, event in enumerate(history) if event.seat == 0][3]
    path = "/api/review/deals/1/retries"
    assert (
        request(server, "POST", path, key, json={"seat": 0, "frame": -1, "name": "A"}).status_code
        == 400
    )
    table = request(
        server, "POST", path, key, json={"seat": 0, "frame": frame, "name": "Anna"}
    ).json()
    with Seat(server, table) as anna:
        assert (anna.now["practice"], anna.now["players"][1]["name"]) == (True, "easy")
        assert (anna.now["deal"]["turn"], len(anna.now["deal"]["history"])) == (0, frame)
        play(anna)
    again = Record.parse(anna.ask("GET", "/record").content).match.deals[0]
    assert (again.deck, again.history[:frame]) == (MATCH.deal.deck, history[:frame])
