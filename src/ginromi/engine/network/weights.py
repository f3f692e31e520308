"""Reads a network's weights, such as the ones that ship, from a NumPy archive but without NumPy."""

import io
import math
import re
import zlib
from dataclasses import dataclass
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from ginromi.game.errors import GinromiError, quote
from ginromi.system.files import file_errors

from . import features as f
from .parts import ARRAYS

SHIPPED = Path(__file__).with_name("weights.npz")
_PLAY_VERSION = b"6"
"""Increase this with any change to how a level uses the weights.

The audit then knows that it cannot replay older records, instead of reporting that they differ.
"""

_FLOAT = 4
_LARGEST_FILE = 64_000_000
"""The widest network is far smaller. A longer file is cut off here, and so refused."""
_LARGEST_TOTAL = 1e8
"""An array's absolute values must add up to less than this, so that no layer can overflow."""
_NPY_HEADER = re.compile(
    rb"\x93NUMPY\x01\x00..\{'descr': '<f4', 'fortran_order': False,"
    rb" 'shape': \((\d+),(?: (\d+))?\), \} *\n",
    re.DOTALL,
)
_FORMAT_1_INPUTS = {
    "policy.row": (56, 0),
    "critic.row": (56, 12),
    "policy.context": (61, 0),
    "critic.context": (61, 0),
}
"""Says where to insert the rows for the `Exposure` features, which format 1 lacks.

Each pair counts the old array's rows that go before them and after them. Any other missing rows go
at the bottom.
"""


class Array(NamedTuple):
    shape: tuple[int, ...]
    data: bytes
    """These are floats of 32 bits, row after row."""


@dataclass(frozen=True, eq=False)
class Weights:
    """Holds arrays that fit together. The kernels check no bounds, so they depend on that."""

    arrays: dict[str, Array]
    digest: str
    """This is a hash of the file alone, which stands for its path in a record."""
    fingerprint: str
    """This is a hash of the weights and of `_PLAY_VERSION`. A record stores it for the audit."""

    @property
    def has_trained_equity(self) -> bool:
        """Tell whether the network can play for the match.

        Training learns the equity late, so the weights that it saves before then hold zeros there.
        """
        return memoryview(self.arrays["equity.out"].data).cast("f")[0] != 0


def load(path: Path) -> Weights:
    with file_errors(path), path.open("rb") as file:
        # Python sets aside all that is asked for, and a browser never gives memory back.
        content = file.read(min(path.stat().st_size, _LARGEST_FILE))
    return _parse_once(content, path)


# A bot is made anew for every game, and checking its weights takes longer than playing a deal.
@lru_cache(maxsize=16)
def _parse_once(content: bytes, path: Path) -> Weights:
    return parse(content, path)


def parse(content: bytes, path: Path | str) -> Weights:
    """Read the content of a weights file. An error names the file as `path`."""
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            stored = {name.removesuffix(".npy") for name in archive.namelist()}
            arrays = {name: archive.read(f"{name}.npy") for name in ARRAYS if name in stored}
    except (BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError):
        arrays = {}
    if not arrays:
        raise GinromiError(
            "not_weights", "{path} does not hold a network's weights", path=quote(path, 200)
        )
    read = {name: array for name, npy in arrays.items() if (array := _array(npy))}
    if not any(name.startswith("equity.") for name in arrays):
        read = _from_format_1(read)
    for name, shape in _shapes(read).items():
        if name not in read or read[name].shape != shape:
            raise GinromiError(
                "not_weights",
                "the weights in {path} do not fit together:"
                " {array} should be {shape} floats of 32 bits in C order, and none huge or NaN",
                path=quote(path, 200),
                array=name,
                shape=" × ".join(map(str, shape)),
            )
    name = sha256(content + _PLAY_VERSION).hexdigest()[:12]
    return Weights(read, sha256(content).hexdigest()[:12], name)


@cache
def shipped() -> Weights:
    return load(SHIPPED)


def fingerprint() -> str:
    """Return the fingerprint of the weights that ship."""
    return shipped().fingerprint


def _array(npy: bytes) -> Array | None:
    """Read one array of the archive, if it holds floats of a usable size in C order."""
    if not (header := _NPY_HEADER.match(npy)):
        return None
    shape, data = tuple(int(size) for size in header.groups() if size), npy[header.end() :]
    whole = len(data) == _FLOAT * math.prod(shape)
    usable = whole and sum(map(abs, memoryview(data).cast("f"))) < _LARGEST_TOTAL
    return Array(shape, data) if usable else None


def _shapes(arrays: dict[str, Array]) -> dict[str, tuple[int, ...]]:
    """Return the shapes that the arrays must have, if the layers are as wide as their biases."""

    def sparse(part: str, rows: int, heads: int) -> dict[str, tuple[int, ...]]:
        return {f"{part}.table": (rows, f.SPARSE_WIDTH), f"{part}.heads": (heads, f.SPARSE_WIDTH)}

    def width(bias: str) -> int:
        size = arrays[bias].shape[0] if bias in arrays else 0
        return max(size - size % f.DENSE_BLOCK, f.DENSE_BLOCK)

    def dense(part: str, row: int, context: int, outputs: int) -> dict[str, tuple[int, ...]]:
        first, second = width(f"{part}.first_bias"), width(f"{part}.second_bias")
        return {
            f"{part}.first_bias": (first,),
            f"{part}.second_bias": (second,),
            f"{part}.row": (row, first),
            f"{part}.context": (context, first),
            f"{part}.second": (first, second),
            f"{part}.out": (outputs, second),
        }

    return (
        sparse("belief", f.BELIEF.rows, f.HEADS)
        | sparse("guesser", f.SAMPLER.rows, 1)
        | dense("policy", f.ROW_FEATURES, f.CONTEXT_FEATURES, 2)
        | dense("critic", f.CRITIC_FEATURES, f.CONTEXT_FEATURES, 1)
        | sparse("sceptic", f.DISCRIMINATOR.rows, 1)
        | dense("equity", f.STANDING_FEATURES, len(f.MatchRules), 1)
    )


def _from_format_1(arrays: dict[str, Array]) -> dict[str, Array]:
    """Convert weights of format 1, which has no equity and no inputs about the match.

    What is missing is filled with zeros. An array of the wrong shape is left for `parse` to refuse.
    """
    converted = dict(arrays)
    for name, shape in _shapes(arrays).items():
        size, row = _FLOAT * math.prod(shape), _FLOAT * shape[-1]
        if name.startswith("equity."):
            converted[name] = Array(shape, bytes(size))
        elif name in _FORMAT_1_INPUTS and name in arrays:
            (before, after), old = _FORMAT_1_INPUTS[name], arrays[name]
            if old.shape == (before + after, shape[-1]):
                gap = bytes(len(f.Exposure) * row)
                data = old.data[: before * row] + gap + old.data[before * row :]
                converted[name] = Array(shape, data.ljust(size, b"\0"))
    return converted
