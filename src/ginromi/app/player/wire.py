"""What crosses the wire for a player."""

from typing import Annotated

from pydantic import Field, StringConstraints
from typing_extensions import TypedDict

from ..core.score import Score
from ..core.wire import Named, RequestModel, Seat
from ..table.wire import Summary, Token

_MOST_PRESENTED = 20
Label = Annotated[str, StringConstraints(pattern=r"^[ -~]{0,40}$")]


class PresentedReview(RequestModel):
    key: Token
    table: Token | None = None
    seat: Seat | None = None


class Visit(RequestModel):
    """A browser presents the secrets that it has stored, and they become its player's."""

    label: Label = ""
    """This tells the player's devices apart, as in `iPhone, Safari`."""
    seats: list[Token] = Field([], max_length=_MOST_PRESENTED)
    pads: list[Token] = Field([], max_length=_MOST_PRESENTED)
    reviews: list[PresentedReview] = Field([], max_length=_MOST_PRESENTED // 2)


class ListedMatch(Summary):
    table: str
    seat: int


class PadSummary(Score):
    names: list[str]
    position: int
    changed: int


class ListedPad(PadSummary):
    name: str
    """With the cookie, this opens the pad in place of its key."""
    can_write: bool


class ReviewNote(Score):
    players: list[Named]
    table: str | None
    seat: int | None
    """A review of the player's own match has its table, and the player's seat."""
    lost: list[float] | None
    """Once the review is done, each seat has lost this many points a deal."""


class ListedReview(ReviewNote):
    name: str
    """With the cookie, this opens the review in place of its key."""
    opened: int


class ListedDevice(TypedDict):
    name: str
    label: str
    seen: int
    is_this: bool


class PlayerView(TypedDict):
    player: str | None
    """This is null if no cookie came. The answer then sets one, so ask again."""
    signed_out: bool
    """This device has been signed out, and should forget what it has stored."""
    matches: list[ListedMatch]
    pads: list[ListedPad]
    reviews: list[ListedReview]
    devices: list[ListedDevice]


class LinkInfo(TypedDict):
    own: bool
    """This device is that player's already."""
    matches: int
    """The player of the link has this many matches."""
