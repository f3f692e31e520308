"""Shows a tournament's result, one line an entrant."""

import shutil
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

from rich.cells import cell_len, set_cell_size

from ginromi.game.errors import quote
from ginromi.i18n.language import Language

from .screen import Screen

_MOST_COLUMNS = 100
_LEAST_NAME_COLUMNS = 10
_GAP = "  "
_NAME = 1


def show_leaderboard(screen: Screen, lines: Sequence[Mapping[str, Any]]) -> None:
    _ = screen.language.translate
    headings = [_("Rank"), _("Entrant"), _("Rating"), "95%"]
    has_bonuses = lines[0]["final_lead"] is not None
    headings += [_("Lead a deal"), *[_("Final lead")] * has_bonuses, _("Forfeits"), _("ms a move")]
    rows = [headings, *(_cells(line, screen.language) for line in lines)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    room = _columns() - (sum(widths) - widths[_NAME]) - len(_GAP) * (len(widths) - 1)
    widths[_NAME] = min(widths[_NAME], max(room, _LEAST_NAME_COLUMNS))
    screen.show()
    for row in rows:
        cells = [cell.rjust(width) for cell, width in zip(row, widths, strict=True)]
        cells[_NAME] = _fit(row[_NAME], widths[_NAME])
        screen.unwrapped(_GAP.join(cells), "bold" if row is headings else "")
    forfeits = {line["name"]: line["forfeit_reason"] for line in lines if line["forfeits"]}
    show_reasons(screen, _("First forfeits"), forfeits)


def show_reasons(screen: Screen, title: str, reasons: Mapping[str, str]) -> None:
    """List entrants, each with what went wrong."""
    if reasons:
        screen.heading(screen.render(title))
    for name, reason in reasons.items():
        text = f"{quote(name, 255)}: {reason}"
        screen.unwrapped(textwrap.fill(text, _columns(), subsequent_indent=2 * _GAP))


def _cells(line: Mapping[str, Any], language: Language) -> list[str]:
    interval = "-"
    if line["rating_interval"]:
        low, high = (f"{bound:+}" for bound in line["rating_interval"])
        interval = language.translate("{low} to {high}", low=low, high=high)
    return [
        str(line["rank"]),
        quote(line["name"], 255),
        f"{line['rating']:+}",
        interval,
        language.decimal(line["lead"], "+", places=2),
        *([] if line["final_lead"] is None else [language.decimal(line["final_lead"], "+")]),
        str(line["forfeits"]),
        language.decimal(1000 * line["mean_seconds"], places=2),
    ]


def _fit(name: str, width: int) -> str:
    """Pad a name, or cut its middle out, since long names often differ only at one end."""
    if cell_len(name) <= width:
        return set_cell_size(name, width)
    end = name[-(width // 4) :]
    return set_cell_size(name, width - cell_len(end) - 3) + "..." + end


def _columns() -> int:
    return min(_MOST_COLUMNS, shutil.get_terminal_size((_MOST_COLUMNS, 0)).columns)
