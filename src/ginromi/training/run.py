"""A training run. One thread plays the next round while JAX learns from the last."""

import io
import json
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple

import jax
import numpy as np

from ginromi.engine import weights
from ginromi.engine.belief import Belief
from ginromi.engine.bridge import blank_deals
from ginromi.engine.decision import CONTEXT_FEATURES, ROW_FEATURES, ROWS
from ginromi.engine.policy import Network, Policy
from ginromi.engine.self_play import (
    CRITIC_FEATURES,
    LONGEST_DEAL,
    Experience,
    advantages,
    duel,
    gather,
)
from ginromi.game.errors import GinromiError
from ginromi.game.rules import PRESETS, Rules
from ginromi.text.files import write_atomically

from .model import OPTIMISER, Batch, Model, improve, untrained, values_of

DECISIONS_A_ROUND = 16_384
_BATCH = 1024
_RATE = 1.5e-3
_BELIEF_RATE = 4e-3
_ENTROPY_BONUS = (0.025, 0.004)  # At the start, and at the end.
_FADING = 0.7
_STAGES = 20
_YARDSTICK_PAIRS = 1000


@dataclass(frozen=True, slots=True)
class Plan:
    rounds: int
    seed: int = 1
    width: int = 96
    past_share: float = 0.0
    """The share of deals that are played against the network of an earlier stage."""


class Mark(NamedTuple):
    """How far a run had come at a checkpoint."""

    round: int
    deals: int
    seconds: float
    leads: dict[str, float]
    """Points a deal against the untrained network, by preset."""


class _State(NamedTuple):
    belief: Belief
    model: Model
    optimiser: Any


