import pytest

from ginromi import Deal, IllegalMoveError, Match, Rules, Standing
from tests.positions import after, played_match, stacked


def standing(rules, *rows):
    sheet = Standing(Rules.parse(rules), dealer=1)
    for winner, points in rows:
        sheet = sheet.after(sheet.dealer, winner, points)
    return sheet


VOID = None, (0, 0)


@pytest.mark.parametrize(
    ("rules", "rows", "dealer"),
    [
        ("romi", [(0, (25, -3))], 1),
        ("romi", [(1, (-3, 25))], 0),
        ("romi", [(1, (-3, 25)), VOID], 0),
        ("romi:undercut_bonus=0", [(1, (0, 0))], 0),
        ("gin", [(0, (5, 0))], 0),
        ("gin", [(0, (5, 0)), (0, (5, 0))], 1),
        ("gin", [VOID], 1),
    ],
)
def test_the_next_dealer(rules, rows, dealer):
    assert standing(rules, *rows).dealer == dealer


@pytest.mark.parametrize(
    ("rules", "rows", "winner"),
    [
        ("romi:target=50", [(0, (25, -3)), (0, (24, -3))], None),
        ("romi:target=50", [(0, (25, -3)), (0, (25, -3))], 0),
        ("romi:deals=2", [(0, (25, -60)), VOID], None),
        ("romi:deals=2", [(0, (25, -40)), (1, (-30, 25))], 0),
        ("romi:deals=2", [(0, (25, -5)), (1, (-5, 25))], None),
        ("romi:deals=2", [(0, (25, -5)), (1, (-5, 25)), (1, (-1, 25))], 1),
        ("romi:deals=none,target=none", [(0, (25, -5))] * 50, None),
    ],
)
def test_the_end_of_a_match(rules, rows, winner):
    assert standing(rules, *rows).winner == winner


def test_a_whole_match_adds_up_and_the_loser_deals():
    match = played_match(Rules(), seed=1)
    points = [deal.result.points for deal in match.deals]
    assert match.standing.totals == tuple(map(sum, zip(*points, strict=True)))
    assert match.standing.totals[match.result.winner] >= 100
    for previous, deal in zip(match.deals, match.deals[1:], strict=False):
        assert deal.dealer != previous.result.winner
    assert len({deal.deck for deal in match.deals}) == len(match.deals)
    with pytest.raises(IllegalMoveError, match="the match is over"):
        match.next_deal()


def test_a_view_holds_the_standing_before_the_deal():
    deal = stacked("AS 2S 3S 4H 4D 4C 9C TC JC 5D", "6H 8H TH KC KD KS KH 8S 4S 2D", "7H")
    match = after(Match().with_deal(deal), "take", "knock 7H")
    assert match.view(0).match.totals == (0, 0)
    assert match.next_deal().view(1).match == Standing(Rules(), (25, -32), deals=1, dealer=1)


def test_a_concession_leaves_the_running_deal_unscored():
    match = played_match(Rules(), seed=1, moves=5)
    resigned, forfeited = match.resign(1), match.forfeit(0, "timed\nout\x1b")
    assert (resigned.result.winner, resigned.result.ending) == (0, "resignation")
    assert (forfeited.result.winner, forfeited.result.reason) == (1, "timed out")
    assert resigned.standing.totals == (0, 0)
    with pytest.raises(IllegalMoveError, match="the match is over"):
        resigned.play(match.deal.legal_moves()[0])


def test_a_deal_must_fit_the_match():
    with pytest.raises(IllegalMoveError, match="not finished"):
        Match().next_deal().next_deal()
    with pytest.raises(IllegalMoveError, match="rules"):
        Match().with_deal(Deal.shuffled(Rules.preset("gin")))
    by_lot = Deal.shuffled(seed=1).dealer
    with pytest.raises(IllegalMoveError, match=f"seat {by_lot} should deal"):
        Match().with_deal(Deal.shuffled(seed=1, dealer=1 - by_lot))
    with pytest.raises(IllegalMoveError, match="no cards have been dealt"):
        Match().play("pass")
