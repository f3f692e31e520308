"""Computer players: any object with `choose(view)`, built as `Class(seed=..., **options)`."""

import inspect
from collections.abc import Callable
from typing import Protocol

from ginromi.game.errors import quote
from ginromi.game.moves import Move
from ginromi.game.rules import split_options
from ginromi.game.view import View

from .baselines import Greedy, Random, Simple
from .errors import BotError

__all__ = ["NAMES", "Bot", "BotError", "create"]


class Bot(Protocol):
    def choose(self, view: View) -> Move | str:
        """The move to play. It should depend only on the bot's seed, its options and the view."""
        ...


_BOTS: dict[str, Callable[..., Bot]] = {"random": Random, "simple": Simple, "greedy": Greedy}

NAMES = tuple(_BOTS)
DEFAULT = "greedy"


def create(name: str, /, seed: int | None = None, **options: object) -> Bot:
    """A built-in bot. Options come as keywords, or in the name as `NAME:option=value,...`."""
    name, named_options = split_options(name.lower())
    if name not in _BOTS:
        raise BotError(
            "unknown_bot",
            'there is no bot "{name}"; the bots are {known}',
            name=quote(name),
            known=", ".join(NAMES),
        )
    options = named_options | options
    for option in options:
        if option == "seed" or option not in inspect.signature(_BOTS[name]).parameters:
            raise BotError(
                "unknown_bot_option",
                'the bot {name} has no option "{option}"',
                name=name,
                option=quote(option),
            )
    return _BOTS[name](seed=seed, **options)
