"""Says who is making a request."""

from collections.abc import Callable
from dataclasses import dataclass

from .errors import NeedsServerError
from .tokens import hashed
from .wire import Link


def _no_link(page: str, token: str) -> Link:
    raise NeedsServerError


@dataclass(frozen=True, kw_only=True)
class Caller:
    token: str = ""
    """This is a secret or a key, or the name of a pad or a review that the player holds."""
    key: str | None = None
    """A server's cookie holds this key, which tells one device from all others."""
    player: str | None = None
    """The application finds this from the key. A device that was signed out has no player."""
    link_to: Callable[[str, str], Link] = _no_link
    """Given a page and a token, this makes a link that another device can open."""

    @property
    def device(self) -> str | None:
        """Give the hash of the key, if it belongs to a player."""
        return hashed(self.key) if self.key and self.player else None
