"""What a copy of the shipped network gains by training against it, while it stays as it is.

That is a lower bound on how far it can be exploited. `python -m benchmarks.best_response [ROUNDS]`
takes about ten minutes.
"""

import sys

from ginromi.engine.network.weights import SHIPPED
from ginromi.training.run import best_response, read_weights

from .head_to_head import compare

SEED, ROUNDS = 820_000, 300
PAIRS_OF_MATCHES, PAIRS_OF_DEALS = 5000, 20_000


def main() -> None:
    shipped = read_weights(SHIPPED)
    response = best_response(shipped, int(sys.argv[1]) if sys.argv[1:] else ROUNDS, SEED)
    for rules in ("romi", "gin"):
        compare(response, shipped, rules, PAIRS_OF_MATCHES, PAIRS_OF_DEALS)


if __name__ == "__main__":
    main()
