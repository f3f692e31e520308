"""A bot's randomness. It is a hash and not a running generator, so a view always gets one move."""

import secrets
from collections.abc import Sequence
from hashlib import blake2b
from numbers import Integral
from typing import TypeVar

from ginromi.game.errors import quote

from .errors import BotError

_T = TypeVar("_T")


def is_whole(value: object) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool)


class Dice:
    def __init__(self, seed: int | None) -> None:
        if seed is not None and not is_whole(seed):
            raise BotError("bad_seed", 'a seed is a whole number, not "{seed}"', seed=quote(seed))
        self._seed = secrets.randbits(64) if seed is None else seed

    def roll(self, *about: object) -> int:
        """64 random bits that depend only on the seed and on the text of `about`."""
        text = " ".join(map(str, (self._seed, *about)))
        return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), "big")

    def happens(self, chance: float, *about: object) -> bool:
        return self.roll(*about) < chance * 2**64

    def pick(self, options: Sequence[_T], *about: object) -> _T:
        return options[self.roll(*about) % len(options) if len(options) > 1 else 0]
