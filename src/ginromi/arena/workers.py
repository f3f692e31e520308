"""Plays pairs on this computer's cores. `cluster.py` offers the same on many computers."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import active_children, get_context, parent_process
from typing import NamedTuple, TypeVar

from ginromi.game.errors import GinromiError

_MOST_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more there.
_Result = TypeVar("_Result")


class Workers(NamedTuple):
    executor: Executor | None
    """With `None`, this process plays alone."""
    cores: Callable[[], int]

    def submit(self, task: Callable[..., _Result], *arguments: object) -> Future[_Result]:
        """Start a task. With no executor, it has ended when this returns."""
        if self.executor:
            return self.executor.submit(task, *arguments)
        future = Future[_Result]()
        future.set_result(task(*arguments))
        return future


@contextmanager
def local_workers(jobs: int) -> Iterator[Workers]:
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_ON_WINDOWS)
    if jobs == 1:
        yield Workers(None, lambda: 1)
        return
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _exit_with_parent)
    others = set(active_children())
    try:
        yield Workers(pool, lambda: jobs)
    except BaseException as error:
        # A bot may think for long, so kill the workers. Each bot's reaper then ends its processes.
        for process in set(active_children()) - others:
            process.kill()
        if isinstance(error, BrokenExecutor):
            raise GinromiError(
                "worker_died", "a process that ran the bots has died; go on with --resume"
            ) from error
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _exit_with_parent() -> None:
    """Make this worker process ignore Ctrl-C, and exit as soon as its parent does."""

    def wait() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()
