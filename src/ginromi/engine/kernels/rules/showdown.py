"""Lays a knock down and settles it. A layout is two masks: its sets and its runs."""

from ...position import Position
from ..jit import helper
from ..primitives import count, lowest
from .hands import ACES, chosen_sets, extensions, ranks_of, runs_in, set_choices, total, value


@helper
def default_layout(hand: int) -> tuple[int, int]:
    best, best_sets = (1000, 0, 0), 0
    for choice in range(set_choices(hand)):
        sets = chosen_sets(hand, choice)
        runs = runs_in(hand ^ sets)
        open_to = count(extensions(sets, runs) & ~hand)
        rank = total(hand ^ sets ^ runs), open_to, _card_order(sets, runs)
        if rank < best:
            best, best_sets = rank, sets
    return best_sets, runs_in(hand ^ best_sets)


@helper
def _card_order(sets: int, runs: int) -> int:
    """Make a sort key of the melded cards as they are written down, with six bits for each."""
    left, key, shift = sets | runs, 0, 54
    while left:
        first = left & -left
        meld = sets & ranks_of(first) * ACES if first & sets else runs & ~(runs + first) & -first
        left ^= meld
        while meld:
            key |= lowest(meld) + 1 << shift
            meld &= meld - 1
            shift -= 6
    return key


@helper
def _set_aside(cards: int, allowance: int) -> int:
    """Return the largest total value, up to `allowance`, that any subset of the cards has."""
    sums = 1
    while cards:
        sums = (sums | sums << value(lowest(cards))) & (2 << allowance) - 1
        cards &= cards - 1
    while not sums >> allowance & 1:
        allowance -= 1
    return allowance


@helper
def settle(deal: Position, knocker: int, sets: int, runs: int, defender: int) -> tuple[int, int]:
    """Return the knocker's points and the defender's."""
    knocked = total(knocker ^ sets ^ runs)
    least = debit = 1000
    for choice in range(set_choices(defender)):
        left = defender ^ chosen_sets(defender, choice)
        # A chain is laid off before own runs are: it takes every card that such a run would.
        edges = runs if knocked else 0
        while edges:
            edges = (edges << 1 | edges >> 1) & left
            left ^= edges
        left &= ~runs_in(left)
        if knocked:
            left &= ~(ranks_of(sets) * ACES)
        least = min(least, total(left))
        spared = knocked if deal.aside_points else _set_aside(left, knocked)
        debit = min(debit, total(left) - spared)
    if knocked and least <= knocked:
        return 0, (deal.undercut_bonus + knocked - least) * deal.factor
    gin_bonus = deal.big_gin_bonus if count(knocker) > 10 else deal.gin_bonus
    bonus = deal.knock_bonus if knocked else gin_bonus
    if deal.debit:
        return bonus * deal.factor, -debit * deal.factor
    return (bonus + least - knocked) * deal.factor, 0
