"""Caches Numba's machine code on disk, and removes what other versions of ginromi left there."""

import os
import re
import shutil
import tempfile
import time
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

_PACKAGE = Path(__file__).parents[3]
_OTHERS_KEPT = 3
_KEPT_SECONDS = 30 * 24 * 3600
_OUR_FOLDER = re.compile(r"[0-9a-f]{16}")
_OUR_FILE = re.compile(r".+\.(nbi|nbc)(\.tmp\..+)?")


def cache_key(package: Path) -> str:
    """Hash every source file that Numba may compile.

    Numba itself notices an edit to a kernel's file, but not to the files of functions that it
    calls.
    """
    paths = sorted([*package.glob("engine/**/*.py"), *package.glob("training/**/*.py")])
    return sha256(b"".join(map(Path.read_bytes, paths))).hexdigest()[:16]


@cache
def cache_folder() -> Path | None:
    """Return this version's folder, or `None` if nothing can be written there."""
    try:
        folder = user_cache_path("ginromi", appauthor=False) / cache_key(_PACKAGE)
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        folder.touch()
    except OSError:
        return None
    with suppress(OSError):
        remove_unused(folder)
    return folder.absolute()


def remove_unused(current: Path) -> None:
    """Remove the folders beside this one, except a few that another install may still be using."""
    others = [each for each in current.parent.iterdir() if each != current and _is_ours(each)]
    for place, each in enumerate(sorted(others, key=os.path.getmtime, reverse=True)):
        if place >= _OTHERS_KEPT or each.stat().st_mtime < time.time() - _KEPT_SECONDS:
            shutil.rmtree(each, ignore_errors=True)


def _is_ours(folder: Path) -> bool:
    if not _OUR_FOLDER.fullmatch(folder.name) or folder.is_symlink() or not folder.is_dir():
        return False
    return all(each.is_dir() or _OUR_FILE.fullmatch(each.name) for each in folder.rglob("*"))
