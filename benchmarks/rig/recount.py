"""Checks a reason against the seat's view, by brute force and with none of the coach's code."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations

import numpy as np

from ginromi import Card, View, best_layout
from ginromi.coach.advice import Advice
from ginromi.coach.reasons.reason import Reason, ReasonKind, Side
from ginromi.engine import Analysis
from ginromi.game.cards import DECK

Hand = frozenset[Card]


def _is_meld(cards: Iterable[Card]) -> bool:
    ranks, suits = sorted(card.rank for card in cards), {card.suit for card in cards}
    is_run = len(suits) == 1 and ranks[-1] - ranks[0] == len(ranks) - 1
    return len(ranks) >= 3 and (is_run or ranks[0] == ranks[-1])


@cache
def _deadwood(hand: Hand) -> int:
    if not hand:
        return 0
    card = min(hand)
    near = [each for each in hand - {card} if card.rank == each.rank or card.suit == each.suit]
    groups = ({card, *rest} for size in (2, 3, 4) for rest in combinations(near, size))
    melded = [_deadwood(hand - group) for group in groups if _is_meld(group)]
    return min([card.value + _deadwood(hand - {card}), *melded])


def _after_drawing(hand: Hand, card: Card) -> int:
    return min(_deadwood((hand | {card}) - {each}) for each in hand | {card})


def _melds(card: Card, hand: Hand, holding: Card | None = None) -> bool:
    pairs = combinations(hand - {card}, 2)
    return any(_is_meld([card, *pair]) for pair in pairs if holding in (None, *pair))


def _extends(card: Card, hand: Hand, holding: Card) -> bool:
    groups = (group for size in (2, 3, 4, 5) for group in combinations(hand, size))
    return any(holding in group and _is_meld([card, *group]) for group in groups)


class _Line:
    def __init__(self, advice: Advice, side: Side, unseen: Hand) -> None:
        view, self.side, self.cards, self._unseen = advice.view, side, set(side.cards), unseen
        self.action = str(side.move.action)
        self.last_move = next(
            each.facts.last_move for each in advice.choices if each.move == side.move
        )
        self.knocks = bool(self.last_move and self.last_move.action == "knock")
        self.thrown = self.last_move.card if self.last_move else None
        taken = view.discards[-1:] if self.action == "take" else ()
        self.kept = frozenset({*view.hand, *taken} - {self.thrown})
        self._held = frozenset({*view.hand, *taken})
        self._may_throw = self._held if view.rules.return_taken else view.hand

    def least(self) -> int:
        """Give the least deadwood that a take can leave, whatever discard the coach plans."""
        return min(_deadwood(self._held - {card}) for card in self._may_throw)

    def deadwood(self) -> float:
        if self.last_move and self.last_move.melds:
            return sum(card.value for card in self.kept.difference(*self.last_move.melds))
        if self.last_move:
            return _deadwood(self.kept)
        return sum(_after_drawing(self.kept, card) for card in self._unseen) / len(self._unseen)

    def finishers(self, limit: int) -> set[Card]:
        return {card for card in self._unseen if _after_drawing(self.kept, card) <= limit}

    def most_gin_outs(self) -> int:
        hands = (self._held - {card} for card in self._held)
        return max(sum(not _after_drawing(hand, card) for card in self._unseen) for hand in hands)

    def outs(self, holding: Card | None = None) -> set[Card]:
        return {
            card
            for card in self._unseen
            if _deadwood(self.kept | {card}) <= _deadwood(self.kept)
            and {*best_layout(self.kept | {card}).loose} <= {*best_layout(self.kept).loose}
            and (holding is None or _extends(card, self.kept, holding))
        }


def _opponents_cards(view: View) -> set[Card]:
    held: set[Card] = set()
    for event in view.history:
        if event.seat != view.seat and event.card:
            held ^= {event.card} if event.move.action == "take" else held & {event.card}
    return held


def is_true(advice: Advice) -> bool:
    """Tell whether all the reason's cards and figures are right, and favour the right move."""
    reason = advice.reason
    parts = [reason, *filter(None, [reason.also])]
    if reason.aside and reason.aside.ground not in ("close", "no_simple_reason", "match"):
        parts.append(reason.aside)
    if reason.other.move.action == "take":
        offer = _is_all_that_taking_gives(advice, reason.despite)
        return offer and all(_holds(advice, each) for each in parts)
    return all(_holds(advice, each) for each in (*parts, *filter(None, [reason.despite])))


