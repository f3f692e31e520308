"""Trains a copy of the shipped network to beat the original, and then plays the two.

What the copy gains is a lower bound on how far the network can be exploited. It takes about ten
minutes.
"""

import argparse

from ginromi.engine.network.weights import SHIPPED
from ginromi.training.run import best_response, read_weights

from .head_to_head import compare

SEED = 820_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=300)
    parser.add_argument("--match-pairs", type=int, default=5000)
    parser.add_argument("--deal-pairs", type=int, default=20_000)
    given = parser.parse_args()
    shipped = read_weights(SHIPPED)
    response = best_response(shipped, given.rounds, SEED)
    for rules in ("romi", "gin"):
        compare(response, shipped, rules, given.match_pairs, given.deal_pairs)


if __name__ == "__main__":
    main()
