"""The house rules that books give, with their worked scores."""

import pytest

from ginromi import GinromiError, Match, Player, Record, Rules, Standing, settle
from ginromi.game.rules import OPTIONS, has_effect
from tests.positions import after, before_big_gin, played_match

KNOCKER, DEFENDER = "3C 4C 5C 9H TH JH KC KD KS AD", "2S 3S 4S 6D 7D 8D 9S 5H 2D 4H"
BOXES = "classic:gin_boxes=2,undercut_boxes=1"


def test_under_an_ace_the_limit_may_be_one():
    assert settle("oklahoma:ace_limit=1", "AH", KNOCKER, DEFENDER).points == (19, 0)
    with pytest.raises(GinromiError):
        settle("oklahoma", "AH", KNOCKER, DEFENDER)
    assert [Rules(ace_limit=1).limit_for(card) for card in ("AH", "2H", "KH")] == [1, 2, 10]
    assert Rules(ace_limit=1, knock_limit=0).limit_for("AH") == 0


def test_extra_boxes_are_paid_at_the_end_for_gins_and_undercuts():
    standing = Standing(BOXES).after(1, 0, (12, 0)).after(0, 0, (39, 0), outcome="gin")
    standing = standing.after(1, 1, (0, 26), outcome="undercut")
    assert standing.final_totals == (51, 26)
    standing = standing.after(0, 0, (55, 0), outcome="gin")
    assert (standing.totals, standing.final_totals) == ((106, 26), (381, 76))
    extra = [
        (it.seat, it.count, it.points) for it in standing.bonuses if it.reason == "extra_boxes"
    ]
    assert extra == [(0, 4, 100), (1, 1, 25)]
    with pytest.raises(GinromiError, match='not by "void"'):
        standing.after(0, 0, (1, 0), outcome="void")


def test_a_big_gin_earns_the_boxes_of_a_gin():
    deal = before_big_gin(f"{BOXES},deals=1")
    match = after(Match(deal.rules).with_deal(deal), "take", "knock AS")
    assert match.standing.final_totals == (46 + 100 + 100 + 3 * 25, 0)


def test_a_record_keeps_them_and_the_winner_deals():
    rules = f"{BOXES},knock_limit=upcard,ace_limit=1,next_dealer=winner"
    match = played_match(Rules.parse(rules), 3)
    assert Record.parse(str(Record(match, (Player("A"), Player("B"))))).match == match
    scored = [deal for deal in match.deals if deal.result.winner is not None]
    assert [deal.dealer for deal in scored[1:]] == [deal.result.winner for deal in scored[:-1]]


@pytest.mark.parametrize(
    ("rules", "moot"),
    [
        ("romi", "gin_boxes undercut_boxes"),
        ("classic", "ace_limit set_aside"),
        ("classic:knock_limit=0", "ace_limit set_aside knock_bonus undercut_bonus undercut_boxes"),
        (
            "romi:target=none,deals=none,box_bonus=5",
            "game_bonus box_bonus shutout_bonus gin_boxes undercut_boxes",
        ),
    ],
)
def test_which_options_have_no_effect(rules, moot):
    assert [name for name in OPTIONS if not has_effect(Rules.parse(rules), name)] == moot.split()
