"""Tells whether the coach's reason is good enough for a puzzle.

It must name something that the player could have seen, and enough of it to account for the gap.
A chance counts only beside the cards that bear it out.
"""

from ginromi.coach.reasons.facts import Facts, gone_around, taken_by_opponent, unseen
from ginromi.coach.reasons.reason import SAFER, Reason, ReasonKind
from ginromi.game.cards import Card
from ginromi.game.moves import TAKE
from ginromi.game.view import View, deadwood_by_discard
from ginromi.practice.evidence import outs_to_the_target

_MORE_OUTS = 2
_OUTS_TO_WAIT_FOR = 3
_OUTS_TO_DRAW_FOR = 4
_SAFE_KNOCK, _RISKY_KNOCK = 0.85, 0.3
_WINS_THE_MATCH = 0.7
_MORE_RISK, _LOW_RISK, _FAIR_RISK = 0.22, 0.12, 0.3
_LESS_DEADWOOD = 4


def is_convincing(view: View, reason: Reason, best: Facts, tempting: Facts) -> bool:
    better, other = reason.better, reason.other
    more = len(better.cards) - len(other.cards)
    if tempting.move == TAKE and reason.ground is not ReasonKind.MATCH:
        return _against_taking(view, reason)
    # A reason for knocking does not say why to knock with more deadwood than is needed.
    if best.knocks and best.deadwood > min(deadwood_by_discard(view).values()):
        return False
    match reason.ground:
        case ReasonKind.MATCH:
            return _by_the_score(view, reason, best, tempting)
        case ReasonKind.KNOCK:
            # Where gin pays no more, the reason says only that, and so gin must really be near.
            pays_more = view.rules.gin_bonus > view.rules.knock_bonus
            return better.figure >= _SAFE_KNOCK and (pays_more or len(other.cards) >= _MORE_OUTS)
        case ReasonKind.KNOCK_AT_ONCE:
            return 2 * len(other.cards) < len(unseen(view))
        case ReasonKind.UNDERCUT:
            return other.figure >= _RISKY_KNOCK
        case ReasonKind.GIN_OUTS if tempting.knocks:
            return more >= _OUTS_TO_WAIT_FOR
        case ReasonKind.OUTS if best.move == TAKE:
            return better.figure - other.figure >= _MORE_OUTS
        case ReasonKind.GIN_OUTS | ReasonKind.KNOCK_OUTS | ReasonKind.OUTS | ReasonKind.ALL_OUTS:
            is_safer = reason.also is not None and reason.also.ground in SAFER
            return min(more + is_safer, len(better.cards)) >= _MORE_OUTS
        case ReasonKind.SAFETY | ReasonKind.SAFE_CARD:
            return _is_plainly_safer(view, reason)
        case ReasonKind.DEADWOOD:
            return other.figure - better.figure >= _LESS_DEADWOOD
    return reason.ground in (
        ReasonKind.MELD,
        ReasonKind.SURE_MELD,
        ReasonKind.LAST_CHANCE,
        ReasonKind.SKIPS_THE_DRAW,
    )


def _against_taking(view: View, reason: Reason) -> bool:
    outs = len(reason.better.cards)
    if reason.ground is ReasonKind.UNDERCUT:
        return reason.other.figure >= _RISKY_KNOCK
    if min(deadwood_by_discard(view).values()) <= view.knock_limit:
        admitted = reason.despite is not None and reason.despite.ground is ReasonKind.KNOCK_AT_ONCE
        return admitted and reason.ground is ReasonKind.GIN_OUTS and outs >= _OUTS_TO_DRAW_FOR
    if reason.ground in (ReasonKind.GIN_OUTS, ReasonKind.KNOCK_OUTS):
        return outs >= _OUTS_TO_WAIT_FOR
    return reason.ground is ReasonKind.NO_MELD and outs >= _OUTS_TO_DRAW_FOR


def _is_plainly_safer(view: View, reason: Reason) -> bool:
    """Tell whether the opponent's takes, or the cards that are gone, show which card is safer."""
    better, other = reason.better, reason.other
    if other.figure - better.figure < _MORE_RISK or better.figure > _FAIR_RISK:
        return False
    risky = other.move.card or view.upcard
    if reason.ground is ReasonKind.SAFE_CARD:
        return True
    if other.cards:
        return not all(_fits_another_meld(view, taken, risky) for taken in other.cards)
    gone = len(gone_around(view, risky))
    return better.figure <= _LOW_RISK and len(better.cards) > max(gone, 1)


def _fits_another_meld(view: View, taken: Card, risky: Card) -> bool:
    """Tell whether the opponent's other takes suggest a meld for this one that lacks `risky`."""
    others = taken_by_opponent(view).without(taken)
    if taken.rank == risky.rank:
        in_a_run = any(it.suit == taken.suit and abs(it.rank - taken.rank) <= 2 for it in others)
        return in_a_run and all(it.rank != taken.rank for it in others)
    return any(it.rank == taken.rank for it in others)


def _by_the_score(view: View, reason: Reason, best: Facts, tempting: Facts) -> bool:
    """Tell whether a knock may well end the match, or else would fall short where gin would not."""
    if best.knocks or not tempting.knocks:
        return best.knocks and not tempting.knocks and reason.better.figure >= _WINS_THE_MATCH
    if reason.other.figure >= _RISKY_KNOCK:
        return True
    return bool(outs_to_the_target(view, best, tempting))
