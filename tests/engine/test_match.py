"""The engine follows a match as the rules do, and the network plays for it."""

from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ginromi import Deal, Rules, Standing
from ginromi.engine import Analysis, is_knock
from ginromi.engine.kernels.blanks import blank_matches
from ginromi.engine.kernels.jit import kernel
from ginromi.engine.kernels.network.equity import dealers_chance
from ginromi.engine.kernels.network.weights import network_of
from ginromi.engine.kernels.rules.standing import carry_over
from ginromi.engine.network import weights
from ginromi.engine.position import NOBODY
from ginromi.game.seats import by_seat
from tests.positions import after, any_rules, stacked, wander

OTHER = "6H 8H 2H QC 7D 7S JD 8S 6C 2D"
RESULTS = st.tuples(st.sampled_from([0, 1, None]), st.sampled_from([0, 25, 50]), st.booleans())


@given(any_rules(), st.lists(RESULTS, max_size=8))
def test_the_standing_is_carried_over_as_the_rules_do(rules, results):
    boards, standing = blank_matches([rules] * 2), Standing(rules, dealer=0)
    for winner, won, debit in results:
        points = (0, 0) if winner is None else by_seat(winner, won, -25 * debit)
        boards[1] = boards[0]
        boards[1].winner, boards[1].points = NOBODY if winner is None else winner, points
        ended = carry_over(boards[1], boards[0])
        standing = standing.after(standing.dealer, winner, points)
        assert (tuple(boards[0].totals), boards[0].dealer) == (standing.totals, standing.dealer)
        assert ended == (NOBODY if standing.winner is None else standing.winner)
        if ended != NOBODY:
            break


@kernel
def compiled_chance(equity, deals, dealer, other, left):
    return dealers_chance(equity, deals[0], dealer, other, left)


def chance(rules, dealer, other, left=0):
    equity = network_of(weights.shipped()).equity
    return compiled_chance(equity, blank_matches([Rules.parse(rules)]), dealer, other, left)


@pytest.mark.parametrize("rules", ["romi", "gin", "oklahoma", "classic"])
def test_the_equity_is_even_at_a_tie_and_grows_with_the_lead(rules):
    left = 15 if rules == "romi" else 0
    assert [chance(rules, each, each, left) for each in (0, 50, 90)] == pytest.approx(
        [0.5] * 3, abs=0.05
    )
    assert all(a < b for a, b in pairwise(chance(rules, n, 50, left) for n in range(0, 100, 10)))


def test_a_lead_is_worth_more_the_nearer_the_end():
    by_deals = [chance("gin:target=none", 40, 0, left) for left in (20, 5, 1)]
    by_target = [chance(f"gin:target={target}", 40, 0) for target in (300, 100, 50)]
    assert 0.5 < by_deals[0] < by_deals[1] < 0.9 < by_deals[2]
    assert 0.5 < by_target[0] < by_target[1] < by_target[2]


def one_loose(rules, totals, deals=0):
    deal = stacked("3C 4C 5C 9H TH JH KC KD KS AD", OTHER, "9S", "QS", Rules.parse(rules))
    standing = Standing(deal.rules, totals, deals, deal.dealer)
    return Analysis(after(deal, "pass", "pass", "draw").view(0, standing), for_the_match=True)


def test_the_network_itself_knocks_more_where_that_would_win_the_match():
    rules, knocks = Rules.preset("gin"), Counter()
    for seed in range(60):
        *_, deal, _ = wander(Deal.shuffled(rules, seed), seed)
        for totals in ((0, 0), (99, 0)):
            view = deal.view(deal.turn, Standing(rules, by_seat(deal.turn, *totals)))
            knocks[totals] += is_knock(next(iter(Analysis(view, for_the_match=True).policy())))
    assert knocks[99, 0] > knocks[0, 0] + 5


def test_points_past_the_end_of_the_match_are_worth_next_to_nothing():
    near, far = one_loose("gin", (99, 90)), one_loose("gin:target=none", (99, 90))
    knock = [next(filter(is_knock, far.policy()))]
    spreads = [np.std(each.roll_out(knock, 30)[0].mine) for each in (near, far)]
    assert spreads[0] < 1 < 5 < spreads[1]
    assert near.match_effect() > 5 > far.match_effect() == 0


@pytest.mark.parametrize("rules", ["romi:target=none,deals=none", "gin:target=5000,deals=500"])
def test_with_no_end_in_sight_the_standing_changes_nothing(rules):
    for deal in list(wander(Deal.shuffled(Rules.parse(rules), 1), 1))[:12]:
        view = deal.view(deal.turn, Standing(deal.rules, (900, -300), 40, deal.dealer))
        assert Analysis(view, for_the_match=True).policy() == Analysis(view).policy()
