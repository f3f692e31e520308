"""Each of `examples/` is run as the docs say to, except `ppo.py`, which needs PyTorch."""

import runpy
import shutil
from pathlib import Path

import pytest

from tests.cli.test_arena import figures

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(autouse=True)
def in_a_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(EXAMPLES, tmp_path / "examples"))


def beats_random(ginromi, spec):
    result = figures(ginromi, spec, "random", "--deals", 20, "--seed", 1, "--jobs", 1)
    return result["forfeits"] == [0, 0] and result["lead_interval"][0] > 20


@pytest.mark.parametrize("spec", ["bot:MyBot", "cmd:node bot.js", "bot.py"])
def test_a_small_bot_beats_random(ginromi, spec):
    assert len(Path("bot.py").read_text().splitlines()) <= 20
    assert beats_random(ginromi, spec)


def test_the_learning_loop_gets_better_than_random(ginromi, capsys):
    runpy.run_path("learn.py", run_name="__main__")
    first, *_, last = (float(line.split()[2]) for line in capsys.readouterr().out.splitlines())
    assert last > first + 10
    assert beats_random(ginromi, "learn:Learned")


def test_the_search_bot_is_short_and_beats_random(ginromi):
    assert len(Path("search.py").read_text().splitlines()) < 60
    assert beats_random(ginromi, "search:Searcher")
