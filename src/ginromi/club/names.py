"""Reads a list of names as people paste it, from a message or from a spreadsheet."""

import re
import unicodedata
from collections.abc import Container

from ginromi.game.errors import GinromiError, quote
from ginromi.notation.players import MAX_NAME_LENGTH, is_visible, new_player
from ginromi.vocabulary import pattern

_UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_BULLET = re.compile(r"^[-\u2013\u2014*\u2022\u00b7\u25e6\u25aa\u2713\u2714\u2705]\ufe0f?\s*")
_NUMBER = re.compile(r"^(?:#\s*\d{1,3}[.):]?|\(?\d{1,3}\s*(?:[.):/]+|[-\u2013\u2014]|\t))\s*")
_BARE_NUMBER = re.compile(r"^\d{1,3}(?:\s+|$)")
_NEXT_NUMBER = re.compile(r"\s(?=\d{1,3}[.)]\s*\w)")
_LEAD_IN = re.compile(r"^[^:]*:(?=\s*$|\s.*[,;]|\s+1[.)])")
_HEADING = re.compile(pattern("name_heading"), re.IGNORECASE)
_AND = re.compile(rf"\s{pattern('name_joiner')}\s")


def read_names(text: str) -> list[str]:
    """Return the names in a text, without numbers, bullets, a heading or empty lines.

    Names stand on lines of their own, or in a sentence with commas. Where there are several lines
    and none has more than one comma, `Smith, John` is one name.
    """
    text = unicodedata.normalize("NFC", _UNSEEN.sub("", text))
    lines = [line for line in map(_without_lead_in, text.splitlines()) if line]
    if len(lines) == 1 and lines[0].count("\t") > 1:
        lines = lines[0].split("\t")
    in_a_row = len(lines) == 1 or any(line.count(",") > 1 for line in lines)
    parts = [_BULLET.sub("", part.strip()) for line in lines for part in _parts(line, in_a_row)]
    names = [_NUMBER.sub("", part) for part in parts]
    # A number with no dot or bracket may belong to the name, unless most names have one.
    if 2 * sum(bool(_BARE_NUMBER.match(name)) for name in names) > max(len(names), 2):
        names = [_BARE_NUMBER.sub("", name) for name in names]
    names = [name for name in map(_unquoted, names) if is_visible(name)]
    if len(names) > 1 and all(map(_HEADING.fullmatch, names[0].split())):
        del names[0]
    return [_checked(name) for name in names]


def name_key(name: str) -> str:
    """Return what two names share if nobody could tell them apart."""
    return name.casefold()


def told_apart(name: str, taken: Container[str]) -> str:
    """Return the name, or `Anna (2)` if its key is taken."""
    found, number = name, 1
    while name_key(found) in taken:
        number += 1
        suffix = f" ({number})"
        found = name[: MAX_NAME_LENGTH - len(suffix)].rstrip() + suffix
    return found


def _checked(name: str) -> str:
    if len(name) > MAX_NAME_LENGTH:
        raise GinromiError(
            "not_a_name",
            '"{text}" is too long for a name, which has at most {limit} characters',
            text=quote(name),
            limit=MAX_NAME_LENGTH,
        )
    return new_player(name).name


def _without_lead_in(line: str) -> str:
    """Drop words such as `Coming tonight:`."""
    return _LEAD_IN.sub("", line).strip().strip(",;")


def _parts(line: str, in_a_row: bool) -> list[str]:
    if in_a_row and _NUMBER.match(line):
        line = _NEXT_NUMBER.sub(";", line)
    if in_a_row and "," in line and not _is_quoted(line):
        line = line.replace(",", ";")
    return (_AND.sub(";", line) if in_a_row else line).split(";")


def _unquoted(cells: str) -> str:
    name = " ".join(cells.split())
    return name[1:-1].replace('""', '"').strip() if _is_quoted(name) else name


def _is_quoted(text: str) -> bool:
    return re.fullmatch(r'"(?:[^"]|"")*"', text) is not None
