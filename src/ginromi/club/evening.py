"""Holds one evening of a club: who is there, its rounds, and their results.

Members are named by their ids. Every change returns a new value.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, filterfalse
from typing import Literal, NamedTuple

from ginromi.game.errors import GinromiError
from ginromi.i18n.language import translatable

from .pairing import check_number, pair

MOST_ROUNDS = 64

Ending = Literal["played", "stopped", "forfeit"]
"""A game is `stopped` when time is up. These words are stored, so never rename one."""


class GoneError(GinromiError):
    def __init__(self) -> None:
        super().__init__("club_part_gone", translatable("that has been removed from the club"))


class Result(NamedTuple):
    ending: Ending
    totals: tuple[int, int]
    """A forfeit's totals are 0, so it counts as a win and leaves the spread alone."""
    winner: int | None
    """The winner's seat, or `None` for a draw. A match's bonuses can give the loser more points."""

    @classmethod
    def of_totals(cls, totals: tuple[int, int], *, stopped: bool = False) -> "Result":
        winner = None if totals[0] == totals[1] else totals.index(max(totals))
        return cls("stopped" if stopped else "played", totals, winner)

    @classmethod
    def of_forfeit(cls, winner: int) -> "Result":
        return cls("forfeit", (0, 0), winner)


class Game(NamedTuple):
    id: int
    """A table at which somebody else sits down is a new game, with a new id."""
    table: int
    members: tuple[int, int]
    entered: Result | None = None
    """The organiser entered this. It counts in place of the pad's result."""
    has_pad: bool = False
    from_pad: Result | None = None

    @property
    def result(self) -> Result | None:
        return self.entered or self.from_pad


class Round(NamedTuple):
    id: int
    games: tuple[Game, ...]
    sitting_out: tuple[int, ...] = ()
    gone_home: tuple[int, ...] = ()
    """These were to sit out, but left before the round had a result."""

    @property
    def has_result(self) -> bool:
        return any(game.result for game in self.games)

    def game_of(self, member: int) -> Game | None:
        return next((game for game in self.games if member in game.members), None)


@dataclass(frozen=True, slots=True)
class Evening:
    id: int
    season: int
    date: str
    """This is written as `2026-12-31`."""
    present: frozenset[int] = frozenset()
    """These members are here now, and will be in the next round."""
    rounds: tuple[Round, ...] = ()

    @property
    def games(self) -> Iterator[Game]:
        return (game for each in self.rounds for game in each.games)

    def round(self, round_id: int) -> Round:
        for each in self.rounds:
            if each.id == round_id:
                return each
        raise GoneError

    def has_paired(self, member: int) -> bool:
        return any(
            each.game_of(member) or member in (*each.sitting_out, *each.gone_home)
            for each in self.rounds
        )

    def with_present(self, members: Iterable[int]) -> "Evening":
        """Note that these have come. One who was only thought to have left gets their bye back."""
        present, rounds = self.present.union(members), self.rounds
        check_number(len(present))
        if rounds and (back := present.intersection(rounds[-1].gone_home)):
            last = rounds[-1]
            gone = tuple(each for each in last.gone_home if each not in back)
            sitting = (*last.sitting_out, *sorted(back))
            rounds = (*rounds[:-1], last._replace(sitting_out=sitting, gone_home=gone))
        return replace(self, present=present, rounds=rounds)

    def without(self, members: Sequence[int]) -> "Evening":
        """Note that these have left. They have not sat out a round that has yet to get going."""
        rounds = self.rounds
        if rounds and not (last := rounds[-1]).has_result:
            sitting = tuple(each for each in last.sitting_out if each not in members)
            gone = (*last.gone_home, *(each for each in last.sitting_out if each in members))
            rounds = (*rounds[:-1], last._replace(sitting_out=sitting, gone_home=gone))
        return replace(self, present=self.present.difference(members), rounds=rounds)

    def draw(self, seed: int) -> list[tuple[int, int]]:
        """Return the pairs for the next round."""
        if len(self.present) < 2:
            raise GinromiError("too_few", "a round needs at least two people")
        earlier = [[game.members for game in each.games] for each in self.rounds]
        sat_out = Counter(member for each in self.rounds for member in each.sitting_out)
        return pair(self.present, earlier, sat_out=sat_out, seed=seed)

    def with_round(self, pairs: Sequence[tuple[int, int]], ids: Iterator[int]) -> "Evening":
        """Add a round of these pairs. Whoever else is present sits out."""
        if len(self.rounds) >= MOST_ROUNDS:
            raise GinromiError(
                "too_many_rounds", "an evening takes {limit} rounds", limit=MOST_ROUNDS
            )
        games = tuple(Game(next(ids), table, both) for table, both in enumerate(pairs, 1))
        others = self.present.difference(*pairs)
        return replace(self, rounds=(*self.rounds, Round(next(ids), games, tuple(sorted(others)))))

    def without_round(self, round_id: int) -> "Evening":
        unwanted = self.round(round_id)
        return replace(self, rounds=tuple(each for each in self.rounds if each is not unwanted))

    def with_pair(self, round_id: int, members: Sequence[int], ids: Iterator[int]) -> "Evening":
        """Have two members play each other in a round, and their opponents too. Or let one sit out.

        An opponent who is left alone sits out, and one who has gone home is left out. The other
        tables keep their numbers.
        """
        if len({*members}) < len(members):
            raise GinromiError("same_member", "nobody can play against themselves")
        before = self.round(round_id)
        old = [game for game in map(before.game_of, members) if game]
        if len({*old}) < len(old):
            return self
        opponents = [each for game in old for each in game.members if each not in members]
        # In an earlier round, those who have gone home since were still there.
        there = self.present if before is self.rounds[-1] else {*members, *opponents}
        games = [game for game in before.games if game not in old]
        sitting = [each for each in before.sitting_out if each not in members]
        taken = {game.table for game in before.games}
        tables = chain([game.table for game in old], filterfalse(taken.__contains__, count(1)))
        for group in members, [each for each in opponents if each in there]:
            if len(group) == 2:
                games.append(Game(next(ids), next(tables), (group[0], group[1])))
            else:
                sitting += [each for each in group if each in there]
        check_number(2 * len(games) + len(sitting))
        games.sort(key=lambda game: game.table)
        gone = tuple(each for each in before.gone_home if each not in members)
        return self._with(before, Round(before.id, tuple(games), tuple(sitting), gone))

    def with_game(self, round_: Round, old: Game, new: Game) -> "Evening":
        at = round_.games.index(old)
        games = (*round_.games[:at], new, *round_.games[at + 1 :])
        return self._with(round_, Round(round_.id, games, round_.sitting_out, round_.gone_home))

    def _with(self, old: Round, new: Round) -> "Evening":
        rounds = tuple([new if each is old else each for each in self.rounds])
        return Evening(self.id, self.season, self.date, self.present, rounds)
