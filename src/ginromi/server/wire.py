"""What crosses the wire for a table. The page's types are generated from every `wire.py`."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from ginromi.game.match import Ending
from ginromi.game.moves import Action
from ginromi.game.result import VoidReason
from ginromi.game.rules import Rules
from ginromi.game.scoring import Outcome, Step
from ginromi.game.view import Phase

Hex = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]
Token = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{8,64}$")]
Seat = Annotated[int, Field(ge=0, le=1)]
Text = Annotated[str, StringConstraints(max_length=500)]


class Model(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, json_schema_serialization_defaults_required=True
    )


class RequestModel(Model):
    model_config = ConfigDict(strict=True)


# What a seat is shown. Cards are in their canonical text, and pairs are by seat.


class Laid(Model):
    melds: list[list[str]]
    loose: list[str]
    deadwood: int


class Discard(Model):
    card: str
    leaves: Laid
    knocks: list[Laid]
    """The layouts that a knock with this card may choose from, the default first."""


class Happening(Model):
    seat: int
    action: Action
    card: str | None


class LaidOff(Model):
    meld: list[str]
    cards: list[str]


class Proof(Model):
    secret: str
    added: list[str | None]


class Showdown(Model):
    outcome: Outcome
    points: list[int]
    winner: int | None
    knocker: int | None
    void_reason: VoidReason | None
    hands: list[Laid]
    lay_offs: list[LaidOff]
    set_aside: list[str]
    steps: list[Step]
    proof: Proof | None


class DealView(Model):
    number: int
    dealer: int
    turn: int
    phase: Phase
    hand: Laid
    upcard: str
    knock_limit: int
    doubled: bool
    discards: list[str]
    stock_count: int
    draws_left: int
    history: list[Happening]
    pick_ups: list[Action]
    """Those of take, draw and pass that are legal now."""
    after_take: Laid | None
    choices: list[Discard]
    showdown: Showdown | None


class Row(Model):
    outcome: Outcome
    winner: int | None
    points: list[int]


class Seated(Model):
    name: str
    bot: bool
    connected: bool
    seed: str | None


class ShuffleView(Model):
    deal: int
    commitment: str
    commitments: list[str | None]
    revealed: list[bool]


class MatchEnd(Model):
    winner: int
    ending: Ending


class Snapshot(Model):
    type: Literal["snapshot"] = "snapshot"
    position: int
    seat: int
    rules: Rules
    rules_text: str
    players: list[Seated | None]
    sheet: list[Row]
    totals: list[int]
    shuffle: ShuffleView | None
    deal: DealView | None
    end: MatchEnd | None
    offer: int | None
    """The seat that would like a rematch."""
    rematch: str | None
    """The rematch's table, once both have agreed."""
    practice: bool
    """The first deal was set up from a review, not shuffled."""


class Problem(Model):
    type: Literal["problem"] = "problem"
    code: str
    params: dict[str, str]
    message: str
    """In English, for people who write clients."""
    words: dict[str, str]
    """By language, for a refusal by the library. The page words the server's own codes itself."""


class Pong(Model):
    type: Literal["pong"] = "pong"


# What a seat sends over its socket.


class Hello(RequestModel):
    type: Literal["hello"]
    secret: Token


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
    """For a seat that has changed device, and so lost the bytes that it promised."""

    type: Literal["reshuffle"]
    commitment: Hex


class Ask(RequestModel):
    type: Literal["resign", "rematch", "decline", "ping"]


FromSeat = Annotated[Hello | Play | Contribute | Reshuffle | Ask, Field(discriminator="type")]
ToSeat = Snapshot | Problem | Pong


# The HTTP routes.


class Setup(Model):
    bots: list[str]
    default_bot: str
    presets: dict[str, Rules]


class NewTable(RequestModel):
    name: Text
    rules: Text = "romi"
    bot: Text | None = None
    """Left out, the other seat waits for a friend."""


class SeatKey(Model):
    table: str
    seat: int
    secret: str


class NewTicket(RequestModel):
    purpose: Literal["invite", "move"]


class Ticket(RequestModel):
    token: Token


class Link(Model):
    url: str
    qr: str
    """The link's QR code, as a `data:` URL."""
    loopback: bool
    """Whether the link works on the server's own computer only."""


class TicketInfo(Link):
    table: str
    purpose: Literal["invite", "move"]
    name: str
    """Who invites, or whose seat it is."""
    rules: Rules
    rules_text: str


class Claim(RequestModel):
    token: Token
    claim: Token
    """The browser's own random word. With it, a claim whose answer was lost can be repeated."""
    name: Text = ""
