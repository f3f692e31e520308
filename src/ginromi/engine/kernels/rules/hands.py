"""Finds melds and deadwood. Shifts find the runs, so only the possible sets are searched."""

import numpy as np

from ..jit import helper, kernel
from ..primitives import Ints, count, leading_zeros

SUIT = (1 << 13) - 1
ACES = 1 | 1 << 16 | 1 << 32 | 1 << 48
DECK = SUIT * ACES

_HOLDINGS = np.arange(SUIT + 1)
_VALUE = sum((_HOLDINGS >> rank & 1) * min(rank + 1, 10) for rank in range(13))
_STARTS = _HOLDINGS & _HOLDINGS >> 1 & _HOLDINGS >> 2
_IN_RUNS = _STARTS | _STARTS << 1 | _STARTS << 2
# Sums of these start at 0, because Numba would take them as unsigned.
_SUIT_VALUE = np.asarray(_VALUE, np.uint8).tobytes()
_SUIT_DEADWOOD: bytes = np.asarray(_VALUE, np.uint8)[_HOLDINGS & ~_IN_RUNS].tobytes()


@helper
def value(card: int) -> int:
    return min((card & 15) + 1, 10)


@helper
def total(cards: int) -> int:
    return (
        0
        + _SUIT_VALUE[cards & SUIT]
        + _SUIT_VALUE[cards >> 16 & SUIT]
        + _SUIT_VALUE[cards >> 32 & SUIT]
        + _SUIT_VALUE[cards >> 48 & SUIT]
    )


@helper
def _outside_runs(cards: int) -> int:
    """Compute `total(cards & ~runs_in(cards))` in four look-ups."""
    return (
        0
        + _SUIT_DEADWOOD[cards & SUIT]
        + _SUIT_DEADWOOD[cards >> 16 & SUIT]
        + _SUIT_DEADWOOD[cards >> 32 & SUIT]
        + _SUIT_DEADWOOD[cards >> 48 & SUIT]
    )


@helper
def same_rank(card: int) -> int:
    """Return the other three cards of this rank."""
    return ACES << (card & 15) ^ 1 << card


@helper
def ranks_of(cards: int) -> int:
    return (cards | cards >> 16 | cards >> 32 | cards >> 48) & SUIT


@helper
def highest(cards: int) -> int:
    """Return the bit of a card of the highest rank, or 0 if there is no card."""
    column = cards & ACES << 63 - leading_zeros(ranks_of(cards) | 1)
    return column & -column


@helper
def runs_in(cards: int) -> int:
    starts = cards & cards >> 1 & cards >> 2
    return starts | starts << 1 | starts << 2


@helper
def set_ranks(cards: int) -> int:
    """Return the ranks that are held three or four times."""
    a, b, c, d = cards, cards >> 16, cards >> 32, cards >> 48
    return (a & b & (c | d) | c & d & (a | b)) & SUIT


@helper
def set_choices(cards: int) -> int:
    """Count the ways to choose which of these cards are melded as sets.

    Three of a rank give two choices: no set, or all three. Four of a rank give six: no set, all
    four, or any three.
    """
    ranks = set_ranks(cards)
    fours = count(cards & cards >> 16 & cards >> 32 & cards >> 48 & SUIT)
    return (1 << count(ranks)) * (1, 3, 9)[fours]


@helper
def chosen_sets(cards: int, choice: int) -> int:
    """Return the cards in sets under one of `set_choices`. Choice 0 has none."""
    ranks, sets = set_ranks(cards), 0
    while ranks:
        rank = ranks & -ranks
        ranks ^= rank
        column = cards & rank * ACES
        choice, digit = divmod(choice, 6) if count(column) == 4 else (choice >> 1, choice & 1)
        if digit:
            sets |= column if digit == 1 else column ^ rank << 16 * (digit - 2)
    return sets


@helper
def deadwood(cards: int) -> int:
    """Return the least deadwood of up to eleven cards."""
    in_sets = cards & set_ranks(cards) * ACES
    if not in_sets & runs_in(cards):
        return _outside_runs(cards ^ in_sets)
    return total(loose(cards))


@helper
def loose(cards: int) -> int:
    """Return the cards that a layout with the least deadwood leaves."""
    best = cards & ~(set_ranks(cards) * ACES)
    if (cards ^ best) & runs_in(cards):
        for choice in range(set_choices(cards)):
            rest = cards ^ chosen_sets(cards, choice)
            if _outside_runs(rest) < _outside_runs(best):
                best = rest
    return best & ~runs_in(best)


@helper
def loose_after_discard(cards: int) -> int:
    """Return the cards that are left unmelded after the best discard from these eleven."""
    in_sets = cards & set_ranks(cards) * ACES
    overlap = in_sets & runs_in(cards)
    best = loose(cards) if overlap else (cards ^ in_sets) & ~runs_in(cards)
    best ^= highest(best)
    if overlap:
        for choice in range(set_choices(cards)):
            rest = cards ^ chosen_sets(cards, choice)
            rest &= ~runs_in(rest)
            rest ^= highest(rest)
            if total(rest) < total(best):
                best = rest
    return best


@helper
def completers(cards: int) -> int:
    """Return the cards that would make a meld with two of these."""
    a, b, c, d = cards, cards >> 16, cards >> 32, cards >> 48
    pairs = (a & b | c & d | (a | b) & (c | d)) & SUIT
    above, under = cards << 1, cards >> 1
    return (pairs * ACES | above & cards << 2 | under & cards >> 2 | above & under) & DECK & ~cards


@helper
def extensions(sets: int, runs: int) -> int:
    """Return the cards that would directly extend these melds."""
    return (ranks_of(sets) * ACES | runs << 1 | runs >> 1) & DECK & ~(sets | runs)


@helper
def meld_extensions(melded: int) -> int:
    """Find the `extensions` without being told which cards are the sets."""
    return extensions(melded & set_ranks(melded) * ACES, runs_in(melded))


@kernel
def deadwoods(hands: Ints) -> Ints:
    result = np.empty_like(hands)
    for index in range(len(hands)):
        result[index] = deadwood(hands[index])
    return result
