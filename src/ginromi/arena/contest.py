"""Cuts pairs into tasks. A pair depends only on its number, so the cut changes no result."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from typing import NamedTuple

from .pairs import Batch, Matchup, play_pairs
from .workers import Workers

MOST_PAIRS = 200
TASK_SECONDS = 10
"""A forfeit is reported about this late, and an interruption loses about this much."""
_TASKS_A_CORE = 4
_STARTS_A_TASK = 10
"""A task runs at least this many times as long as its bots take to start."""


class _Pace(NamedTuple):
    """A bot's last task took `starting` seconds to start, and its share of a pair was `a_pair`."""

    starting: float
    a_pair: float


def batches(
    meetings: Sequence[tuple[Matchup, range]], workers: Workers
) -> Iterator[tuple[int, Batch]]:
    """Yield each result with its meeting's index. They come in order, so that a run can resume."""
    pairs = sum(len(numbers) for _, numbers in meetings)
    most = min(MOST_PAIRS, -(-pairs // (_TASKS_A_CORE * workers.cores())))
    paces: dict[str, _Pace] = {}
    # Only a few tasks are out at a time, so that memory does not grow with the number of pairs.
    out = deque[tuple[int, Future[Batch]]]()

    def oldest() -> tuple[int, Batch]:
        index, task = out.popleft()
        batch = task.result()
        paces.update(zip(meetings[index][0].bots, _paces(batch), strict=True))
        return index, batch

    for index, (matchup, numbers) in enumerate(meetings):
        while numbers:
            # A bot's first tasks are single pairs, which measure its speed.
            known = all(bot in paces for bot in matchup.bots)
            if len(out) >= workers.cores() * (_TASKS_A_CORE if known and workers.executor else 1):
                yield oldest()
                continue
            size = min(most, _pairs_a_task(*(paces[bot] for bot in matchup.bots))) if known else 1
            out.append((index, workers.submit(play_pairs, matchup, numbers[:size])))
            numbers = numbers[size:]
    while out:
        yield oldest()


def _paces(batch: Batch) -> list[_Pace]:
    thinking = [clock.seconds for clock in batch.tally.clocks]
    shared = (batch.playing - sum(thinking)) / 2
    return [_Pace(batch.starting, (own + shared) / batch.tally.lead.pairs) for own in thinking]


def _pairs_a_task(one: _Pace, other: _Pace) -> int:
    seconds = max(TASK_SECONDS, _STARTS_A_TASK * max(one.starting, other.starting))
    return max(1, int(seconds / max(one.a_pair + other.a_pair, 1e-6)))
