"""Exports a club's standings as a CSV file."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ginromi.i18n.language import Language, translatable
from ginromi.i18n.spreadsheet import as_text, csv_file
from ginromi.vocabulary import words

from .roster import Roster
from .standings import Line

_TIES = {
    "spread": translatable("ahead on spread"),
    "head_to_head": translatable("ahead on their own games"),
    "shared": translatable("shared place"),
    None: "",
}


def as_csv(
    roster: Roster, lines: Sequence[Line], language: Language, evenings: Mapping[int, int] | None
) -> bytes:
    """Write the standings. Those of a season come with each member's number of `evenings`."""
    _ = language.translate
    [decimal_point] = words("decimal_point", language.code)
    headings = [_("Place"), _("Name"), _("Wins"), _("Spread"), _("Won"), _("Drawn"), _("Lost")]
    last = [] if evenings is None else [_("Evenings")]
    rows: list[list[object]] = [[*headings, _("Sat out"), *last, _("Tie-break")]]
    for member, place, tally, tie in lines:
        outcomes = Counter(game.outcome for game in tally.games)
        rows.append(
            [
                place,
                as_text(roster[member].name),
                # Excel reads a number with a fraction only in its own language's form.
                f"{round(float(tally.wins), 2):g}".replace(".", decimal_point),
                tally.spread,
                *(outcomes[each] for each in ("won", "drawn", "lost")),
                tally.sat_out,
                *([] if evenings is None else [evenings[member]]),
                _TIES[tie] and _(_TIES[tie]),
            ]
        )
    return csv_file(rows)
