"""Sets the thresholds between a player's levels from the bots' own play.

Run `python -m scripts.calibrate_level`, which takes about 15 minutes of one core. It writes
`coach/level_thresholds.py`. `python -m benchmarks.level` then measures the result on other seeds.
"""

from hashlib import sha256
from itertools import pairwise
from math import sqrt
from pathlib import Path

from benchmarks.rig.judged_runs import Run, runs_of_the_levels
from ginromi import bots
from ginromi.coach import level_thresholds
from ginromi.coach.level import Play, loss_a_decision
from ginromi.engine import fingerprint
from ginromi.game.rules import PRESETS

RUNS = [
    *runs_of_the_levels(10_000, rounds=1, presets=("romi", "gin")),
    *runs_of_the_levels(20_000, rounds=1),
]
"""A third as many are too few to place the threshold between `medium` and `hard`."""
_FILE = '''\
"""`python -m scripts.calibrate_level` writes this file."""

THRESHOLDS = {thresholds}
"""`easy`, `medium`, `hard` and `expert` each begin below this capped loss a decision."""

CALIBRATED_FOR = "{calibrated_for}"
"""A test compares this with the bots and the coach as they are now."""
'''


def play_and_verdicts() -> str:
    """Name the bots' play by its version, and the coach by a hash of a few deals' losses.

    The coach's own version would not do, since that also changes with a sentence's wording.
    """
    runs = [Run(level, "easy", rules, 1) for level, rules in zip(bots.LEVELS, PRESETS, strict=True)]
    deals = [deal for run in runs for deal in run.losses(2)]
    judged = [(losses, Play.of(losses, doubled=doubled)) for doubled, losses in deals]
    return f"{fingerprint()} {sha256(repr(judged).encode()).hexdigest()[:12]}"


def thresholds_between(losses: list[float]) -> tuple[float, ...]:
    """Put a threshold halfway between each two levels' square roots, the weakest first.

    The one below `easy` is as far from it as the one above.
    """
    roots = [sqrt(each) for each in losses]
    beginner = 2 * roots[0] - roots[1]
    return tuple(round(((one + other) / 2) ** 2, 3) for one, other in pairwise([beginner, *roots]))


def main() -> None:
    losses = []
    for level in bots.LEVELS:
        deals = [deal for run in RUNS if run.player == level for deal in run.judged()]
        losses.append(loss_a_decision(deals))
        print(f"{level}: {losses[-1]:.3f} a decision, in {len(deals)} deals", flush=True)
    text = _FILE.format(thresholds=thresholds_between(losses), calibrated_for=play_and_verdicts())
    Path(level_thresholds.__file__).write_text(text, encoding="utf-8")
    print(text)


if __name__ == "__main__":
    main()
