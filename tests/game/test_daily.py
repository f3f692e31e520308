import json
from datetime import date

import pytest

from ginromi import Deal, IllegalMoveError, Match, Rules
from ginromi.game.daily import daily_rules, daily_seed
from tests.positions import CASES

PUBLISHED = json.loads((CASES / "daily-deals.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", PUBLISHED, ids=lambda case: case["date"])
@pytest.mark.parametrize("preset", ["romi", "classic"])
def test_a_dates_deal_never_changes(case, preset):
    day = date.fromisoformat(case["date"])
    deal = Match(Rules.preset(preset), daily=day).next_deal().deal
    assert (str(deal.deck), deal.dealer) == (case["deck"], case["dealer"])
    assert [str(daily_seed(day, seat)) for seat in (0, 1)] == case["seeds"]


def test_a_daily_deal_takes_no_other_deck():
    with pytest.raises(IllegalMoveError, match="not the daily deal of 2026-12-31"):
        Match(daily=date(2026, 12, 31)).with_deal(Deal.shuffled(seed=1))


@pytest.mark.parametrize(
    ("chosen", "played"),
    [
        ("romi:deals=1,target=50", "romi"),
        ("romi:next_dealer=winner,ace_limit=1", "romi:ace_limit=1"),
        ("classic:box_bonus=20", "classic"),
        ("oklahoma:target=none,gin_bonus=20", "oklahoma:gin_bonus=20"),
    ],
)
def test_only_the_rules_of_a_single_deal_count(chosen, played):
    assert str(daily_rules(Rules.parse(chosen))) == played
