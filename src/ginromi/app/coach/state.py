"""A record that is under review, and how far the review of one of its deals has come."""

from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple

from ginromi.coach.budget import FULL_BUDGET, Budget
from ginromi.game.deal import Deal
from ginromi.game.errors import GinromiError
from ginromi.game.standing import Standing
from ginromi.notation.record import Record

if TYPE_CHECKING:
    from ginromi.coach.review import Moment

REVIEW_VERSION = 1
"""Raise this when reviews change their method or their shape, so that stored ones are redone."""


class DealToReview(NamedTuple):
    name: str
    """The review is stored under this hash of all that it depends on."""
    deal: Deal
    standing: Standing
    budget: Budget

    @classmethod
    def of(cls, deal: Deal, standing: Standing, budget: Budget = FULL_BUDGET) -> "DealToReview":
        from ginromi.engine import fingerprint

        moves = [str(event) for event in deal.history]
        about = REVIEW_VERSION, fingerprint(), standing, str(deal.deck), moves
        text = repr(about) + ("" if budget == FULL_BUDGET else repr(budget))
        return cls(sha256(text.encode()).hexdigest(), deal, standing, budget)


class RecordToReview(NamedTuple):
    record: Record
    deals: list[DealToReview]

    def deal(self, number: int) -> DealToReview:
        if not 1 <= number <= len(self.deals):
            raise GinromiError(
                "no_such_deal",
                "there is no deal {number}; the record has {count}",
                number=number,
                count=len(self.deals),
            )
        return self.deals[number - 1]


@lru_cache(maxsize=32)  # A reader asks again and again until the review is done.
def read_record(text: str, budget: Budget) -> RecordToReview:
    from ginromi.coach.review import finished_deals

    record = Record.parse(text)
    deals = [DealToReview.of(*each, budget) for each in finished_deals(record.match)]
    return RecordToReview(record, deals)


class Review:
    """One deal's review, which advances in short steps, so that other work can run between."""

    def __init__(self, wanted: DealToReview) -> None:
        self.deal = wanted.deal
        self.moments: list[Moment] = []
        self._coming = _moments(wanted)

    @property
    def progress(self) -> float:
        """Give the share of the deal's moves that are judged, from 0 to 1."""
        return len(self.moments) / len(self.deal.history)

    def advance(self) -> None:
        if moment := next(self._coming):
            self.moments.append(moment)


def _moments(wanted: DealToReview) -> Iterator["Moment | None"]:
    from ginromi.coach.review import review_in_steps

    yield from review_in_steps(wanted.deal, wanted.standing, wanted.budget)
