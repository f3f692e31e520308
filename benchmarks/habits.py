"""Gives a good bot one bad habit at a time, and checks that the coach names that habit.

It also plays each mistake out against the opponent's real hand, to see how much of the loss that
the coach claims is real. It takes about 20 minutes of one core.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from benchmarks.coach import interval
from benchmarks.rig.planted import planted_deal
from benchmarks.rig.true_deal import real_lead
from ginromi import Deal, Rules, Standing
from ginromi.coach.habits import Kind, habits
from ginromi.coach.moments import positions
from ginromi.coach.report import Decision, PlayedDeal, judge_deal

SHUFFLES = 60
RULES = {Kind.EARLY_KNOCK: "gin:gin_bonus=50,undercut_bonus=50"}
"""Under the presets, knocking at once is so seldom wrong that there is no habit to find."""


def reviewed(habit: Kind | None, seeds: range) -> Iterator[tuple[Deal, list[Decision]]]:
    rules = Rules.parse(RULES.get(habit, "romi") if habit else "romi")
    for seed in seeds:
        deal = planted_deal(habit, rules, seed)
        played = PlayedDeal(0, seed, deal, Standing(rules), 0)
        yield deal, judge_deal(played).costly


def real_loss(deal: Deal, mistake: Decision) -> float:
    position, _ = list(positions(deal))[mistake.number - 1]
    best, played = (
        real_lead(position, each, SHUFFLES, mistake.deal)
        for each in (mistake.verdict.choices[0], mistake.verdict.played)
    )
    return best - played


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--deals", type=int, default=20, help="in each run")
    parser.add_argument("--seed", type=int, default=1_000_000)
    given = parser.parse_args()
    pairs: dict[Kind, list[tuple[float, float]]] = defaultdict(list)
    for place, habit in enumerate([None, *Kind]):
        first = named = 0
        costs: list[float] = []
        for run in range(given.runs):
            start = given.seed + (place * given.runs + run) * given.deals
            deals = list(reviewed(habit, range(start, start + given.deals)))
            found = habits([decisions for _, decisions in deals])
            first += bool(found and found[0].kind is habit)
            accused = [each.kind for each in found if each.established]
            named += accused[:1] == [habit] if habit else not accused
            costs += [sum(each.loss for each in found if habit in (None, each.kind))]
            for deal, decisions in deals:
                for each in filter(lambda each: each.mistake, decisions):
                    pairs[each.kind].append((each.loss, real_loss(deal, each)))
        verdict = (
            f"first in {first}, and named first in {named}" if habit else f"cleared in {named}"
        )
        print(f"{habit}: {verdict} of {given.runs}; a deal: {interval(costs)}", flush=True)
    for kind in filter(pairs.get, Kind):
        claimed, real = np.array(pairs[kind]).T
        share = real.sum() / claimed.sum()
        error = np.std(real - share * claimed, ddof=1) / len(real) ** 0.5 / claimed.mean()
        print(
            f"{kind}: {len(real)} mistakes, claimed {claimed.mean():.1f}, real {real.mean():.1f},"
            f" which is {share:.0%} ± {1.96 * error:.0%}"
        )


if __name__ == "__main__":
    main()
