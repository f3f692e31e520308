"""Has `expert` play a date's deal in the player's seat, against the same seeded opponent."""

from datetime import date

from ginromi import bots
from ginromi.game.daily import DAILY_BOT, daily_seed
from ginromi.game.match import Match
from ginromi.game.rules import Rules
from ginromi.notation.players import Player

from ..core.bot_queue import BotQueue
from ..core.log import Entry, Kind
from ..table.responses import frames
from ..table.state import TableState
from . import wire

_MOST_KEPT = 32


class ExpertDeals:
    """Keeps the latest deals in memory, since everybody who plays a date asks for the same one."""

    def __init__(self, queue: BotQueue) -> None:
        self._queue = queue
        self._kept: dict[tuple[date, Rules], wire.ExpertDeal] = {}

    async def played(self, day: date, rules: Rules) -> wire.ExpertDeal:
        deal = self._kept.pop((day, rules), None) or await self._play(day, rules)
        self._kept[day, rules] = deal
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return deal

    async def _play(self, day: date, rules: Rules) -> wire.ExpertDeal:
        self._queue.check_room()
        players = (
            Player("expert", bot=True, seed=daily_seed(day, 0)),
            Player(DAILY_BOT, bot=True, seed=daily_seed(day, 1)),
        )
        states = [TableState(Match(rules, daily=day).next_deal(), players=players)]
        # Each move is queued by itself, so that no table's bot has to wait for a whole deal.
        while bot := states[-1].bot_to_move:
            states.append(await self._queue.run(_after_move, states[-1], bot))
        return wire.ExpertDeal(frames=frames(states))


def _after_move(state: TableState, bot: Player) -> TableState:
    seat = state.match.turn
    move = bots.create(bot.name, bot.seed).choose(state.match.view(seat))
    return state.apply(Entry(Kind.MOVED, seat, str(move)))
