"""The real command, set up from the environment as it is behind a proxy."""

import logging
import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

import httpx
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed

from ginromi import GinromiError
from ginromi.server.http.rate_limiter import address_of
from ginromi.server.process.address import Address, public_origin
from ginromi.server.process.logs import RedactingFormatter
from tests.processes import eventually, running
from tests.server.client import Seat, open_socket, play, request
from tests.server.process import Server
from tests.server.test_secrecy import CARD

PUBLIC = "https://romi.example.org"
SETTINGS = {
    "GINROMI_PUBLIC_URL": "https://Romi.example.org:443/",
    "GINROMI_PROXY": "127.0.0.2",
    "GINROMI_METRICS": "0",
}


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hosted")
    options = {"module": "ginromi", "environment": SETTINGS}
    with Server(folder, "--limits", "reviews=2", **options) as server:
        yield server


def measured(server):
    text = httpx.get(re.search(r"Metrics: (\S+)", server.log())[1], trust_env=False).text
    samples = [each for kind in text_string_to_metric_families(text) for each in kind.samples]
    return {(each.name, *each.labels.values()): each.value for each in samples}


def test_the_public_name_is_answered_and_put_in_links_and_no_other_is(hosted):
    ours = {"Host": "romi.example.org", "Origin": PUBLIC}
    token = Seat.new(hosted).ticket("invite")
    answer = request(hosted, "POST", "/api/tickets/look", json={"token": token}, headers=ours)
    assert (answer.json()["url"], answer.json()["loopback"]) == (f"{PUBLIC}/join#{token}", False)
    assert "'self' wss://romi.example.org;" in answer.headers["Content-Security-Policy"]
    with open_socket(hosted, "any", origin=PUBLIC):
        pass
    for change, code in [
        ({"Host": "other.example.org"}, "wrong_host"),
        ({"Host": "192.0.2.7"}, "wrong_host"),
        ({"Origin": "http://romi.example.org"}, "wrong_origin"),
        ({"Origin": f"{PUBLIC}:8443"}, "wrong_origin"),
    ]:
        assert request(hosted, "GET", "/api/setup", headers=ours | change).json()["code"] == code
    assert request(hosted, "GET", "/healthz", headers={"Host": "192.0.2.7"}).is_success


def test_a_redirect_keeps_to_the_public_url_whatever_the_proxy_says(hosted):
    for path in "/pad", "/t/abc", "/api/setup":
        answer = request(hosted, "GET", f"{path}/?a=1", headers={"Host": "romi.example.org"})
        assert answer.headers["Location"] == f"{PUBLIC}{path}?a=1"
    assert request(hosted, "GET", "/pad/").headers["Location"] == f"{hosted.url}/pad"


def test_a_forwarded_address_is_believed_from_the_proxy_alone(hosted):
    def refused(source, forwarded):
        with httpx.Client(
            transport=httpx.HTTPTransport(local_address=source, verify=False)
        ) as http:
            answer = http.post(f"{hosted.url}/api/reviews", headers={"X-Forwarded-For": forwarded})
        return answer.status_code == 429

    people = [f"192.0.2.{number}" for number in range(3)]
    assert [refused("127.0.0.3", each) for each in people] == [False, False, True]
    assert [refused("127.0.0.2", each) for each in people] == [False, False, False]
    # What a visitor puts in front of the address that the proxy adds changes nothing.
    assert [refused("127.0.0.2", f"{each}, 192.0.2.9") for each in people] == [False, False, True]


def test_metrics_have_a_port_of_their_own_and_are_off_by_default(hosted, server):
    assert request(hosted, "GET", "/metrics").status_code == 404
    assert "http://127.0.0.1:" in re.search(r"Metrics: (\S+)", hosted.log())[1]
    listening = [each.laddr for each in server.workers()[0].net_connections() if not each.raddr]
    assert listening == [("127.0.0.1", server.port)]


