import pytest
from hypothesis import given, settings

from ginromi import Deal, IllegalMoveError, Match
from tests.positions import after, any_rules, seeds, wander


@settings(max_examples=40)
@given(any_rules(), seeds)
def test_taking_back_gives_the_very_position_before_the_seats_last_move(rules, seed):
    positions = list(wander(Deal.shuffled(rules, seed), seed))
    by_moves = {len(each.history): each for each in [Deal.shuffled(rules, seed), *positions]}
    for deal in positions:
        for seat in 0, 1:
            own = [at for at, event in enumerate(deal.history) if event.seat == seat]
            if deal.result or not own or deal.history[own[-1]].move.action == "draw":
                with pytest.raises(IllegalMoveError, match="goes back"):
                    deal.take_back(seat)
            else:
                earlier, wanted = deal.take_back(seat), by_moves[own[-1]]
                assert earlier == wanted
                assert [earlier.view(0), earlier.view(1)] == [wanted.view(0), wanted.view(1)]


def test_a_take_of_the_last_offer_goes_back_to_that_offer():
    deal = after(Deal.shuffled("romi", seed=1), "pass", "pass")
    while deal.phase != "last_offer":
        deal = deal.play("draw")
        deal = deal.play(deal.legal_moves()[0])
    assert deal.play("take").take_back(deal.turn) == deal


def test_nothing_goes_back_in_a_match_that_was_resigned():
    match = Match().next_deal(seed=1)
    with pytest.raises(IllegalMoveError, match="the match is over"):
        match.play("pass").resign(0).take_back(match.turn)
