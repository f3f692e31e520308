"""Compares this checkout with the last release: speed, the first start, and a server's memory.

The two take turns at the same work, so that the machine's changing speed affects both alike.
It takes a quarter of an hour. Name parts to run only those: `benchmarks.against_release expert`.
"""

import asyncio
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .rig import seat
from .rig.release import NOW, Version, release
from .rig.server import Server

FIRST_SEED = 910_000
ROUNDS, DEALS_A_ROUND = 5, 24
TRAINING_ROUNDS = 40
_TASKS = Path(__file__).with_name("rig") / "tasks.py"


def report(measure: str, unit: str, rounds: Sequence[Sequence[float]]) -> None:
    """Print the medians and their ratio. Each round has two figures: ours, and one to compare."""
    one, other = map(statistics.median, zip(*rounds, strict=True))
    ratios = sorted(a / b for a, b in rounds)
    print(
        f"{measure}: {one:.4g} to {other:.4g} {unit},"
        f" ratio {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})",
        flush=True,
    )


@contextmanager
def worker(version: Version, task: str) -> Iterator[Callable[[int], Any]]:
    """Start a process of this version, and yield a function that runs the task in it for a seed.

    The process has already run the task once, to warm up.
    """
    pipe, command = subprocess.PIPE, [str(version.python), "-P", str(_TASKS)]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:

        def ask(seed: int) -> Any:
            assert process.stdout
            print(task, seed, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        ask(0)
        yield ask


def expert(earlier: Version) -> None:
    rounds, agreed = [], []
    with worker(NOW, "expert") as ours, worker(earlier, "expert") as theirs:
        for first in range(FIRST_SEED, FIRST_SEED + ROUNDS * DEALS_A_ROUND, DEALS_A_ROUND):
            deals = [(ours(seed), theirs(seed)) for seed in range(first, first + DEALS_A_ROUND)]
            same = [a == b for one, other in deals for a, b in zip(one[1], other[1], strict=True)]
            rounds.append([1000 * sum(each[at][0] for each in deals) / len(same) for at in (0, 1)])
            agreed += same
    report("expert's move, to the release's", "ms", rounds)
    print(f"  The two chose the same move in {sum(agreed)} of {len(agreed)} positions.")


def environments(earlier: Version) -> None:
    for task in ("against_simple", "against_the_network"):
        with worker(NOW, task) as ours, worker(earlier, task) as theirs:
            rounds = [(ours(seed)[0], theirs(seed)[0]) for seed in range(3 * ROUNDS)]
        report(f"the vector environment {task.replace('_', ' ')}, to the release's", "s", rounds)


def training(earlier: Version) -> None:
    def seconds(version: Version) -> float:
        """The first of the twenty stages compiles, so the time is taken from the second on."""
        with TemporaryDirectory() as folder:
            rounds = ["--rounds", str(TRAINING_ROUNDS), "--match-rounds", "1", "--out", folder]
            _seconds(version, ["train", *rounds])
            stages = sorted(map(os.path.getmtime, Path(folder).glob("round-*.npz")))
        return stages[-3] - stages[0]

    report("training, to the release's", "s", [(seconds(NOW), seconds(earlier)) for _ in range(2)])


def first_start(earlier: Version) -> None:
    command = ["arena", "expert", "hard", "--deals", "2", "--seed", "1"]
    for version, count in (NOW, ROUNDS), (earlier, 1):
        rounds = []
        for _ in range(count):
            with TemporaryDirectory() as cache:
                rounds.append([_seconds(version, command, XDG_CACHE_HOME=cache) for _ in range(2)])
        report(f"{version.name}: a first arena, to a later one", "s", rounds)


def server_memory(earlier: Version) -> None:
    def megabytes(version: Version) -> float:
        with TemporaryDirectory() as folder, Server(Path(folder), python=version.python) as server:
            server.wait_for("/readyz")
            asyncio.run(_play_and_review(server.url))
            return float(server.workers()[0].memory_info().rss / 1e6)

    rounds = [(megabytes(NOW), megabytes(earlier)) for _ in range(3)]
    report("a server after two deals and their review, to the release's", "MB", rounds)


async def _play_and_review(url: str) -> None:
    async with seat.client(url) as http:
        (key,) = await seat.new_table(http, "romi:deals=2", "expert")
        async with await seat.sit(url, key) as socket:
            async for text in socket:
                if (now := json.loads(text))["type"] == "snapshot" and now["end"]:
                    break
                if now["type"] == "snapshot" and (message := seat.next_message(now)):
                    await socket.send(json.dumps(message))
        path = f"/api/tables/{key['table']}/reviews"
        review = (await seat.ask(http, path, key["secret"], {})).json()["key"]
        while not all(
            each["summary"]
            for each in (await seat.ask(http, "/api/review", review)).json()["deals"]
        ):
            await asyncio.sleep(0.2)


def _seconds(version: Version, words: Sequence[str], **variables: str) -> float:
    started, command = time.perf_counter(), [str(version.python), "-m", "ginromi", *words]
    subprocess.run(command, env=os.environ | variables, check=True, capture_output=True)
    return time.perf_counter() - started


def main() -> None:
    earlier = release()
    for part in (expert, first_start, server_memory, environments, training):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part(earlier)


if __name__ == "__main__":
    main()
