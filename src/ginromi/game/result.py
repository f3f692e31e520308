"""Describes how a deal ended."""

from dataclasses import dataclass
from enum import StrEnum

from .cards import Cards
from .scoring import Outcome, winner_of
from .seats import by_seat
from .settlement import Settlement


class VoidReason(StrEnum):
    STOCK_OUT = "stock_out"
    NO_DRAWS = "no_draws"


@dataclass(frozen=True, slots=True)
class Result:
    """Holds how a deal came out. Its tuples, such as `hands`, are indexed by seat.

    A void deal, which nobody wins, has no knocker and no settlement.
    """

    hands: tuple[Cards, Cards]
    knocker: int | None = None
    settlement: Settlement | None = None
    void_reason: VoidReason | None = None

    @property
    def outcome(self) -> Outcome:
        return self.settlement.outcome if self.settlement else Outcome.VOID

    @property
    def big_gin(self) -> bool:
        return self.settlement is not None and self.settlement.big_gin

    @property
    def points(self) -> tuple[int, int]:
        if self.knocker is None or self.settlement is None:
            return 0, 0
        return by_seat(self.knocker, *self.settlement.points)

    @property
    def winner(self) -> int | None:
        return None if self.knocker is None else winner_of(self.outcome, self.knocker)
