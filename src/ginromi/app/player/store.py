"""What a server needs from its store to tell players apart, and to keep track of their devices."""

from typing import NamedTuple, Protocol

from ..core.store import ExpectDevice


class Device(NamedTuple):
    key_hash: str
    player: str | None
    """A device that has been signed out has none."""
    label: str
    seen: int
    """It last made a request at this time, to within an hour."""

    @property
    def name(self) -> str:
        """Return the id by which the player's list of devices, and a sign-out, refer to it."""
        return self.key_hash[:16]


class DeviceLink(NamedTuple):
    token_hash: str
    player: str
    expires: int | None
    """This is `None` once the link has been cancelled."""
    used_by: str | None = None


class PlayerStore(Protocol):
    """Each change is one transaction, which the device `by` asks for.

    If that device no longer belongs to the same player, `AccessChangedError` is raised instead.
    """

    async def device(self, key_hash: str) -> Device | None: ...

    async def devices_of(self, player: str) -> list[Device]: ...

    async def note_device(self, device: Device) -> Device:
        """Add a device, or else store only its label and its time. Return it as it is stored."""

    async def link(self, token_hash: str) -> DeviceLink | None: ...

    async def add_link(self, by: ExpectDevice, link: DeviceLink) -> None: ...

    async def use_link(self, by: ExpectDevice, link: DeviceLink) -> None:
        """Give the link's player all the devices, grants and answers of this device's player.

        If the link has changed since it was read, `AccessChangedError` is raised.
        """

    async def sign_out(self, by: ExpectDevice, key_hash: str) -> bool:
        """Sign one of the player's devices out and return true, or return false if it is the last.

        The device may have copied any token. So the secrets of the player's seats stop working,
        the keys of their pads and clubs become read-only, and their unused links and tickets are
        cancelled, as are the links to their clubs' tables.
        """

    async def delete(self, by: ExpectDevice) -> None:
        """Sign all the player's devices out, and delete their device links and practice log.

        If the player still holds any grant, raise `AccessChangedError` instead.
        """
