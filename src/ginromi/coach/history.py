"""Writes a deal's moves as one seat saw them, in a text short enough for a link, and replays it.

The text is the seat's number, and then a word for each move: `p` passes, `t` takes, `7H` discards
that card, `d` is the opponent's draw, and `d7H` the seat's own. An example is `0 p p d7H KS t 9C`.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ginromi.game.cards import DECK, HAND_SIZE, Card, Cards
from ginromi.game.moves import DISCARDS, DRAW, PASS, TAKE, Action, Event
from ginromi.game.rules import Rules
from ginromi.game.view import Phase, View, check_move, turn_after

FULL_STOCK = len(DECK) - 2 * HAND_SIZE - 1
_CARD = "[A2-9TJQK][CDHS]"
_HISTORY = re.compile(rf"[01]( ([pt]|d|d?{_CARD}))*")
_PICK_UPS = {"p": PASS, "t": TAKE, "d": DRAW}


class Replayed(NamedTuple):
    view: View
    """The view has no match score."""
    taken: Cards
    """The opponent took these from the pile, and still holds them."""
    passed: Cards
    """The opponent was offered these, and left them."""


def history_text(seat: int, events: Iterable[Event]) -> str:
    """Write the moves before any knock, leaving out the cards that the other seat drew."""
    words = [str(seat)]
    for event in events:
        if event.move == DRAW:
            words.append(f"d{event.card}" if event.seat == seat else "d")
        elif event.move in (PASS, TAKE):
            words.append(str(event.move)[0])
        elif event.move.action is Action.DISCARD:
            words.append(str(event.card))
    return " ".join(words)


def replay(text: str, rules: Rules, hand: Cards, upcard: Card, top: Card | None) -> Replayed | None:
    """Play the moves, or return `None` if they cannot lead to a turn of the seat's with this hand.

    The hand and the top discard may differ from those of the real deal, so that a user can ask
    what would have been best with another card. Only the cards that the opponent saw the seat take
    must still be in the hand.
    """
    if not _HISTORY.fullmatch(text):
        return None
    seat, words = int(text[0]), text.split()[1:]
    try:
        found = _played(seat, words, rules, hand, upcard)
        if top and (pile := found.view.discards) and pile[-1] != top:
            words = [word.replace(str(pile[-1]), str(top)) for word in words]
            found = _played(seat, words, rules, hand, upcard)
    except ValueError:
        return None
    return found


def _played(seat: int, words: list[str], rules: Rules, hand: Cards, upcard: Card) -> Replayed:
    # Each pass and each discard ends a turn, and it is the seat's turn now.
    first = (seat + sum(word[0] not in "td" for word in words)) % 2
    pile = Cards([upcard])
    view = View(
        seat, rules, 1 - first, first, Phase.OPENING, hand, upcard, pile, FULL_STOCK, (), None, None
    )
    held: tuple[list[Card], list[Card]] = [], []
    passed = []
    for word in _with_draws_from(hand, upcard, words):
        mover, pile = view.turn, view.discards
        move = _PICK_UPS.get(word[0]) or DISCARDS[Card(word)]
        card = Card(word[-2:]) if len(word) > 1 else None
        # The mover's whole hand is not known, but the rules need only the card that is thrown.
        check_move(replace(view, seat=mover, hand=Cards([card] if card else [])), move)
        _require(card not in (*pile, *held[1 - mover]))
        if move.card:
            pile = Cards((*pile, move.card))
            held[mover][:] = [each for each in held[mover] if each != card]
        elif move == TAKE:
            card, pile = pile[-1], Cards(pile[:-1])
        elif mover != seat:
            passed.append(pile[-1])
        if move == DRAW:
            _require(bool(card) == (mover == seat) and card not in held[seat])
        if card and not move.card:
            held[mover].append(card)
        view = _after(view, Event(mover, move, card), pile)
    _require(view.turn == seat and view.phase is not Phase.OVER and {*held[seat]} <= {*hand})
    _require(len(hand) == HAND_SIZE + (view.phase is Phase.DISCARD))
    return Replayed(view, Cards(held[1 - seat]), Cards(dict.fromkeys(passed)))


def _after(view: View, event: Event, pile: Cards) -> View:
    move = event.move
    turn, phase = turn_after(view, move.action)
    return replace(
        view,
        turn=turn,
        phase=phase,
        discards=pile,
        stock_count=view.stock_count - (move == DRAW),
        history=(*view.history, event),
    )


def _with_draws_from(hand: Cards, upcard: Card, words: list[str]) -> list[str]:
    """Replace each drawn card that was never thrown, yet is not in the hand, by one that is."""
    named = {Card(word[-2:]) for word in words if len(word) > 1}
    spare = [card for card in hand if card not in (*named, upcard)]
    kept = {*words, *map(str, hand)}
    return [
        f"d{spare.pop()}" if len(word) == 3 and word[1:] not in kept and spare else word
        for word in words
    ]


def _require(possible: bool) -> None:
    if not possible:
        raise ValueError("no deal can have these moves")
