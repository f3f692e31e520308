"""Whole `gin` deals, played move for move in OpenSpiel too.

OpenSpiel differs in five ways: equal deadwood scores 0, the card just taken may be discarded, the
last discard is offered, a third chained lay-off at one end of a run is refused, and the fiftieth
take of a deal ends it. Its deadwood of eleven cards can also be too high, which hides a knock.
"""

from collections import Counter
from itertools import pairwise

import pyspiel
from pyspiel import gin_rummy

from ginromi import Deal, Rules, deadwood
from tests.positions import wander

GAME = pyspiel.load_game("gin_rummy")
UTILS = gin_rummy.GinRummyUtils(13, 4, 10)
PICK_UPS = {
    "take": gin_rummy.DRAW_UPCARD_ACTION,
    "draw": gin_rummy.DRAW_STOCK_ACTION,
    "pass": gin_rummy.PASS_ACTION,
}


def number(card):
    return "SCDH".index(card.suit) * 13 + card.rank - 1


def best_for_defender(state, seat, seen):
    """Search OpenSpiel's own lay-off and meld moves, so that our optimiser has no say."""
    if state.is_terminal():
        return state.returns()[seat]
    key = str(state), state.finished_layoffs()
    if key not in seen:
        replies = (state.child(action) for action in state.legal_actions())
        seen[key] = max(best_for_defender(reply, seat, seen) for reply in replies)
    return seen[key]


def check_moves(deal, state):
    assert state.current_player() == deal.turn
    theirs, ours = set(state.legal_actions()), deal.legal_moves()
    if deal.phase != "discard":
        assert theirs == {PICK_UPS[move.action] for move in ours}
        assert UTILS.min_deadwood(state.hands()[deal.turn]) == deadwood(deal.hands[deal.turn])
        return
    last = deal.history[-1]
    taken = {number(last.card)} if last.move.action == "take" else set()
    discards = {number(move.card) for move in ours if move.action == "discard"}
    assert theirs - {gin_rummy.KNOCK_ACTION} - taken == discards
    hand = set(state.hands()[deal.turn])
    knocks = {card for card in discards if UTILS.min_deadwood([*hand - {card}]) <= 10}
    assert knocks == {number(move.card) for move in ours if move.action == "knock"}


def in_fives(meld):
    """OpenSpiel lays a run of six or more down in pieces."""
    return [meld] if len(meld) <= 5 else [meld[:3], *in_fives(meld[3:])]


def mirror(event, state):
    move = event.move
    if move.action == "knock":
        parts = [part for meld in move.melds for part in in_fives(meld)]
        melds = [UTILS.meld_to_int(list(map(number, part))) for part in parts]
        actions = [gin_rummy.KNOCK_ACTION, number(move.card)]
        actions += [gin_rummy.MELD_ACTION_BASE + meld for meld in melds] + [gin_rummy.PASS_ACTION]
    elif move.action == "discard":
        actions = [number(move.card)]
    elif move.action == "draw":
        actions = [gin_rummy.DRAW_STOCK_ACTION, number(event.card)]
    else:
        actions = [PICK_UPS[move.action]]
    for action in actions:
        state.apply_action_with_legality_check(action)


def chains_three(settlement):
    return any(
        sum(card < each.meld[0] for card in each.cards) > 2
        or sum(card > each.meld[-1] for card in each.cards) > 2
        for each in settlement.lay_offs
    )


def compare(seed):
    """Play one deal in both; gives its outcome, or `None` if OpenSpiel cannot follow it."""
    deal = Deal.shuffled(Rules.preset("gin"), seed, dealer=1)
    state = GAME.new_initial_state()
    for card in (*deal.hands[0], *deal.hands[1], deal.upcard):
        state.apply_action(number(card))
    for before, now in pairwise(wander(deal, seed)):
        check_moves(before, state)
        moves = [event.move.action for event in now.history]
        hidden_knock = moves[-1] == "knock" and gin_rummy.KNOCK_ACTION not in state.legal_actions()
        if hidden_knock or moves.count("take") == 50:
            return None
        mirror(now.history[-1], state)
    result = now.result
    if result.outcome == "void":
        assert state.current_phase() == gin_rummy.Phase.WALL
    else:
        defender, settled = 1 - result.knocker, result.settlement
        theirs = best_for_defender(state, defender, {})
        tie = settled.defender.deadwood == settled.knocker.deadwood != 0
        ours = 0 if tie else result.points[defender] - result.points[result.knocker]
        assert theirs <= ours if chains_three(settled) else theirs == ours, seed
    return result.outcome


def test_whole_deals_agree():
    outcomes = Counter(map(compare, range(1000)))
    assert outcomes[None] < 10
    assert min(outcomes[outcome] for outcome in ("gin", "knock", "undercut", "void")) >= 10
