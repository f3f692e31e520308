"""Defines the policy and the critic in JAX, and one step of their training."""

from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from ginromi.engine.kernels.network.mlp import Mlp
from ginromi.engine.kernels.network.policy import Network
from ginromi.engine.kernels.network.sparse_net import SparseNet
from ginromi.engine.kernels.primitives import Floats
from ginromi.engine.network import features
from ginromi.engine.network.features import DENSE_BLOCK as DENSE_BLOCK
from ginromi.engine.network.features import HEADS, ROWS, SPARSE_WIDTH

_CLIP = 0.2
_SAMPLED_WEIGHT = 0.3
"""The weight of the PPO term, for the move played, in the policy's objective.

The other term, the critic's advantages over all moves, has the weight 1. The PPO term is noisy and
the critic is biased, so both are used.
"""
_ADVANTAGE_SCALE = 0.6


class PolicyBatch(NamedTuple):
    """The policy learns from these; see `Experience`."""

    rows: Any
    context: Any
    prior: Any
    probabilities: Any
    advantages: Any
    move: Any
    sampled_advantage: Any


class CriticBatch(NamedTuple):
    row: Any
    opponent: Any
    returns: Any
    discarded: Any
    """It is 0 for a knock, whose reward is known and need not be learned, and otherwise 1."""


Model = tuple[Mlp, Mlp]
"""A model is the policy and the critic."""


def _normal(rng: np.random.Generator, rows: int, columns: int, scale: float) -> Floats:
    return (scale * rng.standard_normal((rows, columns))).astype(np.float32)


def random_mlp(rng: np.random.Generator, row: int, context: int, width: int, outputs: int) -> Mlp:
    """Make a network with this many inputs of each kind, whose outputs are all 0."""
    second, scale = -(-width // (2 * DENSE_BLOCK)) * DENSE_BLOCK, (2 / (row + context)) ** 0.5
    return Mlp(
        _normal(rng, row, width, scale),
        _normal(rng, context, width, scale / 2),
        np.zeros(width, np.float32),
        _normal(rng, width, second, (2 / width) ** 0.5),
        np.zeros(second, np.float32),
        np.zeros((outputs, second), np.float32),
    )


def untrained(rng: np.random.Generator, width: int) -> Network:
    """Make a network whose outputs are 0, so that its policy is the prior: a greedy player."""

    def sparse(rows: int, heads: int) -> SparseNet:
        return SparseNet(*(_normal(rng, size, SPARSE_WIDTH, 0.1) for size in (rows, heads)))

    def dense(oracle_inputs: int, stake_inputs: int, outputs: int) -> Mlp:
        # The inputs about the match begin with weights of 0, so that they add no noise when the
        # rounds for the match first use them.
        row, context = features.FIRST_EXPOSURE, features.FIRST_OF_THE_MATCH
        mlp = random_mlp(rng, row + oracle_inputs, context, width, outputs)
        rows = np.insert(mlp.row, [row] * len(features.Exposure), 0, axis=0)
        return mlp._replace(
            row=np.pad(rows, ((0, stake_inputs), (0, 0))),
            context=np.pad(mlp.context, ((0, features.MATCH_FEATURES), (0, 0))),
        )

    oracle = features.Oracle
    parts = (
        sparse(features.BELIEF.rows, HEADS),
        sparse(features.SAMPLER.rows, 1),
        dense(0, 0, 2),
        dense(oracle.KNOCK_STAKE, len(oracle) - oracle.KNOCK_STAKE, 1),
        sparse(features.DISCRIMINATOR.rows, 1),
    )
    equity = random_mlp(rng, features.STANDING_FEATURES, len(features.MatchRules), DENSE_BLOCK, 1)
    return Network(*parts, Mlp._make(map(np.zeros_like, equity)))


def scores(mlp: Mlp, rows: Any, context: Any) -> Any:
    """Return each decision's outputs, row after row. `rows` is (decisions, rows, features)."""
    size, height, inputs = rows.shape
    common = context @ mlp.context + mlp.first_bias
    first = (rows.reshape(-1, inputs) @ mlp.row).reshape(size, height, -1)
    first = jax.nn.relu(first + common[:, None]).reshape(size * height, -1)
    second = jax.nn.relu(first @ mlp.second + mlp.second_bias)
    return (second @ mlp.out.T).reshape(size, -1)


def _loss(model: Model, batch: PolicyBatch, targets: CriticBatch, entropy_bonus: float) -> Any:
    policy, critic = model
    logits = scores(policy, batch.rows, batch.context) + batch.prior.reshape(-1, 2 * ROWS)
    logs, played = jax.nn.log_softmax(logits), jax.nn.one_hot(batch.move, 2 * ROWS)
    probabilities = jnp.exp(logs)
    ratio = (probabilities * played).sum(1) / (batch.probabilities * played).sum(1)
    clipped = ratio.clip(1 - _CLIP, 1 + _CLIP)
    ppo = jnp.minimum(ratio * batch.sampled_advantage, clipped * batch.sampled_advantage)
    gain = ((probabilities * batch.advantages).sum(1) + _SAMPLED_WEIGHT * ppo) / _ADVANTAGE_SCALE
    entropy = -(probabilities * logs).sum(1)
    error = scores(critic, targets.row[:, None], targets.opponent)[:, 0] - targets.returns
    return (targets.discarded * error**2).mean() / 2 - (gain + entropy_bonus * entropy).mean() / 2


def _whole_matrices(updates: Any) -> Any:
    return jax.tree.map(lambda _: optax.contrib.MuonDimensionNumbers(), updates)


_LABELS: Any = Mlp._make(["muon", "muon", "adam", "muon", "adam", "adam"])
_MUON = optax.contrib.scale_by_muon(weight_dimension_numbers=_whole_matrices)
OPTIMISER = optax.chain(
    optax.clip_by_global_norm(0.5),
    optax.partition(
        {"muon": optax.chain(_MUON, optax.scale(2.0)), "adam": optax.scale_by_adam()},
        (_LABELS, _LABELS),
    ),
)


@jax.jit
def train_step(
    model: Model, state: Any, batch: PolicyBatch, targets: CriticBatch, rate: float, bonus: float
) -> tuple[Model, Any]:
    steps, state = OPTIMISER.update(jax.grad(_loss)(model, batch, targets, bonus), state)
    return jax.tree.map(lambda weight, step: weight - rate * step, model, steps), state
