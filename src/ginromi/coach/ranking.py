"""Picks the moves to show beside the best one, and gives each its figures."""

from collections.abc import Sequence
from dataclasses import replace

from ginromi.engine import LastMove, is_knock
from ginromi.game.moves import TAKE, Move
from ginromi.game.view import Phase

from .candidates import is_big_gin_move
from .choice import Choice
from .search import Search

_SHOWN = 3
_REAL_SHARE = 0.9
"""Measured losses are multiplied by this, since rollouts overstate them.

`benchmarks/habits.py` finds the share by playing mistakes out against the opponent's real hand.
"""


def ranked(search: Search, played: Move | None, samples: int) -> tuple[Choice, ...]:
    """List the moves worth showing, the best first, each played out at least `samples` times.

    The move played is among them. It comes first if a second look finds it as good as the best.
    """
    judged = _turn_of(search, played) if played else search.best
    best, for_the_match = search.second_look(judged)
    shown = list(dict.fromkeys([search.best, judged, *_worth_showing(search)]))
    _play_at_least(search, shown, samples)
    lead = search.evaluator.trials.lead(search.best)
    found = [_choice(search, move, lead, is_judged=move == judged) for move in shown]
    first = found.pop(shown.index(best))
    if best != search.best:
        found[0], first = replace(found[0], error=first.error), replace(first, error=0)
    if not for_the_match:
        first = replace(first, lead=lead)
        found = [replace(each, lead=min(each.lead, lead)) for each in found]
    found.sort(key=lambda each: -each.lead)
    choices = replace(first, for_the_match=for_the_match), *found
    if played and is_big_gin_move(search.view, played):
        return tuple(replace(each, move=played) if each.facts.big_gin else each for each in choices)
    return choices


def _turn_of(search: Search, played: Move) -> LastMove:
    """Return how a turn that starts with this move would best end."""
    if search.view.phase is not Phase.DISCARD:
        return search.best_of(filter(None, search.moves)) if played == TAKE else None
    if is_big_gin_move(search.view, played):
        return next(move for move in search.moves if is_big_gin_move(search.view, move))
    return played


def _worth_showing(search: Search) -> list[LastMove]:
    """List the few best moves, and the ones that a player would ask about."""
    if search.view.phase is not Phase.DISCARD:
        return [_turn_of(search, move) for move in search.view.legal_moves()]
    shown = [search.best]
    while len(shown) < min(_SHOWN, len(search.moves)):
        shown.append(search.best_of(move for move in search.moves if move not in shown))
    for knocks in (True, False):
        if moves := [move for move in search.moves if is_knock(move) == knocks]:
            shown.append(search.best_of(moves))
    if loose := search.other_loose_discards():
        shown += [search.best_of(loose), min(loose, key=loose.__getitem__)]
    return shown


def _play_at_least(search: Search, moves: Sequence[LastMove], samples: int) -> None:
    trials = search.evaluator.trials
    samples = max(samples // search.evaluator.typical.rollout_cost, 1)
    if short := [move for move in moves if trials.samples(move) < samples]:
        missing = samples - min(map(trials.samples, short))
        trials.play(list(dict.fromkeys([search.best, *short])), missing)


def _choice(search: Search, move: LastMove, lead: float, *, is_judged: bool) -> Choice:
    gap, facts = search.gap_to(move), search.evaluator.facts(move)
    scale = _REAL_SHARE if is_judged and gap.points > 0 else 1.0
    return Choice(facts.move, lead - scale * gap.points, scale * gap.error, facts, scale=scale)
