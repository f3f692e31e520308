"""Play does not wait for the compiler, and compiling does not end with the game."""

import os
import subprocess
import sys
import threading

import psutil

from ginromi import engine
from ginromi.bots import warm_up
from ginromi.server.live import warm_up as server_warm_up


def test_a_first_game_is_played_uncompiled_and_leaves_the_compiler_at_work(tmp_path):
    code = (
        "import sys, psutil; from ginromi.cli.main import main;"
        "status = main(['play', '--bot', 'hard', '--seed', '1', '--save', 'match']);"
        "print(status, 'numba' in sys.modules, *(it.pid for it in psutil.Process().children()))"
    )
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    how = {"cwd": tmp_path, "env": environment, "input": "pass\n", "text": True, "timeout": 60}
    output = subprocess.check_output([sys.executable, "-c", code], **how)
    status, loaded, pid = output.splitlines()[-1].split()
    compiler = psutil.Process(int(pid))
    command = compiler.cmdline()
    compiler.kill()
    assert (status, loaded, command[-1]) == ("0", "False", warm_up.__name__)
    assert "\n1: " in (tmp_path / "match").read_text()


def test_a_full_cache_needs_no_process_and_is_switched_to():
    engine.compile_kernels()
    assert (warm_up.start(), engine.is_compiled()) == (None, False)
    warm_up.switch_if_ready()
    assert engine.is_compiled()


def test_a_server_whose_compiler_fails_gets_ready_and_plays_uncompiled(monkeypatch, caplog):
    monkeypatch.setattr(engine, "cache_lock_path", lambda: None)
    monkeypatch.setattr(engine, "compile_kernels", lambda: 1 / 0)
    monkeypatch.setattr(server_warm_up, "DONE", threading.Event())
    monkeypatch.setattr("gc.freeze", lambda: None)
    server_warm_up.start()
    assert server_warm_up.DONE.wait(60)
    assert (engine.is_compiled(), "ZeroDivisionError" in caplog.text) == (False, True)
