"""What the small budget costs in strength and in mistakes marked, and what it takes uncompiled.

It takes about twenty minutes. To run only some parts: `python -m benchmarks.small_budget times`.
"""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

from ginromi import Standing, bots
from ginromi.coach.advice import hint, judge
from ginromi.coach.budget import FULL_BUDGET, SMALL_BUDGET
from ginromi.coach.moments import points_lost, positions, review, review_in_steps
from ginromi.engine import plain_python

from .coach import interval, played

FIRST_SEED = 700_000
PAIRS, REVIEWS, TIMED_DEALS = 1500, 150, 6


def strength() -> None:
    """Each shuffle is played twice, with the seats swapped."""
    small, full, leads = SMALL_BUDGET.expert, FULL_BUDGET.expert, []
    for seed in range(FIRST_SEED, FIRST_SEED + PAIRS):
        first, second = (played(names, seed).result for names in ((small, full), (full, small)))
        assert first
        assert second
        leads.append((first.points[0] - first.points[1] + second.points[1] - second.points[0]) / 2)
    print(f"{small} leads {full} by {interval(leads)} a deal, where n counts pairs")


def mistakes() -> None:
    """Review `medium` against `hard` both ways. A review ten times as long settles disputes."""
    tally, lost = Counter[str](), []
    for seed in range(FIRST_SEED, FIRST_SEED + REVIEWS):
        deal = played(("medium", "hard"), seed)
        both = [list(review(deal, None, budget)) for budget in (FULL_BUDGET, SMALL_BUDGET)]
        lost.append([points_lost(moments, 0) for moments in both])
        for moment, other in zip(*both, strict=True):
            if not ((full := moment.verdict) and (small := other.verdict)):
                continue
            tally["decisions"] += 1
            tally["marked by the full budget"] += full.is_mistake
            tally["marked by the small one"] += small.is_mistake
            tally["marked by both"] += full.is_mistake and small.is_mistake
            if full.is_mistake and full.loss >= 8:
                tally["of 8 points or more"] += 1
                tally["of those, marked by the small one"] += small.is_mistake
            if small.is_mistake:
                view = moment.deal.view(moment.deal.turn)
                loss = judge(view, moment.move, 10 * FULL_BUDGET.move_rollouts).loss
                tally["marked by the small one, but losing under 1.5 points"] += loss < 1.5
    for name, count in tally.items():
        print(f"{name}: {count}")
    for name, column in zip(("full", "small"), zip(*lost, strict=True), strict=True):
        print(f"medium's points lost a deal, by the {name} budget: {interval(column)}")


def _seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def _step_seconds(steps: Iterator[object]) -> Iterator[float]:
    started = time.perf_counter()
    for _ in steps:
        yield time.perf_counter() - started
        started = time.perf_counter()


def _report(name: str, seconds: Sequence[float]) -> None:
    print(
        f"{name}: mean {np.mean(seconds):.3f} s, slowest {max(seconds):.3f} s (n = {len(seconds)})"
    )


def times(rules: str = "romi", deals: int = TIMED_DEALS) -> None:
    """This part also runs in Pyodide. Every other deal could end its match, which is more work."""
    moves, hints, reviews, steps = list[float](), list[float](), [], []
    with plain_python():
        bot = bots.create(SMALL_BUDGET.expert, 1)
        for seed in range(FIRST_SEED, FIRST_SEED + deals):
            deal = played(("medium", "hard"), seed, rules=rules)
            standing = Standing(deal.rules, (80, 80) if seed % 2 else (0, 0), dealer=deal.dealer)
            views = [each.view(each.turn, standing) for each, _ in positions(deal)]
            moves += (_seconds(partial(bot.choose, view)) for view in views)
            hints += (_seconds(partial(hint, view, SMALL_BUDGET)) for view in views[::-7])
            steps += (taken := list(_step_seconds(review_in_steps(deal, standing, SMALL_BUDGET))))
            reviews.append(sum(taken))
    for name, seconds in ("move", moves), ("hint", hints), ("review", reviews), ("step", steps):
        _report(name, seconds)


def large_bonus() -> None:
    """With this bonus, every rollout is played to the end of its deal."""
    times("romi:gin_bonus=80", 2)


def uncompiled_expert() -> None:
    """The full search plays like this on a first start, until compiling is over."""
    with plain_python():
        deal, bot = played(("medium", "hard"), FIRST_SEED), bots.create("expert", 1)
        views = [each.view(each.turn) for each, _ in positions(deal)]
        _report("expert's move", [_seconds(partial(bot.choose, view)) for view in views])


def main() -> None:
    for part in (strength, mistakes, times, large_bonus, uncompiled_expert):
        if part.__name__ in sys.argv[1:] or len(sys.argv) == 1:
            part()


if __name__ == "__main__":
    main()
