"""No level passes up a knock that wins the match, or makes one that loses it."""

from functools import cache

import pytest

from ginromi import Deal, Rules, Standing, bots, deadwood
from ginromi.game.seats import by_seat
from tests.positions import after, stacked

OTHER = "6H 8H 2H QC 7D 7S JD 8S 6C 2D"
ONE_LOOSE = "3C 4C 5C 9H TH JH KC KD KS AD"
ONE_SHORT = "3C 4C 5C 9H TH JH KC KD KS QH"


def drew(hand, card, rules):
    return after(stacked(hand, OTHER, "9S", card, Rules.parse(rules)), "pass", "pass", "draw")


def finish_turn(name, deal, totals, deals=3, seed=1):
    """Return the standing after the mover's turn, or `None` if the deal goes on."""
    seat, bot = deal.turn, bots.create(name, seed)
    standing = Standing(deal.rules, by_seat(seat, *totals), deals, deal.dealer)
    while deal.result is None and deal.turn == seat:
        move = bot.choose(deal.view(seat, standing))
        deal = deal.play(move)
        if move.action == "draw":
            return None
    result = deal.result
    return result and result.winner is not None and standing.after(0, result.winner, result.points)


@cache
def early_knocks(rules):
    """Find seeded turns with a knock of little deadwood, while the opponent's is still high."""
    found, bot = [], bots.create("simple", 1)
    for seed in range(2000):
        deal = Deal.shuffled(Rules.parse(rules), seed)
        while deal.result is None and len(deal.stock) > 25:
            before, deal = deal, deal.play(bot.choose(deal.view(deal.turn)))
            if deal.result and 0 < deadwood(deal.hands[before.turn]) <= 4:
                found.append(before)
        if len(found) == 10:
            return found
    raise AssertionError("too few early knocks")


@pytest.mark.parametrize("name", bots.LEVELS)
@pytest.mark.parametrize(
    ("rules", "totals"),
    [
        ("gin", (99, 0)),
        ("classic", (99, 99)),
        ("romi:knock_limit=10,gin_bonus=200", (75, -40)),
        ("gin:target=none,deals=4", (0, 0)),
    ],
)
def test_a_knock_that_wins_the_match_is_made(name, rules, totals):
    assert finish_turn(name, drew(ONE_LOOSE, "QS", rules), totals).winner == 0
    for seed, deal in enumerate(early_knocks(rules)):
        assert finish_turn(name, deal, totals, seed=seed), deal


@pytest.mark.parametrize("name", bots.LEVELS)
def test_a_discard_is_taken_to_win_the_match(name):
    deal = stacked(ONE_LOOSE.replace("AD", "QS"), OTHER, "AD", rules=Rules.preset("gin"))
    assert finish_turn(name, deal, (99, 0)).winner == 0


@pytest.mark.parametrize("name", bots.LEVELS)
@pytest.mark.parametrize("rules", ["romi:deals=4,knock_limit=10", "classic:target=none,deals=4"])
def test_the_last_deal_is_not_ended_too_far_behind(name, rules):
    gin = drew(ONE_SHORT, "AS", rules)
    for seed, deal in enumerate((gin, *early_knocks(rules))):
        assert not finish_turn(name, deal, (-60, 70), seed=seed), deal
    assert finish_turn(name, gin, (-60, 70), deals=1)


@pytest.mark.parametrize("name", bots.LEVELS)
def test_a_big_gin_counts_for_its_own_bonus_and_is_never_given_up(name):
    rules = "classic:target=none,deals=4,big_gin_bonus=200"
    assert not finish_turn(name, drew(ONE_SHORT, "AS", rules), (0, 150))
    assert finish_turn(name, drew(ONE_SHORT, "KH", rules), (0, 150)).winner == 0
    assert finish_turn(name, drew(ONE_SHORT, "KH", rules), (0, 900)).winner == 1


def test_it_holds_only_in_a_match():
    deal = drew(ONE_LOOSE, "QS", "gin")
    assert finish_turn("easy", deal, (99, 0)).winner == 0
    assert bots.create("expert", 1, rollouts=0).choose(deal.view(0)).action == "discard"
