"""Measures how much `expert` gains by searching, over playing its network's first choice.

`expert` plays matches against a network that does not search. When its search picks another move
than its own network would, both moves are played out with the real hands, over many shuffles of the
stock. The differences add up to the gain. Decisions where the two agree add no noise, so this needs
far fewer matches than a contest. The network's equity turns points into a chance of the match.

Most of the remaining noise comes from the opponent's hand. So the moves are also played out against
sampled hands, which is more precise but trusts the sampler. It takes about fifteen minutes.
"""

import argparse
import time
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import numpy as np

from ginromi import Match, Move, Rules, View, bots
from ginromi.bots.levels import Expert
from ginromi.engine import Analysis, LastMove, is_knock
from ginromi.engine.convert import NUMBER, from_deal, set_standing
from ginromi.engine.kernels.blanks import as_array
from ginromi.engine.kernels.network.weights import network_of
from ginromi.engine.network import weights
from ginromi.engine.network.weights import Weights
from ginromi.game.moves import TAKE
from ginromi.game.seats import SEATS, by_seat
from ginromi.training.contest import play_outs

from .coach import interval

FIRST_SEED = 830_000
SHUFFLES = 60


class NetworkAlone(Expert):
    def __init__(self, network: Weights) -> None:
        super().__init__(seed=0, rollouts=0)
        self.network = network

    def first_choice(self, view: View) -> LastMove:
        return next(iter(Analysis(view, for_the_match=True, weights=self.network).policy()))

    def _plan(self, view: View) -> LastMove:
        return self.first_choice(view)


class Timed:
    def __init__(self, bot: bots.Bot, seconds: list[float]) -> None:
        self._bot, self._seconds = bot, seconds

    def choose(self, view: View) -> Move | str:
        started = time.process_time()
        move = self._bot.choose(view)
        self._seconds.append(time.process_time() - started)
        return move


def turns(match: Match, players: tuple[bots.Bot, bots.Bot], seed: int) -> Iterator[Match]:
    """Yield the match before each decision, and at its end. A take and its discard are one."""
    while not match.result:
        if match.between_deals:
            match = match.next_deal(seed)
        yield match
        match = match.play(players[match.turn].choose(match.view(match.turn)))
        if match.deal.history[-1].move == TAKE:
            match = match.play(players[match.turn].choose(match.view(match.turn)))
    yield match


def gain_over(
    match: Match, compared: tuple[LastMove, LastMove], other: Weights, seed: int
) -> list[float]:
    """Return how much better the first of two moves is than the second, in three ways.

    The first two are points and the chance of winning the match, with the real hands. The third is
    the worth for the match, on the scale of points, against sampled hands.
    """
    board, view = from_deal(match.deal), match.view(match.turn)
    assert view.match
    set_standing(board, view.match)
    cards = [NUMBER[each.card if each and each.card else view.discards[-1]] for each in compared]
    moves = np.array([*zip(cards, map(is_knock, compared), strict=True)], np.int64)
    rng = np.random.default_rng([seed, len(match.deals), len(view.history)]).integers(2**62, size=1)
    networks = network_of(weights.shipped()), network_of(other)
    first, second = play_outs(*networks, as_array([board]), moves, rng, SHUFFLES)
    analysis = Analysis(view, int(rng[0]) >> 1, for_the_match=True)
    sampled = analysis.roll_out(compared, SHUFFLES, to_the_end=True)
    worths = [np.mean(each.mine) for each in sampled]
    return [*(first - second), float(worths[0] - worths[1])]


def measure(name: str, rules: str, pairs: int, other: Weights) -> None:
    """Play this many pairs of matches, and print the gains. A pair is one seed, from both seats."""
    own, opponent = NetworkAlone(weights.shipped()), NetworkAlone(other)
    gains, wins, seconds = np.zeros((pairs, 3)), np.zeros(pairs), list[float]()
    deals = decisions = overruled = 0
    for pair, seat in product(range(pairs), SEATS):
        seed = FIRST_SEED + pair
        expert: bots.Bot = Timed(bots.create(name, seed), seconds)
        *steps, last = turns(Match(Rules.parse(rules)), by_seat(seat, expert, opponent), seed)
        for match in steps:
            if match.turn != seat or len(match.deal.legal_moves()) == 1:
                continue
            made, *later = last.deals[len(match.deals) - 1].history[len(match.deal.history) :]
            move = later[0].move if made.move == TAKE else made.move
            chosen = Move(move.action, move.card) if move.card else None
            decisions += 1
            if chosen != (first := own.first_choice(match.view(seat))):
                gains[pair] += gain_over(match, (chosen, first), other, seed)
                overruled += 1
        assert last.result
        wins[pair] += 50 * (last.result.winner == seat)
        deals += len(last.deals)
    points, chances, sampled = (gains * [pairs / deals, 50, pairs / deals]).T.tolist()
    print(f"{rules}: {name} overrules {overruled / decisions:.1%} of {decisions} decisions")
    print(f"  and gains {interval(points)} points a deal, or {interval(chances)} of 100 matches.")
    print(f"  In sampled deals its gain is worth {interval(sampled)} points a deal.")
    print(f"  It won {interval(wins.tolist())} of 100 matches.")
    print(f"  A move took {1000 * np.mean(seconds):.1f} ms, and {max(seconds):.2f} s at worst.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=["romi", "gin"])
    parser.add_argument("--bot", default="expert")
    parser.add_argument("--pairs", type=int, default=80)
    parser.add_argument("--against", type=Path, default=weights.SHIPPED, help="a weights file")
    options = parser.parse_args()
    for rules in options.rules:
        measure(options.bot, rules, options.pairs, weights.load(options.against))


if __name__ == "__main__":
    main()
