"""The network's move, and a search that may overrule it in a close decision."""

from collections.abc import Callable, Sequence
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
    errors: Floats = (values - values[:, [against]]).std(axis=0, ddof=1) / np.sqrt(len(values))
    return errors


def search(seen: Any, network: Network, rollouts: int, dice: Ints) -> Option:
    """Play the network's few best moves out in the same guessed deals, dropping clear losers."""
    logits = ranked(seen, network)
    options = [each for each in logits if logits[each] > -_CLOSE_LOGITS][:_MOST_CANDIDATES]
    scale = POINTS_A_LOGIT * int(seen["factor"][0])
    rollouts //= ROLLOUTS_A_WHOLE_DEAL if horizon(seen) == TO_THE_END else 1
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


def overruled(
    seen: Any,
    network: Network,
    options: Sequence[Option],
    worth: Callable[[Floats], Floats],
    rollouts: int,
    dice: Ints,
) -> Option:
    """The first option, unless another is clearly worth more. `worth` prices final points."""
    samples = rollouts // ROLLOUTS_A_WHOLE_DEAL // len(options)
    if len(options) == 1 or samples < 2:
        return options[0]
    values = worth(roll_out(seen, network, np.array(options, np.int64), samples, TO_THE_END, dice))
    return options[int(np.argmax(values.mean(axis=0) - _CLEAR * paired_errors(values, 0)))]
