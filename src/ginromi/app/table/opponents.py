"""The bots that play at the tables: ours, and those that the carrier adds."""

import logging

from ginromi import bots
from ginromi.bots.errors import ForfeitError
from ginromi.engine import EngineError
from ginromi.game.moves import Move
from ginromi.game.view import View, check_move
from ginromi.notation.players import Player

from ..core.bot_queue import BotQueue
from ..core.carrier import Carrier
from ..core.errors import RequestError
from ..core.log import Entry, Kind

_log = logging.getLogger(__name__)
_QUICK_EXPERT = "expert:rollouts=0"
"""A bot that is no longer offered. The standalone app may still have stored matches against it."""


class Opponents:
    """Finds bots by name, and gets their moves.

    Only a name is ever taken from a request or a table's log, so neither can make the program run
    code of its choosing.
    """

    def __init__(self, carrier: Carrier, queue: BotQueue) -> None:
        self._own, self._queue = carrier.own_bots, queue
        self._versions = carrier.own_versions
        self.offered = [*bots.LEVELS, *self._own]

    def knows(self, name: str) -> bool:
        return name in self.offered or name in (*bots.NAMES, _QUICK_EXPERT)

    async def player(self, name: str) -> Player:
        """Find the bot that a request names."""
        self._queue.check_room()
        if ":" in name and name not in self.offered:
            raise RequestError(
                "bot_options", "a request may give only the name of a bot that is on offer"
            )
        name = name.strip().lower()
        if name in self._own:
            return Player(name, bot=True, weights=self._versions.get(name))
        return await self._queue.run(bots.identity, name, None)

    async def move(self, bot: Player, view: View) -> Entry:
        """Give the bot's move, or its forfeit if it has no legal one to give.

        A failure of the engine is raised instead, since the move may work when it is tried again.
        """
        return await self._queue.run(self._choose, bot, view)

    def _choose(self, bot: Player, view: View) -> Entry:
        try:
            move = self._own.get(bot.name, _built_in_move)(bot, view)
            return Entry(Kind.MOVED, view.seat, str(check_move(view, move)))
        except EngineError:
            raise
        except Exception as error:
            # The cause may name the bot's cards or the host's files, so no player is told it.
            cause = (
                error if isinstance(error, ForfeitError) else f"failed with {type(error).__name__}"
            )
            _log.error("The bot %s %s", bot.name, cause)
            return Entry(Kind.FORFEITED, view.seat, "the bot failed")


def _built_in_move(bot: Player, view: View) -> Move:
    return Move.parse(str(bots.create(bot.name, bot.seed).choose(view)))
