"""Saves files so that a crash cannot damage them, and puts file errors into plain words."""

import errno
import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ginromi.game.errors import GinromiError, quote
from ginromi.i18n.language import translatable

_RENAME_PAUSES = (0.01, 0.05, 0.1, 0.3, 0.5, 1, 0)
_CAUSES = {
    errno.ENOENT: translatable("no such file or folder"),
    errno.ENOTDIR: translatable("no such file or folder"),
    errno.EEXIST: translatable("it exists already"),
    errno.EISDIR: translatable("it is a folder"),
    errno.EINVAL: translatable("it is not an ordinary file"),
    errno.EACCES: translatable("permission denied"),
    errno.EPERM: translatable("permission denied"),
    errno.EROFS: translatable("the disk is read-only"),
    errno.EBUSY: translatable("another program has it open; close it there"),
    errno.ENOSPC: translatable("the disk is full"),
}


def write_atomically(path: Path, data: bytes) -> None:
    with atomic_path(path) as draft:
        draft.touch(exist_ok=False)
        if path.exists():
            draft.chmod(stat.S_IMODE(path.stat().st_mode))  # shutil is slow to import.
        draft.write_bytes(data)


def check_writable(path: Path) -> None:
    """Refuse a place where no file can be saved, before long work is done for it."""
    existed = os.path.lexists(path)
    with file_errors(path):
        path.open("ab").close()
        if not existed:
            path.unlink()


@contextmanager
def atomic_path(path: Path) -> Iterator[Path]:
    """Yield a temporary path to write to, and then flush that file and rename it to `path`."""
    # Follow a link, so that the rename replaces its target and not the link.
    path = Path(os.path.realpath(path))
    if path.exists() and not path.is_file():
        code = errno.EISDIR if path.is_dir() else errno.EINVAL
        raise OSError(code, os.strerror(code), str(path))
    draft = path.with_name(f".{path.name[:100]}.{os.urandom(4).hex()}.tmp")
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        _replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def _replace(draft: Path, path: Path) -> None:
    """Rename `draft` to `path`, trying for up to two seconds on Windows.

    Windows cannot rename an open file, and virus scanners and indexers briefly open every new one.
    """
    for pause in _RENAME_PAUSES:
        try:
            draft.replace(path)
            return
        except PermissionError:
            if sys.platform != "win32":
                raise
            time.sleep(pause)
    raise OSError(errno.EBUSY, os.strerror(errno.EBUSY), str(path))


def from_os_error(error: OSError) -> GinromiError:
    if error.errno in _CAUSES:
        return GinromiError("file", _CAUSES[error.errno])
    return GinromiError("file", "the system reports: {detail}", detail=error.strerror)


@contextmanager
def file_errors(path: str | Path) -> Iterator[None]:
    """Add the file's name to any error that is raised inside."""
    try:
        yield
    except (OSError, GinromiError) as error:
        cause = from_os_error(error) if isinstance(error, OSError) else error
        raise GinromiError(
            "in_file", "{path}: {cause}", path=quote(path, 200), cause=cause
        ) from error
