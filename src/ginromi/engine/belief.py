"""What the opponent probably holds and wants, from the public moves.

One small network judges every card by its surroundings. Its input is a list of facts, each of which
adds one row of weights to the hidden layer, so a card costs a dozen vector additions.
"""

from typing import NamedTuple

import numpy as np

from .deal import FIRST_STOCK_CARD, Deal
from .hands import ACES, DECK, deadwood, loose, meld_extensions, value
from .jit import Floats, Ints, allocating_helper, count, helper, lowest
from .lanes import LANES, add, load, splat, store, summed, times, where_positive

HELD, LOOSE, WANTED, FITS = range(4)
"""The chance that they hold a card; that they hold it and it is loose; that it would meld in their
hand; and that it extends one of their melds."""
WIDTH = 2 * LANES

_UNSEEN, _SHOWN, _THROWN, _MINE, _GONE, _OFF_THE_END = range(6)
_SIZES = (36, 36, 36, 27, 64, 13, 12, 12, 12, 12, 16, 6, 11, 11, 11, 22, 21)
(
    _SIDE, _BETWEEN, _THIRD, _REFUSED, _MATES, _RANK, _ITSELF, _LAST, _SECOND_LAST, _THIRD_LAST,
    _STAGE, _TAKES, _LAST_VALUE, _SECOND_VALUE, _THIRD_VALUE, _RULES, _UNSEEN_COUNT, FACTS,
) = np.cumsum((0, *_SIZES)).tolist()  # fmt: skip
_OF_CARD, _OF_DEAL = 11, 7


class Belief(NamedTuple):
    facts: Floats
    """(FACTS, WIDTH)"""
    heads: Floats
    """(4, WIDTH)"""


@allocating_helper
def _standing(deal: Deal, mine: int) -> Ints:
    """Each card's standing, at `card + 3`, so that its neighbours need no bounds check."""
    other = 1 - deal.turn
    standing = np.empty(68, np.int64)
    for place in range(68):
        standing[place] = _OFF_THE_END
    shown, thrown, cards = deal.shown[other], deal.thrown[other], DECK
    while cards:
        bit = cards & -cards
        cards ^= bit
        kind = _MINE if bit & mine else _GONE if bit & deal.pile else _UNSEEN
        standing[lowest(bit) + 3] = _SHOWN if bit & shown else _THROWN if bit & thrown else kind
    return standing


@helper
def _deal_facts(deal: Deal, unseen: int, facts: Ints) -> None:
    other = 1 - deal.turn
    facts[_OF_CARD] = _STAGE + (deal.next - FIRST_STOCK_CARD + 1) // 2
    facts[_OF_CARD + 1] = _TAKES + min(count(deal.shown[other]), 5)
    for age in range(3):
        card = deal.recent[other, age]
        facts[_OF_CARD + 2 + age] = _LAST_VALUE + 11 * age + (value(card) if card >= 0 else 0)
    facts[_OF_CARD + 5] = _RULES + 2 * deal.limit + (deal.knock_bonus > 10)
    facts[_OF_CARD + 6] = _UNSEEN_COUNT + count(unseen) // 2


@helper
def _card_facts(deal: Deal, unseen: int, standing: Ints, card: int, facts: Ints) -> None:
    other, at, bit = 1 - deal.turn, card + 3, 1 << card
    mates, refused = ACES << (card & 15) ^ bit, deal.refused[other]
    facts[0] = _SIDE + 6 * standing[at - 1] + standing[at - 2]
    facts[1] = _SIDE + 6 * standing[at + 1] + standing[at + 2]
    for fact, table, reach in ((2, _BETWEEN, 1), (3, _THIRD, 3)):
        low, high = standing[at - reach], standing[at + reach]
        facts[fact] = table + 6 * min(low, high) + max(low, high)
    near, far = count(refused & (bit << 1 | bit >> 1)), count(refused & (bit << 2 | bit >> 2))
    facts[4] = _REFUSED + 9 * near + 3 * far + min(count(refused & mates), 2)
    shown, thrown = count(mates & deal.shown[other]), count(mates & deal.thrown[other])
    facts[5] = _MATES + 16 * shown + 4 * thrown + count(mates & unseen)
    facts[6] = _RANK + (card & 15)
    facts[7] = _ITSELF + 2 * standing[at] + (refused >> card & 1)
    for age in range(3):
        last = deal.recent[other, age]
        kin = 3 if (last - card) & 15 == 0 else max(0, 3 - abs(last - card))
        order = 1 + (value(card) > value(last)) - (value(card) < value(last))
        facts[8 + age] = _LAST + 12 * age + (3 * kin + order if last >= 0 else 1)


