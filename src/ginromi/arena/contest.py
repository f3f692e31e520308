"""Splits the games to be played into tasks for the workers.

The unit is a pair: one shuffle, played twice with the seats swapped. Its cards and seeds follow
from its number, so the way that pairs are split into tasks never changes the result.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from typing import NamedTuple

from .pairs import Batch, Matchup, play_pairs
from .workers import Workers

MOST_PAIRS = 200
TASK_SECONDS = 10
"""A task should take about this long.

Results arrive a task at a time, so longer tasks would report a forfeit later, and lose more work
when a run is interrupted.
"""
_TASKS_A_CORE = 4
_MIN_TASK_TO_START_RATIO = 10
"""A task should run for at least this many times as long as its bots take to start."""


class _Pace(NamedTuple):
    """A bot's speed in its last task: the seconds to start up, and its seconds for each pair."""

    starting: float
    per_pair: float


def batches(
    meetings: Sequence[tuple[Matchup, range]], workers: Workers
) -> Iterator[tuple[int, Batch]]:
    """Play the meetings, and yield each task's results with the index of its meeting.

    A meeting is two bots, and the numbers of the pairs that they still have to play. Results come
    in the order of those numbers, so a count of pairs is enough to resume from.
    """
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
    seconds = max(TASK_SECONDS, _MIN_TASK_TO_START_RATIO * max(one.starting, other.starting))
    return max(1, int(seconds / max(one.per_pair + other.per_pair, 1e-6)))
