"""Says how far a rollout is played before the critic judges it."""

from ginromi.game.rules import Rules
from ginromi.game.scoring import largest_bonus

from ..network.features import LARGEST_BONUS

TO_THE_END = 1000
"""No deal has this many turns."""


def horizon(rules: Rules, turns: int) -> int:
    """Return `turns`, or `TO_THE_END` if the critic has never seen bonuses this large."""
    return turns if largest_bonus(rules) <= LARGEST_BONUS else TO_THE_END
