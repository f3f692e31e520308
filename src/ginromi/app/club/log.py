"""Defines how a club is stored: an `Opening`, and then an `Entry` for each change, in JSON.

An entry holds what was decided, such as a round's pairs and a new member's whole name. So a change
to how rounds are drawn, or to how names are read, never changes a stored club.
"""

from typing import Annotated, Literal

from pydantic import Field

from ginromi.club.evening import Result

from ..core.wire import Model
from .edits import Id, Name, Names, StoredAsAsked, Two


class Opening(Model):
    format: Literal[1] = 1
    time: int
    name: Name
    rules: str
    season: Name
    members: Names


class AddRound(Model):
    type: Literal["round"] = "round"
    evening: Id
    pairs: list[Two]


class PadScored(Model):
    """A table's pad has been begun, or its result has changed. It has none until its match ends."""

    type: Literal["pad"] = "pad"
    game: Id
    result: Result | None


Edit = StoredAsAsked | AddRound | PadScored


class Entry(Model):
    format: Literal[1] = 1
    time: int
    """The change was made this many seconds after the epoch."""
    id: str | None = None
    """The client chose this, so that it can send the change again."""
    edit: Annotated[Edit, Field(discriminator="type")]
