"""Shuffles in a way that players can check. `docs/shuffle.md` gives the byte format."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count
from operator import index

from .cards import DECK, Cards
from .errors import NotationError

SECRET_BYTES = 32


@dataclass(frozen=True, slots=True)
class Shuffle:
    """Determines a deck, from the dealing program's secret and each seat's own random bytes."""

    secret: bytes = field(repr=False)
    added: tuple[bytes | None, bytes | None] = field(default=(None, None), repr=False)

    def __post_init__(self) -> None:
        for part in (self.secret, *self.added):
            if part is not None and len(part) != SECRET_BYTES:
                raise NotationError(
                    "secret_length",
                    "a shuffle's secret must be 32 bytes, not {count}",
                    count=len(part),
                )

    @classmethod
    def fresh(cls, seed: int | None = None, number: int = 1) -> "Shuffle":
        """Make the shuffle of deal `number`, at random or repeatably from `seed`."""
        return cls(_fresh_bytes("deal", seed, number))

    @property
    def commitment(self) -> bytes:
        """Return the secret's hash, which is safe to show before the deal."""
        return sha256(self.secret).digest()

    def deck_and_dealer(self) -> tuple[Cards, int]:
        """Return the deck, and the seat that deals if this is a match's first deal."""
        added = b"".join(b"\0" if part is None else b"\1" + part for part in self.added)
        stream = _stream(sha256(b"ginromi shuffle 1" + self.secret + added).digest())
        deck = list(DECK)
        for last in range(len(deck) - 1, 0, -1):
            pick = _below(last + 1, stream)
            deck[last], deck[pick] = deck[pick], deck[last]
        return Cards(deck), _below(2, stream)


def fresh_bot_seed(seed: int | None, seat: int) -> int:
    """Derive a bot's seed from a match's `seed`, so that the decks cannot be worked out from it."""
    return int.from_bytes(_fresh_bytes("bot", seed, seat)[:8], "big")


def _fresh_bytes(purpose: str, seed: int | None, number: int) -> bytes:
    if seed is None:
        return os.urandom(SECRET_BYTES)
    return sha256(f"ginromi {purpose} {index(seed)} {number}".encode()).digest()


def _stream(key: bytes) -> Iterator[int]:
    for block in count():
        yield from sha256(key + block.to_bytes(4, "big")).digest()


def _below(bound: int, stream: Iterator[int]) -> int:
    # A byte in the last, partial lap would favour the low numbers, so it is skipped.
    fair = 256 - 256 % bound
    return next(byte for byte in stream if byte < fair) % bound
