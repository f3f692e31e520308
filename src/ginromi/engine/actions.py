"""A deal's moves by the numbers of `encoding.py`."""

from .deal import (
    DISCARD,
    FIRST_DRAW,
    NO_CARD,
    OVER,
    PICK_UP,
    Deal,
    discard,
    knock,
    leave,
    take,
)
from .encoding import DRAW, FIRST_DISCARD, FIRST_KNOCK, PASS, TAKE
from .hands import deadwood
from .jit import helper


@helper
def index_of(card: int) -> int:
    return (card >> 4) * 13 + (card & 15)


@helper
def card_at(index: int) -> int:
    return index // 13 * 16 + index % 13


@helper
def throwing(card: int, knocks: bool) -> int:
    return (FIRST_KNOCK if knocks else FIRST_DISCARD) + index_of(card)


@helper
def leaving(deal: Deal) -> int:
    return DRAW if deal.phase in (FIRST_DRAW, PICK_UP) else PASS


@helper
def discardable(deal: Deal) -> int:
    hand = int(deal.hands[deal.turn])
    return hand if deal.return_taken or deal.taken == NO_CARD else hand ^ 1 << int(deal.taken)


@helper
def is_legal(deal: Deal, action: int) -> bool:
    if deal.phase == OVER or not 0 <= action < FIRST_KNOCK + 52:
        return False
    if deal.phase != DISCARD:
        return bool(action == leaving(deal) or (action == TAKE and deal.phase != FIRST_DRAW))
    if action < FIRST_DISCARD:
        return False
    bit = 1 << card_at((action - FIRST_DISCARD) % 52)
    if not discardable(deal) & bit:
        return False
    return bool(action < FIRST_KNOCK or deadwood(deal.hands[deal.turn] ^ bit) <= deal.limit)


@helper
def act(deal: Deal, action: int) -> None:
    if action == TAKE:
        take(deal)
    elif action < FIRST_DISCARD:
        leave(deal)
    elif action < FIRST_KNOCK:
        discard(deal, card_at(action - FIRST_DISCARD))
    else:
        knock(deal, card_at(action - FIRST_KNOCK))
