"""Defines moves and their text: `take`, `draw`, `pass`, `discard 7H`, `knock 7H: AS 2S 3S`."""

from dataclasses import dataclass, field
from enum import StrEnum

from .cards import DECK, Card, Cards
from .errors import NotationError, quote
from .melds import in_card_order, melds_text


class Action(StrEnum):
    TAKE = "take"
    DRAW = "draw"
    PASS = "pass"
    DISCARD = "discard"
    KNOCK = "knock"


@dataclass(frozen=True, slots=True)
class Move:
    action: Action
    card: Card | None = None
    """A discard or a knock throws this card away."""
    melds: tuple[Cards, ...] | None = None
    """A knock lays these melds down. `None` leaves the choice to the rules."""
    announces_gin: bool = field(default=False, compare=False, repr=False, kw_only=True)
    """It is true for a knock written as `gin 7H` or `römi 7H`, which must leave no deadwood."""

    def __post_init__(self) -> None:
        if self.action not in _ACTIONS:
            raise not_a_move(self.action)
        object.__setattr__(self, "action", Action(self.action))
        if self.card is not None:
            object.__setattr__(self, "card", Card(self.card))
        if self.melds is not None:
            object.__setattr__(self, "melds", in_card_order(map(Cards.of, self.melds)))
        throws = self.action in (Action.DISCARD, Action.KNOCK)
        if throws and self.card is None:
            raise NotationError("card_missing", "name the card to discard")
        if not throws and self.card is not None:
            raise not_a_move(self)
        if self.melds is not None and not (self.action is Action.KNOCK and all(self.melds)):
            raise not_a_move(self)

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read a move's canonical text, in any letter case."""
        if move := _BY_TEXT.get(text):
            return move
        head, colon, layout = text.partition(":")
        verb, *cards = head.split() or [""]
        verb = verb.lower()
        announces_gin = verb in GIN_WORDS
        if len(cards) > 1 or not (announces_gin or verb in _ACTIONS):
            raise not_a_move(text)
        return cls(
            Action.KNOCK if announces_gin else Action(verb),
            Card(cards[0]) if cards else None,
            tuple(map(Cards.of, layout.split("/"))) if colon else None,
            announces_gin=announces_gin,
        )

    def __str__(self) -> str:
        card = f" {self.card}" if self.card else ""
        melds = f": {melds_text(self.melds)}" if self.melds else ""
        return f"{self.action}{card}{melds}"

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"


@dataclass(frozen=True, slots=True)
class Event:
    """An event is a played move, as one seat saw it. It prints as the move."""

    seat: int
    move: Move
    card: Card | None
    """This is the card that was taken, drawn or discarded.

    It is `None` for a pass, a big gin and the other seat's draw.
    """

    def __str__(self) -> str:
        return str(self.move)


def not_a_move(text: object) -> NotationError:
    return NotationError("not_a_move", '"{text}" is not a move', text=quote(str(text).strip()))


GIN_WORDS = ("gin", "römi", "romi")
_ACTIONS = tuple(Action)

TAKE, DRAW, PASS = Move(Action.TAKE), Move(Action.DRAW), Move(Action.PASS)
DISCARDS = {card: Move(Action.DISCARD, card) for card in DECK}
KNOCKS = {card: Move(Action.KNOCK, card) for card in DECK}
_BY_TEXT = {str(move): move for move in (TAKE, DRAW, PASS, *DISCARDS.values(), *KNOCKS.values())}
