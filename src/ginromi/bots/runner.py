"""Runs any bot that a specification names, in this process or in one of its own."""

import shutil
import time
from typing import TYPE_CHECKING, Self

from ginromi.game.errors import GinromiError, quote
from ginromi.game.moves import Move
from ginromi.game.view import View, check_move

from . import Bot
from .errors import BotError, ForfeitError
from .spec import built_in, command_of, folder_of, is_command, player_of

if TYPE_CHECKING:
    from .external.process import BotProcess


class BotRunner:
    """Runs one bot through a series of games, each a match or a lone deal.

    A built-in bot runs in this process, and any other in a process of its own.
    """

    def __init__(self, spec: str, move_seconds: float = 10, *, quiet: bool = False) -> None:
        """With `quiet`, what the bot prints is not passed on."""
        self._spec, self._move_seconds, self._quiet = spec, move_seconds, quiet
        self._command, self._folder = command_of(spec), folder_of(spec)
        self._process: BotProcess | None = None
        self._bot: Bot | None = None
        self.seed: int | None = None
        """The bot is ready to play the game of this seed."""
        self.start_seconds = 0.0
        """The bot's last process took this long to start."""

    def begin(self, seed: int | None) -> None:
        """Start a game, or raise `ForfeitError` if the bot cannot."""
        if self._command is None:
            self._bot = built_in(self._spec, seed)
        else:
            from .external.process import BotProcess

            fresh, started = self._process is None, time.perf_counter()
            self._process = self._process or BotProcess(
                self._command, self._move_seconds, self._folder, self._quiet
            )
            self._bot = self._process
            try:
                self._process.begin(seed or 0)
            except ForfeitError:
                self.close()
                raise
            if fresh:
                self.start_seconds = time.perf_counter() - started
        self.seed = seed

    def begin_or_refuse(self, seed: int | None) -> None:
        """Start a game, and report a bot that cannot start as bad input, not as a forfeit."""
        try:
            self.begin(seed)
        except ForfeitError as error:
            name = quote(self._spec)
            raise BotError(
                "bot_failed",
                "the bot {name} cannot play: {detail}",
                name=name,
                detail=str(error).removeprefix("failed: "),
            ) from error

    def choose(self, view: View) -> Move:
        """Return a legal move, or raise `ForfeitError`; the next game then gets a new process."""
        assert self._bot
        try:
            move = self._bot.choose(view)
            return _legal(view, move) if isinstance(move, str) else move
        except ForfeitError:
            self.close()
            raise

    def close(self) -> None:
        if self._process:
            self._process.close()
        self._process = self._bot = self.seed = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def check(spec: str) -> None:
    """Refuse what could never play: an unknown name, a broken class, or no such program."""
    player_of(spec, 0)
    command = command_of(spec)
    if command and not is_command(spec):
        with BotRunner(spec) as runner:
            runner.begin_or_refuse(0)
    elif command and not shutil.which(command[0]):
        raise BotError("no_program", 'there is no program "{name}"', name=quote(command[0], 200))


def _legal(view: View, text: str) -> Move:
    try:
        return check_move(view, Move.parse(text))
    except GinromiError as error:
        raise ForfeitError(f'played "{quote(text, 60)}": {error}') from error
