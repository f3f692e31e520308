"""A network on disk, and the one that ships."""

import io
from functools import cache
from hashlib import sha256
from pathlib import Path

import numpy as np

from .belief import Belief
from .policy import Network, Policy

SHIPPED = Path(__file__).with_name("weights.npz")


def to_bytes(network: Network) -> bytes:
    file = io.BytesIO()
    np.savez(file, **network.belief._asdict(), **network.policy._asdict())
    return file.getvalue()


def load(path: Path) -> Network:
    with np.load(path) as arrays:
        belief = Belief(*(arrays[name] for name in Belief._fields))
        return Network(belief, Policy(*(arrays[name] for name in Policy._fields)))


@cache
def shipped() -> Network:
    return load(SHIPPED)


@cache
def fingerprint() -> str:
    """Names the shipped weights in a record."""
    return sha256(SHIPPED.read_bytes()).hexdigest()[:12]
