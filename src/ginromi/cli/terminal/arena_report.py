"""Shows the figures of two bots' meeting."""

from collections.abc import Callable, Mapping
from typing import Any

from ginromi.game.errors import quote
from ginromi.game.rules import Rules, gin_word

from .screen import Screen


def show_contest(
    screen: Screen, figures: Mapping[str, Any], rules: Rules, whole_matches: bool
) -> None:
    _, names = screen.language.translate, [quote(name) for name in figures["bots"]]
    decimal = screen.language.decimal
    lead = _estimate(screen, figures, "lead", lambda points: decimal(points, "+", places=2))
    final_lead = _estimate(screen, figures, "final_lead", lambda points: decimal(points, "+"))
    has_bonuses = figures["final_lead"] is not None
    win_rate = _estimate(screen, figures, "win_rate", lambda share: f"{decimal(100 * share)}%")
    mean, worst = (
        [f"{decimal(1000 * seconds, places=2)} ms" for seconds in figures[name]]
        for name in ("mean_seconds", "worst_seconds")
    )
    screen.heading(screen.text("{one} against {other}", one=names[0], other=names[1]))
    screen.columns(
        [
            (_("Pairs"), figures["pairs"]),
            (_("Lead a deal"), lead),
            *([(_("Lead a match, with bonuses"), final_lead)] if has_bonuses else []),
            (_("Matches won") if whole_matches else _("Decided deals won"), win_rate),
            (_("Void deals"), figures["endings"]["void"]),
        ]
    )
    screen.show()
    screen.columns(
        [
            ("", *names),
            (_("Won by {gin}", gin=gin_word(rules)), *figures["endings"]["gin"]),
            (_("Won by a knock"), *figures["endings"]["knock"]),
            (_("Won by an undercut"), *figures["endings"]["undercut"]),
            *([(_("Forfeited"), *figures["forfeits"])] if any(figures["forfeits"]) else []),
            (_("A decision, mean"), *mean),
            (_("A decision, worst"), *worst),
        ]
    )
    if figures["cut_off"]:
        screen.say("Matches cut off because they did not end: {count}", count=figures["cut_off"])


def _estimate(
    screen: Screen, figures: Mapping[str, Any], name: str, write: Callable[[float], str]
) -> str:
    value, interval = figures[name], figures[f"{name}_interval"]
    if value is None or interval is None:
        return "-" if value is None else write(value)
    low, high = map(write, interval)
    return screen.language.translate(
        "{value} (95%: {low} to {high})", value=write(value), low=low, high=high
    )