@helper
def _hidden(weights: Floats, facts: Ints, common: Floats, hidden: Floats) -> None:
    low, high = load(common, 0), load(common, LANES)
    for index in range(_OF_CARD):
        low = add(low, load(weights, facts[index] * WIDTH))
        high = add(high, load(weights, facts[index] * WIDTH + LANES))
    store(hidden, 0, where_positive(low, low))
    store(hidden, LANES, where_positive(high, high))


@helper
def _chance(heads: Floats, head: int, hidden: Floats, odds: float) -> float:
    low = times(load(hidden, 0), load(heads, head * WIDTH))
    logit = summed(add(low, times(load(hidden, LANES), load(heads, head * WIDTH + LANES))))
    return odds / (odds + float(np.exp(-min(max(logit, np.float32(-15)), np.float32(15)))))


@helper
def _learn(belief: Belief, head: int, error: float, facts: Ints, hidden: Floats) -> None:
    """One step of gradient descent on the log loss; `error` carries the rate."""
    weights, heads = belief
    step = splat(-error)
    for start in range(0, WIDTH, LANES):
        active, head_at = load(hidden, start), head * WIDTH + start
        change = where_positive(active, times(step, load(heads, head_at)))
        for fact in facts:
            store(weights, fact * WIDTH + start, add(load(weights, fact * WIDTH + start), change))
        store(heads, head_at, add(load(heads, head_at), times(step, active)))


@allocating_helper
def believe(belief: Belief, deal: Deal, mine: int, rate: float) -> Floats:
    """The four chances for each card, as the seat to move sees them while it holds `mine`.

    With a `rate` above 0, the belief also learns from the opponent's real hand.
    """
    weights, heads = belief
    shown = deal.shown[1 - deal.turn]
    unseen = DECK & ~(mine | deal.pile | shown)
    missing = 10 - count(shown)
    odds = (missing + 0.01) / max(count(unseen) - missing, 1)
    standing, facts = _standing(deal, mine), np.empty(_OF_CARD + _OF_DEAL, np.int64)
    common, hidden = np.zeros(WIDTH, np.float32), np.empty(WIDTH, np.float32)
    _deal_facts(deal, unseen, facts)
    for index in range(_OF_CARD, _OF_CARD + _OF_DEAL):
        for n in range(WIDTH):
            common[n] += weights[facts[index], n]
    theirs = deal.hands[1 - deal.turn] if rate else 0
    their_loose = loose(theirs)

    chances, expected, cards = np.zeros((4, 64), np.float32), 1e-6, unseen | shown | mine
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        _card_facts(deal, unseen, standing, card, facts)
        _hidden(weights, facts, common, hidden)
        first = WANTED if mine >> card & 1 else HELD
        one = _chance(heads, first, hidden, odds if first == HELD else 0.2)
        two = _chance(heads, first + 1, hidden, 1.0 if first == HELD else 0.05)
        chances[first, card], chances[first + 1, card] = one, two
        expected += one * (unseen >> card & 1)
        if rate and first == WANTED:
            melds = deadwood(theirs | 1 << card) < deadwood(theirs) + value(card)
            fits = meld_extensions(theirs ^ their_loose) >> card & 1
            _learn(belief, WANTED, rate * (one - melds), facts, hidden)
            _learn(belief, FITS, rate * (two - fits), facts, hidden)
        elif rate:
            if unseen >> card & 1:
                _learn(belief, HELD, rate * (one - (theirs >> card & 1)), facts, hidden)
            if theirs >> card & 1:
                _learn(belief, LOOSE, rate * (two - (their_loose >> card & 1)), facts, hidden)
    for card in range(64):
        # They hold exactly `missing` of the unseen cards.
        held = 1.0 if shown >> card & 1 else min(0.98, chances[HELD, card] * missing / expected)
        chances[HELD, card] = held
        chances[LOOSE, card] *= held
    return chances
