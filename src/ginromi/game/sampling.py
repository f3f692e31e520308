"""Makes a random deal that agrees with all that one seat has seen."""

from dataclasses import replace
from random import Random

from .cards import Card, Cards
from .deal import Deal
from .moves import Action, Event
from .seats import SEATS, by_seat
from .view import View, known_of_opponent, taken_and_kept


def sample(view: View, rng: Random) -> Deal:
    """Deal the unseen cards out at random, and work back from there to a deck."""
    unseen, other = [*view.unseen], 1 - view.seat
    rng.shuffle(unseen)
    stock, hidden = Cards(unseen[: view.stock_count]), unseen[view.stock_count :]
    hands = by_seat(view.seat, view.hand, Cards((*known_of_opponent(view), *hidden)).sorted())
    history, dealt = _rewound(view, hands, rng)
    first, second = (
        rng.sample(dealt[seat], len(dealt[seat])) for seat in (1 - view.dealer, view.dealer)
    )
    drawn = [event.card for event in history if event.move.action is Action.DRAW and event.card]
    deck = [card for both in zip(first, second, strict=True) for card in both]
    seen_by_other = tuple(
        replace(event, card=None)
        if (event.seat, event.move.action) == (view.seat, Action.DRAW)
        else event
        for event in history
    )
    return Deal(
        view.rules,
        Cards((*deck, view.upcard, *drawn, *stock)),
        view.dealer,
        None,
        view.turn,
        view.phase,
        hands,
        view.discards,
        stock,
        history,
        view.result,
        by_seat(other, seen_by_other, view.history),
    )


def _rewound(
    view: View, hands: tuple[Cards, Cards], rng: Random
) -> tuple[tuple[Event, ...], list[list[Card]]]:
    """Take the moves back. Return the history with every draw's card, and the hands as dealt."""
    held, history = [[*hands[seat]] for seat in SEATS], [*view.history]
    for at in reversed(range(len(history))):
        event = history[at]
        hand, card = held[event.seat], event.card
        if event.move.action is Action.DRAW and card is None:
            taken = taken_and_kept(view.history[:at], event.seat)
            card = rng.choice([each for each in hand if each not in taken])
            history[at] = replace(event, card=card)
        if card and event.move.action in (Action.TAKE, Action.DRAW):
            hand.remove(card)
        elif card:
            hand.append(card)
    return tuple(history), held
