"""Many pairs, on many cores. A pair depends only on its number, so the cores change nothing."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future

from ginromi.bots.entrants import is_built_in

from .pairs import Batch, Fixture, play_pairs
from .workers import Workers

_TASKS_A_CORE = 4
_MOST_PAIRS = {False: 50, True: 5}
"""In a task, for deals and for matches."""
_FOR_OWN_BOTS = 4
"""Their tasks are this much larger, since each one starts their processes."""


def batches(fixture: Fixture, numbers: range, workers: Workers) -> Iterator[Batch]:
    """In order, so that a run can go on from any of them."""
    most = _MOST_PAIRS[fixture.whole_matches]
    most *= 1 if all(map(is_built_in, fixture.bots)) else _FOR_OWN_BOTS
    size = min(most, -(-len(numbers) // (_TASKS_A_CORE * workers.cores())) or 1)
    # Only a few tasks are out at a time, so that memory does not grow with the number of pairs.
    out = deque[Future[Batch]]()
    for start in range(0, len(numbers), size):
        task = numbers[start : start + size]
        if workers.executor is None:
            yield play_pairs(fixture, task)
            continue
        out.append(workers.executor.submit(play_pairs, fixture, task))
        while len(out) > _TASKS_A_CORE * workers.cores():
            yield out.popleft().result()
    while out:
        yield out.popleft().result()
