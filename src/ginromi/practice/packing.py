"""Writes a puzzle's position and answers as short text, and reads them back.

Thousands of puzzles go into the app's download, so a card is one letter: `a` to `z` and then `A` to
`Z`, in the order of `DECK`. A discard is its card's letter, and a knock is `!` and that letter.
"""

from collections.abc import Iterable
from string import ascii_letters
from typing import NamedTuple

from ginromi.game.cards import DECK
from ginromi.game.deal import Deal
from ginromi.game.moves import DISCARDS, DRAW, KNOCKS, PASS, TAKE, Move
from ginromi.game.standing import Standing

_CARDS = dict(zip(ascii_letters, DECK, strict=True))
_LETTERS = {card: letter for letter, card in _CARDS.items()}
_MOVES = {
    "+": TAKE,
    ".": DRAW,
    "-": PASS,
    **{letter: DISCARDS[card] for letter, card in _CARDS.items()},
    **{f"!{letter}": KNOCKS[card] for letter, card in _CARDS.items()},
}
_CODES = {move: code for code, move in _MOVES.items()}


class Answer(NamedTuple):
    """Holds what is stored about one of a puzzle's legal moves."""

    last_move: Move | None
    """The discard or knock that ends the turn: for a take its best, and for a draw `None`."""
    is_right: bool
    lead: int
    """The player's expected points in this deal after the move, less the opponent's."""
    margin: int
    """The gap between this lead and the best move's has this ±, which is two standard errors."""


def pack_position(deal: Deal, standing: Standing) -> str:
    """Write the deck, the moves, and then the dealer, the totals, and the deals that each won."""
    deck = "".join(_LETTERS[card] for card in deal.deck)
    moves = "".join(_CODES[event.move] for event in deal.history)
    return " ".join(map(str, (deck, moves, deal.dealer, *standing.totals, *standing.wins)))


def unpack_position(preset: str, text: str) -> tuple[Deal, Standing]:
    deck, moves, *numbers = text.split(" ")
    dealer, first, second, first_won, second_won = map(int, numbers)
    deal = Deal.from_deck([_CARDS[letter] for letter in deck], preset, dealer)
    for code in moves:
        deal = deal.play(_MOVES[code])
    wins = first_won, second_won
    return deal, Standing(deal.rules, (first, second), sum(wins), dealer, wins)


def pack_answers(answers: Iterable[Answer]) -> str:
    """Write each answer as its last move, lead and margin. A `/` parts right ones from wrong."""
    sides: tuple[list[str], list[str]] = [], []
    for each in answers:
        code = _CODES[each.last_move or DRAW]
        sides[not each.is_right].append(f"{code},{each.lead},{each.margin}")
    return "/".join(map(" ".join, sides))


def unpack_answers(text: str) -> tuple[Answer, ...]:
    def answer(word: str, is_right: bool) -> Answer:
        code, lead, margin = word.split(",")
        move = _MOVES[code]
        return Answer(move if move.card else None, is_right, int(lead), int(margin))

    sides = zip(text.split("/"), (True, False), strict=True)
    return tuple(answer(word, is_right) for side, is_right in sides for word in side.split())
