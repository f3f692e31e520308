"""Adds up the points that a player's decisions lost over many deals, by the kind of mistake.

It does not import the engine, so it is quick to load.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import fsum, hypot, sqrt
from statistics import fmean, stdev
from typing import Generic, Protocol, TypeVar

FEWEST_DEALS = 10
"""No habit is named from fewer deals than this, and no trend from fewer than twice as many."""
_FEWEST_MISTAKES = 3
_LEAST_LOSS = 0.8
"""A habit must cost at least this many points a deal. Even a good player loses a little."""
_STANDARD_ERRORS = 2.0
_EXAMPLES = 3


class Kind(StrEnum):
    MISSED_TAKE = "missed_take"
    POOR_TAKE = "poor_take"
    RISKY_DISCARD = "risky_discard"
    POOR_DISCARD = "poor_discard"
    MISSED_KNOCK = "missed_knock"
    EARLY_KNOCK = "early_knock"


class Trend(StrEnum):
    IMPROVING = "improving"
    STEADY = "steady"
    """The change, if any, is small enough to be chance."""
    WORSENING = "worsening"


class Loss(Protocol):
    """A decision that lost points."""

    @property
    def kind(self) -> Kind: ...
    @property
    def loss(self) -> float: ...
    @property
    def mistake(self) -> bool: ...


_Loss = TypeVar("_Loss", bound=Loss)


@dataclass(frozen=True, slots=True)
class Habit(Generic[_Loss]):
    """What one kind of mistake costs a player. It is shown as a habit only if `established`."""

    kind: Kind
    loss: float
    """It costs this many points a deal."""
    error: float | None
    """The standard error of `loss`, or `None` if there is only one deal."""
    mistakes: int
    established: bool
    """There are deals and mistakes enough to call it a habit."""
    earlier: float | None
    later: float | None
    trend: Trend | None
    """`earlier` and `later` are the loss a deal in the first and the second half of the deals.

    `trend` compares the two. All three are `None` if there are too few deals.
    """
    worst: tuple[_Loss, ...]


def habits(deals: Sequence[Sequence[_Loss]]) -> list[Habit[_Loss]]:
    """Sum up each kind of mistake that lost any points, and return the costliest first.

    `deals` holds the losing decisions of each deal, with the oldest deal first.
    """
    found = [_habit(kind, deals) for kind in Kind] if deals else []
    return sorted((each for each in found if each.loss), key=lambda each: -each.loss)


def mean_loss(deals: Sequence[Sequence[Loss]]) -> tuple[float, float | None]:
    """Return the points lost a deal, and their standard error."""
    totals = [fsum(each.loss for each in deal) for deal in deals]
    error = stdev(totals) / sqrt(len(totals)) if len(totals) > 1 else None
    return fmean(totals or [0]), error


def worst_mistakes(deals: Sequence[Sequence[_Loss]]) -> list[_Loss]:
    mistakes = [each for deal in deals for each in deal if each.mistake]
    return sorted(mistakes, key=lambda each: -each.loss)


def _habit(kind: Kind, all_deals: Sequence[Sequence[_Loss]]) -> Habit[_Loss]:
    deals = [[each for each in deal if each.kind == kind] for deal in all_deals]
    (loss, error), worst = mean_loss(deals), worst_mistakes(deals)
    enough, half = len(deals) >= FEWEST_DEALS, len(deals) // 2
    # Noise alone makes small losses, so only clear mistakes can establish a habit.
    clear, noise = mean_loss([[each for each in deal if each.mistake] for deal in deals])
    established = enough and len(worst) >= _FEWEST_MISTAKES and clear - (noise or 0) >= _LEAST_LOSS
    earlier = later = trend = None
    if half >= FEWEST_DEALS:
        (earlier, one), (later, other) = mean_loss(deals[:half]), mean_loss(deals[half:])
        changed = abs(later - earlier) > _STANDARD_ERRORS * hypot(one or 0, other or 0)
        trend = (Trend.IMPROVING, Trend.WORSENING)[later > earlier] if changed else Trend.STEADY
    examples = tuple(worst[:_EXAMPLES])
    return Habit(kind, loss, error, len(worst), established, earlier, later, trend, examples)