def _is_all_that_taking_gives(advice: Advice, gain: Reason | None) -> bool:
    view, top = advice.view, advice.view.discards[-1]
    unseen = frozenset(DECK) - {*view.hand, *view.discards, *_opponents_cards(view)}
    take, now = _Line(advice, advice.reason.other, unseen), _deadwood(frozenset(view.hand))
    if gain is None:
        pairs = any(_melds(out, frozenset({*view.layout.loose, top}), top) for out in unseen)
        return take.least() >= now and not (pairs and len(view.layout.loose) > 1)
    match gain.ground:
        case ReasonKind.KNOCK_AT_ONCE:
            return gain.better.figure == take.least() <= view.knock_limit
        case ReasonKind.BREAKS_A_MELD:
            return _melds(top, frozenset(view.hand))
        case ReasonKind.OUTS:
            held = frozenset({*gain.better.held, top})
            return (
                gain.better.figure == take.least()
                and held - {top} <= {*view.hand}
                and all(_melds(out, held, top) for out in gain.better.cards)
            )
    counted = (gain.better.figure, gain.other.figure) == (take.least(), now)
    return counted and (gain.ground is ReasonKind.DEADWOOD or _is_meld(gain.better.cards))


def _holds(advice: Advice, reason: Reason) -> bool:
    view = advice.view
    theirs = _opponents_cards(view)
    unseen = frozenset(DECK) - {*view.hand, *view.discards, *theirs}
    one, two = _Line(advice, reason.better, unseen), _Line(advice, reason.other, unseen)
    top = view.discards[-1] if view.discards else view.upcard
    match str(reason.ground):
        case "gin":
            return one.knocks and not one.deadwood() and not (two.knocks and not two.deadwood())
        case "knock":
            beats_waiting = one.side.figure > len(two.cards) / len(unseen)
            counted = len(two.cards) == one.most_gin_outs() and two.action in ("discard", "pass")
            return counted and beats_waiting and _is_the_risk(view, one, 1 - one.side.figure)
        case "knock_at_once":
            counted = two.cards == two.finishers(view.knock_limit)
            return counted and two.cards < unseen and one.deadwood() <= view.knock_limit
        case "last_chance":
            last = not two.knocks and view.stock_count <= 2 + (len(view.hand) == 11)
            return last and _is_the_risk(view, one, 1 - one.side.figure)
        case "may_undercut":
            return one.side.figure == one.deadwood() <= 4
        case "may_improve":
            now = min(_deadwood(one.kept), two.least() if two.action == "take" else 100)
            return bool(one.cards) and one.cards == one.finishers(now - 1)
        case "all_outs":
            return (one.cards, two.cards) == (one.outs(), two.outs()) and len(one.cards) > len(
                two.cards
            )
        case "no_outs":
            return not any(_melds(out, two.kept, one.thrown) for out in unseen)
        case "as_many_outs":
            return len(one.outs()) >= len(two.outs())
        case "low_risk":
            return one.cards <= theirs and one.side.figure < 0.25 and _are_the_risks(view, one)
        case "as_near_a_knock":
            return len(one.finishers(view.knock_limit)) >= len(two.finishers(view.knock_limit)) > 0
        case "as_risky":
            return one.side.figure <= two.side.figure + 0.1 and _are_the_risks(view, one, two)
        case "skips_the_draw":
            return one.thrown == top and not one.knocks
        case "undercut":
            return (
                not one.knocks and two.side.figure > 0 and _is_the_risk(view, two, two.side.figure)
            )
        case "lay_offs":
            return len(one.cards) < len(two.cards) and all(
                map(_are_lay_offs, (one, two), [unseen | theirs] * 2)
            )
        case "gin_outs" | "knock_outs":
            limit = view.knock_limit if reason.ground == "knock_outs" else 0
            # A knock or a take leaves no next draw in this turn, and must not itself be as good.
            draws = not two.knocks and two.action != "take"
            left = two.least() if two.action == "take" else two.deadwood()
            worse = two.cards == two.finishers(limit) if draws else left > limit
            return worse and one.cards == one.finishers(limit) and len(one.cards) > len(two.cards)
        case "meld":
            gained = {top, *view.layout.loose} if one.action == "take" else {two.thrown}
            whole = _is_meld(one.cards) and bool(gained & one.cards) and one.cards <= one.kept
            return whole and _has_less_deadwood(one, two)
        case "sure_meld":
            whole = _is_meld(one.cards) and one.cards <= one.kept
            return whole and bool({top, *view.layout.loose} & one.cards) and two.cards == two.outs()
        case "outs" | "extensions":
            melded = bool(two.thrown) and one.thrown not in best_layout(two.kept).loose
            if melded != (reason.ground == "extensions"):
                return False
            ours = one.outs(top if one.action == "take" else two.thrown)
            others = two.outs(one.thrown) if two.thrown else set()
            more = len(ours) > len(others) and len(one.outs()) > len(two.outs())
            if one.action == "take":
                more &= (one.side.figure, two.side.figure) == (len(one.outs()), len(two.outs()))
            more &= {*one.side.held} <= one.kept and {*two.side.held} <= two.kept
            return more and (one.cards, two.cards) == (ours, others)
        case "no_meld":
            return (
                not _melds(top, frozenset(view.layout.loose))
                and bool(one.cards)
                and one.cards == one.outs()
            )
        case "safety" | "safe_card":
            linked = all(
                any(_is_meld([card, two.thrown, third]) for third in (unseen | theirs) - {card})
                for card in two.cards
                if two.thrown
            )
            dead = not _melds(one.thrown or top, unseen | theirs)
            safer = _are_the_risks(view, one, two) and one.side.figure < two.side.figure
            safer &= one.cards <= {*view.discards}
            return (
                safer and linked and two.cards <= theirs and dead == (reason.ground == "safe_card")
            )
        case "deadwood":
            return _has_less_deadwood(one, two)
    raise ValueError(f"{reason.ground} claims nothing that can be counted")


