import pytest

from ginromi import Deal, IllegalMoveError, Match, Rules, Standing
from tests.positions import after, before_big_gin, played_match, stacked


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
        ("gin:next_dealer=winner", [(0, (5, 0)), (0, (5, 0)), VOID], 0),
        ("gin:next_dealer=winner", [(1, (0, 5))], 1),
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


def lines(sheet):
    return [(each.seat, each.reason, each.points) for each in sheet.bonuses]


def test_the_bonuses_of_a_classic_match_come_only_at_its_end():
    rows = [(0, (12, 0)), (0, (39, 0)), VOID, (1, (0, 26)), (0, (55, 0))]
    running, over = standing("classic", *rows[:-1]), standing("classic", *rows)
    assert (running.winner, running.final_totals) == (None, (51, 26))
    assert (over.totals, over.final_totals) == ((106, 26), (281, 51))
    assert lines(over) == [(0, "game_bonus", 100), (0, "box_bonus", 75), (1, "box_bonus", 25)]


def test_the_deals_won_tell_standings_apart():
    assert len({Standing("gin", wins=(wins, 0)) for wins in (1, 1, 2)}) == 2


def test_bonuses_do_not_decide_who_wins():
    over = standing("classic:game_bonus=0", *[(1, (0, 20))] * 4, (0, (100, 0)))
    assert (over.winner, over.final_totals) == (0, (125, 180))


def test_an_undercut_that_ends_the_match_gives_the_defender_its_bonuses():
    rules = Rules.parse("classic:target=25")
    hands = "AS 2S 3S 4H 4D 4C 9C TC JC 5D", "4S 5S 6S 6C 7C 8C QC KC AH AD"
    match = after(Match(rules).with_deal(stacked(*hands, "7H", "9D", rules)), "pass", "pass")
    match = after(match, "draw", "knock 9D")
    assert (match.deal.result.outcome, match.result.winner) == ("undercut", 1)
    assert lines(match.standing) == [
        (1, "game_bonus", 100),
        (1, "shutout_bonus", 100),
        (1, "box_bonus", 25),
    ]
    assert match.standing.final_totals == (0, 28 + 225)


def test_a_resignation_earns_no_bonus():
    match = after(
        Match(Rules.parse("classic")).with_deal(before_big_gin("classic")), "take", "gin AS"
    )
    assert match.resign(1).standing.final_totals == (46, 0)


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
    assert match.next_deal().view(1).match == Standing(Rules(), (25, -32), 1, dealer=1, wins=(1, 0))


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


def test_a_standing_takes_the_text_of_its_rules():
    assert Standing("classic").after(1, 0, (100, 0)).final_totals == (325, 0)
