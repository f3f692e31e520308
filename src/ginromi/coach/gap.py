"""Says how far one move is ahead of another, and when that is more than noise."""

from typing import NamedTuple

CRITIC_ERROR = 1.5
"""The critic, the network that scores a rollout's last position, errs by about this many points.

More rollouts do not reduce that error, so a smaller loss is never called a mistake.
"""
_VAGUE = 8.0
_STANDARD_ERRORS = 2.0
_SMALL_GAP = 2.5
"""Moves that differ by more points than this are never called equally good, whatever the error."""


class Gap(NamedTuple):
    points: float
    error: float
    """This is the standard error of `points`."""

    @property
    def is_clear(self) -> bool:
        """Tell whether the gap is more than sampling noise and the critic's error explain."""
        return self.points - _STANDARD_ERRORS * self.error > CRITIC_ERROR

    @property
    def is_certain(self) -> bool:
        """Tell whether the gap, however small, is more than sampling noise explains."""
        return self.points > _STANDARD_ERRORS * self.error

    @property
    def is_vague(self) -> bool:
        """Tell whether the noise is so large that it could hide a bad mistake."""
        return _STANDARD_ERRORS * self.error > _VAGUE

    @property
    def is_tie(self) -> bool:
        return self.points <= max(CRITIC_ERROR, min(_STANDARD_ERRORS * self.error, _SMALL_GAP))
