"""A throwaway PostgreSQL in a temporary folder."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from glob import glob
from pathlib import Path
from typing import Any, Self

import psycopg


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _program(name: str) -> str:
    # Debian keeps the server's programs off the PATH.
    folders = [*sorted(glob("/usr/lib/postgresql/*/bin"), reverse=True), os.environ["PATH"]]
    if found := shutil.which(name, path=os.pathsep.join(folders)):
        return found
    raise FileNotFoundError(f"PostgreSQL's {name} is not installed")


class PostgreSQL:
    def __init__(self) -> None:
        self._folder = Path(tempfile.mkdtemp(prefix="ginromi-postgres-"))
        self.port, self.password = free_port(), secrets.token_hex(8)
        (self._folder / "password").write_text(self.password)
        self._how: dict[str, Any] = {"cwd": self._folder}
        if os.geteuid() == 0:  # It refuses to run as root.
            shutil.chown(self._folder, "nobody")
            self._how["user"] = "nobody"
        flags = "-D data -U ginromi --pwfile password -A scram-sha-256 -E UTF8 --no-locale -N"
        subprocess.run(
            [_program("initdb"), *flags.split()], check=True, stdout=subprocess.DEVNULL, **self._how
        )
        self.start()

    def start(self) -> None:
        flags = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        with (self._folder / "log").open("ab") as log:
            self.process = subprocess.Popen([_program("postgres"), *flags], stderr=log, **self._how)
        deadline = time.monotonic() + 60
        while True:
            try:
                psycopg.connect(self._url("postgres")).close()
                return
            except psycopg.OperationalError:
                if self.process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError((self._folder / "log").read_text()) from None
                time.sleep(0.05)

    def stop(self, *, crash: bool = False) -> None:
        """After a crash it has to recover from its write-ahead log."""
        self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
        self.process.wait()

    def new_database(self, options: str = "") -> str:
        name = f"ginromi_{secrets.token_hex(4)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}".encode())
        return self._url(name)

    def _url(self, database: str) -> str:
        return f"postgresql://ginromi:{self.password}@127.0.0.1:{self.port}/{database}"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop(crash=True)
        shutil.rmtree(self._folder)
