"""What crosses the wire for the coach. Points are for a whole deal, and pairs are by seat."""

from typing import Annotated

from pydantic import Field

from ginromi.coach.habits import Kind, Trend
from ginromi.coach.partial_position import Assumptions
from ginromi.coach.reasons.reason import ReasonKind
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
from ..table.wire import Snapshot, Token

MOST_MATCHES = 30


class Played(Model):
    action: Action
    card: str | None
    """A take names the card on offer."""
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
    shown: list[str]
    undercut: float | None
    draws_left: int


class Side(Model):
    move: Played
    figure: float
    cards: list[str]


class Explanation(Model):
    """Sets the better move against the other; see `coach/reasons/reason.py`."""

    ground: ReasonKind
    better: Side
    other: Side
    sure: bool


class AskHint(RequestModel):
    position: int


class Hint(Model):
    choices: list[Advice]
    why: Explanation


class Remembered(RequestModel):
    """Holds what is remembered of a position. Cards are written as people type them."""

    hand: Text
    upcard: Text
    top: Text = ""
    discards: Text = ""
    taken: Text = ""
    stock: int | None = None
    rules: Text = "romi"
    took: Text = ""
    played: Text = ""


class Analysed(Hint):
    hand: LaidOutHand
    rules: Rules
    knock_limit: int
    assumed: Assumptions
    legal: list[Played]
    played: int | None
    """The move that was asked about has this index in `choices`."""


class Judgement(Model):
    choices: list[Advice]
    """The best move comes first."""
    played: int
    """The move that was played has this index in `choices`."""
    loss: float
    error: float
    mistake: bool
    only_for_the_match: bool
    """The mistake is not in points, but in the chance of winning the match."""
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
    """The moves are listed only where a mistake was made, for its drill."""
    move: HistoryEntry
    judgement: Judgement | None
    lead: float
    luck: float
    """The lead and the luck are both seat 0's."""
    belief: dict[str, int]
    """The other seat holds each card with this chance in percent, as far as the mover knows."""


class Replay(Model):
    rules: Rules
    rules_text: str
    totals: list[int]
    """The match stood like this before the deal."""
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
    mistake: bool
    kind: Kind


class DealSummary(Model):
    lost: list[float]
    mistakes: list[int]
    luck: list[float]
    costliest: list[Mistake]
    """Each seat has up to three moves here."""
    slips: list[Mistake]
    """These are all the moves that lost anything."""


class ReviewedDeal(Model):
    result: Row | None
    """A deal in which the match was given up has no result."""
    hints: list[int]
    """A hint was asked for at each of these frames."""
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
    """The record goes on to the match's end."""
    table: str | None
    seat: int | None
    """A review of the player's own match has its table, and the player's seat."""
    lost: list[float | None] | None
    """Once the review is done, each seat has lost this many points a deal."""


class ListedReview(ReviewNote):
    name: str
    """With the cookie, this opens the review. Where no cookie came, it is the presented key."""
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


class Example(Mistake):
    match: int
    """This is an index in the request's `matches`."""
    deal: int
    rules: Rules


class Habit(Model):
    """See `coach/habits.py`."""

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
    """The matches with these indexes have deals that are not counted, or are unknown."""
    loss: float
    error: float | None
    habits: list[Habit]
    mistakes: list[Example]
    """These are the drills, the worst first."""


class Lesson(Model):
    frames: list[Snapshot]
    """The learner's seat is shown one of these before each move, and one after the last."""
