"""Holds the reason why one move is better, as data. `wording.py` and the page put it in words."""

from dataclasses import dataclass, field
from enum import StrEnum

from ginromi.game.cards import Cards
from ginromi.game.moves import Move


class ReasonKind(StrEnum):
    """What makes the better move better.

    The kind also says what `figure` and `cards` mean in each move's `Side`. Below, "it" is the
    better move, and "the other" is the move that it is compared with.
    """

    ONLY_MOVE = "only_move"
    CLOSE = "close"
    NO_SIMPLE_REASON = "no_simple_reason"
    MATCH = "match"
    """It gives the better chance of winning the match."""
    GIN = "gin"
    """It goes gin at once."""
    KNOCK = "knock"
    """The knock wins with the chance `figure`. The other's `cards` would give gin next turn."""
    KNOCK_AT_ONCE = "knock_at_once"
    """Taking allows a knock now. The other's `cards` are the few draws that would allow one too."""
    LAST_CHANCE = "last_chance"
    """It knocks, and the player will not get another draw before the stock runs out."""
    UNDERCUT = "undercut"
    """The other move knocks, and is undercut with the chance `figure`."""
    LAY_OFFS = "lay_offs"
    """The `cards` are the unseen ones that could be laid off on the knock."""
    GIN_OUTS = "gin_outs"
    KNOCK_OUTS = "knock_outs"
    """The `cards` are the unseen ones that would give gin, or allow a knock, when drawn."""
    MELD = "meld"
    """The `cards` are a meld that the other move breaks or misses. The `figure` is deadwood."""
    SURE_MELD = "sure_meld"
    """Taking completes the meld in `cards`. The other's `cards` are the draws that would meld."""
    OUTS = "outs"
    """The `cards` are the unseen ones that would meld the card that is kept or taken."""
    EXTENSIONS = "extensions"
    """The card that is kept is in a meld either way, and the `cards` would extend that."""
    NO_MELD = "no_meld"
    """The card on offer makes no meld, and the `cards` are the unseen ones that would."""
    SAFETY = "safety"
    """The discard melds for the opponent with the chance `figure`. They took the `cards`."""
    SAFE_CARD = "safe_card"
    """The `figure` counts the pairs of cards with which the opponent could meld the discard."""
    DEADWOOD = "deadwood"
    """The `figure` is the deadwood left: the least possible for a take, and the mean for a draw."""


@dataclass(frozen=True, slots=True)
class Side:
    """Holds what a reason says about one of its two moves."""

    move: Move
    figure: float = 0
    cards: Cards = field(default_factory=Cards)


@dataclass(frozen=True, slots=True)
class Reason:
    kind: ReasonKind
    better: Side
    other: Side
    sure: bool = True
    """False if the better move seems well ahead, but the gap could still be sampling noise."""
