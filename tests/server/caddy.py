"""The files in deploy/, run on loopback: the real Caddy, and the server as its unit starts it.

with deployed(folder) as caddy, caddy.visitor("::1") as http:
    http.get("/api/setup")
"""

import os
import re
import shlex
import socket
import ssl
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.processes import eventually

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"
# Caddy signs for a name under .localhost itself, and asks no authority.
NAME = "romi.localhost"


def unit_setting(unit, name):
    (line,) = re.findall(rf"^{name}=(.+)$", (DEPLOY / unit).read_text("utf-8"), re.MULTILINE)
    return shlex.split(line)


@contextmanager
def deployed(folder, *flags, upstream="127.0.0.1"):
    """Caddy reaches the server at `upstream`. `flags` follow the unit's own, and so win."""
    port, https_port, http_port = _free_ports(3)
    caddy = Caddy(folder, https_port, http_port, f"{_bracketed(upstream)}:{port}")
    _, *arguments = unit_setting("ginromi.service", "ExecStart")
    command = [sys.executable, "-m", "tests.server.seeded", *arguments, "--port", str(port), *flags]
    settings = {"GINROMI_PUBLIC_URL": caddy.url, "GINROMI_DB": str(folder / "tables.sqlite")}
    log = folder / "server.log"
    with (
        _running(command, os.environ | settings, log, ready="Started") as caddy.server,
        caddy.running(),
    ):
        yield caddy
    assert "Traceback" not in log.read_text("utf-8")


class Caddy:
    def __init__(self, folder, port, http_port, upstream):
        self.folder, self.port, self.http_port, self.upstream = folder, port, http_port, upstream
        self.url = f"https://{NAME}:{port}"

    @contextmanager
    def running(self):
        home = self.folder / "caddy"
        settings = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "XDG_DATA_HOME": str(home),
            "GINROMI_PUBLIC_URL": self.url,
            "CADDY_BIND": "127.0.0.1 [::1]",
            "CADDY_HTTP_PORT": str(self.http_port),
            "CADDY_UPSTREAM": self.upstream,
        }
        command, log = ["caddy", "run", "--config", DEPLOY / "Caddyfile"], self.folder / "caddy.log"
        with _running(command, settings, log, ready="serving initial") as self.process:
            authority = home / "caddy/pki/authorities/local/root.crt"
            self._tls = ssl.create_default_context(cafile=authority)
            # On TLS 1.3, the threaded WebSocket client hangs in about one handshake of a thousand.
            self._tls.maximum_version = ssl.TLSVersion.TLSv1_2
            eventually(self._has_certificate)
            yield self

    def visitor(self, source="127.0.0.1", headers=None):
        """An HTTPS client at a loopback address, which checks the certificate and keeps cookies."""
        return httpx.Client(
            base_url=self.url,
            headers={"Origin": self.url} | (headers or {}),
            transport=_ToLoopback(source, self._tls),
            timeout=60,
            trust_env=False,
        )

    def socket(self, table, source="127.0.0.1", headers=None):
        return connect(
            f"wss://{NAME}:{self.port}/api/tables/{table}/socket",
            sock=socket.create_connection((_loopback(source), self.port), None, (source, 0)),
            ssl=self._tls,
            origin=self.url,
            additional_headers=headers,
            proxy=None,
            max_queue=None,
        )

    def _has_certificate(self):
        try:
            with self.visitor() as http:
                return http.get("/healthz").is_success
        except httpx.ConnectError:
            return False


class _ToLoopback(httpx.HTTPTransport):
    """Not every system resolves the name, so it is never looked up."""

    def __init__(self, source, tls):
        super().__init__(local_address=source, verify=tls)
        self._host = _loopback(source)

    def handle_request(self, request):
        direct = httpx.Request(
            request.method,
            request.url.copy_with(host=self._host),
            headers=request.headers,
            stream=request.stream,
            extensions=request.extensions | {"sni_hostname": NAME},
        )
        return super().handle_request(direct)


@contextmanager
def _running(command, environment, log, ready):
    with log.open("wb") as output:
        process = subprocess.Popen(command, cwd=ROOT, env=environment, stdout=output, stderr=output)
    try:
        eventually(lambda: process.poll() is not None or ready.encode() in log.read_bytes())
        assert process.poll() is None, log.read_text("utf-8")
        yield process
    finally:
        process.kill()
        process.wait()


def _free_ports(count):
    # They are all held at once, so that they differ.
    probes = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [probe.getsockname()[1] for probe in probes]
    for probe in probes:
        probe.close()
    return ports


def _loopback(source):
    return "::1" if ":" in source else "127.0.0.1"


def _bracketed(host):
    return f"[{host}]" if ":" in host else host
