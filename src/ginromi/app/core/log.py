"""Defines the entries of a table's log. A match is stored as just its rules and this log."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    """These words are stored, so never rename one. Each comment says what the text holds."""

    JOINED = "joined"  # the name
    BOT_JOINED = "bot_joined"  # the seed (with /weights, if any), a space, the bot
    SEAT_MOVED = "seat_moved"  # to another device; any text is unused
    SEALED = "sealed"  # the table's secret for the next deal, in hex
    COMMITTED = "committed"  # the hash of the seat's bytes
    REVEALED = "revealed"  # the bytes
    MOVED = "moved"  # the move, with a knock's melds spelled out
    HINTED = "hinted"
    WARNED = "warned"  # the move that the coach called a blunder before it was played
    TOOK_BACK = "took_back"
    ONE_DEVICE = "one_device"  # both players play on the device that holds seat 0
    DAILY = "daily"  # the deal's date, a space, and the player's local time with its offset
    PRACTISED = "practised"  # the standing at which the deal that is set up next is played
    SET_UP = "set_up"  # a deck from a review; the seat is its dealer
    RESIGNED = "resigned"
    FORFEITED = "forfeited"  # the reason
    CLAIMED = "claimed"  # the match, since the other seat has not moved in time
    CALLED_OFF = "called_off"
    LEFT = "left"  # for good, which resigns a running match
    OFFERED = "offered"  # a rematch
    DECLINED = "declined"  # the offer, by either seat
    REMATCHED = "rematched"  # the new table
    UNSEEN = "unseen"  # the seat has yet to see the result, or that its offer was declined
    SEEN = "seen"


class Entry(NamedTuple):
    kind: Kind
    seat: int
    """The seat that acted, or that an `UNSEEN` entry is for. A `SEALED` entry has 0 here."""
    text: str = ""
    time: int = 0
    """It was committed this many seconds after the epoch."""


def stamped(log: Iterable[Entry], time: float) -> list[Entry]:
    return [Entry(kind, seat, text, int(time)) for kind, seat, text, _ in log]
