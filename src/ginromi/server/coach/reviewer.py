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
from ginromi.server.errors import StorageError
from ginromi.server.store import reviews
from ginromi.server.tables import Tables

_METHOD = 1
"""Raise it when reviews change their method or their shape, so that stored ones are redone."""
_LONGEST_QUEUE = 60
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
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._queue: dict[str, Job] = {}
        self._task: asyncio.Task[None] | None = None
        self.progress: dict[str, float] = {}

    def request(self, jobs: Iterable[tuple[str, Job]]) -> None:
        """What does not fit in the queue is left out; its reader asks again."""
        for name, job in jobs:
            if len(self._queue) < _LONGEST_QUEUE:
                self._queue.setdefault(name, job)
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
                with suppress(StorageError):
                    if not await self._tables.store.run(reviews.summaries, [name]):
                        await self._review(name, job)
            except Exception as error:
                _log.error("A review failed with %s", type(error).__name__)
            finally:
                del self._queue[name]
                self.progress.pop(name, None)

    async def _review(self, name: str, job: Job) -> None:
        await asyncio.to_thread(import_module, ".shown", __package__)
        from ginromi.coach.review import review

        from . import shown

        steps, moments = review(*job), []
        for done in range(len(job.deal.history)):
            self.progress[name] = done / len(job.deal.history)
            await self._tables.quiet()
            moments.append(await asyncio.to_thread(next, steps))
        summary, replay = shown.summary(moments), shown.replay(job.deal, moments)
        texts = summary.model_dump_json(), replay.model_dump_json()
        await self._tables.store.run(reviews.keep_review, name, *texts)
