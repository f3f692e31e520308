"""Measures a tournament's memory and time as its folder grows."""

import resource
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from .rig.server import ROOT

_DEALS = 20


def measure(folder: Path) -> str:
    command = [sys.executable, "-m", "ginromi", "arena", f"--folder={folder}", "--jobs=2"]
    before, most_bytes, most_processes = _processor_seconds(), 0, 0
    with subprocess.Popen([*command, f"--deals={_DEALS}"], stdout=subprocess.DEVNULL) as arena:
        while arena.poll() is None:
            with suppress(psutil.Error):
                parent = psutil.Process(arena.pid)
                family = [parent, *parent.children(recursive=True)]
                most_bytes = max(most_bytes, sum(each.memory_info().rss for each in family))
                most_processes = max(most_processes, len(family))
            time.sleep(0.05)
    assert arena.returncode == 0
    seconds = _processor_seconds() - before
    return f"{most_bytes / 1e6:.0f} MB in {most_processes} processes; {seconds:.0f} s of processor"


def _processor_seconds() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def main() -> None:
    for count in (2, 20):
        with tempfile.TemporaryDirectory() as folder:
            for number in range(count):
                shutil.copy(ROOT / "examples" / "bot.py", Path(folder, f"student{number}.py"))
            print(f"{count} entrants: {measure(Path(folder))}")


if __name__ == "__main__":
    main()
