"""Works out a player's level from their stored reviews."""

import json
from bisect import bisect_left
from collections.abc import Mapping, Sequence

from ginromi.coach.level import FEWEST_DEALS, Play, deals_needed, estimates, is_step_up

from . import wire
from .state import Index


def level_history(
    matches: Sequence[Index | None], seats: Sequence[int], summaries: Mapping[str, str]
) -> wire.LevelHistory:
    """Follow the player's seat through the matches. One that could not be opened is `None`."""
    plays, match_of, unreviewed = [], [], []
    for match, (index, seat) in enumerate(zip(matches, seats, strict=True)):
        if not index or not all(each in summaries for each in index.deals):
            unreviewed.append(match)
        for name in index.deals if index and index.rated else ():
            if name in summaries:
                plays.append(Play(**json.loads(summaries[name])["first_tries"][seat]))
                match_of.append(match)
    history = estimates(plays)
    return wire.LevelHistory(
        estimates=[
            wire.LevelEstimate(
                match=match_of[each.deal],
                level=each.level,
                rating=round(each.rating, 3),
                progress=round(each.progress, 3),
            )
            for each in history
        ],
        deals_needed=0 if history else deals_needed(plays),
        fewest_deals=FEWEST_DEALS,
        step_up=is_step_up(history, bisect_left(match_of, len(matches) - 1)),
        unreviewed=unreviewed,
    )
