"""Computes what the public moves say about a deal and about one card."""

from ...network import features as f
from ...position import FIRST_STOCK_CARD, Position
from ..jit import allocating_helper, helper
from ..primitives import Ints, count, floats, ints, members, put_input, sum_rows
from ..rules.deal import eleven_cards
from ..rules.hands import DECK, SUIT, same_rank, value
from .sparse_net import Example, SparseNet

_UNSEEN, _KNOWN, _THROWN, _MINE, _GONE, _SAMPLED, _OFF_THE_END, _STATES = range(8)
_MARGINS = _OFF_THE_END * 0o111 * (1 | 1 << 3 * 16)
_SEVEN_CARDS = 0o7777777


@allocating_helper
def new_example(net: SparseNet, deal: Position, sampled: int) -> Example:
    """Compute the part of a sparse network's input that all cards of a position share.

    The `sampled` cards count as the opponent's.
    """
    other, mine = 1 - deal.turn, eleven_cards(deal)
    known = deal.known[other]
    unseen = DECK & ~(mine | deal.pile | known | sampled)
    thrown = deal.thrown[other] & ~(known | sampled)
    mine &= ~(known | sampled | thrown)
    gone = deal.pile & ~(known | sampled | thrown | mine)
    rows, states = ints(f.DEAL_SLOTS), ints(4)
    for suit in range(4):
        states[suit] = _MARGINS
        for state, cards in (
            (_KNOWN, known),
            (_THROWN, thrown),
            (_MINE, mine),
            (_GONE, gone),
            (_SAMPLED, sampled),
        ):
            states[suit] |= state * _spread(cards >> 16 * suit & SUIT) << 3 * 3
    rows[0] = f.STAGE + (deal.next - FIRST_STOCK_CARD + 1) // 2
    rows[1] = f.TAKES + min(count(known), 5)
    for age in range(3):
        card = deal.recent[other][age]
        rows[2 + age] = f.RECENT_VALUES + 11 * age + (value(card) if card >= 0 else 0)
    rows[5] = f.RULES + 2 * deal.limit + (deal.knock_bonus > 10)
    rows[6] = f.UNSEEN + count(unseen) // 2
    common = floats(f.SPARSE_WIDTH)
    sum_rows(net.table, rows, common)
    return Example(rows, common, unseen, states)


@helper
def _spread(ranks: int) -> int:
    """Move bit `n` to bit `3 * n`, for every `n`."""
    ranks = (ranks | ranks << 16) & 0xFF0000FF
    ranks = (ranks | ranks << 8) & 0xF00F00F00F
    ranks = (ranks | ranks << 4) & 0xC30C30C30C3
    return (ranks | ranks << 2) & 0x249249249249


@helper
def card_inputs(deal: Position, example: Example, cards: int, inputs: Ints) -> None:
    """Write each card's feature indices into `inputs`, in the order of those in `BELIEF`."""
    other, states, unseen = 1 - deal.turn, example.states, example.unseen
    refused, known, thrown = deal.refused[other], deal.known[other], deal.thrown[other]
    taken, gone = deal.known[deal.turn], deal.pile & ~thrown
    last, second, third = deal.recent[other][0], deal.recent[other][1], deal.recent[other][2]
    for card in members(cards):
        rank, near = _surroundings(card)
        around = states[card >> 4] >> 3 * (card & 15) & _SEVEN_CARDS
        state = around >> 9 & 7
        rows = (
            _on_neighbours(around)
            + _on_rank(card, state, refused & near, known & rank, thrown & rank, unseen & rank)
            + _on_recent(card, last, second, third)
            + _on_my_takes(card, taken & near, gone & rank)
        )
        put_input(inputs, card, 0, rows)


@helper
def affected_by(card: int) -> int:
    """Return the cards whose `card_inputs` change when this one is sampled."""
    bit = 1 << card
    return same_rank(card) | bit * 0b1110 | bit >> 1 | bit >> 2 | bit >> 3


@helper
def _surroundings(card: int) -> tuple[int, int]:
    """Return two masks: the other cards of this rank, and all cards that could meld with it.

    The second includes the card itself.
    """
    rank, bit = same_rank(card), 1 << card
    return rank, rank | bit * 0b111 | bit >> 1 | bit >> 2


@helper
def _on_neighbours(around: int) -> tuple[int, ...]:
    """Return the feature indices that say where the card's neighbours in its suit are.

    `around` packs the whereabouts of seven consecutive cards, with this one in the middle.
    """
    third_under, second_under, under = around & 7, around >> 3 & 7, around >> 6 & 7
    over, second_over, third_over = around >> 12 & 7, around >> 15 & 7, around >> 18
    return (
        f.SIDES + _STATES * under + second_under,
        f.SIDES + _STATES * over + second_over,
        f.NEIGHBOURS + _STATES * min(under, over) + max(under, over),
        f.THIRD_NEIGHBOURS + _STATES * min(third_under, third_over) + max(third_under, third_over),
    )


@helper
def _on_rank(
    card: int, state: int, refused: int, known: int, thrown: int, unseen: int
) -> tuple[int, ...]:
    bit = 1 << card
    in_runs = 3 * count(refused & (bit << 1 | bit >> 1)) + count(refused & (bit << 2 | bit >> 2))
    return (
        f.REFUSED_NEAR + 3 * in_runs + min(count(refused & same_rank(card)), 2),
        f.SAME_RANK + 16 * count(known) + 4 * count(thrown) + count(unseen),
        f.RANK + (card & 15),
        f.STATE + 2 * state + (refused >> card & 1),
    )


@helper
def _on_recent(card: int, last: int, second: int, third: int) -> tuple[int, ...]:
    return _near_recent(card, last), _near_recent(card, second) + 12, _near_recent(card, third) + 24


@helper
def _near_recent(card: int, last: int) -> int:
    nearness = 3 if (last - card) & 15 == 0 else max(0, 3 - abs(last - card))
    order = 1 + (value(card) > value(last)) - (value(card) < value(last))
    return f.NEAR_RECENT + (3 * nearness + order if last >= 0 else 1)


@helper
def _on_my_takes(card: int, taken: int, gone: int) -> tuple[int, ...]:
    """Return the feature index for how close the card is to those that the mover has taken.

    The opponent saw those takes, and so tends to hold back cards that would meld with them.
    """
    bit = 1 << card
    by_rank = 3 * min(count(taken & same_rank(card)), 2) + min(count(gone), 2)
    by_suit = 2 if taken & (bit << 1 | bit >> 1) else 1 if taken & (bit << 2 | bit >> 2) else 0
    return (f.NEAR_MY_TAKES + 6 * by_rank + 2 * by_suit + (taken >> card & 1),)
