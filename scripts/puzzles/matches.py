"""Plays matches between the shipped bots, to take positions from."""

from collections.abc import Iterator
from itertools import product

from ginromi import bots
from ginromi.game.deal import Deal
from ginromi.game.match import Match
from ginromi.game.rules import Rules
from ginromi.game.standing import Standing
from ginromi.practice.puzzles import PRESETS

# `easy` is left out, because its discards would not look like a club player's.
_PAIRS = list(product(("expert:rollouts=0", "hard", "medium"), ("expert:rollouts=0", "hard")))


def deals_of(preset: str, seed: int) -> Iterator[tuple[list[Deal], Standing]]:
    """Play one match. Yield each deal's positions, with the standing before that deal."""
    names = _PAIRS[seed % len(_PAIRS)]
    # Each preset has decks of its own, or the two collections would share hands.
    seed = len(PRESETS) * seed + PRESETS.index(preset)
    players = [bots.create(name, 2 * seed + seat) for seat, name in enumerate(names)]
    match = Match(Rules.preset(preset))
    while not match.result:
        match, positions = match.next_deal(seed), []
        standing = match.view(0).match
        assert standing
        while not match.deal.result:
            positions.append(match.deal)
            match = match.play(players[match.turn].choose(match.view(match.turn)))
        yield positions, standing
