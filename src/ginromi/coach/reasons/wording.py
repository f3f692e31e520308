"""Puts a reason into one sentence, for the page, the terminal and the library.

The sentence gives the move, then why, and then what speaks against it, if anything does.
"""

from collections.abc import Callable

from ginromi.game.cards import Card, Cards
from ginromi.game.melds import best_layout
from ginromi.game.moves import TAKE, Action
from ginromi.game.view import View, draws_left
from ginromi.i18n.language import Language

from .clauses import Clauses
from .differences import FEW_OUTS, needs_melds
from .facts import Facts, ends_void
from .reason import SAFER, Reason, ReasonKind

_FEW_DRAWS = 8
_FAR_FROM_A_KNOCK = 30
_WORTH_SAVING = 3
_NOT_ABOUT_THE_OFFER = ReasonKind.MATCH, ReasonKind.NO_SIMPLE_REASON


class Writer:
    def __init__(
        self, view: View, best: Facts, language: Language, show: Callable[[Card], str]
    ) -> None:
        self._view, self._best, self._language = view, best, language
        self._clauses = Clauses(view, language, show)

    def sentence(self, reason: Reason) -> str:
        _ = self._clauses.saying(reason)
        if reason.ground is ReasonKind.ONLY_MOVE:
            return _("There is only one move.")
        if reason.ground is ReasonKind.CLOSE:
            return self._tie(reason)
        parts = {"advice": self._advice(reason), "because": self._case(reason)}
        if reason.points >= reason.margin:
            return _("{advice}: {because}.", **parts)
        return _("{advice}, though that is not certain: {because}.", **parts)

    def _tie(self, reason: Reason) -> str:
        _ = self._clauses.saying(reason)
        if self._best.goes_gin:
            return _("Go {gin}, discarding {card} or {other}.")
        tie = (
            _("one is as good as the other") if reason.sure else _("I cannot tell which is better")
        )
        return _("{advice}: {because}.", advice=self._either(reason), because=tie)

    def _either(self, reason: Reason) -> str:
        _ = self._clauses.saying(reason)
        match reason.better.move.action, reason.other.move.action:
            case Action.DISCARD, Action.DISCARD:
                return _("Discard {card} or {other}")
            case Action.KNOCK, Action.KNOCK if reason.better.move.card == reason.other.move.card:
                return _("Knock with either layout, discarding {card}")
            case Action.KNOCK, Action.KNOCK:
                return _("Knock, discarding {card} or {other}")
            case (Action.KNOCK, _) | (_, Action.KNOCK) if ends_void(self._view):
                return _("Knock, or let the deal end with no score")
            case Action.KNOCK, _:
                return _("Knock, discarding {card}, or play on")
            case _, Action.KNOCK:
                return _("Discard {card} and play on, or knock")
            case (Action.PASS, _) | (_, Action.PASS):
                return _("Take {top} or pass")
        return _("Take {top} or draw")

    def _advice(self, reason: Reason) -> str:
        _ = self._clauses.saying(reason)
        match reason.better.move.action, reason.other.move.action:
            case Action.DISCARD, Action.DISCARD:
                return self._discard(reason)
            case Action.DISCARD, _ if ends_void(self._view):
                return _("Discard {card}, and let the deal end with no score")
            case Action.DISCARD, _:
                return _("Discard {card}, but don't knock yet")
            case Action.KNOCK, _:
                return self._knock(reason)
            case Action.TAKE, _:
                return self._take(reason)
            case Action.DRAW, _:
                return _("Draw from the stock")
        return _("Pass")

    def _discard(self, reason: Reason) -> str:
        _, despite = self._clauses.saying(reason), reason.despite
        if despite and despite.ground is ReasonKind.MELD:
            meld = self._clauses.cards(despite.better.cards)
            return _("Break up {meld} and discard {card}, not {other}", meld=meld)
        if (new := self._regrouped()) and reason.ground is not ReasonKind.MELD:
            meld = self._clauses.cards(new[0])
            return _("Switch to {meld} and discard {card}, not {other}", meld=meld)
        if any(move.action is Action.KNOCK for move in self._view.legal_moves()):
            return _("Don't knock yet, and discard {card} rather than {other}")
        return _("Discard {card}, not {other}")

    def _regrouped(self) -> list[Cards]:
        """List the melds that the advised discard leaves, and that the hand does not show now."""
        kept, shown = best_layout(self._best.kept).melds, self._view.layout.melds
        return [meld for meld in kept if not any({*meld} <= {*each} for each in shown)]

    def _knock(self, reason: Reason) -> str:
        _, knock, other = self._clauses.saying(reason), reason.better.move, reason.other.move
        if self._best.goes_gin:
            return _("Go big {gin}") if self._best.big_gin else _("Go {gin}, discarding {card}")
        same_card = other.action is Action.KNOCK and other.card == knock.card
        if knock.melds or same_card or self._regrouped():
            melds = knock.melds or self._view.layouts(knock.card or self._view.upcard)[0].melds
            melded = " / ".join(map(self._clauses.cards, melds))
            return _("Knock with {melds}, discarding {card}", melds=melded)
        if other.action is Action.KNOCK:
            return _("Knock by discarding {card}, not {other}")
        return _("Knock now, discarding {card}")

    def _take(self, reason: Reason) -> str:
        _, last_move = self._clauses.saying(reason), self._best.last_move
        if self._best.knocks:
            return (
                _("Take {top} and go {gin}") if self._best.goes_gin else _("Take {top} and knock")
            )
        if reason.ground is ReasonKind.SKIPS_THE_DRAW:
            return _("Take {top} and throw it back")
        if reason.ground is ReasonKind.SURE_MELD:
            return _("Take {top}")
        thrown = self._clauses.cards([last_move.card] if last_move and last_move.card else [])
        return _("Take {top} and discard {thrown}", thrown=thrown)

    def _case(self, reason: Reason) -> str:
        _, case = self._clauses.saying(reason), self._clauses.because(reason)
        if reason.other.move == TAKE and reason.ground not in _NOT_ABOUT_THE_OFFER:
            if reason.ground is ReasonKind.UNDERCUT:
                return _("it would let you knock, but {case}", case=case)
            outs = len(reason.better.cards)
            if (
                reason.ground is ReasonKind.NO_MELD
                and outs <= FEW_OUTS
                and not (reason.also or reason.despite)
            ):
                return _("{offer}, so look for a better card", offer=self._offer(reason))
            case = _("{offer}, while {case}", offer=self._offer(reason), case=case)
        if reason.ground is ReasonKind.SURE_MELD and self._comes_within_the_limit():
            meld, left = self._clauses.cards(reason.better.cards), self._best.deadwood
            return _(
                "it gives you {meld} and {left} deadwood, so you may knock or wait",
                meld=meld,
                left=left,
            )
        if reason.aside and (aside := self._aside(reason.aside)):
            return _("{case}; {aside}", case=case, aside=aside)
        if reason.also:
            case = _(
                "{case}, and {also}", case=case, also=self._clauses.because(reason.also, brief=True)
            )
        more = self._best.deadwood - self._view.layout.deadwood
        if reason.better.move == TAKE and not reason.also and more >= _WORTH_SAVING:
            cost = _("you keep {more} more deadwood", more=more)
            return _("{case}, even though {cost}", case=case, cost=cost)
        if not reason.despite or reason.other.move == TAKE:
            return case
        safety = reason.ground in SAFER
        if safety and draws_left(self._view) <= _FEW_DRAWS:
            return _("{case}; this late, safety comes first", case=case)
        if reason.despite.ground is ReasonKind.MELD:
            return case
        return _("{case}, even though {cost}", case=case, cost=self._cost(reason.despite))

    def _aside(self, aside: Reason) -> str | None:
        """Say in a few words why the card that a player would expect to go stays in the hand."""
        _ = self._clauses.saying(aside)
        if aside.ground in SAFER and (taken := self._clauses.cards(aside.other.cards)):
            return _("{other} is too risky since they took {taken}", taken=taken)
        if aside.ground in SAFER:
            return _("{other} is too risky to throw")
        if not aside.better.cards or aside.ground is ReasonKind.MELD:
            return None
        outs = aside.better.cards.without(*aside.other.cards) or aside.better.cards
        return _("{other} is worth keeping for {outs}", outs=self._clauses.any_of(outs))

    def _comes_within_the_limit(self) -> bool:
        limit = self._view.knock_limit
        return not self._best.knocks and self._best.deadwood <= limit < self._view.layout.deadwood

    def _offer(self, reason: Reason) -> str:
        """Say how little the card on offer would do."""
        _, gain = self._clauses.saying(reason), reason.despite
        if not gain:
            return _("{top} does nothing for your hand")
        left, saved = int(gain.better.figure), int(gain.other.figure - gain.better.figure)
        held, limit = self._clauses.cards(gain.better.held), self._view.knock_limit
        match gain.ground:
            case ReasonKind.KNOCK_AT_ONCE:
                return _("{top} would only give you a knock with {left} deadwood", left=left)
            case ReasonKind.MELD if (
                gain.better.cards.without(*self._view.discards[-1:]) in self._view.layout.melds
            ):
                return _("{top} would only lengthen a meld that you have")
            case ReasonKind.MELD:
                return _("{top} would meld but still leave {left} deadwood", left=left)
            case ReasonKind.BREAKS_A_MELD:
                return _("{top} would meld only by breaking up another meld")
            case ReasonKind.OUTS if len(gain.better.cards) <= FEW_OUTS:
                outs = self._clauses.any_of(gain.better.cards)
                return _(
                    "{top} works with {held}, but only {outs} would make that a meld",
                    held=held,
                    outs=outs,
                )
            case ReasonKind.OUTS if saved >= _WORTH_SAVING and not needs_melds(self._view):
                return _(
                    "{top} works with {held} and cuts your deadwood, but makes no meld", held=held
                )
            case ReasonKind.OUTS:
                return _("{top} works with {held} but makes no meld", held=held)
        if reason.ground is ReasonKind.KNOCK_OUTS:
            return _(
                "{top} leaves you at {left}, over the limit of {limit}", left=left, limit=limit
            )
        if not limit:
            return _("you cannot knock in this deal, and {top} brings {gin} no nearer")
        if needs_melds(self._view):
            return _("at a limit of {limit} you need melds, and {top} makes none", limit=limit)
        if left > _FAR_FROM_A_KNOCK:
            return _("{top} fits nothing in your hand")
        return _("{top} makes no meld and still leaves {left} deadwood", left=left)

    def _cost(self, despite: Reason) -> str:
        """Name what the advised discard gives up. That discard is this reason's `other`."""
        _ = self._clauses.saying(despite)
        counts = {"more": len(despite.better.cards), "fewer": len(despite.other.cards)}
        match despite.ground:
            case ReasonKind.DEADWOOD:
                more = int(despite.other.figure - despite.better.figure)
                return _("you keep {more} more deadwood", more=more)
            case ReasonKind.SAFETY | ReasonKind.SAFE_CARD if despite.other.cards:
                taken = self._clauses.cards(despite.other.cards)
                return _("{other} is risky since they took {taken}", taken=taken)
            case ReasonKind.SAFETY | ReasonKind.SAFE_CARD:
                return _("{other} is the riskier discard")
            case ReasonKind.OUTS:
                return _("{other} works with {held}", held=self._clauses.cards(despite.better.held))
            case ReasonKind.KNOCK_OUTS:
                return _("your outs to a knock fall from {more} to {fewer}", **counts)
            case ReasonKind.GIN_OUTS:
                return _("your outs to {gin} fall from {more} to {fewer}", **counts)
        return _("your outs fall from {more} to {fewer}", **counts)
