"""A grant says who may open a seat, a score pad or a review.

Its holder is a player, or whoever bears one token: a seat's secret, a pad's key or following
token, or a review's key. A table, a pad or a review is deleted when its last owner's grant goes.
"""

from typing import Literal, NamedTuple

from .tokens import hashed

Subject = Literal["table", "pad", "review"]
Role = Literal["reader", "writer", "owner"]
"""These words and those of `Subject` are stored. Whoever holds a seat is an owner of its table."""

PAD_KEY = "key:"
_ROLES: tuple[Role, ...] = ("reader", "writer", "owner")


class Grant(NamedTuple):
    holder: str
    """This is a player's id, or one of `holders_of` a token."""
    subject: Subject
    name: str
    """The store keeps the table, the pad or the review's record under this name."""
    seat: int = 0
    """This is 0 for anything but a table."""
    role: Role = "owner"
    time: int = 0
    """The grant was last used at this time, to within an hour, in seconds since the epoch."""
    note: str = ""
    """This is empty, or JSON that only the holder's list shows."""

    @property
    def rank(self) -> int:
        """A grant of a higher rank allows all that one of a lower rank does."""
        return _ROLES.index(self.role)


def holders_of(token: str) -> list[str]:
    """Give the holders that a token may stand for: its hash, and the key of the pad it may name."""
    return [hashed(token), PAD_KEY + pad_name(token)]


def follow_token(key: str) -> str:
    """Give the token that only reads the pad with this key."""
    return hashed(key)[:32]


def pad_name(key: str) -> str:
    """Give the name under which the pad with this key is stored."""
    return hashed(follow_token(key))
