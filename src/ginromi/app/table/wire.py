"""What crosses the wire for a table."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints
from typing_extensions import TypedDict

from ginromi.game.match import Ending
from ginromi.game.moves import Action
from ginromi.game.rules import DEFAULT_PRESET, Rules
from ginromi.game.view import Phase

from ..core.score import Score
from ..core.wire import (
    HistoryEntry,
    LaidOutHand,
    Link,
    Model,
    Named,
    Problem,
    RequestModel,
    Row,
    Seat,
    Showdown,
    Text,
)

Hex = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]
Token = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{8,64}$")]
Pace = Literal["slow", "normal", "fast", "instant"]
SeatCode = Annotated[str, StringConstraints(pattern=r"^[A-Z0-9]{12,64}$")]


# A seat is shown these. Two snapshots go out for every move, so they are plain dictionaries,
# which cost far less than models.


class Discard(TypedDict):
    card: str
    leaves: LaidOutHand
    knocks: list[LaidOutHand]
    """The layouts that a knock with this card may lay down, the default first.

    The list is empty if the card allows no knock.
    """


class Preview(TypedDict):
    """Says where a move leaves the deal, so that the page can show it before the answer comes."""

    turn: int
    phase: Phase
    stock_count: int
    draws_left: int


class DealView(TypedDict):
    number: int
    dealer: int
    turn: int
    phase: Phase
    hand: LaidOutHand
    upcard: str
    knock_limit: int
    doubled: bool
    discards: list[str]
    stock_count: int
    draws_left: int
    history_from: int
    """This many moves are left out, because this socket was sent them before."""
    history: list[HistoryEntry]
    pick_ups: list[Action]
    """Those of the actions take, draw and pass that the seat may play now."""
    after_take: LaidOutHand | None
    choices: list[Discard]
    big_gin: bool
    """If this is true, a knock without deadwood discards nothing, and lays `hand` down whole."""
    previews: dict[Action, Preview]
    """There is one for each kind of move that is legal now."""
    showdown: Showdown | None


class Seated(Named):
    connected: bool
    seed: str | None
    last_active: int | None
    """When the seat last acted, in seconds since the epoch. It is `None` in a match with a bot."""


class ShuffleView(TypedDict):
    deal: int
    commitment: str
    commitments: list[str | None]
    revealed: list[bool]


class MatchEnd(TypedDict):
    winner: int | None
    ending: Ending


class Daily(TypedDict):
    date: str
    begun: str
    """The player's local time when they began the deal, in ISO 8601 with its offset."""
    counts: bool
    """The deal was begun on its own date."""


class Outline(Score):
    """Says how a match stands, for both seats alike."""

    position: int
    deal_count: int
    awaited: list[int]
    """The match cannot go on without these seats."""
    deadline: int | None
    """From this time on, the seat that is not awaited may `claim` the match, or `call_off`."""
    end: MatchEnd | None
    offer: int | None
    """This seat would like a rematch."""
    declined: int | None
    """This seat turned the other's offer down, and no offer has been made since."""
    rematch: str | None
    """This names the rematch's table, once both seats have agreed."""
    left: list[int]
    """The players of these seats have gone for good, so there can be no rematch."""
    unseen: list[int]
    """These friends have yet to see the result, or that their offer was declined."""
    practice: bool
    """The first deal was set up from a review, not shuffled."""
    daily: Daily | None
    one_device: bool
    """Two people share one device. During a deal, its snapshot is that of the one to move."""


class Summary(Outline):
    players: list[Named | None]
    changed: int
    rules_text: str
    recorded_deals: int
    """The match's record has this many deals."""
    in_deal: bool


class ListedMatch(Summary):
    table: str
    seat: int
    secret: str | None
    """The seat's secret as the browser sent it, if the browser has no cookie. Otherwise `None`."""
    copy: int
    """The copy's number, from 1, or 0 if this is no copy.

    The standalone app makes a copy when an imported match conflicts with the stored one.
    """


class Snapshot(Outline):
    type: Literal["snapshot"]
    seat: int
    rules: Rules
    rules_text: str
    players: list[Seated | None]
    allows_aids: bool
    """The seat may ask for hints and warnings, and take moves back."""
    can_take_back: bool
    take_backs: int
    """Moves have been taken back this many times in the match."""
    sheet_from: int
    """This many rows of the sheet are left out, because this socket was sent them before."""
    sheet: list[Row]
    shuffle: ShuffleView | None
    next_shuffle: ShuffleView | None
    """The next deal's shuffle, which two friends do while this deal is running.

    If it is complete by then, the next deal begins as soon as this one ends.
    """
    deal: DealView | None
    last_deal: DealView | None
    """The previous deal, so that a player who was away can still see its showdown.

    It is sent once on each socket, in a match of friends, if the seat has not moved in this deal.
    """


