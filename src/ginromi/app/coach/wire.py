"""What crosses the wire for the coach. Points are for a whole deal, and pairs are by seat."""

from typing import Annotated, TypeAlias

from pydantic import Field

from ginromi.coach.grades import Grade
from ginromi.coach.habits import Kind, Trend
from ginromi.coach.level import Level
from ginromi.coach.partial_position import Assumptions
from ginromi.game.moves import Action
from ginromi.game.rules import Rules

from ..core.score import Score
from ..core.wire import (
    HistoryEntry,
    LaidOutHand,
    Model,
    Named,
    RequestModel,
    Row,
    Seat,
    Showdown,
    Text,
)
from ..table.wire import Token

MOST_MATCHES = 30
MOST_LEVEL_MATCHES = 100
LONGEST_HISTORY = 8000


class Played(Model):
    action: Action
    card: str | None
    """The card that is discarded, or for a take the card that is taken."""
    melds: list[list[str]] | None
    gin: bool
    big_gin: bool = False


class Advice(Model):
    """Says what a move is worth, and gives the facts behind that; see `coach/reasons/facts.py`."""

    move: Played
    lead: float
    error: float
    for_the_match: bool
    end: Played | None
    deadwood: int
    outs: list[str]
    wanted: float | None
    undercut: float | None
    draws_left: int


Explanation: TypeAlias = dict[str, str]
"""Says why one move is better than another, by language. `{7H}` stands for a card."""


class AskHint(RequestModel):
    position: int


class AskWarning(AskHint):
    move: Text


class BlunderWarning(Model):
    blunder: bool


class Hint(Model):
    choices: list[Advice]
    why: Explanation


class Remembered(RequestModel):
    """A position to analyse, as far as the user remembers it. Cards may be in any typed form."""

    hand: Text
    upcard: Text = ""
    top: Text = ""
    discards: Text = ""
    taken: Text = ""
    passed: Text = ""
    stock: int | Text | None = None
    score: Text = ""
    deals_played: int | Text | None = None
    rules: Text = "romi"
    took: Text = ""
    played: Text = ""
    wins: Text = ""
    history: Annotated[str, Field(max_length=LONGEST_HISTORY)] = ""
    """`wins` and `history` come from a `Replay`. A history that does not fit is left out."""


class Assumed(Model):
    """One assumption in words, by language; see `coach/assumptions.py`."""

    text: dict[str, str]
    otherwise: dict[str, str]
    field: str
    change: dict[str, str]


class Analysed(Hint):
    hand: LaidOutHand
    rules: Rules
    knock_limit: int
    assumed: Assumptions
    assumptions: list[Assumed]
    legal: list[Played]
    played: int | None
    """The move that was asked about has this index in `choices`."""
    lead_error: float | None
    """The standard error of the best move's own lead, or `None` if there was nothing to guess."""


class Judgement(Model):
    choices: list[Advice]
    """The best move comes first."""
    played: int
    """The move that was played has this index in `choices`."""
    loss: float
    error: float
    grade: Grade
    mistake: bool
    only_for_the_match: bool
    """True for a mistake that lowers the chance of winning the match, but loses no clear points."""
    why: Explanation


class Frame(Model):
    """Shows a position, and the move that was played in it."""

    hands: list[LaidOutHand]
    top: str | None
    discards: list[str]
    taken: list[str]
    """The other seat took these from the pile, and still holds them."""
    stock_count: int
    legal: list[Played]
    """The moves are listed only where a mistake was made."""
    move: HistoryEntry
    judgement: Judgement | None
    lead: float
    luck: float
    """The points that seat 0 gained by luck with this move. `lead` is seat 0's too."""
    belief: dict[str, int]
    """The other seat holds each card with this chance in percent, as far as the mover knows."""


class Replay(Model):
    rules: Rules
    rules_text: str
    totals: list[int]
    """The match stood like this before the deal."""
    wins: list[int]
    histories: list[str]
    """The deal as each seat saw it: the seat, and a word a move. See `coach/history.py`."""
    upcard: str
    knock_limit: int
    frames: list[Frame]
    showdown: Showdown | None


class Mistake(Model):
    seat: int
    frame: int
    move: Played
    best: Played
    loss: float
    grade: Grade
    mistake: bool
    only_for_the_match: bool
    kind: Kind


