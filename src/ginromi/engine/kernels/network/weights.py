"""Converts between a network's stored weights and the NumPy arrays that the kernels take."""

import io
from typing import Any

import numpy as np

from ...network.parts import PARTS
from ...network.weights import Weights
from ..primitives import Floats
from .policy import Network


def network_of(weights: Weights) -> Network:
    def array(name: str) -> Floats:
        shape, data = weights.arrays[name]
        return np.frombuffer(bytearray(data), np.float32).reshape(shape)

    kinds = zip(Network.__annotations__.values(), PARTS.items(), strict=True)
    return Network._make(
        kind._make(array(f"{part}.{field}") for field in fields) for kind, (part, fields) in kinds
    )


def to_bytes(network: Network) -> bytes:
    """Return the content of a weights file for the network."""
    file = io.BytesIO()
    arrays: dict[str, Any] = {
        f"{name}.{field}": array
        for (name, fields), part in zip(PARTS.items(), network, strict=True)
        for field, array in zip(fields, part, strict=True)
    }
    np.savez(file, **arrays)
    return file.getvalue()
