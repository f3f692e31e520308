import pytest

import ginromi
from tests.positions import after, cases


def named(name):
    return pytest.mark.parametrize("case", cases(name), ids=lambda case: case["name"])


@named("settlements")
@pytest.mark.parametrize("preset", ["romi", "gin", "oklahoma"])
def test_settlement(case, preset):
    rules, expected = ginromi.Rules.preset(preset), case[preset]
    cards = {key: case[key] for key in ("upcard", "knocker", "defender", "melds")}
    if expected["outcome"] == "illegal":
        with pytest.raises(ginromi.IllegalMoveError, match="limit"):
            ginromi.settle(rules, **cards)
    else:
        settled = ginromi.settle(rules, **cards)
        assert {"outcome": settled.outcome, "points": list(settled.points)} == expected


@named("deals")
def test_deal(case):
    deal = ginromi.Deal.from_deck(case["deck"], ginromi.Rules.preset(case["rules"]), case["dealer"])
    deal = after(deal, *case["moves"])
    if "outcome" in case:
        assert (deal.result.outcome, list(deal.result.points)) == (case["outcome"], case["points"])
    else:
        assert deal.result is None
        assert deal.turn == case["turn"]
        assert sorted(map(str, deal.legal_moves())) == case["legal"]
