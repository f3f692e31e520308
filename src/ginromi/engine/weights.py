"""A network on disk, and the one that ships."""

import io
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np

from .clue_net import ClueNet
from .policy import Network
from .scorer import Scorer

SHIPPED = Path(__file__).with_name("weights.npz")
_WAY_OF_PLAYING = b"1"
"""Raise it with any change to how a level uses the weights, so that old records are not audited."""


def to_bytes(network: Network) -> bytes:
    file = io.BytesIO()
    arrays = {
        f"{name}.{field}": array
        for name, part in network._asdict().items()
        for field, array in part._asdict().items()
    }
    np.savez(file, **arrays)
    return file.getvalue()


def load(path: Path) -> Network:
    with np.load(path) as arrays:

        def part(name: str, kind: Any) -> Any:
            return kind(*(arrays[f"{name}.{field}"] for field in kind._fields))

        return Network(*map(part, Network._fields, (ClueNet, ClueNet, Scorer, Scorer, ClueNet)))


@cache
def shipped() -> Network:
    return load(SHIPPED)


@cache
def fingerprint() -> str:
    """Names the shipped weights, and the way that they are played, in a record."""
    return sha256(SHIPPED.read_bytes() + _WAY_OF_PLAYING).hexdigest()[:12]
