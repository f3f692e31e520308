"""Plays networks against each other in compiled code, each by its best move, to measure them."""

import numpy as np

from ginromi.engine.kernels.jit import allocating_helper, kernel
from ginromi.engine.kernels.network.decision import Decision, new_decision
from ginromi.engine.kernels.network.equity import chance_after, chance_before
from ginromi.engine.kernels.network.policy import Network, argmax, decide, play
from ginromi.engine.kernels.network.stakes import weigh_stakes
from ginromi.engine.kernels.positions import Positions
from ginromi.engine.kernels.primitives import Floats, Ints, below
from ginromi.engine.kernels.rules.deal import shuffle, start
from ginromi.engine.kernels.rules.standing import carry_over
from ginromi.engine.position import NOBODY, OVER, Position

_MOST_DEALS = 1000


@allocating_helper
def _play_deal(
    deal: Position, one: Network, other: Network, seat: int, decision: Decision, rng: Ints
) -> None:
    """Shuffle, deal and play a whole deal, with `one` in the seat.

    Both networks are shown the match as `one.equity` values it.
    """
    shuffle(deal, rng)
    start(deal)
    weigh_stakes(one.equity, deal)
    _play_out(deal, one, other, seat, decision)


@allocating_helper
def _play_out(deal: Position, one: Network, other: Network, seat: int, decision: Decision) -> None:
    while deal.phase != OVER:
        move = argmax(decide(deal, one if deal.turn == seat else other, decision, False))
        play(deal, decision.cards[move >> 1], move & 1)


@kernel
def play_deals(
    one: Network, other: Network, seat: int, blank: Positions, rng: Ints, deals: int
) -> Ints:
    """Return each deal's winner and each seat's points, with `one` in the seat."""
    board, decision, results = blank.copy(), new_decision(), np.empty((deals, 3), np.int64)
    for index in range(deals):
        board[0] = blank[0]
        deal = board[0]
        _play_deal(deal, one, other, seat, decision, rng)
        results[index, 0] = deal.winner
        results[index, 1], results[index, 2] = deal.points[0], deal.points[1]
    return results


def paired_leads(one: Network, other: Network, blank: Positions, rng: Ints, pairs: int) -> Floats:
    """Play each shuffle twice, with the seats swapped, and return `one`'s mean lead in each."""
    first, second = (play_deals(one, other, seat, blank, rng.copy(), pairs) for seat in range(2))
    leads: Floats = (first - second).astype(np.float32) @ np.array([0, 0.5, -0.5], np.float32)
    return leads


@kernel
def paired_wins(one: Network, other: Network, blank: Positions, seeds: Ints) -> Floats:
    """Return `one`'s share of each pair of matches: the same shuffles, with the seats swapped."""
    boards: Positions = np.empty(2, blank.dtype)
    decision, rng, wins = new_decision(), seeds[:1].copy(), np.zeros(len(seeds), np.float32)
    for pair in range(len(seeds)):
        for seat in range(2):
            boards[0], rng[0] = blank[0], seeds[pair]
            winner, deals = NOBODY, 0
            while winner == NOBODY and deals < _MOST_DEALS:
                boards[1] = boards[0]
                _play_deal(boards[1], one, other, seat, decision, rng)
                winner, deals = carry_over(boards[1], boards[0]), deals + 1
            wins[pair] += 0.25 if winner == NOBODY else 0.5 * (winner == seat)
    return wins


@kernel
def play_outs(
    one: Network, other: Network, board: Positions, moves: Ints, rng: Ints, shuffles: int
) -> Floats:
    """Play the deal out after each move, with both real hands and the same shuffles of the stock.

    `one` is to move, and a move is a card and whether it knocks. For each move, return the mover's
    mean lead and mean chance of winning the match.
    """
    boards: Positions = np.empty(2, board.dtype)
    boards[0], decision, seat = board[0], new_decision(), board[0].turn
    means = np.zeros((len(moves), 2), np.float32)
    world, deal = boards[0], boards[1]
    weigh_stakes(one.equity, world)
    for _ in range(shuffles):
        for place in range(world.next, len(world.deck)):
            at = world.next + below(rng, place + 1 - world.next)
            world.deck[place], world.deck[at] = world.deck[at], world.deck[place]
        for index in range(len(moves)):
            boards[1] = boards[0]
            play(deal, moves[index, 0], moves[index, 1])
            _play_out(deal, one, other, seat, decision)
            chance, winner = chance_before(one.equity, deal), deal.winner
            if winner != NOBODY:
                won, lost = deal.points[winner], deal.points[1 - winner]
                chance = chance_after(one.equity, deal, winner, won, lost)
            means[index, 0] += (deal.points[seat] - deal.points[1 - seat]) / shuffles
            means[index, 1] += (1 - chance if seat else chance) / shuffles
    return means
