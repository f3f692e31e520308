"""Reads a player's practice log from the store, and appends to it."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from ginromi.practice.attempts import Attempt
from ginromi.practice.progress import Progress

from ..core.access import still_signed_in
from ..core.caller import Caller
from ..core.carrier import Carrier
from ..core.errors import NoPlayerError, RequestError, StaleError
from ..core.store import AddAttempts, MoveAttempts
from ..core.tokens import hashed


class PracticeLog:
    """The log of one request's caller: their player's, or without a cookie their token's."""

    def __init__(self, carrier: Carrier, caller: Caller, token: str | None) -> None:
        self._carrier, self._store, self._caller = carrier, carrier.store, caller
        self._token_owner = hashed(token) if token else None
        self._owner = caller.player or self._token_owner

    async def progress(self) -> Progress:
        return await self._carrier.compute(_progress, await self._lines())

    async def append(self, new_attempts: Callable[[Progress], Sequence[Attempt]]) -> Progress:
        """Add what `new_attempts` makes of the latest progress, and return the progress after it.

        If another request appends first, `new_attempts` is asked again.
        """
        if self._owner is None:
            raise NoPlayerError
        while True:
            lines = await self._lines()
            progress = await self._carrier.compute(_progress, lines)
            if not (added := new_attempts(progress)):
                return progress
            if len(lines) + len(added) > (limit := self._carrier.limits.answers):
                raise RequestError("log_full", "a player may give {limit} answers", limit=limit)
            with suppress(StaleError):
                change = AddAttempts(self._owner, len(lines), [*map(str, added)])
                await self._store.commit(*still_signed_in(self._caller), change)
                for each in added:
                    progress.add(each)
                return progress

    async def _lines(self) -> Sequence[str]:
        """Read the log. A player first gets what their browser's token has gathered."""
        player, token = self._caller.player, self._token_owner
        if player and token and await self._store.attempts(token):
            await self._store.commit(*still_signed_in(self._caller), MoveAttempts(token, player))
        return await self._store.attempts(self._owner) if self._owner else ()


def _progress(lines: Sequence[str]) -> Progress:
    return Progress(map(Attempt.parse, lines))
