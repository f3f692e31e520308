"""Defines the entries of a player's practice log. The rating and the schedule derive from it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

_STORED = re.compile(r"\d{1,13} [\w/-]{1,100} \d{1,6} [01] (-?\d{1,4}|-) [ -~]{0,100}", re.ASCII)


class Attempt(NamedTuple):
    """One answer to an exercise, which is a puzzle or a mistake of the player's own."""

    time: int
    """It was given this many milliseconds after the epoch."""
    exercise: str
    """A puzzle is `PRESET/ID`, and a mistake is `TABLE/DEAL/FRAME`."""
    number: int
    """The player had answered this exercise so many times before."""
    right: bool
    difficulty: int | None = None
    """The puzzle's difficulty at the time, if the answer counts for the rating."""
    move: str = ""
    """This is empty if the solution was only shown, or if an earlier release kept no move."""

    @property
    def is_answer(self) -> bool:
        """This is false for a worked example, which is logged as right at once, with no move."""
        return bool(self.move or self.number or not self.right)

    def __str__(self) -> str:
        """Write the line that is stored. Its form must never change."""
        difficulty = "-" if self.difficulty is None else self.difficulty
        return f"{self.time} {self.exercise} {self.number} {self.right:d} {difficulty} {self.move}"

    @classmethod
    def parse(cls, line: str) -> "Attempt":
        time, exercise, number, right, difficulty, move = line.split(" ", 5)
        rated = None if difficulty == "-" else int(difficulty)
        return cls(int(time), exercise, int(number), right == "1", rated, move)


def is_attempt(line: str) -> bool:
    """Tell whether a line from outside, such as an imported file's, is a well-formed attempt."""
    return bool(_STORED.fullmatch(line))


def counted(attempts: Iterable[Attempt]) -> list[Attempt]:
    """Sort attempts by time, and keep only the first of each exercise and number.

    So two logs merge by being joined, in either order and any number of times.
    """
    first: dict[tuple[str, int], Attempt] = {}
    for each in sorted(attempts, key=lambda each: each[:4]):
        first.setdefault((each.exercise, each.number), each)
    return list(first.values())
