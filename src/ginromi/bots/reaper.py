"""Leaves no bot's process behind, even if its host is killed.

Run as a script, this is a small process that outlives the host. It is told of each bot, and when
its input ends it kills those that are left.
"""

import atexit
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterable
from contextlib import suppress
from functools import cache

import psutil

_lock = threading.Lock()


def family_of(pid: int) -> list[psutil.Process]:
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        return [process, *process.children(recursive=True)]
    return []


def kill(pid: int, family: Iterable[psutil.Process]) -> None:
    """The group has those whose parent has died, and the family those that left the group."""
    for process in family:
        with suppress(psutil.Error):
            process.kill()
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)


def watch(pid: int) -> None:
    _tell(pid)


def forget(pid: int) -> None:
    _tell(-pid)


def _tell(number: int) -> None:
    with _lock, suppress(OSError):
        pipe = _reaper().stdin
        assert pipe
        pipe.write(b"%d\n" % number)


@cache
def _reaper() -> subprocess.Popen[bytes]:
    process = subprocess.Popen(
        [sys.executable, "-P", __file__],
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    atexit.register(process.communicate)
    return process


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    left: set[int] = set()
    for told in map(int, sys.stdin):
        left = left | {told} if told > 0 else left - {-told}
    for each in left:
        kill(each, family_of(each))
