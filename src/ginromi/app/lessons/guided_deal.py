"""Plays the fixed deals that teach a newcomer. The explanations for them are in the page's code.

The first is played from start to finish. The other two are joined shortly before their end.
"""

from dataclasses import dataclass
from functools import cache

from ginromi.game.cards import DECK, Card, Cards
from ginromi.game.deal import Deal
from ginromi.game.match import Match
from ginromi.game.rules import ROMI
from ginromi.game.seats import by_seat
from ginromi.notation.players import Player

from ..core.log import Entry, Kind
from ..table.responses import frames
from ..table.state import TableState
from . import wire

_LEARNER, _TEACHER = 0, 1


@dataclass(frozen=True)
class _Script:
    learner: str
    teacher: str
    upcard: str
    moves: tuple[str, ...]
    draws: str = ""
    """These cards are drawn in `moves`."""
    passes: int = 0
    """The upcard is passed this many times before the learner joins."""
    thrown: str = ""
    """Before the learner joins, the seats take turns to draw these cards and discard them."""


_KNOCK = _Script(
    learner="4S 5S 6S 7C 7D JD QD 5H 9H KC",
    teacher="JS QS KS AC AD 8H 4D 2C TD TH",
    upcard="7H",
    draws="AH 8C KD",
    moves=(
        *("take", "discard KC", "draw", "discard TH"),
        *("draw", "discard 9H", "draw", "discard TD"),
        *("take", "knock 8C"),
    ),
)
_UNDERCUT = _Script(
    learner="3C 4C 5C 9D 9H 9S JH QH KH 8D",
    teacher="5S 6S 7S 2D 2H 2S TH 6C AD 3H",
    upcard="9C",
    passes=2,
    thrown="KC QD TS KD JC QS 8C JD TC KS 7H JS TD 7D 8H 6D 5H 4D",
    draws="QC",
    moves=("draw", "knock QC"),
)
_ACE = _Script(
    learner="2H 3H 8C 8D 8H JS QS KS AS 6D",
    teacher="4C 5C 6C TC TD TH 4H 7D 9H KD",
    upcard="AH",
    passes=1,
    draws="QD 8S",
    moves=("take", "discard 6D", "draw", "discard QD", "draw", "knock AS"),
)


@cache
def guided_deal() -> wire.GuidedDeal:
    players = Player("learner"), Player("teacher", bot=True)
    match, deals = Match(ROMI), []
    for script in _KNOCK, _UNDERCUT, _ACE:
        dealer = _TEACHER if match.standing.dealer is None else match.standing.dealer
        states = [TableState(match.with_deal(_joined(script, dealer)), players=players)]
        for move in script.moves:
            states.append(states[-1].apply(Entry(Kind.MOVED, states[-1].match.turn, move)))
        match = states[-1].match
        deals.append(frames(states))
    return wire.GuidedDeal(
        frames=deals[0], endings=deals[1:], ace=Card("AS").value, court=Card("KS").value
    )


def _joined(script: _Script, dealer: int) -> Deal:
    """Deal the script's cards, and play up to where the learner joins."""
    hands = by_seat(_LEARNER, Cards.of(script.learner), Cards.of(script.teacher))
    top = [card for pair in zip(hands[1 - dealer], hands[dealer], strict=True) for card in pair]
    top += Cards.of(f"{script.upcard} {script.thrown} {script.draws}")
    deal = Deal.from_deck([*top, *DECK.without(*top)], ROMI, dealer)
    for _ in range(script.passes):
        deal = deal.play("pass")
    for card in Cards.of(script.thrown):
        deal = deal.play("draw").play(f"discard {card}")
    return deal
