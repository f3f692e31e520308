"""A real server process, which may be killed and started again on the same port."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Self

import httpx
import psutil

ROOT = Path(__file__).parents[2]
# All the players here come from one address, and some of them never pause.
NO_RATES = "messages=1000000000,requests=1000000000,tables=1000000,address_sockets=100000"
NO_RATES += ",hints=1000000,reviews=1000000"


class Server:
    def __init__(
        self,
        folder: Path,
        *flags: object,
        database: str | Path | None = None,
        bot_pause: int = 0,
        module: str = "ginromi",
        environment: Mapping[str, str] = {},
        python: str | Path = sys.executable,
    ) -> None:
        self._python = python
        self.database = database or folder / "tables.sqlite"
        self.port, self.bot_pause = 0, bot_pause
        self._log = folder / f"server-{os.urandom(3).hex()}.log"
        self._flags, self._module, self._environment = flags, module, environment
        self.start()

    def start(self) -> None:
        flags = ["--port", self.port, "--db", self.database, "--bot-pause", self.bot_pause]
        flags += ["--limits", NO_RATES, "--no-browser", "--lang", "en", *self._flags]
        self._log.touch()
        earlier = self.log().count("Ctrl-C")
        self.process = self._spawn(["serve", *map(str, flags)], {**os.environ, **self._environment})
        deadline = time.monotonic() + 60
        while self.log().count("Ctrl-C") == earlier:
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(self.log())
            time.sleep(0.02)
        self.url, port = re.findall(r"(http://127\.0\.0\.1:(\d+))", self.log())[0]
        self.port = int(port)
        self.wait_for("/healthz")

    def _spawn(self, arguments: list[str], environment: dict[str, str]) -> subprocess.Popen[bytes]:
        command = [self._python, "-m", self._module, *arguments]
        with self._log.open("ab") as log:
            return subprocess.Popen(command, cwd=ROOT, env=environment, stdout=log, stderr=log)

    def wait_for(self, path: str) -> None:
        deadline = time.monotonic() + 180
        while httpx.get(self.url + path, timeout=60, trust_env=False, verify=False).is_error:
            if time.monotonic() > deadline:
                raise TimeoutError(self.log())
            time.sleep(0.1)

    def log(self) -> str:
        return self._log.read_text(encoding="utf-8", errors="replace")

    def workers(self) -> list[psutil.Process]:
        """List the processes that serve players."""
        own, found = psutil.Process(self.process.pid), []
        for child in own.children():
            with suppress(psutil.Error):
                found += [child] if "--multiprocessing-fork" in child.cmdline() else []
        return found or [own]

    def kill(self) -> None:
        workers = self.workers() if self.process.poll() is None else []
        self.process.kill()
        for worker in workers:
            with suppress(psutil.NoSuchProcess):
                worker.kill()
        self.process.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        if "Traceback" in self.log():
            raise RuntimeError(self.log())
