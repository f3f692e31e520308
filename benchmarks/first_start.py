"""From the command to a bot's first move or a first hint, with an empty cache and a full one."""

import asyncio
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from ginromi import Record

from .rig import seat
from .rig.server import Server

ROUNDS = 3
SEED = "3"
"""The bot moves first in this match."""


def play(bot: str, typed: str, folder: Path, cache: Path) -> float:
    """The input ends after `typed`, so the time includes quitting."""
    saved, started = folder / "match.ginromi", time.perf_counter()
    command = ["-m", "ginromi", "play", "--bot", bot, "--seed", SEED, "--save", str(saved)]
    environment = os.environ | {"XDG_CACHE_HOME": str(cache)}
    subprocess.check_output([sys.executable, *command], input=typed, text=True, env=environment)
    seconds, record = time.perf_counter() - started, Record.parse(saved.read_bytes())
    if not record.match.deal.history or bool(typed) != bool(record.hints):
        raise SystemExit("The bot has not moved, or no hint was given.")
    return seconds


def serve(bot: str, folder: Path, cache: Path) -> float:
    started = time.perf_counter()
    with Server(folder, environment={"XDG_CACHE_HOME": str(cache)}) as server:
        asyncio.run(_until_the_bot_moves(server.url, bot))
        return time.perf_counter() - started


async def _until_the_bot_moves(url: str, bot: str) -> None:
    async with seat.client(url) as http:
        (key,) = await seat.new_table(http, "romi", bot)
    async with await seat.sit(url, key) as socket:
        async for text in socket:
            now = json.loads(text)
            if now["type"] != "snapshot":
                continue
            if now["deal"] and any(each["seat"] == 1 for each in now["deal"]["history"]):
                return
            if message := seat.next_message(now):
                await socket.send(json.dumps(message))


def compilers(cache: Path) -> list[psutil.Process]:
    """Find the processes that were left to fill this cache."""
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            ours = "ginromi.bots.warm_up" in process.cmdline()
            found += (
                [process] if ours and process.environ().get("XDG_CACHE_HOME") == str(cache) else []
            )
    return found


def timed(start: Callable[[Path, Path], float], cache: Path | None) -> float:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        empty = Path(folder, "cache")
        seconds = start(Path(folder), cache or empty)
        for process in compilers(empty):
            process.kill()
        return seconds


def main() -> None:
    starts = {
        "play, medium": partial(play, "medium", ""),
        "play, expert": partial(play, "expert", ""),
        "play, medium and a hint": partial(play, "medium", "hint\n"),
        "serve, medium": partial(serve, "medium"),
        "serve, expert": partial(serve, "expert"),
    }
    with TemporaryDirectory() as folder:
        full, started = Path(folder, "cache"), time.perf_counter()
        play("medium", "", Path(folder), full)
        while compilers(full):
            time.sleep(0.5)
        seconds = time.perf_counter() - started
        print(f"the cache is full {seconds:.0f} s after a game that quit at once")
        for name, start in starts.items():
            rounds = [(timed(start, None), timed(start, full)) for _ in range(ROUNDS)]
            first, later = map(statistics.median, zip(*rounds, strict=True))
            ratios = sorted(a / b for a, b in rounds)
            print(
                f"{name}: first {first:.1f} s, later {later:.1f} s,"
                f" ratio {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})"
            )


if __name__ == "__main__":
    main()
