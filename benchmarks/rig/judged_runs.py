"""Has a bot play a run of deals, in real matches, and has the coach judge its decisions."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice, product
from pathlib import Path
from typing import NamedTuple

from benchmarks.rig.planted import Planted
from ginromi import Match, Rules, bots
from ginromi.app.coach.state import REVIEW_VERSION
from ginromi.coach.habits import Kind
from ginromi.coach.level import Play
from ginromi.coach.moments import verdicts
from ginromi.engine import fingerprint
from ginromi.game.rules import PRESETS

DEALS = 20
OPPONENTS = ("easy", "medium", "expert")
CACHE = Path(__file__).parents[2] / "build" / "judged-runs"


class Run(NamedTuple):
    player: str
    """This is a bot's name, or the kind of mistake that is planted in the network."""
    opponent: str
    rules: str
    seed: int
    """No two runs with different seeds share a deck."""

    def matches(self) -> Iterator[tuple[Match, int]]:
        """Play match after match, and after each deal yield the match and the player's seat."""
        for number in count():
            seed, seat = 100 * self.seed + number, (self.seed + number) % 2
            own, other = create(self.player, 2 * seed), create(self.opponent, 2 * seed + 1)
            match = Match(Rules.parse(self.rules))
            while not match.result:
                match = match.next_deal(seed)
                while not match.deal.result:
                    mover = own if match.turn == seat else other
                    match = match.play(mover.choose(match.view(match.turn)))
                yield match, seat

    def losses(self, deals: int) -> list[tuple[bool, list[float]]]:
        """Give for each deal whether it was doubled, and what each of the decisions lost."""
        return [
            (
                match.rules.doubles(match.deal.upcard),
                [each.loss for each in verdicts(match.deal, match.view(seat).match, seat)],
            )
            for match, seat in islice(self.matches(), deals)
        ]

    def judged(self) -> list[Play]:
        """Judge the run. Its losses are kept under `build/` until the bots or the coach change."""
        name = " ".join(map(str, self)).replace(":", " ")
        path = CACHE / f"{REVIEW_VERSION}-{fingerprint()}" / f"{name}.json"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(self.losses(DEALS)), encoding="utf-8")
        deals = json.loads(path.read_text(encoding="utf-8"))
        return [Play.of(losses, doubled=doubled) for doubled, losses in deals]


def runs_of(cases: Sequence[tuple[str, str, str]], first_seed: int, rounds: int) -> list[Run]:
    """Make `rounds` runs of each player, opponent and rules, every one with a seed of its own."""
    return [Run(*case, seed) for seed, case in enumerate([*cases] * rounds, first_seed)]


def runs_of_the_levels(first_seed: int, rounds: int, presets: Iterable[str] = PRESETS) -> list[Run]:
    """Have each level play each of the opponents under each preset."""
    cases = product(presets, OPPONENTS, bots.LEVELS)
    return runs_of([(level, other, rules) for rules, other, level in cases], first_seed, rounds)


def create(name: str, seed: int) -> bots.Bot:
    """Make one of our bots, or the network with this kind of mistake planted in it."""
    return Planted(seed, Kind(name)) if name in [*Kind] else bots.create(name, seed)
