"""Holds the reason why one move is better, as data. `wording.py` puts it in words."""

from dataclasses import dataclass, field
from enum import StrEnum

from ginromi.game.cards import Cards
from ginromi.game.moves import Move


class ReasonKind(StrEnum):
    """What makes one move better than another move by the same player.

    A `Reason` holds the two moves as `better` and `other`, each with a number (`figure`) and some
    `cards`. Each kind below says what those mean. Unless it names one move, they mean the same for
    both.
    """

    ONLY_MOVE = "only_move"
    CLOSE = "close"
    """The two moves are about equally good."""
    NO_SIMPLE_REASON = "no_simple_reason"
    MATCH = "match"
    """The better move gives the better chance of winning the match.

    `better.figure` is the chance that its knock wins the match, if that is likely, and otherwise 0.
    `other.figure` is the chance that the other move's knock loses it.
    """
    GIN = "gin"
    """The better move goes gin at once."""
    KNOCK = "knock"
    """Knocking now beats playing on for gin.

    `better.figure` is the chance that the knock wins. `other.cards` would give gin next turn,
    after the discard that leaves the most such cards.
    """
    KNOCK_AT_ONCE = "knock_at_once"
    """Taking allows a knock now. A draw would allow one only if it brought one of `other.cards`.

    `better.cards` is the meld that the take makes, if any.
    """
    LAST_CHANCE = "last_chance"
    """Knocking is better, because the stock will run out before the player draws again.

    `better.figure` is the chance that the knock wins.
    """
    UNDERCUT = "undercut"
    """Playing on is better, because a knock would be undercut with the chance `other.figure`."""
    MAY_UNDERCUT = "may_undercut"
    """Playing on with `better.figure` deadwood may undercut."""
    MAY_IMPROVE = "may_improve"
    """Any of `better.cards` would leave less deadwood than now, and than a take can."""
    SKIPS_THE_DRAW = "skips_the_draw"
    """Taking the card and throwing it back avoids drawing, and keeps every other card back."""
    LAY_OFFS = "lay_offs"
    """The better knock allows fewer lay-offs. `cards` could go on it, and may be held."""
    GIN_OUTS = "gin_outs"
    KNOCK_OUTS = "knock_outs"
    """After the better move, more draws would give gin, or allow a knock. `cards` lists them."""
    MELD = "meld"
    """The better move keeps or completes the meld `better.cards`. `figure` is the deadwood left."""
    SURE_MELD = "sure_meld"
    """Taking completes the meld `better.cards`. A draw melds only if it is one of `other.cards`."""
    OUTS = "outs"
    """The better move keeps or takes a card that more unseen cards would meld with.

    For each move, `cards` lists those unseen cards. `better.held` would be in the same melds.
    `other.held` pair with the card that the better move throws, but nothing can complete them.
    `other.figure` is 1 if some draw could meld that card, if only by breaking another meld.
    Between a take and a draw, each `figure` is the number of the whole hand's outs.
    """
    ALL_OUTS = "all_outs"
    """The two moves leave different melds, and the better one more outs. `cards` lists them."""
    BREAKS_A_MELD = "breaks_a_meld"
    """The card on offer would meld, but only with cards that another meld needs."""
    NO_OUTS = "no_outs"
    """No unseen card would meld with the card that the better move throws, `better.cards`."""
    AS_NEAR_A_KNOCK = "as_near_a_knock"
    """The better discard leaves more deadwood, but no fewer `cards` that allow a knock."""
    AS_MANY_OUTS = "as_many_outs"
    """The better discard leaves no fewer outs than the other."""
    LOW_RISK = "low_risk"
    """The opponent took `better.cards`, yet the discard melds only with the chance `figure`."""
    AS_RISKY = "as_risky"
    """The other discard is about as likely to meld for the opponent. `figure` is that chance."""
    EXTENSIONS = "extensions"
    """Both moves discard from a meld, and the better one leaves a meld that is easier to extend.

    `cards` are the unseen cards that would extend the meld.
    """
    NO_MELD = "no_meld"
    """The card on offer makes no meld, while drawing any of `better.cards` would."""
    SAFETY = "safety"
    """The better discard is less likely to meld for the opponent, by the network's estimate.

    `figure` is that chance. `other.cards` are cards that the opponent took, and which could meld
    with the worse discard. `better.cards` are the better discard's neighbours in the pile.
    """
    SAFE_CARD = "safe_card"
    """The same, where the better discard is dead: all that could meld with it has been seen."""
    DEADWOOD = "deadwood"
    """The better move leaves less deadwood.

    `figure` is that deadwood: after the planned discard for a take, and on average for a draw.
    """


SAFER = frozenset({ReasonKind.SAFETY, ReasonKind.SAFE_CARD})


@dataclass(frozen=True, slots=True)
class Side:
    """Holds what a reason says about one of its two moves."""

    move: Move
    figure: float = 0
    cards: Cards = field(default_factory=Cards)
    held: Cards = field(default_factory=Cards)


@dataclass(frozen=True, slots=True)
class Reason:
    ground: ReasonKind
    better: Side
    other: Side
    sure: bool = True
    """False if the better move seems well ahead, but the gap could still be sampling noise.

    For two moves that are `CLOSE`, it is false if the noise could hide a large gap.
    """
    points: float = 0
    margin: float = 0
    """The better move is ahead by `points`, give or take `margin`."""
    also: "Reason | None" = None
    """A second reason, if it matters nearly as much."""
    aside: "Reason | None" = None
    """Why the better move also beats a third one, which would leave less deadwood."""
    despite: "Reason | None" = None
    """The best that can be said for the other move, which is that reason's `better`.

    If the other move is a take, this compares it with the hand as it is, and not with a draw,
    and counts the least deadwood that it could leave.
    """
