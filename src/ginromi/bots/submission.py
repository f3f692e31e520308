"""Finds the bot in a file or a folder that somebody has handed in."""

import os
import re
import shutil
import sys
from collections.abc import Callable
from functools import cache
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from ginromi.game.errors import quote
from ginromi.system.files import from_os_error

from . import Bot
from .errors import BotError

_SOURCES = (".py", ".js")
_ARCHIVES = (".zip", ".rar", ".7z", ".tar", ".gz", ".tgz")
_USUAL_NAMES = ("bot.py", "bot.js", "bot", "bot.exe", "bot.bat", "bot.cmd")
_CHOOSES = re.compile(rb"def\s+choose\s*\(")


def contents(folder: Path) -> list[Path]:
    """List a folder without what systems and tools leave in it, such as `__MACOSX`."""
    return sorted(
        each
        for each in folder.iterdir()
        if not each.name.startswith((".", "~$")) and each.name not in ("__MACOSX", "__pycache__")
    )


def main_file(path: Path) -> Path:
    """Return the file that starts the bot."""
    try:
        return _main_file_in(path) if path.is_dir() else path
    except OSError as error:
        raise from_os_error(error) from error


def _main_file_in(folder: Path) -> Path:
    inside = contents(folder)
    files = {each.name.lower(): each for each in inside if each.is_file()}
    if usual := [files[name] for name in _USUAL_NAMES if name in files]:
        return usual[0]
    sources = [each for name, each in files.items() if name.endswith(_SOURCES)]
    sources = [each for each in sources if _CHOOSES.search(each.read_bytes())] or sources
    if len(sources) > 1:
        raise BotError(
            "several_bots",
            "any of {files} could be the bot; name one bot.py or bot.js",
            files=quote(", ".join(each.name for each in sources), 100),
        )
    # An archive often unpacks into a folder of its own.
    folders = [each for each in inside if each.is_dir()]
    folders = [each for each in folders if any(each.rglob("bot.*"))] or folders
    if not sources and len(folders) != 1:
        raise BotError("no_bot_in_folder", "there is no bot.py, bot.js or program named bot in it")
    return sources[0] if sources else _main_file_in(folders[0])


def command(path: Path) -> list[str]:
    """Return the command that starts the bot. It is meant to run in its main file's folder."""
    file = main_file(path.absolute())
    if file.suffix.lower() == ".py":
        # Without -P, somebody's `random.py` in that folder would replace Python's own.
        return [sys.executable, "-P", "-m", "ginromi", "bot", str(path.absolute())]
    if file.suffix.lower() == ".js":
        if not shutil.which("node"):
            raise BotError("no_program", 'there is no program "{name}"', name="node")
        return ["node", str(file)]
    if file.suffix.lower() in _ARCHIVES:
        raise BotError("not_a_program", "{name} is an archive; unpack it", name=quote(file.name))
    if not shutil.which(file):
        raise BotError(
            "not_a_program",
            "{name} is not a .py file, a .js file or a program that may be run",
            name=quote(file.name),
        )
    return [str(file)]


def sources(path: Path) -> list[Path]:
    """List the bot's code. Other files are left out, since a bot may write them as it plays."""
    if not path.is_dir():
        return [path]
    return sorted(
        each
        for each in path.rglob("*")
        if each.suffix.lower() in _SOURCES or each.name.lower() in _USUAL_NAMES
    )


@cache
def load_class(path: Path) -> Callable[..., Bot]:
    """Import a Python bot, and return its class.

    This changes the process's working folder, and replaces `sys.modules["bot"]`.
    """
    file = main_file(path)
    os.chdir(file.parent)
    # A lone file's neighbours are other people's bots, so it cannot import them.
    helpers = [str(file.parent)] if path.is_dir() else []
    sys.path[:0] = helpers
    if file.suffix.lower() != ".py":
        raise ImportError(f"{file.name} does not end in .py")
    loader = SourceFileLoader("bot", str(file))
    spec = spec_from_file_location("bot", file, loader=loader, submodule_search_locations=helpers)
    assert spec
    module = sys.modules["bot"] = module_from_spec(spec)
    loader.exec_module(module)
    return _bot_class(module, file)


def _bot_class(module: ModuleType, file: Path) -> type:
    found = {
        name: each
        for name, each in vars(module).items()
        if isinstance(each, type)
        and hasattr(each, "choose")
        and not each.__module__.startswith("ginromi.")
    }
    own = {each for each in found.values() if each.__module__ == module.__name__}
    classes = own or set(found.values())
    last = [each for each in classes if not classes.intersection(each.__subclasses__())]
    if len(last) == 1:
        return last[0]
    if "Bot" in found:
        return found["Bot"]
    if not last:
        raise ImportError(f"no class has a method choose(view) in {file.name}")
    names = ", ".join(sorted(each.__name__ for each in last))
    raise ImportError(f"name the class that plays Bot; it could be any of {names}")
