"""Finds the player of a device's key. Nothing is stored until there is something to hold."""

from collections.abc import Callable
from typing import NamedTuple

from ..core.errors import RequestError
from ..core.tokens import hashed
from .store import Device, Holding, HoldingKind, PlayerStore


class Caller(NamedTuple):
    key: str
    player: str
    stored: Device | None

    @property
    def key_hash(self) -> str:
        return hashed(self.key)


class Identity:
    def __init__(self, store: PlayerStore, clock: Callable[[], float]) -> None:
        self._store, self._clock = store, clock

    async def caller(self, key: str | None) -> Caller | None:
        """Give nobody for no key, or for one that has been signed out."""
        if key is None:
            return None
        device = await self._store.device(hashed(key))
        # A new player is named after its first key, so two tabs that race agree on it.
        player = device.player if device else hashed(f"player {key}")[:32]
        return Caller(key, player, device) if player else None

    async def register(self, caller: Caller, label: str = "") -> Device:
        label = label or (caller.stored.label if caller.stored else "")
        device = Device(caller.key_hash, caller.player, label, int(self._clock()))
        await self._store.put_device(device)
        return device

    async def hold(self, caller: Caller, kind: HoldingKind, name: str, note: str = "") -> None:
        if not caller.stored:
            await self.register(caller)
        await self._store.hold(Holding(caller.player, kind, name, int(self._clock()), note))


def known(caller: Caller | None) -> Caller:
    if caller is None:
        raise RequestError("no_player", "this needs the cookie of a device that is signed in")
    return caller
