"""Numbers the moves, and lays out an observation. Users rely on both, so neither may change.

A card's index is its place in card order, from 0 for the ace of clubs to 51 for the king of spades.
"""

from enum import IntEnum

from ginromi.game.cards import DECK, HAND_SIZE
from ginromi.game.view import MOST_TURNS_WITHOUT_A_DRAW, NEVER_DRAWN

TAKE, DRAW, PASS, FIRST_DISCARD = range(4)
FIRST_KNOCK = FIRST_DISCARD + 52
ACTIONS = FIRST_KNOCK + 52

OWN_DRAW = 1 + ACTIONS
"""A history stores the seat's own draw as `OWN_DRAW` plus the card's index.

It stores any other move as 1 plus the action, and is padded with zeros.
"""
FULL_STOCK = len(DECK) - 2 * HAND_SIZE - 1
LONGEST_HISTORY = 2 + 2 * ((FULL_STOCK - NEVER_DRAWN) * MOST_TURNS_WITHOUT_A_DRAW + 1)
"""No deal has more moves than this.

The longest has two passes, the most takes that are allowed before each draw, and a last turn.
"""

# An observation has 52 numbers for each plane, then the scalars, and then the rules.
Plane = IntEnum(
    "Plane",
    "HAND DEADWOOD_AFTER TOP PILE UPCARD MY_TAKES THEIR_TAKES THEIR_DISCARDS THEIR_REFUSALS",
    start=0,
)
FIRST_SCALAR = 52 * len(Plane)
Scalar = IntEnum(
    "Scalar",
    """MY_TURN I_DEALT OPENING FIRST_DRAW PICK_UP DISCARD LAST_OFFER STOCK_COUNT KNOCK_LIMIT
    DOUBLED DEADWOOD""",
    start=FIRST_SCALAR,
)
FIRST_RULE = FIRST_SCALAR + len(Scalar)
