"""Names every input of the network. Its sizes follow from here, so a change needs new weights.

Dense features are floats. The code that computes one scales it to a size near 1. The files
named here are in `kernels/network/`. An out is an unseen card that would make or extend a meld.
"""

from enum import IntEnum

from ..position import STAKES as STAKES

ROWS = 11
"""A decision has a row for each card that might be discarded, and two moves for each row."""
ILLEGAL = -1e4
"""A move that is not to be played gets about this logit."""
LARGEST_BONUS = 50
"""Training has no larger bonus, so a larger one is shown to the network as this."""
SPARSE_WIDTH = 32
"""The hidden layer of each sparse network is this wide."""
DENSE_BLOCK = 48
"""A dense layer's width is a multiple of this."""

HELD, LOOSE, THROWN_NEXT, WANTED, FITS, FINISHES, HEADS = range(7)
"""These number the belief's outputs, of which there are `HEADS`.

For a card outside the mover's hand, the first three are the chances that the opponent holds it,
holds it unmelded, and discards it next. For a card of the mover's, the others are the chances that
it would make a meld for the opponent, extend one of their melds, and let them knock.
"""

# Of the ten cards that a move keeps; see `hand_features.py`.
Hand = IntEnum(
    "Hand",
    """DEADWOOD CAPPED_DEADWOOD LOOSE_CARDS HIGHEST_LOOSE SWAP_GAIN CAN_KNOCK OVER_LIMIT
    CARDS_TO_SHED ROOM_LEFT KEEPS_LOOSE SHED_OUTS KNOCK_NEXT
    MELD_GAIN OUTS NEW_MELDS DRAW_TO_GIN DRAW_TO_KNOCK NEAR_GIN OUTS_THEY_HOLD FOLLOW_UPS
    TAKE_GAIN TAKE_OUTS TAKE_TO_KNOCK TWO_TO_KNOCK TWO_TO_GIN LATER_OUTS EXTENSIONS
    DEAD_CARDS DEAD_VALUE PAIR_OUTS BEST_OUTS LIKELY_LEFT FAR_MELDS LAY_OFFS DANGER LOW_CARDS""",
    start=0,
)
# Of the card that a move discards; see `decision.py`.
Discard = IntEnum(
    "Discard",
    """VALUE WANTED WANTED_VALUE FITS RANK_HELD SIDES_HELD MELDS_KNOWN WAS_TAKEN RANK_KEPT
    SIDES_KEPT DECLINES MIDDLE_RANK TAKEN_LOOSE TAKEN_VALUE FINISHES NEAR_LOOSE SET_BAIT RUN_BAIT
    LAY_OFF_VALUE LAY_OFFS""",
    start=0,
)
# Of the deal so far and its rules; see `decision.py`.
Game = IntEnum(
    "Game",
    """DRAWS CAPPED_DRAWS LATENESS LAST_DRAW STOCK_CLOSED THEIR_DEADWOOD THEIR_CAPPED_DEADWOOD
    THEIR_LOOSE THEIR_TAKES MY_TAKES LAST_DISCARD SECOND_LAST THIRD_LAST LIMIT GIN_ONLY DEBIT
    KNOCK_BONUS GIN_BONUS UNDERCUT_BONUS LAST_OFFER OPENING ON_OFFER STALLED KNOWN_VALUE
    FINISHERS_HELD""",
    start=0,
)
# Of what the deadwood that a move leaves means for the match; see `decision.py`.
Exposure = IntEnum("Exposure", "THEIR_KNOCK THEIR_GIN NARROW_KNOCK WIDE_KNOCK", start=0)
# Of the match, followed by each seat's stakes; see `stakes.py`.
Match = IntEnum("Match", "MY_REACH THEIR_REACH LAST_DEAL", start=0)
MARGINS = (1, 6, 14, 26, 45)
KNOCK, GIN, UNDERCUT = range(0, STAKES, len(MARGINS))
"""These are offsets into a seat's stakes; see `stakes.py`.

There is a stake for a knock that wins by each of `MARGINS` points of deadwood, the same for a gin,
and one for an undercut.
"""
# Of a move, with both hands known; see `critic.py`.
Oracle = IntEnum(
    "Oracle",
    """THEIR_GAIN THEY_KNOCK THEY_GO_GIN THEY_MELD STOCK_OUTS OUTS_THEY_HOLD LOOSE_OUTS
    THEIR_OUTS_HELD HIGHEST_WANTED MY_LAY_OFFS THEIR_LAY_OFFS KNOCK_REWARD
    KNOCK_STAKE GIN_STAKE""",
    start=0,
)

