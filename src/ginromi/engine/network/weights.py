"""Saves and loads a network, such as the one that ships."""

import io
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np

from ..runtime import Floats
from ..runtime.arrays import DENSE_BLOCK
from . import features
from .mlp import Mlp
from .policy import Network
from .sparse_net import SparseNet

SHIPPED = Path(__file__).with_name("weights.npz")
_PLAY_VERSION = b"3"
"""Raise it with any change to how a level uses the weights, so that old records are not audited."""
_STORED_NAMES = ("belief", "guesser", "policy", "critic", "sceptic", "equity")
"""A file knows the parts of a `Network` by these names, in the order of its fields."""


def to_bytes(network: Network) -> bytes:
    file = io.BytesIO()
    parts: dict[str, Any] = dict(zip(_STORED_NAMES, network, strict=True))
    arrays = {
        f"{name}.{field}": array
        for name, part in parts.items()
        for field, array in part._asdict().items()
    }
    np.savez(file, **arrays)
    return file.getvalue()


def load(path: Path) -> Network:
    with np.load(path) as arrays:

        def part(name: str, kind: Any) -> Any:
            return kind(*(arrays[f"{name}.{field}"] for field in kind._fields))

        names = [name for name in _STORED_NAMES if name != "equity" or "equity.out" in arrays]
        parts = list(map(part, names, Network.__annotations__.values()))
    return Network(*parts) if len(parts) == len(_STORED_NAMES) else for_points(*parts)


def for_points(
    belief: SparseNet, hand_sampler: SparseNet, policy: Mlp, critic: Mlp, discriminator: SparseNet
) -> Network:
    """Make a network of parts that know nothing of the match, such as the first release's."""

    def zeros(*shape: int) -> Floats:
        return np.zeros(shape, np.float32)

    def widened(mlp: Mlp, inputs: int) -> Mlp:
        width, at = len(mlp.first_bias), features.FIRST_EXPOSURE
        row = np.vstack([mlp.row[:at], zeros(len(features.Exposure), width), mlp.row[at:]])
        return mlp._replace(
            row=np.vstack([row, zeros(inputs - len(row), width)]),
            context=np.vstack([mlp.context, zeros(features.MATCH_FEATURES, width)]),
        )

    inputs = features.STANDING_FEATURES, len(features.MatchRules)
    row, context = (zeros(size, DENSE_BLOCK) for size in inputs)
    square, out = zeros(DENSE_BLOCK, DENSE_BLOCK), zeros(1, DENSE_BLOCK)
    return Network(
        belief,
        hand_sampler,
        widened(policy, features.ROW_FEATURES),
        widened(critic, features.CRITIC_FEATURES),
        discriminator,
        Mlp(row, context, zeros(DENSE_BLOCK), square, zeros(DENSE_BLOCK), out),
    )


@cache
def shipped() -> Network:
    return load(SHIPPED)


@cache
def fingerprint() -> str:
    """Return the name that a record gives the shipped weights and the way they are played."""
    return sha256(SHIPPED.read_bytes() + _PLAY_VERSION).hexdigest()[:12]
