"""Builds a preset's collection: it searches until every quota is met, and picks what ships."""

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ginromi.practice.puzzles import PRESETS, Puzzle, Theme, file_of

from .candidate import Candidate, Searched
from .difficulty import difficulty_of
from .least_deadwood import is_obvious
from .search import search_match
from .themes import theme_of

QUOTAS = {
    "romi": {
        Theme.TAKE_OR_DRAW: (170, 50),
        Theme.WHAT_TO_KEEP: (50, 240),
        Theme.SAFE_DISCARD: (50, 200),
        Theme.KNOCK_OR_PLAY_ON: (90, 30),
        Theme.END_OF_STOCK: (30, 90),
        Theme.MATCH_SCORE: (40, 30),
    },
    "gin": {
        Theme.TAKE_OR_DRAW: (170, 50),
        Theme.WHAT_TO_KEEP: (40, 150),
        Theme.SAFE_DISCARD: (40, 110),
        Theme.KNOCK_OR_PLAY_ON: (110, 170),
        Theme.END_OF_STOCK: (25, 65),
        Theme.MATCH_SCORE: (70, 70),
    },
}
"""Of each theme, so many may be solved by playing for the least deadwood, and so many may not."""


class Collection:
    """Takes one preset's candidates in the order that they were found, while they are wanted."""

    def __init__(self, preset: str, share: float = 1) -> None:
        """`share` scales the quotas."""
        self.preset, self._share = preset, share
        self.puzzles: list[Puzzle] = []
        self.counts: Counter[tuple[Theme, bool]] = Counter()

    def wants(self, theme: Theme, obvious: bool) -> bool:
        quota = QUOTAS[self.preset][theme][not obvious]
        return self.counts[theme, obvious] < self._share * quota

    def offer(self, candidate: Candidate) -> None:
        puzzle = candidate.puzzle()
        verdict, obvious = puzzle.explain(), is_obvious(puzzle)
        theme = theme_of(verdict.view, verdict.reason, for_the_match=candidate.for_the_match)
        if theme and self.wants(theme, obvious):
            self.counts[theme, obvious] += 1
            self.puzzles.append(replace(puzzle, theme=theme))

    def __str__(self) -> str:
        counts = (f"{it} {self.counts[it, True]}+{self.counts[it, False]}" for it in Theme)
        return f"{self.preset}: {len(self.puzzles)} ({', '.join(counts)})"


def find(checkpoint: Path, preset: str, matches: int, share: float) -> None:
    """Search the first `matches` seeds, going on from the checkpoint and adding to it."""
    collection, done = Collection(preset, share), set()
    for searched in _read(checkpoint, preset):
        done.add(searched.seed)
        for candidate in searched.found:
            collection.offer(candidate)
    for seed in sorted(set(range(matches)) - done):
        searched = search_match(preset, seed, collection.wants)
        with checkpoint.open("a", encoding="utf-8") as file:
            file.write(searched.model_dump_json() + "\n")
        for candidate in searched.found:
            collection.offer(candidate)
        print(f"match {seed}, {collection}", file=sys.stderr)


def ship(checkpoint: Path) -> None:
    """Write each preset's file from the checkpoint's candidates."""
    for preset in PRESETS:
        collection = Collection(preset)
        for searched in _read(checkpoint, preset):
            for candidate in searched.found:
                collection.offer(candidate)
        rated = [replace(each, difficulty=difficulty_of(each)) for each in collection.puzzles]
        rated.sort(key=lambda each: (list(Theme).index(each.theme), each.difficulty))
        file_of(preset).write_text("".join(f"{each.line}\n" for each in rated), encoding="ascii")
        print(collection)


def _read(checkpoint: Path, preset: str) -> Iterator[Searched]:
    lines = checkpoint.read_text(encoding="utf-8").splitlines() if checkpoint.exists() else []
    return (each for each in map(Searched.model_validate_json, lines) if each.preset == preset)
