"""Checks that a bot's recorded moves follow from its own views alone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from ginromi.game.deal import Deal
from ginromi.game.errors import RulesError
from ginromi.game.match import Match
from ginromi.game.moves import Event, Move
from ginromi.notation.players import Player

from . import Bot, create, identity
from .baselines import EarlierSimple, Simple
from .errors import BotError

_MOST_ROLLOUTS = 20_000
_FEW_CLOSE_CALLS, _MOVES_A_FURTHER_CLOSE_CALL = 2, 200
"""Rounding seldom changes a move, and a bot that peeked could hide among the close ones."""


class Finding(StrEnum):
    CONFIRMED = "confirmed"
    DIFFERS = "differs"
    NOT_BUILT_IN = "not_built_in"
    NO_SEED = "no_seed"
    OTHER_WEIGHTS = "other_weights"
    TOO_SLOW = "too_slow"


@dataclass(frozen=True, slots=True)
class Audit:
    finding: Finding
    deal: int | None = None
    move: int | None = None
    """`deal` and `move` say where the play first differs. Both count from 1."""
    close_calls: int = 0
    """This many moves differ, but are so close that another machine's rounding may explain it."""


def audit(match: Match, seat: int, player: Player) -> Audit:
    """Replay the seat's moves. Only our own bots are run, so a record cannot load code."""
    try:
        ours = identity(player.name, player.seed)
    except (BotError, RulesError):
        return Audit(Finding.NOT_BUILT_IN)
    if player.seed is None:
        return Audit(Finding.NO_SEED)
    if player.weights != ours.weights:
        return Audit(Finding.OTHER_WEIGHTS)
    bot = create(player.name, player.seed)
    if getattr(bot, "rollouts", 0) > _MOST_ROLLOUTS:
        return Audit(Finding.TOO_SLOW)
    # A record names no version of `simple`, and a stored match may have been played by both.
    versions = [bot, EarlierSimple(player.seed)] if type(bot) is Simple else [bot]
    found = _replay(match, seat, versions, alone=False)
    # The arena records a lone deal as a match of one, though its bots played for points.
    if found != Audit(Finding.CONFIRMED) and len(match.deals) == 1:
        alone = _replay(match, seat, versions, alone=True)
        return min(found, alone, key=lambda it: (it.finding is Finding.DIFFERS, it.close_calls))
    return found


def _replay(match: Match, seat: int, versions: Sequence[Bot], *, alone: bool) -> Audit:
    replayed, close_calls = Match(match.rules), 0
    moves = sum(event.seat == seat for deal in match.deals for event in deal.history)
    allowed = _FEW_CLOSE_CALLS + moves // _MOVES_A_FURTHER_CLOSE_CALL
    for number, deal in enumerate(match.deals, 1):
        replayed = replayed.with_deal(Deal.from_deck(deal.deck, deal.rules, deal.dealer))
        for place, event in enumerate(deal.history, 1):
            view = replayed.deal.view(seat) if alone else replayed.view(seat)
            chosen = (bot.choose(view) for bot in versions)
            if event.seat == seat and not _is_among(event, chosen, replayed):
                close = getattr(versions[0], "close_calls", lambda _: ())(view)
                if close_calls == allowed or not _is_among(event, close, replayed):
                    return Audit(Finding.DIFFERS, number, place)
                close_calls += 1
            replayed = replayed.play(event.move)
    return Audit(Finding.CONFIRMED, close_calls=close_calls)


def _is_among(event: Event, moves: Iterable[Move | str], before: Match) -> bool:
    return any(before.play(move).deal.history[-1] == event for move in moves)
