"""Compares the analysis of a partly remembered position with that of the whole view.

For each stage of real deals, `bias` finds by how much the lead is off on average, and `coverage`
how often the ± covers the whole view's figures. It takes about half an hour. To run only some of
it: `python -m benchmarks.forgotten --part bias --stock 7 10 --told five`.
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from itertools import count, islice
from operator import sub
from statistics import fmean, median
from typing import NamedTuple

from ginromi import Cards, View
from ginromi.coach.advice import advise
from ginromi.coach.analysis import analyse
from ginromi.coach.choice import Choice
from ginromi.coach.completions import completions
from ginromi.coach.moments import positions
from ginromi.coach.partial_position import PartialPosition
from ginromi.coach.reasons.facts import taken_by_opponent
from ginromi.engine import Analysis, LastMove
from ginromi.game.moves import TAKE
from ginromi.game.view import Phase

from .coach import interval, played, proportion

FIRST_SEED = 1_000_000
"""The odds in `coach/completions.py` were chosen on seeds under 6,000."""
STAGES = ((3, 6), (7, 10), (11, 17), (18, 24), (25, 30))
RULES = ("romi", "gin", "oklahoma")
PLAYERS = ("expert:rollouts=0", "hard")
REFERENCE_SAMPLES = 1200
QUICK_SAMPLES, QUICK_COMPLETIONS = 96, 6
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
        if len(deal.stock) > wanted[0]:
            continue
        if found := [at for at, _ in positions(deal) if (len(at.stock), at.phase) == wanted]:
            position = rng.choice(found)
            yield position.view(position.turn)


def whole_leads(view: View, choices: Sequence[Choice]) -> list[float]:
    """Return each move's lead in the whole view, from new samples."""
    moves = [each.facts.last_move for each in choices]
    return [fmean(each.leads) for each in Analysis(view, 0).roll_out(moves, REFERENCE_SAMPLES)]


def remembered(view: View, told: str) -> PartialPosition:
    latest, with_takes = TOLD[told]
    pile, last = view.discards[-latest:], view.history[-1]
    return PartialPosition(
        view.hand,
        view.upcard,
        top=pile[-1] if pile else None,
        discards=Cards(pile[:-1]),
        taken=taken_by_opponent(view) if with_takes else Cards(),
        stock=view.stock_count,
        rules=view.rules,
        took=last.card if last.move == TAKE else None,
    )


def bias(sample: Sequence[View], tolds: Sequence[str]) -> None:
    """Compare the leads of the network's favourite move. Few rollouts allow many positions."""

    def lead(guesses: Sequence[View], move: LastMove) -> float:
        samples = QUICK_SAMPLES // len(guesses)
        found = (Analysis(each, at).roll_out([move], samples) for at, each in enumerate(guesses))
        return fmean(fmean(points.leads) for (points,) in found)

    moves = [next(iter(Analysis(view).policy())) for view in sample]
    whole = [lead([view], move) for view, move in zip(sample, moves, strict=True)]
    for told in tolds:
        guesses = (completions(remembered(view, told), QUICK_COMPLETIONS) for view in sample)
        off = list(map(sub, map(lead, guesses, moves), whole))
        print(f"  {told}: lead off by {interval(off)}", flush=True)


def coverage(sample: Sequence[View], tolds: Sequence[str]) -> None:
    """Compare whole analyses: the best move's lead, and the second best move's gap to it."""
    whole = [whole_leads(view, advise(view).choices[:1])[0] for view in sample]
    for told in tolds:
        leads, gaps = [], []
        for view, lead in zip(sample, whole, strict=True):
            advice = analyse(remembered(view, told))
            best, second = advice.choices[:2]
            gap = sub(*whole_leads(view, [best, second]))
            leads.append(Miss(best.lead - lead, 2 * (advice.lead_error or 0)))
            gaps.append(Miss(best.lead - second.lead - gap, 2 * second.error))
        print(f"  {told}: lead {summary(leads)}\n  {told}: gap {summary(gaps)}", flush=True)


def summary(found: Sequence[Miss]) -> str:
    covered = proportion([abs(each.by) <= each.allowed + 1e-6 for each in found])
    off, usual = interval([each.by for each in found]), median(each.allowed for each in found)
    return f"off by {off}, covered in {covered}, median ± {usual:.1f}"


def main() -> None:
    parts = {"bias": (bias, 500), "coverage": (coverage, 50)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=parts)
    parser.add_argument("--stock", type=int, nargs=2, help="the least and the most cards in it")
    parser.add_argument("--told", nargs="+", choices=TOLD, default=list(TOLD))
    parser.add_argument("--size", type=int, help="the positions of each stage")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    given = parser.parse_args()
    for name in [given.part] if given.part else parts:
        part, size = parts[name]
        for least, most in [given.stock] if given.stock else STAGES:
            print(f"{name}, with {least} to {most} cards in the stock")
            part(list(islice(views(least, most, given.seed), given.size or size)), given.told)


if __name__ == "__main__":
    main()
