"""Runs the training. One thread plays the next round while JAX learns from the last."""

import io
import json
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from enum import Enum, auto
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import jax
import numpy as np

from ginromi.engine.kernels.blanks import blank_deals, blank_matches
from ginromi.engine.kernels.network.policy import Network
from ginromi.engine.kernels.network.weights import network_of, to_bytes
from ginromi.engine.kernels.positions import Positions
from ginromi.engine.network import weights
from ginromi.engine.network.features import CONTEXT_FEATURES, CRITIC_FEATURES, ROW_FEATURES, ROWS
from ginromi.game.errors import GinromiError
from ginromi.game.rules import PRESETS, Rules
from ginromi.system.files import file_errors, write_atomically

from .contest import paired_leads
from .equity import learn_equity
from .model import OPTIMISER, CriticBatch, Model, PolicyBatch, train_step, untrained
from .rule_mix import deals_mix, matches_mix
from .self_play import LONGEST_DEAL, Experience, collect
from .supervised import train_discriminator

DECISIONS_A_ROUND = 16_384
_STEPS_A_ROUND = 16
_TRACE_DECAY = 0.7
_DISCRIMINATOR_RATE, _DISCRIMINATOR_STEPS = 1e-2, 40
_EQUITY_EFFORT = 1000
_STAGES = 20
_EVALUATION_PAIRS = 1000


@dataclass(frozen=True, slots=True)
class Plan:
    rounds: int
    """This many rounds of self-play and learning come first, with deals played for points."""
    seed: int = 1
    width: int = 144
    past_share: float = 0.0
    """This share of the deals is played against the network of an earlier stage."""
    match_rounds: int = 0
    """This many rounds come after those, with deals played for the match."""


class _Course(NamedTuple):
    """Holds the schedule of one phase of training: for points, or for the match.

    Both learning rates fall to 0 over the phase.
    """

    rounds: range
    rate: float
    belief_rate: float
    entropy_bonus: tuple[float, float]
    """The bonus moves from the first value to the second over the phase."""
    tables: Callable[[np.random.Generator], Positions]

    def progress(self, number: int) -> float:
        return self.rounds.index(number) / len(self.rounds)


class Evaluation(NamedTuple):
    """Says how far a run had come at a checkpoint, and how strong it was."""

    round: int
    deals: int
    seconds: float
    leads: dict[str, float]
    """It beat the untrained network by these points a deal, by preset."""


class Step(Enum):
    """Says what a run is busy with. Only `POINTS` and `MATCH` have rounds to count."""

    COMPILING = auto()
    POINTS = auto()
    SAMPLER = auto()
    EQUITY = auto()
    MATCH = auto()


class _State(NamedTuple):
    network: Network
    optimiser: Any


