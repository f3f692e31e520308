"""Lets the bots play at once, as plain Python, while another process compiles the engine.

That process outlives its parent by up to a minute, so that a short game does not lose its work.
"""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress

from ginromi import engine

_LONGEST_WAIT_SECONDS = 600
_children: list[subprocess.Popen[bytes]] = []
"""A process that is dropped while it runs would cause a warning."""


def start() -> subprocess.Popen[bytes] | None:
    """Turn the compiler off here, and return the process that fills the cache, if one is needed."""
    engine.use_compiler(False)
    lock = engine.cache_lock_path()
    if lock is None or engine.kernels_are_cached():
        return None
    if _children and _children[-1].poll() is None:
        return _children[-1]
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    with suppress(OSError):
        child = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=flags,
        )
        _children.append(child)
        return child
    return None


def switch_if_ready() -> bool:
    """Run compiled from now on, if that only means loading the cache, and tell if it does."""
    if not engine.is_compiled() and engine.kernels_are_cached():
        engine.use_compiler(True)
    return engine.is_compiled()


def _fill_the_cache() -> None:
    if sys.platform != "win32":
        os.nice(5)
    # SQLite has the standard library's only lock that works on every system, and dies with us.
    lock = sqlite3.connect(engine.cache_lock_path() or ":memory:", _LONGEST_WAIT_SECONDS)
    with closing(lock):
        with suppress(sqlite3.Error):
            lock.execute("BEGIN EXCLUSIVE")
        if not engine.kernels_are_cached():
            engine.compile_kernels()


if __name__ == "__main__":
    _fill_the_cache()
