"""Match records on disk: where saves live, and file errors in plain words."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from platformdirs import user_data_path

from ginromi.game.errors import GinromiError, RecordError, quote
from ginromi.text.language import translatable
from ginromi.text.record import Record

_SUFFIX = ".ginromi"
_CAUSES = {
    errno.ENOENT: translatable("no such file or folder"),
    errno.ENOTDIR: translatable("no such file or folder"),
    errno.EISDIR: translatable("it is a folder"),
    errno.EINVAL: translatable("it is not an ordinary file"),
    errno.EACCES: translatable("permission denied"),
    errno.EPERM: translatable("permission denied"),
    errno.EROFS: translatable("the disk is read-only"),
    errno.ENOSPC: translatable("the disk is full"),
}


def load(path: str | Path) -> Record:
    with _naming(path):
        return Record.load(os.path.expanduser(path))


def save(record: Record, path: Path) -> None:
    if not is_thrown_away(path):
        with _naming(path):
            record.save(path)


def is_thrown_away(path: Path) -> bool:
    return str(path) == os.devnull


def new_path(chosen: str | None) -> Path:
    """Where a new match is saved: never over something that is already there."""
    if chosen is None:
        with _naming(_folder()):
            _folder().mkdir(parents=True, exist_ok=True)
        started = datetime.now().astimezone()
        return _folder() / f"{started:%Y-%m-%d-%H%M%S}-{os.urandom(2).hex()}{_SUFFIX}"
    path = Path(os.path.expanduser(chosen))
    with _naming(path):
        if path.is_file() and path.stat().st_size:
            raise GinromiError(
                "file_exists", "the file exists; add --resume to go on with it, or name another"
            )
    return path


def latest_unfinished() -> Path:
    paths = sorted(_folder().glob(f"*{_SUFFIX}"), key=os.path.getmtime, reverse=True)
    for path in paths:
        if load(path).match.result is None:
            return path
    raise GinromiError(
        "nothing_to_resume",
        "there is no unfinished match in {folder}; name the file if it was saved elsewhere",
        folder=quote(_folder(), 200),
    )


def _folder() -> Path:
    return user_data_path("ginromi", appauthor=False) / "matches"


@contextmanager
def _naming(path: str | Path) -> Iterator[None]:
    """Put the file's name on whatever goes wrong with it."""
    try:
        try:
            yield
        except OSError as error:
            if error.errno in _CAUSES:
                raise GinromiError("file", _CAUSES[error.errno]) from error
            raise GinromiError(
                "file", "the system reports: {detail}", detail=error.strerror
            ) from error
    except GinromiError as cause:
        raise RecordError(
            "in_file", "{path}: {cause}", path=quote(path, 200), cause=cause
        ) from cause
