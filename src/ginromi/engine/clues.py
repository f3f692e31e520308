"""What the public moves say about a card, as row numbers in a `ClueNet`'s table."""

import numpy as np

from .deal import FIRST_STOCK_CARD, Deal
from .hands import ACES, DECK, value
from .jit import Ints, allocating_helper, count, helper, lowest

_UNSEEN, _SHOWN, _THROWN, _MINE, _GONE, _GUESSED, _OFF_THE_END, _KINDS = range(8)
_SIZES = (16, 6, 33, 22, 21, 49, 49, 49, 27, 64, 13, 14, 36, 54)
(
    _STAGE, _TAKES, _LAST_VALUES, _RULES, _UNSEEN_COUNT,
    _SIDE, _BETWEEN, _THIRD, _REFUSED, _MATES, _RANK, _ITSELF, _LAST_KIN, _MY_TRACES, CLUES,
) = np.cumsum((0, *_SIZES)).tolist()  # fmt: skip

OF_DEAL, OF_BOTH = 7, 19
"""A list of clues starts with those of the deal, and goes on with those of one card."""


@allocating_helper
def standings(deal: Deal, mine: int, guessed: int) -> Ints:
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
        kind = _GUESSED if bit & guessed else _THROWN if bit & thrown else kind
        standing[lowest(bit) + 3] = _SHOWN if bit & shown else kind
    return standing


@helper
def deal_clues(deal: Deal, unseen: int, clues: Ints) -> None:
    other = 1 - deal.turn
    clues[0] = _STAGE + (deal.next - FIRST_STOCK_CARD + 1) // 2
    clues[1] = _TAKES + min(count(deal.shown[other]), 5)
    for age in range(3):
        card = deal.recent[other, age]
        clues[2 + age] = _LAST_VALUES + 11 * age + (value(card) if card >= 0 else 0)
    clues[5] = _RULES + 2 * deal.limit + (deal.knock_bonus > 10)
    clues[6] = _UNSEEN_COUNT + count(unseen) // 2


@helper
def card_clues(deal: Deal, unseen: int, standing: Ints, card: int, clues: Ints) -> None:
    other, at, bit = 1 - deal.turn, card + 3, 1 << card
    mates, refused = ACES << (card & 15) ^ bit, deal.refused[other]
    near, far = bit << 1 | bit >> 1, bit << 2 | bit >> 2
    clues[7] = _SIDE + _KINDS * standing[at - 1] + standing[at - 2]
    clues[8] = _SIDE + _KINDS * standing[at + 1] + standing[at + 2]
    for clue, table, reach in ((9, _BETWEEN, 1), (10, _THIRD, 3)):
        low, high = standing[at - reach], standing[at + reach]
        clues[clue] = table + _KINDS * min(low, high) + max(low, high)
    runs_refused = 3 * count(refused & near) + count(refused & far)
    clues[11] = _REFUSED + 3 * runs_refused + min(count(refused & mates), 2)
    shown, thrown = count(mates & deal.shown[other]), count(mates & deal.thrown[other])
    clues[12] = _MATES + 16 * shown + 4 * thrown + count(mates & unseen)
    clues[13] = _RANK + (card & 15)
    clues[14] = _ITSELF + 2 * standing[at] + (refused >> card & 1)
    for age in range(3):
        last = deal.recent[other, age]
        kin = 3 if (last - card) & 15 == 0 else max(0, 3 - abs(last - card))
        order = 1 + (value(card) > value(last)) - (value(card) < value(last))
        clues[15 + age] = _LAST_KIN + 12 * age + (3 * kin + order if last >= 0 else 1)
    # What the opponent has seen of this seat's hand tells what they dare to throw.
    taken, gone = deal.shown[deal.turn], deal.pile & ~deal.thrown[other]
    by_rank = 3 * min(count(mates & taken), 2) + min(count(mates & gone), 2)
    by_suit = 2 if taken & near else 1 if taken & far else 0
    clues[18] = _MY_TRACES + 6 * by_rank + 2 * by_suit + (taken >> card & 1)
