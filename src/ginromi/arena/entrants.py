"""Who plays: a built-in bot, or somebody's own class."""

import os
import re
import sys
from importlib import import_module

from ginromi import bots
from ginromi.game.errors import quote
from ginromi.game.rules import split_options
from ginromi.text.players import Player

_OWN = re.compile(r"([\w.]+):(\w+)(?::(.*))?")


def enter(spec: str, seed: int) -> tuple[bots.Bot, Player]:
    """A new bot from `NAME[:options]` or `module:Class[:options]`, and who it is in a record."""
    own = _OWN.fullmatch(spec)
    if not own or own[1].lower() in bots.NAMES:
        return bots.create(spec, seed), bots.identity(spec, seed)
    _, options = split_options(f":{own[3] or ''}")
    # As with `python -m`, a module in the current folder is found.
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        bot = getattr(import_module(own[1]), own[2])(seed=seed, **options)
    except Exception as error:
        raise failure(spec, error) from error
    return bot, Player(spec, bot=True, seed=seed)


def failure(spec: str, error: Exception) -> bots.BotError:
    detail = quote(f"{type(error).__name__}: {error}", 200)
    return bots.BotError(
        "bot_failed", "the bot {name} failed: {detail}", name=quote(spec), detail=detail
    )