def train(plan: Plan, folder: Path, report: Callable[[int, list[Mark]], None]) -> list[Mark]:
    """Train into `folder`, or go on from its checkpoint, to the same result either way."""
    belief, model = untrained(np.random.default_rng(plan.seed), plan.width)
    novice = _network(belief, model.policy)
    state = _State(belief, model, OPTIMISER.init(model))
    state, marks = _restore(folder, plan, state) or (state, [_mark(novice, novice, 0, 0, 0)])
    stage_length = -(-plan.rounds // _STAGES)
    while (last := marks[-1]).round < plan.rounds:
        started, rounds = time.monotonic(), range(last.round, plan.rounds)[:stage_length]
        earlier = np.random.default_rng([plan.seed, last.round]).choice([m.round for m in marks])
        past = weights.load(folder / f"round-{earlier}.npz") if earlier else novice
        state, deals = _stage(plan, rounds, state, past, lambda done: report(done, marks))
        network = _network(state.belief, state.model.policy)
        seconds = last.seconds + time.monotonic() - started
        marks.append(_mark(network, novice, rounds.stop, last.deals + deals, seconds))
        for name in (f"round-{rounds.stop}.npz", "weights.npz"):
            write_atomically(folder / name, weights.to_bytes(network))
        _save(folder, plan, state, marks)
    report(plan.rounds, marks)
    return marks


def _stage(
    plan: Plan, rounds: range, state: _State, past: Network, report: Callable[[int], None]
) -> tuple[_State, int]:
    belief, model, optimiser = state
    buffers, deals = (_empty_experience(), _empty_experience()), 0

    def play(number: int, policy: Policy) -> tuple[int, int]:
        chance = np.random.default_rng([plan.seed, 1, number])
        return gather(
            Network(belief, policy),
            past,
            plan.past_share,
            blank_deals(_mixed_rules(chance)),
            chance.integers(2**62, size=1),
            _BELIEF_RATE * (1 - number / plan.rounds) ** 2,
            buffers[number % 2],
            DECISIONS_A_ROUND,
        )

    with ThreadPoolExecutor(1) as player:
        playing = player.submit(play, rounds.start, _numpy(model.policy))
        for number in rounds:
            size, played = playing.result()
            if number + 1 in rounds:
                playing = player.submit(play, number + 1, _numpy(model.policy))
            model, optimiser = _learn(plan, number, model, optimiser, buffers[number % 2], size)
            deals += played
            report(number + 1)
    return _State(belief, model, optimiser), deals


def _learn(
    plan: Plan, number: int, model: Model, optimiser: Any, experience: Experience, size: int
) -> tuple[Model, Any]:
    progress = number / plan.rounds
    # The whole buffer, so that JAX sees one shape and compiles once.
    values = np.array(values_of(model.critic, experience.critic))[:size]
    advantage = advantages(experience, values, _FADING)
    whole = Batch(*experience[:6], advantage / advantage.std(), values + advantage)
    order = np.random.default_rng([plan.seed, 2, number]).permutation(size)[:DECISIONS_A_ROUND]
    bonus = float(np.interp(progress, (0, 1), _ENTROPY_BONUS))
    for chosen in order.reshape(-1, _BATCH):
        batch = Batch(*(column.take(chosen, axis=0) for column in whole))
        model, optimiser = improve(model, optimiser, batch, _RATE * (1 - progress), bonus)
    return model, optimiser


def _mixed_rules(chance: np.random.Generator) -> list[Rules]:
    """Mostly the presets, with a few house rules so that the network knows what each one means."""

    def house_rules() -> Rules:
        options: dict[str, list[object]] = {
            "knock_limit": ["upcard", "upcard", *range(11)],
            "scoring": ["debit", "difference"],
            "knock_bonus": [0, 10, 25, 50],
            "gin_bonus": [10, 20, 25, 50],
            "undercut_bonus": [10, 20, 25, 50],
            "return_taken": [True, False],
            "last_offer": [True, False],
        }
        chosen = {name: values[chance.integers(len(values))] for name, values in options.items()}
        return Rules.preset("romi", **chosen)

    presets = [PRESETS["romi"]] * 9 + [PRESETS["gin"]] * 8 + [PRESETS["oklahoma"]] * 2
    return [*presets, house_rules(), house_rules()]


def _empty_experience() -> Experience:
    def floats(*shape: int) -> Any:
        return np.zeros((DECISIONS_A_ROUND + LONGEST_DEAL, *shape), np.float32)

    return Experience(
        rows=floats(ROWS, ROW_FEATURES),
        context=floats(CONTEXT_FEATURES),
        prior=floats(ROWS, 2),
        critic=floats(CRITIC_FEATURES),
        move=floats().astype(np.int64),
        log_chance=floats(),
        follower=floats().astype(np.int64),
        reward=floats(),
    )


def _numpy(tree: Any) -> Any:
    return jax.tree.map(np.array, tree)


def _network(belief: Belief, policy: Policy) -> Network:
    return Network(_numpy(belief), _numpy(policy))


def _mark(network: Network, novice: Network, number: int, deals: int, seconds: float) -> Mark:
    def lead(rules: Rules) -> float:
        leads = duel(network, novice, blank_deals([rules]), np.array([0]), _YARDSTICK_PAIRS)
        return round(float(leads.mean()), 2)

    return Mark(number, deals, seconds, {name: lead(rules) for name, rules in PRESETS.items()})


def _save(folder: Path, plan: Plan, state: _State, marks: list[Mark]) -> None:
    file = io.BytesIO()
    np.savez(file, *jax.tree.leaves(state), about=json.dumps([asdict(plan), marks]))
    write_atomically(folder / "checkpoint.npz", file.getvalue())


def _restore(folder: Path, plan: Plan, like: _State) -> tuple[_State, list[Mark]] | None:
    if not (folder / "checkpoint.npz").exists():
        return None
    with np.load(folder / "checkpoint.npz") as saved:
        planned, marks = json.loads(str(saved["about"]))
        if planned != asdict(plan):
            raise GinromiError(
                "other_plan",
                "the folder holds a run with other settings: {settings}",
                settings=", ".join(f"{name}={value}" for name, value in planned.items()),
            )
        leaves, shape = jax.tree.flatten(like)
        state = jax.tree.unflatten(shape, [saved[f"arr_{n}"] for n in range(len(leaves))])
    return state, [Mark(*mark) for mark in marks]
