"""Reads the shipped puzzles. `scripts/puzzles/` finds them, and writes them with `Puzzle.line`.

Listing the puzzles replays none of them and does not load the engine, so it is quick on a phone.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING

from ginromi.game.moves import TAKE, Move
from ginromi.game.view import View, check_move

from .packing import Answer, unpack_answers, unpack_position

if TYPE_CHECKING:
    from .explanation import PuzzleVerdict

PRESETS = ("romi", "gin")
"""These presets have puzzles."""


class Theme(StrEnum):
    TAKE_OR_DRAW = "take_or_draw"
    WHAT_TO_KEEP = "what_to_keep"
    SAFE_DISCARD = "safe_discard"
    KNOCK_OR_PLAY_ON = "knock_or_play_on"
    END_OF_STOCK = "end_of_stock"
    MATCH_SCORE = "match_score"


@dataclass(frozen=True)
class Puzzle:
    """A position from a match, with every legal move marked as right or wrong."""

    preset: str
    theme: Theme
    difficulty: int
    """A player with this rating solves it half the time, and one 400 higher 10 times in 11.

    It is an estimate, from how weaker bots fare.
    """
    position: str
    """The deck, the moves so far and the match's standing, as `packing.py` writes them.

    It gives the hidden cards away, so show a player `view()` instead.
    """
    verdict: str
    """The answers, as `packing.py` writes them."""

    @classmethod
    def parse(cls, preset: str, line: str) -> Puzzle:
        theme, difficulty, position, verdict = line.split("\t")
        return cls(preset, Theme(theme), int(difficulty), position, verdict)

    @property
    def line(self) -> str:
        """Write the puzzle as its line in the preset's file."""
        return f"{self.theme}\t{self.difficulty}\t{self.position}\t{self.verdict}"

    @cached_property
    def id(self) -> str:
        """Name the puzzle by its rules and position alone, so that a new verdict keeps the name."""
        return blake2b(f"{self.preset} {self.position}".encode(), digest_size=5).hexdigest()

    def view(self) -> View:
        """Return what the seat to move knows, with the match's standing."""
        deal, standing = unpack_position(self.preset, self.position)
        return deal.view(deal.turn, standing)

    @property
    def answers(self) -> tuple[Answer, ...]:
        """List one answer for each legal move.

        The right ones come first, with the best of them leading. The first wrong one is the move
        that is most tempting.
        """
        return unpack_answers(self.verdict)

    def answer_for(self, move: Move) -> Answer:
        """Return the stored answer for a move. An illegal move raises an error.

        A knock is judged by the card that it discards, however its melds are laid down.
        """
        move = check_move(self.view(), move)
        if move.card:
            plain = Move(move.action, move.card)
            return next(each for each in self.answers if each.last_move == plain)
        return next(each for each in self.answers if bool(each.last_move) == (move == TAKE))

    def is_right(self, move: Move) -> bool:
        return self.answer_for(move).is_right

    def explain(self, move: Move | None = None) -> PuzzleVerdict:
        """Give the coach's verdict on a move, by the stored figures. This loads the engine.

        Its `is_mistake` is the opposite of `is_right`, and its first choice is a right move.
        Without a move, it explains the best one.
        """
        from .explanation import explain

        played = self.answer_for(move) if move else self.answers[0]
        by_score = self.theme is Theme.MATCH_SCORE
        return explain(self.view(), self.answers, played, by_score=by_score)


def file_of(preset: str) -> Path:
    return Path(__file__).with_name("shipped") / f"{preset}.tsv"


@cache
def puzzles(preset: str) -> Sequence[Puzzle]:
    """List the puzzles of one of `PRESETS`, by theme and from easy to hard."""
    lines = file_of(preset).read_text(encoding="ascii").splitlines()
    return tuple(Puzzle.parse(preset, line) for line in lines)
