"""A grant is a permission to open one seat, score pad, review or club.

Its holder is either a player, or a token, in which case anybody who has that token may use it. The
tokens are a seat's secret, a pad's key, a pad's read-only "follow" token, a review's key, and those
in a club's links. Each of these things is deleted when its last owner's grant is withdrawn.
"""

from typing import Literal, NamedTuple

from .tokens import hashed

Subject = Literal["table", "pad", "review", "club"]
Role = Literal["reader", "writer", "owner"]
"""What a grant allows, from the least to the most.

Whoever holds a seat is an owner of its table. These values and those of `Subject` are stored, so
never rename one.
"""

PAD_KEY = "key:"
_ROLES: tuple[Role, ...] = ("reader", "writer", "owner")


class Grant(NamedTuple):
    holder: str
    """A player's id, or for a token's grant one of the values that `holders_of` gives."""
    subject: Subject
    name: str
    """The store keeps the table, the pad, the club or the review's record under this name."""
    seat: int = 0
    """A seat at a table, or the one game of a club whose pad the grant opens. Otherwise it is 0."""
    role: Role = "owner"
    time: int = 0
    """The grant was last used at this time, to within an hour, in seconds since the epoch."""
    note: str = ""
    """Empty, or JSON with details that this holder's list of matches, pads or reviews shows."""

    @property
    def rank(self) -> int:
        """A grant of a higher rank allows all that one of a lower rank does."""
        return _ROLES.index(self.role)

    @property
    def is_for_one_game(self) -> bool:
        """Tell whether this opens only the pad at one of a club's tables."""
        return self.subject == "club" and self.seat != 0


def holders_of(token: str) -> list[str]:
    """Return the values of `Grant.holder` under which this token's grant may be stored.

    Most tokens are stored as their hash. A pad's key is stored as `PAD_KEY` and the pad's name.
    """
    return [hashed(token), PAD_KEY + pad_name(token)]


def follow_token(key: str) -> str:
    """Give the token that only reads the pad with this key."""
    return hashed(key)[:32]


def pad_name(key: str) -> str:
    """Give the name under which the pad with this key is stored."""
    return hashed(follow_token(key))
