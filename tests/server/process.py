"""A real server process on loopback, which a test may kill and start again."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import httpx

from ginromi.coach.review import prepare

ROOT = Path(__file__).parents[2]


class Server:
    def __init__(self, folder, *flags, bot_pause=0, stack=None, module="tests.server.seeded"):
        """With `stack`, a deal, the server cheats: it gives that deck whatever the shuffle says."""
        self.database, self._log = Path(folder, "tables.sqlite"), Path(folder, "server.log")
        self.port, self.bot_pause = 0, bot_pause
        self._flags, self._stack, self._module = flags, stack, module
        prepare()  # Compiled here once, the server only has to load it.
        self.start()

    def start(self):
        stacked = {"STACKED_DECK": str(self._stack.deck)} if self._stack else {}
        flags = ["--port", self.port, "--db", self.database, "--bot-pause", self.bot_pause]
        flags += ["--no-browser", "--lang", "en", *self._flags]
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", self._module, "serve", *map(str, flags)],
                cwd=ROOT,
                env=os.environ | stacked,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + 60
        while "Ctrl-C" not in self.log():
            assert self.process.poll() is None, self.log()
            assert time.monotonic() < deadline, self.log()
            time.sleep(0.02)
        self.url, port = re.search(r"(http://127\.0\.0\.1:(\d+))", self.log()).groups()
        self.port = int(port)
        httpx.get(f"{self.url}/healthz", timeout=60, trust_env=False).raise_for_status()

    def log(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        assert "Traceback" not in self.log(), self.log()
