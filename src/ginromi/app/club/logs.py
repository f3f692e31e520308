"""Reads a club from its log, and appends to it, for all of the club's requests."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from ..core.access import still_signed_in
from ..core.caller import Caller
from ..core.carrier import Carrier
from ..core.errors import NoClubError, RequestError, StaleError, StorageError
from ..core.grants import Grant
from ..core.log_cache import LogCache
from ..core.store import AddClubEntry, Change, ExpectGrant
from . import state
from .log import Entry

MOST_CHANGES = 100_000
_MOST_RACES = 100
"""Each race is won by somebody, so this many phones can write at the same moment."""
_T = TypeVar("_T")


class ReadOnlyError(RequestError):
    def __init__(self) -> None:
        super().__init__("read_only", "this link does not allow that")


class ClubLogs:
    def __init__(self, carrier: Carrier) -> None:
        self._store = store = carrier.store
        self._cache = LogCache[str, state.State](
            carrier, lambda name, position: store.club_log(name, 0, position), state.replay
        )

    async def read(self, name: str) -> state.State:
        if not (now := await self._cache.read(name)):
            raise NoClubError("deleted")
        return now

    async def read_whole(self, grant: Grant) -> state.State:
        """Read a club for somebody who needs a grant to more than one table's pad."""
        if grant.is_for_one_game:
            raise ReadOnlyError
        return await self.read(grant.name)

    async def append(
        self, caller: Caller, grant: Grant, before: state.State, entry: Entry, *also: Change
    ) -> state.State:
        """Store an entry, in one commit with any other changes, and give the club after it."""
        if before.position > MOST_CHANGES:
            raise RequestError("club_worn_out", "a club takes {limit} changes", limit=MOST_CHANGES)
        after, text = state.apply(before, entry), entry.model_dump_json()
        await self.commit(caller, grant, AddClubEntry(grant.name, 0, before.position, text), *also)
        return self._cache.keep(grant.name, before.position, text, after)

    async def commit(self, caller: Caller, grant: Grant, *changes: Change) -> None:
        """Store changes, unless the caller has lost their grant meanwhile."""
        await self._store.commit(*still_signed_in(caller), ExpectGrant(grant), *changes)


def check_organiser(grant: Grant) -> None:
    if grant.role == "reader" or grant.is_for_one_game:
        raise ReadOnlyError


async def until_stored(attempt: Callable[[], Awaitable[_T]]) -> _T:
    """Run `attempt` again for as long as another writer gets to the log first."""
    for _ in range(_MOST_RACES):
        with suppress(StaleError):
            return await attempt()
    raise StorageError
