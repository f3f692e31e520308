"""Keeps the processes of the bots that the server's owner has named."""

import threading
from collections.abc import Mapping

from ginromi.bots.runner import BotRunner
from ginromi.game.moves import Move
from ginromi.game.view import View
from ginromi.notation.players import Player

_MOST_IDLE = 8


class BotPool:
    def __init__(self, specs: Mapping[str, str], move_seconds: float) -> None:
        self._specs, self._move_seconds = specs, move_seconds
        self._idle: dict[str, list[BotRunner]] = {name: [] for name in specs}
        self._lock = threading.Lock()

    def choose(self, bot: Player, view: View) -> Move:
        """Get a move from the bot, in the process that played this match's last move if possible.

        The bot's seed identifies the match. A match without a process gets a new one, or takes over
        the longest idle one if the bot has `_MOST_IDLE` idle already.
        """
        idle = self._idle[bot.name]
        with self._lock:
            runner = next((each for each in idle if each.seed == bot.seed), None)
            if runner is None and len(idle) >= _MOST_IDLE:
                runner = idle[0]
            if runner:
                idle.remove(runner)
        runner = runner or BotRunner(self._specs[bot.name], self._move_seconds)
        if runner.seed != bot.seed:
            runner.begin(bot.seed)
        move = runner.choose(view)
        with self._lock:
            idle.append(runner)
        return move

    def close(self) -> None:
        for idle in self._idle.values():
            while idle:
                idle.pop().close()
