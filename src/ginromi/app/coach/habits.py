"""Works out a player's habits, and the mistakes to drill, from their stored reviews."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from functools import partial

from ginromi.coach.habits import FEWEST_DEALS, habits, mean_loss, worst_mistakes

from . import wire
from .state import RecordToReview

_MOST_DRILLS = 200

OwnRecord = tuple[RecordToReview | None, int]
"""A match record and the player's seat in it. The record is `None` if it could not be opened."""


def summed_up(records: Sequence[OwnRecord], summaries: Mapping[str, str]) -> wire.Habits:
    deals, unreviewed = [], []
    for match, (record, seat) in enumerate(records):
        texts = [summaries.get(each.name) for each in record.deals] if record else [None]
        unreviewed += [match] * (None in texts)
        for number, text in enumerate(texts, 1):
            if record and text:
                slips = wire.DealSummary.model_validate_json(text).slips
                own = (dict(each) for each in slips if each.seat == seat)
                example = partial(wire.Example, match=match, rules=record.record.match.rules)
                deals.append([example(**each, deal=number) for each in own])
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
