"""Works out a date's daily deal, which is the same for everybody. See `docs/shuffle.md`.

Records and players' browsers check a daily deal against its date, so none of this may ever change.
"""

from datetime import date
from hashlib import sha256

from .rules import OPTIONS, Rules
from .shuffle import Shuffle

DAILY_BOT = "medium"
"""This level plays the daily deal in seat 1."""


def daily_shuffle(day: date) -> Shuffle:
    """Return the shuffle that gives this date's deck and dealer."""
    return Shuffle(sha256(f"ginromi daily {day}".encode()).digest())


def daily_seed(day: date, seat: int) -> int:
    """Return the seed of a bot that plays this date's deal in this seat."""
    return int.from_bytes(sha256(f"ginromi daily bot {day} {seat}".encode()).digest()[:8], "big")


def daily_rules(rules: Rules) -> Rules:
    """Put the options that concern a whole match back to those of the nearest preset.

    They mean nothing in a single deal, but a bot's moves would depend on them.
    """
    preset = Rules.preset(str(rules).partition(":")[0])
    unused = [each.name for each in OPTIONS.values() if each.match_length or each.match_bonus]
    return rules.replace(**{name: getattr(preset, name) for name in (*unused, "next_dealer")})
