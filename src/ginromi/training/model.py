"""The policy and its critic in JAX, and one step of PPO. `engine/policy.py` has the twin."""

from itertools import pairwise
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from ginromi.engine.belief import FACTS, WIDTH, Belief
from ginromi.engine.decision import CONTEXT_FEATURES, ROW_FEATURES, ROWS
from ginromi.engine.jit import Floats
from ginromi.engine.policy import BLOCK, Policy
from ginromi.engine.self_play import CRITIC_FEATURES

_CLIP = 0.2
_CRITIC_WIDTHS = (CRITIC_FEATURES, 128, 64, 1)

Critic = list[tuple[Any, Any]]


class Model(NamedTuple):
    policy: Policy
    critic: Critic


class Batch(NamedTuple):
    rows: Any
    context: Any
    prior: Any
    critic: Any
    move: Any
    log_chance: Any
    advantage: Any
    target: Any


def untrained(chance: np.random.Generator, width: int) -> tuple[Belief, Model]:
    """With outputs of nought, the first policy is its prior: a greedy player."""

    def normal(rows: int, columns: int, scale: float) -> Floats:
        return (scale * chance.standard_normal((rows, columns))).astype(np.float32)

    def zeros(*shape: int) -> Floats:
        return np.zeros(shape, np.float32)

    second = -(-width // (2 * BLOCK)) * BLOCK
    first = (2 / (ROW_FEATURES + CONTEXT_FEATURES)) ** 0.5
    policy = Policy(
        normal(ROW_FEATURES, width, first),
        normal(CONTEXT_FEATURES, width, first / 2),
        zeros(width),
        normal(width, second, (2 / width) ** 0.5),
        zeros(second),
        zeros(2, second),
    )
    critic = [
        (normal(inputs, outputs, (1 / inputs) ** 0.5), zeros(outputs))
        for inputs, outputs in pairwise(_CRITIC_WIDTHS)
    ]
    return Belief(normal(FACTS, WIDTH, 0.1), normal(4, WIDTH, 0.1)), Model(policy, critic)


def logits_of(policy: Policy, rows: Any, context: Any, prior: Any) -> Any:
    common = context @ policy.context + policy.first_bias
    first = (rows.reshape(-1, ROW_FEATURES) @ policy.row).reshape(len(rows), ROWS, -1)
    first = jax.nn.relu(first + common[:, None]).reshape(len(rows) * ROWS, -1)
    second = jax.nn.relu(first @ policy.second + policy.second_bias)
    return (second @ policy.out.T).reshape(len(rows), -1) + prior.reshape(len(rows), -1)


@jax.jit
def values_of(critic: Critic, features: Any) -> Any:
    for weights, bias in critic[:-1]:
        features = jax.nn.relu(features @ weights + bias)
    weights, bias = critic[-1]
    return (features @ weights + bias)[:, 0]


def _loss(model: Model, batch: Batch, entropy_bonus: float) -> Any:
    logs = jax.nn.log_softmax(logits_of(model.policy, batch.rows, batch.context, batch.prior))
    ratio = jnp.exp((logs * jax.nn.one_hot(batch.move, 2 * ROWS)).sum(1) - batch.log_chance)
    gain = jnp.minimum(ratio * batch.advantage, ratio.clip(1 - _CLIP, 1 + _CLIP) * batch.advantage)
    entropy = -(jnp.exp(logs) * logs).sum(1)
    surprise = values_of(model.critic, batch.critic) - batch.target
    return (0.5 * surprise**2 - gain - entropy_bonus * entropy).mean()


OPTIMISER = optax.chain(optax.clip_by_global_norm(0.5), optax.scale_by_adam())


@jax.jit
def improve(
    model: Model, state: Any, batch: Batch, rate: float, entropy_bonus: float
) -> tuple[Model, Any]:
    steps, state = OPTIMISER.update(jax.grad(_loss)(model, batch, entropy_bonus), state)
    return jax.tree.map(lambda weight, step: weight - rate * step, model, steps), state
