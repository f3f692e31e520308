"""Tries an entry out before a tournament, where a bot that hangs would hold everybody up."""

from dataclasses import dataclass

from ginromi.bots.errors import ForfeitError
from ginromi.bots.runner import BotRunner
from ginromi.game.errors import GinromiError
from ginromi.game.match import Ending
from ginromi.game.seats import by_seat
from ginromi.i18n.language import translatable

from .pairs import Matchup, play_game
from .tally import Timing

OPPONENT = "simple"
_MOST_GAMES = 20
_MOST_FORFEITS = 3


@dataclass(frozen=True, slots=True)
class Failure:
    """Says why an entry is left out, as a message that can be stored and translated later."""

    template: str
    params: dict[str, str]


def try_out(matchup: Matchup, games: int) -> Failure | None:
    """Play trial games with the matchup's first bot. Return why it is left out, or `None`.

    The shuffles are fixed, so whether a bot passes does not depend on the run's seed.
    """
    entry, opponent = matchup.bots
    try:
        with BotRunner(entry, matchup.move_seconds, quiet=True) as runner:
            runner.begin(0)
            return _play(matchup, runner, BotRunner(opponent), min(games, _MOST_GAMES))
    except ForfeitError as error:
        reason = str(error).removeprefix("failed: ")
        return Failure(translatable("it does not load: {reason}"), {"reason": reason})
    except GinromiError as error:
        return Failure(error.template, {name: str(each) for name, each in error.params.items()})


def _play(matchup: Matchup, entry: BotRunner, opponent: BotRunner, games: int) -> Failure | None:
    forfeits = 0
    for game in range(games):
        runners = by_seat(game % 2, entry, opponent)
        match_end = play_game(matchup, game, runners, (Timing(), Timing())).result
        if match_end and match_end.ending is Ending.FORFEIT:
            forfeits += 1
            if forfeits == min(games, _MOST_FORFEITS):
                return Failure(
                    translatable("it forfeited {count} of {games} trial games: {reason}"),
                    {"count": str(forfeits), "games": str(game + 1), "reason": match_end.reason},
                )
    return None
