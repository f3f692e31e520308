"""Names the source that the module is built from, so that a test can tell when it is stale."""

from hashlib import sha256
from pathlib import Path

_ENGINE = Path(__file__).parents[2] / "src/ginromi/engine"
_KERNELS = _ENGINE / "kernels"
_ONLY_FOR_NUMBA = ("blanks.py", "env", "cache.py", "checked_cache.py", "enum_index.py")


def _source_files() -> list[Path]:
    kernels = [
        each
        for each in _KERNELS.rglob("*.py")
        if set(each.relative_to(_KERNELS).parts).isdisjoint(_ONLY_FOR_NUMBA)
    ]
    build = [
        each for each in Path(__file__).parent.iterdir() if each.suffix in (".py", ".c", ".txt")
    ]
    layouts = [
        _ENGINE / "position.py",
        _ENGINE / "network/features.py",
        _ENGINE / "network/parts.py",
    ]
    return sorted([*kernels, *build, *layouts], key=Path.as_posix)


def stamp() -> bytes:
    """Return the custom section that ends the module. It holds a hash of the source."""
    name = b"source"
    digest = sha256(b"\0".join(map(Path.read_bytes, _source_files()))).hexdigest().encode()
    content = bytes([len(name)]) + name + digest
    return bytes([0, len(content)]) + content
