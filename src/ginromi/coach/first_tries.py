"""Finds a deal's decisions as they were first made, before any warning or take-back.

It does not import the engine, so it is quick to load.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from ginromi.game.deal import Deal
from ginromi.game.moves import TAKE, Event, Move
from ginromi.notation.record.aids import Aid, AidKind, as_it_happened, in_order

from .level import Play

if TYPE_CHECKING:
    from .advice import Verdict


class FirstTries(NamedTuple):
    frames: frozenset[int]
    """The deal's moves with these indexes were first tries."""
    withdrawn: tuple[tuple[Deal, Move], ...]
    """These first tries, each with its position, were warned against or taken back."""

    def play(self, seat: int, played: Iterable["Verdict"], withdrawn: Iterable["Verdict"]) -> Play:
        """Sum up a seat's first tries, from the verdicts on the deal's moves and `withdrawn`."""
        first = [each for each in played if len(each.view.history) in self.frames]
        own = [each for each in (*first, *withdrawn) if each.view.seat == seat]
        doubled = any(each.view.rules.doubles(each.view.upcard) for each in own)
        return Play.of([each.loss for each in own], doubled=doubled)


def first_tries(deal: Deal, aids: Iterable[Aid]) -> FirstTries:
    """Find each seat's first try at each move's number, given the deal's own aids.

    A line that was taken back counts as far as it went, since it was played in earnest. The line
    that replaces it counts only from where it gets further: until then, the player has seen what
    may come. A hint before the first try leaves that decision out, and after a take, its discard.
    """
    position = Deal.from_deck(deal.deck, deal.rules, deal.dealer)
    decided, hinted = set[tuple[int, int]](), set[tuple[int, int]]()
    frames, withdrawn = set[int](), list[tuple[Deal, Move]]()
    for step in as_it_happened(in_order(deal.history, aids)):
        history = position.history
        place = step.seat, (frame := len(history))
        if step.move and place not in decided:
            decided.add(place)
            planned = (step.seat, frame - 1) in hinted and history[-1].move == TAKE
            if not (place in hinted or planned) and len(position.legal_moves()) > 1:
                played = deal.history[frame : frame + 1]
                if played and played[0].move == step.move and deal.history[:frame] == history:
                    frames.add(frame)
                else:
                    withdrawn.append((position, step.move))
        if isinstance(step, Event):
            position = position.play(step.move)
        elif step.kind is AidKind.HINT:
            hinted.add(place)
        elif step.kind is AidKind.TAKE_BACK:
            position = position.take_back(step.seat)
    return FirstTries(frozenset(frames), tuple(withdrawn))
