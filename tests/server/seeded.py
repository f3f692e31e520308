"""The server with repeatable shuffle secrets, so that a test meets the same cards every time.

SIGUSR1 starts them again. With STACKED_DECK it also cheats: it deals that deck, and seat 1 deals
first.
"""

import os
import random
import signal

from ginromi import Cards, Shuffle
from ginromi.cli.main import main
from ginromi.game import shuffle

if __name__ == "__main__":
    rng = random.Random(1)
    signal.signal(signal.SIGUSR1, lambda *_: rng.seed(1))
    shuffle._fresh_bytes = lambda *_: rng.randbytes(32)
    if deck := os.environ.get("STACKED_DECK"):
        Shuffle.deck_and_dealer = lambda _: (Cards(deck), 1)
    raise SystemExit(main())
