"""Slows a browser's pages and workers down, by stopping their processes for part of the time.

Chromium's own throttling leaves workers at full speed.
"""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from multiprocessing.synchronize import Event

import psutil

_RUNNING_SECONDS = 0.002


def renderers(ancestor: int) -> list[psutil.Process]:
    """List the processes that run pages and their workers, in browsers that `ancestor` started."""
    found = []
    for child in psutil.Process(ancestor).children(recursive=True):
        with suppress(psutil.Error):
            found += [child] if "--type=renderer" in " ".join(child.cmdline()) else []
    return found


@contextmanager
def throttled(factor: int) -> Iterator[None]:
    if factor == 1:
        yield
        return
    context = get_context("spawn")
    done = context.Event()
    process = context.Process(target=_throttle, args=(os.getpid(), factor, done))
    process.start()
    try:
        yield
    finally:
        done.set()
        process.join()


def _throttle(ancestor: int, factor: int, done: Event) -> None:
    while not done.is_set():
        slowed = renderers(ancestor)
        for _ in range(25):
            for sent, seconds in (signal.SIGSTOP, factor - 1), (signal.SIGCONT, 1):
                for each in slowed:
                    with suppress(ProcessLookupError):
                        os.kill(each.pid, sent)
                time.sleep(seconds * _RUNNING_SECONDS)