def _has_less_deadwood(one: _Line, two: _Line) -> bool:
    less, more = one.deadwood(), two.deadwood()
    return max(abs(less - one.side.figure), abs(more - two.side.figure)) < 0.051 and less < more


def _are_the_risks(view: View, *lines: _Line) -> bool:
    theirs, wanted = frozenset(_opponents_cards(view)), Analysis(view).belief().wanted
    wanted |= {card: 1.0 for card in wanted if _melds(card, theirs)}
    return all(
        each.thrown and abs(wanted[each.thrown] - each.side.figure) < 0.005 for each in lines
    )


def _is_the_risk(view: View, line: _Line, risk: float) -> bool:
    """A chance cannot be counted, so it is sampled again, more often and from another seed."""
    analysis = Analysis(view, seed=1)
    # One long chain can stick at a hand, so it takes many short ones.
    theirs = [analysis.roll_out([line.last_move], 100)[0].theirs for _ in range(30)]
    return line.knocks and abs(float((np.array(theirs) > 0).mean()) - risk) < 0.1


def _are_lay_offs(line: _Line, unseen: Hand) -> bool:
    melds = (line.last_move and line.last_move.melds) or best_layout(line.kept).melds
    return line.cards == {card for card in unseen if any(_is_meld([card, *meld]) for meld in melds)}
