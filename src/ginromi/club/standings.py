"""Ranks the members of an evening or a season: by wins, then spread, then their own games."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from typing import Literal, NamedTuple

from .club import Club, Season
from .evening import Ending, Evening, Result

TieBreak = Literal["spread", "head_to_head", "shared"]


class Played(NamedTuple):
    """A game that has a result, as one of its players sees it."""

    round: int
    """The first round is 1."""
    opponent: int
    ending: Ending
    totals: tuple[int, int]
    """The player's own total comes first."""
    outcome: Literal["won", "drawn", "lost"]


class Tally(NamedTuple):
    """What one member has done, on one evening or in a season."""

    games: Sequence[Played]
    sat_out: int
    wins: Fraction
    """A draw is half a win, and a round that was sat out adds the member's average."""
    spread: int
    """The points scored less the opponents' points. Sitting out adds the average here too."""

    @property
    def merit(self) -> tuple[Fraction, int]:
        return self.wins, self.spread


class Line(NamedTuple):
    """One line of the standings."""

    member: int
    place: int
    tally: Tally
    tie: TieBreak | None
    """What puts this member ahead of the next one with as many wins, or that they share a place."""


def tally_of(games: Sequence[Played], sat_out: int = 0) -> Tally:
    """Add up one evening's games.

    A round that was sat out counts as the average of those that were really played, so it neither
    helps nor hurts.
    """
    played = [game for game in games if game.ending != "forfeit"]
    byes = Fraction(sat_out, len(played) or 1)
    wins = Fraction(_half_wins(games), 2) + (byes * _half_wins(played) / 2 if sat_out else 0)
    spread = sum(game.totals[0] - game.totals[1] for game in games)
    # A half is rounded away from zero, as it is on paper.
    added = int(abs(spread) * byes + Fraction(1, 2)) if sat_out else 0
    return Tally(games, sat_out, wins, spread + (added if spread > 0 else -added))


def _half_wins(games: Sequence[Played]) -> int:
    return sum(2 * (game.outcome == "won") + (game.outcome == "drawn") for game in games)


def tallies(evening: Evening) -> dict[int, Tally]:
    """Add up the evening of each member who is in one of its rounds.

    Sitting out counts once half of the round's results are in. So it puts nobody ahead while the
    others are still playing, and a round that is never played counts for nobody.
    """
    games: dict[int, list[Played]] = {}
    sat_out = Counter[int]()
    for number, round_ in enumerate(evening.rounds, 1):
        for game in round_.games:
            for seat, member in enumerate(game.members):
                own = games.setdefault(member, [])
                if result := game.result:
                    own.append(_played(number, game.members[1 - seat], result, seat))
        is_played = 2 * sum(bool(game.result) for game in round_.games) >= len(round_.games)
        for member in round_.sitting_out:
            games.setdefault(member, [])
            sat_out[member] += is_played
    return {member: tally_of(own, sat_out[member]) for member, own in games.items()}


def evening_standings(evening: Evening) -> list[Line]:
    return _ranked(tallies(evening))


class Attended(NamedTuple):
    evening: Evening
    tally: Tally
    counts: bool
    """False if the evening is not among the member's best, where only those count."""


def attendance(club: Club, season: Season) -> dict[int, list[Attended]]:
    """Give each member's evenings in a season: those on which they played or sat out."""
    found: dict[int, list[Attended]] = defaultdict(list)
    for evening in club.evenings_of(season.id):
        for member, tally in tallies(evening).items():
            if tally.games or tally.sat_out:
                found[member].append(Attended(evening, tally, counts=True))
    for own in found.values() if season.best_of else ():
        best = sorted(range(len(own)), key=lambda at: own[at].tally.merit, reverse=True)
        for at in best[season.best_of :]:
            own[at] = own[at]._replace(counts=False)
    return dict(found)


def season_standings(club: Club, season: Season) -> tuple[list[Line], dict[int, int]]:
    """Return the season's table, and how many evenings each member has attended."""
    return season_table(club, season, attendance(club, season))


def season_table(
    club: Club, season: Season, attended: Mapping[int, list[Attended]]
) -> tuple[list[Line], dict[int, int]]:
    """Add the attended evenings up. Games against guests count, even if guests are left out."""
    left_out = {each.id for each in club.roster.members if each.guest and not season.with_guests}
    sums = {
        member: _sum([each.tally for each in own if each.counts])
        for member, own in attended.items()
        if member not in left_out
    }
    return _ranked(sums), {member: len(own) for member, own in attended.items()}


def by_opponent(games: Iterable[Played]) -> dict[int, Tally]:
    against: dict[int, list[Played]] = defaultdict(list)
    for game in games:
        against[game.opponent].append(game)
    return {opponent: tally_of(own) for opponent, own in against.items()}


def _played(number: int, opponent: int, result: Result, seat: int) -> Played:
    totals = result.totals[seat], result.totals[1 - seat]
    if result.winner is None:
        return Played(number, opponent, result.ending, totals, "drawn")
    return Played(
        number, opponent, result.ending, totals, "won" if result.winner == seat else "lost"
    )


def _sum(parts: Sequence[Tally]) -> Tally:
    return Tally(
        [game for each in parts for game in each.games],
        sum(each.sat_out for each in parts),
        sum((each.wins for each in parts), Fraction()),
        sum(each.spread for each in parts),
    )


def _ranked(found: Mapping[int, Tally]) -> list[Line]:
    keys = dict(_sort_keys(found))
    order = sorted(sorted(found), key=keys.__getitem__, reverse=True)
    groups = [[*members] for _, members in groupby(order, keys.__getitem__)]
    lines: list[Line] = []
    for group, below in zip(groups, [*groups[1:], None], strict=False):
        tie: TieBreak | None = "shared" if len(group) > 1 else None
        if below and not tie and found[group[0]].wins == found[below[0]].wins:
            tie = "head_to_head" if found[group[0]].spread == found[below[0]].spread else "spread"
        lines += [Line(member, len(lines) + 1, found[member], tie) for member in group]
    return lines


def _sort_keys(found: Mapping[int, Tally]) -> Iterator[tuple[int, tuple[Fraction, int, int]]]:
    """Give each member's wins, spread, and wins less losses against those level with them.

    That last figure is fair only if they have all met, and is otherwise 0.
    """
    level: dict[tuple[Fraction, int], set[int]] = defaultdict(set)
    for member, tally in found.items():
        level[tally.merit].add(member)
    for merit, rivals in level.items():
        games = {it: [game for game in found[it].games if game.opponent in rivals] for it in rivals}
        all_met = all(len({it.opponent for it in own}) == len(rivals) - 1 for own in games.values())
        for member, own in games.items():
            yield member, (*merit, _half_wins(own) - len(own) if all_met else 0)
