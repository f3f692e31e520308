"""Reviews deals one at a time, in the gaps between live games, and stores the results."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from contextlib import suppress

from ..core.bot_queue import BotQueue
from ..core.carrier import Carrier
from ..core.errors import BusyError, RequestError, StaleError, StorageError
from ..core.store import AddReview
from . import responses
from .state import DealToReview, Review

_log = logging.getLogger(__name__)


class ReviewQueue:
    def __init__(self, carrier: Carrier, bot_queue: BotQueue) -> None:
        self.waiting: dict[str, Review] = {}
        """The first of these is being worked on."""
        self._background: dict[str, Review] = {}
        """Nobody is waiting for these, so they advance only while `waiting` is empty."""
        self._failed: set[str] = set()
        self._carrier, self._bot_queue = carrier, bot_queue
        self._room = carrier.limits.review_queue
        self._task: asyncio.Task[None] | None = None

    @property
    def under_way(self) -> Mapping[str, Review]:
        return self._background | self.waiting

    def raise_if_failed(self, deals: Iterable[DealToReview]) -> None:
        """Raise if the review of any of these deals has failed.

        The failure is then forgotten, so the next request queues the deal again.
        """
        if failed := self._failed & {each.name for each in deals}:
            self._failed -= failed
            raise RequestError("review_failed", "the coach could not review this deal")

    def check_room(self) -> None:
        """Raise `BusyError` if the queue is full.

        Only a request for a new review checks this. An existing review just waits for its turn.
        """
        if len(self.waiting) >= self._room:
            raise BusyError("reviews")

    def add(self, deals: Iterable[DealToReview]) -> None:
        """Queue deals that somebody is waiting for, as many as there is room for.

        The rest are dropped, and are added when the client next asks about the review.
        """
        for deal in deals:
            if deal.name not in self.waiting and len(self.waiting) < self._room:
                self.waiting[deal.name] = self._background.pop(deal.name, Review(deal))
        self._start()

    def add_to_background(self, deals: Iterable[DealToReview]) -> None:
        for deal in deals:
            if deal.name not in self.waiting and len(self._background) < self._room:
                self._background.setdefault(deal.name, Review(deal))
        self._start()

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            with suppress(asyncio.CancelledError):
                await self._task

    def _start(self) -> None:
        if self.under_way and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._work())

    async def _work(self) -> None:
        while queue := self.waiting or self._background:
            name, review = next(iter(queue.items()))
            try:
                with suppress(StaleError, StorageError):
                    if await self._step(name, review):
                        continue
            except Exception as error:
                _log.error("A review failed with %s", type(error).__name__)
                self._failed.add(name)
            self.waiting.pop(name, None)
            self._background.pop(name, None)

    async def _step(self, name: str, review: Review) -> bool:
        """Advance a review or store it, and tell whether it has more steps."""
        if not review.begun and await self._carrier.store.review_summaries([name]):
            return False
        if review.progress < 1:
            await self._bot_queue.wait_for_gap()
            await self._carrier.when_idle(review.advance)
            return True
        texts = await self._carrier.when_idle(_texts, review)
        await self._carrier.store.commit(AddReview(name, *texts))
        return False


def _texts(review: Review) -> tuple[str, str]:
    summary = responses.summary(review.moments)
    replay = responses.replay(review.deal, review.standing, review.moments)
    return summary.model_dump_json(), replay.model_dump_json()
