"""What crosses the wire for a player."""

from typing import Annotated

from pydantic import Field, StringConstraints
from typing_extensions import TypedDict

from ..club.wire import ListedClub
from ..coach.wire import ListedReview
from ..core.wire import RequestModel, Seat
from ..pad.wire import ListedPad
from ..table.wire import ListedMatch, Token

LARGEST_VISIT = 80_000
_MOST_PRESENTED = 200
Label = Annotated[str, StringConstraints(pattern=r"^[ -~]{0,40}$")]


class PresentedReview(RequestModel):
    key: Token
    table: Token | None = None
    seat: Seat | None = None
    """If the player played this match, `table` and `seat` say where. Otherwise both are `None`."""
    opened: bool = False
    """The browser has only opened the review's link, so its player does not become the owner."""
    lost: Annotated[float, Field(ge=-1e6, le=1e6)] | None = None
    """The points a deal that the seat lost by its decisions, if the browser has stored that."""


class Visit(RequestModel):
    """The secrets and keys that a browser has stored. Its player gets a grant to all they open."""

    label: Label = ""
    """This tells the player's devices apart, as in `iPhone, Safari`."""
    seats: list[Token] = Field(default=[], max_length=_MOST_PRESENTED)
    pads: list[Token] = Field(default=[], max_length=_MOST_PRESENTED)
    clubs: list[Token] = Field(default=[], max_length=_MOST_PRESENTED)
    reviews: list[PresentedReview] = Field(default=[], max_length=_MOST_PRESENTED)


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
    adopted: list[str]
    """These presented tokens are the player's now, so the browser need not keep them."""
    matches: list[ListedMatch]
    pads: list[ListedPad]
    clubs: list[ListedClub]
    reviews: list[ListedReview]
    devices: list[ListedDevice]


class LinkInfo(TypedDict):
    own: bool
    """True if this device already belongs to the player who made the link."""
    matches: int
    """The player of the link has this many matches."""
