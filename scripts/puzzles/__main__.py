"""Finds puzzles in play, ships them, and checks those that ship."""

import argparse
import random
from pathlib import Path

from ginromi.practice.puzzles import PRESETS, Puzzle, puzzles

from .collection import find, ship
from .reading import sheet
from .recheck import recheck


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    finding = commands.add_parser("find", help="search matches, and add to the checkpoint")
    for preset in PRESETS:
        finding.add_argument(f"--{preset}", type=int, default=0, metavar="MATCHES")
    shipping = commands.add_parser("ship", help="write the collections from the checkpoint")
    for each in (finding, shipping):
        each.add_argument("--checkpoint", type=Path, default=Path("build/puzzles.jsonl"))
    showing = commands.add_parser("show", help="print random puzzles as plain text")
    showing.add_argument("--answers", action="store_true", help="print their answers instead")
    checking = commands.add_parser("recheck", help="play random puzzles out in new deals")
    for each in (showing, checking):
        each.add_argument("count", type=int)
        each.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    match given.command:
        case "find":
            find(given.checkpoint, {preset: getattr(given, preset) for preset in PRESETS})
        case "ship":
            ship(given.checkpoint)
        case "show":
            print(sheet(_sample(given.count, given.seed), answers=given.answers))
        case "recheck":
            recheck(_sample(given.count, given.seed), given.seed)


def _sample(count: int, seed: int) -> list[Puzzle]:
    return random.Random(seed).sample([each for it in PRESETS for each in puzzles(it)], count)


if __name__ == "__main__":
    main()
