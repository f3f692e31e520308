"""Finds the few moments that decided a deal: costly decisions, and strokes of luck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ginromi.game.cards import Card
from ginromi.game.moves import TAKE
from ginromi.game.seats import SEATS

from .advice import Verdict
from .grades import BLUNDER_LOSS, Grade, grade_of, only_for_the_match
from .moments import Moment

MOST_TURNING_POINTS = 3
_LEAST_LUCK = 1.0


@dataclass(frozen=True, slots=True)
class TurningPoint:
    frame: int
    """So many moves were played before it."""
    seat: int
    """This seat made the decision, or had the luck."""
    swing: float
    """The points that the decision lost, or that the luck gained.

    A mistake that only hurts the match counts as at least the smallest blunder.
    """
    verdict: Verdict | None = None
    """This is `None` for luck."""
    drawn: Card | None = None
    taken: Card | None = None
    """A lucky card is `drawn` or `taken`. With neither nor a verdict, the dealt hand was lucky."""


def turning_points(moments: Sequence[Moment]) -> list[TurningPoint]:
    """Return the three moments that swung a deal the most, in the order that they came."""
    found = [point for frame, each in enumerate(moments) for point in _swings(frame, each)]
    found = sorted([*found, *_gifts(moments)], key=lambda point: point.frame)
    largest = sorted(found, key=lambda point: -point.swing)[:MOST_TURNING_POINTS]
    return [point for point in found if point in largest]


def costliest_decisions(moments: Sequence[Moment]) -> Iterator[Verdict]:
    """Yield each seat's costliest decision, if it made an inaccuracy or worse."""
    for seat in SEATS:
        own = [each.verdict for each in moments if each.verdict and each.deal.turn == seat]
        if costly := [each for each in own if swing_of(each) is not None]:
            yield max(costly, key=lambda each: swing_of(each) or 0)


def _gifts(moments: Sequence[Moment]) -> Iterator[TurningPoint]:
    """Find the discards that helped the opponent more than the thrower could have expected."""
    for frame, (thrown, taken) in enumerate(pairwise(moments), 1):
        if taken.move == TAKE and thrown.move.card:
            gain = (taken.lead - thrown.lead) * (-1 if taken.deal.turn else 1)
            if (luck := gain - (thrown.verdict.loss if thrown.verdict else 0)) >= _LEAST_LUCK:
                yield TurningPoint(frame, taken.deal.turn, luck, taken=thrown.move.card)


def _swings(frame: int, moment: Moment) -> Iterator[TurningPoint]:
    lucky = int(moment.luck < 0)
    if abs(moment.luck) >= _LEAST_LUCK:
        if frame == 0:
            yield TurningPoint(frame, lucky, abs(moment.luck))
        elif lucky == moment.deal.turn:
            yield TurningPoint(frame, lucky, abs(moment.luck), drawn=moment.deal.stock[0])
    if moment.verdict and (swing := swing_of(moment.verdict)) is not None:
        yield TurningPoint(frame, moment.deal.turn, swing, moment.verdict)


def swing_of(verdict: Verdict) -> float | None:
    """Return what a decision cost, or `None` if it was about as good as the best."""
    if grade_of(verdict) in (Grade.BEST, Grade.GOOD):
        return None
    return max(verdict.loss, BLUNDER_LOSS if only_for_the_match(verdict) else 0)
