"""Plays a deal's moves on a position. Nothing is checked, so a caller must pass legal moves."""

from ...position import (
    DISCARD,
    FIRST_CLOSED_CARD,
    FIRST_DRAW,
    FIRST_STOCK_CARD,
    LAST_OFFER,
    NO_CARD,
    OPENING,
    OVER,
    PICK_UP,
    Position,
)
from ..jit import helper
from ..primitives import Ints, below
from .hands import deadwood
from .showdown import default_layout, settle

MOST_STALLED_TURNS = 30


@helper
def may_knock(deal: Position, deadwood: int) -> bool:
    """Tell whether the mover may knock with this much deadwood. No other kernel decides that."""
    return deadwood <= deal.limit


@helper
def holds_big_gin(deal: Position) -> bool:
    """Tell whether the mover's eleven cards all meld, under rules that reward it."""
    return deal.big_gin_bonus >= 0 and deadwood(deal.hands[deal.turn]) == 0


@helper
def eleven_cards(deal: Position) -> int:
    """Return the mover's hand, with the top discard if that is on offer."""
    return int(deal.hands[deal.turn] | (0 if deal.phase == DISCARD else 1 << deal.top))


@helper
def shuffle(deal: Position, rng: Ints) -> None:
    for place in range(52):
        other = below(rng, place + 1)
        deal.deck[place] = deal.deck[other]
        deal.deck[other] = place // 13 * 16 + place % 13


@helper
def start(deal: Position) -> None:
    """Deal the deck out, in a position that has its rules and its dealer and is otherwise blank."""
    deal.turn = 1 - deal.dealer
    for place in range(20):
        deal.hands[deal.turn ^ place & 1] |= 1 << int(deal.deck[place])
    deal.top = deal.deck[20]
    deal.pile = 1 << deal.top
    deal.next = FIRST_STOCK_CARD
    rank = deal.top & 15
    if deal.limit < 0:
        deal.limit = min(rank + 1, 10) if rank else deal.ace_limit
    deal.factor = 2 if deal.spades_double and deal.top >> 4 == 3 else 1


@helper
def take(deal: Position) -> None:
    bit = 1 << deal.top
    deal.hands[deal.turn] |= bit
    deal.known[deal.turn] |= bit
    deal.pile ^= bit
    deal.taken = deal.top
    deal.stalled += 1
    deal.phase = DISCARD


@helper
def decline(deal: Position) -> None:
    """Leave the top card: draw, or pass where there is no drawing."""
    deal.refused[deal.turn] |= 1 << deal.top
    if deal.phase == LAST_OFFER:
        deal.phase = OVER
    elif deal.phase == OPENING:
        deal.phase = FIRST_DRAW if deal.turn == deal.dealer else OPENING
        deal.turn ^= 1
    else:
        deal.hands[deal.turn] |= 1 << int(deal.deck[deal.next])
        deal.next += 1
        deal.stalled = 0
        deal.phase = DISCARD


@helper
def _throw(deal: Position, card: int) -> None:
    seat, bit = deal.turn, 1 << card
    deal.hands[seat] &= ~bit
    deal.known[seat] &= ~bit
    deal.thrown[seat] |= bit
    deal.pile |= bit
    deal.top, deal.taken = card, NO_CARD
    deal.recent[seat][2] = deal.recent[seat][1]
    deal.recent[seat][1] = deal.recent[seat][0]
    deal.recent[seat][0] = card


@helper
def discard(deal: Position, card: int) -> None:
    _throw(deal, card)
    closed = deal.next == FIRST_CLOSED_CARD
    if deal.stalled == MOST_STALLED_TURNS or (closed and (deal.stalled or not deal.last_offer)):
        deal.phase = OVER
    else:
        deal.phase = LAST_OFFER if closed else PICK_UP
        deal.turn ^= 1


@helper
def knock(deal: Position, card: int) -> None:
    """Knock with the default layout."""
    sets, runs = default_layout(deal.hands[deal.turn] ^ 1 << card)
    lay_down(deal, card, sets, runs)


@helper
def lay_down(deal: Position, card: int, sets: int, runs: int) -> None:
    """Knock with this layout of the other ten cards, and score the deal."""
    seat = deal.turn
    if sets | runs | 1 << card == deal.hands[seat] and holds_big_gin(deal):
        # Nothing is laid off on gin, so it does not matter which meld the card joins.
        runs |= 1 << card
    else:
        _throw(deal, card)
    won, lost = settle(deal, deal.hands[seat], sets, runs, deal.hands[1 - seat])
    deal.points[seat], deal.points[1 - seat] = won, lost
    # An undercut that scores nothing counts as the knocker's, which only picks the next dealer.
    deal.winner = seat ^ (lost > won)
    deal.phase = OVER
