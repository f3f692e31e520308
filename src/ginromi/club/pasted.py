"""Reads a list of names as people paste it, from a message or from a spreadsheet."""

import re
import unicodedata

from ginromi.game.errors import GinromiError, quote
from ginromi.notation.players import MAX_NAME_LENGTH, is_visible, new_player
from ginromi.vocabulary import pattern

_UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_SENDER = re.compile(r"^\[[^\]]*\d[^\]]*\][^:]*: ")
"""A chat app puts this, with the time, before a message that is copied."""
_MARKER = re.compile(
    r"""^(?: [-\u2013\u2014*\u2022\u00b7]
    | \#\s?\d{1,3}[.):]? | [a-z]\) | (?:\d\ufe0f?\u20e3)+
    | \(?\d{1,3}\s?(?: [.)][,/]? | [;/\t\u2013\u2014-] | :(?!\d) )
    )\s*""",
    re.VERBOSE,
)
_BARE_NUMBER = re.compile(r"^\d{1,3}(?:\s+|$)")
_NEXT_NUMBER = re.compile(r"\s(?=\d{1,3}[.)],?\s?\w)")
_ITEM = re.compile(r'(?:\([^()]*\)|"[^"]*"|[^,;])+')
"""This runs up to the next comma that is not within brackets or quotes."""
_HEADING = re.compile(pattern("name_heading"), re.IGNORECASE)
_AND = re.compile(rf"\s{pattern('name_joiner')}\s")


def read_names(text: str) -> list[str]:
    """Return the names in a text, without numbers, bullets, a heading or a greeting.

    Names stand on lines of their own, or in a sentence with commas.
    """
    text = unicodedata.normalize("NFC", _UNSEEN.sub("", text))
    lines = [_SENDER.sub("", line).strip() for line in text.splitlines() if line.strip()]
    if len(lines) == 1 and lines[0].count("\t") > 1:
        lines = lines[0].split("\t")
    lines = [*filter(None, (_without_lead_in(line, alone=len(lines) == 1) for line in lines))]
    marked = [line for line in lines if _MARKER.match(line)]
    if 2 * len(marked) >= len(lines) > 2:
        # What stands around a numbered list is the rest of the message.
        items = [_MARKER.sub("", line) for line in marked]
    elif len(lines) == 1 or any(map(_lists_several, lines)):
        items = [item for line in lines for item in _items(line)]
    else:
        items = [item for line in lines for item in _MARKER.sub("", line).split(";")]
    # A number with no dot or bracket may belong to the name, unless most names have one.
    if 2 * sum(bool(_BARE_NUMBER.match(item)) for item in items) > max(len(items), 2):
        items = [_BARE_NUMBER.sub("", item) for item in items]
    names = [name for name in map(_bare, items) if is_visible(name)]
    if len(names) > 1 and all(map(_HEADING.fullmatch, names[0].split())):
        del names[0]
    return [_checked(name) for name in names]


def _without_lead_in(line: str, *, alone: bool) -> str:
    """Drop words such as `Coming tonight:`."""
    before, _, rest = f"{line} ".rpartition(": ")
    is_list = alone or not rest.strip() or "," in rest or _MARKER.match(rest)
    return rest.strip() if is_list and not before.isdecimal() else line


def _lists_several(line: str) -> bool:
    """Tell whether a line has commas between names, and is not just one like `Smith, John`."""
    first, *others = _ITEM.findall(f"{_MARKER.sub('', line)} ")
    return len(others) > 1 or (bool(others) and " " in first.strip() and "," in line)


def _items(line: str) -> list[str]:
    if _MARKER.match(line):
        line = ";".join(_MARKER.sub("", part) for part in _NEXT_NUMBER.split(line))
    items = [item.strip() for item in _ITEM.findall(_AND.sub(";", line))]
    # A sentence's full stop is no part of its last name, but that of an initial is.
    return [*items[:-1], re.sub(r"(?<=\w{3})[.!]$", "", items[-1])] if len(items) > 1 else items


def _bare(item: str) -> str:
    """Drop a spreadsheet's other columns and its quotes, and a tick or a pointer beside a name."""
    cells = [cell for cell in item.split("\t") if _has_letters(cell) and "@" not in cell[1:]]
    name = " ".join(" ".join(cells or [item]).split()).strip(",; ")
    if re.fullmatch(r'"(?:[^"]|"")*"', name):
        name = name[1:-1].replace('""', '"')
    symbols = {char for char in name if unicodedata.category(char) in ("So", "Sk", "Cf")}
    return name.strip("".join([*symbols, "@ \ufe0f"])) if _has_letters(name) else name


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _checked(name: str) -> str:
    if len(name) > MAX_NAME_LENGTH:
        raise GinromiError(
            "not_a_name",
            '"{text}" is too long for a name, which has at most {limit} characters',
            text=quote(name),
            limit=MAX_NAME_LENGTH,
        )
    return new_player(name).name
