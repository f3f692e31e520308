"""Names the engine's arrays, and the widths that its compiled layers are built for."""

from typing import Any, TypeAlias

import numpy as np

Floats: TypeAlias = np.ndarray[tuple[Any, ...], np.dtype[np.float32]]
Ints: TypeAlias = np.ndarray[tuple[Any, ...], np.dtype[np.int64]]

LANES = 16
SPARSE_WIDTH = 2 * LANES
DENSE_BLOCK = 3 * LANES
"""A dense layer's width is a multiple of this."""
