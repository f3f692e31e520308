"""A bot is any object with `choose(view)`, and is built as `Class(seed=..., **options)`."""

import inspect
import re
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Protocol

from ginromi.game.errors import quote
from ginromi.game.moves import Move
from ginromi.game.options import join_options, split_options
from ginromi.game.view import View
from ginromi.notation.players import Player

from .baselines import Greedy, Random, Simple
from .errors import BotError

__all__ = ["NAMES", "Bot", "BotError", "create"]


class Bot(Protocol):
    def choose(self, view: View) -> Move | str:
        """Return a move. It should depend only on the bot's seed, its options and the view."""
        ...


_BASELINES: dict[str, Callable[..., Bot]] = {"random": Random, "simple": Simple, "greedy": Greedy}

LEVELS = ("easy", "medium", "hard", "expert")
NAMES = (*LEVELS, *_BASELINES)
DEFAULT = "medium"
_WEIGHTS = re.compile(r"(?<=[:,])\s*weights\s*=(.*?)(?=,\s*\w+\s*=|$)", re.IGNORECASE)


def create(name: str, /, seed: int | None = None, **options: object) -> Bot:
    """Make one of our bots. Options come as keywords, or in the name: `NAME:option=value,...`."""
    name, named_options = _split(str(name))
    if name not in NAMES:
        raise BotError(
            "unknown_bot",
            'there is no bot "{name}"; the bots are {known}',
            name=quote(name),
            known=", ".join(NAMES),
        )
    # The levels load the engine, so they are imported only when asked for.
    kind = _BASELINES.get(name) or getattr(import_module(".levels", __name__), name.title())
    options = named_options | options
    for option in options:
        if option == "seed" or option not in _options_of(kind):
            raise BotError(
                "unknown_bot_option",
                'the bot {name} has no option "{option}"',
                name=name,
                option=quote(option),
            )
    bot: Bot = kind(seed=seed, **options)
    return bot


def identity(name: str, seed: int | None, **given: object) -> Player:
    """Return the `Player` that a record stores for one of our bots, with its current version.

    A file of weights is named there by its hash, and never by its path.
    """
    bot, (level, options) = create(name, seed, **given), _split(name)
    if "weights" in options:
        name = join_options(level, options | {"weights": vars(bot)["weights"].digest})
    return Player(name.lower(), bot=True, seed=seed, weights=getattr(bot, "version", None))


def names_weights(name: str) -> bool:
    """Tell whether `create` might read a file for this name, which only its user may ask for.

    A name from a record or a request must not be run if this is true.
    """
    return "weights" in name.lower()


def _split(name: str) -> tuple[str, dict[str, object]]:
    """Read a name with its options in any letter case. A path is taken as it stands."""
    path = _WEIGHTS.search(name)
    level, options = split_options(_WEIGHTS.sub("", name).lower())
    return level, options | ({"weights": path[1].strip()} if path else {})


@cache
def _options_of(kind: Callable[..., Bot]) -> set[str]:
    return set(inspect.signature(kind).parameters)
