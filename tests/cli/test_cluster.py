"""The arena on a real Dask scheduler and workers, and runs that are interrupted."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from benchmarks.rig.cluster import Cluster
from benchmarks.rig.postgres import free_port
from ginromi import GinromiError
from ginromi.arena.cluster import cluster_workers
from tests.cli.test_arena import figures
from tests.cli.test_tournament import copycat, write
from tests.processes import eventually

RUN = ["simple", "greedy", "--deals", "800", "--seed", "5"]


@contextmanager
def started(*flags):
    command = [sys.executable, "-m", "ginromi", "arena", *RUN, "--json", *map(str, flags)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def checkpoints():
    return list(Path(os.environ["XDG_DATA_HOME"]).glob("ginromi/arena/*.json"))


def test_a_killed_worker_changes_nothing_and_nor_does_resuming_after_a_lost_scheduler(
    ginromi, tmp_path
):
    wanted = figures(ginromi, *RUN, "--jobs", 1)
    with Cluster(tmp_path, workers=2) as cluster:
        eventually(cluster.joined)
        with started("--scheduler", cluster.address, "--records", tmp_path / "one") as arena:
            eventually(lambda: any((tmp_path / "one").glob("*.ginromi")))
            cluster.workers[0].kill()
            assert len(list((tmp_path / "one").iterdir())) < 800
            out, err = arena.communicate(timeout=120)
        assert {key: json.loads(out)[key] for key in wanted} == wanted, err

        folder = write(tmp_path / "class", copycat("anna", "greedy") | {"béla.py": "1 / 0"})
        options = "--deals", 4, "--seed", 1
        there = figures(
            ginromi, "simple", "--folder", folder, *options, "--scheduler", cluster.address
        )
        here = figures(ginromi, "simple", "greedy", *options, "--jobs", 1)
        assert (there["contests"][0]["lead"], there["left_out"][0]["name"]) == (
            here["lead"],
            "béla",
        )

        records = "--records", tmp_path / "two"
        with started("--scheduler", cluster.address, *records) as arena:
            eventually(
                lambda: any('"lead":{"pairs":0' not in each.read_text() for each in checkpoints())
            )
            cluster.scheduler.kill()
            out, err = arena.communicate(timeout=120)
    assert (arena.returncode, out, err.count("\n")) == (2, "", 1), err
    assert "go on with --resume" in err
    first = tmp_path / "two" / "1v2-000001a.ginromi"
    written = first.stat().st_mtime_ns
    assert figures(ginromi, *RUN, *records, "--jobs", 1, "--resume") == wanted
    assert first.stat().st_mtime_ns == written
    one, two = ({p.name: p.read_text() for p in (tmp_path / n).iterdir()} for n in ("one", "two"))
    assert (len(one), one == two, checkpoints()) == (800, True, [])
    assert "was interrupted" in ginromi("arena", *RUN, *records, "--resume").err


def test_a_scheduler_that_is_not_there_gets_one_plain_line(ginromi, monkeypatch):
    monkeypatch.setattr("ginromi.arena.cluster._CONNECT_SECONDS", 0.3)
    for address in (f"127.0.0.1:{free_port()}", "nonsense://"):
        result = ginromi("arena", *RUN, "--scheduler", address)
        assert (result.status, result.err) == (
            2,
            f"ginromi: no Dask scheduler answers at {address}\n",
        )


def test_a_scheduler_that_dies_before_a_result_is_fetched_ends_the_run(tmp_path, monkeypatch):
    monkeypatch.setattr("ginromi.arena.cluster._CONNECT_SECONDS", 3)

    def fetch_too_late(cluster):
        # On a busy machine the scheduler takes longer to start than a client waits for it.
        eventually(cluster.joined)
        with cluster_workers(cluster.address, [], lambda: None) as workers:
            task = workers.submit(abs, -1)
            eventually(task.done)
            cluster.scheduler.kill()
            task.result()

    with Cluster(tmp_path, workers=1) as cluster, pytest.raises(GinromiError, match="is gone"):
        fetch_too_late(cluster)
