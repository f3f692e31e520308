"""What an organiser, or a member who follows it, can ask of a club."""

import secrets
from collections.abc import Mapping
from contextlib import suppress

from ginromi.club.pasted import read_names
from ginromi.club.roster import Roster, check_size
from ginromi.club.spreadsheet import as_csv
from ginromi.club.standings import evening_standings, season_standings
from ginromi.game.rules import Rules
from ginromi.i18n.language import Language

from ..core.access import Access
from ..core.caller import Caller
from ..core.carrier import Carrier
from ..core.errors import RequestError, StaleError
from ..core.grants import Grant
from ..core.listing import summaries
from ..core.request import Request
from ..core.store import AddClubEntry
from ..core.tokens import hashed
from . import responses, state, wire
from .changes import collides, decided, tidy
from .edits import UndoChange
from .log import Entry, Opening
from .logs import ClubLogs, check_organiser, until_stored

_MOST_UNSEEN = 1000
_CSV = "text/csv; charset=utf-16"


class ClubChangedError(RequestError):
    def __init__(self) -> None:
        super().__init__("club_changed", "somebody else has changed this since it was read")


class Clubs:
    def __init__(self, carrier: Carrier, access: Access, logs: ClubLogs) -> None:
        self._carrier, self._store = carrier, carrier.store
        self._access, self._logs = access, logs

    @Request("POST", "/clubs", status=201, rate="tables", largest_body=wire.LARGEST_CHANGE)
    async def new_club(self, caller: Caller, wanted: wire.NewClub) -> wire.ClubToken:
        """Make a club, and give the token that opens it."""
        name = hashed(f"club {wanted.key}")
        opening = Opening(
            time=int(self._carrier.clock()),
            name=tidy(wanted.name),
            rules=str(Rules.parse(wanted.rules)),
            season=tidy(wanted.season),
            members=Roster().distinct(map(tidy, wanted.members)),
        )
        # A player needs no key, so nobody can read one off the address bar of a large screen.
        grant = Grant(hashed(wanted.key), "club", name)
        owner = self._access.issue_to_player(caller, grant, "") or self._access.issue(caller, grant)
        with suppress(StaleError):
            await self._store.commit(AddClubEntry(name, 0, 0, opening.model_dump_json()), *owner)
        has_key = not caller.player or await self._store.grants("club", [grant.holder])
        return wire.ClubToken(token=wanted.key if has_key else name)

    @Request("GET", "/club", who="club")
    async def club(self, caller: Caller, grant: Grant, evening: int | None = None) -> wire.ClubView:
        """Give the club with one evening, by default the current season's latest."""
        return responses.club_view(await self._logs.read_whole(grant), caller, grant, evening)

    @Request("POST", "/club/edits", who="club", largest_body=wire.LARGEST_CHANGE)
    async def edit_club(
        self, caller: Caller, grant: Grant, change: wire.ClubChange, evening: int | None = None
    ) -> wire.ClubView:
        """Make one change, and give the club after it.

        It is refused as `club_changed` if it would double or overwrite a change that was made since
        `position`. One that is sent again with the same `id`, or that is so already, succeeds.
        """
        check_organiser(grant)
        now = await until_stored(lambda: self._make(caller, grant, change))
        return responses.club_view(now, caller, grant, evening)

    @Request("GET", "/club/seasons/{season}", who="club")
    async def season(self, grant: Grant, season: int) -> wire.SeasonView:
        """Give a season's table and its evenings."""
        club = (await self._logs.read_whole(grant)).club
        return await self._carrier.compute(responses.season_view, club, club.season(season))

    @Request("GET", "/club/seasons/{season}/members/{member}", who="club")
    async def member(self, grant: Grant, season: int, member: int) -> wire.MemberView:
        """Give a member's results in a season, and their record against each opponent."""
        club = (await self._logs.read_whole(grant)).club
        wanted = club, club.season(season), club.roster[member].id
        return await self._carrier.compute(responses.member_view, *wanted)

    @Request("GET", "/club/seasons/{season}/csv", who="club", media_type=_CSV)
    async def season_spreadsheet(self, grant: Grant, season: int, lang: str = "en") -> bytes:
        """Give a season's table as a file for Excel."""
        club = (await self._logs.read_whole(grant)).club
        lines, attended = await self._carrier.compute(season_standings, club, club.season(season))
        return as_csv(club.roster, lines, Language(lang), attended)

    @Request("GET", "/club/evenings/{evening}/csv", who="club", media_type=_CSV)
    async def evening_spreadsheet(self, grant: Grant, evening: int, lang: str = "en") -> bytes:
        """Give an evening's standings as a file for Excel."""
        club = (await self._logs.read_whole(grant)).club
        return as_csv(club.roster, evening_standings(club.evening(evening)), Language(lang), None)

    @Request("POST", "/club/remove", who="club", status=204)
    async def remove_club(self, caller: Caller, grant: Grant) -> None:
        """Take the club off the caller's list. If it is their own, it is deleted for everybody."""
        await self._access.withdraw_own(caller, grant)

    @Request("POST", "/names", largest_body=wire.LARGEST_CHANGE)
    async def read_names(self, pasted: wire.PastedNames) -> list[wire.PastedName]:
        """Find the names in a pasted list, for a new club."""
        return _found(Roster(), pasted)

    @Request("POST", "/club/names", who="club", largest_body=wire.LARGEST_CHANGE)
    async def match_names(self, grant: Grant, pasted: wire.PastedNames) -> list[wire.PastedName]:
        """Find the names in a pasted list, and say which of them the club has already."""
        return _found((await self._logs.read_whole(grant)).club.roster, pasted)

    async def listed(self, holders: Mapping[str, str | None]) -> list[wire.ListedClub]:
        """List the clubs to which these holders have grants, as `Pads.listed` lists pads."""

        async def summarise(name: str) -> wire.ClubSummary:
            return responses.summary(await self._logs.read(name))

        fields = wire.ClubSummary.__required_keys__
        return [
            summary | {"name": holders[grant.holder] or grant.name, "role": grant.role}
            for grant, summary in await summaries(self._store, "club", holders, summarise, fields)
        ]

    async def _make(self, caller: Caller, grant: Grant, change: wire.ClubChange) -> state.State:
        before = await self._logs.read(grant.name)
        unseen = await self._since(grant.name, change.position, before.position)
        if change.id and any(each.id == change.id for each in unseen):
            return before
        edit = decided(before.club, change.edit, secrets.randbits(32))
        entry = Entry(time=int(self._carrier.clock()), id=change.id, edit=edit)
        if not isinstance(edit, UndoChange) and state.apply(before, entry).club == before.club:
            return before
        if collides(before.club, edit, [each.edit for each in unseen]):
            raise ClubChangedError
        return await self._logs.append(caller, grant, before, entry)

    async def _since(self, name: str, start: int, end: int) -> list[Entry]:
        if not 0 <= end - start <= _MOST_UNSEEN:
            raise ClubChangedError
        texts = await self._store.club_log(name, 0, start) if start < end else ()
        return [Entry.model_validate_json(text) for text in texts[: end - start]]


def _found(roster: Roster, pasted: wire.PastedNames) -> list[wire.PastedName]:
    names = read_names(pasted.text)
    check_size(len(names))
    return [{"name": name, "member": member and member.id} for name, member in roster.match(names)]
