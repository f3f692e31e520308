"""Reviews deals one at a time, in the gaps between live games, and stores the results."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress

from ..core.bot_queue import BotQueue
from ..core.carrier import Carrier
from ..core.errors import BusyError, StaleError, StorageError
from ..core.store import AddReview
from . import responses
from .state import DealToReview, Review

_log = logging.getLogger(__name__)


class ReviewQueue:
    def __init__(self, carrier: Carrier, bot_queue: BotQueue) -> None:
        self.waiting: dict[str, Review] = {}
        """The first of these is being worked on."""
        self._carrier, self._bot_queue = carrier, bot_queue
        self._task: asyncio.Task[None] | None = None

    def check_room(self) -> None:
        """Refuse a new record if the queue is full. Those that are open wait for their turn."""
        if len(self.waiting) >= self._carrier.limits.review_queue:
            raise BusyError("reviews")

    def add(self, deals: Iterable[DealToReview]) -> None:
        """What does not fit in the queue is left out, and its reader asks again."""
        for deal in deals:
            if len(self.waiting) < self._carrier.limits.review_queue:
                self.waiting.setdefault(deal.name, Review(deal))
        if self.waiting and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._work())

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            with suppress(asyncio.CancelledError):
                await self._task

    async def _work(self) -> None:
        while self.waiting:
            name = next(iter(self.waiting))
            try:
                with suppress(StaleError, StorageError):
                    if not await self._carrier.store.summaries([name]):
                        await self._finish(name, self.waiting[name])
            except Exception as error:
                _log.error("A review failed with %s", type(error).__name__)
            finally:
                del self.waiting[name]

    async def _finish(self, name: str, review: Review) -> None:
        while review.progress < 1:
            await self._bot_queue.wait_for_gap()
            await self._carrier.when_idle(review.advance)
        summary = responses.summary(review.moments).model_dump_json()
        replay = responses.replay(review.deal, review.moments).model_dump_json()
        await self._carrier.store.commit(AddReview(name, summary, replay))
