"""`ginromi train` trains a network by self-play: first for points, and then for the match."""

import shlex
import sys
import time
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ginromi.cli.command import number_option, option, subcommand
from ginromi.cli.terminal.screen import Screen
from ginromi.i18n.language import translatable
from ginromi.system.extras import missing_extra_error
from ginromi.system.files import file_errors

if TYPE_CHECKING:
    from ginromi.training.run import Step

_EXTRA = ("jax", "numba", "optax", "matplotlib")
_SECONDS_A_LINE = 30
_STEPS = {
    "COMPILING": translatable("Compiling. The first time, that takes a minute or more."),
    "POINTS": translatable("Learning to play for points."),
    "SAMPLER": translatable("Learning to guess the opponent's hand."),
    "EQUITY": translatable("Learning what each score is worth in a match."),
    "MATCH": translatable("Learning to play for the match."),
}


@subcommand("train", "Train a network by self-play.")
@option(
    "--out",
    "For the weights, the plot and checkpoints. A run found there is resumed.",
    translatable("FOLDER"),
    default="training",
)
@number_option(
    "--rounds",
    "How long to train; a round is about 700 deals. Default: 6000.",
    (0, 10_000_000),
    default=6000,
)
@number_option(
    "--match-rounds",
    "How long to train for the match after that. Default: a fifth as long.",
    (1, 10_000_000),
    default=None,
)
@option("--start", "Begin with these weights.", translatable("FILE"), default=None)
@number_option("--seed", "The seed. Default: 1.", (0, 2**32), default=1)
@number_option(
    "--width",
    "The network's width, rounded down to a multiple of 48. Default: 144.",
    (48, 960),
    default=144,
)
@number_option(
    "--past", "The percentage of deals against earlier versions. Default: 0.", (0, 100), default=0
)
@click.pass_obj
def command(
    screen: Screen,
    out: str,
    rounds: int,
    match_rounds: int | None,
    start: str | None,
    seed: int,
    width: int,
    past: int,
) -> None:
    if not all(map(find_spec, _EXTRA)):
        raise missing_extra_error("train")
    folder, match_rounds = Path(out).expanduser(), match_rounds or max(rounds // 5, 1)
    total = rounds + match_rounds
    # Loading JAX alone takes some seconds.
    screen.warn("Training for {rounds} rounds, into {path}", rounds=total, path=folder)
    from ginromi.training.model import DENSE_BLOCK
    from ginromi.training.plot import plot
    from ginromi.training.run import Plan, read_weights, train

    network = read_weights(Path(start).expanduser()) if start else None
    with file_errors(folder), screen.progress(total) as advance:
        folder.mkdir(parents=True, exist_ok=True)
        plan = Plan(rounds, seed, width // DENSE_BLOCK * DENSE_BLOCK, past / 100, match_rounds)
        try:
            history = train(plan, folder, _Progress(screen, total, advance).report, network)
        except KeyboardInterrupt:
            screen.warn("To go on from the last checkpoint, give the same command.")
            raise
        plot(history, folder / "strength.svg")
    screen.say(
        "Deals played: {deals}. Minutes: {minutes}. The weights are in {path}",
        deals=history[-1].deals,
        minutes=round(history[-1].seconds / 60),
        path=folder / "weights.npz",
    )
    screen.say("To play against them: {command}", command=_play_command(folder / "weights.npz"))


def _play_command(weights: Path) -> str:
    return shlex.join(["ginromi", "play", "--bot", f"expert:weights={weights}"])


class _Progress:
    """Names each step as it begins, and counts the rounds: on the bar, or for a log in lines."""

    def __init__(self, screen: Screen, total: int, advance: Callable[[int, str], None]) -> None:
        self._screen, self._total, self._advance = screen, total, advance
        self._step: Step | None = None
        self._next_line = 0.0

    def report(self, step: "Step", done: int) -> None:
        screen = self._screen
        if step is not self._step:
            self._step = step
            screen.warn(_STEPS[step.name])
        count = screen.language.translate("Round {done} of {count}", done=done, count=self._total)
        self._advance(done, count)
        if done and not sys.stderr.isatty() and time.monotonic() >= self._next_line:
            self._next_line = time.monotonic() + _SECONDS_A_LINE
            print(count, file=sys.stderr, flush=True)
