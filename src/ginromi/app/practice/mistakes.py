"""Finds the mistakes in a player's reviewed matches, and sets one up as an exercise."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ginromi.practice.exercises import OwnMistake, mistake_name

from ..coach.records import Records
from ..coach.wire import DealSummary
from ..core.access import Access
from ..core.caller import Caller
from ..core.carrier import Carrier
from . import wire

_REMEMBERED_DEALS = 20_000


class _Mistake(NamedTuple):
    seat: int
    frame: int
    loss: float


class Mistakes:
    def __init__(self, carrier: Carrier, access: Access, records: Records) -> None:
        self._carrier, self._access, self._records = carrier, access, records
        self._by_review: dict[str, list[_Mistake]] = {}
        """A deal's review never changes, and reading hundreds for each exercise would be slow."""

    async def listed(
        self, caller: Caller, matches: Sequence[wire.PlayedMatch]
    ) -> dict[str, wire.PlaceInReview]:
        """Give the mistakes by their names as exercises, the worst first."""
        if not matches:
            return {}
        indexes = await self._records.indexes(caller, [each.key for each in matches])
        known = await self._in_reviews([name for each in indexes if each for name in each.deals])
        found = [
            (mistake, match, deal)
            for match, index in zip(matches, indexes, strict=True)
            for deal, name in enumerate(index.deals if index else (), 1)
            for mistake in known.get(name, ())
            if mistake.seat == match.seat
        ]
        return {
            mistake_name(match.table, deal, mistake.frame): wire.PlaceInReview(
                key=match.key, seat=match.seat, deal=deal, frame=mistake.frame
            )
            for mistake, match, deal in sorted(found, key=lambda each: -each[0].loss)
        }

    async def set_up(self, caller: Caller, place: wire.PlaceInReview) -> OwnMistake:
        grant = await self._access.open(replace(caller, token=place.key), "review")
        reviewed = (await self._records.open(grant)).deal(place.deal)
        view = await self._carrier.compute(reviewed.view_at, place.frame)
        return OwnMistake(view, reviewed.deal.history[place.frame].move)

    async def _in_reviews(self, names: Sequence[str]) -> dict[str, list[_Mistake]]:
        """Give the mistakes of both seats, in each of these deals that has been reviewed."""
        known = {name: self._by_review[name] for name in names if name in self._by_review}
        summaries = await self._carrier.store.review_summaries({*names} - known.keys())
        known |= await self._carrier.compute(_read, summaries)
        if len(self._by_review) > _REMEMBERED_DEALS:
            self._by_review.clear()
        self._by_review |= known
        return known


def _read(summaries: dict[str, str]) -> dict[str, list[_Mistake]]:
    return {
        name: [
            _Mistake(each.seat, each.frame, each.loss)
            for each in DealSummary.model_validate_json(text).slips
            if each.mistake
        ]
        for name, text in summaries.items()
    }
