"""Everything that crosses the wire. The page's types are generated from these."""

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
Text = Annotated[str, StringConstraints(max_length=500)]


class _Model(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, json_schema_serialization_defaults_required=True
    )


class _Request(_Model):
    model_config = ConfigDict(strict=True)


# What a seat is shown. Cards are in their canonical text, and pairs are by seat.


class Laid(_Model):
    melds: list[list[str]]
    loose: list[str]
    deadwood: int


class Discard(_Model):
    card: str
    leaves: Laid
    knocks: list[Laid]
    """The layouts that a knock with this card may choose from, the default first."""


class Happening(_Model):
    seat: int
    action: Action
    card: str | None


class LaidOff(_Model):
    meld: list[str]
    cards: list[str]


class Proof(_Model):
    secret: str
    added: list[str | None]


class Showdown(_Model):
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


class DealView(_Model):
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


class Row(_Model):
    outcome: Outcome
    winner: int | None
    points: list[int]


class Seated(_Model):
    name: str
    bot: bool
    connected: bool
    seed: str | None


class ShuffleView(_Model):
    deal: int
    commitment: str
    commitments: list[str | None]
    revealed: list[bool]


class MatchEnd(_Model):
    winner: int
    ending: Ending


class Snapshot(_Model):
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


class Problem(_Model):
    type: Literal["problem"] = "problem"
    code: str
    params: dict[str, str]
    message: str
    """In English, for people who write clients; the page words the code itself."""


class Pong(_Model):
    type: Literal["pong"] = "pong"


# What a seat sends over its socket.


class Hello(_Request):
    type: Literal["hello"]
    secret: Token


class Play(_Request):
    type: Literal["move"]
    position: int
    move: Text


class Contribute(_Request):
    """`commit` sends a hash and `reveal` its bytes, for the shuffle that has this commitment."""

    type: Literal["commit", "reveal"]
    commitment: Hex
    value: Hex


class Reshuffle(_Request):
    """For a seat that has changed device, and so lost the bytes that it promised."""

    type: Literal["reshuffle"]
    commitment: Hex


class Ask(_Request):
    type: Literal["resign", "rematch", "decline", "ping"]


FromSeat = Annotated[Hello | Play | Contribute | Reshuffle | Ask, Field(discriminator="type")]
ToSeat = Snapshot | Problem | Pong


# The HTTP routes.


class Setup(_Model):
    bots: list[str]
    default_bot: str
    presets: dict[str, Rules]


class NewTable(_Request):
    name: Text
    rules: Text = "romi"
    bot: Text | None = None
    """Left out, the other seat waits for a friend."""


class SeatKey(_Model):
    table: str
    seat: int
    secret: str


class NewTicket(_Request):
    purpose: Literal["invite", "move"]


class Ticket(_Request):
    token: Token


class TicketInfo(_Model):
    table: str
    purpose: Literal["invite", "move"]
    name: str
    """Who invites, or whose seat it is."""
    rules: Rules
    rules_text: str
    url: str
    qr: str
    """The link's QR code, as a `data:` URL."""
    loopback: bool
    """Whether the link works on the server's own computer only."""


class Claim(_Request):
    token: Token
    claim: Token
    """The browser's own random word. With it, a claim whose answer was lost can be repeated."""
    name: Text = ""
