"""Who plays: a built-in bot, or somebody's own class."""

import os
import re
import sys
import traceback
from contextlib import redirect_stdout
from importlib import import_module

from ginromi import bots
from ginromi.game.errors import quote
from ginromi.game.rules import split_options
from ginromi.text.players import Player

_OWN = re.compile(r"([\w.]+):(\w+)(?::(.*))?")
_DECIMAL = re.compile(r"-?(\d+\.?\d*|\.\d+)(e-?\d+)?")


def enter(spec: str, seed: int) -> tuple[bots.Bot, Player]:
    """A new bot from `NAME[:options]` or `module:Class[:options]`, and who it is in a record."""
    own = _OWN.fullmatch(spec)
    if re.search(r"[/\\]|\.py\b", spec.partition("=")[0]):
        raise bots.BotError(
            "bot_is_a_path",
            'name your bot as module:Class, without a folder or .py, not "{name}"',
            name=quote(spec),
        )
    if not own or own[1].lower() in bots.NAMES:
        return bots.create(spec, seed), bots.identity(spec, seed)
    _, options = split_options(f":{own[3] or ''}")
    for option, word in options.items():
        if isinstance(word, str) and _DECIMAL.fullmatch(word):
            options[option] = float(word)
    # As with `python -m`, a module in the current folder is found.
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        with redirect_stdout(sys.stderr):
            bot = getattr(import_module(own[1]), own[2])(seed=seed, **options)
    except (Exception, SystemExit) as error:
        raise failure(spec, error) from error
    return bot, Player(spec, bot=True, seed=seed)


def failure(spec: str, error: BaseException, move: object = None) -> bots.BotError:
    detail = quote(f"{type(error).__name__}: {error}", 200)
    if move is not None:
        detail += f' ("{quote(move)}")'
    module = sys.modules.get(spec.partition(":")[0])
    frames = traceback.extract_tb(error.__traceback__)
    if own := [frame for frame in frames if frame.filename == getattr(module, "__file__", None)]:
        detail += f" ({quote(os.path.basename(own[-1].filename))}:{own[-1].lineno})"
    return bots.BotError(
        "bot_failed", "the bot {name} failed: {detail}", name=quote(spec), detail=detail
    )
