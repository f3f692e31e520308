"""Notes the help that a player had: hints, warnings before a blunder, and moves taken back."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import takewhile
from typing import NamedTuple

from ginromi.game.match import Match
from ginromi.game.moves import Event, Move

Place = tuple[int, int]
"""A deal's number, from 1, and a count of its moves."""


class AidKind(StrEnum):
    """A record writes these words."""

    HINT = "hint"
    WARNING = "warning"
    TAKE_BACK = "take back"


class Aid(NamedTuple):
    """Help with the decision at one place. A match's aids are kept in the order of their places."""

    kind: AidKind
    place: Place
    seat: int
    move: Move | None = None
    """The player was warned against this move."""
    undone: "tuple[Event | Aid, ...]" = ()
    """A take-back undid these moves, with the aids that came between them."""


def add_advice(aids: list[Aid], match: Match, move: Move | None = None) -> None:
    """Note a hint for the seat to move, or a warning against `move`, unless it is noted already."""
    aid = Aid(AidKind.WARNING if move else AidKind.HINT, _place_in(match), match.turn, move)
    if aid not in takewhile(lambda each: each.place == aid.place, reversed(aids)):
        aids.append(aid)


def add_take_back(aids: list[Aid], match: Match, seat: int) -> Match:
    """Note that the seat takes its last move back, and return the match after that."""
    earlier = match.take_back(seat)
    place = _place_in(earlier)
    later = [*takewhile(lambda each: each.place > place, reversed(aids))][::-1]
    undone = tuple(in_order(match.deal.history, later, place[1]))
    aids[len(aids) - len(later) :] = [Aid(AidKind.TAKE_BACK, place, seat, undone=undone)]
    return earlier


def in_order(
    history: Sequence[Event], aids: Iterable[Aid], start: int = 0
) -> Iterator[Event | Aid]:
    """Yield a deal's moves from `start` on, with each aid before the move that it is for."""
    for aid in aids:
        yield from history[start : aid.place[1]]
        yield aid
        start = aid.place[1]
    yield from history[start:]


def as_it_happened(steps: Iterable[Event | Aid]) -> Iterator[Event | Aid]:
    """Yield these moves and aids, and before each take-back all that it undid."""
    for step in steps:
        if isinstance(step, Aid):
            yield from as_it_happened(step.undone)
        yield step


def count_aids(aids: Iterable[Aid], kind: AidKind) -> int:
    """Count the aids of one kind, including those for moves that were taken back."""
    return sum(isinstance(step, Aid) and step.kind is kind for step in as_it_happened(aids))


def _place_in(match: Match) -> Place:
    return len(match.deals), len(match.deal.history)
