"""Draws random numbers by SplitMix64, whose state is one integer that the caller owns."""

from ..arrays import Ints

STEP, FIRST, SECOND = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
_WORD = 2**64


def uniform(state: Ints) -> float:
    """Return the next number from 0 up to 1."""
    mixed = (int(state[0]) + STEP) % _WORD
    state[0] = mixed - _WORD * (mixed >> 63)
    mixed = (mixed ^ mixed >> 30) * FIRST % _WORD
    mixed = (mixed ^ mixed >> 27) * SECOND % _WORD
    return ((mixed ^ mixed >> 31) >> 11) / 2.0**53
