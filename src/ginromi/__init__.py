"""Gin römi, the Hungarian form of gin rummy.

The public surface is the names below and those of `ginromi.bots` and `ginromi.coach`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import bots, club, coach
    from .game.cards import Card, Cards
    from .game.deal import Deal
    from .game.errors import GinromiError, IllegalMoveError, NotationError, RecordError, RulesError
    from .game.match import Match, MatchResult
    from .game.melds import Layout
    from .game.moves import Event, Move
    from .game.result import Result
    from .game.rules import Rules
    from .game.settlement import Settlement
    from .game.shuffle import Shuffle
    from .game.standing import Standing
    from .game.view import View
    from .notation.cards import parse_cards
    from .notation.hands import best_layout, deadwood, settle
    from .notation.players import Player
    from .notation.record import Record

__version__ = "0.1.0"

__all__ = [
    "Card",
    "Cards",
    "Deal",
    "Event",
    "GinromiError",
    "IllegalMoveError",
    "Layout",
    "Match",
    "MatchResult",
    "Move",
    "NotationError",
    "Player",
    "Record",
    "RecordError",
    "Result",
    "Rules",
    "RulesError",
    "Settlement",
    "Shuffle",
    "Standing",
    "View",
    "best_layout",
    "bots",
    "club",
    "coach",
    "deadwood",
    "parse_cards",
    "settle",
]

# `notation.hands` comes first: the rules have stricter functions of the same names.
_HOMES = (
    ".notation.hands",
    ".game.cards",
    ".game.deal",
    ".game.errors",
    ".game.match",
    ".game.melds",
    ".game.moves",
    ".game.result",
    ".game.rules",
    ".game.settlement",
    ".game.shuffle",
    ".game.standing",
    ".game.view",
    ".notation.cards",
    ".notation.players",
    ".notation.record",
)


if not TYPE_CHECKING:
    # Names load on first use, which keeps a quick command such as `ginromi score` quick.
    def __getattr__(name: str) -> object:
        if name in ("bots", "club", "coach"):
            return import_module(f".{name}", __name__)
        for home in _HOMES if name in __all__ else ():
            if found := getattr(import_module(home, __name__), name, None):
                globals()[name] = found
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
