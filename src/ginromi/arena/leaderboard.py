"""Gathers the figures of many bots' meetings as `ginromi arena --json` prints them."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from .ratings import Rating, ratings
from .report import report
from .statistics import Ratio
from .tally import GROUPS, Tally, Timing


def tournament_report(
    names: Sequence[str], tallies: Mapping[tuple[int, int], Tally]
) -> dict[str, Any]:
    """Report on a tournament, given the tally of every two bots by their indexes in `names`.

    The leaderboard is sorted by rank. The ratings and the cross table are in the order of `names`.
    """
    wins = np.zeros((GROUPS, len(names), len(names)))
    table: list[list[float | None]] = [[None] * len(names) for _ in names]
    sides: list[list[tuple[Tally, int]]] = [[] for _ in names]
    for (a, b), tally in tallies.items():
        wins[:, a, b], wins[:, b, a] = tally.wins
        if (share := tally.win_rate.value) is not None:
            table[a][b], table[b][a] = share, 1 - share
        sides[a].append((tally, 0))
        sides[b].append((tally, 1))
    rated = ratings(wins[: tallies[0, 1].lead.pairs])
    rounded = [round(each.value) for each in rated]
    lines = [
        {"rank": 1 + sum(other > rounded[bot] for other in rounded), "name": name, "bot": bot}
        | _figures(rated[bot], sides[bot])
        for bot, name in enumerate(names)
    ]
    return {
        "bots": list(names),
        "ratings": rounded,
        "leaderboard": sorted(lines, key=lambda line: line["rank"]),
        "cross_table": table,
        "contests": [report([names[a], names[b]], tally) for (a, b), tally in tallies.items()],
    }


def _figures(rating: Rating, sides: Sequence[tuple[Tally, int]]) -> dict[str, Any]:
    """Add up one bot's results. `sides` holds each tally with this bot's index in it, 0 or 1."""
    clock = Timing()
    for tally, side in sides:
        clock.merge(tally.clocks[side])
    reasons = (
        each.reason for tally, side in sides for each in tally.first_forfeits if each.bot == side
    )
    return {
        "rating": round(rating.value),
        "rating_interval": rating.interval and [round(bound) for bound in rating.interval],
        "lead": _lead([(tally.lead, side) for tally, side in sides]),
        "final_lead": _lead([(tally.final_lead, side) for tally, side in sides]),
        "forfeits": sum(tally.endings["forfeit"][1 - side] for tally, side in sides),
        "forfeit_reason": next(reasons, None),
        "mean_seconds": clock.seconds / max(clock.decisions, 1),
        "worst_seconds": clock.worst,
    }


def _lead(sides: Sequence[tuple[Ratio, int]]) -> float | None:
    games = sum(lead.bottom for lead, _ in sides)
    return sum(lead.top * (1, -1)[side] for lead, side in sides) / games if games else None
