"""The worked examples of the rules dialog, which the referee scores under the reader's rules."""

from ginromi.game.cards import Card, Cards
from ginromi.game.result import Result
from ginromi.game.rules import Rules
from ginromi.game.settlement import is_big_gin, settle

from ..core.responses import showdown
from ..core.wire import Showdown
from . import wire

_UPCARD = Card("7D")
_MELDS = Cards.of("AS 2S 3S 6C 6D 6H 9C TC JC")
_LOOSE_CARDS = Cards.of("AD 2D 3D 4D 5D")
_BIG_GIN = Cards.of("AS 2S 3S 4S 6C 6D 6H 8C 9C TC JC")
_GIN = _BIG_GIN.without(Card("8C"))
# The queen is laid off on a knock but not on gin, and the ace undercuts any knock.
_LOSER = Cards.of("KD KH KS 7H 8H 9H QC 2H 4H 8S")
_UNDERCUTTER = Cards.of("KD KH KS 7H 8H 9H TH JH QC AH")


def worked_examples(rules: Rules) -> wire.Examples:
    def settled(knocker: Cards, defender: Cards) -> Showdown:
        settlement = settle(rules, _UPCARD, knocker, defender)
        return showdown(Result((knocker, defender), 0, settlement), None)

    allowed = [card for card in _LOOSE_CARDS if card.value <= rules.limit_for(_UPCARD)]
    knocker = Cards((*_MELDS, *allowed[-1:]))
    return wire.Examples(
        knock=settled(knocker, _LOSER) if allowed else None,
        undercut=settled(knocker, _UNDERCUTTER) if allowed else None,
        gin=settled(_GIN, _LOSER),
        big_gin=settled(_BIG_GIN, _LOSER) if is_big_gin(rules, _BIG_GIN) else None,
    )
