"""Compares the analysis of a partly remembered position with that of the whole view.

The positions come from real play. For each stage of the deal, it finds by how much the best move's
lead is off on average, and how often the ± covers the whole view's lead and its gaps between moves.
It takes most of an hour. For a part: `python -m benchmarks.forgotten --stock 7 10 --told five`.
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from itertools import count, islice
from operator import sub
from statistics import fmean, median
from typing import NamedTuple

from ginromi import View, coach
from ginromi.coach.choice import Choice
from ginromi.coach.moments import positions
from ginromi.coach.reasons.facts import taken_by_opponent
from ginromi.engine import Analysis
from ginromi.game.moves import TAKE
from ginromi.game.view import Phase

from .coach import interval, played, proportion

FIRST_SEED = 1_000_000
"""The odds in `coach/completions.py` were chosen on seeds under 6,000."""
STAGES = ((3, 6), (7, 10), (11, 17), (18, 24), (25, 30))
RULES = ("romi", "gin", "oklahoma")
PLAYERS = ("expert:rollouts=0", "hard")
REFERENCE_SAMPLES = 1500
TOLD = {"all": (52, True), "five": (5, True), "top": (1, True), "five-no-takes": (5, False)}
"""The user gives this many of the latest discards, and perhaps the cards that the opponent took."""


class Miss(NamedTuple):
    """How far a figure is from the whole view's, and the ± that was shown with it."""

    by: float
    allowed: float


def views(least: int, most: int, first_seed: int) -> Iterator[View]:
    """Yield at most one position from each deal.

    The stock's size is chosen before the deal is looked at. Choosing among a deal's positions would
    favour those after which it soon ended, and the player cannot know that.
    """
    for seed in count(first_seed):
        rng, deal = random.Random(seed), played(PLAYERS, seed, rules=RULES[seed % len(RULES)])
        wanted = rng.randint(least, most), rng.choice((Phase.PICK_UP, Phase.DISCARD))
        if found := [at for at, _ in positions(deal) if (len(at.stock), at.phase) == wanted]:
            position = rng.choice(found)
            yield position.view(position.turn)


def whole_leads(view: View, choices: Sequence[Choice]) -> list[float]:
    """Return each move's lead in the whole view, from new samples."""
    moves = [each.facts.last_move for each in choices]
    return [fmean(each.leads) for each in Analysis(view, 0).roll_out(moves, REFERENCE_SAMPLES)]


def misses(view: View, lead: float, told: str) -> tuple[Miss, Miss]:
    """Return the misses of the best move's lead, and of the second best move's gap to it."""
    latest, with_takes = TOLD[told]
    pile, last = view.discards[-latest:], view.history[-1]
    advice = coach.analyse(
        view.hand,
        view.upcard,
        top=pile[-1] if pile else None,
        discards=pile[:-1],
        taken=taken_by_opponent(view) if with_takes else (),
        stock=view.stock_count,
        rules=view.rules,
        took=last.card if last.move == TAKE else None,
    )
    best, second = advice.choices[:2]
    gap = sub(*whole_leads(view, [best, second]))
    return (
        Miss(best.lead - lead, 2 * (advice.lead_error or 0)),
        Miss(best.lead - second.lead - gap, 2 * second.error),
    )


def summary(found: Sequence[Miss]) -> str:
    covered = proportion([abs(each.by) <= each.allowed + 1e-6 for each in found])
    off, usual = interval([each.by for each in found]), median(each.allowed for each in found)
    return f"off by {off}, covered in {covered}, median ± {usual:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stock", type=int, nargs=2, help="the least and the most cards in it")
    parser.add_argument("--told", nargs="+", choices=TOLD, default=list(TOLD))
    parser.add_argument("--size", type=int, default=300, help="the positions of each stage")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    given = parser.parse_args()
    for least, most in [given.stock] if given.stock else STAGES:
        sample = list(islice(views(least, most, given.seed), given.size))
        whole = [(view, whole_leads(view, coach.advise(view).choices[:1])[0]) for view in sample]
        for told in given.told:
            leads, gaps = zip(*(misses(view, lead, told) for view, lead in whole), strict=True)
            print(f"stock {least} to {most}, {told}:")
            print(f"  lead {summary(leads)}\n  gap  {summary(gaps)}", flush=True)


if __name__ == "__main__":
    main()
