"""Learns the chance of winning a match from its standing.

Deals are slow to play and matches need many, so the matches are strung together from a pool of
deals that the network has played for points.
"""

from typing import Any, NamedTuple

import jax
import numpy as np
import optax

from ginromi.engine.kernels.blanks import blank_deals, blank_matches
from ginromi.engine.kernels.jit import kernel
from ginromi.engine.kernels.network.equity import describe_rules, describe_standing
from ginromi.engine.kernels.network.mlp import Mlp
from ginromi.engine.kernels.network.policy import Network
from ginromi.engine.kernels.positions import Positions
from ginromi.engine.kernels.primitives import Floats, Ints, below
from ginromi.engine.kernels.rules.standing import carry_over
from ginromi.engine.network.features import STANDING_FEATURES, MatchRules
from ginromi.engine.position import NOBODY
from ginromi.game.rules import PRESETS, Rules

from .contest import play_deals
from .model import DENSE_BLOCK, random_mlp, scores
from .rule_mix import house_match, with_any_length

_HOUSE_RULES, _PRESET_WEIGHT = 40, 10
_LARGE_BONUSES = ("gin_bonus", "knock_bonus", "undercut_bonus", "gin_bonus")
_BATCH, _BATCHES_A_DRAW = 2048, 100
_RATE = 6e-3
_SMALLEST_POOL = 30
_LONGEST_MATCH = 200


class _Examples(NamedTuple):
    standings: Floats
    rules: Floats
    dealer_won: Floats


def learn_equity(network: Network, seed: int, effort: int) -> Mlp:
    """Train a new equity network on matches that are simulated from the network's deals.

    It plays `effort` deals under each set of house rules, and takes about `4 * effort` gradient
    steps in all.
    """
    rng = np.random.default_rng([seed, 4])
    pools = _pools(network, rng, effort)
    equity = random_mlp(rng, STANDING_FEATURES, len(MatchRules), DENSE_BLOCK, 1)
    draws, size = -(-4 * effort // _BATCHES_A_DRAW), _BATCH * _BATCHES_A_DRAW
    state, share = optax.scale_by_adam().init(equity), size // len(pools) + 1
    for draw in range(draws):
        parts = [_examples(rules, pool, rng, share) for rules, pool in pools]
        examples = _Examples(*map(np.concatenate, zip(*parts, strict=True)))
        for places in rng.permutation(size).reshape(_BATCHES_A_DRAW, -1):
            batch = _Examples(*(column[places] for column in examples))
            equity, state = _step(equity, state, batch, _RATE * (1 - draw / draws) ** 2)
    return Mlp(*map(np.array, equity))


def _pools(network: Network, rng: np.random.Generator, effort: int) -> list[tuple[Rules, Ints]]:
    def pool(rules: Rules, deals: int) -> tuple[Rules, Ints]:
        blank, seed = blank_deals([rules]), rng.integers(2**62, size=1)
        results = play_deals(network, network, 0, blank, seed, max(deals, _SMALLEST_POOL))
        return rules, results[results[:, 0] != NOBODY]

    house = [house_match(rng) for _ in range(_HOUSE_RULES)]
    for at, option in enumerate(2 * _LARGE_BONUSES):
        house[at] = house[at].replace(**{option: round(10 ** rng.uniform(2, 3))})
    presets = [pool(rules, _PRESET_WEIGHT * effort) for rules in PRESETS.values()]
    return _PRESET_WEIGHT * presets + [pool(rules, effort) for rules in house]


def _examples(rules: Rules, pool: Ints, rng: np.random.Generator, size: int) -> _Examples:
    lengths = [rules] * 4 + [with_any_length(rng, rules) for _ in range(4)]
    shapes = (size, STANDING_FEATURES), (size, len(MatchRules)), (size,)
    into = _Examples(*(np.zeros(shape, np.float32) for shape in shapes))
    _string_together(blank_matches(lengths), pool, rng.integers(2**62, size=1), into)
    return into


@kernel
def _string_together(blanks: Positions, pool: Ints, rng: Ints, into: _Examples) -> None:
    """Simulate matches by drawing deals' results from the pool, until `into` is full.

    Each score between two deals becomes one example. The pool's deals were all dealt by seat 0.
    """
    boards, size, dealers = blanks.copy(), 0, np.empty(_LONGEST_MATCH, np.int64)
    while size < len(into.dealer_won):
        boards[0] = blanks[below(rng, len(blanks))]
        deal, first = boards[0], size
        for played in range(_LONGEST_MATCH):
            dealer = dealers[played] = deal.dealer
            if size < len(into.dealer_won):
                totals = deal.totals[dealer], deal.totals[1 - dealer]
                describe_rules(deal, into.rules[size])
                describe_standing(deal, totals[0], totals[1], deal.deals_left, into.standings[size])
                size += 1
            result = pool[below(rng, len(pool))]
            deal.winner = result[0] ^ dealer
            deal.points[dealer], deal.points[1 - dealer] = result[1], result[2]
            boards[1] = deal
            if carry_over(boards[1], deal) != NOBODY:
                break
        # With minus points, a match for a target alone may never end.
        winner = int(deal.totals[1] > deal.totals[0])
        for at in range(first, size):
            into.dealer_won[at] = dealers[at - first] == winner


@jax.jit
def _step(equity: Mlp, state: Any, batch: _Examples, rate: float) -> tuple[Mlp, Any]:
    def loss(equity: Mlp) -> Any:
        logits = scores(equity, batch.standings[:, None], batch.rules)[:, 0]
        return optax.sigmoid_binary_cross_entropy(logits, batch.dealer_won).mean()

    steps, state = optax.scale_by_adam().update(jax.grad(loss)(equity), state)
    return jax.tree.map(lambda weight, step: weight - rate * step, equity, steps), state
