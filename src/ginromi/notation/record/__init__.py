"""Keeps a match as plain text that a person can read and edit. See `docs/records.md`."""

import os
from dataclasses import KW_ONLY, dataclass, replace
from pathlib import Path

from ginromi.game.errors import RecordError
from ginromi.game.match import Match
from ginromi.i18n.encodings import decode
from ginromi.notation.players import Player
from ginromi.system.files import write_atomically

from .reader import Reader
from .syntax import MAX_BYTES, Place, check_size
from .writer import lines


@dataclass(frozen=True, slots=True)
class Record:
    """A record holds a match and its players. `str(record)` is its text."""

    match: Match
    players: tuple[Player, Player]
    _: KW_ONLY
    hints: frozenset[Place] = frozenset()
    """Each hint is noted as the deal's number, from 1, and the count of moves before it."""
    comments: tuple[tuple[Place, str], ...] = ()
    """Each `#` line is kept with its deal's number and the count of moves before it.

    Deal 0 is the header.
    """

    def __post_init__(self) -> None:
        players = tuple(each if isinstance(each, Player) else Player(each) for each in self.players)
        if (count := len(players)) != 2:
            raise RecordError("player_count", "a match has 2 players, not {count}", count=count)
        object.__setattr__(self, "players", players)

    @classmethod
    def parse(cls, text: str | bytes) -> "Record":
        """Read a record and replay it through the rules. A `RecordError` names the faulty line."""
        check_size(len(text))
        reader = Reader(text if isinstance(text, str) else decode(text))
        match, players = reader.read()
        return cls(match, players, hints=frozenset(reader.hints), comments=tuple(reader.comments))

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
        place = len(self.match.deals), len(self.match.deal.history)
        return replace(self, hints=self.hints | {place})

    def __str__(self) -> str:
        return "\n".join(lines(self.match, self.players, self.hints, self.comments)) + "\n"
