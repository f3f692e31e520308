"""Checks and plays a deal's moves by the numbers of `encoding.py`."""

from ...position import DISCARD, FIRST_DRAW, NO_CARD, OVER, PICK_UP, Position
from ..jit import helper
from ..rules.deal import decline, discard, knock, may_knock, take
from ..rules.hands import deadwood
from .encoding import ACTIONS, DRAW, FIRST_DISCARD, FIRST_KNOCK, PASS, TAKE


@helper
def index_of(card: int) -> int:
    return (card >> 4) * 13 + (card & 15)


@helper
def card_at(index: int) -> int:
    return index // 13 * 16 + index % 13


@helper
def discard_action(card: int, knocks: bool) -> int:
    return (FIRST_KNOCK if knocks else FIRST_DISCARD) + index_of(card)


@helper
def decline_action(deal: Position) -> int:
    return DRAW if deal.phase in (FIRST_DRAW, PICK_UP) else PASS


@helper
def discardable(deal: Position) -> int:
    hand = int(deal.hands[deal.turn])
    return hand if deal.return_taken or deal.taken == NO_CARD else hand ^ 1 << int(deal.taken)


@helper
def is_legal(deal: Position, action: int) -> bool:
    if deal.phase == OVER or not 0 <= action < ACTIONS:
        return False
    if deal.phase != DISCARD:
        return bool(action == decline_action(deal) or (action == TAKE and deal.phase != FIRST_DRAW))
    if action < FIRST_DISCARD:
        return False
    bit = 1 << card_at((action - FIRST_DISCARD) % 52)
    if not discardable(deal) & bit:
        return False
    return bool(action < FIRST_KNOCK or may_knock(deal, deadwood(deal.hands[deal.turn] ^ bit)))


@helper
def act(deal: Position, action: int) -> None:
    if action == TAKE:
        take(deal)
    elif action < FIRST_DISCARD:
        decline(deal)
    elif action < FIRST_KNOCK:
        discard(deal, card_at(action - FIRST_DISCARD))
    else:
        knock(deal, card_at(action - FIRST_KNOCK))
