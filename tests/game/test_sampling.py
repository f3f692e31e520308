"""`View.unseen` and `View.sample`, and the views of a match's earlier moves."""

from collections import Counter

import pytest
from hypothesis import given, settings

from ginromi import Deal, GinromiError, Match, Rules
from tests.positions import after, any_rules, before_big_gin, played_match, seeds, stacked, wander

MINE, THEIRS = "AS 2S 3S 4H 4D 9C TC 5D 8S KH", "6H 7H 9H KC KD 2C 3D JS 4S QD"
MOVES = "pass", "take", "discard QD", "draw", "discard KH", "draw", "discard JS"


def check_sample(view, seed):
    sample = view.sample(seed)
    assert sample.view(view.seat, view.match) == view
    moves = [event.move for event in sample.history]
    replayed = after(Deal.from_deck(sample.deck, view.rules, view.dealer), *moves)
    assert (replayed, replayed.view(1 - view.seat)) == (sample, sample.view(1 - view.seat))
    return sample


@settings(max_examples=30)
@given(any_rules(), seeds)
def test_a_sample_shows_the_same_view_and_its_deck_replays_its_history(rules, seed):
    for deal in wander(Deal.shuffled(rules, seed), seed):
        for seat in 0, 1:
            view = deal.view(seat)
            sample = check_sample(view, seed)
            assert {*deal.stock, *sample.stock} <= {*view.unseen}
            assert {*view.unseen} <= {*deal.stock, *deal.hands[1 - seat]}
    assert [*wander(deal.view(0).sample(), seed)][-1].result


def test_a_sample_of_a_big_gin_has_all_eleven_cards():
    deal = after(before_big_gin("classic"), "take", "knock AS")
    assert check_sample(deal.view(1), 1).hands == deal.hands


def test_a_card_that_was_taken_stays_and_any_unseen_one_is_as_likely_in_the_hand():
    view = after(stacked(MINE, THEIRS, "8H"), *MOVES).view(0)
    assert (len(view.unseen), "8H" in map(str, view.unseen)) == (52 - 10 - 3 - 1, False)
    samples = [view.sample(seed) for seed in range(2000)]
    held = Counter(card for sample in samples for card in sample.hands[1])
    assert held.pop(view.upcard) == 2000
    assert held.keys() == {*view.unseen} == {sample.stock[0] for sample in samples}
    # Each is expected 474 times, with a standard deviation of 19.
    assert 400 < min(held.values()) <= max(held.values()) < 550
    assert all([*wander(sample, 1)][-1].result for sample in samples[:5])


def test_a_sample_depends_on_the_view_and_the_seed_alone():
    other = "2H 3H 5H 5C 6C 7C TD JS 9S QD"
    one, another = (after(stacked(MINE, each, "8H", "AH"), *MOVES) for each in (THEIRS, other))
    assert one.hands != another.hands
    assert one.view(0).sample(7) == another.view(0).sample(7) != one.view(0).sample(8)
    assert one.view(0).sample() != one.view(0).sample()


def test_a_match_gives_back_the_view_before_any_of_its_moves():
    whole = played_match(Rules.parse("classic:deals=3,gin_boxes=1"), 1)
    match = Match(whole.rules)
    for number, deal in enumerate(whole.deals, 1):
        match = match.next_deal(1)
        for move, event in enumerate(deal.history, 1):
            view = match.view(match.turn)
            assert whole.view_before(number, move) == match.view_before(number, move) == view
            match = match.play(event.move)
    assert whole.view_before(2, 1, alone=True).match is None
    for deal, move in (
        (0, 1),
        (len(whole.deals) + 1, 1),
        (1, 0),
        (1, len(whole.deals[0].history) + 1),
    ):
        with pytest.raises(GinromiError, match=r"no deal|has \d+ moves"):
            whole.view_before(deal, move)
