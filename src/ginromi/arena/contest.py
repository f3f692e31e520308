"""Many pairs, on many cores. A pair depends only on its number, so the cores change nothing."""

import signal
from collections import Counter, deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from multiprocessing import active_children, get_context

from .pairs import Clock, Fixture, Pair, play_pair
from .statistics import Ratio


@dataclass(slots=True)
class Tally:
    """Counted for the first bot; see `Pair`."""

    lead: Ratio = field(default_factory=Ratio)
    win_rate: Ratio = field(default_factory=Ratio)
    cut_off: int = 0
    endings: Counter[tuple[str, int | None]] = field(default_factory=Counter)
    clocks: tuple[Clock, Clock] = field(default_factory=lambda: (Clock(), Clock()))

    def add(self, pair: Pair) -> None:
        self.lead.add(pair.lead, pair.deals)
        self.win_rate.add(pair.wins, pair.decided)
        self.cut_off += pair.cut_off
        self.endings += pair.endings
        for clock, more in zip(self.clocks, pair.clocks, strict=True):
            clock.add(more)


@contextmanager
def workers(jobs: int) -> Iterator[Executor | None]:
    """Processes that leave Ctrl-C to their parent; for one job, none."""
    if jobs == 1:
        yield None
        return
    pool = ProcessPoolExecutor(
        jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    others = set(active_children())
    try:
        yield pool
    except BaseException:
        # A bot may hang, so its process is not waited for.
        for process in set(active_children()) - others:
            process.kill()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def contest(
    fixture: Fixture, pairs: int, pool: Executor | None, jobs: int, on_pair: Callable[[], None]
) -> Tally:
    tally = Tally()
    for pair in _played(fixture, pairs, pool, jobs):
        tally.add(pair)
        on_pair()
    return tally


def _played(fixture: Fixture, pairs: int, pool: Executor | None, jobs: int) -> Iterator[Pair]:
    size = 1 if fixture.whole_matches else max(1, min(10, pairs // jobs))
    # Only a few tasks are out at a time, so that memory does not grow with the number of pairs.
    out = deque[Future[list[Pair]]]()
    for start in range(0, pairs, size):
        numbers = range(start, min(start + size, pairs))
        if pool is None:
            yield from _play_all(fixture, numbers)
            continue
        out.append(pool.submit(_play_all, fixture, numbers))
        if len(out) > 4 * jobs:
            yield from out.popleft().result()
    for task in out:
        yield from task.result()


def _play_all(fixture: Fixture, numbers: range) -> list[Pair]:
    return [play_pair(fixture, number) for number in numbers]
