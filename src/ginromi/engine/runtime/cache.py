"""Finds the folder that keeps compiled code between starts."""

import tempfile
from functools import cache
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path


def cache_key(package: Path) -> str:
    """Hash every file that may hold compiled code: Numba notices edits to a kernel's own only."""
    paths = sorted([*package.glob("engine/**/*.py"), *package.glob("training/**/*.py")])
    return sha256(b"".join(map(Path.read_bytes, paths))).hexdigest()[:16]


@cache
def cache_folder() -> Path | None:
    folder = user_cache_path("ginromi", appauthor=False) / cache_key(Path(__file__).parents[2])
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder
