"""Plays moves out to the end in the deal that really was, with no critic and no sampled hand."""

import numpy as np

from ginromi import Deal
from ginromi.coach.advice import Choice
from ginromi.engine.network.weights import shipped
from ginromi.engine.rules.convert import from_deal
from ginromi.engine.search.rollouts import TO_THE_END, evaluate
from ginromi.game.moves import DRAW, TAKE
from ginromi.game.view import Phase


def real_lead(deal: Deal, choice: Choice, shuffles: int, seed: int) -> float:
    """Give the mover's mean lead when the network plays on. A seed repeats the stocks."""
    after, sign = deal.play(choice.move), -1 if deal.turn else 1
    if choice.move == TAKE and choice.facts.end:
        after = after.play(choice.facts.end)
    if after.result:
        return sign * (after.result.points[0] - after.result.points[1])
    # The engine takes a forced draw for granted, so it is made here.
    before = after if after.phase is Phase.FIRST_DRAW else deal if choice.move == DRAW else None
    deals = from_deal(after.play(DRAW) if before is after else after).repeat(shuffles)
    stocks = np.tile(from_deal(deal)["deck"][:, -len(deal.stock) :], (shuffles, 1))
    stocks = deals["deck"][:, -len(deal.stock) :] = np.random.default_rng(seed).permuted(
        stocks, axis=1
    )
    if before:
        held = from_deal(before)["hands"][0, before.turn]
        deals["hands"][:, before.turn] = held | 1 << stocks[:, 0].astype(np.int64)
    return sign * float(evaluate(deals, shipped(), TO_THE_END).mean())
