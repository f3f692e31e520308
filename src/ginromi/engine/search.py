"""The network's move, and a search that may overrule it in a close decision."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from .decision import ILLEGAL, LARGEST_BONUS
from .jit import Floats, Ints
from .policy import Network
from .rollouts import TO_THE_END, Option, rate_moves, roll_out

_MOST_CANDIDATES = 3
_CLOSE_LOGITS = 8.0
POINTS_A_LOGIT = 0.15
"""What the network's own preference counts for, beside the rollouts."""
ROLLOUTS_A_WHOLE_DEAL = 4
"""Playing a deal to its end takes about as long as this many rollouts."""
_BATCHES = 4
_CLEAR = 2.0
"""In standard errors of a paired difference."""
_TURNS = 2
"""Played to the end, two lines drift apart by luck alone, so the critic takes over early."""


def ranked(seen: Any, network: Network) -> dict[Option, float]:
    """The moves that the network considers, the best first, with their logits below the best."""
    cards, logits = rate_moves(seen, network)
    order = [move for move in np.argsort(-logits, kind="stable") if logits[move] > ILLEGAL / 2]
    return {
        Option(int(cards[move >> 1]), int(move & 1)): float(logits[move] - logits[order[0]])
        for move in order
    }


def horizon(seen: Any, turns: int = _TURNS) -> int:
    """After how many turns the critic judges: never, under bonuses larger than it has seen."""
    bonus = max(seen[option][0] for option in ("knock_bonus", "gin_bonus", "undercut_bonus"))
    return turns if bonus <= LARGEST_BONUS else TO_THE_END


def sampled_points(
    seen: Any, network: Network, options: Sequence[Option], samples: int, dice: Ints
) -> Floats:
    return roll_out(seen, network, np.array(options, np.int64), samples, horizon(seen), dice)


def paired_errors(values: Floats, against: int) -> Floats:
    """For (samples, options): the standard error of each option's difference from one of them."""
    gaps = values - values[:, [against]]
    gaps = gaps - gaps.mean(axis=0)
    squares = (gaps**2).sum(axis=0)
    # A guessed hand is often kept for the next sample, so neighbours are alike.
    alike = np.clip((gaps[1:] * gaps[:-1]).sum(axis=0) / (squares + 1e-9), 0, 0.8)
    errors: Floats = np.sqrt(squares / (len(gaps) - 1) / len(gaps) * (1 + alike) / (1 - alike))
    return errors


def rival_of(option: Option, others: Iterable[Option]) -> Option | None:
    """The first that knocks if this one plays on, or plays on if this one knocks."""
    return next((each for each in others if each.knocks != option.knocks), None)


def search(seen: Any, network: Network, rollouts: int, dice: Ints) -> Option:
    """Play the network's few best moves out in the same guessed deals, dropping clear losers."""
    logits = ranked(seen, network)
    options = [each for each in logits if logits[each] > -_CLOSE_LOGITS][:_MOST_CANDIDATES]
    scale = POINTS_A_LOGIT * int(seen["factor"][0])
    if horizon(seen) == TO_THE_END:
        # Under such bonuses, the network's being sure whether to knock means little.
        options = list(dict.fromkeys([*options, rival_of(options[0], logits) or options[0]]))
        rollouts //= ROLLOUTS_A_WHOLE_DEAL
    leads = np.empty((0, len(options)), np.float32)
    for _ in range(_BATCHES):
        samples = rollouts // _BATCHES // len(options)
        if len(options) == 1 or samples < 2:
            break
        points = sampled_points(seen, network, options, samples, dice)
        leads = np.concatenate([leads, points[..., 0] - points[..., 1]])
        worth = leads.mean(axis=0) + [scale * logits[each] for each in options]
        order = np.argsort(-worth, kind="stable")
        hopeful = worth + _CLEAR * paired_errors(leads, order[0]) >= worth.max()
        order = order[hopeful[order]]
        options, leads = [options[index] for index in order], leads[:, order]
    return options[0]


def gain_by(
    seen: Any,
    network: Network,
    options: tuple[Option, Option],
    worth: Callable[[Floats], Floats],
    rollouts: int,
    dice: Ints,
) -> tuple[float, float]:
    """What the second option gains on the first, and its error. `worth` prices final points."""
    samples = max(rollouts // ROLLOUTS_A_WHOLE_DEAL // 2, 2)
    values = worth(roll_out(seen, network, np.array(options, np.int64), samples, TO_THE_END, dice))
    return float((values[:, 1] - values[:, 0]).mean()), float(paired_errors(values, 0)[1])