class TurningPoint(Model):
    """A moment that decided the deal. `coach/turning_points.py` explains the fields."""

    frame: int
    seat: int
    swing: float
    decision: Mistake | None
    drawn: str | None
    taken: str | None


class Highlight(Model):
    """A decision that stands out, for better or worse, with the hand in which it was made."""

    seat: int
    frame: int
    hand: LaidOutHand
    move: Played
    other: Played
    """The mistake that was avoided, or else the best move that was missed."""
    swing: float
    """The points between the two moves. `coach/turning_points.py` says more."""
    only_for_the_match: bool


class FirstTries(Model):
    """What a seat's level counts of a deal. `Play` in `coach/level.py` explains the fields."""

    decisions: int
    loss: float


class DealSummary(Model):
    lost: list[float]
    grades: list[dict[Grade, int]]
    """Each seat made so many decisions of each grade."""
    luck: list[float]
    turning_points: list[TurningPoint]
    slips: list[Mistake]
    """These are all the moves that lost anything."""
    best_decisions: list[Highlight] = Field(default_factory=list)
    """Each is the best move, where its rival would have been a mistake; see `rival_move.py`."""
    costliest: list[Highlight] = Field(default_factory=list)
    """Each seat's costliest decision, if it made an inaccuracy or worse."""
    first_tries: list[FirstTries]


class ReviewedDeal(Model):
    result: Row | None
    """A deal in which the match was given up has no result."""
    hints: list[int]
    """A hint was asked for at each of these frames."""
    aided: list[int]
    """These frames had a hint or a warning, or were played again after a take-back."""
    progress: float
    summary: DealSummary | None


class Overview(Score):
    players: list[Named]
    rules: Rules
    deals: list[ReviewedDeal]


class ReviewNote(Score):
    players: list[Named]
    rules_text: str
    deal_count: int
    finished: bool
    """The record goes on to the match's end, and all its deals have been reviewed."""
    table: str | None
    seat: int | None
    """If the player played this match, `table` and `seat` say where. Otherwise both are `None`."""
    lost: list[float | None] | None
    """The points a deal that each seat lost by its decisions, or `None` until that is known."""


class ListedReview(ReviewNote):
    name: str
    """The token with which this browser opens the review.

    It is the review's stored name, which works only with the player's cookie. A browser without a
    cookie gets back the key that it sent.
    """
    opened: int
    own: bool
    """The caller asked for this review, and did not only open its link."""


class ReviewKey(Model):
    key: str


class Retry(RequestModel):
    seat: Seat
    frame: int
    name: Text


class Answer(RequestModel):
    frame: int
    move: Text


class OwnMatch(RequestModel):
    key: Token
    seat: Seat


class AskHabits(RequestModel):
    matches: Annotated[list[OwnMatch], Field(max_length=MOST_MATCHES)]
    """The oldest comes first."""


class AskLevel(RequestModel):
    matches: Annotated[list[OwnMatch], Field(max_length=MOST_LEVEL_MATCHES)]
    """The oldest comes first."""


class LevelEstimate(Model):
    """The level after one deal. `Estimate` in `coach/level.py` explains the fields."""

    match: int
    """This is an index in the request's `matches`."""
    level: Level
    rating: float
    progress: float


class LevelHistory(Model):
    estimates: list[LevelEstimate]
    """The last is the player's level now. There are none until there are enough deals."""
    deals_needed: int
    fewest_deals: int
    step_up: bool
    """The last of the matches has brought the player to a level that is new and higher."""
    unreviewed: list[int]
    """The indexes of the requested matches that are not counted in full, as in `Habits`."""


class Example(Mistake):
    match: int
    """This is an index in the request's `matches`."""
    deal: int
    rules: Rules


class Habit(Model):
    """What one kind of mistake costs a player. `coach/habits.py` explains the fields."""

    kind: Kind
    loss: float
    error: float | None
    mistakes: int
    established: bool
    earlier: float | None
    later: float | None
    trend: Trend | None
    worst: list[Example]


class Habits(Model):
    deals: int
    fewest_deals: int
    unreviewed: list[int]
    """The indexes of the requested matches that are not counted in full.

    Either some of their deals are not reviewed yet, or their review could not be opened.
    """
    loss: float
    error: float | None
    habits: list[Habit]
    mistakes: list[Example]
    """These are the drills, the worst first."""
