"""Runs several processes on one listening socket, and replaces one that dies."""

import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from prometheus_client import CollectorRegistry, multiprocess
from uvicorn import Config
from uvicorn.supervisors.multiprocess import Multiprocess, Process

from ginromi.game.errors import GinromiError

_SHARED = "PROMETHEUS_MULTIPROC_DIR"
_log = logging.getLogger(__name__)


class _Supervisor(Multiprocess):
    def __init__(self, config: Config, listener: socket.socket) -> None:
        # `nohup` starts a program with this signal ignored, and the workers must inherit that.
        nohup = sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
        super().__init__(config, [listener])
        if sys.platform != "win32" and nohup:
            signal.signal(signal.SIGHUP, signal.SIG_IGN)
        self.failed = False
        self._starting: list[Process] = []

    def init_processes(self) -> None:
        super().init_processes()
        self._starting = list(self.processes)

    def handle_hup(self) -> None:
        """Stop when the terminal is closed. uvicorn would start new workers instead."""
        self.should_exit.set()

    def keep_subprocess_alive(self) -> None:
        patience = self.config.timeout_worker_healthcheck
        while self._starting and not self.should_exit.is_set():
            if not (worker := self._starting.pop()).wait_until_ready(patience):
                worker.kill()
                worker.join()
                # One that was killed, as for lack of memory, is only replaced.
                if (worker.exitcode or 0) > 0:
                    self.failed = True
                    self.should_exit.set()
        before = list(self.processes)
        super().keep_subprocess_alive()
        for old, new in zip(before, self.processes, strict=True):
            if new is not old:
                _log.error("The worker %s died, and another takes its place", old.pid)
                self._starting.append(new)
                if _SHARED in os.environ:
                    multiprocess.mark_process_dead(old.pid)  # type: ignore[no-untyped-call]


def supervise(config: Config, listener: socket.socket) -> None:
    """Run the workers until a signal stops them. Raise an error if one of them cannot start."""
    supervisor = _Supervisor(config, listener)
    supervisor.run()
    if supervisor.failed:
        raise GinromiError("worker_failed", "a worker could not start; the lines above say why")


@contextmanager
def shared_metrics() -> Iterator[CollectorRegistry]:
    """Give a registry that sums the metrics of the workers which start inside this block."""
    with TemporaryDirectory(prefix="ginromi-metrics-") as folder:
        os.environ[_SHARED] = folder
        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        yield registry


def stop_with_the_parent() -> None:
    """Make this worker stop when its parent process dies.

    Otherwise it would keep the port, and the server could not start again.
    """

    def wait(parent: multiprocessing.process.BaseProcess) -> None:
        parent.join()
        signal.raise_signal(signal.SIGTERM)

    if parent := multiprocessing.parent_process():
        threading.Thread(target=wait, args=[parent], name="parent", daemon=True).start()
