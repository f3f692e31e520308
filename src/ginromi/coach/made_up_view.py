"""Makes up the moves that led to a position, since the engine reads a position from its history.

It does not import the engine, so bad input is refused quickly.
"""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from ginromi.game.cards import Card, Cards
from ginromi.game.moves import DISCARDS, DRAW, PASS, TAKE, Event
from ginromi.game.view import NEVER_DRAWN, Phase, View

if TYPE_CHECKING:
    from .partial_position import PartialPosition

_ME, _OPPONENT = 0, 1


def made_up_view(
    position: "PartialPosition", stock: int, pile: Cards, rng: Random, mine: Sequence[Card] = ()
) -> View:
    """Return the player's view of the position, with this stock and this pile.

    The player took the cards in `mine` from the pile, at earlier turns.
    """
    phase = Phase.PICK_UP if stock > NEVER_DRAWN else Phase.LAST_OFFER
    phase = Phase.OPENING if position.is_opening else phase
    history = _history(position, pile, mine, rng)
    dealer = 1 - history[0].seat if history else _OPPONENT
    return View(
        seat=_ME,
        rules=position.rules,
        dealer=dealer,
        turn=_ME,
        phase=Phase.DISCARD if position.holds_eleven else phase,
        hand=position.hand.sorted(),
        upcard=position.upcard,
        discards=pile,
        stock_count=stock,
        history=history,
        result=None,
        match=position.standing(_ME, dealer),
    )


def upcard_is_at_the_bottom(position: "PartialPosition", pile: Cards) -> bool:
    return pile[:1] == (position.upcard,) and (
        len(pile) > 1 or (position.holds_eleven and not position.top)
    )


def _history(
    position: "PartialPosition", pile: Cards, mine: Sequence[Card], rng: Random
) -> tuple[Event, ...]:
    """Make up a list of moves that leads to this pile, working back from the top discard.

    It need not be a legal game, since the network only reads who threw, took and passed which card.
    """
    upcard, passed = position.upcard, position.passed
    offer = [Event(_OPPONENT, PASS, None)] if upcard in passed else []
    if position.is_opening:
        return tuple(offer)
    untouched = upcard_is_at_the_bottom(position, pile)
    thrown = list(pile[untouched:])
    takes = {_ME: list(mine), _OPPONENT: list(position.theirs.without(upcard))}
    seat, backwards = _ME, []
    if (took := position.took) and (took != upcard or thrown or takes[_OPPONENT]):
        seat = _OPPONENT
        backwards += [Event(_ME, TAKE, took), Event(seat, DISCARDS[took], took)]
    while thrown or takes[_OPPONENT]:
        if thrown and thrown[-1] in passed and (backwards or position.holds_eleven):
            # The player threw it and the opponent drew, even if that breaks the order of turns.
            backwards = backwards or [Event(_ME, DRAW, None)]
            seat, took_it = _OPPONENT, False
        elif thrown:
            # The player's last pick-up is still to come, or else it was a draw.
            left = len(takes[seat]) if backwards else 0
            took_it = rng.random() < left / (left + len(thrown) / 2)
        else:
            seat, took_it = _OPPONENT, True
        card = (takes[seat] if took_it else thrown).pop()
        backwards.append(Event(seat, TAKE, card) if took_it else Event(seat, DRAW, None))
        seat = 1 - seat
        backwards.append(Event(seat, DISCARDS[card], card))
    if untouched:
        backwards += [
            Event(seat, DRAW, None),
            Event(1 - seat, PASS, None),
            Event(seat, PASS, None),
        ]
    else:
        throwers = (each.seat for each in backwards if each.card == upcard)
        taker = next(throwers, _ME if upcard in position.hand else _OPPONENT)
        backwards += [Event(taker, TAKE, upcard), *offer]
    return tuple(reversed(backwards[not position.holds_eleven :]))
