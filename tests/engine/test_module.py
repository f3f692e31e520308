"""The committed module is its source: it follows the rules, and computes what Numba does."""

import random
from array import array
from collections import Counter

import numpy as np
import pytest
import wasmtime
from hypothesis import given, settings

from ginromi import Deal, Standing
from ginromi.engine import Analysis
from ginromi.engine.convert import NUMBER, from_deal, from_view, set_standing
from ginromi.engine.kernels import rollouts
from ginromi.engine.kernels.blanks import as_array
from ginromi.engine.kernels.jit import kernel
from ginromi.engine.kernels.network.weights import network_of
from ginromi.engine.module import calls
from ginromi.engine.module.host import MODULE
from ginromi.engine.network import weights
from ginromi.engine.position import Turn
from ginromi.engine.search.horizon import TO_THE_END
from ginromi.game.masks import mask_of
from ginromi.game.melds import makes_meld
from ginromi.game.moves import DRAW, TAKE
from ginromi.game.view import deadwood_by_discard
from scripts.engine.source import stamp
from tests.engine.networks import of_width, saved
from tests.game.test_reference import knocks_in, with_eleven_melded
from tests.positions import any_rules, seeds, wander


def test_the_module_was_built_from_the_source_as_it_is():
    assert MODULE.read_bytes().endswith(stamp()), "The module is stale. Run: make engine"


def test_the_module_names_no_file_so_that_any_checkout_builds_the_same_bytes():
    assert b".py" not in MODULE.read_bytes()


def test_the_module_needs_nothing_from_its_host_and_no_instruction_whose_result_may_vary():
    config = wasmtime.Config()
    config.wasm_relaxed_simd = config.wasm_threads = False
    assert wasmtime.Module(wasmtime.Engine(config), MODULE.read_bytes()).imports == []


def rollouts_move(view):
    """Give the network's best move among those that a rollout does not prune."""
    left = deadwood_by_discard(view)
    offered = None if view.phase == "discard" else view.discards[-1]
    is_loose_and_high = offered and offered.value >= 7 and not makes_meld(offered, view.hand)
    if is_loose_and_high and min(left.values()) > view.knock_limit:
        return None
    others = sorted(left.keys() - {offered}, key=lambda card: (left[card], card))
    kept = [*others[:7], offered] if offered else others[:8]
    return next(move for move in Analysis(view).policy() if move is None or move.card in kept)


def played_by_the_rules(deal):
    while not deal.result:
        move = rollouts_move(deal.view(deal.turn))
        if deal.phase != "discard":
            deal = deal.play(TAKE if move else deal.legal_moves()[-1])
        deal = deal.play(move) if move else deal
        deal = deal.play(DRAW) if deal.phase == "first_draw" else deal
    return deal.result.points[0] - deal.result.points[1]


@settings(max_examples=120)
@given(any_rules(), seeds)
def test_it_plays_a_deal_out_as_the_rules_do_under_any_options(rules, seed):
    *deals, _ = wander(Deal.shuffled(rules, seed), seed)
    # A rollout never begins between a take and its discard, or before a forced draw.
    deals = [each for each in deals if each.phase not in ("first_draw", "discard")]
    deals = [deals[0], deals[-1]]
    positions = list(map(from_deal, deals))
    for deal, position in zip(deals, positions, strict=True):
        position.deck[:] = [NUMBER[card] for card in deal.deck]
    assert calls.evaluate(weights.shipped(), positions, TO_THE_END) == list(
        map(played_by_the_rules, deals)
    )


def test_it_settles_every_knock_as_the_rules_do_under_any_options():
    outcomes = Counter()

    @settings(max_examples=120)
    @given(any_rules(), seeds)
    def check(rules, seed):
        wandered = wander(Deal.shuffled(rules, seed), seed)
        for deal in (*wandered, with_eleven_melded(random.Random(seed), rules)):
            if deal.phase != "discard" or not (knocks := list(knocks_in(deal))):
                continue
            analysis = Analysis(deal.view(deal.turn))
            # With all their cards known, the only hand that can be sampled is the true one.
            analysis._seen.known[1 - deal.turn] = mask_of(deal.hands[1 - deal.turn])
            for knock, points in zip(knocks, analysis.roll_out(knocks, 1), strict=True):
                result = deal.play(knock).result
                assert points == ([result.points[deal.turn]], [result.points[1 - deal.turn]])
                outcomes[result.outcome, result.big_gin] += 1

    check()
    assert len(outcomes) == 4


@kernel
def numbas_answers(seen, whole, network, options, turns):
    cards, logits = rollouts.rate_moves(seen.copy(), network, False)
    points = rollouts.roll_out(seen, network, options, 4, turns, np.array([7]))
    match_effect, beliefs = (
        rollouts.match_effect(seen.copy(), network),
        rollouts.beliefs(seen, network),
    )
    return cards, logits, match_effect, beliefs, points, rollouts.evaluate(whole, network, turns)


@pytest.mark.parametrize("width", [48, 144])
def test_it_computes_what_numba_does_under_any_options(width):
    stored = weights.parse(saved(of_width(width)), "mine")
    network, agreed = network_of(stored), Counter()

    @settings(max_examples=60)
    @given(any_rules(), seeds)
    def check(rules, seed):
        *deals, _ = wander(Deal.shuffled(rules, seed), seed)
        for deal in [each for each in deals if each.phase != "first_draw"][::-7][:4]:
            seen, whole = from_view(deal.view(deal.turn)), from_deal(deal)
            set_standing(seen, Standing(rules, (seed % 30, 10)))
            cards, logits = calls.rate_moves(stored, seen, False)
            options, turns = (
                [Turn(card) for card in cards[:3] if card >= 0],
                (2, TO_THE_END)[seed % 2],
            )
            theirs = numbas_answers(
                as_array([seen]), as_array([whole]), network, np.array(options), turns
            )
            ours = cards, logits, calls.match_effect(stored, seen), calls.beliefs(stored, seen)
            for one, other in zip(ours, theirs[:4], strict=True):
                assert np.allclose(one, other, atol=0.003)
            points = calls.roll_out(stored, seen, options, 4, turns, array("q", [7]))
            leads = calls.evaluate(stored, [whole], turns)
            for one, other in zip((points, leads), theirs[4:], strict=True):
                agreed[np.allclose(one, other, atol=0.01)] += 1

    check()
    # Numba rounds as this processor does, which now and then tips a sampled card or a move.
    assert agreed[True] > 99 * agreed[False]
    assert agreed[True] > 300
