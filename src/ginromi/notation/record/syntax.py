"""Defines the parts of a record that its reader and its writer share."""

from enum import StrEnum

from ginromi.game.errors import RecordError
from ginromi.game.match import Ending, Match, MatchResult
from ginromi.game.result import Result

TITLE = "Ginromi record"
NEWEST_VERSION = 4
FIRST_LINE = f"{TITLE} 3"
"""A record that needs nothing of format 4 stays in format 3, which more programs can read."""
CALLED_OFF = "called off"
MAX_BYTES = 2_000_000


class Unrated(StrEnum):
    """Says why a match does not count towards its players' levels. A record writes these words."""

    ONE_DEVICE = "one device"
    PAST_DAILY_DEAL = "past daily deal"


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise RecordError(
            "record_too_large",
            "a match record may be at most {limit} MB",
            limit=MAX_BYTES // 1_000_000,
        )


def totals_text(match: Match) -> str:
    return "{} {}".format(*match.standing.totals)


def final_totals_text(match: Match) -> str:
    return "{} {}".format(*match.standing.final_totals)


def result_text(result: Result) -> str:
    return "{} {} {}".format(result.outcome, *result.points)


def end_text(result: MatchResult | None) -> str:
    if result is None:
        return "unfinished"
    if result.ending is Ending.PRACTICE:
        return "practice over"
    if result.ending is Ending.DAILY:
        return "daily deal over"
    if result.winner is None:
        return CALLED_OFF
    if result.ending is Ending.TIMEOUT:
        return f"seat {1 - result.winner} times out"
    if result.ending is Ending.POINTS:
        return f"seat {result.winner} wins"
    if result.ending is Ending.RESIGNATION:
        return f"seat {1 - result.winner} resigns"
    return f"seat {1 - result.winner} forfeits" + (f": {result.reason}" if result.reason else "")
