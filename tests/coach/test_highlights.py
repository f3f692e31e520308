"""A review names the best decisions, by the mistakes that they avoided, and the costliest."""

from types import SimpleNamespace

import pytest

from benchmarks.coach import played
from ginromi import Move
from ginromi.app.coach.responses import summary
from ginromi.coach.advice import judge
from ginromi.coach.first_tries import first_tries
from ginromi.coach.gap import Gap
from ginromi.coach.moments import review
from ginromi.coach.rival_move import rival_move
from ginromi.game.seats import SEATS
from tests.positions import after, stacked

HAND, OTHER = "AS 2S 3S 4H 4D 9C TC QD KH 7D", "6H 7H 8H KC KD KS 2H 8S 5S 2D"


def choice(move, deadwood=0, behind=9):
    facts = SimpleNamespace(deadwood=deadwood, knocks=move.startswith("knock"))
    return SimpleNamespace(move=Move.parse(move), facts=facts, behind=lambda _: Gap(behind, 1))


def rival(deal, *choices, played=0):
    verdict = SimpleNamespace(view=deal.view(0), choices=choices, played=choices[played])
    move = rival_move(verdict)
    return move and str(move)


@pytest.mark.parametrize(
    ("upcard", "best", "other", "wanted"),
    [
        ("4C", "take", "pass", None),
        ("4C", "pass", "take", "take"),
        ("AH", "take", "pass", "pass"),
        ("AH", "pass", "take", None),
    ],
)
def test_it_is_obvious_to_take_a_card_only_if_it_melds(upcard, best, other, wanted):
    assert rival(stacked(HAND, OTHER, upcard), choice(best), choice(other)) == wanted


def test_it_is_obvious_to_knock_or_else_to_leave_the_least_deadwood():
    deal = after(stacked(HAND, OTHER, "4C"), "take")
    seven, nine = choice("discard 7D", 39), choice("discard 9C", 37)
    queen, king, knock = choice("discard QD", 36), choice("discard KH", 36), choice("knock KH", 36)
    assert rival(deal, seven, nine, queen, king) == "discard QD"
    assert rival(deal, king, nine, queen) == "discard QD"
    assert rival(deal, king, queen, knock) == "knock KH"
    assert rival(deal, king, nine, seven) is None
    assert rival(deal, knock, king) == "discard KH"
    assert rival(deal, choice("knock KH", deadwood=0), king) is None
    # Neither a move that was not the best, nor one that hardly matters, earns any credit.
    assert rival(deal, seven, nine, king, played=1) is None
    assert rival(deal, seven, choice("discard KH", 36, behind=1)) is None


def test_a_best_decision_gains_what_its_rival_would_have_lost():
    deal = played(("medium", "medium"), seed=2)
    moments = list(review(deal))
    found = summary(moments, first_tries(deal, ()))
    assert found.best_decisions
    for each in found.best_decisions:
        moment, (action, card) = moments[each.frame], (each.other.action, each.other.card)
        other = Move.parse(f"{action} {card}" if action in ("discard", "knock") else action)
        verdict = judge(moment.verdict.view, other)
        assert (moment.move.action, moment.verdict.loss) == (each.move.action, 0)
        assert verdict.is_mistake
        assert (each.seat, each.swing) == (moment.deal.turn, round(verdict.loss, 2))
    worst = [max(slip.loss for slip in found.slips if slip.seat == seat) for seat in SEATS]
    assert [(each.seat, each.swing) for each in found.costliest] == [*enumerate(worst)]
