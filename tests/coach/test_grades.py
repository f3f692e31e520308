from dataclasses import replace
from types import SimpleNamespace

import pytest

from ginromi import Deal, Move, Rules
from ginromi.coach.gap import Gap
from ginromi.coach.grades import Grade, grade_of
from ginromi.coach.moments import Moment, review
from ginromi.coach.reasons.reason import ReasonKind
from ginromi.coach.turning_points import turning_points
from ginromi.game.moves import DRAW, TAKE
from tests.positions import played_match


def verdict(loss, error=2, *, played=TAKE, loses_points=False, hurts_the_match=False):
    """Stand in for the verdict on a position in which drawing is best."""
    return SimpleNamespace(
        choices=[SimpleNamespace(move=DRAW)],
        played=SimpleNamespace(move=played),
        is_tie=Gap(loss, error).is_tie,
        loss=loss,
        loses_points=loses_points,
        is_mistake=loses_points or hurts_the_match,
    )


def moment(seat, *, luck=0, judged=None):
    """`luck` is seat 0's."""
    return Moment(Deal.shuffled(Rules(), seed=1, dealer=1 - seat), DRAW, judged, 0, luck, {})


@pytest.mark.parametrize(
    ("judged", "grade"),
    [
        (verdict(0, played=DRAW), "best"),
        (verdict(0), "good"),
        (verdict(2.5), "good"),
        (verdict(2.6), "inaccuracy"),
        (verdict(1.8, error=0.3), "inaccuracy"),
        # A large loss that may be noise is neither passed as good nor called a mistake.
        (verdict(16.5, error=11), "inaccuracy"),
        (verdict(2, loses_points=True), "mistake"),
        (verdict(9.4, loses_points=True), "mistake"),
        (verdict(9.6, loses_points=True), "blunder"),
        (verdict(0, hurts_the_match=True), "mistake"),
        (verdict(16.5, hurts_the_match=True), "mistake"),
    ],
)
def test_a_grade_follows_the_loss_and_how_sure_it_is(judged, grade):
    assert grade_of(judged) == grade


def test_a_reviews_grades_agree_with_its_mistakes_and_its_reasons():
    deal = played_match(Rules(deals=1), seed=1).deal
    verdicts = [each.verdict for each in review(deal) if each.verdict]
    assert len({grade_of(each) for each in verdicts}) > 2
    for each in verdicts:
        assert (grade_of(each) in (Grade.MISTAKE, Grade.BLUNDER)) == each.is_mistake
        if each.reason.ground is ReasonKind.CLOSE:
            assert grade_of(each) in (Grade.BEST, Grade.GOOD)


def test_the_three_largest_swings_of_either_player_decide_a_deal_in_their_order():
    moments = [
        moment(0, luck=-7),
        moment(0, luck=-30),  # An unlucky draw is nobody's stroke of luck.
        moment(0, luck=4, judged=verdict(6, loses_points=True)),
        moment(1, luck=-12),
        moment(1, judged=verdict(20, loses_points=True)),
    ]
    dealt, drew, erred = turning_points(moments)
    assert (dealt.frame, dealt.seat, dealt.swing, dealt.drawn) == (0, 1, 7, None)
    assert (drew.frame, drew.seat, drew.swing, drew.drawn) == (3, 1, 12, moments[3].deal.stock[0])
    assert (erred.frame, erred.seat, erred.swing, erred.verdict) == (4, 1, 20, moments[4].verdict)


def test_a_discard_that_happens_to_fit_is_the_takers_luck_beyond_the_throwers_loss():
    thrown = replace(moment(0, judged=verdict(2)), move=Move.parse("discard 9H"), lead=5)
    taken = replace(moment(1), move=TAKE, lead=-35)
    (gift,) = turning_points([moment(0), thrown, taken])
    assert (gift.frame, gift.seat, gift.swing, str(gift.taken)) == (2, 1, 38, "9H")
    assert turning_points([moment(0), thrown, replace(taken, move=DRAW)]) == []


def test_a_good_move_decides_nothing_but_one_that_hurts_the_match_does():
    quiet = [moment(0, luck=0.5), moment(1, judged=verdict(2))]
    assert turning_points(quiet) == []
    moments = [*quiet, *[moment(0, luck=9)] * 3, moment(1, judged=verdict(0, hurts_the_match=True))]
    assert [each.frame for each in turning_points(moments)] == [2, 3, 5]
