"""Lists and names the bots of a run, from the command line and from a folder of entries."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ginromi.bots.errors import BotError
from ginromi.bots.spec import is_path
from ginromi.bots.submission import contents
from ginromi.game.errors import quote
from ginromi.i18n.encodings import decode_name
from ginromi.notation.players import new_player
from ginromi.system.files import file_errors

# An equals sign after a colon belongs to an option or a command.
_NAMED = re.compile(r"([^:]+?)=(.+)")
_DOCUMENT = re.compile(
    r"(readme|licen[cs]e)(\..*)?|thumbs\.db|desktop\.ini|__init__\.py"
    r"|.*\.(md|txt|pdf|html|docx?|odt|xlsx?|ods|csv|json|log)",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Entrant:
    name: str
    spec: str
    from_folder: bool = False
    """True if the bot was found in the folder of entries, and not named on the command line.

    If such a bot is broken, it is left out. A broken bot on the command line stops the run.
    """


def read_entrants(typed: Sequence[str], folder: Path | None) -> tuple[Entrant, ...]:
    """Read each `BOT` or `NAME=BOT`, and add the folder's files and subfolders."""
    entrants = [_parse(text) for text in typed]
    names = Counter(each.name for each in entrants)
    for each in entrants:
        if each.name != decode_name(each.spec) and names[each.name] > 1:
            raise BotError("name_taken", 'there is a bot "{name}" already', name=each.name)
    if folder is None:
        return tuple(entrants)
    with file_errors(folder):
        paths = [each for each in contents(folder) if not _is_document(each)]
    short = [_printable(each.name if each.is_dir() else each.stem) for each in paths]
    names.update(short)
    for path, name in zip(paths, short, strict=True):
        in_full = _printable(path.name) + "/" * path.is_dir()
        entrants.append(Entrant(name if names[name] == 1 else in_full, str(path.absolute()), True))
    return tuple(entrants)


def skipped_documents(folder: Path) -> list[str]:
    """List the files that are skipped as documents, in case one is a misnamed bot."""
    return [_printable(each.name) for each in contents(folder) if _is_document(each)]


def _is_document(path: Path) -> bool:
    return not path.is_dir() and bool(_DOCUMENT.fullmatch(path.name))


def _parse(text: str) -> Entrant:
    named = None if is_path(text) else _NAMED.fullmatch(text)
    return (
        Entrant(new_player(named[1]).name, named[2].strip())
        if named
        else Entrant(decode_name(text), text)
    )


def _printable(file_name: str) -> str:
    """Make a file's name fit to print.

    A Mac stores accents apart from their letters, and an archive may keep a name in the encoding
    that Windows gave it, or leave unprintable characters in it.
    """
    return quote(unicodedata.normalize("NFC", decode_name(file_name)), 255)
