"""The server, except that it deals the deck in STACKED_DECK, with seat 1 as the first dealer."""

import os

from ginromi import Cards, Shuffle
from ginromi.cli.main import main

if __name__ == "__main__":
    Shuffle.deck_and_dealer = lambda _: (Cards(os.environ["STACKED_DECK"]), 1)
    raise SystemExit(main())
