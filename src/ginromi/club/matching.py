"""Finds a largest matching in a graph, by Edmonds' blossom algorithm.

A graph maps each vertex to its neighbours. A matching maps each matched vertex to its mate.
The graph libraries that do this would add megabytes to a phone's download.
"""

from collections.abc import Mapping, Set
from random import Random

Graph = Mapping[int, Set[int]]
Matching = dict[int, int]


def largest_matching(graph: Graph, begun: Matching, rng: Random) -> Matching:
    """Grow the matching `begun` at random until no larger one exists.

    A vertex that is matched in `begun` stays matched, though perhaps to another mate.
    """
    mates, free = dict(begun), set(graph) - begun.keys()
    for vertex in rng.sample(sorted(free), len(free)):
        if vertex in free and (choices := graph[vertex] & free):
            mate = rng.choice(sorted(choices))
            mates[vertex], mates[mate] = mate, vertex
            free -= {vertex, mate}
    for vertex in sorted(free):
        if vertex not in mates:
            _Search(graph, mates, vertex).augment()
    return mates


class _Search:
    """Looks for a path from `root` to another free vertex, with every second edge matched.

    An odd cycle on the way, a blossom, is treated as one vertex, which is called its base.
    """

    def __init__(self, graph: Graph, mates: Matching, root: int) -> None:
        self._graph, self._mates, self._root = graph, mates, root
        self._base = {vertex: vertex for vertex in graph}
        self._came_from: dict[int, int] = {}
        self._queue, self._outer = [root], {root}

    def augment(self) -> None:
        """If there is such a path, match its other edges instead, which gives one pair more."""
        base, mates = self._base, self._mates
        for vertex in self._queue:
            for other in sorted(self._graph[vertex]):
                if base[vertex] == base[other] or mates.get(vertex) == other:
                    continue
                if other in self._outer:
                    self._shrink(vertex, other)
                elif other not in self._came_from:
                    self._came_from[other] = vertex
                    if other not in mates:
                        self._flip(other)
                        return
                    self._reach(mates[other])

    def _reach(self, vertex: int) -> None:
        if vertex not in self._outer:
            self._outer.add(vertex)
            self._queue.append(vertex)

    def _bases_to_root(self, vertex: int) -> list[int]:
        path = [self._base[vertex]]
        while path[-1] != self._root:
            path.append(self._base[self._came_from[self._mates[path[-1]]]])
        return path

    def _shrink(self, one: int, other: int) -> None:
        """Shrink the blossom that the edge between these two has closed."""
        above = set(self._bases_to_root(one))
        base = next(each for each in self._bases_to_root(other) if each in above)
        inside = set()
        for vertex, across in (one, other), (other, one):
            while self._base[vertex] != base:
                mate = self._mates[vertex]
                inside |= {self._base[vertex], self._base[mate]}
                self._came_from[vertex] = across
                vertex, across = self._came_from[mate], mate
        for vertex, old in self._base.items():
            if old in inside:
                self._base[vertex] = base
                self._reach(vertex)

    def _flip(self, end: int | None) -> None:
        while end is not None:
            before = self._came_from[end]
            further = self._mates.get(before)
            self._mates[end], self._mates[before] = before, end
            end = further
