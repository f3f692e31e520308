"""Works out a player's rating and schedules from their practice log."""

from collections.abc import Iterable
from typing import NamedTuple

from .attempts import Attempt, counted
from .rating import Rating
from .schedule import Schedule


class Tried(NamedTuple):
    """Says what has become of an exercise that the player has answered."""

    first: Attempt
    last: Attempt
    schedule: Schedule
    rating_change: int | None
    """The last attempt moved the rounded rating by this much, or is `None` if it was not rated."""


class Progress:
    def __init__(self, log: Iterable[Attempt] = ()) -> None:
        self.attempts: list[Attempt] = []
        """These are the attempts that count, the oldest first."""
        self.rating = Rating()
        self.tried: dict[str, Tried] = {}
        for each in counted(log):
            self.add(each)

    def add(self, attempt: Attempt) -> None:
        """Count a new attempt. Only an exercise's first one can change the rating."""
        before, change = self.tried.get(attempt.exercise), None
        if attempt.difficulty is not None and not before:
            rating = self.rating.after(attempt.difficulty, right=attempt.right)
            change, self.rating = round(rating.value) - round(self.rating.value), rating
        schedule = (before.schedule if before else Schedule()).after(attempt)
        first = before.first if before else attempt
        self.tried[attempt.exercise] = Tried(first, attempt, schedule, change)
        self.attempts.append(attempt)

    def next_number(self, exercise: str) -> int:
        """Return the `number` that the next attempt at this exercise has."""
        tried = self.tried.get(exercise)
        return tried.last.number + 1 if tried else 0

    def is_open(self, exercise: str, now: int) -> bool:
        """Tell whether the exercise waits for an answer, because it is new or is due again."""
        tried = self.tried.get(exercise)
        return not tried or tried.schedule.is_due(now)

    def returning(self, exercises: Iterable[str]) -> list[tuple[int, str]]:
        """List the exercises that will come back, each with its time, the soonest first."""
        known = (self.tried[each] for each in exercises if each in self.tried)
        return sorted(
            (each.schedule.due, each.last.exercise)
            for each in known
            if each.schedule.due is not None
        )
