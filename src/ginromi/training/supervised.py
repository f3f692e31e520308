"""Trains the three sparse networks on the opponent's real hand, one example at a time."""

from typing import Any

from ginromi.engine.kernels.jit import allocating_helper, helper, kernel
from ginromi.engine.kernels.network.belief import prior_odds
from ginromi.engine.kernels.network.decision import new_decision
from ginromi.engine.kernels.network.discriminator import hand_rows
from ginromi.engine.kernels.network.hand_sampler import sample_hand, sampler_inputs
from ginromi.engine.kernels.network.policy import Network, argmax, decide, play
from ginromi.engine.kernels.network.sparse_features import card_inputs, new_example
from ginromi.engine.kernels.network.sparse_net import Example, SparseNet
from ginromi.engine.kernels.positions import Positions
from ginromi.engine.kernels.primitives import (
    Ints,
    below,
    count,
    hidden_layer,
    logit,
    members,
    put_input,
    sigmoid,
    sparse_inputs,
)
from ginromi.engine.kernels.primitives.simd import add, load, relu_gate, splat, store, times
from ginromi.engine.kernels.rules import hands
from ginromi.engine.kernels.rules.deal import eleven_cards, shuffle, start
from ginromi.engine.network.features import (
    BELIEF_SLOTS,
    DISCRIMINATOR_SLOTS,
    FITS,
    HELD,
    LOOSE,
    SAMPLER_SLOTS,
    SPARSE_WIDTH,
    THROWN_NEXT,
    WANTED,
)
from ginromi.engine.position import NO_CARD, OVER, Position

_NO_LABEL = -1


@helper
def _learn(
    net: SparseNet, head: int, error: float, example: Example, own_rows: Ints, hidden: Any
) -> None:
    """Take one step of gradient descent on the log loss. `error` includes the learning rate."""
    table, heads = net
    step = splat(-error)
    for part in range(len(hidden)):
        active, head_at = hidden[part], head * SPARSE_WIDTH
        change = relu_gate(active, times(step, load(heads, head_at, part)))
        for rows in (example.rows, own_rows):
            for row in rows:
                at = row * SPARSE_WIDTH
                store(table, at, part, add(load(table, at, part), change))
        store(heads, head_at, part, add(load(heads, head_at, part), times(step, active)))


@allocating_helper
def train_belief(net: SparseNet, deal: Position, next_discard: int, rate: float) -> None:
    mine, known = eleven_cards(deal), deal.known[1 - deal.turn]
    example, inputs = new_example(net, deal, 0), sparse_inputs(64, BELIEF_SLOTS)
    cards = example.unseen | known | mine
    card_inputs(deal, example, cards, inputs)
    for card in members(cards):
        hidden = hidden_layer(net.table, example.common, inputs, card)
        first = WANTED if mine >> card & 1 else HELD
        for head in range(first, first + 3):
            label = _label(head, deal, card, next_discard)
            if label != _NO_LABEL:
                odds = prior_odds(head, known, example.unseen)
                guess = sigmoid(logit(net.heads, head, hidden), odds)
                _learn(net, head, rate * float(guess - label), example, inputs[card], hidden)


@helper
def _label(head: int, deal: Position, card: int, next_discard: int) -> int:
    theirs, bit = deal.hands[1 - deal.turn], 1 << card
    if head == HELD:
        return _NO_LABEL if deal.known[1 - deal.turn] & bit else int(theirs >> card & 1)
    if head == LOOSE:
        return hands.loose(theirs) >> card & 1 if theirs & bit else _NO_LABEL
    if head == THROWN_NEXT:
        return _NO_LABEL if next_discard == NO_CARD else int(card == next_discard)
    if head == WANTED:
        return int(hands.deadwood(theirs | bit) < hands.deadwood(theirs) + hands.value(card))
    if head == FITS:
        return hands.meld_extensions(theirs ^ hands.loose(theirs)) >> card & 1
    left = hands.total(hands.loose_after_discard(theirs | bit))
    return int(left == 0 or left <= deal.limit < hands.deadwood(theirs))


@allocating_helper
def train_hand_sampler(net: SparseNet, deal: Position, rng: Ints, rate: float) -> None:
    """Learn the rest of the opponent's real hand from a random part of it."""
    theirs, known = deal.hands[1 - deal.turn], deal.known[1 - deal.turn]
    hidden = theirs & ~known
    if not hidden:
        return
    given, wanted = 0, below(rng, count(hidden))
    while hidden:
        if below(rng, count(hidden)) < wanted - count(given):
            given |= hidden & -hidden
        hidden &= hidden - 1
    example, inputs = new_example(net, deal, given), sparse_inputs(64, SAMPLER_SLOTS)
    sampler_inputs(deal, example, given, inputs)
    odds = prior_odds(HELD, known | given, example.unseen)
    for card in members(example.unseen):
        active = hidden_layer(net.table, example.common, inputs, card)
        guess = sigmoid(logit(net.heads, 0, active), odds)
        _learn(net, 0, rate * float(guess - (theirs >> card & 1)), example, inputs[card], active)


@kernel
def train_discriminator(
    network: Network, blanks: Positions, rng: Ints, rate: float, deals: int
) -> None:
    """Show it a sampled hand and the real one at every decision of some deals of self-play."""
    board, decision, net = blanks.copy(), new_decision(), network.discriminator
    deal, inputs = board[0], sparse_inputs(1, DISCRIMINATOR_SLOTS)
    for number in range(deals):
        board[0] = blanks[number % len(blanks)]
        shuffle(deal, rng)
        start(deal)
        while deal.phase != OVER:
            sampled = sample_hand(network.hand_sampler, deal, rng)
            for hand, label in ((sampled, 0.0), (deal.hands[1 - deal.turn], 1.0)):
                example = new_example(net, deal, 0)
                put_input(inputs, 0, 0, hand_rows(deal, hand, example.unseen))
                hidden = hidden_layer(net.table, example.common, inputs, 0)
                guess = sigmoid(logit(net.heads, 0, hidden), 1.0)
                _learn(net, 0, rate * (float(guess) - label), example, inputs[0], hidden)
            move = argmax(decide(deal, network, decision, False))
            play(deal, decision.cards[move >> 1], move & 1)
