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
    """What the request sends to open a seat, a pad, a review or a club.

    It is a seat's secret or a token from a link. A player who has a grant already may send the
    stored name of the pad, the review or the club instead.
    """
    key: str | None = None
    """A server's cookie holds this key, which tells one device from all others."""
    player: str | None = None
    """The application finds this from the key. A device that was signed out has no player."""
    link_to: Callable[[str, str], Link] = _no_link
    """Given a page and a token, this makes a link that another device can open."""

    @property
    def device(self) -> str | None:
        """Return the hash of `key`, which identifies the device, or `None` if it has no player."""
        return hashed(self.key) if self.key and self.player else None
