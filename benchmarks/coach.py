"""Is the coach right? Its verdicts, the levels' losses, luck, the belief, and a review's time.

It takes about half an hour. To run only some parts: `python -m benchmarks.coach levels luck`.
"""

import random
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import count, pairwise

import numpy as np

from ginromi import Deal, Move, Rules, View, bots
from ginromi.coach.advice import MOVE_ROLLOUTS, judge
from ginromi.coach.hindsight import expected_lead, luck_of
from ginromi.coach.moments import belief_of, points_lost, positions, review

ROLLOUTS = MOVE_ROLLOUTS
FIRST_SEED = 50_000
DECISIONS = 160
DEALS_A_LEVEL = 120
BINS = (0, 0.1, 0.2, 0.3, 0.4, 0.6, 1)


def played(names: Sequence[str], seed: int, epsilon: float = 0, rules: str = "romi") -> Deal:
    """Play a deal, in which the share `epsilon` of seat 0's moves are random."""
    deal, rng = Deal.shuffled(Rules.parse(rules), seed), random.Random(seed)
    players = [bots.create(name, seed) for name in names]
    while deal.result is None:
        explores = deal.turn == 0 and rng.random() < epsilon
        view = deal.view(deal.turn)
        deal = deal.play(
            rng.choice(view.legal_moves()) if explores else players[deal.turn].choose(view)
        )
    return deal


def careless_decisions() -> Iterator[tuple[View, Move]]:
    """Yield only moves that the network would not have played, which is the harder test."""
    network = bots.create("expert", rollouts=0)
    for seed in count(FIRST_SEED):
        for position, move in positions(played(("easy", "hard"), seed, epsilon=0.2)):
            view = position.view(position.turn)
            if position.play(network.choose(view)) != position.play(move):
                yield view, move


def interval(values: Sequence[float]) -> str:
    error = float(np.std(values, ddof=1)) / len(values) ** 0.5
    return f"{np.mean(values):+.2f} ± {1.96 * error:.2f} (n = {len(values)})"


def verdicts() -> None:
    large, small = [], []
    for _, (view, move) in zip(range(DECISIONS), careless_decisions(), strict=False):
        flagged, truth = judge(view, move).is_mistake, judge(view, move, 100 * ROLLOUTS).loss
        large += [flagged] * (truth >= 8)
        small += [flagged] * (truth < 1)
    print(f"flagged {sum(large)} of {len(large)} moves that lose 8 points or more")
    print(f"flagged {sum(small)} of {len(small)} moves that lose under 1 point")


def levels() -> None:
    """Each level plays `hard` on the same shuffles. The time is for a review of both seats."""
    seconds = []
    for level in bots.LEVELS:
        lost = []
        for seed in range(FIRST_SEED, FIRST_SEED + DEALS_A_LEVEL):
            deal = played((level, "hard"), seed)
            started = time.process_time()
            lost.append(points_lost(list(review(deal)), 0))
            seconds.append(time.process_time() - started)
        print(f"{level}: points lost a deal {interval(lost)}")
    print(f"a review: mean {np.mean(seconds):.2f} s, slowest {max(seconds):.2f} s")


def luck() -> None:
    """Measure luck between unequal players, where any skill that leaked into it would show."""
    gains, leads = [], []
    for seed in range(FIRST_SEED, FIRST_SEED + 2000):
        deal = played(("easy", "hard"), seed)
        gains.append(sum(luck_of(position, move) for position, move in positions(deal)))
        leads.append(expected_lead(deal))
    print(f"easy against hard: luck {interval(gains)}, lead {interval(leads)}")
    print(f"luck's correlation with the lead: {np.corrcoef(gains, leads)[0, 1]:.2f}")


def belief() -> None:
    for opponent in ("expert:rollouts=0", "medium"):
        said, held = list[float](), list[bool]()
        for seed in range(FIRST_SEED, FIRST_SEED + 500):
            for position, _ in positions(played(("hard", opponent), seed)):
                if position.turn == 0:
                    unsure = {card: p for card, p in belief_of(position.view(0)).items() if p < 1}
                    said += unsure.values()
                    held += [card in position.hands[1] for card in unsure]
        estimates, truth = np.array(said), np.array(held)
        print(f"the belief about {opponent}: said, found, cards")
        for low, high in pairwise(BINS):
            chosen = (low <= estimates) & (estimates < high)
            print(f"  {estimates[chosen].mean():.1%}  {truth[chosen].mean():.1%}  {chosen.sum()}")


def main() -> None:
    for part in (verdicts, levels, luck, belief):
        if part.__name__ in sys.argv[1:] or len(sys.argv) == 1:
            part()


if __name__ == "__main__":
    main()
