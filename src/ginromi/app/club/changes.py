"""Turns what an organiser asks for into what is stored, and tells when two changes collide."""

from collections.abc import Sequence

from ginromi.club.club import Club
from ginromi.game.rules import Rules
from ginromi.notation.players import new_player

from . import edits
from .log import AddRound, Edit, PadScored


def decided(club: Club, asked: edits.Asked, seed: int) -> Edit:
    """Check and tidy the names in a change, and draw its round."""
    match asked:
        case edits.DrawRound():
            pairs = club.evening(asked.evening).draw(seed)
            return AddRound(evening=asked.evening, pairs=[*map(list, pairs)])
        case edits.AddMembers():
            return asked.model_copy(update={"names": club.roster.distinct(map(tidy, asked.names))})
        case edits.EditSettings():
            rules = str(Rules.parse(asked.rules))
            return asked.model_copy(update={"name": tidy(asked.name), "rules": rules})
        case edits.EditMember():
            club.roster.check_free(tidy(asked.name), asked.member)
            return asked.model_copy(update={"name": tidy(asked.name)})
        case edits.AddSeason() | edits.EditSeason():
            return asked.model_copy(update={"name": tidy(asked.name)})
    return asked


def tidy(name: str) -> str:
    return new_player(name).name


def collides(club: Club, edit: Edit, unseen: Sequence[Edit]) -> bool:
    """Tell whether a change would double or overwrite one of those that its sender has not seen.

    Changes that have nothing to do with each other, such as two tables' results, never collide.
    """
    games = _games_overwritten(club, edit)
    for other in unseen:
        if isinstance(other, edits.EnterResult | PadScored) and other.game in games:
            return True
        match edit, other:
            case edits.UndoChange(), _ if not isinstance(other, PadScored):
                return True
            case _, edits.UndoChange() if games:
                return True
            case AddRound(evening=one), AddRound(evening=another) if one == another:
                return True
            case edits.EditMember(member=one), edits.EditMember(member=another) if one == another:
                return True
            case edits.EditSeason(season=one), edits.EditSeason(season=another) if one == another:
                return True
            case edits.EditSettings() | edits.EditEvening(), _ if other.type == edit.type:
                return True
            case edits.AddEvening() | edits.AddSeason() | edits.AddMembers(), _:
                if other.type == edit.type:
                    return True
    return False


def _games_overwritten(club: Club, edit: Edit) -> set[int]:
    match edit:
        case edits.EnterResult():
            return {edit.game}
        case edits.PairUp():
            round_ = club.evening(edit.evening).round(edit.round)
            return {game.id for game in map(round_.game_of, edit.members) if game}
        case edits.RemoveRound():
            return {game.id for game in club.evening(edit.evening).round(edit.round).games}
        case edits.RemoveEvening():
            return {game.id for game in club.evening(edit.evening).games}
    return set()
