from dataclasses import replace
from itertools import groupby, islice, pairwise
from math import sqrt

import pytest

from benchmarks.rig.judged_runs import Run
from ginromi import Record, coach
from ginromi.coach.level import (
    FEWEST_DEALS,
    LEVELS,
    RECENT_DEALS,
    Play,
    deals_needed,
    estimates,
    is_step_up,
    rating_of,
)
from ginromi.coach.level_thresholds import CALIBRATED_FOR, THRESHOLDS
from ginromi.coach.report import deals_of, judge_deal
from ginromi.notation.record.syntax import Unrated
from scripts.calibrate_level import play_and_verdicts
from tests.coach.test_first_tries import with_lines

_EDGES = 2 * THRESHOLDS[0], *THRESHOLDS, 0
TYPICAL = {
    level: ((sqrt(most) + sqrt(least)) / 2) ** 2
    for level, (most, least) in zip(LEVELS, pairwise(_EDGES), strict=True)
}


def losing(loss, deals):
    return [Play(10, 10 * TYPICAL.get(loss, loss))] * deals


def levels_shown(deals):
    return [level for level, _ in groupby(each.level for each in estimates(deals))]


def test_the_thresholds_were_calibrated_for_todays_bots_and_coach():
    assert play_and_verdicts() == CALIBRATED_FOR, "Run: python -m scripts.calibrate_level"


@pytest.mark.parametrize("level", LEVELS)
def test_there_is_a_level_once_there_are_enough_deals(level):
    assert estimates(losing(level, FEWEST_DEALS - 1)) == []
    assert deals_needed(losing(level, FEWEST_DEALS - 3)) == 3
    (first,) = estimates(losing(level, FEWEST_DEALS))
    assert (first.level, first.rating) == (level, pytest.approx(LEVELS.index(level) + 0.5))


def test_deals_with_few_decisions_or_none_do_not_make_up_the_number():
    assert deals_needed([Play(0, 0)] * 30) == FEWEST_DEALS
    thin = [Play(1, 0)] * FEWEST_DEALS
    assert estimates(thin) == []
    assert deals_needed(thin) > FEWEST_DEALS / 2


def test_the_rating_rises_as_the_loss_falls_and_stays_on_its_scale():
    assert [rating_of(each) for each in (1000, *THRESHOLDS, 0)] == pytest.approx(range(6))


def test_a_blunder_is_capped_and_a_doubled_deal_weighs_no_more():
    assert Play.of([30, 0], doubled=False) == Play.of([300, 0], doubled=False)
    assert Play.of([4, 0], doubled=True) == Play.of([2, 0], doubled=False) == (2, 2)


def test_play_that_wavers_around_a_threshold_keeps_its_level():
    above, below = (losing(THRESHOLDS[2] * share, RECENT_DEALS) for share in (1.05, 0.95))
    assert (levels_shown(above), levels_shown(below)) == (["medium"], ["hard"])
    assert levels_shown((above + below) * 3) == ["medium"]
    assert levels_shown((below + above) * 3) == ["hard"]


def test_the_level_follows_the_recent_deals_and_its_bar_fills_on_the_way():
    deals = losing("easy", 100) + losing("hard", RECENT_DEALS)
    assert levels_shown(deals) == ["easy", "medium", "hard"]
    for _, held in groupby(estimates(deals), lambda each: each.level):
        bar = [round(each.progress, 6) for each in held]
        assert bar == sorted(bar)
        assert 0 <= bar[0] < bar[-1] <= 1


def test_a_step_up_is_marked_in_one_match_and_not_when_a_level_is_won_back():
    def marked(deals):
        matches = range(0, len(deals), 5)
        return sum(is_step_up(estimates(deals[: first + 5]), first) for first in matches)

    assert marked(losing("hard", 60)) == marked(losing("hard", 40) + losing("easy", 60)) == 0
    assert marked(losing("easy", 40) + losing("medium", 80)) == 1
    lapse = losing("medium", 40) + losing("beginner", 20) + losing("medium", 60)
    assert levels_shown(lapse) == ["medium", "easy", "medium"]
    assert marked(lapse) == 0


def play_in(record):
    (deal,) = deals_of([record], "Anna")
    return judge_deal(deal).play


def test_a_blunder_costs_the_same_whether_it_stands_or_is_withdrawn():
    played = play_in(with_lines("0: take", "0: discard 4H"))
    assert play_in(with_lines("0: take", "0: warning discard 4H", "0: discard 2S")) == played
    assert play_in(with_lines("0: take", "0: discard 4H", "0: take back")) == played
    hinted = play_in(with_lines("0: take", "0: hint", "0: discard 4H"))
    assert (hinted.decisions, played.decisions) == (1, 2)
    assert played.loss > hinted.loss + 2


def test_practice_and_unrated_matches_count_for_nothing():
    record = with_lines("0: take", "0: discard 4H")
    practice = str(record).replace("Player 0", "Practice: totals 5 0, wins 1 0\nPlayer 0")
    others = [replace(record, unrated=why) for why in Unrated]
    for text in (practice.replace("Totals: 0 0", ""), *map(str, others)):
        assert play_in(Record.parse(text)) == (0, 0)


def test_a_review_gives_the_level_of_a_bots_deals():
    run = Run("easy", "easy", f"gin:target=none,deals={FEWEST_DEALS}", 2)
    (first, _), *_, (match, seat) = islice(run.matches(), FEWEST_DEALS)
    names = "Anna", "Béla"
    assert coach.review(Record(match, names), names[seat]).level in ("beginner", "easy")
    report = coach.review(Record(first, names), names[seat])
    assert (report.level, report.deals_needed) == (None, FEWEST_DEALS - 1)
