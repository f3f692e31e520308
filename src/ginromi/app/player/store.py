"""What players need from a store, beside what the rest of the application does."""

from collections.abc import Collection
from typing import Literal, NamedTuple, Protocol

HoldingKind = Literal["seat", "pad", "followed_pad", "review", "removed"]
"""These words are stored, so never rename one."""


class Device(NamedTuple):
    key_hash: str
    player: str | None
    """A device that has been signed out has none."""
    label: str
    seen: int


class Holding(NamedTuple):
    """A `seat` is named by the secret's hash, which rematches share, and `removed` by a table."""

    holder: str
    """This is a player, or the hash of a token that follows a pad."""
    kind: HoldingKind
    name: str
    time: int
    note: str = ""


class HeldLog(NamedTuple):
    name: str
    seat: int
    """For a pad, this is 1 if the player may write on it."""
    length: int
    summary: str | None
    """This is what was kept for a log of this length, if anything."""


class DeviceLink(NamedTuple):
    token_hash: str
    player: str
    expires: int | None
    """A link that was cancelled has no time left at all."""
    used_by: str | None = None


class Deletion(NamedTuple):
    tables: Collection[str]
    pads: Collection[str]
    records: Collection[str]
    reviews: Collection[str]


class PlayerStore(Protocol):
    async def device(self, key_hash: str) -> Device | None: ...

    async def devices(self, player: str) -> list[Device]: ...

    async def put_device(self, device: Device) -> None:
        """Add a device, or note its label and its time. This never changes its player."""

    async def holdings(self, holder: str, *kinds: HoldingKind) -> list[Holding]: ...

    async def holding(self, holder: str, name: str) -> list[Holding]: ...

    async def holders(self, name: str) -> list[Holding]: ...

    async def hold(self, holding: Holding) -> None:
        """Add a holding, or replace its time and its note."""

    async def held_tables(self, player: str) -> list[HeldLog]: ...

    async def held_pads(self, player: str) -> list[HeldLog]: ...

    async def keep_summary(self, name: str, length: int, summary: str) -> None: ...

    async def is_revoked(self, secret_hash: str) -> bool: ...

    async def add_link(self, link: DeviceLink) -> None: ...

    async def link(self, token_hash: str) -> DeviceLink | None: ...

    async def use_link(self, link: DeviceLink, device: Device) -> None:
        """Give the link's player all that the device's has, unless the link is stale."""

    async def sign_out(self, player: str, key_hashes: Collection[str]) -> None:
        """Sign devices out, with all that they may have copied.

        The player's seats then open for the player alone, and its unused links are cancelled.
        The carrier must soon call `dismiss_revoked`, in every process.
        """

    async def delete(self, player: str, unwanted: Deletion) -> None:
        """Sign all the player's devices out, forget what it holds, and delete what is named."""
