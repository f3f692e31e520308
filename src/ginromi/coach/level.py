"""Tells which of the bots' levels a player's decisions are like, over their recent deals.

The level follows from the deals alone, so nothing is stored, and every device agrees. It does not
import the engine, so it is quick to load.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from math import ceil, fsum, sqrt
from typing import NamedTuple

from .level_thresholds import THRESHOLDS

FEWEST_DEALS = 15
RECENT_DEALS = 50
"""The level goes by this many of the latest deals."""
_REMEMBERED_DEALS = 100
"""A level that was held within this many deals is only won back, which is no step up."""
_DECISIONS_A_DEAL = 6
"""The deals must have this many decisions on average, or hints and resignations left too few."""
_LARGEST_LOSS = 4.0
"""A decision counts as losing at most this many points. A stored review holds the capped sum."""
_MARGIN = 0.25
"""A level changes only once the rating is this far into another, as a share of that one's width."""


class Level(StrEnum):
    BEGINNER = "beginner"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


LEVELS = tuple(Level)


class Play(NamedTuple):
    """One seat's first tries in one deal: how many there were, and their capped losses in all."""

    decisions: int
    loss: float

    @classmethod
    def of(cls, losses: Sequence[float], *, doubled: bool) -> "Play":
        """Cap each loss, since the size of a blunder is mostly the luck of the position."""
        capped = (min(loss / (1 + doubled), _LARGEST_LOSS) for loss in losses)
        return cls(len(losses), round(fsum(capped), 2))


class Estimate(NamedTuple):
    """The level after one deal."""

    deal: int
    """This is the deal's index among those given."""
    level: Level
    rating: float
    """Places the play on a scale from 0 to 5, on which each level is 1 wide."""

    @property
    def progress(self) -> float:
        """Give how far it is from dropping a level, at 0, to rising one, at 1."""
        rank = LEVELS.index(self.level)
        low, high = max(rank - _MARGIN, 0), min(rank + 1 + _MARGIN, len(LEVELS))
        return (self.rating - low) / (high - low)


def estimates(deals: Sequence[Play]) -> list[Estimate]:
    """Give the level after each deal, from the first at which there are enough.

    The oldest deal comes first. One without any decision is passed over.
    """
    found: list[Estimate] = []
    recent: list[Play] = []
    for index, deal in enumerate(deals):
        if not deal.decisions:
            continue
        recent = [*recent, deal][-RECENT_DEALS:]
        if found or not deals_needed(recent):
            rating = rating_of(loss_a_decision(recent))
            found.append(Estimate(index, _level_at(rating, found[-1] if found else None), rating))
    return found


def deals_needed(deals: Sequence[Play]) -> int:
    """Count the deals that are still to be played before there is a level."""
    counts = [each.decisions for each in deals if each.decisions][-RECENT_DEALS:]
    lacking = ceil(FEWEST_DEALS - sum(counts) / _DECISIONS_A_DEAL)
    return max(FEWEST_DEALS - len(counts), lacking, 0)


def is_step_up(history: Sequence[Estimate], first_deal: int) -> bool:
    """Tell whether the deals from this index on have ended at a level that is new and higher."""
    before = [each.level for each in history if each.deal < first_deal][-_REMEMBERED_DEALS:]
    return bool(before) and LEVELS.index(history[-1].level) > max(map(LEVELS.index, before))


def loss_a_decision(deals: Iterable[Play]) -> float:
    decisions, losses = zip(*deals, strict=True)
    return fsum(losses) / fsum(decisions)


def rating_of(loss: float) -> float:
    """Turn a loss a decision into a rating, which is a whole number at each threshold.

    In between it follows the loss's square root, whose noise is about the same at every level.
    """
    # The scale ends where no decision loses anything, and begins at twice a beginner's least loss.
    edges = [sqrt(each) for each in (2 * THRESHOLDS[0], *THRESHOLDS, 0)]
    for rank in reversed(range(len(LEVELS))):
        if sqrt(loss) <= edges[rank]:
            return rank + (edges[rank] - sqrt(loss)) / (edges[rank] - edges[rank + 1])
    return 0.0


def _level_at(rating: float, last: Estimate | None) -> Level:
    if last and -_MARGIN <= rating - LEVELS.index(last.level) <= 1 + _MARGIN:
        return last.level
    return LEVELS[min(int(rating), len(LEVELS) - 1)]
