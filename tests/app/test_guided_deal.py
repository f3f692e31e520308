"""Tests that the guided deal's cards bear out what the page says about them."""

from ginromi.app.lessons.guided_deal import guided_deal

DEALS = guided_deal().frames, *guided_deal().endings
KNOCK, UNDERCUT, ACE = ([frame["deal"] for frame in deal] for deal in DEALS)


def laid_off(showdown):
    return {card for each in showdown["lay_offs"] for card in each["cards"]}


def test_the_first_deal_is_won_by_a_knock_with_a_lay_off_and_a_card_set_aside():
    showdown = KNOCK[-1]["showdown"]
    assert (showdown["outcome"], showdown["points"]) == ("knock", [25, -10])
    assert (laid_off(showdown), [*showdown["set_aside"]]) == ({"KD"}, ["4D"])


def test_the_late_knock_is_undercut_only_through_the_lay_offs():
    showdown = UNDERCUT[-1]["showdown"]
    assert UNDERCUT[1]["stock_count"] < 15
    assert (showdown["outcome"], showdown["points"]) == ("undercut", [0, 29])
    assert laid_off(showdown) == {"TH", "6C"}


def test_under_the_ace_one_point_cannot_knock_and_romi_allows_no_lay_off():
    with_one = next(each for each in ACE[1]["choices"] if each["card"] == "6D")
    assert ([*with_one["leaves"]["loose"]], with_one["leaves"]["deadwood"]) == (["AS"], 1)
    assert not any(each["knocks"] for each in ACE[1]["choices"])
    showdown = ACE[-1]["showdown"]
    assert (showdown["outcome"], showdown["points"]) == ("gin", [25, -30])
    assert "4H" in showdown["hands"][1]["loose"]
