"""The script that finds puzzles keeps only clear answers, and can go on from its checkpoint."""

import random

import pytest

from ginromi import Move
from ginromi.engine import Points
from ginromi.practice.puzzles import Theme
from scripts.puzzles.collection import find
from scripts.puzzles.measure import CONFIRM, sort_moves
from scripts.puzzles.search import search_match

BEST, OTHER, POOR = map(Move.parse, ("discard KH", "discard KS", "discard 7D"))


class KnownLosses:
    """Stands in for an analysis in which each move's true loss is known."""

    def __init__(self, losses):
        self._losses, self._rng = losses, random.Random(1)

    def roll_out(self, moves, samples, *, to_the_end):
        assert to_the_end
        leads = ([self._rng.gauss(-self._losses[it], 4) for _ in range(samples)] for it in moves)
        return [Points(each, [0] * samples) for each in leads]


def sorted_with(loss, may_tie=(OTHER,)):
    analysis = KnownLosses({BEST: 0, OTHER: loss, POOR: 20})
    return sort_moves(analysis, BEST, [OTHER, POOR], CONFIRM, may_tie)


@pytest.mark.parametrize(("loss", "right"), [(0, {OTHER}), (7, set())])
def test_a_move_within_the_noise_is_right_and_one_far_behind_is_wrong(loss, right):
    found = sorted_with(loss)
    assert set(found.right) == right
    assert set(found.wrong) == {OTHER, POOR} - right


@pytest.mark.parametrize("loss", [2.9, -7])
def test_a_move_in_between_or_a_better_one_leaves_no_puzzle(loss):
    assert sorted_with(loss) is None


def test_the_tempting_move_must_be_wrong():
    assert sorted_with(0, may_tie=()) is None


def test_a_search_finds_only_what_is_wanted_and_repeats_from_its_seed():
    def search():
        return search_match("romi", 0, lambda theme, _: theme is Theme.KNOCK_OR_PLAY_ON).found

    found = search()
    assert found
    assert all(each.puzzle().view().legal_moves()[-1].action == "knock" for each in found)
    assert search() == found


def test_a_search_goes_on_from_its_checkpoint(tmp_path):
    checkpoint = tmp_path / "puzzles.jsonl"
    find(checkpoint, {"romi": 0, "gin": 1})
    first = checkpoint.read_text()
    find(checkpoint, {"romi": 0, "gin": 2})
    assert checkpoint.read_text().splitlines()[:-1] == first.splitlines() != []
