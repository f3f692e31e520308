"""Says when an exercise comes back. A missed one returns soon, and then ever more seldom."""

from typing import NamedTuple

from .attempts import Attempt

_MINUTE = 60_000
_DAY = 24 * 60 * _MINUTE
WAITS = 5 * _MINUTE, _DAY, 7 * _DAY
"""An exercise returns after so many milliseconds, by its streak. After the last it is learnt."""


class Schedule(NamedTuple):
    """Says where one exercise stands. The default is that of one which was never missed."""

    streak: int = len(WAITS)
    """It has been answered rightly this many times since it was last missed."""
    due: int | None = None
    """It returns this many milliseconds after the epoch, or never."""

    def is_due(self, now: int) -> bool:
        return self.due is not None and self.due <= now

    def after(self, attempt: Attempt) -> "Schedule":
        """A right answer before the exercise is due changes nothing."""
        if attempt.right and not self.is_due(attempt.time):
            return self
        streak = self.streak + 1 if attempt.right else 0
        return Schedule(streak, attempt.time + WAITS[streak] if streak < len(WAITS) else None)


def attempts_behind(exercise: str, schedule: Schedule, now: int) -> list[Attempt]:
    """Make up the fewest attempts that lead to this schedule.

    Earlier releases kept only the schedule, in the browser, and not the answers.
    """
    if schedule.due is None:
        return [Attempt(now, exercise, 0, right=True)]
    waits = WAITS[: schedule.streak + 1]
    return [
        Attempt(max(schedule.due - sum(waits[number:]), 0), exercise, number, right=number > 0)
        for number in range(len(waits))
    ]