def train(
    plan: Plan,
    folder: Path,
    report: Callable[[Step, int], None],
    start: Network | None = None,
) -> list[Evaluation]:
    """Train into `folder`, or go on from its checkpoint, to the same result either way.

    It begins with the network `start`, or else with an untrained one. `report` is told each step
    as it begins, and again after each round, with the number of rounds done.
    """
    report(Step.COMPILING, 0)
    initial = untrained(np.random.default_rng(plan.seed), plan.width)
    start = start or initial
    about = asdict(plan) | {"start": sha256(b"".join(jax.tree.leaves(start))).hexdigest()[:12]}
    state, total = _fresh(start), plan.rounds + plan.match_rounds
    state, history = _restore(folder, about, state) or (state, [_evaluate(start, initial, 0, 0, 0)])
    while (last := history[-1]).round < total:
        started, course = time.monotonic(), _course(plan, last.round)
        rounds = range(last.round, course.rounds.stop)[: -(-total // _STAGES)]
        earlier = np.random.default_rng([plan.seed, last.round]).choice(
            [each.round for each in history]
        )
        past = read_weights(folder / f"round-{earlier}.npz") if earlier else start
        if rounds.start == plan.rounds:
            report(Step.EQUITY, rounds.start)
            equity = learn_equity(state.network, plan.seed, min(plan.match_rounds, _EQUITY_EFFORT))
            state = _fresh(state.network._replace(equity=equity))
        step = Step.POINTS if rounds.start < plan.rounds else Step.MATCH
        state, deals = _stage(plan, rounds, state, past, partial(report, step))
        if rounds.stop == plan.rounds:
            report(Step.SAMPLER, rounds.stop)
            _finish(plan, state.network)
        seconds = last.seconds + time.monotonic() - started
        history.append(_evaluate(state.network, initial, rounds.stop, last.deals + deals, seconds))
        for name in (f"round-{rounds.stop}.npz", "weights.npz"):
            write_atomically(folder / name, to_bytes(state.network))
        _save(folder, about, state, history)
    return history


def read_weights(path: Path) -> Network:
    with file_errors(path):
        return network_of(weights.load(path))


def best_response(network: Network, rounds: int, seed: int) -> Network:
    """Train a copy of the network in matches against the unchanged original, and return it."""
    plan = Plan(0, seed, past_share=1.0, match_rounds=rounds)
    return _stage(plan, range(rounds), _fresh(network), network, lambda _: None)[0].network


def _fresh(network: Network) -> _State:
    return _State(_copy(network), OPTIMISER.init((network.policy, network.critic)))


def _course(plan: Plan, number: int) -> _Course:
    if number < plan.rounds:
        return _Course(
            range(plan.rounds),
            1.2e-3,
            4e-3,
            (0.025, 0.004),
            lambda rng: blank_deals(deals_mix(rng)),
        )
    # The belief stays as it is, so that the discriminator still fits the hand sampler.
    rounds = range(plan.rounds, plan.rounds + plan.match_rounds)
    return _Course(rounds, 5e-4, 0.0, (0.01, 0.003), lambda rng: blank_matches(matches_mix(rng)))


def _stage(
    plan: Plan, rounds: range, state: _State, past: Network, report: Callable[[int], None]
) -> tuple[_State, int]:
    network, optimiser = state
    model, course = (network.policy, network.critic), _course(plan, rounds.start)
    buffers, deals = (empty_experience(), empty_experience()), 0

    def play(number: int, model: Model) -> tuple[int, int]:
        rng = np.random.default_rng([plan.seed, 1, number])
        return collect(
            network._replace(policy=model[0], critic=model[1]),
            past,
            plan.past_share,
            course.tables(rng),
            rng.integers(2**62, size=1),
            course.belief_rate * (1 - course.progress(number)) ** 2,
            _TRACE_DECAY,
            buffers[number % 2],
            DECISIONS_A_ROUND,
        )

    with ThreadPoolExecutor(1) as player:
        playing = player.submit(play, rounds.start, _copy(model))
        for number in rounds:
            _, played = playing.result()
            if number + 1 in rounds:
                playing = player.submit(play, number + 1, _copy(model))
            model, optimiser = _learn(plan, number, model, optimiser, buffers[number % 2])
            deals += played
            report(number + 1)
    policy, critic = _copy(model)
    return _State(network._replace(policy=policy, critic=critic), optimiser), deals


def _learn(
    plan: Plan, number: int, model: Model, optimiser: Any, played: Experience
) -> tuple[Model, Any]:
    course = _course(plan, number)
    progress, rng = course.progress(number), np.random.default_rng([plan.seed, 2, number])
    batch = PolicyBatch._make((*played[:6], played.returns - played.expected))
    discarded = (played.move % 2 == 0).astype(np.float32)
    targets = CriticBatch(played.played_row, played.opponent, played.returns, discarded)
    # Where the policy is sure it has next to no gradient, so it skips that half.
    unsure = (
        played.probabilities[:DECISIONS_A_ROUND].max(axis=1).argsort()[: DECISIONS_A_ROUND // 2]
    )
    rate = course.rate * (1 - progress)
    bonus = float(np.interp(progress, (0, 1), course.entropy_bonus))
    for policy_places, critic_places in zip(
        rng.permutation(unsure).reshape(_STEPS_A_ROUND, -1),
        rng.permutation(DECISIONS_A_ROUND).reshape(_STEPS_A_ROUND, -1),
        strict=True,
    ):
        both = _taken(batch, policy_places), _taken(targets, critic_places)
        model, optimiser = train_step(model, optimiser, *both, rate, bonus)
    return model, optimiser


def _finish(plan: Plan, network: Network) -> None:
    """Train the discriminator last, since it corrects the finished hand sampler."""
    rng = np.random.default_rng([plan.seed, 3])
    for step in range(_DISCRIMINATOR_STEPS):
        rules, seed = blank_deals(deals_mix(rng)), rng.integers(2**62, size=1)
        rate = _DISCRIMINATOR_RATE * (1 - step / _DISCRIMINATOR_STEPS) ** 2
        train_discriminator(network, rules, seed, rate, plan.rounds // 3)


def _taken(columns: Any, places: Any) -> Any:
    return columns._make(column.take(places, axis=0) for column in columns)


def empty_experience() -> Experience:
    def floats(*shape: int) -> Any:
        return np.zeros((DECISIONS_A_ROUND + LONGEST_DEAL, *shape), np.float32)

    return Experience(
        rows=floats(ROWS, ROW_FEATURES),
        context=floats(CONTEXT_FEATURES),
        prior=floats(ROWS, 2),
        probabilities=floats(2 * ROWS),
        advantages=floats(2 * ROWS),
        move=floats().astype(np.int64),
        played_row=floats(CRITIC_FEATURES),
        opponent=floats(CONTEXT_FEATURES),
        expected=floats(),
        returns=floats(),
    )


def _copy(tree: Any) -> Any:
    return jax.tree.map(np.array, tree)


def _evaluate(
    network: Network, initial: Network, number: int, deals: int, seconds: float
) -> Evaluation:
    def lead(rules: Rules) -> float:
        leads = paired_leads(
            network, initial, blank_deals([rules]), np.array([0]), _EVALUATION_PAIRS
        )
        return round(float(leads.mean()), 2)

    return Evaluation(
        number, deals, seconds, {name: lead(rules) for name, rules in PRESETS.items()}
    )


def _save(folder: Path, about: dict[str, object], state: _State, history: list[Evaluation]) -> None:
    file = io.BytesIO()
    np.savez(file, *jax.tree.leaves(state), about=json.dumps([about, history]))
    write_atomically(folder / "checkpoint.npz", file.getvalue())


def _restore(
    folder: Path, about: dict[str, object], like: _State
) -> tuple[_State, list[Evaluation]] | None:
    if not (folder / "checkpoint.npz").exists():
        return None
    with np.load(folder / "checkpoint.npz") as saved:
        planned, history = json.loads(str(saved["about"]))
        if planned != about:
            raise GinromiError(
                "other_plan",
                "the folder holds a run with other settings: {settings}",
                settings=", ".join(f"{name}={value}" for name, value in planned.items()),
            )
        leaves, shape = jax.tree.flatten(like)
        state = jax.tree.unflatten(shape, [saved[f"arr_{n}"] for n in range(len(leaves))])
    return state, [Evaluation(*each) for each in history]
