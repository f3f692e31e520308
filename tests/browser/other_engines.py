"""Drives the system's Firefox and WebKitGTK, which Playwright cannot: it needs its own builds."""

import itertools
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx
from websockets.sync.client import connect

PATIENCE = 120
_FIREFOX_PREFERENCES = {
    # These keep it off the internet, and to a few processes.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
}


class Firefox:
    """Speaks WebDriver BiDi, which needs no driver."""

    def __init__(self, connection):
        self._connection, self._ids = connection, itertools.count()
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.getTree")["contexts"][0]["context"]

    def _call(self, method, **params):
        asked = next(self._ids)
        self._connection.send(json.dumps({"id": asked, "method": method, "params": params}))
        while (answer := json.loads(self._connection.recv(PATIENCE))).get("id") != asked:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def reload(self):
        self._call("browsingContext.reload", context=self._tab, wait="complete")

    def evaluate(self, expression):
        answer = self._call(
            "script.evaluate",
            expression=f"JSON.stringify({expression} ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def click(self, x, y):
        self._call("input.performActions", context=self._tab, actions=_click(x, y))


class WebKit:
    """Speaks classic WebDriver."""

    def __init__(self, client):
        self._client, self._session = client, "/session"
        self._session += "/" + self._call("", capabilities={})["sessionId"]
        self._call("/window/rect", width=1200, height=900)

    def _call(self, path, **body):
        response = self._client.post(self._session + path, json=body)
        assert response.is_success, response.text
        return response.json()["value"]

    def open(self, url):
        self._call("/url", url=url)

    def reload(self):
        self._call("/refresh")

    def evaluate(self, expression):
        return self._call("/execute/sync", script=f"return ({expression})", args=[])

    def click(self, x, y):
        self._call("/actions", actions=_click(x, y))


def _click(x, y):
    steps = [{"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}]
    steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


@contextmanager
def firefox(folder):
    program = shutil.which(os.environ.get("FIREFOX", "firefox-esr")) or "firefox"
    lines = (f'user_pref("{k}", {json.dumps(v)});\n' for k, v in _FIREFOX_PREFERENCES.items())
    (folder / "user.js").write_text("".join(lines))
    flags = "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"
    with _running(folder, "firefox", program, *flags) as wait_for:
        url = wait_for(r"listening on (ws://\S+)\n")
        how = {"proxy": None, "open_timeout": PATIENCE, "ping_interval": None}
        with connect(f"{url}/session", **how) as connection:
            yield Firefox(connection)


@contextmanager
def webkit(folder):
    screen = "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"
    with _running(folder, "screen", *screen) as wait_for, socket.socket() as reserved:
        # The driver cannot pick a port. Bound but not listening, this one is given to nobody else.
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reserved.bind(("127.0.0.1", 0))
        port = reserved.getsockname()[1]
        variables = {
            "DISPLAY": ":" + wait_for(r"(?m)^(\d+)\n"),
            "GDK_BACKEND": "x11",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        url = f"http://127.0.0.1:{port}"
        with (
            _running(folder, "webkit", "WebKitWebDriver", f"--port={port}", **variables),
            httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False) as client,
        ):
            until(lambda: _answers(client))
            yield WebKit(client)


def _answers(client):
    with suppress(httpx.TransportError):
        return client.get("/status").is_success


def until(find):
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


@contextmanager
def _running(folder, name, *command, **variables):
    """Run a program with a home of its own, and yield a function that waits for its output."""
    log = folder / f"{name}.log"
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8", **variables}
    with log.open("wb") as out:
        process = subprocess.Popen(
            command, stdout=out, stderr=out, env=environment, start_new_session=True
        )

    def find(pattern):
        assert process.poll() is None
        return re.search(pattern, log.read_text(errors="replace"))

    try:
        yield lambda pattern: until(lambda: find(pattern))[1]
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        print(log.read_text(errors="replace"))  # Pytest shows it if the test has failed.
