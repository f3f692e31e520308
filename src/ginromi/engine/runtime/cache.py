"""Keeps the folder that holds compiled code between starts, and removes those of old versions."""

import json
import os
import re
import shutil
import sys
import tempfile
import time
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

LOCK_NAME = "compiling.lock"
_PACKAGE = Path(__file__).parents[2]
_OTHERS_KEPT = 3
_KEPT_SECONDS = 30 * 24 * 3600
_OUR_FOLDER = re.compile(r"[0-9a-f]{16}")
_OUR_FILE = re.compile(r".+\.(nbi|nbc)(\.tmp\..+)?|complete-[0-9a-f]{16}\.json|compiling\.lock.*")


def cache_key(package: Path) -> str:
    """Hash every file that may hold compiled code: Numba notices edits to a kernel's own only."""
    paths = sorted([*package.glob("engine/**/*.py"), *package.glob("training/**/*.py")])
    return _digest(b"".join(map(Path.read_bytes, paths)))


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


def mark_complete(source: Path) -> None:
    """Note that the kernels in this source file are all in the cache."""
    if (folder := cache_folder()) and not is_complete(source):
        with suppress(OSError):
            files = folder.glob(f"*/{source.stem}.*.nb[ic]")
            digests = {str(each.relative_to(folder)): _digest(each.read_bytes()) for each in files}
            (folder / _marker_name(source)).write_text(json.dumps(digests), encoding="utf-8")


def is_complete(source: Path) -> bool:
    """Tell, without loading Numba, whether what `mark_complete` saw is still there, undamaged."""
    if not (folder := cache_folder()):
        return False
    try:
        digests = json.loads((folder / _marker_name(source)).read_bytes())
        found = {name: _digest((folder / name).read_bytes()) for name in digests}
    except (OSError, ValueError, TypeError):
        return False
    return bool(found) and found == digests


def _marker_name(source: Path) -> str:
    """Numba compiles afresh for another Python, another Numba, or a source that was touched."""
    numba = find_spec("numba")
    stamps = [
        (str(each), os.path.getmtime(each)) for each in (source, numba and numba.origin) if each
    ]
    return f"complete-{_digest(repr((sys.version, stamps)).encode())}.json"


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]
