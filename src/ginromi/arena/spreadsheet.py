"""Exports the leaderboard and the cross table as one sheet."""

from collections.abc import Mapping
from typing import Any

from ginromi.i18n.language import Language
from ginromi.i18n.spreadsheet import as_text, csv_file


def as_csv(figures: Mapping[str, Any], left_out: Mapping[str, str], language: Language) -> bytes:
    """Write a row for each entrant. Under an opponent's name is the percentage won against it."""
    _, decimal, lines = language.translate, language.decimal, figures["leaderboard"]
    headings = [_("Rank"), _("Entrant"), _("Rating"), _("95%: from"), _("95%: to")]
    has_bonuses = lines[0]["final_lead"] is not None
    headings += [_("Lead a deal"), *[_("Final lead")] * has_bonuses, _("Forfeits"), _("ms a move")]
    headings += [as_text(line["name"]) for line in lines]
    rows: list[list[object]] = [[*headings, _("Problem")]]
    for line in lines:
        shares = [figures["cross_table"][line["bot"]][other["bot"]] for other in lines]
        rows.append(
            [
                line["rank"],
                as_text(line["name"]),
                line["rating"],
                *(line["rating_interval"] or ("", "")),
                decimal(line["lead"], places=2),
                *([decimal(line["final_lead"])] if has_bonuses else []),
                line["forfeits"],
                decimal(1000 * line["mean_seconds"], places=2),
                *("" if share is None else decimal(100 * share) for share in shares),
                line["forfeit_reason"] and as_text(line["forfeit_reason"]),
            ]
        )
    blanks = [""] * (len(headings) - 2)
    rows += [["", as_text(name), *blanks, as_text(why)] for name, why in left_out.items()]
    return csv_file(rows)
