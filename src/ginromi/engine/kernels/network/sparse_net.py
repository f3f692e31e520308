"""A sparse network has one hidden layer, to which each input adds some rows of weights."""

from typing import NamedTuple

from ..jit import allocating_helper
from ..primitives import Floats, Ints, float_rows, sparse_logits


class SparseNet(NamedTuple):
    table: Floats
    heads: Floats
    """Each output has one row here."""


class Example(NamedTuple):
    """Holds what the inputs for all the cards of one position have in common."""

    rows: Ints
    common: Floats
    """This is the sum of the table's `rows` for the features that all cards share."""
    unseen: int
    states: Ints
    """Each suit has one integer here, with three bits for where each of its cards is.

    Three dummy cards pad it below the ace and three above the king.
    """


@allocating_helper
def logits_by_card(net: SparseNet, example: Example, inputs: Ints, cards: int) -> Floats:
    """Return each head's logit for each of the cards. Their `inputs` must be filled in first."""
    logits = float_rows(len(net.heads), 64)
    sparse_logits(net.table, net.heads, example.common, inputs, cards, logits)
    return logits
