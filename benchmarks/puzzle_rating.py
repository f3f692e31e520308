"""Simulates players of several strengths, who solve the puzzles that are chosen for them.

A simulated player's chance follows Elo's curve. Each puzzle's true difficulty is off its estimate
by a random error, so that the choice is not tested only against its own assumptions.
"""

import argparse
import random
from collections import Counter
from collections.abc import Mapping
from statistics import fmean, quantiles, stdev
from typing import NamedTuple

from ginromi.practice.attempts import Attempt
from ginromi.practice.exercises import collection
from ginromi.practice.progress import Progress
from ginromi.practice.puzzles import PRESETS, Puzzle
from ginromi.practice.rating import Rating
from ginromi.practice.selection import choose

DIFFICULTY_ERROR = 150
SETTLED = 20
"""The share of right answers is counted after this many puzzles."""


class Run(NamedTuple):
    right: float
    """This share of the new puzzles was solved, once the rating had settled."""
    rating_error: float
    """The rating was so far from the player's strength, after `SETTLED` puzzles."""
    commonest_theme: float


def simulate(puzzles: Mapping[str, Puzzle], strength: int, count: int, seed: int) -> Run:
    """Let one player answer `count` new puzzles. No time passes, so no missed one comes back."""
    rng, progress, error = random.Random(f"{strength} {seed}"), Progress(), 0.0
    while len(progress.attempts) < count and (name := choose(progress, puzzles, (), 0)):
        difficulty = puzzles[name].difficulty
        right = rng.random() < Rating(strength).chance(rng.gauss(difficulty, DIFFICULTY_ERROR))
        progress.add(Attempt(0, name, 0, right, difficulty))
        if len(progress.attempts) == SETTLED:
            error = abs(progress.rating.value - strength)
    themes = Counter(puzzles[each].theme for each in progress.tried)
    solved = fmean(each.right for each in progress.attempts[SETTLED:])
    return Run(solved, error, max(themes.values()) / len(progress.tried))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=50, help="of each strength")
    parser.add_argument("--puzzles", type=int, default=120, help="for each player")
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--strengths", type=int, nargs="+", default=range(800, 2000, 200))
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.players)
    for preset in PRESETS:
        puzzles = collection(preset)
        low, *_, high = quantiles((each.difficulty for each in puzzles.values()), n=20)
        print(f"{preset}: {len(puzzles)} puzzles, 90% of them from {low:.0f} to {high:.0f}")
        for strength in options.strengths:
            runs = [simulate(puzzles, strength, options.puzzles, seed) for seed in seeds]
            right, errors, themes = zip(*runs, strict=True)
            print(
                f"  strength {strength}: {fmean(right):.1%} right"
                f" ± {1.96 * stdev(right) / len(runs) ** 0.5:.1%},"
                f" rating off by {fmean(errors):.0f} after {SETTLED},"
                f" commonest theme {fmean(themes):.0%}"
            )


if __name__ == "__main__":
    main()
