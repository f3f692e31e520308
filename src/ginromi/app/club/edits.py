"""The changes that an organiser may ask for. `log.py` stores most of them as they are."""

from datetime import date
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from ginromi.club.roster import MOST_MEMBERS

from ..core.wire import RequestModel, Seat, Text

LARGEST_TOTAL = 99_999

Id = Annotated[int, Field(ge=0, lt=2**31)]
Name = Annotated[str, StringConstraints(min_length=1, max_length=500)]
Names = Annotated[list[Name], Field(max_length=MOST_MEMBERS)]
Two = Annotated[list[Id], Field(min_length=2, max_length=2)]
Date = Annotated[Text, AfterValidator(lambda text: date.fromisoformat(text).isoformat())]


class EditSettings(RequestModel):
    type: Literal["settings"]
    name: Name
    rules: Text
    """A pad that has been written on keeps the rules that it began with."""


class AddMembers(RequestModel):
    """Adds a member for each name. A name that is taken gets a number."""

    type: Literal["add_members"]
    names: Names
    guest: bool = False
    known: Annotated[list[Id], Field(max_length=MOST_MEMBERS)] = Field(default=[])
    """These were in the same list, and are on the roster. A former member among them is back."""
    evening: Id | None = None
    """If this is given, all of them are present at that evening."""


class EditMember(RequestModel):
    type: Literal["member"]
    member: Id
    name: Name
    guest: bool
    former: bool


class RemoveMember(RequestModel):
    """Removes somebody. If they have ever been in a round, they stay as a former member."""

    type: Literal["remove_member"]
    member: Id


class AddSeason(RequestModel):
    type: Literal["add_season"]
    name: Name


class EditSeason(RequestModel):
    type: Literal["season"]
    season: Id
    name: Name
    best_of: Annotated[int, Field(ge=1, le=999)] | None
    with_guests: bool


class RemoveSeason(RequestModel):
    type: Literal["remove_season"]
    season: Id


class AddEvening(RequestModel):
    """Begins an evening in the current season."""

    type: Literal["add_evening"]
    date: Date


class EditEvening(RequestModel):
    type: Literal["evening"]
    evening: Id
    date: Date
    season: Id


class RemoveEvening(RequestModel):
    type: Literal["remove_evening"]
    evening: Id


class Attend(RequestModel):
    """Notes that these members have come, or have left."""

    type: Literal["attend"]
    evening: Id
    members: Annotated[list[Id], Field(max_length=MOST_MEMBERS)]
    present: bool


class DrawRound(RequestModel):
    type: Literal["draw"]
    evening: Id


class PairUp(RequestModel):
    """Has two members play each other in a round, and their opponents too. One alone sits out."""

    type: Literal["pair"]
    evening: Id
    round: Id
    members: Annotated[list[Id], Field(min_length=1, max_length=2)]


class RemoveRound(RequestModel):
    type: Literal["remove_round"]
    evening: Id
    round: Id


class Totals(RequestModel):
    ending: Literal["played", "stopped"]
    totals: Annotated[
        list[Annotated[int, Field(ge=-LARGEST_TOTAL, le=LARGEST_TOTAL)]],
        Field(min_length=2, max_length=2),
    ]
    winner: Seat | None = None
    """By default the higher total wins. Name the winner where bonuses have put the loser ahead."""


class Forfeit(RequestModel):
    ending: Literal["forfeit"]
    winner: Seat


class EnterResult(RequestModel):
    type: Literal["result"]
    game: Id
    result: Annotated[Totals | Forfeit, Field(discriminator="ending")] | None
    """`None` clears the result, after which the pad's counts, if there is one."""


class UndoChange(RequestModel):
    """Takes back the latest change by any organiser. What the tables' pads wrote stays."""

    type: Literal["undo"]


StoredAsAsked = (
    EditSettings
    | AddMembers
    | EditMember
    | RemoveMember
    | AddSeason
    | EditSeason
    | RemoveSeason
    | AddEvening
    | EditEvening
    | RemoveEvening
    | Attend
    | PairUp
    | RemoveRound
    | EnterResult
    | UndoChange
)
Asked = StoredAsAsked | DrawRound
