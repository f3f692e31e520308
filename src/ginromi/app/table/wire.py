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
    Showdown,
    Text,
)

Hex = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]
Token = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{8,64}$")]


# A seat is shown these. Two snapshots go out for every move, so they are plain dictionaries,
# which cost far less than models.


class Discard(TypedDict):
    card: str
    leaves: LaidOutHand
    knocks: list[LaidOutHand]
    """A knock with this card may lay down any of these. The first is the default."""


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
    """Of take, draw and pass, these are legal now."""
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
    """Among friends, the seat last did something at this time, in seconds since the epoch."""


class ShuffleView(TypedDict):
    deal: int
    commitment: str
    commitments: list[str | None]
    revealed: list[bool]


class MatchEnd(TypedDict):
    winner: int | None
    ending: Ending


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
    rematch: str | None
    """This names the rematch's table, once both seats have agreed."""
    left: list[int]
    """The players of these seats have gone for good, so there can be no rematch."""
    practice: bool
    """The first deal was set up from a review, not shuffled."""


class Summary(Outline):
    players: list[Named | None]
    changed: int
    rules_text: str
    finished_deals: int
    in_deal: bool


class ListedMatch(Summary):
    table: str
    seat: int
    secret: str | None
    """Where no cookie came, this is the presented secret that opens the seat."""
    copy: int
    """An import that went on differently from a stored match is its copy, numbered from 1."""


class Snapshot(Outline):
    type: Literal["snapshot"]
    seat: int
    rules: Rules
    rules_text: str
    players: list[Seated | None]
    sheet_from: int
    """This many rows of the sheet are left out, because this socket was sent them before."""
    sheet: list[Row]
    shuffle: ShuffleView | None
    next_shuffle: ShuffleView | None
    """Friends may shuffle the next deal while this one runs. It then begins as this one ends."""
    deal: DealView | None
    last_deal: DealView | None
    """A friend who has not yet moved in this deal is sent the one before, once on each socket."""


class Pong(Model):
    type: Literal["pong"] = "pong"


# A seat sends these over its socket.


class Hello(RequestModel):
    type: Literal["hello"]
    secret: Token | None = None
    """Without it, the seat must belong to the player of the browser's cookie."""


class Play(RequestModel):
    type: Literal["move"]
    position: int
    move: Text


class Contribute(RequestModel):
    """`commit` sends a hash and `reveal` its bytes, for the shuffle that has this commitment."""

    type: Literal["commit", "reveal"]
    commitment: Hex
    value: Hex


class Reshuffle(RequestModel):
    """A seat sends this when it has changed device, and so lost the bytes that it promised."""

    type: Literal["reshuffle"]
    commitment: Hex


class Ask(RequestModel):
    type: Literal["resign", "claim", "call_off", "rematch", "decline", "ping"]


Change = Play | Contribute | Reshuffle | Ask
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
    match_length: bool
    match_bonus: bool


class Setup(Model):
    bots: list[str]
    """A level that plays with options here is listed with them, as `expert:rollouts=0` is."""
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
    """If this is left out, the other seat waits for a friend."""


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
    """The browser makes up this word, with which it can repeat a claim whose answer was lost."""
    name: Text = ""
