"""Exports the pad as a CSV file."""

from ginromi.game.rules import gin_word, upcard_counts
from ginromi.game.scoring import Outcome
from ginromi.game.seats import by_seat
from ginromi.i18n.bonuses import describe_bonus
from ginromi.i18n.language import Language, translatable
from ginromi.i18n.spreadsheet import as_text, csv_file

from .sheet import Pad, Row

_OUTCOMES = {
    Outcome.GIN: translatable("{gin}"),
    Outcome.KNOCK: translatable("knock"),
    Outcome.UNDERCUT: translatable("undercut"),
    Outcome.VOID: translatable("void"),
}


def as_csv(pad: Pad, language: Language) -> bytes:
    _, names = language.translate, [as_text(name) for name in pad.names]
    headings = [_("Deal"), _("Dealer"), _("Upcard"), _("Knock limit"), _("Ending")]
    totals = [_("Total: {name}", name=name) for name in pad.names]
    rows: list[list[object]] = [[*headings, _("Finished by"), *names, *totals]]
    for number, (row, dealer, after, counts) in enumerate(pad.lines, 1):
        rows.append(
            [
                number,
                names[dealer],
                language.card_name(row.upcard) if upcard_counts(pad.rules) else "",
                pad.rules.limit_for(row.upcard),
                _(_ending(row), gin=gin_word(pad.rules)),
                names[row.finish.knocker] if row.finish else "",
                *((*row.points, *after.totals) if counts else [""] * 4),
            ]
        )
    totals_so_far = list(pad.standing.totals)
    for bonus in pad.standing.bonuses:
        totals_so_far[bonus.seat] += bonus.points
        reason, points = describe_bonus(language, bonus), by_seat(bonus.seat, bonus.points, 0)
        rows.append(["", "", "", "", reason, "", *points, *totals_so_far])
    return csv_file(rows)


def _ending(row: Row) -> str:
    return translatable("big {gin}") if row.big_gin else _OUTCOMES[row.outcome]
