"""Scores the end of a deal, from the cards' values alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from .cards import Card
from .rules import Rules


class Outcome(StrEnum):
    GIN = "gin"
    KNOCK = "knock"
    UNDERCUT = "undercut"
    VOID = "void"


class Side(StrEnum):
    KNOCKER = "knocker"
    DEFENDER = "defender"


class Reason(StrEnum):
    GIN_BONUS = "gin_bonus"
    BIG_GIN_BONUS = "big_gin_bonus"
    KNOCK_BONUS = "knock_bonus"
    UNDERCUT_BONUS = "undercut_bonus"
    DIFFERENCE = "difference"
    """The winner gets the loser's deadwood less their own."""
    DEBIT = "debit"
    """The defender's deadwood is subtracted from the defender's own score."""
    SET_ASIDE = "set_aside"
    """After a knock, the defender gets back part of the `DEBIT`.

    That is the knocker's deadwood, or the value of whole loose cards that fit within it, as the
    option `set_aside` says.
    """
    DOUBLED = "doubled"
    """This line repeats the side's points, because a spade upcard doubles them."""


@dataclass(frozen=True, slots=True)
class Step:
    """A step is one line of the score. A side's steps add up to its points."""

    side: Side
    reason: Reason
    points: int


def set_aside(values: Sequence[int], allowance: int) -> tuple[int, ...]:
    """Return the indexes of the subset of `values` with the largest sum up to `allowance`."""
    by_total: dict[int, tuple[int, ...]] = {0: ()}
    for position, value in enumerate(values):
        for total, chosen in list(by_total.items()):
            known = by_total.get(total + value)
            if total + value <= allowance and (known is None or len(chosen) + 1 < len(known)):
                by_total[total + value] = (*chosen, position)
    return by_total[max(by_total)]


def outcome_of(knocker_deadwood: int, defender_deadwood: int) -> Outcome:
    if knocker_deadwood == 0:
        return Outcome.GIN
    return Outcome.UNDERCUT if defender_deadwood <= knocker_deadwood else Outcome.KNOCK


def winner_of(outcome: Outcome, knocker: int) -> int:
    return 1 - knocker if outcome is Outcome.UNDERCUT else knocker


def sets_cards_aside(rules: Rules) -> bool:
    return (rules.scoring, rules.set_aside) == ("debit", "cards")


def score(
    rules: Rules, knocker_deadwood: int, loose: Sequence[int], *, doubled: bool, big_gin: bool
) -> tuple[Step, ...]:
    """Score a knock, given the values that the defender has left after melds and lay-offs."""
    left = sum(loose)
    outcome = outcome_of(knocker_deadwood, left)
    if outcome is Outcome.UNDERCUT:
        steps = [
            Step(Side.DEFENDER, Reason.UNDERCUT_BONUS, rules.undercut_bonus),
            Step(Side.DEFENDER, Reason.DIFFERENCE, knocker_deadwood - left),
        ]
    else:
        steps = [Step(Side.KNOCKER, *_knockers_bonus(rules, outcome, big_gin=big_gin))]
        if rules.scoring == "difference":
            steps.append(Step(Side.KNOCKER, Reason.DIFFERENCE, left - knocker_deadwood))
        else:
            spared = (
                knocker_deadwood
                if rules.set_aside == "points"
                else sum(loose[position] for position in set_aside(loose, knocker_deadwood))
            )
            steps.append(Step(Side.DEFENDER, Reason.DEBIT, -left))
            if outcome is Outcome.KNOCK:
                steps.append(Step(Side.DEFENDER, Reason.SET_ASIDE, spared))
    if doubled:
        steps += [Step(side, Reason.DOUBLED, total(steps, side)) for side in Side]
    # That nothing could be set aside is worth a line; other steps of nought are not.
    return tuple(step for step in steps if step.points or step.reason is Reason.SET_ASIDE)


def _knockers_bonus(rules: Rules, outcome: Outcome, *, big_gin: bool) -> tuple[Reason, int]:
    if outcome is Outcome.KNOCK:
        return Reason.KNOCK_BONUS, rules.knock_bonus
    if big_gin and rules.big_gin_bonus is not None:
        return Reason.BIG_GIN_BONUS, rules.big_gin_bonus
    return Reason.GIN_BONUS, rules.gin_bonus


def total(steps: Sequence[Step], side: Side) -> int:
    return sum(step.points for step in steps if step.side is side)


def largest_bonus(rules: Rules) -> int:
    """Return the largest bonus that one deal can earn, before any doubling."""
    return max(rules.knock_bonus, rules.gin_bonus, rules.big_gin_bonus or 0, rules.undercut_bonus)


def worst_loss(rules: Rules, upcard: Card) -> int:
    """Return an upper bound on the points by which one deal can put a seat behind.

    It allows 100 for the deadwood, which no hand of ten cards reaches.
    """
    return (largest_bonus(rules) + 100) * (1 + rules.doubles(upcard))
