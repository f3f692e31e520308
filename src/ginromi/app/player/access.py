"""Opens a seat, a pad or a review, by its own secret or because the caller's player holds it.

What is opened by its secret becomes the caller's, so that the secret is not needed again.
"""

import json
from contextlib import suppress
from typing import NamedTuple

from ..coach.requests import Coach
from ..coach.state import RecordToReview
from ..coach.wire import Overview
from ..core.carrier import Carrier
from ..core.errors import NoPadError, NoSeatError
from ..core.store import SeatRow
from ..core.tokens import hashed
from ..pad.requests import OpenPad, Pads
from ..table.wire import SeatKey
from . import responses
from .identity import Caller, Identity, known
from .store import Holding, HoldingKind, PlayerStore


class OpenReview(NamedTuple):
    name: str
    record: RecordToReview


class Access:
    def __init__(
        self, carrier: Carrier, players: PlayerStore, identity: Identity, pads: Pads, coach: Coach
    ) -> None:
        self._store, self._clock, self._players = carrier.store, carrier.clock, players
        self._identity, self._pads, self._coach = identity, pads, coach

    async def seat(self, caller: Caller | None, table: str, secret: str | None) -> SeatRow:
        rows = sorted(await self._store.seats("table_id", table))
        for row in rows:
            if secret and row.secret_hash == hashed(secret) and await self._adopt(caller, secret):
                return row
        for row in rows:
            if row.secret_hash and "seat" in await self._held(caller, row.secret_hash):
                return row
        raise NoSeatError

    async def seated(self, caller: Caller | None, key: SeatKey) -> SeatKey:
        """Make a new seat the caller's, and pass its key on."""
        if caller:
            await self._identity.hold(caller, "seat", hashed(key.secret))
        return key

    async def adopt_seat(self, caller: Caller | None, secret: str) -> None:
        if caller and await self._store.seats("secret_hash", hashed(secret)):
            await self._adopt(caller, secret)

    async def pad(self, caller: Caller | None, token: str) -> OpenPad:
        """The token is a key, a link's token, or the name of a pad that the caller holds."""
        with suppress(NoPadError):
            return await self._adopt_pad(caller, await self._pads.open(token))
        if (held := await self._held(caller, token)).keys() & {"pad", "followed_pad"}:
            return await self._pads.open_stored(token, can_write="pad" in held)
        for link in await self._players.holdings(hashed(token), "followed_pad"):
            pad = await self._pads.open_stored(link.name, can_write=False)
            return await self._adopt_pad(caller, pad)
        raise NoPadError

    async def follow_token(self, caller: Caller | None, pad: OpenPad) -> str:
        """A device that lacks the pad's own token gets a further one, always the same."""
        if pad.follow_token:
            return pad.follow_token
        token = hashed(f"follow {pad.name} {known(caller).key}")[:32]
        await self._players.hold(
            Holding(hashed(token), "followed_pad", pad.name, int(self._clock()))
        )
        return token

    async def review(self, caller: Caller | None, token: str) -> OpenReview:
        """The token is a key, or the name of a review that the caller holds."""
        name = token if "review" in await self._held(caller, token) else hashed(token)
        return OpenReview(name, await self._coach.open_stored(name))

    async def note_review(
        self, caller: Caller | None, name: str, shown: Overview, at: tuple[str, int] | None = None
    ) -> None:
        """Keep what the caller's list shows of a review. It may be `at` a table and a seat."""
        if caller:
            earlier = (await self._held(caller, name)).get("review")
            before = json.loads(earlier.note) if earlier else None
            if (note := responses.review_note(shown, at, before)) != before:
                await self._identity.hold(caller, "review", name, json.dumps(note))

    async def adopt_review(
        self, caller: Caller | None, key: str, at: tuple[str, int] | None = None
    ) -> None:
        if caller:
            name, record = await self.review(caller, key)
            await self.note_review(caller, name, await self._coach.progress(record), at)

    async def _adopt(self, caller: Caller | None, secret: str) -> bool:
        """Tell whether a seat's secret still counts."""
        if await self._players.is_revoked(hashed(secret)):
            return False
        if caller and not await self._held(caller, hashed(secret)):
            await self._identity.hold(caller, "seat", hashed(secret))
        return True

    async def _adopt_pad(self, caller: Caller | None, pad: OpenPad) -> OpenPad:
        kind: HoldingKind = "pad" if pad.can_write else "followed_pad"
        if caller and kind not in await self._held(caller, pad.name):
            await self._identity.hold(caller, kind, pad.name)
        return pad

    async def _held(self, caller: Caller | None, name: str) -> dict[HoldingKind, Holding]:
        if not (caller and caller.stored):
            return {}
        return {each.kind: each for each in await self._players.holding(caller.player, name)}
