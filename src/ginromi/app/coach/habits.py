"""Works out a player's habits, and the mistakes to drill, from their stored reviews."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from functools import partial

from ginromi.coach.habits import FEWEST_DEALS, habits, mean_loss, worst_mistakes
from ginromi.game.rules import Rules

from . import wire
from .state import Index

_MOST_DRILLS = 200


def summed_up(
    matches: Sequence[Index | None], seats: Sequence[int], summaries: Mapping[str, str]
) -> wire.Habits:
    """Sum up the player's seat in each match. One that could not be opened is `None`."""
    deals, unreviewed = [], []
    for match, (index, seat) in enumerate(zip(matches, seats, strict=True)):
        if not index or not all(each in summaries for each in index.deals):
            unreviewed.append(match)
        if not index:
            continue
        example = partial(wire.Example, match=match, rules=Rules.parse(index.rules))
        for number, name in enumerate(index.deals, 1):
            if name in summaries:
                slips = wire.DealSummary.model_validate_json(summaries[name]).slips
                deals.append(
                    [example(**dict(each), deal=number) for each in slips if each.seat == seat]
                )
    loss, error = mean_loss(deals)
    return wire.Habits(
        deals=len(deals),
        fewest_deals=FEWEST_DEALS,
        unreviewed=unreviewed,
        loss=loss,
        error=error,
        habits=[
            wire.Habit(**{field.name: getattr(each, field.name) for field in fields(each)})
            for each in habits(deals)
        ],
        mistakes=worst_mistakes(deals)[:_MOST_DRILLS],
    )
