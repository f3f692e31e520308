"""Reads a network's weights, such as the ones that ship, from a NumPy archive but without NumPy."""

import io
import math
import re
import zlib
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from ginromi.game.errors import GinromiError, quote
from ginromi.system.files import file_errors

from . import features as f
from .parts import ARRAYS

SHIPPED = Path(__file__).with_name("weights.npz")
_PLAY_VERSION = b"4"
"""Raise it with any change to how a level uses the weights, so that old records are not audited."""

_FLOAT = 4
_LARGEST_TOTAL = 1e8
"""If an array's absolute values add up to less, no layer can overflow."""
_NPY_HEADER = re.compile(
    rb"\x93NUMPY\x01\x00..\{'descr': '<f4', 'fortran_order': False,"
    rb" 'shape': \((\d+),(?: (\d+))?\), \} *\n",
    re.DOTALL,
)


class Array(NamedTuple):
    shape: tuple[int, ...]
    data: bytes
    """These are floats of 32 bits, row after row."""


@dataclass(frozen=True, eq=False)
class Weights:
    """Holds arrays that fit together. The kernels check no bounds, so they depend on that."""

    arrays: dict[str, Array]
    fingerprint: str
    """A record names the weights, and the way that they are played, by this."""

    @property
    def knows_the_match(self) -> bool:
        """A network that has only learned to play for points has an equity of zeros."""
        return memoryview(self.arrays["equity.out"].data).cast("f")[0] != 0


def load(path: Path) -> Weights:
    with file_errors(path):
        content = path.read_bytes()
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
        raise GinromiError("not_weights", "{path} does not hold a network's weights", path=path)
    read = {name: array for name, npy in arrays.items() if (array := _array(npy))}
    has_equity = any(name.startswith("equity.") for name in arrays)
    for name, shape in _shapes(read, has_equity).items():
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
    return Weights(read if has_equity else _with_match_inputs(read), name)


@cache
def shipped() -> Weights:
    return load(SHIPPED)


def fingerprint() -> str:
    """Return the name that a record gives the shipped weights and the way they are played."""
    return shipped().fingerprint


def _array(npy: bytes) -> Array | None:
    """Read one array of the archive, if it holds floats of a usable size in C order."""
    if not (header := _NPY_HEADER.match(npy)):
        return None
    shape, data = tuple(int(size) for size in header.groups() if size), npy[header.end() :]
    whole = len(data) == _FLOAT * math.prod(shape)
    usable = whole and sum(map(abs, memoryview(data).cast("f"))) < _LARGEST_TOTAL
    return Array(shape, data) if usable else None


def _shapes(arrays: dict[str, Array], has_equity: bool) -> dict[str, tuple[int, ...]]:
    """Return the shapes that the arrays must have, if the layers are as wide as their biases.

    The first release's network has no equity, and none of the inputs that describe the match.
    """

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

    row, critic_row, context = f.ROW_FEATURES, f.CRITIC_FEATURES, f.CONTEXT_FEATURES
    if not has_equity:
        row, context = f.FIRST_EXPOSURE, f.FIRST_OF_THE_MATCH
        critic_row = row + f.Oracle.KNOCK_STAKE
    return (
        sparse("belief", f.BELIEF.rows, f.HEADS)
        | sparse("guesser", f.SAMPLER.rows, 1)
        | dense("policy", row, context, 2)
        | dense("critic", critic_row, context, 1)
        | sparse("sceptic", f.DISCRIMINATOR.rows, 1)
        | (dense("equity", f.STANDING_FEATURES, len(f.MatchRules), 1) if has_equity else {})
    )


def _with_match_inputs(arrays: dict[str, Array]) -> dict[str, Array]:
    """Give a network that knows nothing of the match an equity and the match's inputs, all 0."""
    widened = {}
    for name, shape in _shapes(arrays, has_equity=True).items():
        data, row = arrays[name].data if name in arrays else b"", _FLOAT * shape[-1]
        if name.endswith(".row"):
            at = f.FIRST_EXPOSURE * row
            data = data[:at] + bytes(len(f.Exposure) * row) + data[at:]
        widened[name] = Array(shape, data.ljust(_FLOAT * math.prod(shape), b"\0"))
    return widened
