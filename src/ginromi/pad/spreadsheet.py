"""Exports the pad as a CSV file that Excel opens in any language.

Excel splits UTF-8 at commas or semicolons, depending on its language, but UTF-16 always at tabs.
"""

import csv
import io
import re

from ginromi.game.rules import upcard_counts
from ginromi.game.scoring import Outcome
from ginromi.i18n.accents import without_accents
from ginromi.i18n.language import Language, translatable
from ginromi.vocabulary import pattern

from .sheet import Pad

_OUTCOMES = {
    Outcome.GIN: translatable("römi"),
    Outcome.KNOCK: translatable("knock"),
    Outcome.UNDERCUT: translatable("undercut"),
    Outcome.VOID: translatable("void"),
}
_NOT_TEXT = re.compile(pattern("month") + r"[a-z]*\W*\d|" + pattern("spreadsheet_boolean") + "$")


def as_csv(pad: Pad, language: Language) -> bytes:
    _, names = language.translate, [_as_text(name) for name in pad.names]
    file = io.StringIO()
    writer = csv.writer(file, dialect="excel-tab")
    headings = [_("Deal"), _("Dealer"), _("Upcard"), _("Knock limit"), _("Ending")]
    totals = [_("Total: {name}", name=name) for name in pad.names]
    writer.writerow([*headings, _("Finished by"), *names, *totals])
    for number, (row, dealer, after, counts) in enumerate(pad.lines, 1):
        writer.writerow(
            [
                number,
                names[dealer],
                language.card_name(row.upcard) if upcard_counts(pad.rules) else "",
                pad.rules.limit_for(row.upcard),
                _(_OUTCOMES[row.outcome]),
                names[row.finish.knocker] if row.finish else "",
                *((*row.points, *after.totals) if counts else [""] * 4),
            ]
        )
    return b"\xff\xfe" + file.getvalue().encode("utf-16-le")


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    plain = name[0].isalpha() and not _NOT_TEXT.match(without_accents(name).lower())
    return name if plain else f"'{name}"
