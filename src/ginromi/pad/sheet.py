"""The pad as a value. Totals are never written down: they follow from the rows."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ginromi.game.cards import Card
from ginromi.game.errors import GinromiError
from ginromi.game.rules import Rules
from ginromi.game.scoring import Outcome
from ginromi.game.standing import Standing

from .finish import Finish

MOST_ROWS = 200


@dataclass(frozen=True, slots=True)
class Row:
    upcard: Card
    finish: Finish | None
    """`None` for a void deal."""
    dealer: int | None = None
    """Who really dealt, if that was noted; otherwise the rules' turn says."""

    @property
    def outcome(self) -> Outcome:
        return self.finish.outcome if self.finish else Outcome.VOID

    @property
    def winner(self) -> int | None:
        return self.finish.winner if self.finish else None

    @property
    def points(self) -> tuple[int, int]:
        return self.finish.points if self.finish else (0, 0)


class Line(NamedTuple):
    row: Row
    dealer: int
    after: Standing
    counts: bool
    """A correction can end the match earlier. The rows after that are kept, but do not count."""


@dataclass(frozen=True, slots=True)
class Pad:
    """Every change returns a new pad, which remembers the one before."""

    names: tuple[str, str]
    rules: Rules
    first_dealer: int
    rows: tuple[Row, ...] = ()
    upcard: Card | None = None
    dealer: int | None = None
    """These two are of the deal that is being played; see `Row`."""
    before: "Pad | None" = field(default=None, repr=False, compare=False)

    def lines(self) -> list[Line]:
        standing, lines = Standing(self.rules, dealer=self.first_dealer), []
        for row in self.rows:
            dealer, counts = _dealer(row.dealer, standing), standing.winner is None
            if counts:
                standing = standing.after(dealer, row.winner, row.points)
            lines.append(Line(row, dealer, standing, counts))
        return lines

    @property
    def standing(self) -> Standing:
        """With the dealer of the deal that is being played."""
        lines = self.lines()
        standing = lines[-1].after if lines else Standing(self.rules, dealer=self.first_dealer)
        return replace(standing, dealer=_dealer(self.dealer, standing))

    def with_upcard(self, upcard: Card) -> "Pad":
        """The cards are dealt by now, so a later correction no longer changes the dealer."""
        return replace(self, upcard=upcard, dealer=self.standing.dealer, before=self)

    def with_dealer(self, seat: int) -> "Pad":
        return replace(self, dealer=seat, before=self)

    def with_names(self, names: tuple[str, str]) -> "Pad":
        return replace(self, names=names, before=self)

    def write(self, index: int, upcard: Card, finish: Finish | None) -> "Pad":
        """Correct a row or, at the index past the last, end the deal that is being played."""
        if index != len(self.rows):
            row = replace(self._row(index), upcard=upcard, finish=finish)
            return replace(
                self, rows=(*self.rows[:index], row, *self.rows[index + 1 :]), before=self
            )
        if self.standing.winner is not None:
            raise GinromiError("match_over", "the match is over")
        if index == MOST_ROWS:
            raise GinromiError("pad_full", "a pad holds {limit} deals", limit=MOST_ROWS)
        rows = (*self.rows, Row(upcard, finish, self.dealer))
        return replace(self, rows=rows, upcard=None, dealer=None, before=self)

    def remove(self, index: int) -> "Pad":
        self._row(index)
        return replace(self, rows=self.rows[:index] + self.rows[index + 1 :], before=self)

    def undo(self) -> "Pad":
        if self.before is None:
            raise GinromiError("nothing_to_undo", "there is nothing to undo")
        return self.before

    def _row(self, index: int) -> Row:
        if not 0 <= index < len(self.rows):
            raise GinromiError("no_such_row", "the pad has no row {number}", number=index + 1)
        return self.rows[index]


def _dealer(said: int | None, standing: Standing) -> int:
    return (standing.dealer or 0) if said is None else said
