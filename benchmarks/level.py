"""Checks the level that a player is told, on seeds that the calibration did not use.

No two runs share a deal. A round of every part takes about 20 minutes of one core. To run only some
parts, name them: `python -m benchmarks.level aim flicker`.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from benchmarks.coach import interval, proportion
from benchmarks.habits import RULES
from benchmarks.rig.judged_runs import DEALS, create, runs_of, runs_of_the_levels
from ginromi import Deal, Rules, bots
from ginromi.coach.habits import Kind
from ginromi.coach.level import LEVELS, Level, Play, estimates, is_step_up

LEVELS_SEED, OTHERS_SEED, STRENGTH_SEED = 21_000, 30_000, 40_000_000
OTHERS = dict.fromkeys(("random", "simple", "greedy"), "romi") | {
    str(kind): RULES.get(kind, "romi") for kind in Kind
}
PAIRS = 300


def aim(rounds: int) -> None:
    """Count the runs after which a bot is told its own level."""
    runs = runs_of_the_levels(LEVELS_SEED, rounds)
    told = {run: estimates(run.judged())[-1].level for run in runs}
    off = {run: abs(LEVELS.index(told[run]) - LEVELS.index(Level(run.player))) for run in runs}
    print(f"after {DEALS} deals: right in {proportion([not each for each in off.values()])},")
    print(f"  and two or more off in {proportion([each > 1 for each in off.values()])}")
    for field in ("rules", "opponent", "player"):
        for value in dict.fromkeys(getattr(run, field) for run in runs):
            own = [run for run in runs if getattr(run, field) == value]
            wrong = [f"{run.player} as {told[run]}" for run in own if off[run]]
            print(f"{field} {value}: {proportion([not off[run] for run in own])}", wrong)


def flicker(rounds: int) -> None:
    """Join each level's runs into one long history, and count how often the level changes.

    A player who alternates between two levels' deals sits on a threshold, which is the worst case.
    """
    runs = runs_of_the_levels(LEVELS_SEED, rounds)
    histories = {
        level: [deal for run in runs if run.player == level for deal in run.judged()]
        for level in bots.LEVELS
    }
    for level, deals in histories.items():
        _show_changes(level, deals)
    for one, other in pairwise(bots.LEVELS):
        pairs = zip(histories[one], histories[other], strict=True)
        _show_changes(f"{one} and {other}", [pair[at % 2] for at, pair in enumerate(pairs)])


def _show_changes(name: str, deals: Sequence[Play]) -> None:
    history = estimates(deals)
    changes = [now.deal + 1 for last, now in pairwise(history) if now.level != last.level]
    crossings = sum(int(last.rating) != int(now.rating) for last, now in pairwise(history))
    steps = sum(is_step_up(history[:end], history[end - 1].deal) for end in range(1, len(history)))
    held = Counter(str(each.level) for each in history)
    print(f"{name}, {len(deals)} deals: changes after the deals {changes}, {steps} marked as steps")
    print(f"  up; the rating crosses a threshold {crossings} times; held: {dict(held)}")


def others(rounds: int) -> None:
    """Place the baselines and the planted habits, by two runs a round against `medium`."""
    cases = [(name, "medium", rules) for name, rules in OTHERS.items()]
    runs = runs_of(cases, OTHERS_SEED, 2 * rounds)
    for name in OTHERS:
        found = [estimates(run.judged())[-1] for run in runs if run.player == name]
        print(f"{name}:", ", ".join(f"{each.level} ({each.rating:.1f})" for each in found))


def strength(_rounds: int) -> None:
    """Find each player's lead a deal over `medium`, playing each shuffle from both seats."""
    players = dict.fromkeys(("easy", "hard", "expert:rollouts=0"), "romi") | OTHERS
    for name, rules in players.items():
        seeds = range(STRENGTH_SEED, STRENGTH_SEED + PAIRS)
        leads = [fmean(_lead(name, rules, seed, seat) for seat in (0, 1)) for seed in seeds]
        print(f"{name}: leads by {interval(leads)}", flush=True)


def _lead(name: str, rules: str, seed: int, seat: int) -> int:
    deal = Deal.shuffled(Rules.parse(rules), seed)
    own, other = create(name, seed), create("medium", seed + PAIRS)
    while deal.result is None:
        deal = deal.play((own if deal.turn == seat else other).choose(deal.view(deal.turn)))
    return deal.result.points[seat] - deal.result.points[1 - seat]


def main() -> None:
    parts = {part.__name__: part for part in (aim, flicker, others, strength)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--rounds", type=int, default=1, help="the runs of each case")
    given = parser.parse_args()
    if unknown := [name for name in given.parts if name not in parts]:
        parser.error(f"there is no part {unknown[0]}")
    for name in given.parts or parts:
        parts[name](given.rounds)


if __name__ == "__main__":
    main()
