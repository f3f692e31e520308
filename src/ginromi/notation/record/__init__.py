"""Keeps a match as plain text that a person can read and edit. See `docs/records.md`."""

import os
from dataclasses import KW_ONLY, dataclass, replace
from pathlib import Path

from ginromi.game.errors import RecordError
from ginromi.game.match import Match
from ginromi.i18n.encodings import decode
from ginromi.notation.players import Player
from ginromi.system.files import write_atomically

from .aids import Aid, AidKind, Place, add_advice
from .reader import Reader
from .syntax import MAX_BYTES, Unrated, check_size
from .writer import lines


@dataclass(frozen=True, slots=True)
class Record:
    """A record holds a match and its players. `str(record)` is its text."""

    match: Match
    players: tuple[Player, Player]
    _: KW_ONLY
    aids: tuple[Aid, ...] = ()
    comments: tuple[tuple[Place, str], ...] = ()
    """Each `#` line is kept with its deal's number and the count of moves before it.

    Deal 0 is the header.
    """
    unrated: Unrated | None = None

    def __post_init__(self) -> None:
        players = tuple(each if isinstance(each, Player) else Player(each) for each in self.players)
        if (count := len(players)) != 2:
            raise RecordError("player_count", "a match has 2 players, not {count}", count=count)
        object.__setattr__(self, "players", players)

    @property
    def hints(self) -> frozenset[Place]:
        """Give each hint as the deal's number, from 1, and the count of moves before it."""
        return frozenset(aid.place for aid in self.aids if aid.kind is AidKind.HINT)

    @property
    def is_rated(self) -> bool:
        """Tell whether the match counts towards its players' levels."""
        return not (self.unrated or self.match.practice_at)

    def aids_in(self, number: int) -> tuple[Aid, ...]:
        """Give the aids of the deal with this number, from 1."""
        return tuple(aid for aid in self.aids if aid.place[0] == number)

    @classmethod
    def parse(cls, text: str | bytes) -> "Record":
        """Read a record and replay it through the rules. A `RecordError` names the faulty line."""
        check_size(len(text))
        reader = Reader(text if isinstance(text, str) else decode(text))
        match, players = reader.read()
        aids, comments = tuple(reader.aids), tuple(reader.comments)
        return cls(match, players, aids=aids, comments=comments, unrated=reader.unrated)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Record":
        with Path(path).open("rb") as file:
            return cls.parse(file.read(MAX_BYTES + 1))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write UTF-8. Whatever happens, the file holds the old record or the new one, whole."""
        data = str(self).encode()
        check_size(len(data))
        write_atomically(Path(path), data)

    def with_match(self, match: Match) -> "Record":
        """Return this record with a later state of its match."""
        return replace(self, match=match)

    def with_hint(self) -> "Record":
        """Mark that the seat to move has asked for a hint."""
        add_advice(aids := list(self.aids), self.match)
        return replace(self, aids=tuple(aids))

    def __str__(self) -> str:
        written = lines(self.match, self.players, self.aids, self.comments, self.unrated)
        return "\n".join(written) + "\n"
