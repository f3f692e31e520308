"""Packs Python code as bytecode for the standalone app, so that a phone need not compile it.

The site's build runs this inside Pyodide, whose Python is the one that will load the bytecode.
"""

import io
import py_compile
import re
import shutil
import sys
import tarfile
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_SITE_PACKAGES = f"lib/python3.{sys.version_info.minor}/site-packages"
_UNUSED = re.compile(
    r"""(^|/)(tests|__pycache__|bin)/ | \.dist-info/ | \.(pyi|po|yaml)$
    | ^pydantic/v1/
    | ^ginromi/(arena|cli|rl|server|training|engine/kernels)/
    | ^(pydoc_data|unittest|xml|xmlrpc|wsgiref|multiprocessing|_pyrepl)/""",
    re.VERBOSE,
)


def pack_runtime(folder: str) -> bytes:
    """Pack Pyodide's own program and standard library."""
    shutil.unpack_archive(Path(folder, "python_stdlib.zip"), "/tmp/stdlib")
    library = io.BytesIO()
    with ZipFile(library, "w") as archive:
        for name, content in _files(Path("/tmp/stdlib")):
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)
    program = Path(folder, "pyodide.asm.wasm")
    return _tar({program.name: program.read_bytes(), "python_stdlib.zip": library.getvalue()})


def pack_packages(folder: str) -> bytes:
    return _tar({f"{_SITE_PACKAGES}/{name}": content for name, content in _files(Path(folder))})


def _files(root: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(root.rglob("*")):
        name = path.relative_to(root).as_posix()
        if path.is_file() and not _UNUSED.search(name):
            yield (
                (f"{name}c", _bytecode(path, name))
                if path.suffix == ".py"
                else (name, path.read_bytes())
            )


def _bytecode(source: Path, name: str) -> bytes:
    # Pyodide reads its own docstrings as it starts.
    optimize = 0 if name.startswith(("_pyodide/", "pyodide/")) else 2
    # A hash in place of the file's time makes the same source give the same bytes.
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(source), "/tmp/module.pyc", name, True, optimize, mode)
    return Path("/tmp/module.pyc").read_bytes()


def _tar(files: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()
