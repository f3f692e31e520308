"""Writes CSV files that Excel opens in any language.

Excel splits UTF-8 at commas or semicolons, depending on its language, but UTF-16 always at tabs.
"""

import csv
import io
import re
from collections.abc import Iterable

from ginromi.vocabulary import pattern

from .accents import without_accents

_NOT_TEXT = re.compile(pattern("month") + r"[a-z]*\W*\d|" + pattern("spreadsheet_boolean") + "$")


def csv_file(rows: Iterable[Iterable[object]]) -> bytes:
    file = io.StringIO()
    csv.writer(file, dialect="excel-tab").writerows(rows)
    return b"\xff\xfe" + file.getvalue().encode("utf-16-le")


def as_text(name: str) -> str:
    """Put an apostrophe before a name that Excel would read as a formula, a number or a date."""
    plain = name[0].isalpha() and not _NOT_TEXT.match(without_accents(name).lower())
    return name if plain else f"'{name}"
