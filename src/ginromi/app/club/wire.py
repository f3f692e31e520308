"""What crosses the wire for a club. Members are named by their ids, and `edits.py` has the rest."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints
from typing_extensions import TypedDict

from ginromi.club.evening import Ending
from ginromi.club.standings import TieBreak
from ginromi.game.rules import DEFAULT_PRESET, Rules

from ..core.grants import Role
from ..core.wire import ChangeId, Link, Model, RequestModel, Text
from ..pad.wire import PadView
from .edits import Asked, Id, Name, Names

LONGEST_PASTE = 20_000
LARGEST_CHANGE = 100_000

LinkKind = Literal["members", "tables", "organisers"]


class NewClub(RequestModel):
    key: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{32,48}$")]
    """A secret that the client draws at random. Sending it again makes no second club."""
    name: Name
    rules: Text = DEFAULT_PRESET
    season: Name
    members: Names


class ClubToken(Model):
    token: str
    """This opens the club: its stored name for a player, and otherwise the key."""


class ClubChange(RequestModel):
    position: Annotated[int, Field(ge=1, lt=2**31)]
    """The sender had seen the club at this position."""
    edit: Annotated[Asked, Field(discriminator="type")]
    id: ChangeId | None = None
    """An idempotency key: a change that is sent again with it succeeds, but is made only once."""


class PastedNames(RequestModel):
    text: Annotated[str, StringConstraints(max_length=LONGEST_PASTE)]


class PastedName(TypedDict):
    name: str
    member: int | None
    """This member has the name already."""


class ClubMember(TypedDict):
    id: int
    name: str
    guest: bool
    former: bool


class ClubSeason(TypedDict):
    id: int
    name: str
    best_of: int | None
    with_guests: bool


class GameResult(TypedDict):
    ending: Ending
    totals: list[int]
    winner: int | None


class ClubGame(TypedDict):
    id: int
    table: int
    members: list[int]
    repeat: bool
    """These two have met in an earlier round of the evening."""
    result: GameResult | None
    entered: bool
    """The result is the organiser's, and not the pad's."""
    has_pad: bool
    overrules_pad: bool
    """The pad has a result too, and it is not the one that counts."""


class ClubRound(TypedDict):
    id: int
    games: list[ClubGame]
    sitting_out: list[int]


class Figures(TypedDict):
    wins: float
    """A draw is half a win, and a round that was sat out adds the member's average."""
    spread: int
    won: int
    drawn: int
    lost: int
    sat_out: int


class StandingsLine(Figures):
    member: int
    place: int
    tie: TieBreak | None
    """What puts this member ahead of the next one with as many wins, or that they share a place."""
    evenings: int | None
    """In a season's table, the member has attended this many."""


class EveningView(TypedDict):
    id: int
    season: int
    date: str
    is_latest: bool
    """No later evening has had a round yet, so the tables' links can write on their pads."""
    present: list[int]
    rounds: list[ClubRound]
    standings: list[StandingsLine]


class LastChange(TypedDict):
    type: str
    names: list[str]
    """These name whom or what the change was about."""
    date: str | None
    """The change was to the evening of this date."""


class ClubView(TypedDict):
    token: str
    """The token to go on with. Once an organiser's player holds the club, it is its stored name."""
    position: int
    name: str
    rules: Rules
    rules_text: str
    role: Role
    members: list[ClubMember]
    seasons: list[ClubSeason]
    evening: EveningView | None
    undo: LastChange | None
    """This is what an undo would take back."""


class ListedEvening(TypedDict):
    id: int
    date: str
    people: int
    rounds: int


class SeasonView(TypedDict):
    standings: list[StandingsLine]
    evenings: list[ListedEvening]


class MemberGame(TypedDict):
    round: int
    opponent: int
    ending: Ending
    totals: list[int]
    """The member's own total comes first."""
    outcome: Literal["won", "drawn", "lost"]


class MemberEvening(Figures):
    id: int
    date: str
    place: int
    counts: bool
    """False if only the best evenings count, and this is not one of them."""
    games: list[MemberGame]


class HeadToHead(Figures):
    opponent: int


class MemberView(TypedDict):
    line: StandingsLine | None
    """This is the member's line in the season's table, if they are in it."""
    evenings: list[MemberEvening]
    opponents: list[HeadToHead]


class TablePadView(PadView):
    round: int
    table: int
    entered: GameResult | None
    """The organiser has entered this, and it counts in place of the pad's result."""


class NewClubLink(RequestModel):
    kind: Literal["members", "organisers"]


class NewTableLinks(RequestModel):
    games: Annotated[list[Id], Field(max_length=32)]


class TableLink(Model):
    game: int
    link: Link


class UnwantedLinks(RequestModel):
    kind: LinkKind


class ClubSummary(TypedDict):
    title: str
    position: int
    changed: int
    rules_text: str
    members: int
    evenings: int


class ListedClub(ClubSummary):
    name: str
    """The token with which this browser opens the club, as for a pad."""
    role: Role
    """If this is `owner`, removing the club deletes it for everybody."""
    copy: int
    """The copy's number, from 1, or 0 if this is no imported copy."""
