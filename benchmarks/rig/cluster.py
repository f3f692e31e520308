"""A real Dask scheduler, and worker processes that nothing restarts."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Self

from .postgres import free_port
from .server import ROOT


class Cluster:
    def __init__(self, folder: Path, workers: int) -> None:
        self._folder, port = folder, free_port()
        self.address = f"tcp://127.0.0.1:{port}"
        self.scheduler = self._start("scheduler", f"--port={port}")
        flags = "--nthreads=1", "--no-nanny", f"--local-directory={folder}"
        self.workers = [self._start("worker", self.address, *flags) for _ in range(workers)]

    def _start(self, role: str, *flags: str) -> subprocess.Popen[bytes]:
        local = "--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"
        with (self._folder / "dask.log").open("ab") as log:
            command = [sys.executable, "-m", "dask", role, *local, *flags]
            # Dask's profiler fills a history for its first 1,000 seconds, which looks like a leak.
            quiet = {**os.environ, "DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED": "False"}
            return subprocess.Popen(command, cwd=ROOT, env=quiet, stdout=log, stderr=log)

    def joined(self) -> bool:
        log = (self._folder / "dask.log").read_text()
        return log.count("Registered to") >= len(self.workers)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in (*self.workers, self.scheduler):
            process.kill()
            process.wait()
