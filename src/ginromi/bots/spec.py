"""Reads a bot's specification: a built-in name, `module:Class`, `cmd:COMMAND`, or a path.

A specification can run code, so it must come from the person at the keyboard: never from a
request or a record.
"""

import os
import re
import shlex
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from hashlib import sha256
from importlib import import_module
from inspect import signature
from pathlib import Path

from ginromi.game.errors import quote
from ginromi.game.options import split_options
from ginromi.i18n.encodings import decode_name
from ginromi.notation.players import Player

from . import NAMES, Bot, create, identity, names_weights, submission
from .errors import BotError

_CLASS = re.compile(r"([\w.-]+):(\w+)(?::(.*))?")
_PATH = re.compile(r"[^=]*([/\\ ]|\.(py|js)\b)")
_DECIMAL = re.compile(r"-?(\d+\.?\d*|\.\d+)(e-?\d+)?")


def is_built_in(spec: str) -> bool:
    """Tell whether the bot is ours. `greedy:Mine` is not: it is a class in a `greedy.py`."""
    name, _, rest = spec.partition(":")
    return name.strip().lower() in NAMES and not re.match(r"[A-Z]\w*(:|$)", rest)


def runs_from_a_record(name: str) -> bool:
    """Tell whether a record's name for a bot is enough to run it: it is ours, and needs no file."""
    return is_built_in(name) and not names_weights(name)


def short_name(spec: str) -> str:
    """Shorten the name of somebody's own bot to its class, or the last word of its command."""
    if is_command(spec):
        return re.split(r"[\s/\\]", spec[4:].strip("'\" /\\"))[-1] or spec
    if _PATH.match(spec):
        return Path(spec).name or spec
    return spec.split(":")[1] or spec


def player_of(spec: str, seed: int | None) -> Player:
    """Return the bot as a match record names it."""
    if is_path(spec):
        # An archive may garble a file's name into something that a record cannot hold.
        return Player(quote(decode_name(spec), 300), bot=True, seed=seed)
    return (
        identity(spec, seed, **_weights_of(spec))
        if command_of(spec) is None
        else Player(decode_name(spec), bot=True, seed=seed)
    )


def built_in(spec: str, seed: int | None) -> Bot:
    return create(spec, seed, **_weights_of(spec))


@cache
def _weights_of(spec: str) -> dict[str, object]:
    """Read a bot's file of weights once, since training may replace it while the bot plays."""
    return {"weights": vars(create(spec))["weights"]} if names_weights(spec) else {}


def fingerprint(spec: str) -> str:
    """Return text that changes when the bot does.

    That is a built-in bot's version, or else a hash of the files that `spec` names. Files that
    those import or load are not included.
    """
    if is_path(spec):
        files = submission.sources(Path(spec))
    elif (command := command_of(spec)) is None:
        return player_of(spec, 0).weights or ""
    elif is_command(spec):
        # An interpreter may well differ between machines; a program in this folder should not.
        files = [Path(word) for word in command[os.path.isabs(command[0]) :]]
    else:
        module = spec.partition(":")[0].replace(".", "/")
        names = f"{module}.py", f"{module}/__init__.py"
        found = (Path(folder, name) for folder in (".", *sys.path) for name in names)
        files = list(filter(os.path.isfile, found))[:1]
    digest = sha256()
    for file in filter(os.path.isfile, files):
        # A file that cannot be read is reported when its bot starts.
        with suppress(OSError):
            digest.update(file.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:12]


def factory(spec: str) -> Callable[..., Bot]:
    """Return a function that takes `seed=` and makes the bot in this process."""
    if is_path(spec):
        path = Path(spec).absolute()
        return lambda seed: _made(submission.load_class(path), seed)
    own = _CLASS.fullmatch(spec)
    if not own or is_built_in(spec):
        return partial(built_in, spec)
    _, options = split_options(f":{own[3] or ''}")
    for option, word in options.items():
        if isinstance(word, str) and _DECIMAL.fullmatch(word):
            options[option] = float(word)
    # As with `python -m`, a module in the current folder is found.
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    return lambda seed: _made(getattr(import_module(own[1]), own[2]), seed, **options)


def _made(make: Callable[..., Bot], seed: int | None, /, **options: object) -> Bot:
    """Build the bot, and pass it `seed` only if its constructor accepts one."""
    try:
        signature(make).bind_partial(seed=seed)
    except TypeError:
        return make(**options)
    except ValueError:
        pass  # A compiled class may have no signature to read.
    return make(seed=seed, **options)


def is_command(spec: str) -> bool:
    return spec[:4].lower() == "cmd:"


def is_path(spec: str) -> bool:
    """Tell whether the bot is a file or a folder that exists, such as `bot.py` or `./anna`."""
    return bool(_PATH.match(spec)) and not is_command(spec) and os.path.lexists(spec)


def folder_of(spec: str) -> Path | None:
    """Return the folder that the bot runs in, or `None` for the current one."""
    return submission.main_file(Path(spec).absolute()).parent if is_path(spec) else None


def command_of(spec: str) -> list[str] | None:
    """Return the command that starts the bot, or `None` if the name can only be one of ours."""
    if is_command(spec):
        try:
            # On Windows a backslash is a part of a path, and not an escape.
            words = shlex.split(spec[4:].replace("\\", "\\\\") if os.name == "nt" else spec[4:])
        except ValueError:
            words = []
        if not words:
            raise BotError("no_command", "write a whole command after cmd:, with its quotes closed")
        return [os.path.expanduser(word) for word in words]
    if is_built_in(spec):
        return None
    if is_path(spec):
        return submission.command(Path(spec))
    if _PATH.match(spec):
        raise BotError(
            "bot_is_a_path",
            'there is no file "{name}"; name your bot by its path, as module:Class,'
            ' or as "cmd:COMMAND"',
            name=quote(spec, 200),
        )
    if _CLASS.fullmatch(spec):
        return [sys.executable, "-m", "ginromi", "bot", spec]
    return None
