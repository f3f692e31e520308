"""Keeps the score pads at a club's tables.

Each is an ordinary pad with a log of its own, which begins with its first edit. Whenever its result
changes, the same commit writes that into the club's log, so the two never disagree.
"""

from functools import partial

from ginromi.club.club import Club
from ginromi.club.evening import Result
from ginromi.pad.sheet import Pad

from ..core.caller import Caller
from ..core.carrier import Carrier
from ..core.errors import StaleError
from ..core.grants import Grant
from ..core.log_cache import LogCache
from ..core.request import Request
from ..core.store import AddClubEntry
from ..pad import edits, responses, wire
from .log import Entry, PadScored
from .logs import ClubLogs, ReadOnlyError, until_stored
from .responses import game_result
from .state import State
from .wire import TablePadView


class TablePads:
    def __init__(self, carrier: Carrier, logs: ClubLogs) -> None:
        self._store, self._clock, self._logs = carrier.store, carrier.clock, logs
        self._cache = LogCache[tuple[str, int], responses.Snapshot](
            carrier, lambda pad, position: self._store.club_log(*pad, position), responses.replayed
        )

    @Request("GET", "/club/pads/{game}", who="club")
    async def table_pad(self, grant: Grant, game: int, since: int | None = None) -> TablePadView:
        """Give the pad of one of the club's games, as `/pad` gives any other."""
        state, now = await self._read(grant, game)
        return _view(state.club, grant, game, now, now, since)

    @Request("POST", "/club/pads/{game}/edits", who="club")
    async def edit_table_pad(
        self,
        caller: Caller,
        grant: Grant,
        game: int,
        change: wire.PadChange,
        since: int | None = None,
    ) -> TablePadView:
        """Edit a game's pad, as `/pad/edits` does. Its names come from the roster."""

        async def attempt() -> TablePadView | None:
            state, before = await self._read(grant, game)
            if not _can_write(state.club, grant, game) or isinstance(change.edit, wire.Rename):
                raise ReadOnlyError
            if change.position == before.state.position:
                now = await self._commit(caller, grant, state, game, before, change)
            elif await edits.was_made(change, partial(self._store.club_log, grant.name, game)):
                now = before
            else:
                return None
            return _view(state.club, grant, game, now, before, since)

        if not (view := await until_stored(attempt)):
            raise StaleError
        return view

    @Request("POST", "/club/pads/{game}/referee", who="club")
    async def table_referee(self, grant: Grant, game: int, deal: wire.PadDeal) -> wire.Scored:
        """Say what a deal would score on a game's pad. Nothing is written down."""
        _, now = await self._read(grant, game)
        return edits.referee(now.state.pad.rules, deal)

    async def _read(self, grant: Grant, game: int) -> tuple[State, responses.Snapshot]:
        if grant.is_for_one_game and grant.seat != game:
            raise ReadOnlyError
        (await self._logs.read(grant.name)).club.find(game)
        stored = await self._cache.read((grant.name, game))
        # The club is read after the pad, so it has every result that this pad has had.
        state = await self._logs.read(grant.name)
        return state, stored or responses.replayed(None, [_opening(state.club, game)])

    async def _commit(
        self,
        caller: Caller,
        grant: Grant,
        state: State,
        game: int,
        before: responses.Snapshot,
        change: wire.PadChange,
    ) -> responses.Snapshot:
        text, now = edits.edited(before, change, self._clock())
        added = [AddClubEntry(grant.name, game, change.position, text)]
        if change.position == 1:
            added.insert(0, AddClubEntry(grant.name, game, 0, _opening(state.club, game)))
        known, result = state.club.find(game).game, _result(now.state.pad)
        if known.has_pad and known.from_pad == result:
            await self._logs.commit(caller, grant, *added)
        else:
            entry = Entry(time=int(self._clock()), edit=PadScored(game=game, result=result))
            await self._logs.append(caller, grant, state, entry, *added)
        return self._cache.keep((grant.name, game), change.position, text, now)


def _names(club: Club, game: int) -> list[str]:
    return [club.roster[each].name for each in club.find(game).game.members]


def _opening(club: Club, game: int) -> str:
    """Give a pad's first entry. The draw has put the two in a random order, so the first deals."""
    return edits.opening(_names(club, game), club.rules, dealer=0)


def _result(pad: Pad) -> Result | None:
    standing = pad.standing
    return (
        None
        if standing.winner is None
        else Result("played", standing.final_totals, standing.winner)
    )


def _can_write(club: Club, grant: Grant, game: int) -> bool:
    """Organisers may always write, and a table's players until a later evening has a round."""
    if grant.is_for_one_game:
        return club.is_running(club.find(game).evening)
    return grant.role != "reader"


def _view(
    club: Club,
    grant: Grant,
    game: int,
    now: responses.Snapshot,
    before: responses.Snapshot,
    since: int | None,
) -> TablePadView:
    view = responses.pad_view(now, before, since, can_write=_can_write(club, grant, game))
    view["names"] = _names(club, game)
    evening, round_, found = club.find(game)
    number, entered = evening.rounds.index(round_) + 1, game_result(found.entered)
    return {**view, "round": number, "table": found.table, "entered": entered}
