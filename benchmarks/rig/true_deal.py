"""Plays moves out to the end in the deal that really was, with no critic and no sampled hand."""

import numpy as np

from ginromi import Deal
from ginromi.coach.choice import Choice
from ginromi.engine.convert import from_deal
from ginromi.engine.module.calls import evaluate
from ginromi.engine.network.weights import shipped
from ginromi.engine.position import Position
from ginromi.engine.search.horizon import TO_THE_END
from ginromi.game.masks import mask_of
from ginromi.game.moves import DRAW, TAKE
from ginromi.game.view import Phase


def real_lead(deal: Deal, choice: Choice, shuffles: int, seed: int) -> float:
    """Give the mover's mean lead when the network plays on. A seed repeats the stocks."""
    after, sign = deal.play(choice.move), -1 if deal.turn else 1
    if choice.move == TAKE and choice.facts.last_move:
        after = after.play(choice.facts.last_move)
    if after.result:
        return sign * (after.result.points[0] - after.result.points[1])
    # The engine takes a forced draw for granted, so it is made here.
    before = after if after.phase is Phase.FIRST_DRAW else deal if choice.move == DRAW else None
    start, known = from_deal(after.play(DRAW) if before is after else after), from_deal(deal)
    stocks, deals = np.tile(known.deck[known.next :], (shuffles, 1)), []
    for stock in np.random.default_rng(seed).permuted(stocks, axis=1).tolist():
        deals.append(position := Position.from_buffer_copy(start))
        position.deck[known.next :] = stock
        if before:
            position.hands[before.turn] = mask_of(before.hands[before.turn]) | 1 << stock[0]
    return sign * float(np.mean(evaluate(shipped(), deals, TO_THE_END)))
