"""Builds a preset's collection: it searches until every quota is met, and picks what ships."""

import sys
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from pathlib import Path

from ginromi.game.view import Phase, View
from ginromi.practice.explanation import SAYS_NOTHING
from ginromi.practice.puzzles import PRESETS, Puzzle, Theme, file_of

from .candidate import Candidate, Searched
from .difficulty import difficulty_of
from .question import Variety, variety_of
from .reasons import is_convincing
from .search import search_match
from .themes import theme_of

QUOTAS = {
    "romi": {
        Theme.TAKE_OR_DRAW: (115, 90, 40),
        Theme.WHAT_TO_KEEP: (60, 0, 280),
        Theme.SAFE_DISCARD: (50, 0, 230),
        Theme.KNOCK_OR_PLAY_ON: (80, 0, 30),
        Theme.END_OF_STOCK: (35, 10, 70),
        Theme.MATCH_SCORE: (40, 20, 30),
    },
    "gin": {
        Theme.TAKE_OR_DRAW: (160, 100, 60),
        Theme.WHAT_TO_KEEP: (60, 0, 180),
        Theme.SAFE_DISCARD: (40, 0, 110),
        Theme.KNOCK_OR_PLAY_ON: (140, 0, 270),
        Theme.END_OF_STOCK: (25, 10, 70),
        Theme.MATCH_SCORE: (60, 15, 110),
    },
}
"""A theme has at most this many puzzles of each `Variety`. The rare ones never fill their quota."""


class Collection:
    """Takes one preset's candidates in the order that they were found, while they are wanted."""

    def __init__(self, preset: str) -> None:
        self.preset = preset
        self.puzzles: list[Puzzle] = []
        self.seeds: set[int] = set()
        self._counts: Counter[tuple[Theme, Variety]] = Counter()

    def wants(self, theme: Theme, variety: Variety) -> bool:
        quotas = dict(zip(Variety, QUOTAS[self.preset][theme], strict=True))
        return self._counts[theme, variety] < quotas[variety]

    def add(self, searched: Searched) -> None:
        self.seeds.add(searched.seed)
        for candidate in searched.found:
            self._offer(candidate)

    def _offer(self, candidate: Candidate) -> None:
        puzzle = candidate.puzzle()
        verdict = puzzle.explain()
        view, reason, best = verdict.view, verdict.reason, verdict.choices[0]
        theme = theme_of(view, reason, for_the_match=candidate.for_the_match)
        variety = variety_of(view, *filter(puzzle.is_right, view.legal_moves()))
        convincing = is_convincing(view, reason, best.facts, verdict.tempting.facts)
        if convincing and self.wants(theme, variety) and _explains_the_near_moves(puzzle, view):
            self._counts[theme, variety] += 1
            self.puzzles.append(replace(puzzle, theme=theme))

    def __str__(self) -> str:
        def counts(theme: Theme) -> str:
            return f"{theme} " + "+".join(str(self._counts[theme, each]) for each in Variety)

        return f"{self.preset}: {len(self.puzzles)} ({', '.join(map(counts, Theme))})"


def _explains_the_near_moves(puzzle: Puzzle, view: View) -> bool:
    """Tell whether the other right moves have reasons too, and the best wrong move has one."""
    near = [each for each in puzzle.answers[1:] if each.is_right]
    if view.phase is Phase.DISCARD:
        near.append(max((it for it in puzzle.answers if not it.is_right), key=lambda it: it.lead))
    for each in near:
        verdict = puzzle.explain(each.last_move)
        # Without a reason against a wrong move, the verdict falls back on the tempting one.
        if verdict.reason.ground in SAYS_NOTHING or not (
            each.is_right or verdict.reason.other.move == each.last_move
        ):
            return False
    return True


def find(checkpoint: Path, matches: Mapping[str, int]) -> None:
    """Search so many matches of each preset, going on from the checkpoint and adding to it."""
    collections = _collections(checkpoint)
    for seed, collection in product(range(max(matches.values())), collections):
        if seed >= matches[collection.preset] or seed in collection.seeds:
            continue
        searched = search_match(collection.preset, seed, collection.wants)
        with checkpoint.open("a", encoding="utf-8") as file:
            file.write(searched.model_dump_json() + "\n")
        collection.add(searched)
        print(f"match {seed}, {collection}", file=sys.stderr)


def ship(checkpoint: Path) -> None:
    """Write each preset's file from the checkpoint's candidates."""
    for collection in _collections(checkpoint):
        rated = [replace(each, difficulty=difficulty_of(each)) for each in collection.puzzles]
        rated.sort(key=lambda each: (list(Theme).index(each.theme), each.difficulty))
        text = "".join(f"{each.line}\n" for each in rated)
        file_of(collection.preset).write_text(text, encoding="ascii", newline="\n")
        print(collection)


def _collections(checkpoint: Path) -> list[Collection]:
    collections = {preset: Collection(preset) for preset in PRESETS}
    lines = checkpoint.read_text(encoding="utf-8").splitlines() if checkpoint.exists() else []
    for searched in map(Searched.model_validate_json, lines):
        collections[searched.preset].add(searched)
    return list(collections.values())
