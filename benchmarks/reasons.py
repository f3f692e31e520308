"""Counts how often the coach gives a reason where one move is clearly better, and checks each.

It takes about five minutes. `--sample FILE` also saves 50 reasons, to be judged for usefulness.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.coach import played
from benchmarks.rig.recount import is_true
from ginromi.coach.advice import Advice, Verdict, advise
from ginromi.coach.moments import verdicts
from ginromi.coach.reasons.facts import taken_by_opponent
from ginromi.coach.reasons.reason import ReasonKind

RULES = ("romi", "gin", "romi", "oklahoma")


def decisions(seeds: range) -> Iterator[tuple[str, Advice]]:
    """Yield a careless player's mistakes, and the hints that are clear in the same positions."""
    for seed in seeds:
        deal = played((("easy", "medium")[seed % 3 > 0], "hard"), seed, 0.05, RULES[seed % 4])
        for verdict in verdicts(deal, None, 0):
            if verdict.is_mistake:
                yield "mistakes", verdict
            hint = advise(verdict.view)
            if hint.reason.sure and hint.reason.ground not in (
                ReasonKind.CLOSE,
                ReasonKind.ONLY_MOVE,
            ):
                yield "hints", hint


def described(advice: Advice) -> str:
    view = advice.view
    asked = (
        f"The player chose: {advice.played.move}"
        if isinstance(advice, Verdict)
        else "The player asks for a hint."
    )
    return (
        f"Rules {view.rules}, knock limit {view.knock_limit}, stock {view.stock_count}\n"
        f"Melds: {view.layout}; loose: {view.layout.loose}\n"
        f"Pile, the top last: {view.discards}; the opponent took: {taken_by_opponent(view)}\n"
        f"{asked}\n"
        f"Coach: {advice.why}\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=120)
    parser.add_argument("--seed", type=int, default=880_000)
    parser.add_argument("--sample", type=Path)
    given = parser.parse_args()
    found = list(decisions(range(given.seed, given.seed + given.deals)))
    for source in ("hints", "mistakes"):
        clear = [advice for each, advice in found if each == source]
        reasoned = [each for each in clear if each.reason.ground is not ReasonKind.NO_SIMPLE_REASON]
        false = [each for each in reasoned if not is_true(each)]
        print(
            f"{source}: {len(reasoned)} of {len(clear)} have a reason, and {len(false)} are false"
        )
        print(" ", dict(Counter(str(each.reason.ground) for each in clear).most_common()))
        print(*map(described, false), sep="\n", end="")
    if given.sample:
        # A position that has both a hint and a mistake is there once.
        once = list({advice.view: advice for _, advice in reversed(found)}.values())
        sample = enumerate(random.Random(given.seed).sample(once, 50), 1)
        text = "\n".join(f"{number}. {described(advice)}" for number, advice in sample)
        given.sample.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