def test_workers_are_counted_together_replaced_and_stopped_cleanly(tmp_path, postgres):
    database, environment = postgres.new_database(), SETTINGS | {"GINROMI_WORKERS": "2"}
    with Server(tmp_path, database=database, module="ginromi", environment=environment) as server:
        eventually(lambda: server.log().count("Started") == 2)
        assert request(server, "GET", "/readyz").is_success
        with Seat.new(server, rules="romi:deals=1") as anna, anna.invite() as bela:
            anna.until(lambda now: now["players"][1])
            play(anna, bela)
            assert anna.refusal(type="resign") == ["match_over"]
            numbers = measured(server)
            assert numbers["ginromi_sockets",] == 2
            assert numbers["ginromi_moves_total",] >= len(anna.now["deal"]["history"])
            assert numbers["ginromi_refusals_total", "match_over"] == 1
            for worker in server.workers():
                worker.kill()
        eventually(lambda: server.log().count("Started") == 4)
        assert measured(server)["ginromi_sockets",] == 0
        postgres.stop()
        try:
            assert request(server, "GET", "/readyz").json()["code"] == "storage"
            assert request(server, "GET", "/healthz").is_success
        finally:
            postgres.start()
        eventually(lambda: anna.ask("GET").is_success)
        workers = server.workers()
        eventually(lambda: anna.__enter__().heard[-1].startswith('{"type":"snapshot"'))
        server.process.send_signal(signal.SIGTERM)
        with pytest.raises(ConnectionClosed, match="1012"):
            anna.until(lambda _: False)
        anna.__exit__()
        assert server.process.wait(30) == 0
        assert psutil.wait_procs(workers, 0)[1] == []
    log = server.log()
    assert (log.count("Stopped"), log.count("died")) == (2, 2)
    for private in (anna.secret, bela.secret, postgres.password, "Anna"):
        assert private not in log
    assert not CARD.search(log)


@contextmanager
def hangups(handler):
    """Sets what a process that starts in this block does with SIGHUP."""
    before = signal.signal(signal.SIGHUP, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGHUP, before)


def test_workers_outlive_a_terminal_under_nohup_but_not_their_parent(tmp_path):
    with hangups(signal.SIG_IGN), Server(tmp_path, "--workers", 2, module="ginromi") as server:
        workers = server.workers()
        for process in server.process, *workers:
            process.send_signal(signal.SIGHUP)
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(1.5)
        assert (len(workers), server.workers()) == (2, workers)
        server.process.kill()
        eventually(lambda: not any(running(each.pid) for each in workers))


def test_closing_the_terminal_stops_the_workers(tmp_path):
    with hangups(signal.SIG_DFL), Server(tmp_path, "--workers", 2, module="ginromi") as server:
        workers = server.workers()
        server.process.send_signal(signal.SIGHUP)
        assert server.process.wait(60) == 0
        assert not any(running(each.pid) for each in workers)


def test_a_worker_that_cannot_start_fails_the_server(tmp_path):
    # Only a worker has this argument, and it fails as it would after half an upgrade.
    (tmp_path / "sitecustomize.py").write_text(
        "import sys\nif '--multiprocessing-fork' in sys.argv: sys.modules['uvicorn'] = None"
    )
    flags = "--workers", "2", "--port", "0", "--no-browser", "--lang", "en"
    done = subprocess.run(
        [sys.executable, "-m", "ginromi", "serve", *flags, "--db", tmp_path / "tables.sqlite"],
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 2
    assert "a worker could not start" in done.stderr.lower()


def test_the_log_tells_where_an_exception_came_from_but_not_what_it_said():
    hand = "7H 8H 9H"
    try:
        raise KeyError(hand)
    except KeyError as error:
        raised = (KeyError, error, error.__traceback__)
        record = logging.makeLogRecord({"msg": f"It failed\nfuture: {error}", "exc_info": raised})
    lines = RedactingFormatter().format(record).splitlines()
    assert (lines[0], lines[-2].strip(), lines[-1]) == (
        "It failed",
        "raise KeyError(hand)",
        "KeyError",
    )
    assert hand not in "".join(lines)


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTP://Club.example:80/ ", "http://club.example"),
        ("https://römi.example:8443", "https://xn--rmi-sna.example:8443"),
        ("https://[2001:db8::1]", "https://[2001:db8::1]"),
    ],
)
def test_a_public_url_is_written_as_browsers_write_it(typed, origin):
    assert public_origin(typed) == origin
    assert Address(1, public_url=origin).answers_to(origin.partition("://")[2])


@pytest.mark.parametrize(
    "typed",
    ["club.example", "https://a.example/romi", "ftp://a", "https://a:x", "https://u@a", "http://"],
)
def test_any_other_public_url_is_refused(typed):
    with pytest.raises(GinromiError, match="--public-url takes a URL with no path"):
        public_origin(typed)


def test_one_ipv6_network_is_one_address():
    hosts = ("2001:db8:0:1::1", "2001:db8:0:1:f::2", "2001:db8:0:2::1", "::ffff:192.0.2.1")
    first, same, other, mapped = (address_of({"client": (host, 1)}) for host in hosts)
    assert (first == same, first == other, mapped) == (True, False, "192.0.2.1")
