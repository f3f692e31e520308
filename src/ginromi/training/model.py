"""The policy and the critic in JAX, and one step of learning."""

from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from ginromi.engine.belief import HEADS
from ginromi.engine.clue_net import WIDTH, ClueNet
from ginromi.engine.clues import CLUES
from ginromi.engine.critic import CRITIC_FEATURES
from ginromi.engine.decision import CONTEXT_FEATURES, ROW_FEATURES, ROWS
from ginromi.engine.guess import GUESS_CLUES
from ginromi.engine.jit import Floats
from ginromi.engine.policy import Network
from ginromi.engine.sceptic import SCEPTIC_CLUES
from ginromi.engine.scorer import BLOCK, Scorer

_CLIP = 0.2
_TRUST_IN_LUCK = 0.3
"""How much of what really followed a move counts, beside the critic's word on every move. Luck
swamps the first, and the second has errors of its own."""
_USUAL_SURPRISE = 0.6


class Choices(NamedTuple):
    """What the policy learns from; see `Experience`."""

    rows: Any
    context: Any
    prior: Any
    shares: Any
    edges: Any
    move: Any
    surprise: Any


class Outcomes(NamedTuple):
    """What the critic learns from."""

    row: Any
    opponent: Any
    reward: Any
    discarded: Any
    """A knock's reward is known, so there is nothing to learn from it."""


Model = tuple[Scorer, Scorer]
"""The policy and the critic."""


def untrained(dice: np.random.Generator, width: int) -> Network:
    """With outputs of nought, the first policy is its prior: a greedy player."""

    def normal(rows: int, columns: int, scale: float) -> Floats:
        return (scale * dice.standard_normal((rows, columns))).astype(np.float32)

    def scorer(features: int, outputs: int) -> Scorer:
        second = -(-width // (2 * BLOCK)) * BLOCK
        scale = (2 / (features + CONTEXT_FEATURES)) ** 0.5
        return Scorer(
            normal(features, width, scale),
            normal(CONTEXT_FEATURES, width, scale / 2),
            np.zeros(width, np.float32),
            normal(width, second, (2 / width) ** 0.5),
            np.zeros(second, np.float32),
            np.zeros((outputs, second), np.float32),
        )

    return Network(
        ClueNet(normal(CLUES, WIDTH, 0.1), normal(HEADS, WIDTH, 0.1)),
        ClueNet(normal(GUESS_CLUES, WIDTH, 0.1), normal(1, WIDTH, 0.1)),
        scorer(ROW_FEATURES, 2),
        scorer(CRITIC_FEATURES, 1),
        ClueNet(normal(SCEPTIC_CLUES, WIDTH, 0.1), normal(1, WIDTH, 0.1)),
    )


def scores(scorer: Scorer, rows: Any, context: Any) -> Any:
    """For rows (decisions, rows, features): each decision's outputs, row after row."""
    size, height, features = rows.shape
    common = context @ scorer.context + scorer.first_bias
    first = (rows.reshape(-1, features) @ scorer.row).reshape(size, height, -1)
    first = jax.nn.relu(first + common[:, None]).reshape(size * height, -1)
    second = jax.nn.relu(first @ scorer.second + scorer.second_bias)
    return (second @ scorer.out.T).reshape(size, -1)


def _loss(model: Model, choices: Choices, outcomes: Outcomes, entropy_bonus: float) -> Any:
    policy, critic = model
    logits = scores(policy, choices.rows, choices.context) + choices.prior.reshape(-1, 2 * ROWS)
    logs, played = jax.nn.log_softmax(logits), jax.nn.one_hot(choices.move, 2 * ROWS)
    shares = jnp.exp(logs)
    ratio = (shares * played).sum(1) / (choices.shares * played).sum(1)
    clipped = ratio.clip(1 - _CLIP, 1 + _CLIP)
    by_luck = jnp.minimum(ratio * choices.surprise, clipped * choices.surprise)
    gain = ((shares * choices.edges).sum(1) + _TRUST_IN_LUCK * by_luck) / _USUAL_SURPRISE
    entropy = -(shares * logs).sum(1)
    error = scores(critic, outcomes.row[:, None], outcomes.opponent)[:, 0] - outcomes.reward
    return (outcomes.discarded * error**2).mean() / 2 - (gain + entropy_bonus * entropy).mean() / 2


def _whole_matrices(updates: Any) -> Any:
    return jax.tree.map(lambda _: optax.contrib.MuonDimensionNumbers(), updates)


_LABELS: Any = Scorer._make(["muon", "muon", "adam", "muon", "adam", "adam"])
_MUON = optax.contrib.scale_by_muon(weight_dimension_numbers=_whole_matrices)
OPTIMISER = optax.chain(
    optax.clip_by_global_norm(0.5),
    optax.partition(
        {"muon": optax.chain(_MUON, optax.scale(2.0)), "adam": optax.scale_by_adam()},
        (_LABELS, _LABELS),
    ),
)


@jax.jit
def improve(
    model: Model, state: Any, choices: Choices, outcomes: Outcomes, rate: float, bonus: float
) -> tuple[Model, Any]:
    steps, state = OPTIMISER.update(jax.grad(_loss)(model, choices, outcomes, bonus), state)
    return jax.tree.map(lambda weight, step: weight - rate * step, model, steps), state
