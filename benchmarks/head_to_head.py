"""Plays the shipped network against other weights, such as newly trained ones. Neither searches.

It prints the shipped network's share of matches won, and its lead a deal.
`python -m benchmarks.head_to_head WEIGHTS` takes about ten minutes.
"""

import argparse
from pathlib import Path

import numpy as np

from ginromi.engine.kernels.blanks import blank_deals, blank_matches
from ginromi.engine.kernels.network.policy import Network
from ginromi.engine.network.weights import SHIPPED
from ginromi.game.rules import Rules
from ginromi.training.contest import paired_leads, paired_wins
from ginromi.training.run import read_weights

from .coach import interval

SEED = 870_000


def compare(one: Network, other: Network, rules: str, matches: int, deals: int) -> None:
    """Play this many pairs of matches and of deals. A pair is one shuffle, from both seats."""
    rng, played = np.random.default_rng(SEED), [Rules.parse(rules)]
    wins = paired_wins(one, other, blank_matches(played), rng.integers(2**62, size=matches))
    print(f"{rules}: wins {interval((100 * wins).tolist())} of 100 matches", flush=True)
    leads = paired_leads(one, other, blank_deals(played), rng.integers(2**62, size=1), deals)
    print(f"{rules}: leads by {interval(leads.tolist())} in a lone deal", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    parser.add_argument("rules", nargs="*", default=["romi", "gin"])
    parser.add_argument("--match-pairs", type=int, default=20_000)
    parser.add_argument("--deal-pairs", type=int, default=50_000)
    given = parser.parse_args()
    shipped, other = read_weights(SHIPPED), read_weights(given.weights)
    for rules in given.rules:
        compare(shipped, other, rules, given.match_pairs, given.deal_pairs)


if __name__ == "__main__":
    main()
