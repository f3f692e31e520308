"""Moves and positions as numbers, for learning. This module alone needs no Numba.

A card's index is its place in card order, from 0 for the ace of clubs to 51 for the king of spades.
"""

TAKE, DRAW, PASS, FIRST_DISCARD = range(4)
FIRST_KNOCK = FIRST_DISCARD + 52
ACTIONS = FIRST_KNOCK + 52

OWN_DRAW = 1 + ACTIONS
"""A history has 1 + the action, or this + the card for the seat's own draw, and then zeros."""
LONGEST_HISTORY = 2 + 2 * (29 * 30 + 1)
"""Two passes, then thirty turns for each of the 29 draws, and the last offer."""

PLANES = (
    *("hand", "deadwood_after", "top", "pile", "upcard"),
    *("my_takes", "their_takes", "their_discards", "their_refusals"),
)
OF_THE_DEAL = (
    *("my_turn", "i_dealt", "opening", "first_draw", "pick_up", "discard", "last_offer"),
    *("stock_count", "knock_limit", "doubled", "deadwood"),
)
FIRST_NUMBER = 52 * len(PLANES)
FIRST_OF_THE_RULES = FIRST_NUMBER + len(OF_THE_DEAL)