class Pong(Model):
    type: Literal["pong"] = "pong"


# A seat sends these over its socket.


class Hello(RequestModel):
    type: Literal["hello"]
    secret: Token | None = None
    """The seat's secret. It may be left out if the cookie's player holds the seat."""


class Play(RequestModel):
    type: Literal["move"]
    position: int
    move: Text


class TakeBack(RequestModel):
    """Undoes the seat's last move as of the snapshot at `position`, and the bot's reply to it."""

    type: Literal["take_back"]
    position: int


class SetPace(RequestModel):
    """Says how long the bot should pause before each move, for as long as this socket is open."""

    type: Literal["pace"]
    pace: Pace


class Contribute(RequestModel):
    """Adds a seat's random bytes to a shuffle, in two steps.

    `value` is the bytes' hash for `commit`, and the bytes for `reveal`. `commitment` is the hash of
    the table's secret, and says which shuffle is meant.
    """

    type: Literal["commit", "reveal"]
    commitment: Hex
    value: Hex


class Reshuffle(RequestModel):
    """Asks to start the shuffle again.

    A seat sends this if it committed to its bytes on another device, and so cannot reveal them.
    """

    type: Literal["reshuffle"]
    commitment: Hex


class Resign(RequestModel):
    type: Literal["resign"]
    position: int | None = None
    seat: Seat | None = None
    """Where two players share the device, this is the one who resigns. Elsewhere it is ignored."""


class Ask(RequestModel):
    type: Literal["cancel", "claim", "call_off", "rematch", "decline", "seen", "ping"]
    position: int | None = None
    """The position of the snapshot that the player saw, if the request should hold only for that.

    A `claim` or a `call_off` is then refused if play has gone on since, and a `rematch` or a
    `decline` if an offer has been declined or withdrawn since.
    """


Change = Play | TakeBack | SetPace | Contribute | Reshuffle | Resign | Ask
FromSeat = Annotated[Hello | Change, Field(discriminator="type")]
ToSeat = Snapshot | Problem | Pong


# These are requests that need no socket, and their answers.


class RuleOption(Model):
    """Lists the values that one field of the rules may take; see `game/options.py`."""

    name: str
    numbers: list[int] | None
    """If the option takes whole numbers, these are the least and the most."""
    words: list[str | bool | None]
    needs: dict[str, str | bool | None]
    """It counts only while these options have these values. Otherwise it keeps its default."""
    moot_if: list[dict[str, int | None]]
    """Nor does it count if the options have all the values in any one of these."""
    match_length: bool
    match_bonus: bool


class Setup(Model):
    bots: list[str]
    """The bots on offer: the levels, and then any that the server's owner has added."""
    default_bot: str
    presets: dict[str, Rules]
    default_preset: str
    """This preset's values are the options' defaults."""
    options: list[RuleOption]


class Examples(Model):
    """Shows each way to end a deal, or `None` where the rules have no such way. Seat 0 knocks."""

    knock: Showdown | None
    undercut: Showdown | None
    gin: Showdown
    big_gin: Showdown | None


class NewTable(RequestModel):
    name: Text
    rules: Text = DEFAULT_PRESET
    bot: Text | None = None
    guest: Text | None = None
    """This names a second player on the same device.

    With neither `bot` nor `guest`, the other seat waits for a friend.
    """


class SeatKey(Model):
    table: str
    seat: int
    secret: str


class NewTicket(RequestModel):
    purpose: Literal["invite", "move"]


class Ticket(RequestModel):
    token: Token


class TicketInfo(Link):
    table: str
    purpose: Literal["invite", "move"]
    name: str
    """This names the player who invites, or whose seat is moving."""
    rules: Rules
    rules_text: str


class Claim(RequestModel):
    token: Token
    claim: Token
    """A random idempotency key, with which the browser can repeat a claim whose answer was lost."""
    name: Text = ""
    code: SeatCode | None = None
    """A guest may give a random code of their own, with which they can later rejoin."""


class Rejoin(RequestModel):
    token: Token
    """The invitation that was claimed."""
    code: SeatCode


class Rejoined(Model):
    seats: list[SeatKey]
    """The seats of the match and its rematches, which share one secret. The latest is last."""
