"""Checks the lessons' rules of thumb against the engine, and stores what it finds.

For each preset it plays matches, and takes at most one position a deal for each situation. There it
compares the best move that follows the rule with the best one that breaks it.
"""

import argparse
import ast
import inspect
import json
import random
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from hashlib import blake2b
from math import inf, sqrt
from pathlib import Path
from statistics import fmean, stdev

from ginromi.arena.statistics import Ratio, student_t
from ginromi.bots import create
from ginromi.engine import Analysis, LastMove, fingerprint, last_moves
from ginromi.game.match import Match
from ginromi.game.moves import TAKE, Move
from ginromi.game.rules import PRESETS
from ginromi.game.view import View, deadwood_by_discard
from ginromi.practice.lessons import rules_of_thumb, situations
from ginromi.practice.lessons.findings import FILE, Finding, findings
from ginromi.practice.lessons.rules_of_thumb import RULES_OF_THUMB
from ginromi.practice.lessons.situations import Decision, Split
from ginromi.practice.puzzles import Theme

SEED = 28_000_000
"""The rules were chosen on seeds below a million."""
_PLAYERS = "hard", "expert:rollouts=0"
_CANDIDATES, _FIRST_SAMPLES, _SAMPLES = 3, 16, 80

_Situation = Callable[[Decision], Split | None]


def signature() -> str:
    """Name what the findings rest on: the engine, and the rules' code without its comments."""
    code = []
    for module in situations, rules_of_thumb:
        tree = ast.parse(inspect.getsource(module))
        for node in ast.walk(tree):
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                node.value.value = ""
        code.append(ast.unparse(tree))
    return f"{fingerprint()} {blake2b(''.join(code).encode(), digest_size=6).hexdigest()}"


def deals(preset: str, seed: int) -> Iterator[list[View]]:
    """Play matches without end, and yield each deal's decisions."""
    while True:
        seed += 1
        bots, match = [create(name, seed) for name in _PLAYERS], Match(PRESETS[preset])
        while not match.result:
            match, views = match.next_deal(seed), []
            while not match.deal.result:
                views.append(match.view(match.turn))
                match = match.play(bots[match.turn].choose(views[-1]))
            yield [view for view in views if len(view.legal_moves()) > 1]


def gain(view: View, split: Split, *, for_the_match: bool) -> float:
    """Return by how many points following a rule beats breaking it.

    Each side's move is picked first, and the two are then compared in new samples.
    """
    analysis = Analysis(view, for_the_match=for_the_match)
    follows, breaks = analysis.roll_out([_best(analysis, side) for side in split], _SAMPLES)
    return fmean(follows.leads) - fmean(breaks.leads)


def _best(analysis: Analysis, moves: frozenset[Move]) -> LastMove:
    view = analysis.view
    logits, left = analysis.policy(), deadwood_by_discard(view)
    ends = [end for end in last_moves(view) if end in moves]
    if TAKE in moves:
        ends = [end for end in last_moves(view) if end and end.card != view.discards[-1]]
    ends.sort(key=lambda end: (-logits.get(end, -inf), left[end.card] if end and end.card else 0))
    del ends[_CANDIDATES:]
    if len(ends) < 2:
        return ends[0] if ends else None
    leads = [fmean(each.leads) for each in analysis.roll_out(ends, _FIRST_SAMPLES)]
    return ends[leads.index(max(leads))]


def measure(preset: str, seed: int, positions: int, most_deals: int) -> dict[str, Finding]:
    """Measure each rule in up to `positions` deals, of at most `most_deals` that are played."""
    themes = {rule.situation: rule.theme for rule in RULES_OF_THUMB}
    gains: dict[_Situation, list[float]] = defaultdict(list)
    rng = random.Random(seed)
    for _, views in zip(range(most_deals), deals(preset, seed), strict=False):
        decisions = [Decision(view) for view in views]
        rng.shuffle(decisions)
        for situation, theme in themes.items():
            found = ((each.view, split) for each in decisions if (split := situation(each)))
            if len(gains[situation]) < positions and (first := next(found, None)):
                gains[situation].append(gain(*first, for_the_match=theme is Theme.MATCH_SCORE))
    return {
        rule.name: finding_of([-each if rule.against else each for each in gains[rule.situation]])
        for rule in RULES_OF_THUMB
        if len(gains[rule.situation]) > 1
    }


def finding_of(gains: Sequence[float]) -> Finding:
    agreeing, mean = Ratio(), fmean(gains)
    for each in gains:
        agreeing.add(each > 0, 1)
    low, high = agreeing.proportion_interval() or (0, 1)
    margin = student_t(len(gains) - 1) * stdev(gains) / sqrt(len(gains))
    return Finding(
        len(gains),
        round(agreeing.top / len(gains), 3),
        (round(low, 3), round(high, 3)),
        round(mean, 2),
        (round(mean - margin, 2), round(mean + margin, 2)),
    )


def table(found: dict[str, dict[str, Finding]], presets: Iterable[str] = PRESETS) -> str:
    """Write the findings as the table of the docs, with those that hold in bold."""

    def cell(finding: Finding | None) -> str:
        if not finding:
            return "never arose"
        low, high = (round(100 * each) for each in finding.agreement_range)
        gain = f"{finding.gain:+.1f} ± {finding.gain_range[1] - finding.gain:.1f}"
        text = f"{finding.agreement:.0%} ({low}–{high}), {gain.replace('-', '−')}"
        return f"{f'**{text}**' if finding.holds else text}; {finding.positions}"

    rows = [["Rule", *(f"`{preset}`" for preset in presets)], ["---"] * (len([*presets]) + 1)]
    rows += [[f"`{name}`", *(cell(found[name].get(it)) for it in presets)] for name in found]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--positions", type=int, default=300, help="for each rule and preset")
    parser.add_argument("--deals", type=int, default=6000, help="for each preset")
    parser.add_argument("--out", type=Path, default=FILE)
    parser.add_argument("--show", action="store_true", help="only print the stored findings")
    given = parser.parse_args()
    if given.show:
        print(table(findings()))
        return
    found: dict[str, dict[str, Finding]] = {rule.name: {} for rule in RULES_OF_THUMB}
    for at, preset in enumerate(PRESETS):
        print(f"Measuring {preset} ...", file=sys.stderr)
        seed = given.seed + 10_000 * at
        for name, finding in measure(preset, seed, given.positions, given.deals).items():
            found[name][preset] = finding
    rules = {name: {it: each._asdict() for it, each in found[name].items()} for name in found}
    stored = {"signature": signature(), "seed": given.seed, "rules": rules}
    given.out.write_text(json.dumps(stored, indent=1) + "\n", encoding="ascii")
    print(table(found))


if __name__ == "__main__":
    main()
