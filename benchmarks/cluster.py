"""Measures an arena task's overhead on Dask and locally, and its memory as the deals add up."""

import json
import subprocess
import sys
import tempfile
import time
from collections import deque
from concurrent.futures import Future
from pathlib import Path

import psutil

from ginromi import Rules, bots
from ginromi.arena.cluster import cluster_workers
from ginromi.arena.contest import MOST_PAIRS, TASK_SECONDS
from ginromi.arena.pairs import Batch, Matchup, play_pairs
from ginromi.arena.workers import Workers, local_workers

from .rig.cluster import Cluster

_TASKS = 2000
_PAIRS = 30


def matchup(name: str) -> Matchup:
    return Matchup((name, name), Rules(), 1, False, 10, False)


def overhead(workers: Workers, watched: list[psutil.Process]) -> list[float]:
    """Return an empty task's milliseconds: wall time, then each process's processor time."""
    assert workers.executor
    workers.executor.submit(play_pairs, matchup("simple"), range(0)).result()

    def clocks() -> list[float]:
        return [time.perf_counter(), *(sum(each.cpu_times()[:2]) for each in watched)]

    before, out = clocks(), deque[Future[Batch]]()
    for _ in range(_TASKS):
        out.append(workers.executor.submit(play_pairs, matchup("simple"), range(0)))
        if len(out) > 8:
            out.popleft().result()
    for task in out:
        task.result()
    return [(end - start) / _TASKS * 1e3 for start, end in zip(before, clocks(), strict=True)]


def memory(cluster: Cluster, deals: int) -> str:
    command = [sys.executable, "-m", "ginromi", "arena", "simple", "simple", "--json"]
    flags = [f"--deals={deals}", f"--scheduler={cluster.address}"]
    watched, peaks = [cluster.scheduler, cluster.workers[0]], [0, 0, 0]
    with subprocess.Popen([*command, *flags], stdout=subprocess.PIPE) as arena:
        while arena.poll() is None:
            now = [psutil.Process(each.pid).memory_info().rss for each in (arena, *watched)]
            peaks = [max(pair) for pair in zip(peaks, now, strict=True)]
            time.sleep(0.2)
        assert json.loads(arena.communicate()[0])["deals"] == deals
    return "arena {:.0f} MB, scheduler {:.0f}, a worker {:.0f}".format(*(n / 1e6 for n in peaks))


def main() -> None:
    with local_workers(2) as pool:
        print(f"the local pool: {overhead(pool, [])[0]:.2f} ms a task")
    with tempfile.TemporaryDirectory() as folder, Cluster(Path(folder), 2) as cluster:
        while not cluster.joined():
            time.sleep(0.1)
        watched = [psutil.Process(cluster.scheduler.pid), psutil.Process()]
        with cluster_workers(cluster.address, [], print) as workers:
            clock, scheduler, arena = overhead(workers, watched)
        print(f"Dask: {clock:.2f} ms a task; scheduler {scheduler:.2f}, arena {arena:.2f}")
        for deals in (10_000, 50_000):
            print(f"{deals} deals: {memory(cluster, deals)}")
    for name in ("simple", "expert:rollouts=0", "expert"):
        bots.create(name)
        started = time.perf_counter()
        play_pairs(matchup(name), range(_PAIRS))
        task = min(TASK_SECONDS, (time.perf_counter() - started) / _PAIRS * MOST_PAIRS) * 1e3
        cores = task / max(scheduler, arena) / 2
        print(f"{name}: {task:.0f} ms a task; an estimate of {cores:.0f} cores, at half load")


if __name__ == "__main__":
    main()
