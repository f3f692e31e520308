"""What a player can ask about themselves: their lists, their devices, and to be forgotten."""

from contextlib import suppress

from ginromi.game.cards import Cards

from ..coach.requests import Coach
from ..core.carrier import Carrier
from ..core.errors import (
    NoPadError,
    NoReviewError,
    NoSeatError,
    RequestError,
    StaleError,
    TicketError,
)
from ..core.store import SeatRow
from ..core.tokens import hashed, new_secret
from ..pad.requests import Pads
from ..table.requests import Tables
from ..table.tickets import LINK_SECONDS
from . import responses, wire
from .access import Access
from .identity import Caller, Identity
from .lists import Lists
from .store import Deletion, DeviceLink, HoldingKind, PlayerStore

_SEEN_SECONDS = 3600
_MUCH_THE_SAME_HAND = 7
"""Two hands share this many cards by chance less than once in a thousand."""


class Players:
    def __init__(
        self,
        carrier: Carrier,
        store: PlayerStore,
        tables: Tables,
        pads: Pads,
        coach: Coach,
    ) -> None:
        self.identity = Identity(store, carrier.clock)
        self.access = Access(carrier, store, self.identity, pads, coach)
        self._lists = Lists(store, tables, pads)
        self._carrier, self._store = carrier, store
        self._tables, self._coach = tables, coach

    async def visit(self, key: str | None, visit: wire.Visit) -> wire.PlayerView:
        """Adopt what the browser presents, and list all that its player has."""
        caller = await self.identity.caller(key)
        if caller is None:
            return wire.PlayerView(
                player=None, signed_out=bool(key), matches=[], pads=[], reviews=[], devices=[]
            )
        await self._adopt(caller, visit)
        devices = await self._store.devices(caller.player)
        for at, device in enumerate(devices):
            stale = device.seen < self._carrier.clock() - _SEEN_SECONDS
            if device.key_hash == caller.key_hash and (
                stale or visit.label not in ("", device.label)
            ):
                devices[at] = await self.identity.register(caller, visit.label)
        return wire.PlayerView(
            player=caller.player,
            signed_out=False,
            matches=await self._lists.matches(caller.player),
            pads=await self._lists.pads(caller.player),
            reviews=await self._lists.reviews(caller.player),
            devices=[responses.listed_device(each, caller.key_hash) for each in devices],
        )

    async def remove_match(self, caller: Caller, row: SeatRow) -> None:
        """Take a finished match off the player's list. It stays on a friend's."""
        if not (await self._tables.summary(row.table_id))["end"]:
            raise RequestError("not_finished", "only a finished match can be taken off the list")
        await self.identity.hold(caller, "removed", row.table_id)

    async def check_not_in_play(self, caller: Caller | None, hand: Cards) -> None:
        """Refuse the coach's help with a hand that the caller is now playing against a friend."""
        for match in await self._lists.matches(caller.player) if caller else ():
            if not match["end"] and all(each and not each["bot"] for each in match["players"]):
                held = await self._tables.hand(SeatRow(match["table"], match["seat"]))
                if len({*held} & {*hand}) >= _MUCH_THE_SAME_HAND:
                    raise RequestError("in_play", "this hand is being played against a friend")

    async def new_link(self, caller: Caller) -> str:
        token, device = new_secret(), await self.identity.register(caller)
        await self._store.add_link(
            DeviceLink(hashed(token), caller.player, device.seen + LINK_SECONDS)
        )
        return token

    async def look_at_link(self, caller: Caller, token: str) -> wire.LinkInfo:
        link = await self._link(caller, token)
        matches = await self._lists.matches(link.player)
        return {"own": link.player == caller.player, "matches": len(matches)}

    async def use_link(self, caller: Caller, token: str) -> None:
        """Make this device the link's player's, with all that its own player had."""
        link = await self._link(caller, token)
        if link.player != caller.player:
            try:
                await self._store.use_link(link, await self.identity.register(caller))
            except StaleError:
                # A double tap has linked this device already; otherwise this raises the cause.
                await self._link(await self.identity.caller(caller.key) or caller, token)

    async def sign_out(self, caller: Caller, name: str) -> None:
        devices = await self._store.devices(caller.player)
        if leaving := [each.key_hash for each in devices if responses.device_name(each) == name]:
            if len(devices) == 1:
                raise RequestError("last_device", "the player would have no device left")
            await self._store.sign_out(caller.player, leaving)

    async def delete(self, caller: Caller) -> None:
        """Delete all that is the player's alone. A running match with a friend is resigned."""
        player, tables = caller.player, []
        own = {each.name for each in await self._store.holdings(player, "seat")}
        for log in await self._store.held_tables(player):
            rows = await self._carrier.store.seats("table_id", log.name)
            others = [
                row.secret_hash for row in rows if row.secret_hash and row.secret_hash not in own
            ]
            if not others or await self._is_given_up(others[0]):
                tables.append(log.name)
            else:
                with suppress(NoSeatError):
                    await self._tables.resign(SeatRow(log.name, log.seat))
        records, reviews = await self._held_alone(player, "review"), []
        for name in records:
            with suppress(NoReviewError):
                reviews += [deal.name for deal in (await self._coach.open_stored(name)).deals]
        deletion = Deletion(tables, await self._held_alone(player, "pad"), records, reviews)
        await self._store.delete(player, deletion)

    async def _adopt(self, caller: Caller, visit: wire.Visit) -> None:
        for secret in visit.seats:
            await self.access.adopt_seat(caller, secret)
        for token in visit.pads:
            with suppress(NoPadError):
                await self.access.pad(caller, token)
        for review in visit.reviews:
            at = (review.table, review.seat or 0) if review.table else None
            with suppress(NoReviewError):
                await self.access.adopt_review(caller, review.key, at)

    async def _link(self, caller: Caller, token: str) -> DeviceLink:
        """A link that has done its work leads its own player on, whatever its age."""
        link = await self._store.link(hashed(token))
        if link is None:
            raise TicketError
        if link.player != caller.player:
            if link.used_by or link.expires is None:
                raise TicketError("used" if link.used_by else "cancelled")
            if link.expires <= self._carrier.clock():
                raise TicketError("expired")
        return link

    async def _is_given_up(self, secret_hash: str) -> bool:
        """Tell whether nobody can open a seat any more, since its player has been deleted."""
        return await self._store.is_revoked(secret_hash) and not await self._store.holders(
            secret_hash
        )

    async def _held_alone(self, player: str, kind: HoldingKind) -> list[str]:
        return [
            own.name
            for own in await self._store.holdings(player, kind)
            if [each.holder for each in await self._store.holders(own.name) if each.kind == kind]
            == [player]
        ]
