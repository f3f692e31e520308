"""The wire types that several features use. The page's types are generated from every `wire.py`.

Cards are in their canonical text, and pairs are by seat.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints
from typing_extensions import TypedDict

from ginromi.game.moves import Action
from ginromi.game.result import VoidReason
from ginromi.game.scoring import Outcome, Step

Seat = Annotated[int, Field(ge=0, le=1)]
Text = Annotated[str, StringConstraints(max_length=500)]
ChangeId = Annotated[str, Field(pattern="^[A-Za-z0-9_-]{1,64}$")]


class Model(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, json_schema_serialization_defaults_required=True
    )


class RequestModel(Model):
    model_config = ConfigDict(strict=True)


class Named(TypedDict):
    name: str
    bot: bool


class LaidOutHand(TypedDict):
    # Pydantic would call back into Python to write each `Sequence`.
    melds: list[tuple[str, ...]]
    loose: tuple[str, ...]
    deadwood: int


class HistoryEntry(TypedDict):
    seat: int
    action: Action
    card: str | None


class LaidOff(TypedDict):
    meld: list[str]
    cards: list[str]


class Proof(TypedDict):
    secret: str
    added: list[str | None]


class Showdown(TypedDict):
    outcome: Outcome
    big_gin: bool
    points: list[int]
    winner: int | None
    knocker: int | None
    void_reason: VoidReason | None
    hands: list[LaidOutHand]
    lay_offs: list[LaidOff]
    set_aside: list[str]
    steps: list[Step]
    proof: Proof | None


class Row(TypedDict):
    outcome: Outcome
    big_gin: bool
    winner: int | None
    points: list[int]


class Problem(Model):
    type: Literal["problem"] = "problem"
    code: str
    params: dict[str, str]
    message: str
    """This is in English, for people who write clients."""
    words: dict[str, str]
    """The message in each language, by language code, if the game's rules refused the request.

    It is empty for other refusals, whose text the page supplies from `code`.
    """


class Link(Model):
    url: str
    qr: str
    """This `data:` URL holds the link's QR code."""
    loopback: bool
    """If this is true, the link works only on the server's own computer."""
