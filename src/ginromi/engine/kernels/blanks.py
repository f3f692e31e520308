"""Makes the arrays of positions that the environments and training start from."""

from collections.abc import Iterable, Sequence

import numpy as np

from ginromi.game.rules import Rules
from ginromi.game.standing import Standing

from ..convert import blank, set_standing
from ..position import Position
from .positions import POSITION, Positions


def as_array(positions: Iterable[Position]) -> Positions:
    return np.frombuffer(bytearray().join(map(bytes, positions)), POSITION)


def blank_deals(rules: Iterable[Rules]) -> Positions:
    """Make a position for each set of rules, ready for a deck and `start`."""
    return as_array(map(blank, rules))


def blank_matches(rules: Sequence[Rules]) -> Positions:
    """Make a position for each set of rules, ready to deal the first deal of a match."""
    deals = blank_deals(rules)
    for at, each in enumerate(rules):
        set_standing(deals[at], Standing(each))
    return deals
