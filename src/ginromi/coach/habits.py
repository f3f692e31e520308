"""Adds up a player's losses over many deals, by the kind of decision. This loads no engine."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import fsum, hypot, sqrt
from statistics import fmean, stdev
from typing import Generic, Protocol, TypeVar

FEWEST_DEALS = 10
"""Fewer deals than this say too little about a habit."""
_FEWEST_MISTAKES = 3
_LEAST_LOSS = 0.8
"""A good player's mistakes of one kind cost less than this many points a deal."""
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
    """Any change is within the noise."""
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
    kind: Kind
    loss: float
    """It costs this many points a deal."""
    error: float | None
    """This is the standard error of `loss`. A single deal has none."""
    mistakes: int
    established: bool
    """There are deals and mistakes enough to call it a habit."""
    earlier: float | None
    later: float | None
    trend: Trend | None
    """These compare the first half of the deals with the second, if there are enough."""
    worst: tuple[_Loss, ...]


def habits(deals: Sequence[Sequence[_Loss]]) -> list[Habit[_Loss]]:
    """Take each deal's losses, the oldest deal first. The costliest kind comes first."""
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
