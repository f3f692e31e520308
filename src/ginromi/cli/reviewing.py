"""Finds the records that `ginromi review` is given, and reviews their deals on every core."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from ginromi.arena.workers import local_workers
from ginromi.coach.moments import Moment, finished_deals, review
from ginromi.game.deal import Deal
from ginromi.game.errors import GinromiError, quote
from ginromi.game.standing import Standing
from ginromi.notation.record import Record
from ginromi.system.files import file_errors

from . import saves
from .terminal.screen import Screen

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")
_DEALS_PER_PROCESS = 6
"""Start at most one process for this many deals, since a start costs as much as reviewing three."""


def read_records(screen: Screen, paths: Sequence[str]) -> tuple[dict[Path, Record], list[Path]]:
    """Give the records that have a finished deal, and the files that were passed over."""
    records, skipped = {}, []
    for path in {each.resolve(): each for each in _files(paths)}.values():
        try:
            record = saves.load(path)
            with file_errors(path):
                finished_deals(record.match)
            records[path] = record
        except GinromiError as error:
            screen.warn("Passed over {why}", why=screen.language.explain(error))
            skipped.append(path)
    if not records:
        raise GinromiError(
            "nothing_to_review",
            "there is no record to review in {paths}",
            paths=quote(", ".join(paths), 200),
        )
    return records, skipped


def on_all_cores(
    screen: Screen, work: Callable[[_Task], _Result], tasks: Sequence[_Task]
) -> list[_Result]:
    jobs = max(min(os.cpu_count() or 1, len(tasks) // _DEALS_PER_PROCESS), 1)
    results: list[_Result] = []
    with screen.progress(len(tasks)) as advance, local_workers(jobs) as workers:
        for result in (workers.executor.map if workers.executor else map)(work, tasks):
            results.append(result)
            advance(len(results), f"{len(results)}/{len(tasks)}")
    return results


def moments_of(deal: tuple[Deal, Standing]) -> list[Moment]:
    return list(review(*deal))


def _files(paths: Sequence[str]) -> Iterator[Path]:
    """Yield each file, and each folder's files at any depth, except hidden ones.

    A folder's files are sorted by name, which puts saved matches in the order they were started.
    """
    for path in (Path(each).expanduser() for each in paths):
        if not path.is_dir():
            yield path
            continue
        for each in sorted(path.rglob("*")):
            hidden = any(part.startswith(".") for part in each.relative_to(path).parts)
            if each.is_file() and not hidden:
                yield each
