"""The shipped network against other weights, both alone: its matches won, and its lead a deal.

`python -m benchmarks.head_to_head WEIGHTS` takes about ten minutes.
"""

import sys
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
PAIRS_OF_MATCHES, PAIRS_OF_DEALS = 20_000, 50_000


def compare(one: Network, other: Network, rules: str, matches: int, deals: int) -> None:
    """Each shuffle is played twice, with the seats swapped, and `n` counts those pairs."""
    rng, played = np.random.default_rng(SEED), [Rules.parse(rules)]
    wins = paired_wins(one, other, blank_matches(played), rng.integers(2**62, size=matches))
    print(f"{rules}: wins {interval((100 * wins).tolist())} of 100 matches", flush=True)
    leads = paired_leads(one, other, blank_deals(played), rng.integers(2**62, size=1), deals)
    print(f"{rules}: leads by {interval(leads.tolist())} in a lone deal", flush=True)


def main() -> None:
    other = read_weights(Path(sys.argv[1]))
    for rules in sys.argv[2:] or ("romi", "gin"):
        compare(read_weights(SHIPPED), other, rules, PAIRS_OF_MATCHES, PAIRS_OF_DEALS)


if __name__ == "__main__":
    main()
