"""Holds a record's deals for the coach to review, and the progress of one deal's review."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from ginromi.coach.first_tries import FirstTries, first_tries
from ginromi.engine import fingerprint
from ginromi.game.deal import Deal
from ginromi.game.errors import GinromiError
from ginromi.game.standing import Standing
from ginromi.game.view import View
from ginromi.notation.record import Record
from ginromi.notation.record.aids import Aid

from ..core.errors import RequestError

if TYPE_CHECKING:
    from ginromi.coach.advice import Verdict
    from ginromi.coach.moments import Moment

REVIEW_VERSION = 5
"""Raise this when reviews change their method or their shape, so that stored ones are redone."""


class DealToReview(NamedTuple):
    name: str
    """The key under which the deal's review is stored.

    It is a hash of all that the review depends on: the deal and its aids, the match's standing,
    the network's weights and `REVIEW_VERSION`.
    """
    deal: Deal
    standing: Standing
    aids: tuple[Aid, ...]

    @classmethod
    def of(cls, deal: Deal, standing: Standing, aids: tuple[Aid, ...] = ()) -> "DealToReview":
        moves = [str(event) for event in deal.history]
        # The rules go in as text, which a later option does not change.
        match = str(standing.rules), standing.totals, standing.deals, standing.dealer, standing.wins
        about = REVIEW_VERSION, fingerprint(), match, str(deal.deck), moves, aids
        return cls(sha256(repr(about).encode()).hexdigest(), deal, standing, aids)

    def check_frame(self, frame: int) -> None:
        count = len(self.deal.history)
        if not 0 <= frame < count:
            raise RequestError("no_such_move", "the deal has {count} moves", count=count)

    def view_at(self, frame: int) -> View:
        """Give what the seat to move saw after this many moves."""
        from ginromi.coach.moments import positions

        self.check_frame(frame)
        position, _ = next(islice(positions(self.deal), frame, None))
        return position.view(position.turn, self.standing)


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

    def to_index(self) -> "Index":
        names = [each.name for each in self.deals]
        return Index(str(self.record.match.rules), names, self.record.is_rated)

    def review_names(self, name: str) -> list[str]:
        """Name all that is stored among the reviews for this record, which is stored as `name`."""
        return [index_name(name), *self.to_index().deals]


class Index(NamedTuple):
    """A record's rules, the names of its deals' reviews, and whether it counts towards a level.

    Working those out means replaying the whole match. So they are stored too, as the summary of a
    review named `index_name(record)`, and a player's habits are summed up without any replay.
    """

    rules: str
    deals: list[str]
    rated: bool


def index_name(record: str) -> str:
    return sha256(repr((REVIEW_VERSION, fingerprint(), record)).encode()).hexdigest()


@lru_cache(maxsize=64)  # A reader asks again and again until the review is done.
def read_record(text: str) -> RecordToReview:
    from ginromi.coach.moments import finished_deals

    record = Record.parse(text)
    deals = [
        DealToReview.of(deal, standing, record.aids_in(number))
        for number, (deal, standing) in enumerate(finished_deals(record.match), 1)
    ]
    return RecordToReview(record, deals)


class Review:
    """One deal's review, which advances a move at a time, so that other work can run between."""

    def __init__(self, wanted: DealToReview, reader: str) -> None:
        self.reader = reader
        """The holder of the grant by which the review was asked for."""
        self.deal, self.standing = wanted.deal, wanted.standing
        self.moments: list[Moment] = []
        self.withdrawn: list[Verdict] = []
        """These are the verdicts on the first tries that were warned against or taken back."""
        self.begun = False
        self._aids = wanted.aids
        self._steps = self._work()

    @cached_property
    def tries(self) -> FirstTries:
        return first_tries(self.deal, self._aids)

    @property
    def progress(self) -> float:
        """Give the share of the deal's moves that are judged, from 0 to 1."""
        judged = len(self.moments) + len(self.withdrawn)
        return judged and judged / (len(self.deal.history) + len(self.tries.withdrawn))

    def advance(self) -> None:
        self.begun = True
        next(self._steps)

    def _work(self) -> Iterator[None]:
        from ginromi.coach.moments import review, withdrawn_verdicts

        for verdict in withdrawn_verdicts(self.tries, self.standing):
            self.withdrawn.append(verdict)
            yield
        for moment in review(self.deal, self.standing):
            self.moments.append(moment)
            yield
