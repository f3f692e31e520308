import json
import socket
from contextlib import ExitStack, suppress

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.processes import eventually
from tests.server.client import Seat, open_socket, play, request
from tests.server.process import Server
from tests.server.test_hosting import measured

LOW = "messages=50,requests=60,hints=2,tables=4,reviews=1,seat_sockets=2,address_sockets=3"


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("strict"), "--limits", LOW) as running:
        yield running


@pytest.fixture(scope="module")
def roomy(tmp_path_factory):
    limits = "messages=100000000,entries=400,idle_seconds=1"
    with Server(tmp_path_factory.mktemp("roomy"), "--limits", limits, "--metrics", 0) as running:
        yield running


@pytest.mark.parametrize(
    ("source", "method", "path", "allowed", "rate"),
    [
        (10, "POST", "/api/tables", 4, "tables"),
        (11, "POST", "/api/pads", 4, "tables"),
        (12, "POST", "/api/review/deals/1/retries", 4, "tables"),
        (13, "POST", "/api/reviews", 1, "reviews"),
        (14, "POST", "/api/tables/any/reviews", 1, "reviews"),
        (15, "POST", "/api/tables/any/hints", 2, "hints"),
        (16, "GET", "/api/setup", 60, "requests"),
    ],
)
def test_an_address_is_told_which_rate_it_passed_and_how_long_to_wait(
    strict, source, method, path, allowed, rate
):
    transport = httpx.HTTPTransport(local_address=f"127.0.0.{source}", verify=False)
    with httpx.Client(base_url=strict.url, transport=transport) as http:
        answers = [http.request(method, path) for _ in range(2 * allowed)]
        assert http.get("/").is_success
    assert 429 not in [each.status_code for each in answers[:allowed]]
    refusal = next(each for each in answers if each.status_code == 429)
    assert refusal.json()["params"] == {"rate": rate, "seconds": refusal.headers["Retry-After"]}


def test_a_seat_that_floods_is_dismissed_and_its_opponent_plays_on(strict):
    with Seat.new(strict) as anna, anna.invite() as bela:
        with pytest.raises(ConnectionClosed):  # noqa: PT012
            for _ in range(1000):
                anna.drain()
        assert json.loads(anna.heard[-1])["code"] == "too_fast"
        assert len(anna.heard) > 49
        assert bela.refusal(**bela.next_message()) == []


def test_a_seat_and_an_address_have_only_so_many_sockets(strict):
    anna = Seat.new(strict)
    with ExitStack() as stack:
        tabs = [stack.enter_context(Seat(strict, vars(anna))) for _ in range(3)]
        assert [json.loads(tab.heard[0]).get("code") for tab in tabs] == [
            None,
            None,
            "seat_sockets",
        ]
        stack.enter_context(anna.invite())
        with open_socket(strict, anna.table) as fourth:
            assert json.loads(fourth.recv(20))["code"] == "address_sockets"
        assert tabs[0].refusal() == []


def test_a_client_that_stops_reading_is_dropped_while_others_play(roomy):
    anna = Seat.new(roomy)
    with anna.invite() as bela, socket.socket() as narrow:
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        narrow.connect(("127.0.0.1", roomy.port))
        with open_socket(roomy, anna.table, sock=narrow, max_queue=1, close_timeout=0) as deaf:
            deaf.send(json.dumps({"type": "hello", "secret": anna.secret}))
            bela.until(lambda now: now["players"][0]["connected"])
            while bela.now["players"][0]["connected"]:
                with suppress(ConnectionClosed):
                    for _ in range(200):
                        deaf.send(json.dumps({"type": "x" * 300}))
                bela.drain()
            with Seat.new(roomy, bot="simple", rules="romi:deals=1") as other:
                play(other)
            eventually(lambda: measured(roomy)["ginromi_slow_readers_total",] == 1)
            eventually(lambda: measured(roomy)["ginromi_sockets",] == 1)


def test_an_idle_table_leaves_memory_and_its_open_sockets_play_on(roomy):
    with Seat.new(roomy, rules="romi:deals=1") as anna, anna.invite() as bela:
        anna.drain()
        play(anna, bela, until=lambda now: now["deal"])
        eventually(lambda: measured(roomy)["ginromi_tables",] == 0)
        play(anna, bela)
        assert anna.now["end"] == bela.now["end"]


def test_a_long_match_sends_each_row_and_move_once_and_a_full_log_can_be_resigned(roomy):
    with Seat.new(roomy, rules="romi:target=none,deals=none") as anna, anna.invite() as bela:
        anna.drain()
        play(anna, bela, until=lambda now: now["position"] >= 400)
        sent = [each for each in map(json.loads, anna.heard) if each.get("deal")]
        assert len(anna.now["sheet"]) == sum(len(each["sheet"]) for each in sent) > 3
        assert max(len(each["deal"]["history"]) for each in sent) == 1
        assert anna.now == anna.ask("GET").json()
        mover = anna if anna.next_message() else bela
        assert mover.refusal(**mover.next_message()) == ["table_full"]
        assert mover.refusal(type="resign") == []


def test_a_body_that_is_cut_short_makes_no_table(roomy):
    body, before = b'{"name": "Anna"}', measured(roomy).get(("ginromi_responses_total", "201"))
    with socket.create_connection(("127.0.0.1", roomy.port)) as line:
        head = "POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        line.sendall(f"{head}Content-Length: 99\r\n\r\n".encode() + body)
        assert request(roomy, "GET", "/healthz").is_success
    eventually(lambda: ("ginromi_refusals_total", "cut_short") in measured(roomy))
    assert measured(roomy).get(("ginromi_responses_total", "201")) == before
