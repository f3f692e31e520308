"""The cache of the compiled environments mends itself, and does not pile up."""

import os
import time

import pytest

from ginromi.engine.kernels import jit
from ginromi.engine.kernels.jit import cache, kernel

DAY = 24 * 3600


def double(number):
    return 2 * number


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(jit, "cache_folder", lambda: tmp_path)
    return tmp_path


@pytest.mark.parametrize("name", ["engine/kernels/rules/hands.py", "training/self_play.py"])
def test_an_edit_to_any_compiled_code_changes_the_cache(name, tmp_path):
    source = tmp_path / name
    source.parent.mkdir(parents=True)
    source.write_text("LIMIT = 10")
    before = cache.cache_key(tmp_path)
    source.write_text("LIMIT = 11")
    assert cache.cache_key(tmp_path) != before


@pytest.mark.parametrize(
    ("suffix", "damage"),
    [
        ("nbi", lambda _: b""),
        ("nbi", lambda content: content[:-20]),
        ("nbc", lambda content: content[: len(content) // 2]),
        ("nbc", lambda content: content[:1000] + bytes(200) + content[1200:]),
    ],
    ids=["empty index", "short index", "short code", "zeros in the code"],
)
def test_a_damaged_file_is_noticed_and_rebuilt(folder, suffix, damage):
    assert kernel(double)(2) == 4
    (path,) = folder.rglob(f"*.{suffix}")
    path.write_bytes(damage(path.read_bytes()))
    rebuilt, again = kernel(double), kernel(double)
    assert (rebuilt(3), rebuilt.stats.cache_hits.total()) == (6, 0)
    assert (again(4), again.stats.cache_hits.total()) == (8, 1)


def test_only_our_own_unused_folders_are_removed(tmp_path):
    def make(name, days, file="search_1/rollouts.roll_out-60.py311.nbi"):
        (path := tmp_path / name / file).parent.mkdir(parents=True)
        path.touch()
        os.utime(tmp_path / name, (0, time.time() - days * DAY))
        return tmp_path / name

    def left_beside(current):
        cache.remove_unused(current)
        return set(tmp_path.iterdir())

    current, other_install, _ = make("0" * 16, 0), make("1" * 16, 20), make("2" * 16, 40)
    not_ours = {make("notes", 99), make("3" * 16, 99, "letter.txt")}
    assert left_beside(current) == {current, other_install, *not_ours}
    newer = [make(f"{days:a>16}", days) for days in (1, 2, 3, 4)]
    assert left_beside(current) == {current, *newer[:3], *not_ours}
