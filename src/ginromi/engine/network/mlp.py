"""The policy, the critic and the equity are these. `training/model.py` has their twin in JAX."""

from typing import NamedTuple

from ..runtime import Floats


class Mlp(NamedTuple):
    """Two hidden layers score one row at a time. The context is added to the first."""

    row: Floats
    context: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    out: Floats
