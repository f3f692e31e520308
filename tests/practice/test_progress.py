"""The rating, the schedule and the choice of exercises, on a made-up collection."""

import random
from itertools import cycle
from statistics import fmean

import pytest

from benchmarks.puzzle_rating import simulate
from ginromi.practice.attempts import Attempt, is_attempt
from ginromi.practice.progress import Progress
from ginromi.practice.puzzles import Puzzle, Theme
from ginromi.practice.schedule import Schedule, attempts_behind
from ginromi.practice.selection import choose

MINUTE, DAY = 60_000, 86_400_000
PUZZLES = {
    f"romi/{difficulty}": Puzzle("romi", theme, difficulty, "", "")
    for difficulty, theme in zip(range(200, 2400, 5), cycle(Theme))
}
FEW = dict(list(PUZZLES.items())[:8])


def answer(progress, name, time, right):
    number = progress.next_number(name)
    difficulty = PUZZLES[name].difficulty if name in PUZZLES and not number else None
    progress.add(Attempt(time, name, number, right, difficulty))
    return progress.tried[name]


@pytest.mark.parametrize("strength", [700, 1200, 1700, 2200])
def test_players_of_any_strength_solve_three_in_four_on_mixed_themes(strength):
    runs = [simulate(PUZZLES, strength, 100, seed) for seed in range(12)]
    assert 0.69 < fmean(each.right for each in runs) < 0.82
    assert max(each.commonest_theme for each in runs) < 0.25


def test_the_rating_moves_much_at_first_and_then_less():
    progress, changes = Progress(), []
    for time in range(80):
        name = choose(progress, PUZZLES, (), time)
        changes.append(answer(progress, name, time, right=time % 4 < 3).rating_change)
    assert changes[0] > 50 > 20 > changes[-2] > 0 > changes[-1] > -30 > changes[3]


def test_a_missed_puzzle_comes_back_ever_more_seldom_and_is_rated_only_once():
    progress, one = Progress(), {"romi/1000": PUZZLES["romi/1000"]}
    assert answer(progress, "romi/1000", 0, right=False).rating_change < 0
    rating, now = progress.rating, 0
    for wait, right in (5 * MINUTE, True), (DAY, False), (5 * MINUTE, True), (DAY, True):
        now += wait
        assert [choose(progress, one, (), at) for at in (now - 1, now)] == [None, "romi/1000"]
        assert answer(progress, "romi/1000", now, right).rating_change is None
    assert answer(progress, "romi/1000", now + 1, right=True).schedule.due == now + 7 * DAY
    assert answer(progress, "romi/1000", now + 7 * DAY, right=True).schedule.due is None
    assert progress.rating == rating


def test_own_mistakes_come_up_among_the_puzzles_and_nothing_solved_repeats():
    progress, mistakes, met = Progress(), [f"table/1/{frame}" for frame in range(6)], []
    while name := choose(progress, FEW, mistakes, 999 * DAY):
        met.append(name)
        answer(progress, name, 0, right=True)
    assert sorted(met) == sorted([*FEW, *mistakes])
    assert met[2:12:3] == mistakes[:4]


def test_a_backlog_of_repeats_leaves_room_for_new_puzzles():
    progress = Progress()
    for time, name in enumerate(list(PUZZLES)[:9]):
        answer(progress, name, time, right=False)
    for _ in range(6):
        answer(progress, choose(progress, PUZZLES, (), DAY), DAY, right=True)
    assert [each.number for each in progress.attempts[9:]] == [1, 1, 0, 1, 1, 0]


def test_logs_merge_in_any_order_and_the_earlier_of_two_answers_counts():
    phone = [Attempt(1, "romi/a", 0, False, 900), Attempt(DAY, "romi/a", 1, True)]
    laptop = [Attempt(2, "romi/a", 0, True, 900), Attempt(3, "romi/b", 0, True, 1100, "take")]
    wanted = Progress([*phone, laptop[1]])
    for seed in range(5):
        merged = Progress(random.Random(seed).sample([*phone, *laptop] * 2, 8))
        assert (merged.rating, merged.tried) == (wanted.rating, wanted.tried)


@pytest.mark.parametrize("streak", [0, 1, 2])
def test_a_schedule_without_its_answers_is_kept_exactly(streak):
    schedule = Schedule(streak, 100 * DAY)
    attempts = attempts_behind("table/1/1", schedule, 0)
    assert Progress(attempts).tried["table/1/1"].schedule == schedule


def test_an_attempt_is_read_back_as_it_was_written():
    for each in Attempt(5, "gin/0a", 0, True, -20, "knock 7H"), Attempt(0, "t-_/1/2", 3, False):
        assert is_attempt(str(each))
        assert Attempt.parse(str(each)) == each
