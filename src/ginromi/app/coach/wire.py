"""What crosses the wire for the coach. Points are for a whole deal, and pairs are by seat."""

from ginromi.game.moves import Action
from ginromi.game.rules import Rules

from ..core.score import Score
from ..core.wire import Happening, Laid, Model, Named, RequestModel, Row, Seat, Showdown, Text
from ..table.wire import Snapshot


class Played(Model):
    action: Action
    card: str | None
    """A take names the card on offer."""
    melds: list[list[str]] | None
    gin: bool


class Advice(Model):
    """Says what a move is worth, and gives the facts behind that; see `coach/facts.py`."""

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


class AskHint(RequestModel):
    position: int


class Hint(Model):
    choices: list[Advice]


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


class Frame(Model):
    """Shows a position, and the move that was played in it."""

    hands: list[Laid]
    top: str | None
    stock_count: int
    move: Happening
    judgement: Judgement | None
    lead: float
    luck: float
    """The lead and the luck are both seat 0's."""
    belief: dict[str, int]
    """The other seat holds each card with this chance in percent, as far as the mover knows."""


class Replay(Model):
    upcard: str
    knock_limit: int
    frames: list[Frame]
    showdown: Showdown | None


class Slip(Model):
    seat: int
    frame: int
    move: Played
    best: Played
    loss: float
    mistake: bool


class DealSummary(Model):
    lost: list[float]
    mistakes: list[int]
    luck: list[float]
    costliest: list[Slip]
    """Each seat has up to three moves here."""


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


class ReviewKey(Model):
    key: str


class Retry(RequestModel):
    seat: Seat
    frame: int
    name: Text


class Lesson(Model):
    frames: list[Snapshot]
    """The learner's seat is shown one of these before each move, and one after the last."""
