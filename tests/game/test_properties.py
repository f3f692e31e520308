import pickle
import pickletools
import random

from hypothesis import given, settings

from ginromi import Deal, IllegalMoveError, bots
from ginromi.game.cards import DECK
from ginromi.game.moves import DISCARDS, DRAW, KNOCKS, PASS, TAKE
from tests.positions import after, any_rules, seeds, wander

EVERY_MOVE = [TAKE, DRAW, PASS, *DISCARDS.values(), *KNOCKS.values()]


@given(any_rules(), seeds)
def test_52_cards_are_conserved_and_the_last_two_stay_down(rules, seed):
    for deal in wander(Deal.shuffled(rules, seed), seed):
        assert sorted([*deal.hands[0], *deal.hands[1], *deal.discards, *deal.stock]) == list(DECK)
        assert len(deal.stock) >= 2
        assert len(deal.hands[1 - deal.turn]) == 10


@given(any_rules(), seeds)
def test_every_deal_ends_even_if_both_players_stall(rules, seed):
    deal, chance = Deal.shuffled(rules, seed), random.Random(seed)
    # 29 draws, each followed by at most 30 turns without one, at two moves a turn.
    for _ in range(2 + 2 * 30 * 31):
        moves = [move for move in deal.legal_moves() if move.action != "knock"]
        deal = deal.play(TAKE if TAKE in moves and chance.random() < 0.9 else chance.choice(moves))
        if deal.result:
            break
    assert deal.result.outcome == "void"
    assert deal.legal_moves() == ()


@settings(max_examples=30)
@given(any_rules(), seeds)
def test_listed_moves_and_accepted_moves_are_the_same(rules, seed):
    for deal in wander(Deal.shuffled(rules, seed), seed):
        accepted = []
        for move in EVERY_MOVE:
            try:
                deal.play(str(move))
            except IllegalMoveError:
                continue
            accepted.append(move)
        assert accepted == list(deal.legal_moves()) == list(deal.view(deal.turn).legal_moves())
        assert deal.view(1 - deal.turn).legal_moves() == ()


@given(any_rules(), seeds)
def test_a_view_and_a_bots_move_do_not_change_when_hidden_cards_are_reshuffled(rules, seed):
    chance = random.Random(seed)
    deal = chance.choice(list(wander(Deal.shuffled(rules, seed), seed))[:-1])
    for seat in (0, 1):
        shown = {deal.upcard, *(event.card for event in deal.history if event.move != DRAW)}
        hidden = [card for card in (*deal.hands[1 - seat], *deal.stock) if card not in shown]
        swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
        twin = Deal.from_deck([swap.get(card, card) for card in deal.deck], rules, deal.dealer)
        twin = after(twin, *(event.move for event in deal.history))
        assert twin.view(seat) == deal.view(seat)
        # Equality could skip a field; a pickle holds everything that the view can reach.
        assert not {str(card) for card in hidden} & pickled_strings(deal.view(seat))
        if seat == deal.turn:
            # A short search reads all that a long one does.
            for name in (*(each for each in bots.NAMES if each != "expert"), "expert:rollouts=100"):
                moves = {bots.create(name, seed=1).choose(each.view(seat)) for each in (deal, twin)}
                assert len(moves) == 1


def pickled_strings(value):
    return {arg for _, arg, _ in pickletools.genops(pickle.dumps(value)) if isinstance(arg, str)}


@settings(max_examples=20)
@given(any_rules(), seeds)
def test_positions_survive_pickling_and_can_be_hashed(rules, seed):
    *_, deal = wander(Deal.shuffled(rules, seed), seed)
    assert {pickle.loads(pickle.dumps(deal))} == {deal}
    assert pickle.loads(pickle.dumps(deal)).view(0) == deal.view(0)
