"""Turns a `Club` and its standings into wire types."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ginromi.club import standings
from ginromi.club.club import Club, Season
from ginromi.club.evening import Evening, Game, Result

from ..core.caller import Caller
from ..core.grants import Grant
from . import edits, wire
from .log import AddRound
from .state import State, Step


def club_view(state: State, caller: Caller, grant: Grant, evening_id: int | None) -> wire.ClubView:
    """Show the club with one evening, by default the current season's latest."""
    club, undoable, role = state.club, state.undoable, grant.role
    if evening_id is None:
        wanted = (each for each in reversed(club.evenings) if each.season == club.seasons[-1].id)
    else:
        wanted = (each for each in reversed(club.evenings) if each.id == evening_id)
    evening = next(wanted, None)
    return {
        "token": grant.name if grant.holder == caller.player else caller.token,
        "position": state.position,
        "name": club.name,
        "rules": club.rules,
        "rules_text": str(club.rules),
        "role": role,
        "members": [
            {"id": id_, "name": name, "guest": guest, "former": former}
            for id_, name, guest, former in club.roster.members
        ],
        "seasons": [
            {"id": id_, "name": name, "best_of": best_of, "with_guests": with_guests}
            for id_, name, best_of, with_guests in club.seasons
        ],
        "evening": _evening(club, evening) if evening else None,
        "undo": None if undoable is None or role == "reader" else _change(state.steps[undoable]),
    }


def season_view(club: Club, season: Season) -> wire.SeasonView:
    lines, attended = standings.season_standings(club, season)
    return {
        "standings": _lines(lines, attended),
        "evenings": [
            {"id": each.id, "date": each.date, "people": _people(each), "rounds": len(each.rounds)}
            for each in club.evenings_of(season.id)
        ],
    }


def member_view(club: Club, season: Season, member: int) -> wire.MemberView:
    attended = standings.attendance(club, season)
    own, table = attended.get(member, []), _lines(*standings.season_table(club, season, attended))
    against = standings.by_opponent(game for each in own for game in each.tally.games)
    return {
        "line": next((line for line in table if line["member"] == member), None),
        "evenings": [_member_evening(member, each) for each in own],
        "opponents": [{"opponent": other, **_figures(tally)} for other, tally in against.items()],
    }


def summary(state: State) -> wire.ClubSummary:
    club = state.club
    return {
        "title": club.name,
        "position": state.position,
        "changed": state.time,
        "rules_text": str(club.rules),
        "members": sum(not (each.guest or each.former) for each in club.roster.members),
        "evenings": len(club.evenings),
    }


def _evening(club: Club, evening: Evening) -> wire.EveningView:
    met: set[frozenset[int]] = set()
    rounds: list[wire.ClubRound] = []
    for each in evening.rounds:
        games = [_game(game, frozenset(game.members) in met) for game in each.games]
        rounds.append({"id": each.id, "games": games, "sitting_out": list(each.sitting_out)})
        met.update(frozenset(game.members) for game in each.games)
    return {
        "id": evening.id,
        "season": evening.season,
        "date": evening.date,
        "is_latest": club.is_running(evening),
        "present": sorted(evening.present),
        "rounds": rounds,
        "standings": _lines(standings.evening_standings(evening), {}),
    }


def _game(game: Game, repeat: bool) -> wire.ClubGame:
    return {
        "id": game.id,
        "table": game.table,
        "members": list(game.members),
        "repeat": repeat,
        "result": game_result(game.result),
        "entered": game.entered is not None,
        "has_pad": game.has_pad,
        "overrules_pad": game.from_pad not in (None, game.result),
    }


def game_result(result: Result | None) -> wire.GameResult | None:
    if result is None:
        return None
    return {"ending": result.ending, "totals": list(result.totals), "winner": result.winner}


def _people(evening: Evening) -> int:
    paired = {member for game in evening.games for member in game.members}
    return len(evening.present.union(paired, *(each.sitting_out for each in evening.rounds)))


def _lines(
    lines: Sequence[standings.Line], evenings: Mapping[int, int]
) -> list[wire.StandingsLine]:
    return [
        {
            "member": member,
            "place": place,
            "tie": tie,
            "evenings": evenings.get(member),
            **_figures(tally),
        }
        for member, place, tally, tie in lines
    ]


def _figures(tally: standings.Tally) -> wire.Figures:
    outcomes = Counter(game.outcome for game in tally.games)
    return {
        "wins": float(tally.wins),
        "spread": tally.spread,
        "won": outcomes["won"],
        "drawn": outcomes["drawn"],
        "lost": outcomes["lost"],
        "sat_out": tally.sat_out,
    }


def _member_evening(member: int, attended: standings.Attended) -> wire.MemberEvening:
    evening, tally, counts = attended
    lines = standings.evening_standings(evening)
    return {
        "id": evening.id,
        "date": evening.date,
        "place": next(each.place for each in lines if each.member == member),
        "counts": counts,
        "games": [
            {
                "round": number,
                "opponent": other,
                "ending": ending,
                "totals": [*totals],
                "outcome": outcome,
            }
            for number, other, ending, totals, outcome in tally.games
        ],
        **_figures(tally),
    }


def _change(step: Step) -> wire.LastChange:
    """Say what a change was about, so that the organiser knows what an undo would take back."""
    club, edit = step
    members: Sequence[int] = ()
    evening: Evening | None = None
    match edit:
        case edits.EnterResult():
            evening, _, game = club.find(edit.game)
            members = game.members
        case edits.Attend() | edits.PairUp():
            evening, members = club.evening(edit.evening), edit.members
        case AddRound() | edits.RemoveRound() | edits.EditEvening() | edits.RemoveEvening():
            evening = club.evening(edit.evening)
        case edits.AddMembers():
            members = edit.known
        case edits.EditMember() | edits.RemoveMember():
            members = [edit.member]
    names = [club.roster[each].name for each in members]
    return {
        "type": edit.type,
        "names": [*edit.names, *names] if isinstance(edit, edits.AddMembers) else names,
        "date": edit.date
        if isinstance(edit, edits.AddEvening)
        else evening.date
        if evening
        else None,
    }
