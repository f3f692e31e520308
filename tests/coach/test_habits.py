from typing import NamedTuple

import pytest

from benchmarks.rig.planted import Planted
from benchmarks.rig.true_deal import real_lead
from ginromi import GinromiError, Match, Move, Player, Record, Rules, bots, coach
from ginromi.coach.advice import judge
from ginromi.coach.habits import Kind, habits
from tests.coach.test_advice import HAND, OTHER
from tests.positions import after, played_match, stacked


class Mistake(NamedTuple):
    kind: Kind
    loss: float
    mistake: bool = True


def test_the_costliest_kind_comes_first_with_its_error_trend_and_worst_examples():
    takes = [[Mistake(Kind.POOR_TAKE, 10 + deal % 3)] * (deal < 10) for deal in range(20)]
    knocks = [[Mistake(Kind.MISSED_KNOCK, 30)] * (deal % 4 == 0) for deal in range(20)]
    first, second = habits([one + other for one, other in zip(takes, knocks, strict=True)])
    assert (first.kind, first.loss, first.mistakes, first.trend) == (
        "missed_knock",
        7.5,
        5,
        "steady",
    )
    assert first.error == pytest.approx(2.98, abs=0.01)
    assert (second.kind, second.earlier, second.later) == ("poor_take", 10.9, 0)
    assert (second.trend, [each.loss for each in second.worst]) == ("improving", [12] * 3)
    assert first.established is second.established is True


@pytest.mark.parametrize(
    "deals",
    [
        [[Mistake(Kind.POOR_TAKE, 20)]] * 9,
        [[Mistake(Kind.POOR_TAKE, 5, mistake=False)]] * 40,
        [[Mistake(Kind.POOR_TAKE, 90)]] * 2 + [[]] * 18,
        [[Mistake(Kind.POOR_TAKE, 4)]] * 5 + [[]] * 15,
    ],
    ids=["few deals", "noise", "two blunders", "cheap"],
)
def test_a_loss_is_not_always_a_habit(deals):
    (found,) = habits(deals)
    assert (found.loss > 0, found.established) == (True, False)


def test_a_planted_habit_is_found_in_a_record():
    match = Match(Rules(target=None, deals=10))
    players = Planted(1, Kind.MISSED_TAKE), bots.create("hard", seed=1)
    while not match.result:
        if match.between_deals:
            match = match.next_deal(1)
        match = match.play(players[match.turn].choose(match.view(match.turn)))
    record = Record(match, (Player("Éva"), Player("hard", bot=True)))
    report = coach.review([record, record])
    assert (report.player, report.deals) == ("Éva", len(match.deals))
    assert [each.kind for each in report.habits if each.established] == ["missed_take"]
    assert sum(each.loss for each in report.habits) == pytest.approx(report.loss)
    worst = report.worst[0]
    assert match.deals[worst.deal - 1].history[worst.number - 1].move == worst.move
    assert (worst.best, worst.why.split()[0]) == (Move("take"), "Take")


def test_a_player_is_named_in_any_case_and_an_unknown_one_is_refused():
    record = Record(played_match(Rules(deals=1), seed=1), ("Anna", "Béla"))
    assert coach.review(record, " BE\u0301LA").player == "Béla"
    assert coach.review(record, "bela").player == "Béla"
    with pytest.raises(GinromiError, match='nobody is called "Bella"; the players are Anna, Béla'):
        coach.review(record, "Bella")


def test_playing_out_the_true_deal_gives_a_knock_its_score_and_a_draw_each_card():
    deal = after(stacked(HAND, OTHER, "7H", "QD"), "pass", "take", "discard KC")
    draws = judge(deal.view(0), Move("draw")).played
    leads = {real_lead(deal, draws, 1, seed) for seed in range(20)}
    assert len(leads) > 1
    drawn = deal.play("draw")
    knock = judge(drawn.view(0), Move.parse("knock QD")).played
    points = drawn.play("knock QD").result.points
    assert real_lead(drawn, knock, 1, 0) == points[0] - points[1] <= max(leads)
