"""What crosses the wire for practice. `practice/attempts.py` says how an exercise is named."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from ginromi.game.rules import Rules
from ginromi.practice.puzzles import Theme

from ..coach.wire import MOST_MATCHES, Explanation, OwnMatch, Played
from ..core.wire import Model, RequestModel, Text
from ..table.wire import DealView, Token

LARGEST_REQUEST = 16_000
_MOST_SCHEDULES = 100
Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_/-]{1,100}$")]


class PlayedMatch(OwnMatch):
    table: Token


class Learner(RequestModel):
    token: Token | None = None
    """A browser without a cookie makes up a random token, under which its answers are kept.

    If it is sent with a cookie, those answers become the player's.
    """
    matches: list[PlayedMatch] = Field(default=[], max_length=MOST_MATCHES)
    """The player's mistakes in these reviewed matches are exercises too."""


class AskProgress(Learner):
    scoring: Literal["debit", "difference"] = "debit"
    """The player's rules have this option, which decides the collection of puzzles."""


class AskNext(AskProgress):
    only_mistakes: bool = False
    shown: Text = ""
    """If this names an exercise, the answer is that one, so that a page can be reloaded."""


class AskExercise(Learner):
    exercise: Name


class GivenAnswer(AskExercise):
    attempt: int
    """The `attempt` of the exercise as it was shown. Only the first answer to each counts."""
    move: Text


class KeptSchedule(RequestModel):
    """One drill's schedule, as an earlier release kept it in the browser."""

    exercise: Name
    streak: Annotated[int, Field(ge=0)]
    due: Annotated[int, Field(ge=0, lt=10**13)] | None


class KeptSchedules(Learner):
    schedules: Annotated[list[KeptSchedule], Field(max_length=_MOST_SCHEDULES)]


class PlaceInReview(Model):
    key: str
    seat: int
    deal: int
    frame: int


class Solution(Model):
    right: bool
    move: Played | None
    """This is the answer that counted, or `None` if the solution is only shown."""
    answered_before: bool
    """The answer that was just sent did not count, because another had been given already."""
    best: Played
    why: Explanation
    loss: float
    """The answer is this many points worse than the best move."""
    theme: Theme | None
    difficulty: int | None
    """A puzzle has a theme and an estimated difficulty. A mistake of the player's has neither."""
    in_the_match: Played | None
    """For a mistake of the player's own, the move that they made then."""
    rating: int
    rating_change: int | None
    """Only a first answer to a puzzle changes the rating. For any other this is `None`."""
    due: int | None
    """The exercise comes back in so many seconds, or never."""


class Exercise(Model):
    """A position as its seat saw it. Nothing but `solution` gives the answer away."""

    name: str
    attempt: int
    """The player has answered it this many times before."""
    rules: Rules
    rules_text: str
    seat: int
    deal: DealView
    totals: list[int]
    """The match stood like this before the deal."""
    opponent_took: list[str]
    opponent_discarded: list[str]
    opponent_passed: list[str]
    """The opponent could have taken these, and left them: the upcard, and the seat's discards."""
    mistake_in: PlaceInReview | None
    """If this is a mistake of the player's own, it was made here."""
    rating: int
    solution: Solution | None


class NextExercise(Model):
    preset: str
    exercise: Exercise | None
    """This is `None` if nothing is new or due."""
    rating: int
    mistakes: int
    """The player's matches have so many mistakes to practise, counting those that are learnt."""
    returning: int
    first_due: int | None
    """So many exercises will come back, and the first of them in so many seconds."""


class PracticeProgress(Model):
    preset: str
    """The player's puzzles are under this preset's rules."""
    rating: int
    answered: dict[str, bool]
    """The ids of the preset's puzzles that the player has met, and if each was right at first."""
    open_mistakes: int
    """So many mistakes of the player's own are new or due."""
