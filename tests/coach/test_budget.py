"""With few samples the coach says less, and not something false."""

import pytest

from ginromi import Deal, Move, Rules
from ginromi.coach.advice import advise, hint, judge
from ginromi.coach.budget import SMALL_BUDGET
from ginromi.coach.uncertainty import widened
from ginromi.engine import draws_to_try, plain_python
from tests.positions import after, stacked

HAND, OTHER = "AS 2S 3S 4H 4D 4C 9C TC JC 5D", "6H 8H TH KC KD 7S KH 8S 6C 2D"


@pytest.mark.parametrize(("samples", "quantile"), [(3, 4.527), (6, 2.649), (21, 2.133)])
def test_two_errors_follow_the_t_distribution(samples, quantile):
    assert 2 * widened(1, samples, swing=0) == pytest.approx(quantile, rel=0.01)


def test_samples_that_all_agree_still_leave_doubt():
    assert widened(0, 3, swing=25) > widened(0, 50, swing=25) > 0.5


def test_a_blunder_is_still_marked():
    view = after(stacked(HAND, OTHER, "7H", "QC"), "pass", "pass", "draw").view(0)
    verdict = judge(view, Move.parse("discard 2S"), SMALL_BUDGET.move_rollouts, few_samples=True)
    assert verdict.is_mistake


def test_a_hint_takes_the_small_budget_while_nothing_is_compiled():
    view = Deal.shuffled(seed=1, dealer=1).view(0)
    assert hint(view) == advise(view)
    with plain_python():
        errors = [each.error for each in hint(view).choices]
    assert errors == pytest.approx(
        [each.error for each in hint(view, SMALL_BUDGET).choices], abs=0.01
    )


def test_hindsight_tries_fewer_draws_only_where_each_is_a_whole_deal():
    assert draws_to_try(Deal.shuffled(seed=1), 3) == list(range(31))
    assert draws_to_try(Deal.shuffled(Rules(gin_bonus=80), seed=1), 3) == [5, 15, 25]
