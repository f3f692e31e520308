"""Holds a pad's rows, and the totals that follow from them."""

import operator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ginromi.game.cards import Card
from ginromi.game.errors import GinromiError
from ginromi.game.rules import Rules
from ginromi.game.scoring import Outcome
from ginromi.game.standing import Standing, standing_after

from .finish import Finish

MAX_ROWS = 200


@dataclass(frozen=True, slots=True)
class Row:
    upcard: Card
    finish: Finish | None
    """A void deal has no finish."""
    dealer: int | None = None
    """The seat that dealt, or `None` if nobody noted it, in which case the rules decide."""
    id: int = 0
    """Identifies the deal. It stays the same when earlier rows are removed."""
    time: int | None = None
    """The row was first written this many seconds after the epoch, if that is known."""
    corrected: bool = False

    @property
    def outcome(self) -> Outcome:
        return self.finish.outcome if self.finish else Outcome.VOID

    @property
    def big_gin(self) -> bool:
        return self.finish is not None and self.finish.big_gin

    @property
    def winner(self) -> int | None:
        return self.finish.winner if self.finish else None

    @property
    def points(self) -> tuple[int, int]:
        return self.finish.points if self.finish else (0, 0)


class ScoredRow(NamedTuple):
    """Joins a row with its dealer and with the standing after it."""

    row: Row
    dealer: int
    after: Standing
    counts: bool
    """False for a row after the match's end, which happens if a correction ends the match early."""


@dataclass(frozen=True, slots=True)
class Pad:
    """A score sheet. Every change returns a new pad, which keeps the one before it for `undo`."""

    names: tuple[str, str]
    rules: Rules
    first_dealer: int
    rows: tuple[Row, ...] = ()
    upcard: Card | None = None
    dealer: int | None = None
    """`upcard` and `dealer` are those of the deal being played, if they have been noted."""
    deal_id: int = 0
    """The id that the deal being played will have as a row."""
    lines: tuple[ScoredRow, ...] = field(default=(), repr=False, compare=False)
    """The rows with their running totals. A change recomputes only its row and the later ones."""
    before: "Pad | None" = field(default=None, repr=False, compare=False)

    @property
    def standing(self) -> Standing:
        """Return the standing now. Its dealer is that of the deal being played."""
        standing = self.lines[-1].after if self.lines else self._start
        return replace(standing, dealer=_dealer(self.dealer, standing))

    def rows_shared_with(self, other: "Pad") -> int:
        """Count the rows at the top that are the very same objects in both versions of the pad."""
        same = [*map(operator.is_, self.rows, other.rows), False]
        return same.index(False)

    def with_upcard(self, upcard: Card) -> "Pad":
        """Note the upcard of the deal being played.

        This also fixes its dealer. The players have already dealt, so correcting an earlier row
        must no longer change who that was.
        """
        return self._then(replace(self, upcard=upcard, dealer=self.standing.dealer))

    def with_dealer(self, seat: int) -> "Pad":
        return self._then(replace(self, dealer=seat))

    def with_names(self, names: tuple[str, str]) -> "Pad":
        return self._then(replace(self, names=names))

    def write(
        self,
        index: int,
        upcard: Card,
        finish: Finish | None,
        *,
        time: int | None = None,
        next_id: int = 0,
    ) -> "Pad":
        """Correct the row at `index`, or add a row for the current deal if `index` is `len(rows)`.

        A `finish` of `None` is a void deal. After a new row, the next deal gets the id `next_id`.
        """
        if index != len(self.rows):
            row = self._row(index)
            if (upcard, finish) != (row.upcard, row.finish):
                row = replace(row, upcard=upcard, finish=finish, corrected=True)
            rows = (*self.rows[:index], row, *self.rows[index + 1 :])
            return self._then(replace(self, rows=rows))
        if self.standing.winner is not None:
            raise GinromiError("match_over", "the match is over")
        if index == MAX_ROWS:
            raise GinromiError("pad_full", "a pad holds {limit} deals", limit=MAX_ROWS)
        rows = (*self.rows, Row(upcard, finish, self.dealer, self.deal_id, time))
        return self._then(replace(self, rows=rows, upcard=None, dealer=None, deal_id=next_id))

    def remove(self, index: int) -> "Pad":
        self._row(index)
        return self._then(replace(self, rows=self.rows[:index] + self.rows[index + 1 :]))

    def undo(self) -> "Pad":
        if self.before is None:
            raise GinromiError("nothing_to_undo", "there is nothing to undo")
        return replace(self.before, lines=self._lines_of(self.before))

    @property
    def _start(self) -> Standing:
        return Standing(self.rules, dealer=self.first_dealer)

    def _then(self, changed: "Pad") -> "Pad":
        # An earlier pad keeps no lines, because a long history of them would fill the memory.
        return replace(changed, lines=self._lines_of(changed), before=replace(self, lines=()))

    def _lines_of(self, other: "Pad") -> tuple[ScoredRow, ...]:
        """Score the other pad's rows, reusing this pad's totals for the rows that they share."""
        lines = [*self.lines[: self.rows_shared_with(other)]]
        for row in other.rows[len(lines) :]:
            lines.append(_scored(row, lines[-1].after if lines else self._start))
        return tuple(lines)

    def _row(self, index: int) -> Row:
        if not 0 <= index < len(self.rows):
            raise GinromiError("no_such_row", "the pad has no row {number}", number=index + 1)
        return self.rows[index]


def _scored(row: Row, standing: Standing) -> ScoredRow:
    dealer, counts = _dealer(row.dealer, standing), standing.winner is None
    after = standing_after(standing, dealer, row) if counts else standing
    return ScoredRow(row, dealer, after, counts)


def _dealer(noted: int | None, standing: Standing) -> int:
    return (standing.dealer or 0) if noted is None else noted
