"""Runs several processes on one listening socket, and replaces one that dies."""

import logging
import multiprocessing
import os
import signal
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from prometheus_client import CollectorRegistry, multiprocess
from uvicorn import Config
from uvicorn.supervisors.multiprocess import Multiprocess

_SHARED = "PROMETHEUS_MULTIPROC_DIR"
_log = logging.getLogger(__name__)


class _Supervisor(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        before = {each.pid for each in self.processes}
        super().keep_subprocess_alive()
        for pid in before - {each.pid for each in self.processes}:
            _log.error("The worker %s died, and another takes its place", pid)
            if _SHARED in os.environ:
                multiprocess.mark_process_dead(pid)  # type: ignore[no-untyped-call]


def supervise(config: Config, listener: socket.socket) -> None:
    _Supervisor(config, [listener]).run()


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
