"""Defines what a seat may know and which moves it has. Legality is decided here alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from operator import index
from random import Random
from typing import TYPE_CHECKING

from .cards import DECK, HAND_SIZE, Card, Cards
from .errors import IllegalMoveError
from .melds import Layout, best_layout, deadwood_after_discards, layouts
from .moves import DISCARDS, DRAW, KNOCKS, PASS, TAKE, Action, Event, Move
from .result import Result
from .rules import Rules, gin_word
from .settlement import is_big_gin, knock_layout
from .standing import Standing

if TYPE_CHECKING:
    from .deal import Deal

NEVER_DRAWN = 2
MOST_TURNS_WITHOUT_A_DRAW = 30


class Phase(StrEnum):
    OPENING = "opening"
    """The upcard is on offer: take or pass."""
    FIRST_DRAW = "first_draw"
    """Both passed the upcard: the non-dealer must draw."""
    PICK_UP = "pick_up"
    """The seat takes the last discard or draws."""
    DISCARD = "discard"
    """The seat holds eleven cards, and discards or knocks."""
    LAST_OFFER = "last_offer"
    """The stock is closed: take the last discard or pass."""
    OVER = "over"


_PICK_UPS = {
    Phase.OPENING: (TAKE, PASS),
    Phase.FIRST_DRAW: (DRAW,),
    Phase.PICK_UP: (TAKE, DRAW),
    Phase.LAST_OFFER: (TAKE, PASS),
    Phase.OVER: (),
}


@dataclass(frozen=True, slots=True)
class View:
    """A view is all that a seat may know. It has no reference to the deal or to a hidden card."""

    seat: int
    rules: Rules
    dealer: int
    turn: int
    phase: Phase
    hand: Cards
    upcard: Card
    """This is the card that was turned up at the start of the deal.

    Where the rules let it set the knock limit, it does so even after it is taken.
    """
    discards: Cards
    """The pile lists its bottom card first."""
    stock_count: int
    """The count includes the last two cards, which are never drawn."""
    history: tuple[Event, ...]
    result: Result | None
    match: Standing | None
    """This is the standing before the deal, or `None` outside a match."""

    @property
    def knock_limit(self) -> int:
        return self.rules.limit_for(self.upcard)

    @property
    def layout(self) -> Layout:
        """Lay the hand down with the least deadwood."""
        return best_layout(self.hand)

    @property
    def unseen(self) -> Cards:
        """List the cards whose place the seat does not know: in the stock, or in the other hand."""
        return DECK.without(*self.hand, *self.discards, *known_of_opponent(self))

    def sample(self, seed: int | None = None) -> "Deal":
        """Return a random deal that this seat cannot tell from the real one, to play on from here.

        Every way of dealing the unseen cards is equally likely, however the opponent has played.
        """
        from .sampling import sample  # It needs `Deal`, which needs this module.

        return sample(self, Random(None if seed is None else index(seed)))

    def legal_moves(self) -> tuple[Move, ...]:
        """List this seat's moves, or none if it is not its turn.

        There is one knock for each card that can be knocked with, and its `melds` is `None`.
        """
        if self.turn != self.seat:
            return ()
        if self.phase is not Phase.DISCARD:
            return _PICK_UPS[self.phase]
        cards = self._discardable()
        after, limit = deadwood_after_discards(self.hand), self.knock_limit
        knocks = [KNOCKS[card] for card in cards if after[card] <= limit]
        return (*map(DISCARDS.__getitem__, cards), *knocks)

    def layouts(self, card: Card | str) -> tuple[Layout, ...]:
        """List what a knock with `card` may lay down now, the default layout first."""
        card = Card(card)
        if KNOCKS[card] not in self.legal_moves():
            return ()
        return layouts(self.hand.without(card), self.knock_limit)

    def _discardable(self) -> Cards:
        last = self.history[-1]
        if last.move.action is Action.TAKE and last.card and not self.rules.return_taken:
            return self.hand.without(last.card)
        return self.hand


def taken_and_kept(history: Iterable[Event], seat: int) -> set[Card]:
    """Return the cards that a seat took from the pile in these moves, and has kept since."""
    kept: set[Card] = set()
    for event in history:
        if event.seat == seat and event.card:
            if event.move.action is Action.TAKE:
                kept.add(event.card)
            else:
                kept.discard(event.card)
    return kept


def known_of_opponent(view: View) -> Iterable[Card]:
    """Return the cards that the opponent is known to hold. A finished deal shows them all."""
    other = 1 - view.seat
    return view.result.hands[other] if view.result else taken_and_kept(view.history, other)


def deadwood_by_discard(view: View) -> dict[Card, int]:
    """Map each card to the deadwood left by discarding it. A card on offer counts as held."""
    if view.turn != view.seat or view.phase in (Phase.FIRST_DRAW, Phase.OVER):
        return {}
    offered = () if view.phase is Phase.DISCARD else view.discards[-1:]
    return deadwood_after_discards((*view.hand, *offered))


def draws_left(view: View) -> int:
    """Count the cards that may still be drawn from the stock."""
    return view.stock_count - NEVER_DRAWN


def turns_without_a_draw(view: View) -> int:
    """Count the cards that both seats have taken from the pile since either last drew."""
    takes = 0
    for event in reversed(view.history):
        if event.move.action is Action.DRAW:
            break
        takes += event.move.action is Action.TAKE
    return takes


def is_stalled(view: View) -> bool:
    """Tell whether nobody has drawn for so long that the next discard voids the deal."""
    return turns_without_a_draw(view) == MOST_TURNS_WITHOUT_A_DRAW


def turn_after(view: View, action: Action) -> tuple[int, Phase]:
    """Return the seat to move and the phase after a legal move of this kind."""
    mover, other = view.turn, 1 - view.turn
    if action is Action.TAKE or action is Action.DRAW:
        return mover, Phase.DISCARD
    if action is Action.PASS and view.phase is Phase.OPENING:
        return other, Phase.FIRST_DRAW if mover == view.dealer else Phase.OPENING
    if action is Action.DISCARD and not is_stalled(view):
        if draws_left(view):
            return other, Phase.PICK_UP
        if view.rules.last_offer and not turns_without_a_draw(view):
            return other, Phase.LAST_OFFER
    return mover, Phase.OVER


def last_move_to_take_back(view: View) -> int | None:
    """Return the index in the history of the seat's last move, or `None` if that move must stand.

    A draw stands, since it showed the seat a card, and so does every move of a finished deal.
    """
    for at in reversed(range(len(view.history))):
        if (event := view.history[at]).seat == view.seat:
            return None if view.result or event.move.action is Action.DRAW else at
    return None


def check_move(view: View, move: Move) -> Move:
    """Give the move as it is recorded, with a knock's melds spelled out, or say why it is illegal.

    The view must be that of the seat whose turn it is.
    """
    if move.card is None or view.phase is not Phase.DISCARD:
        if move not in _PICK_UPS.get(view.phase, ()):
            raise _wrong_moment(view.phase, move.action)
        return move
    if move.card not in view.hand:
        raise IllegalMoveError("not_in_hand", "{card} is not in the hand", card=move.card)
    if sum(map(len, move.melds or ())) > HAND_SIZE and (big_gin := big_gin_knock(view)):
        knock_layout(view.rules, view.upcard, view.hand, move.melds)
        return big_gin
    if move.card not in view._discardable():
        raise IllegalMoveError(
            "just_taken",
            "{card} was just taken, and these rules do not let it go back at once",
            card=move.card,
        )
    if move.action is Action.DISCARD:
        return move
    layout = knock_layout(view.rules, view.upcard, view.hand.without(move.card), move.melds)
    if move.announces_gin and layout.deadwood:
        raise IllegalMoveError(
            "not_gin",
            "that is not {gin}: {deadwood} deadwood is left",
            deadwood=layout.deadwood,
            gin=gin_word(view.rules),
        )
    return Move(Action.KNOCK, move.card, layout.melds)


def big_gin_knock(view: View) -> Move | None:
    """If the hand is a big gin, return its knock in the form that `check_move` gives."""
    if not is_big_gin(view.rules, view.hand):
        return None
    knocks = (check_move(view, each) for each in view.legal_moves() if each.action is Action.KNOCK)
    return next(filter(goes_gin, knocks), None)


def goes_gin(move: Move) -> bool:
    """Tell whether a move that `check_move` returned is a knock with no deadwood."""
    return sum(map(len, move.melds or ())) == HAND_SIZE


def goes_big_gin(view: View, move: Move) -> bool:
    """Tell whether a move that `check_move` returned lays all eleven cards down."""
    return goes_gin(move) and is_big_gin(view.rules, view.hand)


def _wrong_moment(phase: Phase, action: Action) -> IllegalMoveError:
    match phase:
        case Phase.OPENING:
            return IllegalMoveError("upcard_on_offer", "the upcard is on offer: take it or pass")
        case Phase.FIRST_DRAW:
            return IllegalMoveError(
                "must_draw", "both players passed the upcard: draw from the stock"
            )
        case Phase.PICK_UP if action is Action.PASS:
            return IllegalMoveError(
                "cannot_pass", "there is no passing now: take the discard or draw from the stock"
            )
        case Phase.PICK_UP:
            return IllegalMoveError(
                "must_pick_up", "take the discard or draw from the stock before discarding"
            )
        case Phase.DISCARD:
            return IllegalMoveError("must_discard", "the hand has eleven cards: discard one")
        case Phase.LAST_OFFER:
            return IllegalMoveError(
                "stock_closed", "the last two cards are never drawn: take the discard or pass"
            )
        case Phase.OVER:
            return IllegalMoveError("deal_over", "the deal is over")
