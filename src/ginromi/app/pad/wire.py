"""What crosses the wire for a score pad. `log.py` also stores `NewPad` and the edits."""

import operator
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from ginromi.game.rules import DEFAULT_PRESET, Rules
from ginromi.game.scoring import Outcome, Step

from ..core.score import Score
from ..core.wire import ChangeId, LaidOutHand, Model, RequestModel, Seat, Showdown, Text

Pair = Annotated[list[Text], Field(min_length=2, max_length=2)]


class NewPad(RequestModel):
    names: Pair
    rules: Text = DEFAULT_PRESET
    dealer: Seat | None = None
    """If this is left out, the first dealer is drawn by lot."""


class PadKey(Model):
    key: str


class ByNumbers(RequestModel):
    by: Literal["numbers"]
    knocker: Seat
    deadwood: Annotated[int, Field(ge=0, le=999)]
    loose: Text
    """These are the other player's card values as they were typed, such as `8 4 2`."""
    big_gin: Annotated[bool, Field(exclude_if=operator.not_)] = False
    """True for a big gin. False is left out of the JSON, which keeps the older stored form."""


class ByCards(RequestModel):
    by: Literal["cards"]
    knocker: Seat
    hands: Pair
    melds: Text | None = None


class PadDeal(RequestModel):
    upcard: Text
    finish: Annotated[ByNumbers | ByCards, Field(discriminator="by")] | None
    """How the deal ended, as numbers or as both hands. It is `None` for a void deal."""


class NoteUpcard(RequestModel):
    type: Literal["upcard"]
    card: Text


class NoteDealer(RequestModel):
    type: Literal["dealer"]
    seat: Seat


class Rename(RequestModel):
    type: Literal["names"]
    names: Pair


class WriteRow(RequestModel):
    type: Literal["write"]
    index: int
    deal: PadDeal


class RemoveRow(RequestModel):
    type: Literal["remove"]
    index: int


class Undo(RequestModel):
    type: Literal["undo"]


Edit = Annotated[
    NoteUpcard | NoteDealer | Rename | WriteRow | RemoveRow | Undo, Field(discriminator="type")
]


class PadChange(RequestModel):
    position: int
    edit: Edit
    id: ChangeId | None = None
    """An idempotency key: a change that is sent again with it succeeds, but is made only once."""


class TypedCards(RequestModel):
    text: Text


class Upcard(Model):
    card: str
    knock_limit: int
    doubled: bool


class Sum(Model):
    """Holds a deal's result, with all that is needed to explain it."""

    outcome: Outcome
    big_gin: bool
    points: list[int]
    winner: int | None
    knocker: int | None
    deadwood: int
    loose: list[int]
    values_aside: list[int]
    steps: list[Step]
    showdown: Showdown | None
    """A deal that was entered by numbers has no showdown."""


class Scored(Model):
    sum: Sum
    layouts: list[LaidOutHand]
    """The knocker could have laid down any of these. The first is the default."""


# A correction makes each row below it anew, and a model would be validated each time.
@dataclass(slots=True)
class PadRow:
    deal: PadDeal
    upcard: Upcard
    dealer: int
    sum: Sum
    totals: list[int]
    counts: bool
    id: int
    """Identifies the deal.

    It is given when the deal begins, stays the same when earlier rows are removed, and is never
    reused.
    """
    time: int | None
    """The row was first written this many seconds after the epoch. Old rows do not say when."""
    corrected: bool


class Revision(Model):
    """A row's points before and after a change.

    `after` is `None` if the row was removed, and `before` is `None` if it was put back.
    """

    number: int
    before: list[int] | None
    after: list[int] | None


class PadView(Score):
    position: int
    names: list[str]
    rules: Rules
    rules_text: str
    rows_from: int
    """This many rows are left out, because they are the same as at the position `since`."""
    rows: list[PadRow]
    revisions: list[Revision]
    """These are the last few changes to rows that were written already, the newest first."""
    deal_id: int
    """The deal that is being played has this id."""
    sets_cards_aside: bool
    """True if the rules let the defender set whole cards aside, to be spared their points.

    Scoring a knock then needs the value of each loose card, and not only their total.
    """
    dealer: int
    upcard: Upcard | None
    """This is the upcard of the deal that is being played, once it is noted."""
    upcard_counts: bool
    """If the rules make any use of the upcard, this is true, and the players are asked for it."""
    current_upcard: Upcard | None
    """The upcard to send with the next row.

    It is the noted one, or `None` until one is noted. If the rules make no use of the upcard, it is
    an arbitrary card.
    """
    winner: int | None
    can_write: bool
    can_undo: bool


class PadSummary(Score):
    names: list[str]
    position: int
    changed: int
    rules_text: str
    finished: bool


class ListedPad(PadSummary):
    name: str
    """The token with which this browser opens the pad.

    It is the pad's stored name, which works only with the player's cookie. A browser without a
    cookie gets back the token that it sent.
    """
    can_write: bool
    own: bool
    """If this is true, removing the pad deletes it for everybody."""
    copy: int
    """The copy's number, from 1, or 0 if this is no copy.

    The standalone app makes a copy when an imported pad conflicts with the stored one.
    """
