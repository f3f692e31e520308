"""Gin römi, the Hungarian form of gin rummy.

The public surface is the names below and those of `ginromi.bots`. Other modules are internal.
"""

from . import bots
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
from .text.cards import parse_cards
from .text.players import Player
from .text.record import Record
from .text.referee import best_layout, deadwood, settle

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
    "deadwood",
    "parse_cards",
    "settle",
]
