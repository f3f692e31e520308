import shutil
import subprocess
import sys
import tarfile
import venv
import zipfile

from benchmarks.rig.server import ROOT
from tests.install.installed import check

SOURCES = (
    "pyproject.toml",
    ".gitignore",
    "README.md",
    "LICENSE",
    "CREDITS.md",
    "scripts",
    "src",
    "web",
)


def build(kind, folder, **options):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", kind], cwd=folder, check=True, **options
    )
    [built] = (folder / "dist").iterdir()
    return built


def test_a_wheel_from_the_source_archive_needs_nothing_but_its_dependencies(tmp_path):
    # In a copy, since building replaces the page that other tests are serving.
    clone, built = tmp_path / "clone", shutil.ignore_patterns("node_modules", "page", "*.mo")
    clone.mkdir()
    for name in SOURCES:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, clone / name, ignore=built)
        else:
            shutil.copy(ROOT / name, clone)
    (clone / "web/node_modules").symlink_to(ROOT / "web/node_modules")
    with tarfile.open(build("sdist", clone)) as archive:
        archive.extractall(tmp_path / "archive", filter="data")
    wheel = build("wheel", next((tmp_path / "archive").iterdir()), env={"PATH": ""})
    with zipfile.ZipFile(wheel) as archive:
        names = {name.rpartition("/")[2] for name in archive.namelist()}
    assert names >= {"py.typed", "LICENSE", "CREDITS.md"}

    venv.create(tmp_path / "venv")
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "venv/bin/python", "install"]
    flags = "--quiet", "--no-compile", "--constraint", ROOT / "constraints.txt"
    subprocess.run([*pip, *flags, wheel], check=True)
    check(tmp_path / "venv/bin/ginromi", tmp_path)
    installed = {each.name for each in (tmp_path / "venv").glob("lib/*/site-packages/*")}
    assert installed & {"wasmtime", "numba", "llvmlite"} == {"wasmtime"}
