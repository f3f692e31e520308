"""Makes up the moves that led to a position, since the engine reads a position from its history.

It does not import the engine, so bad input is refused quickly.
"""

from random import Random
from typing import TYPE_CHECKING

from ginromi.game.cards import Cards
from ginromi.game.moves import DISCARDS, DRAW, PASS, TAKE, Event
from ginromi.game.view import NEVER_DRAWN, Phase, View

if TYPE_CHECKING:
    from .partial_position import PartialPosition

_ME, _OPPONENT = 0, 1


def made_up_view(position: "PartialPosition", stock: int, pile: Cards, rng: Random) -> View:
    """Return the player's view of the position, with this stock and this pile."""
    phase = Phase.PICK_UP if stock > NEVER_DRAWN else Phase.LAST_OFFER
    phase = Phase.OPENING if position.is_opening else phase
    history = () if position.is_opening else _history(position, pile, rng)
    return View(
        seat=_ME,
        rules=position.rules,
        dealer=1 - history[0].seat if history else _OPPONENT,
        turn=_ME,
        phase=Phase.DISCARD if position.holds_eleven else phase,
        hand=position.hand.sorted(),
        upcard=position.upcard,
        discards=pile,
        stock_count=stock,
        history=history,
        result=None,
        match=None,
    )


def upcard_is_at_the_bottom(position: "PartialPosition", pile: Cards) -> bool:
    return pile[:1] == (position.upcard,) and (
        len(pile) > 1 or (position.holds_eleven and not position.top)
    )


def _history(position: "PartialPosition", pile: Cards, rng: Random) -> tuple[Event, ...]:
    """Make up a list of moves that leads to this pile, working back from the top discard.

    It need not be a legal game, since the network only reads who threw and took which card.
    """
    passed = upcard_is_at_the_bottom(position, pile)
    thrown, takes = list(pile[passed:]), list(position.theirs.without(position.upcard))
    seat, backwards = _ME, []
    if (took := position.took) and (took != position.upcard or thrown or takes):
        seat = _OPPONENT
        backwards += [Event(_ME, TAKE, took), Event(seat, DISCARDS[took], took)]
    while thrown or takes:
        share = len(takes) / (len(takes) + len(thrown) / 2)
        if not thrown or (seat == _OPPONENT and rng.random() < share):
            seat, card = _OPPONENT, takes.pop()
            backwards.append(Event(seat, TAKE, card))
        else:
            card = thrown.pop()
            backwards.append(Event(seat, DRAW, None))
        seat = 1 - seat
        backwards.append(Event(seat, DISCARDS[card], card))
    if passed:
        backwards += [
            Event(seat, DRAW, None),
            Event(1 - seat, PASS, None),
            Event(seat, PASS, None),
        ]
    else:
        throwers = (each.seat for each in backwards if each.card == position.upcard)
        taker = next(throwers, _ME if position.upcard in position.hand else _OPPONENT)
        backwards.append(Event(taker, TAKE, position.upcard))
    return tuple(reversed(backwards[not position.holds_eleven :]))
