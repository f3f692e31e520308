"""Checks that a bot's recorded moves follow from its own views alone."""

from dataclasses import dataclass
from enum import StrEnum

from ginromi.game.deal import Deal
from ginromi.game.errors import RulesError
from ginromi.game.match import Match
from ginromi.notation.players import Player

from . import LEVELS, Bot, create, identity, names_weights
from .errors import BotError

_MOST_ROLLOUTS = 20_000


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


def audit(match: Match, seat: int, player: Player) -> Audit:
    """Replay the seat's moves. Only our own bots are run, so a record cannot load a file."""
    if names_weights(player.name):
        is_ours = player.name.partition(":")[0].strip().lower() in LEVELS
        return Audit(Finding.OTHER_WEIGHTS if is_ours else Finding.NOT_BUILT_IN)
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
    found = _replay(match, seat, bot, alone=False)
    # The arena records a lone deal as a match of one, though its bots played for points.
    if found.finding is Finding.DIFFERS and len(match.deals) == 1:
        alone = _replay(match, seat, bot, alone=True)
        return alone if alone.finding is Finding.CONFIRMED else found
    return found


def _replay(match: Match, seat: int, bot: Bot, *, alone: bool) -> Audit:
    replayed = match.without_deals()
    for number, deal in enumerate(match.deals, 1):
        replayed = replayed.with_deal(Deal.from_deck(deal.deck, deal.rules, deal.dealer))
        for place, event in enumerate(deal.history, 1):
            if event.seat == seat:
                view = replayed.deal.view(seat) if alone else replayed.view(seat)
                if replayed.play(bot.choose(view)).deal.history[-1] != event:
                    return Audit(Finding.DIFFERS, number, place)
            replayed = replayed.play(event.move)
    return Audit(Finding.CONFIRMED)
