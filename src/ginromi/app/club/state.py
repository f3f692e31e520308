"""Replays a club's log into a `Club`.

Whatever an entry adds takes its id from the entry's position. So no id is ever used twice, not even
after an undo, and an old link or a late request cannot land on something else.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from ginromi.club.club import Club, Season
from ginromi.club.evening import Evening, GoneError, Result
from ginromi.club.roster import Member, Roster
from ginromi.game.errors import GinromiError
from ginromi.game.rules import Rules

from . import edits
from .log import AddRound, Edit, Entry, Opening, PadScored

_IDS_AN_ENTRY = 1000
_STEPS_KEPT = 100


class Step(NamedTuple):
    before: Club
    edit: Edit


class State(NamedTuple):
    club: Club
    position: int
    time: int
    """The latest entry has this time."""
    steps: tuple[Step, ...] = ()
    """These are the latest changes that have not been undone."""

    @property
    def undoable(self) -> int | None:
        """Return the index of the latest step that an organiser made."""
        own = (at for at, each in enumerate(self.steps) if not isinstance(each.edit, PadScored))
        return max(own, default=None)


def replay(state: State | None, texts: Sequence[str]) -> State:
    """Replay a whole log, or the entries that follow a state."""
    if state is None:
        new, texts, ids = Opening.model_validate_json(texts[0]), texts[1:], count(1)
        seasons, roster = (
            (Season(next(ids), new.season),),
            Roster().with_new(new.members, False, ids),
        )
        state = State(Club(new.name, Rules.parse(new.rules), seasons, roster), 1, new.time)
    for text in texts:
        state = apply(state, Entry.model_validate_json(text))
    return state


def apply(state: State, entry: Entry) -> State:
    if isinstance(entry.edit, edits.UndoChange):
        club, steps = _undone(state)
    else:
        club = _edited(state.club, entry.edit, count(_IDS_AN_ENTRY * state.position))
        steps = (*state.steps[1 - _STEPS_KEPT :], Step(state.club, entry.edit))
    return State(club, state.position + 1, entry.time, steps)


def _undone(state: State) -> tuple[Club, tuple[Step, ...]]:
    """Go back to before the organiser's latest step, and write down again what pads did since."""
    if (at := state.undoable) is None:
        raise GinromiError("nothing_to_undo", "there is nothing to undo")
    club, later = state.steps[at].before, state.steps[at + 1 :]
    try:
        for step in later:
            club = _edited(club, step.edit, iter(()))
    except GoneError:
        raise GinromiError(
            "pad_in_use", "that cannot be undone, since one of its tables has begun a score pad"
        ) from None
    return club, (*state.steps[:at], *later)


def _edited(club: Club, edit: Edit, ids: Iterator[int]) -> Club:
    match edit:
        case edits.EnterResult():
            place = club.find(edit.game)
            return club.with_game(place, place.game._replace(entered=_result(edit.result)))
        case PadScored():
            place = club.find(edit.game)
            return club.with_game(place, place.game._replace(has_pad=True, from_pad=edit.result))
        case edits.Attend() | AddRound() | edits.PairUp() | edits.RemoveRound():
            return club.with_evening(_edited_evening(club, edit, ids))
        case edits.AddEvening():
            return club.with_new_evening(Evening(next(ids), club.seasons[-1].id, edit.date))
        case edits.EditEvening():
            moved = replace(club.evening(edit.evening), date=edit.date, season=edit.season)
            return club.without_evening(edit.evening).with_new_evening(moved)
        case edits.RemoveEvening():
            return club.without_evening(edit.evening)
        case edits.AddMembers():
            roster = club.roster.with_new(edit.names, edit.guest, ids)
            for back in edit.known:
                roster = roster.with_member(roster[back]._replace(former=False))
            new = [*edit.known, *(each.id for each in roster.members[len(club.roster.members) :])]
            if edit.evening is not None:
                club = club.with_evening(club.evening(edit.evening).with_present(new))
            return replace(club, roster=roster)
        case edits.EditMember():
            member = Member(edit.member, edit.name, edit.guest, edit.former)
            return replace(club, roster=club.roster.with_member(member))
        case edits.RemoveMember():
            return club.without_member(edit.member)
        case edits.AddSeason():
            return club.with_season(club.seasons[-1]._replace(id=next(ids), name=edit.name))
        case edits.EditSeason():
            season = club.season(edit.season).id
            return club.with_season(Season(season, edit.name, edit.best_of, edit.with_guests))
        case edits.RemoveSeason():
            return club.without_season(edit.season)
        case edits.EditSettings():
            return replace(club, name=edit.name, rules=Rules.parse(edit.rules))
    raise AssertionError(edit)


def _edited_evening(
    club: Club, edit: edits.Attend | AddRound | edits.PairUp | edits.RemoveRound, ids: Iterator[int]
) -> Evening:
    evening, known = club.evening(edit.evening), club.roster.known
    match edit:
        case edits.Attend(present=True):
            return evening.with_present(known(edit.members))
        case edits.Attend():
            return evening.without(known(edit.members))
        case AddRound():
            known([member for both in edit.pairs for member in both])
            return evening.with_round([(one, other) for one, other in edit.pairs], ids)
        case edits.PairUp():
            return evening.with_pair(edit.round, known(edit.members), ids)
        case edits.RemoveRound():
            return evening.without_round(edit.round)


def _result(given: edits.Totals | edits.Forfeit | None) -> Result | None:
    if isinstance(given, edits.Totals):
        first, second = given.totals
        result = Result.of_totals((first, second), stopped=given.ending == "stopped")
        return result if given.winner is None else result._replace(winner=given.winner)
    return Result.of_forfeit(given.winner) if given else None
