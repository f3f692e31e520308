"""Finds the player of a device's key, and answers what a player asks about their devices."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from ..core.access import USE_NOTED_EVERY_SECONDS
from ..core.caller import Caller
from ..core.errors import AccessChangedError, NoPlayerError, RequestError, StorageError, TicketError
from ..core.request import Request
from ..core.store import ExpectDevice
from ..core.tokens import hashed, new_player_id, new_secret
from ..core.wire import Link
from ..table.tickets import LINK_SECONDS
from ..table.wire import Ticket
from . import wire
from .lists import Lists
from .store import Device, DeviceLink, PlayerStore


class Devices:
    def __init__(self, store: PlayerStore, lists: Lists, clock: Callable[[], float]) -> None:
        self._store, self._lists, self._clock = store, lists, clock

    async def identify(self, caller: Caller) -> Caller:
        """Return the caller with `player` filled in from their device's key.

        A key that has not been seen before is registered as the device of a new player.
        """
        if caller.key is None:
            return caller
        key_hash, now = hashed(caller.key), int(self._clock())
        known = await self._store.device(key_hash)
        if not known:
            known = await self._store.note_device(Device(key_hash, new_player_id(), "", now))
        elif known.player and known.seen < now - USE_NOTED_EVERY_SECONDS:
            # A full disk must not keep anybody from reading.
            with suppress(StorageError):
                await self._store.note_device(known._replace(seen=now))
        return replace(caller, player=known.player)

    @Request("POST", "/player/links", who="player", status=201, rate="tables", needs_server=True)
    async def new_device_link(self, caller: Caller) -> Link:
        """Make a link that joins one more device to this player."""
        token, by = new_secret(), _signed_in(caller)
        expires = int(self._clock()) + LINK_SECONDS
        await self._store.add_link(by, DeviceLink(hashed(token), by.player, expires))
        return caller.link_to("link", token)

    @Request("POST", "/player/links/look", who="player", needs_server=True)
    async def device_link_info(self, caller: Caller, ticket: Ticket) -> wire.LinkInfo:
        """Say what a link would do. Looking does not use it up."""
        link = await self._link(caller, ticket.token)
        matches = await self._lists.count_matches(link.player)
        return {"own": link.player == caller.player, "matches": matches}

    @Request("POST", "/player/links/use", who="player", status=204, needs_server=True)
    async def link_device(self, caller: Caller, ticket: Ticket) -> None:
        """Merge this device's player into the player who made the link.

        That player gets all the devices, matches, pads, reviews and answers of both.
        """
        link = await self._link(caller, ticket.token)
        if link.player != caller.player:
            await self._store.use_link(_signed_in(caller), link)

    @Request(
        "POST", "/player/devices/{device}/sign-out", who="player", status=204, needs_server=True
    )
    async def sign_out(self, caller: Caller, device: str) -> None:
        """Sign one of the player's devices out.

        That device may have copied the player's tokens. So the secrets of the player's seats stop
        working, and the keys of their pads become read-only.
        """
        by = _signed_in(caller)
        for each in await self._store.devices_of(by.player):
            if each.name == device and not await self._store.sign_out(by, each.key_hash):
                raise RequestError("last_device", "the player would have no device left")

    @Request("POST", "/player/delete", who="player", status=204, slow=True, needs_server=True)
    async def delete_player(self, caller: Caller) -> None:
        """Remove all the player's matches, pads, reviews and answers, and sign every device out.

        A running match is resigned. A friend keeps their matches with the player.
        """
        await self._lists.remove_all(caller)
        await self._store.delete(_signed_in(caller))

    async def _link(self, caller: Caller, token: str) -> DeviceLink:
        """Return the link for this token.

        A used or expired link is refused, unless the caller already belongs to its player, so that
        a repeated request succeeds.
        """
        link = await self._store.link(hashed(token))
        if link is None:
            raise TicketError
        if link.player != caller.player:
            if link.used_by and link.used_by == caller.device:
                # An earlier try of this request has succeeded since the caller was identified.
                raise AccessChangedError
            if link.used_by or link.expires is None:
                raise TicketError("used" if link.used_by else "cancelled")
            if link.expires <= self._clock():
                raise TicketError("expired")
        return link


def _signed_in(caller: Caller) -> ExpectDevice:
    if not (caller.device and caller.player):
        raise NoPlayerError
    return ExpectDevice(caller.device, caller.player)
