"""A reason is data. `wording.py` and the page put it into a sentence."""

from dataclasses import dataclass, field
from enum import StrEnum

from ginromi.game.cards import Cards
from ginromi.game.moves import Move


class ReasonKind(StrEnum):
    """Names the difference that decides, and so says what a reason's figures mean."""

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
    """The take allows a knock, and of the unseen cards only the other's `cards` would."""
    LAST_CHANCE = "last_chance"
    """The player will not draw again."""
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
    """The take completes the `cards`, and of the unseen cards only the other's would meld."""
    OUTS = "outs"
    """The `cards` are the unseen ones that would meld the card that is kept or taken."""
    EXTENSIONS = "extensions"
    """The card that is kept is in a meld either way, and the `cards` would extend that."""
    NO_MELD = "no_meld"
    """The card on offer makes no meld, and the `cards` are the unseen ones that would."""
    SAFETY = "safety"
    """The discard melds for the opponent with the chance `figure`. They took the `cards`."""
    SAFE_CARD = "safe_card"
    """The `figure` counts the pairs that the opponent may hold, and meld the discard with."""
    DEADWOOD = "deadwood"
    """The `figure` is the deadwood left: after a take the least, and after a draw its mean."""


@dataclass(frozen=True, slots=True)
class Side:
    """Holds what a reason says about one of its two moves."""

    move: Move
    figure: float = 0
    cards: Cards = field(default_factory=Cards)


@dataclass(frozen=True, slots=True)
class Reason:
    ground: ReasonKind
    better: Side
    other: Side
    sure: bool = True
    """Otherwise the gap between the moves is large, but so is its noise."""
