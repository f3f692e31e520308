"""Reviews deals one at a time, in the gaps between live games, and stores the results."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import count

from ..core.bot_queue import BotQueue
from ..core.carrier import Carrier
from ..core.errors import BusyError, RequestError, StaleError, StorageError
from ..core.store import AddReview
from . import responses
from .state import DealToReview, Review

_MOST_FAILURES = 1000
_log = logging.getLogger(__name__)


class ReviewQueue:
    """The readers take turns, a deal each, and one who has had no turn yet goes first."""

    def __init__(self, carrier: Carrier, bot_queue: BotQueue) -> None:
        self.waiting: dict[str, Review] = {}
        self._background: dict[str, Review] = {}
        """Nobody is waiting for these, so they advance only while `waiting` is empty."""
        self._last_turns: dict[str, int] = {}
        """The number of the last turn that each reader with a queued deal has had."""
        self._turns = count(1)
        self._failed: dict[str, RequestError] = {}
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
        if failures := [self._failed.pop(each.name) for each in deals if each.name in self._failed]:
            raise failures[0]

    def check_room(self) -> None:
        """Raise `BusyError` if the queue is full.

        Only a request for a new review checks this. An existing review just waits for its turn.
        """
        if len(self.waiting) >= self._room:
            raise BusyError("reviews")

    def add(self, deals: Iterable[DealToReview], reader: str, *, background: bool) -> None:
        """Queue as many of a reader's deals as there is room for.

        The rest are dropped, and are added when the client next asks about the review.
        """
        queue = self._background if background else self.waiting
        for deal in deals:
            if deal.name not in self.waiting and len(queue) < self._room:
                queue[deal.name] = self._background.pop(deal.name, Review(deal, reader))
        if self.under_way and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._work())

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            with suppress(asyncio.CancelledError):
                await self._task

    async def _work(self) -> None:
        while queue := self.waiting or self._background:
            name = min(queue, key=lambda each: self._last_turns.get(queue[each].reader, 0))
            review = queue[name]
            try:
                if await self._step(name, review):
                    continue
            except StaleError:
                pass  # Another process has stored it first.
            except StorageError:
                self._fail(
                    name, RequestError("review_not_stored", "the review could not be stored")
                )
            except Exception as error:
                _log.error("A review failed with %s", type(error).__name__)
                self._fail(
                    name, RequestError("review_failed", "the coach could not review this deal")
                )
            self.waiting.pop(name, None)
            self._background.pop(name, None)
            self._last_turns[review.reader] = next(self._turns)
            readers = {each.reader for each in self.under_way.values()}
            self._last_turns = {
                each: at for each, at in self._last_turns.items() if each in readers
            }

    def _fail(self, name: str, error: RequestError) -> None:
        self._failed[name] = error
        # A reader who has left never asks, and their failures must not pile up.
        if len(self._failed) > _MOST_FAILURES:
            del self._failed[next(iter(self._failed))]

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
    summary = responses.summary(review.moments, review.tries, review.withdrawn)
    replay = responses.replay(review.deal, review.standing, review.moments)
    return summary.model_dump_json(), replay.model_dump_json()
