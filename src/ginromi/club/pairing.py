"""Decides who plays whom in the next round.

A round is a matching in the graph of those who have met least. Any such matching will do for now,
but it may leave later rounds no way to avoid a repeat. So several are tried, each with the rounds
that could follow it.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from random import Random
from typing import TypeVar

from ginromi.game.errors import GinromiError, quote

from .matching import Graph, Matching, largest_matching

MOST_PRESENT = 64

_Name = TypeVar("_Name", str, int)
_TRIES = 40
_ROUNDS_AHEAD = 8
"""A round robin gets stuck only in its last few rounds, so there is no need to plan further."""
_BYE = -1
"""With an odd number, whoever is paired with this vertex sits out."""


def pair(
    present: Iterable[_Name],
    rounds: Iterable[Iterable[Sequence[_Name]]] = (),
    *,
    sat_out: Mapping[_Name, int] | None = None,
    seed: int = 0,
) -> list[tuple[_Name, _Name]]:
    """Return the next round's pairs, given who is present and the pairs of the earlier rounds.

    With an odd number, one of those who have sat out least is left out. Nobody meets twice while
    that can be avoided. `sat_out` says how often each has sat out. By default, a single round
    that somebody missed counts as sitting out, and a longer gap as being away.
    """
    names = sorted(present)
    check_number(len(names))
    if twice := [name for name, count in Counter(names).items() if count > 1]:
        raise GinromiError("present_twice", '"{name}" is present twice', name=quote(twice[0]))
    if len(names) < 2:
        return []
    earlier = [[(one, other) for one, other in each] for each in rounds]
    draw = _Draw(names, earlier, sat_out, seed)
    tries = []
    for number in range(_TRIES):
        tries.append(draw.attempt(number))
        if not any(tries[-1][0]):
            break
    mates = min(tries, key=lambda each: each[0])[1]
    rng = Random(f"{seed} {len(earlier)}")
    pairs = [
        rng.sample([one, other], 2) for one, other in sorted(mates.items()) if _BYE < one < other
    ]
    return [(names[one], names[other]) for one, other in rng.sample(pairs, len(pairs))]


def check_number(present: int) -> None:
    if present > MOST_PRESENT:
        raise GinromiError("evening_full", "an evening takes {limit} people", limit=MOST_PRESENT)


class _Draw:
    """Makes attempts at one round. Its vertices are the indexes of the names."""

    def __init__(
        self,
        names: list[_Name],
        rounds: list[list[tuple[_Name, _Name]]],
        sat_out: Mapping[_Name, int] | None,
        seed: int,
    ) -> None:
        self._seed, self._number = seed, len(rounds)
        self._costs = costs = _costs(names, rounds)
        self._levels = sorted({cost for row in costs.values() for cost in row.values()})
        self._graph = self._within(self._levels[0], set(costs))
        self._due: set[int] = set()
        if len(names) % 2:
            allowed, self._due = _who_may_sit_out(names, rounds, sat_out)
            self._graph[_BYE] = allowed
            for vertex in allowed:
                self._graph[vertex].add(_BYE)

    def attempt(self, number: int) -> tuple[tuple[int, bool, int], Matching]:
        """Return a round after its faults, which are all zero if no round can be better.

        They are the cost of its repeats, whether the wrong one sits out, and how many rounds
        too early a repeat would follow.
        """
        mates = self._match(self._graph, number, 0)
        stuck = self._rounds_lost(mates, number)
        for level in self._levels[1:]:
            if left := self._costs.keys() - mates.keys():
                mates |= self._match(self._within(level, left), number, 0)
        pairs = [(one, other) for one, other in mates.items() if _BYE < one < other]
        repeats = sum(self._costs[one][other] - self._levels[0] for one, other in pairs)
        return (repeats, _BYE in mates and mates[_BYE] not in self._due, stuck), mates

    def _rounds_lost(self, mates: Matching, attempt: int) -> int:
        """Plan on after this round, and count the rounds that the plan falls short by."""
        graph = self._graph
        possible = min(_ROUNDS_AHEAD, *map(len, graph.values()))
        for ahead in range(possible):
            if ahead:
                graph = {vertex: graph[vertex] - {mate} for vertex, mate in mates.items()}
                mates = self._match(graph, attempt, ahead)
            if len(mates) < len(graph):
                return possible - ahead
        return 0

    def _match(self, graph: Graph, attempt: int, ahead: int) -> Matching:
        # The next draw's attempt of this number repeats this one's plan, so a plan is never lost.
        rng = Random(f"{self._seed} {attempt} {self._number + ahead}")
        begun = {}
        if _BYE in graph:
            sitter = rng.choice(sorted(graph[_BYE] & self._due or graph[_BYE]))
            begun = {_BYE: sitter, sitter: _BYE}
        return largest_matching(graph, begun, rng)

    def _within(self, level: int, vertices: set[int]) -> dict[int, set[int]]:
        return {
            one: {other for other in vertices - {one} if self._costs[one][other] <= level}
            for one in vertices
        }


def _costs(
    names: list[_Name], rounds: list[list[tuple[_Name, _Name]]]
) -> dict[int, dict[int, int]]:
    """Give each pair a cost, which is higher the more often they have met.

    Of two pairs that have met equally often, the one that met in the last round costs more.
    """
    index: dict[_Name, int] = {name: at for at, name in enumerate(names)}
    costs = {one: dict.fromkeys({*index.values()} - {one}, 0) for one in index.values()}
    for number, pairs in enumerate(rounds, 1):
        for one, other in pairs:
            if one != other and one in index and other in index:
                cost = 2 + (number == len(rounds))
                costs[index[one]][index[other]] += cost
                costs[index[other]][index[one]] += cost
    return costs


def _who_may_sit_out(
    names: list[_Name], rounds: list[list[tuple[_Name, _Name]]], sat_out: Mapping[_Name, int] | None
) -> tuple[set[int], set[int]]:
    """Return those who have sat out least, and those of them who are first in line.

    First come those who played in the last round, and have played most. That spares a latecomer.
    """
    playing = [{name for both in pairs for name in both} for pairs in rounds]
    played = [[name in each for each in playing] for name in names]
    byes = [sat_out.get(name, 0) for name in names] if sat_out is not None else map(_gaps, played)
    turns = [(count, not any(own[-1:]), -sum(own)) for count, own in zip(byes, played, strict=True)]
    first = min(turns)
    allowed = {at for at, turn in enumerate(turns) if turn[0] == first[0]}
    return allowed, {at for at in allowed if turns[at] == first}


def _gaps(played: list[bool]) -> int:
    """Count the times that somebody missed exactly one round."""
    return sum([*run] == [False] for _, run in groupby(played))
