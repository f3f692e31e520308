"""The recipe in docs/hosting.md, with the real Caddy and the files in deploy/."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import httpx
import psutil
import pytest

from ginromi.app.coach.requests import LARGEST_RECORD
from ginromi.server.store.migrate import migrate
from tests.server.caddy import DEPLOY, NAME, deployed, unit_setting
from tests.server.client import Seat, play


class Visitor(Seat):
    def __init__(self, caddy, key, source, headers=None):
        super().__init__(caddy, key)
        self.source, self.headers = source, headers

    def ask(self, method, path="", **options):
        with self.server.visitor(self.source, {"Authorization": f"Bearer {self.secret}"}) as http:
            return http.request(method, f"/api/tables/{self.table}{path}", **options)

    def __enter__(self):
        self.socket = self.server.socket(self.table, self.source, self.headers).__enter__()
        self.send(type="hello", secret=self.secret)
        self.receive()
        return self


@pytest.fixture(scope="module")
def caddy(tmp_path_factory):
    with deployed(tmp_path_factory.mktemp("deployed")) as running:
        yield running


def test_two_friends_play_a_match_over_ipv4_and_ipv6(caddy):
    with caddy.visitor("127.0.0.2") as annas, caddy.visitor("::1") as belas:
        page = annas.get("/")
        assert page.headers["Content-Type"].startswith("text/html")
        assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
        assert f"wss://{NAME}:{caddy.port};" in page.headers["Content-Security-Policy"]
        key = annas.post("/api/tables", json={"name": "Anna", "rules": "romi:deals=2"}).json()
        anna = Visitor(caddy, key, "127.0.0.2")
        token = anna.ticket("invite")
        link = belas.post("/api/tickets/look", json={"token": token}).json()["url"]
        assert link == f"{caddy.url}/join#{token}"
        claim = {"token": token, "claim": "a-claim-word", "name": "Béla"}
        bela = Visitor(caddy, belas.post("/api/tickets/claim", json=claim).json(), "::1")
    with anna, bela:
        anna.until(lambda now: now["players"][1])
        play(anna, bela)
        assert bela.refusal(type="resign") == ["match_over"]


@pytest.mark.parametrize("path", ["/readyz", "/readyz?a", "/%72eadyz", "/readyz/"])
def test_readiness_is_hidden(caddy, path):
    assert httpx.get(f"http://{caddy.upstream}{path}", trust_env=False).status_code != 404
    with caddy.visitor() as http:
        assert http.get(path).status_code == 404


def test_the_largest_record_reaches_the_server(caddy):
    with caddy.visitor() as http:
        answer = http.post("/api/reviews", json={"record": "x" * (LARGEST_RECORD - 100)})
    assert answer.status_code == 400


def test_plain_http_leads_to_https(caddy):
    answer = httpx.get(
        f"http://127.0.0.1:{caddy.http_port}/join", headers={"Host": NAME}, trust_env=False
    )
    assert answer.headers["Location"].startswith(f"https://{NAME}")


def test_caddy_logs_no_visitor_and_no_table_while_the_server_is_down(tmp_path):
    with deployed(tmp_path) as caddy, caddy.visitor("127.0.0.77") as http:
        caddy.server.kill()
        caddy.server.wait()
        assert http.get("/t/a-tables-name").status_code == 502
        with pytest.raises(httpx.ConnectError):
            httpx.get(f"https://127.0.0.1:{caddy.port}", trust_env=False)
        caddy.process.terminate()
        caddy.process.wait()
    log = (tmp_path / "caddy.log").read_text("utf-8")
    assert "certificate obtained" in log
    assert [each for each in ("127.0.0.77", "a-tables-name", "handshake") if each in log] == []


def test_caddy_listens_for_visitors_and_nothing_else(caddy):
    sockets = psutil.Process(caddy.process.pid).net_connections()
    listening = {tuple(each.laddr) for each in sockets if not each.raddr}
    assert {port for _, port in listening} == {caddy.port, caddy.http_port}
    assert {host for host, _ in listening} == {"127.0.0.1", "::1"}


def test_without_the_tests_variables_caddy_is_public_and_finds_the_units_server(tmp_path):
    settings = {"PATH": os.environ["PATH"], "HOME": str(tmp_path)}
    settings["GINROMI_PUBLIC_URL"] = "https://romi.example.org"
    # This only translates the file, and starts nothing.
    command = ["caddy", "adapt", "--config", DEPLOY / "Caddyfile"]
    text = subprocess.check_output(command, env=settings, text=True)
    (server,) = json.loads(text)["apps"]["http"]["servers"].values()
    assert server["listen"] == [":443"]
    words = unit_setting("ginromi.service", "ExecStart")
    host, port = (words[words.index(flag) + 1] for flag in ("--host", "--port"))
    assert f'"dial":"{host}:{port}"' in text


@pytest.mark.parametrize(
    ("upstream", "flags"),
    [
        ("127.0.0.1", ""),
        ("::1", "--host ::1 --proxy ::1"),
        # A server that listens for both families sees this proxy as ::ffff:127.0.0.1.
        ("127.0.0.1", "--host :: --proxy 127.0.0.1"),
        ("127.0.0.1", "--proxy ::ffff:127.0.0.1"),
    ],
)
def test_limits_count_each_visitor_whatever_they_claim(tmp_path, upstream, flags):
    flags = [*flags.split(), "--limits", "tables=2,address_sockets=1"]
    with deployed(tmp_path, *flags, upstream=upstream) as caddy, ExitStack() as seats:
        # The proxy's own address comes last, and finds its allowance whole.
        sources = sorted(["127.0.0.2", "127.0.0.3", "127.0.0.1", "::1"], key=upstream.__eq__)
        for source, other in zip(sources, [*sources[1:], "192.0.2.1"], strict=True):
            # To name the next visitor must neither spend their allowance nor gain it.
            forged = {"X-Forwarded-For": other, "X-Real-IP": other, "Forwarded": f"for={other}"}
            with caddy.visitor(source) as http:
                answers = [
                    http.post("/api/tables", json={"name": "Anna"}, headers=headers)
                    for headers in ({}, forged, {}, forged)
                ]
            refusals = [each.json().get("code") for each in answers]
            assert refusals == [None, None, "too_fast", "too_fast"], source
            first = seats.enter_context(Visitor(caddy, answers[0].json(), source, forged))
            assert first.now, source
            for headers in ({}, forged):
                with caddy.socket(first.table, source, headers) as second:
                    assert json.loads(second.recv(timeout=20))["code"] == "address_sockets"


def test_backups_keep_the_newest_copies_and_a_failure_deletes_none(tmp_path):
    script, _, count = unit_setting("ginromi-backup.service", "ExecStart")
    database, folder = tmp_path / "tables.sqlite", tmp_path / "the copies"
    folder.mkdir()
    older = [f"tables-{2000 - age}-01-01-040000.sqlite" for age in range(int(count) + 1)]
    for name in [*older, "tables-mine.sqlite"]:
        (folder / name).touch()
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    settings = os.environ | {"GINROMI_DB": str(database), "PATH": path}

    def back_up():
        command = [DEPLOY / Path(script).name, folder, count]
        return subprocess.run(command, env=settings).returncode, set(os.listdir(folder))

    status, kept = back_up()
    assert (status != 0, kept) == (True, {*older, "tables-mine.sqlite"})
    migrate(str(database))
    status, left = back_up()
    (new,) = left - kept
    assert (status, kept - left) == (0, set(older[-2:]))
    assert (folder / new).read_bytes().startswith(b"SQLite format 3")


def test_behind_https_the_cookie_is_secure_and_opens_the_socket(caddy):
    with caddy.visitor(headers={"X-Requested-With": "ginromi"}) as http:
        cookie, *attributes = http.post("/api/player", json={}).headers["set-cookie"].split("; ")
        key = http.post("/api/tables", json={"name": "Anna"}).json()
    assert cookie.startswith("__Host-")
    assert {"Secure", "HttpOnly", "SameSite=strict", "Path=/"} <= set(attributes)
    with Visitor(caddy, key | {"secret": None}, "127.0.0.1", {"Cookie": cookie}) as anna:
        assert anna.now["seat"] == 0
