"""Checks the coach's verdicts, its measure of luck, and its estimate of the opponent's hand.

It takes about ten minutes. To run only some parts, name them: `python -m benchmarks.coach luck`.
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice, pairwise

import numpy as np

from ginromi import Deal, Move, Rules, Standing, View, bots
from ginromi.arena.statistics import Ratio
from ginromi.coach.advice import Verdict, advise, judge
from ginromi.coach.analysis import analyse
from ginromi.coach.hindsight import expected_lead, luck_of
from ginromi.coach.moments import belief_of, positions
from ginromi.coach.partial_position import PartialPosition
from ginromi.coach.reasons.facts import first_move
from ginromi.engine import Analysis, LastMove, last_moves

FIRST_SEED = 50_000
PRESETS = ("romi", "gin", "oklahoma")
BINS = (0, 0.1, 0.2, 0.3, 0.4, 0.6, 1)


def played(names: Sequence[str], seed: int, epsilon: float = 0, rules: str = "romi") -> Deal:
    """Play a deal between two bots. Each of seat 0's moves is random with the chance `epsilon`."""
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
    """Yield moves that the network would not have played. Its own are too easy to judge."""
    network = bots.create("expert", rollouts=0)
    for seed in count(FIRST_SEED):
        for position, move in positions(played(("easy", "hard"), seed, epsilon=0.2)):
            view = position.view(position.turn)
            if position.play(network.choose(view)) != position.play(move):
                yield view, move


def interval(values: Sequence[float]) -> str:
    """Write the mean with its 95% interval."""
    error = float(np.std(values, ddof=1)) / len(values) ** 0.5
    return f"{np.mean(values):+.2f} ± {1.96 * error:.2f} (n = {len(values)})"


def proportion(flags: Sequence[bool]) -> str:
    """Write how many of the flags are set, with the 95% interval of their share."""
    ratio = Ratio()
    for flag in flags:
        ratio.add(flag, 1)
    low, high = ratio.proportion_interval() or (0, 1)
    return f"{sum(flags)} of {len(flags)} ({low:.0%} to {high:.0%})"


def true_loss(view: View, move: Move) -> float:
    """Measure a move's loss by brute force, with none of the coach's search.

    Every legal move is played out 200 times, the best four and the move itself 1,000 times more,
    and the winner is then compared with the move in 2,000 new deals.
    """
    analysis = Analysis(view, seed=1)

    def leads(moves: Sequence[LastMove], samples: int) -> dict[LastMove, float]:
        means = (float(np.mean(each.leads)) for each in analysis.roll_out(moves, samples))
        return dict(sorted(zip(moves, means, strict=True), key=lambda each: -each[1]))

    ranked = list(leads(last_moves(view), 200))
    own = [each for each in ranked if first_move(view, each) == move][:2] or [move]
    ranked = list(leads(list(dict.fromkeys([*ranked[:4], *own])), 1000))
    best, played = ranked[0], next(each for each in ranked if each in own)
    if best == played:
        return 0.0
    last = leads([best, played], 2000)
    return last[best] - last[played]


def ordinary_views(seed: int, late: bool = False) -> Iterator[View]:
    """Yield one decision of each deal, under three presets. A `late` one has 14 cards or fewer."""
    for deal_seed in count(seed):
        deal = played(("hard", "hard"), deal_seed, rules=PRESETS[deal_seed % 3])
        views = [position.view(position.turn) for position, _ in positions(deal)]
        views = [view for view in views if len(view.legal_moves()) > 1]
        if late:
            views = [view for view in views if view.stock_count <= 14 and len(view.hand) > 10]
        if views:
            yield random.Random(deal_seed).choice(views)


def best_moves(decisions: int = 300) -> None:
    """Find how much the coach's best move loses, against a search of all moves by brute force."""
    for late in (False, True):
        views = islice(ordinary_views(FIRST_SEED, late), decisions)
        losses = [true_loss(view, advise(view).choices[0].move) for view in views]
        print(f"{'late discards' if late else 'any decision'}: it loses {interval(losses)} points,")
        print(f"  and 3 points or more in {proportion([each >= 3 for each in losses])}")


def agreement(decisions: int = 500) -> None:
    """Count the positions in which one part of the coach calls another's best move a mistake.

    A quarter of the positions are near the match's end. A drill is judged as a review is, and the
    analyser is given the position as the review's link has it.
    """
    agreed = []
    for number, seen in enumerate(islice(ordinary_views(FIRST_SEED), decisions)):
        rng = random.Random(number)
        totals = (0, 0) if number % 4 else (rng.randrange(60, 100), rng.randrange(100))
        view = replace(seen, match=Standing(seen.rules, totals, 5 * any(totals), seen.dealer))
        review = judge(view, rng.choice(view.legal_moves()))
        analysed = analyse(PartialPosition.from_view(view))
        best = {each.choices[0].move for each in (advise(view), review, analysed)}
        asked = [analyse(PartialPosition.from_view(view, move)) for move in best]
        judged = [judge(view, move) for move in best]
        judged += [Verdict(view, each.choices, each.played) for each in asked if each.played]
        agreed.append(not any(each.is_mistake for each in judged))
    print(f"no best move is called a mistake in {proportion(agreed)}")


def verdicts(decisions: int = 120) -> None:
    """Compare a review's verdicts with the losses that far more rollouts find."""
    large, small = [], []
    for _, (view, move) in zip(range(decisions), careless_decisions(), strict=False):
        marked, loss = judge(view, move).is_mistake, true_loss(view, move)
        large += [marked] * (loss >= 8)
        small += [marked] * (loss < 1)
    print(f"marked as mistakes, of the moves that lose 8 points or more: {proportion(large)}")
    print(f"marked as mistakes, of the moves that lose under 1 point: {proportion(small)}")


def luck(deals: int = 2000) -> None:
    """Measure luck between unequal players. It should average 0, unless skill leaks into it."""
    gains, leads = [], []
    for seed in range(FIRST_SEED, FIRST_SEED + deals):
        deal = played(("easy", "hard"), seed)
        gains.append(sum(luck_of(position, move) for position, move in positions(deal)))
        leads.append(expected_lead(deal))
    print(f"easy against hard: luck {interval(gains)}, lead {interval(leads)}")
    print(f"luck's correlation with the lead: {np.corrcoef(gains, leads)[0, 1]:.2f}")


def belief(deals: int = 500) -> None:
    """Compare the estimated chance that the opponent holds a card with how often they do."""
    for opponent in ("expert:rollouts=0", "medium"):
        said, held = list[float](), list[bool]()
        for seed in range(FIRST_SEED, FIRST_SEED + deals):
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
    parts = {part.__name__: part for part in (best_moves, agreement, verdicts, luck, belief)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--size", type=int, help="the deals of each part, or the decisions")
    given = parser.parse_args()
    if unknown := [name for name in given.parts if name not in parts]:
        parser.error(f"there is no part {unknown[0]}")
    for name in given.parts or parts:
        parts[name](*([given.size] if given.size else []))


if __name__ == "__main__":
    main()