# Of a standing, followed by each seat's `Race`, and of its rules; see `equity.py`.
Score = IntEnum("Score", "LEAD LEAD_BY_TARGET LEAD_BY_DEALS HASTE LAST_DEAL", start=0)
Race = IntEnum(
    "Race", "TO_GO FAR NEAR VERY_NEAR ONE_GIN ONE_KNOCK TWO_KNOCKS THREE_KNOCKS", start=0
)
MatchRules = IntEnum(
    "MatchRules",
    """DEBIT CARD_POINTS KNOCK_BONUS GIN_BONUS UNDERCUT_BONUS BIG_GIN LIMIT UPCARD_LIMIT
    SPADES_DOUBLE LOSER_DEALS""",
    start=0,
)

HAND_FEATURES = len(Hand)
FIRST_EXPOSURE = HAND_FEATURES + len(Discard)
ROW_FEATURES = FIRST_EXPOSURE + len(Exposure)
FIRST_OF_THE_MATCH = HAND_FEATURES + len(Game)
MATCH_FEATURES = len(Match) + 2 * STAKES
CONTEXT_FEATURES = FIRST_OF_THE_MATCH + MATCH_FEATURES
CRITIC_FEATURES = ROW_FEATURES + len(Oracle)
SCORE_FEATURES, RACE_FEATURES = len(Score), len(Race)
STANDING_FEATURES = SCORE_FEATURES + 2 * RACE_FEATURES


class _Layout:
    """Allocates the rows of a `SparseNet`'s table to features.

    `add` returns a feature's first row, and the row for a value is that plus the value. An input
    lists its rows in the order in which the features were added.
    """

    def __init__(self, slots: int = 0, rows: int = 0) -> None:
        self.slots, self.rows = slots, rows

    def add(self, rows: int, slots: int = 1) -> int:
        self.slots += slots
        self.rows += rows
        return self.rows - rows


# Of the public moves, for all three sparse networks; see `sparse_features.py`.
BELIEF = _Layout()
STAGE = BELIEF.add(16)
TAKES = BELIEF.add(6)
RECENT_VALUES = BELIEF.add(33, slots=3)
RULES = BELIEF.add(22)
UNSEEN = BELIEF.add(21)
DEAL_SLOTS = BELIEF.slots
# Of one card, for the belief and the hand sampler.
SIDES = BELIEF.add(49, slots=2)
NEIGHBOURS = BELIEF.add(49)
THIRD_NEIGHBOURS = BELIEF.add(49)
REFUSED_NEAR = BELIEF.add(27)
SAME_RANK = BELIEF.add(64)
RANK = BELIEF.add(13)
STATE = BELIEF.add(14)
NEAR_RECENT = BELIEF.add(36, slots=3)
NEAR_MY_TAKES = BELIEF.add(54)
BELIEF_SLOTS = BELIEF.slots - DEAL_SLOTS

# Of what one more card makes of a partly sampled hand; see `hand_sampler.py`.
SAMPLER = _Layout(BELIEF.slots, BELIEF.rows)
MELDING = SAMPLER.add(120)
LOOSE_SO_FAR = SAMPLER.add(110)
DEADWOOD_SO_FAR = SAMPLER.add(45)
SAMPLER_SLOTS = SAMPLER.slots - DEAL_SLOTS

# Of a whole hand; see `discriminator.py`.
DISCRIMINATOR = _Layout(DEAL_SLOTS, BELIEF.rows)
DEADWOOD = DISCRIMINATOR.add(32)
LOOSE_CARDS = DISCRIMINATOR.add(11)
COULD_KNOCK = DISCRIMINATOR.add(4)
HIGHEST_LOOSE = DISCRIMINATOR.add(33)
OUTS = DISCRIMINATOR.add(12)
THROWN_OUTS = DISCRIMINATOR.add(4)
REFUSED_OUTS = DISCRIMINATOR.add(4)
TAKEN_LOOSE = DISCRIMINATOR.add(4)
LOW_CARDS = DISCRIMINATOR.add(8)
DISCRIMINATOR_SLOTS = DISCRIMINATOR.slots - DEAL_SLOTS
