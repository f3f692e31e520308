"""A sparse network has one hidden layer, to which each input adds some rows of weights."""

from typing import NamedTuple

from ..runtime import Floats, Ints, allocating_helper, sparse_logits


class SparseNet(NamedTuple):
    table: Floats
    heads: Floats
    """Each output has one row here."""


class Example(NamedTuple):
    """Holds what the inputs for all the cards of one position have in common."""

    rows: Ints
    common: Floats
    """The deal's `rows` are summed here once, for all cards."""
    unseen: int
    states: Ints
    """Each suit has three bits here for each card's whereabouts, and for three past either end."""


@allocating_helper
def logits_by_card(net: SparseNet, example: Example, inputs: Ints, cards: int) -> Floats:
    """Return each head's logit for each of the cards, whose inputs must have been put."""
    return sparse_logits(net.table, net.heads, example.common, inputs, cards, 64)
