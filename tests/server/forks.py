"""Starts servers as forks of one process that has done the slow imports.

A fork is a process like any other, with its own environment, log, signals and exit status.
"""

import atexit
import gc
import json
import os
import runpy
import signal
import subprocess
import sys
import threading
import time
from functools import cache
from importlib import import_module

from benchmarks.rig.server import ROOT

# Not `ginromi.server`, which draws its process's name when it is imported.
_LOADED = (
    *("ginromi.app.application", "ginromi.cli.main", "alembic.command", "fastapi"),
    *("prometheus_client", "psycopg", "sqlalchemy.dialects.sqlite", "throttled", "uvicorn"),
)
_asking = threading.Lock()


class Fork:
    """Offers what the tests use of `subprocess.Popen`."""

    def __init__(self, module, arguments, environment, log):
        self.pid, self.returncode = _ask("fork", module, arguments, environment, str(log)), None

    def poll(self):
        if self.returncode is None:
            self.returncode = _ask("poll", self.pid)
        return self.returncode

    def wait(self, timeout=float("inf")):
        deadline = time.monotonic() + timeout
        while self.poll() is None:
            if time.monotonic() > deadline:
                raise subprocess.TimeoutExpired("ginromi serve", timeout)
            time.sleep(0.01)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _ask(*question):
    with _asking:
        parent, number = _parent(), time.monotonic_ns()
        print(json.dumps([number, *question]), file=parent.stdin, flush=True)
        # A test that ran out of time may have left its answer unread.
        return next(each for to, each in map(json.loads, parent.stdout) if to == number)


@cache
def _parent():
    command, pipe = [sys.executable, "-m", __name__], subprocess.PIPE
    parent = subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True)
    atexit.register(parent.communicate)
    return parent


def _answer_questions():
    """Return what to run in a fork, or `None` in the parent once the tests are over."""
    for number, kind, *details in map(json.loads, sys.stdin):
        if kind == "poll":
            ended, status = os.waitpid(*details, os.WNOHANG)
            answer = os.waitstatus_to_exitcode(status) if ended else None
        elif not (answer := os.fork()):
            return details
        print(json.dumps([number, answer]), flush=True)
    return None


def _become(module, arguments, environment, log):
    with open(os.devnull) as nothing, open(log, "ab") as out:
        for number, file in enumerate((nothing, out, out)):
            os.dup2(file.fileno(), number)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv[1:] = arguments
    runpy.run_module(module, run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    for name in _LOADED:
        import_module(name)
    import_module("ginromi.engine").load()
    # A collection in a fork would copy every page that it walks through.
    gc.freeze()
    if wanted := _answer_questions():
        _become(*wanted)
