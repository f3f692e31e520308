"""Builds the last release beside this checkout, so that a benchmark can run both side by side."""

import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from .server import ROOT
from .static_host import SITE

COMMIT = "94f1926"


class Version(NamedTuple):
    name: str
    python: Path
    site: Path


NOW = Version("now", Path(sys.executable), SITE)


def release() -> Version:
    """Its own Makefile sets it up, which takes a few minutes the first time."""
    folder = ROOT / "build" / COMMIT
    if not folder.exists():
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, folder], check=True)
    subprocess.run(["git", "checkout", "--quiet", "--detach", COMMIT], cwd=folder, check=True)
    targets = [".venv/.dev", "src/ginromi/server/page/index.html", "site"]
    subprocess.run(["make", "--silent", *targets], cwd=folder, check=True)
    return Version(COMMIT, folder / ".venv/bin/python", folder / "dist/site")
