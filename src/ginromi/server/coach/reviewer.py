"""Reviews deals one at a time, in the gaps between live games, and stores the results."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from importlib import import_module
from typing import NamedTuple

from ginromi.game.deal import Deal
from ginromi.game.standing import Standing
from ginromi.server import metrics
from ginromi.server.errors import BusyError, StaleError, StorageError
from ginromi.server.store import Store, reviews
from ginromi.server.thinker import Thinker

_METHOD = 1
"""Raise it when reviews change their method or their shape, so that stored ones are redone."""
_log = logging.getLogger(__name__)


class Job(NamedTuple):
    deal: Deal
    standing: Standing

    def name(self, weights: str) -> str:
        """All that the review depends on."""
        moves = [str(event) for event in self.deal.history]
        about = _METHOD, weights, self.standing, str(self.deal.deck), moves
        return sha256(repr(about).encode()).hexdigest()


class Reviewer:
    def __init__(self, store: Store, thinker: Thinker, longest_queue: int) -> None:
        self._store, self._thinker, self._longest_queue = store, thinker, longest_queue
        self._queue: dict[str, Job] = {}
        self._task: asyncio.Task[None] | None = None
        self.progress: dict[str, float] = {}

    def check_room(self) -> None:
        """For a new review. Those that are open already wait for their turn."""
        if len(self._queue) >= self._longest_queue:
            raise BusyError("reviews")

    def request(self, jobs: Iterable[tuple[str, Job]]) -> None:
        """What does not fit in the queue is left out; its reader asks again."""
        for name, job in jobs:
            if len(self._queue) < self._longest_queue:
                self._queue.setdefault(name, job)
        metrics.REVIEWING.set(len(self._queue))
        if self._queue and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._work())

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            with suppress(asyncio.CancelledError):
                await self._task

    async def _work(self) -> None:
        while self._queue:
            name, job = next(iter(self._queue.items()))
            try:
                with suppress(StaleError, StorageError):
                    if not await self._store.read(reviews.summaries, [name]):
                        await self._review(name, job)
            except Exception as error:
                _log.error("A review failed with %s", type(error).__name__)
            finally:
                del self._queue[name]
                self.progress.pop(name, None)
                metrics.REVIEWING.set(len(self._queue))

    async def _review(self, name: str, job: Job) -> None:
        await asyncio.to_thread(import_module, ".shown", __package__)
        from ginromi.coach.review import review

        from . import shown

        steps, moments = review(*job), []
        for done in range(len(job.deal.history)):
            self.progress[name] = done / len(job.deal.history)
            await self._thinker.give_way()
            moments.append(await asyncio.to_thread(next, steps))
        summary, replay = shown.summary(moments), shown.replay(job.deal, moments)
        texts = summary.model_dump_json(), replay.model_dump_json()
        await self._store.write(reviews.keep_review, name, *texts)
