"""A good player with one bad habit, for checking that the coach finds it."""

import random

from ginromi import Deal, Move, Rules, View, bots
from ginromi.coach.habits import Kind
from ginromi.engine import Analysis
from ginromi.game.melds import deadwood_after_discards
from ginromi.game.moves import DISCARDS, TAKE, Action
from ginromi.game.view import Phase

NETWORK = "expert:rollouts=0"


class Planted:
    """Plays as the network does, but for its habit. It knows nothing of the coach's verdicts."""

    def __init__(self, seed: int, habit: Kind | None) -> None:
        self._network, self._rng, self._habit = (
            bots.create(NETWORK, seed),
            random.Random(seed),
            habit,
        )

    def choose(self, view: View) -> Move:
        move = Move.parse(str(self._network.choose(view)))
        instead = self._instead(view, move)
        return instead if instead in view.legal_moves() else move

    def _instead(self, view: View, move: Move) -> Move | None:
        legal, roll = view.legal_moves(), self._rng.random()
        if view.phase is not Phase.DISCARD:
            if self._habit is Kind.MISSED_TAKE and roll < 1 / 2:
                return legal[-1]
            return TAKE if self._habit is Kind.POOR_TAKE and roll < 1 / 3 else None
        assert move.card
        left, loose = deadwood_after_discards(view.hand), view.layout.loose
        if self._habit is Kind.EARLY_KNOCK:
            knocks = [each for each in legal if each.action is Action.KNOCK]
            return min(knocks, key=lambda each: left[each.card or view.upcard], default=None)
        if move.action is Action.KNOCK:
            waits = self._habit is Kind.MISSED_KNOCK and left[move.card]
            return DISCARDS[move.card] if waits else None
        if self._habit not in (Kind.POOR_DISCARD, Kind.RISKY_DISCARD) or not loose:
            return None
        wanted = Analysis(view).belief().wanted
        if self._habit is Kind.RISKY_DISCARD:
            card = max(loose, key=wanted.__getitem__)
            return DISCARDS[card] if wanted[card] > wanted[move.card] + 0.25 else None
        # It keeps its high cards, but must not feed the opponent too, which is another habit.
        safe = [card for card in loose if wanted[card] <= wanted[move.card] + 0.1]
        return DISCARDS[min(safe, key=lambda card: card.value)] if safe and roll < 1 / 2 else None


def planted_deal(habit: Kind | None, rules: Rules, seed: int) -> Deal:
    """Play the planted player, in seat 0, against the network."""
    deal = Deal.shuffled(rules, seed)
    players = Planted(seed, habit), bots.create(NETWORK, seed + 1)
    while deal.result is None:
        deal = deal.play(players[deal.turn].choose(deal.view(deal.turn)))
    return deal
