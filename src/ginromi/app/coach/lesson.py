"""Plays the fixed deal that teaches a beginner. The explanations for it are in the page's code."""

from functools import cache

from ginromi.game.cards import DECK, Cards
from ginromi.game.deal import Deal
from ginromi.game.match import Match
from ginromi.game.rules import ROMI
from ginromi.notation.players import Player

from ..core.log import Entry, Kind
from ..table.responses import frames
from ..table.state import TableState
from . import wire

_LEARNER = Cards.of("4S 5S 6S 7C 7D JD QD 5H 9H KC")
_TEACHER = Cards.of("JS QS KS AC AD 8H 4D 2C TD TH")
_UPCARD_AND_DRAWS = Cards.of("7H AH 8C KD")
_MOVES = (
    ("take", "discard KC"),
    ("draw", "discard TH"),
    ("draw", "discard 9H"),
    ("draw", "discard TD"),
    ("take", "knock 8C"),
)


@cache
def guided_deal() -> wire.Lesson:
    top = [card for pair in zip(_LEARNER, _TEACHER, strict=True) for card in pair]
    top += _UPCARD_AND_DRAWS
    deal = Deal.from_deck([*top, *(card for card in DECK if card not in top)], ROMI, dealer=1)
    players = Player("learner"), Player("teacher", bot=True)
    states = [TableState(Match(ROMI).with_deal(deal), players=players)]
    for turn, moves in enumerate(_MOVES):
        for move in moves:
            states.append(states[-1].apply(Entry(Kind.MOVED, turn % 2, move)))
    return wire.Lesson(frames=frames(states))
