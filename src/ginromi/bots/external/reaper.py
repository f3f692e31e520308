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
from contextlib import suppress
from functools import cache

import psutil

OWN_GROUP: int = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
"""On Windows, this flag gives a child its own process group, so Ctrl-C does not reach it."""
_lock = threading.Lock()


def new_mark() -> str:
    """Make a unique name for an environment variable, which marks a bot and its descendants."""
    return f"GINROMI_MARK_{os.urandom(8).hex().upper()}"


def watch(pid: int, mark: str) -> None:
    _tell(f"{pid} {mark}")


def reap(pid: int, mark: str) -> None:
    _kill_all(pid, mark)
    _tell(f"{pid} ")


def _kill_all(pid: int, mark: str) -> None:
    """Kill the bot's process group, and every process that has the mark in its environment.

    Both are needed, because a descendant may leave the group or clear its environment.
    """
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
    for each in psutil.pids():
        with suppress(psutil.Error, OSError):
            if mark in (process := psutil.Process(each)).environ():
                process.kill()


def _tell(line: str) -> None:
    with _lock, suppress(OSError):
        pipe = _reaper().stdin
        assert pipe
        pipe.write(f"{line}\n".encode())


@cache
def _reaper() -> subprocess.Popen[bytes]:
    process = subprocess.Popen(
        [sys.executable, "-P", __file__],
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=OWN_GROUP,
    )
    atexit.register(process.communicate)
    return process


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    marks = {}
    for told in sys.stdin:
        process_id, _, its_mark = told.rstrip("\n").partition(" ")
        marks[int(process_id)] = its_mark
        marks = {key: value for key, value in marks.items() if value}
    for left in marks.items():
        _kill_all(*left)
